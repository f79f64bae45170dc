import re
import shlex

import pytest


def commands(cli, *group):
    listing = cli(*group, "--help").stdout.partition("Subcommands:")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\w+)", listing, re.MULTILINE):
        yield (*group, name)
        yield from commands(cli, *group, name)


def test_every_help_has_an_example(cli):
    found = list(commands(cli))
    assert ("judge", "solve") in found
    for command in [(), *found]:
        assert f"Example:\n  gridroute {' '.join(command)}" in cli(*command, "--help").stdout


def test_help_fits_in_a_hundred_columns(cli):
    for command in commands(cli):
        text = cli(*command, "--help").stdout
        assert max(map(len, text.splitlines())) <= 100, command
        assert "\n\n\n" not in text


@pytest.mark.parametrize(
    ("line", "option", "cause"),
    [
        ("field --from 0,0 --to 1,1 --json", "--smooth", "is not for it"),
        ("field --from 0,0 --to 1,1 --json", "--escape 1", "is not for it"),
        ("matrix --from 0,0", "--nearest", "is not for it"),
        ("wires --nets nets.csv", "--wrap both", "wires take no wrapped edges"),
        ("wires --nets nets.csv", "--body 1x2", "take no body"),
    ],
)
def test_an_option_that_a_command_refuses_is_not_in_its_help(cli, line, option, cause):
    (cli.folder / "nets.csv").write_text("from_row,from_col,to_row,to_col\n0,0,2,2\n")
    listed = f"\n  {option.split()[0]} "
    assert listed in cli("path", "--help").stdout
    assert listed not in cli(line.split()[0], "--help").stdout
    assert cause in cli.error(*line.split(), "--size", "3x3", *option.split())


def test_the_examples_run(cli, examples):
    (cli.folder / "examples").symlink_to(examples)
    for command in commands(cli):
        example = cli(*command, "--help").stdout.partition("Example:")[2]
        if "./my_solution" not in example:
            words, _, file = example.replace("\\\n", "").partition(" < ")
            stdin = (cli.folder / file.strip()).read_text() if file else ""
            assert cli(*shlex.split(words)[1:], stdin=stdin).stdout


def test_no_command_prints_help_and_fails(cli):
    assert "Usage" in cli(status=2).stderr
    assert "solve" in cli("judge", status=2).stderr


def test_version(cli):
    assert re.fullmatch(r"gridroute \d+\.\d+\.\d+\n", cli("--version").stdout)


@pytest.mark.parametrize("arguments", [["walk"], ["path", "--fast"], ["path", "--from"], ["hops"]])
def test_bad_usage_is_one_line(cli, arguments):
    assert "--help" in cli.error(*arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pth", "unknown command 'pth'; did you mean 'path'? (see gridroute --help)"),
        ("judge slove", "'slove'; did you mean 'solve'? (see gridroute judge --help)"),
        ("batch --querys a", "unknown option '--querys'; did you mean '--queries'?"),
        ("path --clerance=2", "unknown option '--clerance'; did you mean '--clearance'"),
        ("path --moves 8 --moves 4", "give --moves only once"),
        ("path --from", "--from needs a value"),
        ("path a.txt b.txt", "unexpected argument 'b.txt' (see gridroute path --help)"),
    ],
)
def test_a_slip_is_named(cli, arguments, message):
    assert message in cli.error(*arguments.split())
