"""Puts the calls that check a file's contracts into the text that the compiler makes of it.

The code stays the user's own, with the system's real headers and each line at its number. A
function's body gets another name, and its own name goes to a wrapper that checks its contract.
"""

import bisect
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .. import c_scanner, paths
from ..errors import UsageError
from ..proving import line_markers
from . import outside, tables
from .plans import Plan

BODY_PREFIX = "hf_body_"
GENERATED = paths.FUZZ / "contracts" / "generated"
"""Where the wrappers are said to be, since a stack leaves out the frames in the harness's files."""
_OWN_NAME = ("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__")
_MARKER = re.compile(r'^# \d+ ".*$', re.M)
_LOOP = re.compile(r"\b(for|while|do|goto)\b")
_ASSERTION = re.compile(
    r"(?:^...|[;:])[\s@]*(?:assert|check|admit)\b(?!\s+(?:loop|requires|ensures))"
)
_BEFORE_ONE_STATEMENT = re.compile(r"(\)|\belse|\bdo)$")
_DECLARATION = re.compile(r"\s*(?!(?:do|goto|return)\b)\w+[\s*]+\w")
_GHOST_ARGUMENTS = re.compile(r"(\(\s*(?:void\s*)?)?\)(\s*)/\*@\s*ghost\s*\((.*?)\)\s*\*/", re.S)


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def _stands_alone(code: str, at: int) -> bool:
    """Whether only one statement may stand there, which must then not become two."""
    before = code[max(at - 2000, 0):at].rstrip()
    return bool(_BEFORE_ONE_STATEMENT.search(before)) and not re.compile(r"\s*}").match(code, at)


def with_ghosts(text: str) -> str:
    """Makes a source's ghost code ordinary code."""
    text = re.sub(r"\\ghost\b", "", text)
    text = _GHOST_ARGUMENTS.sub(lambda m: f"{'(' if m[1] else ', '}{m[2]}{m[3]})", text)
    bare = c_scanner.code_only(text)
    for start, end in reversed(list(c_scanner.annotation_spans(text))):
        if found := re.fullmatch(r"...([\s@]*)ghost\b(.*?)(?:@*\*/)?", text[start:end], re.S):
            code = re.sub(r"(?m)^[ \t]*@(?!/)", " ", found[1] + found[2])
            code = c_scanner.without_comments(code)
            is_statement = code.rstrip().endswith((";", "}")) and not _DECLARATION.match(code)
            if is_statement and _stands_alone(bare, start):
                code = f"if (({{ {code} 0; }})) {{}} else "
            text = text[:start] + code.replace("/@", "/*@").replace("@/", "*/") + text[end:]
    return text


def _closing(code: str, opener: int, stops: str) -> Iterator[int]:
    """Where each of the `stops` stands within that parenthesis, and then its end."""
    depth = 0
    for found in re.compile(r"[(){};]").finditer(code, opener):
        depth += (found[0] in "({") - (found[0] in ")}")
        if depth == 0 or (depth == 1 and found[0] in stops):
            yield found.start()
        if depth == 0:
            return


