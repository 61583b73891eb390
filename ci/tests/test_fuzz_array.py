"""The array target, its corpus, and the meaning of its stored traces."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SEEDS = sorted((ROOT / "corpus" / "array" / "seeds").iterdir())
SAMPLE = ROOT / "fuzz" / "tests" / "samples" / "array_version_1.bin"


@pytest.fixture(scope="module")
def replay(tmp_path_factory):
    """Runs the array's replay program, built to count calls, after a clean run of the command."""
    out = tmp_path_factory.mktemp("array")
    options = ["--engine", "libfuzzer", "--runs", "1000", "--seed", "1", "--out", out]
    flags = ["-O0", "-fprofile-instr-generate"]
    result = subprocess.run(
        [ROOT / "ci" / "holdfast", "fuzz", "array", *options, "--", *flags],
        cwd=out,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"corpus: clean, {len(SEEDS) + 1} executions" in result.stdout

    def run(*arguments, profile=out / "unused.profraw"):
        return subprocess.run(
            [out / "work" / "array" / "replay", *arguments],
            env={**os.environ, "LLVM_PROFILE_FILE": str(profile)},
            capture_output=True,
            text=True,
        )

    return run


def public_functions():
    text = "".join(path.read_text() for path in (ROOT / "containers/holdfast/array").glob("*.h"))
    names = set(re.findall(r"^static inline [^(]*HF_FN\((\w*[^_\W])\)\(", text, re.MULTILINE))
    assert {"add", "at_const", "init_with", "filter_by_predicate"} <= names
    return names


def test_the_corpus_reaches_every_public_function(replay, tmp_path):
    profile = tmp_path / "seeds.profraw"
    assert replay("--quiet", *SEEDS, profile=profile).returncode == 0
    command = ["llvm-profdata", "show", "--all-functions", profile]
    counts = subprocess.check_output(command, text=True)
    called = re.findall(r":subject_(\w+):\n.*\n.*\n +Function count: [1-9]", counts)
    assert public_functions() - set(called) == set()


def test_the_target_calls_every_public_function_itself():
    text = "".join(path.read_text() for path in (ROOT / "fuzz/instances/array").glob("*.h"))
    assert public_functions() - set(re.findall(r"\bsubject_(\w+)\(", text)) == set()


def test_a_trace_of_version_1_keeps_its_meaning(replay):
    """Neither file may change. A failure here means that stored corpora have lost their meaning."""
    result = replay(SAMPLE)
    assert result.returncode == 0, result.stderr
    assert result.stdout == SAMPLE.with_suffix(".ops").read_text()


def test_variants_keep_their_numbers(replay, tmp_path):
    names = """owning drop_only aligned string allocator inline_owning inline_aligned
               fixed_owning fixed_scalar index_64 limited real_heap"""
    for number, name in enumerate(names.split(), 1):
        (tmp_path / "trace").write_bytes(bytes([0xF0, 2, 0, 0, 0, 2 * number]))
        assert replay(tmp_path / "trace").stdout == f"variant {name}\n"


def test_an_empty_file_is_an_empty_trace(replay, tmp_path):
    (tmp_path / "trace").touch()
    result = replay(tmp_path / "trace")
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize(
    "content, message",
    [
        (b"\xffHFT\x02\x05array", "has format version 2"),
        (b"\xffHFT\x01\x03map", "is a trace for map, not for array"),
        (bytes(2**20 + 1), "larger than the limit"),
        (None, "cannot read"),
    ],
    ids=["version", "target", "size", "missing"],
)
def test_replay_refuses_a_file_that_does_not_fit(replay, tmp_path, content, message):
    if content is not None:
        (tmp_path / "trace").write_bytes(content)
    result = replay(tmp_path / "trace")
    assert result.returncode == 2
    assert message in result.stderr
