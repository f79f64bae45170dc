"""A map that changes."""

from __future__ import annotations

from collections.abc import Iterator, Set
from dataclasses import replace
from operator import index
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _doubts, _layers, _native
from ._contents import Contents
from ._earth import Area, in_world, zones_among
from ._errors import InputError, warn
from ._links import Link
from ._routes import Explanation, Question, Route
from ._rules import settled
from ._trees import NO_COSTS
from ._words import RuleOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._grid import Grid

    Cells: TypeAlias = ArrayLike | Set[tuple[float, float]] | Iterator[tuple[float, float]]

NO_WALLS = np.empty(0, np.uint8)


class LiveGrid(Contents):
    """A grid that is edited in place, and answers all that a `Grid` does. `Grid.live` makes one.

    An edit takes time for the cells near it, and one that raises has changed nothing. Any thread
    may edit or ask at any time: a question sees the map as it was when the question began.
    """

    __slots__ = ("_live", "_outline")
    _kind = "LiveGrid"

    def __init__(self, grid: Grid) -> None:
        self._live = _native.LiveGrid(grid._grid)
        # A result that kept the real grid would make the next edit copy it.
        self._outline = grid._derived(_native.new_builder(grid.shape).build(grid.frame))
        self._starts, self._goals = grid._starts, grid._goals

    @property
    def _grid(self) -> _native.Grid:
        return self._live.snapshot()

    def _remember(self, starts: bytes, goals: bytes, rule: RuleOptions) -> Question:
        return Question(self._outline._grid, starts, goals, rule, has_grid=False)

    def _explain(
        self, starts: bytes, goals: bytes, rule: RuleOptions, timeout: float | None
    ) -> Explanation:
        grid, ids = self._live.snapshot_and_zone_ids()
        why = Question(grid, starts, goals, rule).explain(timeout)
        return replace(why, blocking_zones=tuple(ids[place] for place in why.blocking_zones))

    def _with_zone_places(self, why: Explanation) -> Explanation:
        places = (place for place, zone in enumerate(self.zone_ids) if zone in why.blocking_zones)
        return replace(why, blocking_zones=tuple(places))

    def _cells(self, given: Cells, world: bool, role: str = "cell") -> bytes:
        listed = list(given) if isinstance(given, Set | Iterator) else given
        return self._outline._grid.cells(listed, world, role)

    def set(
        self,
        *,
        blocked: Cells = (),
        free: Cells = (),
        costs: tuple[Cells, ArrayLike] | None = None,
        world: bool = False,
    ) -> None:
        """Walls up some cells, opens others and sets the costs of more, all at once.

        `costs` is a pair: the cells, and one cost for them all or one for each. A cost is that
        before inflation, and NaN and infinity are walls. A cell that is both blocked and free ends
        up open. Zones and the clearance still apply.
        """
        priced, values = b"", NO_COSTS
        if costs is not None:
            if not isinstance(costs, tuple | list) or len(costs) != 2:
                raise TypeError("costs must be a pair: all the cells, and then their costs")
            priced = self._cells(costs[0], world)
            values = _one_for_each(costs[1], _arrays.cell_count(priced))
        self._live.set(self._cells(blocked, world), self._cells(free, world), priced, values)

    def paste(
        self,
        corner: ArrayLike,
        *,
        blocked: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        world: bool = False,
    ) -> None:
        """Replaces the walls, the costs or both of a box, whose top left cell is `corner`.

        The arrays are as for `Grid`, and must fit on the grid.
        """
        if blocked is None and costs is None:
            raise TypeError("paste needs blocked= or costs=")
        walls = None if blocked is None else _arrays.table(blocked, "blocked")
        prices = None if costs is None else _arrays.table(costs, "costs")
        if all(layer is None or layer.size == 0 for layer in (walls, prices)):
            return
        self._live.paste(
            _single(self._cells(corner, world, "corner"), "corner"),
            _layers.common_shape(None, blocked=walls, costs=prices),
            NO_WALLS
            if walls is None
            else np.ma.filled(walls != 0, True).astype(np.uint8, order="C"),
            NO_COSTS if prices is None else _arrays.doubles(prices),
        )

    def add_zone(self, zone: Area) -> int:
        """Adds a keep-out zone and gives its id. One that covers no cell gets an `InputWarning`."""
        zones, doubts = zones_among(self._outline._grid, [zone])
        warn(doubts)
        if len(listed := list(zones)) != 1:
            raise InputError(f"add_zone takes one zone, but this is {len(listed)}")
        return self._live.add_zone(self._outline._grid, listed[0], warn)

    def remove_zone(self, zone_id: int) -> None:
        """Removes a zone by its id. Those that the grid began with count from 0."""
        self._live.remove_zone(_id_of("zone", zone_id))

    def add_link(self, link: Link) -> int:
        """Adds a link, and gives its id."""
        return self._live.add_link(self._outline._grid, link)

    def remove_link(self, link_id: int) -> None:
        """Removes a link by its id. Those that the grid began with count from 0."""
        self._live.remove_link(_id_of("link", link_id))

    @property
    def zone_ids(self) -> tuple[int, ...]:
        """The id of each of `zones`. An explanation's `blocking_zones` are ids too."""
        return self._live.zone_ids()

    @property
    def link_ids(self) -> tuple[int, ...]:
        """The id of each of `links`."""
        return self._live.link_ids()

    def snapshot(self) -> Grid:
        """The grid as it is now, which later edits leave alone.

        Taking it costs nothing. But while it, a `RouteTree` or an array of a layer is held, the
        next edit first copies what it changes.
        """
        return self._outline._derived(self._grid)

    def follow(self, goal: ArrayLike, **rule: Unpack[RuleOptions]) -> Follower:
        """A follower for one goal, or for the best of several. The rule is that of `path`."""
        lonlat = rule.get("lonlat", False)
        [goal] = in_world(self._outline._grid, rule, goal=goal)
        kept = settled(rule)
        asked = self._remember(b"", self._cells(goal, rule.get("world", False), "goal"), kept)
        follower = Follower(self._live.follow(asked.grid, asked.goals, kept), asked, lonlat)
        _doubts.check_rule(kept, asked.grid)
        return follower

    def __reduce__(self) -> NoReturn:
        raise TypeError("a LiveGrid is not pickled or copied; use its snapshot()")


