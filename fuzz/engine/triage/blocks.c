#include "engine/triage/blocks.h"

#include "engine/workers/children.h"

/* A counter for each block, and its address and flags. The program's own come last, after those of
   any shared library. */
static struct {
    uint8_t *counters;
    size_t count;
    char *const *table;
} coverage;

void __sanitizer_cov_8bit_counters_init(uint8_t *start, const uint8_t *end)
{
    coverage.counters = start;
    coverage.count = (size_t)(end - start);
}

void __sanitizer_cov_pcs_init(char *const *start, char *const *end)
{
    (void)end;
    coverage.table = start;
}

size_t hf_block_count(void)
{
    return coverage.table ? coverage.count : 0;
}

char *hf_block_address(size_t block)
{
    return coverage.table[2 * block];
}

hf_blocks hf_blocks_new(void)
{
    return (hf_blocks){hf_shared_memory(hf_block_count() + 1)};
}

hf_blocks hf_blocks_counted(void)
{
    return (hf_blocks){coverage.counters};
}

void hf_blocks_clear(hf_blocks blocks)
{
    hf_copy_counters(blocks.has, NULL, hf_block_count());
}

HF_READS_COUNTERS void hf_blocks_add(hf_blocks to, hf_blocks from)
{
    size_t count = hf_block_count();
    for (size_t i = 0; (i = hf_next_counted(from.has, i, count)) < count; i++)
        to.has[i] = 1;
}

void hf_blocks_remove(hf_blocks from, hf_blocks these)
{
    size_t count = hf_block_count();
    for (size_t i = 0; (i = hf_next_counted(these.has, i, count)) < count; i++)
        from.has[i] = 0;
}

bool hf_blocks_meet(hf_blocks a, hf_blocks b)
{
    size_t count = hf_block_count();
    for (size_t i = 0; (i = hf_next_counted(a.has, i, count)) < count; i++)
        if (b.has[i])
            return true;
    return false;
}
