"""Keep-out zones."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ._frame import Frame
from ._pickles import Versioned

Ring = Sequence[Sequence[float]] | NDArray[np.number]


@dataclass(frozen=True)
class Zone(Versioned):
    """The base of the keep-out shapes, which may overlap and stick out of the grid.

    Each takes a `name` for messages and pictures. With `world=True` each row is an x and each
    column a y in the map's own units, and the shape blocks every cell that it overlaps.
    """

    _kind: ClassVar[str] = ""
    world: bool = field(default=False, kw_only=True)


@dataclass(frozen=True)
class _Centred(Zone):
    row: float
    col: float
    radius: float
    name: str = ""


class Diamond(_Centred):
    """The cells with |r − row| + |c − col| ≤ radius."""

    _kind = "diamond"


class Square(_Centred):
    """The cells with |r − row| ≤ radius and |c − col| ≤ radius."""

    _kind = "square"


class Circle(_Centred):
    """The cells whose centre is within `radius` of (row, col)."""

    _kind = "circle"


@dataclass(frozen=True)
class Rect(Zone):
    """The cells between two opposite corners, both included."""

    _kind = "rect"
    row1: float
    col1: float
    row2: float
    col2: float
    name: str = ""


@dataclass(frozen=True)
class Polygon(Zone):
    """The cells that a polygon of (row, col) vertices overlaps. Whole numbers are cell centres."""

    _kind = "polygon"
    outline: Ring
    holes: Sequence[Ring] = ()
    name: str = ""


@dataclass(frozen=True)
class MultiPolygon(Zone):
    """Several polygons that count as one zone."""

    _kind = "polygons"
    parts: Sequence[Polygon]
    name: str = ""


@dataclass(frozen=True)
class Mask(Zone):
    """A patch of another raster, such as a ROS keep-out mask, as (row, first, last) runs."""

    _kind = "mask"
    shape: tuple[int, int]
    frame: Frame
    runs: Sequence[tuple[int, int, int]] = field(repr=False)
    name: str = ""
