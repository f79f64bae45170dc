"""Penalties, inflation and speed masks."""

import math

import pytest

MASK = (
    "image: slow.pgm\nmode: scale\nresolution: 1\norigin: [-2, -1, 0]\nnegate: 0\n"
    "occupied_thresh: 1.0\nfree_thresh: 0.0\n"
)
ALONG_THE_ROOM = "--from", "3,0", "--to", "3,5"


@pytest.fixture
def mask(tmp_path):
    """Over the room, with pixels twice as large: full speed, 40% and 20% from left to right."""
    (tmp_path / "slow.pgm").write_text("P2 3 2 255\n255 102 51\n255 102 51\n")
    (tmp_path / "slow.yaml").write_text(MASK)
    return "slow.yaml"


def test_penalties_multiply(cli, tmp_path):
    (tmp_path / "wet floor.txt").write_text("rect 0 2 0 3\n")
    question = "path", "--size", "1x5", "--from", "0,0", "--to", "0,4"
    penalties = "--penalty", "3 rect 0 1 0 2 mud", "--penalty", " 0.5  wet floor.txt"
    assert cli.json(*question, *penalties)["cost"] == 3 + 1.5 + 0.5 + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rect 0 1 0 2", "a factor and then a zone"),
        ("3", "a factor and then a zone"),
        ("3 blob 1 2", "--penalty: "),
        ("3 nowhere.txt", "nowhere.txt"),
        ("-2 square 0 0 1", "0 or more"),
    ],
)
def test_a_bad_penalty(cli, text, cause):
    assert cause in cli.error("info", "--size", "3x3", f"--penalty={text}")


def test_inflation_in_world_units(cli, room):
    margin = "--world", "--inflation", "0.5", "--inflation-decay", "2", "--inflation-weight", "3"
    cost = cli.json("path", room, *margin, "--from=-1.75,-0.75", "--to", "0.75,-0.75")["cost"]
    assert cost == pytest.approx(0.5 * (5 + 3 / math.e))
    assert "needs --inflation" in cli.error("info", room, "--inflation-weight", "3")


def test_a_speed_mask_makes_its_dark_places_dear(cli, room, mask):
    cost = cli.json("path", room, "--speed", mask, *ALONG_THE_ROOM)["cost"]
    assert cost == pytest.approx(1 + 2 / 0.4 + 2 / 0.2)
    other_way = "--speed-base", "0", "--speed-multiplier", "1"
    cost = cli.json("path", room, "--speed", mask, *other_way, *ALONG_THE_ROOM)["cost"]
    assert cost == pytest.approx(1 + 2 / 0.6 + 2 / 0.8)


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        ("slow.yaml", "scale", "trinary", "needs the mode scale or raw"),
        ("slow.yaml", "[-2,", "[200,", "see to its origin"),
        ("slow.pgm", " 51", " 0", "as in Nav2, that is no limit"),
    ],
)
def test_a_mask_that_limits_less_than_it_seems_to(cli, room, mask, file, old, new, warning):
    changed = cli.folder / file
    changed.write_text(changed.read_text().replace(old, new))
    assert warning in cli("path", room, "--speed", mask, *ALONG_THE_ROOM).stderr


def test_a_speed_mask_is_not_taken_for_costs(cli, mask):
    assert "slow.yaml as --speed" in cli("info", "--costs", "slow.pgm").stderr
    assert "as --speed" in cli.error("info", "--costs", mask)
    assert "give its YAML file" in cli.error("info", "--size", "2x3", "--speed", "slow.pgm")


def test_the_depot_s_speed_mask(cli, data):
    depot, mask = data / "ros" / "depot.yaml", data / "ros" / "depot_speed.yaml"
    question = "path", depot, "--moves", "8", "--from", "150,20", "--to", "150,580"
    plain, slowed = cli.json(*question), cli.json(*question, "--speed", mask)
    assert slowed["cost"] > plain["cost"]


@pytest.mark.parametrize(("radius", "cause"), [("0.5", "less than a cell"), ("2", "the clearance")])
def test_an_inflation_that_reaches_no_free_cell(cli, room, radius, cause):
    assert cause in cli("info", room, "--clearance", "2", "--inflation", radius).stderr
