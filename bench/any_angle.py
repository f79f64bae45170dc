"""Lines at any angle: whole batches, single queries with and without `prepare`, and smoothing.

With GRIDROUTE_DATA set, the Moving AI maps in its folder movingai/ are timed too.
"""

from pathlib import Path

import numpy as np

from . import maps
from .batches import QUERIES, SIDES, generate
from .timing import (
    BUILD,
    GRIDROUTE,
    column_of,
    microseconds,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
    run_once,
)

RULES = "--moves any", "--moves 8", "--moves 8 --smooth"


def time_map(map_file: Path) -> None:
    scenario = maps.scenario_of(map_file)
    batch: list[str | Path] = [GRIDROUTE, "batch", map_file, "--queries", scenario, "--threads=1"]
    batches = race([[*batch, *rule.split()] for rule in RULES], rounds=3)
    shortest, *others = (sum(filter(None, column_of(each.output, "length"))) for each in batches)
    single = run_once([BUILD / "bench" / "line_queries", map_file, scenario])
    fresh, prepare, prepared, index_bytes = map(float, single.output.split())
    print_row(
        map_file.stem,
        *(milliseconds(each.cpu) for each in batches),
        *(f"{length / shortest - 1:.1%}" for length in others),
        microseconds(fresh),
        milliseconds(prepare),
        microseconds(prepared),
        f"{index_bytes / 1e6:.1f} MB",
    )


def time_maps(title: str, map_files: list[Path]) -> None:
    batches = "Batch", "With 8 moves", "Smoothed", "8 moves are longer by", "Smoothed, by"
    singles = "A fresh query", "`prepare`", "A query then", "Indexes"
    print_header(f"Any angle on {title}", "Map", *batches, *singles)
    for map_file in map_files:
        time_map(map_file)
    print_note(
        "A batch is a whole process on one thread, with any index that it builds. "
        "A fresh query has neither an index nor the scratch memory of an earlier one."
    )


def specks() -> Path:
    """So few walls that each corner sees hundreds of others."""
    walls = np.random.default_rng(maps.SEED).random((512, 512)) < 0.01
    return maps.write_scenario("specks-512", walls, maps.random_queries(walls, QUERIES))


def run() -> None:
    time_maps("generated maps", [*map(generate, SIDES), specks()])
    if found := maps.moving_ai_maps():
        time_maps("Moving AI maps", found)
    else:
        print_note("The Moving AI maps are skipped, since GRIDROUTE_DATA is not set.")
