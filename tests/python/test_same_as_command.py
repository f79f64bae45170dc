"""The same words give the same answers in Python as in the command."""

import re

import numpy as np
import pytest

import gridroute as gr


def options(**keywords):
    words = []
    for name, value in keywords.items():
        words += [f"--{name.replace('_', '-')}"] + ([] if value is True else [value])
    return words


def fields(result, names):
    return {name: np.asarray(getattr(result, name)).tolist() for name in names}


@pytest.mark.parametrize(
    "rule",
    [
        {},
        {"moves": 8},
        {"moves": 8, "corners": "one-side"},
        {"moves": 8, "corners": "always", "charge": "mean"},
        {"minimize": "bends"},
        {"minimize": "cost,bends"},
        {"minimize": "bends,cost"},
        {"bend_cost": 2.5},
        {"moves": 8, "leave": "NE", "arrive": "west"},
        {"moves": 16, "diagonal": 1.5, "charge": "mean"},
        {"moves": "hex", "hex": "even-q", "facing": "S", "bend_cost": 1},
        {"leave": "N,W", "arrive": "N,E", "max_cost": 500},
    ],
)
def test_rules(cli, examples, tmp_path, rule):
    np.save(tmp_path / "costs.npy", np.random.default_rng(4).integers(1, 4, (10, 40)))
    grid = gr.load(examples / "town.txt", costs=tmp_path / "costs.npy")
    printed = cli.json("path", examples / "town.txt", "--costs", "costs.npy", *options(**rule))
    assert fields(grid.path(grid.starts, grid.goals, **rule), printed) == printed


def test_world_units_and_explanations(cli, room, tmp_path):
    grid = gr.load(tmp_path / room)
    question = ["path", room, "--world", "--from=-1.9,0.9", "--to=0.9,0.9"]
    printed = cli.json(*question)
    assert fields(grid.path((-1.9, 0.9), (0.9, 0.9), world=True), printed) == printed
    printed = cli.json(*question, "--clearance", 0.5, status=1)
    why = grid.with_clearance(0.5, world=True).explain((-1.9, 0.9), (0.9, 0.9), world=True)
    assert "pinch" in printed
    assert fields(why, printed) == printed
    assert why._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "rule",
    [{"reach": 1500}, {"reach": 1500, "metric": "great-circle", "minimize": "hops,distance"}],
)
def test_hops(cli, examples, rule):
    file = examples / "islands.csv"
    printed = cli.json("hops", file, "--from", "Noumea", "--to", "Papeete", *options(**rule))
    assert fields(gr.load_points(file).hops("Noumea", "Papeete", **rule), printed) == printed


def test_queries_with_headings(cli, examples):
    grid = gr.load(examples / "diagram.txt")
    asked = gr.load_queries(examples / "diagram_wires.csv", grid)
    routes = grid.paths(asked.starts, asked.goals, leave=asked.leave, arrive=asked.arrive)
    table = cli("batch", examples / "diagram.txt", "--queries", examples / "diagram_wires.csv")
    assert routes.costs.tolist() == [
        float(row.split(",")[2]) for row in table.stdout.splitlines()[1:]
    ]


def test_reading_options(tmp_path):
    (tmp_path / "map.txt").write_text("ab\nba\n")
    (tmp_path / "grey.pgm").write_text("P2 3 1 10\n2 6 9\n")
    assert gr.load(tmp_path / "map.txt", walls="a", format="text").blocked().tolist() == [
        [1, 0],
        [0, 1],
    ]
    assert gr.load(tmp_path / "grey.pgm", threshold=0.7, invert=True).blocked().tolist() == [
        [0, 0, 1]
    ]
    with pytest.raises(gr.InputError, match=r"map\.txt.*name all the walls with walls="):
        gr.load(tmp_path / "map.txt", format="text")


def test_a_missing_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        gr.load(tmp_path / "nowhere.map")


def test_the_version(cli):
    assert re.search(r"[\d.]+", cli("--version").stdout)[0] == gr.__version__
