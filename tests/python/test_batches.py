import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import gridroute as gr


@pytest.fixture
def job():
    random = np.random.default_rng(2)
    return gr.Grid(blocked=random.random((40, 50)) < 0.35), *random.integers(0, 40, (2, 300, 2))


@pytest.mark.parametrize("threads", [0, 1, 3])
def test_a_batch_agrees_with_single_questions(job, threads):
    grid, starts, goals = job
    routes = grid.paths(starts, goals, threads=threads, moves=8)
    singles = [grid.path(start, goal, moves=8) for start, goal in zip(starts, goals, strict=True)]
    assert routes.statuses.tolist() == [route.status for route in singles]
    assert set(routes.statuses) == {"found", "no_route", "start_blocked", "goal_blocked"}
    assert routes.costs == pytest.approx([route.cost for route in singles])
    assert routes == grid.paths(starts, goals, threads=2, moves=8)
    for route, start, goal in zip(routes, starts.tolist(), goals.tolist(), strict=True):
        assert not route or route.cells()[[0, -1]].tolist() == [start, goal]


def test_routes_are_a_sequence():
    routes = gr.Grid(blocked=[[0, 0, 0, 1]]).paths((0, 0), [(0, 1), (0, 3), (0, 2)])
    assert repr(routes) == "<Routes: 2 found, 1 goal_blocked>"
    assert routes[-1].waypoints.tolist() == [[0, 0], [0, 2]]
    assert list(routes[::-2]) == [routes[2], routes[0]]
    assert routes[1:].steps.tolist() == [0, 2]
    with pytest.raises(IndexError):
        routes[3]


def test_an_empty_batch():
    routes = gr.Grid(shape=(2, 2)).paths([], [])
    assert (len(routes), routes.costs.shape, repr(routes)) == (0, (0,), "<Routes: none>")


def test_headings_for_all_or_for_each():
    grid = gr.Grid(shape=(5, 5))
    assert grid.paths((2, 0), [(2, 4)] * 2, leave="N", minimize="bends").bends.tolist() == [2, 2]
    routes = grid.paths((2, 0), [(2, 4)] * 2, arrive=[None, "S"], minimize="bends")
    assert routes.bends.tolist() == [0, 2]


def test_columns_must_line_up(job):
    grid, starts, goals = job
    with pytest.raises(gr.InputError, match="300 starts but 299 goals"):
        grid.paths(starts, goals[1:])
    with pytest.raises(gr.InputError, match="leave has 1 headings for 300 queries"):
        grid.paths(starts, goals, leave=["N"])
    with pytest.raises(gr.InputError, match="threads"):
        grid.paths(starts, goals, threads=-1)


def test_one_grid_serves_many_threads(job):
    grid, starts, goals = job
    with ThreadPoolExecutor(4) as pool:
        routes = list(pool.map(grid.path, starts, goals))
    assert routes == list(map(grid.path, starts, goals))


@pytest.fixture
def slow_grid():
    return gr.Grid(costs=np.random.default_rng(3).random((200, 200)))


@pytest.mark.parametrize(
    "search",
    [
        lambda grid: grid.path((0, 0), (199, 199)),
        lambda grid: grid.paths((0, 0), (199, 199)),
        lambda grid: grid.explain((0, 0), (199, 199)),
        lambda grid: grid.field((0, 0)),
    ],
)
def test_other_threads_run_during_a_search(slow_grid, search):
    """With no forced switches, the other thread gets a turn only if the search gives it one."""
    gate, ran = threading.Lock(), []
    gate.acquire()
    other = threading.Thread(target=lambda: ran.append(gate.acquire()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        gate.release()
        give_up = time.monotonic() + 120
        while not ran and time.monotonic() < give_up:
            search(slow_grid)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()
