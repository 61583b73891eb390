"""No fault hides another: going on past a failure, and telling one fault from two."""

import json
import re
from pathlib import Path

import pytest
from conftest import ROOT, deep_but_for
from holdfast_cli.reports import harm, merging, reading

SEEDED = ("--seed", 1, "--engine")
RING = Path(__file__).with_name("samples") / "faulty_ring.c"


@pytest.fixture
def ring(holdfast, tmp_path):
    """Every fault is chosen at run time, so that all of these tests share one build."""

    def run(faults, verb, *arguments):
        env = {"FAULTS": f" {faults} "}
        result = holdfast(verb, RING, *arguments, "--out", tmp_path / "out", env=env)
        assert result.returncode == 1, result.stdout + result.stderr
        return json.loads((tmp_path / "out" / "report.json").read_text()), result.stdout

    return run


@pytest.fixture
def triaged(ring, tmp_path):
    """Each trace has commas for its ends of lines."""

    def run(faults, *traces):
        paths = [tmp_path / f"{number}.ops" for number in range(len(traces))]
        for path, trace in zip(paths, traces):
            path.write_text(trace.replace(", ", "\n") + "\n")
        report, _ = ring(faults, "triage", *paths)
        assert report["runs"][0]["counts"]["failed"] == len(traces)
        return report["findings"]

    return run


def line_of(text):
    [number] = [n for n, line in enumerate(RING.read_text().splitlines(), 1) if text in line]
    return number


@pytest.mark.deep
@pytest.mark.parametrize("engine", deep_but_for(["libfuzzer"], ["libfuzzer", "afl"]))
def test_an_operation_that_fails_in_many_ways_is_still_tried(ring, tmp_path, engine):
    """Each of these ends a worker in another way, and the last needs a larger container."""
    faults = "aborts overflows frees_twice exits wrong_when_large"
    report, said = ring(faults, "fuzz", *SEEDED, engine, "--runs", 2500)
    findings = report["findings"]
    checks = [each["check"] for each in findings]
    assert sorted(checks[:2]) == ["double-free", "heap-buffer-overflow"]
    assert sorted(checks[2:4]) == ["abort", "exit"] and checks[4:] == ["contents"]
    assert re.findall(r"^faulty_ring: \D+ \((\S+)\) in ", said, re.MULTILINE) == checks

    run = report["runs"][1]
    assert len(list((tmp_path / "out" / "work" / "faulty_ring").glob(f"{engine}-*"))) == 2
    assert {each["stage"] for each in findings} == {run["stage"]}
    assert all(0 < each["executions"] <= run["counts"]["executions"] for each in findings)
    assert len({each["executions"] for each in findings}) > 1
    assert all(each["seconds"] > 0 for each in findings)
    if engine == "libfuzzer":  # AFL++ does not keep to its seed, and may meet too few crashes.
        [note] = [each for each in report["notes"] if "ended before a call of" in each]
        assert "remove_at" in note and note in said


def test_a_leak_in_every_trace_hides_nothing_and_a_lost_operation_is_named(ring):
    faults = "leaks_itself loses_front wrong_when_large"
    report, _ = ring(faults, "fuzz", *SEEDED, "libfuzzer", "--runs", 1500)
    places = {(each["kind"], each["operation"]) for each in report["findings"]}
    assert places == {("leak", "destroy"), ("mismatch", "add_front"), ("mismatch", "remove_at")}
    assert any("every call of add_front failed" in each for each in report["notes"])
    [leak] = [each for each in report["findings"] if each["kind"] == "leak"]
    assert (leak["stage"], leak["executions"], leak["function"]) == ("corpus", 1, "create")


def test_what_a_failed_trace_leaves_in_static_variables_is_no_finding(ring):
    faults = "one_at_a_time loses_front"
    report, _ = ring(faults, "fuzz", *SEEDED, "libfuzzer", "--runs", 300)
    assert [each["operation"] for each in report["findings"]] == ["add_front"]


@pytest.mark.deep
@pytest.mark.parametrize("engine", ["libfuzzer", "afl"])
def test_an_engine_goes_on_past_a_hang(ring, engine):
    report, _ = ring("hangs wrong_when_large", "fuzz", *SEEDED, engine, "--runs", 3000)
    assert [each["kind"] for each in report["findings"]] == ["mismatch", "hang"]
    assert any("ended at a slow call of remove_at" in each for each in report["notes"])


def test_a_campaign_that_cannot_start_says_so(ring):
    report, said = ring("fails_to_start", "fuzz", "--engine", "libfuzzer", "--runs", 100)
    assert "no engine ran" in report["notes"][0] and "no engine ran" in said


