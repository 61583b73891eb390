/* C's numbers and pointers, in memory and as text. */
#include "contracts/checks/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 bits;

static int width_of(const hf_type *type)
{
    return type->kind == HF_TYPE_BOOL ? 1 : type->width ? type->width : 8 * (int)type->size;
}

hf_wide hf_greatest(const hf_type *type)
{
    return ((hf_wide)1 << (width_of(type) - (type->kind == HF_TYPE_SIGNED))) - 1;
}

hf_wide hf_least(const hf_type *type)
{
    return type->kind == HF_TYPE_SIGNED ? -hf_greatest(type) - 1 : 0;
}

hf_wide hf_wrapped(hf_wide number, const hf_type *type)
{
    hf_wide values = (hf_wide)1 << width_of(type), low = number & (values - 1);
    return low > hf_greatest(type) ? low - values : low;
}

HF_UNWATCHED static bits load_bits(const unsigned char *address, size_t size)
{
    bits all = 0;
    while (size-- > 0)
        all = all << 8 | address[size];
    return all;
}

hf_value hf_load(const void *address, const hf_type *type)
{
    bits all = load_bits(address, type->size);
    if (type->kind == HF_TYPE_FLOAT) {
        float single = 0;
        double wide = 0;
        memcpy(type->size == sizeof single ? (void *)&single : (void *)&wide, &all, type->size);
        return (hf_value){.kind = HF_REAL, .real = type->size == sizeof single ? single : wide};
    }
    hf_value value = hf_number(hf_wrapped((hf_wide)(all >> type->shift), type));
    if (type->kind == HF_TYPE_POINTER)
        value.origin = value.number ? (uintptr_t)value.number : 1;
    return value;
}

void hf_store(void *address, const hf_type *type, hf_value value)
{
    bits all = (bits)value.number;
    if (type->kind == HF_TYPE_FLOAT) {
        double wide = value.kind == HF_REAL ? (double)value.real : (double)value.number;
        float single = (float)wide;
        memcpy(&all, type->size == sizeof single ? (void *)&single : (void *)&wide, type->size);
    } else if (type->width) {
        bits mask = (((bits)1 << type->width) - 1) << type->shift;
        all = (load_bits(address, type->size) & ~mask) | (all << type->shift & mask);
    }
    hf_copy_unwatched(address, &all, type->size);
}

static hf_spelling spelled_real(double real, bool is_single)
{
    hf_spelling spelling = {{0}};
    for (int digits = 6; digits <= 17; digits++) {
        snprintf(spelling.text, sizeof spelling.text, "%.*g", digits, real);
        double read = strtod(spelling.text, NULL);
        if (real != real || (is_single ? (float)read == (float)real : read == real))
            break;
    }
    return spelling;
}

hf_spelling hf_spelled(hf_value value, const hf_type *type)
{
    if (value.kind == HF_REAL)
        return spelled_real((double)value.real, type && type->size == sizeof(float));
    hf_spelling spelling = {{0}};
    if (type && type->kind == HF_TYPE_BOOL)
        return value.number ? (hf_spelling){"true"} : (hf_spelling){"false"};
    char digits[sizeof spelling.text];
    size_t count = 0, length = 0;
    bits rest = value.number < 0 ? -(bits)value.number : (bits)value.number;
    for (; rest > UINT64_MAX; rest /= 10)
        digits[count++] = (char)('0' + (int)(rest % 10));
    for (uint64_t low = (uint64_t)rest; low > 0 || count == 0; low /= 10)
        digits[count++] = (char)('0' + (int)(low % 10));
    if (value.number < 0)
        spelling.text[length++] = '-';
    while (count > 0)
        spelling.text[length++] = digits[--count];
    return spelling;
}
