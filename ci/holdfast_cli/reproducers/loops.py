"""Writing statements that repeat, but for their numbers, as a loop."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from .. import c_scanner
from .statements import Statement, family, uses

_LONGEST_BODY = 12
_FEWEST_TURNS = 4
# Numbers that follow no rule go into a table, which is worth it only for more turns. A few
# stretches that each follow one read better as a loop each.
_FEWEST_TURNS_FOR_TABLE = 8
_MOST_STRETCHES = 3
_NUMBER = re.compile(r"(?:(?<=[(,=\[{] )-|(?<=[(\[{])-)?(?<![\w.])(?:0|[1-9]\d*)(?![\w.])")
_OPENS, _CLOSES = ("(", "[", "{", ", ", "= "), (")", "]", "}", ",", ";")


@dataclass(frozen=True)
class _Line:
    pieces: tuple[str, ...]
    """The text before, between and after its numbers."""
    numbers: tuple[int, ...]
    shape: object
    """Equal for those that may be turns of one loop."""
    reach: range
    """The statements that share a short-lived variable with it."""


def _lines(statements: list[Statement]) -> Iterator[_Line]:
    """A variable that lasts for a few statements is told by where it was declared, not by name."""
    local = {
        name: places
        for name, places in uses(statements).items()
        if family(name) and places[-1] - places[0] < _LONGEST_BODY
        if statements[places[0]].step == statements[places[-1]].step
    }
    for index, statement in enumerate(statements):
        text, declared = statement.text, statement.declaration
        start = declared.end("size") if declared and declared["size"] else 0
        found = list(_NUMBER.finditer(c_scanner.code_only(text), start))
        edges = [0, *(edge for each in found for edge in each.span()), len(text)]
        pieces = tuple(text[a:b] for a, b in zip(edges[::2], edges[1::2]))
        own = {word: local[word] for word in statement.words if word in local}
        by_distance = {name: f"@{index - places[0]}" for name, places in own.items()}
        shape = Statement("\0".join(pieces), 0).renamed(by_distance).text
        shared = [index, *(place for places in own.values() for place in places)]
        yield _Line(
            pieces,
            tuple(int(each[0]) for each in found),
            index if "i" in statement.words else shape,
            range(min(shared), max(shared) + 1),
        )


def _turns(lines: list[_Line], start: int, length: int) -> int:
    """How often the `length` lines from `start` repeat, each time with variables of their own."""
    end = start + length
    while end < len(lines) and lines[end].shape == lines[end - length].shape:
        end += 1
    for turn, first in enumerate(range(start, end - length + 1, length)):
        reaches = [each.reach for each in lines[first:first + length]]
        if any(each.start < first or each.stop > first + length for each in reaches):
            return turn
    return (end - start) // length


def _stretches(rows: list[list[int]]) -> list[int]:
    """The lengths of the stretches in which every column changes by equal steps."""
    steps = [[b - a for a, b in zip(*pair)] for pair in zip(rows, rows[1:])]
    lengths, start = [], 0
    while start < len(rows):
        end = start + 1
        while end < len(rows) and steps[end - 1] == steps[start]:
            end += 1
        lengths.append(end - start)
        start = end
    return lengths


def _formula(column: tuple[int, ...]) -> str | None:
    first, step = column[0], column[1] - column[0]
    if any(value != first + turn * step for turn, value in enumerate(column)):
        return None
    if step == 0:
        return str(first)
    term = "i" if abs(step) == 1 else f"{abs(step)} * i"
    return term if first == 0 and step > 0 else f"{first} {'+' if step > 0 else '-'} {term}"


def _filled(line: _Line, formulas: Iterator[str]) -> str:
    text = line.pieces[0]
    for piece in line.pieces[1:]:
        formula = next(formulas)
        stands_alone = text.endswith(_OPENS) and piece.startswith(_CLOSES)
        text += (formula if stands_alone or " " not in formula else f"({formula})") + piece
    return text


def _loop(body: list[_Line], rows: list[list[int]], tables: dict[tuple[int, ...], str]) -> str:
    """Declares any table that is not yet in `tables`, and enters it there."""
    text, formulas = "", []
    varying = (value for column in zip(*rows) if len(set(column)) > 1 for value in column)
    kind = "int" if all(abs(value) < 2**30 for value in varying) else "long long"
    for column in zip(*rows):
        if not (formula := _formula(column)) and column not in tables:
            tables[column] = f"numbers{len(tables) + 1}"
            listed = textwrap.indent(textwrap.fill(", ".join(map(str, column)), 88), "    ")
            text += f"static const {kind} {tables[column]}[] = {{\n{listed}}};\n"
        formulas.append(formula or f"{tables[column]}[i]")
    each = iter(formulas)
    inner = textwrap.indent("\n".join(_filled(line, each) for line in body), "    ")
    heading = f"{text}for ({kind} i = 0; i < {len(rows)}; i++)"
    return f"{heading} {{\n{inner}\n}}" if "\n" in inner else f"{heading}\n{inner}"


def _longest_repeat(lines: list[_Line], start: int) -> tuple[int, list[list[int]]]:
    """The length of its body, and the numbers of each turn. With no turns, there is no loop."""
    repeats = [(length, _turns(lines, start, length)) for length in range(1, _LONGEST_BODY + 1)]
    repeats = [each for each in repeats if each[1] >= _FEWEST_TURNS]
    length, turns = max(repeats, key=lambda each: each[0] * each[1], default=(1, 0))
    rows = [
        [number for line in lines[first:first + length] for number in line.numbers]
        for first in range(start, start + length * turns, length)
    ]
    stretches = _stretches(rows)
    if len(stretches) > _MOST_STRETCHES:
        return length, rows if turns >= _FEWEST_TURNS_FOR_TABLE else []
    return length, rows[:stretches[0]] if rows and stretches[0] >= _FEWEST_TURNS else []


def rolled(statements: list[Statement]) -> list[str]:
    lines = list(_lines(statements))
    tables: dict[tuple[int, ...], str] = {}
    texts, start = [], 0
    while start < len(lines):
        length, rows = _longest_repeat(lines, start)
        body = lines[start:start + length]
        texts.append(_loop(body, rows, tables) if rows else statements[start].text)
        start += length * len(rows) or 1
    return texts
