"""Reads the files that the command reads. A format is recognised by its content."""

from typing import Literal

from . import _native, _reading
from ._arrays import Array, places
from ._earth import Dataset, input_for
from ._errors import warn
from ._frame import AnyCrs
from ._grid import Grid
from ._links import Link
from ._points import Points
from ._queries import Queries
from ._reading import Format, Header, Layers, Legend, existing
from ._words import File
from ._zones import Zone


def load(
    file: File | Dataset,
    *,
    costs: File | Dataset | None = None,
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
    elevation: File | Dataset | None = None,
    crs: AnyCrs | None = None,
) -> Grid:
    """Reads a map: text, a table, JSON, Tiled, Moving AI, .npy, an image, ROS or a raster.

    Each file may also be an open dataset of rasterio.

    Args:
        file: The map; "-" is standard input.
        costs: A file of costs with the map's shape, or a raster, which is resampled if need be.
        format: By default it is recognised.
        legend: What the cells hold, such as {"~": 5, range(3, 8): "wall", "other": "free"}. A key
            is a character, a number, a range, a colour or "other". A meaning is "wall", "free",
            "unknown", "start", "goal", a cost, or exits such as "exit:E,N".
            Texts such as "~=5" will do too.
        layer: The layers of a Tiled map, by default all; the member of a JSON object; or the
            band of a raster, by its number or its name.
        walls: In a text map, the characters that are walls.
        invert: Swap free cells and walls.
        threshold: In an image, pixels darker than this are walls; from 0 to 1, by default 0.5.
        unknown: What becomes of the cells that the map calls unknown.
        skip: The lines at the top to pass over.
        header: Whether the first row names the columns. By default it is guessed.
        separator: What stands between cells: a character, "space", "tab" or "none".
        costs_skip: As `skip`, for the file of costs; so too the other two.
        elevation: A file of heights, likewise.
        crs: That of a raster that names none, such as "EPSG:32633".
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
    with (
        input_for(file, crs) as main,
        input_for(costs, crs) as of_costs,
        input_for(elevation, crs) as of_heights,
    ):
        grid, starts, goals, doubts = _native.load(
            main,
            _reading.layout(skip, header, separator),
            options,
            of_costs,
            _reading.layout(costs_skip, costs_header, costs_separator),
            of_heights,
        )
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_costs(
    file: File | Dataset,
    *,
    format: Format | None = None,
    legend: Legend = None,
    layer: Layers = None,
    unknown: Literal["blocked", "free"] = "blocked",
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
    crs: AnyCrs | None = None,
) -> Grid:
    """Reads a grid in which each number is its cell's cost. The options are those of `load`."""
    options = {
        "format": format,
        "legend": _reading.entries(legend),
        "layers": _reading.texts(layer),
        "unknown": unknown,
    }
    layout = _reading.layout(skip, header, separator)
    with input_for(file, crs) as source:
        grid, starts, goals, doubts = _native.load_costs(source, layout, options)
    warn(doubts)
    return Grid._around(grid, starts, goals)


def load_elevation(
    file: File | Dataset,
    *,
    format: Format | None = None,
    skip: int | None = None,
    header: Header = None,
    separator: str | None = None,
    layer: str | int | None = None,
    crs: AnyCrs | None = None,
) -> Grid:
    """Reads a grid in which each number is its cell's height. The options are those of `load`."""
    layout = _reading.layout(skip, header, separator)
    with input_for(file, crs, layer) as source:
        grid, starts, goals, doubts = _native.load_elevation(source, layout, format)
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
    grid: Grid | None = None,
    layer: str | None = None,
) -> tuple[Zone, ...]:
    """Reads a list of zones, a vector file or a ROS keep-out mask, in cells or in world units.

    With `grid`, they are reprojected to its CRS. `layer` chooses among those of a GeoPackage.
    """
    layout = _reading.layout(skip, header, separator)
    with input_for(file, None, layer) as source:
        onto = None if grid is None else native_of(grid)
        zones, doubts = _native.load_zones(source, layout, world, onto)
    warn(doubts)
    return zones


def load_ends(file: File, grid: Grid, *, world: bool = False, layer: str | None = None) -> Array:
    """The cells under the points, lines and polygons of a vector file, or those of a table.

    They are rows and columns, or with `world=True` the x and y of the cells' centres.
    """
    with input_for(file, None, layer) as source:
        cells, doubts = _native.load_ends(source, native_of(grid), world)
    warn(doubts)
    return places(grid._grid, cells, world=world)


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
    starts, goals, leave, arrive, lengths, pastes, names, doubts = _native.load_queries(
        existing(file), _reading.layout(skip, header, separator), native_of(grid), world
    )
    warn(doubts)
    sources, targets = (places(grid._grid, cells, world=world) for cells in (starts, goals))
    return Queries(sources, targets, leave, arrive, lengths, pastes, names)


def native_of(grid: object) -> _native.Grid:
    if not isinstance(grid, Grid):
        raise TypeError(f"grid must be a gridroute.Grid, not {type(grid).__name__}")
    return grid._grid
