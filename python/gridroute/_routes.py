"""The answers to questions about a grid."""

from __future__ import annotations

import json
import math
import reprlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import index as as_index
from typing import Any, cast, get_args, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._array_likes import as_array
from ._arrays import Array, places, positions, unpacked
from ._pickles import State, Versioned
from ._picture import Picture
from ._words import Cause, Hex, Moves, RuleOptions, Status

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

    @property
    def gives_line(self) -> bool:
        return self.rule.get("moves") == "any" or bool(self.rule.get("smooth"))

    def save(self) -> State:
        ends = {"starts": self.starts, "goals": self.goals}
        return {"shape": self.grid.shape(), "frame": self.grid.frame(), "rule": self.rule, **ends}

    @staticmethod
    def restore(state: State) -> Question:
        outline = _native.new_builder(state["shape"]).build(state["frame"])
        return Question(outline, state["starts"], state["goals"], state["rule"], has_grid=False)

    def features(self, routes: Sequence[Route]) -> dict[str, Any]:
        """As GeoJSON, in the map's own coordinates."""
        return cast(dict[str, Any], json.loads(_native.routes_on_map(self.grid, routes)))

    def explain(self, timeout: float | None = None) -> Explanation:
        facts = _native.explain(self.grid, self.starts, self.goals, self.rule, timeout)
        fields = (*facts[:6], self, *facts[6:])
        return Explanation(*fields)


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
        blocking_zones: The zones that are the cause, as indexes into `Grid.zones`; or for a
            `LiveGrid`, by their ids.
        closing_clearance: If there would be a route without the clearance, the least clearance
            that closes the way or covers an end.
        pinch: A place where it does; or where a slope, the body or an exit stops the route.
        nearest_free: For a blocked end, the nearest free place.
        code: The reason as one word, such as "zones" or "end_in_wall". It is None only if the
            explanation was pickled by the first release, which had no codes.
        blocked_end: If every start is blocked, the first of them; or else the same of the goals; or
            else the first stop that is blocked.
        leave: The first heading or choice of them, if it is the cause or a part of it.
        arrive: The last heading, likewise.
        limit: If raising one limit would open the way, its keyword, such as "max_grade".
        needed: The least value of that limit that does.
        stop: The first stop that is blocked or cannot be reached, as an index into `via`.
        shortfall: If `tolerance` rules out a partial route, how far from a goal that would end.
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
    limit: str | None = field(default=None, compare=False)
    needed: float | None = field(default=None, compare=False)
    stop: int | None = field(default=None, compare=False)
    shortfall: float | None = field(default=None, compare=False)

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
        steps: The number of steps from a cell to its neighbour; or of a line, its straight legs.
        bends: The number of changes of direction.
        start_index: Which of several starts the route leaves from.
        goal_index: Which of several goals it leads to.
        jumps: Each i for which waypoints i and i + 1 are joined by a link or over a wrapped edge.
        shortfall: How far a partial route ends from its goal. It is NaN if the route was pickled by
            the first release, which did not say.
        escaped: The length that it takes of the rule's `escape`, at both ends together.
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
    jumps: tuple[int, ...] = ()
    shortfall: float = field(default=0.0, compare=False)
    escaped: float = 0.0
    _line: bytes = b""

    @property
    def waypoints(self) -> Array:
        """The start, each bend, stop and end of a jump, and the goal, in the question's units.

        With `moves="any"` or `smooth=True` they are floats: centres are whole, and corners halves.
        """
        asked = self._question
        if not asked.gives_line:
            return places(asked.grid, self._waypoints, world=asked.world)
        line = np.frombuffer(self._line).reshape(-1, 2)
        return positions(asked.grid, line) if asked.world else line.copy()

    @property
    def moves(self) -> Moves:
        """The moves that the route was found for: 4, 8, 16, "hex" or "any"."""
        return self._question.rule.get("moves", 4)

    @property
    def hex(self) -> Hex | None:
        """How the hexagons lie, if the route is on hexagons."""
        return self._question.rule.get("hex") or ("odd-r" if self.moves == "hex" else None)

    def cells(self) -> NDArray[np.int64]:
        """The row and column of every cell from the start to the goal, whatever the units.

        Those of a line are the ones that it crosses, and along an edge the ones on its free side.
        """
        return unpacked(_native.cells_of(self))

    def poses(self, spacing: float) -> NDArray[np.float64]:
        """Rows of x, y and yaw: at the start, after each further `spacing`, and at the goal.

        They are in the question's units; in cells, x is the column and y the row. The yaw is in
        radians from the x axis towards the y axis. A jump ends one row of poses and begins another.
        """
        asked = self._question
        return _native.poses_of(asked.grid, self, spacing, asked.world).reshape(-1, 3)

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """Its line, in the map's own coordinates; or without a frame, in columns and rows."""
        lines = [feature["geometry"] for feature in self._question.features([self])["features"]]
        return lines[0] if lines else {"type": "LineString", "coordinates": []}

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

    def _restore(self, state: State) -> None:
        super()._restore({"shortfall": math.nan if state["status"] == "partial" else 0.0, **state})


