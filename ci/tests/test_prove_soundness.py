"""The gate refuses each way in which WP says yes wrongly, and accepts the honest twin of each."""

import re

import pytest

ASSUMED = r"terminates \true; exits \false;"


def assert_refused_though_wp_agrees(result, message):
    assert result.returncode == 1, result.stdout + result.stderr
    assert re.search(r"NOT PROVED, \d+ problems?, (\d+) of \1 goal", result.stdout)
    assert message in result.stdout


def test_an_unproved_goal_is_named_with_function_clause_file_and_line(prove_text):
    result = prove_text(r"""/*@ requires \valid(p);
    assigns *p;
    ensures stored: *p == 1;
    ensures returned: \result == 2; */
int store(int *p)
{
    *p = 1;
    //@ assert midway: *p == 7 || *p == 1;
    return 3;
}

/*@ assigns \nothing; */
int next(int x)
{
    return x + 1;
}

/*@ assigns \nothing; */
void client(int x)
{
    int cell;
    //@ check small: x < 5;
    store(&cell + 1);
}
""")
    assert result.returncode == 1
    assert re.findall(r"(.*: unproved: .*) \(the ", result.stdout) == [
        "user.c:4: unproved: store: ensures returned",
        "user.c:15: unproved: next: signed_overflow x + 1 <= 2147483647",
        "user.c:22: unproved: client: check small",
        r"user.c:23: unproved: client: precondition of store \valid(p)",
    ]


@pytest.mark.parametrize("selection", [[], ["--function", "one"]])
def test_a_false_lemma_is_not_assumed(prove_text, selection):
    result = prove_text(r"""
/*@ predicate big(integer x) = x > 100;
    lemma everything_is_big: \forall integer x; big(x); */
/*@ assigns \nothing; ensures big(\result); */
int one(void) { return 1; }
""", *selection)
    assert result.returncode == 1
    assert "user.c:3: unproved: lemma everything_is_big" in result.stdout


def test_a_changed_array_member_changes_its_struct(prove_text):
    result = prove_text(r"""
typedef struct { unsigned char bytes[5]; } name;
/*@ requires \valid(p) && p->bytes[1] == 0; assigns p->bytes[1]; ensures bogus: *p == \old(*p); */
void mark(name *p) { p->bytes[1] = 1; }
""")
    assert result.returncode == 1 and "unproved: mark: ensures bogus" in result.stdout


def test_a_logic_function_of_a_variable_does_not_bound_every_integer(prove_text):
    result = prove_text(r"""
const int step = 1;
/*@ logic int the_step{L} = step; */
/*@ requires the_step == 1; assigns \nothing; */
int next(int x) { return x + step; }
""")
    assert result.returncode == 1 and "unproved: next: signed_overflow" in result.stdout


def test_an_array_member_may_be_reached_field_by_field(prove_text):
    result = prove_text(r"""
typedef struct { unsigned char bytes[5]; } name;
/*@ requires \valid(p); assigns p->bytes[1]; ensures p->bytes[1] == 1; */
void mark(name *p) { p->bytes[1] = 1; }
""")
    assert result.returncode == 0, result.stdout


def test_union_members_are_refused(prove_text):
    result = prove_text(r"""
typedef union { int value; struct { int next; } link; } slot;
/*@ requires \valid(s); assigns s->link.next; ensures bogus: s->value == \old(s->value); */
void detach(slot *s) { s->link.next = -1; }
""")
    assert_refused_though_wp_agrees(result, "user.c:4: unsound: detach: uses the union member")


@pytest.mark.parametrize("clauses, message", [
    (r"ensures \fresh(\result, sizeof(int));", r"WP ignores \fresh"),
    (r"allocates \result;", r"WP ignores \fresh, allocates"),
    (r"ensures \valid(\result) && !\valid{Pre}(\result);", "not valid is contradictory"),
    (r"ensures \result == \null || is_new{Pre, Post}(\result);", r"but null proves \false"),
])
def test_a_contradictory_or_ignored_allocation_contract_is_refused(prove_text, clauses, message):
    result = prove_text(rf"""
/*@ predicate is_new{{A, B}}(int *p) = \valid{{B}}(p) && !\valid{{A}}(p); */
/*@ {ASSUMED} assigns \nothing; {clauses} */
int *allocate(void);
/*@ assigns \nothing; */
int *make(void) {{ return allocate(); }}
""")
    assert_refused_though_wp_agrees(result, message)


def test_a_free_that_promises_invalidity_is_refused(prove_text):
    result = prove_text(rf"""
/*@ requires \valid(p); {ASSUMED} assigns \nothing; ensures !\valid(p); */
void release(int *p);
/*@ requires \valid(p); assigns \nothing; ensures bogus: \result == 1; */
int finish(int *p) {{ release(p); return 0; }}
""")
    assert_refused_though_wp_agrees(result, "not valid is contradictory")


@pytest.mark.parametrize("exits, message", [
    (r"exits \false;", r"hook: its assumed contract is contradictory: a call proves \false"),
    ("", r"hook: needs `exits \false`"),
])
def test_a_contradictory_callee_is_refused(prove_text, exits, message):
    result = prove_text(rf"""
/*@ {exits} assigns \nothing; ensures \result > x; ensures \result < x; */
int hook(int x, int (*unused)(int, char), const char *text);
/*@ assigns \nothing; ensures bogus: \result == 1; */
int call(void) {{ hook(0, 0, 0); return 0; }}
""")
    assert_refused_though_wp_agrees(result, message)


