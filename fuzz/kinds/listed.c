#include "kinds/listed.h"

#include "models/order.h"

static hf_list sides[2];

hf_list *hf_elements = &sides[0], *hf_other_elements = &sides[1];
hf_fuzz_handles *hf_element_ids;

static int64_t size(void)
{
    return hf_elements->num;
}

static void require_place(const char *function, size_t place, int64_t places)
{
    hf_require_model(size, function);
    if (place >= (size_t)places)
        hf_fuzz_give_up("%s was given place %zu, and the model has %" PRId64 " elements", function,
                        place, size());
}

hf_item hf_fuzz_model_get(size_t place)
{
    require_place(__func__, place, size());
    return hf_elements->items[place];
}

void hf_fuzz_model_insert(size_t place, hf_item item)
{
    require_place(__func__, place, size() + 1);
    if (hf_element_ids && hf_fuzz_handle_count(hf_element_ids) != (size_t)size() + 1)
        hf_fuzz_give_up("a pool's element needs an id: use HF_FUZZ_POOL_ADD");
    if (size() == HF_LIST_CAPACITY)
        hf_fuzz_give_up("the model is full: a rule that adds must check hf_fuzz_model_room");
    hf_settle_taken(HF_ITEM_VALUE, &item, 1);
    hf_list_insert(hf_elements, (int64_t)place, 1, &item);
}

void hf_fuzz_model_remove_at(size_t place)
{
    require_place(__func__, place, size());
    hf_list_remove(hf_elements, (int64_t)place, 1);
    if (hf_element_ids)
        hf_fuzz_forget_at(hf_element_ids, place);
}

void hf_finish_adding(size_t place, hf_item item, bool succeeded)
{
    if (hf_added(succeeded, 1))
        hf_fuzz_model_insert(place, item);
    else
        hf_settle_refused(item);
}

void hf_finish_remove_if(uint32_t modulus, uint32_t remainder)
{
    for (size_t place = (size_t)size(); place-- > 0;)
        if (hf_item_value(hf_elements->items[place]) % modulus == remainder)
            hf_fuzz_model_remove_at(place);
}

void hf_move_from_other(size_t place, int64_t count)
{
    hf_list_insert(hf_elements, (int64_t)place, count, hf_other_elements->items);
    hf_list_remove(hf_other_elements, 0, count);
}

/* One that cannot take them all takes as many as fit, or fails and takes none. One that is refused
   memory may stop anywhere. */
void hf_finish_splice(bool succeeded)
{
    int64_t room = hf_fuzz_model_room(), count = hf_other_elements->num;
    if (count > room) {
        hf_fuzz_accept_result(succeeded);
        count = room;
    } else {
        hf_succeeded(succeeded);
    }
    int64_t moved = succeeded ? count : hf_accept_num() - size();
    bool may_stop = hf_was_refused() ? 0 <= moved && moved < count : moved == 0;
    hf_move_from_other((size_t)size(), may_stop ? moved : count);
}

static hf_likeness_of_pair compare(const hf_list *a, const hf_list *b)
{
    if (a->num != b->num)
        return HF_DIFFERENT;
    for (int64_t i = 0; i < a->num; i++)
        if (hf_item_value(a->items[i]) != hf_item_value(b->items[i]))
            return HF_DIFFERENT;
    return HF_SAME;
}

hf_likeness_of_pair hf_compare_in_order(void)
{
    return compare(hf_elements, hf_other_elements);
}

hf_likeness_of_pair hf_compare_in_any_order(void)
{
    static hf_list a, b;
    hf_list_assign(&a, hf_elements);
    hf_list_assign(&b, hf_other_elements);
    hf_order_stable_sort(&a, hf_rank_of);
    hf_order_stable_sort(&b, hf_rank_of);
    return compare(&a, &b) == HF_DIFFERENT ? HF_DIFFERENT : a.num == 0 ? HF_SAME : HF_ALIKE;
}

static int64_t items_held(void)
{
    return hf_count_owned(HF_ITEM_VALUE, hf_elements->items, size());
}

static void empty(void)
{
    hf_elements->num = 0;
}

static void switch_sides(void)
{
    hf_list *first = hf_elements;
    hf_elements = hf_other_elements;
    hf_other_elements = first;
}

static void copy_other(void)
{
    hf_list_assign(hf_elements, hf_other_elements);
}

static void adopt_clones(void)
{
    for (int64_t i = 0; i < size(); i++)
        hf_elements->items[i] = hf_copy_of(HF_ITEM_VALUE, hf_elements->items[i]);
}

const hf_model hf_listed_model = {
    .size = size,
    .items_held = items_held,
    .empty = empty,
    .switch_sides = switch_sides,
    .copy_other = copy_other,
    .adopt_clones = adopt_clones,
};
