"""Lines up the columns of a batch."""

from collections.abc import Iterable

from numpy.typing import ArrayLike

from . import _native
from ._array_likes import is_missing
from ._arrays import cell_count
from ._errors import InputError
from ._routes import Question, Routes
from ._rules import settled
from ._words import AimOptions, Headings


def answer(
    grid: _native.Grid,
    starts: ArrayLike,
    goals: ArrayLike,
    leave: Headings,
    arrive: Headings,
    aims: AimOptions,
    threads: int,
    timeout: float | None,
) -> Routes:
    given: dict[str, object] = dict(aims)
    if is_single(leave):
        given["leave"], leave = leave, None
    if is_single(arrive):
        given["arrive"], arrive = arrive, None
    rule = settled(given)
    world = rule.get("world", False)
    sources, targets = paired(grid.cells(starts, world, "start"), grid.cells(goals, world, "goal"))
    count = cell_count(sources)
    headings = column("leave", leave, count), column("arrive", arrive, count)
    columns = _native.paths(grid, sources, targets, *headings, rule, threads, timeout)
    return Routes._from_columns(columns, Question(grid, b"", b"", rule))


def is_single(headings: object) -> bool:
    """Whether it serves every query; or is no column at all, and so the rule's to refuse."""
    is_column = isinstance(headings, Iterable) or hasattr(headings, "__len__")
    return isinstance(headings, str | bytes | set | frozenset) or not (
        is_column or headings is None
    )


def paired(starts: bytes, goals: bytes) -> tuple[bytes, bytes]:
    """Repeats a single start or goal for each of the other."""
    start_count, goal_count = cell_count(starts), cell_count(goals)
    if start_count == goal_count:
        return starts, goals
    if start_count == 1:
        return starts * goal_count, goals
    if goal_count == 1:
        return starts, goals * start_count
    raise InputError(
        f"there are {start_count} starts but {goal_count} goals", code="shape_mismatch"
    )


def names_for(names: Iterable[object], count: int) -> list[str]:
    """As text. One that is missing is empty."""
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise TypeError(f"names must be a list with one for each, not {type(names).__name__}")
    texts = [
        name if isinstance(name, str) else "" if is_missing(name) else str(name) for name in names
    ]
    if len(texts) != count:
        raise InputError(f"there are {len(texts)} names for {count} routes", code="shape_mismatch")
    return texts


def column(name: str, headings: Headings, count: int) -> list[object]:
    if headings is None:
        return []
    texts = (str, list, tuple, set, frozenset)
    items: list[object] = [
        None if not isinstance(item, texts) and is_missing(item) else item for item in headings
    ]
    if len(items) != count:
        raise InputError(
            f"{name} has {len(items)} headings for {count} queries", code="shape_mismatch"
        )
    return items
