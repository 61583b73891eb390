"""HF_DECLARE and HF_IMPLEMENT, as a program of several files uses them."""

import re
import subprocess

import pytest
from test_headers import (
    COMPILERS, EVERY_TEMPLATE, HOOKS, INSTANCES, INT, INT_PAIRS, PAIR_HEADERS, ROOT, WARNINGS,
    compile_text, instance, output_of,
)

DECLARE, IMPLEMENT = ["HF_DECLARE"], ["HF_IMPLEMENT"]
LOOP_STEPS = ("_hide_", "_reveal_", "_check_loop_", "_mark_", "_resume_")
MORE = [
    ("sparse_unique", ["HF_T thing", "HF_DROP drop"], "sparse_array"),
    ("counts", ["HF_OWNED_STRING", "HF_KEY char *", "HF_VALUE int", "HF_NO_SORT"], "map"),
    ("tags", ["HF_OWNED_STRING", "HF_VALUE thing", "HF_VALUE_DROP drop",
              "HF_VALUE_EQUAL(a, b) (a).id == (b).id"], "multimap"),
]


def strict(compiler):
    prototypes = "-Wmissing-declarations" if compiler == "g++" else "-Wmissing-prototypes"
    return [*WARNINGS, prototypes, "-Wredundant-decls", "-Wundef"]


def every_option(*modes):
    return HOOKS + "".join(
        instance(name, [*parameters, *mode], header)
        for mode in modes
        for name, parameters, header in INSTANCES + MORE
    )


def declared_by(source, tmp_path):
    """The instances' functions, each as its name and as gcc spells its declaration."""
    plain = "-DHF_PLAIN_C"  # gcc crashes when it lists a function on vectors.
    output_of("gcc", source, plain, "-fsyntax-only", "-aux-info", tmp_path / "listed")
    lines = re.findall(r"holdfast/.*?\*/ (.*?(\w+) \(.*)", (tmp_path / "listed").read_text())
    return {name: line for line, name in lines if not name.startswith("hf_")}


def test_the_prototypes_are_those_of_the_public_functions_and_no_others(tmp_path):
    everything = declared_by(every_option([]), tmp_path)
    public = {n for n in everything if not re.search("_$|_slots_", n) or n.endswith(LOOP_STEPS)}
    assert {"small_insert_range", "links_resume_", "texts_add_slice"} <= public
    assert set(declared_by(every_option(DECLARE), tmp_path)) == public
    implemented = declared_by(every_option(IMPLEMENT), tmp_path)
    assert {name for name, line in implemented.items() if line.startswith("extern")} == public


@pytest.mark.parametrize("compiler", COMPILERS)
def test_every_option_is_declared_and_implemented_without_a_warning(compiler):
    for modes in ([DECLARE, IMPLEMENT], [IMPLEMENT]):
        output_of(compiler, every_option(*modes), *strict(compiler), "-fsyntax-only")


def test_both_together_are_an_implementation_alone():
    alone = output_of("gcc", every_option(IMPLEMENT), "-E", "-P")
    assert output_of("gcc", every_option(DECLARE + IMPLEMENT), "-E", "-P") == alone


@pytest.mark.deep
@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_nor_does_the_optimiser_give_one(compiler, level, tmp_path):
    source = every_option(DECLARE, IMPLEMENT)
    output_of(compiler, source, *strict(compiler), level, "-c", "-o", tmp_path / "all.o")


def test_a_declaration_brings_none_of_its_templates_functions():
    for header, parameters in EVERY_TEMPLATE.items():
        text = output_of("gcc", instance("box", parameters + DECLARE, header), "-E", "-P")
        assert "box_add(" in text and not re.search(r"box_\w+\([^;{]*\)\s*\{", text)
    included = output_of("gcc", instance("box", INT + DECLARE), "-M")
    assert not re.search(r"stdio|stdlib|intrin", included)


def linked(tmp_path, *files):
    """Compiles each (compiler, source, flags...), and returns the linker's result."""
    objects = [tmp_path / f"{number}.o" for number in range(len(files))]
    for (compiler, source, *flags), file in zip(files, objects):
        output_of(compiler, source, *strict(compiler), *flags, "-c", "-o", file)
    sanitizers = {flag for _, _, *flags in files for flag in flags if "sanitize" in flag}
    command = ["g++", *sanitizers, *objects, "-o", tmp_path / "program"]
    return subprocess.run(command, capture_output=True, text=True)


