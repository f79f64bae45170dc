"""The npm package, one call a query: against the peers from npm, and against the native library.

With GRIDROUTE_DATA set it races on the Moving AI maps, and otherwise on generated ones.
"""

import gzip
import json
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import numpy as np

from . import batches, maps, node
from .timing import BUILD, SCRATCH, microseconds, print_header, print_note, print_row, times

MOST_QUERIES = 3000
# PathFinding.js takes up to a second for each.
FEW_QUERIES = 40
ROUNDS = "5"


@dataclass(frozen=True)
class Result:
    """The sum of the costs, and seconds by the clock."""

    total: float
    prepare: float
    search: float

    @property
    def whole(self) -> float:
        return self.prepare + self.search


def sample(map_file: Path, most: int) -> Path:
    """Queries from all over the map's scenario. Those of a short one are repeated."""
    head, *lines = maps.scenario_of(map_file).read_text().strip().splitlines()
    chosen = [lines[i * len(lines) // most] for i in range(most)]
    path = SCRATCH / f"{map_file.stem}.{most}.scen"
    path.write_text("\n".join([head, *chosen]) + "\n")
    return path


def ours(*question: Path | str, rounds: str = ROUNDS) -> tuple[Result, Result]:
    """In Node, and natively."""
    in_node = Result(**node.run_script("js_race.mjs", *question, rounds))
    program = BUILD / "bench" / "single_queries"
    native = Result(**json.loads(subprocess.check_output([program, *question, rounds])))
    if not math.isclose(in_node.total, native.total):
        raise RuntimeError(f"{question}: the costs in Node differ from the native ones")
    return in_node, native


def race_on(map_file: Path) -> list[float]:
    """Prints the map's row, and gives its ratios."""
    few = sample(map_file, FEW_QUERIES)
    many = sample(map_file, MOST_QUERIES)
    peer = Result(**node.run_script("pathfinding_race.mjs", map_file, few))
    if not math.isclose(peer.total, ours(map_file, few, "8", "plain", rounds="1")[0].total):
        raise RuntimeError(f"{map_file}: PathFinding.js's lengths differ")
    l1 = node.L1Result(**node.run_script("l1_race.mjs", map_file, many, ROUNDS))
    eight = ours(map_file, many, "8", "plain")
    prepared = ours(map_file, many, "8", "prepared")
    four = ours(map_file, many, "4", "prepared")
    if four[0].total != sum(length or 0 for length in l1.lengths):
        raise RuntimeError(f"{map_file}: l1-path-finder's lengths differ")
    if not math.isclose(prepared[0].total, eight[0].total):
        raise RuntimeError(f"{map_file}: the lengths change with `prepare`")
    each = peer.search / FEW_QUERIES * MOST_QUERIES
    ratios = [
        each / eight[0].whole,
        each / prepared[0].whole,
        (l1.prepare + l1.search) / four[0].whole,
        l1.search / four[0].search,
        *(in_node.whole / native.whole for in_node, native in (eight, prepared, four)),
    ]
    print_row(map_file.stem, microseconds(eight[0].whole / MOST_QUERIES), *map(times, ratios))
    return ratios


def race_among_costs() -> None:
    costs = SCRATCH / "hills.csv"
    np.savetxt(costs, maps.smooth_costs(1000), fmt="%.3f", delimiter=",")
    ground = np.zeros((1000, 1000), dtype=bool)
    scenario = maps.scenario_of(
        maps.write_scenario("hills", ground, maps.random_queries(ground, 100))
    )
    in_node, native = ours(costs, scenario, "8", "costs", rounds="3")
    slower = times(in_node.whole / native.whole)
    print_note(
        f"Among smooth costs on 1000×1000, Node takes {slower} as long as the native library."
    )


def run() -> None:
    tarball = node.install_our_package()
    print_header(
        "JavaScript",
        *("Map", "A query, 8 moves", "Faster than PathFinding.js", "… with `prepare`"),
        *("Faster than l1-path-finder", "… queries alone"),
        *("Slower than native, 8 moves", "… with `prepare`", "… 4 moves"),
    )
    files = maps.moving_ai_maps() or [batches.generate(layout) for layout in batches.SIDES]
    ratios = [race_on(map_file) for map_file in files]
    print_row(
        "Geometric mean",
        "",
        *(times(geometric_mean(column)) for column in zip(*ratios, strict=True)),
    )
    race_among_costs()
    script = gzip.compress((BUILD / "js" / "package" / "gridroute.js").read_bytes())
    size = tarball.stat().st_size
    print_note(
        f"The script is {len(script) / 1e3:.0f} kB with gzip, and the tarball {size / 1e3:.0f} kB."
    )
