"""The programs in containers/examples, under the sanitizers."""

import random
import re
import subprocess
from collections import deque
from pathlib import Path

import pytest

CONTAINERS = Path(__file__).resolve().parents[1]
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Werror",
         "-fsanitize=address,undefined", "-fno-sanitize-recover=all", f"-I{CONTAINERS}"]


def built(folder, name, *more):
    program = folder / Path(name).name
    source = CONTAINERS / "examples" / f"{name}.c"
    subprocess.run(["gcc", *FLAGS, source, *more, "-o", program], check=True)
    return lambda *words, text="": subprocess.run(
        [program, *map(str, words)], input=text, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def astar(tmp_path_factory):
    return built(tmp_path_factory.mktemp("astar"), "astar")


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    return built(tmp_path_factory.mktemp("world"), "world", CONTAINERS / "src" / "object.c")


def distance(rows, walkable):
    """From S to G, breadth first, or None."""
    cells = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    queue = deque((place, 0) for place, mark in cells.items() if mark == "S")
    while queue:
        (x, y), steps = queue.popleft()
        for place in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            mark = cells.pop(place, "#")
            if mark == "G":
                return steps + 1
            if mark == walkable:
                queue.append((place, steps + 1))
    return None


def test_astar_draws_a_shortest_path_if_there_is_one(astar):
    rng = random.Random(1)
    grids = [(CONTAINERS / "examples" / "maze.txt").read_text().split()]
    for _ in range(60):
        width, height = rng.randint(1, 40), rng.randint(2, 40)
        cells = rng.choices(".#", [7, 3], k=width * height - 2) + ["S", "G"]
        rng.shuffle(cells)
        grids.append(["".join(cells[at:at + width]) for at in range(0, len(cells), width)])
    assert {distance(rows, ".") is None for rows in grids} == {True, False}
    for rows in grids:
        result, steps = astar(text="\r\n".join(rows)), distance(rows, ".")
        *drawn, verdict = result.stdout.splitlines()
        if steps is None:
            assert (result.returncode, verdict, result.stderr) == (1, "no path", "")
        else:
            assert (result.returncode, verdict) == (0, f"{steps} steps")
            assert [row.replace("*", ".") for row in drawn] == rows
            assert distance(drawn, "*") == steps


@pytest.mark.parametrize("text, cause", [
    ("", "needs an S and a G"), ("S.\nG", "differ in length"), ("SxG", "none of"), ("SGG", "second")
])
def test_astar_names_what_is_wrong_with_a_grid(astar, text, cause):
    result = astar(text=text)
    assert result.returncode == 2 and cause in result.stderr


def test_the_world_collects_exactly_the_killed_and_stops_growing(world):
    used = []
    for turns in (500, 3000):
        result = world(turns)
        figures = map(int, re.findall(r"\d+", result.stdout))
        spawned, killed, collected, alive, _, size, kept = figures
        assert (result.returncode, result.stderr, kept) == (0, "", 0)
        assert spawned == 5 * turns == killed + alive and collected == killed > alive > 0
        used.append(size)
    assert used[1] < 2 * used[0]


def test_the_world_returns_all_its_memory_wherever_that_runs_out(world):
    for size in [*range(0, 12000, 192), 20000]:
        result = world(200, size)
        assert (result.returncode, result.stderr) == (1, "")
        assert re.fullmatch(r"out of memory: \d+ bytes used, 0 not returned\n", result.stdout)


def test_folders_sums_a_tree_and_prunes_only_its_copy(tmp_path):
    folders = built(tmp_path, "folders/main", CONTAINERS / "examples/folders/folder.c")
    files = "5 src/main.c\n7 src/test/a.c\n1 README\n20 docs/test/deep/b.md\n3 docs/c.md\n"
    result = folders("test", text=files)
    whole = ". 36\n  docs 23\n    test 20\n      deep 20\n  src 12\n    test 7\n"
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == whole + ". 9\n  docs 3\n  src 5\n"
    result = folders(text=files + "src/no_size.c\n")
    assert (result.returncode, result.stdout) == (1, "") and "expected a size" in result.stderr
