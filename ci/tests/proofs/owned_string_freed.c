/* Expected: refused (exit 2). The removal frees the text, which no contract says. */
#define HF_NAME names
#define HF_OWNED_STRING
#include <holdfast/set.h>

/*@ requires names_valid(t) && names_slots_allocated(&t->slots, 0);
    assigns HF_SET_CHANGES(names, t); */
char initial(names *t)
{
    const char *text = *names_at(t, 0);
    names_remove_by_id(t, 0);
    return (char)(text ? text[0] : '?');
}
