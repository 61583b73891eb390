"""The sorts under each compiler: what depends on its builtins, and on how it lays out the stack."""

import resource
import subprocess
from pathlib import Path

import pytest

TESTS = Path(__file__).resolve().parent


def build_and_run(program, compiler, source, *flags):
    command = [compiler, "-std=c11", f"-I{TESTS.parent}", TESTS / source, *flags, "-o", program]
    subprocess.run(command, check=True)
    result = subprocess.run([program], capture_output=True, text=True, preexec_fn=limit_the_stack)
    assert result.returncode == 0, result.stdout + result.stderr


def limit_the_stack():
    resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_elements_of_1_mib_need_no_more_than_8_mib_of_stack(compiler, level, tmp_path):
    build_and_run(tmp_path / "large", compiler, "large_elements.c", level)


@pytest.mark.parametrize("source", ["test_sort_twins.c", "test_index_twins.c"])
def test_the_leaves_agree_with_their_twins_under_gcc(source, tmp_path):
    """`make test` builds the same file with clang, which has other builtins."""
    build_and_run(tmp_path / "twins", "gcc", source, "-O2", "-lcmocka")


def test_an_order_may_pass_its_operands_by_pointers_that_are_not_const():
    text = """
    static int compare(int *x, int *y) { return *x < *y; }
    #define HF_NAME ints
    #define HF_T int
    #define HF_LESS(x, y) compare(&(x), &(y))
    #include <holdfast/array.h>
    """
    command = ["gcc", "-Werror", "-fsyntax-only", f"-I{TESTS.parent}", "-xc", "-"]
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
