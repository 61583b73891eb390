"""SARIF 2.1.0, for code scanning: a rule for each kind, and a result for each finding."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from .model import Finding, Report

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/os/schemas/sarif-schema-2.1.0.json"


def _message(text: str) -> dict[str, str]:
    """Even in plain text, SARIF reads `[text](target)` as a link and `{0}` as a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"\[(.*?)\]\(", r"\\[\1\\](", text))}


def _result(finding: Finding) -> dict[str, object]:
    lines = [f"{finding.target}: {finding.title}", *finding.details]
    lines += [*finding.trace.splitlines()[1:], f"repeat: {finding.repeat}"]
    result: dict[str, object] = {
        "ruleId": finding.kind,
        "level": "error",
        "message": _message("\n".join(lines)),
        "partialFingerprints": {"holdfastId/v1": finding.id},
    }
    if finding.file:
        file = Path(finding.file)
        uri = file.as_uri() if file.is_absolute() else quote(finding.file)
        place = {"artifactLocation": {"uri": uri}, "region": {"startLine": max(finding.line, 1)}}
        result["locations"] = [{"physicalLocation": place}]
    return result


def render(report: Report) -> str:
    kinds = sorted({finding.kind for finding in report.findings})
    rules = [{"id": kind, "shortDescription": _message(kind.replace("_", " "))} for kind in kinds]
    notifications = [{"level": "error", "message": _message(error)} for error in report.errors]
    notifications += [{"level": "warning", "message": _message(note)} for note in report.notes]
    invocation = {
        "executionSuccessful": not report.errors,
        "toolExecutionNotifications": notifications,
    }
    run = {
        "tool": {"driver": {"name": "holdfast", "rules": rules}},
        "automationDetails": {"id": f"holdfast/{report.command}/"},
        "invocations": [invocation],
        "results": [_result(finding) for finding in report.findings],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"
