"""Whether a subject's programs replace malloc and operator new, with fuzz/runtime/heap/."""

from collections.abc import Sequence

from . import flags
from .instrumentation import Part
from .subjects import Subject

# operator new and operator delete, as the C++ ABI spells them outside any class.
_OPERATORS = ("_Znw", "_Zna", "_ZdlPv", "_ZdaPv")
_PLACEMENT = ("_ZnwmPv", "_ZnamPv", "_ZdlPvS_", "_ZdaPvS_")


def flags_for(subject: Subject, parts: Sequence[Part]) -> tuple[str, ...]:
    """For the runtime. Functions that the user's own code replaces are left to it."""
    macros = []
    if subject.is_adapter and flags.defines(subject.flags, flags.TRACK_MALLOC):
        macros.append(flags.TRACK_MALLOC)
    if subject.is_adapter and not all(part.has_address_checks for part in parts):
        macros.append("HF_HEAP_GUARDS")
    own = {name for part in parts if not part.is_shared for name in part.functions}
    if not macros or "malloc" in own:
        return ()
    if any(name.startswith(_OPERATORS) and name not in _PLACEMENT for name in own):
        macros.append("HF_HEAP_LEAVES_NEW")
    return tuple(f"-D{macro}" for macro in macros)
