"""Every later release reads the pickles of release 0.1."""

import pickle
import tempfile
from math import inf
from pathlib import Path

import numpy as np
import pytest
from released_cases import (
    DEGREE_KM,
    HOOK,
    HOOK_ROUTE,
    PNG,
    WORLD_ROUTE,
    assert_has,
    write_files,
)

import gridroute as gr

# `pickle.dumps(samples(), protocol=4)`, as release 0.1 wrote it. It must never be rewritten.
VERSION_1 = Path(__file__).with_name("version_1.pickle")

# The public classes of release 0.1, but for Picture, which does not pickle, and RuleOptions, whose
# instances are plain dicts.
CLASSES = """Bound Circle Diamond Explanation Frame Gap Grid InputError InputWarning Mask
MultiPolygon Points Polygon Queries Rect Route Routes Square Trip Zone"""

FRAME = gr.Frame((10, 20), 0.5, 0, "m")
TRIANGLE = ((0, 0), (0, 9), (9, 0))
HOLE = ((1, 1), (1, 2), (2, 1))
ZONES = {
    "diamond": gr.Diamond(1, 2, 3, "works"),
    "square": gr.Square(4, 5, 6),
    "circle": gr.Circle(1.5, 2.5, 0.5, "pond", world=True),
    "rect": gr.Rect(1, 2, 3, 4, "yard"),
    "polygon": gr.Polygon(TRIANGLE, [HOLE], "park"),
    "multipolygon": gr.MultiPolygon((gr.Polygon(TRIANGLE),), "isles"),
    "mask": gr.Mask((2, 4), FRAME, ((0, 1, 2),), "patch"),
}


def samples():
    """What the file holds, and how each was made."""
    hook = gr.Grid(blocked=HOOK, frame=FRAME)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(folder)
        (folder / "q.csv").write_text("from_row,from_col,to_row,to_col,leave,arrive\n0,0,0,2,S,N\n")
        marked, shut, ledge = (
            gr.load(folder / f"{each}.txt") for each in ("hook", "shut", "ledge")
        )
        fog, open_fog = (gr.load(folder / "fog.csv", unknown=way) for way in ("blocked", "free"))
        table, scenario = (gr.load_queries(folder / each, hook) for each in ("q.csv", "hook.scen"))
    vast = gr.Grid(shape=(10**9, 10**9)).with_zones(gr.Diamond(0, 5, 2))
    stones = gr.Points([[0, 0], [3, 4], [9, 12]], ids="abc")
    globe = gr.Points([[0, 10], [0, 11]], ids=["west", "east"], space="globe")
    gated = hook.with_zones([gr.Square(9, 9, 0), gr.Square(1, 1, 0, "gate")])
    return {
        **ZONES,
        "zone": gr.Zone(world=True),
        "frame": gr.Frame((1, 2), 3, 0.25, "ft"),
        "bound": gr.Bound(1, 4, 5),
        "table": table,
        "scenario": scenario,
        "open grid": gr.Grid(shape=(2, 3)),
        "vast grid": vast,
        "walls": hook,
        "unknown cells": fog,
        "free unknown cells": open_fog,
        "float32": gr.Grid(costs=np.array([[1, 2.5, inf]], np.float32)),
        "float64": gr.Grid(costs=[[1, 0.1, 0]], blocked=[[0, 0, 1]]),
        "marks": marked,
        "clearance": hook.with_clearance(0.5, world=True),
        "zoned": gr.Grid(shape=(20, 20), frame=FRAME).with_zones(ZONES.values()),
        "found": hook.path([(0, 1), (0, 0)], (0, 2), bend_cost=3, leave="S"),
        "partial": shut.path((0, 0), (0, 3), nearest=True),
        "failed": shut.path((0, 0), (0, 3)),
        "world": hook.path((10.1, 20.9), (11.4, 20.9), world=True),
        "eight moves": hook.path((0, 0), (0, 2), moves=8, corners="one-side"),
        "vast route": vast.path((9, 0), (9, 10**9 - 1)),
        "routes": hook.paths(
            [(0, 0), (0, 1), (0, 0), (0, 0)], [(0, 2), (0, 2), (0, 1), (1, 0)], bend_cost=3
        ),
        "shut routes": shut.paths((0, 0), [(0, 3), (0, 1)]),
        "partial routes": shut.paths((0, 0), (0, 3), nearest=True),
        "why not": hook.explain((0, 0), (0, 2)),
        "why walls": shut.explain((0, 0), (0, 3)),
        "why zones": gated.explain((0, 0), (0, 2)),
        "why clearance": hook.with_clearance(1).explain((10.1, 20.1), (11.4, 20.1), world=True),
        "why heading": hook.explain((0, 0), (0, 2), leave="N"),
        "why start": ledge.explain((0, 0), (0, 2)),
        "why goal": ledge.explain((0, 2), (0, 3)),
        "why partial": shut.explain((0, 0), (0, 3), nearest=True),
        "plane": stones,
        "volume": gr.Points([[0, 0, 0], [2, 3, 6]]),
        "globe": globe,
        "trip": stones.hops([(-50, 0), "b"], (9, 14), reach=10),
        "globe trip": globe.hops("west", gr.Bound(1, low=11)),
        "no trip": stones.hops("a", "c", reach=9),
        "gap": stones.min_reach("a", "c", metric="manhattan"),
        "error": gr.InputError("a cause"),
        "warning": gr.InputWarning("a doubt"),
    }


