"""The pretty-printers, under gdb."""

import re
import subprocess
from pathlib import Path

import pytest

CONTAINERS = Path(__file__).resolve().parents[1]
PRINTED = {
    "none": "ints with 0 of 0",
    "numbers": "ints with 3 of 4 = {10, 11, 12}",
    "inside": "few with 1 of 2 = {7}",
    "spilled": "few with 3 of 20 = {0, 1, 2}",
    "three": "fixed with 1 of 3 = {8}",
    "bits": "hf_bit_array of 70 bits, with these set = {63, 64}",
    "slots": "pool with 2 = {[0] = ints with 0 of 0, [2] = ints with 3 of 4 = {10, 11, 12}}",
    "score": "scores with 2 = {[1] = 1.5, [2] = 2.5}",
    "no_score": "scores with 0",
    "set": "pairs with 1 = {[0] = {key = 1, value = 1.5}}",
    "link_to": "links with 3 = {[0] = 0, [0] = 1, [1] = 2}",
    "other": "{data = 0x0, num = 0, max = 0}",
    "-elements 2 -- numbers": "ints with 3 of 4 = {10, 11...}",
}


@pytest.mark.parametrize("compiler, language", [("gcc", "c"), ("clang", "c"), ("g++", "c++")])
def test_each_container_prints_as_its_contents(compiler, language, tmp_path):
    sources = [f"-x{language}", CONTAINERS / "tests/printed.c", "-xc", CONTAINERS / "src/object.c"]
    subprocess.run([compiler, "-g", f"-I{CONTAINERS}", *sources, "-o", tmp_path / "a"], check=True)
    commands = [f"source {CONTAINERS / 'gdb' / 'printers.py'}", "run"]
    commands += [f"print {name}" for name in [*PRINTED, "*registry"]]
    gdb = ["gdb", "--batch", "--nx", *(f"--eval-command={each}" for each in commands)]
    result = subprocess.run([*gdb, tmp_path / "a"], capture_output=True, text=True)
    *shown, registry = re.findall(r"^\$\d+ = (.*)", result.stdout, re.M)
    assert shown == list(PRINTED.values()) and "Exception" not in result.stderr, result.stderr
    assert registry.startswith("hf_registry with 3 = {[0] "), result.stderr
    assert re.search(r"\[2\] Actor hero, outer 0, pending kill = 0x", registry)
