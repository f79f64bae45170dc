"""What each rule about moves and ends costs: against the same routes without it, and the peers."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

import gridroute as gr

from . import maps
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

SIDE = 1024
QUERIES = 24
MAPS = {
    "Obstacles": maps.obstacles,
    "City": maps.city,
    "Rooms": maps.rooms,
    "Maze": maps.maze,
    "Noise": maps.noise,
}

Array = NDArray[Any]
Call = Callable[[], object]
# For each direction, the move and the cells that may make it.
Steps = list[tuple[maps.Cell, maps.Cells]]


def routes(grid: gr.Grid, ends: list[maps.Cell], **rule: Any) -> Call:  # noqa: ANN401
    """From each end to the next."""
    return lambda: [grid.path(start, goal, **rule).cost for start, goal in pairwise(ends)]


def ends_on(walls: maps.Cells, count: int = QUERIES + 1) -> list[maps.Cell]:
    return [(row, col) for row, col in maps.random_queries(walls, count)[:, :2].tolist()]


def pairs_of_calls(walls: maps.Cells) -> Iterator[tuple[str, Call, Call]]:
    """Each rule's name, the routes without it, and those with it."""
    grid = gr.Grid(blocked=walls)
    wide = grid.with_body((2, 2))
    ends, wide_ends = ends_on(walls), ends_on(wide.blocked())
    doors = maps.random_queries(walls, 200)[100:].tolist()
    linked = grid.with_links(gr.Link(door[:2], door[2:], 10) for door in doors)
    for diagonal in (1, 1.5):
        yield (
            f"diagonal {diagonal}",
            routes(grid, ends, moves=8),
            routes(grid, ends, moves=8, diagonal=diagonal),
        )
    for moves in (4, 8):
        plain = routes(grid, ends, moves=moves)
        yield (
            f"2×2 body, {moves} moves",
            routes(grid, wide_ends, moves=moves),
            routes(wide, wide_ends, moves=moves),
        )
        yield (
            f"stops, {moves} moves",
            plain,
            partial(grid.path, ends[0], ends[-1], via=ends[1:-1], moves=moves),
        )
        yield f"100 links, {moves} moves", plain, routes(linked, ends, moves=moves)
        yield f"wrap, {moves} moves", plain, routes(grid.with_wrap("both"), ends, moves=moves)
    few = ends[:7]
    aims: dict[str, Any] = {"a bend cost": {"bend_cost": 10}, "fewest bends": {"minimize": "bends"}}
    for name, aim in aims.items():
        plain = routes(grid, few, **aim)
        yield f"facing, {name}", plain, routes(grid, few, facing="E", **aim)
        yield f"stops, {name}", plain, partial(grid.path, few[0], few[-1], via=few[1:-1], **aim)


def compare_rules() -> None:
    ratios: dict[str, list[str]] = {}
    for make in MAPS.values():
        for name, *calls in pairs_of_calls(make(SIDE)):
            without, with_rule = race_calls(calls)
            ratios.setdefault(name, []).append(times(with_rule.cpu / without.cpu))
    print_header(f"A rule's time, of that of the same routes without it, on {SIDE}²", "Rule", *MAPS)
    for name, row in ratios.items():
        print_row(name, *row)


def hexagon_steps(walls: maps.Cells) -> Steps:
    odd = np.indices(walls.shape)[0] % 2 == 1
    everywhere = np.ones_like(walls)
    aslant = [((rows, cols), odd if cols > 0 else ~odd) for rows in (-1, 1) for cols in (-1, 1)]
    return [*((move, everywhere) for move in ((0, 1), (0, -1), (1, 0), (-1, 0))), *aslant]


def by_tcod(walls: maps.Cells, steps: Steps, diagonal: int, ends: list[maps.Cell]) -> Call:
    graph = tcod.path.CustomGraph(walls.shape)
    for move, allowed in steps:
        condition = None if allowed.all() else allowed.view(np.int8)
        graph.add_edge(move, 1, cost=(~walls).view(np.int8), condition=condition)
    graph.set_heuristic(cardinal=1, diagonal=diagonal)
    finder = tcod.path.Pathfinder(graph)

    def cost(start: maps.Cell, goal: maps.Cell) -> float:
        finder.clear()
        finder.add_root(start)
        finder.resolve(goal)
        return math.inf if finder.distance[goal] > walls.size else len(finder.path_to(goal)) - 1

    return lambda: [cost(start, goal) for start, goal in pairwise(ends)]


