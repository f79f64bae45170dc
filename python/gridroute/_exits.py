"""Turns the ways in which users say how cells may be left into a byte a cell."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._array_likes import as_array, is_missing
from ._arrays import Array, unpacked
from ._errors import InputError
from ._layers import check_shape
from ._words import Directions

Exits = Mapping[Any, Directions] | ArrayLike | None

EVERY_EXIT = 0xFF


def mask_of(grid: _native.Grid, given: Exits) -> NDArray[np.uint8]:
    """It is empty for None."""
    if given is None:
        return np.empty(0, np.uint8)
    if isinstance(given, Mapping):
        mask = np.full(grid.shape(), EVERY_EXIT, np.uint8)
        rows, cols = unpacked(grid.cells(list(given), False, "cell")).T
        mask[rows, cols] = [bits_of(exits) for exits in given.values()]
        return mask
    is_text = np.asarray(given).dtype.kind in "UO"
    array = np.asarray(given) if is_text else as_array(given)
    check_shape("the mask of exits", array.shape[:2], grid)
    if is_text and array.ndim == 2:
        filled = np.where(np.vectorize(is_missing)(array), "", array).astype(str)
        texts, places = np.unique(filled, return_inverse=True)
        return np.array([bits_of(str(text)) for text in texts], np.uint8)[places.ravel()]
    return np.ascontiguousarray(np.ma.filled(numbers_to_bits(array), EVERY_EXIT))


def bits_of(exits: Directions) -> int:
    if isinstance(exits, str) and exits in ("", "none"):
        return 0 if exits == "none" else EVERY_EXIT
    return _native.heading_bits(exits) or EVERY_EXIT


def numbers_to_bits(array: Array) -> Array:
    if array.dtype == bool and array.shape[2:] in ((4,), (8,)):
        if array.shape[2] == 4:
            # A diagonal is open where the headings on both sides of it are.
            array = np.repeat(array, 2, axis=2)
            array = array & np.roll(array, -1, axis=2)
        weights = 1 << np.arange(8, dtype=np.uint8)
        bits: Array = (array * weights).sum(axis=2)
        return bits.astype(np.uint8)
    if array.ndim != 2 or array.dtype.kind not in "iu":
        raise TypeError(
            "exits are texts such as 'E,N', bits clockwise from 1 for north, "
            "or 4 or 8 booleans for each cell"
        )
    if array.min() < 0 or array.max() > EVERY_EXIT:
        raise InputError(
            "the bits of a cell's exits are a number from 0 to 255", facts={"option": "exits"}
        )
    return array.astype(np.uint8)
