/* The bytes of names, and what a caller asked to be told. */

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result <==> hf_same_name(x, y); */
static bool hf_same_name(hf_name x, hf_name y)
{
    return x.outer == y.outer && x.type == y.type && (x.type || strcmp(x.text, y.text) == 0);
}

/*@ terminates \true; exits \false;
    assigns \nothing;
    ensures \result == hf_hash_name(name); */
static uint64_t hf_hash_name(hf_name name)
{
    return name.type ? (uintptr_t)name.type : hf_hash_string(name.text, (uint64_t)name.outer);
}

/* A copy of `text`; or else Class_N, or with a number of UINT64_MAX, Default__Class; or null. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static const char *hf_new_text(hf_registry *r, const char *text, const hf_class *type,
                               uint64_t number)
{
    char suffix[24] = "";
    const char *prefix = !text && number == UINT64_MAX ? "Default__" : "";
    if (!text && number != UINT64_MAX)
        (void)snprintf(suffix, sizeof suffix, "_%llu", (unsigned long long)number);
    text = text ? text : type->name;
    size_t size = strlen(prefix) + strlen(text) + strlen(suffix) + 1;
    char *copy = hf_reallocate(HF_ALLOCATOR_OF(r), NULL, 0, size, 1);
    if (copy)
        (void)snprintf(copy, size, "%s%s%s", prefix, text, suffix);
    return copy;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_free_text(hf_registry *r, const char *text)
{
    hf_release(HF_ALLOCATOR_OF(r), (char *)text, strlen(text) + 1, 1);
}

/* Writes what a caller asked to be told. */
/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_tell_name(const char **names, int64_t place, const char *text)
{
    if (names)
        names[place] = text;
}

/*@ terminates \true; exits \false;
    assigns \nothing; */
static void hf_tell_refusal(hf_refusal *place, hf_refusal refusal)
{
    if (place)
        *place = refusal;
}
