"""gridroute live."""

import json
import subprocess

import pytest

ACROSS = {"op": "path", "from": [0, 0], "to": [0, 4]}


def answers(cli, *requests, options=("--size", "3x5")):
    lines = (each if isinstance(each, str) else json.dumps(each) for each in requests)
    done = cli("live", *options, stdin="".join(f"{line}\n" for line in lines))
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_line_is_answered_before_the_next_is_read(cli):
    command = [cli.path, "live", "--size", "3x5"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as live:

        def ask(request):
            print(json.dumps(request), file=live.stdin, flush=True)
            return json.loads(live.stdout.readline())

        assert ask(ACROSS)["cost"] == 4
        assert ask({"op": "set", "blocked": [0, 2], "id": "é"}) == {"status": "ok", "id": "é"}
        assert ask(ACROSS)["cost"] == 6
    assert live.returncode == 0


def test_whole_numbers_may_have_a_point(cli):
    [route] = answers(cli, {"op": "path", "from": [0.0, 0.0], "to": [2.0, 2.0], "moves": 8.0})
    assert route["steps"] == 2


def test_a_line_s_stops_replace_the_command_s(cli):
    lines = ACROSS, {**ACROSS, "via": [[1, 2]]}, {**ACROSS, "via": []}
    told = answers(cli, *lines, options=("--size", "3x5", "--via", "2,2"))
    assert [route["cost"] for route in told] == [8, 6, 4]


def test_each_kind_of_edit(cli):
    edits = [
        {"op": "set", "blocked": [[0, 1], [0, 2]], "free": [[0, 2]], "costs": [[0, 4, 2.5]]},
        {"op": "paste", "corner": [0, 1], "blocked": [[0, False]], "costs": [[1, None]]},
        {"op": "add_zone", "zone": "rect 1 2 1 2 door"},
        {"op": "add_link", "from": [0, 4], "to": [0, 0], "cost": 1, "both_ways": True},
        {"op": "remove_link", "link": 0},
        {"op": "remove_zone", "zone": 0},
    ]
    told = answers(cli, *(request for edit in edits for request in (edit, ACROSS)))
    assert [answer["cost"] for answer in told[1::2]] == [7.5, 7.5, 9.5, 1, 9.5, 7.5]
    assert (told[4]["zone"], told[6]["link"]) == (0, 0)


def test_a_question_is_that_of_the_command(cli, room):
    flags = (
        "--from=-1.75,-0.75",
        "--to=0.75,0.75",
        "--via=0.25,-0.75",
        "--bend-cost=2",
        "--leave=E,N",
    )
    wanted = cli.json("path", room, "--world", "--moves", "8", *flags)
    request = {
        "op": "path",
        "from": [-1.75, -0.75],
        "to": [0.75, 0.75],
        "via": [[0.25, -0.75]],
        "bend_cost": 2,
        "leave": ["E", "N"],
    }
    assert answers(cli, request, options=(room, "--world", "--moves", "8")) == [wanted]


def test_the_other_questions(cli):
    paths, matrix, reach, between, blocked, prepared, late = answers(
        cli,
        {"op": "paths", "from": [[0, 0], [2, 2]], "to": [0, 4]},
        {"op": "matrix", "from": [[0, 0], [2, 2]]},
        {"op": "field", "from": [2, 4], "max_cost": 1},
        {"op": "field", "from": [0, 0], "to": [0, 4]},
        {"op": "blocked", "cells": [[1, 1]]},
        {"op": "prepare", "moves": 8},
        {"op": "field", "to": [0, 0], "timeout": 0},
    )
    assert [route["cost"] for route in paths["routes"]] == [4, 4]
    assert matrix["costs"] == [[0, 4], [4, 0]]
    assert (reach["corner"], reach["costs"]) == ([1, 3], [[None, 1], [1, 0]])
    assert reach["directions"] == [[-1, 4], [2, -1]]
    assert (between["costs"][1], blocked["blocked"]) == ([6] * 5, [False])
    assert (prepared["status"], late["status"]) == ("ok", "timed_out")


def test_a_follower_and_its_explanation(cli):
    step = {"op": "path", "follower": 0, "from": [0, 0], "explain": True}
    told = answers(
        cli,
        {"op": "follow", "to": [0, 4]},
        {"op": "add_zone", "zone": "square 9 9 1"},
        {"op": "remove_zone", "zone": 0},
        step,
        {"op": "add_zone", "zone": "rect 0 2 2 2 gate"},
        step,
        {"op": "unfollow", "follower": 0},
        step,
    )
    assert told[1]["warning"]["code"] == "no_effect"
    assert (told[3]["cost"], told[5]["blocking_zones"]) == (4, [1])
    assert told[7]["message"] == "there is no follower 0"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shut the door", "no valid JSON"),
        ('{"op": "set"', "cut short"),
        ("[" * 100_000, "cut short"),
        ("[1]", "one JSON object"),
        ('{"op": "set", "costs": [[0, 1, NaN]]}', "write null"),
        ('{"op": "set", "costs": [[0, 1, 1e999]]}', "too large"),
        ({"blocked": [0, 1]}, '"op" is missing'),
        ({"op": "shut"}, "none of set, paste"),
        ({"op": "set", "blocked": [0, 1], "fre": [0, 0]}, "free"),
        ({"op": "set", "blocked": [[0, 1], [7, 7]]}, "outside"),
        ({"op": "set", "blocked": [[0, 1], [1]]}, "list 1 has 1"),
        ({"op": "set", "blocked": [0, 1], "costs": [[0, 0, -1]]}, "negative"),
        ({"op": "set", "blocked": "0,1"}, "a list"),
        ({"op": "paste", "corner": [0, 1], "blocked": [[1] * 5]}, "past the grid"),
        ({"op": "add_zone", "zone": "blob"}, "blob"),
        ({"op": "remove_zone", "zone": 0.5}, "whole"),
        ({**ACROSS, "moves": 5}, '"moves"'),
        ({**ACROSS, "nearest": 1}, "true or false"),
        ({**ACROSS, "id": [1]}, '"id"'),
        ({**ACROSS, "id": 10**30}, "64 bits"),
        ({**ACROSS, "slope_cost": "-"}, "standard input"),
        ({**ACROSS, "max_rise": 1}, "--elevation"),
        ({"op": "set", "blocked": [False, True]}, "boolean"),
        ({"op": "add_zone", "zone": "rect 0 1 2 1 a\nrect 0 2 2 2 b"}, "one line"),
        ('{"op": "prepare"}\0{"op": "set"}', "NUL"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_gets_an_error_and_changes_nothing(cli, line, cause):
    error, after = answers(cli, line, "", ACROSS)
    assert (error["status"], after["cost"]) == ("error", 4)
    assert cause in error["message"]
