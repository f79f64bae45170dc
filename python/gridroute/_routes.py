"""The answers to questions about a grid."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import index as as_index
from typing import cast, get_args, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._array_likes import as_array
from ._arrays import Array, places, unpacked
from ._pickles import State, Versioned
from ._picture import Picture
from ._words import Cause, RuleOptions, Status

# In the order of the library's enumeration.
STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(slots=True)
class Question:
    """What a result needs to draw itself, and to give its places in the units asked for."""

    grid: _native.Grid
    starts: bytes
    goals: bytes
    rule: RuleOptions
    # A pickle leaves the grid behind, so that results stay small. An open grid with the same
    # frame then stands in for it.
    has_grid: bool = True

    @property
    def world(self) -> bool:
        return self.rule.get("world", False)

    def save(self) -> State:
        ends = {"starts": self.starts, "goals": self.goals}
        return {"shape": self.grid.shape(), "frame": self.grid.frame(), "rule": self.rule, **ends}

    @staticmethod
    def restore(state: State) -> Question:
        outline = _native.new_builder(state["shape"]).build(state["frame"])
        return Question(outline, state["starts"], state["goals"], state["rule"], has_grid=False)

    def explain(self, timeout: float | None = None) -> Explanation:
        facts = _native.explain(self.grid, self.starts, self.goals, self.rule, timeout)
        code, blocked_end, leave, arrive = facts[6:]
        return Explanation(*facts[:6], self, code, blocked_end, leave, arrive)


class Answer(Versioned):
    """A result that draws itself in Jupyter, and pickles without its grid."""

    _question: Question

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        """The result on `grid`, with more ends to mark."""
        raise NotImplementedError

    def _repr_png_(self) -> bytes | None:
        if not self._question.has_grid:
            return None
        return Picture(self._scene(self._question.grid, b"", b"")).png()

    def _save(self) -> State:
        return {**super()._save(), "_question": self._question.save()}

    def _restore(self, state: State) -> None:
        super()._restore({**state, "_question": Question.restore(state["_question"])})


@dataclass
class Explanation(Answer):
    """Why a question has no route. It prints as its message.

    Attributes:
        status: What `Grid.path` gives for the same question, or "timed_out".
        message: The reason, as one sentence.
        blocking_zones: The zones that are the cause, as indexes into `Grid.zones`.
        closing_clearance: If there would be a route without the clearance, the least clearance
            that closes the way or covers an end.
        pinch: A place where it does.
        nearest_free: For a blocked end, the nearest free place.
        code: The reason as one word, such as "zones" or "end_in_wall". It is None only if the
            explanation was pickled by the first release, which had no codes.
        blocked_end: If every start is blocked, the first of them; or else the same of the goals.
        leave: The first heading, if it is the cause or a part of it.
        arrive: The last heading, likewise.
    """

    status: Status
    message: str
    blocking_zones: tuple[int, ...]
    closing_clearance: float | None
    pinch: tuple[float, float] | None
    nearest_free: tuple[float, float] | None
    _question: Question = field(repr=False, compare=False)
    # These say again what the message says, so an older pickle is equal without them.
    code: Cause | None = field(default=None, compare=False)
    blocked_end: tuple[float, float] | None = field(default=None, compare=False)
    leave: str | None = field(default=None, compare=False)
    arrive: str | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return self.message

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        asked = self._question
        scene = _native.grid_scene(grid, [], asked.starts + starts, asked.goals + goals, asked.rule)
        scene.set_explanation(self)
        return scene


@dataclass(repr=False)
class Route(Answer):
    """The best route. It is false if there is none; `cost` and `length` are then infinite.

    Attributes:
        status: "found", "partial" (from `nearest=True`), "no_route", "start_blocked",
            "goal_blocked" or "timed_out".
        cost: The steps' costs, plus `bend_cost` for each bend.
        length: The geometric length.
        steps: The number of steps from a cell to its neighbour.
        bends: The number of changes of direction.
        start_index: Which of several starts the route leaves from.
        goal_index: Which of several goals it leads to.
    """

    status: Status
    cost: float
    length: float
    steps: int
    bends: int
    start_index: int
    goal_index: int
    _waypoints: bytes
    _question: Question = field(compare=False)

    @property
    def waypoints(self) -> Array:
        """The start, each bend and the goal: rows and columns, or with `world=True` x and y."""
        return places(self._question.grid, self._waypoints, world=self._question.world)

    @property
    def moves(self) -> int:
        """The moves that the route was found for: 4 or 8."""
        return self._question.rule.get("moves", 4)

    def cells(self) -> NDArray[np.int64]:
        """The row and column of every cell from the start to the goal, whatever the units."""
        return unpacked(_native.cells_of(self))

    def __bool__(self) -> bool:
        return bool(self._waypoints)

    def __repr__(self) -> str:
        if not self:
            return f"<Route {self.status}>"
        first, last = (f"({a:.12g}, {b:.12g})" for a, b in self.waypoints[[0, -1]])
        measures = f"cost={self.cost:.10g}, steps={self.steps}, bends={self.bends}"
        return f"<Route {self.status} from {first} to {last}: {measures}>"

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        asked = self._question
        scene = _native.grid_scene(
            grid, [self], asked.starts + starts, asked.goals + goals, asked.rule
        )
        if not self and self.status != "timed_out" and asked.starts and grid is asked.grid:
            scene.set_explanation(asked.explain())
        return scene


@dataclass(repr=False, eq=False)
class Routes(Answer, Sequence[Route]):
    """The routes of a batch in the order asked: a sequence of `Route`, with arrays of their fields.

    A slice, a boolean mask or a list of indexes gives another `Routes`, as in NumPy.

    Attributes:
        costs: Each route's cost; infinite where there is none.
        lengths: Each route's length, likewise.
        steps: Each route's steps; 0 where there is none.
        bends: Each route's bends, likewise.
    """

    costs: NDArray[np.float64]
    lengths: NDArray[np.float64]
    steps: NDArray[np.int64]
    bends: NDArray[np.int64]
    _statuses: NDArray[np.uint8]
    # Where each route begins and ends in `_waypoints`.
    _spans: NDArray[np.int64]
    _waypoints: NDArray[np.int32]
    # It has no ends, which differ from route to route.
    _question: Question

    @classmethod
    def _from_columns(cls, columns: dict[str, Array], question: Question) -> Routes:
        ends = np.cumsum(columns["counts"])
        return cls(
            columns["costs"],
            columns["lengths"],
            columns["steps"],
            columns["bends"],
            columns["statuses"],
            np.column_stack([ends - columns["counts"], ends]),
            columns["waypoints"].reshape(-1, 2),
            question,
        )

    @cached_property
    def statuses(self) -> NDArray[np.str_]:
        """Each route's status."""
        return np.array(STATUSES)[self._statuses]

    def __len__(self) -> int:
        return len(self.costs)

    @overload
    def __getitem__(self, index: int) -> Route: ...
    @overload
    def __getitem__(self, index: slice | list[int] | list[bool] | Array) -> Routes: ...
    def __getitem__(self, index: int | slice | list[int] | list[bool] | Array) -> Route | Routes:
        if isinstance(index, slice):
            return self._chosen(index)
        if isinstance(index, list) or len(getattr(index, "shape", ())) > 0:
            return self._chosen(_choice(index))
        index = as_index(cast(int, index))
        cost, length = self.costs.item(index), self.lengths.item(index)
        steps, bends = self.steps.item(index), self.bends.item(index)
        waypoints = self._waypoints[slice(*self._spans[index])].tobytes()
        status = STATUSES[self._statuses[index]]
        return Route(status, cost, length, steps, bends, 0, 0, waypoints, self._question)

    def _chosen(self, choice: slice | Array) -> Routes:
        columns = ("costs", "lengths", "steps", "bends", "_statuses", "_spans")
        return replace(self, **{name: getattr(self, name)[choice] for name in columns})

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Routes) else NotImplemented

    def __repr__(self) -> str:
        counts = zip(np.bincount(self._statuses), STATUSES, strict=False)
        summary = ", ".join(f"{count} {status}" for count, status in counts if count)
        return f"<Routes: {summary or 'none'}>"

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        return _native.grid_scene(grid, self, starts, goals, self._question.rule)


def _choice(given: object) -> Array:
    """A mask or a list of indexes."""
    array = as_array(given)
    if array.shape == (0,):
        return np.empty(0, np.intp)
    if array.ndim != 1 or array.dtype.kind not in "biu" or np.ma.is_masked(array):
        raise IndexError(
            "routes are chosen by one row of booleans or of integers, with none missing, "
            f"not by {reprlib.repr(given)}"
        )
    return np.asarray(array)
