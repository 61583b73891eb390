/* The registry's own blocks. */

#define HF_BYTES_EACH (sizeof(hf_note) + sizeof(hf_ticket) + HF_CELLS_EACH)

/*@ terminates \true; exits \false;
    assigns hf_heap;
    ensures \result == \null || \valid(\result); */
static hf_registry *hf_new_housing(const hf_allocator *allocator, void *context,
                                   void (*fail)(const char *function, const char *cause))
{
    hf_housing *h = hf_reallocate(allocator, NULL, 0, sizeof *h, HF_ALIGNOF(hf_housing));
    if (!h)
        return NULL;
    *h = (hf_housing){.context = context,
                      .fail = fail,
                      .owner = pthread_self(),
                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                      .turn = PTHREAD_COND_INITIALIZER};
    referencers_init_with(&h->referencers, allocator);
    return &h->registry;
}

/*@ terminates \true; exits \false;
    assigns hf_heap; */
static void hf_free_housing(hf_registry *r)
{
    hf_housing *h = HF_HOUSING(r);
    if (r->notes)
        hf_release(HF_ALLOCATOR_OF(r), r->notes, (size_t)r->room * HF_BYTES_EACH,
                   HF_ALIGNOF(hf_note));
    referencers_free(&h->referencers);
    pthread_cond_destroy(&h->turn);
    pthread_mutex_destroy(&h->mutex);
    hf_release(HF_ALLOCATOR_OF(r), h, sizeof *h, HF_ALIGNOF(hf_housing));
}

/* Returns the notes and tickets in a block of `room`, or null with the old one intact. New tickets
 * are zeros, and the sieve is left to the caller. */
/*@ requires room: r->room < room <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result != \null ==>
      \valid(\result + (0 .. room - 1)) && \base_addr(\result) != \base_addr(r) &&
      hf_has_parts(r, \result, room); */
static hf_note *hf_more_notes(hf_registry *r, int64_t room)
{
    if ((uint64_t)room > PTRDIFF_MAX / HF_BYTES_EACH)
        return NULL;
    size_t old = (size_t)r->room, now = (size_t)room;
    hf_note *notes = hf_reallocate(HF_ALLOCATOR_OF(r), r->notes, old * HF_BYTES_EACH,
                                   now * HF_BYTES_EACH, HF_ALIGNOF(hf_note));
    if (notes) {
        hf_ticket *tickets = memmove(notes + now, notes + old, old * sizeof(hf_ticket));
        memset(tickets + old, 0, (now - old) * sizeof(hf_ticket));
    }
    return notes;
}

/*@ requires block: \valid_read(r) && r->room > 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == HF_TICKETS(r); */
static inline hf_ticket *hf_tickets(const hf_registry *r)
{
    return (hf_ticket *)(void *)(r->notes + r->room);
}

/*@ requires block: \valid_read(r) && r->room > 0;
    terminates \true; exits \false;
    assigns \nothing;
    ensures \result == HF_CELLS(r); */
static inline int8_t *hf_cells(const hf_registry *r)
{
    return (int8_t *)(hf_tickets(r) + r->room);
}
