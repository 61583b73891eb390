/* The only steps that change the table. */

/* These two lend the table their parameter. To WP, making a variable for it would be a write that
 * might reach the table. */
/*@ requires valid: entries_valid(&r->table) &&
      entries_is_of(&r->table.slots, i, entries_label(pair));
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: entries_valid(&r->table) && entries_same_blocks{Old, Here}(&r->table);
    ensures added: entries_added{Old, Here}(&r->table.slots, i, pair); */
static inline void hf_replace_pair(hf_registry *r, int32_t i, entries_pair pair)
{
    entries_replace_(&r->table, i, &pair);
}

/*@ requires valid: entries_valid(&r->table) &&
      entries_has_room(&r->table, entries_slots_size(&r->table.slots) + 1);
    requires name: hash == entries_filing(entries_label(pair)) &&
      entries_absent(&r->table.slots, entries_label(pair));
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: entries_valid(&r->table) && entries_same_blocks{Old, Here}(&r->table);
    ensures index: \result == \old(entries_slots_next_index(&r->table.slots));
    ensures occupied: entries_slots_occupied{Old, Here}(&r->table.slots, \result);
    ensures stored: entries_slots_item(&r->table.slots, \result) == pair; */
static inline int32_t hf_insert_pair(hf_registry *r, uint64_t hash, entries_pair pair)
{
    return entries_insert_(&r->table, hash, &pair);
}

/* Replaces a record with another for the same object. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    requires same: record.serial == HF_RECORD(r, i).serial;
    requires fate: record.fate >= HF_DYING ==> r->cleared <= i;
    requires shown: record.fate == HF_LIVE ==> hf_covers(r, i, record.type, record.outer);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r);
    ensures stored: hf_rewritten{Old, Here}(r, i, record); */
static void hf_store(hf_registry *r, int32_t i, hf_record record)
{
    hf_replace_pair(r, i, entries_pair_of_(hf_name_at(r, i), record));
    /*@ assert notes: r->notes == \at(r->notes, Pre); */
    /*@ assert stored: hf_rewritten{Pre, Here}(r, i, record); */
}

/* The same, for a change that neither condemns the object nor reprieves it. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    requires same: record.serial == HF_RECORD(r, i).serial &&
      record.object == HF_RECORD(r, i).object;
    requires fate: record.fate >= HF_DYING <==> HF_IS_DYING(r, i);
    requires shown: record.fate == HF_LIVE ==> hf_covers(r, i, record.type, record.outer);
    terminates \true; exits \false;
    assigns HF_RECORDS(r);
    ensures valid: hf_valid(r) && hf_rewritten{Old, Here}(r, i, record);
    ensures grown: hf_grown{Old, Here}(r); */
static void hf_amend(hf_registry *r, int32_t i, hf_record record)
{
    hf_store(r, i, record);
}

/*@ logic integer hf_filing(hf_name name) = entries_filing(entries_key_identity(name));

    predicate hf_is_unused{L}(hf_registry *r, hf_name name) =
      entries_absent(&r->table.slots, entries_key_identity(name));

    // The look-up is what one would find now.
    predicate hf_is_current{L}(hf_registry *r, hf_lookup lookup) =
      lookup.hash == hf_filing(lookup.name) &&
      entries_found(&r->table.slots, entries_key_identity(lookup.name), lookup.holder);

    // Nothing has its name now.
    predicate hf_is_vacant{L}(hf_registry *r, hf_lookup lookup) =
      lookup.hash == hf_filing(lookup.name) && hf_is_unused(r, lookup.name);
*/

/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns \nothing;
    ensures result: \result == hf_filing(HF_PAIR(r, i).key); */
static uint64_t hf_hash_at(const hf_registry *r, int32_t i)
{
    return entries_filing_(hf_name_at(r, i));
}

/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && hash == hf_filing(HF_PAIR(r, i).key);
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r);
    ensures erased: !HF_HAS(r, i) && hf_others_kept{Old, Here}(r, i);
    ensures unused: hf_is_unused(r, \old(HF_PAIR(r, i).key));
    ensures next: entries_slots_next_index(&r->table.slots) == i && r->table.slots.num_free > 0; */
static void hf_erase(hf_registry *r, int32_t i, uint64_t hash)
{
    entries_retire_(&r->table, hash, i, false);
    /*@ assert notes: r->notes == \at(r->notes, Pre); */
}

/* Enters an object under an unused name, when there is room for it. */
/*@ requires valid: hf_valid(r) && hf_is_vacant(r, lookup);
    requires room: entries_has_room(&r->table, entries_slots_size(&r->table.slots) + 1) &&
      entries_slots_next_index(&r->table.slots) < r->room;
    requires record: 0 < record.serial < r->next_serial &&
      (record.fate >= HF_DYING ==> r->cleared <= entries_slots_next_index(&r->table.slots));
    requires shown: record.fate == HF_LIVE ==>
      hf_covers(r, entries_slots_next_index(&r->table.slots), record.type, record.outer);
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: hf_valid(r) && entries_same_blocks{Old, Here}(&r->table);
    ensures index: \result == \old(entries_slots_next_index(&r->table.slots));
    ensures entered: !\at(HF_HAS(r, \at(\result, Post)), Old) && HF_HAS(r, \result) &&
      HF_RECORD(r, \result) == record && hf_others_kept{Old, Here}(r, \result);
    ensures named: HF_PAIR(r, \result).key == lookup.name; */
static int32_t hf_enter(hf_registry *r, hf_lookup lookup, hf_record record)
{
    int32_t i = hf_insert_pair(r, lookup.hash, entries_pair_of_(lookup.name, record));
    /*@ assert notes: r->notes == \at(r->notes, Pre); */
    return i;
}

