"""What release 0.1 promises of the package. released_cases.py says what such a test may assert."""

import json
import re
from collections.abc import Sequence
from math import inf, pi
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from released_cases import (
    HOOK,
    HOOK_ROUTE,
    HOP_RULES,
    PNG,
    READINGS,
    ROUTE_RULES,
    STEP_RULES,
    WORLD_ROUTE,
    assert_has,
    write_files,
)

import gridroute as gr

NAMES = """Bound Circle Diamond Explanation Frame Gap Grid InputError InputWarning Mask MultiPolygon
Picture Points Polygon Queries Rect Route Routes RuleOptions Square Status Trip Zone load load_costs
load_points load_queries load_zones parse_zone"""
WORLD_ENDS = (10.1, 20.9), (11.4, 20.9)


@pytest.fixture(autouse=True)
def _among_the_files(tmp_path, monkeypatch):
    write_files(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def hook():
    return gr.Grid(blocked=HOOK, frame=gr.Frame((10, 20), 0.5))


@pytest.fixture
def stones():
    return gr.Points([[0, 0], [3, 4], [9, 12]], ids=["a", "b", "c"])


def grid_of(file):
    return gr.load_costs(file) if file == "marsh.csv" else gr.load(file)


def test_names():
    assert set(NAMES.split()) <= set(gr.__all__) & set(dir(gr))
    assert re.match(r"\d+\.\d+\.\d+", gr.__version__)
    statuses = {"found", "partial", "no_route", "start_blocked", "goal_blocked"}
    assert statuses <= set(get_args(gr.Status))
    keywords = "moves corners charge world minimize bend_cost nearest leave arrive"
    assert set(keywords.split()) <= gr.RuleOptions.__optional_keys__


def test_errors_and_warnings(hook):
    assert issubclass(gr.InputError, ValueError)
    assert issubclass(gr.InputWarning, UserWarning)
    with pytest.raises(gr.InputError):
        hook.path((0, 0), (-1, 0))
    with pytest.raises(TypeError):
        hook.with_zones("no zone")
    with pytest.raises(FileNotFoundError):
        gr.load("missing.txt")
    with pytest.warns(gr.InputWarning):
        gr.load("short.txt")


def test_grids():
    bare = gr.Grid(shape=(10**9, 10**9))
    assert_has(bare, shape=(10**9, 10**9), frame=None, zones=(), clearance=0, costs=None, starts=[])
    grid = gr.Grid(blocked=[[0, 7, 0]], costs=[[1, 2, inf]], shape=(1, 3), frame=gr.Frame())
    assert_has(grid, shape=(1, 3), costs=[[1, 2, inf]], frame=gr.Frame())
    assert grid.blocked().tolist() == [[False, True, True]]
    assert grid.blocked(cells=[(0, 0), (0, 1)]).tolist() == [False, True]
    assert grid.blocked((0, 2))
    assert not grid.blocked((0.5, 0.5), world=True)


def test_frames(hook):
    assert_has(gr.Frame(), origin=(0, 0), resolution=1, yaw=0, unit="")
    turned = gr.Frame(origin=(10, 20), resolution=2, yaw=pi / 2, unit="m")
    assert turned == gr.Frame((10, 20), 2, pi / 2, "m")
    assert gr.Grid(shape=(1, 2), frame=turned).cell_at(position=(9, 23)) == (0, 1)
    assert hook.cell_at(WORLD_ROUTE).tolist() == HOOK_ROUTE
    assert hook.position_of(cell=(0, 2)) == (11.25, 20.75)
    assert hook.position_of(HOOK_ROUTE).tolist() == WORLD_ROUTE


def test_changed_copies(hook):
    for changed in [
        hook.with_cells(blocked=[(1, 1)], free=[(0, 1)]),
        hook.with_cells(blocked=[(10.7, 20.2)], free=[(10.7, 20.7)], world=True),
    ]:
        assert changed.blocked().tolist() == HOOK[::-1].tolist()
    for cleared in hook.with_clearance(clearance=1), hook.with_clearance(0.5, world=True):
        assert (cleared.clearance, cleared.blocked().sum()) == (1, 4)
    first, second = gr.Square(0, 0, 0), gr.Square(1, 1, 0)
    assert hook.with_zones(first).with_zones(zones=[second]).zones == (first, second)
    assert hook.blocked().tolist() == HOOK.tolist()


CENTRED = {"row": 0, "col": 1, "radius": 2.5}
OUTLINE = ((0, 0), (0, 4), (2, 4), (2, 0))
HOLE = ((0.4, 0.4), (0.4, 1.6), (1.6, 1.6), (1.6, 0.4))
PARTS = tuple(gr.Polygon([(r, c), (r, c + 0.2), (r + 0.2, c)]) for r, c in [(0, 0), (2, 3)])
PATCH = {"shape": (2, 4), "frame": gr.Frame((1, 0)), "runs": ((0, 1, 2),)}


def covered_by(zone):
    grid = gr.Grid(shape=(3, 5), frame=gr.Frame()).with_zones(zone)
    return " ".join("".join(row) for row in np.where(grid.blocked(), "x", "."))


@pytest.mark.parametrize(
    ("kind", "parts", "cells"),
    [
        (gr.Diamond, CENTRED, "xxxx. xxx.. .x..."),
        (gr.Square, CENTRED, "xxxx. xxxx. xxxx."),
        (gr.Circle, CENTRED, "xxxx. xxxx. xxx.."),
        (gr.Rect, {"row1": 0, "col1": 2, "row2": 1, "col2": 4}, "..xxx ..xxx ....."),
        (gr.Polygon, {"outline": OUTLINE, "holes": (HOLE,)}, "xxxxx x.xxx xxxxx"),
        (gr.MultiPolygon, {"parts": PARTS}, "x.... ..... ...x."),
        (gr.Mask, PATCH, "..... ..xx. ....."),
    ],
)
def test_zones(kind, parts, cells):
    zone = kind(*parts.values(), "pond")
    assert isinstance(zone, gr.Zone)
    assert zone == kind(**parts, name="pond", world=False)
    assert_has(zone, **parts, name="pond", world=False)
    assert_has(kind(**parts, world=True), name="", world=True)
    assert covered_by(zone) == cells


def test_reading_zones():
    assert gr.parse_zone(text="diamond 30 10 5 works") == gr.Diamond(30, 10, 5, "works")
    assert covered_by(gr.parse_zone("rect 3.2 0.2 4.8 0.8", world=True)) == "..... ..... ...xx"
    assert gr.load_zones(file="zones.txt") == (gr.Rect(0, 1, 0, 1, "gate"),)
    assert_has(gr.load_zones("zones.json", world=True)[0], name="pond", world=True)
    assert_has(gr.load_zones("hook.yaml")[0], shape=(2, 3), frame=gr.Frame((10, 20), 0.5, 0, "m"))


@pytest.mark.parametrize(("file", "how", "cost", "free"), READINGS)
def test_reading_a_map(file, how, cost, free):
    grid = gr.load(file, **how)
    assert (grid.path((0, 0), (0, 2)).cost, (~grid.blocked()).sum()) == (cost, free)


def test_reading_marks_costs_and_points():
    assert_has(gr.load(file=Path("hook.txt")), starts=[[0, 0]], goals=[[0, 2]])
    assert gr.load_costs(file="tolls.csv", format="csv").costs.tolist() == [[1, 1, 1], [2, 2, 2]]
    assert gr.load_points(file="stones.csv", id="code").ids == ("P", "Q", "R")


def test_reading_queries(hook):
    scenario = gr.load_queries(file="hook.scen", grid=hook)
    assert isinstance(scenario, gr.Queries)
    assert_has(scenario, starts=[[0, 0]], goals=[[0, 2]], lengths=[4], leave=[None], arrive=[None])
    Path("q.csv").write_text("from_x,from_y,to_x,to_y,leave,arrive\n10.1,20.9,11.4,20.9,S,N\n")
    table = gr.load_queries("q.csv", hook, world=True)
    assert_has(table, starts=WORLD_ROUTE[:1], goals=WORLD_ROUTE[3:], leave=["S"], arrive=["N"])
    assert len(table) == 1
    made = gr.Queries(table.starts, table.goals, ["E"], ["W"], scenario.lengths)
    assert_has(made, starts=WORLD_ROUTE[:1], leave=["E"], arrive=["W"], lengths=[4])


@pytest.mark.parametrize(("file", "rule", "goal", "cost"), STEP_RULES)
def test_the_rule_of_a_step(file, rule, goal, cost):
    grid = grid_of(file)
    grid.prepare(**rule)
    path, batch = grid.path((0, 0), goal, **rule), grid.paths((0, 0), goal, **rule)
    field = grid.field((0, 0), **rule)
    assert [path.cost, batch.costs[0], field[goal]] == pytest.approx([cost] * 3)
    assert path.moves == rule.get("moves", 4)
    assert grid.explain((0, 0), goal, **rule).status == path.status


@pytest.mark.parametrize(("file", "rule", "start", "goal", "facts"), ROUTE_RULES)
def test_the_rule_of_a_route(file, rule, start, goal, facts):
    grid, rule = grid_of(file), gr.RuleOptions(**rule)
    grid.prepare(**rule)
    assert_has(grid.path(start, goal, **rule), **facts)
    assert_has(grid.paths(start, goal, **rule)[0], **facts)
    assert grid.explain(start, goal, **rule).status == facts.get("status", "found")


def test_a_route(hook):
    route = hook.path(start=(0, 0), goal=(0, 2), bend_cost=3)
    assert isinstance(route, gr.Route)
    assert route
    assert_has(route, status="found", cost=10, length=4, steps=4, bends=2, waypoints=HOOK_ROUTE)
    assert route == hook.path((0, 0), (0, 2), bend_cost=3) != hook.path((0, 0), (0, 2))
    assert_has(hook.path([(0, 1), (0, 0)], [(0, 2), (1, 2), (1, 0)]), start_index=1, goal_index=2)
    none = hook.path((0, 1), (0, 2))
    assert not none
    assert_has(none, status="start_blocked", cost=inf, length=inf, waypoints=[])


def test_world_units(hook):
    hook.prepare(world=True)
    for route in hook.path(*WORLD_ENDS, world=True), hook.paths(*WORLD_ENDS, world=True)[0]:
        assert_has(route, cost=2, length=2, steps=4, waypoints=WORLD_ROUTE)
        assert route.cells().tolist() == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    assert hook.field(WORLD_ENDS[0], world=True)[0, 2] == 2
    narrow = hook.with_clearance(1).explain((10.1, 20.1), (11.4, 20.1), world=True)
    assert_has(narrow, closing_clearance=0.5, pinch=(10.75, 20.25))


def test_a_batch(hook):
    goals = [(0, 2), (0, 1), (1, 0), (1, 0)]
    headings = {"leave": [None, None, "N", "S"], "arrive": ["N", None, None, None]}
    routes = hook.paths(starts=(0, 0), goals=goals, threads=2, bend_cost=3, **headings)
    assert isinstance(routes, gr.Routes)
    assert isinstance(routes, Sequence)
    assert_has(routes, costs=[10, inf, inf, 1], lengths=[4, inf, inf, 1], steps=[4, 0, 0, 1])
    assert_has(routes, bends=[2, 0, 0, 0], statuses=["found", "goal_blocked", "no_route", "found"])
    assert (len(routes), routes[-1].cost, routes[0].waypoints.tolist()) == (4, 1, HOOK_ROUTE)
    assert [bool(route) for route in routes] == [True, False, False, True]
    assert routes[3:] == hook.paths([(0, 0)], [(1, 0)], bend_cost=3)
    assert (routes.index(routes[3]), routes.count(routes[0])) == (3, 1)


def test_a_field(hook):
    costs, nearest = hook.field(starts=[(0, 0), (0, 2)], max_cost=1, return_nearest=True)
    assert (costs.dtype, costs.tolist()) == (np.float64, [[0, inf, 0], [1, inf, 1]])
    assert (nearest.dtype, nearest.tolist()) == (np.int32, [[0, -1, 1], [0, -1, 1]])


def test_explanations(hook):
    gated = hook.with_zones([gr.Square(9, 9, 0), gr.Square(1, 1, 0, "gate")])
    why = gated.explain(start=(0, 0), goal=(0, 2))
    assert isinstance(why, gr.Explanation)
    assert_has(why, status="no_route", blocking_zones=(1,), message=str(why), nearest_free=None)
    assert "gate" in why.message
    assert_has(hook.with_clearance(1).explain((1, 0), (1, 2)), closing_clearance=1, pinch=(1, 1))
    walled = gr.load("ledge.txt").explain((0, 2), (0, 3))
    assert_has(walled, status="goal_blocked", nearest_free=(0, 2), pinch=None)


def test_points(stones):
    assert_has(stones, coordinates=[[0, 0], [3, 4], [9, 12]], ids=("a", "b", "c"), space="plane")
    assert (len(stones), stones.find(id="b")) == (3, 1)
    assert_has(gr.Points(coordinates=[[1, 2, 3]]), space="volume", ids=())
    for space, point in [("plane", [1, 2]), ("volume", [1, 2, 3]), ("globe", [1, 2])]:
        assert gr.Points([point], space=space).space == space


@pytest.mark.parametrize(("file", "rule", "start", "goal", "hops", "distance"), HOP_RULES)
def test_the_rule_of_a_trip(file, rule, start, goal, hops, distance):
    assert_has(gr.load_points(file).hops(start, goal, **rule), hops=hops, distance=distance)


def test_a_trip(stones):
    trip = stones.hops(start=[(-50, 0), "b"], goal=[(70, 0), (50, 0), (9, 14)], reach=10)
    assert isinstance(trip, gr.Trip)
    assert trip
    assert_has(trip, status="found", hops=2, distance=12, reach=10, start_index=1, goal_index=2)
    assert_has(trip, stops=["b", "c", None], rows=[1, 2, -1], legs=[10, 2])
    assert_has(trip, positions=[[3, 4], [9, 12], [9, 14]])
    stones.save_geojson(trip=trip, file="trip.json")
    line = json.loads(Path("trip.json").read_text())["features"][0]
    assert line["geometry"]["coordinates"] == trip.positions.tolist()
    none = stones.hops(0, 2, reach=9)
    assert not none
    assert_has(none, status="no_route", distance=inf, reach=9, stops=[])


def test_bounds_and_gaps(stones):
    assert_has(gr.Bound(1), axis=1, low=-inf, high=inf)
    assert gr.Bound(1, 4, 5) == gr.Bound(axis=1, low=4, high=5)
    assert_has(stones.hops("c", gr.Bound(1, 4, 5)), stops=["c", "b"], reach=10)
    gap = stones.min_reach(start="a", goal="c", metric="manhattan")
    assert isinstance(gap, gr.Gap)
    assert_has(gap, reach=14, stops=["b", "c"], rows=[1, 2], positions=[[3, 4], [9, 12]])
    assert stones.min_reach("a", gr.Bound(0, low=100)) is None


def test_a_picture(hook):
    picture = hook.draw(result=hook.path((0, 0), (0, 2)), file="a.png", caption="Harbour")
    assert isinstance(picture, gr.Picture)
    picture.save(file=Path("a.svg"))
    assert Path("a.png").read_bytes() == picture.png()
    assert Path("a.svg").read_text(encoding="utf-8") == picture.svg()
    assert picture.png().startswith(PNG)
    assert "Harbour" in picture.svg()
    plain = "S#G\n└─┘\n"
    assert picture.text() == picture.text(bends="corners") == f"{picture}\n" == plain
    assert picture.text(bends="mirrors") == "S#G\n\\─/\n"
    assert "\x1b[" in picture.text(colour=True)
    assert re.match(plain + ".", picture.text(legend=True))
    assert gr.Grid(shape=(1, 90)).draw().text(width=30).index("\n") <= 30


def test_what_can_be_drawn(hook, stones):
    route, routes = hook.path((0, 0), (0, 2)), hook.paths((0, 0), (0, 2))
    why = hook.explain((0, 0), (0, 1))
    trip, gap = stones.hops("a", "c"), stones.min_reach("a", "c")
    for picture, mark in [
        (hook.draw(starts=[(1, 0)], goals=[(1, 2)]), ".#.\nS.G"),
        (hook.draw(starts=WORLD_ENDS[0], goals=WORLD_ENDS[1], world=True), "S#G\n..."),
        (hook.draw([route]), "└─┘"),
        (hook.draw(routes), "└─┘"),
        (hook.draw(why), "~"),
        (hook.draw(hook.field((0, 0))), "█"),
        (stones.draw(), "."),
        (stones.draw(result=trip, file="trip.svg", caption="Stones"), "1"),
        (stones.draw(gap), "!"),
    ]:
        assert mark in str(picture)
    assert "Stones" in Path("trip.svg").read_text(encoding="utf-8")
    for shown_in_jupyter in hook, route, routes, why, stones, trip, gap, hook.draw():
        assert shown_in_jupyter._repr_png_().startswith(PNG)
