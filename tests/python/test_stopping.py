import pickle
import signal
import time

import numpy as np
import pytest

import gridroute as gr


@pytest.fixture
def grid():
    return gr.Grid(costs=np.random.default_rng(3).random((200, 200)))


def test_results_with_a_status_time_out(grid):
    route = grid.path((0, 0), (199, 199), timeout=0)
    assert (route.status, bool(route), route.cost) == ("timed_out", False, np.inf)
    assert pickle.loads(pickle.dumps(route)) == route
    assert "No answer: the time ran out" in grid.draw(route).svg()
    assert grid.paths((0, 0), [(1, 1), (2, 2)], timeout=0).statuses.tolist() == ["timed_out"] * 2
    assert grid.explain((0, 0), (1, 1), timeout=0).status == "timed_out"
    assert gr.Points([[0, 0], [1, 1]]).hops(0, 1, timeout=0).status == "timed_out"
    assert grid.path((0, 0), (199, 199), timeout=1e6) == grid.path((0, 0), (199, 199))


@pytest.mark.parametrize(
    "call",
    [
        lambda grid: grid.field((0, 0), timeout=0),
        lambda grid: grid.prepare(timeout=0),
        lambda _: gr.Points([[0, 0], [1, 1]]).min_reach(0, 1, timeout=0),
    ],
)
def test_results_without_one_raise(grid, call):
    with pytest.raises(TimeoutError, match="the time ran out"):
        call(grid)


def test_a_bad_timeout_is_refused(grid):
    with pytest.raises(gr.InputError, match="0 seconds or more"):
        grid.path((0, 0), (1, 1), timeout=-1)
    with pytest.raises(TypeError, match="timeout"):
        grid.path((0, 0), (1, 1), timeout="1")


def test_a_timeout_ends_a_batch_that_would_take_hours(grid):
    ends = np.random.default_rng(4).integers(0, 200, (2, 200_000, 2))
    routes = grid.paths(*ends, moves=8, bend_cost=1, leave=["E"] * 200_000, timeout=0.2)
    assert routes.statuses[-1] == "timed_out"


@pytest.mark.parametrize("threads", [None, 1, 2])
def test_ctrl_c_ends_a_search_on_its_way(threads):
    """Left alone, the search would take minutes. The timeout is only a guard against that."""
    bars = [gr.Rect(4000, 0, 4000, 19_990), gr.Rect(16_000, 9, 16_000, 19_999)]
    grid = gr.Grid(shape=(20_000, 20_000)).with_zones(bars)
    rule = {"moves": 8, "bend_cost": 1, "timeout": 60}
    goals = [(19_999, 19_999), (19_999, 0)]
    handled_at = []

    def search():
        if threads is None:
            return grid.path((0, 0), goals[0], **rule)
        return grid.paths((0, 0), goals, threads=threads, **rule)

    def interrupt(*_):
        handled_at.append(time.monotonic())
        raise KeyboardInterrupt

    guard = time.monotonic() + rule["timeout"]
    previous = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
        with pytest.raises(KeyboardInterrupt):
            search()
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    assert handled_at[0] < guard
    assert grid.path((0, 0), (1, 1), **rule).steps == 1
