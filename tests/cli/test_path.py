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


def test_no_route_is_exit_1(cli):
    assert cli.json("path", "-", stdin="S#G\n", status=1)["status"] == "no_route"


def test_show_keeps_json_output_clean(cli):
    done = cli(*OPEN, "--json", "--show")
    assert done.stdout.count("\n") == 1
    assert "S" in done.stderr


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
    ],
)
def test_bad_input_names_its_cause(cli, arguments, cause):
    assert cause in cli.error("path", *arguments.split())
