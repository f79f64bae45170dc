from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar, cast

from numpy.typing import ArrayLike

from . import _arrays, _doubts, _earth, _exits, _layers, _native
from ._contents import Contents
from ._earth import Area, Dataset
from ._errors import warn
from ._frame import AnyCrs, Frame, Transform
from ._links import Link
from ._live import LiveGrid
from ._pickles import State, Versioned
from ._reading import existing
from ._words import File, Wrap

Item = TypeVar("Item")


def _several(given: Item | Iterable[Item]) -> Iterable[Item]:
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    return cast(Iterable[Item], given if is_list else [given])


class Grid(Contents, Versioned):
    """Walls, costs and keep-out zones. A grid is immutable, and serves many threads at once.

    A cell is `(row, col)`, from 0 at the top left. The arrays may have any real or boolean dtype,
    order and stride, and are copied. A masked or missing cell is a wall. An open dataset of
    rasterio will do for an array. The first gives the grid its frame, and the others are resampled.

    Args:
        array: Short for `blocked`, if it is boolean.
        blocked: Non-zero is a wall.
        costs: The cost of each cell. Zero is allowed, and NaN and infinity are walls.
        elevation: The height of each cell, as for `with_elevation`.
        shape: The rows and columns of an open grid, up to 1,000,000,000 each.
        frame: Where the grid lies in the world, for `world=True`.
        transform: The same as an `Affine`.
        crs: That of the transform, or of a dataset that names none, such as "EPSG:32633".
    """

    __slots__ = ("_grid",)
    _grid: _native.Grid

    def __init__(
        self,
        array: ArrayLike | None = None,
        /,
        *,
        blocked: ArrayLike | Dataset | None = None,
        costs: ArrayLike | Dataset | None = None,
        shape: tuple[int, int] | None = None,
        frame: Frame | None = None,
        elevation: ArrayLike | Dataset | None = None,
        transform: Transform | None = None,
        crs: AnyCrs | None = None,
    ) -> None:
        if array is not None:
            blocked = _layers.unnamed_walls(array, blocked, costs)
        layers, frame, doubts = _earth.arrays_in_frame(
            {"blocked": blocked, "costs": costs, "elevation": elevation},
            shape,
            frame,
            transform,
            crs,
        )
        warn(doubts)
        walls, prices, heights = map(layers.get, ("blocked", "costs", "elevation"))
        builder = _native.new_builder(
            _layers.common_shape(shape, blocked=walls, costs=prices, elevation=heights)
        )
        if walls is not None:
            _arrays.add_walls(builder, walls)
        if prices is not None:
            _arrays.add_costs(builder, prices)
        self._grid = builder.build(frame)
        if heights is not None:
            self._grid = _layers.with_heights(self._grid, heights)
        self._starts = self._goals = b""

    @classmethod
    def _around(cls, native: _native.Grid, starts: bytes, goals: bytes) -> Grid:
        grid = cls.__new__(cls)
        grid._grid, grid._starts, grid._goals = native, starts, goals
        return grid

    def _derived(self, native: _native.Grid) -> Grid:
        return self._around(native, self._starts, self._goals)

    def with_zones(self, zones: Area | Iterable[Area]) -> Grid:
        """This grid with more zones, numbered after those that it has.

        GeoJSON will do, and anything with `__geo_interface__`. It is in world units if the grid has
        a frame, and is reprojected as a file would be. Zones that block no cell get one
        `InputWarning` between them.
        """
        listed, earlier = _earth.zones_among(self._grid, zones)
        zoned, doubts = self._grid.with_checked_zones(listed)
        warn(earlier + doubts)
        return self._derived(zoned)

    def with_clearance(self, clearance: float, *, world: bool = False) -> Grid:
        """This grid with each cell blocked whose centre is within `clearance` of a blocked one's.

        It applies last, to later zones and walls too, and replaces any earlier clearance.
        """
        return self._derived(self._grid.with_clearance(clearance, world))

    def with_penalty(self, zones: Area | Iterable[Area], factor: float) -> Grid:
        """This grid with the costs in each zone multiplied by `factor`. Overlaps multiply."""
        listed, earlier = _earth.zones_among(self._grid, zones)
        dearer, doubts = _native.with_penalty(self._grid, listed, factor)
        warn(earlier + doubts)
        return self._derived(dearer)

    def with_inflation(
        self, radius: float, *, decay: float | None = None, weight: float = 4, world: bool = False
    ) -> Grid:
        """This grid with a soft margin round its walls and zones, in place of any earlier one.

        A cell at a distance d ≤ `radius` from one costs 1 + `weight` × exp(−`decay` × (d −
        clearance)) times as much; by default, `decay` is 3 / `radius`. Like the clearance it
        applies last, so each later change to the walls, zones or clearance works it out again.
        """
        inflated, doubts = _native.with_inflation(self._grid, radius, decay, weight, world)
        warn(doubts)
        return self._derived(inflated)

    def with_speed(self, file: File, *, base: float = 100, multiplier: float = -1) -> Grid:
        """This grid with each cell's cost divided by its share of full speed.

        `file` is the YAML file of a Nav2 speed mask. A pixel allows `base` + `multiplier` × its
        value percent of full speed.
        """
        slowed, doubts = _native.with_speed(self._grid, existing(file), base, multiplier)
        warn(doubts)
        return self._derived(slowed)

    def with_cells(
        self, *, blocked: ArrayLike = (), free: ArrayLike = (), world: bool = False
    ) -> Grid:
        """This grid with some cells walled up and some opened. One in both lists ends up open.

        A cell that a zone or the clearance still blocks gets an `InputWarning`, and one with no
        finite cost an `InputError`.
        """
        shut, opened = (self._grid.cells(cells, world, "cell") for cells in (blocked, free))
        changed = self._grid.with_cells(shut, opened)
        _doubts.check_opened(changed, opened)
        return self._derived(changed)

    def with_wrap(self, wrap: Wrap | None) -> Grid:
        """This grid with its edges joined: "cols" joins the last column to the first.

        Steps, the clearance and the body reach across the edge; zones do not.
        """
        return self._derived(_native.with_wrap(self._grid, wrap))

    def with_links(self, links: Link | Iterable[Link]) -> Grid:
        """This grid with more links. One is of no use while either of its cells is blocked."""
        return self._derived(_native.with_links(self._grid, _several(links)))

    def with_exits(self, mask: _exits.Exits) -> Grid:
        """This grid with the directions in which each cell may be left, in place of any earlier.

        Args:
            mask: A dictionary such as {(3, 4): "E,N"}; an array of such texts, where "" is any
                direction and "none" is none; an array of bits, clockwise from 1 for north; or an
                array with 4 or 8 booleans for each cell, clockwise from north.
        """
        return self._derived(_native.with_exits(self._grid, _exits.mask_of(self._grid, mask)))

    def with_body(self, body: tuple[int, int]) -> Grid:
        """This grid for a body of so many rows and columns.

        A position is the body's top left cell, and has that cell's cost, height and exits. Every
        cell under the body must be free and on the grid.
        """
        return self._derived(_native.with_body(self._grid, body))

    def with_elevation(
        self,
        elevation: ArrayLike | Dataset | File | None,
        *,
        layer: str | int | None = None,
        crs: AnyCrs | None = None,
    ) -> Grid:
        """This grid with a height for each cell. It may be negative; a missing one is a wall.

        A raster, as a file or a dataset, is resampled if it lies on other cells. `layer` is its
        band, and `crs` is for one that names none.
        """
        if not _earth.is_raster(elevation):
            return self._derived(_layers.with_heights(self._grid, cast(ArrayLike, elevation)))
        grid, doubts = _earth.with_layer(self._grid, "elevation", elevation, crs, layer)
        warn(doubts)
        return self._derived(grid)

    def live(self) -> LiveGrid:
        """A copy that may be edited in place. It is prepared as this grid is."""
        return LiveGrid(self)

    def _save(self) -> State:
        return {
            "shape": self.shape,
            "floor": _native.floor_of(self._grid),
            "unknown": _native.unknown_of(self._grid),
            "costs": _native.costs_of(self.with_inflation(0)._grid),
            "inflation": _native.inflation_of(self._grid),
            "frame": self.frame,
            "zones": self.zones,
            "clearance": self.clearance,
            "sides": _native.sides_of_margins(self._grid),
            "elevation": self.elevation,
            "exits": self.exits,
            "links": self.links,
            "wrap": self.wrap,
            "body": self.body,
            "starts": self._starts,
            "goals": self._goals,
        }

    def _restore(self, state: State) -> None:
        builder = _native.new_builder(state["shape"])
        if state["floor"] is not None:
            builder.set_non_wall_cells(state["floor"])
        if state["unknown"] is not None:
            builder.set_unknown_cells(state["unknown"])
        if state["costs"] is not None:
            _arrays.add_costs(builder, state["costs"])
        bare = builder.build(state["frame"])
        # For each of the two that was given in world units, the length of a cell.
        of_clearance, of_inflation = state.get("sides", (None, None))
        grid = bare.with_zones(state["zones"]).with_clearance(
            state["clearance"] * (of_clearance or 1), of_clearance is not None
        )
        # Version 1 had none of the rest.
        grid = _layers.with_heights(grid, state.get("elevation"))
        grid = _native.with_exits(grid, _exits.mask_of(grid, state.get("exits")))
        grid = _native.with_wrap(
            _native.with_links(grid, state.get("links", ())), state.get("wrap")
        )
        grid = _native.with_body(grid, state.get("body", (1, 1)))
        radius, decay, weight = state.get("inflation", (0, None, 0))
        side = of_inflation or 1
        self._grid, _ = _native.with_inflation(
            grid, radius * side, decay and decay / side, weight, of_inflation is not None
        )
        self._starts, self._goals = state["starts"], state["goals"]
