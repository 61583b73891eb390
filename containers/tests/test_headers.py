"""What only a compiler can show: warnings, errors, leaked names, and whole programs."""

import re
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror"]
COMPILERS = {
    "gcc": ["gcc", "-xc", "-std=c11"],
    "clang": ["clang", "-xc", "-std=c11"],
    "g++": ["g++", "-xc++", "-std=c++17"],
    "clang++": ["clang++", "-xc++", "-std=c++17"],
}

INT = ["HF_T int", "HF_SCALAR"]
OWNING = ["HF_T thing", "HF_EQUAL(a, b) ((a).id == (b).id)", "HF_DROP drop", "HF_CLONE clone"]
OPTIONS = {
    "plain": ["HF_T thing"],
    "scalar": INT,
    "bytes": ["HF_T unsigned char", "HF_SCALAR", "HF_INDEX_64", "HF_NO_SORT"],
    "real": ["HF_T double", "HF_SCALAR", "HF_DEFAULT 1.5", "HF_NO_SORT"],
    "string": ["HF_T const char *", "HF_STRING"],
    "keyed": ["HF_T thing", "HF_KEY int", "HF_HAS_KEY(e, k) ((e).id == (k))", "HF_NO_SORT"],
    "owning": [*OWNING, "HF_NO_SORT"],
    "unique": ["HF_T thing", "HF_DROP drop", "HF_NO_SORT"],
    "pooled": [*INT, "HF_ALLOCATOR", "HF_GROWTH hf_grow_ue4", "HF_LIMIT 100", "HF_NO_SORT"],
    "small": [*OWNING, "HF_INLINE 1", "HF_ALLOCATOR"],
    "fixed": [*INT, "HF_FIXED 1"],
    "keeping": [*INT, "HF_INLINE 8", "HF_KEEP_SLACK", "HF_NO_SORT"],
}
HOOKS = """#include <stdbool.h>
#include <stddef.h>
typedef struct { int id; char *name; } thing;
void drop(thing *);
bool clone(thing *, const thing *);
void *my_realloc(void *, void *, size_t, size_t, size_t);
void my_free(void *, void *, size_t, size_t);
void my_handler(const char *);
"""
SETTINGS = [
    "-DHF_UNCHECKED", "-DHF_PLAIN_C", "-DHF_REALLOC=my_realloc", "-DHF_FREE=my_free",
    "-DHF_CHECK_FAILED=my_handler",
]


def instance(name, parameters, header="array"):
    defines = [f"HF_NAME {name}"] * bool(name) + parameters
    return "".join(f"#define {each}\n" for each in defines) + f"#include <holdfast/{header}.h>\n"


HASHED = ["HF_EQUAL(a, b) ((a).id == (b).id)", "HF_HASH(a) (a).id"]
INT_PAIRS = ["HF_KEY int", "HF_VALUE int", "HF_SCALAR"]
OWNING_PAIRS = [
    "HF_KEY thing", "HF_KEY_DROP drop", "HF_KEY_CLONE clone", *HASHED, "HF_VALUE thing",
    "HF_VALUE_DROP drop", "HF_VALUE_CLONE clone", "HF_VALUE_EQUAL(a, b) (a).id == (b).id",
]
TABLES = [
    ("things", ["HF_T thing", *HASHED, "HF_DROP drop", "HF_CLONE clone", "HF_NO_SORT"], "set"),
    ("names", ["HF_T const char *", "HF_STRING", "HF_SEED 3", "HF_ALLOCATOR"], "set"),
    ("scores", [*INT_PAIRS, "HF_VALUE_SCALAR", "HF_DEFAULT 1"], "map"),
    ("owners", ["HF_KEY void *", "HF_SCALAR", "HF_VALUE thing", "HF_VALUE_DROP drop", "HF_NO_SORT"],
     "map"),
    ("links", OWNING_PAIRS, "multimap"),
    ("texts", ["HF_OWNED_STRING", "HF_ALLOCATOR", "HF_NO_SORT"], "set"),
]
INSTANCES = [
    *((name, parameters, "array") for name, parameters in OPTIONS.items()),
    ("sparse", [*OWNING, "HF_LESS(a, b) (a).id < (b).id", "HF_ALLOCATOR"], "sparse_array"),
    ("sparse_ints", [*INT, "HF_NO_SORT"], "sparse_array"),
    *TABLES,
]
EVERY_OPTION = (
    HOOKS + "".join(instance(*each) for each in INSTANCES) + "#include <holdfast/bit_array.h>\n"
)


