import multiprocessing
import pickle
import runpy
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from distributed import Client
from numpy.testing import assert_array_equal

import gridroute as gr

pytestmark = pytest.mark.filterwarnings("ignore:zone . covers no cell")

# `pickle.dumps(samples(), protocol=4)`, as the first release wrote it. It must never be rewritten.
VERSION_1 = Path(__file__).with_name("version_1.pickle")
# The same of `moving_samples()`, in version 2.
VERSION_2 = Path(__file__).with_name("version_2.pickle")


def samples():
    frame = gr.Frame((10, 20), 0.5, unit="m")
    zones = [
        gr.Diamond(0, 8, 0, "gate"),
        gr.Square(0, 7, 0),
        gr.Circle(14.25, 20.25, 0.1, world=True),
        gr.Rect(1, 8, 1, 8),
        gr.MultiPolygon([gr.Polygon([(20, 20), (20, 29), (29, 20)])]),
        gr.Mask((1, 1), gr.Frame(), [(0, 0, 0)]),
    ]
    costs = np.arange(27, dtype=np.float32).reshape(3, 9)
    grid = (
        gr.Grid(blocked=costs == 1, costs=costs, frame=frame).with_zones(zones).with_clearance(0.5)
    )
    points = gr.Points([[0, 0], [0, 1], [0, 3]], ids="abc", space="globe")
    return {
        "grid": grid,
        "route": grid.path((10.1, 21.4), (11.4, 21.4), world=True),
        "routes": grid.paths((0, 0), [(0, 2), (0, 1)]),
        "explanation": grid.explain((0, 0), (0, 8)),
        "points": points,
        "trip": points.hops("a", gr.Bound(1, low=2), reach=300),
        "gap": points.min_reach("a", "c"),
    }


def check_samples(restored):
    made = samples()
    grid, points = restored["grid"], restored["points"]
    for name in ("shape", "frame", "zones", "clearance"):
        assert getattr(grid, name) == getattr(made["grid"], name)
    assert_array_equal(grid.blocked(), made["grid"].blocked())
    assert_array_equal(grid.costs, made["grid"].costs, strict=True)
    assert restored["route"] == made["route"]
    assert restored["route"].waypoints[-1].tolist() == [11.25, 21.25]
    assert grid.draw(restored["route"]).png() == made["route"]._repr_png_()
    assert restored["routes"] == made["routes"]
    assert (restored["explanation"].status, restored["explanation"].blocking_zones) == (
        "goal_blocked",
        (0,),
    )
    assert points.hops("a", "lon>=2", reach=300).stops == restored["trip"].stops == ["a", "b", "c"]
    assert points.draw(restored["trip"]).png().startswith(b"\x89PNG")
    assert restored["gap"].reach == pytest.approx(222.39, abs=0.01)


@pytest.mark.parametrize("protocol", range(2, pickle.HIGHEST_PROTOCOL + 1))
def test_a_round_trip(protocol):
    check_samples(pickle.loads(pickle.dumps(samples(), protocol)))


def test_version_1_can_still_be_read():
    check_samples(pickle.loads(VERSION_1.read_bytes()))


def moving_samples():
    """What version 2 added."""
    grid = gr.Grid(elevation=np.arange(24).reshape(3, 8) / 10).with_zones([gr.Rect(0, 0, 0, 0)])
    grid = grid.with_wrap("cols").with_body((2, 1)).with_exits({(0, 2): "E"})
    grid = grid.with_links(gr.Link((0, 3), (1, 6), 0.5, both_ways=True))
    rule = {"via": [(0, 3)], "escape": 1, "nearest": True, "slope_cost": [(-1, 1), (1, 2)]}
    return {
        "grid": grid,
        "route": grid.path((0, 0), (2, 6), **rule),
        "routes": grid.paths((0, 0), [(1, 7), (2, 6)], **rule),
        "explanation": grid.explain((0, 1), (1, 1), max_rise=0.5, max_cost=0),
    }


@pytest.mark.parametrize("stored", [False, True])
def test_moves_and_ends_are_kept(stored):
    made = moving_samples()
    restored = pickle.loads(VERSION_2.read_bytes() if stored else pickle.dumps(made))
    grid, route = restored["grid"], restored["route"]
    assert (grid.wrap, grid.body, grid.links) == ("cols", (2, 1), made["grid"].links)
    assert_array_equal(grid.elevation, made["grid"].elevation, strict=True)
    assert_array_equal(grid.exits, made["grid"].exits, strict=True)
    assert (route, route.shortfall, route.escaped) == (made["route"], 1, 1)
    assert route.jumps != ()
    assert grid.draw(route).png() == made["route"]._repr_png_()
    assert restored["routes"][1] == route
    assert restored["explanation"].needed == made["explanation"].needed > 0


def test_a_later_version_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(gr._pickles, "VERSION", 99)
        future = pickle.dumps(gr.Grid(shape=(2, 2)))
    with pytest.raises(pickle.UnpicklingError, match="Grid was pickled in version 99"):
        pickle.loads(future)


def test_a_loaded_map_keeps_its_marks_and_unknown_cells(examples):
    for name in ("town.txt", "warehouse.yaml"):
        grid = gr.load(examples / name)
        restored = pickle.loads(pickle.dumps(grid))
        assert_array_equal(restored.starts, grid.starts)
        assert restored.draw().png() == grid.draw().png()


def test_pickles_are_small():
    grid = gr.Grid(blocked=np.zeros((800, 800)))
    assert len(pickle.dumps(grid)) < 800 * 800 / 8 + 1000
    assert len(pickle.dumps(gr.Grid(shape=(10**9, 10**9)))) < 1000
    route = pickle.dumps(grid.path((0, 0), (799, 799)))
    assert len(route) < 1000
    assert pickle.loads(route)._repr_png_() is None


def test_multiprocessing():
    grid = samples()["grid"]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(grid.path, (0, 0), (0, 2)).result() == grid.path((0, 0), (0, 2))
        assert isinstance(pool.submit(grid.path, (0, 0), (9, 9)).exception(), gr.InputError)


def test_the_dask_example(examples):
    example = runpy.run_path(examples / "dask_batch.py")
    grid, starts, goals = example["make_job"](side=100, queries=2500)
    with Client(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as client:
        shares = example["spread"](client, grid, starts, goals, share=300)
    assert len(shares) == 9
    alone = example["route_share"](grid, starts, goals)
    assert [route for share in shares for route in share] == list(alone)
