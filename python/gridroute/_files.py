"""Reads the files that the command reads. A format is recognised by its content."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Array, places
from ._errors import InputWarning
from ._grid import Grid
from ._pickles import Versioned
from ._points import Points
from ._words import File
from ._zones import Zone

Format = Literal["text", "movingai", "csv", "npy", "png", "pgm", "ros", "asc"]


def load(
    file: File,
    *,
    costs: File | None = None,
    format: Format | None = None,
    walls: str | None = None,
    invert: bool = False,
    threshold: float | None = None,
    unknown: Literal["blocked", "free"] = "blocked",
) -> Grid:
    """Reads a map: text, Moving AI, CSV, .npy, PNG, PGM, a ROS map's YAML or an Esri raster.

    Args:
        file: The map; "-" is standard input.
        costs: A file of costs with the map's shape.
        format: By default it is recognised.
        walls: In a text map, the characters that are walls.
        invert: Swap free cells and walls.
        threshold: In an image, pixels darker than this are walls; from 0 to 1, by default 0.5.
        unknown: What becomes of the cells that the map calls unknown.
    """
    options = {
        "format": format,
        "walls": walls,
        "invert": invert,
        "threshold": threshold,
        "unknown": unknown,
    }
    grid, starts, goals, doubts = _native.load(
        existing(file), None if costs is None else existing(costs), options
    )
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_costs(file: File, *, format: Format | None = None) -> Grid:
    """Reads a grid of costs, whose only walls are the cells with no finite cost."""
    grid, starts, goals, doubts = _native.load_costs(existing(file), format)
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_zones(file: File, *, world: bool = False) -> tuple[Zone, ...]:
    """Reads a list of zones, GeoJSON or a ROS keep-out mask, in cells or in world units."""
    zones, doubts = _native.load_zones(existing(file), world)
    warn(doubts)
    return zones


def parse_zone(text: str, *, world: bool = False) -> Zone:
    """Reads a zone as the command takes it, such as "diamond 30 10 5 roadworks"."""
    return _native.parse_zone(text, world)


def load_points(file: File, *, id: str | None = None) -> Points:
    """Reads a table or a .npy array of points. `id` names the column of ids."""
    return Points._around(_native.load_points(existing(file), id))


@dataclass(frozen=True, eq=False)
class Queries(Versioned):
    """The columns of a file of queries, as `Grid.paths` takes them.

    Attributes:
        starts: Rows and columns, or with `world=True` the x and y of the cells' centres.
        goals: Likewise.
        leave: Each query's first heading, or None.
        arrive: Each query's last heading, or None.
        lengths: In a Moving AI scenario, the recorded lengths, which are for `moves=8`.
    """

    starts: Array
    goals: Array
    leave: list[str | None]
    arrive: list[str | None]
    lengths: NDArray[np.float64]

    def __len__(self) -> int:
        return len(self.starts)

    def __repr__(self) -> str:
        return f"<Queries: {len(self)}>"


def load_queries(file: File, grid: Grid, *, world: bool = False) -> Queries:
    """Reads a table of queries or a Moving AI scenario, whose ends must lie on `grid`."""
    if not isinstance(grid, Grid):
        raise TypeError(f"grid must be a gridroute.Grid, not {type(grid).__name__}")
    starts, goals, leave, arrive, lengths, doubts = _native.load_queries(
        existing(file), grid._grid, world
    )
    warn(doubts)
    sources, targets = (places(grid._grid, cells, world=world) for cells in (starts, goals))
    return Queries(sources, targets, leave, arrive, lengths)


def existing(file: File) -> File:
    """Raises the `OSError` that Python's own functions would, such as `FileNotFoundError`."""
    if file != "-":
        Path(file).stat()
    return file


def warn(doubts: Iterable[InputWarning]) -> None:
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
