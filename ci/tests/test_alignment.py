"""Least alignment: blocks are aligned as asked and no better, and every other check still holds."""

import pytest
from conftest import ROOT
from libraries import SWITCH, deep

ABOVE = """#define _GNU_SOURCE
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <new>
#include <string>
struct alignas(64) line { char bytes[256]; };
struct base { long a; };
struct derived : base { long b; };
#endif
#include <holdfast/fuzz.h>
#define ON hf_fuzz_use_least_alignment(true)
#define OFF hf_fuzz_use_least_alignment(false)
#define SIZES for (size_t n = 1; n < 3000000; n += n / 2 + 1)
static char *exactly(size_t align, void *volatile block)
{
    if ((uintptr_t)block % (2 * align) != align)
        abort();
    return (char *)block;
}
"""
# Each must pass.
EXACT = {
    "malloc": "SIZES free(exactly(16, malloc(n))); free(exactly(16, malloc(0)))",
    "calloc": "SIZES { char *p = exactly(16, calloc(n, 1)); if (p[n - 1]) abort(); free(p); }",
    "realloc": "char *p = NULL; size_t last = 0; SIZES { p = exactly(16, realloc(p, n));"
    "if (last && p[last - 1] != 7) abort(); p[(last = n) - 1] = 7; } free(p)",
    "reallocarray": "free(exactly(16, reallocarray(malloc(8), 100, 8)))",
    "aligned": "for (size_t a = 8; a <= 8192; a *= 2) { void *p;"
    "free(exactly(a, aligned_alloc(a, 3 * a))); free(exactly(a, memalign(a, 300)));"
    "if (posix_memalign(&p, a, 300)) abort(); free(exactly(a, p)); }",
    "hooks": "SIZES hf_fuzz_free(exactly(16, hf_fuzz_realloc(exactly(16, hf_fuzz_malloc(n)), n)))",
    "told": "for (size_t a = 1; a <= 8192; a *= 2) { char *p;"
    "p = exactly(a, hf_fuzz_reallocate(NULL, NULL, 0, 300, a)); memset(p, 1, 300);"
    "hf_fuzz_release(NULL, exactly(a, hf_fuzz_reallocate(NULL, p, 300, 5, a)), 5, a); }",
    "usable": "void *p = malloc(300); if (malloc_usable_size(p) != 300) abort(); free(p)",
    "refused": "void *volatile p = malloc(8), *volatile q = realloc(p, SIZE_MAX - 8);"
    "if (q || (q = calloc(SIZE_MAX / 2, 4)) || (q = malloc(SIZE_MAX))) abort(); free(p)",
    "switched": "void *volatile p = malloc(300); OFF; void *volatile q = malloc(300);"
    "if ((uintptr_t)q % 32) abort(); free(realloc(p, 9)); ON; free(exactly(16, realloc(q, 300)))",
    "c_library": 'size_t size = 1; char *p = (char *)malloc(1); char text[] = "a longer line";'
    'FILE *file = fmemopen(text, 13, "r"); if (getline(&p, &size, file) != 13) abort();'
    'fclose(file); free(p); free(realloc(strdup("text"), 300))',
}
OVERFLOW = "AddressSanitizer (heap-buffer-overflow) in list_add"
BLOCK = "char *volatile p = (char *)malloc(300); "
FAULTS = {
    "past": (BLOCK + "p[300] = 1", OVERFLOW),
    "before": (BLOCK + "p[-1] = 1", OVERFLOW),
    "freed": (BLOCK + "free(p); p[0] = 1", "AddressSanitizer (heap-use-after-free) in list_add"),
    "twice": (BLOCK + "free(p); free(p)", "AddressSanitizer (double-free) in list_add"),
    "inner": (BLOCK + "free(p + 16)", "AddressSanitizer (bad-free) in list_add"),
    "lost": (BLOCK, "leak (leaked_malloc) in destroy"),
    "hook_past": ("((char *)hf_fuzz_malloc(300))[300] = 1", OVERFLOW),
    "hook_lost": ("hf_fuzz_malloc(300)", "leak (leaked_block) in destroy"),
    "crossed": ("free(hf_fuzz_malloc(300))", "allocator (block_owner) in add"),
    "crossed_back": ("hf_fuzz_free(malloc(300))", "allocator (unknown_block) in add"),
    "hook_before": (
        "char *p = (char *)hf_fuzz_reallocate(NULL, NULL, 0, 9, 1); p[-1] = 0; hf_fuzz_free(p)",
        "allocator (block_overrun) in add",
    ),
}
SLAB = """
#include <holdfast/fuzz.h>
#include <stdlib.h>
typedef struct { _Alignas(64) hf_item item; char rest[248]; } element;
typedef struct { element *at; size_t num; } slab;
static void *create(void) { hf_fuzz_use_least_alignment(true); return calloc(1, sizeof(slab)); }
static void destroy(void *c) { free(((slab *)c)->at); free(c); }
static size_t num(void *c) { return ((slab *)c)->num; }
static hf_item get(void *c, size_t index) { return ((slab *)c)->at[index].item; }
static bool add(void *c, hf_item item)
{
    slab *s = c;
    if (!s->at)
        s->at = ALLOCATE(8 * sizeof(element));
    s->at[s->num++].item = item;
    return true;
}
HF_FUZZ_SEQUENCE(slab) = {
    .create = create, .destroy = destroy, .num = num, .get = get, .add = add, .max_num = 8};
"""


