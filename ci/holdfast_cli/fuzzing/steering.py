"""Keeps the mutator away from faults that are known, so that an engine can go on to others."""

import threading

_FAULT_LINES = ("fail_alloc", "fail_clone")


class Steering:
    """How often a mutant may have each kind of line. Safe to use from several threads."""

    def __init__(self) -> None:
        self._at_most: dict[str, int] = {}
        self._lock = threading.Lock()

    def avoid(self, operations: str) -> bool:
        """Takes a shrunk trace, and says whether that tightened a bound.

        Giving up injected failures costs least. Otherwise the last operation is allowed fewer
        times than the fault needs, and at most half as often as it was.
        """
        names = [line.split()[0] for line in operations.splitlines()]
        with self._lock:
            for name in [*(each for each in _FAULT_LINES if each in names), *reversed(names)]:
                bound = self._at_most.get(name)
                if bound != 0:
                    needed = names.count(name)
                    self._at_most[name] = (
                        needed - 1 if bound is None else min(needed - 1, bound // 2)
                    )
                    return True
        return False

    def rules_out(self, operations: str) -> bool:
        names = [line.split()[0] for line in operations.splitlines()]
        with self._lock:
            return any(names.count(name) > bound for name, bound in self._at_most.items())

    @property
    def environment(self) -> dict[str, str]:
        with self._lock:
            return {"HF_FUZZ_AT_MOST": " ".join(f"{n}={b}" for n, b in self._at_most.items())}
