#define _DEFAULT_SOURCE

#include "engine/sharing.h"

#include "runtime/runtime.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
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

void *hf_shared_file(const char *variable, size_t size, void *otherwise)
{
    const char *path = getenv(variable);
    if (!path)
        return otherwise;
    int file = open(path, O_RDWR);
    if (file < 0 || ftruncate(file, (off_t)size) != 0)
        hf_fuzz_give_up("cannot use %s for %s: %s", path, variable, strerror(errno));
    void *memory = map_between_guards(size, 0, file);
    if (!memory)
        hf_fuzz_give_up("cannot map %s for %s: %s", path, variable, strerror(errno));
    close(file);
    return memory;
}
