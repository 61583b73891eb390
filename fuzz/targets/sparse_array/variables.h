/* What one call leaves for the next. Reproducers borrow these. */

static hf_bit_cursor it;

static element *place;
