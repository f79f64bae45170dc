import pytest

OPEN = ["path", "--size", "5x5", "--from", "0,0", "--to", "4,4"]


def test_an_open_grid_gives_one_bend(cli):
    assert cli.json(*OPEN) == {
        "status": "found",
        "cost": 8,
        "length": 8,
        "steps": 8,
        "bends": 1,
        "waypoints": [[0, 0], [0, 4], [4, 4]],
    }
    assert cli(*OPEN).stdout == "Route of cost 8: 8 steps, 1 bend\n0,0 > 0,4 > 4,4\n"


def test_a_map_marks_its_ends(cli):
    text = "#....\nS....\n#.#..\n...#.\n.#.G.\n"
    assert cli.json("path", "-", stdin=text)["steps"] == 6
    assert cli.json("path", "-", "--minimize", "bends", stdin=text)["bends"] == 2


def test_zones_count_in_the_order_given(cli, tmp_path):
    (tmp_path / "zones.txt").write_text("square 0 0 1 roadworks\n")
    far = ["--zone", "diamond 2 3 0"]
    answer = cli.json(*OPEN, *far, "--zones", "zones.txt", *far, status=1)
    assert answer["status"] == "start_blocked"
    assert answer["blocking_zones"] == [1]
    assert "roadworks" in answer["message"]


def test_a_zone_off_the_map_is_warned_of(cli):
    assert "'circle 9 9 2' covers no cell" in cli(*OPEN, "--zone", "circle 9 9 2").stderr
    assert cli(*OPEN, "--zone", "circle 2 2 0").stderr == ""


def test_no_route_is_exit_1(cli):
    assert cli.json("path", "-", stdin="S#G\n", status=1)["status"] == "no_route"


def test_show_keeps_json_output_clean(cli):
    done = cli(*OPEN, "--json", "--show")
    assert done.stdout.count("\n") == 1
    assert "S" in done.stderr


@pytest.mark.parametrize(
    ("options", "cost", "bends"),
    [
        ("--moves 8", 4 * 2**0.5, 0),
        ("--bend-cost 2.5", 10.5, 1),
        ("--leave s --arrive South --minimize cost,bends", 8, 2),
    ],
)
def test_the_rule(cli, options, cost, bends):
    route = cli.json(*OPEN, *options.split())
    assert (route["cost"], route["bends"]) == (pytest.approx(cost), bends)


def test_one_side_lies_between_the_other_corner_rules(cli):
    options = ["path", "-", "--moves", 8, "--corners", "one-side"]
    assert cli.json(*options, stdin="S#\n.G\n")["steps"] == 1
    assert cli.json(*options, stdin="S#\n#G\n", status=1)["status"] == "no_route"


def test_a_corner_rule_without_diagonals_is_warned_of(cli):
    assert "no effect without --moves 8" in cli(*OPEN, "--corners", "always").stderr
    assert cli(*OPEN, "--corners", "always", "--moves", 8).stderr == ""


def test_a_long_list_of_waypoints_is_cut_and_wrapped(cli):
    rows = ["S" + "." * 999, *["#" * 999 + ".", "." * 1000, "." + "#" * 999, "." * 1000] * 9]
    lines = cli("path", "-", "--to", "36,999", stdin="\n".join(rows)).stdout.splitlines()
    assert max(map(len, lines)) <= 100
    assert " ".join(lines).count(" > ") == 20
    assert "(18 more; --json lists all)" in " ".join(lines)


def test_several_ends_are_named(cli):
    options = [*OPEN, "--from", "2,0", "--to", "0,4", "--to", "3,0"]
    route = cli.json(*options)
    assert (route["steps"], route["start_index"], route["goal_index"]) == (1, 1, 2)
    assert "from start 1 to goal 2" in cli(*options).stdout


def test_nearest_is_partial_and_says_why(cli):
    route = cli.json("path", "-", "--nearest", stdin="S..#G\n")
    assert (route["status"], route["waypoints"]) == ("partial", [[0, 0], [0, 2]])
    summary = cli("path", "-", "--nearest", stdin="S..#G\n").stdout
    assert summary.startswith("Partial route of cost 2")
    assert route["message"] in summary


