"""Whether a subject's programs replace malloc and operator new, with fuzz/engine/heap/."""

from collections.abc import Sequence
from dataclasses import dataclass

from . import flags
from .instrumentation import Part
from .subjects import Subject

GUARDS = "HF_HEAP_GUARDS"
# operator new and operator delete, as the C++ ABI spells them outside any class.
_OPERATORS = ("_Znw", "_Zna", "_ZdlPv", "_ZdaPv")
_PLACEMENT = ("_ZnwmPv", "_ZnamPv", "_ZdlPvS_", "_ZdaPvS_")


@dataclass(frozen=True)
class Heap:
    sources: tuple[str, ...] = ()
    """Relative to fuzz/. With none, the sanitizer's own functions stay."""
    macros: tuple[str, ...] = ()


def choose(subject: Subject, parts: Sequence[Part]) -> Heap:
    """Functions that the user's own code replaces are left to it."""
    macros = []
    if subject.is_adapter and flags.defines(subject.flags, flags.TRACK_MALLOC):
        macros.append(flags.TRACK_MALLOC)
    if subject.is_adapter and not all(part.has_address_checks for part in parts):
        macros.append(GUARDS)
    own = {name for part in parts if not part.is_shared for name in part.functions}
    if not macros or "malloc" in own:
        return Heap()
    has_new = any(name.startswith(_OPERATORS) and name not in _PLACEMENT for name in own)
    names = ["blocks", "malloc", *([] if has_new else ["new"])]
    return Heap(tuple(f"engine/heap/{name}.c" for name in names), tuple(macros))
