/* An adapter's container and model, for rules of your own. Include <holdfast/fuzz.h>, not this file.

   A rule makes its call, and tells the model what should have happened. The kind then checks the
   container as it does after its own operations. Number such rules from 0 to 19. */
#ifndef HF_FUZZ_MODEL_H
#define HF_FUZZ_MODEL_H

#include "domains.h"
#include "handles.h"

/* What the adapter's `create` gave. A `copy` replaces it. */
extern void *hf_fuzz_container;

/* Exchanges it with the second container, which is made if need be. Everything here then refers to that
   one, until the next call. */
void hf_fuzz_switch_containers(void);

size_t hf_fuzz_model_num(void);

/* How many more elements the container may be given. A rule that adds must keep within it. */
int64_t hf_fuzz_model_room(void);

/* For an item that the container refused, or handed back. */
void hf_fuzz_take_back(hf_item item);

/* Sequences, heaps, bit arrays, bytes and pools. A place is an index in a sequence, or among bits or
   bytes, which stand for their items. A heap's are in no order, and a pool's are oldest first. */

hf_item hf_fuzz_model_get(size_t place);
void hf_fuzz_model_insert(size_t place, hf_item item); /* for a pool, see below */
void hf_fuzz_model_remove_at(size_t place);

/* Pools. The domain gives the id of an element, as a size_t. Call the second after the call that
   wrote the id to `variable`. The third gives the place of an id that is in use, or SIZE_MAX. */

hf_fuzz_domain hf_fuzz_pool_id(void);
#define HF_FUZZ_POOL_ADD(variable, item) hf_fuzz_pool_add_(variable, #variable, item)
size_t hf_fuzz_pool_place(size_t id);

/* Sets, maps, multimaps and caches. A set's values are 0. */

/* Values of keys to add, and of keys to look for. Their marks are a fresh one, and one that is there. */
hf_fuzz_range hf_fuzz_new_keys(void);
hf_fuzz_range hf_fuzz_known_keys(void);

/* Whether the key is there. Unless `value` is null, it gets the key's oldest value. */
bool hf_fuzz_model_find(hf_item key, hf_item *value);

/* The container has taken both items. But for a multimap, they replace an entry with an equal key. */
void hf_fuzz_model_put(hf_item key, hf_item value);

/* Removes every entry with that key, and says how many there were. */
size_t hf_fuzz_model_remove(hf_item key);

/* The entries by rising key, from place 0. The key is only lent. */
void hf_fuzz_model_entry(size_t place, hf_item *key, hf_item *value);

void hf_fuzz_pool_add_(size_t id, const char *phrase, hf_item item);

#endif