def test_world_positions_go_in_and_out(cli, room):
    options = ["path", room, "--world", "--from", "-1.9,0.9", "--to", "-.6,0.6"]
    assert cli.json(*options)["waypoints"] == [[-1.75, 0.75], [-0.75, 0.75]]
    assert cli(*options).stdout == "Route of 1 m: 2 steps, 0 bends\n-1.75,0.75 > -0.75,0.75\n"


def test_hints_for_world_positions(cli, room):
    assert "give --world" in cli.error("path", room, "--from", "-1.9,0.9", "--to", "0,0")
    assert "with --world it is inside" in cli.error("path", room, "--from", "-1,0", "--to", "0,0")
    assert "swapped" in cli.error("path", room, "--world", "--from", "0.9,-1.9", "--to", "0,0")


def test_explanations_are_in_world_units(cli, room):
    ends = ["path", room, "--world", "--from", "-1.75,0.75", "--to"]
    blocked = cli.json(*ends, "-0.25,0.75", status=1)
    assert blocked["nearest_free"] in ([-0.75, 0.75], [0.25, 0.75])
    pinched = cli.json(*ends, "0.75,0.75", "--clearance", 0.6, status=1)
    assert pinched["closing_clearance"] == pytest.approx(0.5)
    assert pinched["pinch"] == [-0.25, -0.75]


def test_invert_is_suggested_only_if_it_gives_a_route(cli):
    def summary(*options):
        return cli("path", "-", *options, stdin="##.\n", status=1).stdout

    assert "there is a route with --invert" in summary("--from", "0,0", "--to", "0,1")
    assert "there is a route without --invert" in summary(
        "--invert", "--from", "0,2", "--to", "0,2"
    )
    assert (
        cli.json("path", "-", "--from", "0,0", "--to", "0,1", "--invert", stdin="##.")["cost"] == 1
    )
    assert "--invert" not in summary("--from", "0,0", "--to", "0,2")
    assert (
        "--invert" not in cli("field", "-", "--from", "0,0", "--show", stdin="#.", status=1).stdout
    )
    assert "--invert" not in summary("--from", "0,0", "--to", "0,1", "--zone", "square 0 0 0")


@pytest.mark.parametrize(("name", "magic"), [("a.png", b"\x89PNG"), ("a.svg", b"<svg")])
@pytest.mark.parametrize(("text", "status"), [("S.G", 0), ("S#G", 1)])
def test_a_picture_with_or_without_a_route(cli, tmp_path, name, magic, text, status):
    cli("path", "-", "--picture", name, stdin=text, status=status)
    assert magic in (tmp_path / name).read_bytes()[:200]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 5x5 --from 0,0", "give --to"),
        ("--size 5x5 --from 0,0 --to 5,0", "the goal 5,0 is outside"),
        ("--size 5x5 --from 0 --to 1,1", "'0' is no"),
        ("--size 0x5 --from 0,0 --to 1,1", "--size: '0' is not a whole number"),
        ("--size 5x99999999999999999999", "is not a whole number"),
        ("--size 5x5 --minimize fun", "--minimize: 'fun' is none of cost|bends"),
        ("missing.txt", "missing.txt: cannot be read: No such file"),
        ("--from 0,0 --to 1,1", "give a MAP"),
        ("--size 5x5 --from 1,,1 --to 1,1", "'1,,1' is no position"),
        ("--size 5x5 --from 0.5,1 --to 1,1", "the start 0.5,1 is no cell"),
        ("--size 5x5 --from 0,0 --to 4294967297,1", "the goal 4294967297,1 is outside"),
        ("--size 2x9 --from 0,0 --to 8,1", "two numbers swapped"),
        ("--size 5x5 --from 0,0 --to 1,1 --leave up", "--leave: 'up' is no heading"),
        ("--size 5x5 --from 0,0 --to 1,1 --leave NE", "needs 8 moves"),
        ("--size 5x5 --from 0,0 --to 1,1 --bend-cost -1", "the bend cost must be from 0"),
        ("--size 5x5 --from 0,0 --to 1,1 --picture a.jpg", ".png"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, cause):
    assert cause in cli.error("path", *arguments.split())
