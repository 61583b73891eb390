"""The manual: its examples run, its links lead somewhere, and its reference is current."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = ROOT / "fuzz" / "examples"
REFERENCE = runpy.run_path(str(ROOT / "ci" / "reference"))
WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def examples(wanted):
    found = [(page, code) for page in PAGES for code in blocks(page, "c")]
    return [pytest.param(code, id=page.stem) for page, code in found if wanted(code)]


def is_fuzzed(code):
    return "<holdfast/fuzz.h>" in code


def is_proved(code):
    return "/*@" in code


@pytest.mark.parametrize("code", examples(lambda code: not (is_fuzzed(code) or is_proved(code))))
def test_each_program_runs(code, tmp_path):
    library = [ROOT / "containers" / "src" / "object.c"] * ("<holdfast/object.h>" in code)
    flags = ["-std=c11", f"-I{ROOT / 'containers'}", *WARNINGS, "-fsanitize=address,undefined"]
    build = ["clang", *flags, *library, "-xc", "-", "-o", tmp_path / "example"]
    subprocess.run(build, input=code, text=True, check=True)
    result = subprocess.run([tmp_path / "example"], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("code", examples(is_fuzzed))
def test_each_adapter_and_target_fuzzes_clean(code, holdfast, tmp_path):
    (tmp_path / "example.c").write_text(code)
    budget = ["--engine", "libfuzzer", "--runs", 300, "--seed", 1]
    result = holdfast("fuzz", "example.c", *budget, "--out", "out", cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("code", examples(is_proved))
def test_each_contract_proves(code, holdfast, tmp_path):
    (tmp_path / "example.c").write_text(code)
    result = holdfast("prove", "example.c", "--out", "out", cwd=tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_callers_off_by_one_is_rejected_with_its_line(holdfast, tmp_path):
    file = "proofs/examples/party.c"
    lines = enumerate((ROOT / file).read_text().split("\n"), 1)
    [line] = [number for number, text in lines if "party_at_const(p, i)" in text]
    result = holdfast("prove", file, "--out", tmp_path, "--", "-DOFF_BY_ONE")
    expected = f"{file}:{line}: unproved: weakest: precondition of party_at_const index"
    assert result.returncode == 1 and expected in result.stdout
    assert expected in (ROOT / "docs" / "proving.md").read_text()
    assert "2 functions" in result.stdout and "assumed: library function party_add" in result.stdout


@pytest.mark.parametrize("name", ["triage", "adapters", "stateful", "libfuzzer", "running",
                                  pytest.param("cxx", marks=pytest.mark.deep)])
def test_the_worked_finding_goes_as_it_is_told(name, tmp_path):
    """Runs each `$` line, and expects each line under it among the output."""
    page = ROOT / "docs" / f"{name}.md"
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("corpus"))
    for code in blocks(page, "(?:c|c wrong|cpp)"):
        (tmp_path / code.split()[1]).write_text(code)
    (tmp_path / "holdfast").symlink_to(ROOT / "ci" / "holdfast")
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    steps = "".join(blocks(page, "console")).split("$ ")[1:]
    assert steps
    for command, *shown in (step.strip().split("\n") for step in steps):
        result = subprocess.run(
            command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True
        )
        assert result.returncode in (0, 1), result.stderr
        for line in shown:
            assert re.search(".*".join(map(re.escape, line.split("..."))), result.stdout), command


def test_each_excerpt_is_from_the_example():
    excerpts = blocks(ROOT / "docs" / "stateful.md", "c excerpt")
    whole = (EXAMPLES / "file_table.c").read_text()
    assert excerpts and [each for each in excerpts if each not in whole] == []


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_each_link_within_the_project_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.S)
    for link in re.findall(r"\]\((?!https://)([^)]*)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_lists_every_page():
    pages = {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}
    assert pages <= set(re.findall(r"\]\(([^)#]*)", (ROOT / "README.md").read_text()))


def test_each_axiom_of_users_proofs_is_accounted_for():
    view = "".join(file.read_text() for file in (ROOT / "containers/holdfast/user").iterdir())
    axioms = set(re.findall(r"\baxiom (?:HF_FN\()?(\w+)", view))
    table = (ROOT / "docs" / "gate.md").read_text().partition("| Axiom |")[2].partition("\n\n")[0]
    names = " ".join(re.findall(r"^\| (`.*?) \|", table, re.M))
    assert axioms and axioms == set(re.findall(r"\w+", names))


def test_the_reference_is_what_the_headers_give(tmp_path):
    subprocess.run([ROOT / "ci" / "reference", tmp_path], check=True)
    stored = {page.name: page.read_text() for page in (ROOT / "docs" / "reference").iterdir()}
    assert stored == {page.name: page.read_text() for page in tmp_path.iterdir()}, "make reference"


@pytest.mark.parametrize("header", REFERENCE["HEADERS"])
def test_the_reference_has_each_public_function_that_the_compiler_sees(header, tmp_path):
    listing = tmp_path / "declared"
    command = ["gcc", f"-I{ROOT / 'containers'}", "-fsyntax-only", "-aux-info", listing, "-xc", "-"]
    # gcc crashes when it lists a function on vectors.
    source = "#define HF_PLAIN_C\ntypedef int T, K, V;\n" + REFERENCE["instance"](header)
    subprocess.run(command, input=source, text=True, check=True)
    prefix = {"bit_array": "hf_bit_array", "object": "hf_registry"}.get(header, header)
    public = set(re.findall(rf"\b{prefix}_((?!slots_)\w*[a-z]) \(", listing.read_text()))
    page = (ROOT / "docs" / "reference" / f"{header}.md").read_text()
    assert len(public) > 30 and public <= set(re.findall(r"[ *](\w+)\(", page))


def test_a_function_without_a_cost_stops_the_reference(scratch):
    scratch.replace("containers/holdfast/array/reorder.h", "Cost: O(n).", "")
    result = subprocess.run([sys.executable, scratch.root / "ci/reference"], capture_output=True)
    assert result.returncode == 1 and b"reverse gives no cost" in result.stderr


def test_the_man_page_is_well_formed_and_has_every_command():
    page = ROOT / "ci" / "packaging" / "holdfast.1"
    result = subprocess.run(["groff", "-man", "-ww", "-z", page], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    commands = {path.stem for path in (ROOT / "ci/holdfast_cli/commands").glob("[a-z]*.py")}
    assert commands <= set(re.findall(r"^\.TP\n\.B[IR]? (\w+)", page.read_text(), re.M))
