"""Where a grid lies in the world."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Protocol, runtime_checkable

from . import _native
from ._pickles import Versioned


@runtime_checkable
class HasWkt(Protocol):
    def to_wkt(self) -> str: ...


class Transform(Protocol):
    def to_gdal(self) -> tuple[float, ...]: ...


AnyCrs = str | int | HasWkt


def crs_text(given: AnyCrs | None) -> str | None:
    """A number is a code of the EPSG. The CRS of a dataset that has none is empty."""
    if isinstance(given, int):
        return f"EPSG:{given}"
    if isinstance(given, HasWkt):
        return given.to_wkt() if given else None
    if given is None or isinstance(given, str):
        return given
    raise TypeError(f"a CRS is a text such as 'EPSG:4326', or has to_wkt, but this is {given!r}")


@dataclass(frozen=True, repr=False)
class Crs(Versioned):
    """A coordinate reference system. rasterio and pyproj take it as it is.

    Attributes:
        definition: Its WKT.
        name: For people.
        ellipsoid: Only if positions are in degrees: the semi-major axis and the flattening.
        metres: The unit of lengths, in metres.
    """

    definition: str
    name: str = ""
    ellipsoid: tuple[float, float] | None = None
    metres: float = 1.0

    @staticmethod
    def of(given: AnyCrs) -> Crs:
        """From a code such as "EPSG:4326", WKT, a PROJ string, or a CRS of rasterio or pyproj."""
        return given if isinstance(given, Crs) else _native.parse_crs(crs_text(given) or "")

    def to_wkt(self, *_: object, **__: object) -> str:
        """The definition."""
        return self.definition

    def __repr__(self) -> str:
        return f"<Crs {self.name}>"


@dataclass(frozen=True, repr=False)
class Frame(Versioned):
    """Where a grid lies in the world. Row 0 has the highest y.

    Attributes:
        origin: The x and y of the outer corner of the bottom left cell.
        resolution: The width of a cell, and unless there is a `y_resolution` its height too.
        yaw: The turn about the origin, anticlockwise in radians.
        unit: What to print after a length, such as "m".
        y_resolution: The height of a cell that is not square.
        crs: Its place on the earth. In degrees, all lengths are in metres.
    """

    origin: tuple[float, float] = (0.0, 0.0)
    resolution: float = 1.0
    yaw: float = 0.0
    unit: str = ""
    y_resolution: float | None = field(default=None, kw_only=True)
    crs: Crs | None = field(default=None, kw_only=True)
    # As a raster gave it, so that rasters of results get the same number to the last bit.
    _top_left: tuple[float, float] | None = field(default=None, kw_only=True, compare=False)

    def __post_init__(self) -> None:
        if self.crs is not None:
            object.__setattr__(self, "crs", Crs.of(self.crs))

    @staticmethod
    def of_raster(transform: Transform, shape: tuple[int, ...], crs: AnyCrs | None = None) -> Frame:
        """From an `Affine` of rasterio, for so many rows and columns. Row 0 must be the top one."""
        if not hasattr(transform, "to_gdal"):
            raise TypeError(f"a transform is an Affine, such as a dataset's, not {transform!r}")
        return _native.frame_of(transform.to_gdal(), shape, crs_text(crs) or "")

    def __repr__(self) -> str:
        given = {each.name: getattr(self, each.name) for each in fields(self) if each.compare}
        parts = (f"{name}={value!r}" for name, value in given.items() if value is not None)
        return f"Frame({', '.join(parts)})"
