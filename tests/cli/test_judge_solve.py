import pytest


@pytest.mark.parametrize("problem", ["zones", "climb", "laser"])
def test_published_cases(cli, data, problem):
    inputs = sorted((data / "judge" / problem).glob("*.in"))
    assert inputs
    for path in inputs:
        expected = path.with_suffix(".out").read_text()
        assert cli("judge", "solve", problem, path).stdout == expected, path.name


def test_no_is_an_answer_and_bad_input_is_not(cli):
    assert cli("judge", "solve", "26009", stdin="3 3\n1\n2 2 1\n").stdout == "NO\n"
    assert "standard input:2: a third C" in cli.error("judge", "solve", "laser", stdin="3 1\nCCC\n")
