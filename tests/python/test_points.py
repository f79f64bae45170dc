import json
import math

import numpy as np
import pytest

import gridroute as gr

LINE = [[0, 0], [1, 0], [2, 0], [5, 0]]


def test_a_trip():
    trip = gr.Points(LINE).hops(0, (5.0, 2.0), reach=3)
    assert (trip.status, trip.hops, trip.distance, trip.reach) == ("found", 3, 7, 3)
    assert trip.stops == [0, 2, 3, None]
    assert trip.rows.tolist() == [0, 2, 3, -1]
    assert trip.positions.tolist() == [[0, 0], [2, 0], [5, 0], [5, 2]]
    assert trip.legs.tolist() == [2, 3, 2]
    assert repr(trip) == "<Trip found: hops=3, distance=7, stops=[0, 2, 3, None]>"


def test_no_trip_and_the_least_reach():
    points = gr.Points(LINE, ids=np.array(["a", "b", "c", "d"]))
    trip = points.hops("a", "d", reach=2)
    assert (bool(trip), trip.status, trip.distance, trip.stops) == (False, "no_route", math.inf, [])
    assert repr(points.min_reach("a", "d")) == "<Gap reach=3, stops=['c', 'd']>"
    assert points.hops("a", "d").reach == 3
    assert points.min_reach("a", "x>9") is None


@pytest.mark.parametrize(
    "goal",
    [
        3,
        np.int64(3),
        (5, 0),
        [5.0, 0],
        np.array([5.0, 0]),
        "x>=4",
        gr.Bound(0, low=4),
        [3],
        [[5, 0]],
    ],
)
def test_the_ways_to_write_an_end(goal):
    assert gr.Points(LINE).hops(0, goal, reach=3).positions[-1].tolist() == [5, 0]


def test_a_list_is_several_ends():
    trip = gr.Points(LINE).hops([0, 2], np.array([3]), reach=3)
    assert (trip.start_index, trip.stops) == (1, [2, 3])


@pytest.mark.parametrize(
    ("goal", "error", "message"),
    [
        (-1, gr.InputError, "no point -1"),
        (4, gr.InputError, "no point 4"),
        (1.5, TypeError, "a row, an id, a position or a bound, not 1.5"),
        ((1, 2, 3), gr.InputError, "should have 2 coordinates"),
        (np.array([1, 2]), gr.InputError, "a position or several rows"),
        ("Suva", gr.InputError, "no ids"),
        (gr.Bound(2, low=0), gr.InputError, "coordinate|axis"),
    ],
)
def test_bad_ends(goal, error, message):
    with pytest.raises(error, match=message):
        gr.Points(LINE).hops(0, goal)


def test_spaces():
    assert repr(gr.Points(np.eye(3))) == "<Points: 3 in the volume>"
    assert gr.Points(np.empty((0, 2))).coordinates.shape == (0, 2)
    quarter = gr.Points([[0, 0], [90, 0]], space="globe").hops(0, 1).distance
    assert quarter == pytest.approx(6371.0088 * math.pi / 2)
    with pytest.raises(gr.InputError, match="have 3 coordinates, not 4"):
        gr.Points(np.eye(4))
    with pytest.raises(gr.InputError, match="finite"):
        gr.Points(np.ma.masked_equal([[1, 0]], 0))


def test_geojson(examples, tmp_path):
    islands = gr.load_points(examples / "islands.csv")
    trip = islands.hops("Noumea", "Suva")
    islands.save_geojson(trip, tmp_path / "trip.geojson")
    features = json.loads((tmp_path / "trip.geojson").read_text())["features"]
    assert len(features) == 1 + len(trip.stops)
    with pytest.raises(gr.InputError, match="other points"):
        gr.Points(LINE).save_geojson(trip, tmp_path / "trip.geojson")


def test_an_empty_list_is_no_points():
    assert gr.Points([]).hops((0.0, 0.0), (0.0, 2.0), reach=2).hops == 1
