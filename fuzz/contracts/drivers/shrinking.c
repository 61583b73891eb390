/* Shrinks a script as text. A candidate that cannot be read, or that breaks a precondition, does
   not have the failure, so no edit needs to understand what it changes. */
#include "contracts/drivers/trials.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ITEMS = 1024, SMALL_NUMBER = 16, STEPS_OF_A_TRIAL = 200000 };

typedef struct stretch {
    size_t start, end;
} stretch;

static hf_script *best, candidate;
static uint64_t wanted;
static bool must_be_first;
static int trials_left;

static void run_candidate(void *context)
{
    (void)context;
    hf_stop_recording();
    hf_run_script(candidate.text);
}

static bool keeps_failing(void)
{
    if (trials_left <= 0 || strcmp(candidate.text, best->text) == 0)
        return false;
    hf_in_child(run_candidate, NULL);
    trials_left -= 1 + (int)(hf_failures_seen->steps / STEPS_OF_A_TRIAL);
    for (int i = 0; i < hf_failures_seen->count && (i == 0 || !must_be_first); i++)
        if (hf_failures_seen->signatures[i] == wanted) {
            best->length = candidate.length;
            memcpy(best->text, candidate.text, candidate.length + 1);
            return true;
        }
    return false;
}

static void start_candidate(void)
{
    candidate.length = best->length;
    memcpy(candidate.text, best->text, best->length + 1);
}

/* The text is never longer than what it replaces. */
static void splice(stretch old, const char *text)
{
    size_t length = strlen(text);
    memmove(candidate.text + old.start + length, candidate.text + old.end,
            candidate.length - old.end + 1);
    memcpy(candidate.text + old.start, text,
           length); /* NOLINT(bugprone-not-null-terminated-result) */
    candidate.length -= old.end - old.start - length;
}

static bool try_replacing(stretch old, const char *text)
{
    if (strlen(text) > old.end - old.start)
        return false;
    start_candidate();
    splice(old, text);
    return keeps_failing();
}

static size_t after_heading(void)
{
    return strcspn(best->text, "\n") + 1;
}

static size_t end_of_string(const char *text, size_t quote)
{
    return quote + 1 + strcspn(text + quote + 1, "\"\n");
}

/* Finds the next number that is a value, and no label or offset. It is empty if there is none. */
static stretch next_number(const char *text, size_t at)
{
    for (; text[at]; at++) {
        if (text[at] == '"' && !text[at = end_of_string(text, at)])
            break;
        bool starts =
            isdigit((unsigned char)text[at + (text[at] == '-')]) && strchr(" [{(&", text[at - 1]);
        if (starts)
            return (stretch){at, at + 1 + strspn(text + at + 1, "0123456789.e+-")};
    }
    return (stretch){at, at};
}

static hf_wide number_in(const char *text, stretch place)
{
    const char *start = text + place.start;
    return *start == '-' ? (hf_wide)strtoll(start, NULL, 10) : (hf_wide)strtoull(start, NULL, 10);
}

/* In the candidate, from a place on, lowers each number from `low` to `high` by so much. */
static bool lower_all(size_t from, hf_wide low, hf_wide high, hf_wide by)
{
    int count = 0;
    for (stretch each = next_number(candidate.text, from); each.start < each.end;) {
        hf_wide number = number_in(candidate.text, each);
        hf_spelling lower = hf_spelled(hf_number(number - by), NULL);
        size_t length = strlen(lower.text);
        if (low <= number && number <= high && number >= by && length <= each.end - each.start) {
            splice(each, lower.text);
            each.end = each.start + length;
            count++;
        }
        each = next_number(candidate.text, each.end);
    }
    return count > 0;
}

/* ---- Lines and lists ---- */

static bool drop_lines(void)
{
    bool has_shrunk = false;
    const char *last = best->text + best->length - 1;
    while (last > best->text && last[-1] != '\n')
        last--;
    if ((size_t)(last - best->text) > after_heading())
        has_shrunk = try_replacing((stretch){after_heading(), (size_t)(last - best->text)}, "");
    for (size_t end = best->length; end > after_heading();) {
        size_t start = end - 1;
        while (best->text[start - 1] != '\n')
            start--;
        has_shrunk |= try_replacing((stretch){start, end}, "");
        end = start;
    }
    return has_shrunk;
}

/* Gives where each item of the list at `opener` starts, and then where the list ends. */
static size_t find_items(size_t opener, size_t *starts)
{
    const char *text = best->text;
    size_t count = 0, at = opener + 1;
    if (text[opener] == '"') {
        for (; at < end_of_string(text, opener) && count < MOST_ITEMS;
             at += text[at] == '\\' && at + 4 <= best->length ? 4 : 1)
            starts[count++] = at;
        return starts[count] = at, count;
    }
    starts[count] = at;
    count += !strchr("]}", text[at]);
    for (int depth = 0; text[at] && text[at] != '\n' && (depth > 0 || !strchr("]}", text[at]));
         at++) {
        if (text[at] == '"' && !text[at = end_of_string(text, at)])
            break;
        depth += (text[at] == '[' || text[at] == '{') - (text[at] == ']' || text[at] == '}');
        if (depth == 0 && text[at] == ',' && count < MOST_ITEMS)
            starts[count++] = at + 1 + (text[at + 1] == ' ');
    }
    return starts[count] = at, count;
}

