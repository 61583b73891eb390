"""What WP's model leaves out: Eva runs each driver of proofs/eva on real malloc and free."""

import re
import subprocess
from pathlib import Path

import pytest
from holdfast_cli import tools

ROOT = Path(__file__).resolve().parents[2]
DRIVERS = sorted((ROOT / "proofs" / "eva").glob("*.c"))
# These keep each allocation and each outcome of a call apart, so that there is no false alarm.
PRECISION = "-eva-slevel 2000 -eva-mlevel 20 -eva-split-return full -eva-alloc-builtin fresh"
# gcc preprocesses for Frama-C, and the headers then leave out what that cannot read.
DIALECT = ["-D__FRAMAC__"]
each_driver = pytest.mark.parametrize("driver", DRIVERS, ids=lambda path: path.stem)


def alarms(driver, tmp_path, *flags):
    """The contracts are WP's, and Eva cannot read their ghost state, so it gets the C alone."""
    headers = tmp_path / "libc.h"
    names = ("stdbool", "stddef", "stdint", "stdio", "stdlib", "string")
    headers.write_text("".join(f"#include <{name}.h>\n" for name in names))
    (tmp_path / "empty").mkdir()
    for name in names:
        (tmp_path / "empty" / f"{name}.h").touch()
    preprocess = ["gcc", "-E", "-nostdinc", *DIALECT, "-Iempty", f"-I{ROOT / 'containers'}"]
    code = subprocess.check_output([*preprocess, *flags, driver], cwd=tmp_path, text=True)
    (tmp_path / "driver.c").write_text(f'#include "libc.h"\n{code}')
    command = [tools.FRAMA_C.path(), "-c11", "-machdep", "gcc_x86_64", "driver.c", "-eva"]
    command += PRECISION.split()
    environment = {"PATH": "/usr/bin:/bin", "PWD": str(tmp_path)}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-3000:]
    assert "Values at end of function main:" in result.stdout
    found = re.findall(r"^\[eva:alarm\] .*(?:\n  .*)*", result.stdout, re.M)
    assert found or "NON TERMINATING" not in result.stdout.partition("function main:")[2][:50]
    return [" ".join(each.split()) for each in found]


@each_driver
def test_it_has_no_alarm(driver, tmp_path):
    assert alarms(driver, tmp_path) == []


@each_driver
@pytest.mark.parametrize(
    "fault, alarm", [("USE_AFTER_FREE", "dangling"), ("UNINITIALISED", "uninitialized")]
)
def test_a_planted_fault_is_an_alarm(driver, tmp_path, fault, alarm):
    assert any(alarm in each for each in alarms(driver, tmp_path, f"-D{fault}"))
