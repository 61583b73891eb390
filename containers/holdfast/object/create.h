/* Making a registry. This is compiled with the user's program, and not with the library, so that
 * the registry uses that program's HF_REALLOC, HF_FREE and HF_CHECK_FAILED. */

hf_registry *hf_registry_create_(const hf_allocator *allocator, void *context,
                                 void (*fail)(const char *function, const char *cause));

/*@ terminates \true; exits \false;
    assigns hf_heap; */
static inline void *hf_registry_reallocate_(void *context, void *block, size_t old_size,
                                            size_t new_size, size_t align)
{
    (void)context;
    return hf_reallocate(NULL, block, old_size, new_size, align);
}

/*@ terminates \true; exits \false;
    assigns hf_heap; */
static inline void hf_registry_release_(void *context, void *block, size_t size, size_t align)
{
    (void)context;
    hf_release(NULL, block, size, align);
}

/*@ requires unreachable: \false;
    terminates \true; exits \false;
    assigns \nothing; */
static inline void hf_registry_fail_(const char *function, const char *cause)
{
    hf_check_failed(function, cause, 0, 0, 0);
}

/* Returns a registry that holds the transient package, or null if there is no memory. The allocator
 * must outlive it, and null is the default heap. `context` is yours, for callbacks to ask for.
 * Cost: O(1). May fail. */
/*@ terminates \true; exits \false;
    assigns hf_heap; */
static inline hf_registry *hf_registry_create(const hf_allocator *allocator, void *context)
{
    static const hf_allocator heap = {hf_registry_reallocate_, hf_registry_release_, NULL, NULL};
    return hf_registry_create_(allocator ? allocator : &heap, context, hf_registry_fail_);
}
