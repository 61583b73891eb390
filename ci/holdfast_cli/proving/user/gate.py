"""Proves one file of a user's: runs the plug-in, and gathers what it and the compiler found."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from ... import c_scanner, files, paths, tools
from ...contracts.plans import LEMMA_PREFIX
from ...errors import UsageError
from ...progress import Progress
from ...reports.model import Proof
from .. import cache, framac, goals, messages, shards
from ..framac import FramaC
from ..refuting import judging, trial
from ..request import Request
from ..results import Goal, Kind, Location, Problem, Tally, UnitResult, Verdict
from ..scope import Subject
from . import compiler, plugin, source
from .source import Source


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    proofs: list[Proof]
    defined: list[str]
    keys: list[str]
    """Of every job, whichever shard has it."""


def _goal(finding: Any) -> Goal | None:
    if not (about := finding["goal"]):
        return None
    place = (Path(about["file"]), about["line"], about["column"])
    return Goal(about["kind"], about["half"], *place, finding["last_line"])


class _Gate:
    def __init__(self, subject: Subject, request: Request, frama_c: FramaC) -> None:
        self._subject, self._request, self._frama_c = subject, request, frama_c
        self._source = Source(subject.main, frama_c)
        self._logs = request.out / "logs"
        self._out = frama_c.new_folder()

    def _run_plugin(self, text: str) -> Any:
        request, user = self._request, self._source
        built, key = plugin.built(self._frama_c)
        own = files.read_text(Path(__file__))  # It decides which results are remembered.
        index, count = request.shard or (1, 1)
        hooks = {
            name: {"macro": hook.macro, "file": str(hook.location.file), "line": hook.location.line}
            for name, hook in user.hooks.items()
        }
        asked = {
            "is_for_running": False,
            "library": str(source.LIBRARY),
            "libc": str(self._frama_c.libc),
            "cache": str(cache.FOLDER),
            "out": str(self._out),
            "identity": cache.key(self._frama_c.identity, key, own, str(request.smoke)),
            "functions": list(request.functions),
            "shard": index - 1,
            "shards": count,
            "processes": request.jobs,
            "search_steps": framac.SEARCH_STEPS,
            "finds_dead_code": request.smoke,
            "heap_is_replaced": user.defines("HF_REALLOC"),
            "hooks": hooks,
        }
        question, plan = self._out / "request.json", self._out / "plan.json"
        files.write_atomically(question, json.dumps(asked, ensure_ascii=False))
        log = self._frama_c.run_plugin(user.file, text, built, question, plan)
        files.write_atomically(self._logs / f"{user.file.stem}.log", log)
        return plugin.load(plan)

    def _problems(self, findings: Any) -> Iterator[Problem]:
        for each in findings:
            file, text = Path(each["file"]), " ".join(each["message"].split())
            where = Location(file, each["line"]) if file.is_file() else Location(self._source.file)
            if died := re.search(r"\(died: (.*)\)$", text):
                raise goals.unanswered("a goal", died[1])
            if each["kind"] == "warning":
                yield from messages.of_warning(where, text)
            else:
                yield Problem(Kind(each["kind"]), where, text, each["function"], _goal(each))

    def _admitted_lemmas(self) -> Iterator[Problem]:
        """Frama-C reads one as an axiom, so only the source tells them apart."""
        for file in sorted(self._source.files):
            text = files.read_text(file)
            for name in re.findall(r"\badmit\s+lemma\s+(\w+)", c_scanner.annotations(text)):
                if re.search(rf"\badmit\s+lemma\s+{name}\b", self._source.own_text):
                    where = Location(file, text.count("\n", 0, text.index(name)) + 1)
                    yield Problem(Kind.UNSOUND, where, f"lemma {name}: an admit is not a proof")

    def _result(self, job: Any) -> tuple[Any, list[Problem], bool]:
        """What the job found, and whether that was remembered."""
        fresh, log = (self._out / f"{job['key']}.{suffix}" for suffix in ("json", "log"))
        if not log.exists():
            return cache.load(job["key"]), [], True
        kept = self._logs / f"{self._source.file.stem}.{job['name']}.log"
        files.write_atomically(kept, files.read_bytes(log))
        if not fresh.exists():
            raise tools.FRAMA_C.died(1, files.read_text(log))
        result = plugin.load(fresh)
        problems = list(self._problems(result.pop("findings")))
        if not problems:
            cache.store(job["key"], result)
        return result, problems, False

    def _plan(self, text: str) -> Any:
        """The plug-in takes any entry of the cache for a success, so a damaged one must go."""
        while True:
            plan = self._run_plugin(text)
            keys = (job["key"] for job in plan["jobs"])
            skipped = (key for key in keys if not (self._out / f"{key}.log").exists())
            if not (damaged := [key for key in skipped if cache.load(key) is None]):
                return plan
            for key in damaged:
                cache.forget(key)

    def run(self, progress: Progress) -> Outcome:
        name = self._subject.name
        if declared := self._source.only_declared():
            raise UsageError(
                f"{name} has only the HF_DECLARE of {', '.join(declared)}, and a proof needs the "
                "hooks too: prove it in a build in which it also has the HF_IMPLEMENT"
            )
        with trial.started(self._source, name, self._request, self._frama_c) as pending:
            with progress.task(f"proving {name}"):
                outcome, jobs = self._prove()
            with progress.task(f"running {name}"):
                judging.judge(outcome.verdict, pending, jobs)
        return outcome

    def _prove(self) -> tuple[Outcome, list[str]]:
        """Also gives the names under which what it proved is run."""
        user = self._source
        comparison = compiler.Comparison(user, self._frama_c)
        with ThreadPoolExecutor(1) as pool:
            text = user.for_frama_c()
            differences = pool.submit(comparison.lines)
            plan = self._plan(text)
        unit = UnitResult(user.file, [])
        unit.problems += [*differences.result(), *comparison.values(plan["layouts"])]
        unit.problems += [*self._problems(plan["findings"]), *self._admitted_lemmas()]
        for name in sorted(user.defined.keys() - plan["defined"]):
            unit.problems.append(Problem.overlooked(user.defined[name], name))
        verdict = Verdict(self._subject.name, [unit])
        proofs = []
        for job in plan["jobs"]:
            result, problems, is_cached = self._result(job)
            tally = Tally(**{field.name: result[field.name] for field in fields(Tally)})
            unit.tally += tally
            unit.cached &= is_cached
            unit.problems += problems
            verdict.smoke_tests += result["smoke_tests"]
            if tally.proved < tally.goals:
                verdict.advice += [text for text in job["advice"] if text not in verdict.advice]
            if job["is_function"]:
                unit.functions.append(job["name"])
                unit.reused += is_cached
                file = paths.stored(Path(job["file"]))
                proofs.append(Proof(verdict.name, file, job["name"], "", tally.goals, tally.proved))
        verdict.assumed = [f"{each['kind']} {each['name']}" for each in plan["assumed"]]
        verdict.own_assumptions.update(each["kind"] for each in plan["assumed"] if each["own"])
        self._check_the_share(unit, plan)
        jobs = [LEMMA_PREFIX * (not each["is_function"]) + each["name"] for each in plan["jobs"]]
        return Outcome(verdict, proofs, plan["defined"], plan["keys"]), jobs

    def _check_the_share(self, unit: UnitResult, plan: Any) -> None:
        if self._request.shard and not self._request.functions:
            shards.require_enough(len(plan["defined"]), self._request.shard[1])
        if unit.tally.goals == 0 and not (self._request.functions or unit.problems):
            unit.problems.append(Problem.no_goals(unit.file))


def prove(subject: Subject, request: Request, frama_c: FramaC, progress: Progress) -> Outcome:
    return _Gate(subject, request, frama_c).run(progress)
