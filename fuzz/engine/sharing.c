#define _DEFAULT_SOURCE

#include "engine/sharing.h"

#include "runtime/runtime.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *map_between_guards(size_t size, int flags, int file)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *memory = mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    flags |= MAP_SHARED | MAP_FIXED;
    if (memory != MAP_FAILED)
        memory = mmap(memory + page, size, PROT_READ | PROT_WRITE, flags, file, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void *hf_shared_memory(size_t size)
{
    void *memory = map_between_guards(size, MAP_ANONYMOUS | MAP_NORESERVE, -1);
    if (!memory)
        hf_fuzz_give_up("cannot map %zu bytes: %s", size, strerror(errno));
    return memory;
}

void *hf_shared_file(int file, size_t size)
{
    return map_between_guards(size, 0, file);
}
