"""`judge solve` against the textbook solutions, as whole processes."""

import subprocess
from pathlib import Path
from statistics import geometric_mean

from .timing import BUILD, GRIDROUTE, SCRATCH, milliseconds, print_header, print_row, race, times

# The judge's own limits, and a laser map that is large enough for the search to count.
RACES = [
    ("zones", 3000, ["scatter", "dense", "huge", "serpentine", "columns", "sealed"]),
    ("climb", 50_000, ["cloud", "chain", "ledge"]),
    ("laser", 100, ["sparse", "dense"]),
    ("laser", 2000, ["sparse", "dense"]),
]


def generate(problem: str, size: int, family: str) -> Path:
    path = SCRATCH / f"{problem}-{size}-{family}.in"
    words = ["judge", "generate", problem, "--family", family, "--size", str(size)]
    path.write_bytes(subprocess.check_output([GRIDROUTE, *words]))
    return path


def compare(problem: str, size: int, family: str) -> float:
    path = generate(problem, size, family)
    plain, ours = race(
        [[BUILD / "bench" / "plain_judge", problem], [GRIDROUTE, "judge", "solve", problem]], path
    )
    if ours.output != plain.output:
        raise RuntimeError(f"{path}: the answers differ")
    ratio = plain.cpu / ours.cpu
    figures = milliseconds(plain.cpu), milliseconds(ours.cpu), times(ratio)
    print_row(f"{problem} {size:,}, {family}", *figures, f"{ours.megabytes:.0f} MB")
    return ratio


def run() -> None:
    print_header("Judge problems", "Input", "Textbook", "gridroute", "Faster", "Peak memory")
    for problem, size, families in RACES:
        mean = geometric_mean([compare(problem, size, family) for family in families])
        print_row(f"**{problem} {size:,}**, geometric mean", "", "", f"**{times(mean)}**", "")
