/* Breadth-first search, with an array for the queue and a bit array for the nodes that were seen:
 *
 *     holdfast prove breadth_first.c
 *
 * The proof is that it ends, stays within its memory, and queues only nodes that it has marked.
 */
#include <stdint.h>

#include <holdfast/bit_array.h>

#define HF_NAME nodes
#define HF_T int16_t
#include <holdfast/array.h>

/* Each node has two edges, which may lead to the same node, or back to itself. */
typedef struct {
    int16_t left, right;
} node;

/*@ predicate is_graph{L}(node *graph, integer n) =
      0 < n <= INT16_MAX && \valid_read(graph + (0 .. n - 1)) &&
      \forall integer i; 0 <= i < n ==> 0 <= graph[i].left < n && 0 <= graph[i].right < n;

    // Every node in the queue is marked.
    predicate searching{L}(nodes *queue, hf_bit_array *seen, integer n) =
      nodes_valid(queue) && hf_bit_array_valid(seen) && \separated(queue, seen) &&
      seen->num == n && seen->allocator == \null && queue->num <= n &&
      \forall integer i; 0 <= i < queue->num ==>
        0 <= nodes_item(queue, i) < n && hf_bit_array_item(seen, nodes_item(queue, i));
*/

/* Queues a node that has not been seen. Returns false if there is no room. */
/*@ requires searching(queue, seen, n) && 0 <= next < n;
    assigns HF_ARRAY_CHANGES(nodes, queue), HF_BIT_ARRAY_CHANGES(seen);
    ensures searching: searching(queue, seen, n);
    ensures marked: \result ==> hf_bit_array_item(seen, next);
    ensures still_marked: \forall integer i;
      0 <= i < n && \old(hf_bit_array_item(seen, i)) ==> hf_bit_array_item(seen, i);
    ensures still_queued: queue->num >= \old(queue->num) && \forall integer i;
      0 <= i < \old(queue->num) ==> nodes_item(queue, i) == \old(nodes_item(queue, i)); */
static bool visit(nodes *queue, hf_bit_array *seen, int32_t n, int16_t next)
{
    if (hf_bit_array_get(seen, next))
        return true;
    if (nodes_num(queue) == n || nodes_add(queue, next) == HF_NONE)
        return false;
    hf_bit_array_set(seen, next, true);
    return true;
}

/* How many nodes can be reached from `start`, or HF_NONE if there is no memory. */
/*@ requires is_graph(graph, n) && 0 <= start < n;
    assigns HF_NEW_BLOCKS(nodes), HF_NEW_BLOCKS(hf_bit_array);
    ensures \result == HF_NONE || 0 <= \result <= n; */
int32_t count_reachable(const node *graph, int32_t n, int16_t start)
{
    nodes queue = {0};
    hf_bit_array seen = {0};
    if (!hf_bit_array_set_num(&seen, n, false))
        return HF_NONE;
    bool has_room = visit(&queue, &seen, n, start);
    /*@ loop invariant searching: searching(&queue, &seen, n) && 0 <= head <= queue.num;
        loop assigns head, has_room, HF_ARRAY_CHANGES(nodes, &queue), HF_BIT_ARRAY_CHANGES(&seen);
        loop variant n - head; */
    for (int32_t head = 0; has_room && head < nodes_num(&queue); head++) {
        node here = graph[*nodes_at(&queue, head)];
        has_room = visit(&queue, &seen, n, here.left) && visit(&queue, &seen, n, here.right);
    }
    int32_t count = has_room ? nodes_num(&queue) : HF_NONE;
    nodes_free(&queue);
    hf_bit_array_free(&seen);
    return count;
}