class _Body:
    def __init__(self, whole: "_Text", opens: int, end: int, sites: Sequence[tuple[int, Any]]):
        self._text, self._code, self._whole = whole.text, whole.code, whole
        self._opens, self._end = opens, end
        self._comments = [(a, b) for a, b in whole.annotations if opens < a < end]
        self._sites = sites

    def _of_kind(self, kind: str) -> list[tuple[int, Any]]:
        return [(number, site) for number, site in self._sites if site["kind"] == kind]

    @staticmethod
    def _passing(number: int, site: Any) -> str:
        addresses = "".join(f"(void *)&{name}, " for name in site["locals"])
        return f"hf_contract_pass({number}, (void *const[]){{{addresses}0}})"

    def _before_statement(self, at: int, call: str) -> _Edit:
        is_alone = _stands_alone(self._code, at)
        return _Edit(at, at, f"if ({call}, 0) {{}} else " if is_alone else f"{call}; ")

    def _is_annotated(self, loop: int) -> bool:
        own = (
            self._text[a:b]
            for a, b in self._comments
            if b <= loop and not self._code[b:loop].strip()
        )
        return any(
            re.search(r"\bloop\s+(invariant|variant|assigns|allocates|frees)\b", c) for c in own
        )

    def _loops(self) -> Iterator[_Edit]:
        loops = list(_LOOP.finditer(self._code, self._opens, self._end))
        annotated = [e.start() for e in loops if e[0] != "goto" and self._is_annotated(e.start())]
        sites = self._of_kind("loop")
        # Any that are left out are then told as never reached.
        paired = dict(zip(annotated, sites)) if len(annotated) == len(sites) else {}
        for loop in loops:
            head = "hf_contract_tick()"
            if site := paired.get(loop.start()):
                head += f", {self._passing(*site)}"
                yield self._before_statement(loop.start(), f"hf_contract_start_loop({site[0]})")
            if loop[0] == "goto":
                yield self._before_statement(loop.start(), head)
            elif loop[0] == "do":
                yield _Edit(loop.end(), loop.end(), f" if ({head}, 0) {{}} else ")
            else:
                opener = self._code.index("(", loop.end())
                stops = [opener, *_closing(self._code, opener, ";")]
                start, end = stops[1:3] if loop[0] == "for" else (opener, stops[-1])
                is_empty = not self._code[start + 1:end].strip()
                yield _Edit(start + 1, start + 1, f"{head}, {'1' * is_empty}")

    def _assertions(self) -> Iterator[_Edit]:
        waiting = sorted(self._of_kind("assert"), key=lambda each: int(each[1]["line"]))
        comments = [(a, b) for a, b in self._comments if _ASSERTION.search(self._text[a:b])]
        for index, (start, end) in enumerate(comments):
            first, last = self._whole.line_at(start), self._whole.line_at(end)
            waiting = [each for each in waiting if each[1]["line"] >= first]
            count = sum(site["line"] <= last for _, site in waiting)
            if any(self._whole.line_at(a) == last for a, _ in comments[index + 1:]):
                count = min(count, len(_ASSERTION.findall(self._text[start:end])))
            if own := waiting[:count]:
                yield self._before_statement(start, ", ".join(self._passing(*e) for e in own))
            del waiting[:count]

    def _labels(self) -> Iterator[_Edit]:
        for number, site in self._of_kind("label"):
            label = re.compile(rf"(?<=[;{{}}:)])\s*(?:{'|'.join(site['labels'])})\s*:")
            if site["labels"] and (found := label.search(self._code, self._opens, self._end)):
                yield _Edit(
                    found.end(), found.end(), f" if ({self._passing(number, site)}, 0) {{}} else "
                )

    def edits(self) -> list[_Edit]:
        return [*self._labels(), *self._assertions(), *self._loops()]


class _Text:
    def __init__(self, preprocessed: str) -> None:
        self.text, self.code = preprocessed, c_scanner.code_only(preprocessed)
        self.annotations = list(c_scanner.annotation_spans(preprocessed))
        self._breaks = [each.start() for each in re.finditer("\n", preprocessed)]
        self._origins = line_markers.origins(preprocessed)
        self.functions = {name: rest for name, *rest in c_scanner.function_spans(self.code)}

    def line_at(self, offset: int) -> int:
        origin = self._origins[bisect.bisect_left(self._breaks, offset)]
        return origin.line if origin else 0


def _wrapper(number: int, function: Any, heading: str, is_void: bool) -> str:
    names = [each["name"] for each in function["parameters"]]
    addresses = "".join(f"(void *)&{name}, " for name in names)
    call = f"{BODY_PREFIX}{function['name']}({', '.join(names)})" * ("is_lemma" not in function)
    rest = f"{call}; hf_contract_leave(0);"
    if not is_void:
        leaving = "hf_contract_leave((void *)&hf_result);"
        rest = f"__auto_type hf_result = {call}; {leaving} return hf_result;"
    return (
        f"{heading} {{ void *const hf_arguments[] = {{{addresses}0}}; "
        f"hf_contract_enter({number}, hf_arguments, __builtin_frame_address(0)); {rest} }}\n"
    )


