/* The arguments of a call while they are being made. A draft is a block that can grow where it is.
   No call gets one: they are written as a line of text, and that is read into real blocks. */
#ifndef HF_CONTRACTS_DRAFTS_H
#define HF_CONTRACTS_DRAFTS_H

#include "contracts/inputs/choices.h"

enum { HF_MOST_DRAFT_BYTES = 1 << 22, HF_MOST_CONTAINED = 300 };

typedef struct hf_draft {
    unsigned char *start;
    const hf_type *type; /* of an element */
    size_t count, filled;
    long demanded;  /* the elements that the precondition asks for, or -1 if it does not say */
    size_t pointed; /* those that other pointers need */
    bool is_hidden; /* It holds the arguments, or a container's elements. Nothing points to it. */
    int depth, label;
} hf_draft;

typedef struct hf_recipe {
    unsigned char *container;
    const hf_type *type;
    hf_draft *elements;
    int reserved;
    int ids[HF_MOST_CONTAINED]; /* -1 for one that was not added */
    bool is_removed[HF_MOST_CONTAINED];
} hf_recipe;

/* Draws the arguments, and the globals if asked to. `arguments` gets their addresses. */
void hf_start_drafting(const hf_function *function, void **arguments, bool draws_globals);

hf_draft *hf_drafts(size_t *count);
hf_draft *hf_draft_at(uintptr_t address);
hf_draft *hf_new_draft(const hf_type *type, size_t count, int depth);
void hf_resize_draft(hf_draft *draft, size_t count);
void hf_make_string(hf_draft *draft, size_t from, size_t length);
void hf_copy_string(hf_draft *draft, const char *text);
void hf_fill(unsigned char *address, const hf_type *type, int depth);
void hf_point(unsigned char *cell, uintptr_t address);

/* Gives a pointer something of its own to point to. Says whether there is such a thing. */
bool hf_point_to_new(unsigned char *cell, const hf_type *type);

/* Gives one argument the value of something that the others hold, as a search would look for. Says
   whether it has. */
bool hf_echo(void *const *arguments);

/* Whether the generator may change it. */
bool hf_is_open(const void *cell);

/* ---- recipes.c: a container is drafted as the calls that build it ---- */

bool hf_holds_container(const hf_type *type);
void hf_forget_recipes(void);
void hf_draft_container(unsigned char *address, const hf_type *type, int depth);
hf_recipe *hf_recipe_for(const void *container, const hf_type *type);

/* Takes back what has been changed in the container itself. */
void hf_update_recipe(hf_recipe *recipe);
void hf_resize_recipe(hf_recipe *recipe, hf_wide count);

/* Gives the recipe whose container holds the cell, in its struct or in its block, or null. */
hf_recipe *hf_recipe_holding(const void *cell, bool *is_open);

/* The one whose container is being built, and so whose hooks may be running. */
extern hf_recipe *hf_being_built;

/* Whether the container's hooks may be called with it. */
bool hf_is_comparable(const hf_type *type, const void *element);

/* ---- repair.c: changes the drafts until they meet a precondition, if it can ---- */

void hf_repair(const hf_function *function, void *const *arguments);
void hf_make_comparable(const hf_type *type, const void *element);

/* ---- adjusting.c: changes one cell ---- */

void hf_forget_bounds(void);

/* How many changes have been made. */
extern long hf_adjustments;

/* Makes the comparison have that truth, or learns a bound if it has. */
void hf_adjust_comparison(const hf_node *node, bool truth, const hf_value *a, const hf_value *b,
                          bool is_quantified);

/* Brings the value within a range, if the bounds that have been learnt of its cell allow it. */
bool hf_adjust_into(const hf_value *value, hf_wide low, hf_wide high);

#endif