def failures(folder, statements, *flags, name="lib.c", start="ON;", make=""):
    """Runs each statement in a trace of its own."""
    cases = enumerate(statements.values())
    hook = "".join(f"if ((uint32_t)item == {n}) {{ {start} {code}; }}" for n, code in cases)
    folder.library(hook, ABOVE, name)
    folder.make(make or "true")
    traces = {name: f"add {n}\n" for n, name in enumerate(statements)}
    return folder.failures(traces, "-fno-sanitize=memory", *flags)


@pytest.mark.parametrize("flags", [[], [SWITCH]], ids=["plain", "switch"])
def test_blocks_are_exact_and_faults_keep_their_names(folder, flags):
    statements = EXACT | {name: code for name, (code, _) in FAULTS.items()}
    found = failures(folder, statements, "lib.c", *flags)
    assert found == {name: title for name, (_, title) in FAULTS.items()}


def test_it_reaches_into_a_shared_library_that_has_guards(folder):
    statements = EXACT | {"past": BLOCK + "p[300] = 1; free(p)"}
    make = f"gcc -w -shared -fPIC -I '{ROOT}/fuzz' lib.c -o liblist.so"
    found = failures(folder, statements, "liblist.so", make=make)
    assert found == {"past": "allocator (block_overrun) in add"}


@pytest.mark.parametrize("start", ["ON;", deep("OFF;")])
def test_operator_new_is_exact_and_keeps_its_checks(folder, start):
    mismatch = "AddressSanitizer (alloc-dealloc-mismatch) in list_add"
    statements = {
        "new": "ON; SIZES delete[] exactly(16, new char[n]);"
        "delete (long *)exactly(16, new (std::nothrow) long); delete (line *)exactly(64, new line)",
        "string": "std::string text(100, 'x'); OFF; text.append(900, 'y')",
        "scalar": "int *volatile p = new int[2]; delete p",
        "freed": "int *volatile p = new int; free(p)",
        "twice": "int *volatile p = new int; delete p; delete p",
        "sliced": "base *volatile p = new derived; delete p",
    }
    flags = ["lib.cpp", "-fsized-deallocation"]
    assert failures(folder, statements, *flags, name="lib.cpp", start=start) == {
        "scalar": mismatch,
        "freed": mismatch,
        "twice": "AddressSanitizer (double-free) in list_add",
        "sliced": "allocator (block_size) in add",
    }


def test_it_is_off_unless_the_trace_sets_it(folder):
    hook = "void *volatile p = malloc(300); if (!l->num && (uintptr_t)p % 32) abort(); free(p); ON"
    traces = {"least": "alignment least\nadd 1\n", "usual": "add 1\nadd 2\n"}
    assert list(folder.failures(traces, folder.library(hook, ABOVE))) == ["least"]


def test_code_with_its_own_allocation_function_keeps_it(folder):
    own = "void *reallocarray(void *p, size_t n, size_t size) { return realloc(p, n * size); }\n"
    hook = "ON; hf_fuzz_free(exactly(16, hf_fuzz_malloc(300))); free(reallocarray(NULL, 2, 2))"
    result = folder.fuzz(folder.library(hook, ABOVE + own))
    assert result.returncode == 0, result.said
    assert "does not cover plain malloc: the code defines reallocarray" in result.stdout


def test_plain_malloc_for_a_wide_element_is_found_and_reproduced(folder):
    folder.write("list.c", SLAB.replace("ALLOCATE(", "malloc("))
    assert folder.fuzz().returncode == 1
    [finding] = folder.report["findings"]
    assert finding["title"] == "undefined behaviour (misaligned-pointer-use) in add"
    assert folder.reproduce(finding) != 0
    folder.write("list.c", SLAB.replace("ALLOCATE(", "aligned_alloc(64, "))
    assert folder.reproduce(finding) == 0
