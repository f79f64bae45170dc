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


@pytest.mark.parametrize(
    ("problem", "text", "answer", "drawing"),
    [
        ("laser", "3 2\nC*C\n...\n", "2\n", "S#G\n\\─/\n"),
        ("laser", "3 1\nC*C\n", "-1\n", "S#G\n"),
        ("zones", "2 5\n2\n1 2 0\n2 4 0\n", "YES\n7\n", "Sx┌─┐\n└─┘xG\n"),
        ("climb", "3 2\n3 0\n1 1\n4 2\n", "3\n", "(0,0) → (1,1) → (3,0) → (4,2)\n"),
        ("climb", "0 5\n", "-1\n", "S start"),
    ],
)
def test_show_draws_on_standard_error(cli, problem, text, answer, drawing):
    done = cli("judge", "solve", problem, "--show", stdin=text)
    assert done.stdout == answer
    assert drawing in done.stderr
