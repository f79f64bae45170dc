import pytest


def test_validate_lists_each_violation(cli):
    report = cli("judge", "validate", "climb", stdin="2 3\n0 0\n1 4\n", status=1).stdout
    assert report.splitlines() == [
        "standard input:2: no hold may lie on the start, 0 0",
        "standard input:3: a hold's y must be a whole number from 0 to 3, not '4'",
    ]
    assert "cannot be read" in cli.error("judge", "validate", "climb", "missing")


@pytest.mark.parametrize("problem", ["zones", "climb", "laser"])
def test_published_samples_are_valid(cli, data, problem):
    sample = data / "judge" / problem / "sample1.in"
    assert cli("judge", "validate", problem, sample).stdout.endswith(f"a valid {problem} input\n")


@pytest.mark.parametrize("problem", ["zones", "climb", "laser"])
def test_generate_follows_the_seed(cli, problem):
    first, again, other = (cli("judge", "generate", problem, "--seed", n).stdout for n in (1, 1, 2))
    assert first == again != other
    cli("judge", "validate", problem, stdin=first)


def test_generate_goes_past_the_judge_but_not_past_its_own_limit(cli):
    large = cli("judge", "generate", "laser", "--family", "dense", "--size", 101).stdout
    assert "from 1 to 100" in cli("judge", "validate", "laser", stdin=large, status=1).stdout
    assert "--size" in cli.error("judge", "generate", "laser", "--size", 10_001)
    assert "--size" in cli.error("judge", "generate", "laser", "--size", 1)
    assert "choose random, sparse" in cli.error("judge", "generate", "laser", "--family", "x")
