"""A campaign's two folders under --out: its corpus, and where its engines work."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from .. import files, paths
from ..errors import UsageError
from . import corpus, engines
from .corpus import Corpus

_MINIMISE_ABOVE = 1000


class Workspace:
    def __init__(self, out: Path, name: str) -> None:
        """Saves what an earlier run's engines had found, and removes their folders.

        A folder of the user's that has the same name is never touched.
        """
        self.corpus = Corpus(out / "corpus" / name)
        self.folder = out / "work" / name
        if (self.folder / "starter").exists():
            self.take_crashes()
            for run in filter(Path.is_dir, list(self.folder.iterdir())):
                for content in engines.uncollected_inputs(run):
                    self.corpus.store(content)
                shutil.rmtree(run)
        elif any(path.suffix != ".tmp" for path in self.folder.glob("*")):
            raise UsageError(f"{paths.display(self.folder)} holds other files: give another --out")
        files.write_atomically(self.folder / "starter", corpus.STARTER)

    def saved_inputs(self) -> list[Path]:
        return [each for run in self.folder.glob("*") for each in engines.saved_inputs(run)]

    def take_crashes(self) -> list[Path]:
        """Moves into the corpus what the engines have saved, even in a run that was killed.

        Gives those that were seen to fail.
        """
        saved = self.saved_inputs()
        kept = [self.corpus.add_crash(files.read_bytes(each)) for each in saved]
        for each in saved:
            each.unlink()
        return [path for path, each in zip(kept, saved) if not engines.is_only_slow(each)]

    def minimise(self, fuzzer: Path | None, passed: Iterable[str]) -> set[str]:
        """Removes from its own corpus those that add nothing, and says which."""
        stored = [each for each in passed if Path(each).parent == self.corpus.folder]
        if fuzzer is None or len(stored) <= _MINIMISE_ABOVE:
            return set()
        contents = {trace: files.read_bytes(Path(trace)) for trace in stored}
        kept = corpus.minimised(fuzzer, contents.values(), by_counts=True)
        needless = {
            trace
            for trace, content in contents.items()
            if content not in kept and Path(trace).name == corpus.name_of(content)
        }
        for trace in needless:
            Path(trace).unlink()
        return needless
