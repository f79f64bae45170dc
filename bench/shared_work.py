"""Does one piece of work on the walls or costs in a file, and prints its CPU time and its answer.

It runs in a process of its own, so that it can import the first release in place of this one.
"""

import json
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import gridroute as gr

from .timing import time_call


def peak_bytes() -> int:
    """Unlike `getrusage`, this leaves out the peak of the process that started this one."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024


def main(work: str, file: str, moves: int) -> None:
    with np.load(file) as arrays:
        cells, starts, goals = arrays["cells"], arrays["queries"][:, :2], arrays["queries"][:, 2:]

    def fresh_grid() -> gr.Grid:
        return gr.Grid(blocked=cells) if cells.dtype == bool else gr.Grid(costs=cells)

    grid = fresh_grid()
    rule: gr.RuleOptions = {"moves": 8 if moves == 8 else 4}
    began = time.process_time()
    if work.startswith("prepared"):
        grid.prepare(**rule)
    prepare = time.process_time() - began

    def batch(asked: gr.Grid) -> float:
        costs = asked.paths(starts, goals, threads=1, moves=rule["moves"]).costs
        return float(costs[np.isfinite(costs)].sum())

    def one_by_one() -> float:
        return sum(grid.path(*ends, **rule).cost for ends in zip(starts, goals, strict=True))

    calls: dict[str, Callable[[], float]] = {
        "batch": lambda: batch(fresh_grid()),
        "prepared batch": lambda: batch(grid),
        "prepared": one_by_one,
        "routes": one_by_one,
        "bends": lambda: grid.path(starts[0], goals[0], moves=rule["moves"], bend_cost=1).cost,
    }
    Path("/proc/self/clear_refs").write_text("5")  # Lowers the peak to what is in use.
    before = peak_bytes()
    timed = time_call(calls[work], rounds=3 if len(starts) == 1 or work == "prepared batch" else 1)
    added = peak_bytes() - before
    print(json.dumps({"cpu": timed.cpu, "cost": timed.answer, "bytes": added, "prepare": prepare}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
