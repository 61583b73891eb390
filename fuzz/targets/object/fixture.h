/* What the registry's operations share. */
#ifndef TARGETS_OBJECT_FIXTURE_H
#define TARGETS_OBJECT_FIXTURE_H

#include "instances/common/calls.h"
#include "models/objects.h"

#define CALL(name, call) name,
#define VOID_CALL(name, call) name,
#define QUERY(name, call) name,
typedef enum object_function {
#include "targets/object/functions.h"
} object_function;
#undef CALL
#undef VOID_CALL
#undef QUERY

typedef struct object_arguments {
    int64_t n[6];
    const char *text;
} object_arguments;

/* calls.c */
int64_t call(object_function function, object_arguments arguments);
void forget_everything(void);

/* RUN(OBJECT_KILL, 3), and RUN_WITH("name", OBJECT_FIND, 0) */
#define RUN(function, ...) RUN_WITH(NULL, function, __VA_ARGS__)
#define RUN_WITH(text, function, ...) call(function, (object_arguments){{__VA_ARGS__}, text})

extern hf_fuzz_operations object_operations;
#define OPERATION(...) HF_FUZZ_OPERATION(object_operations, __VA_ARGS__)

enum { HANDLES = 4 };

/* target.c */
extern hf_world world;
extern int defaults[HF_CLASSES];
extern struct handle {
    int index;
    int64_t serial;
} handles_held[HANDLES];
extern const char *const class_names[HF_CLASSES + 1];

/* An index, which need not be in use; one that may be -1 too; a class; a flag. */
extern const hf_fuzz_argument an_object, an_object_or_none, a_class, a_choice;

/* Whether the object is live or pending kill, and so may be used. */
bool is_usable(int64_t index);
/* The same, or -1. */
bool is_usable_or_none(int64_t index);

/* making.c */
/* Makes an object, and returns its index or -1. An outer, template, package or base may be -1. */
int make_object(int type, int outer, const char *name, int flags, int original, int package,
                int base);

#endif
