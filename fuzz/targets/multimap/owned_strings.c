/* Keys that the table copies and frees, through an allocator. */
#include "targets/shared/table/hashes.h"

static unsigned value_drops;

#define HF_NAME subject
#define HF_OWNED_STRING
#define HF_VALUE int
#define HF_VALUE_SCALAR
#define HF_VALUE_DROP(p) ((void)(p), value_drops++)
#define HF_VALUE_CLONE(copy, original) (*(copy) = *(original), true)
#define HF_ALLOCATOR
#include <holdfast/multimap.h>

#define COUNTS_DROPS
#define HAS_VALUES 1
#define KEEPS_DUPLICATES 1
#define HAS_ALLOCATOR 1
#include "targets/shared/table/strings.h"

HF_FUZZ_RULE_IF(71, add_unique_text, has_room(), A_KEY, A_VALUE)
{
    note_text(key, false);
    int64_t id = hf_table_find_pair(&model, (uint64_t)key, (uint64_t)value);
    HF_FUZZ_CALL(value_drops = 0);
    int32_t result = HF_FUZZ_TRY(subject_add_unique(&a, text_of(key), value));
    if (id >= 0)
        HF_FUZZ_EXPECT("result", id, result);
    else
        expect_added(key, false, value, result);
    HF_FUZZ_EXPECT("drops", id >= 0, HF_FUZZ_QUERY(value_drops));
}
