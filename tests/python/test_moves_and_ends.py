"""The keywords and the layers that say how a route moves and ends."""

import math

import numpy as np
import pandas as pd
import pytest
from files import told, write
from numpy.testing import assert_array_equal

import gridroute as gr

pytestmark = pytest.mark.usefixtures("in_scratch_folder")

EAST, ANY = 4, 255


@pytest.mark.parametrize(
    "mask",
    [
        {(0, 1): "E"},
        {(0, 1): ["east"]},
        [["", "E", ""]],
        np.array([[None, "E", None]]),
        [[ANY, EAST, ANY]],
        np.ma.masked_equal([[0, EAST, 0]], 0),
        np.array([[[1, 1, 1, 1], [0, 1, 0, 0], [1, 1, 1, 1]]], bool),
    ],
)
def test_every_way_of_giving_exits(mask):
    grid = gr.Grid(shape=(1, 3)).with_exits(mask)
    assert grid.exits[0, 1] == EAST
    assert grid.path((0, 0), (0, 2))
    assert grid.explain((0, 2), (0, 0)).code == "exits"
    assert grid.with_exits(None).path((0, 2), (0, 0))


def test_blanks_in_a_table_of_exits_allow_any_direction():
    table = pd.DataFrame([["E", None, np.nan]])
    assert gr.Grid(shape=(1, 3)).with_exits(table).exits.tolist() == [[EAST, 0xFF, 0xFF]]


def test_the_names_of_a_table_of_slope_costs_count():
    hill = gr.Grid(elevation=[[0, 0.1]])
    swapped = pd.DataFrame({"Factor": [1, 4], "Grade": [0, 0.3]})
    assert hill.path((0, 0), (0, 1), slope_cost=swapped).cost == pytest.approx(2)
    with pytest.raises(gr.InputError, match="as a fraction"):
        hill.path((0, 0), (0, 1), slope_cost=pd.DataFrame({"grade (%)": [0, 30], "factor": [1, 4]}))


@pytest.mark.parametrize("rule", [{"max_grade": 15}, {"slope_cost": {-15: 2, 0: 1, 30: 4}}])
def test_a_percentage_without_its_sign_is_doubted(rule):
    with pytest.warns(gr.InputWarning, match="15 is 1500%; 15% is 0.15"):
        gr.Grid(elevation=[[0, 0.1]]).path((0, 0), (0, 1), **rule)


def test_four_booleans_open_the_diagonals_between_them():
    mask = np.array([[[True] * 4, [True, True, False, False], [True, False, True, False]]])
    assert gr.Grid(shape=(1, 3)).with_exits(mask).exits.tolist() == [[0xFF, 0b111, 0b10001]]


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (lambda grid: grid.with_exits([[1, 2]]), gr.InputError, "mask of exits"),
        (lambda grid: grid.with_exits([[1, 2, 256]]), gr.InputError, "0 to 255"),
        (lambda grid: grid.with_exits([[0.5, 1, 1]]), TypeError, "exits are texts"),
        (lambda grid: grid.with_exits({(0, 0): "up!"}), gr.InputError, "no heading"),
        (lambda grid: grid.with_wrap("columns!"), gr.InputError, "wrap"),
        (lambda grid: grid.with_body((0, 1)), gr.InputError, "body"),
        (lambda grid: grid.with_links(gr.Link((0, 0), (0, 3), 1)), gr.InputError, "outside"),
        (lambda grid: grid.with_links(gr.Link((0, 0), (0, 2), -1)), gr.InputError, "cost"),
        (lambda grid: grid.with_elevation([[1, 2]]), gr.InputError, "elevation"),
        (lambda grid: grid.path((0, 0), (0, 1), max_rise=1), gr.InputError, "with_elevation"),
        (lambda grid: grid.path((0, 0), (0, 1), hex="odd-q"), gr.InputError, "moves="),
        (lambda grid: grid.field((0, 0), via=[(0, 1)]), gr.InputError, "via= is for routes"),
    ],
)
def test_bad_input_is_named(change, error, words):
    with pytest.raises(error, match=words):
        change(gr.Grid(shape=(1, 3)))


