"""Running stored traces through a subject's `triage` program, which gives each its own child."""

import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import paths, processes, tools, wording
from ..errors import ToolError, UsageError
from ..excerpts import MarkedLines

GAVE_UP = "holdfast: error: "
# Forks are faster with little in quarantine, and no stack of an allocation is ever printed.
_ASAN_OPTIONS = "malloc_context_size=0:quarantine_size_mb=64"


@dataclass(frozen=True, order=True)
class Symptom:
    """What makes two failures the same."""

    kind: str
    check: str
    place: str
    """The container's function that crashed, or else the operation that failed."""


@dataclass(frozen=True)
class Failure:
    symptom: Symptom
    operation: str
    function: str
    message: str
    file: str
    line: int


@dataclass(frozen=True)
class Code:
    """A reproducer's statements, and what must stand above them."""

    top: str
    body: str
    control: str
    """Statements that pass where the body fails, if the body does all that the trace did."""


@dataclass(frozen=True)
class Outcome:
    path: str
    steps: int = 0
    failure: Failure | None = None
    refusal: str = ""
    """Why the file could not be used, with its name and any line."""


@dataclass(frozen=True)
class Transcript:
    """What a trace did, up to its end or its failure."""

    outcome: Outcome
    settings: str
    """As text, after a header."""
    operations: str
    binary: bytes | None
    """Of a text trace that was not shrunk."""
    functions: frozenset[str]
    """The container's, that the last operation of a shrunk trace ran."""
    largest_request: int
    on_heap: Code
    on_tracked_memory: Code
    has_custom_steps: bool
    """Whether some are no kind's, and so may do more than they write."""
    has_silent_steps: bool
    is_damaged: bool
    """Whether some of the code could not be written, or none was asked for."""

    @property
    def text(self) -> str:
        return self.settings + self.operations


def _outcome(path: str, fields: Mapping[str, Any]) -> Outcome:
    if fields["verdict"] == "unusable":
        line = f":{fields['line']}" if fields["line"] else ""
        refusal = f"{paths.display(path)}{line}: {fields['message']}"
        return Outcome(path, refusal=wording.printable(refusal))
    if fields["verdict"] == "passed":
        return Outcome(path, fields["steps"])
    symptom = Symptom(fields["kind"], fields["check"], fields["function"] or fields["operation"])
    details = (fields[name] for name in ("operation", "function", "message", "file", "line"))
    return Outcome(path, fields["steps"], Failure(symptom, *details))


def _transcript(path: str, fields: Mapping[str, Any]) -> Transcript:
    def code(prefix: str) -> Code:
        return Code(*(fields.get(prefix + part, "") for part in ("top", "body", "control")))

    return Transcript(
        outcome=_outcome(path, fields),
        settings=fields.get("settings", ""),
        operations=fields.get("operations", ""),
        binary=bytes.fromhex(fields["header"] + fields["records"]) if "header" in fields else None,
        functions=frozenset(fields.get("functions", "").splitlines()),
        largest_request=fields.get("largest_request", 0),
        on_heap=code(""),
        on_tracked_memory=code("tracked_"),
        has_custom_steps=bool(fields.get("has_custom_steps")),
        has_silent_steps=bool(fields.get("silent_steps")),
        is_damaged=bool(fields.get("is_damaged", True)),
    )


def _run(
    program: Path, mode: str, traces: Sequence[str], env: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    environment = {"ASAN_SYMBOLIZER_PATH": tools.SYMBOLIZER.path(), "ASAN_OPTIONS": _ASAN_OPTIONS}
    environment.update(env or {})
    with tempfile.NamedTemporaryFile(prefix="holdfast-") as listing:
        listing.write(b"".join(os.fsencode(trace) + b"\0" for trace in traces))
        listing.flush()
        # A user's constructor may print too.
        verdicts = MarkedLines(b'{"verdict": ')
        result = processes.run([program, mode, listing.name], env=environment, stdout=verdicts)
    if result.status == 2 and GAVE_UP in result.stderr:
        raise UsageError(result.stderr.partition(GAVE_UP)[2].strip())
    lines = result.stdout.split("\n")[:-1]
    if result.status != 0 or len(lines) != len(traces):
        raise ToolError(
            f"{paths.display(program)} stopped with status {result.status} after {len(lines)} of "
            f"{len(traces)} traces, so there is no verdict\n{result.stderr}".rstrip()
        )
    return [json.loads(line) for line in lines]


def classify(
    program: Path, traces: Sequence[str], env: Mapping[str, str] | None = None
) -> list[Outcome]:
    return list(map(_outcome, traces, _run(program, "classify", traces, env)))


def transcribe(program: Path, traces: Sequence[str], with_code: bool = False) -> list[Transcript]:
    mode = "write" if with_code else "convert"
    return list(map(_transcript, traces, _run(program, mode, traces)))


def shrink(program: Path, trace: str) -> Transcript:
    """If the trace no longer fails, the result has only its outcome."""
    return _transcript(trace, _run(program, "shrink", [trace])[0])


def batches(traces: Sequence[str], jobs: int) -> list[Sequence[str]]:
    """Large enough to pay for starting the symboliser, and small enough to show progress."""
    size = max(1, min(250, -(-len(traces) // jobs)))
    return [traces[start:start + size] for start in range(0, len(traces), size)]


def classify_all(
    program: Path, traces: Sequence[str], jobs: int, env: Mapping[str, str] | None = None
) -> list[Outcome]:
    parts = batches(traces, jobs)
    ended = processes.in_parallel(lambda each: classify(program, each, env), parts, jobs)
    return [outcome for batch in ended for outcome in batch]
