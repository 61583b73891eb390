"""Whatever decides a program is built afresh when it changes, and decides its reproducer too."""

import pytest
from holdfast_cli.errors import UsageError
from holdfast_cli.fuzzing import flags
from libraries import deep

ONE_ADD = {"t": "add 1\n"}
ROUTES = {
    "nested_response_file": (["@outer.rsp"], {}),
    "xlinker": (["-Xlinker", "--library-path=libs", "-Xlinker", "--library=verdict"], {}),
    "linker_script": (["--for-linker=script.ld"], {}),
    "library_path": (["-lverdict"], {"LIBRARY_PATH": "libs"}),
}


@pytest.mark.parametrize(
    "route", ["nested_response_file", "linker_script", deep("xlinker"), deep("library_path")]
)
def test_a_changed_library_is_linked_again(folder, route):
    words, environment = ROUTES[route]
    folder.library("int is_faulty(void); if (is_faulty()) abort()")
    folder.write("outer.rsp", "@inner.rsp")
    folder.write("inner.rsp", "'libs/libverdict.a'")
    folder.write("script.ld", "INPUT(libs/libverdict.a)")
    for is_faulty in (0, 1):
        folder.write("libs/verdict.c", f"int is_faulty(void) {{ return {is_faulty}; }}")
        folder.make("cd libs && gcc -c verdict.c && ar rc libverdict.a verdict.o")
        assert len(folder.failures(ONE_ADD, "lib.c", *words, env=environment)) == is_faulty


@pytest.mark.parametrize(
    "words, lenient, strict",
    [
        (["@setting"], "lib.c -fwrapv", "lib.c"),
        deep(["lib.c", "--config", "./setting"], "-fwrapv", ""),
        (["lib.c", "-fsanitize-ignorelist=setting"], "fun:list_add", "fun:other"),
    ],
    ids=["response_file", "configuration_file", "ignore_list"],
)
def test_a_changed_file_of_settings_is_read_again(folder, words, lenient, strict):
    folder.library("volatile int n = 0x7FFFFFFF; n += 1")
    for count, setting in enumerate([lenient, strict]):
        folder.write("setting", setting)
        assert len(folder.failures(ONE_ADD, *words)) == count


def test_response_files_are_split_as_clang_splits_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a").write_text("""-DA="x y"z\r\n'it\\'s' b\\ c @b --std c++20 --std=c99""")
    (tmp_path / "b").write_text("-Iwide", encoding="utf-16")
    assert flags.expand(["@a"]) == ["-DA=x yz", "it's", "b c", "-Iwide", "-std=c++20", "-std=c99"]
    (tmp_path / "b").write_text("@a")
    with pytest.raises(UsageError, match="names itself"):
        flags.expand(["@a"])


@pytest.mark.parametrize(
    "words, cxx, c",
    [([], 201703, 201112), (["--std=c++20", "-std=c99", "-Wall", "-Werror"], 202002, 199901)],
    ids=["default", "named"],
)
def test_the_reproducer_builds_each_source_under_its_standard(folder, words, cxx, c):
    above = f'static_assert(__cplusplus == {cxx}, "");\n'
    library = folder.library("abort()", above, "lib.cpp")
    other = folder.write("other.c", f"char standard[__STDC_VERSION__ == {c} ? 1 : -1];")
    result = folder.run("triage", folder.traces(ONE_ADD), flags=[library, other, *words])
    assert result.returncode == 1 and "repro.c:" not in result.stdout, result.said


@pytest.mark.parametrize("words, secret", [([], 0), (["-D", "HF_HASH_SECRET=7", "-Werror"], 7)])
def test_the_hashes_secret_is_pinned_unless_the_user_chose_one(folder, words, secret):
    library = folder.library("abort()", f'_Static_assert(HF_HASH_SECRET == {secret}, "");\n')
    result = folder.run("triage", folder.traces(ONE_ADD), flags=[library, *words])
    assert result.returncode == 1 and "repro.c:" not in result.stdout, result.said
