"""Reading what the sanitizers and libFuzzer print as an input fails, before any symbol is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .symbols import Address

_HEADING = re.compile(
    r"==\d+== ?(?:ERROR|WARNING): (?P<tool>\w+Sanitizer|libFuzzer): (?P<error>.*)"
    r"|WARNING: (?P<threads>ThreadSanitizer): (?P<race>[^(\n]*)"
    r"|: runtime error: (?P<undefined>.*)"
)
_STACK = re.compile(r"(?:^ +#\d+ .*\n?)+", re.MULTILINE)
_ADDRESS = re.compile(r"\((/.*?)\+0x([0-9a-f]+)\)(?: \(BuildId: \w+\))?\s*$", re.MULTILINE)
_SIGNALS = {"FPE": "SIGFPE", "ILL": "SIGILL", "TRAP": "SIGTRAP", "BUS": "SIGBUS"}
_TOO_LARGE = ("allocation-size-too-big", "calloc-overflow", "out-of-memory")
_LONGEST_MESSAGE = 300

Stack = tuple[Address, ...]


@dataclass(frozen=True)
class Report:
    kind: str
    check: str
    message: str
    stack: Stack = ()
    """For a leak, that of the allocation."""
    allocation: Stack = ()
    """Of the block that it misused."""
    variable_line: int = 0
    """Where the local that it misused is declared."""


def first_stack(text: str, after: str = "") -> Stack:
    start = re.search(after, text)
    found = _STACK.search(text, start.end()) if start else None
    pairs = _ADDRESS.findall(found[0]) if found else []
    return tuple(Address(module, int(offset, 16)) for module, offset in pairs)


def _abort(before: str, stack: Stack) -> Report:
    """A failed assert says why in its last line, after the program's name."""
    lines = before.rpartition("Running: ")[2].split("\n")[1:]
    said = [line for line in lines if line.strip("= ") and not line.endswith("DEADLYSIGNAL")]
    last = re.sub(r"^[^:]*: (?=.*: Assertion )", "", said[-1].strip()) if said else ""
    message = f"expected it to return, got an abort{': ' * bool(last)}{last[:_LONGEST_MESSAGE]}"
    return Report("failed_check", "abort", message, stack)


def _segmentation_fault(text: str) -> str:
    if "address points to the zero page" in text:
        return "null-deref"
    return "wild-addr-read" if "caused by a READ" in text else "wild-addr-write"


def _of_addresses(check: str, before: str, text: str) -> Report:
    stack = first_stack(text)
    if check == "ABRT":
        return _abort(before, stack)
    if check in _SIGNALS:
        return Report("crash", _SIGNALS[check], f"expected no signal, got {_SIGNALS[check]}", stack)
    if check in _TOO_LARGE:
        return _too_large(stack)
    check = _segmentation_fault(text) if check == "SEGV" else check
    access = re.search(r"^(?:READ|WRITE) of size \d+", text, re.MULTILINE)
    message = f"expected no memory error, got {check}{f' ({access[0]})' if access else ''}"
    variable = re.search(r"\(line (\d+)\) <== Memory access", text)
    allocation = first_stack(text, r"allocated by thread|is located in stack of thread")
    return Report("asan", check, message, stack, allocation, int(variable[1]) if variable else 0)


def _too_large(stack: Stack) -> Report:
    return Report("out_of_memory", "allocation", "expected a block of under 2 GiB, got more", stack)


def _leaks(text: str) -> Iterator[Report]:
    """The indirect ones are reached from the others, unless they form a cycle."""
    blocks = re.split(r"\n(?=Direct leak|Indirect leak)", text)[1:]
    for block in [each for each in blocks if each.startswith("Direct")] or blocks[:1] or [""]:
        message = "expected every block to be freed, got one that nothing points to"
        yield Report("leak", "leaked_malloc", message, first_stack(block))


def _of_libfuzzer(error: str, before: str, text: str) -> Report:
    stack = first_stack(text)
    if error.startswith("out-of-memory (malloc"):
        return _too_large(stack)
    if error.startswith("out-of-memory"):
        return Report("out_of_memory", "limit", "expected at most 2 GiB in use, got more")
    if error.startswith("fuzz target exited"):
        return Report("crash", "exit", "expected it to return, got an exit", stack)
    if error.startswith("fuzz target overwrites"):
        return Report("crash", "const_input", "expected its input to stay as it was, got a change")
    if "Assertion" in before or "terminate called" in before:
        return _abort(before, stack)
    return Report("crash", "signal", f"expected it to return, got: {error}", stack)


def read(output: str) -> list[Report]:
    """Several only for leaks. The last heading counts, since the target may print one too."""
    if not (headings := list(_HEADING.finditer(output))):
        return []
    heading = headings[-1]
    before, text = output[:heading.start()].rpartition("\n")[0], output[heading.start():]
    summary = re.search(r"^SUMMARY: \w+Sanitizer: ([\w-]+)", text, re.MULTILINE)
    error = (heading["error"] or heading["race"] or "").strip()
    check = summary[1] if summary else error.partition(" ")[0]
    if heading["undefined"]:
        message = f"expected defined behaviour, got: {heading['undefined'][:_LONGEST_MESSAGE]}"
        return [Report("ubsan", check or "undefined-behavior", message, first_stack(text))]
    if heading["tool"] == "LeakSanitizer":
        return list(_leaks(text))
    if heading["tool"] == "libFuzzer":
        return [_of_libfuzzer(error, before, text)]
    if heading["threads"]:
        return [Report("crash", error.replace(" ", "_"), f"got: {error}", first_stack(text))]
    if check == "use-of-uninitialized-value":
        return [
            Report("msan", check, f"expected a value that was set, got {check}", first_stack(text))
        ]
    return [_of_addresses(check, before, text)]
