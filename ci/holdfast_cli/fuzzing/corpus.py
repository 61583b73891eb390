"""The inputs that a subject's engines share, and that one campaign leaves for the next."""

import hashlib
import tempfile
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

from .. import files, processes, tools
from ..triage import trials

LIBFUZZER = tools.Tool("libFuzzer", "libclang-rt-dev")
# Sets the first setting to its default. afl-fuzz will not start without a seed that is not empty.
STARTER = b"\xf0\x00"


def name_of(content: bytes) -> str:
    """As libFuzzer names an input."""
    return hashlib.sha1(content, usedforsecurity=False).hexdigest()


class Corpus:
    """Safe to use from several threads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._passing: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def offer(self, content: bytes) -> bool:
        """Gives the engines an input that passes and is stored already. Says whether it is new."""
        with self._lock:
            is_new = bool(content) and name_of(content) not in self._passing
            if is_new:
                self._passing[name_of(content)] = content
        return is_new

    def add(self, content: bytes) -> None:
        if self.offer(content):
            files.write_atomically(self.folder / name_of(content), content)

    def add_crash(self, content: bytes) -> Path:
        """Each campaign replays it, and so reports it until the fault is fixed."""
        path = self.folder / f"crash-{name_of(content)}"
        files.write_atomically(path, content)
        return path

    def passing(self) -> dict[str, bytes]:
        with self._lock:
            return dict(self._passing)


def binary_forms(triage: Path, traces: Sequence[str]) -> list[bytes]:
    """Engines read no text."""
    contents = {trace: files.read_bytes(Path(trace)) for trace in traces}
    maybe_text = [t for t in traces if t.lower().endswith(".ops") or contents[t].isascii()]
    for each in trials.transcribe(triage, maybe_text) if maybe_text else []:
        contents[each.outcome.path] = each.binary or contents[each.outcome.path]
    return list(contents.values())


def minimised(fuzzer: Path, inputs: Iterable[bytes], *, by_counts: bool) -> set[bytes]:
    """A few short inputs with all of their coverage. `by_counts` also keeps how often code runs."""
    with tempfile.TemporaryDirectory(prefix="holdfast-") as name:
        folder = Path(name)
        kept, _ = files.make_directory(folder / "kept"), files.make_directory(folder / "all")
        for content in inputs:
            files.write_atomically(folder / "all" / name_of(content), content)
        options = ["-merge=1", "-merge_control_file=control", f"-use_counters={int(by_counts)}"]
        result = processes.run([fuzzer, *options, "-detect_leaks=0", "kept", "all"], cwd=folder)
        if result.status != 0 or "new files with" not in result.stderr:
            raise LIBFUZZER.died(result.status, result.stderr)
        return {path.read_bytes() for path in kept.iterdir()}
