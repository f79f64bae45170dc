"""The steps from the centre to every cell of 3000×3000, with 4 moves, against the PyPI peers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import dijkstra3d
import numpy as np
import tcod.path
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra

import gridroute

from . import maps
from .timing import milliseconds, print_header, print_note, print_row, race_calls, times

SIDE = 3000
PEERS = "dijkstra3d", "tcod", "SciPy"

Field = NDArray[Any]


def peers_on(walls: maps.Cells, start: maps.Cell) -> list[Callable[[], Field]]:
    costs = np.asfortranarray(np.where(walls, np.inf, 1), dtype=np.float32)
    free = ~walls
    steps = maps.steps_between(free, moves=4)
    graph = (steps + steps.T).tocsr()

    def by_tcod() -> Field:
        field = tcod.path.maxarray(walls.shape, dtype=np.int32)
        field[start] = 0
        tcod.path.dijkstra2d(field, free.view(np.int8), cardinal=1, diagonal=None, out=field)
        return np.asarray(field)

    return [
        partial(dijkstra3d.distance_field, costs, start, connectivity=4),
        by_tcod,
        partial(dijkstra, graph, indices=np.ravel_multi_index(start, walls.shape)),
    ]


def compare(name: str, walls: maps.Cells) -> None:
    region = maps.largest_region(walls)
    start = tuple(region[abs(region - SIDE // 2).sum(axis=1).argmin()].tolist())
    *others, ours = race_calls(
        [*peers_on(walls, start), lambda: gridroute.Grid(blocked=walls).field([start])]
    )
    for peer, theirs in zip(PEERS, others, strict=True):
        field = theirs.answer.reshape(walls.shape)
        if not np.array_equal(np.where(field < walls.size, field, np.inf), ours.answer):
            raise RuntimeError(f"{name}: {peer}'s field differs")
    figures = (milliseconds(side.cpu) for side in (*others, ours))
    print_row(name, *figures, times(min(theirs.cpu for theirs in others) / ours.cpu))


def run() -> None:
    title = f"The field of steps on {SIDE}×{SIDE}, with 4 moves"
    print_header(title, "Map", *PEERS, "gridroute", "Faster than the fastest")
    compare("Open, with obstacles", maps.obstacles(SIDE))
    compare("30% random walls", maps.noise(SIDE))
    print_note(
        "CPU time of one call from Python. Each peer gets its input ready made, SciPy its graph; "
        "gridroute's time includes making a new `Grid`."
    )
