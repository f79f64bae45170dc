"""Families of maps that are each hard for some search. Each takes about how many cells it has."""

import math
from collections.abc import Callable

import numpy as np

from . import maps
from .maps import Cells


def open_ground(cells: int) -> Cells:
    """One diamond in the middle."""
    side = math.isqrt(cells)
    rows, cols = np.ogrid[:side, :side]
    walls: Cells = abs(rows - side // 2) + abs(cols - side // 2) <= side // 4
    return walls


def spiral(cells: int) -> Cells:
    """Square rings, each with a gap beside a bar across the corridor within it."""
    side, pitch = math.isqrt(cells), 6
    walls = np.zeros((side, side), dtype=bool)
    for ring in range(pitch, side // 2 - 2 * pitch, pitch):
        walls[[ring, -ring], ring:-ring] = walls[ring : 1 - ring, [ring, -ring]] = True
        walls[ring + 1 : ring + pitch, ring] = False
        walls[ring + pitch, ring : ring + pitch] = True
    return walls


def pillars(cells: int) -> Cells:
    """Rows of them, and a wall across all but the end of the middle."""
    side = math.isqrt(cells)
    walls = np.zeros((side, side), dtype=bool)
    walls[1::20, 1::20] = walls[side // 2, : side - 3] = True
    return walls


def thin(cells: int) -> Cells:
    """Eight rows, with posts."""
    walls = np.zeros((8, cells // 8), dtype=bool)
    walls[:5, 20:-20:50] = walls[3:, 45:-20:50] = True
    return walls


FAMILIES: dict[str, Callable[[int], Cells]] = {
    "open": open_ground,
    "town": lambda cells: maps.obstacles(math.isqrt(cells)),
    "maze": lambda cells: maps.maze(math.isqrt(cells), width=3),
    "spiral": spiral,
    "noise": lambda cells: maps.noise(math.isqrt(cells)),
    "pillars": pillars,
    "thin": thin,
    "tall": lambda cells: thin(cells).T.copy(),
}
