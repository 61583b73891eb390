"""A subject may be built more than once, since one build cannot see all that another does."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..triage.crash_groups import CrashGroups
from .programs import Programs
from .subjects import Subject


@dataclass(frozen=True)
class Side:
    """One build of a subject, and how its inputs failed."""

    subject: Subject
    """With the flags and sanitizers that its findings' commands need."""
    programs: Programs
    groups: CrashGroups
    corpus: Sequence[Path] = ()
    """What a campaign with it has stored."""


@dataclass(frozen=True)
class Label:
    """What tells a further build's campaign from the usual one."""

    title: str = ""
    """Follows the subject's name in the progress lines."""
    suffix: str = ""
    """Of its folders in corpus/ and work/."""
    stage: str = "{}"
    """The name of its runs in a report. The usual name takes the place of any braces."""
