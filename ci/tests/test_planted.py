"""Each engine finds each planted fault, and the proof rejects those that a contract covers."""

import re
import shutil

import pytest
from planted_faults import FAULTS

COVERED = [fault for fault in FAULTS if fault.covered_by_contract]


def each_of(faults):
    return pytest.mark.parametrize("fault", faults, ids=lambda fault: fault.name)


@each_of(FAULTS)
def test_each_engine_finds_it_by_fuzzing(scratch, fault):
    shutil.rmtree(scratch.root / "corpus")
    scratch.replace(fault.file, fault.old, fault.new)
    for engine, title in [("libfuzzer", "libFuzzer"), ("afl", "AFL++")]:
        # Without optimisation the build takes a third of the time.
        options = ["--engine", engine, "--runs", 200_000, "--seed", 1, "--", "-O0"]
        result = scratch.run("fuzz", "array", *options)
        assert result.returncode == 1, result.stdout + result.stderr
        assert "array: corpus: clean" in result.stdout
        assert f"array: {title}: FAILED" in result.stdout
        cause, _, rest = result.stdout.partition("  operations:\n")
        assert re.search(fault.reason, cause), result.stdout
        last_operation = rest.partition("  repeat:")[0].splitlines()[-1].split()[0]
        assert last_operation in fault.operations, result.stdout


@each_of(COVERED)
def test_the_proof_rejects_it(scratch, fault):
    scratch.replace(fault.file, fault.old, fault.new)
    result = scratch.run("prove", "array", "--function", fault.function)
    assert result.returncode == 1, result.stdout + result.stderr
    assert f"unproved: array_{fault.function}:" in result.stdout, result.stdout


def test_the_proof_accepts_the_same_functions_without_the_faults(holdfast, tmp_path):
    functions = sorted({f"--function={fault.function}" for fault in COVERED})
    result = holdfast("prove", "array", *functions, "--out", tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
