/* The model of the object registry: a record for each index, and reachability worked out afresh. */
#ifndef HF_MODELS_OBJECTS_H
#define HF_MODELS_OBJECTS_H

#include "models/sparse.h"

/* Targets bound their arguments by these, so stored traces depend on them. */
enum { HF_WORLD_OBJECTS = 40, HF_WORLD_LIST = 3, HF_WORLD_OUTSIDE = 2 };

/* A leaf has no fields. An heir is a node with one more. */
enum { HF_LEAF, HF_NODE, HF_HEIR, HF_CLASSES, HF_PACKAGE = HF_CLASSES };

/* The lists are the last two of a node's. A callback reports the unlisted field. */
enum {
    HF_PLAIN_FIELD,
    HF_TRANSIENT_FIELD,
    HF_INSTANCED_FIELD,
    HF_UNLISTED_FIELD,
    HF_PLAIN_LIST,
    HF_INSTANCED_LIST,
    HF_HEIRS_FIELD,
    HF_FIELDS
};

enum { HF_IS_LIVE, HF_IS_KILLED, HF_IS_CONDEMNED, HF_HAS_BEGUN, HF_HAS_FINISHED };

/* Every reference is an index, or -1. */
typedef struct hf_references {
    int num, to[HF_WORLD_LIST];
} hf_references;

typedef struct hf_thing {
    int type, outer, package, state, payload;
    char name[32];
    bool is_root, is_native, is_async, is_permanent, is_default, is_busy;
    int64_t serial;
    int64_t collection; /* which condemned it */
    hf_references fields[HF_FIELDS];
} hf_thing;

typedef struct hf_world {
    hf_sparse_model indices;
    hf_thing things[HF_WORLD_OBJECTS];
    int64_t serials, collections;
    int outside[HF_WORLD_OUTSIDE]; /* what the referencer holds */
    bool has_referencer, pool_is_open;
} hf_world;

void hf_world_start(hf_world *world);
bool hf_world_has(const hf_world *world, int64_t index);
bool hf_world_is_live(const hf_world *world, int64_t index);
bool hf_world_is_pinned(const hf_thing *thing);
bool hf_world_inherits(int type, int base);
bool hf_world_has_field(int type, int field);

/* The live object of that name in that outer, or -1. */
int hf_world_find(const hf_world *world, int outer, const char *name);
int hf_world_package(const hf_world *world, int index);
bool hf_world_is_inside(const hf_world *world, int index, int outer);

/* A thing of that class with no references, which is in no world yet. */
hf_thing hf_world_blank(int type, int outer, const char *name);
int hf_world_add(hf_world *world, hf_thing thing);
void hf_world_remove(hf_world *world, int index);

/* Adds `thing` with the fields of `original`, and its subobjects. `defaults` has the default object
 * of each class, for the transient field, or is null. Lists the new indices in `made` and returns
 * how many, or -1 if the world is too small. A name that is to be generated is left empty. */
int hf_world_instantiate(hf_world *world, hf_thing thing, int original, const int *defaults,
                         int *made);

/* For each index, how many objects are in a shortest chain to it from a root, or 0. */
void hf_world_measure(const hf_world *world, int *lengths);
/* Whether an object, or the referencer for -1, keeps another alive. */
bool hf_world_keeps(const hf_world *world, int index, int other);
/* Condemns what is unreachable, and nulls the others' references to doomed objects. */
void hf_world_collect(hf_world *world);
/* For each index, whether the callbacks of an unfinished condemned object may read it: it was
 * condemned with that object, or that object's references lead to it. */
void hf_world_find_readable(const hf_world *world, bool *is_readable);

#endif