def expect(kind, **attributes):
    return kind, attributes


CONTENTS = {
    "diamond": expect(gr.Diamond, row=1, col=2, radius=3, name="works", world=False),
    "square": expect(gr.Square, row=4, col=5, radius=6, name=""),
    "circle": expect(gr.Circle, row=1.5, col=2.5, radius=0.5, name="pond", world=True),
    "rect": expect(gr.Rect, row1=1, col1=2, row2=3, col2=4, name="yard"),
    "polygon": expect(gr.Polygon, outline=TRIANGLE, holes=(HOLE,), name="park"),
    "multipolygon": expect(gr.MultiPolygon, parts=(gr.Polygon(TRIANGLE),), name="isles"),
    "mask": expect(gr.Mask, shape=(2, 4), frame=FRAME, runs=((0, 1, 2),), name="patch"),
    "zone": expect(gr.Zone, world=True),
    "frame": expect(gr.Frame, origin=(1, 2), resolution=3, yaw=0.25, unit="ft"),
    "bound": expect(gr.Bound, axis=1, low=4, high=5),
    "table": expect(gr.Queries, starts=[[0, 0]], goals=[[0, 2]], leave=["S"], arrive=["N"]),
    "scenario": expect(gr.Queries, goals=[[0, 2]], leave=[None], lengths=[4]),
    "open grid": expect(gr.Grid, shape=(2, 3), frame=None, zones=(), clearance=0, costs=None),
    "vast grid": expect(gr.Grid, shape=(10**9, 10**9), zones=(gr.Diamond(0, 5, 2),)),
    "walls": expect(gr.Grid, shape=(2, 3), frame=FRAME, starts=[], goals=[]),
    "unknown cells": expect(gr.Grid, shape=(2, 3)),
    "free unknown cells": expect(gr.Grid, shape=(2, 3)),
    "float32": expect(gr.Grid, costs=[[1, 2.5, inf]]),
    "float64": expect(gr.Grid, costs=[[1, 0.1, 0]]),
    "marks": expect(gr.Grid, starts=[[0, 0]], goals=[[0, 2]]),
    "clearance": expect(gr.Grid, clearance=1),
    "zoned": expect(gr.Grid, zones=tuple(ZONES.values())),
    "found": expect(
        gr.Route,
        status="found",
        cost=10,
        length=4,
        steps=4,
        bends=2,
        moves=4,
        waypoints=HOOK_ROUTE,
        start_index=1,
        goal_index=0,
    ),
    "partial": expect(gr.Route, status="partial", cost=1, waypoints=[[0, 0], [0, 1]]),
    "failed": expect(gr.Route, status="no_route", cost=inf, length=inf, waypoints=[]),
    "world": expect(gr.Route, cost=2, length=2, steps=4, waypoints=WORLD_ROUTE),
    "eight moves": expect(gr.Route, moves=8, steps=2, waypoints=[[0, 0], [1, 1], [0, 2]]),
    "vast route": expect(gr.Route, steps=999_999_999, waypoints=[[9, 0], [9, 999_999_999]]),
    "routes": expect(
        gr.Routes,
        costs=[10, inf, inf, 1],
        lengths=[4, inf, inf, 1],
        steps=[4, 0, 0, 1],
        bends=[2, 0, 0, 0],
        statuses=["found", "start_blocked", "goal_blocked", "found"],
    ),
    "shut routes": expect(gr.Routes, statuses=["no_route", "found"]),
    "partial routes": expect(gr.Routes, statuses=["partial"]),
    "why not": expect(gr.Explanation, status="found"),
    "why walls": expect(
        gr.Explanation,
        status="no_route",
        message="walls close the way",
        blocking_zones=(),
        closing_clearance=None,
        pinch=None,
        nearest_free=None,
    ),
    "why zones": expect(gr.Explanation, status="no_route", blocking_zones=(1,)),
    "why clearance": expect(gr.Explanation, closing_clearance=0.5, pinch=(10.75, 20.25)),
    "why heading": expect(
        gr.Explanation,
        status="no_route",
        message="the heading is the cause; a route to the goal cannot leave heading north",
    ),
    "why start": expect(gr.Explanation, status="start_blocked", nearest_free=(0, 2)),
    "why goal": expect(gr.Explanation, status="goal_blocked", nearest_free=(0, 2)),
    "why partial": expect(gr.Explanation, status="partial"),
    "plane": expect(
        gr.Points, space="plane", coordinates=[[0, 0], [3, 4], [9, 12]], ids=("a", "b", "c")
    ),
    "volume": expect(gr.Points, space="volume", coordinates=[[0, 0, 0], [2, 3, 6]], ids=()),
    "globe": expect(gr.Points, space="globe", coordinates=[[0, 10], [0, 11]], ids=("west", "east")),
    "trip": expect(
        gr.Trip,
        status="found",
        hops=2,
        distance=12,
        reach=10,
        start_index=1,
        goal_index=0,
        stops=["b", "c", None],
        rows=[1, 2, -1],
        legs=[10, 2],
        positions=[[3, 4], [9, 12], [9, 14]],
    ),
    "globe trip": expect(gr.Trip, distance=DEGREE_KM, stops=["west", "east"]),
    "no trip": expect(gr.Trip, status="no_route", distance=inf, reach=9, stops=[]),
    "gap": expect(gr.Gap, reach=14, stops=["b", "c"], rows=[1, 2], positions=[[3, 4], [9, 12]]),
    "error": expect(gr.InputError, args=("a cause",)),
    "warning": expect(gr.InputWarning, args=("a doubt",)),
}


