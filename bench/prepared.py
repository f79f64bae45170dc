"""Queries after `prepare`, against the first release.

With GRIDROUTE_DATA set, the Moving AI maps in its folder movingai/ are raced too.
"""

from pathlib import Path
from statistics import geometric_mean

import numpy as np

import gridroute as gr

from . import maps
from .batches import SIDES, generate
from .first_release import do_both, has_first_release
from .timing import microseconds, milliseconds, print_header, print_row, times


def compare(map_file: Path) -> float:
    grid = gr.load(map_file)
    asked = gr.load_queries(maps.scenario_of(map_file), grid)
    queries = np.hstack([asked.starts, asked.goals])
    then, now = do_both("prepared batch", grid.blocked(), queries, 8)
    print_row(
        map_file.stem,
        *(milliseconds(each.prepare) for each in (then, now)),
        *(microseconds(each.cpu / len(queries)) for each in (then, now)),
        times(then.cpu / now.cpu),
    )
    return then.cpu / now.cpu


def compare_all(title: str, map_files: list[Path]) -> None:
    prepares = "`prepare`, first release", "`prepare` now"
    queries = "A query, first release", "A query now"
    print_header(f"After `prepare`, on {title}", "Map", *prepares, *queries, "Faster")
    mean = geometric_mean([compare(map_file) for map_file in map_files])
    print_row("Geometric mean", "", "", "", "", f"**{times(mean)}**")


def run() -> None:
    if not has_first_release():
        return
    compare_all("generated maps", [generate(layout) for layout in SIDES])
    if found := maps.moving_ai_maps():
        compare_all("Moving AI maps", found)
