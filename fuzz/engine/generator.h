/* Random records for a target. */
#ifndef HF_ENGINE_GENERATOR_H
#define HF_ENGINE_GENERATOR_H

#include "runtime/random.h"
#include "engine/target.h"
#include "engine/trace.h"

/* A random few of the operations. Drawn from all of them alike, adds and removes cancel out and a
   container stays small. */
typedef struct hf_swarm {
    uint8_t numbers[16];
    size_t count;
    size_t fault_odds; /* one record in this many is a failure; 0 for none */
} hf_swarm;

hf_swarm hf_generate_swarm(const hf_shape *shape, hf_random *random);

/* One of the swarm's operations, or a failure. */
hf_record hf_generate_from(const hf_shape *shape, const hf_swarm *swarm, hf_random *random);

/* Any operation. */
hf_record hf_generate_operation(const hf_shape *shape, hf_random *random);

/* An injected failure; or an operation, if the target takes none. */
hf_record hf_generate_fault(const hf_shape *shape, hf_random *random);

/* Any value for the setting in `slot`. */
hf_record hf_generate_setting(const hf_shape *shape, unsigned slot, hf_random *random);

hf_operand hf_generate_operand(hf_random *random);

#endif
