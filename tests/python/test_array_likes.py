"""What another library's array masks or misses is a wall, or for a place an error."""

import subprocess
import sys

import dask.array as da
import numpy as np
import pandas as pd
import pytest

import gridroute as gr

pytestmark = pytest.mark.filterwarnings("ignore:the matrix subclass")

HIDDEN = [[False, False], [False, True], [False, False]]


class Wrapper:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array


class Variable:
    """Gives its contents only when indexed, as a variable in a file does."""

    def __init__(self, array):
        self.shape, self.array = array.shape, array

    def __getitem__(self, index):
        return self.array[index]


def frame_of(*dtypes):
    def convert(array):
        columns = zip(array.T.tolist(), dtypes, strict=True)
        return pd.DataFrame(dict(enumerate(pd.Series(c, dtype=dtype) for c, dtype in columns)))

    return convert


KINDS = {
    "dask": lambda array: da.from_array(array, chunks=1, asarray=False),
    "wrapper": Wrapper,
    "variable": Variable,
    "rows": list,
    "wrapped rows": lambda array: [Wrapper(row) for row in array],
    "Series as rows": lambda array: [pd.Series(row, dtype="Int64") for row in array.tolist()],
    "None": lambda array: array.tolist(),
    "matrix": lambda array: np.ma.array(np.matrix(array.data), mask=array.mask),
    "Int64": frame_of("Int64", "Int64"),
    "Float64": frame_of("Float64", "Float64"),
    "mixed": frame_of("bool", "UInt8"),
    "nullable mixed": frame_of("int64", "boolean"),
    "objects": lambda array: frame_of("Int64", "Int64")(array).astype(object),
    "categories": frame_of("category", "category"),
}


@pytest.fixture(params=KINDS)
def convert(request):
    return KINDS[request.param]


def test_a_missing_cell_is_a_wall(convert):
    given = convert(np.ma.array([[1, 0], [0, 0], [0, 1]], mask=HIDDEN))
    assert gr.Grid(blocked=given).blocked().tolist() == [[1, 0], [0, 1], [0, 1]]
    priced = gr.Grid(costs=given)
    assert priced.blocked().tolist() == HIDDEN
    assert priced.costs[[0, 2]].tolist() == [[1, 0], [0, 1]]


def test_a_missing_place_is_an_error(convert):
    given, grid = convert(np.ma.array(np.ones((3, 2), int), mask=HIDDEN)), gr.Grid(shape=(2, 2))
    with pytest.raises(gr.InputError, match=r"point 1: a coordinate (is missing|must be finite)"):
        gr.Points(given)
    with pytest.raises(gr.InputError, match=r"at index 1: the start 1,nan .* is missing$"):
        grid.paths(given, (0, 0))
    with pytest.raises(gr.InputError, match=r"at index 1: the goal 1,nan .* is missing$"):
        grid.path((0, 0), given)


def test_with_nothing_missing(convert):
    cells = [[1, 0], [0, 0], [1, 1]]
    given = convert(np.ma.array(cells, mask=False))
    assert gr.Grid(blocked=given).blocked().tolist() == cells
    assert gr.Points(given).coordinates.tolist() == cells
    assert gr.Grid(shape=(2, 2)).paths(given, (0, 0)).costs.tolist() == [1, 0, 2]


@pytest.mark.parametrize("end", [(0, pd.NA), [None, 0], pd.Series([0, None], dtype="Int64")])
def test_one_end_with_a_missing_number(end):
    with pytest.raises(gr.InputError, match="missing"):
        gr.Grid(shape=(2, 2)).path(end, (0, 0))
    with pytest.raises((gr.InputError, TypeError), match=r"missing|not None|not <NA>"):
        gr.Points([[0, 0]]).hops(0, end)


def test_a_matrix():
    assert gr.Grid(shape=(2, 2)).paths(np.matrix([[1, 1]]), (0, 0)).costs.tolist() == [2]
    assert gr.Grid(blocked=np.matrix([[0, 1]])).blocked().tolist() == [[0, 1]]


def test_nullable_booleans_stay_booleans():
    table = pd.DataFrame([[True, None], [False, False]], dtype="boolean")
    assert gr.Grid(table).blocked().tolist() == [[1, 1], [0, 0]]
    assert table.isna().sum().sum() == 1
    with pytest.raises(TypeError, match="argwhere"):
        gr.Grid(shape=(2, 2)).field(table)


def test_digits_are_no_numbers():
    table = pd.DataFrame({"a": pd.array([1], "Int64"), "b": ["2"]})
    with pytest.raises(TypeError, match="real numbers"):
        gr.Grid(costs=table)


def test_no_other_library_is_imported():
    script = "import sys, gridroute; gridroute.Grid(costs=[[1, None]]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pandas", "dask"} & set(modules)
