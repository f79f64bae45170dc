"""Flows, ranges, corridors, matrices and soft costs."""

import pickle

import numpy as np
import pytest
from scipy import ndimage

import gridroute as gr


@pytest.fixture
def walls():
    return np.random.default_rng(3).random((50, 70)) < 0.06


@pytest.fixture
def grid(walls):
    walls[[0, 25, -1], [0, 35, -1]] = False
    return gr.Grid(blocked=walls, costs=np.random.default_rng(4).integers(1, 10, walls.shape))


def test_following_a_flow_walks_each_best_route(grid):
    flow = grid.flow((25, 35), moves=8)
    cells = flow.cells()[::37]
    assert flow.costs[tuple(cells.T)] == pytest.approx(grid.paths(cells, (25, 35), moves=8).costs)
    route = flow.route((0, 0))
    assert route.cost == pytest.approx(flow.costs[0, 0])
    assert np.array_equal(flow.next(route.cells()[:-1]), route.cells()[1:])
    assert flow.next((25, 35)) == (25, 35)
    assert np.array_equal(flow.directions < 0, np.isinf(flow.costs) | (flow.costs == 0))
    assert not flow.costs.flags.writeable


def test_a_range_has_a_window():
    grid = gr.Grid(shape=(5000, 5000))
    reach = grid.reachable((4000, 10), max_cost=8)
    assert reach.window == (slice(3992, 4009), slice(2, 19))
    assert repr(reach) == "<RouteTree from 1 start: 145 cells>"
    assert reach.route((4003, 15)).waypoints[[0, -1]].tolist() == [[4000, 10], [4003, 15]]
    assert reach.route((0, 0)).status == "no_route"


def test_a_range_from_a_wall_is_empty():
    reach = gr.Grid(blocked=[[1, 0]]).reachable((0, 0), max_cost=3)
    assert (reach.costs.shape, reach.cells().shape) == ((0, 0), (0, 2))


def test_a_tree_speaks_in_the_units_of_its_question():
    grid = gr.Grid(shape=(2, 3), frame=gr.Frame(origin=(0, 0), resolution=10))
    flow = grid.flow((25, 15), world=True)
    assert (flow.costs[0, 0], flow.next((5, 15)), flow.route((5, 15)).length) == (20, (15, 15), 20)


def test_initial_costs_choose_the_end():
    grid, ends = gr.Grid(shape=(1, 5)), [(0, 0), (0, 4)]
    costs, nearest = grid.field(ends, initial=[3, 0], return_nearest=True)
    assert (costs.tolist(), nearest.tolist()) == ([[3, 3, 2, 1, 0]], [[0, 1, 1, 1, 1]])
    flow = grid.flow(ends, initial=[-9, 0], return_nearest=True)
    assert (flow.nearest.tolist(), flow.route((0, 4)).goal_index) == ([[0] * 5], 0)
    with pytest.raises(gr.InputError, match="one cost for each end"):
        grid.flow(ends, initial=[1, 2, 3])


def test_a_corridor_is_the_sum_of_a_field_and_a_flow(grid):
    corridor = grid.corridor((0, 0), (49, 69), moves=8)
    assert np.array_equal(
        corridor, grid.field((0, 0), moves=8) + grid.flow((49, 69), moves=8).costs
    )


def test_a_matrix_agrees_with_a_batch(grid):
    ends = np.random.default_rng(5).integers(0, 50, (9, 2))
    starts, goals = ends[:6], ends[6:]
    batch = grid.paths(starts.repeat(3, axis=0), np.tile(goals, (6, 1)), bend_cost=2)
    assert grid.matrix(starts, goals, bend_cost=2) == pytest.approx(batch.costs.reshape(6, 3))
    assert grid.matrix(goals).shape == (3, 3)
    assert grid.matrix([], goals).shape == (0, 3)
    with pytest.raises(TimeoutError):
        grid.matrix(ends, timeout=0)


def test_inflation_agrees_with_scipy_and_survives_a_pickle(walls):
    grid = gr.Grid(blocked=walls).with_inflation(4.5, decay=0.7, weight=2).with_clearance(1)
    distance = ndimage.distance_transform_edt(~walls)
    wanted = 1 + (distance <= 4.5) * 2 * np.exp(-0.7 * np.maximum(distance - 1, 0))
    assert grid.costs == pytest.approx(wanted, rel=1e-12)
    copy = pickle.loads(pickle.dumps(grid))
    assert np.array_equal(copy.costs, grid.costs)
    assert copy.with_inflation(0).costs is None


def test_a_penalty_warns_of_a_zone_that_covers_nothing():
    grid = gr.Grid(shape=(1, 3))
    assert grid.with_penalty(gr.Rect(0, 1, 0, 9), 3).costs.tolist() == [[1, 3, 3]]
    with pytest.warns(gr.InputWarning, match="zone 0"):
        grid.with_penalty([gr.Square(50, 50, 1)], 3)


def test_a_speed_mask(tmp_path):
    (tmp_path / "slow.pgm").write_text("P2 2 1 255 0 25")
    (tmp_path / "slow.yaml").write_text(
        "image: slow.pgm\nmode: raw\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n"
        "occupied_thresh: 1\nfree_thresh: 0\n"
    )
    slowed = gr.Grid(costs=[[2, 2]]).with_speed(tmp_path / "slow.yaml", base=0, multiplier=1)
    assert slowed.costs.tolist() == [[2, 8]]


def test_the_scale_of_a_field_stops_short_of_an_outlier():
    costs = np.ones((20, 20))
    costs[7, 7] = 10_000
    grid = gr.Grid(costs=costs)
    assert "0 to 38 or more (up to 10010)" in grid.draw(grid.field((0, 0))).text(legend=True)


def test_pictures_of_regions_corridors_and_routes_over_fields():
    grid = gr.Grid(shape=(1, 6))
    assert str(grid.draw(grid.field([(0, 0), (0, 5)], return_nearest=True))) == "000111"
    route = grid.path((0, 0), (0, 2))
    assert str(grid.draw(route, over=grid.flow((0, 5)))).startswith("S─G→→")
    shown = grid.draw(route, over=grid.corridor((0, 0), (0, 2)), corridor=True)
    assert "cost through 2" in shown.svg()


def test_a_crop_shows_the_same_as_the_whole(walls):
    grid = gr.Grid(blocked=np.tile(walls, 3)).with_zones(gr.Circle(22, 131, 3)).with_clearance(1)
    whole = grid.draw(starts=[(20, 120), (30, 140)]).text(width=300).splitlines()
    part = grid.draw(starts=[(20, 120), (30, 140)], crop=True).text().splitlines()
    assert part == [line[116:144] for line in whole[16:34]]


def test_what_a_user_might_try_first():
    grid = gr.Grid(shape=(5, 8))
    reach = grid.reachable((0, 0), max_cost=2)
    assert (1, 1) in reach
    assert (4, 4) not in reach
    assert "G" in grid.draw(over=grid.flow((0, 0))).text()
    with pytest.raises(gr.InputError, match="needs the array"):
        grid.draw(grid.path((0, 0), (2, 2)), corridor=True)
    with pytest.raises(TypeError, match="PathLike"):
        grid.with_speed(np.ones((5, 8)))
    with pytest.warns(gr.InputWarning, match="no free cell"):
        grid.with_inflation(0.5)
