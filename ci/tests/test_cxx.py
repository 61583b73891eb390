"""HF_FUZZ_STD: what it makes of a type, its traits, its errors, and real libraries."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import field
import pytest
import zoo
from conftest import ROOT, deep_but_for
from holdfast_cli.system import distribution

FIXED_VECTOR = Path(__file__).parent / "samples" / "fixed_vector.cpp"
REPRODUCERS = ROOT / "fuzz" / "examples" / "field"
ELEMENTS = ("counted", "throwing", "move_only", "over_aligned", "trivial", "tiny", "int")


def only(*elements):
    """The others would only lengthen the build."""
    return f"-DHF_FUZZ_STD_SKIP={','.join(each for each in ELEMENTS if each not in elements)}"


@dataclass
class Outcome:
    status: int
    printed: str
    out: Path

    @property
    def findings(self):
        return json.loads((self.out / "report.json").read_text())["findings"]

    def listed(self, heading):
        return re.search(rf"^\w+: {heading}: (.*)", self.printed, re.M)[1].split(", ")


@pytest.fixture
def fuzz(holdfast, tmp_path):
    def run(source, *flags, runs=1500):
        if isinstance(source, str):
            (tmp_path / "mine.cpp").write_text(source)
            source = "mine.cpp"
        options = ["--engine", "libfuzzer", "--runs", runs, "--seed", 1, "--out", "out"]
        result = holdfast("fuzz", source, *options, "--", *flags, cwd=tmp_path)
        return Outcome(result.returncode, result.stdout + result.stderr, tmp_path / "out")

    return run


def two_lines(header, kind, block=";", above=""):
    return (
        f"#include <holdfast/fuzz.hpp>\n#include <{header}>\n{above}\n"
        f"template <class T> using subject = {kind};\nHF_FUZZ_STD(mine, subject){block}\n"
    )


def of_the_field(name):
    return next(each for each in field.CONTAINERS if each.name == name)


CLEAN = {
    "libstdcxx_list": ("a sequence;", "splice_range", "erase_if"),
    "libstdcxx_basic_string": ("a string; elements: char, char16_t", "rfind", "starts_with"),
    "libcxx_list": ("a sequence;", "merge", "erase_if"),
    "QMap": ("a sorted map;", "subscript_assign", "extract"),
}


@pytest.mark.parametrize(
    "name", deep_but_for(["libstdcxx_list", "libstdcxx_basic_string", "libcxx_list"], CLEAN)
)
def test_a_real_container_is_told_for_what_it_is_and_is_clean(fuzz, name):
    container, (sort, has, lacks) = of_the_field(name), CLEAN[name]
    ran = fuzz(container.source, *container.flags)
    assert ran.status == 0, ran.printed
    assert f"mine: {sort}" in ran.printed
    assert has in ran.listed("found") and lacks in ran.listed("lacks")


@pytest.mark.parametrize(
    "members, sort",
    [
        ("using hasher = std::hash<int>; using key_compare = std::less<int>;", "HASHED"),
        ("struct at : std::set<int>::iterator { int key(); }; at begin(); at end();", "SET"),
    ],
)
def test_a_member_beyond_the_standard_does_not_mislead(members, sort):
    source = (
        f"#include <holdfast/fuzz.hpp>\n#include <set>\nstruct C : std::set<int> {{ {members} }};\n"
        f"static_assert((hf::detail::shape<C>::has & HF_STD_{sort}) != 0);"
    )
    command = ["clang++", "-std=c++17", f"-I{ROOT / 'fuzz'}", "-fsyntax-only", "-xc++", "-"]
    subprocess.run(command, input=source, text=True, check=True)


def test_a_later_standard_has_more_operations(fuzz):
    ran = fuzz(two_lines("string", "std::string"), "-std=c++20")
    assert ran.status == 0, ran.printed
    assert {"erase_if", "starts_with"} <= set(ran.listed("found"))


def test_plain_new_is_refused(fuzz):
    above = """struct careless : std::vector<int> {
        void push_back(int value) noexcept { std::vector<int>::push_back(value); }
    };"""
    ran = fuzz(two_lines("vector", "careless", above=above))
    [finding] = ran.findings
    assert finding["check"] == "abort" and "fail_alloc 1" in finding["trace"], ran.printed


def test_every_new_container_is_prepared(fuzz):
    above = """struct list : std::list<int> {
        using std::list<int>::list;
        bool is_prepared = false;
        void pop_back() { if (!is_prepared) abort(); std::list<int>::pop_back(); }
    };"""
    block = """{
        traits.prepare = [](C &c) { c.is_prepared = true; };
        traits.skip = "construct_copy_with_allocator construct_move_with_allocator";
    }"""
    ran = fuzz(two_lines("list", "list", block, above))
    assert ran.status == 0 and "pop_back" not in ran.printed.partition("never ran")[2], ran.printed


@pytest.mark.parametrize(
    "name, sort",
    [
        ("libstdcxx_forward_list", "a sequence"),
        ("libstdcxx_multimap", "a sorted multimap"),
        ("libstdcxx_unordered_multiset", "a hashed multiset"),
    ],
)
def test_a_real_container_is_clean_while_only_copies_throw(fuzz, name, sort):
    ran = fuzz(of_the_field(name).source, only("counted", "int"))
    assert ran.status == 0 and f"mine: {sort};" in ran.printed, ran.printed


@pytest.mark.deep
def test_a_flat_map_needs_one_promise_turned_off(fuzz):
    header, kind = "boost/unordered/unordered_flat_map.hpp", "boost::unordered_flat_map<T, T>"
    # Boost 1.83 destroys an element twice if an empty map is assigned.
    rest = 'traits.own_arguments = traits.huge_counts = false; traits.skip = "assign_copy";'
    ran = fuzz(two_lines(header, kind, f"{{ {rest} }}"), only("counted"), runs=300)
    assert {each["check"] for each in ran.findings} == {"stable_references"}
    assert "set traits.stable_references = false" in ran.printed
    waived = f"{{ {rest} traits.stable_references = false; }}"
    ran = fuzz(two_lines(header, kind, waived), only("counted"))
    assert ran.status == 0, ran.printed
    assert "mine: a hashed map;" in ran.printed
    assert "stable_references" in ran.listed("not promised")


def test_a_move_to_itself_is_found_and_written_as_plain_calls(fuzz):
    [finding] = (ran := fuzz(FIXED_VECTOR, "-DFAULT")).findings
    assert finding["title"] == "mismatch (contents) in erase_range"
    assert "got an element that was moved to itself" in finding["details"][0]
    assert "a sequence of at most 4 elements; elements: " + ", ".join(ELEMENTS) in ran.printed
    program = (ran.out / finding["folder"] / "repro.cpp").read_text()
    assert [line.strip() for line in program.splitlines()[-6:-2]] == [
        "C &c1 = *new C;",
        "c1.push_back(T(0));",
        "c1.erase(c1.begin(), c1.begin());",
        'CHECK(hf::contents(c1)[0] == "0");',
    ]


@pytest.mark.parametrize(
    "does, said, check",
    [
        ("ASSERTS", "", ""),
        ("THROWS", "throws", ""),
        ("REFUSES", "refuses", ""),
        ("OVERWRITES", "overwrites", ""),
        ("OVERWRITES", "throws", "when_full"),
        ("THROWS", "refuses", "exception"),
        ("REFUSES", "overwrites", "contents"),
    ],
)
def test_a_full_container_is_held_to_what_its_traits_say(fuzz, does, said, check):
    ran = fuzz(FIXED_VECTOR, f"-DFULL={does}", *[f"-DSAID={said}"] * bool(said), only("int"))
    assert {each["check"] for each in ran.findings} == {check} - {""}, ran.printed


PICKY = """
template <class T> struct picky : std::vector<T> {
    static_assert(alignof(T) < 64, "too wide");
    void push_back(T value) { T copy = value; std::vector<T>::push_back(copy); }
    void resize(size_t count) { broken(count); }
    void resize(size_t count, const T &) { broken(count); }
    void broken(size_t count) { this->no_such_member(count); }
};"""


def test_what_does_not_compile_is_listed_and_the_rest_runs(fuzz):
    source = two_lines("vector", "picky<T>", above=PICKY)
    ran = fuzz(source, only("move_only", "over_aligned", "trivial"), runs=300)
    assert ran.status == 0, ran.printed
    assert "mine: a sequence; elements: trivial\n" in ran.printed
    assert re.search(r"skipped the element move_only, .*\(mine.cpp:6: .*deleted copy", ran.printed)
    assert re.search(r"skipped the element over_aligned, .*too wide", ran.printed)
    broken = ["resize", "resize_fill", "resize_own", "resize_huge"]
    listed = re.search(r"compile with trivial: (.*?) \(.*no_such_member", ran.printed)[1]
    assert sorted(listed.split(", ")) == sorted(broken)
    assert ran.listed("skipped") == broken


@pytest.mark.parametrize(
    "source, message",
    [
        (two_lines("stack", "std::stack<T>"), "is no container: it has no begin() and end()"),
        (two_lines("utility", "T"), "is no container"),
        (two_lines("vector", "std::vector<float>"), "must each be the T that it is given"),
        (two_lines("array", "std::array<int, 4>"), "has no standard way to add an element"),
        (two_lines("list", "std::list<int>", '{ traits.skip = "sort srot"; }'), "has 'srot'"),
        (two_lines("list", "std::list<int>", '{ traits.skip = "int"; }'), "every element is"),
    ],
    ids=["adaptor", "number", "element", "array", "skip", "nothing"],
)
def test_one_clear_error(fuzz, source, message):
    ran = fuzz(source)
    [error] = [line for line in ran.printed.splitlines() if not line.startswith("mine: ")]
    assert ran.status == 2 and message in error


def test_a_mistake_of_the_users_is_not_taken_for_the_containers(fuzz):
    ran = fuzz(two_lines("vector", "std::vector<T>", "{ traits.stable_refs = false; }"))
    assert ran.status == 2 and "no member named 'stable_refs'" in ran.printed
    ran = fuzz(two_lines("vector", "std::vector<T>", above="int x = y;"))
    assert ran.status == 2 and "undeclared identifier 'y'" in ran.printed


def test_a_crash_has_one_name_under_every_element(fuzz):
    source = zoo.FOLDER / "std_vector.cpp"
    ran = fuzz(source, "-DFAULT=READS_ARGUMENT_LATE", only("counted", "move_only", "int"))
    assert [each["function"] for each in ran.findings] == ["push_back"], ran.printed


@pytest.mark.parametrize("compiler, standard", [("g++", "c++17"), ("clang++", "c++20")])
def test_the_header_compiles_without_a_warning(compiler, standard):
    checks = "static_assert(std::is_trivial_v<hf::trivial>);"
    checks += "static_assert(std::is_trivially_copyable_v<hf::over_aligned>);"
    source = two_lines("map", "std::map<T, T>", "{ traits.huge_counts = false; }", checks)
    flags = [f"-std={standard}", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror"]
    command = [compiler, *flags, f"-I{ROOT / 'fuzz'}", "-fsyntax-only", "-xc++", "-"]
    subprocess.run(command, input=source, text=True, check=True)


def faults_in(source):
    return re.findall(r"^FAULT\((\w+)\)", source.read_text(), re.M)


def test_the_manual_lists_each_fault_that_has_a_reproducer():
    page = (ROOT / "docs" / "field.md").read_text()
    listed = {}
    for section in page.split("\n### ")[1:]:
        listed[re.search(r"field/(\w+)\.cpp", section)[1]] = re.findall(r"`(\w+)` \|\n", section)
    assert listed == {each.stem: faults_in(each) for each in REPRODUCERS.glob("*.cpp")}


@pytest.mark.skipif(distribution.here().key != "debian-12", reason="they are of its versions")
@pytest.mark.parametrize(
    "source", deep_but_for(["libstdcxx"], sorted(REPRODUCERS.glob("*.cpp")), lambda path: path.stem)
)
def test_each_of_those_faults_is_still_there(source, tmp_path):
    flags = source.read_text().partition("\n")[0].partition("Flags:")[2].split()
    sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    program = tmp_path / "faults"
    build = ["clang++", "-std=c++17", *sanitizers, source, *flags, "-o", program]
    subprocess.run(build, check=True)
    assert subprocess.check_output([program], text=True).split() == sorted(faults_in(source))
    for fault in faults_in(source):
        assert subprocess.run([program, fault], capture_output=True).returncode != 0, fault