def test_cells_follow_jumps_hexagons_and_knights():
    grid = gr.Grid(shape=(3, 9)).with_wrap("cols").with_links(gr.Link((0, 8), (2, 4), 0))
    route = grid.path((0, 0), (2, 3))
    assert route.jumps == (0, 1)
    assert route.cells().tolist() == [[0, 0], [0, 8], [2, 4], [2, 3]]
    plain = gr.Grid(shape=(3, 9))
    assert plain.path((0, 0), (2, 1), moves="hex").cells().tolist() == [[0, 0], [1, 0], [2, 1]]
    assert plain.path((0, 0), (2, 4), moves=16).cells().tolist() == [[0, 0], [1, 2], [2, 4]]


def test_links_in_world_units():
    grid = gr.Grid(shape=(1, 9), frame=gr.Frame((0, 0), 0.5))
    grid = grid.with_links(gr.Link((0.1, 0.1), (4.4, 0.1), 1.5, both_ways=True, world=True))
    assert grid.links == (gr.Link((0, 0), (0, 8), 1.5, True),)
    assert grid.path((4.4, 0.1), (0.1, 0.1), world=True).cost == 1.5


def test_every_way_of_giving_a_slope_cost():
    grid = gr.Grid(elevation=[[0, 0.25, np.nan]])
    file = write("grade,factor\n50%,3\n0,1\n", "slopes.csv")
    for table in (file, [(0.5, 3), (0, 1)], {0: 1, 0.5: 3}, np.array([[0, 1], [0.5, 3]])):
        assert grid.path((0, 0), (0, 1), slope_cost=table).cost == 2
        assert not grid.path((0, 1), (0, 0), slope_cost=table)
    assert grid.field((0, 0), slope_cost="tobler")[0].tolist() == pytest.approx(
        [0, 0.6 * math.exp(1.05), math.inf]
    )
    assert grid.explain((0, 0), (0, 1), max_grade="20%").needed == 0.25


def test_a_route_keeps_its_stops():
    stops = np.array([[0, 4]])
    route = gr.Grid(shape=(2, 5)).path((0, 0), (0, 1), via=stops)
    picture = route._repr_png_()
    stops[0] = 1, 2
    assert route._repr_png_() == picture


def test_a_batch_gives_the_routes_of_its_queries():
    grid = gr.Grid(blocked=[[0, 0, 1, 0, 0, 1, 0, 1]]).with_zones([gr.Rect(0, 0, 0, 0)])
    grid = grid.with_links(gr.Link((0, 1), (0, 3), 2))
    rule = {"escape": 1, "nearest": True, "leave": "E,W"}
    starts, goals = [(0, 0), (0, 3), (0, 0)], [(0, 4), (0, 6), (0, 6)]
    routes = grid.paths(starts, goals, **rule)
    assert list(routes) == [grid.path(*ends, **rule) for ends in zip(starts, goals, strict=True)]
    assert [route.jumps for route in routes[1:]] == [(), (1,)]
    assert (routes.shortfalls.tolist(), routes.escaped.tolist()) == ([0, 2, 2], [1, 0, 1])


def test_heights_and_links_from_files():
    heights = write("-1,2\n,4\n", "heights.csv")
    grid, _ = told(gr.load_elevation, heights)
    assert_array_equal(grid.elevation, [[-1, 2], [np.nan, 4]])
    beside, _ = told(gr.load, write(".#\n..\n"), elevation=heights)
    assert beside.blocked().tolist() == [[False, True], [True, False]]
    links = gr.load_links(write("0;0;1;1;2,5;yes\n", "links.csv"), beside)
    assert beside.with_links(links).path((1, 1), (0, 0)).cost == 2.5
