"""Which of UBSan's checks stand in an engine's way."""

from collections import Counter, defaultdict
from collections.abc import Collection

from ...triage.crash_groups import CrashGroups
from ...triage.trials import Symptom

# For each name in a report, the one that -fno-sanitize takes. A division by zero and the end of
# unreachable code are left out, since nothing goes on after those.
_SWITCHES = {
    "alignment-assumption": "alignment",
    "dynamic-type-mismatch": "vptr",
    "float-cast-overflow": "float-cast-overflow",
    "function-type-mismatch": "function",
    "insufficient-object-size": "object-size",
    "invalid-bool-load": "bool",
    "invalid-builtin-use": "builtin",
    "invalid-enum-load": "enum",
    "invalid-null-argument": "nonnull-attribute",
    "invalid-null-return": "returns-nonnull-attribute",
    "invalid-shift-base": "shift-base",
    "invalid-shift-exponent": "shift-exponent",
    "misaligned-pointer-use": "alignment",
    "non-positive-vla-index": "vla-bound",
    "null-pointer-use": "null",
    "nullptr-after-nonzero-offset": "pointer-overflow",
    "nullptr-with-nonzero-offset": "pointer-overflow",
    "nullptr-with-offset": "pointer-overflow",
    "out-of-bounds-index": "array-bounds",
    "pointer-overflow": "pointer-overflow",
    "signed-integer-overflow": "signed-integer-overflow",
    "unsigned-integer-overflow": "unsigned-integer-overflow",
}


def switch(kind: str, check: str) -> str:
    """What -fno-sanitize takes for it. Empty if switching one off would not get past it."""
    return _SWITCHES.get(check, "") if kind == "ubsan" else ""


def behind(symptom: Symptom) -> str:
    return switch(symptom.kind, symptom.check)


def blocking(groups: CrashGroups, operations: Collection[str]) -> set[str]:
    """For each operation, the check that most of its inputs failed. A rarer one stays on."""
    failed: dict[str, Counter[str]] = defaultdict(Counter)
    for symptom in filter(behind, groups.symptoms()):
        for group in groups.showing(symptom):
            failed[group.failure.operation][behind(symptom)] += group.count
    return {failed[name].most_common(1)[0][0] for name in operations if name in failed}
