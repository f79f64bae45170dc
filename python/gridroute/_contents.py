"""What a grid says of itself."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._frame import Frame
from ._gis import OnEarth
from ._links import Link
from ._words import Wrap
from ._zones import Zone


class Contents(OnEarth):
    """What `Grid` and `LiveGrid` share."""

    __slots__ = ("__weakref__", "_goals", "_starts")
    _starts: bytes
    _goals: bytes
    _kind = "Grid"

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
        """A read-only view of the costs, if there are any: with penalties, speeds and inflation."""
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

    def __repr__(self) -> str:
        zones, links, frame = self._grid.zone_count(), _native.link_count(self._grid), self.frame
        inflation, *_ = _native.inflation_of(self._grid)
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
            inflation and f"inflation {inflation:g}",
            frame and f"{frame.resolution:g} {_unit_of(frame)} a cell",
            frame and frame.crs and frame.crs.name,
        ]
        return f"<{self._kind} {', '.join(str(part) for part in parts if part)}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()


def _unit_of(frame: Frame) -> str:
    return "degrees" if frame.crs and frame.crs.ellipsoid else frame.unit or "units"