/* A length or an index elsewhere in the call may have to fall with the list's. */
static bool drop_items(size_t opener, const size_t *starts, size_t count, size_t first,
                       size_t dropped)
{
    bool takes_comma = first > 0 && first + dropped == count && best->text[opener] != '"';
    stretch cut = {starts[first], starts[first + dropped]};
    while (takes_comma && best->text[cut.start] != ',')
        cut.start--;
    size_t line = opener;
    while (best->text[line - 1] != '\n')
        line--;
    for (int way = 0; way < 3 && best->text[opener] != '{'; way++) {
        start_candidate();
        splice(cut, "");
        hf_wide length = (hf_wide)count;
        if (lower_all(line,
                      way == 0   ? length
                      : way == 1 ? length - 1
                                 : (hf_wide)first + 1,
                      length + (way > 0), (hf_wide)dropped) &&
            keeps_failing())
            return true;
    }
    return try_replacing(cut, "");
}

/* An edit may move the list, if a number before it loses a digit, so it is known by its rank. */
static size_t find_list(size_t rank)
{
    for (size_t at = after_heading(); at < best->length; at++) {
        if (strchr("[{\"", best->text[at]) && rank-- == 0)
            return at;
        if (best->text[at] == '"')
            at = end_of_string(best->text, at);
    }
    return 0;
}

static bool shorten_lists(void)
{
    static size_t starts[MOST_ITEMS + 1];
    bool has_shrunk = false;
    for (size_t rank = 0, opener = 0; trials_left > 0 && (opener = find_list(rank)); rank++) {
        size_t count = find_items(opener, starts);
        for (size_t size = count; size > 0 && trials_left > 0; size = size > 1 ? (size + 1) / 2 : 0)
            for (size_t end = count; end >= size && trials_left > 0;
                 end = end > count + size ? count : end - size)
                if (end <= count && drop_items(opener, starts, count, end - size, size)) {
                    has_shrunk = true;
                    count = find_items(opener = find_list(rank), starts);
                }
    }
    return has_shrunk;
}

/* ---- Numbers ---- */

static bool try_number(stretch *place, hf_wide number)
{
    hf_spelling spelling = hf_spelled(hf_number(number), NULL);
    if (!try_replacing(*place, spelling.text))
        return false;
    place->end = place->start + strlen(spelling.text);
    return true;
}

static bool shrink_number(stretch *place, bool is_thorough)
{
    hf_wide number = number_in(best->text, *place), sign = number < 0 ? -1 : 1;
    if (try_number(place, 0) || (number * sign > 1 && try_number(place, sign)))
        return true;
    if (!is_thorough)
        return false;
    for (hf_wide less = 2; less < number * sign && number * sign <= SMALL_NUMBER; less++)
        if (try_number(place, less * sign))
            return true;
    if (number * sign <= SMALL_NUMBER)
        return false;
    /* One that cannot move by a step is mostly at its edge, or tied to another. */
    if (!try_number(place, number - sign) && !try_number(place, number / 2) &&
        !try_number(place, number - 2 * sign))
        return false;
    hf_wide passes = 1, fails = number_in(best->text, *place) * sign;
    while (fails - passes > 1 && trials_left > 0) {
        hf_wide middle = passes + (fails - passes) / 2;
        *(try_number(place, middle * sign) ? &fails : &passes) = middle;
    }
    return true;
}

static bool shrink_numbers(bool is_thorough)
{
    bool has_shrunk = false;
    for (stretch each = next_number(best->text, after_heading());
         each.start < each.end && trials_left > 0; each = next_number(best->text, each.end)) {
        has_shrunk |= shrink_number(&each, is_thorough);
        hf_wide number = number_in(best->text, each);
        for (hf_wide by = number; is_thorough && by > 0 && number > 1;
             by = by == number ? number / 2 : by > 1) {
            start_candidate();
            if (lower_all(each.start, number, number, by) && keeps_failing()) {
                each.end = next_number(best->text, each.start).end;
                has_shrunk = true;
                break;
            }
        }
    }
    return has_shrunk;
}

/* Drops each `start`, with what follows it up to the first `stop`, if there is one. */
static bool drop_words(const char *start, const char *stop)
{
    bool has_shrunk = false;
    for (const char *found = best->text; (found = strstr(found, start));) {
        size_t at = (size_t)(found - best->text), length = strlen(start);
        const char *end = strstr(found + length, stop);
        bool has_dropped = end && try_replacing((stretch){at, (size_t)(end - best->text)}, "");
        has_shrunk |= has_dropped;
        found += has_dropped ? 0 : length;
    }
    return has_shrunk;
}

void hf_shrink_script(hf_script *script, uint64_t signature, bool is_first, int most_trials)
{
    best = script;
    wanted = signature;
    must_be_first = is_first;
    trials_left = most_trials;
    for (bool has_shrunk = true; has_shrunk && trials_left > 0;) {
        has_shrunk = drop_lines();
        has_shrunk |= drop_words(" refusing", "\n");
        has_shrunk |= drop_words(" with ", "\n") || drop_words(" with ", " refusing");
        has_shrunk |= shorten_lists();
        has_shrunk |= drop_words("removed ", "");
        has_shrunk |= shrink_numbers(false);
        has_shrunk = has_shrunk || shrink_numbers(true);
    }
}
