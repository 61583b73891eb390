/* The binary trace format of docs/formats.md. Splitting bytes into records needs no target. */
#ifndef HF_ENGINE_TRACE_H
#define HF_ENGINE_TRACE_H

#include "engine/target.h"

enum { HF_TRACE_VERSION = 1 };

/* Codes below HF_FUZZ_MAX_OPERATIONS are the target's operations. */
enum {
    HF_CODE_SETTING = 0xF0,      /* which of the target's settings, value */
    HF_CODE_ITEM_SETTING = 0xF1, /* which of the items' settings, value */
    HF_CODE_FAIL_ALLOC = 0xF2,   /* k */
    HF_CODE_FAIL_CLONE = 0xF3    /* k */
};

/* What an operand's offset is measured from. */
typedef enum hf_anchor {
    HF_ANCHOR_EXACT,
    HF_ANCHOR_LOW,
    HF_ANCHOR_HIGH,
    HF_ANCHOR_MARK,
    HF_ANCHOR_FAR_LOW,
    HF_ANCHOR_FAR_HIGH
} hf_anchor;

/* An argument as it is stored, before the model's state gives it a value. */
typedef struct hf_operand {
    hf_anchor anchor;
    int64_t offset;
} hf_operand;

typedef struct hf_record {
    uint8_t code;
    uint8_t count; /* operands stored; the others are an exact 0 */
    hf_operand operands[HF_FUZZ_MAX_ARGUMENTS];
} hf_record;

enum { HF_RECORD_MAX_SIZE = 2 + HF_FUZZ_MAX_ARGUMENTS * 11 };

/* Bytes not yet read. */
typedef struct hf_bytes {
    const uint8_t *data;
    size_t size;
} hf_bytes;

typedef struct hf_header {
    unsigned version;
    hf_bytes target; /* its name; empty fits any target */
} hf_header;

/* Consumes the header if there is a whole one. Otherwise the result is version 1, for any target. */
hf_header hf_read_header(hf_bytes *bytes);

/* Consumes one record. Returns false only when no bytes are left. */
bool hf_read_record(hf_bytes *bytes, hf_record *record);

/* Writes the shortest form of `record` and returns its size. */
size_t hf_write_record(const hf_record *record, uint8_t out[HF_RECORD_MAX_SIZE]);

/* The others that write also return the size. A name is cut to 255 bytes. */
enum { HF_HEADER_MAX_SIZE = 6 + 255 };
size_t hf_write_header(const char *target, uint8_t out[HF_HEADER_MAX_SIZE]);
size_t hf_write_faults(const hf_faults *faults, uint8_t *out);

/* `slot` is as in target.h. */
hf_record hf_setting_record(unsigned slot, unsigned value);
hf_record hf_fault_record(hf_resource resource, int64_t k);

/* Two's complement, without the conversion that C leaves to the implementation. */
int64_t hf_to_signed(uint64_t bits);

/* Whether `value` is legal. Every legal value is what its exact operand resolves to. */
bool hf_range_holds(hf_fuzz_range range, int64_t value);

/* The legal value that `operand` stands for. The range must not be empty. */
int64_t hf_resolve(hf_operand operand, hf_fuzz_range range);

#endif