def compare_with_tcod() -> None:
    print_header(
        f"{QUERIES} routes on {SIDE}², against tcod", "Map", "Rule", "tcod", "gridroute", "Faster"
    )
    for name, make in MAPS.items():
        walls = make(SIDE)
        grid, ends = gr.Grid(blocked=walls), ends_on(walls)
        random = np.random.default_rng(maps.SEED)
        exits = (random.random((*walls.shape, 1)) > 0.02) | (
            random.integers(4, size=(*walls.shape, 1)) == range(4)
        )
        one_way = [
            (move, exits[..., way].copy())
            for way, move in enumerate(((-1, 0), (0, 1), (1, 0), (0, -1)))
        ]
        for rule, calls in {
            "hexagons": (
                by_tcod(walls, hexagon_steps(walls), 1, ends),
                routes(grid, ends, moves="hex"),
            ),
            "2% one-way cells": (
                by_tcod(walls, one_way, 2, ends),
                routes(grid.with_exits(exits), ends),
            ),
        }.items():
            theirs, ours = race_calls(calls, rounds=1)
            if theirs.answer != ours.answer:
                raise RuntimeError(f"{name}, {rule}: tcod's costs differ")
            print_row(
                name,
                rule,
                milliseconds(theirs.cpu),
                milliseconds(ours.cpu),
                times(theirs.cpu / ours.cpu),
            )


def hiking_graph(heights: Array, moves: int) -> coo_array:
    index = np.arange(heights.size, dtype=np.int32).reshape(heights.shape)
    tails, heads, costs = [], [], []
    for rows, cols in np.argwhere(np.ones((5, 5))) - 2:
        if rows**2 + cols**2 not in (1, 2, 5)[: moves // 8 + 1]:
            continue
        here = np.s_[
            max(-rows, 0) : len(index) - max(rows, 0), max(-cols, 0) : len(index) - max(cols, 0)
        ]
        there = np.s_[
            max(rows, 0) : len(index) - max(-rows, 0), max(cols, 0) : len(index) - max(-cols, 0)
        ]
        length = math.hypot(rows, cols)
        grade = (heights[there].astype(float) - heights[here]) / length
        tails.append(index[here].ravel())
        heads.append(index[there].ravel())
        costs.append((length * 0.6 * np.exp(3.5 * abs(grade + 0.05))).ravel())
    return coo_array((np.concatenate(costs), (np.concatenate(tails), np.concatenate(heads))))


def compare_slopes() -> None:
    print_header(
        "A field of Tobler's function",
        "Side",
        "Moves",
        "SciPy",
        "gridroute",
        "Faster",
        "Bytes a cell",
    )
    for side, moves in ((SIDE, 8), (SIDE, 16), (2 * SIDE, 8), (2 * SIDE, 16)):
        heights = 4 * maps.smooth_costs(side)
        start = side // 2, side // 2
        rule: dict[str, Any] = {"moves": moves, "slope_cost": "tobler"}
        graph = hiking_graph(heights, moves).tocsr()
        theirs, ours = race_calls(
            [
                partial(dijkstra, graph, indices=np.ravel_multi_index(start, heights.shape)),
                partial(gr.Grid(elevation=heights).field, start, **rule),
            ]
        )
        if not np.allclose(theirs.answer.reshape(heights.shape), ours.answer, rtol=1e-9):
            raise RuntimeError("SciPy's field differs")
        np.save(file := SCRATCH / "heights.npy", heights)
        options = f"--from {start[0]},{start[1]} --moves {moves} --slope-cost tobler --json"
        usage = run_once([GRIDROUTE, "field", "--elevation", file, *options.split()])
        figures = milliseconds(theirs.cpu), milliseconds(ours.cpu), times(theirs.cpu / ours.cpu)
        print_row(str(side), str(moves), *figures, f"{usage.megabytes * 1e6 / heights.size:.0f}")
    print_note("The peers' graphs are made beforehand. The bytes are the whole command's peak.")


def run() -> None:
    compare_rules()
    compare_with_tcod()
    compare_slopes()
