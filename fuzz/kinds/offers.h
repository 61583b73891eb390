/* Rules that run only for an adapter that has what they need.

   A file that declares some calls its definition `adapter`, and its table `offers`. Stored traces
   depend on every number and domain. */
#ifndef HF_KINDS_OFFERS_H
#define HF_KINDS_OFFERS_H

#include <holdfast/fuzz.h>

/* 0 to 3 are a kind's plainest operations, and 10 to 49 its others. */
enum { HF_RESERVE = 4, HF_CLEAR, HF_SHRINK, HF_COPY, HF_ITERATE, HF_REMOVE_IF };
/* The first numbers of those that several kinds share. Each group has up to 10, but the tables' 20. */
enum { HF_PAIRS = 50, HF_ALGEBRA = 60, HF_TABLES = 70, HF_OTHERS = 90 };
enum {
    HF_ITERATE_BACKWARDS = HF_OTHERS,
    HF_RESERVE_HUGE,
    HF_RESIZE_HUGE,
    HF_APPEND_HUGE,
    HF_CREATE_WITH,
    HF_TRY_SHRINK,
    HF_REJECTS_INDEX,
    HF_ITERATE_UNTIL,
    HF_CREATE_WITH_HUGE
};

typedef struct hf_offers {
    hf_fuzz_operations rules;
    hf_fuzz_runs runs[HF_FUZZ_RUN_NUMBERS];
    bool (*conditions[HF_FUZZ_RUN_NUMBERS])(void); /* null for a rule that is named after a field */
    size_t fields[HF_FUZZ_RUN_NUMBERS];            /* then, the offset of that field */
} hf_offers;

/* HF_OFFER(number, field, precondition, arguments...) is HF_FUZZ_RULE_IF for the adapter's `field`. It
   has no run: version 1 gave these none, and stored traces hold those numbers as records that do
   nothing. The second form is for a call that adds or removes one element, and so fills long runs. */
#define HF_OFFER(number, field, ...) HF_OFFER_WITH(HF_FUZZ_NO_RUNS, number, field, __VA_ARGS__)
#define HF_OFFER_IN_BULK(number, field, ...) \
    HF_OFFER_WITH(HF_FUZZ_FULL_RUNS, number, field, __VA_ARGS__)
#define HF_OFFER_WITH(runs, number, field, ...)                                              \
    HF_FUZZ_RULE_IN(*hf_offer(&offers, number, offsetof(__typeof__(*adapter), field), runs), \
                    number, field, __VA_ARGS__)

/* HF_OFFER_IF(number, name, condition, precondition, arguments...) is for a rule that has no field of
   its own. The condition reads the adapter, once. */
#define HF_OFFER_IF(number, name, condition, ...) \
    static bool hf_is_offered_##name(void)        \
    {                                             \
        return condition;                         \
    }                                             \
    HF_FUZZ_RULE_IN(*hf_offer_if(&offers, number, hf_is_offered_##name), number, name, __VA_ARGS__)

hf_fuzz_operations *hf_offer(hf_offers *table, unsigned number, size_t field, hf_fuzz_runs runs);
hf_fuzz_operations *hf_offer_if(hf_offers *table, unsigned number, bool (*condition)(void));

/* The target gets those of the table's rules that `definition` has what it takes for. The second
   function reads the conditions, so call it once the kind is known. */
void hf_take_offers(const hf_offers *table, const void *definition);
const hf_fuzz_operations *hf_offers_taken(void);

/* Has a reproducer call the adapter's functions by their own names: all that are offered, or another. */
void hf_name_offers(void);
#define HF_NAME_FIELD(field) \
    HF_FUZZ_IF_WRITING(hf_name_field(NULL, #field, (void (*)(void))adapter->field))
/* `phrase` is how calls spell the function, or null for adapter->field. */
void hf_name_field(const char *phrase, const char *field, void (*function)(void));

/* Gives up if the definition sets `field` and not `needed`. */
#define HF_REQUIRE_WITH(name, definition, field, needed) \
    (!(definition)->field || (definition)->needed        \
         ? (void)0                                       \
         : hf_fuzz_give_up("%s sets .%s, which needs .%s", name, #field, #needed))

#endif
