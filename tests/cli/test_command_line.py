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
