"""The command `wires`, and the names of a batch."""

import csv
import json
from xml.etree import ElementTree

import pytest

HEADER = "name,from_row,from_col,to_row,to_col\n"
DOOR = "..#..\n.....\n..#..\n"


@pytest.fixture
def diagram(examples):
    return examples / "diagram.txt", "--nets", examples / "diagram_wires.csv", "--bend-cost", 5


def words_in(file):
    return [text.text for text in ElementTree.parse(file).iterfind(".//{*}text")]


def test_json_has_each_wire_and_the_sums(cli, diagram, examples):
    wiring = cli.json("wires", *diagram)
    assert list(wiring) == ["status", "wires", "crossings", "cost", "lower_bound"]
    assert list(wiring["wires"][0]) == [
        "name",
        "status",
        "cost",
        "bends",
        "waypoints",
        "lower_bound",
        "start",
        "goal",
    ]
    assert wiring["cost"] == sum(wire["cost"] for wire in wiring["wires"])
    alone = cli("batch", diagram[0], "--queries", examples / "diagram_wires.csv", "--bend-cost", 5)
    rows = list(csv.DictReader(alone.stdout.splitlines()))
    assert [wire["name"] for wire in wiring["wires"]] == [row["name"] for row in rows]
    assert wiring["lower_bound"] == sum(float(row["cost"]) for row in rows)


def test_failed_nets_are_named_with_their_rivals(cli, tmp_path):
    (tmp_path / "nets.csv").write_text(HEADER + "top,0,0,0,4\nlow,2,0,2,4\nwalled,0,2,0,1\n")
    arguments = "wires", "-", "--nets", "nets.csv"
    wiring = cli.json(*arguments, "--picture", "p.svg", stdin=DOOR, status=1)
    top, low, walled = wiring["wires"]
    assert (wiring["status"], wiring["cost"], wiring["lower_bound"]) == ("partial", 6, 6)
    assert (top["status"], walled["status"]) == ("found", "start_blocked")
    assert (low["status"], low["cost"], low["waypoints"], low["rivals"]) == (
        "no_route",
        None,
        [],
        [0],
    )
    assert low["contested"][0] == 1
    assert {"top", "low", "not routed", "contested"} <= set(words_in(tmp_path / "p.svg"))
    (tmp_path / "old.json").write_text(json.dumps(wiring))
    assert cli.json(*arguments, "--previous", "old.json", stdin=DOOR, status=1)["cost"] == 6
    lines = cli(*arguments, stdin=DOOR, status=1).stdout.splitlines()
    assert lines[0].startswith("1 of 3 wires")
    assert lines[2] == f"low: no route: {low['message']}"


def test_previous_wires_stay(cli, tmp_path):
    (tmp_path / "nets.csv").write_text(HEADER + "a,0,0,0,4\nb,4,0,4,4\n")
    far_round = [[0, 0], [2, 0], [2, 4], [0, 4]]
    off_the_grid = [[4, 0], [9, 0], [9, 4], [4, 4]]
    wires = [{"waypoints": points} for points in (off_the_grid, [], far_round)]
    (tmp_path / "old.json").write_text(json.dumps({"wires": wires}))
    wiring = cli.json("wires", "--size", "5x5", "--nets", "nets.csv", "--previous", "old.json")
    assert [wire["waypoints"] for wire in wiring["wires"]] == [far_round, [[4, 0], [4, 4]]]


def test_world_units_go_there_and_back(cli, tmp_path, room):
    (tmp_path / "nets.csv").write_text("from_x,from_y,to_x,to_y\n-1.75,0.75,0.75,0.75\n")
    arguments = "wires", room, "--nets", "nets.csv", "--world"
    first = cli.json(*arguments, "--bend-cost", 1, "--geojson", "w.geojson")
    assert (first["cost"], first["wires"][0]["waypoints"][0]) == (7.5, [-1.75, 0.75])
    assert (
        json.loads((tmp_path / "w.geojson").read_text())["features"][0]["properties"]["cost"] == 7.5
    )
    detour = [[-1.75, 0.75], [-1.25, 0.75], [-1.25, -0.75], [0.75, -0.75], [0.75, 0.75]]
    first["wires"][0]["waypoints"] = detour
    (tmp_path / "old.json").write_text(json.dumps(first))
    assert cli.json(*arguments, "--previous", "old.json")["wires"][0]["waypoints"] == detour


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cut short"),
        ("[]", "not the JSON of a wiring"),
        ('{"wires": [7]}', "wire 0: 'waypoints' must be"),
        ('{"wires": [{"waypoints": [[1, "2"]]}]}', "pairs of numbers"),
        ('{"wires": [{"waypoints": [[1, 2.5]]}]}', "whole"),
    ],
)
def test_a_bad_previous_file_is_named(cli, tmp_path, diagram, text, cause):
    (tmp_path / "old.json").write_text(text)
    message = cli.error("wires", *diagram, "--previous", "old.json")
    assert "old.json" in message
    assert cause in message


def test_bad_options_are_refused(cli, diagram):
    assert "--spacing" in cli.error("wires", *diagram, "--spacing", "-1")
    assert "crossing cost" in cli.error("wires", *diagram, "--crossing-cost", "-1")
    assert "--moves" in cli.error("wires", *diagram, "--moves", "8")
    assert "no wrapped edges" in cli.error("wires", *diagram, "--wrap", "cols")
    done = cli("wires", *diagram, "--no-crossings", "--crossing-cost", 1, status=1)
    assert "--crossing-cost has no effect" in done.stderr


def test_a_timeout_gives_what_there_is(cli, diagram):
    wiring = cli.json("wires", *diagram, "--timeout", 0, status=1)
    assert {wiring["status"], *(wire["status"] for wire in wiring["wires"])} == {"timed_out"}


def test_a_batch_keeps_names_as_text_in_its_last_column(cli, tmp_path):
    names = ["plain name", 'a,"b"', "=1+1", "<é>", ""]
    with (tmp_path / "q.csv").open("w", encoding="utf-8") as file:
        file.write(HEADER)
        csv.writer(file).writerows([name, 2 * row, 0, 2 * row, 9] for row, name in enumerate(names))
    arguments = "batch", "--size", "10x10", "--queries", "q.csv"
    done = cli(*arguments, "--explain", "--picture", "p.svg", "--geojson", "r.geojson")
    header, *rows = csv.reader(done.stdout.splitlines())
    assert header[-2:] == ["message", "name"]
    assert [row[-1] for row in rows] == [name.replace("=", "'=") for name in names]
    assert set(names[:-1]) <= set(words_in(tmp_path / "p.svg"))
    features = json.loads((tmp_path / "r.geojson").read_text())["features"]
    assert [feature["properties"]["name"] for feature in features] == names
    assert [
        json.loads(line)["name"] for line in cli(*arguments, "--json").stdout.splitlines()
    ] == names
