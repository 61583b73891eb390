"""`holdfast coverage` can fail. `make coverage` shows that the real corpus is enough."""

import re
import shutil
from pathlib import Path

from conftest import ROOT
from holdfast_cli.covering.containers import is_met
from holdfast_cli.covering.counts import Counts
from holdfast_cli.covering.summary import Figure


def test_a_thin_corpus_fails_with_what_it_misses(warm_scratch):
    shutil.rmtree(warm_scratch.root / "corpus" / "bit_array")
    result = warm_scratch.run("coverage", "bit_array")
    assert result.returncode == 2 and "holds no trace" in result.stderr

    warm_scratch.write("corpus/bit_array/regressions/one.ops", "add 1\n" + "find 1\n" * 3)
    result = warm_scratch.run("coverage", "bit_array")
    assert result.returncode == 1 and "coverage: TOO LOW" in result.stdout, result.stderr
    assert re.search(r"remove.h:\d+: function: hf_bit_array_remove_at\n", result.stdout)
    assert ": branch: never " in result.stdout and ": line: " in result.stdout
    assert "function: hf_bit_array_find\n" not in result.stdout

    lcov = (warm_scratch.root / "build" / "coverage" / "lcov.info").read_text()
    calls = {name: int(n) for n, name in re.findall(r"^FNDA:(\d+),hf_bit_array_(\w+)", lcov, re.M)}
    # The check for leaks may run a trace again.
    assert (calls["add"], calls["find"], calls["remove_at"]) in [(1, 3, 0), (2, 6, 0)]
    for name, tag in [("functions", "FN"), ("lines", "L"), ("branches", "BR")]:
        hit, found = f"{tag}H", f"{tag}F"
        sums = [sum(map(int, re.findall(rf"^{key}:(\d+)", lcov, re.M))) for key in (hit, found)]
        assert f"{sums[0]:,} of {sums[1]:,} {name}" in result.stdout


def test_instances_add_up_and_one_that_skips_a_line_does_not_cover_it():
    file = ROOT / "containers" / "holdfast" / "core" / "check.h"
    lines = file.read_text().split("\n")
    test = lines.index("    if (!ok)") + 1

    def instance(runs, true, *regions):
        whole = [test - 4, 1, test + 3, 2, runs, 0, 0, 0]
        branches = [[test, 9, test, 12, true, runs - true, 0, 0, 4]] if true is not None else []
        record = {
            "name": "hf_check",
            "count": runs,
            "regions": [whole, *regions],
            "branches": branches,
        }
        return {"data": [{"functions": [{**record, "filenames": [str(file)]}]}]}

    counts = Counts(lambda each: each == file)
    counts.add(instance(5, None, [test - 1, 1, test + 2, 7, 0, 0, 0, 2]))
    counts.add(instance(3, 0, [test + 1, 9, test + 1, 51, 0, 0, 0, 0]))
    merged = counts.files[Path(file)]
    assert (merged.lines[test], merged.lines[test + 1]) == (3, 0)
    counts.add(instance(2, 2, [test + 1, 9, test + 1, 51, 2, 0, 0, 0]))
    assert sorted(merged.branches.values()) == [2, 3] and merged.lines[test + 1] == 2


def test_a_figure_is_never_rounded_up_to_its_threshold():
    short = Figure("lines", 98_999, 100_000)
    assert not is_met(short) and "98.99%" in str(short)
    assert is_met(Figure("lines", 99, 100)) and not is_met(Figure("lines", 0, 0))
