"""What release 0.1 promises of the command. released_cases.py says what such a test may assert."""

import csv
import json
import re
import shlex
import signal
import subprocess
import sys
import zlib
from math import inf

import numpy as np
import pytest
from released_cases import (
    DEGREE_KM,
    HOOK_ROUTE,
    HOOKS,
    HOP_RULES,
    PNG,
    READINGS,
    ROUTE_RULES,
    STEP_RULES,
    WORLD_ROUTE,
    assert_has,
    write_files,
)

LASER = "3 2\nC*C\n...\n"
PATIENT = "--time-limit 120 --shrink-time 300"


@pytest.fixture
def run(cli):
    """Runs a line of arguments among the files of released_cases.py."""
    write_files(cli.folder)
    return lambda line, **options: cli(*shlex.split(line), **options)


@pytest.fixture
def ask(run):
    """The one JSON object that a line of arguments prints."""

    def answer(line, **options):
        (printed,) = run(f"{line} --json", **options).stdout.splitlines()
        return json.loads(printed)

    return answer


def word(value):
    return shlex.quote(",".join(map(str, value)) if isinstance(value, tuple) else str(value))


def line_of(file, keywords):
    source = "--costs marsh.csv" if file == "marsh.csv" else file
    options = (f"--{k.replace('_', '-')} {'' if v is True else v}" for k, v in keywords.items())
    return " ".join([source, *options])


def table_of(text):
    return np.loadtxt(text.splitlines(), delimiter=",", ndmin=2)


def costs_by_each_command(run, ask, line, goal, exists):
    """The cost from 0,0 by path, batch and field."""
    path = ask(f"path {line} --from 0,0 --to {word(goal)}", status=0 if exists else 1)
    batch = ask(f"batch {line} --queries -", stdin=f"0,0,{word(goal)}\n")
    field = table_of(run(f"field {line} --from 0,0 -o -").stdout)
    return [path.get("cost", inf), batch.get("cost", inf), field[goal]]


@pytest.mark.parametrize(
    ("line", "col", "cost", "region"),
    [
        *((line_of(file, how), 2, cost, region) for file, how, cost, region in READINGS),
        ("--costs marsh.csv", 2, 10, 9),
        ("--size 2x3", 2, 2, 6),
        ("--size 2x3 --zones zones.txt", 2, 4, 5),
        ("--size 2x3 --zones zones.json", 2, 4, 5),
        ("hook.asc --zones hook.yaml --zones zones.txt", 2, 4, 5),
        ("--size 6x9 --zone 'diamond 0 4 3'", 8, 16, 38),
        ("--size 6x9 --zone 'circle 0 4 3'", 8, 16, 36),
        ("--size 6x9 --zone 'square 0 4 3'", 8, 16, 26),
        ("--size 6x9 --zone 'rect 0 4 1 4' --zone 'rect 2 4 2 5 yard'", 8, 14, 50),
        ("--size 6x9 --zone 'polygon 0,3 0,5 1,5 1,3'", 8, 12, 48),
        ("--size 6x9 --zone 'square 0 4 0' --clearance 1", 8, 12, 50),
    ],
)
def test_the_grid(run, ask, line, col, cost, region):
    assert costs_by_each_command(run, ask, line, (0, col), cost < inf) == [cost] * 3
    assert ask(f"info {line}" + " --as map" * (line[0] != "-"))["largest_region"] == region


@pytest.mark.parametrize(("file", "rule", "goal", "cost"), STEP_RULES)
def test_the_rule_of_a_step(run, ask, file, rule, goal, cost):
    costs = costs_by_each_command(run, ask, line_of(file, rule), goal, cost < inf)
    assert costs == pytest.approx([cost] * 3)


@pytest.mark.parametrize(("file", "rule", "start", "goal", "facts"), ROUTE_RULES)
def test_the_rule_of_a_route(ask, file, rule, start, goal, facts):
    line = line_of(file, rule)
    assert_has(ask(f"path {line} --from {word(start)} --to {word(goal)}"), **facts)
    assert_has(ask(f"batch {line} --queries -", stdin=word(start + goal)), **facts)


