/* Expected: proved (exit 0). A local map whose keys are literals. */
#define HF_NAME ages
#define HF_KEY const char *
#define HF_VALUE int
#define HF_STRING
#include <holdfast/map.h>

/*@ assigns HF_NEW_BLOCKS(ages);
    ensures \result == -1 || \result == 36; */
int example(void)
{
    ages t = {0};
    int age = -1;
    if (ages_add(&t, "ada", 36) != HF_NONE && ages_add(&t, "alan", 41) != HF_NONE)
        age = *ages_find(&t, "ada");
    ages_free(&t);
    return age;
}
