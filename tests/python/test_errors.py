import pickle
from typing import get_args, get_type_hints

import pytest

import gridroute as gr


def error_of(call):
    with pytest.raises(gr.InputError) as caught:
        call()
    return caught.value


def test_an_error_has_a_code_and_facts_and_keeps_them_in_a_pickle():
    error = error_of(lambda: gr.Grid(shape=(2, 3)).path((0, 0), [(1, 1), (5, 5)]))
    facts = {"index": 1, "shape": (2, 3), "role": "goal", "cell": (5, 5)}
    for each in (error, pickle.loads(pickle.dumps(error))):
        assert (each.code, each.facts, str(each)) == ("outside_grid", facts, error.args[0])


def test_an_error_raised_by_python_code_has_a_code_too():
    error = error_of(lambda: gr.Grid(blocked=[[0]], shape=(2, 2)))
    assert (error.code, error.facts) == ("shape_mismatch", {"shape": (2, 2), "expected": (1, 1)})
    assert gr.InputError("mine").code == "bad_value"


def test_options_are_spelled_as_keywords_and_users_text_is_left_alone(tmp_path):
    file = tmp_path / "my --world --walls.txt"
    file.write_text("S?\n")
    error = error_of(lambda: gr.load(file))
    assert str(error).startswith(f"{file}:1: ")
    assert str(error).endswith('as in legend="?=wall", or name all the walls with walls=')
    assert error.facts == {
        "file": str(file),
        "line": 1,
        "column": 2,
        "value": "?",
        "option": "walls",
    }
    assert "'a --invert'" in str(error_of(lambda: gr.Points([[0, 0]], ids="b").find("a --invert")))


def test_a_warning_has_a_code_and_facts(tmp_path):
    file = tmp_path / "costs.csv"
    file.write_text("0,2\n3,0\n")
    with pytest.warns(gr.InputWarning, match="give the file to load_costs") as caught:
        gr.load(file)
    assert caught[0].filename == __file__
    assert caught[0].message.code == "doubtful_reading"
    assert caught[0].message.facts == {"file": str(file), "option": "costs"}
    assert gr.load_costs(file).costs.tolist() == [[0, 2], [3, 0]]


def test_an_explanation_has_a_code_and_facts():
    grid = gr.Grid(blocked=[[0, 0, 1]])
    blocked, turned = grid.explain((0, 0), (0, 2)), grid.explain((0, 0), (0, 1), leave="W")
    assert (blocked.code, blocked.blocked_end) == ("end_in_wall", (0, 2))
    assert (turned.code, turned.leave, turned.arrive) == ("headings", "W", None)
    assert pickle.loads(pickle.dumps(turned)).leave == "W"
    assert grid.explain((0, 0), (0, 1)).code == "none"


def test_the_typed_rule_lists_the_library_s_options_and_words():
    grid, hints = gr.Grid(shape=(1, 1)), get_type_hints(gr.RuleOptions)
    with pytest.raises(TypeError, match="a rule has ") as caught:
        grid.path((0, 0), (0, 0), speed=1)
    assert set(str(caught.value).split("a rule has ")[1].replace(" and", ",").split(", ")) == set(
        hints
    )
    for name in ("corners", "charge", "minimize"):
        message = str(error_of(lambda name=name: grid.path((0, 0), (0, 0), **{name: "?"})))
        assert tuple(message.split("'")[1:-2:2]) == get_args(hints[name])
