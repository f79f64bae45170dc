from __future__ import annotations

import math
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _batch, _doubts, _layers, _native
from ._frame import Frame
from ._pickles import State, Versioned
from ._picture import Picture
from ._routes import Answer, Explanation, Question, Route, Routes
from ._words import AimOptions, File, Headings, RuleOptions, StepOptions
from ._zones import Zone

if TYPE_CHECKING:
    from typing_extensions import Unpack

Field = NDArray[np.float64]


class Grid(Versioned):
    """Walls, costs and keep-out zones. A grid is immutable, and serves many threads at once.

    A cell is `(row, col)`, from 0 at the top left. The arrays may have any real or boolean dtype,
    order and stride, and are copied. A masked or missing cell is a wall.

    Args:
        array: Short for `blocked`, if it is boolean.
        blocked: Non-zero is a wall.
        costs: The cost of each cell. Zero is allowed, and NaN and infinity are walls.
        shape: The rows and columns of an open grid, up to 1,000,000,000 each.
        frame: Where the grid lies in the world, for `world=True`.
    """

    __slots__ = ("__weakref__", "_goals", "_grid", "_starts")
    _grid: _native.Grid
    _starts: bytes
    _goals: bytes

    def __init__(
        self,
        array: ArrayLike | None = None,
        /,
        *,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        shape: tuple[int, int] | None = None,
        frame: Frame | None = None,
    ) -> None:
        if array is not None:
            blocked = _layers.unnamed_walls(array, blocked, costs)
        walls = None if blocked is None else _arrays.table(blocked, "blocked")
        prices = None if costs is None else _arrays.table(costs, "costs")
        builder = _native.new_builder(_layers.common_shape(walls, prices, shape))
        if walls is not None:
            _arrays.add_walls(builder, walls)
        if prices is not None:
            _arrays.add_costs(builder, prices)
        self._grid = builder.build(frame)
        self._starts = self._goals = b""

    @classmethod
    def _around(cls, native: _native.Grid, starts: bytes, goals: bytes) -> Grid:
        grid = cls.__new__(cls)
        grid._grid, grid._starts, grid._goals = native, starts, goals
        return grid

    def _derived(self, native: _native.Grid) -> Grid:
        return self._around(native, self._starts, self._goals)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._grid.shape()

    @property
    def frame(self) -> Frame | None:
        """Where the grid lies in the world, if that is known."""
        return self._grid.frame()

    @property
    def zones(self) -> tuple[Zone, ...]:
        """The zones, in the order given."""
        return self._grid.zones()

    @property
    def clearance(self) -> float:
        """The clearance, in cells."""
        return self._grid.clearance()

    @property
    def costs(self) -> NDArray[np.floating] | None:
        """A read-only view of the costs, if there are any."""
        return _native.costs_of(self._grid)

    @property
    def starts(self) -> NDArray[np.int64]:
        """The cells that a text map marks as starts."""
        return _arrays.unpacked(self._starts)

    @property
    def goals(self) -> NDArray[np.int64]:
        """The cells that a text map marks as goals."""
        return _arrays.unpacked(self._goals)

    def blocked(self, cells: ArrayLike | None = None, *, world: bool = False) -> NDArray[np.bool_]:
        """Whether a route may not enter a cell, each of several, or by default each of the grid."""
        if cells is None:
            walls = np.unpackbits(
                ~_native.free_of(self._grid), axis=1, count=self.shape[1], bitorder="little"
            )
            return walls.view(bool)
        flags = self._grid.blocked(self._grid.cells(cells, world, "cell")).view(bool)
        return flags[0] if np.shape(cells) == (2,) else flags

    def cell_at(self, position: ArrayLike) -> tuple[int, int] | NDArray[np.int64]:
        """The cell that holds an (x, y), low edges included; for several, an array."""
        cells = _arrays.unpacked(self._grid.cells(position, True, "position"))
        return tuple(cells[0].tolist()) if np.shape(position) == (2,) else cells

    def position_of(self, cell: ArrayLike) -> tuple[float, float] | NDArray[np.float64]:
        """The (x, y) of a cell's centre; for several, an array."""
        centres = _arrays.places(self._grid, self._grid.cells(cell, False, "cell"), world=True)
        return tuple(centres[0].tolist()) if np.shape(cell) == (2,) else centres

    def with_zones(self, zones: Zone | Iterable[Zone]) -> Grid:
        """This grid with more zones, numbered after those that it has.

        Zones that block no cell get one `InputWarning` between them.
        """
        several = zones if isinstance(zones, Iterable) and not isinstance(zones, str) else [zones]
        zoned, doubt = self._grid.with_checked_zones(several)
        if doubt is not None:
            warnings.warn(doubt, stacklevel=2)
        return self._derived(zoned)

    def with_clearance(self, clearance: float, *, world: bool = False) -> Grid:
        """This grid with each cell blocked whose centre is within `clearance` of a blocked one's.

        It applies last, to later zones and walls too, and replaces any earlier clearance.
        """
        return self._derived(self._grid.with_clearance(clearance, world))

    def with_cells(
        self, *, blocked: ArrayLike = (), free: ArrayLike = (), world: bool = False
    ) -> Grid:
        """This grid with some cells walled up and some opened. One in both lists ends up open.

        A cell that a zone or the clearance still blocks gets an `InputWarning`, and one with no
        finite cost an `InputError`.
        """
        shut, opened = (self._grid.cells(cells, world, "cell") for cells in (blocked, free))
        changed = self._grid.with_cells(shut, opened)
        _doubts.check_opened(changed, opened)
        return self._derived(changed)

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
            moves: 4, or 8 with diagonal steps of length √2.
            corners: A diagonal step needs both ("never"), one ("one-side") or neither ("always")
                of the cells beside it free.
            charge: A step costs its length times the cost of the cell "entered", or the "mean" of
                both cells' costs.
            minimize: "cost", "bends", "cost,bends" or "bends,cost". A second word breaks ties.
            bend_cost: Added to the cost for each change of direction.
            leave: The first step's direction: "N" (towards row 0), "NE", "E" and so on.
            arrive: The last step's direction.
            nearest: If no goal can be reached, go to the reachable cell nearest one.
            world: The ends are (x, y), and the results are in the map's own units.
            timeout: After so many seconds, give up with the status "timed_out".

        The first value of each is its default.
        """
        starts, goals, facts = _native.path(self._grid, start, goal, rule, timeout)
        _doubts.check_corners(rule)
        return Route(*facts, Question(self._grid, starts, goals, rule))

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

        A single start, goal or heading serves every query. `threads=0` is one a core, and the
        routes do not depend on it. The rule is that of `path`, and the timeout is for the whole
        batch.
        """
        routes = _batch.answer(self._grid, starts, goals, leave, arrive, rule, threads, timeout)
        _doubts.check_corners(rule)
        return routes

    def prepare(self, *, timeout: float | None = None, **rule: Unpack[RuleOptions]) -> None:
        """Builds the index for many questions under a rule now. A batch does so when it pays.

        After `timeout` seconds it raises `TimeoutError`.
        """
        _native.prepare(self._grid, rule, timeout)
        _doubts.check_corners(rule)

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

        `return_nearest=True` adds an array of the cheapest start's index, or −1. The rule may have
        `moves`, `corners`, `charge` and `world`. After `timeout` seconds it raises `TimeoutError`.
        """
        cells = self._grid.cells(starts, rule.get("world", False), "start")
        found = _native.field(self._grid, cells, rule, max_cost, return_nearest, timeout)
        _doubts.check_corners(rule)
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
        why = Question(self._grid, *ends, rule).explain(timeout)
        _doubts.check_corners(rule)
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
    ) -> Picture:
        """A picture of the grid with a route, several routes, an explanation or a field.

        It is also written to `file`, a .png or .svg. `starts` and `goals` are more ends to mark;
        `world` says that they and a field are in the map's own units.
        """
        ends = self._grid.cells(starts, world, "start"), self._grid.cells(goals, world, "goal")
        picture = Picture(_scene(self._grid, result, *ends, world), caption)
        if file is not None:
            picture.save(file)
        return picture

    def __repr__(self) -> str:
        zones, frame = self._grid.zone_count(), self.frame
        parts = [
            "{}x{}".format(*self.shape),
            _native.floor_of(self._grid) is not None and "walls",
            self.costs is not None and "costs",
            zones and f"{zones} zone{'s' * (zones > 1)}",
            self.clearance and f"clearance {self.clearance:g}",
            frame and f"{frame.resolution:g} {frame.unit or 'units'} a cell",
        ]
        return f"<Grid {', '.join(str(part) for part in parts if part)}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()

    def _save(self) -> State:
        return {
            "shape": self.shape,
            "floor": _native.floor_of(self._grid),
            "unknown": _native.unknown_of(self._grid),
            "costs": self.costs,
            "frame": self.frame,
            "zones": self.zones,
            "clearance": self.clearance,
            "starts": self._starts,
            "goals": self._goals,
        }

    def _restore(self, state: State) -> None:
        builder = _native.new_builder(state["shape"])
        if state["floor"] is not None:
            builder.set_non_wall_cells(state["floor"])
        if state["unknown"] is not None:
            builder.set_unknown_cells(state["unknown"])
        if state["costs"] is not None:
            _arrays.add_costs(builder, state["costs"])
        bare = builder.build(state["frame"])
        self._grid = bare.with_zones(state["zones"]).with_clearance(state["clearance"], False)
        self._starts, self._goals = state["starts"], state["goals"]


def _scene(
    grid: _native.Grid, result: object, starts: bytes, goals: bytes, world: bool
) -> _native.GridScene:
    if isinstance(result, Answer):
        return result._scene(grid, starts, goals)
    if isinstance(result, np.ndarray):
        scene = _native.grid_scene(grid, [], starts, goals, {"world": world})
        scene.set_field(_arrays.doubles(_arrays.table(result, "a field")))
        return scene
    items = list(result) if isinstance(result, Iterable) else [] if result is None else [result]
    routes = [item for item in items if isinstance(item, Route)]
    if len(routes) < len(items):
        raise TypeError("draw takes a route, routes, an explanation or a field, and then a file")
    rule = routes[0]._question.rule if routes else {"world": world}
    return _native.grid_scene(grid, routes, starts, goals, rule)
