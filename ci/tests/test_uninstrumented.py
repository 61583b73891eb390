"""Code under test that comes compiled: the verdict names it, and its crashes reproduce."""

import pytest
from libraries import deep

OVERRUN = "if (l->num == 4) l->items[4] = item"
# Each makes something of lib.c, and gives the flags that link it and the name that it should get.
FORMS = {
    "archive": ("gcc -c lib.c && ar rc liblist.a lib.o", ["-L.", "-llist"], "liblist.a (lib.o)"),
    "object": ("gcc -c lib.c", ["lib.o"], "lib.o"),
    "shared": ("gcc -shared -fPIC lib.c -o liblist.so", ["-L", ".", "-llist"], "liblist.so"),
    "thin": ("gcc -c lib.c && ar rcT liblist.a lib.o", ["liblist.a"], "lib.o"),
    "switched_off": ("true", ["lib.c", "-fno-sanitize=fuzzer-no-link"], "lib.c"),
}


@pytest.mark.parametrize("form, engine", [("archive", "both"), deep("shared", "libfuzzer")])
def test_an_overrun_is_found_in_the_trace_that_makes_it(folder, form, engine):
    make, flags, name = FORMS[form]
    folder.library(OVERRUN)
    folder.make(make)
    result = folder.fuzz(*flags, engine=engine)
    assert result.returncode == 1, result.said
    assert f"list: uninstrumented: {name}: " in result.stdout
    assert "repro.c:" not in result.stdout, "the reproducer is in doubt"
    [finding] = folder.report["findings"]
    assert finding["title"] == "allocator (block_overrun) in add"
    folder.library()
    folder.make(make)
    assert folder.reproduce(finding) == 0


@pytest.mark.parametrize("form", ["object", deep("thin"), deep("switched_off")])
def test_a_correct_one_runs_and_is_named(folder, form):
    """It fills all that malloc_usable_size says that it has."""
    make, flags, name = FORMS[form]
    hook = "char *p = malloc(5); memset(p, 0, malloc_usable_size(p)); free(p)"
    folder.library(hook, "#include <malloc.h>\n")
    folder.make(make)
    result = folder.run("replay", folder.write("t.ops", "add_run 99 1 0\n"), flags=flags)
    assert result.returncode == 0, result.said
    assert name in result.stdout.partition("uninstrumented: ")[2].partition(": ")[0]


def test_only_what_is_linked_and_uninstrumented_is_named(folder):
    folder.library("int helper(void); helper(); if (l->num == 4) l->items[4] = item")
    folder.write("helper.c", "int helper(void) { return 0; }")
    folder.write("unused.c", "int unused(void) { return 0; }")
    folder.make(
        "clang -g -fsanitize=address,fuzzer-no-link -c lib.c && gcc -c helper.c unused.c && "
        "ar rc liblist.a lib.o helper.o unused.o"
    )
    trace = folder.write("t.ops", "add_run 5 1 0\n")
    result = folder.run("triage", trace, flags=["liblist.a", "-lm"])
    [note] = folder.report["notes"]
    assert note.startswith("list: uninstrumented: liblist.a (helper.o): ") and note in result.stdout
    assert "AddressSanitizer (heap-buffer-overflow) in list_add" in result.stdout
