"""The hashes' secret: one for each process, however its parts were built, linked and loaded."""

import random
import subprocess
from pathlib import Path

import pytest

CONTAINERS = Path(__file__).resolve().parents[1]
FLAGS = ["-O1", "-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{CONTAINERS}"]
NAMES = """
#define HF_NAME names
#define HF_T const char *
#define HF_STRING
#define HF_NO_SORT
#include <holdfast/set.h>
"""
PART = NAMES + """
#ifdef __cplusplus
extern "C"
#endif
__attribute__((visibility("default"))) int32_t add_hero(names *t) { return names_add(t, "hero"); }
"""
MAIN = NAMES + """
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>
int32_t add_hero(names *t);
int main(void) {
    /* Neither process has hashed anything yet. */
    if (fork() != 0)
        wait(NULL);
#ifdef PLUGIN
    int32_t (*add_hero)(names *);
    *(void **)&add_hero = dlsym(dlopen(PLUGIN, RTLD_NOW | RTLD_LOCAL), "add_hero");
#endif
    names t = {0};
    add_hero(&t);
    uint64_t hash = names_hash("hero");
    if (!names_contains(&t, "hero") || hash != hf_hash_bytes("heroes", 4, 0))
        hash = 0;
    printf("%llu\\n", (unsigned long long)hash);
}
"""


def run(folder, *command):
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def hashes_of_three_runs(folder, part, main):
    """Each run must find what its other part added, and agree with its own child."""
    (folder / "part.c").write_text(PART)
    (folder / "main.c").write_text(MAIN)
    run(folder, *part, *FLAGS, "part.c")
    run(folder, "gcc", *FLAGS, "main.c", *main)
    printed = [run(folder, "./a.out").split() for _ in range(3)]
    assert all(child == parent != "0" for child, parent in printed)
    return {parent for _, parent in printed}


SHARED = ["-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-Bsymbolic", "-o", "libpart.so"]
LINKINGS = {
    "object": (["clang", "-c"], ["part.o"]),
    "c++": (["g++", "-xc++", "-c", "-fno-exceptions"], ["part.o"]),
    "static": (["gcc", "-c"], ["part.o", "-static"]),
    "library": (["gcc", *SHARED], ["./libpart.so"]),
    "plugin": (["clang", *SHARED], ['-DPLUGIN="./libpart.so"']),
}


@pytest.mark.parametrize("linking", LINKINGS)
def test_the_parts_of_a_process_share_a_secret_that_the_next_does_not(tmp_path, linking):
    assert len(hashes_of_three_runs(tmp_path, *LINKINGS[linking])) == 3


@pytest.mark.parametrize("linking", ["c++", "library"])
def test_the_setting_pins_it_also_for_a_library_that_was_built_without(tmp_path, linking):
    part, main = LINKINGS[linking]
    pinned = hashes_of_three_runs(tmp_path, part, [*main, "-DHF_HASH_SECRET=7"])
    both = hashes_of_three_runs(tmp_path, [*part, "-DHF_HASH_SECRET=7"],
                                [*main, "-DHF_HASH_SECRET=7"])
    other = hashes_of_three_runs(tmp_path, part, [*main, "-DHF_HASH_SECRET=8"])
    assert len(pinned) == len(other) == 1 and pinned == both != other


def test_threads_may_hash_first_at_the_same_time(tmp_path):
    (tmp_path / "main.c").write_text(NAMES + """
    #include <pthread.h>
    static void *hash(void *out) { *(uint64_t *)out = names_hash("hero"); return out; }
    int main(void) {
        pthread_t thread;
        uint64_t mine, its;
        pthread_create(&thread, NULL, hash, &its);
        hash(&mine);
        pthread_join(thread, NULL);
        printf("%d", mine == its);
    }""")
    run(tmp_path, "gcc", *FLAGS, "-fsanitize=thread", "main.c")
    assert run(tmp_path, "./a.out") == "1"


@pytest.mark.parametrize("flags", [[], ["-DHF_PLAIN_C"]])
def test_each_form_of_the_fold_is_that_of_the_whole_product(tmp_path, flags):
    rng = random.Random(1)
    words = [0, 1, 2**32 - 1, 2**32, 2**64 - 1, *(rng.getrandbits(64) for _ in range(10))]
    pairs = [(x, y) for x in words for y in words]
    calls = "".join(f"show(hf_hash_fold({x}u, {y}u));" for x, y in pairs)
    (tmp_path / "main.c").write_text(NAMES + f"""
    static void show(unsigned long long x) {{ printf("%llu ", x); }}
    int main(void) {{ {calls} }}""")
    run(tmp_path, "gcc", *FLAGS, *flags, "main.c")
    expected = [x * y >> 64 ^ x * y % 2**64 for x, y in pairs]
    assert list(map(int, run(tmp_path, "./a.out").split())) == expected
