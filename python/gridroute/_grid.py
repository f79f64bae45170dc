from __future__ import annotations

import warnings
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _doubts, _exits, _layers, _native
from ._frame import Frame
from ._links import Link
from ._pickles import State, Versioned
from ._questions import Questions
from ._words import Wrap
from ._zones import Zone


class Grid(Questions, Versioned):
    """Walls, costs and keep-out zones. A grid is immutable, and serves many threads at once.

    A cell is `(row, col)`, from 0 at the top left. The arrays may have any real or boolean dtype,
    order and stride, and are copied. A masked or missing cell is a wall.

    Args:
        array: Short for `blocked`, if it is boolean.
        blocked: Non-zero is a wall.
        costs: The cost of each cell. Zero is allowed, and NaN and infinity are walls.
        elevation: The height of each cell, as for `with_elevation`.
        shape: The rows and columns of an open grid, up to 1,000,000,000 each.
        frame: Where the grid lies in the world, for `world=True`.
    """

    __slots__ = ("__weakref__", "_goals", "_starts")
    _starts: bytes
    _goals: bytes

    def __init__(
        self,
        array: ArrayLike | None = None,
        /,
        *,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        shape: tuple[int, int] | None = None,
        frame: Frame | None = None,
        elevation: ArrayLike | None = None,
    ) -> None:
        if array is not None:
            blocked = _layers.unnamed_walls(array, blocked, costs)
        walls = None if blocked is None else _arrays.table(blocked, "blocked")
        prices = None if costs is None else _arrays.table(costs, "costs")
        heights = None if elevation is None else _arrays.table(elevation, "elevation")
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

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._grid.shape()

    @property
    def frame(self) -> Frame | None:
        """Where the grid lies in the world, if that is known."""
        return self._grid.frame()

    @property
    def zones(self) -> tuple[Zone, ...]:
        """The zones, in the order given."""
        return self._grid.zones()

    @property
    def clearance(self) -> float:
        """The clearance, in cells."""
        return self._grid.clearance()

    @property
    def costs(self) -> NDArray[np.floating] | None:
        """A read-only view of the costs, if there are any."""
        return _native.costs_of(self._grid)

    @property
    def elevation(self) -> NDArray[np.floating] | None:
        """A read-only view of the heights, if there are any."""
        return _native.elevation_of(self._grid)

    @property
    def exits(self) -> NDArray[np.uint8] | None:
        """A read-only view of the cells' exits, if any: bits clockwise from 1 for north."""
        return _native.exits_of(self._grid)

    @property
    def links(self) -> tuple[Link, ...]:
        """The links, in the order given and in cells."""
        return _native.links_of(self._grid)

    @property
    def wrap(self) -> Wrap:
        """Which edges are joined."""
        return _native.wrap_of(self._grid)

    @property
    def body(self) -> tuple[int, int]:
        """The rows and columns of what moves."""
        return _native.body_of(self._grid)

    @property
    def starts(self) -> NDArray[np.int64]:
        """The cells that a text map marks as starts."""
        return _arrays.unpacked(self._starts)

    @property
    def goals(self) -> NDArray[np.int64]:
        """The cells that a text map marks as goals."""
        return _arrays.unpacked(self._goals)

    def blocked(self, cells: ArrayLike | None = None, *, world: bool = False) -> NDArray[np.bool_]:
        """Whether a route may not enter a cell, each of several, or by default each of the grid."""
        if cells is None:
            walls = np.unpackbits(
                ~_native.free_of(self._grid), axis=1, count=self.shape[1], bitorder="little"
            )
            return walls.view(bool)
        flags = self._grid.blocked(self._grid.cells(cells, world, "cell")).view(bool)
        return flags[0] if np.shape(cells) == (2,) else flags

    def cell_at(self, position: ArrayLike) -> tuple[int, int] | NDArray[np.int64]:
        """The cell that holds an (x, y), low edges included; for several, an array."""
        cells = _arrays.unpacked(self._grid.cells(position, True, "position"))
        return tuple(cells[0].tolist()) if np.shape(position) == (2,) else cells

    def position_of(self, cell: ArrayLike) -> tuple[float, float] | NDArray[np.float64]:
        """The (x, y) of a cell's centre; for several, an array."""
        centres = _arrays.places(self._grid, self._grid.cells(cell, False, "cell"), world=True)
        return tuple(centres[0].tolist()) if np.shape(cell) == (2,) else centres

    def with_zones(self, zones: Zone | Iterable[Zone]) -> Grid:
        """This grid with more zones, numbered after those that it has.

        Zones that block no cell get one `InputWarning` between them.
        """
        several = zones if isinstance(zones, Iterable) and not isinstance(zones, str) else [zones]
        zoned, doubt = self._grid.with_checked_zones(several)
        if doubt is not None:
            warnings.warn(doubt, stacklevel=2)
        return self._derived(zoned)

    def with_clearance(self, clearance: float, *, world: bool = False) -> Grid:
        """This grid with each cell blocked whose centre is within `clearance` of a blocked one's.

        It applies last, to later zones and walls too, and replaces any earlier clearance.
        """
        return self._derived(self._grid.with_clearance(clearance, world))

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
        several = links if isinstance(links, Iterable) and not isinstance(links, str) else [links]
        return self._derived(_native.with_links(self._grid, several))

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

    def with_elevation(self, elevation: ArrayLike | None) -> Grid:
        """This grid with a height for each cell. It may be negative; a missing one is a wall."""
        return self._derived(_layers.with_heights(self._grid, elevation))

    def __repr__(self) -> str:
        zones, links, frame = self._grid.zone_count(), _native.link_count(self._grid), self.frame
        parts = [
            "{}x{}".format(*self.shape),
            _native.floor_of(self._grid) is not None and "walls",
            self.costs is not None and "costs",
            self.elevation is not None and "elevation",
            self.exits is not None and "exits",
            links and f"{links} link{'s' * (links > 1)}",
            self.wrap != "none" and f"wrap {self.wrap}",
            self.body != (1, 1) and "body {}x{}".format(*self.body),
            zones and f"{zones} zone{'s' * (zones > 1)}",
            self.clearance and f"clearance {self.clearance:g}",
            frame and f"{frame.resolution:g} {frame.unit or 'units'} a cell",
        ]
        return f"<Grid {', '.join(str(part) for part in parts if part)}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()

    def _save(self) -> State:
        return {
            "shape": self.shape,
            "floor": _native.floor_of(self._grid),
            "unknown": _native.unknown_of(self._grid),
            "costs": self.costs,
            "frame": self.frame,
            "zones": self.zones,
            "clearance": self.clearance,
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
        grid = bare.with_zones(state["zones"]).with_clearance(state["clearance"], False)
        # Version 1 had none of the rest.
        grid = _layers.with_heights(grid, state.get("elevation"))
        grid = _native.with_exits(grid, _exits.mask_of(grid, state.get("exits")))
        grid = _native.with_wrap(
            _native.with_links(grid, state.get("links", ())), state.get("wrap")
        )
        self._grid = _native.with_body(grid, state.get("body", (1, 1)))
        self._starts, self._goals = state["starts"], state["goals"]
