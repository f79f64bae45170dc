"""Any real or boolean array makes the same grid, and the grid keeps its own copy."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import gridroute as gr

DTYPES = ["?", "i1", "u1", "i2", ">u2", "i4", "u4", "i8", ">i8", "u8", "f2", "f4", "f8", ">f8", "g"]


def unaligned(array):
    records = np.zeros(array.shape, [("pad", "u1"), ("value", array.dtype)])
    records["value"] = array
    return records["value"]


def read_only(array):
    array.flags.writeable = False
    return array


LAYOUTS = {
    "rows": np.ascontiguousarray,
    "columns": np.asfortranarray,
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "strided": lambda array: array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3],
    "unaligned": unaligned,
    "read-only": read_only,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_every_dtype_and_layout(dtype, layout):
    values = np.random.default_rng(0).integers(0, 3, (67, 131)).astype(dtype)
    given = LAYOUTS[layout](values)
    assert_array_equal(gr.Grid(blocked=given).blocked(), values != 0)
    assert_array_equal(gr.Grid(costs=given).costs, values)
    assert_array_equal(gr.Points(given[:, :2]).coordinates, values[:, :2])


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("shape", [(1, 1), (1, 700), (700, 1), (64, 64), (900, 701), (3, 300_001)])
def test_every_shape(shape, order):
    walls = np.asarray(np.random.default_rng(1).random(shape) < 0.5, order=order)
    assert_array_equal(gr.Grid(blocked=walls).blocked(), walls)


def test_any_number_but_zero_is_a_wall():
    grid = gr.Grid(blocked=[[0, -0.0, 0.25, 256, -1, np.nan, np.inf]])
    assert grid.blocked().tolist() == [[False, False, True, True, True, True, True]]


def test_a_repeated_row_needs_no_memory_of_its_own():
    assert gr.Grid(blocked=np.broadcast_to([0, 1, 0], (70, 3))).blocked().sum() == 70


def test_masked_cells_are_walls():
    hidden = [[False, True], [False, False]]
    assert gr.Grid(blocked=np.ma.array(np.zeros((2, 2)), mask=hidden)).blocked().tolist() == hidden
    assert (
        gr.Grid(costs=np.ma.masked_equal([[1, -9999], [2, 3]], -9999)).blocked().tolist() == hidden
    )


def test_costs_keep_their_precision():
    assert gr.Grid(costs=np.ones((1, 2), np.uint16)).costs.dtype == np.float32
    assert gr.Grid(costs=np.int32([[0, 2**24 + 1]])).path((0, 0), (0, 1)).cost == 2**24 + 1
    assert gr.Grid(costs=[[0, 0.1]]).path((0, 0), (0, 1)).cost == 0.1


@pytest.mark.parametrize("layer", ["blocked", "costs"])
@pytest.mark.parametrize("order", "CF")
def test_numpy_makes_no_copy_on_the_way(layer, order):
    array = np.zeros((2000, 2000), np.int16, order=order)
    tracemalloc.start()
    try:
        gr.Grid(**{layer: array})
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < array.size / 4


def test_changing_the_input_changes_nothing():
    walls, costs, xy = np.zeros((1, 3), bool), np.ones((1, 3)), np.array([[0.0, 0], [0, 1]])
    grid, points = gr.Grid(blocked=walls, costs=costs), gr.Points(xy)
    walls[:], costs[:], xy[:] = True, 9, 5
    assert grid.path((0, 0), (0, 2)).cost == 2
    assert points.hops(0, 1).distance == 1


def test_views_are_read_only_and_outlive_their_owner():
    costs = gr.Grid(costs=np.full((800, 800), 3.0)).costs
    coordinates = gr.Points([[1, 2]]).coordinates
    assert (costs.min(), coordinates.tolist()) == (3, [[1, 2]])
    assert not costs.flags.writeable
    assert not coordinates.flags.writeable


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({}, TypeError, "needs blocked=, costs=, elevation= or shape="),
        ({"blocked": [0, 1]}, gr.InputError, r"2 dimensions, but its shape is \(2,\)"),
        ({"blocked": np.zeros((2, 2, 3))}, gr.InputError, "2 dimensions"),
        ({"blocked": [[0, 1], [0]]}, gr.InputError, "rows of different lengths"),
        ({"blocked": np.zeros((0, 3))}, gr.InputError, "cannot be 0x3"),
        ({"costs": np.zeros((3, 0))}, gr.InputError, "cannot be 3x0"),
        ({"blocked": [["#", "."]]}, TypeError, "real numbers"),
        ({"blocked": "town.txt"}, TypeError, "real numbers, not 'town.txt'"),
        ({"costs": [[1j]]}, TypeError, "real numbers"),
        ({"costs": [[1, -2]]}, gr.InputError, "cell 0,1 is negative"),
        (
            {"costs": [[1, 1]], "blocked": [[0], [0]]},
            gr.InputError,
            r"\(2, 1\) but costs is \(1, 2",
        ),
        ({"costs": np.broadcast_to(1, (10**9, 10**9))}, gr.InputError, "past the limit"),
        ({"blocked": np.broadcast_to(1, (10**9, 10**9))}, gr.InputError, "too large"),
        ({"shape": 5}, TypeError, "a shape must be a pair"),
        ({"shape": (2.5, 2)}, TypeError, "rows must be a whole number"),
        ({"shape": (2, 2, 2)}, TypeError, "a shape must be a pair"),
        ({"shape": (2**32 + 5, 2)}, gr.InputError, "past the limit"),
        ({"shape": (2, 2), "frame": (0, 0)}, TypeError, "gridroute.Frame"),
        ({"shape": (2, 2), "frame": gr.Frame(resolution=0)}, gr.InputError, "resolution"),
    ],
)
def test_bad_layers(arguments, error, message):
    with pytest.raises(error, match=message):
        gr.Grid(**arguments)
