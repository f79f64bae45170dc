"""What a grid can be asked."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _batch, _doubts, _native
from ._picture import Picture
from ._routes import Answer, Explanation, Question, Route, Routes
from ._rules import settled
from ._words import AimOptions, File, Headings, Hex, RuleOptions, StepOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

Field = NDArray[np.float64]


class Questions:
    __slots__ = ("_grid",)
    _grid: _native.Grid

    def path(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        timeout: float | None = None,
        **rule: Unpack[RuleOptions],
    ) -> Route:
        """The best route from a start to a goal. Either may be a list of cells.

        Keyword Args:
            moves: 4; 8, with diagonal steps; 16, with a knight's too; or "hex".
            diagonal: What a diagonal step counts for in the cost, from 1 to 2. By default, √2.
            hex: How hexagons lie: "odd-r", "even-r", "odd-q" or "even-q".
            corners: A diagonal step needs both ("never"), one ("one-side") or neither ("always")
                of the cells beside it free.
            charge: A step costs its length times the cost of the cell "entered", or the "mean" of
                both cells' costs.
            max_rise: The most that a step may climb. This and the next three need an elevation.
            max_drop: The most that a step may fall.
            max_grade: The steepest step, up or down, such as 0.25 or "25%".
            slope_cost: Multiplies a step's cost: "tobler", rows of a grade and a factor, or a file
                of those.
            minimize: "cost", "bends", "cost,bends" or "bends,cost". A second word breaks ties.
            bend_cost: Added to the cost for each change of direction.
            leave: The first step's direction: "N" (towards row 0), "NE", "E" and so on; or a
                choice, such as "E,N".
            arrive: The last step's direction, or a choice.
            facing: The heading before the first step. Turning is one bend, and turning round two.
            via: Stops on the way, in order.
            max_cost: A dearer route counts as none.
            nearest: If no goal can be reached, go to the reachable cell nearest one.
            tolerance: With `nearest`, how far from a goal the route may end.
            escape: So much of the route's beginning and of its end may lie in zones and the
                clearance.
            world: The ends are (x, y), and the results are in the map's own units.
            timeout: After so many seconds, give up with the status "timed_out".

        The first value of each is its default.
        """
        kept = settled(rule) if rule else rule
        starts, goals, facts, more = _native.path(self._grid, start, goal, kept, timeout)
        if rule:
            _doubts.check_rule(kept)
        return Route(*facts, Question(self._grid, starts, goals, kept), *more)

    def paths(
        self,
        starts: ArrayLike,
        goals: ArrayLike,
        *,
        threads: int = 0,
        leave: Headings = None,
        arrive: Headings = None,
        timeout: float | None = None,
        **rule: Unpack[AimOptions],
    ) -> Routes:
        """The route from each start to the goal at the same index.

        A single start, goal or heading serves every query, as does a choice such as "E,N".
        `threads=0` is one a core, and the routes do not depend on it. The rule is that of `path`,
        and the timeout is for the whole batch.
        """
        routes = _batch.answer(self._grid, starts, goals, leave, arrive, rule, threads, timeout)
        _doubts.check_rule(routes._question.rule)
        return routes

    def prepare(self, *, timeout: float | None = None, **rule: Unpack[RuleOptions]) -> None:
        """Builds the index for many questions under a rule now. A batch does so when it pays.

        After `timeout` seconds it raises `TimeoutError`.
        """
        kept = settled(rule)
        _native.prepare(self._grid, kept, timeout)
        _doubts.check_rule(kept)

    @overload
    def field(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = ...,
        return_nearest: Literal[False] = ...,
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
        timeout: float | None = ...,
        **rule: Unpack[StepOptions],
    ) -> tuple[Field, NDArray[np.int32]]: ...
    def field(
        self,
        starts: ArrayLike,
        *,
        max_cost: float = math.inf,
        return_nearest: bool = False,
        timeout: float | None = None,
        **rule: Unpack[StepOptions],
    ) -> Field | tuple[Field, NDArray[np.int32]]:
        """The least cost from any start to every cell; infinite if unreached or over `max_cost`.

        `return_nearest=True` adds an array of the cheapest start's index, or −1. The rule may say
        where steps go and what they cost, and `world`. After `timeout` seconds it raises
        `TimeoutError`.
        """
        cells = self._grid.cells(starts, rule.get("world", False), "start")
        kept = settled(rule)
        found = _native.field(self._grid, cells, kept, max_cost, return_nearest, timeout)
        _doubts.check_rule(kept)
        return found

    def explain(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        timeout: float | None = None,
        **rule: Unpack[RuleOptions],
    ) -> Explanation:
        """Why `path` finds no route for the same arguments. Only this call pays for the reason."""
        world = rule.get("world", False)
        ends = self._grid.cells(start, world, "start"), self._grid.cells(goal, world, "goal")
        kept = settled(rule)
        why = Question(self._grid, *ends, kept).explain(timeout)
        _doubts.check_rule(kept)
        return why

    def draw(
        self,
        result: Route | Iterable[Route] | Explanation | Field | None = None,
        file: File | None = None,
        *,
        starts: ArrayLike = (),
        goals: ArrayLike = (),
        caption: str | None = None,
        world: bool = False,
        hex: Hex | None = None,
    ) -> Picture:
        """A picture of the grid with a route, several routes, an explanation or a field.

        It is also written to `file`, a .png or .svg. `starts` and `goals` are more ends to mark;
        `world` says that they and a field are in the map's own units. `hex` draws a field or the
        bare grid as hexagons that lie so.
        """
        ends = self._grid.cells(starts, world, "start"), self._grid.cells(goals, world, "goal")
        rule: RuleOptions = {"world": world} if hex is None else {"moves": "hex", "hex": hex}
        picture = Picture(_scene(self._grid, result, *ends, rule), caption)
        if file is not None:
            picture.save(file)
        return picture


def _scene(
    grid: _native.Grid, result: object, starts: bytes, goals: bytes, rule: RuleOptions
) -> _native.GridScene:
    if isinstance(result, Answer):
        return result._scene(grid, starts, goals)
    if isinstance(result, np.ndarray):
        scene = _native.grid_scene(grid, [], starts, goals, rule)
        scene.set_field(_arrays.doubles(_arrays.table(result, "a field")))
        return scene
    items = list(result) if isinstance(result, Iterable) else [] if result is None else [result]
    routes = [item for item in items if isinstance(item, Route)]
    if len(routes) < len(items):
        raise TypeError("draw takes a route, routes, an explanation or a field, and then a file")
    return _native.grid_scene(
        grid, routes, starts, goals, routes[0]._question.rule if routes else rule
    )
