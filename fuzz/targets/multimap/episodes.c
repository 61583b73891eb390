/* The multimap's broken preconditions, its limit, and its loop over one key. */
#include "targets/shared/episode.h"
#include "targets/shared/refusal.h"

#define HF_NAME misused
#define HF_KEY int32_t
#define HF_VALUE int32_t
#define HF_SCALAR
#define HF_SLOT_LIMIT_ 30
#include <holdfast/multimap.h>

#define ADD(table, number) misused_add(table, number, number)
#define KEY_AT(table, id) misused_at(table, id)->key
#define JOIN(table, other) misused_append(table, other)

static misused looped;

static inline void remove_all_in_a_loop(void)
{
    HF_MULTIMAP_FOR_KEY (misused, id, &looped, 1)
        misused_remove(&looped, 1);
}

static inline void misuse_own_calls(misused *t)
{
    REFUSES(misused_generate_key_array, t, bad.count, NULL);
    REFUSES(misused_generate_value_array, t, bad.count, NULL);
    REFUSES(misused_next_for_key, t, bad.index);
    REFUSES(misused_multi_find, t, 0, bad.count, NULL);
    for (int32_t i = 0; i < 3; i++)
        HF_FUZZ_EXPECT("add", i, misused_add(&looped, 1, i));
    REFUSED_IN(HF_MULTIMAP_FOR_KEY, "one of those pairs", remove_all_in_a_loop());
    misused_free(&looped);
}

#include "targets/shared/table/episodes.h"

/* Key 1 has the values 0 to 7, each with that id. At the value `at`, the body removes the pair so
   many further on, and may then add the value 8 under key 1 or key 2, which gets the same id. */
static inline void loop_over_key(int32_t at, int32_t ahead, int32_t new_key)
{
    int32_t removed = at + ahead, expected = 0;
    for (int32_t value = 0; value < 8; value++)
        HF_FUZZ_EXPECT("add", value, misused_add(&looped, 1, value));
    HF_MULTIMAP_FOR_KEY (misused, id, &looped, 1) {
        HF_FUZZ_EXPECT("key", 1, misused_at(&looped, id)->key);
        HF_FUZZ_EXPECT("value", expected, misused_at(&looped, id)->value);
        if (expected == at) {
            misused_remove_by_id(&looped, removed);
            if (new_key != 0)
                HF_FUZZ_EXPECT("add", removed, misused_add(&looped, new_key, 8));
        }
        expected += expected + 1 == removed && removed > at ? 2 : 1;
    }
    HF_FUZZ_EXPECT("visited", new_key == 1 ? 9 : 8, expected);
    misused_free(&looped);
}

HF_FUZZ_RULE(203, loop_over_key, (int32_t, at, hf_fuzz_between(0, 5)),
             (int32_t, ahead, hf_fuzz_between(0, 2)), (int32_t, new_key, hf_fuzz_between(0, 2)))
{
    PLAY(loop_over_key(at, ahead, new_key));
}
