/* The sieve lets iteration pass over most of the table. Indices come in groups of 8, and groups in
 * blocks of 1, 8, 64 and so on. A live object leaves a tag for each block that it is in, under the
 * key of its outer, of its class, and of each ancestor. A hash of the key and the block chooses the
 * cell and the tag, and a cell that gets two tags stands for all. So a block without its tag has no
 * such object, and one with it nearly always has or had one.
 *
 * Tags are never taken out, so freeing costs nothing here. The sieve is filled afresh instead. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_class_key(type); */
static inline uint64_t hf_class_key(const hf_class *type)
{
    return hf_hash_mix((uintptr_t)type);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_outer_key(outer); */
static inline uint64_t hf_outer_key(int32_t outer)
{
    return hf_hash_mix((uint64_t)((int64_t)outer + 2)); /* never that of the null class */
}

/* The first group after the block of that level which has group g. */
/*@ requires group: 0 <= g <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_block_end(level, g) && g < \result <= g + 32768;
    ensures block: \forall integer h; g <= h < \result ==> hf_block_end(level, h) == \result; */
static inline int64_t hf_block_end(int level, int64_t g)
{
    switch (level) {
    case 0:
        return g + 1;
    case 1:
        return (g / 8 + 1) * 8;
    case 2:
        return (g / 64 + 1) * 64;
    case 3:
        return (g / 512 + 1) * 512;
    case 4:
        return (g / 4096 + 1) * 4096;
    default:
        return (g / 32768 + 1) * 32768;
    }
}

/*@ requires block: 0 <= level < HF_LEVELS && 0 <= end <= UINT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_block_hash(key, level, end); */
static inline uint64_t hf_block_hash(uint64_t key, int level, int64_t end)
{
    return hf_hash_mix(key + (uint64_t)(8 * end + level));
}

#define HF_TAG_OF(hash) ((int8_t)((hash) / 0x400000000000000u + 1))

/*@ requires cells: 0 < size && \valid_read(cells + (0 .. size - 1));
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result <==> hf_tagged(cells, size, hash); */
static inline bool hf_tagged(const int8_t *cells, uint64_t size, uint64_t hash)
{
    int8_t cell = cells[hash % size];
    return cell == HF_TAG_OF(hash) || cell == HF_ALL_TAGS;
}

/*@ requires cells: 0 < size && \valid(cells + (0 .. size - 1));
    terminates \true; exits \false;
    assigns cells[0 .. size - 1];
    ensures tagged: hf_tagged(cells, size, hash);
    ensures kept: \forall integer h; hf_tagged{Old}(cells, size, h) ==>
      hf_tagged(cells, size, h); */
static inline void hf_tag(int8_t *cells, uint64_t size, uint64_t hash)
{
    uint64_t place = hash % size;
    if (cells[place] == HF_NO_TAG)
        cells[place] = HF_TAG_OF(hash);
    else if (cells[place] != HF_TAG_OF(hash))
        cells[place] = HF_ALL_TAGS;
}

/* Tags each block that has group g. */
/*@ requires cells: 0 < size && \valid(cells + (0 .. size - 1)) && 0 <= g <= INT32_MAX;
    terminates \true; exits \false;
    assigns cells[0 .. size - 1];
    ensures shown: hf_shows(cells, size, key, g);
    ensures kept: hf_shows_more{Old, Here}(cells, size); */
static void hf_show_key(int8_t *cells, uint64_t size, uint64_t key, int64_t g)
{
    /*@ loop invariant range: 0 <= level <= HF_LEVELS;
        loop invariant shown: \forall integer k; 0 <= k < level ==>
          hf_tagged(cells, size, hf_block_hash(key, k, hf_block_end(k, g)));
        loop invariant kept: \forall integer h; hf_tagged{Pre}(cells, size, h) ==>
          hf_tagged(cells, size, h);
        loop assigns level, cells[0 .. size - 1];
        loop variant HF_LEVELS - level; */
    for (int level = 0; level < HF_LEVELS; level++)
        hf_tag(cells, size, hf_block_hash(key, level, hf_block_end(level, g)));
}

/* The same for a class, its ancestors and null, but not for what it shares with a `known` class. */
/*@ requires cells: 0 < size && \valid(cells + (0 .. size - 1)) && 0 <= g <= INT32_MAX;
    requires known: known != \null ==> hf_shows_class(cells, size, known, g);
    terminates \true; exits \false;
    assigns cells[0 .. size - 1];
    ensures shown: hf_shows_class(cells, size, type, g);
    ensures kept: hf_shows_more{Old, Here}(cells, size); */
static void hf_show_class(int8_t *cells, uint64_t size, const hf_class *type, const hf_class *known,
                          int64_t g)
{
    if (!known)
        hf_show_key(cells, size, hf_class_key(NULL), g);
    /*@ loop invariant shown: \forall hf_class *base; base == \null || hf_inherits(type, base) ==>
          hf_shows(cells, size, hf_class_key(base), g) ||
            (base != \null && hf_inherits(each, base));
        loop invariant kept: hf_shows_more{Pre, Here}(cells, size);
        loop assigns each, cells[0 .. size - 1];
        loop variant hf_depth(each); */
    for (const hf_class *each = type; each; each = hf_parent_of(each))
        if (!hf_inherits(known, each))
            hf_show_key(cells, size, hf_class_key(each), g);
}

/* Enters a class and an outer at an index, but not one that its neighbour has entered. */
/*@ requires shaped: hf_shaped(r) && 0 <= i < r->room && hf_sifted(r, i);
    terminates \true; exits \false;
    assigns HF_ALL_CELLS(r);
    ensures shown: hf_covers(r, i, type, outer);
    ensures kept: \forall integer j, k, hf_class *other;
      hf_shows_object{Old}(HF_CELLS(r), r->room, j, other, k) ==>
        hf_shows_object(HF_CELLS(r), r->room, j, other, k); */
static void hf_sift(hf_registry *r, int32_t i, const hf_class *type, int32_t outer)
{
    uint64_t size = (uint64_t)(HF_CELLS_EACH * r->room);
    int32_t before = i - 1, g = i / HF_GROUP;
    bool has_neighbour = before / HF_GROUP == g && hf_has_fate(r, before, HF_LIVE);
    /*@ assert neighbour: has_neighbour ==>
          hf_covers(r, before, HF_RECORD(r, before).type, HF_RECORD(r, before).outer); */
    const hf_class *known = has_neighbour ? hf_pair_at(r, before)->value.type : NULL;
    if (!has_neighbour || known != type)
        hf_show_class(hf_cells(r), size, type, known, g);
    /*@ assert class: hf_shows_class(HF_SIEVE(r), type, g) &&
          hf_shows_more{Pre, Here}(HF_SIEVE(r)); */
    if (!has_neighbour || hf_pair_at(r, before)->value.outer != outer)
        hf_show_key(hf_cells(r), size, hf_outer_key(outer), g);
    /*@ assert more: hf_shows_more{Pre, Here}(HF_SIEVE(r)); */
}

/* The same in a registry that is in order, before a record gets that class and outer. */
/*@ requires valid: hf_valid(r) && 0 <= i < r->room;
    terminates \true; exits \false;
    assigns HF_ALL_CELLS(r);
    ensures valid: hf_valid(r);
    ensures shown: hf_covers(r, i, type, outer); */
static void hf_show(hf_registry *r, int32_t i, const hf_class *type, int32_t outer)
{
    hf_sift(r, i, type, outer);
}

/*@ requires cells: 0 <= size && \valid(cells + (0 .. size - 1));
    terminates \true; exits \false;
    assigns cells[0 .. size - 1];
    ensures empty: \forall integer k; 0 <= k < size ==> hf_sieve_cell(cells, k) == HF_NO_TAG; */
static void hf_clear_cells(int8_t *cells, int64_t size)
{
    /*@ loop invariant range: 0 <= place <= size;
        loop invariant empty: \forall integer k; 0 <= k < place ==>
          hf_sieve_cell(cells, k) == HF_NO_TAG;
        loop assigns place, cells[0 .. size - 1];
        loop variant size - place; */
    for (int64_t place = 0; place < size; place++)
        cells[place] = HF_NO_TAG;
}

/* Leaves only the tags of the live objects. */
/*@ requires shaped: hf_shaped(r) && r->room > 0;
    terminates \true; exits \false;
    assigns HF_ALL_CELLS(r);
    ensures sifted: hf_sifted(r, INT32_MAX); */
static void hf_fill_sieve(hf_registry *r)
{
    hf_clear_cells(hf_cells(r), HF_CELLS_EACH * r->room);
    /*@ loop invariant sifted: 0 <= i <= HF_END(r) && hf_sifted(r, i);
        loop assigns i, HF_ALL_CELLS(r);
        loop variant HF_END(r) - i; */
    for (int32_t i = 0; i < r->table.slots.end; i++) {
        if (hf_has_fate(r, i, HF_LIVE)) {
            hf_record record = hf_record_at(r, i);
            hf_sift(r, i, record.type, record.outer);
        }
    }
}

/* Counts objects that have left their tags behind. Once there are more than `most`, beyond a few
 * that never matter, it fills the sieve afresh. */
/*@ requires valid: hf_valid(r) && 0 <= count && 0 <= most <= INT32_MAX;
    terminates \true; exits \false;
    assigns HF_ALL_CELLS(r), r->stale;
    ensures valid: hf_valid(r) && hf_steady{Old, Here}(r); */
static void hf_age_sieve(hf_registry *r, int32_t count, int64_t most)
{
    bool is_due = r->stale > most + 16 - count;
    if (is_due && r->room > 0)
        hf_fill_sieve(r);
    /*@ assert valid: hf_valid(r); */
    r->stale = is_due ? 0 : r->stale + count;
}

/* A group from g on, before which none has that key. It tries the largest block that starts at g
 * first. */
/*@ requires cells: 0 < size && \valid_read(cells + (0 .. size - 1)) && 0 <= g <= INT32_MAX;
    terminates \true; exits \false;
    assigns \nothing;
    ensures range: g <= \result <= g + 32768;
    ensures passed: \forall integer h; g <= h < \result ==> !hf_shows(cells, size, key, h); */
static int64_t hf_skip(const int8_t *cells, uint64_t size, uint64_t key, int64_t g)
{
    int level = 0;
    /*@ loop invariant range: 0 <= level < HF_LEVELS;
        loop assigns level, rest;
        loop variant HF_LEVELS - level; */
    for (int64_t rest = g; level < HF_LEVELS - 1 && rest % 8 == 0; rest /= 8)
        level++;
    /*@ loop invariant range: -1 <= level < HF_LEVELS;
        loop assigns level;
        loop variant level; */
    for (; level >= 0; level--) {
        int64_t end = hf_block_end(level, g);
        uint64_t hash = hf_block_hash(key, level, end);
        /*@ assert needed: \forall integer h; hf_shows(cells, size, key, h) ==>
              hf_tagged(cells, size, hf_block_hash(key, level, hf_block_end(level, h))); */
        /*@ assert block: \forall integer h; g <= h < end && hf_shows(cells, size, key, h) ==>
              hf_tagged(cells, size, hash); */
        if (!hf_tagged(cells, size, hash))
            return end;
    }
    return g;
}
