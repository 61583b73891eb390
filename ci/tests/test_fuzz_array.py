"""The array target, its corpus and its variants."""

import re
import subprocess

import pytest
from conftest import ROOT, build_programs
from holdfast_cli.triage import trials

SEEDS = sorted((ROOT / "corpus" / "array" / "seeds").iterdir())


@pytest.fixture
def as_text(tmp_path):
    program = build_programs("array").triage

    def convert(content):
        (tmp_path / "trace").write_bytes(content)
        [transcript] = trials.transcribe(program, [str(tmp_path / "trace")])
        assert not (transcript.outcome.failure or transcript.outcome.refusal)
        return transcript.text.removeprefix("holdfast-trace 1 array\n")

    return convert


def public_functions():
    """Those that need an order are the heap and sort targets'."""
    headers = (ROOT / "containers/holdfast/array").glob("*.h")
    text = "".join(path.read_text() for path in headers if path.name != "counted.h")
    names = set(re.findall(r"^HF_PUBLIC [^(]*HF_FN\((\w*[^_\W])\)\(", text, re.MULTILINE))
    assert {"add", "at_const", "init_with", "filter_by_predicate"} <= names
    return names


def test_the_corpus_reaches_every_public_function(holdfast, tmp_path):
    options = ["--show", "--", "-O0", "-fprofile-instr-generate"]
    environment = {"LLVM_PROFILE_FILE": str(tmp_path / "%m.profraw")}
    assert holdfast("replay", "array", *SEEDS, *options, env=environment).returncode == 0
    profile = tmp_path / "seeds.profdata"
    subprocess.run(
        ["llvm-profdata", "merge", "-o", profile, *tmp_path.glob("*.profraw")], check=True
    )
    command = ["llvm-profdata", "show", "--all-functions", profile]
    counts = subprocess.check_output(command, text=True)
    called = re.findall(r":subject_(\w+):\n.*\n.*\n +Function count: [1-9]", counts)
    assert public_functions() - set(called) == set()


def test_the_target_calls_every_public_function_itself():
    text = "".join(path.read_text() for path in (ROOT / "fuzz/targets/array").glob("*.h"))
    assert public_functions() - set(re.findall(r"\bsubject_(\w+)\(", text)) == set()


def test_variants_keep_their_numbers(as_text):
    names = """owning drop_only aligned string allocator inline_owning inline_aligned
               fixed_owning fixed_scalar index_64 limited real_heap"""
    for number, name in enumerate(names.split(), 1):
        assert as_text(bytes([0xF0, 2, 0, 0, 0, 2 * number])) == f"variant {name}\n"
