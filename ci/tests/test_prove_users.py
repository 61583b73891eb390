"""Users' files get the right verdict. Those in proofs/ have it in their first line. In those of
proofs/kinds/, a comment `fails: TEXT` marks each line that has a problem, and no other has one."""

import re

import pytest
from conftest import ROOT, deep_but_for

FILES = ROOT / "ci" / "tests" / "proofs"
EXAMPLES = sorted((ROOT / "proofs" / "examples").glob("*.c"))
# What a correct file would add.
ADVICE = {
    "stale_after_add.c": "note: .* require NAME_foreign",
    "allocator_state.c": "note: .* `allocator` is .null",
    "sorted_nan.c": "note: .* define HF_COMPARABLE_SPEC",
}


def each(files):
    return pytest.mark.parametrize("file", sorted(files), ids=lambda file: file.stem)


@pytest.fixture
def prove(holdfast, tmp_path):
    return lambda file, *flags: holdfast("prove", file, "--out", tmp_path, "--", *flags)


@each(FILES.glob("*.c"))
def test_each_file_gets_its_verdict(prove, file):
    expected = int(re.match(r"/\* Expected: .*?\(exit (\d)\)", file.read_text())[1])
    result = prove(file)
    assert result.returncode == expected, result.stdout + result.stderr
    assert "Ignoring" not in result.stdout and "fault is in the gate" not in result.stdout
    if expected == 0 and file.name != "released_style_ok.c":
        assert not re.search("not run|not checked|cannot be run|undecided", result.stdout)
    if file.name in ADVICE:
        assert re.search(ADVICE[file.name], result.stdout)


@each((FILES / "kinds").glob("*.c"))
def test_each_fault_is_told_at_its_line_and_nothing_else_is(prove, file):
    lines = enumerate(file.read_text().split("\n"), 1)
    marks = {n: mark[1] for n, line in lines if (mark := re.search(r"fails: (.*?)( \*/)?$", line))}
    result = prove(file)
    told = re.findall(r"^\S+?\.\w+(?::(\d+))?: (?!NOT PROVED|refuted)(.*)", result.stdout, re.M)
    assert result.returncode == 1, result.stdout + result.stderr
    assert {int(line or 0) for line, _ in told} == marks.keys(), result.stdout
    assert all(marks[int(line)] in text for line, text in told), result.stdout


@pytest.mark.parametrize(
    "file", deep_but_for(["party", "ring_buffer"], EXAMPLES, lambda file: file.stem)
)
def test_each_example_proves_and_assumes_nothing_of_its_own(prove, file):
    result = prove(file)
    assert result.returncode == 0 and "assuming" not in result.stdout, result.stdout + result.stderr
    assert not re.search("not run|not checked|cannot be run|undecided", result.stdout)


@pytest.mark.parametrize("flag, named", [("-funsigned-char", "char"), ("-ffast-math", "floating")])
def test_a_flag_that_frama_c_does_not_heed_is_refused(prove, flag, named):
    result = prove(FILES / "infinite_loop_ok.c", flag)
    assert result.returncode == 1 and f"ignored: `{named}" in result.stdout


def test_a_goto_loop_is_told_as_that(prove):
    assert ":8: ignored: f: this `goto` makes a loop" in prove(FILES / "infinite_goto.c").stdout
