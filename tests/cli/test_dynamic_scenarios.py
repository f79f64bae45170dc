"""The dynamic scenarios of the Grid-based Path Planning Competition."""

import pytest

PATCHES = (
    "type patch\npatches 2\n"
    "patch 0\nheight 2\nwidth 1\nmap\n@\nT\n"
    "patch 1\nheight 1\nwidth 2\nmap\n.@\n"
)
SCENARIO = """version 2
height 3
width 5
cost 2 euclidean octile
patch two walls.patch
commands
Q 0 0 0 4 0 4 4
P 1 0 2 0
Q 1 0 0 4 0 5.1 6.8284271
P 2 0 2 1
Q 2 0 0 4 0 -1 -1
P 3 1 2 2
P 3 1 2 0
Q 3 0 1 2 0 2.3 2.4142136
P 4 0 0 0
"""


@pytest.fixture
def scenario(tmp_path):
    (tmp_path / "two walls.patch").write_text(PATCHES)
    (tmp_path / "day.scen").write_text(SCENARIO)
    return tmp_path / "day.scen"


def test_the_map_changes_between_queries(cli, scenario):
    done = cli("batch", "--queries", scenario, "--check", "--explain", "--show")
    assert "4 of 4 recorded lengths match" in done.stderr
    assert done.stdout.splitlines()[3].startswith("2,no_route")


def test_it_may_begin_on_a_map_of_its_size(cli, scenario):
    fenced = "--size", "3x5", "--zone", "square 0 1 0"
    assert (
        "Query 0: found" in cli("batch", *fenced, "--queries", scenario, "--check", status=1).stderr
    )
    assert "3x5" in cli.error("batch", "--size", "5x3", "--queries", scenario)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("day.scen", "P 1 0 2 0", "P 1 2 2 0", ":8: there is no patch 2"),
        ("day.scen", "P 1 0 2 0", "P 1 0 2 2", "reaches past the map"),
        ("day.scen", "P 1 0 2 0", "R 1 0 2 0", "P or Q"),
        ("day.scen", "P 1 0 2 0", "P 1 0 2", "is missing"),
        ("day.scen", "0 4 4", "0 4 4 4", "goes on"),
        ("day.scen", "Q 0 0 0", "Q 0 5 0", "x 5, y 0 is outside"),
        ("day.scen", " octile", " any", "octile"),
        ("day.scen", "width 5\n", "", "width"),
        ("day.scen", "two walls", "lost", "not beside it"),
        ("two walls.patch", "patches 2", "patches 3", "'patch 2' should come"),
        ("two walls.patch", "patches 2", "patches 1", "goes on past"),
        ("two walls.patch", "patch 1", "patch 7", "this is patch 1"),
        ("two walls.patch", ".@", ".?", ":13: column 2"),
    ],
)
def test_a_bad_file(cli, scenario, file, old, new, cause):
    path = scenario.with_name(file)
    path.write_text(path.read_text().replace(old, new))
    assert cause in cli.error("batch", "--queries", scenario)


def test_a_scenario_of_the_competition(cli, data):
    file = data / "dynamic" / "dao_arena2.scen"
    assert "2000 of 2000" in cli("batch", "--queries", file, "--check").stderr
