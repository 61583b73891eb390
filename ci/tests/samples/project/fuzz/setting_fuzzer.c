#include <shop/setting.h>

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    setting parsed;
    setting_parse((const char *)data, size, &parsed);
    return 0;
}
