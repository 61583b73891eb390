/* Loops for the preprocessor, which the other headers' macros are built on. All of it is private. */
#ifndef HF_FUZZ_EACH_H
#define HF_FUZZ_EACH_H

#define HF_FUZZ_JOIN_(a, b) HF_FUZZ_PASTE_(a, b)
#define HF_FUZZ_PASTE_(a, b) a##b
#define HF_FUZZ_TEXT_(...) #__VA_ARGS__
#define HF_FUZZ_APPLY_(macro, ...) macro(__VA_ARGS__)
#define HF_FUZZ_OPEN_(...) __VA_ARGS__
#define HF_FUZZ_FIRST_(...) HF_FUZZ_FIRST_OF_(__VA_ARGS__, ~)
#define HF_FUZZ_FIRST_OF_(first, ...) first

/* How many arguments follow the first: 0 to 7. */
#define HF_FUZZ_MORE_(...) \
    HF_FUZZ_PICK_(__VA_ARGS__, AT_MOST_7, AT_MOST_7, AT_MOST_7, 7, 6, 5, 4, 3, 2, 1, 0, ~)
#define HF_FUZZ_PICK_(a, b, c, d, e, f, g, h, i, j, k, count, ...) count

/* HF_FUZZ_EACH_(m, x, first, ...) is m(x, k, argument) for each argument after `first`, from k = 0. */
#define HF_FUZZ_EACH_(m, x, ...) \
    HF_FUZZ_JOIN_(HF_FUZZ_EACH_, HF_FUZZ_MORE_(__VA_ARGS__))(m, x, __VA_ARGS__)
#define HF_FUZZ_EACH_0(m, x, z)
#define HF_FUZZ_EACH_1(m, x, z, a) m(x, 0, a)
#define HF_FUZZ_EACH_2(m, x, z, a, b) m(x, 0, a) m(x, 1, b)
#define HF_FUZZ_EACH_3(m, x, z, a, b, c) HF_FUZZ_EACH_2(m, x, z, a, b) m(x, 2, c)
#define HF_FUZZ_EACH_4(m, x, z, a, b, c, d) HF_FUZZ_EACH_3(m, x, z, a, b, c) m(x, 3, d)
#define HF_FUZZ_EACH_5(m, x, z, a, b, c, d, e) HF_FUZZ_EACH_4(m, x, z, a, b, c, d) m(x, 4, e)
#define HF_FUZZ_EACH_6(m, x, z, a, b, c, d, e, f) HF_FUZZ_EACH_5(m, x, z, a, b, c, d, e) m(x, 5, f)
#define HF_FUZZ_EACH_7(m, x, z, a, b, c, d, e, f, g) \
    HF_FUZZ_EACH_6(m, x, z, a, b, c, d, e, f) m(x, 6, g)

/* The arguments after the first, each with a comma before it. */
#define HF_FUZZ_REST_(...) HF_FUZZ_EACH_(HF_FUZZ_LISTED_, ~, __VA_ARGS__)
#define HF_FUZZ_LISTED_(x, k, argument) , argument

#endif
