#include "models/bits.h"

static const hf_capacity_rules word_rules = {
    .element_size = 8, .limit = 1 << 25, .growth = hf_model_growth};

static int64_t words_for(int64_t bits)
{
    return bits / 64 + (bits % 64 > 0);
}

void hf_bits_init(hf_bits_model *model, size_t (*size_class)(size_t size))
{
    model->words = (hf_capacity){&word_rules, size_class, 0};
    model->num = 0;
}

int64_t hf_bits_max(const hf_bits_model *model)
{
    return 64 * model->words.max;
}

bool hf_bits_reserve(hf_bits_model *model, hf_heap_model heap, int64_t count)
{
    return hf_capacity_reserve(&model->words, heap, 0, words_for(count));
}

bool hf_bits_insert(hf_bits_model *model, hf_heap_model heap, int64_t index, int64_t count,
                    bool value)
{
    if (!hf_capacity_grow(&model->words, heap, 0, words_for(model->num + count)))
        return false;
    for (int64_t i = model->num - 1; i >= index; i--)
        model->bits[i + count] = model->bits[i];
    model->num += count;
    hf_bits_set(model, index, count, value);
    return true;
}

void hf_bits_lower(hf_bits_model *model, hf_heap_model heap, int64_t count)
{
    hf_capacity_lower(&model->words, heap, words_for(count));
}

void hf_bits_remove(hf_bits_model *model, int64_t index, int64_t count)
{
    model->num -= count;
    for (int64_t i = index; i < model->num; i++)
        model->bits[i] = model->bits[i + count];
}

void hf_bits_remove_swap(hf_bits_model *model, int64_t index, int64_t count)
{
    int64_t source = model->num - count < index + count ? index + count : model->num - count;
    while (source < model->num)
        model->bits[index++] = model->bits[source++];
    model->num -= count;
}

void hf_bits_set(hf_bits_model *model, int64_t index, int64_t count, bool value)
{
    for (int64_t i = index; i < index + count; i++)
        model->bits[i] = value;
}

bool hf_bits_get(const hf_bits_model *model, int64_t index)
{
    return index < model->num && model->bits[index];
}

int64_t hf_bits_count(const hf_bits_model *model, int64_t index, int64_t count)
{
    int64_t ones = 0;
    for (int64_t i = index; i < index + count; i++)
        ones += model->bits[i];
    return ones;
}

int64_t hf_bits_find(const hf_bits_model *model, int64_t index, int64_t step, bool value)
{
    for (; 0 <= index && index < model->num; index += step)
        if (model->bits[index] == value)
            return index;
    return -1;
}
