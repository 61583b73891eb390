"""Building the benchmark with one compiler, and running it."""

import hashlib
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "build" / "bench"
COMPILERS = {"gcc": "g++", "clang": "clang++"}


@dataclass(frozen=True)
class Plan:
    pattern: str
    repetitions: int
    seed: int
    peers_only: bool


def build(compiler: str, flags: str) -> Path:
    out = f"build/bench/{compiler}-{hashlib.sha256(flags.encode()).hexdigest()[:6]}"
    cores = len(os.sched_getaffinity(0))
    make = ["make", "--silent", f"--jobs={cores}", "--file=containers/bench/bench.mk"]
    settings = [f"OUT={out}", f"CC={compiler}", f"CXX={COMPILERS[compiler]}", f"FLAGS={flags}"]
    subprocess.run([*make, *settings], cwd=ROOT, check=True)
    return ROOT / out / "bench"


def samples(program: Path, plan: Plan) -> list[dict[str, Any]]:
    """Google Benchmark's record of each repetition."""
    results = program.with_name("results.json")
    command = [
        str(program),
        f"--benchmark_filter={plan.pattern}",
        f"--benchmark_repetitions={plan.repetitions}",
        "--benchmark_enable_random_interleaving=true",
        f"--benchmark_out={results}",
    ]
    settings = {"BENCH_SEED": str(plan.seed)}
    settings |= {"BENCH_PEERS_ONLY": "1"} if plan.peers_only else {}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    done.check_returncode()
    records = json.loads(results.read_text())["benchmarks"]
    return [each for each in records if each["run_type"] == "iteration"]
