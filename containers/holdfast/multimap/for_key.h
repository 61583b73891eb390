/* Looping over the pairs of one key, while the body may change them. loop.h has the steps. */
#ifndef HF_MULTIMAP_FOR_KEY_H
#define HF_MULTIMAP_FOR_KEY_H

/* Loops `id` over the pairs of `key` in `t`, a pointer to a multimap of type `name`, which is
 * evaluated at each step. The body may add and remove. If it removes both the present pair and the
 * next, the loop has lost its place, and fails a check unless the body also leaves it. */
#define HF_MULTIMAP_FOR_KEY(name, id, t, key)                                     \
    for (int32_t id = name##_find_id(t, key), hf_mark_##id = name##_mark_(t, id), \
                 hf_after_##id = HF_NONE;                                         \
         (id) != HF_NONE && (hf_after_##id = name##_next_for_key(t, id), true);   \
         (id) = name##_resume_(t, hf_mark_##id, id, hf_after_##id))

#endif
