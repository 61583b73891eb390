/* Forgets one order's parameters, and all that core.h derived from them. */

#undef HF_ORDER
#undef HF_ORDER_LESS
#undef HF_ORDER_LESS_SPEC
#undef hf_comparator
#undef HF_ORDERED_FN
#undef HF_ORDER_PARAMETERS
#undef HF_ORDER_ARGUMENTS
#undef HF_GIVEN_LESS
#undef HF_GIVEN
#undef HF_CHECK_GIVEN
#undef HF_ORDER_SCALARS
#undef HF_ORDER_KIND
#undef HF_ORDER_TARGET
