"""Many queries on one map: against l1-path-finder, and on one thread against two.

With GRIDROUTE_DATA set, the Moving AI maps in its folder movingai/ are raced too.
"""

from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean

from . import maps, node
from .timing import (
    GRIDROUTE,
    Command,
    column_of,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
    run_once,
    times,
)

Layout = Callable[[int], maps.Cells]

SIDES: dict[Layout, int] = {maps.rooms: 512, maps.maze: 512, maps.noise: 512, maps.city: 1024}
QUERIES = 2000


def generate(layout: Layout, count: int = QUERIES) -> Path:
    walls = layout(SIDES[layout])
    name = f"{layout.__name__}-{SIDES[layout]}"
    return maps.write_scenario(name, walls, maps.random_queries(walls, count))


def batch(map_file: Path, moves: int, threads: int = 1) -> Command:
    options = f"--moves {moves} --threads {threads}".split()
    return [GRIDROUTE, "batch", map_file, "--queries", maps.scenario_of(map_file), *options]


def compare_with_l1(map_file: Path) -> float:
    theirs = node.run_l1(map_file)
    [ours] = race([batch(map_file, moves=4)], rounds=3)
    if theirs.lengths != column_of(ours.output, "length"):
        raise RuntimeError(f"{map_file}: the lengths differ")
    ratio = (theirs.prepare + theirs.search) / ours.cpu
    figures = map(milliseconds, (theirs.prepare, theirs.search, ours.cpu))
    print_row(map_file.stem, f"{len(theirs.lengths):,}", *figures, times(ratio))
    return ratio


def race_l1(title: str, map_files: list[Path]) -> None:
    columns = "Map", "Queries", "l1-path-finder prepares", "and searches", "gridroute", "Faster"
    print_header(f"Batches with 4 moves on {title}", *columns)
    mean = geometric_mean([compare_with_l1(map_file) for map_file in map_files])
    print_row("Geometric mean", "", "", "", "", f"**{times(mean)}**")
    print_note(
        "gridroute's time is a whole process on one thread, with any index that it builds. "
        "l1-path-finder's is one run's wall time, without starting Node.js and reading the files."
    )


def compare_threads(layout: Layout, moves: int) -> None:
    count = QUERIES
    while run_once(batch(map_file := generate(layout, count), moves)).wall < 2:
        count *= 2
    one, two = race([batch(map_file, moves, threads) for threads in (1, 2)], rounds=3)
    if one.output != two.output:
        raise RuntimeError(f"{map_file}: the output depends on the threads")
    figures = milliseconds(one.wall), milliseconds(two.wall), f"{one.wall / two.wall:.2f}×"
    print_row(map_file.stem, str(moves), f"{count:,}", *figures)


def run() -> None:
    race_l1("generated maps", [generate(layout) for layout in SIDES])
    if found := maps.moving_ai_maps():
        race_l1("Moving AI maps", found)
    else:
        print_note("The Moving AI maps are skipped, since GRIDROUTE_DATA is not set.")

    print_header("Threads", "Map", "Moves", "Queries", "One thread", "Two threads", "Faster")
    for layout, moves in ((maps.noise, 4), (maps.noise, 8), (maps.city, 8)):
        compare_threads(layout, moves)
    print_note("Wall time of whole processes, on batches that take one thread two seconds or more.")
