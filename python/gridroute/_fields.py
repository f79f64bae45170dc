"""The questions about a grid whose answer covers many cells or many pairs."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, cast, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _doubts, _native
from ._arrays import cell_count
from ._earth import in_world
from ._routes import Question
from ._rules import settled
from ._scenes import Field
from ._trees import RouteTree, initial_costs
from ._words import RuleOptions, StepOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


class FieldQuestions:
    __slots__ = ()

    @property
    def _grid(self) -> _native.Grid:
        """The grid as it is now."""
        raise NotImplementedError

    def _remember(self, starts: bytes, goals: bytes, rule: RuleOptions) -> Question:
        """What a result keeps of its question."""
        return Question(self._grid, starts, goals, rule)

    @overload
    def field(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = ...,
        return_nearest: Literal[False] = ...,
        initial: ArrayLike | None = ...,
        timeout: float | None = ...,
        **rule: Unpack[StepOptions],
    ) -> Field: ...
    @overload
    def field(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = ...,
        return_nearest: Literal[True],
        initial: ArrayLike | None = ...,
        timeout: float | None = ...,
        **rule: Unpack[StepOptions],
    ) -> tuple[Field, NDArray[np.int32]]: ...
    def field(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = math.inf,
        return_nearest: bool = False,
        initial: ArrayLike | None = None,
        timeout: float | None = None,
        **rule: Unpack[StepOptions],
    ) -> Field | tuple[Field, NDArray[np.int32]]:
        """The least cost from any start to every cell; infinite if unreached or over `max_cost`.

        `return_nearest=True` adds an array of the cheapest start's index, or −1. `initial` is what
        each start costs to begin with, and may be negative. The rule may say where steps go and
        what they cost, and `world`. After `timeout` seconds this and the next four raise
        `TimeoutError`.
        """
        [starts] = in_world(self._grid, rule, start=starts)
        cells = self._grid.cells(starts, rule.get("world", False), "start")
        kept = settled(rule)
        first = initial_costs(initial, cells)
        found = _native.field(self._grid, cells, kept, max_cost, return_nearest, first, timeout)
        _doubts.check_rule(kept, self._grid)
        return found

    def flow(
        self,
        goals: ArrayLike,
        *,
        max_cost: float = math.inf,
        return_nearest: bool = False,
        initial: ArrayLike | None = None,
        timeout: float | None = None,
        **rule: Unpack[StepOptions],
    ) -> RouteTree:
        """The best route from every cell to any goal. The keywords are those of `field`."""
        [goals] = in_world(self._grid, rule, goal=goals)
        cells = self._grid.cells(goals, rule.get("world", False), "goal")
        asked = Question(self._grid, b"", cells, settled(rule))
        tree = _tree(_native.flow, asked, max_cost, return_nearest, initial, timeout)
        _doubts.check_rule(asked.rule, self._grid)
        return tree

    def reachable(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = math.inf,
        return_nearest: bool = False,
        initial: ArrayLike | None = None,
        timeout: float | None = None,
        **rule: Unpack[StepOptions],
    ) -> RouteTree:
        """A movement range: the best route from any start to each cell within `max_cost`.

        It takes time for the box round them, not for the map. The keywords are those of `field`.
        """
        [starts] = in_world(self._grid, rule, start=starts)
        cells = self._grid.cells(starts, rule.get("world", False), "start")
        asked = Question(self._grid, cells, b"", settled(rule))
        tree = _tree(_native.reachable, asked, max_cost, return_nearest, initial, timeout)
        _doubts.check_rule(asked.rule, self._grid)
        return tree

    def corridor(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        timeout: float | None = None,
        **rule: Unpack[RuleOptions],
    ) -> Field:
        """For each cell, the cost of the best route from a start to a goal that passes through it.

        The cells at the minimum, to within rounding, are those on any best route. The rule is that
        of `path`, with the cost as its first aim, and without `nearest` or `escape`.
        """
        start, goal = in_world(self._grid, rule, start=start, goal=goal)
        world = rule.get("world", False)
        ends = self._grid.cells(start, world, "start"), self._grid.cells(goal, world, "goal")
        kept = settled(rule)
        found = _native.corridor(self._grid, *ends, kept, timeout)
        _doubts.check_rule(kept, self._grid)
        return found

    def matrix(
        self,
        starts: ArrayLike,
        goals: ArrayLike | None = None,
        *,
        threads: int = 0,
        timeout: float | None = None,
        **rule: Unpack[RuleOptions],
    ) -> NDArray[np.float64]:
        """The cost from each start (a row) to each goal (a column); infinite if there is no route.

        By default the starts are the goals too. `threads=0` is one a core. The rule is that of
        `path`, without `nearest`.
        """
        starts, goals = in_world(self._grid, rule, start=starts, goal=goals)
        world = rule.get("world", False)
        rows = self._grid.cells(starts, world, "start")
        columns = rows if goals is None else self._grid.cells(goals, world, "goal")
        kept = settled(rule)
        costs = _native.matrix(self._grid, rows, columns, kept, threads, timeout)
        _doubts.check_rule(kept, self._grid)
        return costs.reshape(cell_count(rows), cell_count(columns))


def _tree(
    find: Callable[..., _native.Tree],
    asked: Question,
    max_cost: float,
    return_nearest: bool,
    initial: ArrayLike | None,
    timeout: float | None,
) -> RouteTree:
    ends = asked.starts + asked.goals
    first = initial_costs(initial, ends)
    tree = find(asked.grid, ends, asked.rule, max_cost, return_nearest, first, timeout)
    # A route that is missing explains itself by the greatest cost.
    asked.rule = cast(RuleOptions, {**asked.rule, "max_cost": max(max_cost, 0)})
    return RouteTree(tree, asked)
