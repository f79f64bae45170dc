"""A map that changes."""

import copy
import runpy
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import gridroute as gr


def test_edits_agree_with_fresh_grids():
    random = np.random.default_rng(19)
    walls, costs = random.random((40, 70)) < 0.1, np.ones((40, 70), np.float32)
    live = gr.Grid(blocked=walls, costs=costs).with_inflation(2).live()
    costs = costs.astype(float)
    follower = live.follow((39, 69), moves=8)
    for _ in range(30):
        cells = random.integers(0, (40, 70), (9, 2))
        values = random.uniform(0.5, 9, 3)
        live.set(blocked=cells[:3], free=cells[3:6], costs=(cells[6:], values))
        walls[tuple(cells[:3].T)], walls[tuple(cells[3:6].T)] = True, False
        costs[tuple(cells[6:].T)] = values
        row, col = random.integers(0, 30, 2)
        box = np.s_[row : row + 3, col : col + 4]
        walls[box], costs[box] = random.random((3, 4)) < 0.3, random.integers(1, 4, (3, 4))
        live.paste((row, col), blocked=walls[box], costs=np.asfortranarray(costs[box]))
        fresh = gr.Grid(blocked=walls, costs=costs).with_inflation(2)
        assert np.array_equal(live.costs, fresh.costs)
        assert np.array_equal(live.field(cells[3]), fresh.field(cells[3]))
        assert live.path(cells[3], cells[4], moves=8) == fresh.path(cells[3], cells[4], moves=8)
        assert follower.path(cells[3]).cost == pytest.approx(
            fresh.path(cells[3], (39, 69), moves=8).cost
        )


def test_an_explanation_gives_the_ids_of_zones():
    live = gr.Grid(shape=(3, 9)).with_zones(gr.Rect(0, 6, 0, 6)).live()
    gate = live.add_zone(gr.Rect(0, 2, 2, 2))
    live.remove_zone(0)
    why = live.explain((0, 0), (0, 8))
    assert why.blocking_zones == (gate,) == (1,)
    frozen = live.snapshot()
    assert str(live.draw(why)) == str(frozen.draw(frozen.explain((0, 0), (0, 8))))
    assert str(live.draw(why)).startswith("S~X")
    live.remove_zone(why.blocking_zones[0])
    assert live.path((0, 0), (0, 8))


def test_zones_and_links_have_ids():
    live = gr.Grid(shape=(3, 9)).with_zones(gr.Rect(0, 2, 1, 2)).live()
    door = live.add_zone(gr.Rect(2, 2, 2, 2, "door"))
    assert (door, live.zone_ids, len(live.zones)) == (1, (0, 1), 2)
    assert "door" in live.explain((0, 0), (0, 8)).message
    stair = live.add_link(gr.Link((0, 0), (0, 8), 1))
    assert live.path((0, 0), (0, 8)).cost == 1
    live.remove_link(stair)
    live.remove_zone(0)
    assert (live.path((0, 0), (0, 8)).cost, live.zone_ids, live.link_ids) == (8, (1,), ())
    with pytest.raises(gr.InputError, match="has been removed"):
        live.remove_zone(0)
    with pytest.warns(gr.InputWarning, match="covers no cell"):
        live.add_zone(gr.Square(50, 50, 1))


def test_what_was_handed_out_stays_as_it_was():
    live = gr.Grid(costs=np.ones((3, 4))).live()
    live.set(costs=((0, 0), 2))
    frozen, costs, flow = live.snapshot(), live.costs, live.flow((0, 3))
    live.set(blocked=(0, 2), costs=((0, 1), 7))
    assert type(frozen) is gr.Grid
    assert (frozen.path((0, 0), (0, 3)).cost, costs[0, 1], flow.route((0, 0)).cost) == (3, 1, 3)
    assert live.path((0, 0), (0, 3)).cost == 5


def test_results_that_are_kept_cause_no_copies():
    live = gr.Grid(costs=np.ones((30, 40))).live()
    live.set(costs=((0, 0), 2))
    address = live.costs.ctypes.data
    ends = (0, 0), (9, 9)
    kept = (
        live.path(*ends),
        live.paths(*ends),
        live.explain(*ends),
        live.follow(ends[1]).path(ends[0]),
    )
    live.set(costs=((0, 1), 2))
    assert live.costs.ctypes.data == address
    assert "S" in live.draw(kept[0]).text()


