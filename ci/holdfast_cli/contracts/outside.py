"""Keeps the code under test from acting outside its process, since its arguments are random.

A run that comes to such a call, or to a function that has no body, is abandoned.
"""

import functools
import re
import uuid
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from .. import tools
from ..fuzzing import instrumentation
from ..proving import cache

_PREFIX = "hf_declined_"
_HARMLESS = re.compile(
    r"__(?:ctype|stack_chk|cxa)\w*|(?:mem|str|wcs|wmem)\w+|stpn?cpy|bcmp|bzero|(?:is|to)[a-z]{4,6}"
    r"|l{0,2}(?:abs|div)|ato[a-z]{1,2}|v?(?:f|s|sn)?printf|(?:__isoc\d+_)?(?:v?sscanf|strto\w+)"
    r"|f?puts|f?putc|putchar|fwrite|fflush|perror|qsort|bsearch|abort|__assert_fail|ffsl{0,2}"
    r"|__errno_location|(?:hton|ntoh)[ls]|getauxval|pthread_(?:mutex|rwlock|once)\w*"
)


@functools.cache
def _functions_of(library: str) -> frozenset[str]:
    path = Path(tools.CLANG.run(f"-print-file-name={library}").stdout.strip())
    parts = instrumentation.read(path, library, is_shared=True)
    return frozenset(name.partition("@")[0] for part in parts for name in part.functions)


def is_in_c_library(name: str) -> bool:
    return name in _functions_of("libc.so.6") or name in _functions_of("libm.so.6")


def reasons(
    objects: Iterable[Path], bodiless: Collection[str], has_libraries: bool
) -> dict[str, str]:
    """For each function that must not be called, why. One that the user has declared is not the C
    library's, whatever its name."""
    parts = [part for each in objects for part in instrumentation.read(each, "")]
    needed = {name for part in parts for name in part.needs}
    needed -= {name for part in parts for name in part.functions}
    missing = (n for n in needed if n in bodiless and (is_in_c_library(n) or not has_libraries))
    acting = (n for n in needed & _functions_of("libc.so.6") if not _HARMLESS.fullmatch(n))
    why = {
        name: "may act outside the process"
        for name in acting
        if name not in _functions_of("libm.so.6")
    }
    why |= dict.fromkeys(missing, "has no body here")
    return {name: f"it calls {name}, which {why[name]}" for name in sorted(why)}


def stand_ins(declined: dict[str, str]) -> str:
    """A source that defines them under their new names."""
    lines = (
        f'void {_PREFIX}{name}(void) {{ hf_contract_decline("{why}"); }}\n'
        for name, why in declined.items()
    )
    return "".join(['#include "contracts/plan.h"\n', *lines])


def redirected(compiled: Path, names: Sequence[str]) -> Path:
    product = compiled.with_name(f"{cache.key(compiled.name, *names)[:24]}-declining.o")
    if not product.exists():
        fresh = product.with_name(f".{uuid.uuid4().hex}.tmp")
        tools.OBJCOPY.run(*(f"--redefine-sym={n}={_PREFIX}{n}" for n in names), compiled, fresh)
        fresh.replace(product)
    return product
