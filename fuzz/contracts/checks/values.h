/* The values of terms, and the evaluator that gives them. */
#ifndef HF_CONTRACTS_VALUES_H
#define HF_CONTRACTS_VALUES_H

#include "contracts/checks/memory.h"

/* How a value depends on one cell of memory. The generator changes that cell to meet a clause. */
typedef struct hf_source {
    unsigned char *cell; /* null if there is none that may change */
    const hf_type *type;
    enum {
        HF_LINEAR,  /* a step of the cell is `scale` steps of the value */
        HF_ROUGHLY, /* the same, over a short way */
        HF_MASKED,  /* it is those bits of the cell that `scale` has */
        HF_LENGTH,  /* it is the length of the string that the cell points to, as with LINEAR */
        HF_SOMEHOW
    } relation;
    int64_t scale;
} hf_source;

typedef struct hf_symbol hf_symbol;

typedef struct hf_value {
    enum { HF_UNKNOWN, HF_NUMBER, HF_REAL, HF_OBJECT } kind;
    union {
        hf_wide number; /* or an object's address */
        long double real;
    };
    union {
        uintptr_t origin; /* an address in the object that a pointer came from; 0 for a variable */
        double error;     /* the most by which a real may be off */
        const char *why;  /* it is unknown */
    };
    union {
        const hf_snapshot *state; /* of an object */
        hf_symbol *symbol;        /* An unknown is this one times `source.scale`, plus `number`. */
    };
    hf_source source;
} hf_value;

/* Two reasons for a value to be unknown. By the first, all that was tried of a quantifier held. */
extern const char hf_only_sampled[], hf_too_slow[];

static inline hf_value hf_number(hf_wide number)
{
    return (hf_value){.kind = HF_NUMBER, .number = number};
}

static inline hf_value hf_unknown(const char *why)
{
    return (hf_value){.kind = HF_UNKNOWN, .why = why};
}

static inline bool hf_is(const hf_value *value, bool truth)
{
    return value->kind == HF_NUMBER && (value->number != 0) == truth;
}

/* ---- scalars.c ---- */

#define HF_WIDE_MAX ((((hf_wide)1 << 126) - 1) * 2 + 1)

static inline bool hf_is_integer(const hf_type *type)
{
    return type->kind <= HF_TYPE_UNSIGNED;
}

static inline bool hf_is_scalar(const hf_type *type)
{
    return type->kind <= HF_TYPE_POINTER;
}

hf_wide hf_least(const hf_type *type);
hf_wide hf_greatest(const hf_type *type);
hf_wide hf_wrapped(hf_wide number, const hf_type *type);
hf_value hf_load(const void *address, const hf_type *type);
void hf_store(void *address, const hf_type *type, hf_value value);

typedef struct hf_spelling {
    char text[48];
} hf_spelling;

/* Of a number or a real. That of a float reads back as the same float. */
hf_spelling hf_spelled(hf_value value, const hf_type *type);

/* ---- arithmetic.c ---- */

hf_value hf_calculate(hf_op op, const hf_value *a, const hf_value *b);
hf_value hf_convert(const hf_node *node, hf_value value);
hf_value hf_compare(const hf_node *node, const hf_value *a, const hf_value *b);

/* The result of an operation on these, one of which is unknown. */
hf_value hf_vague(const hf_value *a, const hf_value *b);

/* Of two operands that both have a source, which one a result takes it from. */
extern bool hf_follows_left;

/* ---- evaluate.c ---- */

typedef struct hf_scope {
    hf_value *slots;
    const hf_snapshot *states[HF_MOST_STATES];
    void *const *arguments, *const *locals;
    void *result;
    uintptr_t written;
} hf_scope;

hf_value hf_evaluate(const hf_node *node, hf_scope *scope);

/* Of a DEFINITION, in a scope that has no slots yet. It is unknown past so many steps. */
hf_value hf_evaluate_root(const hf_node *root, hf_scope scope, long most_steps);

/* Fills the scope of a CALL's definition, whose slots are given. */
void hf_bind_call(const hf_node *call, hf_scope *scope, hf_scope *inner);

/* The step at which the evaluator gives up. */
extern long hf_last_step;

/* While this is set, each value that is read from such a cell has it as its source. */
extern bool (*hf_may_change)(const void *cell);

/* ---- pointers.c ---- */

typedef struct hf_span {
    hf_value start, size;
} hf_span;

hf_span hf_evaluate_span(const hf_node *node, hf_scope *scope, const hf_snapshot *state);
hf_value hf_read(const hf_value *object, const hf_type *type);
hf_value hf_same(const hf_value *a, const hf_value *b, const hf_type *type);
hf_value hf_evaluate_memory(const hf_node *node, hf_scope *scope);

/* While this is set, a block that a clause calls owned is charged to the present call. */
extern bool hf_charges_blocks;

/* ---- quantifiers.c ---- */

/* Calls `visit` with each value of a FOR_ALL's variables for which its body may be false, until
   that returns false. Says whether those were all, and not a sample. */
bool hf_each_binding(const hf_node *node, hf_scope *scope, bool (*visit)(void *context),
                     void *context);

hf_value hf_for_all(const hf_node *node, hf_scope *scope);

/* The evaluator tells what it does with a variable that has no value yet. */
void hf_note_comparison(const hf_value *symbolic, const hf_value *other, bool is_ordering);
void hf_note_other_use(const hf_value *value);

/* Whether it is finding those uses, and so must follow both ways of an unknown condition. */
extern int hf_probes;

/* ---- showing.c ---- */

/* The values that a failing clause has read. Each call does nothing unless they are wanted. */
void hf_start_showing(void);
const char *hf_stop_showing(void);
int hf_shown_count(void);
void hf_forget_shown(int from, int to);
hf_value hf_show(const hf_node *node, hf_scope *scope);

extern bool hf_is_showing;

#endif
