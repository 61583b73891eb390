#include "contracts/inputs/scripts.h"

int hf_next_label = 1;

HF_KEEPS_NOTHING hf_label labels[HF_MOST_LABELS];

hf_label *hf_label_at(int number)
{
    return &labels[number];
}

void hf_forget_labels(int from)
{
    while (hf_next_label > from)
        labels[--hf_next_label].type = NULL;
}

static bool is_kept(int label, const hf_type *type)
{
    return labels[label].type == type && hf_block_at(labels[label].address);
}

uintptr_t hf_draw_kept(const hf_type *type)
{
    size_t count = 0;
    for (int label = 1; label < hf_next_label; label++)
        count += is_kept(label, type);
    if (count == 0 || hf_one_in(hf_is_scalar(type) ? 2 : 8))
        return 0;
    /* The first is mostly a whole structure, and the newest what the last call made of it. */
    size_t way = hf_choose(3), chosen = way == 0 ? 0 : way == 1 ? count - 1 : hf_choose(count);
    for (int label = 1;; label++)
        if (is_kept(label, type) && chosen-- == 0)
            return labels[label].address;
}