class Follower:
    """Finds routes to the same goals again and again, and keeps its work between calls.

    `LiveGrid.follow` makes one.
    """

    __slots__ = ("_follower", "_lonlat", "_question")

    def __init__(self, follower: _native.Follower, question: Question, lonlat: bool) -> None:
        self._follower, self._question, self._lonlat = follower, question, lonlat

    def path(self, position: ArrayLike, *, timeout: float | None = None) -> Route:
        """The best route from here, on the map as it is now.

        Among costs, a search that the timeout ends goes on at the next call.
        """
        asked = self._question
        if self._lonlat:
            [position] = in_world(asked.grid, {"lonlat": True}, position=position)
        start = _single(asked.grid.cells(position, asked.world, "start"), "position")
        *_, facts, more = self._follower.path(start, timeout)
        return Route(*facts, replace(asked, starts=start), *more)

    def __repr__(self) -> str:
        asked = self._question
        goals = _arrays.places(asked.grid, asked.goals, world=asked.world).tolist()
        return f"<Follower to {tuple(goals[0]) if len(goals) == 1 else f'{len(goals)} goals'}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Follower is not pickled or copied; make another with follow()")


def _id_of(kind: str, given: int) -> int:
    if index(given).bit_length() > 63:
        raise InputError(f"there is no {kind} {given}")
    return index(given)


def _single(cells: bytes, what: str) -> bytes:
    if _arrays.cell_count(cells) != 1:
        raise InputError(f"the {what} is one cell, not {_arrays.cell_count(cells)}")
    return cells


def _one_for_each(given: ArrayLike, count: int) -> NDArray[np.float64]:
    costs = _arrays.doubles(np.atleast_1d(_arrays.numbers(given, "costs")))
    if costs.shape not in ((1,), (count,)):
        message = f"there are {count} cells, but the shape of their costs is {costs.shape}"
        raise InputError(message, code="shape_mismatch")
    return np.full(count, costs)
