"""`prove --smoke`: each of these files proves, and most of them should not be believed."""

import pytest
from test_prove_ledger import HEADER, box  # noqa: F401

FRAME = r"terminates \true; exits \false; assigns \nothing;"


def function(contract, body):
    return f"/*@ {contract} {FRAME} */\nint f(int x)\n{{\n{body}\n}}\n"


@pytest.mark.parametrize(
    "source, problem",
    [
        (function("requires x > 0;", "if (x < 0)\nreturn 1;\nreturn 0;"), "user.c:5: dead: f:"),
        (
            "/*@ assigns \\nothing; behavior odd: assumes x < 0 && x > 0; ensures \\false; */\n"
            "int f(int x) { return x; }\n",
            "user.c:2: vacuous: f: a behavior",
        ),
        (
            f"/*@ {FRAME} ensures \\result > 0 && \\result < x; */ int g(int x);\n"
            + function("", "if (x < 0)\nreturn g(x);\nreturn 0;"),
            "user.c:6: vacuous: f: this call cannot return",
        ),
    ],
    ids=["statement", "behavior", "call"],
)
def test_what_proves_for_no_reason_is_refused(prove_text, source, problem):
    assert prove_text(source).returncode == 0
    result = prove_text(source, "--smoke")
    assert result.returncode == 1 and problem in result.stdout, result.stdout + result.stderr


def test_a_sound_function_passes(prove_text):
    result = prove_text(function("", "if (x < 0)\nreturn 1;\nreturn 0;"), "--smoke")
    assert result.returncode == 0 and "smoke tests: " in result.stdout, result.stdout


@pytest.mark.parametrize("condition, status", [("START", 0), ("START > 1", 1)])
def test_a_statement_must_be_alive_in_some_instance(box, condition, status):  # noqa: F811
    body = f"    int x = {condition};\n    if (x)\n        return START;\n    return START;"
    box.replace(HEADER, "    return START;", body)
    result = box.run("prove", "box", "--smoke")
    assert result.returncode == status, result.stdout + result.stderr
    assert ("dead: start_: this statement is never reached" in result.stdout) == bool(status)
