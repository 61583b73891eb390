"""Every field of every kind of adapter, through fuzz/tests/complete, which sets them all."""

import os
import re
import subprocess

import complete
import pytest
from conftest import ROOT, deep_but_for
from holdfast_cli.reproducers import build_command, program
from holdfast_cli.triage import trials

REQUIRED = {
    "sequence": ["get", "add"],
    "heap": ["push", "pop"],
    "bits": ["resize", "get"],
    "set": ["add", "contains"],
    "map": ["put", "find"],
    "multimap": ["add", "values"],
    "pool": ["add", "get"],
    "cache": ["put", "find", "max_num"],
}
PAIRS = [(kind, field) for kind, fields in REQUIRED.items() for field in fields]
each_kind = pytest.mark.parametrize("kind", complete.FILES)
# The reproducers are built in each of these ways, which between them write every sort of line.
WRITING_STYLES = ["HOLD=owned", "HOLD=copied NULLS=1 KEYS=by_value"]


def set_style(monkeypatch, kind, style):
    for name, value in complete.environment(style).items():
        if kind not in ("bits", "bytes") or name == "VERSION_1":
            monkeypatch.setenv(name, value if name != "KEYS" or kind != "set" else "copied")


def expect_meaning(kind, name):
    """Neither file may change. A failure here means that stored corpora have lost their meaning."""
    adapter, sample = complete.adapter(kind), complete.SAMPLES / f"adapter_{kind}_{name}.ops"
    both = [str(sample), str(sample.with_suffix(".bin"))]
    for each in trials.transcribe(adapter.built.triage, both):
        assert each.outcome.failure is None
        assert each.text.partition("\n")[2] == sample.read_text()
    shown = subprocess.run([adapter.built.replay, "--show", sample], capture_output=True)
    assert shown.returncode == 0 and b"num" in shown.stdout, shown.stderr


@pytest.mark.parametrize("kind", [kind for kind in REQUIRED if kind != "cache"])
def test_its_trace_of_version_1_keeps_its_meaning(kind, monkeypatch):
    set_style(monkeypatch, kind, "VERSION_1=1")
    expect_meaning(kind, "version_1")


@each_kind
def test_its_trace_of_every_field_keeps_its_meaning(kind, monkeypatch):
    set_style(monkeypatch, kind, "HOLD=owned")
    expect_meaning(kind, "every_field")
    expect_meaning(kind, "edges")


@each_kind
def test_a_correct_one_is_clean_in_every_style(kind, tmp_path):
    command = [complete.adapter(kind).fuzzer, "-runs=400", "-seed=1", "-len_control=0"]
    for number, style in enumerate(complete.STYLES[kind]):
        (tmp_path / str(number)).mkdir()
        complete.whole_sample(kind, tmp_path / str(number) / "sample")
        environment = {**os.environ, **complete.environment(style), "SMALL": "1"}
        options = {"env": environment, "cwd": tmp_path, "capture_output": True}
        result = subprocess.run([*command, str(number)], **options)
        assert result.returncode == 0, style + result.stderr.decode(errors="replace")[-3000:]


@pytest.mark.parametrize("kind", [kind for kind in complete.FILES if kind != "queue"])
def test_each_function_is_checked(kind, monkeypatch, tmp_path):
    sample = complete.whole_sample(kind, tmp_path / "whole.bin")
    set_style(monkeypatch, kind, "HOLD=owned")
    unseen = []
    for function in [*complete.functions_of(kind), *["evicts"] * (kind == "cache")]:
        # Only in a multiset does that one change anything.
        variant = {"VARIANT": "1"} if (kind, function) == ("set", "add_own") else {}
        broken = {**os.environ, **variant, "BREAK": function, "ASAN_OPTIONS": "symbolize=0"}
        replay = [complete.adapter(kind).built.replay, "--quiet", sample]
        if subprocess.run(replay, env=broken, capture_output=True).returncode == 0:
            unseen.append(function)
    assert unseen == []


