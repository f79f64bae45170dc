"""Routes and fields among costs, against the first release and against the peers.

The first release is built from git's history. With GRIDROUTE_DATA set, the maps in its folders
movingai/ and ros/ are raced too.
"""

import math
import warnings
from functools import partial
from pathlib import Path
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
from numpy.typing import NDArray
from scipy import ndimage

import gridroute as gr

from . import maps
from .first_release import do_both, has_first_release
from .timing import (
    milliseconds,
    print_header,
    print_note,
    print_row,
    race_calls,
    time_call,
    times,
)

# How far a sum of thousands of steps may be off, as a share of it.
SINGLE_PRECISION = 1e-4
# In cells, for the depot's 5 cm: a margin of 1 m that falls by 3 a metre.
RADIUS, DECAY, WEIGHT = 20, 0.15, 10


def compare(
    name: str, work: str, costs: NDArray[Any], queries: maps.Places, moves: int = 8
) -> None:
    then, now = do_both(work, costs, queries, moves)
    figures = milliseconds(then.cpu), milliseconds(now.cpu), times(then.cpu / now.cpu)
    print_row(name, str(moves), *figures)


def with_patches(walls: maps.Cells, count: int, side: int) -> maps.Costs:
    costs = np.ones(walls.shape, np.float32)
    for row, col in np.random.default_rng(maps.SEED).integers(0, walls.shape, (count, 2)):
        costs[row : row + side, col : col + side] = 3
    costs[walls] = np.inf
    return costs


def longest(queries: maps.Places, count: int) -> maps.Places:
    spans = abs(queries[:, :2] - queries[:, 2:]).sum(axis=1)
    return queries[np.argsort(spans)[-count:]]


def towns(data: Path | None) -> list[tuple[str, maps.Cells, maps.Places]]:
    """Each with 200 long queries: a scenario's last, or the longest tenth of random ones."""
    city = maps.city(1024)
    found = [("A generated city", city, longest(maps.random_queries(city, 2000), 200))]
    for name in ("Berlin_0_1024", "TheFrozenSea") if data else ():
        grid = gr.load(f"{data}/movingai/{name}.map")
        asked = gr.load_queries(f"{data}/movingai/{name}.map.scen", grid)
        found.append((name, grid.blocked(), np.hstack([asked.starts, asked.goals])[-200:]))
    return found


def large_floor(data: Path | None) -> tuple[str, maps.Cells]:
    if data is None:
        return "Obstacles", maps.obstacles(4000)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", gr.InputWarning)
        depot = gr.load(data / "ros" / "depot.yaml").blocked()
    return "The depot", np.pad(depot, [(0, 4000 - side) for side in depot.shape], "wrap")


def inflated(walls: maps.Cells) -> NDArray[Any]:
    grid = gr.Grid(blocked=walls).with_inflation(RADIUS, decay=DECAY, weight=WEIGHT)
    return np.asarray(grid.costs)


def race_the_first_release(data: Path | None) -> None:
    columns = "Work", "Moves", "First release", "gridroute", "Faster"
    print_header("Routes among costs", *columns)
    for name, walls, queries in towns(data):
        costs = with_patches(walls, 200, 20)
        compare(f"{name}, 200 patches: a batch", "batch", costs, queries)
        compare("The same after `prepare`", "prepared", costs, queries)
        compare("The same with one dear cell: a batch", "batch", with_patches(walls, 1, 1), queries)
    name, walls = large_floor(data)
    across = np.reshape(maps.far_corners(walls), (1, 4))
    for moves in maps.MOVES:
        costs = np.where(walls, np.inf, inflated(walls))
        compare(f"{name}, 4000² with inflation: one route", "routes", costs, across, moves)
    smooth = maps.smooth_costs(1024)
    queries = maps.random_queries(np.zeros(smooth.shape, bool), 200)
    compare("Smooth costs, 1024²: 200 routes after `prepare`", "prepared", smooth, queries)
    for name, walls in ("30% walls", maps.noise(1024)), ("A narrow maze", maps.maze(1023, 1)):
        costs = np.where(walls, np.inf, smooth[: len(walls), : len(walls)])
        across = np.reshape(maps.far_corners(walls), (1, 4))
        compare(f"{name} on smooth costs: one route", "routes", costs, across)
    field = time_call(lambda: gr.Grid(costs=smooth).field((512, 512), moves=8), 3)
    preparing = time_call(lambda: gr.Grid(costs=smooth).prepare(moves=8), 3)
    print_note(
        "CPU time on one thread. A batch includes making the grid and any index that it builds. On "
        f"the smooth costs `prepare` takes {milliseconds(preparing.cpu)}, as long as "
        f"{preparing.cpu / field.cpu:.0f} fields."
    )