@dataclass(repr=False, eq=False)
class Routes(Answer, Sequence[Route]):
    """The routes of a batch in the order asked: a sequence of `Route`, with arrays of their fields.

    A slice, a boolean mask or a list of indexes gives another `Routes`, as in NumPy.

    Attributes:
        costs: Each route's cost; infinite where there is none.
        lengths: Each route's length, likewise.
        steps: Each route's steps; 0 where there is none.
        bends: Each route's bends, likewise.
        shortfalls: How far each partial route ends from its goal; 0 for the others.
        escaped: Each route's `escaped`.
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
    shortfalls: NDArray[np.float64]
    escaped: NDArray[np.float64]
    # In order, the places in `_waypoints` at which a jump begins.
    _jumps: NDArray[np.int64]
    # As `_spans` and `_waypoints`, for routes that are lines.
    _line_spans: NDArray[np.int64]
    _lines: NDArray[np.float64]

    @classmethod
    def _from_columns(cls, columns: dict[str, Array], question: Question) -> Routes:
        return cls(
            columns["costs"],
            columns["lengths"],
            columns["steps"],
            columns["bends"],
            columns["statuses"],
            _spans_of(columns["counts"]),
            columns["waypoints"].reshape(-1, 2),
            question,
            columns["shortfalls"],
            columns["escaped"],
            columns["jumps"],
            _spans_of(columns["line_counts"]),
            columns["lines"].reshape(-1, 2),
        )

    @cached_property
    def statuses(self) -> NDArray[np.str_]:
        """Each route's status."""
        return np.array(STATUSES)[self._statuses]

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """A feature for each route that there is, with its figures and its index as "query"."""
        return self._question.features(self)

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
        first, end = self._spans[index].tolist()
        waypoints = self._waypoints[first:end].tobytes()
        status = STATUSES[self._statuses[index]]
        more = self._jumps_within(first, end), self.shortfalls.item(index), self.escaped.item(index)
        line = self._lines[slice(*self._line_spans[index])].tobytes() if len(self._lines) else b""
        facts = status, cost, length, steps, bends, 0, 0, waypoints
        return Route(*facts, self._question, *more, line)

    def _jumps_within(self, first: int, end: int) -> tuple[int, ...]:
        if len(self._jumps) == 0:
            return ()
        return tuple((self._jumps[slice(*self._jumps.searchsorted([first, end]))] - first).tolist())

    def _chosen(self, choice: slice | Array) -> Routes:
        columns = (
            "costs",
            "lengths",
            "steps",
            "bends",
            "shortfalls",
            "escaped",
            "_statuses",
            "_spans",
            "_line_spans",
        )
        return replace(self, **{name: getattr(self, name)[choice] for name in columns})

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Routes) else NotImplemented

    def __repr__(self) -> str:
        counts = zip(np.bincount(self._statuses), STATUSES, strict=False)
        summary = ", ".join(f"{count} {status}" for count, status in counts if count)
        return f"<Routes: {summary or 'none'}>"

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        return _native.grid_scene(grid, self, starts, goals, self._question.rule)

    def _restore(self, state: State) -> None:
        if "escaped" not in state:  # Version 1
            shortfalls = np.where(state["_statuses"] == STATUSES.index("partial"), np.nan, 0.0)
            escaped, jumps = np.zeros_like(shortfalls), np.empty(0, np.int64)
            state = {**state, "shortfalls": shortfalls, "escaped": escaped, "_jumps": jumps}
        no_lines = {"_line_spans": np.zeros_like(state["_spans"]), "_lines": np.empty((0, 2))}
        super()._restore({**no_lines, **state})


def _spans_of(counts: Array) -> NDArray[np.int64]:
    """Where each of some lists that lie end to end begins and ends."""
    ends = np.cumsum(counts)
    return np.column_stack([ends - counts, ends])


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
