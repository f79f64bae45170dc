"""Grids a billion cells a side, through the command."""

import pytest

LAST = 10**9 - 1
GRID = ["--size", f"{LAST + 1}x{LAST + 1}"]
ACROSS = ["path", *GRID, "--from", "0,0", "--to", f"{LAST},{LAST}"]
DAM = ["--zone", f"rect 5 0 5 {LAST - 1} dam"]


def test_a_staircase_counts_each_stair(cli):
    banks = ["--zone", f"diamond 0 {LAST} {LAST - 1}", "--zone", f"diamond {LAST} 0 {LAST - 2}"]
    route = cli.json(*ACROSS, *banks)
    assert (route["cost"], route["steps"], route["bends"]) == (2 * LAST, 2 * LAST, 2 * LAST - 1)
    assert len(route["waypoints"]) <= 6


def test_the_zones_that_close_the_way_are_named_and_drawn(cli):
    zones = [*DAM, "--zone", "square 900 900 5 pond", "--zone", f"diamond 5 {LAST} 0 sluice"]
    answer = cli.json(*ACROSS, *zones, "--picture", "why.svg", status=1)
    assert answer["blocking_zones"] == [0, 2]
    assert "zones dam and sluice close the way" in (cli.folder / "why.svg").read_text()


def test_a_batch(cli):
    queries = "from_row,from_col,to_row,to_col\n0,0,6,0\n0,0,5,7\n"
    rows = cli("batch", *GRID, *DAM, "--queries", "-", "--explain", stdin=queries).stdout
    steps = 2 * LAST + 6
    assert rows.splitlines()[1:] == [
        f"0,found,{steps},{steps},{steps},2,",
        '1,goal_blocked,,,,,"the goal 5,7 is inside zone dam; the nearest free cell is 4,7"',
    ]


def test_the_judge_has_the_same_range(cli):
    town = f"{LAST + 1} {LAST + 1}\n2\n1 {LAST + 1} {LAST - 1}\n{LAST + 1} 1 {LAST - 2}\n"
    assert cli("judge", "solve", "zones", stdin=town).stdout == f"YES\n{2 * LAST}\n"


@pytest.mark.parametrize("option", ["--nearest", "--moves 8", "--clearance 1", "--leave E"])
def test_what_needs_a_bitmap_is_refused(cli, option):
    error = cli.error(*ACROSS, *option.split())
    assert option.lstrip("-").split()[0] in error
    assert "125 PB" in error
