#include "models/order.h"

#include <stdlib.h>

static hf_rank sorting_by;
static const hf_list *being_sorted;

static int compare_places(const void *a, const void *b)
{
    int64_t i = (int64_t) * (const uint64_t *)a, j = (int64_t) * (const uint64_t *)b;
    int64_t x = sorting_by(being_sorted->items[i]), y = sorting_by(being_sorted->items[j]);
    return x != y ? (x > y) - (x < y) : (i > j) - (i < j);
}

/* The C library sorts the places, with ties broken by place. */
void hf_order_stable_sort(hf_list *list, hf_rank rank)
{
    static hf_list places;
    places.num = list->num;
    for (int64_t i = 0; i < list->num; i++)
        places.items[i] = (uint64_t)i;
    sorting_by = rank;
    being_sorted = list;
    qsort(places.items, (size_t)places.num, sizeof *places.items, compare_places);
    for (int64_t i = 0; i < list->num; i++)
        places.items[i] = list->items[places.items[i]];
    hf_list_assign(list, &places);
}

int64_t hf_order_first_unsorted(const hf_list *list, hf_rank rank)
{
    for (int64_t i = 1; i < list->num; i++)
        if (rank(list->items[i]) < rank(list->items[i - 1]))
            return i;
    return -1;
}

int64_t hf_order_first_unheaped(const hf_list *list, hf_rank rank)
{
    for (int64_t i = 1; i < list->num; i++)
        if (rank(list->items[i]) < rank(list->items[(i - 1) / 2]))
            return i;
    return -1;
}

int64_t hf_order_count_below(const hf_list *list, hf_rank rank, int64_t limit)
{
    int64_t count = 0;
    for (int64_t i = 0; i < list->num; i++)
        count += rank(list->items[i]) < limit;
    return count;
}

int64_t hf_order_occurrences(const hf_list *list, uint64_t element)
{
    int64_t count = 0;
    for (int64_t i = 0; i < list->num; i++)
        count += list->items[i] == element;
    return count;
}

static uint64_t scrambled_sum(const hf_list *list)
{
    uint64_t sum = 0;
    for (int64_t i = 0; i < list->num; i++) {
        uint64_t x = (list->items[i] + 1) * 0x9E3779B97F4A7C15U;
        sum += (x ^ x >> 31) * 0xBF58476D1CE4E5B9U ^ x >> 17;
    }
    return sum;
}

int64_t hf_order_first_difference(const hf_list *a, const hf_list *b)
{
    /* Counting each element takes quadratic time, so long lists first compare a checksum. */
    if (a->num > 32 && scrambled_sum(a) == scrambled_sum(b))
        return -1;
    for (int64_t i = 0; i < a->num; i++)
        if (hf_order_occurrences(a, a->items[i]) != hf_order_occurrences(b, a->items[i]))
            return i;
    return -1;
}

static int64_t all_bits(uint64_t element)
{
    return (int64_t)element;
}

int64_t hf_order_surplus(const hf_list *part, const hf_list *whole)
{
    static hf_list few, many;
    hf_list_assign(&few, part);
    hf_list_assign(&many, whole);
    hf_order_stable_sort(&few, all_bits);
    hf_order_stable_sort(&many, all_bits);
    int64_t matched = 0;
    for (int64_t i = 0; i < many.num && matched < few.num; i++)
        matched += many.items[i] == few.items[matched];
    for (int64_t i = 0; matched < few.num && i < part->num; i++)
        if (part->items[i] == few.items[matched])
            return i;
    return -1;
}
