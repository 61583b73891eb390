/* A file's contracts as data, and the calls by which its instrumented text has them checked.

   That text is preprocessed already, so this header can include no other. */
#ifndef HF_CONTRACTS_PLAN_H
#define HF_CONTRACTS_PLAN_H

/* It holds the result of any operation on two 63-bit numbers. A larger one is unknown. */
__extension__ typedef __int128 hf_wide;

typedef struct hf_node hf_node;
typedef struct hf_type hf_type;

/* ---- Types ---- */

typedef enum hf_type_kind {
    HF_TYPE_BOOL,
    HF_TYPE_SIGNED,
    HF_TYPE_UNSIGNED,
    HF_TYPE_FLOAT,
    HF_TYPE_POINTER,
    HF_TYPE_ARRAY,
    HF_TYPE_STRUCT,
    HF_TYPE_UNION, /* It lists only its largest member. */
    HF_TYPE_CONTAINER,
    HF_TYPE_FUNCTION,
    HF_TYPE_VOID,
    HF_TYPE_OPAQUE
} hf_type_kind;

typedef struct hf_member {
    const char *name;
    _Bool is_unnamed, is_constant;
    unsigned long offset;
    const hf_type *type;
} hf_member;

/* One of Holdfast's, through its own functions. An element's id is the order of its adding. */
typedef struct hf_container {
    const char *prefix, *removal; /* the second is null if a removal leaves no hole */
    _Bool has_pairs;
    long count_at, block_at, inside_at;               /* offsets, or -1 */
    int (*add)(void *container, const void *element); /* -1 if it has that key already */
    void (*remove)(void *container, int id);
    void (*reserve)(void *container, int count);
    const void *(*at)(const void *container, int id); /* null if there is none */
    _Bool (*finds_its_keys)(const void *container);
    const hf_node *comparable; /* what its hooks need of an element, or null */
} hf_container;

struct hf_type {
    hf_type_kind kind;
    const char *name;
    unsigned long size;
    const hf_type *target; /* of a pointer; the element of an array or a container */
    unsigned long count;   /* of elements, or of members */
    const hf_member *members;
    const hf_container *container;
    int shift, width; /* of a bit-field */
};

/* ---- Terms and predicates ----

   A pointer is a number, and a truth is 0 or 1. The operands are a, b and c. */

typedef enum hf_op {
    HF_OP_UNKNOWN, /* for the reason in `text` */
    HF_OP_NUMBER,
    HF_OP_REAL, /* `number` says that it was rounded */
    HF_OP_TEXT,
    HF_OP_FUNCTION,
    HF_OP_BOUND,   /* the logic variable in slot `number` */
    HF_OP_WRITTEN, /* in an assigns clause, the address that has changed */
    HF_OP_SHOW,    /* a, which a failure tells as `text` */

    /* Objects, in `state`. */
    HF_OP_ARGUMENT,
    HF_OP_RESULT,
    HF_OP_LOCAL,
    HF_OP_GLOBAL,
    HF_OP_DEREFERENCE,
    HF_OP_MEMBER, /* b bytes into a; below `number`, unless that is 0 */
    HF_OP_READ,
    HF_OP_ADDRESS,

    HF_OP_ADD,
    HF_OP_SUBTRACT,
    HF_OP_MULTIPLY,
    HF_OP_DIVIDE,
    HF_OP_REMAINDER,
    HF_OP_SHIFT_LEFT,
    HF_OP_SHIFT_RIGHT,
    HF_OP_BIT_AND,
    HF_OP_BIT_OR,
    HF_OP_BIT_XOR,
    HF_OP_CAST,
    HF_OP_TO_REAL,
    HF_OP_IS_FINITE,
    HF_OP_IS_NAN,

    HF_OP_LESS, /* `number` says that floats compare as in C */
    HF_OP_AT_MOST,
    HF_OP_EQUAL,
    HF_OP_SAME, /* of structs and arrays */
    HF_OP_NOT,
    HF_OP_AND,
    HF_OP_OR,
    HF_OP_IFF,
    HF_OP_IF,

    /* These bind slots from `number` on. */
    HF_OP_LET,
    HF_OP_FOR_ALL, /* a, over the list b of VARIABLE_TYPE, whose type is null for `integer` */
    HF_OP_SUM,     /* of c, from a to b */
    HF_OP_PRODUCT,
    HF_OP_MIN,
    HF_OP_MAX,

    HF_OP_CALL,       /* of the DEFINITION a, with the lists b of arguments and c of states */
    HF_OP_MATCH,      /* a CALL that says whether two keys are equal */
    HF_OP_DEFINITION, /* a, which needs `number` slots */
    HF_OP_LIST,       /* a, and then b */
    HF_OP_END,
    HF_OP_VARIABLE_TYPE,

    /* Memory. */
    HF_OP_SPAN,  /* b bytes from a; with no b, its whole block */
    HF_OP_VALID, /* `number` says for writing */
    HF_OP_INITIALIZED,
    HF_OP_SEPARATED,
    HF_OP_COVERS, /* the span holds WRITTEN */
    HF_OP_BASE,
    HF_OP_BLOCK_LENGTH,
    HF_OP_LIVE,
    HF_OP_OWNED, /* it starts a block from malloc */
    HF_OP_STRING_LENGTH,
    HF_OP_COMPARE_STRINGS,
    HF_OP_MAY_RUN_OUT,
    HF_OP_FINDS_KEYS
} hf_op;

