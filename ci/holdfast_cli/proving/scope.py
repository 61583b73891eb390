"""Decides which units a run reads, and which of their functions it proves."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import files, paths, tools
from ..errors import UsageError
from ..fuzzing import flags
from ..project import manifest
from .ledger import Entry, Ledgers
from .program import Function
from .units import Unit


@dataclass(frozen=True)
class Subject:
    """A target, or a user's own file."""

    name: str
    main: Path
    options: tuple[Path, ...] = ()
    is_target: bool = False
    flags: tuple[str, ...] = ()
    """Those that its project gives it."""

    @property
    def ledger(self) -> Path:
        return self.main.with_name("ledger.toml")


@dataclass
class Scope:
    """One unit's part in a run."""

    subject: Subject
    unit: Unit
    provable: list[Function]
    """Every function whose body has to prove, here or in another unit."""
    chosen: list[Function]
    """Those that this run proves here."""

    @property
    def label(self) -> str:
        return f"{self.subject.name}/{self.unit.file.stem}"

    def assumed_by(self, callers: Sequence[Function]) -> list[Function]:
        """The functions that `callers` call, and whose contracts no proof supports."""
        proved = {function.name for function in self.provable}
        callees = {each.name: each for f in callers for each in self.unit.program.callees(f)}
        return [callee for name, callee in callees.items() if name not in proved]


def targets() -> dict[str, Subject]:
    found = {}
    for main in sorted(paths.PROOFS.glob("*/main.c")):
        options = tuple(unit for unit in sorted(main.parent.glob("*.c")) if unit != main)
        found[main.parent.name] = Subject(main.parent.name, main, options, is_target=True)
    return found


def _of_file(name: str) -> Subject:
    """In a project it has one name, however it was reached, and so do its findings."""
    files.read_text(Path(name))
    file = Path(name).resolve()
    if not (project := manifest.holding(file)):
        return Subject(name, file)
    entry = manifest.listed(project.proved, file) or manifest.Entry(file)
    built_with = project.flags_for(file, [*entry.sources, *project.sources], tools.GCC)
    words = flags.for_preprocessing([*built_with, *project.flags, *entry.flags])
    return Subject(project.name_of(entry.file), file, flags=words)


def _every_name() -> list[str]:
    """The project's files; outside a project, Holdfast's own targets."""
    if project := manifest.current():
        return project.files_under("prove")
    if not targets():
        raise UsageError(f"{paths.display(paths.PROOFS)} holds no target")
    return list(targets())


def subjects(names: Sequence[str]) -> list[Subject]:
    known = targets()
    found = []
    for name in names or _every_name():
        if name in known:
            found.append(known[name])
        elif name.endswith(".c"):
            found.append(_of_file(name))
        else:
            listed = ", ".join(known) or "none"
            raise UsageError(f"'{name}' is neither a .c file nor a target (targets: {listed})")
    return list(dict.fromkeys(found))


def _provable(unit: Unit, ledgers: Ledgers) -> list[Function]:
    entries = ((function, unit.entry(function, ledgers)) for function in unit.defined)
    return [function for function, entry in entries if entry is None or entry.must_prove]


def belongs_to(subject: Subject, entry: Entry | None) -> bool:
    """Whether the function is the subject's to prove: it is in no other target's ledger."""
    if entry is None or entry.ledger == subject.ledger:
        return True
    return not entry.ledger.with_name("main.c").is_file()


def _fingerprint(unit: Unit, function: Function, ledgers: Ledgers) -> tuple[str, ...]:
    texts = [text or "" for text in unit.fingerprint(function)]
    for word, other in ledgers.stands_for.items():
        texts = [text.replace(word, other) for text in texts]
    # Frama-C breaks lines by their length, which a word changes.
    return tuple("".join(text.split()) for text in texts)


def of_units(subject: Subject, units: Sequence[Unit], ledgers: Ledgers) -> list[Scope]:
    """The main unit and the whole ones prove everything; the others, what they change."""
    whole = [unit for unit in units if unit.file == subject.main or unit.file in ledgers.whole]
    covered = {
        _fingerprint(unit, function, ledgers)
        for unit in whole
        for function in _provable(unit, ledgers)
    }
    scopes = []
    for unit in units:
        provable = _provable(unit, ledgers)
        own = (f for f in provable if belongs_to(subject, unit.entry(f, ledgers)))
        chosen = [f for f in own if unit in whole or _fingerprint(unit, f, ledgers) not in covered]
        scopes.append(Scope(subject, unit, provable, chosen))
    return scopes


def is_named(unit: Unit, function: Function, name: str) -> bool:
    return name in (function.name, unit.source_name(function.name))


def narrow(scopes: Sequence[Scope], names: Sequence[str], all_options: bool) -> list[Scope]:
    """Keeps only the named functions: in every unit, or else in the first that has each."""
    wanted: set[int] = set()
    for name in names:
        seen: set[Subject] = set()
        for scope in scopes:
            matches = [f for f in scope.chosen if is_named(scope.unit, f, name)]
            if matches and (all_options or scope.subject not in seen):
                seen.add(scope.subject)
                wanted.update(map(id, matches))
        if not seen:
            raise UsageError(why_not(scopes, name))
    for scope in scopes:
        scope.chosen = [function for function in scope.chosen if id(function) in wanted]
    return [scope for scope in scopes if scope.chosen]


def why_not(scopes: Sequence[Scope], name: str) -> str:
    if any(is_named(scope.unit, f, name) for scope in scopes for f in scope.provable):
        return f"{name} is in another target's ledger, so prove it there"
    if any(is_named(scope.unit, f, name) for scope in scopes for f in scope.unit.defined):
        return f"{name} is assumed here, so there is nothing to prove"
    return f"no unit defines a function named '{name}'"
