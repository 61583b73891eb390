#include <shop/stack.h>

#include <stdlib.h>

bool stack_push(stack *s, uintptr_t item)
{
    if (s->count == s->capacity) {
        size_t capacity = 2 * s->capacity + 4;
        uintptr_t *items = realloc(s->items, capacity * sizeof *items);
        if (!items)
            return false;
        s->items = items;
        s->capacity = capacity;
    }
    s->items[s->count++] = item;
    return true;
}

void stack_remove(stack *s, size_t index)
{
    s->count--;
    for (size_t i = index; i < s->count; i++)
        s->items[i] = s->items[i + 1];
}

void stack_reverse(stack *s)
{
    for (size_t i = 0; i < s->count / 2; i++) {
        uintptr_t item = s->items[i];
        s->items[i] = s->items[s->count - 1 - i];
        s->items[s->count - 1 - i] = item;
    }
}

void stack_free(stack *s)
{
    free(s->items);
}
