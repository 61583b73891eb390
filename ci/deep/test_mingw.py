"""The headers, with every option, and the registry compile for Windows. Nothing is run."""

import subprocess

import pytest
from test_headers import EVERY_OPTION, ROOT, WARNINGS


def compile_for_windows(compiler, *arguments, **options):
    command = [f"x86_64-w64-mingw32-{compiler}", *WARNINGS, f"-I{ROOT / 'containers'}", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr[:3000]


@pytest.mark.parametrize("language", [["gcc", "-xc", "-std=c11"], ["g++", "-xc++", "-std=c++17"]])
def test_the_headers_compile(language, tmp_path):
    keep = "-fkeep-inline-functions"
    compile_for_windows(*language, keep, "-c", "-", input=EVERY_OPTION, cwd=tmp_path)


def test_the_registry_compiles(tmp_path):
    source = ROOT / "containers" / "src" / "object.c"
    compile_for_windows("gcc", "-std=c11", "-c", source, cwd=tmp_path)
