"""Keep-out zones."""

import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ._frame import Frame
from ._pickles import Versioned

Ring = Sequence[Sequence[float]] | NDArray[np.number]


@dataclass(frozen=True, repr=False)
class Zone(Versioned):
    """The base of the keep-out shapes, which may overlap and stick out of the grid.

    Each takes a `name` for messages and pictures. With `world=True` each row is an x and each
    column a y in the map's own units, and the shape blocks every cell that it overlaps.
    """

    _kind: ClassVar[str] = ""
    world: bool = field(default=False, kw_only=True)

    def __repr__(self) -> str:
        """As the zone would be typed, but with a long list cut short."""
        world, *others = fields(self)
        parts = []
        for each in (*others, world):
            value = getattr(self, each.name)
            if each.default is MISSING:
                parts.append(reprlib.repr(value))
            elif not isinstance(value, type(each.default)) or value != each.default:
                parts.append(f"{each.name}={reprlib.repr(value)}")
        return f"{type(self).__name__}({', '.join(parts)})"


@dataclass(frozen=True, repr=False)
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


@dataclass(frozen=True, repr=False)
class Rect(Zone):
    """The cells between two opposite corners, both included."""

    _kind = "rect"
    row1: float
    col1: float
    row2: float
    col2: float
    name: str = ""


@dataclass(frozen=True, repr=False)
class Polygon(Zone):
    """The cells that a polygon of (row, col) vertices overlaps. Whole numbers are cell centres."""

    _kind = "polygon"
    outline: Ring
    holes: Sequence[Ring] = ()
    name: str = ""

    def __post_init__(self) -> None:
        # As tuples they are immutable, and compare like the other shapes.
        object.__setattr__(self, "outline", tuple(map(tuple, self.outline)))
        object.__setattr__(self, "holes", tuple(tuple(map(tuple, hole)) for hole in self.holes))


@dataclass(frozen=True, repr=False)
class MultiPolygon(Zone):
    """Several polygons that count as one zone."""

    _kind = "polygons"
    parts: Sequence[Polygon]
    name: str = ""


@dataclass(frozen=True, repr=False)
class Mask(Zone):
    """A patch of another raster, such as a ROS keep-out mask, as (row, first, last) runs."""

    _kind = "mask"
    shape: tuple[int, int]
    frame: Frame
    runs: Sequence[tuple[int, int, int]]
    name: str = ""


class FileZones(tuple[Zone, ...]):
    """The zones of one file, which `Grid.with_zones` judges as a whole, as the command does."""

    _file_format: str
    _names_units: bool

    def __new__(
        cls, zones: Iterable[Zone], format: str = "other", names_units: bool = False
    ) -> "FileZones":
        made = super().__new__(cls, zones)
        made._file_format, made._names_units = format, names_units
        return made

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles as a plain tuple, since the class is private."""
        return tuple, (list(self),)