struct hf_node {
    hf_op op;
    int state;
    const hf_node *a, *b, *c;
    const hf_type *type;
    const char *text;
    hf_wide number;
    double real;
};

/* A function's states are now, its start, and those that its sites mark. */
enum { HF_STATE_NOW, HF_STATE_BEFORE, HF_MOST_STATES = 12 };

/* Of one quantifier. */
enum { HF_MOST_VARIABLES = 8 };

/* ---- Clauses and functions ---- */

typedef enum hf_clause_kind {
    HF_CLAUSE_REQUIRES,
    HF_CLAUSE_COMPLETE,
    HF_CLAUSE_DISJOINT,
    HF_CLAUSE_DECREASES,
    HF_CLAUSE_ENSURES,
    HF_CLAUSE_LEMMA,
    HF_CLAUSE_ASSIGNS,
    HF_CLAUSE_ASSERT,
    HF_CLAUSE_INVARIANT,
    HF_CLAUSE_VARIANT,
    HF_CLAUSE_OTHER
} hf_clause_kind;

typedef struct hf_clause {
    hf_clause_kind kind;
    const hf_node *root; /* a DEFINITION */
    const char *text;    /* with its file and line */
    _Bool needs_msan;
} hf_clause;

/* A place in a body: an assertion, a label, or the head of a loop. */
typedef struct hf_site {
    int first_clause, clause_count;
    int entry_state, round_state; /* those that it marks, or 0 */
    int loop;                     /* its number among its function's loops */
    _Bool is_loop;
} hf_site;

typedef struct hf_variable {
    const char *name;
    const hf_type *type;
    void *address; /* of a global */
    _Bool is_writable;
} hf_variable;

typedef struct hf_function {
    const char *name;
    const hf_type *type, *result;
    const hf_variable *parameters;
    const int *globals; /* those that are its inputs */
    int parameter_count, global_count, first_clause, clause_count;
    void (*address)(void);
    void (*call)(void *const *arguments, void *result); /* null if it is not run on its own */
    _Bool is_pointed_to, has_restrict;
} hf_function;

typedef struct hf_plan {
    const hf_function *functions;
    const hf_clause *clauses;
    const hf_site *sites;
    const hf_variable *globals;
    const hf_type *types, *byte;
    const hf_wide *constants; /* those that the file names */
    const char *const *strings;
    int function_count, clause_count, global_count, type_count, constant_count, string_count;
    _Bool has_hidden_state; /* variables that are not among the globals */
} hf_plan;

extern const hf_plan hf_contract_plan;

/* ---- What the instrumented text calls ---- */

/* Each list holds the addresses of variables. `wrapper` is the caller's own frame. */
void hf_contract_enter(int function, void *const *arguments, void *wrapper);
void hf_contract_leave(void *result);
void hf_contract_pass(int site_number, void *const *locals);
void hf_contract_start_loop(int site);

/* At each round of any loop, and at each label. */
void hf_contract_tick(void);

/* For a reproducer: the next call's allocation of that number, from 1, fails. */
void hf_contract_refuse(int allocation);

/* The user's own abort. After a refused allocation, it only ends the run. */
_Noreturn void hf_contract_abort(void);

/* Stands for a function that has no body, or that acts outside the process. */
void hf_contract_decline(const char *why);

#endif
