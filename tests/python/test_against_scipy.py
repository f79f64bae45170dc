"""Seeded random questions, answered again by SciPy and scikit-image."""

import math
import os
from itertools import product

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose, assert_array_equal
from scipy import ndimage
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist
from skimage.graph import MCP, MCP_Geometric

import gridroute as gr

pytestmark = pytest.mark.filterwarnings("ignore:corners=.* has no effect")

seeded = settings(
    max_examples=int(os.environ.get("GRIDROUTE_TEST_PERCENT", "100")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
SHAPES = st.tuples(st.integers(1, 12), st.integers(1, 12))
COSTS = st.sampled_from([0, 0.25, 1, 1, 3.7, 100, math.inf])
RULES = st.fixed_dictionaries(
    {
        "moves": st.sampled_from([4, 8]),
        "corners": st.sampled_from(["never", "one-side", "always"]),
        "charge": st.sampled_from(["entered", "mean"]),
    }
)


@st.composite
def questions(draw, cells=COSTS):
    """Costs, and a start and a goal that are free."""
    costs = draw(arrays(float, SHAPES, elements=cells, fill=st.nothing()))
    start, goal = (tuple(draw(st.integers(0, side - 1)) for side in costs.shape) for _ in "sg")
    costs[start] = costs[goal] = 1
    return costs, start, goal


def step_costs(costs, moves, corners, charge):
    """The cost of a step from each cell to each other; infinite where there is no such step."""
    steps = np.full(costs.shape * 2, math.inf)
    free = set(map(tuple, np.argwhere(np.isfinite(costs)).tolist()))
    sides_needed = {"never": 2, "one-side": 1, "always": 0}[corners]
    for (row, col), down, right in product(free, (-1, 0, 1), (-1, 0, 1)):
        to = row + down, col + right
        sides = ((row + down, col) in free) + ((row, col + right) in free)
        if to not in free or (down and right and (moves == 4 or sides < sides_needed)):
            continue
        price = costs[to] if charge == "entered" else (costs[row, col] + costs[to]) / 2
        steps[row, col][to] = math.hypot(down, right) * price
    return steps


def least_costs(steps, start):
    graph = csgraph.csgraph_from_dense(steps, null_value=math.inf)
    return csgraph.dijkstra(graph, indices=start)


def check_against_dijkstra(grid, costs, start, goal, rule):
    steps = step_costs(costs, **rule)
    flat = least_costs(steps.reshape(costs.size, -1), np.ravel_multi_index(start, costs.shape))
    expected = flat.reshape(costs.shape)
    assert_allclose(grid.field(start, **rule), expected)
    assert_allclose(grid.paths(start, list(np.ndindex(costs.shape)), **rule).costs, flat)
    route = grid.path(start, goal, **rule)
    assert route.cost == pytest.approx(expected[goal])
    if route:
        cells = route.cells()
        assert steps[(*cells[:-1].T, *cells[1:].T)].sum() == pytest.approx(route.cost)


@seeded
@given(questions(), RULES)
def test_costs_against_scipy(question, rule):
    check_against_dijkstra(gr.Grid(costs=question[0]), *question, rule)


@seeded
@given(questions(st.sampled_from([1, 1, math.inf])), RULES)
def test_walls_against_scipy(question, rule):
    check_against_dijkstra(gr.Grid(blocked=np.isinf(question[0])), *question, rule)


@seeded
@given(questions(), st.sampled_from([4, 8]))
def test_mean_costs_against_scikit_image(question, moves):
    costs, start, _ = question
    expected, _ = MCP_Geometric(costs, fully_connected=moves == 8).find_costs([start])
    field = gr.Grid(costs=costs).field(start, moves=moves, corners="always", charge="mean")
    assert_allclose(field, expected)


@seeded
@given(questions())
def test_entered_costs_against_scikit_image(question):
    """It also charges for the start."""
    costs, start, goal = question
    expected, _ = MCP(costs, fully_connected=False).find_costs([start])
    assert gr.Grid(costs=costs).path(start, goal).cost + costs[start] == pytest.approx(
        expected[goal]
    )


@seeded
@given(questions(st.sampled_from([1] * 12 + [math.inf])), st.integers(0, 40))
def test_clearance_against_scipy(question, eighths):
    walls = np.isinf(question[0])
    walls[question[1]] = True
    expected = ndimage.distance_transform_edt(~walls) <= eighths / 8
    assert_array_equal(gr.Grid(blocked=walls).with_clearance(eighths / 8).blocked(), expected)


@seeded
@given(
    arrays(
        int,
        st.tuples(st.integers(2, 30), st.integers(2, 3)),
        elements=st.integers(0, 15),
        fill=st.nothing(),
    ),
    st.sampled_from(["euclidean", "chebyshev", "manhattan"]),
    st.integers(1, 10),
)
def test_hops_against_scipy(coordinates, metric, reach):
    distances = cdist(coordinates, coordinates, metric.replace("manhattan", "cityblock"))
    # A hop outweighs any distance, which then only breaks ties.
    hop = 1e4
    best = least_costs(np.where(distances <= reach, hop + distances, math.inf), 0)[1]
    trip = gr.Points(coordinates).hops(0, 1, reach=reach, metric=metric, minimize="hops,distance")
    assert trip.hops * hop + trip.distance == pytest.approx(best, abs=1e-6)
