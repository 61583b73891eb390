"""`holdfast init` and `check` on a whole project, and the reports that they give.

samples/sarif-2.1.0-rtm.5.json is the schema of the OASIS SARIF Technical Committee, as Microsoft's
package @microsoft/jest-sarif has it under the MIT licence.
"""

import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import jsonschema
import pytest
import shop
import yaml
from conftest import ROOT
from holdfast_cli.fuzzing import budgets
from holdfast_cli.project import known
from holdfast_cli.reports import rules
from holdfast_cli.reports.model import Finding, Report
from shop import BRIEFLY, OUT, Shop
from test_hosted import CONTRACT, run
from test_page import Page

SCHEMA = json.loads((shop.SAMPLE.parent / "sarif-2.1.0-rtm.5.json").read_text())
PLACES = {
    "ubsan": ("src/parsing/setting.c", "into->name[length] = '\\0';"),
    "mismatch": ("src/containers/stack.c", "void stack_remove(stack *s, size_t index)"),
    "refuted": ("include/shop/discount.h", "ensures never_negative: 0 <= \\result <= price; */"),
}


def sarif_of(folder):
    sarif = json.loads((folder / "findings.sarif").read_text())
    jsonschema.Draft4Validator(SCHEMA, format_checker=jsonschema.FormatChecker()).validate(sarif)
    [only] = sarif["runs"]
    for rule in only["tool"]["driver"]["rules"]:
        assert rule["help"]["text"] and 0 < len(rule["fullDescription"]["text"]) <= 1000
    return only


def places_in(sarif, top):
    """For each rule, the file and the text of the region."""
    found = {}
    for result in sarif["results"]:
        at = result["locations"][0]["physicalLocation"]
        file, region = at["artifactLocation"]["uri"], at["region"]
        line = (top / file).read_text().split("\n")[region["endLine"] - 1]
        found[result["ruleId"]] = file, line[region["startColumn"] - 1:region["endColumn"] - 1]
    return found


def fingerprints(sarif):
    return {each["partialFingerprints"]["primaryLocationLineHash"] for each in sarif["results"]}


def check_the_red_page(project, said):
    out = project.path / OUT
    page = Page(out / "index.html")
    text = " ".join(page.text.split())
    goals = re.search(r"NOT PROVED, 1 problem, (\d+ of \d+) goals", said)[1]
    lines = re.search(r"(\d+ of \d+) lines", said)[1]
    assert "3new findings 0known findings" in text and f"{goals}goals proved" in text
    assert f"{lines}lines run" in text and all(
        " ".join(e.split()) in text for _, e in PLACES.values()
    )
    assert "1 failed The proof of a caller assumes the contract of discounted" in text
    assert not re.search(r"\b0 functions|\btrusted Its|(^|\s)'?/(tmp|home|root|usr|var)/", text)
    assert str(ROOT) not in text and str(project.path) not in text
    names = {os.path.basename(each) for each in page.links}
    assert names >= {"repro.c", "trace.ops", "shrunk.bin", "shrunk.calls"}
    assert all((out / each).is_file() for each in page.links)


def test_a_project_goes_from_red_through_known_to_fixed(holdfast, tmp_path):
    project = Shop(tmp_path, holdfast).set_up()
    assert "exists already" in project.run("init", status=2).stderr
    project.plant()
    said = project.run("check", *BRIEFLY, "--keep", status=1).stdout
    ids = re.findall(r"^new: (\S+):", said, re.MULTILINE)
    assert ids == [each["id"] for each in project.report(OUT)["findings"]] and len(ids) == 3
    red = sarif_of(project.path / OUT)
    assert places_in(red, project.path) == PLACES and len(fingerprints(red)) == 3
    for finding, result in zip(project.report(OUT)["findings"], red["results"], strict=True):
        steps = finding["trace"].splitlines()
        assert [each for each in result["message"]["text"].split("\n") if each in steps] == steps
    check_the_red_page(project, said)
    [repro] = project.path.glob(f"{OUT}/findings/stack_adapter-*/repro.c")
    assert "It fails while the fault is there" in repro.read_text()

    # Another checkout, with nothing cached, as one folder of a larger repository.
    project.accept(ids)
    for generated in (".git", "build", "holdfast-out"):
        shutil.rmtree(project.path / generated)
    project.path = project.path.rename(tmp_path / "moved")
    (tmp_path / ".git").mkdir()
    project.configure()
    project.replace("src/parsing/setting.c", "#include <string.h>", "#include <string.h>\n\n")
    assert (
        "no new findings, 3 known" in project.run("check", *BRIEFLY, status=0, inside="src").stdout
    )
    report, green = project.report(OUT), sarif_of(project.path / OUT)
    assert (report["verdict"], report["findings"], report["absent"]) == ("clean", [], [])
    assert [each["id"] for each in report["known"]] == ids and fingerprints(green) == fingerprints(
        red
    )
    assert places_in(green, tmp_path) == {
        k: (f"moved/{f}", text) for k, (f, text) in PLACES.items()
    }
    assert all(each["suppressions"] and each["level"] == "note" for each in green["results"])
    suites = ElementTree.parse(project.path / OUT / "junit.xml").getroot()
    assert (suites.get("failures"), suites.get("skipped")) == ("0", "3")
    assert "<i>later</i>" in Page(project.path / OUT / "index.html").text
    assert "known: " in project.run("report", OUT, "--out", "merged", status=0).stdout
    assert any(project.path.glob("merged/findings/*/shrunk.bin"))

    project.mend()
    said = project.run("check", *BRIEFLY, status=0).stdout
    assert re.findall(r"^(\S+) no longer occurs: remove it", said, re.MULTILINE) == ids
    kept = project.path.glob("**/corpus/*/regressions/*")
    assert sorted(each.suffix for each in kept) == [".bin", ".calls", ".ops"]

    # The regressions show a relapse before any engine runs, and a known finding excuses no other.
    shutil.rmtree(project.path / "holdfast-out")
    project.plant()
    project.replace("holdfast.toml", ids[0], "other-finding-01234567")
    said = project.run("check", "--runs", 100, "--seed", 1, status=1).stdout
    assert (
        "1 new finding, 2 known" in said and "01234567 no longer occurs, though no stored" in said
    )
    assert project.report(OUT)["findings"][0]["stage"] == "corpus"


