"""What a grid gives to GIS libraries and their files."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _layers, _native
from ._frame import Crs
from ._questions import Questions
from ._routes import Route
from ._trees import RouteTree
from ._words import File

if TYPE_CHECKING:
    from affine import Affine

Positions = tuple[float, float] | NDArray[np.float64]


class OnEarth(Questions):
    __slots__ = ()

    @property
    def crs(self) -> Crs | None:
        """The coordinate reference system, if it is known."""
        frame = self._grid.frame()
        return frame.crs if frame else None

    @property
    def transform(self) -> Affine | None:
        """The frame as rasterio takes it, if there is one."""
        from affine import Affine

        return self._grid.frame() and Affine.from_gdal(*_native.transform_of(self._grid))

    def from_lonlat(self, lonlat: ArrayLike) -> Positions:
        """The map's own (x, y) of a longitude and a latitude on WGS 84; for several, an array."""
        return _like(lonlat, _native.from_lonlat(self._grid, _arrays.pairs(lonlat, "position")))

    def to_lonlat(self, position: ArrayLike) -> Positions:
        """The other way round."""
        return _like(position, _native.to_lonlat(self._grid, _arrays.pairs(position, "position")))

    def save_raster(self, costs: ArrayLike | RouteTree, file: File) -> None:
        """Writes a field as a .tif or an .asc that lies where the grid does, whole or not at all.

        What is infinite, NaN or masked becomes no data.
        """
        _native.save_raster(self._grid, *self._field_of(costs), file)

    def save_geojson(self, routes: Route | Iterable[Route], file: File) -> None:
        """Writes routes with their figures; in longitude and latitude if the grid has a CRS."""
        _native.save_routes(self._grid, [routes] if isinstance(routes, Route) else routes, file)

    def contours(self, costs: ArrayLike | RouteTree, levels: ArrayLike) -> dict[str, Any]:
        """The area of a field within each of these costs, as GeoJSON like that of routes."""
        listed = _arrays.doubles(_arrays.numbers(levels, "levels")).ravel().tolist()
        text = _native.contours(self._grid, *self._field_of(costs), listed)
        return cast(dict[str, Any], json.loads(text))

    def _field_of(self, given: ArrayLike | RouteTree) -> tuple[NDArray[np.float64], int, int]:
        """The costs, and the cell at which they begin."""
        if isinstance(given, RouteTree):
            return given.costs, given.window[0].start, given.window[1].start
        costs = _arrays.table(given, "a field")
        _layers.check_shape("the field", costs.shape, self._grid)
        return _arrays.doubles(costs), 0, 0


def _like(given: ArrayLike, numbers: NDArray[np.float64]) -> Positions:
    return tuple(numbers.tolist()) if np.shape(given) == (2,) else numbers.reshape(-1, 2)
