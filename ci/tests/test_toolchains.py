"""Fuzzing with the tools that other machines have: fewer, newer, or not of one version."""

import subprocess

import pytest
import vector
from holdfast_cli.fuzzing import engines, stacks

BRIEFLY = ("--runs", 200, "--seed", 1)
# As in a runtime that was built with its sources' paths.
COPY_IN_RUNTIME = """
#line 100 "/build/compiler-rt-22.1.0.src/lib/asan/asan_interceptors_memintrinsics.cpp"
void copy_bytes(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((volatile char *)to)[i] = ((const char *)from)[i];
}
"""
# What it compiles links only with its own runtime, and it knows a flag that AFL++'s does not.
OTHER_CLANG = """
[ "$1" != --version ] || { printf 'Other '; exec "$real" "$1"; }
for word; do shift; [ "$word" = -fnewer ] || set -- "$@" "$word"; done
case " $* " in
*' -c '*|*' -E '*) exec "$real" -include "$0.h" "$@" ;;
*) exec "$real" "$@" -Wl,--defsym=in_other_runtime=0 ;;
esac
"""
NEEDS_OTHER_RUNTIME = """extern char in_other_runtime[];
__attribute__((used)) static char *const needed = in_other_runtime;
"""
TARGET = "int LLVMFuzzerTestOneInput(const char *data, unsigned long size) { return 0; }\n"
# Every other start ends so, before the program has printed anything.
BAD_START = """
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void start(void)
{
    FILE *starts = fopen(STARTS, "a");
    fputc('.', starts);
    long count = ftell(starts);
    fclose(starts);
    if (count %% %d == 0) { %s }
}
"""
SILENTLY = "signal(SIGSEGV, SIG_DFL); raise(SIGSEGV);"
REFUSING = 'fputs("FATAL: Code 0x62 is out of application range.", stderr); _Exit(1);'


def stages(report):
    return {each["stage"] for each in report["runs"]}


