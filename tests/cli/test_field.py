import numpy as np
import pytest

YARD = "...#.\n.#.#.\n"
INF = np.inf


def field(cli, options, **more):
    return cli("field", "-", *options.split(), stdin=YARD, **more).stdout


def test_csv_on_standard_output_stands_alone(cli):
    assert field(cli, "--from 0,0 -o - --show") == "0,1,2,inf,inf\n1,inf,3,inf,inf\n"


def test_numpy_reads_both_arrays(cli, tmp_path):
    summary = field(cli, "--from 1,0 --from 1,1 --from 0,4 -o costs.npy --nearest-start who.NPY")
    assert summary == "Reached 7 of 10 cells; the highest cost is 4\n"
    costs, nearest = np.load(tmp_path / "costs.npy"), np.load(tmp_path / "who.NPY")
    assert (costs.dtype, nearest.dtype) == (np.float64, np.int32)
    assert costs.tolist() == [[1, 2, 3, INF, 0], [0, INF, 4, INF, 1]]
    assert nearest.tolist() == [[0, 0, 0, -1, 2], [0, -1, 0, -1, 2]]


def test_csv_loses_no_digit(cli, tmp_path):
    for name in ("costs.csv", "costs.npy"):
        cli("field", "--size", "70x90", "--from", "3,4", "--moves", 8, "-o", name)
    written = np.loadtxt(tmp_path / "costs.csv", delimiter=",")
    assert np.array_equal(written, np.load(tmp_path / "costs.npy"))


def test_max_cost_is_inclusive(cli):
    answer = cli.json("field", "-", "--from", "0,0", "--max-cost", 2, stdin=YARD)
    assert answer == {"status": "found", "reached": 4, "highest_cost": 2}


def test_world_units(cli, room):
    done = cli("field", room, "--world", "--from", "-1.9,0.9", "--max-cost", 0.5, "-o", "-")
    assert done.stdout.startswith("0,0.5,inf,")


def test_a_picture_needs_no_array(cli, tmp_path):
    field(cli, "--from 0,0 --picture heat.png")
    assert (tmp_path / "heat.png").read_bytes().startswith(b"\x89PNG")


def test_a_blocked_start_writes_nothing(cli, tmp_path):
    assert "the start 1,1" in field(cli, "--from 1,1 -o costs.npy", status=1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--from 0,0", "give -o FILE"),
        ("-o -", "give --from"),
        ("--from 0,0 -o costs.xls", "must end in .npy or .csv"),
        ("--from 0,0 -o a.npy --nearest-start a.npy", "a file each"),
        ("--from 0,0 -o - --json", "cannot share standard output"),
        ("--from 0,0 -o - --max-cost -1", "0 or more"),
    ],
)
def test_bad_input_names_its_cause(cli, options, cause):
    assert cause in cli.error("field", "-", *options.split(), stdin=YARD)
