"""WP takes a union's members to be separate memory. These check that the sparse array's proof does
not rest on that."""

import re
import subprocess

TYPE = "containers/holdfast/sparse_array/type.h"
CELL = "containers/holdfast/sparse_array/cell.h"
WRITERS = ["put_held_", "put_links_"]
INTEGERS = "#define HF_NAME array\n#define HF_T int\n#include <holdfast/sparse_array.h>\n"


def test_only_the_writers_write_a_member(scratch):
    """With the members const, every store to one is an error, and so is a store of a whole slot."""
    scratch.replace(TYPE, "hf_element held;", "const hf_element held;")
    scratch.replace(TYPE, "int32_t prev, next;", "const int32_t prev, next;")
    command = ["gcc", "-xc", "-fsyntax-only", "-Icontainers", "-DHF_SCALAR", "-Wcast-qual", "-"]
    said = subprocess.run(command, input=INTEGERS, cwd=scratch.root, capture_output=True, text=True)
    culprits = {"error": set(), "warning": set()}
    for part in re.split(r"In function .", said.stderr)[1:]:
        for severity in re.findall(r": (error|warning): ", part):
            culprits[severity].add(re.match(r"array_(\w+)", part)[1])
    # The sorts move whole slots, with both members, and are all that do.
    whole = {name for name in culprits["error"] if re.match("cells_|given_|less_", name)}
    assert culprits["error"] - whole == set(WRITERS)
    # These give an element to the caller, or to HF_LESS.
    assert culprits["warning"] - whole == {"at", "emplace_at", "find_by_predicate", "less_before_"}


def overlap(scratch):
    """Makes the element and the first link one object, as they are in memory."""
    text = (scratch.root / TYPE).read_text()
    start, end = text.index("typedef union"), text.index("} hf_cell;")
    layout = "#define held link.prev\ntypedef struct { struct { int32_t prev, next; } link; "
    scratch.write(TYPE, text[:start] + layout + text[end:])
    scratch.write("proofs/sparse_array/main.c", f"#define HF_NO_SORT\n{INTEGERS}")


def prove(scratch, *functions):
    return scratch.run("prove", "sparse_array", *(f"--function={name}" for name in functions))


def test_the_writers_prove_with_the_members_overlapping(scratch):
    overlap(scratch)
    result = prove(scratch, *WRITERS, "held_", "prev_", "next_", "clone_held_")
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_writer_that_promises_the_other_member_does_not(scratch):
    overlap(scratch)
    stored = r"ensures stored: HF_FN(held_in)(p, i) == \old(*value)"
    scratch.replace(
        CELL, stored, f"{stored} && HF_FN(prev_in)(p, i) == HF_FN(prev_in){{Old}}(p, i)"
    )
    assert "unproved: array_put_held_: ensures stored" in prove(scratch, "put_held_").stdout


def test_the_gate_refuses_a_member_named_anywhere_else(scratch):
    access = "containers/holdfast/sparse_array/access.h"
    scratch.replace(access, "HF_FN(next_)(s->cells, index);", "s->cells[index].link.next;")
    assert "array_next_free: uses the union member `link`" in prove(scratch, "next_free").stdout
