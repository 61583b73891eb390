/* What reproducers borrow. */

static hf_bit_cursor it;
