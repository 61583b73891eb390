#include "engine/handles.h"

#include "engine/arguments.h"
#include "engine/bindings.h"
#include "engine/code.h"

#include <string.h>

/* An entry is this, the handle and its model, each aligned as its size allows. */
typedef struct header {
    uint32_t serial;   /* it rises from each entry to the next */
    uint32_t variable; /* in a reproducer */
    const char *phrase;
} header;

enum { RECENT = 8 };

static struct {
    uint64_t trace;
    uint32_t serials;
    /* The last handles that were given out, by the name of the variable that each went to. */
    struct {
        const hf_fuzz_handles *from;
        const char *phrase;
        uint32_t serial;
    } given[RECENT];
    size_t given_count;
} now;

void hf_handles_reset(void)
{
    now.trace++;
    now.serials = 0;
    now.given_count = 0;
}

static size_t padded(const hf_fuzz_handles *handles, size_t size)
{
    enum { WIDEST = _Alignof(max_align_t) };
    size_t mask = (handles->model_size_ % WIDEST == 0 ? WIDEST : sizeof(uint64_t)) - 1;
    return (size + mask) & ~mask;
}

static size_t entry_size(const hf_fuzz_handles *handles)
{
    return padded(handles, sizeof(header) + handles->type_.size) +
           padded(handles, handles->model_size_);
}

static header *entry_at(const hf_fuzz_handles *handles, size_t place)
{
    return (header *)(handles->entries_ + place * entry_size(handles));
}

static void *model_in(const hf_fuzz_handles *handles, header *entry)
{
    return (char *)entry + padded(handles, sizeof *entry + handles->type_.size);
}

size_t hf_fuzz_handle_count(hf_fuzz_handles *handles)
{
    if (handles->trace_ != now.trace)
        handles->count_ = 0;
    handles->trace_ = now.trace;
    return handles->count_;
}

static void bind(const hf_fuzz_handles *handles, const char *phrase, const header *entry)
{
    char name[HF_VARIABLE_SIZE];
    hf_variable_name(entry->phrase, entry->variable, name);
    hf_bind_handle(phrase, name, entry + 1, handles->type_.size);
}

void *hf_fuzz_keep(hf_fuzz_handles *handles, const void *value, const char *phrase)
{
    size_t count = hf_fuzz_handle_count(handles), size = handles->type_.size;
    handles->entries_ =
        hf_table_grow(handles->entries_, count, &handles->capacity_, entry_size(handles));
    header *entry = entry_at(handles, handles->count_++);
    *entry = (header){.serial = ++now.serials, .phrase = phrase};
    memcpy(entry + 1, value, size);
    if (hf_fuzz_writing) {
        const hf_fuzz_draw *draw = hf_argument_named(phrase);
        bool is_argument = draw && memcmp(draw->value, value, size) == 0;
        entry->variable = hf_code_keep(handles->type_.name, phrase, is_argument);
        bind(handles, phrase, entry);
    }
    return memset(model_in(handles, entry), 0, handles->model_size_);
}

/* The first place whose serial is at least this. */
static size_t place_from(hf_fuzz_handles *handles, uint32_t serial)
{
    size_t low = 0, high = hf_fuzz_handle_count(handles);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (entry_at(handles, middle)->serial < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Of the handle that was last given to that variable, if it is still kept; or else the count. */
static size_t place_given(hf_fuzz_handles *handles, const char *phrase)
{
    for (size_t age = 1; age <= RECENT && age <= now.given_count; age++) {
        size_t i = (now.given_count - age) % RECENT;
        if (now.given[i].from != handles || strcmp(now.given[i].phrase, phrase) != 0)
            continue;
        size_t place = place_from(handles, now.given[i].serial);
        if (place < handles->count_ && entry_at(handles, place)->serial == now.given[i].serial)
            return place;
        break;
    }
    return hf_fuzz_handle_count(handles);
}

/* A copy of a struct need not have the same padding, so one whose bytes are in no entry is known by
   its variable. */
size_t hf_fuzz_place_of_(hf_fuzz_handles *handles, const void *value, const char *phrase)
{
    size_t given = place_given(handles, phrase), size = handles->type_.size;
    if (given < handles->count_ && memcmp(entry_at(handles, given) + 1, value, size) == 0)
        return given;
    const unsigned char *bytes = value;
    for (size_t place = 0, step = entry_size(handles); place < handles->count_; place++) {
        const unsigned char *held = handles->entries_ + place * step + sizeof(header);
        if (held[0] == bytes[0] && memcmp(held, bytes, size) == 0)
            return place;
    }
    return handles->type_.form_ == HF_FUZZ_STRUCT_ && given < handles->count_ ? given : SIZE_MAX;
}

void *hf_fuzz_model_(hf_fuzz_handles *handles, const void *value, const char *phrase)
{
    size_t place = hf_fuzz_place_of_(handles, value, phrase);
    return place < handles->count_ ? model_in(handles, entry_at(handles, place)) : NULL;
}

static header *kept_entry(hf_fuzz_handles *handles, size_t place)
{
    if (place >= hf_fuzz_handle_count(handles))
        hf_fuzz_give_up("an operation used a handle of type %s that is not kept",
                        handles->type_.name);
    return entry_at(handles, place);
}

void hf_fuzz_forget_at(hf_fuzz_handles *handles, size_t place)
{
    header *entry = kept_entry(handles, place);
    handles->count_--;
    memmove(entry, entry_at(handles, place + 1), (handles->count_ - place) * entry_size(handles));
}

static header *give(hf_fuzz_handles *handles, size_t place, void *value, const char *phrase)
{
    header *entry = kept_entry(handles, place);
    memcpy(value, entry + 1, handles->type_.size);
    size_t i = now.given_count++ % RECENT;
    now.given[i].from = handles;
    now.given[i].phrase = phrase;
    now.given[i].serial = entry->serial;
    return entry;
}

void *hf_fuzz_handle_at_(hf_fuzz_handles *handles, size_t place, void *value, const char *phrase)
{
    header *entry = give(handles, place, value, phrase);
    HF_FUZZ_IF_WRITING(bind(handles, phrase, entry));
    return model_in(handles, entry);
}

/* The cursor is a pointer of some type, which holds the last serial. */
bool hf_fuzz_next_handle_(hf_fuzz_handles *handles, void *cursor, void *value, const char *phrase)
{
    uintptr_t serial = 0;
    memcpy(&serial, cursor, sizeof serial);
    size_t place = place_from(handles, (uint32_t)serial + 1);
    if (place == handles->count_)
        return false;
    hf_fuzz_handle_at_(handles, place, value, phrase);
    serial = entry_at(handles, place)->serial;
    memcpy(cursor, &serial, sizeof serial);
    return true;
}

static void draw_handle(const hf_fuzz_draw *draw)
{
    hf_fuzz_handles *handles = draw->context;
    if (draw->type->size != handles->type_.size)
        hf_fuzz_give_up("the argument %s has the type %s, and its handles are of type %s",
                        draw->name, draw->type->name, handles->type_.name);
    const header *entry = give(handles, (size_t)draw->number, draw->value, draw->name);
    if (hf_fuzz_writing && draw->is_for_call)
        bind(handles, draw->name, entry);
}

hf_fuzz_domain hf_fuzz_handle(hf_fuzz_handles *handles)
{
    hf_fuzz_range places = hf_fuzz_below((int64_t)hf_fuzz_handle_count(handles));
    return (hf_fuzz_domain){places, draw_handle, handles, 0};
}
