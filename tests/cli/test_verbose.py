import re

import pytest


def stages_in(report):
    """Each stage's name, and what follows its time."""
    lines = report.split("Stages:\n")[1].split("Indexes")[0].splitlines()
    return [re.fullmatch(r"  (.+?)  +(?:[\d.]+ ms *)?(.*)", line).groups() for line in lines]


@pytest.mark.parametrize("command", ["path", "field --json", "batch --queries town_queries.csv"])
def test_it_changes_nothing_on_standard_output(cli, examples, command):
    cli.folder = examples
    quiet, verbose = (cli(*command.split(), "town.txt", *more) for more in ([], ["--verbose"]))
    assert (quiet.stdout, quiet.stderr) == (verbose.stdout, "")
    assert verbose.stderr.startswith("Needs: walls, 4 moves, the least cost\n")


def test_each_stage_says_how_it_went(cli):
    wall = ["--size", "200x200", "--zone", "rect 0 100 150 100"]
    report = cli("path", *wall, "--from", "0,0", "--to", "0,199", "--verbose").stderr
    assert stages_in(report) == [
        ("reading the grid", ""),
        ("elbow", "gave way"),
        ("detour flood", "gave way"),
        ("region check", "gave way"),
        ("run search", ""),
        ("detour flood, resumed", "not needed"),
        ("tidying", ""),
    ]
    assert re.search(r"\n  cells outside zones +[\d.]+ ms  8.1 kB\n", report)


def test_a_blocked_end_needs_no_plan(cli):
    report = cli("path", "-", "--to", "0,1", "--verbose", stdin="S#", status=1).stderr
    assert report.startswith("The ends settle the question without a search\n")
    assert [name for name, _ in stages_in(report)] == ["reading the grid", "explaining"]