def test_the_readmes_quick_start_for_a_project_runs(holdfast, tmp_path):
    readme = (ROOT / "README.md").read_text()
    [block] = re.findall(
        r"^((?:    \S.*\n)*    holdfast init.*\n(?:    \S.*\n)*)", readme, re.MULTILINE
    )
    commands = block.strip().split("\n")
    project = Shop(tmp_path, holdfast)
    env = {**os.environ, "PATH": f"{ROOT / 'ci'}:{os.environ['PATH']}"}
    for command in commands:
        result = subprocess.run(command, shell=True, cwd=project.path, env=env, capture_output=True)
        assert result.returncode == 0, result.stdout + result.stderr
    stages = {(each["target"], each["stage"]) for each in project.report(OUT)["runs"]}
    engines = {(s, e) for s in ("stack_adapter", "setting_fuzzer") for e in ("libFuzzer", "AFL++")}
    assert len(commands) <= 5 and stages > engines and project.report(OUT)["proofs"]


@pytest.mark.deep
def test_the_actions_steps_run_and_a_part_that_cannot_loses_no_finding(holdfast, toolbox, tmp_path):
    """Each shell step, as GitHub would start it. The other steps must name files that are there."""
    project = Shop(tmp_path, holdfast)
    project.run("init", status=0)
    project.plant()
    project.write("fuzz/setting_fuzzer_seed_corpus/fails", "export eighth!!=")
    toolbox.remove("frama-c")
    action = yaml.safe_load((ROOT / "ci" / "action" / "action.yml").read_text())
    inputs = {name: each["default"] for name, each in action["inputs"].items()} | {"time": "1"}
    text = re.sub(
        r"\$\{\{ inputs\.(\S+) }}", lambda m: inputs[m[1]], json.dumps(action["runs"]["steps"])
    )
    files = {name: str(tmp_path / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    env = {**os.environ, **files, "GITHUB_ACTION_PATH": str(ROOT / "ci" / "action")}
    statuses, named = [], []
    for step in json.loads(text):
        if "run" in step:
            command = ["bash", "-eo", "pipefail", "-c", step["run"]]
            own = {**env, **step.get("env", {}), "HOLDFAST_NO_INSTALL": "1"}
            own |= {} if "setup" in step["run"] else toolbox.env
            statuses.append(subprocess.run(command, cwd=project.path, env=own).returncode)
        else:
            named += (step["with"].get("path") or step["with"]["sarif_file"]).split()
        assert statuses.count(1) == 0 or step.get("id") == "check" or "always()" in step["if"]
    assert statuses == [0, 1, 0] and (tmp_path / "GITHUB_OUTPUT").read_text() == "status=1\n"
    assert named and all((project.path / each.lstrip("!")).exists() for each in named)
    summary = (tmp_path / "GITHUB_STEP_SUMMARY").read_text()
    assert "out-of-bounds-index" in summary and "frama-c is missing" in summary


@pytest.mark.deep
def test_build_sh_builds_what_the_project_lists(holdfast, tmp_path):
    project = Shop(tmp_path, holdfast).set_up()
    assert (result := run([ROOT / "ci" / "build.sh"], project.path)).returncode == 0, result.stderr
    for name in ("stack_adapter", "setting_fuzzer"):
        assert (
            run([project.path / CONTRACT["OUT"] / name, "-runs=500"], project.path).returncode == 0
        )


def test_one_time_is_shared_out_and_an_overrun_is_made_up_for(monkeypatch):
    clock = [0]
    monkeypatch.setattr(budgets.time, "monotonic", lambda: clock[0])
    sharing, shares = budgets.Sharing(budgets.Budget(None, None, 1), 60, 5, 2), []
    for clock[0] in (0, 0, 30, 30, 99):
        shares.append(sharing.take().seconds)
    assert shares == [20, 20, 15, 15, 1]


@pytest.mark.parametrize(
    "findings, listed, new",
    [
        ({"a": ["b"]}, ["b"], []),
        ({"a": ["b"], "b": []}, ["b"], ["a"]),
        ({"a": ["c"], "b": ["c"]}, ["c"], ["b"]),
    ],
)
def test_one_entry_accepts_one_finding(findings, listed, new):
    found = [
        Finding(name, "t", "", "", "", [], "", aliases=rest) for name, rest in findings.items()
    ]
    report = known.set_apart(Report("check", [], found), dict.fromkeys(listed, "why"))
    assert [each.id for each in report.findings] == new and len(report.known) == 1


def test_each_kind_in_the_manual_has_a_rule_of_its_own():
    tables = (ROOT / "docs" / "triage.md").read_text().partition("| Kind | Checks |")[2]
    cells = re.findall(r"^\| (`.*?) \|", tables.partition("\n\n")[0], re.MULTILINE)
    kinds = re.findall(r"\w+", " ".join(cells))
    assert len(kinds) > 10 and all(rules.of(kind).help != rules.of("?").help for kind in kinds)
