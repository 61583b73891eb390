"""SARIF 2.1.0, with all that GitHub's code scanning needs: a rule for each kind of finding."""

import hashlib
import json
import re
from pathlib import Path
from urllib.parse import quote

from .. import paths
from . import placing, rules
from .model import Finding, Location, Place, Report

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/os/schemas/sarif-schema-2.1.0.json"

Json = dict[str, object]


def _message(text: str) -> dict[str, str]:
    """Even in plain text, SARIF reads `[text](target)` as a link and `{0}` as a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"\[(.*?)\]\(", r"\\[\1\\](", text))}


def _rule(kind: str) -> Json:
    rule = rules.of(kind)
    return {
        "id": kind,
        "shortDescription": _message(rule.summary),
        "fullDescription": _message(rule.description),
        "help": _message(rule.help),
        "defaultConfiguration": {"level": "error"},
    }


def _physical(file: str, line: int, text: str = "") -> Json:
    """The region is the code on one line. SARIF counts columns in UTF-16."""
    artifact = {"uri": quote(file), "uriBaseId": "%SRCROOT%"}
    region = {
        "startLine": max(line, 1),
        "startColumn": len(text.rstrip()) - len(text.strip()) + 1,
        "endLine": max(line, 1),
        "endColumn": max(len(text.rstrip().encode("utf-16-le", "replace")) // 2, 1) + 1,
    }
    where = {"uri": Path(file).as_uri()} if Path(file).is_absolute() else artifact
    return {"physicalLocation": {"artifactLocation": where, "region": region}}


def _code_flow(stack: list[Place]) -> Json:
    steps = (_physical(e.file, e.line) | {"message": _message(e.function or e.file)} for e in stack)
    return {"threadFlows": [{"locations": [{"location": each} for each in steps][::-1]}]}


def _result(finding: Finding) -> Json:
    lines = [f"{finding.target}: {finding.title}", *finding.details]
    lines += [*finding.trace.splitlines(), f"id: {finding.id}", f"repeat: {finding.repeat}"]
    # GitHub reads only this fingerprint. Two findings on one line would share its own hash of that.
    digest = hashlib.sha256(finding.id.encode(errors="replace")).hexdigest()[:16]
    result: Json = {
        "ruleId": finding.kind,
        "level": "note" if finding.why else "error",
        "message": _message("\n".join([*lines, *[f"known: {finding.why}"] * bool(finding.why)])),
        "partialFingerprints": {
            "holdfastId/v1": finding.id,
            "primaryLocationLineHash": f"{digest}:1",
        },
    }
    if finding.why:
        result["suppressions"] = [{"kind": "external", "justification": finding.why}]
    if (at := finding.location or Location(finding.file, finding.line)).file:
        result["locations"] = [_physical(at.file, at.line, at.text)]
    if len(within := [each for each in finding.stack if not Path(each.file).is_absolute()]) > 1:
        result["codeFlows"] = [_code_flow(within)]
    return result


def _category(report: Report) -> str:
    """An upload replaces the last one of its category, so each project has its own."""
    manifest = paths.MANIFEST_HERE
    folders = Path(placing.in_repository(manifest)).parent.parts if manifest else ()
    return "/".join(["holdfast", report.command, *map(quote, folders), ""])


def render(report: Report) -> str:
    findings = [*report.findings, *report.known]
    notifications = [{"level": "error", "message": _message(error)} for error in report.errors]
    warnings = [*report.notes, *(each.sentence for each in report.absent)]
    notifications += [{"level": "warning", "message": _message(each)} for each in warnings]
    invocation = {
        "executionSuccessful": not report.errors,
        "toolExecutionNotifications": notifications,
    }
    kinds = sorted({finding.kind for finding in findings})
    run = {
        "tool": {"driver": {"name": "holdfast", "rules": list(map(_rule, kinds))}},
        "automationDetails": {"id": _category(report)},
        "columnKind": "utf16CodeUnits",
        "invocations": [invocation],
        "results": list(map(_result, findings)),
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"
