/* A small game world, whose entities are spawned, linked, killed and collected, all in one arena.
 *
 *     make library
 *     cc -Icontainers containers/examples/world.c build/libholdfast.a -pthread -o world && ./world
 *
 * Each turn brings a squad of a captain and some soldiers. Everyone strikes someone of the other
 * side, and a squad whose captain falls is routed. Usage: world [TURNS [ARENA_BYTES]]. Exit 1: the
 * arena ran out, or did not get all its memory back. Exit 2: wrong usage. */
#include <stdio.h>
#include <stdlib.h>

#include <holdfast/object.h>

#include "arena.h"

enum { SOLDIERS = 4, PURGE_STEPS_A_TURN = 40, ARENA_BYTES = 1 << 20 };

typedef struct entity {
    hf_object base;
    struct entity *foe; /* the collector nulls this when the foe is killed */
    hf_object *sword;   /* nothing else refers to it, so it goes with its owner */
    int32_t side, health;
    int32_t captain; /* an id, or HF_NONE in a captain */
} entity;

/* Who is alive. An index is the entity's id, as a script or the network would know it. */
#define HF_NAME roster
#define HF_T hf_object *
#define HF_ALLOCATOR
#include <holdfast/sparse_array.h>

/* From a captain's id to those of the soldiers. */
#define HF_NAME squads
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_VALUE_SCALAR
#define HF_ALLOCATOR
#include <holdfast/multimap.h>

typedef struct world {
    hf_registry *registry;
    roster living;
    squads squads;
    uint64_t dice;
    long spawned, killed, collected;
} world;

static void count_collected(hf_registry *r, hf_object *object)
{
    (void)object;
    ((world *)hf_registry_context(r))->collected++;
}

static const hf_class sword_class = {.name = "Sword", .size = sizeof(hf_object)};
static const hf_field entity_fields[] = {{offsetof(entity, foe), 0}, {offsetof(entity, sword), 0}};
static const hf_class entity_class = {.name = "Entity",
                                      .size = sizeof(entity),
                                      .defaults = &(const entity){.health = 40},
                                      .fields = entity_fields,
                                      .num_fields = 2,
                                      .finish_destroy = count_collected};

/* The roster is outside the registry, so it tells the collector what it holds. */
static void report_living(hf_registry *r, void *context)
{
    roster *living = context;
    HF_SPARSE_FOR_EACH (roster, it, living)
        hf_registry_report(r, roster_at(living, it.index));
}

/* A linear congruential generator, so that every run plays the same game. */
static int32_t roll(world *w, int32_t sides)
{
    w->dice = w->dice * 6364136223846793005u + 1442695040888963407u;
    return (int32_t)(w->dice >> 33) % sides;
}

static entity *entity_at(world *w, int32_t id)
{
    return (entity *)*roster_at(&w->living, id);
}

/* Returns the id, or HF_NONE. What was made before memory ran out is the collector's to free. */
static int32_t spawn(world *w, int32_t side, int32_t captain)
{
    hf_object_spec spec = {.type = &entity_class};
    entity *e = (entity *)hf_registry_new_object(w->registry, spec, NULL);
    if (!e)
        return HF_NONE;
    e->side = side;
    e->captain = captain;
    spec = (hf_object_spec){.type = &sword_class, .outer = &e->base, .name = "sword"};
    e->sword = hf_registry_new_object(w->registry, spec, NULL);
    int32_t id = e->sword ? roster_add(&w->living, &e->base) : HF_NONE;
    if (id == HF_NONE || (captain != HF_NONE && squads_add(&w->squads, captain, id) == HF_NONE))
        return HF_NONE;
    w->spawned++;
    return id;
}

static bool spawn_squad(world *w, int32_t side)
{
    int32_t captain = spawn(w, side, HF_NONE);
    for (int n = 0; n < SOLDIERS && captain != HF_NONE; n++)
        if (spawn(w, side, captain) == HF_NONE)
            return false;
    return captain != HF_NONE;
}

static void fight(world *w)
{
    HF_SPARSE_FOR_EACH (roster, it, &w->living) {
        entity *e = entity_at(w, it.index);
        int32_t met = roll(w, roster_max_index(&w->living));
        if (!e->foe && roster_is_allocated(&w->living, met) && entity_at(w, met)->side != e->side)
            e->foe = entity_at(w, met);
        if (e->foe)
            e->foe->health -= 1 + roll(w, 4);
        e->health--; /* so even the winning side tires */
    }
}

static void rout_squad(world *w, int32_t captain)
{
    HF_MULTIMAP_FOR_KEY (squads, link, &w->squads, captain)
        entity_at(w, squads_at(&w->squads, link)->value)->health = 0;
}

/* A walk may remove only the element that it stands on, so the routed are found first. */
static void bury(world *w)
{
    HF_SPARSE_FOR_EACH (roster, it, &w->living)
        if (entity_at(w, it.index)->health <= 0)
            rout_squad(w, it.index);
    HF_SPARSE_FOR_EACH (roster, it, &w->living) {
        entity *e = entity_at(w, it.index);
        if (e->health > 0)
            continue;
        squads_remove_single(&w->squads, e->captain, it.index);
        roster_remove_at(&w->living, it.index);
        hf_registry_mark_pending_kill(w->registry, &e->base);
        w->killed++;
    }
}

static bool play(world *w, long turns)
{
    for (long turn = 0; turn < turns; turn++) {
        if (!spawn_squad(w, (int32_t)(turn % 2)))
            return false;
        fight(w);
        bury(w);
        hf_registry_collect(w->registry, PURGE_STEPS_A_TURN);
    }
    hf_registry_collect(w->registry, HF_PURGE_ALL);
    printf("spawned %ld, killed %ld, collected %ld, alive %d, of whom %d soldiers\n", w->spawned,
           w->killed, w->collected, roster_num(&w->living), squads_num(&w->squads));
    return true;
}

static bool run(const hf_allocator *allocator, long turns)
{
    world w = {0};
    hf_referencer holder = {.name = "roster", .report = report_living, .context = &w.living};
    w.registry = hf_registry_create(allocator, &w);
    if (!w.registry)
        return false;
    roster_init_with(&w.living, allocator);
    squads_init_with(&w.squads, allocator);
    hf_registry_add_referencer(w.registry, &holder);
    bool had_room = play(&w, turns);
    hf_registry_destroy(w.registry);
    squads_free(&w.squads);
    roster_free(&w.living);
    return had_room;
}

/* Negative if the text is no number. */
static long number(const char *text)
{
    char *end;
    long value = strtol(text, &end, 10);
    return end == text || *end ? -1 : value;
}

int main(int argc, char **argv)
{
    static _Alignas(ARENA_GRAIN) unsigned char memory[ARENA_BYTES];
    long turns = argc > 1 ? number(argv[1]) : 1000;
    long bytes = argc > 2 ? number(argv[2]) : ARENA_BYTES;
    if (argc > 3 || turns < 0 || bytes < 0 || bytes > ARENA_BYTES) {
        (void)fprintf(stderr, "usage: world [TURNS [ARENA_BYTES, at most %d]]\n", ARENA_BYTES);
        return 2;
    }
    arena a;
    arena_init(&a, memory, (size_t)bytes);
    bool had_room = run(&a.allocator, turns);
    printf("%s: %td bytes used, %zu not returned\n", had_room ? "done" : "out of memory",
           a.next - memory, a.lent);
    return had_room && a.lent == 0 ? 0 : 1;
}
