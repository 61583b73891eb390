"""The benchmark's arithmetic, on samples that are made up."""

import pytest
from benchmarking import ratios


def sample(contender, time, size=1000, **more):
    fields = {"family_index": 0, "label": "peer", "target": 0.5, "bytes": 8.0}
    name = f"map hit/1000/{contender}/{size}/manual"
    return {"name": name, "real_time": time, **fields, **more}


def test_a_ratio_is_of_the_least_times_and_a_miss_is_marked():
    times = [("holdfast", 9), ("holdfast", 6), ("peer", 10), ("peer", 30), ("other", 3)]
    results = ratios.of_samples(sample(*each) for each in times)
    table = ratios.targets_table({"gcc": results, "clang": results})
    assert table.splitlines()[-1] == "| map hit | `peer` | 0.5 | **0.60** | 0.60 |"
    assert ratios.others_table(results).splitlines()[-1] == "| map hit | `other` | 2.00 |"


def test_sizes_across_a_doubling_give_a_geometric_mean():
    times = [("holdfast", 2, 793), ("holdfast", 8, 1000), ("holdfast", 4, 1259), ("other", 4, 1000)]
    times += [("peer", 1, size) for size in (793, 1000, 1259)]
    (cell,) = ratios.of_samples(sample(*each) for each in times)["map hit"]
    assert cell.ratios == pytest.approx({"peer": 4, "other": 2})


def test_runs_give_their_median_and_another_library_needs_only_the_first():
    runs = [[("holdfast", 9), ("other", 3)], [("holdfast", 1)], [("holdfast", 2)]]
    results = [ratios.of_samples(sample(*each) for each in [*run, ("peer", 10)]) for run in runs]
    (cell,) = ratios.median_of(results)["map hit"]
    assert cell.ratios == pytest.approx({"peer": 0.2, "other": 3})


def test_a_wrong_checksum_gives_no_ratio():
    wrong = sample("peer", 1, error_occurred=True, error_message="its checksum differs")
    with pytest.raises(ratios.Disagreement, match="map hit, 1000 elements: peer: its checksum"):
        ratios.of_samples([sample("holdfast", 1), wrong])
