import csv
import json
import os
import pty
import random
import subprocess
import time

import pytest

YARD = "...#.\n.#.#.\n...#.\n"
QUERIES = "0,0,0,2\n0,0,0,4\n1,1,0,0\n0,0,1,1\n2,2,2,2\n"
SCENARIO = (
    "version 1\n0\tmaps/yard.map\t5\t3\t0\t0\t2\t0\t2\n0\tmaps/yard.map\t5\t3\t0\t0\t4\t0\t0\n"
)


@pytest.fixture
def batch(cli, tmp_path):
    (tmp_path / "yard.txt").write_text(YARD)
    return lambda *options, queries=QUERIES: (
        cli("batch", "yard.txt", "--queries", "-", *options, stdin=queries).stdout
    )


def test_every_query_gets_its_status(batch):
    assert batch().splitlines() == [
        "query,status,cost,length,steps,bends",
        "0,found,2,2,2,0",
        "1,no_route,,,,",
        "2,start_blocked,,,,",
        "3,goal_blocked,,,,",
        "4,found,0,0,0,0",
    ]


def test_json_is_that_of_path(cli, batch):
    rule = ["--bend-cost", 3, "--minimize", "cost,bends"]
    (line,) = batch("--json", *rule, queries="0,0,1,2").splitlines()
    assert json.loads(line) == cli.json("path", "yard.txt", "--from", "0,0", "--to", "1,2", *rule)
    assert batch(*rule, queries="0,0,1,2").endswith("\n0,found,6,3,3,1\n")


def test_only_explain_gives_reasons(batch):
    assert "message" not in batch("--json")
    answers = [json.loads(line) for line in batch("--json", "--explain").splitlines()]
    assert ["message" in answer for answer in answers] == [False, True, True, True, False]
    rows = csv.DictReader(batch("--explain").splitlines())
    assert [row["message"] for row in rows] == [answer.get("message", "") for answer in answers]


def test_columns_stand_in_for_the_headings(batch):
    queries = "from_row,from_col,to_row,to_col,leave\n0,0,0,2,\n0,0,0,2,E\n0,0,0,2,N\n"
    rows = list(csv.DictReader(batch("--leave", "S", "--explain", queries=queries).splitlines()))
    assert [row["steps"] for row in rows] == ["6", "2", ""]
    assert "heading" in rows[2]["message"]


def test_world_positions_go_in_and_out(cli, room):
    queries = "from_x,from_y,to_x,to_y\n-1.9,0.9,-0.6,0.6\n"
    route = cli.json("batch", room, "--world", "--queries", "-", stdin=queries)
    assert (route["cost"], route["waypoints"]) == (1, [[-1.75, 0.75], [-0.75, 0.75]])


def test_drawings_stay_off_standard_output(batch, tmp_path):
    assert batch("--show", "--picture", "all.svg") == batch()
    assert "<svg" in (tmp_path / "all.svg").read_text()


def test_a_scenario_finds_its_map_and_is_checked(cli, tmp_path):
    folder = tmp_path / "지도 files"
    folder.mkdir()
    scenario = folder / "yard.map.scen"
    scenario.write_text(SCENARIO)
    assert "is not beside it" in cli.error("batch", "--queries", scenario)
    (folder / "yard.map").write_text(
        "type octile\nheight 3\nwidth 5\nmap\n" + YARD.replace("#", "@")
    )
    assert (
        cli("batch", "--queries", scenario, "--check").stderr == "2 of 2 recorded lengths match\n"
    )

    scenario.write_text(SCENARIO.replace("\t2\n", "\t2.01\n").replace("\t0\n", "\t4\n"))
    assert cli("batch", "--queries", scenario).stderr == ""
    assert cli("batch", "--queries", scenario, "--check", status=1).stderr.splitlines() == [
        "Query 0: found 2, recorded 2.01",
        "Query 1: found no route, recorded 4",
        "0 of 2 recorded lengths match",
    ]


def test_a_scenario_implies_eight_moves(cli):
    options = ["batch", "--size", "2x2", "--queries", "-"]
    scenario = "version 1\n0 open.map 2 2 0 0 1 1 1.41\n"
    assert cli.json(*options, stdin=scenario)["steps"] == 1
    assert cli.json(*options, "--moves", 4, stdin=scenario)["steps"] == 2


@pytest.mark.parametrize(
    ("option", "queries", "cause"),
    [
        ("--check", QUERIES, "--check needs a .scen"),
        ("--threads=-1", QUERIES, "--threads: '-1' is not a whole number"),
        ("--json", QUERIES + "0,0,9,9", "standard input:6: the goal 9,9 is outside"),
    ],
)
def test_bad_input_prints_no_row(cli, option, queries, cause):
    assert cause in cli.error("batch", "--size", "3x5", "--queries", "-", option, stdin=queries)


@pytest.mark.parametrize("rule", ["--moves 4", "--moves 8", "--moves 8 --bend-cost 2"])
def test_threads_do_not_change_the_output(cli, tmp_path, rule):
    chance = random.Random(1)
    rows = ("".join(chance.choices(".#", [4, 1], k=30)) for _ in range(30))
    (tmp_path / "noise.txt").write_text("\n".join(rows))
    queries = "\n".join(",".join(map(str, chance.choices(range(30), k=4))) for _ in range(600))
    options = ["batch", "noise.txt", "--queries", "-", "--json", *rule.split()]
    one, two, eight = (cli(*options, "--threads", n, stdin=queries).stdout for n in (1, 2, 8))
    assert one.count("\n") == 600
    assert one == two == eight


def test_a_terminal_gets_a_progress_bar(cli, tmp_path):
    (tmp_path / "many.csv").write_text("0,0,1,1\n" * 30_000)
    ours, theirs = pty.openpty()
    command = [cli.path, "batch", "--size", "2x2", "--queries", tmp_path / "many.csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs) as process:
        os.close(theirs)
        process.stdout.readline()
        time.sleep(0.15)  # The full pipe holds the batch up for longer than a tick of the bar.
        assert process.stdout.read().count(b"\n") == 30_000
    shown = b""
    while not shown.endswith(b" \r"):
        shown += os.read(ours, 4096)
    os.close(ours)
    assert b"/30000" in shown


def test_every_published_length(cli, data):
    scenarios = sorted((data / "movingai").glob("*.scen"))
    assert scenarios
    for scenario in scenarios:
        count = len(scenario.read_text().strip().splitlines()) - 1
        done = cli("batch", "--queries", scenario, "--check")
        assert done.stderr == f"{count} of {count} recorded lengths match\n"
