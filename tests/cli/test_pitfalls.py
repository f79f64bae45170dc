"""Small inputs on which other path finders have been reported wrong."""

import json
from pathlib import Path

import pytest

LINES = Path(__file__).with_name("pitfalls.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in LINES], ids=lambda case: case["name"]
)
def test_pitfall(cli, tmp_path, case):
    if "map" in case:
        (tmp_path / "map.txt").write_text("\n".join(case["map"]))
        grid = ["map.txt"]
    else:
        rows = (",".join(map(str, row)).replace("None", "nan") for row in case["costs"])
        (tmp_path / "costs.csv").write_text("\n".join(rows))
        grid = ["--costs", "costs.csv"]
    expected = {"status": "found", **case["expect"]}
    status = 0 if expected["status"] == "found" else 1
    answer = cli.json("path", *grid, *case["options"].split(), status=status)
    assert {key: answer[key] for key in expected} == pytest.approx(expected, abs=1e-6)
