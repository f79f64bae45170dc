"""Turns other libraries' arrays into NumPy's, and masks what they call missing.

`numpy.asarray` would drop the masks. The libraries are known by their attributes, never imported.
"""

from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# An object of a library that is not imported, so that its type has no name here.
Foreign: TypeAlias = Any

# The types of None, pandas.NA and numpy.ma.masked.
MISSING_TYPES = {"NoneType", "NAType", "MaskedConstant"}
PLAIN_TYPES = (int, float, str, bytes, list, tuple, np.generic)


def is_missing(item: object) -> bool:
    """Whether `item` is None, NaN, `pandas.NA` or `numpy.ma.masked`."""
    if isinstance(item, float | np.floating):
        return bool(item != item)
    return type(item).__name__ in MISSING_TYPES


def as_array(given: Foreign) -> Array:
    """A plain or a masked array, and no other subclass. It is a view where it can be."""
    if type(given) is np.ndarray and given.dtype != object:
        return given
    if isinstance(given, list | tuple):
        return _from_rows(given)
    given = _loaded(given)
    if hasattr(given, "isna") and hasattr(given, "to_numpy"):
        return _from_pandas(given)
    array = np.asanyarray(given)
    plain = _from_objects(np.asarray(array))
    if not hasattr(array, "mask"):
        return plain
    return np.ma.MaskedArray(plain, array.mask)


def _loaded(given: Foreign) -> Foreign:
    """The contents of an array that is lazy or lies in a file."""
    if hasattr(given, "__dask_graph__"):
        given = given.compute()
    if hasattr(given, "to_masked_array"):  # xarray, whose own conversions drop a mask.
        return given.data
    if hasattr(given, "__array__") or hasattr(given, "__array_interface__"):
        return given
    is_variable = hasattr(given, "__getitem__") and getattr(given, "shape", None)
    return given[:] if is_variable else given


def _from_rows(rows: list[Any] | tuple[Any, ...]) -> Array:
    kinds = set(map(type, rows))
    if all(kind is np.ndarray or issubclass(kind, PLAIN_TYPES) for kind in kinds):
        return _from_objects(np.asarray(rows))
    if any(map(is_missing, rows)):
        return _from_objects(np.fromiter(rows, object, len(rows)))
    arrays = [as_array(row) for row in rows]
    data = np.asarray(arrays)
    if not any(hasattr(array, "mask") for array in arrays):
        return data
    return _masked(data, np.array([np.ma.getmaskarray(array) for array in arrays]))


def _from_pandas(table: Foreign) -> Array:
    """NumPy would see objects in nullable columns, and in booleans beside numbers."""
    dtypes = set(table.dtypes) if table.ndim == 2 else {table.dtype}
    kinds = {dtype.kind for dtype in dtypes}
    nullable = not all(isinstance(dtype, np.dtype) for dtype in dtypes)
    if not kinds <= set("biuf") or not (nullable or {"b"} < kinds):
        return _from_objects(np.asarray(table))
    common = np.dtype(bool if kinds == {"b"} else np.int64 if kinds == {"i"} else np.float64)
    data = table.to_numpy(dtype=common, na_value=common.type(0), copy=True)
    return _masked(data, np.asarray(table.isna(), bool))


def _from_objects(array: Array) -> Array:
    """Real numbers for objects that are all such or missing. Any other array stays as it is."""
    if array.dtype != object or array.ndim == 0:
        return array
    kinds = {kind for kind in set(map(type, array.flat)) if kind.__name__ not in MISSING_TYPES}
    if not all(issubclass(kind, Real | np.bool_) for kind in kinds):
        return array
    missing = np.fromiter((type(item) not in kinds for item in array.flat), bool, array.size)
    missing = missing.reshape(array.shape)
    common = bool if kinds and kinds <= {bool, np.bool_} else np.float64
    try:
        return _masked(np.where(missing, 0, array).astype(common), missing)
    except OverflowError:
        return array


def _masked(data: Array, missing: Array) -> Array:
    return np.ma.MaskedArray(data, missing) if missing.any() else data
