/* What one operation makes and a later one takes: a file descriptor, an id, a pointer to a node.
   Include <holdfast/fuzz.h>, not this file.

   A trace names a handle by its place among those that are kept, oldest first, so it does not depend
   on the values that the code under test chooses. A reproducer has a variable for each. */
#ifndef HF_FUZZ_HANDLES_H
#define HF_FUZZ_HANDLES_H

#include "domains.h"

typedef struct hf_fuzz_handles {
    hf_fuzz_type type_;
    size_t model_size_;
    unsigned char *entries_;
    size_t count_, capacity_;
    uint64_t trace_; /* the entries are from this one */
} hf_fuzz_handles;

/* Defines a set of handles of `type`, which each trace starts empty. Each has a `model` beside it: what
   you expect of the thing that it stands for. */
#define HF_FUZZ_HANDLES(handles, type, model)                  \
    typedef type hf_handle_of_##handles;                       \
    typedef model hf_model_of_##handles;                       \
    __attribute__((unused)) static hf_fuzz_handles handles = { \
        HF_FUZZ_TYPE_(type), sizeof(model), NULL, 0, 0, 0}

/* Adds the handle in `variable`, which the last call returned or wrote to. Gives a pointer to its
   model, which is zeroed, and lasts until the set next changes. */
#define HF_FUZZ_KEEP(handles, variable) \
    ((hf_model_of_##handles *)hf_fuzz_keep(&handles, HF_FUZZ_HANDLE_IN_(handles, variable)))

/* A pointer to the model of the handle in `variable`, or null if that is not kept. */
#define HF_FUZZ_MODEL(handles, variable) \
    ((hf_model_of_##handles *)hf_fuzz_model_(&handles, HF_FUZZ_HANDLE_IN_(handles, variable)))

/* Removes it, so that no later operation gets it. */
#define HF_FUZZ_FORGET(handles, variable) \
    hf_fuzz_forget_at(&handles, HF_FUZZ_PLACE_OF(handles, variable))

/* A loop that gives each handle, oldest first, in a new `variable`. Its body may forget that one. */
#define HF_FUZZ_FOR_EACH_HANDLE(variable, handles)                      \
    for (hf_handle_of_##handles variable, *hf_cursor_##variable = NULL; \
         hf_fuzz_next_handle_(&handles, &hf_cursor_##variable, &variable, #variable);)

/* The domain of the handles that are kept. */
hf_fuzz_domain hf_fuzz_handle(hf_fuzz_handles *handles);

size_t hf_fuzz_handle_count(hf_fuzz_handles *handles);

/* Its place, or SIZE_MAX if it is not kept. */
#define HF_FUZZ_PLACE_OF(handles, variable) \
    hf_fuzz_place_of_(&handles, HF_FUZZ_HANDLE_IN_(handles, variable))

/* These take a handle by its place. The first copies it to `variable`, which is then written as that
   handle, and gives a pointer to its model. */
#define HF_FUZZ_HANDLE_AT(handles, place, variable)               \
    ((hf_model_of_##handles *)hf_fuzz_handle_at_(&handles, place, \
                                                 HF_FUZZ_HANDLE_IN_(handles, variable)))
void hf_fuzz_forget_at(hf_fuzz_handles *handles, size_t place);

/* HF_FUZZ_KEEP for a helper, whose caller had the handle in the variable called `phrase`. */
void *hf_fuzz_keep(hf_fuzz_handles *handles, const void *value, const char *phrase);

/* What the macros are made of. A variable of another size does not compile. */
#define HF_FUZZ_HANDLE_IN_(handles, variable)                                         \
    ((void)sizeof(char[sizeof(variable) == sizeof(hf_handle_of_##handles) ? 1 : -1]), \
     (void *)&(variable)),                                                            \
        #variable
void *hf_fuzz_model_(hf_fuzz_handles *handles, const void *value, const char *phrase);
size_t hf_fuzz_place_of_(hf_fuzz_handles *handles, const void *value, const char *phrase);
void *hf_fuzz_handle_at_(hf_fuzz_handles *handles, size_t place, void *value, const char *phrase);
bool hf_fuzz_next_handle_(hf_fuzz_handles *handles, void *cursor, void *value, const char *phrase);

#endif