def _renamed(whole: _Text, name: str, is_void: bool) -> tuple[str, list[_Edit]]:
    """Gives the wrapper's heading, and the edits that give the body its new name."""
    start, opens, end = whole.functions[name]
    found = re.compile(rf"\b{name}\b(?=[\s)]*\()").search(whole.code, start, opens)
    if not found:
        raise UsageError(f"the heading of {name} is of a form that cannot be instrumented")
    heading = _MARKER.sub("", c_scanner.without_comments(whole.text[start:opens]))
    heading = " ".join(re.sub(r"\bregister\b", "", heading).split())
    heading = re.sub(r"\bmain\b", tables.c_name("main"), heading)
    inline = re.compile(r"\b(?:inline|__inline|__inline__)\b")
    # An inline definition alone gives the linker nothing, and another source may have the same.
    if inline.search(heading) and not re.search(r"\bstatic\b", heading):
        heading = f"__attribute__((weak)) {inline.sub('', heading)}"
    edits = [_Edit(start, start, f"{heading}; "), _Edit(*found.span(), BODY_PREFIX + name)]
    edits += [_Edit(*each.span(), "") for each in inline.finditer(whole.code, start, opens)]
    register = re.compile(r"\bregister\b")
    edits += [_Edit(*each.span(), "") for each in register.finditer(whole.code, start, end)]
    own_words = {"abort": "hf_contract_abort"} | dict.fromkeys(_OWN_NAME, tables.quoted(name))
    used = re.compile(rf"(?<![\w.>])(?:abort(?=\s*\(\s*\))|{'|'.join(_OWN_NAME)})\b")
    edits += [_Edit(*e.span(), own_words[e[0]]) for e in used.finditer(whole.code, opens, end)]
    if name == "main" and not is_void:
        edits.append(_Edit(end - 1, end - 1, "return 0; "))
    return heading, edits


def _without_comments(text: str) -> str:
    return re.sub(r"[ \t]+\n", "\n", c_scanner.without_comments(text))


def namesakes(plan: Plan) -> list[str]:
    """Functions that would replace the C library's, also for the checks and the sanitizers."""
    return [each.name for each in plan.functions if outside.is_in_c_library(each.name)]


def _as_comment(found: re.Match[str]) -> str:
    return f"/*@{found[1]}*/" if found[1] else found[0]


def checked_text(preprocessed: str, plan: Plan, has_other_sources: bool) -> str:
    if plan.data["runs_ghosts"]:  # A macro in ghost code may bring annotations of its own.
        preprocessed = re.sub(
            rf"(?s:/\*.*?\*/)|//.*|{c_scanner.STRING}|/@(.*?)@/", _as_comment, preprocessed
        )
    whole, edits, wrappers, first_site = _Text(preprocessed), [], [], 0
    for number, function in enumerate(plan.data["functions"]):
        name, sites = function["name"], list(enumerate(function["sites"], first_site))
        is_void = plan.data["types"][function["result"]]["kind"] == "void"
        first_site += len(sites)
        if "is_lemma" in function:
            wrappers.append(_wrapper(number, function, f"void {name}(void)", is_void))
        elif name not in whole.functions:
            raise UsageError(f"the compiler has no definition of {name} with typed parameters")
        elif not function["is_variadic"]:
            heading, renaming = _renamed(whole, name, is_void)
            _, opens, end = whole.functions[name]
            edits += [*renaming, *_Body(whole, opens, end, sites).edits()]
            wrappers.append(_wrapper(number, function, heading, is_void))
    parts, done = [], 0
    for edit in sorted(edits, key=lambda each: each.start):
        parts += [preprocessed[done:edit.start], edit.text]
        done = max(edit.end, done)
    return "".join(
        [
            '#include "contracts/redirect.h"\n#include "contracts/plan.h"\n',
            *(f"#pragma redefine_extname {name} hf_users_{name}\n" for name in namesakes(plan)),
            _without_comments("".join([*parts, preprocessed[done:]])),
            f"\n# 1 {tables.quoted(str(GENERATED))}\n",
            *wrappers,
            tables.text(plan, has_other_sources),
        ]
    )
