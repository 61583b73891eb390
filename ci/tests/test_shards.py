"""`holdfast prove --shard`, and `holdfast report`."""

import json
import shutil

import pytest
import vector
from conftest import ROOT, bare_copy

FUNCTION = "/*@ assigns \\nothing; ensures \\result == {}; */\nint f{}(void) {{ return {}; }}\n"
SOURCE = "/*@ lemma twice: \\forall integer n; n + n == 2 * n; */\n"
SOURCE += "".join(FUNCTION.format(n, n, n) for n in range(4))


def report_in(folder):
    return json.loads((folder / "report.json").read_text())


def prove(project, out, *options):
    return project.run("prove", "user.c", "--out", project.root / out, *options)


@pytest.fixture(scope="module")
def sharded(tmp_path_factory):
    project = bare_copy(tmp_path_factory.mktemp("shards"))
    project.write("user.c", SOURCE)
    for index in (1, 2, 3):
        result = prove(project, f"parts/{index}", "--shard", f"{index}/3")
        assert result.returncode == 0 and f"shard {index}/3: proved" in result.stdout, result.stderr
    return project


def test_the_shards_add_up_to_the_whole(sharded):
    assert prove(sharded, "whole").returncode == 0
    whole = report_in(sharded.root / "whole")["runs"]
    for named in (["parts"], ["parts/3", "parts/1", "parts/2/report.json", "parts/1"]):
        assert sharded.run("report", *named, "--out", "merged").returncode == 0
        assert report_in(sharded.root / "merged")["runs"] == whole
    assert whole[0]["counts"]["functions"] == 4


@pytest.mark.parametrize(
    "named, message",
    [
        (["parts/1", "parts/3"], "shard 2/3 is missing"),
        (["parts", "absent"], "cannot read absent/report.json"),
        (["parts", "again"], "shard 1/3 is there 2 times"),
    ],
)
def test_a_gap_is_never_clean(sharded, named, message):
    shutil.copytree(sharded.root / "parts/1", sharded.root / "again", dirs_exist_ok=True)
    result = sharded.run("report", *named, "--out", "merged")
    assert result.returncode == 2 and message in result.stderr
    assert report_in(sharded.root / "merged")["verdict"] == "incomplete"
    assert sharded.run("report", "merged", "--out", "merged twice").returncode == 2


def test_a_shard_of_other_sources_fills_no_gap_and_its_failure_shows(sharded, bare):
    bare.write("user.c", SOURCE.replace("return 2", "return 7"))
    statuses = [prove(bare, f"parts/{i}", "--shard", f"{i}/3").returncode for i in (1, 2, 3)]
    assert sorted(statuses) == [0, 0, 1]
    result = bare.run("report", "parts")
    assert result.returncode == 1 and "unproved: f2" in result.stdout

    passing = statuses.index(0) + 1
    others = [sharded.root / f"parts/{i}" for i in (1, 2, 3) if i != passing]
    result = bare.run("report", f"parts/{passing}", *others)
    assert result.returncode == 2 and "other sources" in result.stderr


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "a/b", "1/5"])
def test_an_impossible_shard_is_exit_2(sharded, shard):
    result = prove(sharded, "none", "--shard", shard)
    assert result.returncode == 2
    assert ("5 shards cannot share 4" if shard == "1/5" else "expected I/N") in result.stderr


def test_a_merge_keeps_the_findings_files_and_reads_version_1(user, holdfast):
    user.plant(vector.MISSED_DROP)
    user.run("triage", user.write("t.ops", "add 1\nremove_at 0\n"))
    sample = ROOT / "ci" / "tests" / "samples" / "report_version_1.json"
    assert holdfast("report", "out", sample, "--out", "merged", cwd=user.folder).returncode == 1
    merged = report_in(user.folder / "merged")
    assert len(merged["runs"]) == 2 and merged["errors"] == json.loads(sample.read_text())["errors"]
    assert (user.folder / "merged" / merged["findings"][0]["folder"] / "repro.c").exists()

    before = user.report
    assert holdfast("report", "out", sample, "--out", "out", cwd=user.folder).returncode == 2
    assert user.report == before


def test_a_locale_that_lacks_a_character_changes_no_verdict(holdfast, tmp_path):
    sample = (ROOT / "ci" / "tests" / "samples" / "report_version_1.json").read_text()
    (tmp_path / "report.json").write_text(sample.replace("leak (", "l\\u00e9ak ("))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0"}
    result = holdfast("report", tmp_path, "--out", tmp_path / "merged", env=ascii_only)
    assert result.returncode == 1 and "l\\xe9ak" in result.stdout


@pytest.mark.parametrize(
    "text, message",
    [
        ("{", "Expecting property name"),
        ("[]", "not a Holdfast report"),
        ('{"format": "holdfast-report", "version": 2}', "it has version 2"),
        ('{"format": "holdfast-report", "version": "1"}', "it has version '1'"),
        ('{"format": "holdfast-report", "version": 1, "command": 3}', "command has the wrong type"),
        ('{"format": "holdfast-report", "version": 1, "command": ""}', "runs is missing"),
    ],
)
def test_a_damaged_report_is_named(holdfast, tmp_path, text, message):
    (tmp_path / "report.json").write_text(text)
    result = holdfast("report", tmp_path, "--out", tmp_path / "merged")
    assert result.returncode == 2 and message in result.stderr
