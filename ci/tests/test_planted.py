"""Each engine finds each planted fault, and the proof rejects those that a contract covers."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import ROOT, deep_but_for
from planted_faults import FAULTS

COVERED = [fault for fault in FAULTS if fault.covered_by_contract]


def each_of(faults, *kept):
    return pytest.mark.parametrize("fault", deep_but_for(kept, faults, lambda fault: fault.name))


def status_of_reproducer(source, project):
    """Built with nothing but the containers' headers."""
    program = source.parent / "repro"
    flags = ["-std=c11", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    subprocess.run(
        ["clang", *flags, "-I", project / "containers", source, "-o", program], check=True
    )
    return subprocess.run([program], capture_output=True).returncode


def with_one_argument_lower(lines):
    for row, line in enumerate(lines):
        for column, word in enumerate(line):
            for lower in range(min(int(word), 40) if word.isdigit() else 0):
                edited = [*line[:column], str(lower), *line[column + 1:]]
                yield "\n".join(map(" ".join, [*lines[:row], edited, *lines[row + 1:]]))


def assert_shrunk(scratch, fault, finding):
    """To few operations, and to arguments of which none can be lower."""
    lines = [line.split() for line in finding["trace"].splitlines()[1:]]
    steps = [line for line in lines if line[0] not in ("variant", "fail_alloc")]
    assert len(steps) <= fault.shortest + 2, finding["trace"]
    shutil.rmtree(scratch.root / "lower", ignore_errors=True)
    for number, trace in enumerate(["", *with_one_argument_lower(lines)]):
        scratch.write(f"lower/{number}.ops", trace)
    again = scratch.run("replay", fault.target, "lower", "--", "-O0")
    assert "replay: " in again.stdout and finding["title"] not in again.stdout, finding["trace"]


def fuzz_until_found(scratch, target, engine, out):
    """AFL++ varies even with a seed, so a short campaign is resumed if need be."""
    for seed in range(1, 21):
        # Without optimisation the build takes a third of the time.
        options = ["--engine", engine, "--runs", 3000, "--seed", seed, "--out", out, "--", "-O0"]
        if (result := scratch.run("fuzz", target, *options)).returncode != 0:
            break
    return result


@each_of(FAULTS, "read_of_spare_capacity")
def test_each_engine_finds_it_and_triage_makes_a_short_program_of_it(warm_scratch, fault):
    scratch = warm_scratch
    shutil.rmtree(scratch.root / "corpus")
    scratch.replace(fault.file, fault.old, fault.new)
    for engine, title in [("libfuzzer", "libFuzzer"), ("afl", "AFL++")]:
        out = scratch.root / engine
        result = fuzz_until_found(scratch, fault.target, engine, out)
        assert result.returncode == 1, result.stdout + result.stderr
        assert f"{fault.target}: {title}: FAILED" in result.stdout

        findings = json.loads((out / "report.json").read_text())["findings"]
        finding = next((each for each in findings if re.search(fault.reason, each["title"])), None)
        assert finding, result.stdout
        if fault.target == "array":
            assert len(findings) == 1, result.stdout
            assert_shrunk(scratch, fault, finding)
        source = out / finding["folder"] / "repro.c"
        assert status_of_reproducer(source, scratch.root) != 0
        assert status_of_reproducer(source, ROOT) == 0
    if fault.trace:
        trace = scratch.write("rare.ops", fault.trace)
        result = scratch.run("triage", fault.target, trace, "--", "-O0")
        assert result.returncode == 1 and "repro.c:" not in result.stdout, result.stdout


@each_of(COVERED, "write_after_failed_growth")
def test_the_proof_rejects_it(scratch, fault):
    """`make prove` shows that it accepts the same function without the fault."""
    scratch.replace(fault.file, fault.old, fault.new)
    result = scratch.run("prove", fault.target, "--function", fault.function)
    assert result.returncode == 1, result.stdout + result.stderr
    assert re.search(rf"unproved: \w*{fault.function}:", result.stdout), result.stdout
