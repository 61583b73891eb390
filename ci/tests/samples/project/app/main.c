#include <shop/discount.h>

int main(void)
{
    return discounted(5, 5);
}
