"""Lines at any angle, smoothing and poses."""

import math
import pickle

import numpy as np
import pytest

import gridroute as gr

WALLS = np.array([[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]], bool)
CORNERS = [[0, 0], [1.5, 1.5], [2, 4]]


def test_waypoints_are_floats_even_without_a_route():
    grid = gr.Grid(WALLS)
    route = grid.path((0, 0), (2, 4), moves="any")
    assert (route.moves, route.waypoints.tolist()) == ("any", CORNERS)
    assert route.cells().tolist() == [[0, 0], [1, 1], [2, 2], [2, 3], [2, 4]]
    assert route.__geo_interface__["coordinates"] == [corner[::-1] for corner in CORNERS]
    none = grid.path((0, 0), (0, 2), moves="any").waypoints
    assert (none.shape, none.dtype) == ((0, 2), np.float64)


@pytest.mark.parametrize("rule", [{"moves": "any"}, {"moves": 8, "smooth": True}])
def test_a_batch_keeps_its_lines_when_sliced_and_pickled(rule):
    grid = gr.Grid(WALLS)
    goals = [(2, 4), (0, 2), (0, 0), (0, 4)]
    alone = [grid.path((0, 0), goal, **rule) for goal in goals]
    routes = grid.paths((0, 0), goals, **rule)
    assert list(routes) == alone
    assert list(pickle.loads(pickle.dumps(routes[::-1]))) == alone[::-1]
    restored = pickle.loads(pickle.dumps(alone[0]))
    assert restored.waypoints.tolist() == alone[0].waypoints.tolist()
    assert restored.poses(0.5).tolist() == alone[0].poses(0.5).tolist()


def test_world_units_and_poses():
    grid = gr.Grid(WALLS, frame=gr.Frame((10, 20), 2))
    route = grid.path((11, 25), (19, 21), moves="any", world=True)
    assert route.waypoints.tolist() == [[11, 25], [14, 22], [19, 21]]
    poses = route.poses(math.sqrt(2))
    assert poses[:3] == pytest.approx(np.array([[11 + i, 25 - i, -math.pi / 4] for i in range(3)]))
    assert poses[-1] == pytest.approx([19, 21, math.atan2(-1, 5)])
    with pytest.raises(gr.InputError, match="must be a number above 0"):
        route.poses(0)


def test_costs_are_pointed_to_smoothing():
    grid = gr.Grid(costs=np.full((4, 9), 2.0))
    with pytest.raises(gr.InputError, match=r"use smooth=.* with moves=8"):
        grid.path((0, 0), (3, 8), moves="any")
    assert grid.path((0, 0), (3, 8), smooth=True).cost == pytest.approx(2 * math.hypot(3, 8))
    with pytest.warns(gr.InputWarning, match="charge has no effect"):
        grid.path((0, 0), (3, 8), smooth=True, charge="entered")


def test_a_follower_smooths_each_rest_of_its_route():
    costs = np.random.default_rng(1).uniform(1, 1.2, (30, 30))
    live = gr.Grid(costs=costs).live()
    follower = live.follow((29, 20), moves=8, smooth=True)
    steps = live.path((0, 0), (29, 20), moves=8, charge="mean")
    for cell in steps.cells()[:-1:5]:
        rest = live.path(cell, (29, 20), moves=8, charge="mean")
        assert follower.path(cell).cost <= rest.cost * (1 + 1e-9)


@pytest.mark.parametrize("name", ["brc202d", "maze512-8-0", "32room_000", "den520d"])
def test_recorded_lengths_after_prepare(data, name):
    grid = gr.load(data / "movingai" / f"{name}.map")
    recorded = np.loadtxt(data / "anyangle" / f"{name}.csv", delimiter=",", skiprows=1)
    grid.prepare(moves="any")
    routes = grid.paths(recorded[:, :2], recorded[:, 2:4], moves="any")
    assert routes.lengths == pytest.approx(recorded[:, 4], abs=1e-6)
