/* Expected: proved (exit 0). Keys and values that are structs, with the user's own hooks. */
#include <stdint.h>
typedef struct {
    int16_t x, y;
} point;
typedef struct {
    int32_t visits;
    char name[8];
} place;
#define HF_NAME world
#define HF_KEY point
#define HF_VALUE place
#define HF_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define HF_HASH(a) ((a).x * 31 + (a).y)
#include <holdfast/map.h>

/*@ requires world_valid(w);
    assigns HF_MAP_CHANGES(world, w);
    ensures world_valid(w);
    ensures \old(world_has(w, at)) ==> world_has(w, at) && world_value_of(w, at).visits == 0; */
void forget_visits(world *w, point at)
{
    place *found = world_find(w, at);
    if (found)
        found->visits = 0;
}
