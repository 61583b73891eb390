#include "models/objects.h"

#include <stdio.h>
#include <string.h>

void hf_world_start(hf_world *world)
{
    world->indices.end = world->indices.max = world->indices.free.num = world->serials = 0;
    world->collections = 0;
    world->has_referencer = world->pool_is_open = false;
    for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
        world->outside[k] = -1;
    hf_thing package = hf_world_blank(HF_PACKAGE, -1, "Transient");
    package.is_native = true;
    hf_world_add(world, package);
}

bool hf_world_has(const hf_world *world, int64_t index)
{
    return hf_sparse_has(&world->indices, index);
}

bool hf_world_is_live(const hf_world *world, int64_t index)
{
    return hf_world_has(world, index) && world->things[index].state == HF_IS_LIVE;
}

bool hf_world_is_pinned(const hf_thing *thing)
{
    return thing->is_root || thing->is_native || thing->is_async || thing->is_permanent;
}

bool hf_world_inherits(int type, int base)
{
    return type == base || (type == HF_HEIR && base == HF_NODE);
}

bool hf_world_has_field(int type, int field)
{
    return hf_world_inherits(type, field == HF_HEIRS_FIELD ? HF_HEIR : HF_NODE);
}

int hf_world_find(const hf_world *world, int outer, const char *name)
{
    for (int i = 0; i < world->indices.end; i++) {
        const hf_thing *thing = &world->things[i];
        if (hf_world_is_live(world, i) && !thing->is_default && thing->outer == outer &&
            strcmp(thing->name, name) == 0)
            return i;
    }
    return -1;
}

int hf_world_package(const hf_world *world, int index)
{
    for (int i = index; i >= 0; i = world->things[i].outer)
        if (world->things[i].package >= 0)
            return world->things[i].package;
    return 0;
}

bool hf_world_is_inside(const hf_world *world, int index, int outer)
{
    while (index >= 0 && index != outer)
        index = world->things[index].outer;
    return index == outer;
}

hf_thing hf_world_blank(int type, int outer, const char *name)
{
    hf_thing thing = {.type = type, .outer = outer, .package = -1};
    (void)snprintf(thing.name, sizeof thing.name, "%s", name);
    for (int f = 0; f < HF_FIELDS; f++)
        if (hf_world_has_field(type, f) && f != HF_PLAIN_LIST && f != HF_INSTANCED_LIST)
            thing.fields[f] = (hf_references){1, {-1}};
    return thing;
}

int hf_world_add(hf_world *world, hf_thing thing)
{
    int64_t index = hf_sparse_next_index(&world->indices);
    if (index == HF_WORLD_OBJECTS)
        return -1;
    hf_sparse_insert(&world->indices, (hf_heap_model){.largest_block = INT64_MAX}, index, 1);
    thing.serial = ++world->serials;
    world->things[index] = thing;
    return (int)index;
}

void hf_world_remove(hf_world *world, int index)
{
    hf_sparse_remove(&world->indices, index);
}

static int add_copy(hf_world *world, hf_thing thing, int original, const int *defaults)
{
    for (int f = 0; f < HF_FIELDS; f++) {
        int source = defaults && f == HF_TRANSIENT_FIELD && thing.type != HF_PACKAGE
                         ? defaults[thing.type]
                         : original;
        if (hf_world_has_field(thing.type, f))
            thing.fields[f] = world->things[source].fields[f];
    }
    thing.payload = thing.type == HF_LEAF ? 0 : world->things[original].payload;
    return hf_world_add(world, thing);
}

static int add_part(hf_world *world, int holder, int original, const int *defaults)
{
    const hf_thing *source = &world->things[original];
    bool is_taken = hf_world_find(world, holder, source->name) >= 0;
    hf_thing part = hf_world_blank(source->type, holder, is_taken ? "" : source->name);
    part.is_async = world->things[holder].is_async;
    part.is_permanent = world->things[holder].is_permanent;
    return add_copy(world, part, original, defaults);
}

