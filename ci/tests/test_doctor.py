"""`holdfast doctor`, and what each command does without the tools of the others."""

import json

import pytest

NO_MODULES = "import sys; sys.modules.update(jinja2=None, rich=None)"


def failed(result):
    return {line.split()[1]: line for line in result.stdout.split("\n") if line[:6] == "FAILED"}


def test_it_passes_here(holdfast):
    result = holdfast("doctor")
    assert result.returncode == 0, result.stdout
    assert result.stdout.endswith("fuzzing works\nproving works\ndeveloping works\n")


def test_it_names_every_broken_tool_and_judges_each_part_apart(holdfast, toolbox):
    toolbox.remove("afl-fuzz")
    toolbox.fake("why3", "kill -SEGV $$")
    result = holdfast("doctor", env=toolbox.env)
    assert (result.returncode, list(failed(result))) == (2, ["AFL++", "why3"])
    assert "afl-fuzz is missing: run ci/setup, or install the Debian package afl++" in result.stdout
    assert "why3 died (Segmentation fault)" in result.stdout
    verdicts = "fuzzing works, but without AFL++\nproving does not work\ndeveloping works\n"
    assert result.stdout.endswith(verdicts)
    assert holdfast("doctor", "developing", env=toolbox.env).returncode == 0


@pytest.mark.parametrize("release, clang, frama_c", [
    ("ID=debian\nVERSION_ID=12", "the Debian package clang", "the Debian package frama-c-base"),
    ("ID=debian\nVERSION_ID=13", "the Debian package clang", "without root"),
    ('ID="fedora"\r\n', "the Fedora package clang", "without root"),
    ("ID=arch", "your system's equivalent of the Debian package clang", "without root"),
])
def test_it_names_only_packages_that_the_system_has(holdfast, toolbox, release, clang, frama_c):
    toolbox.be(release)
    toolbox.remove("clang")
    toolbox.remove("frama-c")
    lines = failed(holdfast("doctor", "proving", env=toolbox.env))
    assert lines["clang"].endswith(f"install {clang}") and lines["frama-c"].endswith(frama_c)


def test_an_error_of_why3s_is_shown_as_its_own(holdfast, toolbox):
    toolbox.fake("why3", '[ "$1" = --version ] && exec "$real" "$1"; echo /nowhere')
    result = holdfast("doctor", "proving", env=toolbox.env)
    assert list(failed(result)) == ["WP"] and "/nowhere/drivers" in result.stdout
    assert "package cvc4" not in result.stdout


def test_why3_is_named_when_a_goal_meets_its_error():
    from holdfast_cli.proving import goals

    error = str(goals.unanswered("a goal", "[Why3 Error] Library file not found:\n  bool"))
    assert error.startswith("why3 died on a goal ([Why3 Error] Library file not found: bool)")


def test_a_solver_that_only_gives_its_version_is_not_hidden_by_the_other(holdfast, toolbox):
    toolbox.fake("z3", '[ "$1" = --version ] && exec "$real" "$1"; echo no such tactic; exit 3')
    result = holdfast("doctor", "proving", env=toolbox.env)
    assert list(failed(result)) == ["z3"] and "no such tactic" in result.stdout


@pytest.mark.deep
def test_without_jinja2_and_the_provers_it_still_fuzzes_and_reports(holdfast, user, toolbox):
    toolbox.prepare_python(NO_MODULES)
    for name in ("frama-c", "why3", "z3", "cvc4", "ocamlopt"):
        toolbox.remove(name)
    assert holdfast("--version", env=toolbox.env).returncode == 0
    assert list(failed(holdfast("doctor", "fuzzing", env=toolbox.env))) == ["jinja2", "rich"]
    assert user.run("fuzz", "--runs", 100, "--seed", 1, env=toolbox.env).returncode == 0
    user.write("out/report.json", json.dumps({**user.report, "notes": ["<b>bold"]}))
    result = holdfast("report", "out", "--out", "merged", cwd=user.folder, env=toolbox.env)
    page = (user.folder / "merged" / "index.html").read_text()
    assert result.returncode == 0 and "python3-jinja2" in page and "&lt;b&gt;bold" in page