def test_two_callers_that_misuse_one_helper_are_two_findings(triaged):
    traces = ("add_run 3 0 0, insert 0 0", "add_run 4 0 0, remove_at 0")
    found = triaged("writes_past reads_past", *traces)
    place = "AddressSanitizer (heap-buffer-overflow) in shift"
    assert [f["title"] for f in found] == [f"{place}, from insert", f"{place}, from remove_at"]
    assert [each["harm"] for each in found] == ["memory_corruption", "invalid_read"]
    assert found[0]["id"] != found[1]["id"]


def test_two_kinds_of_damage_that_crash_on_one_line_are_two_findings(triaged):
    traces = ("reserve 1, add 0, add 0", "add 0, remove_at 0, add 0")
    found = triaged("claims_more keeps_freed", *traces)
    assert {each["check"] for each in found} == {"heap-buffer-overflow", "heap-use-after-free"}
    assert found[0]["line"] == found[1]["line"]


def test_a_read_past_the_end_is_one_finding_whatever_lies_there(triaged):
    [found] = triaged("reads_far", "add 0, remove_at 0", "add_front 0, remove_at 0")
    assert (found["inputs"], found["harm"]) == (2, "invalid_read")


def test_a_trace_that_meets_two_faults_does_not_make_them_one(holdfast, tmp_path):
    moved = "add 0\nswitch_containers\nmove 0\nswitch_containers\nadd 0\n"
    traces = ["add 0\nassign 0", moved, f"{moved}switch_containers\nassign 0"]
    for number, text in enumerate(traces):
        (tmp_path / f"{number}.ops").write_text(text)
    flags = ["-DFAULT=ASSIGN_KEEPS_OLD,MOVED_FROM_TAIL", "-fno-sanitize=memory"]
    chain, out = ROOT / "fuzz" / "tests" / "zoo" / "chain.c", tmp_path / "out"
    holdfast("triage", chain, *tmp_path.glob("*.ops"), "--out", out, "--", *flags)
    found = json.loads((out / "report.json").read_text())["findings"]
    assert sorted(each["inputs"] for each in found) == [1, 2]


def test_two_wrong_results_of_one_operation_keep_their_ids(triaged):
    faults, small = "wrong_when_large wrong_for_7", "add 1, add 7, remove_at 1"
    first = triaged(faults, "add_run 12 1 0, remove_at 3", small)
    again = triaged(faults, "add_run 30 1 8, remove_at 9", f"reserve 9, reserve 20, {small}")
    assert len(first) == 2 and {each["operation"] for each in first} == {"remove_at"}
    needs_7 = [{each["id"]: " 7\n" in each["trace"] for each in run} for run in (first, again)]
    assert needs_7[0] == needs_7[1] and set(needs_7[0].values()) == {False, True}
    [alone] = triaged("wrong_for_7", small)
    assert alone["title"] == "mismatch (contents) in remove_at"
    assert alone["id"] not in {each["id"] for each in first}


def test_a_leak_names_where_its_block_was_allocated(triaged, tmp_path):
    traces = ("add 0, insert 0 0", "add 0, remove_at 0", "add_front 0")
    found = triaged("leaks_plain leaks_other leaks_tracked", *traces)
    assert {(each["check"], each["function"], each["line"]) for each in found} == {
        ("leaked_malloc", "insert", line_of('"leaks_plain"') + 1),
        ("leaked_malloc", "remove_at", line_of('"leaks_other"') + 1),
        ("leaked_block", "add_front", line_of('"leaks_tracked"') + 1),
    }
    for each in found:
        report = (tmp_path / "out" / each["folder"] / "report.txt").read_text()
        assert f"{each['function']} at {each['file']}:{each['line']}" in report


def test_a_fault_in_a_helper_is_one_finding_without_the_engines_stack(triaged, tmp_path):
    wrapped = "add_front 0, add_run 3 0 0"
    traces = (f"{wrapped}, {last}" for last in ("add 0", "add_front 0", "insert 1 0", "reserve 9"))
    [finding] = triaged("grows_wrongly", *traces)
    assert len(finding["also"]) == 3 and finding["inputs"] == 4
    report = (tmp_path / "out" / finding["folder"] / "report.txt").read_text()
    assert "holdfast: mismatch" in report and "#0" not in report
    before, after = re.findall(r"shrunk from (\d+) to (\d+)", report)[0]
    assert int(before) >= int(after)


def test_a_report_without_levels_of_harm_is_ranked_when_merged(tmp_path):
    content = json.loads((ROOT / "ci" / "tests" / "samples" / "report_version_1.json").read_text())
    kinds = [("ubsan", "nullptr-with-offset"), ("leak", "missed_drop"), ("asan", "double-free")]
    sample = content["findings"][0]
    content["findings"] = [{**sample, "id": c, "kind": k, "check": c} for k, c in kinds]
    (tmp_path / "report.json").write_text(json.dumps(content))
    merged = merging.merge([reading.read(tmp_path / "report.json")], [])
    assert [(each.kind, each.check) for each in merged.findings] == kinds[::-1]
    assert harm.LEVELS[harm.rank(merged.findings[-1])] == "harmless_in_practice"