def test_world_units(run, ask):
    path = ask("path hook.yaml --world --from 10.1,20.9 --to 11.4,20.9")
    queries = "from_x,from_y,to_x,to_y\n10.1,20.9,11.4,20.9\n"
    for route in path, ask("batch hook.yaml --world --queries -", stdin=queries):
        assert_has(route, cost=2, length=2, steps=4, waypoints=WORLD_ROUTE)
    assert ask("field hook.yaml --world --from 10.1,20.9")["highest_cost"] == 2
    assert ask("info hook.yaml --world --clearance 0.5")["free"] == 2
    assert ask("info hook.yaml --world --zone 'circle 10.25 20.25 0.1'")["free"] == 4


def test_a_route(run, ask):
    route = ask("path - --bend-cost 3", stdin="S#G\n...\n")
    assert_has(route, status="found", cost=10, length=4, steps=4, bends=2, waypoints=HOOK_ROUTE)
    several = ask("path hook.txt --from 0,1 --from 0,0 --to 0,2 --to 1,2 --to 1,0")
    assert_has(several, cost=1, start_index=1, goal_index=2)
    assert "1,2" in run("path hook.txt").stdout


@pytest.mark.parametrize(
    ("line", "ends", "facts"),
    [
        ("shut.txt", "0,0 0,3", {"status": "no_route"}),
        ("shut.txt --nearest", "0,0 0,3", {"status": "partial", "waypoints": [[0, 0], [0, 1]]}),
        ("ledge.txt", "0,0 0,2", {"status": "start_blocked", "nearest_free": [0, 2]}),
        ("ledge.txt", "0,2 0,3", {"status": "goal_blocked", "nearest_free": [0, 2]}),
        (
            "hook.txt --zone 'rect 0 1 0 1' --zone 'rect 1 1 1 1'",
            "0,0 0,2",
            {"blocking_zones": [1]},
        ),
        ("hook.txt --clearance 1", "1,0 1,2", {"closing_clearance": 1, "pinch": [1, 1]}),
    ],
)
def test_why_there_is_no_route(ask, line, ends, facts):
    start, goal = ends.split()
    path = ask(f"path {line} --from {start} --to {goal}", status=0 if "--nearest" in line else 1)
    for answer in path, ask(f"batch {line} --queries - --explain", stdin=f"{start},{goal}"):
        assert_has(answer, **facts)
        assert answer["message"].strip()


def test_the_table_of_a_batch(run):
    queries = "to_row,to_col,from_row,from_col,leave,arrive\n0,2,0,0,,\n0,1,0,0,,\n1,0,0,0,N,S\n"
    columns = ["query", "status", "cost", "length", "steps", "bends"]
    rows = [
        ["0", "found", "10", "4", "4", "2"],
        ["1", "goal_blocked", "", "", "", ""],
        ["2", "no_route", "", "", "", ""],
    ]
    line = "batch hook.txt --queries - --bend-cost 3"
    for threads in ("", "--threads 1", "--threads 2"):
        printed = csv.reader(run(f"{line} {threads}", stdin=queries).stdout.splitlines())
        assert [row[:6] for row in printed] == [columns, *rows]
    explained = csv.DictReader(run(f"{line} --explain", stdin=queries).stdout.splitlines())
    assert [bool(row["message"]) for row in explained] == [False, True, True]
    objects = map(json.loads, run(f"{line} --json", stdin=queries).stdout.splitlines())
    assert [each["status"] for each in objects] == ["found", "goal_blocked", "no_route"]


def test_a_scenario(ask):
    assert ask("batch --queries hook.scen --check")["waypoints"] == HOOK_ROUTE
    cutting = ask("batch --queries hook.scen --check --corners always", status=1)
    assert cutting["steps"] == 2


def test_a_field(run, ask, tmp_path):
    line = "field hook.txt --from 0,0 --from 0,2 --max-cost 1"
    summary = ask(f"{line} -o costs.npy --nearest-start starts.npy")
    assert_has(summary, status="found", reached=4, highest_cost=1)
    run(f"{line} --output costs.csv --nearest-start starts.csv")
    for name, kind, rows in [
        ("costs", np.float64, [[0, inf, 0], [1, inf, 1]]),
        ("starts", np.int32, [[0, -1, 1], [0, -1, 1]]),
    ]:
        array = np.load(tmp_path / f"{name}.npy")
        assert (array.dtype, array.tolist()) == (kind, rows)
        assert table_of((tmp_path / f"{name}.csv").read_text()).tolist() == rows
    blocked = ask("field shut.txt --zone 'rect 0 0 0 0' -o none.npy", status=1)
    assert_has(blocked, status="start_blocked", blocking_zones=[0], nearest_free=[0, 1])
    assert not (tmp_path / "none.npy").exists()


