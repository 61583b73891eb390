"""The unit tests and the corpus under other compilers, optimisations and processors."""

import functools
import hashlib
import os
import random
import subprocess
from pathlib import Path

import pytest
from holdfast_cli.fuzzing import subjects

ROOT = Path(__file__).resolve().parents[2]
# A compiler, its flags, and what runs its programs. The first is the reference.
MACHINES = {
    "gcc-O0": ("gcc", "-O0"),
    "gcc-O3": ("gcc", "-O3"),
    "clang-O0": ("clang", "-O0"),
    "clang-O3": ("clang", "-O3"),
    "twins-only": ("clang", "-O0 -DHF_PLAIN_C"),
    "x86-32": ("i686-linux-gnu-gcc", "-O1"),
    "aarch64": ("aarch64-linux-gnu-gcc", "-O1", "qemu-aarch64"),
    "memory-sanitizer": ("clang", "-O0 -g -fsanitize=memory"),
}
# MemorySanitizer would need a cmocka that is built with it.
WITH_CMOCKA = [name for name in MACHINES if name != "memory-sanitizer"]


def run(machine, program, *arguments):
    command = [*MACHINES[machine][2:], program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=900)


def build(machine, goal):
    compiler, flags = MACHINES[machine][:2]
    out = f"build/machines/{machine}-{hashlib.sha256(flags.encode()).hexdigest()[:6]}"
    jobs = f"--jobs={len(os.sched_getaffinity(0))}"
    command = ["make", "-s", jobs, "-f", "ci/deep/machine.mk", f"OUT={out}", goal]
    subprocess.run([*command, f"CC={compiler}", f"CFLAGS={flags}"], cwd=ROOT, check=True)
    return ROOT / out


@functools.cache
def replays(machine):
    return build(machine, "replays")


@functools.cache
def transcript(machine, target):
    """Each operation of the corpus, with the arguments that it came to."""
    stored = sorted((ROOT / "corpus" / target).glob("*/*"))
    stored += sorted((ROOT / "fuzz" / "tests" / "samples").glob(f"{target}_version_*"))
    result = run(machine, replays(machine) / f"replay-{target}", *stored)
    assert result.returncode == 0, result.stdout[-500:] + result.stderr
    return dict(zip(stored, f"\n{result.stdout}".replace("\n\n", "\n\0\n").split("\0")))


@pytest.mark.parametrize("machine", WITH_CMOCKA)
def test_the_unit_tests_pass(machine):
    out = build(machine, "tests")
    programs = [path for path in out.glob("*/tests/test_*") if not path.suffix]
    assert len(programs) > 20
    results = [run(machine, program) for program in programs]
    assert [each.stderr for each in results if each.returncode != 0] == []


@pytest.mark.parametrize("target", subjects.targets())
@pytest.mark.parametrize("machine", MACHINES)
def test_the_corpus_passes_and_means_the_same(machine, target):
    own, reference = transcript(machine, target), transcript(next(iter(MACHINES)), target)
    assert len(reference) > 50
    assert [path.name for path in reference if own.get(path) != reference[path]] == []


@pytest.mark.parametrize("machine", MACHINES)
def test_each_leaf_agrees_with_its_twin(machine, tmp_path):
    rng = random.Random(1)
    for number in range(20):
        places = [rng.randrange(rng.choice([136, 768])) for _ in range(100)]
        steps = (f"put {at} {rng.choice([0, 1, 128, 255])}\nfind {at}\n" for at in places)
        (tmp_path / f"{number}.ops").write_text("".join(steps) + "sort\n")
    result = run(machine, replays(machine) / "replay-twins", *tmp_path.iterdir())
    assert result.returncode == 0 and result.stdout.count("put") == 2000, result.stderr


def test_memory_sanitizer_sees_a_read_of_an_unwritten_slot(tmp_path):
    (tmp_path / "read.c").write_text(
        "#define HF_NAME ints\n#define HF_T int\n#include <holdfast/array.h>\n"
        "int main(void) { ints a = {0}; ints_add_uninitialized(&a, 1);\n"
        '  if (*ints_at(&a, 0)) puts("set"); }\n'
    )
    compiler, flags = MACHINES["memory-sanitizer"]
    command = [compiler, *flags.split(), f"-I{ROOT / 'containers'}", "read.c"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "use-of-uninitialized-value" in run("memory-sanitizer", tmp_path / "a.out").stderr
