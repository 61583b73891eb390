"""Rules in a user's file: on a kind and on their own, from the finding to its reproducer."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "fuzz" / "examples"
TARGET = """
static void *create(const unsigned *settings) { total = 0; return &total; }
static void destroy(void *state) {}
static void check(void *state) {}
static size_t size(const void *state) { return (size_t)total; }
HF_FUZZ_TARGET(mine) = {%s.create = create, .destroy = destroy, .check = check, .size = size};
"""


def target(rules, fields=""):
    start = "#include <holdfast/fuzz.h>\n#include <stdio.h>\n#include <string.h>\n"
    return f"{start}static int64_t total;\n{rules}{TARGET % fields}"


class User:
    def __init__(self, folder, holdfast):
        self.folder, self._holdfast = folder, holdfast

    def run(self, *words):
        return self._holdfast(*words, cwd=self.folder)

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def find(self, file, *more):
        options = ["--engine", "libfuzzer", "--runs", 2000, "--seed", 1, "--out", "out"]
        return self._finding(self.run("fuzz", file, *options, *more))

    def triage(self, file, trace):
        self.write("trace.ops", trace)
        return self._finding(self.run("triage", file, "trace.ops", "--out", "out"))

    def _finding(self, result):
        assert result.returncode == 1, result.stdout + result.stderr
        assert "repro.c:" not in result.stdout, "the reproducer is in doubt"
        [finding] = json.loads((self.folder / "out" / "report.json").read_text())["findings"]
        self.said = result.stdout
        self.program = (self.folder / "out" / finding["folder"] / "repro.c").read_text()
        self.main = self.program.partition("int main(void)")[2]
        return finding

    def reproduce(self):
        [build] = re.findall(r"^ +(clang.*) && ./repro \*/$", self.program, re.MULTILINE)
        subprocess.run(["bash", "-c", build], cwd=self.folder, check=True)
        return subprocess.run(["./repro"], cwd=self.folder, capture_output=True).returncode

    def assert_mended_by(self, file, text):
        assert self.reproduce() != 0
        self.write(file, text)
        assert self.reproduce() == 0


@pytest.fixture
def user(tmp_path, holdfast):
    return User(tmp_path, holdfast)


def operations(finding):
    return [line.split()[0] for line in finding["trace"].splitlines()[1:]]


def test_the_manuals_rule_on_a_map_finds_a_fault_and_its_program_passes_after_the_fix(user):
    manual = (ROOT / "docs" / "adapters.md").read_text()
    [rule] = re.findall(r"^```c addition\n(.*?)^```", manual, re.S | re.M)
    adapter = user.run("new", "map").stdout
    forgets_to_remove = """
        static bool take_value(void *c, hf_item key, hf_item *value) { return find(c, key, value); }
        #define table_remove_and_copy_value take_value
    """
    user.write("mine.c", adapter + forgets_to_remove + rule)
    finding = user.find("mine.c")
    assert operations(finding) == ["put", "take"]
    assert "table_remove_and_copy_value(c, " in user.main
    user.assert_mended_by("mine.c", adapter + rule)
    options = ["--engine", "libfuzzer", "--runs", 500, "--seed", 1, "--out", "again"]
    result = user.run("fuzz", "mine.c", *options)
    assert result.returncode == 0 and "never ran" not in result.stdout, result.stdout


def test_the_least_integer_can_be_shrunk(user):
    rule = """HF_FUZZ_RULE(0, negate, (int64_t, n, hf_fuzz_between(INT64_MIN, INT64_MAX)))
    {
        HF_FUZZ_EXPECT("result", true, HF_FUZZ_CALL(n != INT64_MIN));
    }"""
    user.write("mine.c", user.run("new", "queue").stdout + rule)
    assert user.find("mine.c")["trace"].endswith(f"negate {-2**63}\n")


def test_a_key_that_a_rule_gives_to_be_copied_may_be_copied_again(holdfast, tmp_path):
    (tmp_path / "mine.cpp").write_text(
        f"""#include "{ROOT}/fuzz/tests/complete/tables.cpp"
        HF_FUZZ_RULE(0, emplace, (hf_item, key, hf_fuzz_new_item(hf_fuzz_new_keys())))
        {{
            put(hf_fuzz_container, taken(key, 0));
            hf_fuzz_model_put(key, 0);
            hf_fuzz_switch_containers();
            HF_FUZZ_EXPECT("other", 0, hf_fuzz_model_num() + of(hf_fuzz_container).size());
            hf_fuzz_switch_containers();
        }}"""
    )
    (tmp_path / "t.ops").write_text("emplace 3\nadd_own 0\n")
    words = ["replay", "mine.cpp", "t.ops", "--", "-DKIND_set", "-O0"]
    result = holdfast(*words, cwd=tmp_path, env={"HOLD": "copied"})
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    "right, wrong, calls",
    [
        ("table->open[copy]->references++;", "", ["open", "dup"]),
        ("bytes + file->size, data", "bytes, data", ["open", "append", "append", "read"]),
    ],
    ids=["crash", "mismatch"],
)
def test_a_fault_behind_handles_is_found_and_its_program_passes_after_the_fix(
    user, right, wrong, calls
):
    shutil.copy(EXAMPLES / "file_table.c", user.folder / "mine.c")
    library = (EXAMPLES / "file_table.h").read_text()
    user.write("file_table.h", library.replace(right, wrong))
    assert operations(user.find("mine.c")) == calls
    assert "int fd1 = ft_open(&table);" in user.main
    user.assert_mended_by("file_table.h", library)


def test_repeated_calls_shrink_to_a_run_and_become_a_loop_in_cxx(user):
    source = target("""
        struct counter { int64_t count = 0; int64_t up(int) { return count += count < LIMIT; } };
        static counter subject;
        HF_FUZZ_RULE(0, up, (int, unused, hf_fuzz_below(1000)))
        {
            HF_FUZZ_EXPECT("result", ++total, HF_FUZZ_CALL(subject.up(unused)));
        }
    """).replace("total = 0;", "total = 0; subject = {};")
    user.write("mine.cpp", source.replace("LIMIT", "300"))
    finding = user.triage("mine.cpp", "up 5\n" * 400)
    assert finding["trace"].splitlines()[1:] == ["up_run 301 0 0"]
    assert "for (" in user.main and len(user.main.splitlines()) < 15, user.main
    user.assert_mended_by("mine.cpp", source.replace("LIMIT", "INT64_MAX"))


def test_a_run_of_costly_calls_ends_early_and_one_of_cheap_calls_does_not(user):
    user.write("mine.c", target("""
        static int64_t calls;
        HF_FUZZ_RULE(0, resize, (int64_t, count, hf_fuzz_below(1 << 21)))
        {
            total = count;
            calls++;
        }
        HF_FUZZ_RULE(1, refill, (int64_t, count, hf_fuzz_below(1 << 12)))
        {
            for (total = 0; total < count; total++)
                hf_item_drop(hf_item_new(0));
            calls++;
        }
        HF_FUZZ_RULE(2, has_made, (int64_t, count, hf_fuzz_below(1 << 13)))
        {
            HF_FUZZ_EXPECT("calls", count, calls);
            calls = 0;
        }
    """))
    user.write("trace.ops", """
        resize_run 4096 1 1
        has_made 4096
        resize 1024
        resize_run 4096 0 1024      # no call adds or removes one
        has_made 33
        resize 1048576
        resize_run 4096 1 1048577   # each adds one, to a large container
        has_made 33
        resize 0
        refill_run 4096 1 1         # each adds one, and makes every item anew
        has_made 258
    """)
    result = user.run("replay", "mine.c", "trace.ops")
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_trace_that_passes_a_limit_of_the_harness_is_an_error_and_no_finding(user):
    user.write("mine.c", target("""
        HF_FUZZ_RULE(0, hoard, (int, count, hf_fuzz_below(18)))
        {
            while (count-- > 0)
                hf_fuzz_scratch(1);
        }
    """))
    options = ["--engine", "libfuzzer", "--runs", 2000, "--seed", 1, "--out", "out"]
    result = user.run("fuzz", "mine.c", *options)
    assert result.returncode == 2 and "may have 16 scratch blocks" in result.stderr, result.stdout
    report = json.loads((user.folder / "out" / "report.json").read_text())
    assert report["findings"] == [] and len(report["errors"]) == 1


def test_a_handle_may_be_a_struct_with_padding(user):
    source = target("""
        typedef struct id { char tag; int64_t number; } id;
        HF_FUZZ_HANDLES(ids, id, int64_t);
        static int64_t made;
        static id make(void) { id next; next.tag = 'x'; next.number = ++made; return next; }
        static int64_t number_of(id which) { return which.number WRONG; }
        HF_FUZZ_RULE(0, make)
        {
            id fresh = HF_FUZZ_CALL(make());
            *HF_FUZZ_KEEP(ids, fresh) = ++total;
        }
        HF_FUZZ_RULE(1, ask, (id, which, hf_fuzz_handle(&ids)))
        {
            HF_FUZZ_EXPECT("result", *HF_FUZZ_MODEL(ids, which), HF_FUZZ_CALL(number_of(which)));
        }
    """).replace("total = 0;", "total = made = 0;")
    user.write("mine.c", source.replace("WRONG", "% 3"))
    assert operations(user.find("mine.c")) == ["make"] * 3 + ["ask"]
    assert "hf_fuzz_replay" not in user.main
    user.assert_mended_by("mine.c", source.replace("WRONG", ""))


@pytest.mark.parametrize("type_, first", [("char *", "&cells[%d]"), ("short ", "-%d")])
def test_a_handle_that_is_listed_among_the_locals_is_still_a_variable(user, type_, first):
    """The fix changes its value, so a literal would not do."""
    source = target("""
        static char cells[9];
        HF_FUZZ_HANDLES(ids, TYPE, int);
        static TYPE make(void) { return FIRST; }
        static int ask(TYPE which) { return which == FIRST && FIRST == RIGHT; }
        HF_FUZZ_RULE(0, make)
        {
            TYPE fresh = HF_FUZZ_CALL(make());
            HF_FUZZ_KEEP(ids, fresh);
            HF_FUZZ_EXPECT("result", 1, HF_FUZZ_CALL(ask(fresh), fresh));
        }
    """).replace("TYPE", type_).replace("RIGHT", first % 2)
    user.write("mine.c", source.replace("FIRST", first % 1))
    user.triage("mine.c", "make\n")
    assert f"{type_}fresh1 = make();" in user.main and "ask(fresh1)" in user.main, user.main
    user.assert_mended_by("mine.c", source.replace("FIRST", first % 2))


@pytest.mark.deep
def test_a_users_variants_share_their_rules(user):
    user.write("rules.h", """
        #include <holdfast/fuzz/variant.h>
        static int64_t total;
        static COUNT count;
        HF_FUZZ_RULE(0, add, (int, amount, hf_fuzz_between(0, 200)))
        {
            HF_FUZZ_EXPECT("result", total += amount, HF_FUZZ_CALL(count += amount));
        }
        static void *create(const unsigned *settings) { total = count = 0; return &total; }
        static void nothing(void *state) {}
        static size_t size(const void *state) { return 0; }
        HF_FUZZ_VARIANT(VARIANT) = {
            .create = create, .destroy = nothing, .check = nothing, .size = size};
    """)
    variant = '#define VARIANT %s\n#define COUNT %s\n#include "rules.h"\n'
    user.write("wide.c", variant % ("0, wide", "int64_t"))
    user.write("narrow.c", variant % ("1, narrow", "uint8_t"))
    user.write("mine.c", """
        #include <holdfast/fuzz.h>
        HF_FUZZ_TARGET(mine) = {.settings = {&hf_fuzz_variants}};
    """)
    finding = user.find("mine.c", "--", "wide.c", "narrow.c")
    assert "variant narrow" in finding["trace"] and operations(finding)[1:] == ["add", "add"]
    user.assert_mended_by("narrow.c", variant % ("1, narrow", "int64_t"))


SILENT = """
    static hf_fuzz_operations table;
    HF_FUZZ_ARGUMENT(an_amount, "amount") { return hf_fuzz_between(0, 9); }
    HF_FUZZ_OPERATION(table, 0, add, NULL, &an_amount)
    {
        total += arguments[0];
        HF_FUZZ_EXPECT("small", true, total != WRONG);
    }