/* Files an object, whose name has that hash, under an unused one. It keeps its index, because the
 * map hands out next the id that was freed last. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i) && hash == hf_filing(HF_PAIR(r, i).key);
    requires name: hf_is_vacant(r, lookup);
    terminates \true; exits \false;
    assigns HF_TABLE(r);
    ensures valid: hf_valid(r) && entries_same_blocks{Old, Here}(&r->table);
    ensures grown: hf_grown{Old, Here}(r);
    ensures unused: hf_is_unused(r, \old(HF_PAIR(r, i).key)); */
static void hf_refile(hf_registry *r, int32_t i, uint64_t hash, hf_lookup lookup)
{
    hf_record record = hf_record_at(r, i);
    hf_erase(r, i, hash);
    (void)hf_enter(r, lookup, record);
    /*@ assert same: HF_HAS(r, i) && HF_RECORD(r, i) == record && hf_others_kept{Pre, Here}(r, i);
          */
    /*@ assert touched: hf_touched{Pre, Here}(r, i); */
}

/*@ requires table: \valid(r) && entries_slots_shaped(&r->table.slots);
    terminates \true; exits \false;
    assigns r->notes, r->room;
    ensures stored: r->notes == notes && r->room == room;
    ensures table: entries_left_alone{Old, Here}(&r->table); */
static void hf_write_notes(hf_registry *r, hf_note *notes, int64_t room)
{
    /*@ ghost entries_slots_define_slots(); */
    r->notes = notes;
    r->room = room;
    /*@ ghost entries_slots_define_slots(); */
}

/* Makes the notes as long as the table's capacity, and longer than its highest index needs. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns r->notes, r->room, { *hf_s | int8_t *hf_s };
    ensures valid: hf_valid(r) && entries_undisturbed{Old, Here}(&r->table);
    ensures done: \result ==> r->table.slots.max <= r->room; */
static bool hf_reserve_notes(hf_registry *r)
{
    int64_t room = r->table.slots.max;
    if (room <= r->room)
        return true;
    hf_note *notes = hf_more_notes(r, room);
    if (!notes)
        return false;
    /*@ ghost entries_define_opaque(&r->table); */
    hf_write_notes(r, notes, room);
    /*@ assert kept: entries_kept{Pre, Here}(&r->table.slots, &r->table.slots); */
    /*@ ghost entries_define_opaque(&r->table); */
    /*@ assert table: entries_valid(&r->table); */
    hf_fill_sieve(r);
    return true;
}

/*@ predicate hf_has_room{L}(hf_registry *r) =
      entries_has_room(&r->table, entries_slots_size(&r->table.slots) + 1) &&
      r->table.slots.max <= r->room && r->next_serial < INT64_MAX;
*/

/* Makes room for one more object. */
/*@ requires valid: hf_valid(r);
    terminates \true; exits \false;
    assigns HF_ANYTHING(r);
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures contents: entries_same_contents{Old, Here}(&r->table);
    ensures done: \result ==> hf_has_room(r); */
static bool hf_make_room(hf_registry *r)
{
    bool done = entries_grow_(&r->table);
    /*@ assert notes: r->notes == \at(r->notes, Pre); */
    /*@ assert valid: hf_valid(r) && hf_grown{Pre, Here}(r); */
    return done && hf_reserve_notes(r) && r->next_serial < INT64_MAX;
}

/*@ // The index was not in use, and has a new object.
    predicate hf_is_newcomer{L1, L2}(hf_registry *r, integer i) =
      !\at(HF_HAS(r, i), L1) && \at(HF_HAS(r, i), L2) &&
      \at(HF_RECORD(r, i).serial, L2) >= \at(r->next_serial, L1);
*/

/*@ ghost
  /@ requires hf_valid(r) && hf_has_room(r);
     terminates \true; exits \false;
     assigns \nothing;
     ensures 0 <= entries_slots_next_index(&r->table.slots) < r->room; @/
  static void hf_next_index_fits(const hf_registry *r)
  {
      entries_slots_define_listed(&r->table.slots);
  }
*/

/* Enters a live object with the next serial number, and returns its index. */
/*@ requires valid: hf_valid(r) && hf_has_room(r) && hf_is_vacant(r, lookup);
    terminates \true; exits \false;
    assigns HF_TABLE(r), HF_ALL_CELLS(r), r->next_serial;
    ensures valid: hf_valid(r) && hf_grown{Old, Here}(r);
    ensures index: hf_is_newcomer{Old, Here}(r, \result); */
static int32_t hf_admit(hf_registry *r, hf_lookup lookup, hf_record record)
{
    /*@ ghost hf_next_index_fits(r); */
    hf_show(r, entries_slots_next_index_(&r->table.slots), record.type, record.outer);
    hf_record numbered = record;
    numbered.serial = (uint64_t)r->next_serial++;
    numbered.fate = HF_LIVE;
    int32_t i = hf_enter(r, lookup, numbered);
    /*@ assert touched: hf_touched{Pre, Here}(r, i); */
    return i;
}

/* Removes an object, and frees its body and its name. */
/*@ requires valid: hf_valid(r) && HF_HAS(r, i);
    terminates \true; exits \false;
    assigns HF_TABLE(r), hf_layout, hf_targets;
    ensures valid: hf_valid(r) && hf_same_blocks{Old, Here}(r);
    ensures erased: hf_vacated{Old, Here}(r, i); */
static void hf_free_object(hf_registry *r, int32_t i)
{
    hf_object *object = hf_object_at(r, i);
    const char *text = hf_name_at(r, i).text;
    hf_erase(r, i, hf_hash_at(r, i));
    hf_free_text(r, text);
    hf_free_body(r, object);
}
