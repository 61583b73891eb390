"""`holdfast triage`, on the example vector with faults planted in it."""

import re
import resource
import subprocess

import pytest
import traces
import vector
from conftest import ROOT, build_programs
from holdfast_cli.triage import trials
from vector import in_removal

REMOVAL = "add 9\nadd 4\ninsert 1 77\nadd 3\nremove_at 2\nadd 8\n"
HEAP = "char *volatile p = __builtin_malloc(4);"
MAP = "0, 1100 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0"
KINDS = {
    "heap-buffer-overflow": ("asan", f"{HEAP} p[4] = 0;"),
    "heap-use-after-free": ("asan", f"{HEAP} __builtin_free(p); p[0] = 0;"),
    "double-free": ("asan", f"{HEAP} __builtin_free(p); __builtin_free(p);"),
    "wild-addr-write": ("asan", "*(volatile char *)0x7000000 = 0;"),
    "signed-integer-overflow": ("ubsan", "volatile int n = 0x7FFFFFFF; n++;"),
    "double_drop": ("ownership", "hf_item_drop(v->items[index]);"),
    "leaked_malloc": ("leak", f"{HEAP} (void)p;"),
    "abort": ("failed_check", "assert(v->num > 99);"),
    "exit": ("crash", "_Exit(0);"),
    "SIGILL": ("crash", "__builtin_trap();"),
    "limit": ("out_of_memory", f"signal(SIGPROF, SIG_IGN); mmap({MAP}); sleep(99);"),
    "ends": ("hang", "for (volatile int n = 1; n;) {}"),
}


def test_each_way_of_failing_is_told_apart(user):
    """The value that is removed chooses the fault."""
    cases = " ".join(f"case {n}: {{ {code} }} break;" for n, (_, code) in enumerate(KINDS.values()))
    fault = in_removal(f"switch (hf_item_value(v->items[index])) {{ {cases} }}")
    used = ("assert", "signal", "stdlib", "sys/mman", "unistd")
    headers = "".join(f"#include <{name}.h>\n" for name in used)
    user.plant(fault, ("#include <holdfast/fuzz.h>", f"{headers}#include <holdfast/fuzz.h>"))
    names = [str(user.write(f"{n}.ops", f"add {n}\nremove_at 0\n")) for n in range(len(KINDS) + 1)]
    *failed, passed = trials.classify(build_programs(user.folder / "vector.c").triage, names)
    found = {each.failure.symptom.check: each.failure for each in failed}
    assert {check: each.symptom.kind for check, each in found.items()} == {
        check: kind for check, (kind, _) in KINDS.items()
    }
    assert "v->num > 99" in found["abort"].message
    assert found["wild-addr-write"].function == found["double-free"].function == "remove_at"
    assert passed.failure is None


@pytest.mark.deep
def test_a_hang_is_shrunk(user):
    user.plant(in_removal("for (volatile size_t n = index; n > 0;) {}"))
    assert user.run("triage", user.write("t.ops", REMOVAL)).returncode == 1
    [finding] = user.report["findings"]
    assert finding["trace"].splitlines()[1:] == ["add 0", "add 0", "remove_at 1"]


def test_many_files_from_three_faults_give_three_findings(user):
    user.plant(vector.MISSED_DROP, vector.UNCHECKED_GROWTH, vector.WRONG_INSERTION)
    result = user.run("triage", traces.write_random(user.folder / "pile", 300, 1, operations=8))
    assert result.returncode == 1
    report = user.report
    assert sorted(each["kind"] for each in report["findings"]) == ["leak", "mismatch", "ubsan"]
    counts = report["runs"][0]["counts"]
    assert sum(each["inputs"] for each in report["findings"]) == counts["failed"] > 100
    assert len(list((user.folder / "out" / "findings").iterdir())) == 3


def test_shrinking_never_changes_the_failure(user):
    user.plant(vector.MISSED_DROP, vector.UNCHECKED_GROWTH, vector.WRONG_INSERTION)
    program = build_programs(user.folder / "vector.c").triage
    pile = traces.write_random(user.folder / "pile", 120, 1, operations=8)
    failed = [o for o in trials.classify(program, sorted(map(str, pile.iterdir()))) if o.failure]
    assert len({each.failure.symptom for each in failed}) >= 3
    for outcome in failed:
        text = trials.shrink(program, outcome.path).text
        [again] = trials.classify(program, [str(user.write("shrunk.ops", text))])
        assert again.failure.symptom == outcome.failure.symptom
        assert again.steps <= min(outcome.steps, 5), text


def test_an_id_outlasts_other_inputs_and_moved_lines(user):
    ids = []
    for padding, trace in [("", REMOVAL), ("\n" * 9, "insert 0 1\nremove_at 0\n")]:
        user.plant(in_removal(f"{padding} volatile int n = 0x7FFFFFFF; n++;"))
        user.run("triage", user.write("t.ops", trace))
        ids += [each["id"] for each in user.report["findings"]]
    assert ids == ["vector-remove_at-76e58275"] * 2