@pytest.mark.deep
@pytest.mark.parametrize("tool, script, cause", [
    ("afl-clang-fast", None, "afl-clang-fast is missing: run "),
    ("afl-fuzz", "echo no shared memory; exit 1", "no shared memory"),
])
def test_with_no_engine_named_it_uses_those_that_work(user, toolbox, tool, script, cause):
    toolbox.fake(tool, script) if script else toolbox.remove(tool)
    result = user.run("fuzz", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 0 and "AFL++ was skipped" in result.stdout, result.stderr
    assert "libFuzzer" in stages(user.report) and "AFL++" not in stages(user.report)
    assert cause in user.report["notes"][0]
    assert user.run("fuzz", "--engine", "both", *BRIEFLY, env=toolbox.env).returncode == 2


@pytest.mark.deep
def test_afl_is_enough_for_an_adapter_and_no_engine_is_exit_2(user, toolbox):
    missing = "echo 'error: cannot find libclang_rt.fuzzer.a' >&2; exit 1"
    toolbox.fake("clang", f'case " $* " in *=fuzzer\\ *) {missing};; esac; exec "$real" "$@"')
    user.plant(vector.MISSED_DROP)
    result = user.run("fuzz", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 1 and stages(user.report) == {"corpus", "AFL++"}, result.stderr
    toolbox.remove("afl-fuzz")
    result = user.run("fuzz", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 2
    assert "libclang_rt.fuzzer.a" in result.stderr and "afl-fuzz is missing" in result.stderr


@pytest.mark.parametrize("source", [TARGET, pytest.param(vector.SOURCE, marks=pytest.mark.deep)],
                         ids=["ordinary", "adapter"])
def test_afl_may_have_another_clang(holdfast, user, toolbox, source):
    toolbox.fake("clang", OTHER_CLANG)
    (toolbox.folder / "clang.h").write_text(NEEDS_OTHER_RUNTIME)
    user.write("vector.c", source)
    result = user.run("fuzz", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 0 and {"libFuzzer", "AFL++"} <= stages(user.report), result.stderr
    assert "with its own clang" in holdfast("doctor", "fuzzing", env=toolbox.env).stdout

    result = user.run("fuzz", *BRIEFLY, "--", "-fnewer", env=toolbox.env)
    assert result.returncode == 0 and "AFL++ was skipped: its own clang" in result.stdout
    result = user.run("fuzz", "--engine", "both", *BRIEFLY, "--", "-fnewer", env=toolbox.env)
    assert result.returncode == 2 and "-fnewer" in result.stderr


def trapping(when):
    return TARGET.replace("return", f"if ({when}) __builtin_trap(); return")


def test_what_fails_only_with_afls_clang_is_put_down_to_that(user, toolbox):
    toolbox.fake("clang", OTHER_CLANG)
    (toolbox.folder / "clang.h").write_text("#define IS_AFLS 0\n")
    is_afls = "#ifndef IS_AFLS\n#define IS_AFLS 1\n#endif\n"
    user.write("vector.c", is_afls + trapping("IS_AFLS"))
    result = user.run("fuzz", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 0 and "AFL++ was skipped: a seed" in result.stdout, result.stderr
    assert "AFL++" not in stages(user.report)
    result = user.run("fuzz", "--engine", "both", *BRIEFLY, env=toolbox.env)
    assert result.returncode == 2 and "AFL++ builds with" in result.stderr

    user.write("vector.c", is_afls + trapping("IS_AFLS && size > 4"))
    result = user.run("fuzz", "--runs", 2000, "--seed", 1, env=toolbox.env)
    assert result.returncode == 1 and "AFL++ builds with" in result.stdout, result.stderr
    assert [each["kind"] for each in user.report["findings"]] == ["not_reproduced"]


def test_two_crashes_within_the_runtime_are_each_placed_at_the_users_line(user):
    first = "    if (index == 2) copy_bytes(v->items + v->max, &item, 8);\n"
    second = "if (index == 1) copy_bytes(v->items, v->items + v->max, 8);"
    declared = ("typedef struct", "void copy_bytes(void *, const void *, size_t);\ntypedef struct")
    text = vector.edited((vector.STORE, first + vector.STORE), vector.in_removal(second), declared)
    user.write("vector.c", text + COPY_IN_RUNTIME)
    user.write("t/a.ops", "add 1\n" * 3)
    user.write("t/b.ops", "add 1\nadd 1\nremove_at 1\n")
    result = user.run("triage", "t")
    lines = [at for at, line in enumerate(text.split("\n"), 1) if ") copy_bytes(" in line]
    places = sorted((each["file"], each["line"]) for each in user.report["findings"])
    assert places == [("vector.c", line) for line in lines], result.stdout + result.stderr
    assert "asan_interceptors" not in result.stdout


@pytest.mark.parametrize("file, is_toolchains", [
    ("/src/conda/compiler-rt-23/compiler-rt/lib/asan/../sanitizer_common/sanitizer_libc.h", True),
    ("/usr/src/debug/compiler-rt-18.src/lib/fuzzer/FuzzerLoop.cpp", True),
    ("/opt/env/bin/../lib/gcc/x86_64-conda-linux-gnu/16.2.0/include/c++/bits/stl_vector.h", True),
    ("/usr/bin/../lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/array", True),
    ("/usr/include/x86_64-linux-gnu/bits/string_fortified.h", True),
    ("/opt/env/x86_64-conda-linux-gnu/sysroot/usr/include/bits/stdio2.h", True),
    ("/usr/include/boost/container/vector.hpp", False),
    ("/usr/src/app/c++/bits/set.cpp", False),
    ("/home/me/app/include/c++/list.hpp", False),
    ("/home/me/app/lib/fuzzer/parse_fuzzer.c", False),
])
def test_which_files_are_the_toolchains(file, is_toolchains):
    assert stacks.is_toolchains(file) == is_toolchains


@pytest.mark.parametrize("plot, edges", [
    ("# relative_time, total_execs, edges_found\n1, 900, 7\n2, 1800, 12\n", 12),
    ("# relative_time, edges_found, total_crashes, servers_count\n2, 12, 0, 99\n3, 1", 12),
    ("# relative_time, edges_found\n", 0),
    ("", 0),
])
def test_afls_plot_is_read_by_the_names_of_its_columns(tmp_path, plot, edges):
    (tmp_path / "afl" / "default").mkdir(parents=True)
    (tmp_path / "afl" / "default" / "plot_data").write_text(plot)
    assert engines._afl_edges(tmp_path) == edges


def with_bad_starts(source, folder, every, how):
    return f'#define STARTS "{folder}/starts"\n{source}{BAD_START % (every, how)}'


@pytest.mark.parametrize("source, how", [(TARGET, SILENTLY), (vector.SOURCE, REFUSING)],
                         ids=["ordinary", "adapter"])
def test_a_sanitizer_that_dies_at_start_is_no_finding(user, source, how):
    user.write("vector.c", with_bad_starts(source, user.folder, 2, how))
    result = user.run("fuzz", "--engine", "libfuzzer", *BRIEFLY)
    assert result.returncode == 0, result.stdout + result.stderr
    assert (user.folder / "starts").stat().st_size > 3


@pytest.mark.parametrize("every, how, status, said", [
    (2, SILENTLY, 0, ""),
    (1, SILENTLY, 2, "does not start"),
    (1, REFUSING, 2, "the sanitizer cannot start on this machine"),
    (2, "abort();", 2, "does not start"),
])
def test_nor_is_it_in_a_program_that_came_built(place, every, how, status, said):
    place.write("t.c", with_bad_starts(TARGET, place.path, every, how))
    build = ["clang", "-no-pie", "-fsanitize=fuzzer,address", "t.c", "-o", "built"]
    subprocess.run(build, cwd=place.path, check=True)
    for number in range(4):
        place.write(f"inputs/{number}", str(number))
    result = place.run("triage", "./built", "inputs", "--out", "out", status=status)
    assert said in result.stderr and place.report()["findings"] == []


def test_a_program_for_an_older_asan_is_loaded_clear_of_its_heap(user):
    is_clear = "__clang_major__ >= 18 || (unsigned long)LLVMFuzzerTestOneInput >> 32 == 0"
    user.write("vector.c", trapping(f"!({is_clear})"))
    assert user.run("fuzz", "--engine", "both", *BRIEFLY).returncode == 0
