"""What hosted services would run: ci/build.sh under their variables, and the workflows."""

import os
import re
import shlex
import subprocess
import zipfile

import libraries
import pytest
import vector
import yaml
from conftest import ROOT
from holdfast_cli import main

SANITIZE = "-O0 -fsanitize=address -fsanitize=fuzzer-no-link"
CONTRACT = {
    "CC": "clang",
    "CXX": "clang++",
    "CFLAGS": SANITIZE,
    "CXXFLAGS": SANITIZE,
    "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer",
    "OUT": "built here",
    "ASAN_OPTIONS": "detect_leaks=0",
}


def run(command, folder, **changes):
    environment = {**os.environ, **CONTRACT, **changes}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_a_built_fuzzer_runs_its_seeds_and_triage_takes_what_it_finds(user):
    user.plant(vector.in_removal("if (index == WHERE) hf_item_drop(0);"))
    build = [ROOT / "ci" / "build.sh", "bit_array", "vector.c", "--", "-DWHERE=2"]
    assert (result := run(build, user.folder)).returncode == 0, result.stderr
    assert "least alignment" not in result.stdout, "malloc was not replaced"
    out = user.folder / CONTRACT["OUT"]
    assert "max_len" in (out / "vector.options").read_text()

    zipfile.ZipFile(out / "bit_array_seed_corpus.zip").extractall(user.folder / "seeds")
    seeds = {path.name for path in (ROOT / "corpus" / "bit_array" / "seeds").iterdir()}
    assert {path.name for path in (user.folder / "seeds").iterdir()} == seeds | {"starter"}
    assert run([out / "bit_array", "-runs=500", "-seed=1", "seeds"], user.folder).returncode == 0

    artifacts = user.write("artifacts/vector/crash-1.summary", "==1==ERROR").parent
    options = ["-runs=20000", "-seed=1", f"-artifact_prefix={artifacts}/"]
    assert run([out / "vector", *options], user.folder).returncode != 0
    [crash] = artifacts.glob("crash-" + "?" * 40)
    (artifacts / "clusterfuzz-testcase-minimized-vector-123").write_bytes(crash.read_bytes())
    result = user.run("triage", "artifacts", "--", "-DWHERE=2")
    assert "triage: 1 finding from 2 inputs\n" in result.stdout


@pytest.mark.deep
def test_a_built_fuzzer_takes_a_cxx_container(tmp_path):
    source = ROOT / "ci" / "tests" / "samples" / "fixed_vector.cpp"
    built = run([ROOT / "ci" / "build.sh", source, "--", "-DFAULT"], tmp_path)
    assert built.returncode == 0, built.stderr
    result = run([tmp_path / CONTRACT["OUT"] / "fixed_vector", "-runs=2000", "-seed=1"], tmp_path)
    assert result.returncode != 0 and "moved to itself" in result.stderr


@pytest.mark.deep
def test_a_built_fuzzer_refuses_plain_new_and_sees_an_exit(folder):
    """The environment chooses the fault, so that one build serves."""
    faults = {
        "NEW": "try { delete new int; } catch (...) { abort(); }",
        **{name: f"{name}(0)" for name in ("_exit", "_Exit", "quick_exit", "pthread_exit")},
    }
    above = '#include <pthread.h>\n#include <unistd.h>\nstatic_assert(HF_HASH_SECRET == 0, "");\n'
    hook = "".join(f'if (getenv("{name}")) {{ {code}; }}' for name, code in faults.items())
    folder.adapter(".survives_oom = true,")
    folder.write("flags.rsp", f"'{folder.library(hook, above, 'my lib.cpp')}' {libraries.SWITCH}")
    result = run([ROOT / "ci" / "build.sh", "list.c", "--", "@flags.rsp"], folder.path)
    assert result.returncode == 0, result.stderr
    fuzz = [folder.path / CONTRACT["OUT"] / "list", "-runs=1000", "-seed=1"]
    assert run(fuzz, folder.path).returncode == 0
    for name in faults:
        run([*fuzz, f"-exact_artifact_path={name}.bin"], folder.path, **{name: "1"})
        assert (folder.path / f"{name}.bin").exists(), name
    assert folder.run("triage", "NEW.bin", flags=["@flags.rsp"], env={"NEW": "1"}).returncode == 1
    assert "fail_alloc 1" in folder.report["findings"][0]["trace"]


@pytest.mark.deep
def test_a_built_fuzzer_leaves_code_its_own_allocation_function(folder):
    own = "void *reallocarray(void *p, size_t n, size_t size) { return realloc(p, n * size); }"
    library = folder.library("free(reallocarray(NULL, 2, 2))", f"#include <stdlib.h>\n{own}")
    result = run([ROOT / "ci" / "build.sh", "list.c", "--", library], folder.path)
    assert "least alignment does not cover plain malloc" in result.stdout, result.stderr
    assert run([folder.path / CONTRACT["OUT"] / "list", "-runs=100"], folder.path).returncode == 0


@pytest.mark.parametrize(
    "subject, changes, message",
    [
        ("array", {"OUT": ""}, "$OUT is not set"),
        ("tree", {}, "neither a target nor"),
        ("array", {"CC": "false"}, "cannot compile"),
    ],
)
def test_build_sh_says_what_is_wrong(tmp_path, subject, changes, message):
    result = run([ROOT / "ci" / "build.sh", subject], tmp_path, **changes)
    assert result.returncode == 2 and message in result.stderr


def test_every_workflow_gives_the_command_what_it_takes():
    texts = [path.read_text() for path in ROOT.glob(".github/workflows/*.yml")]
    texts += re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "ci.md").read_text(), re.DOTALL)
    files = list(map(yaml.safe_load, texts))
    jobs = [job for each in files for job in each.get("jobs", {}).values()]
    lines = [step.get("run", "") for job in jobs for step in job["steps"]]
    lines += [line for each in files for line in each.get("holdfast", {}).get("script", [])]
    inputs = yaml.safe_load((ROOT / "ci" / "action" / "action.yml").read_text())["inputs"]
    [use] = [s for job in jobs for s in job["steps"] if s.get("uses", "").endswith("/ci/action")]
    assert use["with"].keys() <= inputs.keys()
    calls = [line.partition("ci/holdfast ")[2] for line in lines if "ci/holdfast " in line]
    assert len(calls) >= 5
    for call in calls:
        verb, *words = shlex.split(re.sub(r"\$\{\{.*?}}", "1", call).partition(" -- ")[0])
        main._parser()[1][verb].parse_intermixed_args(words)
