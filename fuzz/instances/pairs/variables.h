/* What one call on a map or a multimap leaves for the next. Reproducers borrow these. */

static subject_value values_out[200];

__attribute__((unused)) static subject_value *place;

__attribute__((unused)) static subject_value *places_out[200];