def test_the_commands_in_a_finding_repeat_it_until_it_is_fixed(user):
    user.plant(in_removal("{ char *volatile p = __builtin_malloc(4); p[4] = 0; }"))
    user.run("triage", user.write("t.ops", REMOVAL), "--", "-DUNUSED='a b'")
    [folder] = (user.folder / "out" / "findings").iterdir()
    report = (folder / "report.txt").read_text()
    assert re.search(r"#\d+ 0x\w+ in remove_at .*vector\.c:\d+", report)
    assert (folder / "input.bin").read_text() == REMOVAL
    commands = re.findall(r"^  (?:repeat|or): (.*)", report, re.MULTILINE)

    def statuses():
        shell = (["bash", "-c", command] for command in commands)
        return [
            subprocess.run(each, cwd=user.folder, capture_output=True).returncode for each in shell
        ]

    assert statuses() == [1, 1]
    user.plant()
    assert statuses() == [0, 0]


def test_engines_folders_are_taken_as_they_are(user):
    user.plant(vector.MISSED_DROP)
    crash = traces.record(0, (0, 1)) + traces.record(vector.REMOVE_AT)
    for name in ["fuzzer_stats", "plot_data", "queue/id:0", "crashes/README.txt", "fuzz_bitmap"]:
        user.write(f"afl/default/{name}", crash)
    for name in ["crashes/id:000000,sig:06", "crashes.2026-01-01/id:000000", "hangs/id:000000"]:
        user.write(f"afl/default/{name}", crash)
    for name in ["crash-" + "a" * 40, "timeout-" + "b" * 40, "fuzz-0.log", "run.log"]:
        user.write(f"libfuzzer/{name}", crash)
    user.write("libfuzzer/fuzzer", b"\x7fELF" + bytes(2**21))
    result = user.run("triage", "afl", "libfuzzer")
    assert "triage: 1 finding from 5 inputs\n" in result.stdout
    assert "triage: 1 finding from 2 inputs\n" in user.run("triage", "out").stdout


def test_bad_and_passing_inputs_do_not_stop_the_batch(user):
    user.plant(vector.MISSED_DROP)
    for name, content in {
        "a.ops": "nonsense",
        "b": "",
        "c": bytes(2**20 + 1),
        "d.ops": REMOVAL,
    }.items():
        user.write(f"pile/{name}", content)
    (user.folder / "pile" / "dangling").symlink_to("nowhere")
    result = user.run("triage", "pile")
    assert result.returncode == 1
    assert "1 finding from 5 inputs; 1 did not reproduce; 3 could not be used" in result.stdout
    assert len(user.report["errors"]) == 3
    assert user.run("triage", "pile/b").returncode == 0
    assert user.run("triage", "pile/a.ops", "pile/b").returncode == 2
    assert user.report["verdict"] == "incomplete"


def test_keep_files_a_regression_that_every_campaign_replays_first(user):
    user.plant(vector.MISSED_DROP)
    for _ in range(2):
        user.run("triage", user.write("t.ops", REMOVAL), "--keep")
    [kept] = (user.folder / "corpus" / "vector" / "regressions").iterdir()
    assert kept.read_text().endswith("add 0\nremove_at 0\n")
    assert "corpus: FAILED" in user.run("fuzz", "--engine", "libfuzzer", "--runs", 100).stdout

    kept.write_text("add 1\n")
    user.run("triage", "t.ops", "--keep")
    assert kept.read_text() == "add 1\n" and len(list(kept.parent.iterdir())) == 2


@pytest.mark.parametrize("is_first_run", [True, False])
def test_a_full_disk_damages_no_finding(user, is_first_run):
    """A limit on the size of a file fails a write half way, as a full disk does."""
    user.plant(vector.MISSED_DROP)
    user.write("t.ops", REMOVAL + "# padding\n" * 50_000)
    passing = user.write("passing.ops", "add 1\n")  # So that both builds are made beforehand.
    user.run("replay" if is_first_run else "triage", user.write("small.ops", REMOVAL), passing)
    findings = user.folder / "out" / "findings"
    before = {path: path.read_bytes() for path in findings.glob("*/*")}
    command = [ROOT / "ci" / "holdfast", "triage", "vector.c", "t.ops", "--out", "out"]
    result = subprocess.run(
        command,
        cwd=user.folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, 400_000)),
    )
    assert result.returncode == 2 and "cannot write out/findings" in result.stderr
    assert {path: path.read_bytes() for path in findings.glob("*/*")} == before
    assert user.report["verdict"] == "incomplete"
