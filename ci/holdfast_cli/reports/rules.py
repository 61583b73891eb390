"""What each kind of finding means, and what to do about it."""

from typing import NamedTuple


class Rule(NamedTuple):
    summary: str
    description: str
    help: str


_REPLAY = (
    "Run the command after 'repeat:' to see it fail. Its folder among the run's findings has the "
    "shrunk input and the whole report."
)
_PROVE = "Run the command after 'repeat:' to prove the file again."
_RULES = {
    "asan": Rule(
        "Invalid use of memory",
        "AddressSanitizer saw an access outside a block, to a freed block or through a bad "
        "pointer, a wrong free, or a stack overflow.",
        f"Check the size and the lifetime of the memory that this line uses. {_REPLAY}",
    ),
    "msan": Rule(
        "Use of a value that was never set",
        "MemorySanitizer saw a branch, an address or a result that depends on unwritten memory.",
        f"Initialise the memory where it is made, which the report names. {_REPLAY}",
    ),
    "ubsan": Rule(
        "Undefined behaviour",
        "UndefinedBehaviorSanitizer saw an operation that the language leaves undefined, such as a "
        "signed overflow. An optimiser may assume that it never happens.",
        f"Check the operands before the operation, or use a type that holds the result. {_REPLAY}",
    ),
    "mismatch": Rule(
        "Wrong result",
        "After the same calls, the code gave another result or held other contents than its model.",
        f"The fault is in the last call of the trace, or in one that it needs. {_REPLAY}",
    ),
    "invariant": Rule(
        "Broken invariant",
        "A check of the data structure's own state failed after a call.",
        f"The last call of the trace left the state wrong. {_REPLAY}",
    ),
    "ownership": Rule(
        "Element used or destroyed at the wrong time",
        "An element was destroyed twice, destroyed while it was held, or used after that.",
        f"Follow the element through the trace, and see who owns it at each call. {_REPLAY}",
    ),
    "allocator": Rule(
        "Allocator misused",
        "A block was overrun, or freed by another allocator, or with another size or alignment.",
        f"Compare the call that frees the block with the one that made it. {_REPLAY}",
    ),
    "leak": Rule(
        "Leak",
        "A block was never freed, or an element was never destroyed.",
        f"Look for a path, often one that handles an error, which loses it. {_REPLAY}",
    ),
    "failed_check": Rule(
        "Failed assertion",
        "The code aborted, as it does for a failed assert or an exception that nothing catches.",
        f"Either the assertion or what led to it is wrong. {_REPLAY}",
    ),
    "crash": Rule("Crash", "A signal or an exit ended the process during a call.", _REPLAY),
    "hang": Rule(
        "Hang",
        "A call did not end within its time limit.",
        f"Look for a loop that makes no progress on this input. {_REPLAY}",
    ),
    "out_of_memory": Rule(
        "Too much memory",
        "A small input made the code ask for more memory than the limit.",
        f"Check a size that comes from the input before allocating it. {_REPLAY}",
    ),
    "not_reproduced": Rule(
        "Failure that does not repeat",
        "A fuzzer saw this input fail, and it passes on its own.",
        "Look for state that one input leaves for the next, or for a use of time or chance.",
    ),
    "unproved": Rule(
        "Goal not proved",
        "The provers could not show that this clause holds, or that there is no run-time error.",
        f"The code or the contract may be wrong, or a loop's invariant too weak. {_PROVE}",
    ),
    "refuted": Rule(
        "Contract broken by an input",
        "A call whose arguments meet the precondition makes this clause false, or has this error.",
        f"Either the code or the contract is wrong, and the values show which. {_REPLAY}",
    ),
    "contract": Rule(
        "Contract missing or incomplete",
        "A function or a loop lacks a clause without which its proof would mean little.",
        f"Add the clause that the message names. {_PROVE}",
    ),
    "ignored": Rule(
        "Code that the proof does not see",
        "The prover left out code or an annotation, or reads it otherwise than the compiler does.",
        f"Rewrite it as the message says, or move it to another file. {_PROVE}",
    ),
    "unsound": Rule(
        "Proof that cannot be trusted",
        "The file has a construct with which the prover could prove something false.",
        f"Remove or rewrite what the message names. {_PROVE}",
    ),
    "vacuous": Rule(
        "Contradictory assumptions",
        "No state meets these preconditions or axioms, so anything follows from them.",
        f"Find the clauses that exclude each other. {_PROVE}",
    ),
    "dead": Rule(
        "Unreachable code",
        "Under its contract this code never runs, so its proof says nothing.",
        f"Remove the code, or weaken the precondition. {_PROVE}",
    ),
    "mutant": Rule(
        "Change that nothing notices",
        "This small change to the code passes the checks, so a fault here might pass too.",
        "Call and check what this line affects, unless the change makes no difference.",
    ),
}


def of(kind: str) -> Rule:
    """Other kinds are about Holdfast's own ledgers and coverage, or from a later release."""
    name = kind.replace("_", " ")
    general = Rule(name, f"Holdfast's check of this kind failed: {name}.", "The message says why.")
    return _RULES.get(kind, general)