def compile_text(compiler, source, *flags):
    command = [*COMPILERS[compiler], f"-I{ROOT / 'containers'}", *map(str, flags), "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True)


def output_of(compiler, source, *flags):
    result = compile_text(compiler, source, *flags)
    assert result.returncode == 0 and not result.stderr, result.stderr
    return result.stdout


def functions(source):
    text = output_of("gcc", source, "-E", "-P")
    return re.findall(r"static inline [^;{]*?(\w+)\([^()]*\)\s*\{", text)


@pytest.fixture
def run_program(tmp_path):
    def run(source, *flags, compiler="clang"):
        output_of(compiler, source, *flags, "-o", tmp_path / "program")
        return subprocess.run([tmp_path / "program"], capture_output=True, text=True, cwd=tmp_path)

    return run


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("flags", [["-O0"], ["-O2"], ["-O0", *SETTINGS]], ids=["O0", "O2", "set"])
def test_every_function_of_every_option_compiles_without_a_warning(compiler, flags, tmp_path):
    """Some warnings come only from the optimiser, so each function's address is taken."""
    private = re.compile(r"hf_(?!bit_array)|.*_$")
    public = [name for name in functions(EVERY_OPTION) if not private.match(name)]
    assert "small_insert_range" in public
    table = ", ".join(f"(function){name}" for name in public)
    source = f"{EVERY_OPTION}typedef void (*function)(void);\nfunction all[] = {{{table}}};\n"
    output_of(compiler, source, *WARNINGS, *flags, "-c", "-o", tmp_path / "all.o")


@pytest.mark.parametrize("compiler", COMPILERS)
def test_unused_functions_give_no_warning(compiler):
    output_of(compiler, EVERY_OPTION, *WARNINGS, "-S", "-o", "-")


@pytest.mark.parametrize("compiler", ["gcc", "clang++"])
@pytest.mark.parametrize("name, parameters, named", [
    ("", INT, ["HF_NAME"]),
    ("v", ["HF_SCALAR"], ["HF_T"]),
    ("v", [*INT, "HF_STRING"], ["HF_SCALAR", "HF_STRING"]),
    ("v", [*INT, "HF_EQUAL(a, b) 1"], ["HF_SCALAR", "HF_EQUAL"]),
    ("v", ["HF_T char *", "HF_STRING", "HF_EQUAL(a, b) 1"], ["HF_STRING", "HF_EQUAL"]),
    ("v", [*INT, "HF_KEY int"], ["HF_HAS_KEY"]),
    ("v", [*INT, "HF_HAS_KEY(a, b) 1"], ["HF_KEY"]),
    ("v", [*INT, "HF_CLONE(a, b) 1"], ["HF_DROP"]),
    ("v", [*INT, "HF_FIXED 2", "HF_INLINE 2"], ["HF_FIXED", "HF_INLINE"]),
    ("v", [*INT, "HF_FIXED 2", "HF_ALLOCATOR"], ["HF_FIXED", "HF_ALLOCATOR"]),
    ("v", [*INT, "HF_FIXED 2", "HF_GROWTH hf_grow_ue4"], ["HF_FIXED", "HF_GROWTH"]),
    ("v", [*INT, "HF_FIXED 2", "HF_LIMIT 2"], ["HF_FIXED", "HF_LIMIT"]),
    ("v", [*INT, "HF_REALLOC my_realloc"], ["HF_FREE"]),
    ("v", [*INT, "HF_FREE my_free"], ["HF_REALLOC"]),
])
def test_a_wrong_parameter_gives_one_error_that_names_it(compiler, name, parameters, named):
    assert set(named) <= words_of_the_error(compiler, instance(name, parameters))


def words_of_the_error(compiler, source):
    result = compile_text(compiler, HOOKS + source, "-fsyntax-only")
    errors = re.findall(r"\berror: (.*)", result.stderr)
    assert len(errors) == 1, result.stderr
    return set(re.findall(r"\w+", errors[0]))


@pytest.mark.parametrize("header, parameters, named", [
    ("set", ["HF_SCALAR"], "HF_T"),
    ("set", ["HF_T thing"], "HF_EQUAL"),
    ("set", ["HF_T thing", HASHED[0]], "HF_HASH"),
    ("set", ["HF_T thing", *HASHED, "HF_SEED 1"], "HF_SEED"),
    ("set", INT_PAIRS, "HF_KEY"),
    ("set", [*INT, "HF_INLINE 2"], "HF_INLINE"),
    ("map", INT, "HF_T"),
    ("map", INT_PAIRS[1:], "HF_KEY"),
    ("map", ["HF_KEY int", "HF_SCALAR"], "HF_VALUE"),
    ("map", [*INT_PAIRS, "HF_DROP drop"], "HF_DROP"),
    ("multimap", [*INT_PAIRS, "HF_VALUE_CLONE clone"], "HF_VALUE_DROP"),
    ("multimap", [*INT_PAIRS, "HF_VALUE_SCALAR", "HF_VALUE_EQUAL(a, b) 1"], "HF_VALUE_EQUAL"),
])
def test_so_does_a_wrong_parameter_of_a_table(header, parameters, named):
    assert named in words_of_the_error("gcc", instance("box", parameters, header))


EVERY_TEMPLATE = {
    "array": INT, "sparse_array": INT, "set": INT, "map": INT_PAIRS, "multimap": INT_PAIRS,
}
TABLE_HEADERS, PAIR_HEADERS = ["set", "map", "multimap"], ["map", "multimap"]
TAKEN_BY = {
    "HF_KEY": ["array", *PAIR_HEADERS],
    "HF_DEFAULT": ["array", "map"],
    **dict.fromkeys(["HF_T", "HF_DROP", "HF_CLONE"], ["array", "sparse_array", "set"]),
    **dict.fromkeys(["HF_HASH", "HF_SEED", "HF_OWNED_STRING"], TABLE_HEADERS),
    **dict.fromkeys(
        ["HF_INLINE", "HF_FIXED", "HF_INDEX_64", "HF_LIMIT", "HF_GROWTH", "HF_KEEP_SLACK",
         "HF_HAS_KEY"], ["array"]),
    **dict.fromkeys(
        ["HF_VALUE", "HF_VALUE_SCALAR", "HF_VALUE_EQUAL", "HF_VALUE_LESS", "HF_VALUE_DROP",
         "HF_VALUE_CLONE", "HF_KEY_DROP", "HF_KEY_CLONE", "HF_DECLARE_PAIR"], PAIR_HEADERS),
}


@pytest.mark.parametrize("header", EVERY_TEMPLATE)
def test_a_parameter_of_another_template_gives_one_error_and_reaches_no_other_instance(header):
    strays = [name for name, headers in TAKEN_BY.items() if header not in headers]
    source = "".join(
        instance("box", [*EVERY_TEMPLATE[header], f"{name} 1"], header) for name in strays
    )
    result = compile_text("gcc", source + instance("bag", INT_PAIRS, "map"), "-fsyntax-only")
    assert re.findall(r"\berror: (?:#error .)?(\w+)", result.stderr) == strays


@pytest.mark.parametrize("settings", [
    ["HF_REALLOC my_realloc", "HF_FREE my_free"], ["HF_CHECK_FAILED my_handler"],
    ["HF_HASH_SECRET 1"],
])
def test_a_setting_that_comes_too_late_gives_one_error_that_names_it(settings):
    source = instance("box", INT, "set") + instance("bag", [*INT, *settings], "set")
    assert {settings[0].split()[0], "late"} <= words_of_the_error("gcc", source)


def holding(header, key, value="int"):
    types = [f"HF_KEY {key}", f"HF_VALUE {value}"] if header in PAIR_HEADERS else [f"HF_T {key}"]
    hooks = ["HF_EQUAL(a, b) (a) == (b)", "HF_LESS(a, b) (a) < (b)"]
    hooks += ["HF_HASH(a) 1"] * (header in TABLE_HEADERS)
    return "#include <memory>\n#include <string>\n" + instance("box", types + hooks, header)


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("source", [
    holding("array", "std::shared_ptr<int>"),
    holding("sparse_array", "std::string"),
    holding("set", "std::string"),
    holding("map", "std::string", "std::string"),
    holding("multimap", "int", "std::string"),
    "struct closing { ~closing(); };\n" + instance("box", ["HF_T closing"]),
    "#include <string>\n" + instance("box", ["HF_T std::string", "HF_SCALAR"], "set"),
], ids=[*EVERY_TEMPLATE, "destructor", "scalar"])
def test_a_type_that_cannot_be_moved_bytewise_gives_one_static_assertion(compiler, source):
    assert {"trivially", "bytewise"} <= words_of_the_error(compiler, source)


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("header", ["array", "sparse_array", "map"])
def test_a_std_pair_is_an_element_key_or_value(run_program, compiler, header):
    value, key = (", {i, i}", "->key") if header == "map" else ("", "[0]")
    source = holding(header, "std::pair<int, int>", "std::pair<int, int>") + f"""int main() {{
        box a = {{}};
        for (int i = 0; i < 100; i++)
            box_add(&a, {{-i, i}}{value});
        box_{'key_' * (header == 'map')}stable_sort(&a);
        printf("%d", box_at(&a, 1){key}.second);
        box_free(&a);
    }}"""
    assert run_program(source, *WARNINGS, compiler=compiler).stdout == "98"


@pytest.mark.parametrize("compiler, key", [
    ("gcc", "_Decimal64"), ("gcc", "long double"), ("clang", "double _Complex"), ("g++", "padded"),
])
def test_the_built_in_hash_refuses_a_key_whose_bits_may_differ_when_it_is_equal(compiler, key):
    padded = "struct padded { char a; int b; bool operator==(const padded &) const; };\n"
    source = instance("box", [f"HF_T {key}", "HF_SCALAR", "HF_NO_SORT"], "set")
    assert "HF_HASH" in words_of_the_error(compiler, padded * (key == "padded") + source)


@pytest.mark.parametrize("name", ["source", "key", "value", "other", "slots", "pair", "table"])
def test_a_table_may_be_named_like_a_variable_of_the_template(name):
    for compiler, header in [("gcc", "map"), ("clang++", "multimap")]:
        source = HOOKS + instance(name, OWNING_PAIRS, header)
        output_of(compiler, source, *WARNINGS, "-fsyntax-only")


@pytest.mark.parametrize("name", ["items", "source", "next", "value", "block", "array"])
def test_an_array_may_be_named_like_a_variable_of_the_template(name):
    for compiler in ("gcc", "clang++"):
        source = HOOKS + instance(name, [*OWNING, "HF_INLINE 2", "HF_ALLOCATOR"])
        output_of(compiler, source, *WARNINGS, "-fsyntax-only")


def test_functions_exist_only_with_the_hooks_that_they_need():
    names = set(functions(EVERY_OPTION))
    assert {"scalar_find", "plain_copy", "owning_copy", "keyed_find_by_key"} <= names
    assert {"scalar_sort", "plain_sort_by", "sparse_stable_sort"} <= names
    assert not {"plain_sort", "keeping_sort_by", "sparse_ints_sort"} & names
    assert not {"plain_find", "plain_equals", "unique_copy", "scalar_init_with"} & names
    assert {"names_sort", "scores_value_sort", "owners_generate_key_array", "links_copy"} <= names
    assert not {"owners_copy", "owners_append", "owners_equals", "links_sort_by"} & names


def own_text(source, *flags):
    """The preprocessor's output, without what comes from outside the containers."""
    parts = re.split(r'^# \d+ "(.*)".*\n', output_of("clang", source, "-E", *flags), flags=re.M)
    return "".join(text for file, text in zip(parts[1::2], parts[2::2]) if "holdfast/" in file)


def test_no_macro_leaks_and_every_parameter_is_undefined_afterwards():
    macros = set(re.findall(r"^#define (\w+)", own_text(EVERY_OPTION, "-dD"), re.M))
    left = set(re.findall(r"^#define (\w+)", output_of("clang", EVERY_OPTION, "-E", "-dM"), re.M))
    assert "HF_NONE" in macros
    assert not {name for name in macros if not name.startswith(("HF_", "hf_"))}
    options = [*OPTIONS.values(), *(table[1] for table in TABLES)]
    parameters = {re.match(r"\w+", each)[0] for option in options for each in option}
    assert not left & {"HF_NAME", *parameters}


def test_every_declared_name_has_a_prefix():
    def declared(source):
        listed = output_of("clang", source, "-fsyntax-only", "-Xclang", "-ast-dump")
        top = re.findall(r"^[|`]-(?:Function|Var|Typedef)Decl .*? (\w+) '", listed, re.M)
        tags = re.findall(r"^[|`]-RecordDecl .* (?:struct|union) (\w+) definition", listed, re.M)
        return {*top, *tags, *re.findall(r"EnumConstantDecl .*? (\w+) '", listed)}

    source = instance("mine", [*INT, "HF_ALLOCATOR"]) + instance("mine_map", INT_PAIRS, "map")
    sources = "".join(file.read_text() for file in (ROOT / "containers/holdfast").rglob("*.h"))
    libc = "".join(re.findall(r"#include <(?:std\w+|string|limits|assert|emm\w+)\.h>\n", sources))
    names = declared(source) - declared(libc)
    assert {"mine", "mine_add", "HF_SHRINK"} <= names
    allowed = re.compile(r"hf_|HF_|mine(_|$)|__builtin_|__atomic_")
    assert not {name for name in names if not allowed.match(name)}


def program(body):
    setup = "ints a = {0}; ints_reserve(&a, 8); ints_add_zeroed(&a, 3);"
    return f"{instance('ints', INT)}int main(void) {{ {setup} {body} ints_free(&a); }}"


def test_the_default_handler_prints_and_aborts(run_program):
    result = run_program(program("ints_at(&a, 7);"))
    assert result.returncode == -signal.SIGABRT
    assert result.stderr == "ints_at: index 7, num 3: expected 0 <= index < num\n"


def test_a_handler_that_returns_still_ends_the_program(run_program):
    result = run_program(program("ints_at(&a, 7);"), "-DHF_CHECK_FAILED(message)=(void)message")
    assert (result.returncode, result.stderr) == (-signal.SIGABRT, "")


def test_unchecked_compiles_the_checks_out(run_program):
    assert run_program(program("*ints_at(&a, 7) = 1;"), "-DHF_UNCHECKED").returncode == 0


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("flags, is_reported", [([], True), (["-DHF_NO_POISON"], False)])
def test_asan_reports_spare_capacity_in_a_users_program(run_program, compiler, flags, is_reported):
    source = program("ints_data(&a)[4] = 1;")
    result = run_program(source, "-fsanitize=address", *flags, compiler=compiler)
    assert ("use-after-poison" in result.stderr) == is_reported
    assert (result.returncode != 0) == is_reported


def test_a_32_bit_count_whose_bytes_overflow_is_refused(run_program):
    """No such element can be made, so the array is only asked to reserve."""
    source = "typedef struct { char bytes[1LL << 33]; } vast;\n" + instance("vasts", ["HF_T vast"])
    source += """int main(void) {
        vasts a = {0};
        return vasts_limit() != (1 << 30) - 1 || vasts_reserve(&a, 1 << 30) || vasts_max(&a) != 0
            || vasts_add_uninitialized(&a, INT32_MAX) != HF_NONE || vasts_num(&a) != 0;
    }"""
    heap = ["-DHF_REALLOC(...)=(abort(), NULL)", "-DHF_FREE(...)=abort()"]
    assert run_program(source, "-O1", *heap, compiler="gcc").returncode == 0


@pytest.mark.parametrize("compiler", ["gcc", "clang++"])
def test_the_library_runs_the_manuals_example_with_the_programs_own_heap(compiler, tmp_path):
    subprocess.run(["make", "--silent", "library", f"BUILD={tmp_path}"], cwd=ROOT, check=True)
    example = re.search(r"```c\n(.*?)```", (ROOT / "docs/object.md").read_text(), re.S)[1]
    if compiler == "clang++":  # It has no compound literals.
        example = """#include <holdfast/object.h>
        int main() {
            hf_registry *r = hf_registry_create(nullptr, nullptr);
            return !r || !hf_registry_destroy(r);
        }
        """
    command = [*COMPILERS[compiler], f"-I{ROOT / 'containers'}", *WARNINGS, "-o", tmp_path / "a"]
    linking = ["-", "-xnone", tmp_path / "libholdfast.a", "-pthread"]
    for heap, status in [([], 0), (["-DHF_REALLOC(...)=NULL", "-DHF_FREE(...)=abort()"], 1)]:
        unused = ["-Wno-unused-parameter"] * bool(heap)
        subprocess.run([*command, *heap, *unused, *linking], input=example, text=True, check=True)
        assert subprocess.run([tmp_path / "a"], capture_output=True).returncode == status