@pytest.mark.parametrize(("file", "rule", "start", "goal", "hops", "distance"), HOP_RULES)
def test_the_rule_of_a_trip(ask, file, rule, start, goal, hops, distance):
    trip = ask(f"hops {line_of(file, rule)} --from {word(start)} --to {word(goal)}")
    assert_has(trip, status="found", hops=hops, distance=distance)


@pytest.mark.parametrize(
    ("unit", "short"), [("", 111), ("km", 111), ("m", 111_195), ("mi", 69), ("nmi", 60)]
)
def test_the_units_of_a_reach(ask, unit, short):
    line = "hops globe.csv --from west --to east --reach"
    assert ask(f"{line} {short}{unit}", status=1)["min_reach"] == DEGREE_KM
    assert ask(f"{line} {short + 1}{unit}")["distance"] == DEGREE_KM


def test_a_trip(ask):
    trip = ask("hops stones.csv --id code --from P --to R")
    assert_has(trip, stops=["P", "Q", "R"], legs=[5, 10], min_reach=10, gap=["Q", "R"])
    several = ask("hops - --from 90,0 --from 0 --to 70,0 --to 50,0 --to 3,4 --reach 5", stdin="0,0")
    assert_has(several, stops=[0, None], start_index=1, goal_index=2)
    none = ask("hops stones.csv --from a --to c --reach 9", status=1)
    assert_has(none, status="no_route", min_reach=10, gap=["b", "c"])
    assert none["message"].strip()


def test_a_trip_as_geojson(run, tmp_path):
    run("hops stones.csv --from b --to c --reach 11 --geojson trip.json")
    collection = json.loads((tmp_path / "trip.json").read_text())
    assert collection["type"] == "FeatureCollection"
    line, _, last = collection["features"]
    assert_has(line["geometry"], type="LineString", coordinates=[[3, 4], [9, 12]])
    assert_has(line["properties"], hops=1, distance=10, reach=11)
    assert_has(last["geometry"], type="Point", coordinates=[9, 12])
    assert_has(last["properties"], stop=1, row=2, id="c", leg=10)


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("path hook.txt", "S#G\n└─┘\n"),
        ("batch --queries hook.scen", "S#G\n└─┘\n"),
        ("field hook.txt", "S#█\n"),
        ("hops stones.csv --from a --to c", " G\n"),
    ],
)
def test_pictures(run, tmp_path, line, drawn):
    plain = run(f"{line} --picture out.png --show")
    assert drawn in (plain.stderr if line.startswith("batch") else plain.stdout)
    assert (tmp_path / "out.png").read_bytes().startswith(PNG)
    as_json = run(f"{line} --picture out.svg --show --json")
    assert drawn in as_json.stderr
    assert json.loads(as_json.stdout)["status"] == "found"
    assert "<svg" in (tmp_path / "out.svg").read_text()


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        *((f"{file} --as map", {"format": name, "blocked": 1}) for name, file in HOOKS.items()),
        ("hook.txt", {"content": "map", "rows": 2, "cols": 3, "free": 5, "warnings": []}),
        ("shut.txt", {"regions": 2, "largest_region": 2, "starts": [[0, 0]], "goals": [[0, 3]]}),
        ("fog.csv --as map", {"free": 5, "blocked": 0, "unknown": 1}),
        ("hook.csv --as costs", {"content": "costs", "free": 6}),
        ("hook.csv --as points", {"content": "points", "points": 2, "space": "volume"}),
        ("zones.txt --as zones", {"content": "zones", "format": "zones"}),
        ("zones.json", {"content": "zones", "format": "geojson"}),
        ("stones.csv", {"format": "csv", "points": 3, "space": "plane", "first_id": "a"}),
        ("stones.csv --id code", {"first_id": "P"}),
        ("globe.csv", {"space": "globe"}),
    ],
)
def test_info(ask, line, facts):
    assert_has(ask(f"info {line}"), **facts)


