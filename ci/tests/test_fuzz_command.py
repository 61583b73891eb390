"""`holdfast fuzz` when its arguments, its tools or its user get in the way."""

import hashlib
import json
import signal
import subprocess
from pathlib import Path

import pytest
from watching import processes_within, wait_until

ROOT = Path(__file__).resolve().parents[2]
VECTOR = ROOT / "fuzz" / "examples" / "vector.c"


@pytest.fixture
def fuzz(holdfast, tmp_path):
    def run(engine, env):
        options = ["--engine", engine, "--runs", 500, "--seed", 1, "--out", tmp_path / "out"]
        return holdfast("fuzz", VECTOR, *options, env=env)

    return run


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["arrya"], "'arrya' is neither a target (array"),
        (["absent.c"], "cannot read absent.c"),
        (["array", "--", "absent.c"], "cannot read absent.c"),
        (["--runs", "0"], "expected a positive whole number"),
        (["--time", "99999999999"], "expected at most"),
        (["--seed", "x"], "expected a whole number"),
        (["--engine", "honggfuzz"], "invalid choice"),
        ([VECTOR, "--out", VECTOR], "cannot create"),
    ],
)
def test_wrong_usage_is_exit_2(holdfast, tmp_path, arguments, message):
    result = holdfast("fuzz", "--out", tmp_path, *arguments)
    assert result.returncode == 2
    assert message in result.stderr


def test_nothing_to_fuzz_is_not_clean(bare):
    result = bare.run("fuzz")
    assert result.returncode == 2
    assert "holds no target" in result.stderr


@pytest.mark.parametrize(
    "tool, package",
    [
        ("clang", "clang"),
        ("llvm-symbolizer", "llvm"),
        ("afl-clang-fast", "afl++"),
        ("afl-fuzz", "afl++"),
    ],
)
def test_a_missing_tool_is_named_with_the_remedy(fuzz, toolbox, tool, package):
    toolbox.remove(tool)
    result = fuzz("both", toolbox.env)
    assert result.returncode == 2
    assert f"{tool} is missing" in result.stderr and f"package {package}" in result.stderr


@pytest.mark.parametrize(
    "tool, script, message",
    [
        ("clang", "kill -SEGV $$", "clang died"),
        ("afl-clang-fast", "exit 3", "afl-clang-fast died"),
        ("afl-fuzz", "echo no shared memory; exit 1", "afl-fuzz died"),
        ("afl-fuzz", "exit 0", "afl-fuzz ran no operations"),
    ],
)
def test_a_tool_that_dies_or_does_nothing_is_exit_2(fuzz, toolbox, tool, script, message):
    toolbox.fake(tool, script)
    result = fuzz("afl", toolbox.env)
    assert result.returncode == 2
    assert message in result.stderr and "Debian package" in result.stderr


def test_a_crash_that_does_not_repeat_is_still_a_finding(fuzz, toolbox, tmp_path):
    toolbox.fake("afl-fuzz", "mkdir -p afl/default/crashes; : > afl/default/crashes/id:0")
    result = fuzz("afl", toolbox.env)
    assert result.returncode == 1
    assert "does not reproduce" in result.stdout
    [program] = (tmp_path / "out" / "findings").glob("*/repro.c")
    assert "It did not fail when it was tried" in program.read_text()


def test_a_folder_of_the_users_is_not_cleared(fuzz, tmp_path):
    notes = tmp_path / "out" / "work" / "vector" / "notes"
    notes.parent.mkdir(parents=True)
    notes.touch()
    result = fuzz("libfuzzer", {})
    assert result.returncode == 2 and "holds other files" in result.stderr
    assert notes.exists()


def test_the_environment_cannot_change_a_run(fuzz):
    result = fuzz("afl", {"ASAN_OPTIONS": "exitcode=0:help=1", "AFL_BENCH_JUST_ONE": "1"})
    assert result.returncode == 0, result.stderr


def test_ctrl_c_stops_every_child_and_a_second_run_keeps_out(fuzz, tmp_path):
    out = tmp_path / "out"
    tallies = [out / "work" / "vector" / run / "tally" for run in ("libfuzzer-1", "afl-1")]
    command = [ROOT / "ci" / "holdfast", "fuzz", VECTOR, "--time", "600", "--jobs", "2"]
    with subprocess.Popen([*command, "--seed", "1", "--out", out]) as run:
        try:
            wait_until(lambda: all(path.exists() and any(path.read_bytes()) for path in tallies))
            assert len(processes_within(out)) >= 3
            second = fuzz("libfuzzer", {})
        finally:
            run.send_signal(signal.SIGINT)
    assert run.returncode == 130
    wait_until(lambda: not processes_within(out))
    assert json.loads((out / "report.json").read_text())["errors"] == ["interrupted"]
    for path in (out / "corpus" / "vector").iterdir():
        assert path.name == hashlib.sha1(path.read_bytes()).hexdigest()
    assert second.returncode == 2 and "another run is using" in second.stderr