"""
HALF_RECORDED = """
    static int64_t amount_added(void) { return total == WRONG ? 1 : total; }
    HF_FUZZ_RULE(0, add, (int, amount, hf_fuzz_between(0, 9)))
    {
        total += amount;
        HF_FUZZ_EXPECT("result", total, HF_FUZZ_CALL(amount_added()));
    }
"""


@pytest.mark.deep
@pytest.mark.parametrize(
    "source",
    [target(SILENT, ".operations = &table, "), target(HALF_RECORDED)],
    ids=["no_calls", "state_changed_outside_calls"],
)
def test_the_trace_is_replayed_where_calls_would_not_pass_after_the_fix(user, source):
    user.write("mine.c", source.replace("WRONG", "7"))
    user.triage("mine.c", "add 3\nadd 4\n")
    assert "hf_fuzz_replay(" in user.main
    user.assert_mended_by("mine.c", source.replace("WRONG", "-1"))


def test_each_domain_gives_what_the_trace_chose(user):
    user.write("mine.c", target("""
        static bool is_odd(int64_t value) { return value % 2; }
        static void halve(const hf_fuzz_draw *draw) { *(double *)draw->value = draw->number / 2.0; }
        HF_FUZZ_RULE(0, say, (int, odd, hf_fuzz_such_that(hf_fuzz_between(10, 20), is_odd)),
                     (const char *, mode, HF_FUZZ_ONE_OF("r", "w")),
                     (size_t, length, hf_fuzz_or_huge(hf_fuzz_below(odd), 1000, 1001)),
                     (const char *, text, hf_fuzz_bytes(length)),
                     (double, half, hf_fuzz_converted(hf_fuzz_below(9), halve)))
        {
            printf("<%d %s %zu %.3s %g>\\n", odd, mode, length, text, half);
        }
    """))
    user.write("good.ops", f"say 1 1 3 {4 * ord('a')} 3\nsay 0 0 1000 {4 * ord('z') + 1} 0\n")
    result = user.run("replay", "mine.c", "good.ops", "--show")
    assert "<13 w 3 abc 1.5>" in result.stdout and "<11 r 1000 zzz 0>" in result.stdout, result
    user.write("bad.ops", "say 0 0 11 0 0\n")
    result = user.run("replay", "mine.c", "bad.ops")
    assert result.returncode == 2 and "length" in result.stderr


def test_a_crash_in_a_rule_is_placed_by_its_name(user):
    user.write("mine.c", target("""
        HF_FUZZ_RULE(0, peek, (const char *, data, hf_fuzz_bytes(4))) { total = data[4]; }
    """))
    assert user.triage("mine.c", "peek 0\n")["title"].endswith("(heap-buffer-overflow) in peek")
    assert "in peek at mine.c" in user.said and "hf_r" not in user.said


@pytest.mark.parametrize(
    "rule, message",
    [
        ("HF_FUZZ_RULE(20, mine) {}", "19"),
        ("HF_FUZZ_RULE(0, mine) { hf_fuzz_model_get(0); }", "is for another kind of adapter"),
    ],
)
def test_a_rule_that_does_not_fit_its_kind_is_refused(user, rule, message):
    user.write("mine.c", user.run("new", "set").stdout + rule)
    user.write("trace.ops", "mine\n")
    result = user.run("replay", "mine.c", "trace.ops")
    assert result.returncode == 2 and message in result.stderr, result.stdout + result.stderr


def test_the_kinds_and_the_targets_use_only_the_public_headers():
    files = [file for name in ("kinds", "targets") for file in ROOT.glob(f"fuzz/{name}/**/*.[ch]")]
    private = re.compile(r'#include ["<](\.\./)*(engine|runtime)/|\bextern .*\bhf_fuzz_\w+[;(]')
    assert files and [file.name for file in files if private.search(file.read_text())] == []
