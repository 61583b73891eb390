// Every field of HF_FUZZ_BYTES. store.h says how to vary it. VARIANT=text takes only text, and with
// VARIANT=peek or VARIANT=read that function is the only way to see the bytes. EMPTY says what it
// makes of an empty needle or pattern: it is ignored, refused, or else found everywhere.
#include "store.h"

static const bool is_open = !says("VARIANT", "peek") && !says("VARIANT", "read");

static std::string text_of(void *c)
{
    std::string text;
    EACH text += static_cast<char>(E.value);
    return text;
}

static std::string string(const void *bytes, size_t count)
{
    return {static_cast<const char *>(bytes), count};
}

static void replace(void *c, size_t index, size_t count, const std::string &text)
{
    store added;
    for (char byte : text)
        added.push_back({0, static_cast<unsigned char>(byte)});
    auto at = of(c).begin() + static_cast<ptrdiff_t>(index);
    of(c).insert(of(c).erase(at, at + static_cast<ptrdiff_t>(count)), added.begin(), added.end());
}

static const void *data(void *c)
{
    static char bytes[4097];
    bytes[text_of(c).copy(bytes, N)] = '\0';
    return bytes;
}

static size_t write_some(void *c, const void *bytes, size_t count)
{
    if (!is_granted() || (says("FULL", "refuses") && !fits(c, count)))
        return 0;
    replace(c, N, 0, string(bytes, count));
    size_t excess = limit > 0 && N > limit ? N - limit : 0;
    replace(c, overwrites ? 0 : N - excess, excess, "");
    return overwrites ? count : count - excess;
}

static size_t skip(void *c, size_t count)
{
    count = std::min(count, N);
    replace(c, 0, count, "");
    return count;
}

static bool replace_all(void *c, const char *old, const char *text)
{
    if (!is_granted() || (!*old && says("EMPTY", "refused")))
        return false;
    if (!works("replace_all") || (!*old && says("EMPTY", "ignored")))
        return true;
    std::string all = text_of(c);
    size_t step = strlen(text) + !*old, start = !*old && !works("empty_pattern");
    for (size_t at = start; (at = all.find(old, at)) != all.npos; at += step)
        all.replace(at, strlen(old), text);
    replace(c, 0, N, all);
    return true;
}

// `fault` is the one that finds no bytes in the middle.
static bool is_found(void *c, size_t count, const char *fault, size_t *index)
{
    if (count == 0 && !works(fault))
        *index = N / 2;
    return *index != std::string::npos && (count > 0 || !says("EMPTY"));
}

static void trim(void *c, const char *set)
{
    std::string all = text_of(c);
    all.erase(all.find_last_not_of(set) + 1);
    replace(c, 0, N, all.erase(0, all.find_first_not_of(set)));
}

#define BYTES const void *bytes, size_t count
#define GIVEN string(bytes, count)
#define OWN text_of(c).substr(from, count)
#define OVER(old) (count > (old) ? count - (old) : 0)
#define COPY_OUT text_of(c).copy(static_cast<char *>(out), count)
HF_FUZZ_BYTES(bytes) = {
    COMMON(hf_fuzz_visit(E.value), true, SPLICE),
    ASK(data, (void *c), return data(c)) IF(is_open),
    ASK(get, (void *c, size_t i), return static_cast<unsigned char>(E.value)) IF(is_open),
    TRY(append, count, (void *c, BYTES), replace(c, N, 0, GIVEN)),
    TRY(append_text, strlen(text), (void *c, const char *text), replace(c, N, 0, text)),
    TRY(prepend, count, (void *c, BYTES), replace(c, 0, 0, GIVEN)),
    TRY(insert, count, (void *c, size_t i, BYTES), replace(c, i, 0, GIVEN)),
    TRY(replace, OVER(old), (void *c, size_t i, size_t old, BYTES), replace(c, i, old, GIVEN)),
    TRY(set_all, OVER(N), (void *c, BYTES), replace(c, 0, N, GIVEN)),
    TRY(add, !overwrites, (void *c, unsigned char byte), skip(c, !fits(c, 1)),
        put_at(c, N, {0, byte})),
    DO(set, (void *c, size_t i, unsigned char byte), E.value = byte),
    DO(remove_range, (void *c, size_t i, size_t count), replace(c, i, count, "")),
    DO(keep_range, (void *c, size_t from, size_t count), replace(c, 0, N, OWN)),
    DO(trim, (void *c, const char *set), trim(c, set)),
    TRY(resize, OVER(N), (void *c, size_t count, unsigned char fill),
        of(c).resize(count, {0, fill})),
    TRY(append_own, count, (void *c, size_t from, size_t count), replace(c, N, 0, OWN)),
    TRY(insert_own, count, (void *c, size_t i, size_t from, size_t count), replace(c, i, 0, OWN)),
    TRY(append_from, of(from).size(), (void *c, void *from), replace(c, N, 0, text_of(from))),
    .replace_all = replace_all,
    ASK(write, (void *c, BYTES), return write_some(c, bytes, count)),
    ASK(read, (void *c, void *out, size_t count), return skip(c, COPY_OUT)),
    ASK(peek, (void *c, void *out, size_t count), return COPY_OUT) IF(!says("VARIANT", "read")),
    ASK(skip, (void *c, size_t count), return skip(c, count)),
    ASK(find, (void *c, size_t from, BYTES, size_t *index), *index = text_of(c).find(GIVEN, from);
        return is_found(c, count, "empty_needle", index)),
    ASK(find_last, (void *c, BYTES, size_t *index), *index = text_of(c).rfind(GIVEN);
        return is_found(c, count, "last_empty_needle", index)),
    ASK(compare, (void *a, void *b), return text_of(a).compare(text_of(b))),
    .is_text = says("VARIANT", "text"),
    .is_terminated = is_open,
    TRAITS,
};
