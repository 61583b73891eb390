/* The model of the kinds that have no keys: one list of their elements. */
#include "kinds/kind.h"

hf_list hf_elements;
hf_fuzz_handles *hf_element_ids;

static void require_place(const char *function, size_t place, int64_t places)
{
    hf_require_model(&hf_listed_model, function);
    if (place >= (size_t)places)
        hf_fuzz_give_up("%s was given place %zu, and the model has %" PRId64 " elements", function,
                        place, hf_elements.num);
}

hf_item hf_fuzz_model_get(size_t place)
{
    require_place(__func__, place, hf_elements.num);
    return hf_elements.items[place];
}

void hf_fuzz_model_insert(size_t place, hf_item item)
{
    require_place(__func__, place, hf_elements.num + 1);
    if (hf_element_ids && hf_fuzz_handle_count(hf_element_ids) != (size_t)hf_elements.num + 1)
        hf_fuzz_give_up("a pool's element needs an id: use HF_FUZZ_POOL_ADD");
    if (hf_elements.num == HF_LIST_CAPACITY)
        hf_fuzz_give_up("the model is full: a rule that adds must check hf_fuzz_model_room");
    hf_list_insert(&hf_elements, (int64_t)place, 1, &item);
}

void hf_fuzz_model_remove_at(size_t place)
{
    require_place(__func__, place, hf_elements.num);
    hf_list_remove(&hf_elements, (int64_t)place, 1);
    if (hf_element_ids)
        hf_fuzz_forget_at(hf_element_ids, place);
}

void hf_finish_adding(size_t place, hf_item item, bool succeeded)
{
    if (hf_succeeded(succeeded))
        hf_fuzz_model_insert(place, item);
    else
        hf_fuzz_take_back(item);
}

void hf_finish_remove_if(uint32_t modulus, uint32_t remainder)
{
    for (size_t place = (size_t)hf_elements.num; place-- > 0;)
        if (hf_item_value(hf_elements.items[place]) % modulus == remainder)
            hf_fuzz_model_remove_at(place);
}

void hf_replace_each(hf_list *items, hf_item (*clone_of)(hf_item item))
{
    for (int64_t i = 0; i < items->num; i++)
        items->items[i] = clone_of(items->items[i]);
}

static void empty(void)
{
    hf_elements.num = 0;
    while (hf_element_ids && hf_fuzz_handle_count(hf_element_ids) > 0)
        hf_fuzz_forget_at(hf_element_ids, hf_fuzz_handle_count(hf_element_ids) - 1);
}

static int64_t size(void)
{
    return hf_elements.num;
}

/* A bit is no item. */
static int64_t items_held(void)
{
    return hf_elements.num > 0 && hf_item_identity(hf_elements.items[0]) > 0 ? hf_elements.num : 0;
}

static void replace_items(hf_item (*clone_of)(hf_item item))
{
    hf_replace_each(&hf_elements, clone_of);
}

const hf_model hf_listed_model = {empty, size, items_held, replace_items};
