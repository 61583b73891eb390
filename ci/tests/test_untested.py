"""`holdfast coverage` and `mutate` on a user's sources."""

import re

from holdfast_cli.c_scanner import Definition
from holdfast_cli.mutating import edits
from ordinary import target
from shop import Shop

HEADER = """\
#define TWICE(name) \\
    inline int name(int x) \\
    { \\
        return 2 * x; \\
    }
namespace my {
TWICE(twice)
template <class T> struct box {
\tT value;
\tT get() const { return value; }
\tT clamped(T most) const {
\t\tif (value>most)
\t\t\treturn most;
\t\treturn value+0;
\t}
};
struct unused {
    int size() { int one = 1;
                 return one; }
};
}
"""


def test_they_say_what_an_adapter_and_a_target_leave_untested(holdfast, tmp_path):
    project = Shop(tmp_path, holdfast).set_up()
    before = {each: each.read_bytes() for each in project.path.glob("src/*/*.c")}
    project.write("fuzz/corpus/stack_adapter/seeds/a.ops", "add 1\nadd 2\nadd 3\nremove_at 0\n")
    project.write("fuzz/corpus/setting_fuzzer/short", "x")
    said = project.run("coverage", status=0).stdout
    assert re.findall(r"function: (\w+)", said) == ["stack_reverse", "discounted"]
    assert "src/parsing/setting.c:13: line: memcpy(into->name, name, length);" in said
    assert "coverage: 4 of 6 functions" in said and "fuzz/" not in said
    assert "FNDA:0,stack_reverse" in (project.path / "holdfast-out/coverage/lcov.info").read_text()

    some = ["--function=stack_remove", "--function=stack_reverse", "--count=9", "--runs=200"]
    said = project.run("mutate", "stack_adapter", *some, status=1).stdout
    mutants = project.report("holdfast-out/mutate")["mutants"]
    assert {(each["function"], each["fuzzer"] == "survived") for each in mutants} == {
        ("stack_remove", False),
        ("stack_reverse", True),
    }
    assert "no input runs its line" in said
    project.run("mutate", "stack_adapter", *some, "--least-killed=10", status=0)
    project.accept(re.findall(r"id: (\S+)", said))
    project.run("mutate", "stack_adapter", *some, status=0)
    assert before == {each: each.read_bytes() for each in before}


def test_they_reach_a_cxx_header_and_a_fault_that_is_there_kills_no_mutant(place):
    place.write("box.hpp", HEADER)
    body = (
        "assert(size != 3);\nmy::box<size_t> b{size};\nassert(b.clamped(5) <= 5 && my::twice(1));"
    )
    place.write("t.cpp", target(body, '#include "box.hpp"', 'extern "C" '))
    for seed in ("a", "bad"):
        place.write(f"seeds/{seed}", seed)
    said = place.run("coverage", "t.cpp", "--corpus", "seeds", "--out", "out", status=0).stdout
    assert [line.partition(": ")[2] for line in said.splitlines()[:-1]] == [
        "branch: never true: value>most",
        "line: return most;",
        "function: my::unused::size",
        "coverage leaves out 1 of 2 inputs, which fail",
    ]
    [coverage] = place.report()["coverage"]
    assert (coverage["lines_run"], coverage["lines_missed"]) == ([4, 12, 14], [13, 18, 19])

    place.findings("mutate", "t.cpp", "--corpus=seeds", "--function=clamped", "--runs=3000")
    assert {each["change"]: each["fuzzer"] for each in place.report()["mutants"]} == {
        "return value{+ => -}0;": "survived",
        "return value+{0 => 1};": "fuzzing",
    }


def test_a_subject_with_no_input_is_fuzzed_first_and_its_own_file_counts_if_it_is_all(place):
    place.write(
        "t.c", target("if (size > 2)\n    return data[0] & 0;", "static void never(void) {}")
    )
    result = place.run("coverage", "t.c", "--out", "out", status=0)
    assert "fuzzed first" in result.stderr
    assert re.fullmatch(r"t.c:\d+: function: never\ncoverage: 1 of 2 functions.*\n", result.stdout)


def test_code_in_any_layout_is_mutated(place):
    file = place.write("f.c", "int f(int*p,int n){ g(1.5e-3,0x10); return n<-*p&&!p->q; }\n")
    found = edits.in_any_style(file, [Definition("f", range(1, 2), range(1, 2))])
    assert [re.search(r"\{([^{]* => .*?)\}", each.change)[1] for each in found] == [
        "g(1.5e-3,0x10) => ",
        "< => <= ",
        "&& => ||",
        "! => ",
    ]
