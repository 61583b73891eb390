/* Comes before each of the user's sources, so that their blocks are known and can be refused. */
#ifndef HF_CONTRACTS_REDIRECT_H
#define HF_CONTRACTS_REDIRECT_H

#pragma redefine_extname malloc hf_contract_malloc
#pragma redefine_extname calloc hf_contract_calloc
#pragma redefine_extname realloc hf_contract_realloc
#pragma redefine_extname aligned_alloc hf_contract_aligned_alloc
#pragma redefine_extname strdup hf_contract_strdup
#pragma redefine_extname strndup hf_contract_strndup
#pragma redefine_extname free hf_contract_free

#endif
