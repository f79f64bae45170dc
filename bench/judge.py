"""`judge solve` against the textbook solutions, as whole processes."""

import subprocess
from statistics import geometric_mean

from .timing import BUILD, GRIDROUTE, SCRATCH, milliseconds, print_header, print_row, race, times

FAMILIES = {
    "zones": ["scatter", "dense", "huge", "serpentine", "columns", "sealed"],
    "climb": ["cloud", "chain", "ledge"],
    "laser": ["sparse", "dense"],
}
# The judge's largest laser map is solved before a process has started, so ours is larger.
SIZES = {"zones": 3000, "climb": 50_000, "laser": 2000}


def compare(problem: str, family: str) -> float:
    path = SCRATCH / f"{problem}-{family}.in"
    generate = ["judge", "generate", problem, "--family", family, "--size", str(SIZES[problem])]
    path.write_bytes(subprocess.check_output([GRIDROUTE, *generate]))
    plain, ours = race(
        [[BUILD / "bench" / "plain_judge", problem], [GRIDROUTE, "judge", "solve", problem]], path
    )
    if ours.output != plain.output:
        raise RuntimeError(f"{path}: the answers differ")
    ratio = plain.cpu / ours.cpu
    figures = milliseconds(plain.cpu), milliseconds(ours.cpu), times(ratio)
    print_row(f"{problem} {family}", *figures, f"{ours.megabytes:.0f} MB")
    return ratio


def run() -> None:
    print_header("Judge problems", "Input", "Textbook", "gridroute", "Faster", "Peak memory")
    for problem, families in FAMILIES.items():
        mean = geometric_mean([compare(problem, family) for family in families])
        print_row(f"**{problem}**, geometric mean", "", "", f"**{times(mean)}**", "")
