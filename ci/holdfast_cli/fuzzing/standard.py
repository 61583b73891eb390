"""Finding what a container under HF_FUZZ_STD does not compile with, so that the rest can run.

A template may declare a member, and fail only once its body is instantiated. No C++ program can ask
about that, so the compiler's errors are read: see fuzz/holdfast/fuzz/std/entering.hpp.
"""

import functools
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from .. import paths, processes, tools, wording
from ..errors import UsageError
from . import compiling, flags
from .compiling import Unit
from .flags import CXX_SUFFIXES
from .sanitizers import ADDRESS
from .subjects import Subject

_MARK = "struct hf_fuzz_std_subjects"
_SKIP = "HF_FUZZ_STD_SKIP"
_ELEMENTS = (
    *("counted", "throwing", "move_only", "over_aligned", "trivial", "tiny"),
    *("int", "char16_t"),
)
# With this one the header asks whether the type is a string, so its failure is no news.
_CHARACTER = "char"
# An element that these fail with has nothing left to test.
_ESSENTIAL = {"push_back", "insert", "insert_after"}
# The compiler reports a broken helper once, so each of its callers takes a round to find.
_MOST_ROUNDS = 16
_LONGEST_REASON = 200

_ERROR = re.compile(r"^(?=\S.*: (?:fatal )?error: )", re.MULTILINE)
_CALL = re.compile(
    r"(?P<name>\w+)_call::run<(?:hf::)?(?P<element>\w+),"
    r"|offer_of<(?:hf::)?(?P<given>\w+),.*::(?P<offered>\w+)_call>"
)
_ELEMENT = re.compile(r"hf::detail::(?:enter|sort_of)<(?:hf::)?(\w+),")
_REFUSAL = re.compile(r'error: static.assert.*HF_FUZZ_STD: ([^"\n]*)')


@dataclass(frozen=True)
class Fit:
    flags: tuple[str, ...] = ()
    """For the adapter's file, after the user's own."""
    notes: tuple[str, ...] = ()


def _skipping(names: Iterable[str]) -> tuple[str, ...]:
    return (f"-U{_SKIP}", f"-D{_SKIP}={','.join(names)}")


def _skipped_by_user(unit: Unit) -> list[str]:
    lists = (re.fullmatch(rf"(?:-D)?{_SKIP}=(.*)", flag) for flag in unit.flags)
    return [name for each in lists if each for name in each[1].split(",")]


def _diagnose(unit: Unit, skipped: Iterable[str]) -> str:
    names = [*_skipped_by_user(unit), *skipped]
    return compiling.diagnose(replace(unit, flags=(*unit.flags, *_skipping(names))))


def _reason(error: str) -> str:
    place, _, message = error.partition("\n")[0].partition(" error: ")
    file, _, line = place.removesuffix(" fatal").partition(":")
    return f"{Path(file).name}:{line.partition(':')[0]}: {message}"[:_LONGEST_REASON]


def _culprits(diagnostics: str) -> dict[str, str]:
    """The reason for each `element` or `element.call`. An error that has no notes of its own comes
    from the same instantiation as the one before it."""
    found: dict[str, str] = {}
    for error in _ERROR.split(diagnostics)[1:]:
        if call := _CALL.search(error):
            element, name = call["element"] or call["given"], call["name"] or call["offered"]
            found.setdefault(element if name in _ESSENTIAL else f"{element}.{name}", _reason(error))
        elif whole := _ELEMENT.search(error):
            found.setdefault(whole[1], _reason(error))
        elif not found:
            return {}
    return found


def _of_element(name: str) -> str:
    return name.partition(".")[0]


def _of(element: str, found: dict[str, str]) -> dict[str, str]:
    return {name: why for name, why in found.items() if _of_element(name) == element}


def _settle(unit: Unit, element: str, known: dict[str, str]) -> dict[str, str]:
    """Compiles one element alone, until nothing more fails."""
    others = [each for each in _ELEMENTS if each != element]
    found = _of(element, known)
    ruled_out = [name for name in known if _of_element(name) == _CHARACTER != element]
    for _ in range(_MOST_ROUNDS):
        if element in found:
            break
        diagnostics = _diagnose(unit, [*others, *ruled_out, *found])
        if not (more := _of(element, _culprits(diagnostics))):
            return found
        found |= more
    return {element: found.get(element) or list(found.values())[-1]}


def _search(unit: Unit, jobs: int) -> dict[str, str]:
    doing = f"cannot compile {paths.display(unit.source)}"
    first = diagnostics = _diagnose(unit, [])
    # A class that fails with one element then seems to have no members.
    if refusal := _REFUSAL.search("".join(_ERROR.split(first)[:2])):
        raise UsageError(f"{doing}: {refusal[1]}")
    found: dict[str, str] = {}
    while diagnostics:
        known = _culprits(diagnostics)
        if known.keys() <= found.keys():
            raise UsageError(f"{doing}:\n{compiling.first_errors(first)}")
        elements = list(dict.fromkeys(map(_of_element, known)))
        for own in processes.in_parallel(lambda e: _settle(unit, e, found | known), elements, jobs):
            found |= own
        diagnostics = _diagnose(unit, found)
    if found and {*found, *_skipped_by_user(unit), "char16_t"} >= set(_ELEMENTS):
        raise UsageError(f"{doing} with any element:\n{compiling.first_errors(first)}")
    needless = {name for name in found if "." in name and _of_element(name) in found}
    return {name: why for name, why in found.items() if name not in needless}


def _notes(found: dict[str, str]) -> Iterable[str]:
    calls: dict[str, dict[str, str]] = {}
    for name, why in found.items():
        element, _, call = name.partition(".")
        if call:
            calls.setdefault(element, {})[call] = why
        elif element != _CHARACTER:
            yield f"skipped the element {element}, with which it does not compile ({why})"
    alike: dict[str, list[str]] = {}
    for element, reasons in calls.items():
        alike.setdefault(", ".join(reasons), []).append(element)
    for names, elements in alike.items():
        why = next(iter(calls[elements[0]].values()))
        yield f"does not compile with {', '.join(elements)}: {names} ({why})"
    if found:
        yield f"ci/build.sh needs -D{_SKIP}={','.join(found)}"


def _unit(adapter: Path, given: tuple[str, ...]) -> Unit:
    includes = (f"-I{paths.FUZZ}", f"-I{paths.CONTAINERS}")
    own = flags.pinned(flags.without_standards(given))
    words = (flags.standard(given, True), *includes, *ADDRESS.flags, *own)
    return Unit(tools.CLANG, adapter, words)


@functools.cache
def _text(unit: Unit) -> str:
    """Empty unless it uses the macro."""
    text = compiling.preprocess(unit)
    return text if _MARK in text else ""


def is_used_by(subject: Subject) -> bool:
    file = subject.adapter
    if subject.ordinary or not (file and file.suffix in CXX_SUFFIXES):
        return False
    return bool(_text(_unit(file, subject.flags_of(file))))


def fit(subject: Subject, jobs: int = 1) -> Fit:
    """The first call for a file's text compiles it, perhaps many times. The answer is cached."""
    if not subject.adapter or not is_used_by(subject):
        return Fit()
    unit = _unit(subject.adapter, subject.flags_of(subject.adapter))
    stored = compiling.remembered(unit, _text(unit), lambda: json.dumps(_search(unit, jobs)))
    found: dict[str, str] = json.loads(stored)
    skipping = _skipping([*_skipped_by_user(unit), *found]) if found else ()
    return Fit(skipping, tuple(map(wording.printable, _notes(found))))
