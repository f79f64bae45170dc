"""Flows, movement ranges and matrices, each beside the nearest thing that is known to be quick."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import gridroute as gr

from . import maps
from .timing import milliseconds, print_header, print_note, print_row, seconds_of, time_call, times

SIDE = 2000


def race_flows() -> None:
    smooth, walls = maps.smooth_costs(SIDE), maps.obstacles(SIDE)
    centre = (SIDE // 2, SIDE // 2)
    walls[centre] = False
    hills = gr.Grid(elevation=10 * smooth)
    cases: list[tuple[str, gr.Grid, dict[str, Any]]] = [
        ("Smooth costs, 4 moves", gr.Grid(costs=smooth), {}),
        ("Smooth costs, 8 moves", gr.Grid(costs=smooth), {"moves": 8}),
        ("Obstacles and costs, 8 moves", gr.Grid(blocked=walls, costs=smooth), {"moves": 8}),
        ("Obstacles alone, 4 moves", gr.Grid(blocked=walls), {}),
        ("Obstacles alone, 8 moves", gr.Grid(blocked=walls), {"moves": 8}),
        ("Obstacles alone, hexagons", gr.Grid(blocked=walls), {"moves": "hex"}),
        ("Tobler's function, 8 moves", hills, {"moves": 8, "slope_cost": "tobler"}),
    ]
    print_header(f"A flow on {SIDE}×{SIDE}", "Grid and rule", "Field", "Flow", "Ratio")
    for name, grid, rule in cases:
        field = time_call(partial(grid.field, centre, **rule), 7)
        flow = time_call(partial(grid.flow, centre, **rule), 7)
        ratio = f"{flow.cpu / field.cpu:.2f}×"
        print_row(name, milliseconds(field.cpu), milliseconds(flow.cpu), ratio)


def range_seconds(grid: gr.Grid) -> float:
    """For one range, from cells all over the grid."""
    starts = np.random.default_rng(maps.SEED).integers(10, grid.shape[0] - 10, (2000, 2))
    timed = time_call(lambda: [grid.reachable(at, max_cost=8).costs.size for at in starts], 3)
    return timed.cpu / len(starts)


def race_ranges() -> None:
    print_header("A movement range of 8", "Grid", "On 100²", "On 10,000²", "Ratio")
    tile = np.random.default_rng(maps.SEED).choice([1, 1, 1, 2], (100, 100)).astype(np.float32)
    grids: dict[str, Callable[[int], gr.Grid]] = {
        "Open": lambda side: gr.Grid(shape=(side, side)),
        "With costs": lambda side: gr.Grid(costs=np.tile(tile, (side // 100, side // 100))),
    }
    for name, make in grids.items():
        small, large = (range_seconds(make(side)) for side in (100, 10_000))
        print_row(name, f"{small * 1e6:.1f} µs", f"{large * 1e6:.1f} µs", times(large / small))


def race_matrices() -> None:
    grid = gr.Grid(costs=maps.smooth_costs(1024))
    ends = np.random.default_rng(maps.SEED).integers(0, 1024, (220, 2))
    many, few = ends[:200], ends[200:]

    def field_of_each(cells: maps.Places) -> list[int]:
        return [grid.field(cell, moves=8).size for cell in cells]

    columns = "Ends", "A field for each of the 20", "One thread", "All cores"
    print_header("A matrix of 200 starts and 20 goals on smooth costs, 1024×1024", *columns)
    for name, shrink in ("All over the grid", 1), ("In one corner", 4):
        calls: list[Callable[[], object]] = [
            partial(field_of_each, few // shrink),
            partial(grid.matrix, many // shrink, few // shrink, moves=8, threads=1),
            partial(grid.matrix, many // shrink, few // shrink, moves=8),
        ]
        quickest = (min(seconds_of(call, time.perf_counter) for _ in range(5)) for call in calls)
        print_row(name, *map(milliseconds, quickest))
    print_note("These times are by the clock.")


def run() -> None:
    race_flows()
    race_ranges()
    race_matrices()
