import numpy as np
import pytest


def test_a_map_with_zones_and_clearance(cli):
    info = cli.json("info", "-", "--zone", "rect 0 6 1 6 gate", stdin="S.#.....\n..#....G\n")
    assert info == {
        "content": "map", "format": "text", "rows": 2, "cols": 8, "free": 12, "blocked": 4,
        "unknown": 0, "regions": 3, "largest_region": 6, "starts": [[0, 0]], "goals": [[1, 7]],
        "zones": [{"shape": "rect", "name": "gate"}], "skipped": [], "warnings": [],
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


def test_the_legend_and_all_that_was_skipped(cli):
    (cli.folder / "legend.csv").write_text("value,meaning\n5..7,free\n9,wall\n3,8\n")
    (cli.folder / "zones.txt").write_text("# works\nsquare 0 0 0\n")
    table = "junk\nSurvey\n\n# one\n# two\n,a,b\nnorth,3,5\nsouth,0,9\n"
    options = [
        "--skip",
        1,
        "--legend-file",
        "legend.csv",
        "--legend",
        "3=2",
        "--zones",
        "zones.txt",
    ]
    info = cli.json("info", "-", *options, stdin=table)
    assert [tuple(use.values()) for use in info["legend"]] == [
        ("5..7", "free", 1, False),
        ("9", "wall", 1, False),
        ("3", "8", 0, False),
        ("3", "2", 1, False),
        ("0", "free", 1, True),
    ]
    assert info["legend"][-1]["usual"] is True
    assert info["skipped"] == [
        {"what": "as asked", "first_line": 1, "last_line": 1},
        {"what": "a title", "first_line": 2, "last_line": 2},
        {"what": "blank", "first_line": 3, "last_line": 3},
        {"what": "a comment", "first_line": 4, "last_line": 5},
        {"what": "the header", "first_line": 6, "last_line": 6},
        {"what": "the row labels in column 1"},
        {"what": "a comment", "file": "zones.txt", "first_line": 1, "last_line": 1},
    ]
    text = cli("info", "-", *options, stdin=table).stdout
    assert "'3' costs 2: 1 cell\n" in text
    assert "lines 4 to 5: a comment\n" in text


def test_a_layout_goes_to_the_file_that_it_names_or_to_the_first_with_a_use_for_it(cli):
    (cli.folder / "map.txt").write_text("title\n..\n..\n")
    (cli.folder / "costs.csv").write_text("7,3\n2,2\n2,2\n")
    files = ["info", "map.txt", "--costs", "costs.csv"]
    assert cli.json(*files, "--skip", 1, "--header", "yes")["costs"]["greatest"] == 2
    assert cli.json(*files, "--header", "map=yes", "--skip", "costs=1")["costs"]["greatest"] == 2
    assert "there is no such file" in cli.error(*files, "--skip", "zones=1")
    assert "there is none" in cli.error("info", "--size", "1x1", "--skip", 1)


def test_a_table_of_zones_may_call_its_sides_w_and_h(cli, tmp_path):
    for name, header in ("long.csv", "row,col,width,height"), ("short.csv", "row,col,w,h"):
        (tmp_path / name).write_text(f"{header}\n0,1,3,2\n")
        asked = "--size", "4x6", "--from", "0,0", "--to", "0,5", "--zones", name
        assert cli.json("path", *asked)["cost"] == 9


def test_points_in_geojson_are_refused_by_name(cli, tmp_path):
    (tmp_path / "p.geojson").write_text('{"type": "Point", "coordinates": [1, 2]}')
    assert "not read from GeoJSON" in cli.error("info", "p.geojson", "--as", "points")
