"""What a newcomer gets wrong: each slip works, or its first error names the cause."""

import re

import pytest
from test_headers import (
    COMPILERS, EVERY_TEMPLATE, HASHED, HOOKS, INT, OWNING, OWNING_PAIRS, PAIR_HEADERS,
    TABLE_HEADERS, WARNINGS, compile_text, instance, output_of,
)


def errors(compiler, source):
    more = ["-ferror-limit=0"] * ("clang" in compiler)
    result = compile_text(compiler, HOOKS + source, *WARNINGS, *more, "-fsyntax-only")
    return re.findall(r"\berror: (.*)", result.stderr)


def holders(kind):
    """An instance of each template with that type, in each place that takes one."""
    hashed = ["HF_EQUAL(a, b) ((void)(a), (void)(b), true)", "HF_HASH(a) 1"]
    for header in EVERY_TEMPLATE:
        if header in PAIR_HEADERS:
            yield "HF_KEY", header, [f"HF_KEY {kind}", "HF_VALUE int", *hashed]
            yield "HF_VALUE", header, ["HF_KEY int", f"HF_VALUE {kind}", *hashed]
        else:
            yield "HF_T", header, [f"HF_T {kind}", *hashed * (header in TABLE_HEADERS)]


def all_holding(kind, *more):
    return "".join(
        instance(f"box{number}", [*parameters, "HF_NO_SORT", *more], header)
        for number, (_, header, parameters) in enumerate(holders(kind))
    )


@pytest.mark.parametrize("compiler", ["gcc", "clang", "clang++"])
@pytest.mark.parametrize("kind, cause", [
    ("char[16]", "is an array type"), ("const int", "is const"), ("char *const", "is const"),
])
def test_a_type_that_cannot_be_stored_gives_one_error_an_instance(compiler, kind, cause):
    told = errors(compiler, all_holding(kind))
    found = [re.search(rf"(HF_\w+) {cause}|$", each)[1] for each in told]
    assert found == [parameter for parameter, _, _ in holders(kind)]
    assert cause in errors(compiler, all_holding(kind, "HF_DECLARE"))[0]


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_pointer_to_a_function_is_an_element_key_or_value(compiler):
    source = all_holding("void (*)(int)")
    source += instance("calls", ["HF_T int (*)(void)", "HF_SCALAR"], "set")
    source += instance("keyed", [*INT, "HF_KEY int (*)(int)", "HF_HAS_KEY(e, k) (k)(e) > 0"])
    assert errors(compiler, source) == []


@pytest.mark.parametrize("compiler", COMPILERS)
def test_a_type_keeps_its_attributes(compiler):
    source = """#include <assert.h>
    typedef struct { char bytes[64]; } line;
    typedef line aligned __attribute__((aligned(64)));
    typedef float lanes __attribute__((vector_size(16), may_alias));
    enum { FEW = 2 };
    """
    for name in ("aligned", "lanes"):
        for mode in ("HF_DECLARE", "HF_IMPLEMENT"):
            source += instance(f"{name}s", [f"HF_T {name}", "HF_INLINE FEW", "HF_NO_SORT", mode])
    source += instance("pool", ["HF_T aligned", "HF_NO_SORT"], "sparse_array")
    source += 'static_assert(__alignof__(pool_element) == 64 && __alignof__(aligneds) == 64, "");\n'
    assert errors(compiler, source) == []


@pytest.mark.parametrize("compiler", ["gcc", "clang++"])
@pytest.mark.parametrize("kind, cause", [
    ("struct later", "must_be_complete_so_define_it_first_or_use_HF_DECLARE"), ("typo", "typo"),
])
def test_an_unknown_or_incomplete_type_is_the_first_error(compiler, kind, cause):
    for _, header, parameters in holders(kind):
        found = errors(compiler, "struct later;\n" + instance("box", parameters, header))
        assert cause in found[0] and (len(found) == 1 or compiler != "gcc"), header


@pytest.mark.parametrize("compiler", ["gcc", "clang++"])
def test_a_name_that_is_used_twice_is_the_first_error(compiler):
    for header, parameters in EVERY_TEMPLATE.items():
        source = instance("box", INT + ["HF_NO_SORT"]) + instance("box", parameters, header)
        first = compile_text(compiler, source, "-fsyntax-only", "-Wfatal-errors").stderr
        assert "box_is_instantiated_twice_so_change_HF_NAME" in first