KIDS = {
    "array": ("list", ["HF_T node"], ["HF_DROP drop_node", "HF_CLONE clone_node"]),
    "sparse_array": ("pool", ["HF_T node"], ["HF_DROP drop_node", "HF_CLONE clone_node"]),
    "set": ("bag", ["HF_T node"], ["HF_DROP drop_node", "HF_CLONE clone_node",
                                   "HF_EQUAL(a, b) (a).id == (b).id", "HF_HASH(a) (a).id"]),
    **{
        header: (name, ["HF_KEY int", "HF_VALUE node"],
                 ["HF_SCALAR", "HF_VALUE_DROP drop_node", "HF_VALUE_CLONE clone_node"])
        for header, name in [("map", "named"), ("multimap", "grouped")]
    },
}
NODE = "typedef struct node node;\n" + "".join(
    instance(name, [*types, "HF_NO_SORT", *DECLARE], header)
    for header, (name, types, _) in KIDS.items()
) + "struct node { int id; list a; pool b; bag c; named d; grouped e; };\n"
NODE_FUNCTIONS = NODE + """
static void drop_node(node *n)
{
    list_free(&n->a), pool_free(&n->b), bag_free(&n->c), named_free(&n->d), grouped_free(&n->e);
}
static bool clone_node(node *to, const node *from)
{
    memset((void *)to, 0, sizeof *to);
    to->id = from->id;
    return list_copy(&to->a, &from->a, 0) && pool_copy(&to->b, &from->b) &&
           bag_copy(&to->c, &from->c) && named_copy(&to->d, &from->d) &&
           grouped_copy(&to->e, &from->e);
}
""" + "".join(
    instance(name, [*types, *hooks, "HF_NO_SORT", *IMPLEMENT], header)
    for header, (name, types, hooks) in KIDS.items()
)
NODE_USER = NODE + """#include <stdio.h>
static node grown(int depth)
{
    node n;
    memset((void *)&n, 0, sizeof n);
    n.id = 1;
    if (depth > 0) {
        list_add(&n.a, grown(depth - 1));
        pool_add(&n.b, grown(depth - 1));
        bag_add(&n.c, grown(depth - 1));
        named_add(&n.d, 7, grown(depth - 1));
        grouped_add(&n.e, 7, grown(depth - 1));
    }
    return n;
}
static int count(const node *n)
{
    int sum = n->id;
    HF_ARRAY_FOR_EACH_CONST(list, it, &n->a) sum += count(it);
    HF_SPARSE_FOR_EACH(pool, it, &n->b) sum += count(pool_at_const(&n->b, it.index));
    HF_SET_FOR_EACH(bag, it, &n->c) sum += count(bag_at_const(&n->c, it.index));
    HF_MAP_FOR_EACH(named, it, &n->d) sum += count(named_value_at_const(&n->d, it.index));
    HF_MULTIMAP_FOR_EACH(grouped, it, &n->e) sum += *grouped_key_at(&n->e, it.index) - 7;
    HF_MULTIMAP_FOR_KEY(grouped, id, &n->e, 7) sum += count(grouped_value_at_const(&n->e, id));
    return sum;
}
int main(void)
{
    list trees, copy;
    list_init(&trees), list_init(&copy);
    list_add(&trees, grown(3));
    list_copy(&copy, &trees, 0);
    list_free(&trees);
    HF_ARRAY_FOR_EACH(list, it, &copy) printf("%d", count(it));
    list_free(&copy);
}
"""


@pytest.mark.parametrize("user, implementer, flag", [
    ("clang++", "gcc", "-fsanitize=address"), ("gcc", "clang++", "-O0"), ("g++", "clang", "-O0"),
])
def test_a_node_holds_nodes_in_every_template_across_languages(user, implementer, flag, tmp_path):
    result = linked(tmp_path, (user, NODE_USER, "-O2"), (implementer, NODE_FUNCTIONS, flag))
    assert result.returncode == 0, result.stderr
    result = subprocess.run([tmp_path / "program"], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, str(1 + 5 + 25 + 125), "")


@pytest.mark.parametrize("header", PAIR_HEADERS)
def test_a_declaration_may_have_the_pair(header):
    parameters = [*INT_PAIRS, "HF_DECLARE_PAIR"]
    use = "static inline int first(box *t) { return box_at(t, 0)->value; }\n"
    declared = instance("box", parameters + DECLARE, header) + use
    for source in (declared, ""):
        source += instance("box", parameters + IMPLEMENT, header) + "box_pair pair = {0};"
        output_of("gcc", source, "-fsyntax-only")


