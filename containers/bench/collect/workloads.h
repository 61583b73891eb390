/* Needs CONTENDER, the type `node` with `left`, `right` and `number`, and start, new_node, collect
 * and stop. The first node is the one root, and every node is reachable, so this times marking. */

static node *volatile root;
static size_t count;

static void build(const bench_input *in)
{
    node **nodes = malloc(in->n * sizeof *nodes);
    bench_require(nodes);
    start();
    for (size_t i = 0; i < in->n; i++) {
        nodes[i] = new_node(i == 0);
        bench_require(nodes[i]);
        nodes[i]->number = i;
    }
    for (size_t i = 0; i < in->n; i++) {
        nodes[i]->left = nodes[in->values[i] >> 32];
        nodes[i]->right = nodes[(uint32_t)in->values[i]];
    }
    root = nodes[0];
    count = in->n;
    free(nodes);
    collect();
}

static uint64_t run(const bench_input *in)
{
    (void)in;
    collect();
    return 0;
}

static uint64_t finish(void)
{
    uint64_t sum = 0;
    const node *each = root;
    for (size_t i = 0; i < count; i++, each = each->left)
        sum = bench_fold(sum, each->right->number);
    root = NULL;
    stop();
    return sum;
}

BENCH_ENTRIES
{
    bench_enter("collect, ordered", CONTENDER, build, run, finish);
    bench_enter("collect, random", CONTENDER, build, run, finish);
}
