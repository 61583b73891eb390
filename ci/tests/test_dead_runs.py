"""A run that dies leaves no clean report and no process, and loses nothing that it found."""

import json
import shutil
import signal
import subprocess

import pytest
from conftest import ROOT
from holdfast_cli.reports import writing
from holdfast_cli.reports.model import Report, Run
from watching import processes_within, wait_until

COMMAND = ROOT / "ci" / "holdfast"


def write_clean(out, command="fuzz"):
    writing.write(Report(command, [Run("earlier", "corpus", True, {}, 1.0)], []), out)


def report_in(folder):
    return json.loads((folder / "report.json").read_text())


def assert_withdrawn(out, cause):
    report = report_in(out)
    assert report["verdict"] == "incomplete" and cause in report["errors"][0]
    for name in ("junit.xml", "findings.sarif", "summary.md", "index.html"):
        assert "earlier" not in (text := (out / name).read_text()) and cause in text, name


@pytest.mark.parametrize("line, cause", [
    ("fuzz vector.c --out o -- renamed.c", "cannot read renamed.c"),
    ("fuzz vector.c --time soon --out=o", "wrong usage"),
    ("fuzz vector.c --out o -- -include absent.h", "cannot compile"),
    ("fuz vector.c --out o", "wrong usage"),
    ("--jobs 1 fuzz vector.c --out o", "wrong usage"),
    ("triage vector.c absent.ops --out o", "cannot read absent.ops"),
    ("triage --out o", "wrong usage"),
    ("prove absent.c --out o", "absent.c"),
    ("coverage nothing --out o", "is neither a target"),
    ("mutate --unknown --out o", "wrong usage"),
    ("report parts --out o -- -O2", "takes no flags"),
])
def test_a_failed_run_withdraws_the_last_reports(user, holdfast, line, cause):
    write_clean(user.folder / "o")
    lcov = user.write("o/lcov.info", "")
    assert holdfast(*line.split(), cwd=user.folder).returncode == 2
    assert_withdrawn(user.folder / "o", cause)
    assert lcov.exists() != line.startswith("coverage")


@pytest.mark.parametrize("line", [
    "fuzz --help --out o", "corpus absent.c --out o", "report o --out o", "report o --out o --bad"
])
def test_a_command_that_is_no_new_run_leaves_the_reports(holdfast, tmp_path, line):
    write_clean(tmp_path / "o")
    before = report_in(tmp_path / "o")
    holdfast(*line.split(), cwd=tmp_path)
    assert report_in(tmp_path / "o") == before


def test_a_merge_sees_a_dead_run_from_its_report_alone(holdfast, tmp_path):
    write_clean(tmp_path / "parts" / "good")
    (tmp_path / "parts" / "notes").mkdir()
    (tmp_path / "parts" / "notes" / "todo").touch()
    assert holdfast("report", "parts", "--out", "parts", cwd=tmp_path).returncode == 0
    holdfast("fuzz", "absent.c", "--out", "died", cwd=tmp_path)
    for copy in ("parts/died", "parts/linux/died", "parts/good/died"):
        (tmp_path / copy).mkdir(parents=True)
        shutil.copy(tmp_path / "died" / "report.json", tmp_path / copy)
        result = holdfast("report", "parts", "--out", "merged", cwd=tmp_path)
        assert result.returncode == 2 and f"{copy}: fuzz did not finish" in result.stderr
        shutil.rmtree(tmp_path / copy)


@pytest.mark.parametrize("left", [None, ".lock", "work/vector/starter"])
def test_a_merge_sees_a_run_that_left_no_report(holdfast, user, left):
    write_clean(user.folder / "parts" / "good")
    (user.folder / "parts" / "died").mkdir()
    if left:
        user.write(f"parts/died/{left}", "")
    result = holdfast("report", "parts", "--out", "merged", cwd=user.folder)
    assert result.returncode == 2 and "cannot read parts/died/report.json" in result.stderr


def test_a_merge_never_replaces_one_of_its_parts(holdfast, tmp_path):
    for name in "ab":
        write_clean(tmp_path / name)
    assert holdfast("report", tmp_path, "--out", tmp_path / "a").returncode == 2
    assert report_in(tmp_path / "a")["command"] == "fuzz"


@pytest.mark.parametrize("old, new", [('"clean"', '"findings"'), ("true", "false")])
def test_a_report_that_contradicts_itself_is_not_clean(holdfast, tmp_path, old, new):
    write_clean(tmp_path)
    (tmp_path / "report.json").write_text((tmp_path / "report.json").read_text().replace(old, new))
    result = holdfast("report", tmp_path, "--out", tmp_path / "merged")
    assert result.returncode == 2 and "gives no cause" in result.stderr


@pytest.mark.parametrize("line, tool, number, cause", [
    ("fuzz vector.c", "clang", signal.SIGKILL, "it was killed"),
    ("prove vector.c", "frama-c", signal.SIGKILL, "it was killed"),
    ("triage vector.c vector.c", "clang", signal.SIGTERM, "interrupted"),
])
def test_no_tool_outlives_a_signal(user, toolbox, line, tool, number, cause):
    """The tool ignores SIGTERM, and has a child in another session and one with no environment."""
    script = "trap '' TERM; setsid sleep 900 >/dev/null 2>&1 & env -i sleep 900 &"
    toolbox.fake(tool, f"cd '{user.folder}/o'; {script} touch started; wait")
    write_clean(user.folder / "o")
    command = [COMMAND, *line.split(), "--jobs", "1", "--out", "o"]
    with subprocess.Popen(command, cwd=user.folder, env=toolbox.env) as run:
        wait_until((user.folder / "o" / "started").exists)
        run.send_signal(number)
    wait_until(lambda: not processes_within(user.folder))
    assert_withdrawn(user.folder / "o", cause)


@pytest.mark.parametrize("engine, found", [("libfuzzer", "inputs/*"), ("afl", "afl/*/queue/id*")])
def test_sigkill_stops_the_engine_and_the_next_run_has_its_inputs(user, engine, found):
    work = user.folder / "out" / "work" / "vector" / f"{engine}-1"
    options = ["--engine", engine, "--seed", "1", "--jobs", "1", "--runs"]
    command = [COMMAND, "fuzz", "vector.c", "--out", "out", *options, "1000000000"]
    with subprocess.Popen(command, cwd=user.folder) as run:
        try:
            wait_until(lambda: len(list(work.glob(found))) > 10)
        finally:
            run.kill()
    wait_until(lambda: not processes_within(user.folder))
    assert user.report["verdict"] == "incomplete"
    inputs = {path.read_bytes() for path in work.glob(found)} - {b"", b"\xf0\x00"}

    assert user.run("fuzz", *options, 100).returncode == 0
    assert user.report["runs"][0]["counts"]["executions"] == 1 + len(inputs)
    assert inputs <= {path.read_bytes() for path in user.folder.glob("out/corpus/vector/*")}
