"""Takes in the objects of GIS libraries: datasets, shapes, and longitudes and latitudes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from typing import Any, Protocol, TypeGuard, cast

import numpy as np
from numpy.typing import ArrayLike

from . import _arrays, _gdal, _layers, _native
from ._errors import InputWarning
from ._frame import AnyCrs, Frame, Transform, crs_text
from ._reading import existing
from ._words import File
from ._zones import FileZones, Zone

Doubts = tuple[InputWarning, ...]


class Dataset(Protocol):
    """An open raster of rasterio."""

    name: str

    def read_masks(self) -> object: ...


class Shape(Protocol):
    @property
    def __geo_interface__(self) -> Mapping[str, Any]: ...


Area = Zone | Shape | Mapping[str, Any]


def is_dataset(given: object) -> TypeGuard[Dataset]:
    """One band of a dataset counts, as `rasterio.band` gives it."""
    return hasattr(getattr(given, "ds", given), "read_masks")


def is_raster(given: object) -> TypeGuard[File | Dataset]:
    return isinstance(given, str | PathLike) or is_dataset(given)


@contextmanager
def input_for(
    given: File | Dataset | None, crs: AnyCrs | None, layer: str | int | None = None
) -> Iterator[_native.Input | None]:
    """While it lasts, the library may ask for a dataset as it would for a file."""
    if is_dataset(given) and hasattr(given, "bidx"):
        band = cast(Any, given)
        given, layer = band.ds, band.bidx
    options = crs_text(crs), None if layer is None else str(layer)
    if not is_dataset(given):
        yield None if given is None else _native.Input(existing(cast(File, given)), False, *options)
        return
    name = given.name
    while name in _gdal.state.lent:
        name += " (again)"
    _gdal.state.lent[name] = given
    try:
        yield _native.Input(name, True, *options)
    finally:
        del _gdal.state.lent[name]


def with_layer(
    grid: _native.Grid,
    role: str,
    raster: File | Dataset,
    crs: AnyCrs | None,
    layer: str | int | None = None,
) -> tuple[_native.Grid, Doubts]:
    """With a raster's "costs" or "elevation", resampled if it lies on other cells."""
    with input_for(raster, crs, layer) as source:
        return _native.with_layer(grid, source, role)


def arrays_in_frame(
    given: Mapping[str, ArrayLike | Dataset | None],
    shape: tuple[int, int] | None,
    frame: Frame | None,
    transform: Transform | None,
    crs: AnyCrs | None,
) -> tuple[dict[str, _arrays.Array], Frame | None, Doubts]:
    """The arguments of `Grid` as arrays. Without a frame, the first dataset gives its own."""
    datasets = {role: layer for role, layer in given.items() if is_dataset(layer)}
    arrays = {
        role: _arrays.table(cast(ArrayLike, layer), role)
        for role, layer in given.items()
        if layer is not None and role not in datasets
    }
    if transform is not None:
        if frame is not None:
            raise TypeError("give frame= or transform=, not both")
        frame = Frame.of_raster(transform, _layers.common_shape(shape, **arrays), crs)
    elif crs is not None and not datasets:
        raise TypeError("crs= needs transform=, or a dataset; a Frame takes its own crs=")
    doubts: Doubts = ()
    for role, dataset in datasets.items():
        if frame is None:
            with input_for(dataset, crs) as source:
                grid, more = _native.layer_alone(source, role)
        else:
            outline = _native.new_builder(_layers.common_shape(shape, **arrays)).build(frame)
            grid, more = with_layer(outline, role, dataset, crs)
        values = _native.elevation_of(grid) if role == "elevation" else _native.costs_of(grid)
        arrays[role] = cast(_arrays.Array, values)
        frame, doubts = grid.frame(), doubts + more
    return arrays, frame, doubts


def zones_among(grid: _native.Grid, given: Area | Iterable[Area]) -> tuple[Iterable[Zone], Doubts]:
    """Turns what has `__geo_interface__`, and GeoJSON, into zones in the grid's CRS."""
    if isinstance(given, FileZones):
        return given, ()
    is_one = _is_shape(given) or isinstance(given, str) or not isinstance(given, Iterable)
    zones: list[Zone] = []
    doubts: Doubts = ()
    for each in [given] if is_one else cast(Iterable[Area], given):
        if not _is_shape(each):
            zones.append(cast(Zone, each))
            continue
        shape = dict(cast(Mapping[str, Any], getattr(each, "__geo_interface__", each)))
        if crs := crs_text(getattr(each, "crs", None)):
            shape["crs"] = {"type": "name", "properties": {"name": crs}}
        text = json.dumps(_with_names_alone(shape), default=_plain)
        found, more = _native.zones_of_geojson(grid, text)
        zones += found
        doubts += more
    return zones, doubts


def in_world(grid: _native.Grid, rule: Any, **ends: ArrayLike | None) -> list[Any]:  # noqa: ANN401
    """Gives the ends as they are. If the rule says `lonlat`, it and they are put in world units."""
    if not rule.pop("lonlat", False):
        return list(ends.values())
    rule["world"] = True
    if rule.get("via") is not None:
        rule["via"] = _centres_at(grid, rule["via"], "stop")
    return [each if each is None else _centres_at(grid, each, role) for role, each in ends.items()]


def _centres_at(grid: _native.Grid, lonlat: ArrayLike, role: str) -> ArrayLike:
    cells = _native.cells_at_lonlat(grid, _arrays.pairs(lonlat, role), role)
    return _arrays.places(grid, cells, world=True)


def _is_shape(given: object) -> bool:
    return hasattr(given, "__geo_interface__") or isinstance(given, Mapping)


def _with_names_alone(shape: dict[str, Any]) -> dict[str, Any]:
    """Other properties than the name are of no use, and may hold what JSON cannot."""
    kept = {key: value for key, value in shape.items() if key not in ("properties", "bbox", "id")}
    if "features" in shape:
        kept["features"] = [_with_names_alone(dict(feature)) for feature in shape["features"]]
    names = (
        value for key, value in (shape.get("properties") or {}).items() if key.lower() == "name"
    )
    return {
        **kept,
        "properties": {"name": next((n for n in names if isinstance(n, str | int)), "")},
    }


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else np.asarray(value, float).tolist()
