"""What a report says. These fields, by these names, are report.json: see docs/reports.md."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Finding:
    id: str
    target: str
    kind: str
    check: str
    title: str
    details: list[str]
    repeat: str
    function: str = ""
    file: str = ""
    line: int = 0
    operation: str = ""
    inputs: int = 0
    trace: str = ""
    folder: str = ""
    also: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Run:
    """One stage of the work on one target."""

    target: str
    stage: str
    passed: bool
    counts: dict[str, int]
    seconds: float


@dataclass(frozen=True)
class Report:
    command: str
    runs: list[Run]
    findings: list[Finding]
    errors: list[str] = field(default_factory=list)
    """What kept the command from doing all of its work."""
    seed: int | None = None

    @property
    def verdict(self) -> str:
        return "findings" if self.findings else "incomplete" if self.errors else "clean"
