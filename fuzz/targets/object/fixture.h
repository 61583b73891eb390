/* Part of target.c: the model, and what the registry's operations share. An object is named by its
   index. An operation that takes any index does nothing if that object does not fit it, and has a
   form that takes only those that do. Its name ends in `_fitting`, and its number is 40 higher. */

enum { HANDLES = 4 };

static hf_world world;
static int defaults[HF_CLASSES];
static struct handle {
    int index;
    int64_t serial;
} handles_held[HANDLES];
static const char *const class_names[] = {"Leaf", "Node", "Heir", "Package"};

static bool exists(int64_t index)
{
    return hf_world_has(&world, index);
}

static bool is_live(int64_t index)
{
    return hf_world_is_live(&world, index);
}

/* Whether the object is live or pending kill, and so may be used. */
static bool is_usable(int64_t index)
{
    return exists(index) && world.things[index].state < HF_IS_CONDEMNED;
}

static bool is_usable_or_none(int64_t index)
{
    return index < 0 || is_usable(index);
}

static bool is_usable_node(int64_t index)
{
    return is_usable(index) && hf_world_inherits(world.things[index].type, HF_NODE);
}

#define ANY_OBJECT hf_fuzz_up_to(world.indices.end - 1, 1 + HF_CLASSES)
#define ANY_OBJECT_OR_NONE \
    ((hf_fuzz_range){.low = -1, .high = world.indices.end - 1, .mark = 1 + HF_CLASSES})
#define AN_OBJECT_THAT(fits) hf_fuzz_such_that(ANY_OBJECT, fits)
#define A_USABLE_OR_NONE hf_fuzz_such_that(ANY_OBJECT_OR_NONE, is_usable_or_none)
#define A_CLASS hf_fuzz_between(0, HF_CLASSES - 1)
#define A_CHOICE hf_fuzz_between(0, 1)

/* The index of the object that the registry has there, or -1. */
static int index_at(int index)
{
    return HF_FUZZ_QUERY(index_of(at(index)), index);
}

/* How often a callback has run. */
static int times_begun(int index)
{
    return HF_FUZZ_QUERY(events[index].begun, index);
}

static int times_finished(int index)
{
    return HF_FUZZ_QUERY(events[index].finished, index);
}
