"""A route of five steps on 10,000×10,000 cells against the same on 100×100."""

import json
from collections import defaultdict
from statistics import median
from typing import Any

from .timing import BUILD, print_header, print_note, print_row, run_once


def time_natively(pattern: str, repetitions: int) -> list[dict[str, Any]]:
    """Google Benchmark's result for each run of the benchmarks whose name matches."""
    options = f"format=json filter={pattern} repetitions={repetitions}".split()
    command = [str(BUILD / "bench" / "short_queries"), *(f"--benchmark_{each}" for each in options)]
    results = json.loads(run_once(command).output)["benchmarks"]
    for result in results:
        if error := result.get("error_message"):
            raise RuntimeError(f"{result['name']}: {error}")
    return [result for result in results if result["run_type"] == "iteration"]


def run() -> None:
    nanoseconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in time_natively("short_query", repetitions=3):
        _, rule, side, *_ = result["name"].split("/")
        nanoseconds[rule][side].append(result["cpu_time"])

    print_header("A route of five steps", "Rule", "100×100", "10,000×10,000", "Ratio")
    for rule, by_side in nanoseconds.items():
        small, huge = map(median, by_side.values())
        print_row(rule, f"{small / 1e3:.2f} µs", f"{huge / 1e3:.2f} µs", f"{huge / small:.1f}×")
    print_note("CPU time of `Grid::path` round one wall, on a grid that has answered it before.")
