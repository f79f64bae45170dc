"""Seeded maps to race on, true at walls, and the forms in which the peers read them."""

import math
import os
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import coo_array

from .timing import SCRATCH

Cell = tuple[int, int]
Cells = NDArray[np.bool_]
Costs = NDArray[np.float32]
# One row for each cell or query: row and column, or the start's and then the goal's.
Places = NDArray[np.intp]
Moves = Literal[4, 8]

MOVES: tuple[Moves, ...] = 4, 8
SEED = 1


def noise(side: int) -> Cells:
    return np.random.default_rng(SEED).random((side, side)) < 0.3


def obstacles(side: int) -> Cells:
    """Open ground, about a sixth of it under rectangles."""
    walls = np.zeros((side, side), dtype=bool)
    random = Random(SEED)
    for _ in range(side * side // 5000):
        row, col = random.randrange(side), random.randrange(side)
        walls[row : row + random.randint(5, 55), col : col + random.randint(5, 55)] = True
    return walls


def rooms(side: int, pitch: int = 32) -> Cells:
    """Square rooms, with a door of one cell in four walls out of five."""
    walls = np.zeros((side, side), dtype=bool)
    walls[::pitch] = walls[:, ::pitch] = True
    random = Random(SEED)
    for view in (walls, walls.T):
        for wall in range(pitch, side, pitch):
            for corner in range(0, side - pitch + 1, pitch):
                view[wall, corner + random.randrange(1, pitch)] = random.random() > 0.8
    return walls


def maze(side: int, width: int = 8) -> Cells:
    """Corridors dug depth first, so that one way joins any two places."""
    count = side // (width + 1)
    plan = np.ones((2 * count + 1, 2 * count + 1), dtype=bool)
    random = Random(SEED)
    plan[1, 1] = False
    trail = [(1, 1)]
    while trail:
        row, col = trail[-1]
        near = (row - 2, col), (row + 2, col), (row, col - 2), (row, col + 2)
        undug = [cell for cell in near if 0 < min(cell) <= max(cell) < len(plan) and plan[cell]]
        if undug:
            ahead = random.choice(undug)
            plan[ahead] = plan[(row + ahead[0]) // 2, (col + ahead[1]) // 2] = False
            trail.append(ahead)
        else:
            trail.pop()
    thickness = np.resize([1, width], len(plan))
    return plan.repeat(thickness, axis=0).repeat(thickness, axis=1)


def city(side: int) -> Cells:
    """Blocks of uneven size between streets that run aslant, with one lot in four left open."""
    random = np.random.default_rng(SEED)
    rows, cols = np.indices((side, side))
    walls = np.ones((side, side), dtype=bool)
    lots = []
    for across in (0.92 * rows + 0.39 * cols, 0.92 * cols - 0.39 * rows + side):
        streets = random.integers(25, 90, size=side).cumsum()
        lots.append(np.searchsorted(streets, across))
        walls &= streets[lots[-1]] - across > 8
    built: Cells = random.random((side, side)) < 0.75
    walls &= built[lots[0], lots[1]]
    return walls


def smooth_costs(side: int) -> Costs:
    """Hills about a hundred cells across, from 1 to 10."""
    knots = side // 100
    hills = ndimage.zoom(np.random.default_rng(SEED).random((knots, knots)), side / knots)
    return np.asarray(1 + 9 * (hills - hills.min()) / np.ptp(hills), dtype=np.float32)


def largest_region(walls: Cells) -> Places:
    regions, _ = ndimage.label(~walls)
    return np.argwhere(regions == np.bincount(regions[~walls]).argmax())


def far_corners(walls: Cells) -> tuple[Cell, Cell]:
    """The cells of the largest region that are nearest the top left and the bottom right."""
    cells = largest_region(walls)
    depth = cells.sum(axis=1)
    start, goal = (tuple(cells[index].tolist()) for index in (depth.argmin(), depth.argmax()))
    return start, goal


def random_queries(walls: Cells, count: int) -> Places:
    return np.random.default_rng(SEED).choice(largest_region(walls), 2 * count).reshape(count, 4)


def write_map(name: str, walls: Cells) -> Path:
    """In Moving AI's format."""
    rows, cols = walls.shape
    lines = np.column_stack([np.where(walls, b"@", b"."), np.full(rows, b"\n")])
    path = SCRATCH / f"{name}.map"
    path.write_bytes(f"type octile\nheight {rows}\nwidth {cols}\nmap\n".encode() + lines.tobytes())
    return path


def scenario_of(map_file: Path) -> Path:
    return map_file.with_suffix(".map.scen")


def outside_data() -> Path | None:
    """The folder of other people's maps."""
    return Path(folder) if (folder := os.environ.get("GRIDROUTE_DATA")) else None


def moving_ai_maps() -> list[Path]:
    """Those that have a scenario; none without GRIDROUTE_DATA."""
    found = sorted(data.glob("movingai/*.map")) if (data := outside_data()) else []
    return [path for path in found if scenario_of(path).exists()]


def write_scenario(name: str, walls: Cells, queries: Places) -> Path:
    """Writes a map and its scenario, which records no lengths, and gives the map's path."""
    path = write_map(name, walls)
    rows, cols = walls.shape
    lines = (f"0 {path.name} {cols} {rows} {x1} {y1} {x2} {y2} 0\n" for y1, x1, y2, x2 in queries)
    scenario_of(path).write_text("version 1\n" + "".join(lines))
    return path


def steps_between(free: Cells, moves: int) -> coo_array:
    """The graph of steps that cut no corners, each listed once, for SciPy."""
    index = np.arange(free.size, dtype=np.int32).reshape(free.shape)
    square = free[:-1, :-1] & free[:-1, 1:] & free[1:, :-1] & free[1:, 1:]
    steps = [
        (index[:, :-1], index[:, 1:], free[:, :-1] & free[:, 1:], 1.0),
        (index[:-1], index[1:], free[:-1] & free[1:], 1.0),
        (index[:-1, :-1], index[1:, 1:], square, math.sqrt(2)),
        (index[:-1, 1:], index[1:, :-1], square, math.sqrt(2)),
    ][: moves // 2]
    tails = np.concatenate([tail[allowed] for tail, _, allowed, _ in steps])
    heads = np.concatenate([head[allowed] for _, head, allowed, _ in steps])
    lengths = np.concatenate([np.full(allowed.sum(), length) for *_, allowed, length in steps])
    return coo_array((lengths, (tails, heads)), shape=(free.size, free.size))
