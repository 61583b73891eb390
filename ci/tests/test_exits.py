"""A container that ends the process or its thread is a finding, whatever the status."""

import pytest
from conftest import build_programs
from holdfast_cli.fuzzing import replaying
from libraries import ADAPTER, deep

WAYS = {
    "exit": "exit(0)",
    "_exit": "_exit(0)",
    "thread": "syscall(SYS_exit, 0)",
    "exit_1": "exit(1)",
    "exit_2": "exit(2)",
    "_exit_1": "_exit(1)",
    "_Exit": "_Exit(0)",
    "quick_exit": "quick_exit(0)",
    "pthread_exit": "pthread_exit(NULL)",
    "exit_group": "syscall(SYS_exit_group, 0)",
    "exec": 'execlp("true", "true", NULL)',
    "killed": "raise(SIGKILL)",
}
HEADERS = "".join(f"#include <{name}.h>\n" for name in "pthread signal sys/syscall unistd".split())
# The other pairs take the same path through the harness as one of these.
DISTINCT = [("afl", "_exit"), ("libfuzzer", "_exit"), ("libfuzzer", "thread")]
PAIRS = [
    (engine, way) if (engine, way) in DISTINCT else deep(engine, way)
    for engine in ("afl", "libfuzzer")
    for way in WAYS
]


@pytest.mark.parametrize("engine, way", PAIRS)
def test_an_engine_finds_it_and_the_reproducer_fails(folder, engine, way):
    library = folder.library(f"if (l->num == 2) {WAYS[way]}", HEADERS)
    result = folder.fuzz(library, engine=engine, runs=500)
    assert result.returncode == 1, result.said
    assert "repro.c:" not in result.stdout, "the reproducer is in doubt"
    [finding] = folder.report["findings"]
    assert (finding["kind"], finding["operation"]) == ("crash", "add")
    if (engine, way) == DISTINCT[0]:
        folder.library()
        assert folder.reproduce(finding) == 0


def test_replay_finds_every_way(folder):
    hook = "".join(f"if ((uint32_t)item == {n}) {call};" for n, call in enumerate(WAYS.values()))
    traces = {way: f"add {n}\n" for n, way in enumerate([*WAYS, "returns"])}
    failures = folder.failures(traces, folder.library(hook, HEADERS))
    assert failures == {
        **dict.fromkeys(WAYS, "crash (exit) in add"),
        "killed": "crash (signal) in add",
    }


def test_an_exit_in_the_last_of_several_traces_is_not_their_end(folder):
    folder.library("if (l->num == 1) exit(0)", name="whole.c", above=ADAPTER.replace("TRAITS", ""))
    program = build_programs(folder.path / "whole.c").replay
    traces = [str(folder.path / folder.write(f"{n}.ops", "add 1\n" * n)) for n in (1, 2)]
    assert replaying.run_all(program, traces[:1], {}) is None
    assert replaying.run_all(program, traces, {}) == traces[1]
