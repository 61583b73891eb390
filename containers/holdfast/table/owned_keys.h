/* The blocks that hold the keys of HF_OWNED_STRING. HF_PREFIX is the key's type.
 *
 * A block has the text, its terminator, and a trailer. The pairs of one key in a multimap share a
 * block, and so do an old pair and the new one that replaces it.
 *
 * The blocks are untyped memory, so these are trusted leaves. Like whatever a user's hooks own, they
 * are no part of the ghost heap, and the fuzzer checks that each is released once. */

/* It is not aligned, so it is read and written bytewise. */
typedef struct {
#ifdef HF_ALLOCATOR
    const hf_allocator *allocator;
#endif
    uint32_t owners;
} HF_FN(trailer_);

/*@ axiomatic HF_FN(slices) {
      // That of the key which has just these bytes. No key has that of a slice with a NUL.
      logic integer HF_FN(slice_identity){L}(char *text, integer length) reads text[..];
    }
*/

/* A new key with those bytes, or null if there is no memory. */
/*@ requires text: hf_is_slice(text, length) && !hf_has_nul(text, length);
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns \nothing;
    ensures failed: \result == \null ==> hf_may_run_out;
    ensures done: \result != \null ==> HF_FN(comparable)(\result) &&
      HF_FN(identity)(\result) == HF_FN(slice_identity)(text, length); */
static inline hf_element HF_FN(from_slice_)(const hf_allocator *allocator, const char *text,
                                            size_t length)
{
    HF_FN(trailer_) trailer = HF_ALL_ZERO;
#ifdef HF_ALLOCATOR
    trailer.allocator = allocator;
#endif
    trailer.owners = 1;
    char *block = (char *)hf_reallocate(allocator, NULL, 0, length + 1 + sizeof trailer, 1);
    if (!block)
        return NULL;
    memcpy(block, length > 0 ? text : "", length);
    block[length] = '\0';
    memcpy(block + length + 1, &trailer, sizeof trailer);
    return block;
}

/* The same for a string. Null takes no block, and stays null. */
/*@ requires key: HF_FN(comparable)(key);
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: key != \null && \result == \null ? hf_may_run_out :
      HF_FN(comparable)(\result) && HF_FN(identity)(\result) == HF_FN(identity)(key); */
static inline hf_element HF_FN(duplicate_)(const hf_allocator *allocator, hf_element key)
{
    return key ? HF_FN(from_slice_)(allocator, key, strlen(key)) : NULL;
}

/* Gives the block of a stored key one owner more, or one fewer. It goes with its last. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static inline void HF_FN(count_owner_)(hf_element key, bool joins)
{
    if (!key)
        return;
    char *block = (char *)(uintptr_t)key; /* NOLINT(performance-no-int-to-ptr) */
    size_t size = strlen(key) + 1;
    HF_FN(trailer_) trailer;
    memcpy(&trailer, block + size, sizeof trailer);
    trailer.owners = joins ? trailer.owners + 1 : trailer.owners - 1;
    memcpy(block + size, &trailer, sizeof trailer);
    if (trailer.owners == 0)
#ifdef HF_ALLOCATOR
        hf_release(trailer.allocator, block, size + sizeof trailer, 1);
#else
        hf_release(NULL, block, size + sizeof trailer, 1);
#endif
}

/* Clones a stored key for the table that has this allocator. */
/*@ requires keys: \valid(copy) && \valid_read(original) && \separated(copy, original);
    requires allocator: allocator == \null || \valid_read(allocator);
    terminates \true; exits \false;
    assigns *copy;
    ensures done: \result ==> HF_FN(alike){Old, Here}(*copy, \old(*original));
    ensures failed: !\result ==> hf_may_run_out; */
static inline bool HF_FN(clone_text_)(hf_element *copy, const hf_element *original,
                                      const hf_allocator *allocator)
{
    *copy = HF_FN(duplicate_)(allocator, *original);
    return *copy || !*original;
}

/* Whether `*key` has the bytes of the hf_slice at `context`. */
/*@ requires key: \valid_read(key) && HF_FN(comparable)(*key);
    requires slice: \let slice = (hf_slice *)context;
      \valid_read(slice) && hf_is_slice(slice->text, slice->length);
    terminates \true; exits \false;
    assigns \nothing; */
static inline bool HF_FN(is_slice_)(const hf_element *key, void *context)
{
    const hf_slice *slice = (const hf_slice *)context;
    return *key && strlen(*key) == slice->length &&
           (slice->length == 0 || memcmp(*key, slice->text, slice->length) == 0);
}

/* The context for is_slice_, which serves while `*slice` is unchanged. */
/*@ requires slice: \valid_read(slice) && hf_is_slice(slice->text, slice->length);
    requires test: test == &HF_FN(is_slice_);
    terminates \true; exits \false;
    assigns \nothing;
    ensures answers: \forall hf_element key; HF_FN(comparable)(key) ==>
      (HF_FN(accepts)(test, \result, key) <==>
         HF_FN(identity)(key) == HF_FN(slice_identity)(slice->text, slice->length)); */
static inline void *HF_FN(context_of_)(hf_slice *slice) /*@ ghost (hf_predicate test) */
{
    return slice;
}

/* The table lends its keys to an array: only it can release them. This stands for the function of
 * part.h. */
/*@ requires out: 0 <= n && \valid(out + (0 .. n));
    requires original: \valid_read(original) && \base_addr(original) != \base_addr(out);
    terminates \true; exits \false;
    assigns out[0 .. n];
    ensures lent: \result && out[n] == \old(*original); */
static inline bool HF_FN(export_)(hf_element *out, int32_t n, const hf_element *original)
{
    out[n] = *original;
    return true;
}
