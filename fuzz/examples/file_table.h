/* A table of open files in memory, as a kernel or a virtual file system has. It is the code that
   file_table.c tests, and knows nothing of Holdfast. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { FT_MAX_OPEN = 64 };

typedef struct ft_file {
    int references;
    size_t size;
    char *bytes;
} ft_file;

/* A zeroed table has no open files. */
typedef struct file_table {
    ft_file *open[FT_MAX_OPEN];
} file_table;

static inline int ft_lowest_free(const file_table *table)
{
    for (int fd = 0; fd < FT_MAX_OPEN; fd++)
        if (!table->open[fd])
            return fd;
    return -1;
}

/* Opens a new, empty file. Returns its descriptor, or -1. */
static inline int ft_open(file_table *table)
{
    int fd = ft_lowest_free(table);
    if (fd < 0 || !(table->open[fd] = calloc(1, sizeof(ft_file))))
        return -1;
    table->open[fd]->references = 1;
    return fd;
}

/* Returns another descriptor for the same file, or -1. */
static inline int ft_dup(file_table *table, int fd)
{
    int copy = ft_lowest_free(table);
    if (copy < 0)
        return -1;
    table->open[copy] = table->open[fd];
    table->open[copy]->references++;
    return copy;
}

/* The file goes with its last descriptor. */
static inline void ft_close(file_table *table, int fd)
{
    ft_file *file = table->open[fd];
    table->open[fd] = NULL;
    if (--file->references == 0) {
        free(file->bytes);
        free(file);
    }
}

static inline void ft_close_all(file_table *table)
{
    for (int fd = 0; fd < FT_MAX_OPEN; fd++)
        if (table->open[fd])
            ft_close(table, fd);
}

static inline bool ft_append(file_table *table, int fd, const void *data, size_t size)
{
    ft_file *file = table->open[fd];
    char *bytes = realloc(file->bytes, file->size + size + 1);
    if (!bytes)
        return false;
    memcpy(bytes + file->size, data, size);
    file->bytes = bytes;
    file->size += size;
    return true;
}

static inline size_t ft_size(const file_table *table, int fd)
{
    return table->open[fd]->size;
}

static inline int ft_byte_at(const file_table *table, int fd, size_t offset)
{
    return (unsigned char)table->open[fd]->bytes[offset];
}
