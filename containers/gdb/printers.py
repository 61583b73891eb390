"""Pretty-printers for gdb. Load them with `source` and this file's path.

A template's struct has whatever name its user chose, so it is known by the header that defines it.
"""

import functools
from collections.abc import Callable, Iterator

import gdb

Child = tuple[str, gdb.Value]
_WORD_BITS = 64
_PENDING_KILL = 1


def _has(value: gdb.Value, member: str) -> bool:
    return any(field.name == member for field in value.type.strip_typedefs().fields())


def _set_bits(words: gdb.Value, count: int) -> Iterator[int]:
    for start in range(0, count, _WORD_BITS):
        word = int(words[start // _WORD_BITS])
        yield from (start + k for k in range(min(_WORD_BITS, count - start)) if word >> k & 1)


def _held(slots: gdb.Value) -> Iterator[tuple[int, gdb.Value]]:
    for index in _set_bits(slots["words"], int(slots["end"])):
        yield index, slots["cells"][index]["held"]


def _num_held(slots: gdb.Value) -> int:
    return int(slots["end"]) - int(slots["num_free"])


class _Printer:
    """Children come one at a time, so `set print elements` bounds the work on any value."""

    def __init__(self, value: gdb.Value) -> None:
        self._value = value
        self._name = value.type.strip_typedefs().tag


class _Array(_Printer):
    def _storage(self) -> tuple[gdb.Value, int]:
        a = self._value
        block = next((a[name] for name in ("data", "heap") if _has(a, name)), None)
        if block is not None and (int(block) or not _has(a, "inside")):
            return block, int(a["max"])
        return a["inside"], a["inside"].type.range()[1] + 1

    def to_string(self) -> str:
        return f"{self._name} with {int(self._value['num'])} of {self._storage()[1]}"

    def children(self) -> Iterator[Child]:
        slots = self._storage()[0]
        return ((f"[{index}]", slots[index]) for index in range(int(self._value["num"])))

    def display_hint(self) -> str:
        return "array"


class _BitArray(_Printer):
    def to_string(self) -> str:
        return f"{self._name} of {int(self._value['num'])} bits, with these set"

    def children(self) -> Iterator[Child]:
        found = _set_bits(self._value["words"], int(self._value["num"]))
        return ((f"[{number}]", gdb.Value(bit)) for number, bit in enumerate(found))

    def display_hint(self) -> str:
        return "array"


class _SparseArray(_Printer):
    def _slots(self) -> gdb.Value:
        return self._value

    def to_string(self) -> str:
        return f"{self._name} with {_num_held(self._slots())}"

    def children(self) -> Iterator[Child]:
        return ((f"[{index}]", element) for index, element in _held(self._slots()))


class _Set(_SparseArray):
    def _slots(self) -> gdb.Value:
        return self._value["slots"]


class _Map(_Set):
    def children(self) -> Iterator[Child]:
        for index, pair in _held(self._slots()):
            yield f"key {index}", pair["key"]
            yield f"value {index}", pair["value"]

    def display_hint(self) -> str:
        return "map"


class _Registry(_SparseArray):
    def _slots(self) -> gdb.Value:
        return self._value["table"]["slots"]

    def children(self) -> Iterator[Child]:
        for index, pair in _held(self._slots()):
            record, fate = pair["value"], int(pair["value"]["fate"])
            notes = [f"outer {int(record['outer'])}"] * (int(record["outer"]) >= 0)
            notes += ["pending kill" if fate == _PENDING_KILL else "dying"] * bool(fate)
            name = f"{record['type']['name'].string()} {pair['key']['text'].string()}"
            yield f"[{index}] {', '.join([name, *notes])}", record["object"]


def _table(value: gdb.Value) -> _Printer:
    """A map's element is the pair that the template defines; a set's is the user's own type."""
    element = value["slots"]["cells"].type.target()["held"].type
    names = [element.name]
    while element.code == gdb.TYPE_CODE_TYPEDEF:
        element = element.target()
        names.append(element.name)
    # C++ gives an unnamed struct the name of its typedef.
    is_ours = element.tag is None or _header_of(element.tag) == "table/type.h"
    is_pair = f"{value.type.strip_typedefs().tag}_pair" in names and is_ours
    return _Map(value) if is_pair else _Set(value)


# Each with a member that tells the container from the header's other structs.
_BY_HEADER: dict[str, tuple[str, Callable[[gdb.Value], _Printer]]] = {
    "array/type.h": ("num", _Array),
    "holdfast/bit_array.h": ("words", _BitArray),
    "sparse_array/type.h": ("cells", _SparseArray),
    "table/type.h": ("slots", _table),
    "object/state.h": ("table", _Registry),
}


@functools.cache
def _header_of(tag: str) -> str:
    lookups = (gdb.lookup_static_symbol, gdb.lookup_global_symbol)
    symbols = (find(tag, gdb.SYMBOL_STRUCT_DOMAIN) for find in lookups)
    path = next((symbol.symtab.filename for symbol in symbols if symbol), "")
    is_ours = tag == "hf_registry" or "holdfast/" in path
    return "/".join(path.split("/")[-2:]) if is_ours else ""


def _choose(value: gdb.Value) -> _Printer | None:
    kind = value.type.strip_typedefs()
    if kind.code != gdb.TYPE_CODE_STRUCT or not kind.tag or not kind.fields():
        return None
    known = _BY_HEADER.get(_header_of(kind.tag))
    return known[1](value) if known and _has(value, known[0]) else None


gdb.pretty_printers.append(_choose)
gdb.events.new_objfile.connect(lambda event: _header_of.cache_clear())
