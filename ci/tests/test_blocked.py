"""Going on behind a fault that blocks an operation: undefined behaviour, or a crash in destroy."""

from pathlib import Path

import pytest
from libraries import deep

STACK = Path(__file__).with_name("samples") / "blocked_stack.c"
MISALIGNED, HIDDEN = "misaligned-pointer-use", "contents"


@pytest.fixture
def fuzz(holdfast, folder, monkeypatch):
    """Gives the findings by their checks. Faults are chosen at run time, so builds are shared."""

    def run(faults, engine="libfuzzer", runs=300):
        monkeypatch.setenv("FAULTS", f" {faults} ")
        options = ("--engine", engine, "--runs", runs, "--seed", 1, "--jobs", 1, "--out", "out")
        result = holdfast("fuzz", STACK, *options, cwd=folder.path)
        said = result.stdout + result.stderr
        assert result.returncode == 1 and "repro.c:" not in result.stdout, said
        found = {each["check"]: each for each in folder.report["findings"]}
        assert len(found) == len(folder.report["findings"]), said
        return found

    return run


def switched_off(folder):
    words = (word for note in folder.report["notes"] for word in note.replace(";", "").split())
    return [word.partition("=")[2] for word in words if word.startswith("-fno-sanitize=")]


def test_a_fault_behind_two_checks_is_found_and_none_is_reported_twice(fuzz, folder):
    found = fuzz("misaligned overflows aborts wrong_when_large")
    assert set(found) == {MISALIGNED, "signed-integer-overflow", "abort", HIDDEN}
    assert switched_off(folder) == ["alignment,signed-integer-overflow"]
    assert not any("every call of add" in each for each in folder.report["notes"])
    assert "-fno-sanitize" not in found["abort"]["repeat"] and not found["abort"]["also"]
    hidden = found[HIDDEN]
    assert hidden["stage"] in {run["stage"] for run in folder.report["runs"][4:]}
    shown = folder.shell(hidden["repeat"])
    assert shown.returncode == 1 and hidden["title"] in shown.stdout
    assert folder.reproduce(hidden) != 0
    assert "runtime error" not in folder.shell("./repro").stderr


def test_a_resumed_campaign_reports_it_with_the_obstacle_and_without(fuzz, folder):
    hidden = fuzz("misaligned wrong_when_large")[HIDDEN]["id"]
    # One run is too few to show that anything is blocked, or to find anything anew.
    assert fuzz("misaligned wrong_when_large", runs=1)[HIDDEN]["id"] == hidden
    assert switched_off(folder) == ["alignment"]
    assert fuzz("wrong_when_large", runs=1)[HIDDEN]["id"] == hidden
    assert switched_off(folder) == []


@pytest.mark.parametrize("engine", ["libfuzzer", deep("afl"), deep("both")])
def test_undefined_behaviour_in_create_hides_nothing(fuzz, folder, engine):
    assert set(fuzz("starts_misaligned wrong_when_large", engine=engine)) == {MISALIGNED, HIDDEN}
    assert not any("no engine ran" in each for each in folder.report["notes"])


def test_a_crash_on_the_same_line_is_the_same_fault_unless_a_macro_made_the_line(fuzz):
    found = fuzz("copies_null reads_top")
    assert set(found) == {"invalid-null-argument", "out-of-bounds-index", "heap-buffer-overflow"}
    [crash] = found["invalid-null-argument"]["also"]
    assert crash.startswith("AddressSanitizer") and crash.endswith("in reserve")
    assert found["invalid-null-argument"]["harm"] != "harmless_in_practice"
    assert found["heap-buffer-overflow"]["line"] == found["out-of-bounds-index"]["line"]


def test_undefined_behaviour_that_blocks_nothing_costs_nothing(fuzz, folder):
    assert set(fuzz("misaligned_when_full")) == {MISALIGNED}
    assert [run["stage"] for run in folder.report["runs"]] == ["corpus", "libFuzzer"]


@pytest.mark.parametrize("engine", ["libfuzzer", deep("afl")])
def test_a_destroy_that_always_crashes_hides_nothing(fuzz, folder, engine):
    found = fuzz("frees_twice wrong_when_large", engine=engine)
    assert set(found) == {"double-free", HIDDEN}
    assert any("left out destroy" in each for each in folder.report["notes"])
    # Only a trace that has given coverage is kept.
    kept = (folder.path / "out" / "corpus" / STACK.stem).iterdir()
    assert sum(not each.name.startswith("crash-") for each in kept) > 10
