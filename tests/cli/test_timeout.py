import pytest

QUESTIONS = ["path town.txt", "field town.txt -o -", "hops holds.csv --from 0 --to 3"]


@pytest.fixture(autouse=True)
def _in_examples(cli, examples):
    cli.folder = examples


@pytest.mark.parametrize("question", QUESTIONS)
def test_no_time_at_all_is_no_answer(cli, question):
    done = cli(*question.split(), "--timeout", 0, status=1)
    assert done.stdout + done.stderr == "No answer: the time ran out\n"


@pytest.mark.parametrize("question", [text.removesuffix(" -o -") for text in QUESTIONS])
def test_json_has_the_status_and_enough_time_changes_nothing(cli, question):
    assert cli.json(*question.split(), "--timeout", 0, status=1)["status"] == "timed_out"
    assert cli.json(*question.split(), "--timeout", 1e6) == cli.json(*question.split())


def test_a_batch_still_prints_a_row_for_each_query(cli):
    batch = ["batch", "town.txt", "--queries", "town_queries.csv"]
    count = len(cli(*batch).stdout.splitlines()) - 1
    done = cli(*batch, "--timeout", 0, status=1)
    assert done.stdout.splitlines()[1:] == [f"{query},timed_out,,,," for query in range(count)]
    assert done.stderr == f"The time ran out with {count} of {count} queries unanswered\n"


def test_it_ends_a_search_that_would_take_minutes(cli):
    bars = ["--zone", "rect 4000 0 4000 19990", "--zone", "rect 16000 9 16000 19999"]
    question = ["path", "--size", "20000x20000", *bars, "--from", "0,0", "--to", "19999,19999"]
    answer = cli.json(*question, "--moves", 8, "--bend-cost", 1, "--timeout", 0.5, status=1)
    assert answer == {"status": "timed_out"}


def test_a_bad_timeout_is_refused(cli):
    assert "0 seconds or more, not -1" in cli.error("path", "town.txt", "--timeout", -1)
