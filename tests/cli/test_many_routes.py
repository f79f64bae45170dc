"""Flows, ranges, corridors and matrices."""

import math

import numpy as np
import pytest

YARD = ".#.\n...\n"


@pytest.fixture
def yard(tmp_path):
    (tmp_path / "yard.txt").write_text(YARD)
    (tmp_path / "costs.csv").write_text("1,1,7\n2,3,4\n")
    return "yard.txt", "--costs", "costs.csv"


def test_a_flow_pays_for_the_way_to_the_goal(cli, yard, tmp_path):
    done = cli("field", *yard, "--to", "0,2", "-o", "-", "--directions", "way.csv")
    assert done.stdout == "16,inf,0\n14,11,7\n"
    assert (tmp_path / "way.csv").read_text() == "4,-1,-1\n2,2,0\n"


def test_the_arrays_of_a_range_cover_the_grid(cli, tmp_path):
    question = "field", "--size", "200x300", "--from", "100,7", "--max-cost", "8"
    files = "-o", "costs.npy", "--directions", "way.npy", "--nearest-start", "start.npy"
    assert cli.json(*question, *files)["reached"] == 144
    costs, way, start = (np.load(tmp_path / name) for name in files[1::2])
    assert (costs.shape, way.dtype) == ((200, 300), np.int8)
    assert (costs[100, 15], way[100, 15], way[0, 0]) == (8, 6, -1)
    assert np.array_equal(start, np.where(costs <= 8, 0, -1))


def test_each_end_may_have_an_initial_cost(cli):
    question = "field", "--size", "1x5", "--to", "0,0", "--to", "0,4", "-o", "-"
    assert cli(*question, "--initial", "-3", "--initial", "0").stdout == "-3,-2,-1,0,0\n"
    assert "one cost for each goal" in cli.error(*question, "--initial", "1")


def test_a_corridor_with_a_bend_cost(cli):
    question = "field", "--size", "3x3", "--from", "0,0", "--to", "2,2", "--bend-cost", "1"
    assert cli(*question, "-o", "-").stdout == "5,5,5\n5,6,5\n5,5,5\n"
    assert cli.json(*question)["cost"] == 5
    assert "not both" in cli.error(*question, "--directions", "way.csv")


def test_a_corridor_without_a_route_says_why(cli):
    fence = "--zone", "rect 0 1 2 1 fence"
    report = cli.json("field", "--size", "3x3", *fence, "--from", "0,0", "--to", "2,2", status=1)
    assert (report["status"], report["blocking_zones"]) == ("no_route", [0])


def test_a_blocked_goal_is_called_a_goal(cli, yard):
    report = cli.json("field", *yard, "--to", "0,1", status=1)
    assert report["status"] == "goal_blocked"
    assert "goal" in report["message"]


def test_a_matrix(cli, yard, tmp_path):
    starts = "--from", "0,0", "--from", "0,2"
    assert cli("matrix", *yard, *starts).stdout == "0,16\n10,0\n"
    goals = "--to", "1,1", "--to", "0,1", "--to", "0,0"
    assert cli.json("matrix", *yard, *starts, *goals)["costs"] == [[5, None, 0], [7, None, 10]]
    assert cli("matrix", *yard, *starts, *goals, "-o", "all.npy").stdout == ""
    assert np.load(tmp_path / "all.npy")[1].tolist() == [7, math.inf, 10]
    assert cli.json("matrix", *yard, *starts, "--timeout", "0", status=1)["status"] == "timed_out"
    assert "--nearest" in cli.error("matrix", *yard, *starts, "--nearest")


def test_a_small_range_on_a_large_grid_is_drawn_cropped(cli):
    shown = cli("field", "--size", "900x900", "--to", "500,500", "--max-cost", "1", "--show").stdout
    assert "\n...↓...\n..→G←..\n...↑...\n" in shown.replace("\n.", "\n")
    assert "the top left cell is 496,496" in shown


def test_two_spellings_of_one_file_are_refused(cli):
    files = "-o", "same.npy", "--directions", "./same.npy"
    assert "a file each" in cli.error("field", "--size", "3x3", "--to", "0,0", *files)


def test_a_matrix_is_not_written_as_a_raster(cli, yard):
    assert "a matrix is no raster" in cli.error("matrix", yard, "--from", "0,0", "-o", "m.asc")


def test_a_matrix_tells_of_its_plan_and_of_blocked_ends(cli, yard):
    told = cli("matrix", *yard, "--from", "0,0", "--to", "1,1", "--to", "0,1", "--verbose").stderr
    assert "goal 1 is blocked" in told
    assert "Needs: " in told


def test_a_crop_needs_a_drawing(cli, yard):
    assert "--crop has no effect" in cli("matrix", *yard, "--from", "0,0", "--crop").stderr


def test_an_axis_that_begins_on_a_tick_keeps_its_numbers(cli, examples, tmp_path):
    ends = "--world", "--from", "2,2.5", "--to", "3,3"
    cli("path", str(examples / "warehouse.yaml"), *ends, "--crop", "--picture", "near.svg")
    assert ">2<" in (tmp_path / "near.svg").read_text()
