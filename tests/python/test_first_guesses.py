"""What a user of NumPy or pandas tries first works, or gets a hint that does."""

import pickle

import numpy as np
import pandas as pd
import pytest

import gridroute as gr

GRID = gr.Grid(blocked=[[0, 0, 1], [0, 0, 0]])
GOALS = [(0, 1), (0, 2), (1, 2)]


def test_a_boolean_array_needs_no_keyword():
    assert gr.Grid(np.eye(2, dtype=bool)).blocked().tolist() == [[1, 0], [0, 1]]
    assert gr.Grid([[True, False]], costs=[[1, 2]]).blocked().tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("array", "others", "keywords"),
    [
        (np.eye(2), {}, ["blocked", "costs"]),
        (-np.eye(2), {}, ["blocked"]),
        (np.eye(2), {"costs": np.eye(2)}, ["blocked"]),
        (np.eye(2, dtype=bool), {"blocked": np.eye(2)}, ["costs"]),
        (np.eye(2), {"blocked": np.eye(2), "costs": np.eye(2)}, []),
        ((2, 2), {}, ["shape"]),
    ],
)
def test_any_other_array_gets_the_keywords_that_work(array, others, keywords):
    with pytest.raises(TypeError) as caught:
        gr.Grid(array, **others)
    assert [k for k in ("blocked", "costs", "shape") if f"{k}=" in str(caught.value)] == keywords
    for keyword in keywords:
        assert gr.Grid(**{keyword: array}, **others).shape == (2, 2)


def test_a_file_is_for_load(examples):
    with pytest.raises(TypeError, match=r"gridroute\.load"):
        gr.Grid(examples / "town.txt")


@pytest.mark.parametrize("kind", [list, np.array, pd.Series, pd.array])
@pytest.mark.parametrize("choice", [[True, False, True], [False] * 3, [2, 0, 0], [-1]])
def test_choosing_routes(kind, choice):
    routes = GRID.paths((0, 0), GOALS)
    rows = np.arange(3)[choice]
    chosen = routes[kind(choice)]
    assert list(pickle.loads(pickle.dumps(chosen))) == [routes[row] for row in rows]
    assert chosen.statuses.tolist() == routes.statuses[rows].tolist()


def test_choosing_none_or_one():
    routes = GRID.paths((0, 0), GOALS)
    assert len(routes[[]]) == 0
    assert routes[np.array(2)] == routes[np.int64(2)] == routes[2]


@pytest.mark.parametrize("choice", [[True], [3], [0.5], [[0]], pd.array([True, None, True])])
def test_bad_choices(choice):
    with pytest.raises(IndexError):
        GRID.paths((0, 0), GOALS)[choice]


@pytest.mark.parametrize("option", ["leave", "arrive"])
@pytest.mark.parametrize("heading", [3, 90.0, [3, 3, 3], b"N"])
def test_a_number_is_no_heading(option, heading):
    with pytest.raises(TypeError, match="a heading must be a direction: 'N'") as caught:
        GRID.paths((0, 0), GOALS, **{option: heading})
    for word in str(caught.value).split(", not ")[0].split("'")[1::2]:
        GRID.paths((0, 0), GOALS, moves=4 * len(word), **{option: word})


@pytest.mark.parametrize(
    "headings",
    [
        ["S", np.nan, pd.NA],
        np.ma.masked_equal(["S", "", ""], ""),
        *(
            pd.Series(["S", None, None], [7, 8, 9], dtype)
            for dtype in (None, object, "string", "category")
        ),
    ],
)
def test_a_missing_heading_is_any(headings):
    expected = GRID.paths((0, 0), GOALS, leave=["S", None, None])
    assert GRID.paths((0, 0), GOALS, leave=headings) == expected
    assert expected.costs[0] == 3