def test_a_contradictory_ghost_function_is_refused(prove_text):
    result = prove_text(rf"""
/*@ ghost /@ {ASSUMED} assigns \nothing; ensures n != n; @/ void hint(int n); */
/*@ assigns \nothing; ensures bogus: \result == 1; */
int call(void) {{ /*@ ghost hint(0); */ return 0; }}
""")
    assert_refused_though_wp_agrees(result, "hint: its assumed contract is contradictory")


def test_contradictory_axioms_are_refused(prove_text):
    result = prove_text(r"""
/*@ axiomatic Rank {
      logic integer rank{L}(int *p) reads *p;
      axiom low{L}: \forall int *p; rank(p) < 0;
      axiom high{Now}: \forall int *p; \let least = 1; rank(p) >= least;
    } */
/*@ assigns \nothing; ensures bogus: rank(p) == 5; */
void nothing(int *p) {}
""")
    assert_refused_though_wp_agrees(result, "the axioms (low, high), with the lemmas, prove")


@pytest.mark.parametrize("separation, status", [(r"\true", 1), (r"\separated(p, &total)", 0)])
def test_a_pointer_may_reach_a_global_unless_the_contract_says_not(prove_text, separation, status):
    result = prove_text(rf"""
int total;
/*@ ghost int calls; */
/*@ requires \valid(p) && {separation}; assigns *p, total, calls; ensures kept: *p == 1; */
void both(int *p) {{ *p = 1; total = 2; /*@ ghost calls = 1; */ }}
""")
    assert result.returncode == status, result.stdout
    assert ("both: ensures kept" in result.stdout) == bool(status)


def test_a_write_through_a_cast_pointer_is_refused(prove_text):
    result = prove_text(r"""
/*@ requires \valid(p) && \valid((char *)p) && *p == 0; assigns *(char *)p;
    ensures bogus: *p == 0; */
void poke(int *p) { *(char *)p = 1; }
""")
    assert result.returncode == 1
    assert "Cast with incompatible pointers types" in result.stdout


@pytest.mark.parametrize("source", [
    r"/*@ assigns \nothing; */ int f(int x) { /*@ admit x == 1; */ return x + 1; }",
    r"/*@ assigns \nothing; admit ensures one: \result == 1; */ int f(int x) { return x; }",
    r"/*@ admit lemma easy: 1 < 2; */ /*@ assigns \nothing; */ void f(void) {}",
])
def test_any_admit_in_a_users_file_is_refused(prove_text, source):
    assert_refused_though_wp_agrees(prove_text(source), "an admit is not a proof")


@pytest.mark.parametrize("before, inside, message", [
    ("", "/*@ assert no_such_name == 1; */", "unbound logic variable no_such_name"),
    ("", "/*@ ensures x == 7; */ x = 1;", "Statement specifications not yet supported"),
    ("int g; /*@ global invariant positive: g > 0; */", "", "WP ignores a `global invariant`"),
    ("", '__asm__("nop" : "=r"(x));', "WP does not read assembly"),
])
def test_an_ignored_annotation_is_refused(prove_text, before, inside, message):
    result = prove_text(rf"{before} /*@ assigns \nothing; */ void f(int x) {{ {inside} }}")
    assert result.returncode == 1, result.stderr
    assert message in result.stdout


@pytest.mark.parametrize("source, message", [
    ("static inline int f(int x) { return x; }", "f: has no contract"),
    (r"/*@ ensures \result == x; */ int f(int x) { return x; }", "f: has no assigns clause"),
    (r"int g(void); /*@ assigns \nothing; */ int f(void) { return g(); }", "g: has no contract"),
    (
        r"/*@ assigns \nothing; ensures \result == 1; */"
        "static inline __attribute__((always_inline, cold)) int f(void) { return 0; }",
        "unproved: f: ensures",
    ),
    ("typedef int nothing_here;", "there are no goals"),
    ("", "there are no goals"),
    (
        r"/*@ assigns \nothing; ensures \false; */ void f(void) { f(); }",
        r"f: terminates \true",
    ),
    (
        r"/*@ assigns \nothing; ensures \false; */"
        r"void f(void) { /*@ loop assigns \nothing; */ for (;;) {} }",
        r"f: terminates \true",
    ),
    (
        r"/*@ terminates \false; assigns \nothing; ensures \false; */"
        r"void f(void) { /*@ loop assigns \nothing; */ for (;;) {} }",
        r"f: needs `terminates \true`",
    ),
])
def test_a_proof_of_too_little_is_refused(prove_text, source, message):
    result = prove_text(source)
    assert result.returncode == 1, result.stderr
    assert message in result.stdout


def test_assumptions_are_listed_in_the_verdict(prove_text):
    result = prove_text(rf"""
#include <stdlib.h>
/*@ axiomatic Cost {{ logic integer cost(integer x);
    axiom is_positive: \forall integer x; cost(x) > 0; }} */
/*@ {ASSUMED} assigns \nothing; ensures \result == cost(x); */
int hook(int x);
/*@ assigns \nothing; ensures \result > 0; */
int call(void) {{ return abs(hook(3)); }}
""")
    assert result.returncode == 0, result.stdout
    assert result.stdout.partition("\n")[0].endswith(", assuming 1 axiom, 1 bodiless function")
    assert re.findall("assumed: (.*)", result.stdout) == [
        "axiom is_positive", "bodiless function hook", "libc function abs",
    ]
