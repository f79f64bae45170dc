"""Sorts out the arguments that make a grid."""

import os
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._array_likes import as_array
from ._arrays import Array, table
from ._errors import InputError


def unnamed_walls(given: object, blocked: object, costs: object) -> Array:
    """An array without a keyword is walls if it is boolean. Numbers could be costs as well."""
    if isinstance(given, str | os.PathLike):
        raise TypeError("Grid takes arrays; gridroute.load reads a map from a file")
    if hasattr(given, "read_masks"):
        raise TypeError("say what the dataset is: write costs=, elevation= or blocked=")
    try:
        array = as_array(given)
    except ValueError as error:
        raise InputError("the array has rows of different lengths") from error
    if array.dtype == bool and blocked is None:
        return array
    if array.shape == (2,) and array.dtype.kind in "iu" and array.min() > 0:
        raise TypeError(f"for an open grid, write Grid(shape={tuple(array.tolist())})")
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise TypeError("a grid needs blocked= or costs=, as numbers in 2 dimensions, or shape=")
    ways = []
    if blocked is None:
        ways.append("blocked=array if all but its zeros are walls")
    if costs is None and not (array < 0).any():
        ways.append("costs=array if it holds each cell's cost")
    if not ways:
        raise TypeError("Grid was given an array without a keyword, which has no place")
    raise TypeError(f"say what the array is: write {', or '.join(ways)}")


def check_shape(what: str, shape: tuple[int, ...], grid: _native.Grid) -> None:
    if shape != grid.shape():
        facts = {"shape": shape, "expected": grid.shape()}
        raise InputError(
            f"{what} is {shape} but the grid is {grid.shape()}", code="shape_mismatch", facts=facts
        )


def with_heights(grid: _native.Grid, given: ArrayLike | None) -> _native.Grid:
    """They are kept as float32 if that holds every value of their type, or else as float64."""
    if given is None:
        return _native.with_elevation(grid, None)
    array = table(given, "elevation")
    check_shape("elevation", array.shape, grid)
    dtype = np.float32 if np.can_cast(array.dtype, np.float32) else np.float64
    heights = np.ma.filled(array.astype(dtype, copy=False), np.nan)
    return _native.with_elevation(grid, np.require(heights, dtype, ["C_CONTIGUOUS", "ALIGNED"]))


def common_shape(shape: tuple[int, int] | None, **layers: Array | None) -> tuple[int, ...]:
    shapes = {name: layer.shape for name, layer in layers.items() if layer is not None}
    if shape is not None:
        shapes["shape"] = tuple(shape) if isinstance(shape, Iterable) else shape
    if not shapes:
        raise TypeError("a grid needs blocked=, costs=, elevation= or shape=")
    if len(set(shapes.values())) > 1:
        message = " but ".join(f"{name} is {sides}" for name, sides in shapes.items())
        expected, *others = shapes.values()
        facts = {
            "shape": next(sides for sides in others if sides != expected),
            "expected": expected,
        }
        raise InputError(message, code="shape_mismatch", facts=facts)
    return shapes.popitem()[1]
