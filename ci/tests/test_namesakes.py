"""Adapters that have one file name."""

import json
import shutil
from pathlib import Path

import pytest
import traces
import vector
from holdfast_cli.fuzzing import namesakes, selection

CRASH = traces.record(0, (0, 1)) + traces.record(vector.REMOVE_AT)


@pytest.fixture
def project(tmp_path):
    for name in "ab":
        (tmp_path / "project" / name).mkdir(parents=True)
        (tmp_path / "project" / name / "v.c").write_text(vector.edited(vector.MISSED_DROP))
    return tmp_path / "project"


@pytest.fixture
def settle(monkeypatch):
    """For each adapter: what its ids are made from, and its folders under --out."""

    def run(cwd, *names, out="o"):
        monkeypatch.chdir(cwd)
        settled = namesakes.settle(selection.resolve(list(map(str, names)), []), Path(out))
        return [(each.qualifier, each.out_name, each.finding_suffix) for each in settled]

    return run


def test_each_keeps_its_own_findings_and_corpus(holdfast, project):
    def fuzz(*names):
        options = ["--engine", "libfuzzer", "--runs", 20, "--seed", 1, "--out", "o"]
        assert holdfast("fuzz", *names, *options, cwd=project).returncode == 1
        report = json.loads((project / "o" / "report.json").read_text())
        replayed = [r["counts"]["executions"] for r in report["runs"] if r["stage"] == "corpus"]
        return {each["id"]: each["file"] or each["repeat"] for each in report["findings"]}, replayed

    for name in "ab":
        (project / name / "corpus" / "v" / "seeds").mkdir(parents=True)
        (project / name / "corpus" / "v" / "seeds" / "crash").write_bytes(CRASH)
    (a, _), (b, replayed) = fuzz("a/v.c"), fuzz("b/v.c")
    assert replayed == [2] and not a.keys() & b.keys()
    for name, found in (("a", a), ("b", b)):
        for each in found:
            assert f"{name}/v.c" in (project / "o" / "findings" / each / "report.txt").read_text()
    assert fuzz("b/v.c", "a/v.c")[0].keys() == a.keys() | b.keys()


def test_ids_hold_in_another_checkout_in_any_order(settle, project):
    other = shutil.copytree(project, project.with_name("other"))
    assert settle(project, "a/v.c", "b/v.c") == [("a", "v", ""), ("b", "v.b", "")]
    assert settle(other, other / "b/v.c") + settle(other, "a/v.c") == [
        ("b", "v", ""), ("a", "v.a", "")
    ]


def test_ids_do_not_follow_the_working_directory(settle, project):
    first = settle(project, "a/v.c")
    assert settle(project / "a", "v.c", out="../o") == first
    assert settle(project / "b", "../a/v.c") == first
    (project / ".git").mkdir()
    assert settle(project / "a", "v.c") == settle(project.parent, "project/a/v.c") == first


def test_two_projects_share_a_folder_and_keep_their_ids(settle, project):
    for _ in range(2):
        assert settle(project / "a", "v.c", out="../o") == [("", "v", "")]
        assert settle(project / "b", "v.c", out="../o") == [("", "v.2", "-2")]


def test_a_project_that_moves_keeps_its_corpus(settle, project, tmp_path):
    before = settle(project, "a/v.c", "b/v.c", out=tmp_path / "o")
    moved = project.rename(tmp_path / "moved")
    assert settle(moved, "b/v.c", "a/v.c", out=tmp_path / "o") == before[::-1]


def test_an_adapter_is_kept_apart_from_a_target(settle, project):
    (project / "array.c").touch()
    assert settle(project, "array", "array.c") == [
        ("", "array", ""), ("array.c", "array.array_c", "")
    ]


def test_a_corpus_without_an_owner_serves_both(settle, project):
    (project / "o" / "corpus" / "v").mkdir(parents=True)
    (project / "o" / "corpus" / "v" / "old").write_bytes(CRASH)
    for name in "ab":
        [(_, folder, _)] = settle(project, f"{name}/v.c")
        assert (project / "o" / "corpus" / folder / "old").read_bytes() == CRASH
        [subject] = selection.resolve([f"{name}/v.c"], [])
        assert namesakes.corpus_in(subject, Path("o")) == Path("o", "corpus", folder)
