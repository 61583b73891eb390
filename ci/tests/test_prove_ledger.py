"""Units and ledgers, on a project with one tiny template."""

import re

import pytest

HEADER = "containers/holdfast/box.h"
LEDGER = "proofs/box/ledger.toml"

BOX = r"""#define HF_JOIN_(a, b) a##_##b
#define HF_JOIN(a, b) HF_JOIN_(a, b)
#define HF_FN(name) HF_JOIN(HF_NAME, name)
#ifdef __cplusplus
extern "C" {
#endif

/*@ terminates \true; exits \false; assigns \nothing; ensures \result == 0; */
static inline int hf_leaf(void)
{
#ifdef __FRAMAC__
    return 0;
#else
    return __builtin_ctz(1);
#endif
}

/*@ terminates \true; exits \false; assigns \nothing; ensures \result == START; */
static inline int HF_FN(start_)(void)
{
    return START;
}

/*@ terminates \true; exits \false; assigns \nothing; ensures \result >= 0; */
static inline int HF_FN(first)(void)
{
    return HF_FN(start_)();
}

/*@ terminates \true; exits \false; assigns \nothing; ensures zero: \result == 0; */
static inline int HF_FN(get)(void)
{
    hook();
    return hf_leaf();
}

#if START
/*@ terminates \true; exits \false; assigns \nothing; ensures \result == 1; */
static inline int HF_FN(extra)(void)
{
    return 1;
}
#endif
#ifdef __cplusplus
}
#endif
"""

UNIT = r"""#define HF_NAME boxes
/*@ terminates \true; exits \false; assigns \nothing; */
void hook(void);
#include <holdfast/box.h>
"""

CLAIMS = """[functions."holdfast/box.h"]
full = ["start_", "get", "extra"]
safe.first = "which number"
trusted.hf_leaf = { reason = "a builtin", test = "ci/holdfast: stands in", twin = true }

[assumed]
hook = "the user's"
"""


@pytest.fixture
def box(bare):
    bare.write(HEADER, BOX)
    bare.write("proofs/box/main.c", "#define START 0\n" + UNIT)
    bare.write("proofs/box/one.c", "#define START 1\n" + UNIT)
    bare.write(LEDGER, CLAIMS)
    return bare


def functions_by_unit(result):
    assert result.returncode == 0, result.stdout + result.stderr
    found = re.findall(r"proofs/box/(\w+)\.c: (\d+) function", result.stdout)
    return {unit: int(count) for unit, count in found}


def test_the_main_unit_alone_is_the_default(box):
    result = box.run("prove")
    assert functions_by_unit(result) == {"main": 4}
    assert "functions: 2 full, 1 safe, 1 trusted, 0 unproved" in result.stdout


def test_an_option_unit_proves_what_it_changes_and_the_callers_of_changed_contracts(box):
    assert functions_by_unit(box.run("prove", "box", "--all-options")) == {"main": 4, "one": 3}
    box.write("proofs/box/one.c", "#define START -1\n" + UNIT)
    result = box.run("prove", "box", "--all-options")
    assert result.returncode == 1
    assert re.search(r"box.h:24: unproved: boxes_first: .* \[one.c\]", result.stdout)


def test_a_whole_unit_proves_everything_and_spares_the_others(box):
    box.write("proofs/box/same.c", "#define START 1\n" + UNIT)
    box.write(LEDGER, 'whole = ["one.c"]\n' + CLAIMS)
    assert functions_by_unit(box.run("prove", "--all-options")) == {"main": 4, "one": 5, "same": 0}


@pytest.mark.parametrize("name, units", [
    ("first", {"main": 1}), ("boxes_start_", {"main": 1}), ("extra", {"one": 1}),
])
def test_one_function_is_proved_in_the_first_unit_that_has_it(box, name, units):
    assert functions_by_unit(box.run("prove", "box", "--function", name)) == units


def test_a_trusted_body_is_skipped_unless_it_is_a_twin(box):
    box.replace(HEADER, "return 0;", "return 5;")
    assert "unproved: hf_leaf" in box.run("prove").stdout
    box.replace(LEDGER, ", twin = true", "")
    assert functions_by_unit(box.run("prove")) == {"main": 3}
    assert box.run("prove", "--function", "hf_leaf").returncode == 2


def test_an_unproved_level_is_counted(box):
    box.replace(HEADER, "return hf_leaf();", "return 9;")
    box.replace(LEDGER, '"get", "extra"]', '"extra"]\nunproved.get = "too hard"')
    result = box.run("prove")
    assert functions_by_unit(result) == {"main": 3}
    assert "1 trusted, 1 unproved" in result.stdout


