"""`path` on a grid a billion cells a side, as the zones grow in number, as whole processes."""

import json
from collections.abc import Callable, Iterator
from math import isqrt
from random import Random

from . import judge
from .timing import (
    BUILD,
    GRIDROUTE,
    SCRATCH,
    Usage,
    milliseconds,
    print_header,
    print_row,
    race,
    times,
)

SIDE = 10**9
LAST = SIDE - 1
COUNTS = [3_000, 10_000, 100_000]

Layout = Callable[[Random, int], Iterator[str]]


def strewn(random: Random, count: int, largest: int) -> Iterator[str]:
    """Diamonds that keep a tenth of the way from each end."""
    while count > 0:
        row, col, radius = (
            random.randrange(SIDE),
            random.randrange(SIDE),
            random.randint(0, largest),
        )
        if abs(row + col - SIDE) + radius < SIDE * 4 // 5:
            count -= 1
            yield f"diamond {row} {col} {radius}"


def scattered(random: Random, count: int) -> Iterator[str]:
    return strewn(random, count, SIDE // isqrt(count) // 2)


def barrier(random: Random, count: int, gap: int) -> Iterator[str]:
    """A column of diamonds, open only at the top, amid scattered ones."""
    links = 4 * isqrt(count)
    radius = SIDE // links // 2 + 1
    for link in range(links):
        yield f"diamond {min(gap + radius + link * 2 * radius, LAST)} {SIDE // 4} {radius}"
    # The way past the top leads away from the goal, so a search must flood all before it.
    yield f"rect {SIDE // 2} 0 {SIDE // 2} {SIDE // 4 - SIDE // 20}"
    yield from strewn(random, count - links - 1, SIDE // isqrt(count) // 3)


def nearly_sealed(random: Random, count: int) -> Iterator[str]:
    return barrier(random, count, gap=1)


def sealed(random: Random, count: int) -> Iterator[str]:
    return barrier(random, count, gap=0)


def serpentine(random: Random, count: int) -> Iterator[str]:
    """Walls of diamonds that leave a gap at alternate ends."""
    walls = isqrt(count) // 2
    links = count // walls
    pitch = SIDE // (links + 2)
    for wall in range(walls):
        for link in range(links):
            row = (wall + 1) * SIDE // (walls + 1) + random.randrange(pitch // 8)
            col = LAST - link * pitch if wall % 2 else link * pitch
            yield f"diamond {row} {col} {pitch * 5 // 8}"


def serpentine_of_bars(_: Random, count: int) -> Iterator[str]:
    for bar in range(count):
        row = (bar + 1) * SIDE // (count + 1)
        yield f"rect {row} {bar % 2} {row} {LAST - 1 + bar % 2}"


def crossing_bars(random: Random, count: int) -> Iterator[str]:
    """A mat with a hole for each pair of bars, and a wall that forces the route back round it."""
    yield f"rect {SIDE // 20} 0 {SIDE // 20} {LAST - 1}"
    yield f"rect {LAST - SIDE // 20} 1 {LAST - SIDE // 20} {LAST}"
    for bar in range(count - 2):
        place = random.randint(SIDE // 10, SIDE * 9 // 10)
        first, last = random.randint(1, SIDE // 4), LAST - random.randint(SIDE // 10, SIDE // 4)
        first += SIDE // 10
        yield (
            f"rect {place} {first} {place} {last}"
            if bar % 2
            else f"rect {first} {place} {last} {place}"
        )


def specks(random: Random, count: int) -> Iterator[str]:
    """Zones so small that each sees all others, which gives the largest graph, and a detour."""
    yield f"rect {SIDE // 3} 0 {SIDE // 3} {LAST - 1}"
    yield f"rect {SIDE * 2 // 3} 1 {SIDE * 2 // 3} {LAST}"
    yield from strewn(random, count - 2, 10)


LAYOUTS: list[Layout] = [
    scattered,
    nearly_sealed,
    sealed,
    serpentine,
    serpentine_of_bars,
    crossing_bars,
    specks,
]


def measure(layout: Layout) -> list[Usage]:
    commands = []
    for count in COUNTS:
        path = SCRATCH / f"{layout.__name__}-{count}.txt"
        path.write_text("\n".join(layout(Random(count), count)) + "\n")
        question = f"--size {SIDE}x{SIDE} --from 0,0 --to {LAST},{LAST} --json".split()
        commands.append([str(GRIDROUTE), "path", "--zones", str(path), *question])
    usages = race(commands, rounds=3)
    expected = "no_route" if layout is sealed else "found"
    if any(json.loads(usage.output)["status"] != expected for usage in usages):
        raise RuntimeError(f"{layout.__name__}: the status should be {expected}")
    return usages


def textbook_time() -> float:
    """The plain solver's time for 3,000 scattered zones on 3000×3000 cells."""
    path = judge.generate("zones", 3000, "scatter")
    return race([[BUILD / "bench" / "plain_judge", "zones"]], path)[0].cpu


def run() -> None:
    counts = [f"{count:,} zones" for count in COUNTS]
    print_header("Vast grids", "Layout", *counts, "Last step", "Peak memory")
    for layout in LAYOUTS:
        usages = measure(layout)
        print_row(
            layout.__name__.replace("_", " "),
            *(milliseconds(usage.cpu) for usage in usages),
            times(usages[-1].cpu / usages[-2].cpu),
            f"{usages[-1].megabytes:.0f} MB",
        )
    print_row("textbook, on 3000×3000", milliseconds(textbook_time()), "", "", "", "")
