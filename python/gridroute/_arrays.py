"""Checks users' arrays, and moves them into a grid's own memory."""

import reprlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._array_likes import Array as Array
from ._array_likes import as_array
from ._errors import InputError

# Walls that are not plain bytes are converted in bands of this many cells, which fit the cache.
BAND_CELLS = 1 << 18
# A bitmap's row takes 16 bytes or more, so one with shorter rows than this is wasteful.
SHORTEST_ROW = 64
# The native module lists cells as an int32 row and column each.
CELL_BYTES = 8


def numbers(given: ArrayLike, what: str) -> Array:
    """`given` as a real or boolean array, without a copy. What is missing is masked."""
    try:
        array = as_array(given)
    except ValueError as error:
        if not isinstance(given, Sequence):
            raise
        raise InputError(f"{what} has rows of different lengths") from error
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{what} must hold real numbers, not {reprlib.repr(given)}")
    return array


def table(given: ArrayLike, what: str) -> Array:
    array = numbers(given, what)
    if array.ndim != 2:
        raise InputError(f"{what} must have 2 dimensions, but its shape is {array.shape}")
    return array


def doubles(array: Array) -> NDArray[np.float64]:
    """An aligned array in row order, with NaN for what is masked."""
    if hasattr(array, "mask"):
        array = np.ma.filled(array.astype(np.float64), np.nan)
    return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED"])


def coordinates(given: ArrayLike) -> NDArray[np.float64]:
    array = numbers(given, "coordinates")
    array = table(array.reshape(0, 2) if array.shape == (0,) else array, "coordinates")
    if hasattr(array, "mask") and array.mask.any():
        point = int(array.mask.any(axis=1).argmax())
        message = f"point {point}: a coordinate is missing, and each must be a finite number"
        raise InputError(message, facts={"point": point})
    return doubles(array)


def pairs(given: ArrayLike, role: str) -> NDArray[np.float64]:
    """One pair of numbers or a list of them, as an array of two columns."""
    array = numbers(given, f"a {role}")
    if array.dtype == bool and array.size > 0:
        raise TypeError(f"a {role} is a pair of numbers; for a mask's cells, use numpy.argwhere")
    if array.shape not in ((0,), (2,)) and array.shape[1:] != (2,):
        raise InputError(
            f"a {role} is a pair of numbers, and several are an array of 2 columns, "
            f"but the shape given is {array.shape}"
        )
    return doubles(array).reshape(-1, 2)


def cell_count(cells: bytes) -> int:
    """Of the native module's list of cells."""
    return len(cells) // CELL_BYTES


def unpacked(cells: bytes) -> NDArray[np.int64]:
    """The native module's list of cells, as rows and columns."""
    return np.frombuffer(cells, np.int32).reshape(-1, 2).astype(np.int64)


def places(grid: _native.Grid, cells: bytes, *, world: bool) -> Array:
    """The cells' rows and columns, or the x and y of their centres."""
    return positions(grid, unpacked(cells)) if world else unpacked(cells)


def positions(grid: _native.Grid, rows_and_cols: Array) -> NDArray[np.float64]:
    """The x and y of places, whose rows and columns may be fractional."""
    return grid.positions(rows_and_cols.astype(np.float64).tobytes()).reshape(-1, 2)


def add_walls(builder: _native.Builder, blocked: Array) -> None:
    """A cell is a wall if it is not zero, or is masked."""
    by_columns = abs(blocked.strides[0]) < abs(blocked.strides[1]) and len(blocked) >= SHORTEST_ROW
    lines = blocked.T if by_columns else blocked
    set_lines = builder.set_columns if by_columns else builder.set_rows
    if lines.itemsize == 1 and lines.flags.c_contiguous and not hasattr(lines, "mask"):
        set_lines(0, lines.view(np.uint8))
        return
    height = max(1, BAND_CELLS // lines.shape[1])
    for top in range(0, len(lines), height):
        walls = lines[top : top + height].astype(bool, order="C")
        if hasattr(walls, "mask"):
            walls = np.ma.filled(walls, True)
        set_lines(top, walls.view(np.uint8))


def add_costs(builder: _native.Builder, costs: Array) -> None:
    """Copies them as float32 if that holds every value of the type, and otherwise as float64."""
    narrow = np.can_cast(costs.dtype, np.float32)
    copy = builder.make_float_costs() if narrow else builder.make_double_costs()
    # An overflow would turn a cost into a wall.
    with np.errstate(over="raise"):
        try:
            np.copyto(copy, costs)
        except FloatingPointError as error:
            message = "a cost is too large for float64; use inf for a wall"
            raise InputError(message, code="past_limit") from error
    if hasattr(costs, "mask"):
        np.copyto(copy, np.nan, where=costs.mask)