def race_the_peers() -> None:
    side = 3000
    costs = maps.smooth_costs(side)
    by_columns = np.asfortranarray(costs)
    grid, start, goal, centre = gr.Grid(costs=costs), (0, 0), (side - 1,) * 2, (side // 2,) * 2
    columns = "Work", "Moves", "dijkstra3d", "pyastar2d", "gridroute", "Faster than the faster"
    print_header(f"Smooth costs on {side}×{side}", *columns)

    def race_route(moves: maps.Moves, rule: dict[str, Any]) -> None:
        searches = [
            partial(dijkstra3d.dijkstra, by_columns, start, goal, connectivity=moves),
            partial(pyastar2d.astar_path, costs, start, goal, allow_diagonal=moves == 8),
        ]
        peers = race_calls(searches, rounds=1)
        ours = time_call(partial(grid.path, start, goal, **rule), 1)
        for theirs in peers:
            cost = costs[tuple(theirs.answer[1:].T)].sum(dtype=float)
            if not math.isclose(cost, ours.answer.cost, rel_tol=SINGLE_PRECISION):
                raise RuntimeError(f"a peer's route costs {cost}, and ours {ours.answer.cost}")
        figures = (milliseconds(each.cpu) for each in (*peers, ours))
        lead = times(min(theirs.cpu for theirs in peers) / ours.cpu)
        print_row("A route between corners", str(moves), *figures, lead)

    def race_field(moves: maps.Moves, rule: dict[str, Any]) -> None:
        fields = [
            partial(dijkstra3d.distance_field, by_columns, centre, connectivity=moves),
            partial(grid.field, centre, **rule),
        ]
        theirs, ours = race_calls(fields, rounds=1)
        if not np.allclose(theirs.answer, ours.answer, rtol=SINGLE_PRECISION, atol=0):
            raise RuntimeError("dijkstra3d's field differs")
        figures = milliseconds(theirs.cpu), "", milliseconds(ours.cpu)
        print_row("The field from the centre", str(moves), *figures, times(theirs.cpu / ours.cpu))

    for moves in maps.MOVES:
        rule = {"moves": 8, "diagonal": 1} if moves == 8 else {}
        race_route(moves, rule)
        race_field(moves, rule)
    print_note(
        "Each gets its costs ready made. The peers sum in single precision. They charge a diagonal "
        "step no more than a straight one, so gridroute gets `diagonal=1`."
    )


def measure_a_bend_cost() -> None:
    side = 2000
    columns = "Costs", "Moves", "First release", "gridroute", "Bytes a cell, then", "Now"
    print_header(f"A bend cost of 1 between the corners of {side}×{side}", *columns)
    noise = np.random.default_rng(maps.SEED).integers(1, 10, (side, side)).astype(np.float32)
    across = np.array([[0, 0, side - 1, side - 1]])
    for name, costs in ("Smooth", maps.smooth_costs(side)), ("Random", noise):
        for moves in maps.MOVES:
            both = do_both("bends", costs, across, moves)
            sizes = (f"{done.bytes / costs.size:.0f}" for done in both)
            print_row(name, str(moves), *(milliseconds(done.cpu) for done in both), *sizes)
    print_note("The bytes are what the question adds to the peak of the process.")


def race_inflation(data: Path | None) -> None:
    name, walls = large_floor(data)
    print_header("Inflation on 4000×4000", "Map", "SciPy", "gridroute", "Faster")
    theirs, ours = race_calls(
        [lambda: ndimage.distance_transform_edt(~walls), lambda: inflated(walls)]
    )
    wanted = 1 + np.where(theirs.answer <= RADIUS, WEIGHT * np.exp(-DECAY * theirs.answer), 0)
    if not np.allclose(ours.answer, wanted, rtol=1e-12, atol=0):
        raise RuntimeError("the inflation differs from SciPy's")
    print_row(name, milliseconds(theirs.cpu), milliseconds(ours.cpu), times(theirs.cpu / ours.cpu))
    print_note(
        "SciPy's time is for the distances alone; ours is from the walls to a grid with costs."
    )


def run() -> None:
    data = maps.outside_data()
    race_the_peers()
    race_inflation(data)
    if has_first_release():
        race_the_first_release(data)
        measure_a_bend_cost()
