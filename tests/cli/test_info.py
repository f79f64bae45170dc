import numpy as np
import pytest


def test_a_map_with_zones_and_clearance(cli):
    info = cli.json("info", "-", "--zone", "rect 0 6 1 6 gate", stdin="S.#.....\n..#....G\n")
    assert info == {
        "content": "map", "format": "text", "rows": 2, "cols": 8, "free": 12, "blocked": 4,
        "unknown": 0, "regions": 3, "largest_region": 6, "starts": [[0, 0]], "goals": [[1, 7]],
        "zones": [{"shape": "rect", "name": "gate"}], "warnings": [],
    }  # fmt: skip
    assert cli.json("info", "-", "--clearance", 1, stdin="..#..\n")["free"] == 2


def test_the_warehouse(cli, examples):
    text = cli("info", examples / "warehouse.yaml").stdout
    assert "Frame     origin -1,-1, 0.05 m a cell, yaw 0\n" in text
    assert "Extent    34 by 19 m; the far corner is at 33,18\n" in text
    info = cli.json("info", examples / "warehouse.yaml")
    freed = cli.json("info", examples / "warehouse.yaml", "--unknown", "free")
    assert info["free"] + info["blocked"] + info["unknown"] == 380 * 680
    assert (freed["free"], freed["regions"]) == (info["free"], info["regions"] + 1)


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("0,1\n1,0\n0,0\n1,1\n", "map"),
        ("1,2\n3,4\n", "costs"),
        ("1,2\n3,4\n5,6\n7,8\n", "points"),
        ("x,y\n0,1\n", "points"),
        ("circle 1 2 3\n", "zones"),
    ],
)
def test_guesses_what_a_file_is_for(cli, text, content):
    assert cli.json("info", "-", stdin=text)["content"] == content
    if text[0].isdigit():
        np.save(cli.folder / "a.npy", np.loadtxt(text.splitlines(), delimiter=","))
        assert cli.json("info", "a.npy")["content"] == content
        assert cli.json("info", "a.npy", "--as", "costs")["content"] == "costs"


def test_points(cli):
    info = cli.json("info", "-", "--id", "code", stdin="code,lon,lat\n0E8,10,-5\nB,20,-7\n")
    assert (info["points"], info["space"], info["first_id"]) == (2, "globe", "0E8")
    assert info["ranges"] == {"lat": [-7, -5], "lon": [10, 20]}


def test_names_cannot_reach_the_terminal_as_codes(cli):
    for text in "circle 1 2 3 \x1b[2J\n", "id,x,y\n\x1b[2J,1,2\n":
        assert "\\x1b[2J" in cli("info", "-", stdin=text).stdout
