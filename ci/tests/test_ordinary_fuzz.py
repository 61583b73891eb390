"""Campaigns on any LLVMFuzzerTestOneInput."""

import zipfile

import pytest
from conftest import ROOT
from holdfast_cli.errors import UsageError
from holdfast_cli.ordinary import dictionaries
from ordinary import target
from test_hosted import CONTRACT, run

# No engine learns the word from this.
HASH = """\
static unsigned hash(const uint8_t *data, size_t size)
{
    unsigned total = 7;
    while (size-- > 0)
        total = total * 2654435761u + *data++;
    return total;
}
static int holds_word(const uint8_t *data, size_t size)
{
    for (size_t i = 0; i + 9 <= size; i++)
        if (hash(data + i, 9) == hash((const uint8_t *)"\\x01\\"sesame\\\\", 9))
            return 1;
    return 0;
}
"""
WORD = b'\x01"sesame\\'
DICTIONARY = '# words\nopen="\\x01\\"sesame\\\\"\n'


def fuzz(place, engine, runs):
    return place.findings("fuzz", "t.c", "--engine", engine, "--runs", runs, "--seed", 1)


def checks(findings):
    return sorted(each["check"] for each in findings)


@pytest.mark.parametrize("engine", ["libfuzzer", "afl"])
def test_an_engine_goes_on_behind_an_early_crash_and_uses_the_dictionary(place, engine):
    body = (
        "assert(size > 0 && data[0] != '#');\nif (holds_word(data, size)) *(volatile int *)8 = 1;"
    )
    place.write("t.c", target(body, HASH))
    assert checks(fuzz(place, engine, 10_000)) == ["abort"]
    place.write("t.dict", DICTIONARY)
    assert checks(fuzz(place, engine, 10_000)) == ["abort", "null-deref"]
    assert place.report()["runs"][-1]["counts"]["executions"] >= 9000


@pytest.mark.parametrize("engine", ["libfuzzer", "afl"])
def test_what_ends_no_process_or_ends_it_quietly_is_found(place, engine):
    body = (
        "static void *volatile sink;\n"
        "if (size > 2 && data[0] % 8 == 1) { sink = malloc(1); sink = 0; }\n"
        "if (size > 2 && data[0] % 8 == 2) _exit(0);\n"
        "if (size > 2 && data[0] == 'h') for (;;) sink = 0;"
    )
    place.write("t.c", target(body))
    place.write("holdfast.toml", '[[fuzz]]\nfile = "t.c"\ntimeout = 1')
    place.write("t_seed_corpus/near", "ggg")
    assert checks(fuzz(place, engine, 3000)) == ["ends", "exit", "leaked_malloc"]
    assert [each["passed"] for each in place.report()["runs"]] == [True, False]


def test_a_target_with_a_thread_is_started_again_after_each_crash(place):
    above = (
        "#include <pthread.h>\nstatic void *idle(void *p) { for (;;) pause(); }\n"
        "int LLVMFuzzerInitialize(int *c, char ***v)\n"
        "{ pthread_t t; return pthread_create(&t, 0, idle, 0); }"
    )
    place.write("t.c", target("assert(size > 0);\nassert(data[0] != 'x');", above))
    assert checks(fuzz(place, "libfuzzer", 3000)) == ["abort", "abort"]
    assert place.report()["runs"][-1]["counts"]["executions"] >= 2900


def test_a_target_that_always_fails_is_told_what_blocks_it_and_is_green_once_that_is_known(place):
    place.write(
        "t.c", target("static char bytes[16];\n*(int *)(bytes + 1 + size % 2) = 1;")
    )
    place.write("holdfast.toml", '[[fuzz]]\nfile = "t.c"\n')
    [finding] = place.findings("check", "--runs", 150, "--seed", 1)
    notes = "\n".join(place.report()["notes"])
    assert "-fno-sanitize=alignment may get past" in notes and "AFL++ did not run" in notes
    place.replace(
        "holdfast.toml", "[[fuzz]]", f'[[known]]\nid = "{finding["id"]}"\nwhy = "x"\n[[fuzz]]'
    )
    place.run("check", "--runs", 150, "--seed", 1, status=0)


@pytest.mark.deep
@pytest.mark.parametrize("engine", ["libfuzzer", "afl"])
def test_a_failure_that_needs_earlier_inputs_is_named_by_what_the_engine_saw(place, engine):
    ids = set()
    for fault, check in [("abort()", "abort"), ("calls <<= 30", "invalid-shift-base")]:
        place.write("t.c", target(f"static int calls;\nif (++calls == 300)\n {fault};"))
        [finding] = fuzz(place, engine, 1000)
        assert (finding["kind"], finding["check"]) == ("not_reproduced", check)
        assert fault in finding["location"]["lines"][4] and finding["harm"] != "other"
        ids.add(finding["id"])
    assert len(ids) == 2


