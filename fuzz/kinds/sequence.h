/* What a sequence's two files share. */
#ifndef HF_KINDS_SEQUENCE_H
#define HF_KINDS_SEQUENCE_H

#include "kinds/listed.h"

void hf_take_range_offers(const char *name, const hf_fuzz_sequence *definition);

#endif
