"""Seeded binary traces, written from docs/formats.md alone."""

import random


def record(code, *operands):
    """Each operand is (anchor, offset), with an offset from 0 to 63."""
    return bytes(
        [code, len(operands), *(b for anchor, offset in operands for b in (anchor, 2 * offset))]
    )


def random_trace(rng, operations=100, variants=13):
    """Dozens of records from a few of the first `operations` codes, with some injected failures."""
    codes = [0, *rng.sample(range(operations), min(operations, rng.choice([4, 12, 40])))]
    trace = b"".join(
        record(0xF0, (0, slot), (0, rng.randrange(values)))
        for slot, values in [(0, variants), (1, 5)]
    )
    for _ in range(rng.randrange(10, 120)):
        if rng.random() < 0.05:
            trace += record(rng.choice([0xF2, 0xF3]), (0, rng.randint(1, 3)))
        trace += record(
            rng.choice(codes), *((rng.randrange(4), rng.randrange(12)) for _ in range(4))
        )
    return trace


def write_random(folder, count, seed, **shape):
    rng = random.Random(seed)
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number:06}").write_bytes(random_trace(rng, **shape))
    return folder
