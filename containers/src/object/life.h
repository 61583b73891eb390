/* The start and end of a registry's life. */

static const hf_class hf_package_class = {.name = "Package", .size = sizeof(hf_object)};

/*@ requires memory: \valid(r) && \valid_read(allocator);
    terminates \true; exits \false;
    assigns *r;
    ensures valid: hf_valid(r); */
static void hf_start(hf_registry *r, const hf_allocator *allocator)
{
    r->notes = NULL;
    r->room = r->tail = r->pool_is_open = r->scanning = r->clears = r->stale = 0;
    r->next_serial = 1;
    hf_purging idle = {
        {HF_NONE, HF_NONE}, {HF_NONE, HF_NONE}, {HF_NONE, HF_NONE}, HF_NONE, 0, 0, 0, 0, 0};
    r->purge = idle;
    r->cleared = INT32_MAX;
    entries_init_with(&r->table, allocator);
}

/*@ requires allocator: \valid_read(allocator);
    terminates \true; exits \false;
    assigns { *hf_r | hf_registry *hf_r }, HF_ANY_BLOCK;
    ensures valid: \result != \null ==> hf_valid(\result); */
hf_registry *hf_registry_create_(const hf_allocator *allocator, void *context,
                                 void (*fail)(const char *function, const char *cause))
{
    hf_registry *r = hf_new_housing(allocator, context, fail);
    if (!r)
        return NULL;
    hf_start(r, allocator);
    hf_plan plan = {&hf_package_class, "Transient",      HF_NONE, HF_NONE, HF_NONE,
                    HF_NONE,           HF_OBJECT_NATIVE, false,   HF_NONE};
    if (hf_make(r, plan, hf_offer_named(r, plan)) != HF_NONE)
        return r;
    entries_free(&r->table);
    hf_free_housing(r);
    return NULL;
}

/*@ requires valid: r == \null || hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures waiting: !\result ==> hf_valid(r) && hf_descends{Old, Here}(r); */
bool hf_registry_destroy(hf_registry *r)
{
    if (!r)
        return true;
    hf_lock(r, __func__, HF_TO_COLLECT);
    hf_sweep(r, true);
    bool is_done = hf_start_purge(r, true, HF_PURGE_ALL);
    hf_unlock(r);
    if (is_done) {
        entries_free(&r->table);
        hf_free_housing(r);
    }
    return is_done;
}
