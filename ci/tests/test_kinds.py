"""Every field of every kind of adapter, through fuzz/tests/complete.cpp, which sets them all."""

import re
import subprocess

import pytest
from conftest import ROOT
from holdfast_cli import progress
from holdfast_cli.fuzzing import programs, subjects
from holdfast_cli.reproducers import build_command, program
from holdfast_cli.triage import trials

SOURCE = ROOT / "fuzz" / "tests" / "complete.cpp"
REQUIRED = {
    "sequence": ["get", "add"],
    "heap": ["push", "pop"],
    "bits": ["resize", "get"],
    "set": ["add", "contains"],
    "map": ["put", "find"],
    "multimap": ["add", "values"],
    "pool": ["add", "get"],
}
each_kind = pytest.mark.parametrize("kind", REQUIRED)


def functions_of(kind):
    header = (ROOT / "fuzz" / "holdfast" / "fuzz" / "adapters.h").read_text()
    common = header.partition("#define HF_FUZZ_TRAITS_")[0]
    own = re.search(rf"struct hf_fuzz_{kind} {{(.*?)}}", header, re.S)[1]
    return set(re.findall(r"\(\*(\w+)\)", common + own)) - {"create", "destroy"}


class Adapter:
    def __init__(self, kind):
        self.flags = [f"-DKIND_{kind}", "-O0"]
        [self.subject] = subjects.resolve([str(SOURCE)], self.flags)
        self.triage = programs.build(self.subject, [], 2, progress.Progress(None)).triage
        self.sample = SOURCE.parent / "samples" / f"adapter_{kind}_version_1.ops"


@each_kind
def test_its_trace_of_version_1_keeps_its_meaning(kind, holdfast):
    """Neither file may change. A failure here means that stored corpora have lost their meaning."""
    adapter = Adapter(kind)
    both = [str(adapter.sample), str(adapter.sample.with_suffix(".bin"))]
    for each in trials.transcribe(adapter.triage, both):
        assert each.outcome.failure is None
        assert each.text.partition("\n")[2] == adapter.sample.read_text()
    shown = holdfast("replay", SOURCE, adapter.sample, "--show", "--", *adapter.flags)
    assert shown.returncode == 0 and "num" in shown.stdout, shown.stderr


@each_kind
@pytest.mark.parametrize("environment", [{}, {"OWNS": "1"}], ids=["borrowing", "owning"])
def test_a_correct_one_is_clean(kind, environment, holdfast, tmp_path):
    options = ["--engine", "libfuzzer", "--runs", 300, "--seed", 1, "--out", tmp_path]
    result = holdfast("fuzz", SOURCE, *options, "--", *Adapter(kind).flags, env=environment)
    assert result.returncode == 0, result.stdout + result.stderr


@each_kind
def test_each_function_is_checked_and_writes_code_that_passes(kind, monkeypatch, tmp_path):
    adapter = Adapter(kind)
    monkeypatch.setenv("OWNS", "1")
    [whole] = trials.transcribe(adapter.triage, [str(adapter.sample)], with_code=True)
    assert not (whole.is_damaged or whole.has_silent_steps or whole.has_custom_steps)
    (tmp_path / "repro.c").write_text(program.for_users_file(whole.on_tracked_memory, SOURCE))
    build = build_command.for_calls(adapter.subject, [], tmp_path / "repro.c", tmp_path / "a.out")
    subprocess.run(["bash", "-c", build], check=True)
    assert subprocess.run(["./a.out"], cwd=tmp_path).returncode == 0

    unseen = []
    for function in sorted(functions_of(kind)):
        monkeypatch.setenv("BREAK", function)
        if not trials.classify(adapter.triage, [str(adapter.sample)])[0].failure:
            unseen.append(function)
    assert unseen == []


@pytest.mark.parametrize(
    "kind, field", [(kind, field) for kind, fields in REQUIRED.items() for field in fields]
)
def test_a_missing_required_function_is_named(kind, field, holdfast, tmp_path):
    source, count = re.subn(rf"    \.{field} = .*\n", "", holdfast("new", kind).stdout)
    assert count == 1
    (tmp_path / "mine.c").write_text(source)
    (tmp_path / "empty.ops").touch()
    result = holdfast("replay", "mine.c", "empty.ops", cwd=tmp_path)
    assert result.returncode == 2
    assert f"does not set .{field}, which is required" in result.stderr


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