@pytest.mark.deep
def test_unused_blocks_are_checked_in_a_target_that_changes_its_folder(place):
    above = 'int LLVMFuzzerInitialize(int *c, char ***v) { return chdir("/"); }'
    body = "char *block = malloc(4);\nmemcpy(block, data, size);\nif (size != 3) free(block);"
    place.write("t.c", target(body, above))
    place.write("t.dict", DICTIONARY)
    assert checks(fuzz(place, "libfuzzer", 5000)) == ["heap-buffer-overflow", "leaked_malloc"]
    place.run("corpus", "t.c", place.write("more/a", "a"), status=0)
    assert any(place.path.glob("corpus/t/seeds/*"))


def test_a_regression_keeps_a_finding_known_when_a_like_line_is_added_above(place):
    place.write("t.c", target("if (size == 1)\n abort();"))
    [finding] = place.findings("triage", "t.c", place.write("one", "1"), "--keep")
    place.write("holdfast.toml", f'[[known]]\nid = "{finding["id"]}"\nwhy = "x"')
    place.replace("t.c", "if (size == 1)", "if (size == 9999)\n abort();\nif (size == 1)")
    assert "1 known" in place.run("triage", "t.c", "corpus", status=0).stdout


def test_seeds_are_only_read_and_a_finding_stays_until_it_is_fixed(place):
    place.write("t.c", target("if (size > 20) assert(!holds_word(data, size));", HASH))
    seed = place.write("my seeds/index.html", WORD + b"." * 30)
    brief = ["--engine", "libfuzzer", "--runs", 200, "--seed", 1]
    [first] = place.findings("fuzz", "t.c", *brief, "--corpus", "my seeds")
    assert list(seed.parent.iterdir()) == [seed]
    [again] = place.findings("fuzz", "t.c", *brief, "--keep")
    assert (again["id"], again["stage"]) == (first["id"], "corpus")
    regression = place.path / "corpus" / "t" / "regressions" / f"{first['id']}.bin"
    assert len(regression.read_bytes()) == 21
    place.run("fuzz", "t.c", *brief, "--out", "fresh", status=1)

    place.replace("t.c", "assert(!holds_word(data, size))", "return holds_word(data, size) & 0")
    place.run("fuzz", "t.c", *brief, "--out", "out", status=0)
    place.run("corpus", "t.c", "--out", "out", status=0)
    assert any((place.path / "corpus" / "t" / "seeds").iterdir())


def test_a_campaign_resumes_with_what_the_last_one_reached(place):
    place.write("t.c", target('if (size > 3 && !memcmp(data, "open", 4)) puts("in");'))
    place.run(
        "fuzz",
        "t.c",
        "--engine",
        "libfuzzer",
        "--runs",
        50_000,
        "--seed",
        1,
        "--out",
        "out",
        status=0,
    )
    place.replace("t.c", 'puts("in")', "abort()")
    [finding] = place.findings("fuzz", "t.c", "--engine", "afl", "--runs", 100, "--seed", 1)
    assert finding["stage"] == "corpus"


@pytest.mark.parametrize("text", [DICTIONARY, "\ufeff" + DICTIONARY.replace("\n", " \r\n")])
def test_a_dictionary_reads_alike_however_it_was_saved(place, text):
    assert dictionaries.words(place.write("d", text)) == [WORD]
    assert dictionaries.words(place.write("e", dictionaries.text([WORD]))) == [WORD]
    with pytest.raises(UsageError, match="d:3: expected a word in double quotes"):
        dictionaries.words(place.write("d", text + "bare"))


def test_build_sh_takes_a_target_with_its_seeds_and_dictionary(place):
    place.write("fuzz/t.c", target("assert(!holds_word(data, size));", HASH))
    place.write("fuzz/t.dict", DICTIONARY)
    for name in ("t_seed_corpus/a", "t_seed_corpus/more/a", "corpus/t/regressions/b"):
        place.write(f"fuzz/{name}", name)
    assert (
        result := run([ROOT / "ci" / "build.sh", "fuzz/t.c"], place.path)
    ).returncode == 0, result.stderr
    out = place.path / CONTRACT["OUT"]
    archive = zipfile.ZipFile(out / "t_seed_corpus.zip")
    assert sorted(map(archive.read, archive.namelist())) == [
        b"t_seed_corpus/a",
        b"t_seed_corpus/more/a",
    ]
    assert (
        run([out / "t", "-runs=10000", "-seed=1", f"-dict={out}/t.dict"], place.path).returncode
        != 0
    )
    assert checks(place.findings("triage", out / "t", *place.path.glob("crash-*"))) == ["abort"]