OWNED = "HF_OWNED_STRING"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("header, parameters, remedy", [
    ("array", ["HF_T struct fixed"], "remove_const_from_its_members"),
    ("array", ["HF_T thing", "HF_SCALAR"], "give a struct HF_EQUAL"),
    ("map", ["HF_KEY int", "HF_SCALAR", "HF_VALUE thing", "HF_VALUE_SCALAR"], "HF_VALUE_EQUAL"),
    ("set", ["HF_T char", "HF_STRING"], "make the type const char *"),
    ("sparse_array", ["HF_T char *", "HF_DROP free"], "HF_DROP(p) as free(*(p))"),
    ("map", ["HF_KEY char *", "HF_STRING", "HF_VALUE int", "HF_KEY_DROP(p) free(p)"], "free(*(p))"),
    ("map", [OWNED, "HF_VALUE char *", "HF_VALUE_DROP free"], "free(*(p))"),
    ("array", ["HF_T char *", OWNED], "give this HF_STRING and HF_DROP"),
    ("set", [OWNED, "HF_HASH(k) 1"], "conflicts with"),
    ("set", [OWNED, "HF_T int"], "leave out HF_T"),
    ("multimap", [OWNED, "HF_VALUE int", "HF_KEY_DROP(p) free(*(p))"], "remove their DROP"),
])
def test_a_hook_that_does_not_fit_is_the_first_error(compiler, header, parameters, remedy):
    source = "struct fixed { const int id; };\n" + instance("box", parameters, header)
    assert remedy in errors(compiler, source)[0]


def test_a_name_is_refused_only_where_it_would_not_compile():
    source = instance("count", [OWNED, "HF_VALUE thing", "HF_VALUE_DROP drop"], "map")
    source += instance("words", ["HF_T thing", "HF_DROP drop"], "sparse_array")
    assert errors("gcc", source) == []


ORDERED = ["HF_LESS(a, b) (a).id < (b).id", "HF_ALLOCATOR"]
OWNED_PAIRS = [OWNED, "HF_VALUE int", "HF_VALUE_SCALAR", "HF_ALLOCATOR"]
RICH = {
    "array": ("array", [*OWNING, *ORDERED]),
    "map": ("map", [*OWNING_PAIRS, *ORDERED, "HF_VALUE_LESS(a, b) (a).id < (b).id"]),
    "inline": ("array", [*OWNING, *ORDERED, "HF_INLINE 2"]),
    "fixed": ("array", [*INT, "HF_FIXED 2", "HF_DEFAULT 1",
                        "HF_KEY int", "HF_HAS_KEY(e, k) e < k"]),
    "sparse_array": ("sparse_array", [*OWNING, *ORDERED]),
    "set": ("set", [*OWNING[:1], *OWNING[2:], *HASHED, *ORDERED]),
    "scalars": ("map", ["HF_KEY double", "HF_SCALAR", "HF_VALUE int", "HF_DEFAULT 1"]),
    "multimap": ("multimap", OWNING_PAIRS),
    "texts": ("set", [OWNED]),
    "text_map": ("map", OWNED_PAIRS),
    "text_multimap": ("multimap", OWNED_PAIRS),
}
QUICK = [("map", "gcc", "")]
NAMINGS = [
    pytest.param(*case, marks=[pytest.mark.deep] * (case not in QUICK))
    for kind in RICH
    for case in [(kind, "gcc", ""), (kind, "clang++", ""), (kind, "g++", "HF_IMPLEMENT")]
]


@pytest.mark.parametrize("kind, compiler, mode", NAMINGS)
def test_an_instance_may_have_any_name_that_its_template_uses(kind, compiler, mode):
    header, parameters = RICH[kind]
    parameters = parameters + [mode] * bool(mode)
    source = HOOKS + instance("box", parameters, header)
    tree = output_of("clang", source, "-fsyntax-only", "-Xclang", "-ast-dump")
    declared = r"-(?:ParmVar|Var|Field)Decl .*?(?:col|line:\d+):\d+ (?:used |referenced )?(\w+) '"
    names = set(re.findall(declared, tree[tree.index("box_is_instantiated"):]))
    # HOOKS has a function `drop`, and C++ sees the C library's `index`.
    names -= {"drop", *["index"] * ("++" in compiler)}
    names = {each for each in names if not re.match("_|hf_|box", each)}
    assert len(names) > 50
    # In one file, `first_free` would also be a function of `first`.
    for batch in ({n for n in names if "_" in n}, {n for n in names if "_" not in n}):
        found = errors(compiler, "".join(instance(n, parameters, header) for n in sorted(batch)))
        assert found == []
