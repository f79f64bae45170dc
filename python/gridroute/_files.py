"""Reads the files that the command reads. A format is recognised by its content."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native, _reading
from ._arrays import Array, places
from ._errors import warn
from ._grid import Grid
from ._links import Link
from ._pickles import Versioned
from ._points import Points
from ._reading import Format, Header, Layers, Legend, existing
from ._words import File
from ._zones import Zone


def load(
    file: File,
    *,
    costs: File | None = None,
    format: Format | None = None,
    legend: Legend = None,
    layer: Layers = None,
    walls: str | None = None,
    invert: bool = False,
    threshold: float | None = None,
    unknown: Literal["blocked", "free"] = "blocked",
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
    costs_skip: int | None = None,
    costs_header: Header = None,
    costs_separator: str | None = None,
    elevation: File | None = None,
) -> Grid:
    """Reads a map: text, a table, JSON, Tiled, Moving AI, .npy, an image, ROS or an Esri raster.

    Args:
        file: The map; "-" is standard input.
        costs: A file of costs with the map's shape.
        format: By default it is recognised.
        legend: What the cells hold, such as {"~": 5, range(3, 8): "wall", "other": "free"}. A key
            is a character, a number, a range, a colour or "other". A meaning is "wall", "free",
            "unknown", "start", "goal", a cost, or exits such as "exit:E,N".
            Texts such as "~=5" will do too.
        layer: The layers of a Tiled map, by default all, or the member of a JSON object.
        walls: In a text map, the characters that are walls.
        invert: Swap free cells and walls.
        threshold: In an image, pixels darker than this are walls; from 0 to 1, by default 0.5.
        unknown: What becomes of the cells that the map calls unknown.
        skip: The lines at the top to pass over.
        header: Whether the first row names the columns. By default it is guessed.
        separator: What stands between cells: a character, "space", "tab" or "none".
        costs_skip: As `skip`, for the file of costs; so too the other two.
        elevation: A file of heights with the map's shape.
    """
    if costs is None and (costs_skip, costs_header, costs_separator) != (None, None, None):
        raise TypeError("costs_skip, costs_header and costs_separator need costs=")
    options = {
        "format": format,
        "legend": _reading.entries(legend),
        "layers": _reading.texts(layer),
        "walls": walls,
        "invert": invert,
        "threshold": threshold,
        "unknown": unknown,
    }
    grid, starts, goals, doubts = _native.load(
        existing(file),
        _reading.layout(skip, header, separator),
        options,
        None if costs is None else existing(costs),
        _reading.layout(costs_skip, costs_header, costs_separator),
        None if elevation is None else existing(elevation),
    )
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_costs(
    file: File,
    *,
    format: Format | None = None,
    legend: Legend = None,
    layer: Layers = None,
    unknown: Literal["blocked", "free"] = "blocked",
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> Grid:
    """Reads a grid in which each number is its cell's cost. The options are those of `load`."""
    options = {
        "format": format,
        "legend": _reading.entries(legend),
        "layers": _reading.texts(layer),
        "unknown": unknown,
    }
    layout = _reading.layout(skip, header, separator)
    grid, starts, goals, doubts = _native.load_costs(existing(file), layout, options)
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_elevation(
    file: File,
    *,
    format: Format | None = None,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> Grid:
    """Reads a grid in which each number is its cell's height. The options are those of `load`."""
    layout = _reading.layout(skip, header, separator)
    grid, starts, goals, doubts = _native.load_elevation(existing(file), layout, format)
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_links(
    file: File,
    grid: Grid,
    *,
    world: bool = False,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> tuple[Link, ...]:
    """Reads a table of links, whose ends must lie on `grid`, and gives them in cells."""
    layout = _reading.layout(skip, header, separator)
    links, doubts = _native.load_links(existing(file), layout, native_of(grid), world)
    warn(doubts)
    return links


def load_legend(file: File) -> dict[str, str]:
    """Reads a table of keys and their meanings, as `load` takes them."""
    meanings: dict[str, str] = {}
    for key, meaning in _native.load_legend(existing(file)):
        meanings.pop(key, None)  # Of two ranges, the later wins.
        meanings[key] = meaning
    return meanings


def load_zones(
    file: File,
    *,
    world: bool = False,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> tuple[Zone, ...]:
    """Reads a list of zones, GeoJSON or a ROS keep-out mask, in cells or in world units."""
    zones, doubts = _native.load_zones(
        existing(file), _reading.layout(skip, header, separator), world
    )
    warn(doubts)
    return zones


def parse_zone(text: str, *, world: bool = False) -> Zone:
    """Reads a zone as the command takes it, such as "diamond 30 10 5 roadworks"."""
    return _native.parse_zone(text, world)


def load_points(
    file: File,
    *,
    id: str | None = None,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> Points:
    """Reads a table or a .npy array of points. `id` names the column of ids."""
    points, doubts = _native.load_points(
        existing(file), _reading.layout(skip, header, separator), id
    )
    warn(doubts)
    return Points._around(points)


@dataclass(frozen=True, eq=False)
class Queries(Versioned):
    """The columns of a file of queries, as `Grid.paths` takes them.

    Attributes:
        starts: Rows and columns, or with `world=True` the x and y of the cells' centres.
        goals: Likewise.
        leave: Each query's first heading or choice of them, or None.
        arrive: Each query's last heading or choice of them, or None.
        lengths: In a Moving AI scenario, the recorded lengths, which are for `moves=8`.
        patches: In a dynamic scenario, how the map changes: for each change the index of the first
            query after it, and the corner and the walls that `LiveGrid.paste` takes.
    """

    starts: Array
    goals: Array
    leave: list[str | None]
    arrive: list[str | None]
    lengths: NDArray[np.float64]
    patches: tuple[tuple[int, tuple[int, int], NDArray[np.bool_]], ...] = ()

    def __len__(self) -> int:
        return len(self.starts)

    def __repr__(self) -> str:
        return f"<Queries: {len(self)}>"


def load_queries(
    file: File,
    grid: Grid,
    *,
    world: bool = False,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
) -> Queries:
    """Reads a table of queries or a scenario, whose ends must lie on `grid`."""
    starts, goals, leave, arrive, lengths, patches, doubts = _native.load_queries(
        existing(file), _reading.layout(skip, header, separator), native_of(grid), world
    )
    warn(doubts)
    sources, targets = (places(grid._grid, cells, world=world) for cells in (starts, goals))
    return Queries(sources, targets, leave, arrive, lengths, patches)


def native_of(grid: object) -> _native.Grid:
    if not isinstance(grid, Grid):
        raise TypeError(f"grid must be a gridroute.Grid, not {type(grid).__name__}")
    return grid._grid
