"""The two ways in which a subject is built, since one program cannot have both ASan and MSan."""

from dataclasses import dataclass, replace

# UBSan would otherwise print and carry on. AFL_USE_UBSAN would trap with no message.
_NO_RECOVERY = "-fno-sanitize-recover=all"


@dataclass(frozen=True)
class Sanitizers:
    name: str
    """As -fsanitize has it, of the one that replaces malloc."""
    flags: tuple[str, ...]
    """For every source, and for the link."""
    last: tuple[str, ...]
    """For the code under test. They follow the user's flags, and the last word holds."""

    @property
    def checks_addresses(self) -> bool:
        return self.name == "address"


# An engine would never learn of a report that the program outlives.
ADDRESS = Sanitizers("address", ("-fsanitize=address,undefined", _NO_RECOVERY), (_NO_RECOVERY,))

# MemorySanitizer does not see what the C library's fortified functions write.
MEMORY_OPTIMISED = Sanitizers(
    "memory",
    ("-fsanitize=memory", "-fsanitize-memory-track-origins=1", "-fsanitize-memory-param-retval"),
    (_NO_RECOVERY, "-U_FORTIFY_SOURCE", "-O1"),
)
# The optimiser runs first, and gives an unset local whichever value suits it.
MEMORY = replace(MEMORY_OPTIMISED, last=(*MEMORY_OPTIMISED.last[:-1], "-O0"))
