"""Integer ids. The library's ids are text, so it holds their digits."""

import reprlib
from collections.abc import Iterable
from operator import index as as_index
from typing import Any, cast

import numpy as np

from . import _native
from ._errors import InputError
from ._trips import Place, Stop

Id = str | int


def is_integer(item: object) -> bool:
    return isinstance(item, int | np.integer) and not isinstance(item, bool)


def as_text(ids: Iterable[Id]) -> tuple[list[str], bool]:
    """The ids as the library takes them, and whether they were integers."""
    if hasattr(ids, "compute"):
        ids = ids.compute()
    if hasattr(ids, "__array__") and not hasattr(ids, "tolist") and np.ndim(cast(Any, ids)) == 1:
        ids = np.asarray(ids)
    items: list[Any] = ids.tolist() if hasattr(ids, "tolist") else list(ids)
    kinds = set(map(type, items))
    if all(issubclass(kind, str) for kind in kinds):
        return items, False
    if bool not in kinds and all(issubclass(kind, int | np.integer) for kind in kinds):
        return [str(int(item)) for item in items], True
    fits = is_integer if is_integer(items[0]) else lambda item: isinstance(item, str)
    row = next(row for row, item in enumerate(items) if not fits(item))
    raise TypeError(
        f"ids must be all strings or all integers, but that of point {row} is "
        f"{reprlib.repr(items[row])}"
    )


def end_among_integers(points: _native.Points, end: Place) -> Place:
    """An integer is an id. One that could also be the row of another point is refused."""
    if not hasattr(end, "__index__"):
        return end
    number = as_index(end)
    if not 0 <= number < points.size():
        return str(number)
    of_row = points.id_at(number)
    if of_row == str(number):
        return number
    meanings = {f"the id {number}": str(number), f"row {number}": of_row}
    hints = [f"'{id}' for {what}" for what, id in meanings.items() if _names_one(points, id)]
    raise InputError(
        f"the ids are integers, so {number} could be an id or a row"
        + (f"; write {', or '.join(hints)}" if hints else ""),
        code="ambiguous_point",
        facts={"id": number},
    )


def _names_one(points: _native.Points, id: str) -> bool:
    try:
        points.find(id)
    except InputError:
        return False
    return True


def with_integer_labels(stops: tuple[Stop, ...]) -> tuple[Stop, ...]:
    return tuple(
        (row, None if label is None else int(label), position, leg)
        for row, label, position, leg in stops
    )