def test_a_shared_ledger_may_list_a_named_admit(box):
    box.replace(HEADER, "hook();", "hook(); /*@ admit obvious: 1 < 2; */")
    assert "the admit obvious is not under [assumed]" in box.run("prove").stdout
    box.write("proofs/core/ledger.toml", '[assumed]\nobvious = "it is"')
    assert functions_by_unit(box.run("prove")) == {"main": 4}


def test_a_function_is_proved_only_by_the_target_that_lists_it(box):
    box.write("proofs/lid/main.c", "#define START 1\n" + UNIT)
    box.write("proofs/lid/ledger.toml", '[functions."holdfast/box.h"]\nfull = ["extra"]')
    box.replace(LEDGER, ', "extra"', "")
    result = box.run("prove", "lid")
    assert "proofs/lid/main.c: 1 function," in result.stdout
    assert "functions: 1 full, 0 safe, 0 trusted" in result.stdout
    assert functions_by_unit(box.run("prove", "--all-options")) == {"main": 4, "one": 2}
    assert "another target's ledger" in box.run("prove", "lid", "--function", "get").stderr

    box.write("proofs/lid/main.c", "#define START 0\n" + UNIT)
    result = box.run("prove", "--all-options")
    assert result.returncode == 1
    assert "uncovered: extra: no unit instantiates it" in result.stdout


def test_a_users_file_takes_the_library_from_its_contracts(box):
    client = r"/*@ assigns \nothing; ensures \result == 0; */ int f(void) { return boxes_get(); }"
    box.write("user.c", "#define START 0\n" + UNIT + client)
    result = box.run("prove", "user.c")
    assert result.returncode == 0, result.stdout
    assert "user.c: 1 function," in result.stdout
    assert "assumed: library function boxes_get" in result.stdout


GET_CLAUSES = r"terminates \true; exits \false; assigns \nothing; ensures zero"
AXIOM = "/*@ axiomatic A { predicate p(integer x); axiom p_0: p(0); } */\n#if START"


@pytest.mark.parametrize("file, old, new, message", [
    (LEDGER, '"get", ', "", "box.h:31: ledger: get: has no ledger entry"),
    (LEDGER, '"get"', '"get", "gone"', "ledger.toml:2: ledger: stale: holdfast/box.h defines no"),
    (LEDGER, "ci/holdfast:", "absent.c:", "stands in for hf_leaf does not exist: absent.c"),
    (LEDGER, "[functions", 'whole = ["no.c"]\n[functions', "stale: there is no unit no.c"),
    (LEDGER, "hook =", "crook =", "the bodiless function hook is not under [assumed]"),
    (LEDGER, "hook =", 'gone = "x"\nhook =', "stale: no unit assumes gone"),
    (HEADER, "#if START", AXIOM, "the axiom p_0 is not under [assumed]"),
    (HEADER, "hook();", "hook(); /*@ admit 1 < 2; */", "an admit needs a name"),
    (HEADER, "#if START", "#if START == 2", "box.h:39: uncovered: extra: no unit instantiates it"),
    (HEADER, "    hook();", "#ifndef __FRAMAC__\nhook();\n#endif\nhook();", "box.h:34: uncovered"),
    (HEADER, GET_CLAUSES, GET_CLAUSES.replace(r"terminates \true;", ""), "needs `terminates"),
    (HEADER, GET_CLAUSES, GET_CLAUSES.replace(r"exits \false;", ""), "boxes_get: needs `exits"),
    (HEADER, GET_CLAUSES, GET_CLAUSES.replace(r"assigns \nothing;", ""), "has no assigns clause"),
])
def test_a_broken_rule_is_exit_1(box, file, old, new, message):
    box.replace(file, old, new)
    result = box.run("prove", "--all-options")
    assert result.returncode == 1, result.stderr
    assert message in result.stdout


@pytest.mark.parametrize("old, new, message", [
    ("full = [", "full = ", "line 2"),
    ("safe.first", "sure.first", "unknown key 'sure'"),
    ('"which number"', '""', "safe.first must be a text"),
    ('"get"', '"get", "first"', "first is listed twice"),
    ('reason = "a builtin", ', "", "trusted.hf_leaf.reason must be a text"),
])
def test_a_malformed_ledger_is_exit_2(box, old, new, message):
    box.replace(LEDGER, old, new)
    result = box.run("prove")
    assert result.returncode == 2
    assert LEDGER in result.stderr and message in result.stderr
