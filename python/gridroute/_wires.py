"""Asks a grid for the wires of a whole diagram."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike

from numpy.typing import ArrayLike

from . import _batch, _doubts, _native
from ._arrays import cell_count
from ._earth import in_world
from ._fields import FieldQuestions
from ._queries import Queries
from ._routes import Route
from ._wiring import Wire, Wiring
from ._words import Headings, RuleOptions

Previous = Iterable[Route | ArrayLike] | None


class WireQuestions(FieldQuestions):
    __slots__ = ()

    def wires(
        self,
        starts: ArrayLike | Queries,
        goals: ArrayLike | None = None,
        *,
        leave: Headings = None,
        arrive: Headings = None,
        names: Iterable[object] | None = None,
        bend_cost: float = 0,
        crossing_cost: float = 0,
        spacing: int = 0,
        margin: int = 0,
        no_crossings: bool = False,
        previous: Previous = None,
        world: bool = False,
        lonlat: bool = False,
        timeout: float | None = None,
    ) -> Wiring:
        """Routes a wire from each start to the goal at the same index, so that no two overlap.

        Wires take four moves, and two share a cell only where both go straight through it at right
        angles. The result need not be the best, but it has a lower bound, and is the same on every
        run. What `load_queries` gives may stand in for the starts, goals, headings and names.

        Keyword Args:
            leave: The direction of each first step, or a choice such as "E,N"; or one for all.
            arrive: The same for the last step.
            names: One for each wire.
            bend_cost: Added to a wire's cost for each bend.
            crossing_cost: What a crossing is worth avoiding.
            spacing: Free cells between parallel wires.
            margin: Free cells between a wire and a wall or zone, but for the stub at each port.
            no_crossings: Wires share no cell at all.
            previous: An earlier wiring, some of its wires, or their lists of waypoints. Each stays
                where it is if it still joins the ports of a net under these rules, and no other net
                needs its place. A net that lost to others there gets a wire only if a way is free.
            world: The ports are (x, y), and the results are in the map's own units. The spacing and
                the margin are still in cells.
            lonlat: As `world`, but the ports are (longitude, latitude).
            timeout: After so many seconds, give the wires as they are, with the status "timed_out".
        """
        if isinstance(starts, Queries) != (goals is None):
            raise TypeError("wires takes starts and goals, or else what load_queries gives")
        if isinstance(starts, Queries):
            leave = starts.leave if leave is None else leave
            arrive = starts.arrive if arrive is None else arrive
            names = starts.names if names is None else names
        grid = self._grid
        rule: RuleOptions = {"world": world, "lonlat": lonlat}
        ends = (starts.starts, starts.goals) if isinstance(starts, Queries) else (starts, goals)
        sources, targets = in_world(grid, rule, start=ends[0], goal=ends[1])
        ports = _batch.paired(
            grid.cells(sources, rule["world"], "start"), grid.cells(targets, rule["world"], "goal")
        )
        count = cell_count(ports[0])
        options = {
            **rule,
            "bend_cost": bend_cost,
            "crossing_cost": crossing_cost,
            "spacing": spacing,
            "margin": margin,
            "no_crossings": no_crossings,
        }
        status, found, crossings, cost, lower_bound = _native.wires(
            grid,
            (*ports, headings("leave", leave, count), headings("arrive", arrive, count)),
            [""] * count if names is None else _batch.names_for(names, count),
            options,
            earlier(grid, previous, world=rule["world"]),
            timeout,
        )
        _doubts.check_rule(options, grid)
        wires = []
        for (start, goal, facts, more), own in found:
            fields = (*facts, self._remember(start, goal, rule), *more, *own)
            wires.append(Wire(*fields))
        return Wiring(
            status, tuple(wires), crossings, cost, lower_bound, self._remember(b"", b"", rule)
        )


def headings(name: str, given: Headings, count: int) -> list[object]:
    return [given] * count if _batch.is_single(given) else _batch.column(name, given, count)


def earlier(grid: _native.Grid, previous: Previous, *, world: bool) -> list[Wire | bytes]:
    if previous is None:
        return []
    if isinstance(previous, str | PathLike) or not isinstance(previous, Iterable):
        raise TypeError(
            f"previous takes a Wiring or a list of wires, not {type(previous).__name__}"
        )

    def as_given(item: Route | ArrayLike) -> Wire | bytes:
        if isinstance(item, Route):
            return item if isinstance(item, Wire) else item._waypoints
        return grid.cells(item, world, "waypoint")

    return [as_given(item) for item in previous]
