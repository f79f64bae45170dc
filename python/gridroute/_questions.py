"""What a grid can be asked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from . import _batch, _doubts, _native
from ._earth import in_world
from ._errors import InputError
from ._picture import Picture
from ._routes import Explanation, Question, Route, Routes
from ._rules import settled
from ._scenes import Heat, add_heat, is_heat, scene_of
from ._trees import RouteTree
from ._wires import WireQuestions
from ._wiring import Wiring
from ._words import AimOptions, File, Headings, Hex, RuleOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Questions(WireQuestions):
    __slots__ = ()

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
            moves: 4; 8, with diagonal steps; 16, with a knight's too; "hex"; or "any", for the
                shortest line in the plane.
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
            smooth: Straighten the route wherever that does not raise its cost, which is then taken
                along the line. The result need not be the best line.
            world: The ends are (x, y), and the results are in the map's own units.
            lonlat: As `world`, but the ends and the stops are (longitude, latitude).
            timeout: After so many seconds, give up with the status "timed_out".

        The first value of each is its default.
        """
        if "lonlat" in rule:
            start, goal = in_world(self._grid, rule, start=start, goal=goal)
        kept = settled(rule) if rule else rule
        starts, goals, facts, more = _native.path(self._grid, start, goal, kept, timeout)
        if rule or self._grid.distorts():
            _doubts.check_rule(kept, self._grid)
        return Route(*facts, self._remember(starts, goals, kept), *more)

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
        starts, goals = in_world(self._grid, rule, start=starts, goal=goals)
        routes = _batch.answer(self._grid, starts, goals, leave, arrive, rule, threads, timeout)
        routes._question = self._remember(b"", b"", routes._question.rule)
        _doubts.check_rule(routes._question.rule, self._grid)
        return routes

    def prepare(self, *, timeout: float | None = None, **rule: Unpack[RuleOptions]) -> None:
        """Builds the index for many questions under a rule now. A batch does so when it pays.

        After `timeout` seconds it raises `TimeoutError`.
        """
        in_world(self._grid, rule)
        kept = settled(rule)
        _native.prepare(self._grid, kept, timeout)
        _doubts.check_rule(kept, self._grid)

    def explain(
        self,
        start: ArrayLike,
        goal: ArrayLike,
        *,
        timeout: float | None = None,
        **rule: Unpack[RuleOptions],
    ) -> Explanation:
        """Why `path` finds no route for the same arguments. Only this call pays for the reason."""
        start, goal = in_world(self._grid, rule, start=start, goal=goal)
        world = rule.get("world", False)
        ends = self._grid.cells(start, world, "start"), self._grid.cells(goal, world, "goal")
        kept = settled(rule)
        why = self._explain(*ends, kept, timeout)
        why._question = self._remember(*ends, kept)
        _doubts.check_rule(kept, self._grid)
        return why

    def _explain(
        self, starts: bytes, goals: bytes, rule: RuleOptions, timeout: float | None
    ) -> Explanation:
        return Question(self._grid, starts, goals, rule).explain(timeout)

    def _with_zone_places(self, why: Explanation) -> Explanation:
        """The same, with its zones given by their places in `zones`."""
        return why

    def draw(
        self,
        result: Route | Iterable[Route] | Explanation | Heat | None = None,
        file: File | None = None,
        *,
        starts: ArrayLike = (),
        goals: ArrayLike = (),
        caption: str | None = None,
        names: Iterable[object] | None = None,
        world: bool = False,
        hex: Hex | None = None,
        over: Heat | None = None,
        corridor: bool = False,
        crop: bool | None = None,
    ) -> Picture:
        """A picture of the grid with routes, a wiring, an explanation, a field or a tree.

        It is also written to `file`, a .png or .svg. `starts` and `goals` are more ends to mark;
        `world` says that they and a field are in the map's own units. `hex` draws a field or the
        bare grid as hexagons that lie so. `over` is a field or a tree to draw under routes, and
        `corridor` says that the field is one. `crop` shows only the box round the result; by
        default, that is done for a small range on a large grid. `names` are written on routes.
        """
        ends = self._grid.cells(starts, world, "start"), self._grid.cells(goals, world, "goal")
        rule: RuleOptions = {"world": world} if hex is None else {"moves": "hex", "hex": hex}
        if corridor and not (is_heat(result) or is_heat(over)):
            raise InputError("corridor=True needs the array of `corridor`, as the result or `over`")
        if isinstance(over, RouteTree):
            ends = ends[0] + over._question.starts, ends[1] + over._question.goals
        if isinstance(result, Explanation):
            result = self._with_zone_places(result)
        scene = scene_of(self._grid, result, *ends, rule)
        if over is not None:
            add_heat(scene, over)
        if names is not None and isinstance(result, Wiring):
            raise InputError("a wiring has its own names; give them to `wires`", code="bad_usage")
        if names is not None:
            scene.set_names(_batch.names_for(names, scene.route_count()))
        if corridor:
            scene.set_corridor()
        if crop is not None:
            scene.set_crop(crop)
        picture = Picture(scene, caption)
        if file is not None:
            picture.save(file)
        return picture
