"""A map that changes: edits, frames of a game, a robot's ticks, and the dynamic scenarios.

With GRIDROUTE_DATA set, the files in its folders movingai/, ros/ and dynamic/ are used too.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mean

import numpy as np
from numpy.typing import NDArray

import gridroute as gr

from . import maps
from .costs import DECAY, RADIUS, WEIGHT, large_floor, towns, with_patches
from .first_release import done_by, first_release, has_first_release
from .shared_work import peak_bytes
from .timing import (
    GRIDROUTE,
    Command,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
    seconds_of,
    time_call,
    times,
)

FRAMES, TICKS = 60, 500


def seconds_to_edit_and_route(side: int, clearance: int) -> float:
    """At places all over the grid, a cell is shut or opened, and a route passes nearby."""
    live = gr.Grid(shape=(side, side)).with_clearance(clearance).live()
    places = np.random.default_rng(maps.SEED).integers(35, side - 35, (500, 2)).tolist()

    def play() -> None:
        for row, col in places:
            for shut, opened in ([(row, col)], []), ([], [(row, col)]):
                live.set(blocked=shut, free=opened)
                if not live.path(
                    (row - clearance - 1, col - 3), (row - clearance - 1, col + 3), moves=8
                ):
                    raise RuntimeError("there is no short route")

    return time_call(play, 5).cpu / (2 * len(places))


def race_edits() -> None:
    print_header("An edit and a route of six steps", "Clearance", "On 100²", "On 10,000²", "Ratio")
    for clearance in 3, 17:
        small, large = (seconds_to_edit_and_route(side, clearance) for side in (100, 10_000))
        print_row(
            str(clearance), f"{small * 1e6:.1f} µs", f"{large * 1e6:.1f} µs", times(large / small)
        )


def frames_of(walls: maps.Cells, queries: maps.Places) -> Iterator[tuple[maps.Places, maps.Places]]:
    """Cells to shut and to open. Ten flip, half of them at a wall's edge, and ten flip back."""
    random = np.random.default_rng(maps.SEED)
    ends = np.zeros_like(walls)
    ends[tuple(queries.reshape(-1, 2).T)] = True
    free = np.argwhere(~walls & ~ends)
    edges = np.argwhere(walls & (~np.roll(walls, 1, 0) | ~np.roll(walls, 1, 1)))
    none = np.empty((0, 2), np.int64)
    flipped = deque([(none, none)] * 5)
    while True:
        flipped.append((random.choice(free, 5), random.choice(edges, 5)))
        shut_before, dug_before = flipped.popleft()
        yield np.vstack([flipped[-1][0], dug_before]), np.vstack([flipped[-1][1], shut_before])


def race_frames(name: str, grid: gr.Grid, queries: maps.Places) -> None:
    starts, goals = queries[:, :2], queries[:, 2:]
    grid.prepare(moves=8)
    live = grid.live()
    resting = grid.live()
    resting.set(blocked=starts[:1])
    resting.set(free=starts[:1])
    edits = iter(list(islice(frames_of(grid.blocked(), queries), FRAMES)))
    random = np.random.default_rng(maps.SEED)

    def frame() -> None:
        shut, opened = next(edits)
        if grid.costs is None:
            live.set(blocked=shut, free=opened)
        else:
            live.set(
                costs=(
                    np.vstack([shut, opened]),
                    np.r_[np.full(len(shut), np.inf), random.choice([1, 3], len(opened))],
                )
            )
        live.paths(starts, goals, moves=8, threads=1)

    calls: list[Callable[[], object]] = [
        partial(each.paths, starts, goals, moves=8, threads=1) for each in (grid, resting)
    ]
    rounds = [[seconds_of(call) for call in (*calls, frame)] for _ in range(FRAMES)]
    fresh = live.snapshot()
    fresh = gr.Grid(blocked=fresh.blocked(), costs=fresh.costs)
    found, wanted = (each.paths(starts, goals, moves=8).costs for each in (live, fresh))
    if not np.allclose(found, wanted, rtol=1e-9):
        raise RuntimeError(f"{name}: the costs differ from those of a fresh grid")
    means = [mean(column) for column in zip(*rounds, strict=True)]
    worst = max(seconds[-1] for seconds in rounds)
    print_row(name, *map(milliseconds, (*means, worst)))


