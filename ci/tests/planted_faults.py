"""Faults to plant in a copy of a container, to show that the harness can fail.

When the source moves, adjust `file`, `old` and `new`. `old` must occur exactly once.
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
    shortest: int = 0
    """For the array, the operations in the shortest trace that is known to show it."""
    target: str = "array"
    trace: str = ""
    """One that shows it in a way that the engines seldom meet first."""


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
        old=" && !HF_FN(grow_)(a, 1))\n        return HF_NONE;\n",
        new=" && !HF_FN(grow_)(a, 1)) {\n"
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
    Fault(
        name="removal_that_never_lifts",
        file="containers/holdfast/order/heap.h",
        old="HF_FN(settle_)(p, lo, lo, last, index,",
        new="HF_FN(settle_)(p, lo, index, last, index,",
        function="extract_",
        covered_by_contract=True,
        reason=r"mismatch \(heap\) in heap_remove_at",
        target="heap",
    ),
    Fault(
        name="merge_that_takes_ties_from_the_right",
        file="containers/holdfast/order/merge.h",
        old="bool right = HF_FN(precedes_)(p, j, buffer, i,",
        new="bool right = !HF_FN(precedes_)(buffer, i, p, j,",
        function="merge_",
        covered_by_contract=True,
        reason=r"mismatch \(contents\) in stable_sort",
        target="sort",
    ),
    Fault(
        name="inversion_that_sets_the_slack",
        file="containers/holdfast/bit_array/logic.h",
        old="HF_WORDS_NOT);\n    hf_words_clear_slack(a->words, a->num);\n",
        new="HF_WORDS_NOT);\n",
        function="hf_bit_array_not",
        covered_by_contract=True,
        reason=r"invariant \(slack\) in not",
        target="bit_array",
    ),
    # WP would prove this one if a store to a slot did not make it forget the slot's links.
    Fault(
        name="element_stored_before_the_links_are_read",
        file="containers/holdfast/sparse_array/add.h",
        old="index, false);\n    return HF_FN(place_)(s, index, value);\n",
        new="index, false);\n"
        "    if (index < s->end) {\n"
        "        HF_FN(poison_)(s->cells, index, index + 1, false);\n"
        "        HF_FN(write_item_)(s, index, &value);\n"
        "    }\n"
        "    return HF_FN(place_)(s, index, value);\n",
        function="insert_at",
        covered_by_contract=True,
        reason=r"\) in insert_at",
        target="sparse_array",
    ),
    Fault(
        name="find_that_takes_id_0_for_none",
        file="containers/holdfast/set/elements.h",
        old="return id == HF_NONE ? NULL :",
        new="return id <= 0 ? NULL :",
        function="or_null_",
        covered_by_contract=True,
        reason=r"mismatch \(result\) in find",
        target="set",
    ),
    # Only a full group shows it.
    Fault(
        name="overflow_that_sets_no_flag",
        file="containers/holdfast/index/filing.h",
        old="hf_group_flag(g, p, flag) /*@ ghost (n) */;",
        new="(void)flag;",
        function="hf_groups_open",
        covered_by_contract=True,
        reason=r"mismatch \((find|result)\) in ",
        target="map",
    ),
    Fault(
        name="removal_that_forgets_the_end_of_the_chain",
        file="containers/holdfast/multimap/links.h",
        old="later == HF_NONE ? -1 - earlier : earlier);",
        new="later == HF_NONE ? -1 - follower : earlier);",
        function="detach_",
        covered_by_contract=True,
        reason=r"mismatch \((chain|result)\) in ",
        target="multimap",
    ),
    Fault(
        name="marking_that_forgets_the_outer",
        file="containers/src/object/mark.h",
        old="    hf_keep_holder(r, i, record.outer);\n",
        new="",
        function="hf_keep_holders",
        covered_by_contract=True,
        reason=r"mismatch \(\w+\) in (collect|why_alive)",
        target="object",
        trace="chain 2 2 7 1\ncollect_within 0\n",
    ),
    # The fields of objects lie outside the proof.
    Fault(
        name="reference_to_a_killed_object_left_in_place",
        file="containers/src/object/mark.h",
        old="if (j != HF_NONE && r->clears)",
        new="if (j != HF_NONE && r->clears && from < 0)",
        function="hf_follow",
        covered_by_contract=False,
        reason=r"\((reference|heap-use-after-free)\) in collect",
        target="object",
    ),
]