@pytest.fixture(scope="module", params=["as written", "pickled again"])
def stored(request):
    first = pickle.loads(VERSION_1.read_bytes())
    return first if request.param == "as written" else pickle.loads(pickle.dumps(first))


def test_every_released_class_is_covered(stored):
    assert stored.keys() == CONTENTS.keys() == samples().keys()
    assert {kind.__name__ for kind, _ in CONTENTS.values()} == set(CLASSES.split())


@pytest.mark.parametrize("name", CONTENTS)
def test_contents(stored, name):
    kind, attributes = CONTENTS[name]
    assert type(stored[name]) is kind
    assert_has(stored[name], **attributes)
    assert repr(stored[name])


def test_values_equal_new_ones(stored):
    values = {**ZONES, "frame": gr.Frame((1, 2), 3, 0.25, "ft"), "bound": gr.Bound(1, 4, 5)}
    assert {stored[name]: name for name in values} == {v: name for name, v in values.items()}


@pytest.mark.parametrize(
    ("name", "drawing", "goal", "cost"),
    [
        ("open grid", "...\n...", (0, 2), 2),
        ("walls", ".#.\n...", (0, 2), 4),
        ("marks", ".#.\n...", (0, 2), 4),
        ("unknown cells", ".?.\n...", (0, 2), 4),
        ("free unknown cells", ".?.\n...", (0, 2), 2),
        ("clearance", ":#:\n.:.", (1, 0), inf),
        ("float32", "#", (0, 1), 2.5),
        ("float64", "#", (0, 1), 0.1),
    ],
)
def test_grids_still_answer(stored, name, drawing, goal, cost):
    assert stored[name].path((0, 0), goal).cost == cost
    assert drawing in str(stored[name].draw())


def test_a_vast_grid_still_answers(stored):
    assert stored["vast grid"].path((0, 0), (0, 10)).cost == 16


def test_costs_keep_their_precision(stored):
    assert (stored["float32"].costs.dtype, stored["float64"].costs.dtype) == ("float32", "float64")


def test_points_still_answer(stored):
    assert stored["plane"].hops("a", stored["bound"]).stops == ["a", "b"]
    assert stored["volume"].hops(0, 1).distance == 7
    assert stored["globe"].min_reach("west", "east").reach == DEGREE_KM


def test_results_still_work(stored):
    truths = [bool(stored[name]) for name in ("found", "partial", "failed", "trip", "no trip")]
    assert truths == [True, True, False, True, False]
    assert stored["world"].cells().tolist() == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    assert stored["eight moves"].cells().tolist() == [[0, 0], [1, 1], [0, 2]]
    assert stored["routes"][0].waypoints.tolist() == HOOK_ROUTE
    assert stored["routes"][3:][0].waypoints.tolist() == [[0, 0], [1, 0]]
    for name in ("found", "world", "routes", "why clearance", "why heading"):
        assert stored["walls"].draw(stored[name]).png().startswith(PNG)
    for name in ("trip", "no trip", "gap"):
        assert stored["plane"].draw(stored[name]).png().startswith(PNG)
