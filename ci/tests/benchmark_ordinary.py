"""Times triage on crash files from five faults in an ordinary target, building included.

Run it with: python3 ci/tests/benchmark_ordinary.py
"""

import subprocess
import tempfile
import time
from pathlib import Path

import ordinary

COMMAND = Path(__file__).resolve().parents[1] / "holdfast"

if __name__ == "__main__":
    for count, flags in [(1000, []), (1000, ["-DHANGS"]), (10_000, [])]:
        with tempfile.TemporaryDirectory() as folder:
            source = ordinary.target(ordinary.CALLS_OF_FIVE, ordinary.FIVE_FAULTS)
            Path(folder, "five.c").write_text(source)
            ordinary.write_crashes(Path(folder, "crashes"), count)
            start = time.monotonic()
            command = [COMMAND, "triage", "five.c", "crashes", "--out", "out", "--", *flags]
            said = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
            print(*flags, said.splitlines()[-1], f"in {time.monotonic() - start:.1f} s")
