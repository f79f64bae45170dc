import json
import math
import pickle

import numpy as np
import pytest

import gridroute as gr

DOOR = gr.Grid(blocked=[[0, 0, 1, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 0]])


def through_the_door(grid=DOOR):
    return grid.wires([(0, 0), (2, 0)], [(0, 4), (2, 4)], names=["top", "low"])


def test_it_gives_what_the_command_does(cli, examples):
    grid = gr.load(examples / "diagram.txt")
    nets = gr.load_queries(examples / "diagram_wires.csv", grid)
    wiring = grid.wires(nets, bend_cost=5, crossing_cost=2, spacing=1)
    options = "--bend-cost", 5, "--crossing-cost", 2, "--spacing", 1
    told = cli.json(
        "wires", examples / "diagram.txt", "--nets", examples / "diagram_wires.csv", *options
    )
    assert wiring
    assert (wiring.cost, wiring.crossings) == (told["cost"], told["crossings"])
    assert [(wire.name, wire.waypoints.tolist()) for wire in wiring] == [
        (wire["name"], wire["waypoints"]) for wire in told["wires"]
    ]


def test_a_failed_wire_says_why():
    wiring = through_the_door()
    top, low = wiring
    assert not wiring
    assert (bool(top), top.cells().shape, top.message) == (True, (7, 2), "")
    assert (low.status, low.cost, low.lower_bound, low.rivals) == ("no_route", math.inf, 6, (0,))
    assert (low.start, low.goal) == ((2, 0), (2, 4))
    assert repr(wiring) == "<Wiring partial: 1 of 2 wires, crossings=0, cost=6, lower_bound=6>"
    assert repr(low).startswith("<Wire 'low' no_route: it competes with 'top'")


def test_one_heading_serves_all_and_names_become_text():
    grid = gr.Grid(shape=(6, 6))
    wiring = grid.wires(
        [(0, 0), (2, 0)], [(3, 5), (5, 5)], leave="E", arrive=["S", None], names=[7, None]
    )
    assert [wire.name for wire in wiring] == ["7", ""]
    assert [tuple(np.diff(wire.cells()[:2], axis=0)[0]) for wire in wiring] == [(0, 1), (0, 1)]
    assert grid.wires([], []).status == "found"


def test_previous_keeps_what_an_edit_leaves_alone():
    live = gr.Grid(shape=(9, 9)).live()
    box = live.add_zone(gr.Rect(0, 3, 2, 5))
    ports = [(1, 0), (7, 0)], [(1, 8), (7, 8)]
    before = live.wires(*ports)
    live.remove_zone(box)
    live.add_zone(gr.Rect(7, 3, 8, 5))
    after = live.wires(*ports, previous=pickle.loads(pickle.dumps(before)))
    assert after[0].waypoints.tolist() == before[0].waypoints.tolist()
    assert [wire.cost for wire in after] == [12, 10]
    assert after.lower_bound == 18
    assert live.wires(*ports, previous=[wire.waypoints.tolist() for wire in before]) == after


def test_it_is_drawn_saved_and_pickled(tmp_path):
    wiring = through_the_door()
    assert ">low</text>" in DOOR.draw(wiring).svg()
    assert "!" in str(DOOR.draw(wiring))
    assert wiring[1]._repr_png_().startswith(b"\x89PNG")
    assert pickle.loads(pickle.dumps(wiring)) == wiring
    DOOR.save_geojson(wiring, tmp_path / "w.geojson")
    assert json.loads((tmp_path / "w.geojson").read_text()) == wiring.__geo_interface__
    assert wiring.__geo_interface__["features"][0]["properties"]["name"] == "top"


def test_routes_are_drawn_with_names():
    routes = gr.Grid(shape=(9, 9)).paths([(1, 1), (5, 1)], [(1, 7), (5, 7)])
    assert ">second</text>" in gr.Grid(shape=(9, 9)).draw(routes, names=["a", "second"]).svg()


def test_world_units(tmp_path, room):
    grid = gr.load(tmp_path / room)
    [wire] = grid.wires((-1.75, 0.75), (0.75, 0.75), bend_cost=1, world=True)
    assert (wire.cost, wire.waypoints[0].tolist()) == (7.5, [-1.75, 0.75])


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"names": ["a", "b"]}, gr.InputError, "2 names for 1"),
        ({"names": "a"}, TypeError, "names must be a list"),
        ({"spacing": 1.5}, TypeError, "spacing"),
        ({"margin": -1}, gr.InputError, "margin must be from 0"),
        ({"leave": "NE"}, gr.InputError, "no diagonal heading"),
        ({"previous": "old.json"}, TypeError, "previous takes a Wiring"),
    ],
)
def test_bad_arguments(options, error, cause):
    with pytest.raises(error, match=cause):
        DOOR.wires((0, 0), (0, 4), **options)