def test_the_nested_facts_of_info(ask):
    assert_has(ask("info hook.yaml")["frame"], origin=[10, 20], resolution=0.5, yaw=0, unit="m")
    assert_has(ask("info tolls.csv")["costs"], least=1, mean=1.5, greatest=2, type="float32")
    assert ask("info - --as costs", stdin="0.1,2\n")["costs"]["type"] == "float64"
    assert_has(ask("info cube.csv")["ranges"], x=[0, 2], y=[0, 3], z=[0, 6])
    assert_has(ask("info globe.csv")["ranges"], lat=[0, 0], lon=[10, 11])
    assert_has(ask("info zones.txt")["zones"][0], shape="rect", name="gate")
    zones = "diamond 0 0 0\nsquare 0 0 0\ncircle 0 0 0\npolygon 0 0 0 1 1 0\n"
    shapes = [zone["shape"] for zone in ask("info -", stdin=zones)["zones"]]
    assert shapes == ["diamond", "square", "circle", "polygon"]
    parts = [[[[x, 0], [x + 1, 0], [x, 1], [x, 0]]] for x in (0, 5)]
    several = json.dumps({"type": "MultiPolygon", "coordinates": parts})
    assert ask("info -", stdin=several)["zones"][0]["shape"] == "multipolygon"
    assert ask("info hook.yaml --as zones")["zones"][0]["shape"] == "mask"
    assert "short.txt" in ask("info short.txt")["warnings"][0]


@pytest.mark.parametrize(
    ("names", "text", "answer"),
    [
        ("zones 26009", "2 3\n1\n1 2 0\n", "YES\n3\n"),
        ("zones 26009", "2 2\n2\n1 2 0\n2 1 0\n", "NO\n"),
        ("climb 2412", "2 4\n2 2\n4 4\n", "2\n"),
        ("climb 2412", "1 4\n4 4\n", "-1\n"),
        ("laser 6087", LASER, "2\n"),
    ],
)
def test_solving_and_validating(run, tmp_path, names, text, answer):
    name, number = names.split()
    (tmp_path / "input").write_text(text)
    assert run(f"judge solve {name} input").stdout == answer
    shown = run(f"judge solve {number} --show", stdin=text)
    assert shown.stdout == answer
    assert "S" in shown.stderr
    assert run(f"judge validate {name} input").stderr == ""
    assert run(f"judge validate {number}", stdin=" " + text, status=1).stdout.strip()


# The CRC-32 of each family's input for --size 20 --seed 7.
FAMILIES = {
    "zones": {
        "random": 0x08B793CC, "scatter": 0x53FD7CB3, "dense": 0xE79954D2, "huge": 0x6F923990,
        "serpentine": 0xBED090D1, "columns": 0x1C362069, "sealed": 0xAC633F06,
        "strip": 0x3D0C7D3B, "largest": 0xD22CAF0A,
    },
    "climb": {
        "random": 0x8F3A8AE0, "cloud": 0x96540B9B, "sealed": 0x931F9283, "chain": 0xA5850D3F,
        "serpentine": 0x8D500A39, "zigzag": 0x8435BCE4, "ledge": 0x35864930, "ties": 0xB32C1F8F,
        "largest": 0xC81FBF01,
    },
    "laser": {
        "random": 0x0E0A18EE, "sparse": 0xB74452CE, "dense": 0x9803D447, "serpentine": 0x803138BA,
        "ties": 0x9D615F35, "strip": 0xBC9F8712, "largest": 0xE098CB05,
    },
}  # fmt: skip


@pytest.mark.parametrize(("problem", "limit"), [("zones", 3000), ("climb", 50_000), ("laser", 100)])
def test_the_same_recipe_gives_the_same_bytes(run, problem, limit):
    line = f"judge generate {problem}"
    for family, checksum in FAMILIES[problem].items():
        text = run(f"{line} --family {family} --size 20 --seed 7").stdout
        assert zlib.crc32(text.encode()) == checksum, family
    assert run(line).stdout == run(f"{line} --family random --size {limit} --seed 1").stdout


