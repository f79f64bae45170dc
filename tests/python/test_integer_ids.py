"""Integer ids are taken, and never mistaken for rows."""

import pickle

import numpy as np
import pandas as pd
import pytest

import gridroute as gr

LINE = [[0, 0], [1, 0], [2, 0]]


@pytest.mark.parametrize("kind", [list, iter, np.array, pd.Series, pd.Index, pd.array])
def test_integers_come_back_as_integers(kind):
    ids = [70, -5, 2**62 + 1]
    made = gr.Points(LINE, ids=kind(ids))
    for points in made, pickle.loads(pickle.dumps(made)):
        assert points.ids == tuple(ids)
        assert points.find(-5) == points.find("-5") == points.find(np.int8(-5)) == 1
        trip = points.hops(np.int64(70), (3, 0), reach=1)
        assert trip.stops == pickle.loads(pickle.dumps(trip)).stops == [*ids, None]
        assert points.min_reach(pd.Series([70]), [-5]).stops == [70, -5]
        assert points.draw(trip).png()


@pytest.mark.parametrize(
    ("ids", "hint", "rows"),
    [
        ([1, 2, 3], "; write '1' for the id 1, or '2' for row 1", {"1": 0, "2": 1}),
        ([7, 8, 9], "; write '8' for row 1", {"8": 1}),
        ([1, 8, 8], "; write '1' for the id 1", {"1": 0}),
        ([8, 8, 8], "", {}),
    ],
)
def test_an_integer_that_could_be_a_row_is_refused(ids, hint, rows):
    made = gr.Points(LINE, ids=ids)
    for points in made, pickle.loads(pickle.dumps(made)):
        for end in 1, [1], np.array([1]), range(1, 2):
            with pytest.raises(gr.InputError) as caught:
                points.hops(end, (0.5, 0))
            assert str(caught.value).endswith("1 could be an id or a row" + hint)
            assert (caught.value.code, caught.value.facts) == ("ambiguous_point", {"id": 1})
        for id, row in rows.items():
            assert points.hops(id, (0.5, 0)).rows[0] == row


def test_ids_that_are_the_rows():
    assert gr.Points(LINE, ids=range(3)).hops(0, 2, reach=1).stops == [0, 1, 2]


def test_an_unknown_id():
    with pytest.raises(gr.InputError) as caught:
        gr.Points(LINE, ids=[7, 8, 9]).hops(7, 10)
    assert caught.value.code == "unknown_point"


def test_among_strings_of_digits_an_integer_is_a_row():
    points = pickle.loads(pickle.dumps(gr.Points(LINE, ids=["2", "1", "0"])))
    assert points.hops(0, 1).stops == ["2", "1"]


@pytest.mark.parametrize(
    ("ids", "row"),
    [
        ([1, "b", 3], 1),
        (["a", "b", None], 2),
        ([True, False, True], 0),
        ([1.0, 2.0, 3.0], 0),
        (pd.Series([1, None, 3], dtype="Int64"), 1),
        (np.ma.masked_equal([1, 2, 3], 3), 2),
    ],
)
def test_bad_ids(ids, row):
    with pytest.raises(TypeError, match=f"all strings or all integers, but that of point {row}"):
        gr.Points(LINE, ids=ids)
