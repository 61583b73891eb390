"""What the compilers make of the containers' calls: their stack, and which code they pull in."""

import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent
SORTED_MAP = """
#define HF_NAME scores
#define HF_KEY int
#define HF_VALUE double
#define HF_SCALAR
#define HF_VALUE_SCALAR
#include <holdfast/map.h>
void use(scores *t, scores_comparator less) { (void)less; %s; }
"""


def output_of(*command, **more):
    return subprocess.run(command, check=True, capture_output=True, text=True, **more).stdout


@pytest.mark.parametrize(
    "compiler, level",
    [("gcc", "-O0"), ("clang", "-O0")]
    + [pytest.param(each, "-O2", marks=pytest.mark.deep) for each in ("gcc", "clang")],
)
def test_every_call_on_elements_of_1_mib_fits_a_stack_of_8(compiler, level, tmp_path):
    program = tmp_path / "large"
    source = TESTS / "large_calls.c"
    output_of(compiler, "-std=c11", level, f"-I{TESTS.parent}", source, "-pthread", "-o", program)
    copies = {name: int(mib) for name, mib in map(str.split, output_of(program).splitlines())}
    assert 1 <= copies["map_add"] <= 4
    assert max(copies.values()) <= 7, copies


@pytest.mark.parametrize(
    "calls, through_a_pointer",
    [
        ("scores_sort_by(t, less, 0)", True),
        ("scores_key_sort(t), scores_key_stable_sort(t)", False),
        ("scores_value_sort(t), scores_value_stable_sort(t)", False),
    ],
)
def test_key_sort_and_value_sort_compile_their_comparison_in(calls, through_a_pointer):
    command = ["gcc", "-O0", "-S", f"-I{TESTS.parent}", "-xc", "-", "-o-"]
    code = output_of(*command, input=SORTED_MAP % calls)
    assert ("scores_slots_given_call_" in code) == through_a_pointer
