#include "../bench.h"

#include <glib.h>

typedef GArray *sequence;

#define CONTENDER "GLib"
#define EMPTY g_array_new(FALSE, FALSE, sizeof(int32_t))
#define ADD(a, value) g_array_append_vals(a, &(int32_t){value}, 1)
#define INSERT(a, index, value) g_array_insert_vals(a, (guint)(index), &(int32_t){value}, 1)
#define REMOVE_AT(a, index) g_array_remove_index(a, (guint)(index))
#define NUM(a) a->len
#define DATA(a) (&g_array_index(a, int32_t, 0))
#define FREE(a) g_array_unref(a)
#include "workloads.h"
