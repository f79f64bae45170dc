"""The answer of `Grid.flow` and `Grid.reachable`."""

from __future__ import annotations

from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Array, cell_count, numbers, places
from ._errors import InputError
from ._picture import Picture
from ._routes import Question, Route

NO_COSTS = np.empty(0)


def initial_costs(given: ArrayLike | None, ends: bytes) -> NDArray[np.float64]:
    """One for each end, or none. A single number serves every end."""
    if given is None:
        return NO_COSTS
    costs = np.ma.filled(numbers(given, "initial").astype(np.float64), np.nan)
    count = cell_count(ends)
    if costs.shape not in ((), (count,)):
        message = f"initial needs one cost for each end, so {count}, but its shape is {costs.shape}"
        raise InputError(message, code="shape_mismatch", facts={"option": "initial"})
    return np.full(count, costs)


class RouteTree:
    """The best route between each cell and some ends.

    The routes of `Grid.flow` lead from the cells to its goals, and those of `Grid.reachable` from
    its starts to the cells. The arrays are read-only.

    Attributes:
        window: Two slices for the part of the grid that the arrays cover: all of it, or with
            `max_cost` the box round what was reached.
        costs: The cost of each cell's route, plus its end's `initial`; infinite if there is none.
        directions: Each cell's step towards its end: 0 to 7 clockwise from north, 8 + h for the
            knight's step between h and the next, and 16 for a link. It is −1 at an end, and where
            no route leads.
        nearest: With `return_nearest=True`, the index of each cell's end, or −1.
    """

    __slots__ = ("_question", "_tree", "costs", "directions", "nearest", "window")

    def __init__(self, tree: _native.Tree, question: Question) -> None:
        self._tree, self._question = tree, question
        self.costs, self.directions, self.nearest = tree.arrays()
        (top, left), (rows, cols) = tree.corner(), self.costs.shape
        self.window = slice(top, top + rows), slice(left, left + cols)

    def cells(self) -> NDArray[np.int64]:
        """The row and column on the grid of each cell that has a route."""
        corner = [part.start for part in self.window]
        return np.argwhere(np.isfinite(self.costs)) + corner

    def route(self, cell: ArrayLike) -> Route:
        """The route of a cell of the grid. Its cost leaves out the `initial` of its end."""
        asked = self._question
        own = asked.grid.cells(cell, asked.world, "cell")
        if cell_count(own) != 1:
            raise InputError(f"a route is that of one cell, not of {cell_count(own)}")
        *_, facts, more = self._tree.route(own)
        question = Question(asked.grid, asked.starts or own, asked.goals or own, asked.rule)
        return Route(*facts, question, *more)

    def next(self, cells: ArrayLike) -> tuple[float, float] | Array:
        """Where one step takes a cell, or each of several. One without a direction stays put."""
        asked = self._question
        moved = self._tree.next(asked.grid.cells(cells, asked.world, "cell"))
        found = places(asked.grid, moved, world=asked.world)
        return tuple(found[0].tolist()) if np.shape(cells) == (2,) else found

    def __contains__(self, cell: ArrayLike) -> bool:
        """Whether a cell of the grid has a route."""
        return bool(self.route(cell))

    def __repr__(self) -> str:
        asked = self._question
        count = cell_count(asked.starts + asked.goals)
        ends = f"{'to' if asked.goals else 'from'} {count} {'goal' if asked.goals else 'start'}"
        reached = np.isfinite(self.costs).sum()
        return f"<RouteTree {ends}{'s' * (count > 1)}: {reached} cell{'s' * int(reached != 1)}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a RouteTree does not pickle; pickle its arrays, or the grid")

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        asked = self._question
        scene = _native.grid_scene(grid, [], asked.starts + starts, asked.goals + goals, asked.rule)
        scene.set_tree(self._tree)
        return scene

    def _repr_png_(self) -> bytes:
        return Picture(self._scene(self._question.grid, b"", b"")).png()