@pytest.mark.parametrize("problem", FAMILIES)
def test_stress_passes_a_right_solution(cli, run, tmp_path, problem):
    solution = f"sh -c 'echo >> runs; exec \"$0\" judge solve {problem}' {word(cli.path)}"
    run(f"judge stress {problem} --cases 1 --save failure {PATIENT} -- {solution}")
    assert (tmp_path / "runs").read_text() == "\n"
    assert not (tmp_path / "failure").exists()


def test_stress_saves_and_shrinks_a_failure(cli, run, tmp_path):
    def failure(options):
        solution = 'cat > in; [ $(wc -c < in) -lt 20 ] && exec "$0" judge solve laser < in'
        line = f"judge stress laser --cases 8 --time-limit 120 --save failure {options}"
        report = run(f"{line} -- sh -c {word(solution)} {word(cli.path)}", status=1).stdout
        recipe = re.search(r"gridroute (judge generate .*)", report)[1]
        return (tmp_path / "failure").read_text(), recipe

    saved, recipe = failure("--shrink-time 0 --seed 5")
    assert saved == run(recipe).stdout
    assert recipe != failure("--shrink-time 0 --seed 6")[1]
    assert 20 <= len(failure("--shrink-time 300 --seed 5")[0]) < len(saved)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
@pytest.mark.parametrize(
    ("tight", "loose", "waste"),
    [
        ("--time-limit 0.01", "--time-limit 120", "while time.process_time() < 0.05: pass"),
        (f"--memory-limit 20 {PATIENT}", f"--memory-limit 2000 {PATIENT}", "b'x' * 200_000_000"),
    ],
)
def test_the_limits_of_stress(cli, run, tight, loose, waste):
    code = f"import os, sys, time\n{waste}\nos.execv(sys.argv[1], sys.argv[1:])"
    solution = shlex.join([sys.executable, "-c", code, str(cli.path), "judge", "solve", "laser"])
    assert run(f"judge stress laser --cases 1 {tight} -- {solution}", status=1).stdout.strip()
    assert run(f"judge stress laser --cases 1 {loose} -- {solution}").stdout.strip()


def test_stress_exits_with_130_when_interrupted(cli):
    """The outer shell fills in its own $$, and then becomes the command."""
    script = 'exec "$0" judge stress laser --time-limit 120 -- sh -c "kill -INT $$; sleep 100"'
    done = subprocess.run(
        ["sh", "-c", script, cli.path],
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert done.returncode == 130


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("path hook.txt", 0),
        ("path shut.txt", 1),
        ("batch --queries hook.scen", 0),
        ("field hook.txt -o costs.npy", 0),
        ("hops stones.csv --from a --to c", 0),
        ("hops stones.csv --from a --to c --reach 1", 1),
        ("info hook.txt", 0),
    ],
)
def test_results_go_to_standard_output(run, line, status):
    done = run(line, status=status)
    assert (bool(done.stdout), done.stderr) == (True, "")


@pytest.mark.parametrize(
    "line",
    [
        "no-such-command",
        "path hook.txt --no-such-option",
        "path hook.txt --to 9,9",
        "path hook.txt --picture missing/out.png",
        "batch hook.txt --queries missing",
        "field missing --from 0,0 -o -",
        "hops stones.csv --from a --to nowhere",
        "info missing",
        "judge solve laser missing",
        "judge validate laser missing",
        "judge generate laser --family no-such-family",
        "judge stress laser -- ./missing",
    ],
)
def test_errors_go_to_standard_error(run, line):
    done = run(line, status=2)
    assert (done.stdout, bool(done.stderr)) == ("", True)


def test_warnings_go_to_standard_error(run):
    done = run("path short.txt --json")
    assert json.loads(done.stdout)["cost"] == 4
    assert "short.txt" in done.stderr


def test_help_and_version(run):
    judge = [f"judge {name}" for name in ("solve", "validate", "generate", "stress")]
    for command in ["", "path", "batch", "field", "hops", "info", "judge", *judge]:
        for option in ("-h", "--help"):
            assert f"gridroute {command}".strip() in run(f"{command} {option}").stdout
    assert re.match(r"gridroute \d+\.\d+\.\d+", run("--version").stdout)
