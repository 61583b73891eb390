"""Campaigns that resume and go on past a finding, and `holdfast corpus`."""

import pytest
import traces
import vector
from conftest import ROOT


def stage(user, name):
    [found] = [run for run in user.report["runs"] if run["stage"] == name]
    return found["counts"]


@pytest.mark.parametrize("engine", ["libfuzzer", "afl"])
def test_an_engine_gets_past_shallow_faults_to_a_deep_one(user, engine):
    user.plant(vector.MISSED_DROP, vector.UNCHECKED_GROWTH, vector.WRONG_WHEN_LARGE)
    assert user.run("fuzz", "--engine", engine, "--runs", 5000, "--seed", 1).returncode == 1
    assert {each["kind"] for each in user.report["findings"]} >= {"leak", "ubsan", "mismatch"}


def test_the_next_campaign_starts_from_what_either_engine_found(user):
    sizes = []
    for engine in ("afl", "libfuzzer", "afl"):
        assert user.run("fuzz", "--engine", engine, "--runs", 1500, "--seed", 1).returncode == 0
        assert stage(user, "corpus")["executions"] == 1 + (sizes[-1] if sizes else 0)
        sizes.append(len(list((user.folder / "out" / "corpus" / "vector").iterdir())))
    assert 5 < sizes[0] < sizes[1]
    assert stage(user, "AFL++")["edges"] > 10


def test_a_crash_is_reported_again_until_it_is_fixed(user):
    options = ["--engine", "libfuzzer", "--seed", 1, "--runs"]
    user.plant(vector.WRONG_WHEN_LARGE)
    assert user.run("fuzz", *options, 3000).returncode == 1
    assert "corpus: FAILED" in user.run("fuzz", *options, 1).stdout
    user.plant()
    assert user.run("fuzz", *options, 200).returncode == 0


def test_corpus_merges_what_is_new_and_nothing_that_fails(user):
    seeds = user.folder / "corpus" / "vector" / "seeds"
    mine = user.write("corpus/vector/seeds/mine.ops", "add 1\n")
    user.run("fuzz", "--engine", "libfuzzer", "--runs", 3000, "--seed", 1)
    assert user.run("corpus").returncode == 0
    first = set(seeds.iterdir())
    assert mine in first
    assert 3 < len(first) < len(list((user.folder / "out" / "corpus" / "vector").iterdir()))
    assert user.run("replay", seeds).returncode == 0

    user.plant(
        ("    v->items[index] = item;\n", "    v->items[index] = item + (v->num == 3000);\n")
    )
    crash = traces.record(0) * 3001
    result = user.run("corpus", user.write("crash", crash))
    assert result.returncode == 1 and "crash: mismatch" in result.stdout
    assert crash not in [path.read_bytes() for path in seeds.iterdir()]


def test_corpus_with_nothing_to_run_is_not_clean(user):
    result = user.run("corpus")
    assert result.returncode == 2 and "nothing ran" in result.stderr


def test_the_committed_seeds_stay_small():
    assert 0 < sum(path.stat().st_size for path in ROOT.glob("corpus/*/seeds/*")) < 2_000_000
