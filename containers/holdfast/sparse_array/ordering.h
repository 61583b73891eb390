/* Tells order/ that it moves whole slots. */
#define HF_BASE(name) HF_PASTE(HF_PREFIX, _cells_##name)
#define HF_ORDER_KEY(x) (*HF_PASTE(HF_PREFIX, _held_)(&(x), 0))
#define HF_ORDER_KEY_SPEC(x) HF_PASTE(HF_PREFIX, _held_of)(x)
