"""Compares the array target's operations a second, under each engine, with a bare target's.

    python3 ci/tests/benchmark_harness.py

Exits 1 if libFuzzer runs less than half of the bare target's, or AFL++ less than a third of that.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEEDS, SECONDS = (1, 2, 3), 10
FLAGS = "-O1 -Ifuzz -Icontainers -fsanitize=address,undefined -fno-sanitize-recover=all".split()


def build_bare(folder):
    """As in the harness, the model has sanitizers and no coverage."""
    objects = [folder / f"{name}.o" for name in ("array", "capacity", "list")]
    for each in objects:
        source = f"fuzz/models/{each.stem}.c"
        subprocess.run(["clang", *FLAGS, "-c", source, "-o", each], cwd=ROOT, check=True)
    command = ["clang", *FLAGS, "-fsanitize=fuzzer", "fuzz/tests/bare_array.c", *objects]
    subprocess.run([*command, "-o", folder / "bare"], cwd=ROOT, check=True)


def bare(folder, seed):
    command = [folder / "bare", f"-seed={seed}", f"-max_total_time={SECONDS}"]
    began = time.monotonic()
    result = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return int(result.stdout) / (time.monotonic() - began)


def harness(folder, engine, seed):
    out = folder / f"{engine}-{seed}"
    options = [f"--engine={engine}", f"--seed={seed}", f"--time={SECONDS}", f"--out={out}"]
    command = [ROOT / "ci" / "holdfast", "fuzz", "array", *options]
    subprocess.run(command, capture_output=True, check=True)
    run = json.loads((out / "report.json").read_text())["runs"][-1]
    return run["counts"]["operations"] / run["seconds"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        build_bare(Path(name))
        plain = statistics.median(bare(Path(name), seed) for seed in SEEDS)
        libfuzzer, afl = (
            statistics.median(harness(Path(name), engine, seed) for seed in SEEDS)
            for engine in ("libfuzzer", "afl")
        )
    print(f"bare libFuzzer target: {plain:,.0f} operations a second")
    print(f"array under libFuzzer: {libfuzzer:,.0f}, or {libfuzzer / plain:.2f} of that")
    print(f"array under AFL++: {afl:,.0f}, or {afl / libfuzzer:.2f} of libFuzzer's")
    sys.exit(libfuzzer < plain / 2 or afl < libfuzzer / 3)
