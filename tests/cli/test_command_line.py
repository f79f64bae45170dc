import re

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


def test_no_command_prints_help_and_fails(cli):
    assert "Usage" in cli(status=2).stderr
    assert "solve" in cli("judge", status=2).stderr


def test_version(cli):
    assert re.fullmatch(r"gridroute \d+\.\d+\.\d+\n", cli("--version").stdout)


@pytest.mark.parametrize("arguments", [["walk"], ["path", "--fast"], ["path", "--from"], ["hops"]])
def test_bad_usage_is_one_line(cli, arguments):
    assert "--help" in cli.error(*arguments)
