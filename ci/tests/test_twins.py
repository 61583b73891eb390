"""The vector leaves, fuzzed against their plain twins."""

import pytest

TWINS = ["fuzz/tests/twins/twins.c", "--engine", "libfuzzer", "--runs", 2000, "--seed", 1]


@pytest.mark.parametrize("flags", [[], ["-march=native"]], ids=["baseline", "native"])
def test_they_agree(holdfast, tmp_path, flags):
    result = holdfast("fuzz", *TWINS, "--out", tmp_path, "--", "fuzz/tests/twins/plain.c", *flags)
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_search_that_takes_reals_for_their_bits_is_found(warm_scratch):
    header = "containers/holdfast/core/vector.h"
    warm_scratch.replace(header, "EQUAL_AS(float,", "EQUAL_AS(uint32_t,")
    trace = warm_scratch.write("zeros.ops", "put 767 128\nfind 767\n")
    result = warm_scratch.run("replay", TWINS[0], trace, "--", "fuzz/tests/twins/plain.c")
    assert result.returncode == 1 and "mismatch (find)" in result.stdout, result.stderr


def test_a_twin_that_differs_is_found(warm_scratch):
    group = "containers/holdfast/index/match.h"
    warm_scratch.replace(group, "== word % 0x100);", "== word % 0x100 && word % 0x100 != 128);")
    result = warm_scratch.run("fuzz", *TWINS, "--", "fuzz/tests/twins/plain.c")
    assert result.returncode == 1 and "mismatch (match)" in result.stdout, result.stderr
