"""Finding the function that never returns, from the stacks at which it was stopped."""

from collections.abc import Sequence
from dataclasses import replace

from .failures import Failure, without_line
from .symbols import Frame

Stack = tuple[Frame, ...]


def _names(stack: Stack) -> list[str]:
    return [each.function for each in stack]


def located(failure: Failure, samples: Sequence[Stack]) -> Failure:
    """It is the innermost that every sample has, since those that it calls come and go."""
    stacks = [each for each in samples if each]
    everywhere = set.intersection(*(set(_names(each)) for each in stacks)) if stacks else set()
    if not everywhere:
        return failure
    start = next(at for at, frame in enumerate(stacks[0]) if frame.function in everywhere)
    return replace(
        failure,
        symptom=replace(failure.symptom, site=without_line(stacks[0][start])),
        stack=stacks[0][start:],
        sampled=frozenset(without_line(frame) for each in stacks for frame in each),
    )


def is_stopped_in(known: Failure, stack: Stack) -> bool:
    """In its function, or in a call that this is known to make. Another may hang by itself."""
    names, site = _names(stack), known.symptom.site.function
    if site not in names:
        return not (stack or known.sampled)
    inner = names[:names.index(site)]
    return not inner or any(each.function == inner[-1] for each in known.sampled)
