"""Lines at any angle, smoothing and poses through the command."""

import csv
import json
import math
import re

import pytest

WALL = "S.#..\n..#..\n....G\n"
LARGE_MAPS = "32room_000 Berlin_0_1024 TheFrozenSea brc202d maze512-8-0 random512-30-0"


def rows_of(text):
    return [[float(field) for field in row] for row in list(csv.reader(text.splitlines()))[1:]]


@pytest.fixture
def wall(tmp_path):
    (tmp_path / "wall.txt").write_text(WALL)
    return "wall.txt"


def test_waypoints_are_real_numbers(cli, wall):
    route = cli.json("path", wall, "--moves", "any")
    assert route["waypoints"] == [[0, 0], [1.5, 1.5], [2, 4]]
    assert route["length"] == pytest.approx(math.hypot(1.5, 1.5) + math.hypot(0.5, 2.5))
    assert "2 legs, 1 bend\n0,0 > 1.5,1.5 > 2,4\n" in cli("path", wall, "--moves", "any").stdout


def test_a_line_in_world_units_and_as_geojson(cli, room, tmp_path):
    ends = "--from", "-1.75,0.75", "--to", "0.75,0.75"
    route = cli.json("path", room, "--world", "--moves", "any", *ends, "--geojson", "line.geojson")
    corners = [[-1.75, 0.75], [-0.5, -0.5], [0, -0.5], [0.75, 0.75]]
    assert route["waypoints"] == corners
    [feature] = json.loads((tmp_path / "line.geojson").read_text())["features"]
    assert feature["geometry"]["coordinates"] == corners


def test_batch_matrix_and_live_agree_with_path(cli, wall):
    for rule in (["--moves", "any"], ["--moves", 8, "--smooth"]):
        route = cli.json("path", wall, *rule)
        assert cli.json("batch", wall, *rule, "--queries", "-", stdin="0,0,2,4\n") == route
        matrix = cli.json("matrix", wall, *rule, "--from", "0,0", "--to", "2,4", "--to", "0,1")
        assert matrix["costs"] == [[route["cost"], 1]]
        line = json.dumps({"op": "path", "from": [0, 0], "to": [2, 4]})
        assert json.loads(cli("live", wall, *rule, stdin=line + "\n").stdout) == route


def test_pictures(cli, wall, tmp_path):
    shown = cli("path", wall, "--moves", "any", "--show", "--picture", "any.svg").stdout
    assert shown.startswith("S.#..\n.╲#..\n..•─G\n")
    line = re.findall(r'points="([^"]*)"', (tmp_path / "any.svg").read_text())[-1]
    (x, y), bend, goal = (tuple(map(float, point.split(","))) for point in line.split())
    cell = (goal[0] - x) / 4
    assert bend == (x + 1.5 * cell, y + 1.5 * cell)


def test_costs_are_pointed_to_smoothing(cli, wall):
    assert "use --smooth" in cli.error("path", wall, "--moves", "any", "--inflation", 2)
    assert "--bend-cost does not go with --smooth" in cli.error(
        "path", wall, "--smooth", "--bend-cost", 1
    )
    assert "no effect with --smooth" in cli("path", wall, "--smooth", "--charge", "entered").stderr


def test_poses(cli, room, wall, tmp_path):
    ends = "--from", "-1.75,0.75", "--to", "-1.75,-0.25"
    cli("path", room, "--world", *ends, "--poses", "poses.csv")
    down = [[-1.75, y, -math.pi / 2] for y in (0.75, 0.25, -0.25)]
    assert rows_of((tmp_path / "poses.csv").read_text()) == down
    done = cli("path", wall, "--to", "0,1", "--poses", "-", "--spacing", 0.75)
    assert done.stdout == "x,y,yaw\n0,0,0\n0.75,0,0\n1,0,0\n"
    cli("path", wall, "--to", "0,2", "--poses", "poses.csv", status=1)
    assert (tmp_path / "poses.csv").read_text() == "x,y,yaw\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--spacing", 1], "--spacing needs --poses"),
        (["--poses", "poses.csv", "--spacing", 0], "must be a number above 0"),
        (["--poses", "poses.npy"], "name it .csv"),
        (["--poses", "-", "--json"], "cannot share standard output"),
    ],
)
def test_bad_poses(cli, wall, options, cause):
    assert cause in cli.error("path", wall, *options)


@pytest.mark.parametrize("name", [*LARGE_MAPS.split(), "scene_mp_2p_01", "arena", "den520d"])
def test_recorded_lengths(cli, data, name):
    recorded = data / "anyangle" / f"{name}.csv"
    grid = data / "movingai" / f"{name}.map"
    table = cli("batch", grid, "--queries", recorded, "--moves", "any").stdout
    lengths = [float(row["length"]) for row in csv.DictReader(table.splitlines())]
    assert lengths == pytest.approx([row[4] for row in rows_of(recorded.read_text())], abs=1e-6)
