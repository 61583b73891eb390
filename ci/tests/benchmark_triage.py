"""Times `holdfast triage` on crash files from three faults planted in a copy of the array.

    python3 ci/tests/benchmark_triage.py [COUNT ...]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from conftest import copy_of
from planted_faults import FAULTS
from traces import write_random


def crash_files(project, count):
    """Distinct random traces that fail."""
    folder = project.root / f"crashes-{count}"
    folder.mkdir()
    kept = seed = 0
    while kept < count:
        seed += 1
        tried = write_random(project.root / f"tried-{count}-{seed}", 2000, seed)
        for name in re.findall(
            r"^(tried\S+): ", project.run("replay", "array", tried).stdout, re.M
        ):
            if (kept := kept + 1) <= count:
                (project.root / name).rename(folder / f"crash-{kept}")
    return folder


def measure(project, folder):
    out = project.root / f"out-{folder.name}"
    start = time.monotonic()
    command = [project.command, "triage", "array", folder, "--jobs", "2", "--out", out]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = os.wait4(child.pid, 0)[2].ru_maxrss
    seconds = time.monotonic() - start
    found = json.loads((out / "report.json").read_text())["findings"]
    print(
        f"{folder.name}: {len(found)} findings in {seconds:.1f} s; largest process {peak >> 10} MiB"
    )
    for each in found:
        print(f"  {each['inputs']:6} {each['title']}", *(f"\n         {a}" for a in each["also"]))


def main(counts):
    with tempfile.TemporaryDirectory() as parent:
        project = copy_of(["ci", "containers", "fuzz"], Path(parent))
        for fault in FAULTS:
            if fault.target == "array" and fault.name != "missed_drop":
                project.replace(fault.file, fault.old, fault.new)
        for count in counts:
            measure(project, crash_files(project, count))


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or [1000, 10_000])
