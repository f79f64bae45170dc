"""The options that say how a route moves and ends. tests/planner checks that routes are best."""

import json
import math

import numpy as np
import pytest

OPEN = ["path", "--size", "6x9", "--from", "0,0"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--to 3,8 --moves 8 --diagonal 1", {"cost": 8, "steps": 8}),
        ("--to 3,3 --moves 8 --diagonal 1.5", {"cost": 4.5, "length": 3 * math.sqrt(2)}),
        ("--to 2,4 --moves 16", {"cost": 2 * math.sqrt(5), "steps": 2, "bends": 0}),
        ("--to 1,1 --moves hex", {"cost": 2}),
        ("--to 1,1 --moves hex --hex even-r", {"cost": 1}),
        ("--to 5,8 --wrap both", {"cost": 2, "jumps": [0, 1]}),
        ("--to 0,8 --wrap rows", {"cost": 8}),
        ("--to 0,1 --via 0,4", {"cost": 7, "bends": 2, "waypoints": [[0, 0], [0, 4], [0, 1]]}),
        ("--to 0,4 --facing W --bend-cost 1000", {"cost": 2004}),
        ("--to 2,2 --leave S,W --minimize bends", {"waypoints": [[0, 0], [2, 0], [2, 2]]}),
        ("--to 0,4 --max-cost 4", {"cost": 4}),
        ("--to 5,8 --body 2x3 --nearest", {"status": "partial", "shortfall": math.sqrt(5)}),
        ("--to 0,4 --escape 1", {"escaped": 0}),
    ],
)
def test_a_route(cli, options, expected):
    answer = cli.json(*OPEN, *options.split())
    for name, value in expected.items():
        assert answer[name] == (pytest.approx(value) if isinstance(value, float) else value)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--moves hex --diagonal 1", "--diagonal has no meaning on hexagons"),
        ("--moves hex --corners always", "--corners has no meaning on hexagons"),
        ("--moves hex --body 2x2", "--body has no meaning on hexagons"),
        ("--moves hex --leave N", "have no heading N"),
        ("--moves hex --hex odd-q --wrap cols", "--wrap needs an even number of columns"),
        ("--hex even-q", "--hex needs --moves hex"),
        ("--diagonal 1", "--diagonal needs --moves 8"),
        ("--moves 8 --diagonal 2.5", "1 to 2, not 2.5"),
        ("--max-rise 1", "--max-rise needs the heights of the cells; give them as --elevation"),
        ("--slope-cost tobler", "--slope-cost needs the heights"),
        ("--slope-cost toblr", "toblr"),
        ("--tolerance 1", "--tolerance needs --nearest"),
        ("--escape -1", "0 or more"),
        ("--facing NE", "needs 8 moves"),
        ("--via 6,0", "the stop 6,0 is outside the grid"),
        ("--body 0x2", "--body"),
    ],
)
def test_what_has_no_meaning_is_refused_by_name(cli, options, words):
    assert words in cli.error(*OPEN, "--to", "1,1", *options.split())


def test_a_jump_has_its_own_arrow(cli, tmp_path):
    (tmp_path / "links.csv").write_text("0,1,5,7,0.5\n")
    printed = cli(*OPEN, "--to", "5,8", "--links", "links.csv").stdout
    assert printed == "Route of cost 2.5 and length 2: 3 steps, 0 bends\n0,0 > 0,1 >> 5,7 > 5,8\n"


def test_a_one_way_cell_is_passed_one_way(cli):
    ledge = ["path", "-", "--legend", ">=exit:E"]
    assert cli.json(*ledge, stdin="S.>.G\n")["cost"] == 4
    why = cli.json(*ledge, stdin="G.>.S\n", status=1)
    assert (why["code"], why["pinch"]) == ("exits", [0, 2])


def test_limits_say_what_would_open_the_way(cli):
    hill = ["path", "--elevation", "-", "--from", "0,0", "--to", "0,2"]
    why = cli.json(*hill, "--max-grade", "10%", stdin="-1,-0.876,-0.9\n", status=1)
    assert why["message"] == "the gentlest route needs a grade of 12.4%, at 0,0"
    assert (why["code"], why["limit"], why["needed"]) == ("slope", "max_grade", 0.124)
    assert cli.json(*hill, "--max-grade", "12.4%", stdin="-1,-0.876,-0.9\n")["cost"] == 2
    why = cli.json(*OPEN, "--to", "5,8", "--max-cost", 12, status=1)
    assert (why["code"], why["needed"]) == ("max_cost", 13)


def test_a_grade_without_its_sign_is_doubted(cli):
    question = ["path", "--elevation", "-", "--from", "0,0", "--to", "0,1", "--max-grade"]
    assert "write 25%" in cli(*question, "25", stdin="1,2\n").stderr
    assert cli(*question, "1", stdin="1,2\n").stderr == ""