def test_world_units():
    live = gr.Grid(shape=(4, 4), frame=gr.Frame((10, 20), 0.5)).live()
    live.set(blocked=(10.7, 21.9), world=True)
    assert np.argwhere(live.blocked()).tolist() == [[0, 1]]
    assert live.follow((11.2, 21.9), world=True).path((10.2, 21.9)).cost == 2


@pytest.mark.parametrize(
    ("edit", "error", "cause"),
    [
        (lambda live: live.set(blocked=[(0, 0), (5, 0)]), gr.InputError, "outside"),
        (lambda live: live.set(blocked=(0, 0), costs=((1, 1), -1)), gr.InputError, "negative"),
        (lambda live: live.set(costs=([(0, 0)], [1, 2])), gr.InputError, "shape"),
        (lambda live: live.set(costs=np.ones((3, 3))), TypeError, "a pair"),
        (lambda live: live.paste((2, 2), blocked=np.ones((2, 2))), gr.InputError, "past the grid"),
        (
            lambda live: live.paste((0, 0), blocked=[[1]], costs=[[1, 2]]),
            gr.InputError,
            r"\(1, 1\) but",
        ),
        (lambda live: live.paste((0, 0)), TypeError, "needs"),
        (lambda live: live.add_zone("door"), TypeError, "zone"),
        (lambda live: live.follow((9, 9)), gr.InputError, "outside"),
        (lambda live: live.remove_zone(2**70), gr.InputError, "there is no zone"),
        (lambda live: live.add_zone(gr.Square(9, 9, 1)), gr.InputWarning, "the zone covers no"),
        (copy.copy, TypeError, "snapshot"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_bad_edit_changes_nothing(edit, error, cause):
    live = gr.Grid(shape=(3, 3)).live()
    with pytest.raises(error, match=cause):
        edit(live)
    assert (repr(live), live.blocked().any()) == ("<LiveGrid 3x3>", False)


def test_cells_may_come_as_a_set_or_one_by_one_and_a_box_may_be_empty():
    live = gr.Grid(shape=(2, 3)).live()
    live.set(blocked={(0, 0), (1, 1), (1, 2)}, free=((1, col) for col in (0, 1)))
    live.paste((0, 0), blocked=np.ones((0, 2)))
    assert np.argwhere(live.blocked()).tolist() == [[0, 0], [1, 2]]


def test_a_cell_that_is_set_is_no_longer_unknown(tmp_path):
    (tmp_path / "seen.csv").write_text("0,nan,nan,nan,0\n")
    grid = gr.load(tmp_path / "seen.csv")
    live = grid.live()
    live.set(blocked=(0, 1), free=(0, 2))
    assert [str(each.draw()).count("?") for each in (live, grid)] == [1, 3]


def test_messages_call_a_zone_by_its_id():
    live = gr.Grid(shape=(3, 5)).live()
    first, second = (live.add_zone(gr.Rect(0, col, 2, col)) for col in (1, 2))
    live.remove_zone(first)
    assert str(live.explain((0, 0), (0, 4))) == f"zone {second} closes the way"


def test_threads_may_edit_and_ask_at_once():
    walls = np.zeros((200, 200), bool)
    walls[:, 100] = True
    live = gr.Grid(blocked=walls, costs=np.ones(walls.shape)).live()
    doors = [(10, 100), (150, 100)]
    live.set(free=doors[0])
    live.prepare()
    follower = live.follow((0, 199))
    costs = set()

    def ask():
        for _ in range(60):
            costs.update([live.path((0, 0), (0, 199)).cost, follower.path((0, 0)).cost])
            costs.add(live.field((0, 0))[0, 199])

    def edit():
        for i in range(3000):
            live.set(blocked=doors[i % 2], free=doors[1 - i % 2])

    with ThreadPoolExecutor(4) as pool:
        for task in [pool.submit(work) for work in (ask, ask, edit, edit)]:
            task.result()
    assert costs <= {219, 499}


@pytest.mark.parametrize(
    ("name", "end"), [("game_loop", "All have arrived"), ("robot_loop", "Arrived after")]
)
def test_the_example_loops(examples, capsys, name, end):
    runpy.run_path(examples / f"{name}.py")
    assert end in capsys.readouterr().out
