"""JUnit XML: a suite for each target, with a case for each stage that passed and each finding."""

from xml.etree import ElementTree

from .. import wording
from .model import Finding, Report


def _add(parent: ElementTree.Element, tag: str, **attributes: str) -> ElementTree.Element:
    safe = {name: wording.printable(value) for name, value in attributes.items()}
    return ElementTree.SubElement(parent, tag, safe)


def _count(element: ElementTree.Element) -> None:
    counted = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for name, tag in counted.items():
        element.set(name, str(len(list(element.iter(tag)))))


def _text(finding: Finding) -> str:
    lines = [*finding.details, *finding.trace.splitlines(), f"repeat: {finding.repeat}"]
    return "\n".join(map(wording.printable, lines))


def render(report: Report) -> str:
    root = ElementTree.Element("testsuites", name=f"holdfast {report.command}")
    targets = [each.target for each in (*report.findings, *report.known)]
    targets += [run.target for run in report.runs]
    suites = {target: _add(root, "testsuite", name=target) for target in dict.fromkeys(targets)}
    for run in report.runs:
        if run.passed:
            time = f"{run.seconds or 0:.3f}"
            _add(suites[run.target], "testcase", classname=run.target, name=run.stage, time=time)
    for finding in report.findings:
        case = _add(suites[finding.target], "testcase", classname=finding.target, name=finding.id)
        _add(case, "failure", type=finding.kind, message=finding.title).text = _text(finding)
    for finding in report.known:
        case = _add(suites[finding.target], "testcase", classname=finding.target, name=finding.id)
        _add(case, "skipped", message=f"{finding.title}; known: {finding.why}")
    notes = [*report.notes, *(each.sentence for each in report.absent)]
    if report.errors or notes:
        suite = _add(root, "testsuite", name="holdfast")
        for error in report.errors:
            _add(_add(suite, "testcase", classname="holdfast", name=error), "error", message=error)
        if notes:
            _add(suite, "system-out").text = "\n".join(map(wording.printable, notes))
    for element in (root, *root):
        _count(element)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
