"""`holdfast mutate`, on one short function of a project that has only the bit array."""

import json
import shutil

import pytest
from holdfast_cli.mutating import edits

ACCESS = "containers/holdfast/bit_array/access.h"
LISTING = "proofs/bit_array/mutants.toml"
SOURCE = """\
/* a < b + 1 */
/*@ requires 0 < n; */
static int f(int *p, int n)
{
    int sum = 0; // n - 1
    /*@ loop invariant 0 <= i; */
    for (int i = n;
         i > 2;)
        g(p,
          "1 + 1");
#if 3 > 2
    if (!n)
        p[n]++;
#endif
    return sum * n;
}
"""


def test_only_code_is_mutated(tmp_path):
    (file := tmp_path / "f.h").write_text(SOURCE)
    found = list(edits.of_file(file))
    assert [(each.line, " ".join(each.change.split())) for each in found] == [
        (5, "int sum = {0 => 1};"),
        (8, "i {> => >=} 2;)"),
        (8, "i > {2 => 1};)"),
        (8, "i > {2 => 3};)"),
        (9, '{g(p, " ") => };'),
        (12, "if ({! => }n)"),
        (13, "{p[n]++ => };"),
        (13, "p[n]{++ => --};"),
        (15, "return sum {* => /} n;"),
    ]
    assert {each.applied(SOURCE).count("\n") for each in found} == {SOURCE.count("\n")}


@pytest.fixture
def project(warm_scratch):
    for target in (warm_scratch.root / "fuzz" / "targets").iterdir():
        if target.is_dir() and target.name not in ("bit_array", "shared"):
            shutil.rmtree(target)
    return warm_scratch


def mutate(project, *options):
    """There are two: `!=` for `==`, and 1 for 0."""
    return project.run("mutate", "--function", "hf_bit_array_is_empty", "--runs", 200, *options)


def listing(kind, change="return a->num {== => !=} 0;"):
    return (
        f'[[{kind}]]\nfile = "holdfast/bit_array/access.h"\nfunction = "hf_bit_array_is_empty"\n'
        f'change = "{change}"\nreason = "a test"\n'
    )


def test_both_notice_and_a_second_run_repeats_nothing(project):
    before = (project.root / ACCESS).read_text()
    project.write(LISTING, "")
    result = mutate(project)
    assert result.returncode == 0, result.stdout + result.stderr
    report = json.loads((project.root / "build" / "mutate" / "report.json").read_text())
    assert [each["proof"] for each in report["mutants"]] == ["rejected"] * 2
    for each in report["mutants"]:
        assert each["fuzzer"] != "survived" and "ensures" in each["goal"]
    assert (project.root / ACCESS).read_text() == before

    project.write(LISTING, listing("harmless") + listing("harmless", "gone"))
    result = mutate(project)
    assert result.returncode == 1 and "building" not in result.stderr
    assert "listed as harmless, but" in result.stdout and "no such mutant: gone" in result.stdout


def test_a_weak_contract_and_a_blind_target_are_findings(project):
    project.write(LISTING, "")
    project.replace(ACCESS, r"\result <==> a->num == 0;", r"\true;")
    result = mutate(project)
    assert result.returncode == 1 and result.stdout.count("the ledger says full, but") == 2

    check = 'HF_FUZZ_EXPECT("result", model.num == 0, HF_FUZZ_TRY(hf_bit_array_is_empty(&a)));'
    project.replace("fuzz/targets/bit_array/reading.c", check, "")
    project.write(LISTING, listing("harmless"))
    result = mutate(project, "--least-killed", 50)
    assert result.returncode == 1 and result.stdout.count("neither the fuzzer nor the proof") == 1
    assert "kills less than 50%" in result.stdout


@pytest.mark.deep
def test_code_that_fails_with_no_mutant_gives_no_verdict(project):
    project.replace(ACCESS, r"\result <==> a->num == 0;", r"\result <==> a->num == 7;")
    result = mutate(project, "--count", 1)
    assert result.returncode == 2 and "does not prove with no mutant" in result.stderr
    project.replace(ACCESS, "return a->num == 0;", "return a->num == 7;")
    result = mutate(project, "--count", 1)
    assert result.returncode == 2 and "bit_array fails with no mutant" in result.stderr


@pytest.mark.parametrize(
    "arguments, text, message",
    [
        (["vector"], "", "'vector' is neither a target"),
        (["--function", "absent"], "", "no function named 'absent'"),
        ([], "[[harmless]]\nfile = 1", "harmless 1 needs a text for file"),
        ([], "[excused]", "has 'excused'"),
    ],
)
def test_wrong_usage_is_named(project, arguments, text, message):
    project.write(LISTING, text)
    result = project.run("mutate", *arguments)
    assert result.returncode == 2 and message in result.stderr