def first_error(compiler, source):
    return re.search(r"\berror: (.*)", compile_text(compiler, source, "-fsyntax-only").stderr)[1]


LAYOUTS = [[], ["HF_ALLOCATOR"], ["HF_INDEX_64"], ["HF_INLINE 2"], ["HF_FIXED 2"], ["HF_INLINE 3"]]


def test_an_implementation_with_another_struct_does_not_compile():
    pairs = [
        (INT + x, "array", INT + y, "array") for x in LAYOUTS for y in LAYOUTS if x != y
    ] + [
        (INT, "array", INT, "sparse_array"), (INT, "sparse_array", INT, "set"),
        (INT_PAIRS, "map", INT_PAIRS, "multimap"),
        (INT_PAIRS, "map", [*INT_PAIRS, "HF_DECLARE_PAIR"], "map"),
        *((each, kind, [*each, "HF_ALLOCATOR"], kind) for kind, each in EVERY_TEMPLATE.items()),
    ]
    for declared, header, implemented, other in pairs:
        source = instance("box", declared + DECLARE, header)
        source += instance("box", implemented + IMPLEMENT, other)
        result = compile_text("gcc", source, "-fsyntax-only", "-fmax-errors=1")
        assert "HF_IMPLEMENT differs from HF_DECLARE" in result.stderr, source
    source = instance("box", INT + DECLARE) + instance("box", ["HF_T long", *IMPLEMENT])
    assert re.search("conflicting types for .box_element", first_error("gcc", source))


@pytest.mark.parametrize("declared, implemented", [
    *((each, []) for each in LAYOUTS[1:5]), ([], LAYOUTS[1]), ([], []), (LAYOUTS[3], LAYOUTS[3]),
])
def test_nor_does_it_link_if_its_file_lacks_the_declaration(declared, implemented, tmp_path):
    parameters = ["HF_T int", "HF_NO_SORT"]
    user = instance("box", parameters + declared + DECLARE)
    user += "static box a; int main(void) { return (int)box_num(&a); }"
    functions = instance("box", parameters + implemented + IMPLEMENT)
    result = linked(tmp_path, ("gcc", user), ("gcc", functions))
    assert ("undefined reference to `box_num" in result.stderr) == (declared != implemented)
    assert (result.returncode == 0) == (declared == implemented)


@pytest.mark.parametrize("compiler", ["gcc", "clang++"])
@pytest.mark.parametrize("instances, remedy", [
    ([("box", ["HF_T node", "HF_INLINE 2", *DECLARE])], "must_be_defined_first_for_HF_INLINE"),
    ([("box", ["HF_T node", "HF_FIXED 2", *DECLARE])], "must_be_defined_first_for_HF_INLINE"),
    ([("box", ["HF_KEY int", "HF_VALUE node", "HF_DECLARE_PAIR", *DECLARE], "map")], "_PAIR"),
    ([("box", INT + DECLARE), ("box", INT)], "define_only_HF_IMPLEMENT"),
    ([("box", INT + DECLARE), ("box", INT + DECLARE + IMPLEMENT)], "define_only_HF_IMPLEMENT"),
    ([("box", INT + IMPLEMENT), ("box", INT + IMPLEMENT)], "remove_one_HF_IMPLEMENT"),
    ([("bag", INT + DECLARE), ("box", INT + IMPLEMENT)], "box_has_no_declaration_so_include_it"),
])
def test_the_first_error_gives_the_remedy(compiler, instances, remedy):
    source = "typedef struct node node;\n" + "".join(instance(*each) for each in instances)
    assert remedy in first_error(compiler, source)


def test_the_manuals_files_make_a_program(tmp_path):
    page = (ROOT / "docs" / "containers.md").read_text()
    files = re.findall(r"^```c file\n(/\* (\S+) .*?)^```", page, re.S | re.M)
    for text, name in files:
        (tmp_path / name).write_text(text)
    sources = [tmp_path / name for _, name in files if name.endswith(".c")]
    assert len(sources) == 2
    command = [*COMPILERS["gcc"], f"-I{ROOT / 'containers'}", *strict("gcc"), "-fsanitize=address"]
    subprocess.run([*command, *sources, "-o", tmp_path / "program"], check=True)
    subprocess.run([tmp_path / "program"], check=True)
