/* What a reproducer adds to runtime.h when it is linked with an adapter, which may call any of it. */

void hf_fuzz_fail(hf_fuzz_kind kind, const char *check, const char *file, int line,
                  const char *format, ...)
{
    (void)kind;
    (void)format;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, check);
    abort();
}

void hf_fuzz_expect(const char *check, const char *file, int line, int64_t expected, int64_t actual)
{
    if (expected != actual)
        hf_fuzz_fail(HF_FUZZ_MISMATCH, check, file, line, "%s", "");
}
