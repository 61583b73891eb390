"""report.json, JUnit, SARIF and Markdown, for triage and for proofs."""

import json
import subprocess
from xml.etree import ElementTree

import markdown_it
import vector
from conftest import ROOT

SAMPLE = ROOT / "ci" / "tests" / "samples" / "report_version_1.json"
AWKWARD = "a <b>&'\"`$(touch x)` [c](d) *e* |\x1b[31m\n```\udcff"


def shape(value):
    if isinstance(value, dict):
        return {name: shape(each) for name, each in value.items()}
    return [shape(each) for each in value[:1]] if isinstance(value, list) else type(value)


def test_report_json_keeps_every_field_of_version_1(user):
    """The sample may not change. Fields may be added."""
    user.plant(vector.MISSED_DROP)
    user.run("triage", user.write("t.ops", "add 1\nremove_at 0\n"), "absent")
    old, new = json.loads(SAMPLE.read_text()), user.report
    for before, now in [(old, new), *((old[key][0], new[key][0]) for key in ("runs", "findings"))]:
        scalars = [name for name in before if name not in ("runs", "findings")]
        assert {name: shape(now[name]) for name in scalars} == {
            n: shape(before[n]) for n in scalars
        }
    for name in ("id", "target", "kind", "check", "operation", "inputs", "trace", "folder"):
        assert new["findings"][0][name] == old["findings"][0][name]
    assert (new["format"], new["version"], new["verdict"]) == ("holdfast-report", 1, "findings")


def test_names_stay_text_everywhere(holdfast, tmp_path):
    folder = tmp_path / AWKWARD.replace("\n", "").replace("\udcff", "")
    folder.mkdir()
    adapter = folder / "<i>it's*.c"
    adapter.write_text(vector.edited(vector.in_removal("volatile int n = 0x7FFFFFFF; n++;")))
    (tmp_path / f"{AWKWARD}.ops").write_text("add 1\nremove_at 0\n")
    (tmp_path / f"{AWKWARD}-bad.ops").write_text("<script>\n")
    out = tmp_path / f"{AWKWARD} out"
    result = holdfast("triage", adapter, *tmp_path.glob("*.ops"), "--out", out, cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    assert "\x1b" not in result.stdout + result.stderr and "repro.c:" not in result.stdout

    [finding] = json.loads((out / "report.json").read_text())["findings"]
    again = subprocess.run(["bash", "-c", finding["repeat"]], cwd=tmp_path, capture_output=True)
    assert again.returncode == 1 and not (tmp_path / "x").exists()

    suites = ElementTree.parse(out / "junit.xml").getroot()
    assert (suites.get("failures"), suites.get("errors")) == ("1", "1")
    assert suites.find("testsuite").get("name") == "<i>it's*"

    [run] = json.loads((out / "findings.sarif").read_text())["runs"]
    uri = run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert not set(uri) & set(' <>"`[]|')

    tokens = (
        markdown_it.MarkdownIt("commonmark").enable("table").parse((out / "summary.md").read_text())
    )
    inline = [child for token in tokens for child in token.children or []]
    assert {child.type for child in inline} == {"text"}
    assert not any(token.type == "html_block" for token in tokens)
    assert any(child.content == "<i>it's*" for child in inline)


def test_a_proof_writes_the_same_reports(bare):
    source = "/*@ assigns \\nothing;\n ensures next: \\result == x + {}; */\n"
    source += "int f(char x) {{ return x + 1; }}\n"
    out = bare.root / "build" / "prove"
    ids = []
    for padding in ("", "\n\n"):
        bare.write("user.c", padding + source.format(2))
        assert bare.run("prove", "user.c").returncode == 1
        [finding] = json.loads((out / "report.json").read_text())["findings"]
        ids.append(finding["id"])
    assert ids[0] == ids[1]
    assert [finding[name] for name in ("kind", "function", "file", "line")] == [
        "unproved",
        "f",
        "user.c",
        4,
    ]
    sarif = json.loads((out / "findings.sarif").read_text())
    assert sarif["version"] == "2.1.0" and sarif["runs"][0]["results"][0]["ruleId"] == "unproved"
    assert "ensures next" in (out / "summary.md").read_text()

    bare.write("user.c", source.format(1))
    assert bare.run("prove", "user.c").returncode == 0
    assert json.loads((out / "report.json").read_text())["verdict"] == "clean"
    suites = ElementTree.parse(out / "junit.xml").getroot()
    assert (suites.get("tests"), suites.get("failures")) == ("1", "0")
