import math

import numpy as np
import pytest

import gridroute as gr

WALLS = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]


@pytest.fixture
def grid():
    return gr.Grid(blocked=WALLS)


def test_a_route(grid):
    route = grid.path((0, 0), (0, 2))
    assert route
    assert (route.status, route.cost, route.length, route.steps, route.bends) == (
        "found",
        6,
        6,
        6,
        2,
    )
    assert route.waypoints.tolist() == [[0, 0], [2, 0], [2, 2], [0, 2]]
    assert route.cells().tolist() == [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2]]
    assert repr(route) == "<Route found from (0, 0) to (0, 2): cost=6, steps=6, bends=2>"


def test_no_route_is_a_result(grid):
    route = grid.with_cells(blocked=[(2, 1)]).path((0, 0), (0, 2))
    assert not route
    assert (route.status, route.cost, repr(route)) == ("no_route", math.inf, "<Route no_route>")
    assert route.waypoints.shape == route.cells().shape == (0, 2)


@pytest.mark.parametrize(
    "end",
    [
        [0, 2],
        (0.0, 2.0),
        np.uint8([0, 2]),
        (np.int64(0), np.int16(2)),
        [(0, 2)],
        np.array([[0, 2]]),
    ],
)
def test_the_ways_to_write_an_end(grid, end):
    assert grid.path((0, 0), end) == grid.path((0, 0), (0, 2))


def test_several_ends(grid):
    route = grid.path([(0, 0), (2, 1)], np.array([[0, 2], [1, 2]]))
    assert (route.start_index, route.goal_index, route.cost) == (1, 1, 2)


@pytest.mark.parametrize(
    ("end", "error", "message"),
    [
        ((-1, 0), gr.InputError, "the goal -1,0 is outside the grid"),
        ([(0, 0), (0, -1)], gr.InputError, "at index 1: the goal 0,-1 is outside"),
        ((2**32, 0), gr.InputError, "outside the grid"),
        (np.array([2**63, 0], np.uint64), gr.InputError, "outside the grid"),
        ((0.5, 0), gr.InputError, "X,Y needs a map with an origin"),
        ((math.nan, 0), gr.InputError, "no cell"),
        ((0, 0, 0), gr.InputError, "a pair of numbers"),
        (5, gr.InputError, "a pair of numbers"),
        ([], gr.InputError, "needs a goal"),
        ("0,0", TypeError, "real numbers"),
        (None, TypeError, "real numbers, not None"),
        (np.ones((3, 2), bool), TypeError, "argwhere"),
    ],
)
def test_bad_ends(grid, end, error, message):
    with pytest.raises(error, match=message):
        grid.path((0, 0), end)


@pytest.mark.parametrize(
    ("rule", "error", "message"),
    [
        ({"moves": 6}, ValueError, "moves must be 4, 8, 16, 'hex' or 'any', not 6"),
        ({"moves": "8"}, TypeError, "moves must be 4, 8, 16, 'hex' or 'any', not '8'"),
        ({"corners": "one_side"}, ValueError, "'never', 'one-side' or 'always', not 'one_side'"),
        ({"minimize": None}, TypeError, "minimize must be a string"),
        ({"bend_cost": -1}, ValueError, "bend cost"),
        ({"leave": "up"}, ValueError, "no heading"),
        ({"leave": "NE"}, ValueError, "needs 8 moves"),
        ({"nearest": "no"}, TypeError, "True or False"),
        ({"world": True}, ValueError, "origin and a resolution"),
        ({"moves": 8, "diagonal": True}, TypeError, "to allow one, pass moves=8"),
        ({"escape": True}, TypeError, "escape takes a value"),
        ({"diagonals": True}, TypeError, "no option 'diagonals'; a rule has moves"),
    ],
)
def test_bad_rules(grid, rule, error, message):
    with pytest.raises(error, match=message):
        grid.path((0, 0), (0, 2), **rule)


def test_derived_grids_leave_the_original_alone(grid):
    assert grid.with_cells(free=(0, 1)).path((0, 0), (0, 2)).cost == 2
    assert grid.with_zones(gr.Square(2, 1, 0)).blocked((2, 1))
    assert grid.with_clearance(1).blocked([(0, 0), (2, 0)]).tolist() == [True, False]
    assert grid.blocked().tolist() == WALLS


def test_zones_come_back_as_given():
    frame = gr.Frame()
    ring = ((0, 0), (0, 9), (9, 0))
    zones = (
        gr.Diamond(1, 2, 3, "gate"),
        gr.Square(1, 2, 3),
        gr.Circle(1, 2, 3.5, world=True),
        gr.Rect(1, 2, 3, 4),
        gr.Polygon(ring, (((1, 1), (1, 3), (3, 1)),), name="yard"),
        gr.MultiPolygon((gr.Polygon(np.array(ring)),)),
        gr.Mask((4, 4), frame, ((0, 1, 2),)),
    )
    assert gr.Grid(shape=(9, 9), frame=frame).with_zones(iter(zones)).zones == zones
    assert gr.parse_zone("diamond 1 2 3 gate") == zones[0]
    assert repr(zones[:3:2]) == "(Diamond(1, 2, 3, name='gate'), Circle(1, 2, 3.5, world=True))"


def test_bad_zones(grid):
    with pytest.raises(TypeError, match=r"a zone must be a shape such as .* not \(1, 1, 1\)"):
        grid.with_zones([(1, 1, 1)])
    with pytest.raises(TypeError, match="the clearance must be a number, not None"):
        grid.with_clearance(None)
    with pytest.raises(gr.InputError, match="radius is negative"):
        grid.with_zones([gr.Circle(1, 1, -1)])


def test_a_vast_grid():
    side = 10**9
    route = (
        gr.Grid(shape=(side, side)).with_zones([gr.Diamond(9, 9, 3)]).path((0, 0), (side - 1,) * 2)
    )
    assert route.steps == 2 * side - 2
    with pytest.raises(gr.InputError, match="too long to list"):
        route.cells()


def test_world_units():
    grid = gr.Grid(blocked=WALLS, frame=gr.Frame((10, 20), 0.5, unit="m"))
    assert grid.cell_at((10.1, 21.4)) == (0, 0)
    assert grid.position_of((0, 2)) == (11.25, 21.25)
    route = grid.path((10.1, 21.4), (11.4, 21.4), world=True)
    assert route.length == 3
    assert route.waypoints.tolist() == grid.position_of([(0, 0), (2, 0), (2, 2), (0, 2)]).tolist()
    assert route.cells()[-1].tolist() == [0, 2]
    assert grid.with_clearance(0.5, world=True).clearance == 1
    assert repr(grid) == "<Grid 3x3, walls, 0.5 m a cell>"


def test_a_field(grid):
    costs, nearest = grid.field([(0, 0), (0, 2)], max_cost=2, return_nearest=True)
    assert costs.tolist() == [[0, math.inf, 0], [1, math.inf, 1], [2, math.inf, 2]]
    assert nearest.tolist() == [[0, -1, 1]] * 3
    assert grid.field((0, 0))[0, 2] == 6


def test_an_explanation(grid):
    why = grid.with_zones([gr.Square(2, 1, 0, "door")]).explain((0, 0), (0, 2))
    assert (why.status, why.blocking_zones, why.closing_clearance) == ("no_route", (0,), None)
    assert "door" in str(why)
    assert grid.explain((0, 0), (1, 1)).nearest_free in [(1, 0), (1, 2), (2, 1)]
