/* Keys that the table copies and frees, on the default heap. */
#include "targets/shared/table/hashes.h"

#define HF_NAME subject
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_DEFAULT 9
#define HF_NO_SORT
#include <holdfast/map.h>

#define HAS_VALUES 1
#define KEEPS_DUPLICATES 0
#define HAS_ALLOCATOR 0
#include "targets/shared/table/strings.h"

/* Checks a call that set `given`, as an add of the value that the key had, or else of the default. */
static void expect_given(int key, bool with_nul, const int *given)
{
    int64_t old = id_of(key, with_nul);
    int32_t id = HF_FUZZ_QUERY(given ? subject_find_id(&a, text_of(key)) : -1, key);
    expect_added(key, with_nul, old < 0 ? 9 : (int)model.entries[old].value, id);
    HF_FUZZ_EXPECT("value", true, HF_FUZZ_QUERY(!given || given == subject_value_at(&a, id), id));
}

HF_FUZZ_RULE_IF(71, find_or_add_text, has_room(), A_KEY)
{
    note_text(key, false);
    HF_FUZZ_LOCAL(int *given);
    HF_FUZZ_TRY(given = subject_find_or_add(&a, text_of(key)));
    expect_given(key, false, given);
}

HF_FUZZ_RULE_IF(72, find_or_add_slice, has_room(), A_SLICE)
{
    note_text(key, with_nul);
    HF_FUZZ_LOCAL(int *given);
    HF_FUZZ_TRY(given = subject_find_or_add_slice(&a, SLICE(key, with_nul)));
    expect_given(key, with_nul, given);
}
