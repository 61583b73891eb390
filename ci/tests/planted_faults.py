"""Faults to plant in a copy of the array, to show that the harness can fail.

When the array's source moves, adjust `file`, `old` and `new`. `old` must occur exactly once.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    name: str
    file: str
    old: str
    new: str
    function: str
    covered_by_contract: bool
    reason: str
    """A pattern for the finding's title."""
    shortest: int
    """The operations in the shortest trace that is known to show it."""


FAULTS = [
    Fault(
        name="off_by_one_in_swap_removal",
        file="containers/holdfast/array/remove.h",
        old="HF_FN(shift_)(a, index, last, 1);",
        new="HF_FN(shift_)(a, index, last > index ? last - 1 : last, 1);",
        function="remove_at_swap",
        covered_by_contract=True,
        reason=r"mismatch \(contents\) in remove_at_swap",
        shortest=2,
    ),
    Fault(
        name="missed_drop",
        file="containers/holdfast/array/remove.h",
        old="HF_FN(drop_items_)(a, index, 1);",
        new="HF_FN(drop_items_)(a, index, index < last);",
        function="remove_at_swap",
        covered_by_contract=True,
        reason=r"leak \(missed_drop\) in remove_at_swap",
        shortest=2,
    ),
    Fault(
        name="write_after_failed_growth",
        file="containers/holdfast/array/add.h",
        old="    if (!HF_FN(extend_)(a, 1))\n        return HF_NONE;\n",
        new="    if (!HF_FN(extend_)(a, 1)) {\n"
        "        HF_FN(store_)(a, index, value);\n"
        "        return HF_NONE;\n"
        "    }\n",
        function="add",
        covered_by_contract=True,
        # Past a block, through null if there is none, or over the rest of the struct.
        reason=r"\((heap-buffer-overflow|null.*|num|capacity)\) in add$",
        shortest=1,
    ),
    # It returns the right element, and WP counts spare slots as readable. Only poisoning shows it.
    Fault(
        name="read_of_spare_capacity",
        file="containers/holdfast/array/remove.h",
        old="    HF_FN(set_num_)(a, a->num - 1);\n    return top;\n",
        new="    HF_FN(set_num_)(a, a->num - 1);\n    return HF_FN(data)(a)[a->num];\n",
        function="pop_no_shrink",
        covered_by_contract=False,
        reason=r"\((use-after-poison|heap-buffer-overflow)\) in pop_no_shrink",
        shortest=2,
    ),
]
