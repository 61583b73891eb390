"""Text traces, `holdfast replay` and `holdfast convert`."""

import os
import random
import subprocess

import pytest
import vector
from conftest import ROOT, build_programs
from holdfast_cli.fuzzing import harness
from holdfast_cli.triage import trials

TRACE = "add 5\nfail_alloc 1\ninsert 0 7\nremove_at 0\n"


def test_the_way_a_file_was_saved_changes_nothing(user):
    forms = {
        "plain": TRACE.encode(),
        "header": f"holdfast-trace 1 vector\n{TRACE}".encode(),
        "crlf": TRACE.replace("\n", "\r\n").encode(),
        "bom": TRACE.encode("utf-8-sig"),
        "utf-16": TRACE.encode("utf-16"),
        "tabs": TRACE.replace(" ", "\t").encode(),
        "upper": TRACE.upper().encode(),
        "unended": TRACE.strip().encode(),
        "comments": ("# é\n\n" + TRACE.replace("\n", "  # why\n")).encode(),
    }
    for name, content in forms.items():
        result = user.run("convert", user.write(f"{name}.ops", content), "same.ops")
        assert result.returncode == 0, (name, result.stderr)
        assert (user.folder / "same.ops").read_text() == f"holdfast-trace 1 vector\n{TRACE}", name


REFUSED = {
    "name.ops": ("add 1\n\nadd_all 2\n", "name.ops:3: ", "add_all"),
    "count.ops": ("insert 0\n", "count.ops:1: ", "2 arguments"),
    "number.ops": ("add 1.5\n", "number.ops:1: ", "1.5"),
    "huge.ops": ("add 99999999999999999999\n", "huge.ops:1: ", "99999999999999999999"),
    "range.ops": ("add 1\n# one\nremove_at 1\n", "range.ops:3: ", "out of range: expected 0 to 0"),
    "fault.ops": ("fail_alloc 0\nadd 1\n", "fault.ops:1: ", "fail_alloc"),
    "target.ops": ("holdfast-trace 1 map\n", "target.ops:1: ", "for map, not for vector"),
    "newer.ops": ("holdfast-trace 2 vector\n", "newer.ops:1: ", "version 2"),
    "target.bin": (b"\xffHFT\x01\x03map", "target.bin: ", "for map, not for vector"),
    "newer.bin": (b"\xffHFT\x02\x06vector", "newer.bin: ", "version 2"),
    "large.bin": (bytes(2**20 + 1), "large.bin: ", "1 MiB"),
}


def test_each_unusable_file_is_named_with_its_cause_and_the_rest_still_run(user):
    for name, (content, _, _) in REFUSED.items():
        user.write(name, content)
    os.mkfifo(user.folder / "pipe")
    user.write("empty", "")
    result = user.run("replay", *REFUSED, "absent", "pipe", "empty", user.write("good.ops", TRACE))
    assert result.returncode == 2
    others = [("", "absent: ", "No such file"), ("", "pipe: ", "not a regular file")]
    for _, place, cause in [*REFUSED.values(), *others]:
        [line] = [line for line in result.stderr.splitlines() if f" {place}" in line]
        assert cause in line
    assert "2 passed, 0 failed, 13 could not be used" in result.stdout


def test_nothing_to_replay_is_not_clean(user):
    (user.folder / "empty").mkdir()
    for verb in ("replay", "triage"):
        assert "no inputs" in user.run(verb, "empty").stderr
        assert user.run(verb, "empty").returncode == user.run(verb, "absent").returncode == 2


def test_show_prints_each_step_and_both_sides_of_a_mismatch(user):
    user.plant(("    v->items[index] = item;\n", "    v->items[index] = item + (index == 2);\n"))
    result = user.run("replay", user.write("t.ops", "add 5\nadd 6\nadd 7\nadd 8\n"), "--show")
    assert result.returncode == 1
    lines = [line.split() for line in result.stdout.splitlines()]
    assert [line[:2] for line in lines if line[0] == "add"] == [["add", n] for n in "567"]
    assert ["expected", "actual"] in lines
    assert ["items[2]", "7#3", "8#3", "<-", "differs"] in lines
    assert "t.ops: mismatch (contents) in add, step 3" in result.stdout


def test_convert_keeps_all_of_a_text_that_fails_and_never_overwrites_its_source(user):
    user.plant(vector.MISSED_DROP)
    user.write("t.ops", "add 1\nremove_at 0\nadd 2\n")
    assert user.run("convert", "t.ops", "t.bin").returncode == 0
    assert "ends at step 2" in user.run("convert", "t.bin", "cut.ops").stderr
    assert user.run("convert", "t.ops", "t.ops").returncode == 2
    user.plant()
    user.run("convert", "t.bin", "whole.ops")
    assert (user.folder / "whole.ops").read_text().endswith("add 1\nremove_at 0\nadd 2\n")


def test_any_bytes_decode_and_canonical_text_survives_the_binary_form(tmp_path):
    program = build_programs("array").triage

    def transcribe(suffix, contents):
        names = [tmp_path / f"{number}.{suffix}" for number in range(len(contents))]
        for name, content in zip(names, contents):
            name.write_bytes(content)
        transcripts = trials.transcribe(program, list(map(str, names)))
        assert [
            each.outcome for each in transcripts if each.outcome.failure or each.outcome.refusal
        ] == []
        return transcripts

    rng = random.Random(1)
    texts = [each.text for each in transcribe("raw", [rng.randbytes(n * 7) for n in range(200)])]
    assert sum(text.count("\n") for text in texts) > 2000
    parsed = transcribe("ops", [text.encode() for text in texts])
    assert [each.text for each in transcribe("bin", [each.binary for each in parsed])] == texts


@pytest.mark.deep
def test_the_text_parser_survives_its_fuzzer(tmp_path):
    fuzz, parsers = ROOT / "fuzz", ROOT / "fuzz" / "tests" / "parsers"
    sources = [*harness.sources("runtime", "engine", "kinds"), fuzz / "engine/drivers/loading.c"]
    sources.append(fuzz / "examples" / "vector.c")
    flags = ["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all", f"-I{fuzz}"]
    build = ["clang", *flags, parsers / "text.c", *sources, "-o", tmp_path / "fuzzer"]
    subprocess.run(build, check=True)
    (tmp_path / "inputs").mkdir()
    (tmp_path / "inputs" / "seed").write_text(TRACE)
    options = ["-seed=1", "-runs=50000", f"-dict={parsers / 'text.dict'}"]
    result = subprocess.run(
        ["./fuzzer", *options, "inputs"],
        cwd=tmp_path,
        env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"},
        capture_output=True,
        errors="replace",
    )
    assert result.returncode == 0 and "Done 50000 runs" in result.stderr, result.stderr[-3000:]


def test_no_trace_in_a_folder_is_passed_over(user):
    user.write("elsewhere/t.ops", TRACE)
    user.write("traces/README.ops", TRACE)
    user.write("traces/README.md", "add some")
    (user.folder / "traces" / "linked").symlink_to("../elsewhere")
    (user.folder / "traces" / "loop").symlink_to(".")
    assert "replay: 2 passed, 0 failed (" in user.run("replay", "traces").stdout

    for name in ("report.json", "findings/old/trace.ops", "work/vector/libfuzzer-1/crash-1"):
        user.write(f"killed/{name}", TRACE)
    assert "replay: 2 passed, 0 failed (" in user.run("replay", "killed").stdout
