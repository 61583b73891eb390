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


def printed(program, names):
    commands = [f"source {CONTAINERS / 'gdb' / 'printers.py'}", "run"]
    commands += [f"print {name}" for name in names]
    gdb = ["gdb", "--batch", "--nx", *(f"--eval-command={each}" for each in commands)]
    result = subprocess.run([*gdb, program], capture_output=True, text=True)
    assert "Exception" not in result.stderr, result.stderr
    return re.findall(r"^\$\d+ = (.*)", result.stdout, re.M)


each_compiler = pytest.mark.parametrize(
    "compiler, language", [("gcc", "c"), ("clang", "c"), ("g++", "c++")]
)


@each_compiler
def test_each_container_prints_as_its_contents(compiler, language, tmp_path):
    sources = [f"-x{language}", CONTAINERS / "tests/printed.c", "-xc", CONTAINERS / "src/object.c"]
    subprocess.run([compiler, "-g", f"-I{CONTAINERS}", *sources, "-o", tmp_path / "a"], check=True)
    *shown, registry = printed(tmp_path / "a", [*PRINTED, "*registry"])
    assert shown == list(PRINTED.values())
    assert registry.startswith("hf_registry with 3 = {[0] ")
    assert re.search(r"\[2\] Actor hero, outer 0, pending kill = 0x", registry)


@each_compiler
def test_so_does_one_whose_functions_are_in_another_file(compiler, language, tmp_path):
    source, flags = CONTAINERS / "tests/printed_apart.c", ["-g", f"-I{CONTAINERS}"]
    subprocess.run(["gcc", *flags, "-DIMPLEMENTS", "-c", source, "-o", tmp_path / "o"], check=True)
    inputs = [f"-x{language}", source, "-xnone", tmp_path / "o"]
    subprocess.run([compiler, *flags, *inputs, "-o", tmp_path / "a"], check=True)
    root, slots, size_of = printed(tmp_path / "a", ["root", "slots", "size_of"])
    assert root == "{kids = nodes with 1 of 4 = {{kids = nodes with 0 of 0}}}"
    assert slots == "pool with 1 = {[0] = {kids = nodes with 0 of 0}}"
    assert re.fullmatch(r'sizes with 1 = \{\[0x\w+ "one"\] = 1\}', size_of)
