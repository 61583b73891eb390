"""A failing script with all that is known of it, as plain data that can be remembered."""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import files, wording
from ..fuzzing.subjects import Subject
from ..ordinary import findings
from ..reports import harm
from .running import Runner

_FRAMES_KEPT = 16
_LABEL = re.compile(r"\$(\d+)(:?)")


@dataclass(frozen=True)
class Case:
    """One of the faults of one script."""

    id: str
    kind: str
    check: str
    title: str
    harm: str
    message: str
    details: list[str]
    stack: list[tuple[str, int, str]]
    """The file, the line and the function of each of the user's frames, innermost first."""
    clause: int | None
    callee: str
    is_first: bool
    """Otherwise its run had failed before it."""
    is_msan: bool
    script: str
    statements: str
    """The same calls in C."""
    output: str

    @property
    def function(self) -> str:
        return self.stack[0][2] if self.stack else ""

    @property
    def calls(self) -> list[str]:
        return [line for line in self.script.split("\n")[1:] if line.strip()]


def _with_needed_labels(script: str) -> str:
    used = {number for number, defines in _LABEL.findall(script) if not defines}
    numbers = {old: new for new, old in enumerate(sorted(used, key=int), 1)}
    return _LABEL.sub(lambda m: f"${numbers[m[1]]}{m[2]}" if m[1] in used else "", script)


def of_script(subject: Subject, runner: Runner, content: bytes) -> Iterator[Case]:
    """Runs it again, so that no case is one that does not reproduce."""
    script = _with_needed_labels(content.decode(errors="replace").replace("\r", ""))
    with tempfile.TemporaryDirectory(prefix="holdfast-") as folder:
        path, transcript = Path(folder, "script"), Path(folder, "transcript")
        files.write_atomically(path, script)
        ran = runner.replay(str(path), transcript)
        if not ran.faults:
            return
        output, statements = runner.told(path, ran.is_msan), files.read_text(transcript)
    for number, fault in enumerate(ran.faults):
        failure, symptom = fault.failure, fault.failure.symptom
        yield Case(
            id=findings.identity_of(subject, symptom),
            kind=symptom.kind,
            check=symptom.check,
            title=wording.printable(findings.title(failure)),
            harm=harm.level(symptom.kind, symptom.check, failure.message),
            message=failure.message,
            details=[
                *findings.details(failure),
                *[f"it fails within {fault.callee}"] * bool(fault.callee),
            ],
            stack=[(each.file, each.line, each.function) for each in failure.stack[:_FRAMES_KEPT]],
            clause=fault.clause,
            callee=fault.callee,
            is_first=number == 0,
            is_msan=ran.is_msan,
            script=script,
            statements=statements,
            output=output,
        )
