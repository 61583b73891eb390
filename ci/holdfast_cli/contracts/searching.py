"""The seeded search for calls that fail, which needs no engine."""

from collections.abc import Mapping

from . import programs
from .running import Runner

# About a second on the machine of docs/speed.md, and half that again under MemorySanitizer.
_STEPS = 150_000_000
_MSAN_SHARE = 6
_LEAST_STEPS = 200_000
MOST_RUNS = 20_000


def scripts(
    runner: Runner, weights: Mapping[str, int], seed: int, runs: int, effort: int, jobs: int
) -> list[bytes]:
    """The functions share `effort` times the usual work, by their weights."""
    functions = runner.built.plan.functions
    shares = [0 if each.obstacle else weights.get(each.name, 0) for each in functions]
    total = sum(share for each, share in zip(functions, shares) if not each.is_lemma) or 1

    def find(is_msan: bool) -> list[bytes]:
        whole = effort * _STEPS // (_MSAN_SHARE if is_msan else 1)
        steps = [share and max(whole * share // total, _LEAST_STEPS) for share in shares]
        # A lemma has no arguments, so one run says all, and that needs one step to start.
        steps = [
            min(n, int(not is_msan)) if each.is_lemma else n for each, n in zip(functions, steps)
        ]
        return runner.find(is_msan, seed, runs, steps)

    return list(dict.fromkeys(e for some in programs.each(find, runner.builds, jobs) for e in some))
