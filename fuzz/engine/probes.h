/* A fixed set of traces that calls every operation on small and large containers. It tells a trait
   that a short campaign happened to miss from one that no campaign can test. */
#ifndef HF_ENGINE_PROBES_H
#define HF_ENGINE_PROBES_H

#include "engine/target.h"
#include "engine/trace.h"

void hf_for_each_probe(const hf_shape *shape, void (*take)(hf_bytes trace));

#endif