@each_kind
def test_a_fault_at_an_edge_is_found_by_its_operation(kind):
    sample = complete.SAMPLES / f"adapter_{kind}_edges.ops"
    faults = {**complete.FAULTS, **(complete.BYTE_FAULTS if kind == "bytes" else {})}
    for fault, operation in faults.items():
        broken = {**os.environ, "BREAK": fault, "ASAN_OPTIONS": "symbolize=0"}
        replay = [complete.adapter(kind).built.replay, sample]
        result = subprocess.run(replay, env=broken, capture_output=True, text=True)
        assert re.search(rf"mismatch \(\w+\) in {operation}\b", result.stderr), fault


def test_create_with_is_enough_to_test_a_count_limit(holdfast, monkeypatch, tmp_path):
    adapter = complete.adapter("heap")
    set_style(monkeypatch, "heap", "NO_RESERVE=1 SMALL=1")
    options = ["--engine", "libfuzzer", "--runs", 50, "--seed", 1, "--out", tmp_path]
    result = holdfast("fuzz", adapter.source, *options, "--", *adapter.flags)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("kind", deep_but_for(["sequence", "map", "bytes"], complete.FILES))
def test_each_function_writes_code_that_passes(kind, monkeypatch, tmp_path):
    adapter, sample = complete.adapter(kind), complete.whole_sample(kind, tmp_path / "whole.bin")
    for style in WRITING_STYLES[:1 if kind in ("bits", "bytes") else None]:
        set_style(monkeypatch, kind, style)
        [whole] = trials.transcribe(adapter.built.triage, [str(sample)], with_code=True)
        assert not (whole.is_damaged or whole.has_silent_steps or whole.has_custom_steps)
        source = program.for_users_file(whole.on_tracked_memory, adapter.source)
        # It may not end early by way of a result that would be right too.
        source = re.sub(r"(too. \*/\s+)hf_fuzz_finish", r"\1abort", source)
        (tmp_path / "repro.c").write_text(source)
        build = build_command.for_calls(adapter.subject, [], tmp_path / "repro.c", tmp_path / "a")
        subprocess.run(["bash", "-c", build], check=True)
        assert subprocess.run(["./a"], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("pair", deep_but_for(["map-put", "cache-max_num"], PAIRS, "-".join))
def test_a_missing_required_function_is_named(pair, holdfast, tmp_path):
    kind, field = pair
    source, count = re.subn(rf"    \.{field} = .*\n", "", holdfast("new", kind).stdout)
    assert count == 1
    (tmp_path / "mine.c").write_text(source)
    (tmp_path / "empty.ops").touch()
    result = holdfast("replay", "mine.c", "empty.ops", cwd=tmp_path)
    assert result.returncode == 2
    assert f"does not set .{field}, which is required" in result.stderr


@pytest.mark.parametrize("kind", ["sequence", "bytes", "cache", "map"])
def test_a_new_adapter_sets_or_lists_every_function(kind, holdfast):
    named = re.findall(r"^    \.(\w+) =|^//.*?\(\*(\w+)\)", holdfast("new", kind).stdout, re.M)
    assert complete.functions_of(kind) <= {"".join(each) for each in named}


def test_malloc_may_be_renamed_to_refuse_it(holdfast, tmp_path):
    vector = (ROOT / "fuzz" / "examples" / "vector.c").read_text()
    source, count = re.subn(r"hf_fuzz_(malloc|calloc|realloc|free)\b", r"\1", vector)
    assert count > 0
    (tmp_path / "mine.c").write_text(f"#include <stdlib.h>\n{source}")
    (tmp_path / "refused.ops").write_text("fail_alloc 1\nadd 5\n")
    renames = [f"-D{name}=hf_fuzz_{name}" for name in ("malloc", "calloc", "realloc", "free")]
    results = [
        holdfast("replay", "mine.c", "refused.ops", "--show", "--", *flags, cwd=tmp_path)
        for flags in ([], renames)
    ]
    assert [result.returncode for result in results] == [0, 0], results[1].stderr
    assert results[0].stdout != results[1].stdout
