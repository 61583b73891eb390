"""What holds for every target: its regressions pass, and its reproducers pass on correct code."""

import subprocess

import pytest
from conftest import ROOT, build_programs, deep_but_for
from holdfast_cli.fuzzing import selection, subjects
from holdfast_cli.reproducers import choosing, program
from holdfast_cli.triage import trials

SAMPLES = ROOT / "fuzz" / "tests" / "samples"
each_target = pytest.mark.parametrize("target", subjects.targets())


@each_target
def test_its_regressions_and_seeds_pass(holdfast, target):
    result = holdfast("replay", target, ROOT / "corpus" / target)
    assert result.returncode == 0, result.stdout + result.stderr


@each_target
def test_its_trace_of_version_1_keeps_its_meaning(target):
    """Neither file may change. A failure here means that stored corpora have lost their meaning."""
    sample = SAMPLES / f"{target}_version_1.ops"
    both = [str(sample), str(sample.with_suffix(".bin"))]
    for each in trials.transcribe(build_programs(target).triage, both):
        assert each.text.partition("\n")[2] == sample.read_text()


def covering(transcripts):
    """A few that between them have every operation and every setting of the corpus."""

    def features(each):
        return {line.split()[0] for line in each.operations.splitlines()} | {
            *each.settings.splitlines()
        }

    missing = set().union(*map(features, transcripts))
    while missing:
        best = max(transcripts, key=lambda each: len(features(each) & missing))
        missing -= features(best)
        yield best


@pytest.mark.parametrize("target", deep_but_for(["array"], subjects.targets()))
def test_its_seeds_make_programs_that_pass(target, tmp_path):
    [subject] = selection.resolve([target], [])
    seeds = sorted(map(str, subject.seeds.iterdir()))
    seeds.append(str(SAMPLES / f"{target}_version_1.ops"))
    triage = build_programs(target).triage
    short = [each for each in trials.transcribe(triage, seeds) if each.outcome.steps < 600]
    chosen = [each.outcome.path for each in covering(short)]
    for each in trials.transcribe(triage, chosen, with_code=True):
        assert not each.is_damaged, each.outcome.path
        code = each.on_tracked_memory if choosing.needs_tracked_memory(each) else each.on_heap
        (tmp_path / "repro.c").write_text(program.for_own_container(code))
        build = ["gcc", "-std=c11", "-Werror", f"-I{ROOT / 'containers'}", "repro.c"]
        for command in (build, ["./a.out"]):
            result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
            assert result.returncode == 0, (each.outcome.path, result.stderr[:2000])
