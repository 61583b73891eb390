#ifndef SHOP_STACK_H
#define SHOP_STACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct stack {
    uintptr_t *items;
    size_t count, capacity;
} stack;

bool stack_push(stack *s, uintptr_t item);
void stack_remove(stack *s, size_t index);
void stack_reverse(stack *s);
void stack_free(stack *s);

#endif
