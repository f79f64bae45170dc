import json

import pytest

FILES = {
    "odd.txt": "S.\n.?\n",
    "zones.txt": "circle 1 1 1\n",
    "queries.csv": "from_x,from_y,to_x,to_y\n0,0,1,1\n",
    "points.csv": "id,x,y\na,0,0\na,1,1\n",
    "wide.csv": "1,2,3\n4,5,6\n",
    "deep.json": '{"features":' + "[" * 99,
}


@pytest.mark.parametrize(
    ("command", "code", "facts"),
    [
        (
            "path odd.txt",
            "malformed_file",
            {"file": "odd.txt", "line": 2, "column": 2, "value": "?", "option": "walls"},
        ),
        ("path missing.txt", "unreadable_file", {"file": "missing.txt"}),
        ("path zones.txt", "wrong_format", {"file": "zones.txt", "option": "zones"}),
        (
            "path --size 2x3 --from 0,0 --to 5,5",
            "outside_grid",
            {"shape": [2, 3], "role": "goal", "cell": [5, 5]},
        ),
        (
            "path --size 2x3 --from 0.5,0 --to 1,1",
            "not_a_cell",
            {"role": "start", "position": [0.5, 0], "option": "world"},
        ),
        ("path --size 2x3 --world", "needs_frame", {"option": "world"}),
        ("path --size 2x3 --bend-cost x", "bad_value", {"option": "bend_cost", "value": "x"}),
        ("path --size 2x3 --moovs 8", "bad_usage", {"value": "--moovs"}),
        (
            "path --size 2x2 --costs wide.csv",
            "shape_mismatch",
            {"shape": [2, 3], "expected": [2, 2]},
        ),
        (
            "path --size 99999x99999 --from 0,0 --to 1,1 --moves 8",
            "needs_bitmap",
            {"option": "moves", "shape": [99999, 99999]},
        ),
        (
            "batch --size 2x2 --queries queries.csv",
            "wrong_units",
            {"file": "queries.csv", "line": 1, "option": "world"},
        ),
        (
            "field --size 2x2 --from 0,0 -o no/f.npy",
            "unwritable_file",
            {"option": "output", "file": "no/f.npy"},
        ),
        ("hops points.csv --from a --to 0,0", "ambiguous_point", {"id": "a"}),
        ("hops points.csv --from b --to 0,0", "unknown_point", {"id": "b"}),
        (
            "hops points.csv --from 0 --to 1 --id zz",
            "bad_value",
            {"file": "points.csv", "line": 1, "option": "id", "value": "zz"},
        ),
        (
            "path --size 2x2 --from 0,0 --to 1,1 --bend-cost inf",
            "bad_value",
            {"option": "bend_cost", "value": "inf"},
        ),
        ("info deep.json", "past_limit", {"file": "deep.json", "feature": 0, "limit": 64}),
        ("judge solve laser zones.txt", "malformed_file", {"file": "zones.txt", "line": 1}),
    ],
)
def test_an_error_as_json_has_its_code_its_facts_and_the_usual_sentence(cli, command, code, facts):
    for name, text in FILES.items():
        (cli.folder / name).write_text(text)
    sentence = cli.error(*command.split()).removeprefix("gridroute: ").rstrip()
    told = json.loads(cli.error(*command.split(), "--json-errors"))
    assert told == {"status": "error", "code": code, "message": sentence, "facts": facts}


@pytest.mark.parametrize("place", range(3))
def test_the_flag_may_come_before_a_command(cli, place):
    words = ["judge", "solve", "laser", "missing"]
    words.insert(place, "--json-errors")
    assert json.loads(cli.error(*words))["code"] == "unreadable_file"


def test_a_warning_as_json(cli):
    done = cli("path", "-", "--corners", "always", "--json-errors", stdin="S..\nG\n")
    told = [json.loads(line) for line in done.stderr.splitlines()]
    assert [(each["status"], each["code"], each["facts"]) for each in told] == [
        ("warning", "doubtful_reading", {"file": "-", "line": 2}),
        ("warning", "no_effect", {"option": "corners"}),
    ]


@pytest.mark.parametrize(
    ("map_text", "options", "facts"),
    [
        ("S#G", [], {"code": "walls"}),
        ("S.G", ["--zone", "square 0 1 0"], {"code": "zones", "blocking_zones": [0]}),
        ("S.G", ["--leave", "W"], {"code": "headings", "leave": "W"}),
        ("S.G", ["--arrive", "W"], {"code": "headings", "arrive": "W"}),
        ("S#G", ["--to", "0,1"], {"code": "end_in_wall", "blocked_end": [0, 1]}),
        ("S.G", ["--zone", "square 0 0 0"], {"code": "end_in_zone", "blocked_end": [0, 0]}),
        ("S.G#", ["--clearance", 1], {"code": "end_in_clearance", "blocked_end": [0, 2]}),
        ("S...G\n..#..", ["--clearance", 1], {"code": "clearance", "pinch": [0, 2]}),
        ("0,nan,0", ["--from", "0,0", "--to", "0,2"], {"code": "unknown_space"}),
        ("0,nan,0", ["--from", "0,0", "--to", "0,1"], {"code": "end_in_unknown_space"}),
    ],
)
def test_an_explanation_has_a_code(cli, map_text, options, facts):
    assert cli.json("path", "-", *options, stdin=map_text, status=1).items() >= facts.items()


def test_a_missing_trip_has_a_code(cli):
    def code(goal):
        options = ["--from", 0, "--to", goal, "--reach", 1]
        return cli.json("hops", "-", *options, stdin="0,0\n5,5\n", status=1)["code"]

    assert (code(1), code("y>9")) == ("reach", "no_goal")
