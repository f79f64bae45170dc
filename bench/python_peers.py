"""From a NumPy array to a route's cells, beside other Python packages; and the cost of a call."""

import math
import multiprocessing
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any, Literal

import dijkstra3d
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray
from skimage.graph import route_through_array

import gridroute as gr

from .maps import MOVES, Cell, Cells, Moves
from .short_queries import time_natively
from .timing import (
    milliseconds,
    print_header,
    print_note,
    print_row,
    race_calls,
    seconds_of,
    times,
)

SIDE = 3000
Call = Callable[[], NDArray[Any]]
PEERS = ["pyastar2d", "dijkstra3d", "dijkstra3d A*", "tcod", "scikit-image"]


def obstacles(seed: int) -> Cells:
    """Eight rectangles of 300 to 900 cells a side, none at the grid's edge."""
    random = np.random.default_rng(seed)
    walls = np.zeros((SIDE, SIDE), bool)
    for height, width in random.integers(300, 900, (8, 2)):
        top, left = random.integers(50, [SIDE - 50 - height, SIDE - 50 - width])
        walls[top : top + height, left : left + width] = True
    return walls


def crossings(walls: Cells) -> dict[str, tuple[Cell, Cell]]:
    """Across the grid: between corners, and along the row that has the most walls."""
    row = int(walls.sum(axis=1).argmax())
    return {"corners": ((0, 0), (SIDE - 1, SIDE - 1)), "sides": ((row, 0), (row, SIDE - 1))}


def peers(walls: Cells, start: Cell, goal: Cell, moves: Moves) -> dict[str, Call]:
    """Each peer's ways to answer, with its array already in the type and order that it wants."""
    weights = np.where(walls, np.inf, 1).astype(np.float32)
    doubles, by_columns = weights.astype(np.float64), np.asfortranarray(weights)
    free = (~walls).astype(np.int8)
    diagonal = 99 if moves == 8 else 0
    calls: dict[str, Call] = {
        "dijkstra3d": partial(
            dijkstra3d.binary_dijkstra, np.asfortranarray(~walls), start, goal, connectivity=moves
        ),
        "tcod": partial(
            tcod.path.path2d,
            free,
            start_points=[start],
            end_points=[goal],
            cardinal=70,
            diagonal=diagonal,
        ),
        "scikit-image": lambda: np.array(
            route_through_array(doubles, start, goal, fully_connected=moves == 8)[0]
        ),
    }
    a_star = partial(dijkstra3d.dijkstra, by_columns, start, goal, connectivity=moves, compass=True)
    # Without an anisotropy it charges a diagonal step no more than a straight one, as pyastar2d
    # always does.
    calls["dijkstra3d A*"] = partial(a_star, anisotropy=(1, 1, 1)) if moves == 8 else a_star
    if moves == 4:
        calls["pyastar2d"] = partial(pyastar2d.astar_path, weights, start, goal)
    return calls


def ours(walls: Cells, start: Cell, goal: Cell, moves: Moves) -> NDArray[np.int64]:
    corners: Literal["always", "never"] = "always" if moves == 8 else "never"
    return gr.Grid(blocked=walls).path(start, goal, moves=moves, corners=corners).cells()


def time_first_call(seed: int, moves: Moves) -> float:
    walls = obstacles(seed)
    ends = crossings(walls)["corners"]
    return seconds_of(lambda: ours(walls, *ends, moves))


def first_calls() -> list[float]:
    """Each in a fresh process, which has yet to load the code and to touch the memory."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return [
            median(pool.apply(time_first_call, (seed, moves)) for _ in range(3))
            for seed in (1, 2)
            for moves in MOVES
        ]


def length_of(cells: NDArray[Any], walls: Cells) -> float:
    rows, cols = cells.astype(int).T
    if walls[rows, cols].any():
        raise RuntimeError("a route crosses a wall")
    return float(np.hypot(np.diff(rows), np.diff(cols)).sum())


def race_peers(label: str, walls: Cells, ends: tuple[Cell, Cell], moves: Moves) -> None:
    calls = peers(walls, *ends, moves)
    own_call: Call = partial(ours, walls, *ends, moves)
    own, *others = race_calls([own_call, *calls.values()])
    cells = dict.fromkeys(PEERS, "")
    for name, other in zip(calls, others, strict=True):
        excess = length_of(other.answer, walls) / length_of(own.answer, walls) - 1
        if excess < -1e-9:
            raise RuntimeError(f"{name} found a shorter route on {label}")
        cells[name] = milliseconds(other.cpu) + (f" (+{excess:.2%})" if excess > 1e-9 else "")
    lead = min(other.cpu for other in others) / own.cpu
    print_row(label, str(moves), milliseconds(own.cpu), *cells.values(), times(lead))


def time_small_query(walls: Cells, start: Cell, goal: Cell, moves: Moves) -> tuple[float, float]:
    """The CPU seconds a call in C++ and in Python."""
    calls = 50_000
    grid = gr.Grid(blocked=walls)
    native, python = [], []
    for _ in range(5):
        [result] = time_natively(f"as_in_python/{moves}", repetitions=1)
        native.append(result["cpu_time"] / 1e9)
        if not math.isclose(grid.path(start, goal, moves=moves).cost, result["cost"]):
            raise RuntimeError("Python and C++ disagree")
        began = time.process_time()
        for _ in range(calls):
            grid.path(start, goal, moves=moves)
        python.append((time.process_time() - began) / calls)
    return median(native), median(python)


def run() -> None:
    title = f"From an array to a route in Python, {SIDE}×{SIDE} with eight large obstacles"
    print_header(title, "Map and ends", "Moves", "gridroute", *PEERS, "Lead over the fastest")
    for seed in (1, 2):
        walls = obstacles(seed)
        for name, ends in crossings(walls).items():
            for moves in MOVES:
                race_peers(f"{seed}, {name}", walls, ends, moves)
    print_note(
        "Our time includes making the grid and listing the route's cells. Making the peers' arrays "
        "is not timed. Diagonal steps may cut corners. A percentage marks a longer route."
    )
    first = sorted(first_calls())
    span = f"{milliseconds(first[0])} to {milliseconds(first[-1])}"
    print_note(f"The first call of a process takes {span}.")

    print_header("A small query on a grid that exists", "Moves", "C++", "Python", "Difference")
    walls = np.zeros((SIDE, SIDE), bool)
    walls[1495:1505, 1500] = True
    for moves in MOVES:
        native, python = time_small_query(walls, (1500, 1495), (1500, 1505), moves)
        print_row(
            str(moves), *(f"{each * 1e6:.2f} µs" for each in (native, python, python - native))
        )
