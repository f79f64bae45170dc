"""One route from corner to corner of 3000×3000 cells, against the peers from PyPI and npm."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Literal

import dijkstra3d
import numpy as np
import pyastar2d
import tcod.path

import gridroute

from . import maps, node
from .maps import MOVES, Cell, Costs, Moves, Places
from .timing import (
    GRIDROUTE,
    SCRATCH,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race_calls,
    run_once,
    times,
)

SIDE = 3000
# The peers round their sums or their √2, so their routes may cost a little more than the least.
SLACK = 1e-3
# The seconds that l1-path-finder gets: it must index millions of corners before it searches.
PATIENCE = 20

Search = Callable[[], Places]


def weighted_peers(costs: Costs, start: Cell, goal: Cell, moves: int) -> dict[str, Search]:
    """The searches that charge a diagonal step √2, which pyastar2d and some modes do not."""
    search = partial(dijkstra3d.dijkstra, np.asfortranarray(costs), start, goal, connectivity=moves)
    if moves == 8:
        return {
            "dijkstra3d": partial(search, anisotropy=(1, 1, 1)),
            "dijkstra3d, A*": partial(search, anisotropy=(1, 1, 1), compass=True),
        }
    return {
        "pyastar2d": partial(pyastar2d.astar_path, costs, start, goal),
        "dijkstra3d, A*": partial(search, compass=True),
        "dijkstra3d, bidirectional": partial(search, bidirectional=True),
    }


def unweighted_peers(free: maps.Cells, start: Cell, goal: Cell, moves: int) -> dict[str, Search]:
    def by_tcod() -> Places:
        # Its costs are integers, and 99/70 is √2 to five digits.
        diagonal = 99 if moves == 8 else 0
        graph = tcod.path.SimpleGraph(cost=free.view(np.int8), cardinal=70, diagonal=diagonal)
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return np.asarray(finder.path_to(goal))

    binary = partial(dijkstra3d.binary_dijkstra, np.asfortranarray(free), start, goal)
    return {
        "dijkstra3d, binary": partial(binary, connectivity=moves, euclidean_metric=True),
        "tcod": by_tcod,
    }


def cost_of(route: Places, costs: Costs) -> float:
    lengths = np.hypot(*np.diff(route.astype(np.intp), axis=0).T)
    return float(lengths @ costs[tuple(route[1:].T)])


def peak_memory(grid: list[str | Path], start: Cell, goal: Cell, moves: int) -> str:
    question = f"--from {start[0]},{start[1]} --to {goal[0]},{goal[1]} --moves {moves}"
    usage = run_once([GRIDROUTE, "path", *grid, *question.split(), "--corners", "always"])
    return f"{usage.megabytes:.0f} MB"


def compare(
    moves: int, search: Search, peers: dict[str, Search], costs: Costs, memory: str
) -> tuple[float, float]:
    """Prints a row for each side, and gives gridroute's cost and time."""
    ours, *others = race_calls([search, *peers.values()])
    least = cost_of(ours.answer, costs)
    print_row(str(moves), f"**gridroute** ({memory})", f"{least:,.2f}", milliseconds(ours.cpu), "")
    for name, theirs in zip(peers, others, strict=True):
        cost = cost_of(theirs.answer, costs)
        if not least * (1 - 1e-9) <= cost <= least * (1 + SLACK):
            raise RuntimeError(f"{name}'s route costs {cost}, and gridroute's {least}")
        figures = f"{cost:,.2f}", milliseconds(theirs.cpu), times(theirs.cpu / ours.cpu)
        print_row(str(moves), name, *figures)
    return least, ours.cpu


def search_in(grid: Callable[[], gridroute.Grid], start: Cell, goal: Cell, moves: Moves) -> Search:
    corners: Literal["never", "always"] = "always" if moves == 8 else "never"
    return lambda: np.asarray(grid().path(start, goal, moves=moves, corners=corners).cells())


def print_columns(title: str) -> None:
    columns = "Moves", "Search", "Cost", "Time", "gridroute is faster"
    print_header(f"One long route on {SIDE}×{SIDE} {title}", *columns)


def race_on_costs() -> None:
    costs = maps.smooth_costs(SIDE)
    start, goal = (0, 0), (SIDE - 1, SIDE - 1)
    path = SCRATCH / "smooth.npy"
    np.save(path, costs)
    print_columns("smooth float32 costs from 1 to 10")
    for moves in MOVES:
        ours = search_in(partial(gridroute.Grid, costs=costs), start, goal, moves)
        memory = peak_memory(["--costs", path], start, goal, moves)
        compare(moves, ours, weighted_peers(costs, start, goal, moves), costs, memory)


def compare_with_l1(map_file: Path, length: float, seconds: float) -> None:
    try:
        theirs = node.run_l1(map_file, timeout=PATIENCE)
    except TimeoutExpired:
        print_row("4", "l1-path-finder", "", f"stopped after {PATIENCE} s", "")
        return
    if theirs.lengths != [length]:
        raise RuntimeError(f"l1-path-finder's length is {theirs.lengths}, and gridroute's {length}")
    total = theirs.prepare + theirs.search
    print_row("4", "l1-path-finder", f"{length:,.2f}", milliseconds(total), times(total / seconds))


def race_on_noise() -> None:
    walls = maps.noise(SIDE)
    costs = np.where(walls, math.inf, 1).astype(np.float32)
    start, goal = maps.far_corners(walls)
    path = maps.write_scenario("long-noise", walls, np.array([start + goal]))
    print_columns("cells with 30% random walls")
    for moves in MOVES:
        ours = search_in(partial(gridroute.Grid, blocked=walls), start, goal, moves)
        peers = weighted_peers(costs, start, goal, moves)
        peers |= unweighted_peers(~walls, start, goal, moves)
        length, seconds = compare(
            moves, ours, peers, costs, peak_memory([path], start, goal, moves)
        )
        if moves == 4:
            compare_with_l1(path, length, seconds)


def run() -> None:
    race_on_costs()
    race_on_noise()
    print_note(
        "CPU time of one call from Python, from an array to the route's cells. Each peer gets its "
        "array in the type and order that it works in; gridroute's time includes making a new "
        "`Grid`, and l1-path-finder's its preparation. Diagonal steps may cut corners, the only "
        "rule that the peers have. The memory is the peak of `gridroute path` on the same input."
    )
