/* A* on a grid, with a heap, a map and two bit arrays.
 *
 *     cc -Icontainers containers/examples/astar.c -o astar && ./astar < containers/examples/maze.txt
 *
 * The input has rows of one length: '.' is floor, '#' wall, 'S' the start and 'G' the goal. It is
 * printed with a shortest path drawn in. Exit 1: there is no path. Exit 2: bad input, or no memory.
 */
#include <stdio.h>
#include <stdlib.h>

#include <holdfast/bit_array.h>

typedef struct candidate {
    int64_t estimate; /* of the whole path through this cell */
    int32_t steps;    /* from the start */
    int32_t cell;
} candidate;

/* Of two equal estimates, the one further along is likelier to finish. */
#define HF_NAME candidates
#define HF_T candidate
#define HF_LESS(a, b) \
    ((a).estimate != (b).estimate ? (a).estimate < (b).estimate : (a).steps > (b).steps)
#define HF_KEEP_SLACK
#include <holdfast/array.h>

typedef struct visit {
    int32_t steps;
    int32_t from;
} visit;

/* A search touches few of a large grid's cells, so it keeps them in a map. */
#define HF_NAME visits
#define HF_KEY int32_t
#define HF_VALUE visit
#define HF_SCALAR
#define HF_DEFAULT ((visit){INT32_MAX, HF_NONE})
#include <holdfast/map.h>

typedef struct grid {
    hf_bit_array walls; /* row by row */
    int32_t width, start, goal;
} grid;

typedef struct search {
    candidates open;
    visits seen;
} search;

enum { FOUND, NO_PATH, FAILED };

/* Returns what is wrong with the input, or null. */
static const char *read_grid(grid *g, FILE *input)
{
    int32_t column = 0;
    for (int c = getc(input); c != EOF || column > 0; c = getc(input)) {
        if (c == '\n' || c == EOF) {
            if (column > 0 && g->width > 0 && column != g->width)
                return "the rows differ in length";
            g->width = column > 0 ? column : g->width;
            column = 0;
        } else if (c == '.' || c == '#' || c == 'S' || c == 'G') {
            int32_t cell = hf_bit_array_add(&g->walls, c == '#');
            if (cell == HF_NONE)
                return "out of memory";
            if ((c == 'S' && g->start != HF_NONE) || (c == 'G' && g->goal != HF_NONE))
                return "there is a second S or G";
            g->start = c == 'S' ? cell : g->start;
            g->goal = c == 'G' ? cell : g->goal;
            column++;
        } else if (c != '\r') {
            return "a cell is none of . # S G";
        }
    }
    return g->start == HF_NONE || g->goal == HF_NONE ? "the grid needs an S and a G" : NULL;
}

static int64_t distance_to_goal(const grid *g, int32_t cell)
{
    return abs(cell % g->width - g->goal % g->width) + abs(cell / g->width - g->goal / g->width);
}

/* Opens `cell` if this way to it is the shortest so far. Returns false without memory. */
static bool offer(search *s, const grid *g, int32_t cell, visit way)
{
    if (hf_bit_array_get(&g->walls, cell))
        return true;
    visit *best = visits_find_or_add(&s->seen, cell);
    if (!best)
        return false;
    if (best->steps <= way.steps)
        return true;
    *best = way;
    candidate next = {way.steps + distance_to_goal(g, cell), way.steps, cell};
    return candidates_heap_push(&s->open, next) != HF_NONE;
}

static bool expand(search *s, const grid *g, candidate at)
{
    visit way = {at.steps + 1, at.cell};
    int32_t column = at.cell % g->width, last_row = hf_bit_array_num(&g->walls) - g->width;
    return (column == 0 || offer(s, g, at.cell - 1, way)) &&
           (column == g->width - 1 || offer(s, g, at.cell + 1, way)) &&
           (at.cell < g->width || offer(s, g, at.cell - g->width, way)) &&
           (at.cell >= last_row || offer(s, g, at.cell + g->width, way));
}

static int explore(search *s, const grid *g)
{
    if (!offer(s, g, g->start, (visit){0, HF_NONE}))
        return FAILED;
    while (!candidates_is_empty(&s->open)) {
        candidate at = candidates_heap_pop(&s->open);
        if (at.cell == g->goal)
            return FOUND;
        /* A cell whose way was bettered is still in the heap under the old one. */
        if (at.steps == visits_find_checked(&s->seen, at.cell)->steps && !expand(s, g, at))
            return FAILED;
    }
    return NO_PATH;
}

/* Sets the bit of each cell of a shortest path, but the start. */
static int find_path(const grid *g, hf_bit_array *path)
{
    search s = {0};
    bool has_room = hf_bit_array_fill(path, hf_bit_array_num(&g->walls), false);
    int result = has_room ? explore(&s, g) : FAILED;
    if (result == FOUND)
        for (int32_t at = g->goal; at != g->start; at = visits_find_checked(&s.seen, at)->from)
            hf_bit_array_set(path, at, true);
    candidates_free(&s.open);
    visits_free(&s.seen);
    return result;
}

static void draw(const grid *g, const hf_bit_array *path)
{
    for (int32_t cell = 0; cell < hf_bit_array_num(path); cell++) {
        int mark = hf_bit_array_get(path, cell) ? '*' : ".#"[hf_bit_array_get(&g->walls, cell)];
        putchar(cell == g->start ? 'S' : cell == g->goal ? 'G' : mark);
        if (cell % g->width == g->width - 1)
            putchar('\n');
    }
    printf("%d steps\n", hf_bit_array_count(path));
}

int main(void)
{
    grid g = {.start = HF_NONE, .goal = HF_NONE};
    hf_bit_array path = {0};
    const char *fault = read_grid(&g, stdin);
    int result = fault ? FAILED : find_path(&g, &path);
    if (result == FOUND)
        draw(&g, &path);
    else if (result == NO_PATH)
        puts("no path");
    else
        (void)fprintf(stderr, "astar: %s\n", fault ? fault : "out of memory");
    hf_bit_array_free(&path);
    hf_bit_array_free(&g.walls);
    return result;
}
