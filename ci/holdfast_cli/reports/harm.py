"""How much harm a finding may do, so that the worst is read first."""

from collections.abc import Iterable

from .model import Finding

LEVELS = (
    "memory_corruption",
    "invalid_read",
    "crash",
    "wrong_result",
    "hang",
    "undefined_behaviour",
    "leak",
    "other",
    "harmless_in_practice",
)
_OF_KIND = {
    "asan": "memory_corruption",
    "allocator": "memory_corruption",
    "ownership": "memory_corruption",
    "msan": "invalid_read",
    "crash": "crash",
    "failed_check": "crash",
    "mismatch": "wrong_result",
    "invariant": "wrong_result",
    "refuted": "wrong_result",
    "hang": "hang",
    "out_of_memory": "hang",
    "ubsan": "undefined_behaviour",
    "leak": "leak",
}
_OF_CHECK = {
    ("asan", "null-deref"): "crash",
    ("asan", "stack-overflow"): "crash",
    ("asan", "wild-addr-read"): "invalid_read",
    ("allocator", "empty_request"): "undefined_behaviour",
    ("ownership", "compare_after_drop"): "invalid_read",
    ("ownership", "hash_after_drop"): "invalid_read",
    ("ownership", "text_after_drop"): "invalid_read",
    ("ownership", "clone_after_drop"): "invalid_read",
    ("ubsan", "out-of-bounds-index"): "memory_corruption",
    ("ubsan", "insufficient-object-size"): "memory_corruption",
    ("ubsan", "null-pointer-use"): "crash",
    ("ubsan", "integer-divide-by-zero"): "crash",
    ("ubsan", "nullptr-with-offset"): "harmless_in_practice",
    # As to memcpy, nearly always with a size of 0.
    ("ubsan", "invalid-null-argument"): "harmless_in_practice",
}
_USES_OF_NULL = ("nullptr-with-offset", "nullptr-with-nonzero-offset", "invalid-null-argument")


def level(kind: str, check: str, message: str = "", was_refused: bool = False) -> str:
    """If the call was refused memory, its null stands for a block that it meant to use."""
    if was_refused and kind == "ubsan" and check in _USES_OF_NULL:
        return "crash"
    found = _OF_CHECK.get((kind, check), _OF_KIND.get(kind, "other"))
    is_read = kind == "asan" and "(READ of size" in message
    return "invalid_read" if is_read and found == "memory_corruption" else found


def worst(levels: Iterable[str]) -> str:
    return min(levels, key=LEVELS.index)


def rank(finding: Finding) -> int:
    """Lower is worse. A report of another release may have no level, or one that this lacks."""
    if finding.harm in LEVELS:
        return LEVELS.index(finding.harm)
    return LEVELS.index(level(finding.kind, finding.check, " ".join(finding.details)))