def test_a_table_of_percentages_without_their_sign_is_doubted(cli, tmp_path):
    question = ["path", "--elevation", "-", "--from", "0,0", "--to", "0,1", "--slope-cost", "t.csv"]
    (tmp_path / "t.csv").write_text("grade,factor\n-30,2\n0,1\n30,4\n")
    assert "from -3000% to 3000%" in cli(*question, stdin="1,1.3\n").stderr
    (tmp_path / "t.csv").write_text("slope_pct,factor\n-30,2\n0,1\n30,4\n")
    assert cli.json(*question, stdin="1,1.3\n")["cost"] == 4
    (tmp_path / "t.csv").write_text("grade,speed\n-0.3,2\n0.3,4\n")
    assert cli.error(*question, stdin="1,1.3\n").rstrip().endswith("the columns grade,factor")


def test_a_link_into_a_wall_is_doubted(cli, tmp_path):
    (tmp_path / "links.csv").write_text("0,0,0,2,1\n0,0,0,1,1\n")
    done = cli("path", "-", "--links", "links.csv", stdin="S#G\n")
    assert "links.csv:2: this link is of no use, as the cell 0,1 is a wall" in done.stderr


def test_a_tolerance_rules_out_a_far_end(cli):
    question = ["path", "-", "--nearest", "--tolerance"]
    assert cli.json(*question, 2, stdin="S..#G\n")["shortfall"] == 2
    why = cli.json(*question, 1.9, stdin="S..#G\n", status=1)
    assert (why["status"], why["shortfall"]) == ("no_route", 2)


def test_an_escape_avoids_the_nearer_pocket(cli):
    question = ["path", "-", "--zone", "rect 0 1 0 4", "--escape"]
    assert cli.json(*question, 3, stdin="..S....G\n")["escaped"] == 3
    assert cli.json(*question, 2, stdin="..S....G\n", status=1)["needed"] == 3


def test_a_batch_has_the_columns_that_its_rule_needs(cli, tmp_path):
    (tmp_path / "map.txt").write_text("....#.\n")
    queries = 'from_row,from_col,to_row,to_col,leave\n0,0,0,5,"E,S"\n0,1,0,4,\n0,5,0,0,\n'
    options = ["--zone", "rect 0 0 0 0", "--escape", 1, "--nearest", "--tolerance", 2]
    assert cli("batch", "map.txt", "--queries", "-", *options, stdin=queries).stdout.split() == [
        "query,status,cost,length,steps,bends,shortfall,escaped",
        "0,partial,3,3,3,0,2,1",
        "1,partial,2,2,2,0,1,0",
        "2,no_route,,,,,,",
    ]


def test_a_field_takes_steps_and_no_ends(cli, tmp_path):
    (tmp_path / "hill.asc").write_text(
        "ncols 4\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 0 -1 -9999\n"
    )
    question = ["field", "--elevation", "hill.asc", "--world", "--from", "15,5"]
    cli(*question, "--slope-cost", "tobler", "-o", "times.npy")
    up, down = (6 * math.exp(3.5 * abs(grade + 0.05)) for grade in (0.1, -0.1))
    assert np.load(tmp_path / "times.npy")[0].tolist() == pytest.approx([up, 0, down, math.inf])
    assert "--via" in cli.error(*question, "--json", "--via", "5,5")


def test_heights_must_cover_the_map(cli, tmp_path):
    (tmp_path / "heights.csv").write_text("1,2\n3,4\n")
    done = cli("path", "-", "--elevation", "heights.csv", "--json-errors", stdin="S.G\n", status=2)
    assert json.loads(done.stderr)["code"] == "shape_mismatch"


def test_a_hexagonal_tiled_map_brings_its_moves(cli, tmp_path):
    layer = {"type": "tilelayer", "name": "a", "width": 2, "height": 2, "data": [0] * 4}
    hexagons = {"orientation": "hexagonal", "staggeraxis": "y", "staggerindex": "even"}
    level = {"type": "map", "width": 2, "height": 2, "layers": [layer], **hexagons}
    (tmp_path / "level.tmj").write_text(json.dumps(level))
    question = ["path", "level.tmj", "--from", "0,0", "--to", "1,1"]
    assert cli.json(*question)["cost"] == 1
    assert "hexagons that lie even-r" in cli(*question, "--moves", 4).stderr


def test_info_lists_what_bears_on_steps(cli, examples):
    files = ["--legend-file", examples / "floors_legend.csv"]
    files += ["--links", examples / "floors_stairs.csv"]
    facts = cli.json("info", examples / "floors.txt", *files, "--wrap", "cols", "--body", "2x2")
    assert [facts[name] for name in ("one_way_cells", "links", "wrap", "body")] == [
        *(2, 1, "cols"),
        [2, 2],
    ]
    heights = cli.json("info", "--elevation", examples / "hills.asc")["elevation"]
    assert heights == {"lowest": 200, "highest": 383}
