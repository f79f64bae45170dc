"""Zone names and ids stay text in JSON, CSV, SVG and the terminal."""

import csv
import json
from xml.etree import ElementTree

import pytest

NAMES = ['=1+1"\\', "a,b<&>", "\x1b[31mred\x07", "\x9b31m\x7f", "서울 역"]


def is_harmless(text):
    return all(line.isprintable() for line in text.split("\n"))


@pytest.mark.parametrize("name", NAMES)
def test_an_id(cli, tmp_path, name):
    with (tmp_path / "points.csv").open("w", encoding="utf-8") as stream:
        csv.writer(stream).writerows([["id", "x", "y"], [name, 0, 0], ["end", 1, 1]])
    trip = ["hops", "points.csv", "--from", name, "--to", "end"]
    assert is_harmless(cli(*trip, "--show", "--picture", "trip.svg").stdout)
    ElementTree.parse(tmp_path / "trip.svg")
    assert is_harmless(cli(*trip, "--reach", 1, status=1).stdout)
    assert is_harmless(cli.error(*trip, "--to", name + "?"))

    printed = cli(*trip, "--json", "--geojson", "trip.json").stdout
    assert is_harmless(printed)
    assert json.loads(printed)["stops"] == [name, "end"]
    features = json.loads((tmp_path / "trip.json").read_text())["features"]
    assert features[1]["properties"]["id"] == name


@pytest.mark.parametrize("name", NAMES)
def test_a_zone_name(cli, name):
    grid = ["--size", "1x3", "--zone", f"square 0 1 0 {name}"]
    path = ["path", *grid, "--from", "0,0", "--to", "0,2"]
    assert is_harmless(cli(*path, "--show", "--picture", "route.svg", status=1).stdout)
    ElementTree.parse(cli.folder / "route.svg")
    assert is_harmless(cli("info", *grid).stdout)
    assert cli.json("info", *grid)["zones"][0]["name"] == name
    message = cli.json(*path, status=1)["message"]

    printed = cli("batch", *grid, "--queries", "-", "--explain", stdin="0,0,0,2").stdout
    assert is_harmless(printed)
    (row,) = csv.DictReader(printed.splitlines())
    assert row["message"] == message
    assert not message.startswith(tuple("=+-@"))


@pytest.mark.parametrize("name", NAMES)
def test_a_file_name(cli, name):
    path = ["path", "--from", "0,0", "--to", "0,1", "--picture", "route.svg"]
    assert is_harmless(cli.error(*path, name))
    assert is_harmless(cli.error(*path[:-1], f"{name}/route.svg", "--size", "1x2"))
    (cli.folder / name).write_text("...\n..\n")
    warning = cli(*path, name).stderr
    assert "short rows are padded" in warning
    assert is_harmless(warning)
    ElementTree.parse(cli.folder / "route.svg")


@pytest.mark.parametrize("option", ["--moves", "--from", "--format", "--zone", "--\x1b[2J"])
def test_an_argument(cli, option):
    assert is_harmless(cli.error("path", "--size", "1x2", "--to", "0,0", option, "\x1b[31m"))
