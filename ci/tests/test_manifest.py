"""holdfast.toml and compile_commands.json: what they give a command, and mistakes in them."""

import json
import tomllib

import pytest
from holdfast_cli import tools
from holdfast_cli.errors import UsageError
from holdfast_cli.project import database, manifest
from ordinary import target

GOOD = """\
# A project
flags = ["-I", "my include", "-DA=1"]
sources = [
    "src/*.c",
    "!src/b.c",
]

[[fuzz]]
file = "t.c"
max_len = 64

[[known]]
id = "t-f-0123abcd"
why = \"\"\"it is
old\"\"\"
"""


@pytest.fixture
def read(place):
    for name in ("t.c", "src/a.c", "src/b.c", "src/a.h"):
        place.write(name, "")
    return lambda content: manifest.read.__wrapped__(place.write("holdfast.toml", content))


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        "\ufeff" + GOOD.replace("\n", "\r\n"),
        GOOD.replace('["-I", "my include", "-DA=1"]', "\"-I 'my include' -DA=1\""),
        GOOD.replace("t-f-0123abcd", "out/findings/t-f-0123abcd/"),
    ],
)
def test_it_reads_alike_however_it_was_saved_or_typed(read, place, text):
    project = read(text)
    assert project.flags == ("-I", str(place.path / "my include"), "-DA=1")
    assert project.sources == (place.path / "src" / "a.c",)
    assert (
        project.known == {"t-f-0123abcd": "it is old"} and project.fuzzed[0].ordinary.max_len == 64
    )


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("flags", "flgas", "2: unknown key 'flgas': did you mean 'flags'?"),
        ('"-DA=1"', '"lib.a"', "2: lib.a does not exist"),
        ('"-DA=1"', '"@more"', "2: cannot read"),
        ('"-DA=1"', "7", "2: 'flags' needs some text"),
        ('"-DA=1"', '"-L"', "2: -L needs something after it"),
        ("-DA=1", "-DA -DB", "2: '-DA -DB' is several flags"),
        ("src/*.c", "lib/*.c", "4: lib/*.c matches no file"),
        ("!src/b.c", "src", "5: src has no C or C++ source; write src/*.c"),
        ("[[fuzz]]", "[fuzz]", "8: write [[fuzz]], in double brackets"),
        ("[[fuzz]]", "[[fuzzer]]", "8: unknown key 'fuzzer'"),
        ('file = "t.c"', "", "8: 'file' is missing in [[fuzz]]"),
        ('"t.c"', '"u.c"', "9: u.c does not exist"),
        ('"t.c"', '"src/a.h"', "9: src/a.h does not end in .c"),
        ('"t.c"', "t.c", "9: not valid TOML"),
        ("max_len = 64", "max_len = true", "10: 'max_len' needs a whole number"),
        ("max_len = 64", 'corpus = "seeds"', "10: seeds does not exist"),
        ("max_len = 64", '[[fuzz]]\nfile = "./t.c"', "11: ./t.c has a [[fuzz]] already"),
        ('"t-f-0123abcd"', "12", "13: 'id' needs some text"),
        ("why", "file = 1\nwhy", "14: unknown key 'file' in [[known]]: it takes id, why"),
        ("# A project", 'compile_commands = "build"', "1: build does not exist: configure"),
        ("# A project", 'compile_commands = "t.c"', "1: cannot use t.c"),
        ("A project", "\udce9", "1: this is not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, old, new, message):
    with pytest.raises(UsageError) as raised:
        read(GOOD.replace(old, new).encode(errors="surrogateescape"))
    assert f"holdfast.toml:{message}" in str(raised.value)


def test_a_mistake_is_exit_2_and_withdraws_the_last_verdict(place):
    assert "write one with" in place.run("check", "--out", "out", status=2).stderr
    place.write("holdfast.toml", "")
    assert "no [[fuzz]] and no [[prove]]" in place.run("check", status=2).stderr
    place.write("holdfast.toml", '\n[[prove]]\nfile = "gone.c"')
    for command in ("check", "fuzz", "prove", "coverage", "mutate"):
        assert "holdfast.toml:3: gone.c does not" in place.run(command, status=2).stderr
        assert place.report(f"holdfast-out/{command}")["verdict"] == "incomplete"


def test_a_builds_flags_lose_only_what_holdfast_chooses_or_clang_lacks(place):
    words = (
        "ccache gcc -DTEXT='\"a b\"' -I../inc -isystem sys @more.rsp -O3 -Werror -g"
        " -fsanitize=thread -fconserve-stack -funsigned-char -std=c99 -MD -MT a.o -MF a.d"
        " -o a.o -c ../a.c"
    )
    place.write("build/more.rsp", "-include ../a.c")
    source, build = place.write("a.c", ""), place.path / "build"
    entries = [{"directory": str(build), "file": "../a.c", "command": words}]
    commands = database.Database(
        place.write("build/commands.json", json.dumps(entries)), place.path
    )
    assert commands.flags(source, [], tools.CLANG) == (
        *('-DTEXT="a b"', f"-I{build}/../inc", "-isystem", f"{build}/sys"),
        *("-include", f"{build}/../a.c", "-funsigned-char", "-std=c99"),
    )


def test_the_commands_of_another_copy_of_the_project_are_refused(read, place, tmp_path):
    (tmp_path / "t.c").touch()
    entries = [{"directory": str(tmp_path), "file": "t.c", "command": "cc -Iinclude -c t.c"}]
    place.write("compile_commands.json", json.dumps(entries))
    with pytest.raises(
        UsageError, match="toml:1: cannot use .: it names no source of this project"
    ):
        read('compile_commands = "."')


def test_each_source_has_its_own_flags_in_every_command_and_from_any_folder(place):
    """Other programs stay out of the link, and so does a source that the target includes."""
    for name, number in (("one", 1), ("two", 2)):
        contract = f"/*@ assigns \\nothing; ensures \\result == {number}; */"
        place.write(f"src/{name}.c", f"{contract}\nint {name}(void) {{ return VALUE; }}\n")
    place.write("src/tool.c", "int one(void) { return 0; }\nint main(void) { return 0; }\n")
    place.write("src/inner.c", "int inner;\n#ifdef ALONE\nint main(void) { return 0; }\n#endif\n")
    place.write("src/other_fuzzer.c", target(""))
    place.write("my include/both.h", "int one(void), two(void);\n")
    above = '#include <both.h>\n#include "../src/inner.c"'
    place.write("fuzz/t.c", target("assert(one() * 10 + two() + OWN != 112);", above))
    entries = [
        {
            "directory": str(place.path),
            "file": f"src/{name}.c",
            "arguments": ["cc", "-DNDEBUG", *flags],
        }
        for name, flags in (("one", ["-DVALUE=1"]), ("two", ["-DVALUE=2", "-Imy include"]))
    ]
    place.write("compile_commands.json", json.dumps(entries))
    place.write(
        "holdfast.toml",
        'compile_commands = "."\nsources = "src/*.c"\n[[fuzz]]\nfile = "fuzz/t.c"\n'
        'flags = ["-DOWN=100"]\n[[prove]]\nfile = "src/one.c"\n[[prove]]\nfile = "src/two.c"',
    )
    place.write("input", "")
    assert "Assertion" in place.run("replay", "t", "../input", status=1, inside="src").stdout
    place.run("replay", "fuzz/t.c", "input", "--", "-UOWN", "-DOWN=0", status=0)
    assert place.run("prove", status=0, inside="fuzz").stdout.count(": proved") == 2


def test_init_finds_what_the_folder_has_and_leaves_out_what_is_not_its_library(place):
    for name, text in {
        "lib/a.c": '#include "deep/a.h"\n',
        "lib/a_test.c": "",
        "lib/b.cpp": "",
        "inc/deep/a.h": "#include <b.h>\n",
        "more/b.h": "",
        "unused/string.hpp": "",
        "tests/helper.c": "",
        "tools/main.c": "int main(void) {}",
        "third_party/x/fuzz.c": target(""),
        "build/CMakeCache.txt": "",
        "build/probe.c": "",
        'fuzz/json "x"_fuzzer.c': target(""),
        "fuzz/note.c": "/* int LLVMFuzzerTestOneInput(void) {} */",
        "fuzz/words.dict": "",
        "fuzz/inputs/1": "",
    }.items():
        place.write(name, text)
    place.run("init", status=0)
    assert tomllib.loads((place.path / "holdfast.toml").read_text()) == {
        "flags": ["-Iinc", "-Imore"],
        "sources": ["lib/a.c", "lib/*.cpp"],
        "fuzz": [
            {
                "file": 'fuzz/json "x"_fuzzer.c',
                "sources": ["fuzz/note.c"],
                "corpus": ["fuzz/inputs"],
                "dictionary": "fuzz/words.dict",
            }
        ],
    }
