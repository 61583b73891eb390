/* Expected: proved (exit 0). As version 1.0.0's manual had one write, and as it proved. */
#include <assert.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    int32_t id;
} item;

/*@ requires \valid(x);
    terminates \true; exits \false;
    assigns *x; */
void item_drop(item *x);

#define HF_NAME things
#define HF_T item
#define HF_DROP item_drop
#define HF_NO_SORT
#include <holdfast/array.h>

#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#define HF_NO_SORT
#include <holdfast/array.h>

/*@ requires things_valid(a) && a->num > 0 && \valid(count);
    assigns *a, hf_heap, hf_drops, things_slots(a)[..], \at(things_slots(a), Post)[..], *count;
    ensures a->num == \old(a->num) - 1; */
void drop_first(things *a, int64_t *count)
{
    things_remove_at(a, 0);
    *count = things_num(a);
}

/*@ requires things_valid(a) && test != \null;
    assigns \nothing; */
bool any(const things *a, things_predicate test, void *context)
{
    return things_contains_by_predicate(a, test, context);
}

/*@ requires names_valid(a) && a->num > 0 && valid_read_string(names_item(a, 0));
    assigns \nothing; */
size_t first_length(const names *a)
{
    return strlen(*names_at_const(a, 0));
}

/*@ requires \valid(out);
    assigns *out;
    ensures \result ==> *out <= 8; */
static inline bool weight(uint32_t kind, uint8_t *out)
{
    switch (kind & 7) {
    case 0:
    case 1:
        *out = kind ? 8 : 4;
        return true;
    default:
        return false;
    }
}

/*@ assigns \nothing;
    ensures \result <= 8; */
int weight_or_zero(uint32_t kind)
{
    uint8_t found;
    char text[4];
    /*@ ghost int calls = 0; */
    memcpy(text, "abc", 4);
    if (!weight(kind, &found))
        goto none;
    assert(found <= 8);
    return text[0] ? found : 0;
none:
    return 0;
}

/*@ assigns hf_heap, hf_drops, { *p | item *p; !hf_live(hf_heap, \base_addr(p)) }; */
void local(void)
{
    things a;
    item one = {1};
    things_init(&a);
    things_add(&a, one);
    things_free(&a);
}
