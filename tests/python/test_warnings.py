"""Arguments that change nothing get a warning, and a warning's hint cures it."""

import pickle
import warnings
from dataclasses import replace

import numpy as np
import pytest
from files import RASTER, square_json
from hypothesis import given, settings
from hypothesis import strategies as st

import gridroute as gr

pytestmark = pytest.mark.filterwarnings("error")

# Its x and y run from 100 to 110, far from its rows and columns.
YARD = gr.Grid(shape=(10, 10), frame=gr.Frame((100, 100)))


def warning_of(call):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        call()
    if not caught:
        return None
    [only] = caught
    assert (only.category, only.filename) == (gr.InputWarning, __file__)
    return only.message


@pytest.mark.parametrize(
    ("zone", "hint"),
    [
        (gr.Circle(105, 105, 2), "; with world=True it would"),
        (gr.Circle(5, 5, 2, world=True), "; without world=True it would"),
        (gr.Circle(50, 50, 2), ""),
        (gr.Circle(50, 50, 2, world=True), ""),
        (gr.Circle(4.5, 4.5, 0.1), ""),
        (gr.MultiPolygon([]), ""),
        (gr.Mask((1, 1), gr.Frame(), [(0, 0, 0)]), ""),
    ],
)
def test_a_zone_that_blocks_nothing(zone, hint):
    warning = warning_of(lambda: YARD.with_zones(zone))
    assert str(warning) == "zone 0 covers no cell of the map" + hint
    assert warning.code == "no_effect"
    assert warning.facts == {"zone": 0, **({"option": "world"} if hint else {})}


NUMBERS = st.integers(-40, 60).map(lambda quarters: quarters / 4)
RADII = st.integers(0, 24).map(lambda quarters: quarters / 4)
ZONES = st.one_of(
    *(st.builds(kind, NUMBERS, NUMBERS, RADII) for kind in (gr.Circle, gr.Square, gr.Diamond)),
    st.builds(gr.Rect, NUMBERS, NUMBERS, NUMBERS, NUMBERS),
    st.builds(gr.Polygon, st.lists(st.tuples(NUMBERS, NUMBERS), min_size=3, max_size=4)),
)


@settings(max_examples=500, derandomize=True, database=None, deadline=None)
@given(ZONES, st.booleans(), st.sampled_from([None, gr.Frame((-6, 2)), gr.Frame((3, -4), 2, 1)]))
def test_the_warning_and_its_hint_agree_with_the_cells(zone, world, frame):
    grid = gr.Grid(shape=(4, 6), frame=frame)
    zone = replace(zone, world=world and frame is not None)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        blocks = grid.with_zones(zone).blocked().any()
        cured = bool(frame) and grid.with_zones(replace(zone, world=not world)).blocked().any()
    warning = warning_of(lambda: grid.with_zones(zone))
    assert (warning is None) == blocks
    assert blocks or ("world=True" in str(warning)) == cured


def test_one_warning_a_call_names_the_zone_with_a_cure():
    zones = [gr.Square(1, 1, 0), gr.Square(50, 50, 0), gr.Square(105, 105, 1, "pond")]
    warning = warning_of(lambda: YARD.with_zones(zones[0]).with_zones(iter(zones)))
    assert str(warning) == (
        "zone 3 ('pond') covers no cell of the map; with world=True it would; "
        "in all, 2 of the 3 zones given cover none"
    )
    assert "at least 1000 of the 1500" in str(warning_of(lambda: YARD.with_zones(zones[1:] * 750)))


def test_a_warning_is_not_repeated():
    with pytest.warns(gr.InputWarning):
        grid = YARD.with_zones(gr.Square(50, 50, 0))
    assert pickle.loads(pickle.dumps(grid)).zones == grid.zones
    grid.with_zones(gr.Square(1, 1, 0)).with_zones([])


def test_the_command_gives_the_same_hints(cli):
    (cli.folder / "m.asc").write_text(RASTER)
    for option, inside, cells, nowhere in [
        ("--zone", "circle 102 202 1", "circle 2 2 1", "circle 202 102 1"),
        ("--zones", "circle 102 202 1", "circle 2 2 1", "circle 202 102 1"),
        ("--zones", square_json(101, 201), square_json(1, 1), square_json(201, 101)),
    ]:

        def complaint(text, *more, option=option):
            (cli.folder / "z").write_text(text)
            return cli("info", "m.asc", option, text if option == "--zone" else "z", *more).stderr

        assert "--world" in complaint(inside)
        assert complaint(inside, "--world") == ""
        assert "without --world" in complaint(cells, "--world")
        assert complaint(cells) == ""
        for said in complaint(nowhere), complaint(nowhere, "--world"):
            assert said.endswith("cell of the map\n")


def test_a_cell_that_a_zone_still_blocks():
    grid = YARD.with_zones([gr.Square(0, 0, 0), gr.Square(5, 5, 1, "pond")]).with_clearance(1)
    warning = warning_of(lambda: grid.with_cells(free=[(9, 9), (5, 5), (5, 6)]))
    assert str(warning) == (
        "the cell 5,5 stays blocked: it is inside zone 1 ('pond'); "
        "in all, 2 of the cells given as free stay blocked"
    )
    assert (warning.code, warning.facts) == ("no_effect", {"cell": (5, 5), "index": 1, "zone": 1})


def test_a_cell_that_the_clearance_still_blocks():
    grid = gr.Grid(blocked=[[1, 1, 0, 0]]).with_clearance(1)
    warning = warning_of(lambda: grid.with_cells(free=(0, 1)))
    assert str(warning) == "the cell 0,1 stays blocked: it is within the clearance of an obstacle"
    assert warning.facts == {"cell": (0, 1), "index": 0, "option": "clearance"}
    assert not grid.with_cells(free=[(0, 0), (0, 1)]).blocked().any()


@pytest.mark.parametrize("cost", [np.inf, np.nan])
def test_a_cell_with_no_finite_cost_cannot_be_opened(cost):
    with pytest.raises(gr.InputError, match="no finite cost"):
        gr.Grid(costs=[[1, cost]]).with_cells(free=(0, 1))


@pytest.mark.parametrize(
    "ask",
    [
        lambda **rule: YARD.path((0, 0), (1, 1), **rule),
        lambda **rule: YARD.paths((0, 0), [(1, 1), (2, 2)], **rule),
        lambda **rule: YARD.explain((0, 0), (1, 1), **rule),
        lambda **rule: YARD.field((0, 0), **rule),
        lambda **rule: YARD.prepare(**rule),
    ],
)
def test_corners_with_four_moves(ask):
    warning = warning_of(lambda: ask(corners="always"))
    assert str(warning) == "corners='always' has no effect without moves=8"
    assert (warning.code, warning.facts) == ("no_effect", {"option": "corners"})
    ask(corners="always", moves=8)
    ask(corners="never")
