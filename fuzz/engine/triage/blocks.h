/* Which of the container's blocks of code a trial ran, from libFuzzer's instrumentation. */
#ifndef HF_TRIAGE_BLOCKS_H
#define HF_TRIAGE_BLOCKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A byte for each block, in memory that a child shares. It is never freed. */
typedef struct hf_blocks {
    uint8_t *has;
} hf_blocks;

size_t hf_block_count(void);
char *hf_block_address(size_t block);

hf_blocks hf_blocks_new(void);
void hf_blocks_clear(hf_blocks blocks);
void hf_blocks_add(hf_blocks to, hf_blocks from);
void hf_blocks_remove(hf_blocks from, hf_blocks these);
bool hf_blocks_meet(hf_blocks a, hf_blocks b);

/* Those that this process has run since they were last cleared. */
hf_blocks hf_blocks_counted(void);

#endif
