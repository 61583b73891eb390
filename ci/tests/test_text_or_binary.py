"""Text is never run as a binary trace, whatever its name or encoding, nor binary read as text."""

import hashlib
import random
import string

import pytest
import traces
import vector
from conftest import ROOT, build_programs
from holdfast_cli.fuzzing import corpus
from holdfast_cli.triage import trials

TRACE = "add 5\ninsert 0 7\nremove_at 0\n"
NAMES = ["t.txt", "T.TXT", "t.OPS", "t.trace", "t", "crash-1", "t.bin"]
ENCODINGS = ["utf-8", "latin-1", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture(scope="module")
def program():
    return build_programs(ROOT / "fuzz" / "examples" / "vector.c").triage


def write(folder, named_contents):
    written = []
    for number, (name, content) in enumerate(named_contents):
        (folder / str(number)).mkdir()
        (folder / str(number) / name).write_bytes(content)
        written.append(str(folder / str(number) / name))
    return written


def saved_forms(text):
    marked = [f"\ufeff{text}".encode(each) for each in ENCODINGS if each != "latin-1"]
    return [text.encode(each) for each in ENCODINGS] + marked


def test_text_runs_under_any_name_and_in_any_encoding(program, tmp_path):
    forms = saved_forms(f"# café\r\n{TRACE}")
    files = write(tmp_path, [(name, form) for name in NAMES for form in forms])
    assert {(each.steps, each.refusal) for each in trials.classify(program, files)} == {(3, "")}
    [binary] = set(corpus.binary_forms(program, files[:2 * len(forms)]))
    assert binary.startswith(b"\xffHFT")


@pytest.mark.parametrize("text, line, names", [
    (f"ad 1\n{TRACE}", 1, NAMES),
    (f"My trace, from the café\n\n{TRACE}", 1, NAMES),
    (f"{TRACE}\x1a", 4, NAMES),
    (f"\x1b[1m$ cat t.ops\n{TRACE}", 1, NAMES),
    ("# note\nad 12345", 2, NAMES[:-1]),
    ("1. add(5)\n", 1, NAMES[:-1]),
    ("claer\n", 1, NAMES[:-1]),
])
def test_a_mistake_is_refused_with_its_line(program, tmp_path, text, line, names):
    files = write(tmp_path, [(name, form) for name in names for form in saved_forms(text)])
    for outcome in trials.classify(program, files):
        assert f"{outcome.path}:{line}: unknown name" in outcome.refusal, outcome


def test_a_txt_file_of_plain_text_is_text_and_a_broken_encoding_is_refused(program, tmp_path):
    files = write(tmp_path, [("t.txt", b"\nxyz"), ("t", TRACE.encode("utf-16") + b"\n")])
    plain, broken = trials.classify(program, files)
    assert "t.txt:2: unknown name 'xyz'" in plain.refusal
    assert "t:4: the text is UTF-16LE up to here" in broken.refusal


def test_binary_traces_keep_their_meaning(program, tmp_path):
    rng = random.Random(1)
    printable = ["".join(rng.choices(string.printable, k=1 + n % 12)).encode() for n in range(60)]
    others = [rng.randbytes(n) for n in range(40)] + [b"\xff\xfe" + traces.record(0)]
    others += [traces.random_trace(rng, 8), b"a\0b\0\n\0", b"\xffHFT\x01\x00\nadd 1\n"]
    stored = [(name, each) for each in printable + others for name in ("crash-1", "input.bin")]
    stored += [("t.txt", each) for each in others[-3:]] + [("t.bin", b"ad 1")]
    for each in (b"ad 1\n", b"x\nadd 1\n", TRACE.encode("utf-16-le")):
        digest = hashlib.sha1(each).hexdigest()
        stored += [(name, each) for name in (digest, f"crash-{digest}", "id:000001,sig:06")]
    for each in trials.transcribe(program, write(tmp_path, stored)):
        assert each.binary is None and not each.outcome.refusal, each.outcome


def test_every_command_reads_such_text(user):
    user.plant(vector.MISSED_DROP)
    failing = user.write("corpus/vector/regressions/t.txt", TRACE.encode("utf-16-be"))
    user.write("corpus/vector/seeds/typo", f"ad 1\n{TRACE}")
    assert user.run("replay", failing).returncode == user.run("triage", failing).returncode == 1
    [original] = user.folder.glob("out/findings/*/input.bin")
    assert user.run("convert", original, "t.ops").returncode == 0
    assert (user.folder / "t.ops").read_text().endswith(TRACE)
    result = user.run("fuzz", "--engine", "libfuzzer", "--runs", 1, "--seed", 1)
    assert result.returncode == 1 and "seeds/typo:1: unknown name" in result.stderr
