/* Keys that the table copies and frees, on the default heap. */
#include <holdfast/fuzz/variant.h>

#include "targets/shared/heap.h"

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

/* Checks a call that gave `place`, as an add of the value that the key had, or else of the default. */
static void expect_place(int key, bool with_nul, const char *before, const int *place)
{
    int64_t old = id_of(key, with_nul);
    int32_t id = place ? subject_find_id(&a, text_of(key)) : HF_NONE;
    expect_added(key, with_nul, old < 0 ? 9 : (int)model.entries[old].value, before, id);
    HF_FUZZ_EXPECT("result", true, !place || place == subject_value_at(&a, id));
}

HF_FUZZ_RULE_IF(71, find_or_add_text, has_room(), A_KEY)
{
    const char *before = stored_key(&a, id_of(key, false));
    HF_FUZZ_LOCAL(int *given);
    HF_FUZZ_TRY((given = subject_find_or_add(&a, text_of(key))) != NULL);
    expect_place(key, false, before, given);
}

HF_FUZZ_RULE_IF(72, find_or_add_slice, has_room(), A_SLICE)
{
    const char *before = stored_key(&a, id_of(key, with_nul));
    HF_FUZZ_LOCAL(int *given);
    HF_FUZZ_TRY((given = subject_find_or_add_slice(&a, SLICE(key, with_nul))) != NULL);
    expect_place(key, with_nul, before, given);
}
