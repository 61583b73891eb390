"""From the addresses in a stack to functions and lines."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .. import processes, tools

_AT_ONCE = 4000


class Address(NamedTuple):
    module: str
    offset: int


@dataclass(frozen=True, order=True)
class Frame:
    function: str
    file: str
    """Empty without debug information."""
    line: int
    start_line: int
    """Of its function, or 0."""
    module: str = field(compare=False)
    """Each engine has its own program."""


def _frame(symbol: Any, address: Address) -> Frame:
    line, file = symbol["Line"], symbol["FileName"]
    file = os.path.normpath(file) if line or os.path.isabs(file) else ""
    function = symbol["FunctionName"] or f"{os.path.basename(address.module)}+{address.offset:#x}"
    return Frame(function, file, line, symbol["StartLine"], address.module)


def look_up(addresses: Iterable[Address]) -> dict[Address, list[Frame]]:
    """An address in inlined code has several frames, innermost first."""
    by_module: dict[str, list[Address]] = defaultdict(list)
    found: dict[Address, list[Frame]] = {address: [] for address in addresses}
    for address in found:
        by_module[address.module].append(address)
    for module in filter(os.path.isfile, by_module):
        for part in processes.batches(by_module[module], _AT_ONCE):
            offsets = (hex(each.offset) for each in part)
            # Without the setting, it may ask a server for the C library's symbols.
            said = tools.SYMBOLIZER.run(
                "--output-style=JSON", f"--obj={module}", *offsets, env={"DEBUGINFOD_URLS": ""}
            )
            for address, answer in zip(part, json.loads(said.stdout)):
                found[address] = [_frame(each, address) for each in answer.get("Symbol", [])]
    return found