def race_games(data: Path | None) -> None:
    columns = "Map", "A fixed grid", "A live grid without edits", "Mean frame", "Worst frame"
    print_header("A frame: 20 cells change, and 200 units replan", *columns)
    for name, walls, queries in towns(data):
        race_frames(name, gr.Grid(blocked=walls), queries)
        race_frames(
            "The same with 200 patches of mud", gr.Grid(costs=with_patches(walls, 200, 20)), queries
        )
    print_note(f"Both grids are prepared, and take turns for {FRAMES} frames. The times are means.")


def sightings(
    random: np.random.Generator, route: NDArray[np.int64], walls: maps.Cells
) -> maps.Places:
    """Four boxes of 5×5 free cells within 60 of the robot, the first on the route ahead."""
    centres = np.vstack([route[40], route[0] + random.integers(-60, 61, (3, 2))])
    cells = (
        (centres[:, None] + np.argwhere(np.ones((5, 5))) - 2).reshape(-1, 2).clip(0, len(walls) - 1)
    )
    kept: maps.Places = cells[~walls[tuple(cells.T)] & (abs(cells - route[0]).max(axis=1) > 8)]
    return kept


def race_robots(data: Path | None) -> None:
    name, walls = large_floor(data)
    grid = gr.Grid(blocked=walls).with_inflation(RADIUS, decay=DECAY, weight=WEIGHT)
    start, goal = maps.far_corners(walls)
    columns = "Moves", "First release", "Mean tick", "Faster", "Worst tick", "Faster"
    print_header(f"{name}, 4000² with inflation: a follower for {TICKS} ticks", *columns)
    for moves in maps.MOVES:
        random = np.random.default_rng(maps.SEED)
        live = grid.live()
        follower = live.follow(goal, moves=moves)
        position, seen = np.array(start), np.empty((0, 2), np.int64)
        ticks, fresh = [], []
        route = grid.path(start, goal, moves=moves)
        for tick in range(TICKS):
            cells = route.cells() if route else np.repeat([position], 41, axis=0)
            position = cells[2]
            gone, seen = seen, sightings(random, cells[2:] if route else cells, walls)
            began = time.process_time()
            live.set(free=gone)
            live.set(blocked=seen)
            route = follower.path(position)
            ticks.append(time.process_time() - began)
            if tick % 100 == 50 and has_first_release():
                costs = np.where(live.blocked(), np.inf, np.asarray(live.costs))
                done = done_by(
                    first_release(), "routes", costs, np.array([[*position, *goal]]), moves
                )
                if not np.isclose(done.cost, route.cost, rtol=1e-9):
                    raise RuntimeError("the follower's cost differs from the first release's")
                fresh.append(done.cpu)
        then = mean(fresh) if fresh else np.nan
        figures = [(milliseconds(now), times(then / now)) for now in (mean(ticks), max(ticks))]
        print_row(str(moves), milliseconds(then), *figures[0], *figures[1])
    print_note(
        "A tick opens the cells last seen, shuts up to 100 others and asks for the route. The "
        "first release searches afresh at five of the ticks, and gets its costs ready made."
    )


def measure_memory() -> None:
    walls = maps.city(512)
    live = gr.Grid(blocked=walls).with_clearance(1).live()
    live.prepare(moves=8)
    start, goal = maps.far_corners(live.blocked())
    follower = live.follow(goal, moves=8)
    places = np.random.default_rng(maps.SEED).choice(np.argwhere(~walls), 250_000)
    print_header("A million edits", "Edits", "Peak memory since the last row")
    for part, cells in enumerate(np.split(places, 5), 1):
        Path("/proc/self/clear_refs").write_text("5")
        for i, cell in enumerate(cells):
            door = live.add_zone(gr.Square(cell[0], cell[1], 1))
            live.set(blocked=cell)
            if i % 50 == 0:
                follower.path(start)
            live.remove_zone(door)
            live.set(free=cell)
        print_row(f"{part * 200_000:,}", f"{peak_bytes() / 1e6:.1f} MB")


def time_scenarios(data: Path) -> None:
    print_header("Dynamic scenarios, as whole processes", "Scenario", "Time", "Peak memory")
    for file in sorted(data.glob("dynamic/*.scen")):
        command: Command = [GRIDROUTE, "batch", "--queries", file, "--check", "--threads", "1"]
        [used] = race([command], worst_status=0)
        print_row(file.stem, milliseconds(used.cpu), f"{used.megabytes:.0f} MB")


def run() -> None:
    data = maps.outside_data()
    measure_memory()
    race_edits()
    race_games(data)
    race_robots(data)
    if data:
        time_scenarios(data)