int hf_world_instantiate(hf_world *world, hf_thing thing, int original, const int *defaults,
                         int *made)
{
    static const int instanced[] = {HF_HEIRS_FIELD, HF_INSTANCED_FIELD, HF_INSTANCED_LIST};
    int copies[HF_WORLD_OBJECTS], count = 1;
    for (int i = 0; i < HF_WORLD_OBJECTS; i++)
        copies[i] = -1;
    if ((made[0] = copies[original] = add_copy(world, thing, original, defaults)) < 0)
        return -1;
    for (int m = 0; m < count; m++) {
        for (size_t f = 0; f < sizeof instanced / sizeof *instanced; f++) {
            hf_references *field = &world->things[made[m]].fields[instanced[f]];
            for (int *to = field->to; to < field->to + field->num; to++) {
                if (hf_world_is_live(world, *to) && copies[*to] < 0) {
                    if ((copies[*to] = add_part(world, made[m], *to, defaults)) < 0)
                        return -1;
                    made[count++] = copies[*to];
                }
                *to = hf_world_is_live(world, *to) ? copies[*to] : -1;
            }
        }
    }
    return count;
}

bool hf_world_keeps(const hf_world *world, int index, int other)
{
    bool refers = false;
    if (index < 0) {
        for (int k = 0; k < HF_WORLD_OUTSIDE; k++)
            refers |= world->has_referencer && world->outside[k] == other;
        return refers && hf_world_is_live(world, other);
    }
    const hf_thing *thing = &world->things[index];
    for (int f = 0; f < HF_FIELDS; f++)
        for (int k = 0; k < thing->fields[f].num; k++)
            refers |= thing->fields[f].to[k] == other;
    return thing->outer == other || thing->package == other ||
           (refers && hf_world_is_live(world, other));
}

void hf_world_measure(const hf_world *world, int *lengths)
{
    int end = (int)world->indices.end;
    for (int i = 0; i < end; i++)
        lengths[i] = hf_world_is_live(world, i) &&
                     (hf_world_is_pinned(&world->things[i]) || hf_world_keeps(world, -1, i));
    for (int length = 1, found = 1; found > 0; length++) {
        found = 0;
        for (int i = 0; i < end; i++)
            for (int j = 0; j < end && lengths[i] == length; j++)
                if (lengths[j] == 0 && hf_world_keeps(world, i, j))
                    lengths[j] = length + 1, found++;
    }
}

static void cut_if_doomed(const hf_world *world, int *to)
{
    if (!hf_world_is_live(world, *to))
        *to = -1;
}

void hf_world_collect(hf_world *world)
{
    int lengths[HF_WORLD_OBJECTS];
    hf_world_measure(world, lengths);
    for (int k = 0; k < HF_WORLD_OUTSIDE && world->has_referencer; k++)
        cut_if_doomed(world, &world->outside[k]);
    for (int i = 0; i < world->indices.end; i++) {
        hf_thing *thing = &world->things[i];
        for (int f = 0; f < HF_FIELDS && lengths[i] > 0; f++)
            for (int k = 0; k < thing->fields[f].num; k++)
                cut_if_doomed(world, &thing->fields[f].to[k]);
    }
    world->collections++;
    for (int i = 0; i < world->indices.end; i++) {
        if (lengths[i] == 0 && world->things[i].state < HF_IS_CONDEMNED) {
            world->things[i].state = HF_IS_CONDEMNED;
            world->things[i].collection = world->collections;
        }
    }
}

static bool is_unfinished(const hf_world *world, int index)
{
    const hf_thing *thing = &world->things[index];
    return hf_world_has(world, index) && thing->type != HF_PACKAGE &&
           (thing->state == HF_IS_CONDEMNED || thing->state == HF_HAS_BEGUN);
}

static bool names(const hf_thing *thing, int other)
{
    bool refers = thing->outer == other || thing->package == other;
    for (int f = 0; f < HF_FIELDS; f++)
        for (int k = 0; k < thing->fields[f].num; k++)
            refers |= thing->fields[f].to[k] == other;
    return refers;
}

void hf_world_find_readable(const hf_world *world, bool *is_readable)
{
    int end = (int)world->indices.end, found[HF_WORLD_OBJECTS], count = 0;
    for (int i = 0; i < end; i++)
        if ((is_readable[i] = is_unfinished(world, i)))
            found[count++] = i;
    int unfinished = count;
    for (int f = 0; f < count; f++) {
        for (int i = 0; i < end; i++) {
            if (!is_readable[i] && hf_world_has(world, i) && names(&world->things[found[f]], i)) {
                is_readable[i] = true;
                found[count++] = i;
            }
        }
    }
    for (int f = 0; f < unfinished; f++)
        for (int i = 0; i < end; i++)
            is_readable[i] |= world->things[i].collection == world->things[found[f]].collection;
}
