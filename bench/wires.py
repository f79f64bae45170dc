"""Whole diagrams, against libavoid-js with its crossing penalty and its nudging."""

import json
from itertools import pairwise
from random import Random
from statistics import median

import numpy as np

import gridroute as gr

from .connectors import BEND_COST, staggered_diagram
from .diagrams import OPPOSITE, Box, Diagram, Port, run_libavoid
from .timing import (
    GRIDROUTE,
    Command,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
    time_call,
    times,
)

PRICE = 5
# The rows and columns of boxes, the wires, and the most crossings that the first seed may have.
SIZES = (3, 4, 30, 29), (10, 10, 250, 310), (20, 20, 1000, 1113)
SEEDS = 1, 2, 3


def lattice(rows: int, cols: int, wires: int, seed: int) -> Diagram:
    """Boxes of 9×12 cells, a little out of line. A wire joins facing sides of two near ones."""
    random = Random(seed)
    corners = [
        (20 * row + 6 + random.randint(-1, 1), 25 * col + 7 + random.randint(-1, 1))
        for row, col in np.ndindex(rows, cols)
    ]
    boxes = [Box(top, left, top + 8, left + 11) for top, left in corners]
    unused = {
        (index, side): [Port(index, side, offset) for offset in range(1, box.length_of(side), 2)]
        for index, box in enumerate(boxes)
        for side in OPPOSITE
    }
    connectors: list[tuple[Port, Port]] = []
    while len(connectors) < wires:
        row, col = random.randrange(rows), random.randrange(cols)
        down, across = random.randint(-2, 2), random.randint(-2, 2)
        if abs(down) + abs(across) not in (1, 2):
            continue
        ways = ["NS"[down > 0]] * (down != 0) + ["WE"[across > 0]] * (across != 0)
        leave, arrive = random.choice(ways), random.choice(ways)
        if row + down not in range(rows) or col + across not in range(cols):
            continue
        starts = unused[row * cols + col, leave]
        goals = unused[(row + down) * cols + col + across, OPPOSITE[arrive]]
        if starts and goals:
            start = starts.pop(random.randrange(len(starts)))
            connectors.append((start, goals.pop(random.randrange(len(goals)))))
    return Diagram(f"lattice-{wires}-{seed}", (20 * rows + 4, 25 * cols + 4), boxes, connectors)


def command(diagram: Diagram, price: float = PRICE) -> Command:
    options = f"--bend-cost {price} --crossing-cost {price} --json".split()
    return [GRIDROUTE, "wires", diagram.write_map(), "--nets", diagram.write_queries(), *options]


def crossings_of(routes: list[list[tuple[float, float]]]) -> int:
    """Where a leg along a row passes through the inside of one along a column."""
    legs = np.array([(*min(leg), *max(leg)) for route in routes for leg in pairwise(route)])
    row, left, _, right = legs[legs[:, 0] == legs[:, 2]].T[:, :, None]
    top, col, bottom, _ = legs[legs[:, 1] == legs[:, 3]].T
    return int(((top < row) & (row < bottom) & (left < col) & (col < right)).sum())


def time_of_call(diagram: Diagram) -> float:
    """With making the grid from an array."""
    grid = gr.load(diagram.write_map())
    nets = gr.load_queries(diagram.write_queries(), grid)
    walls = grid.blocked()
    return time_call(
        lambda: gr.Grid(blocked=walls).wires(nets, bend_cost=PRICE, crossing_cost=PRICE), rounds=5
    ).cpu


def quality(output: str) -> list[str]:
    wiring = json.loads(output)
    routed = sum(wire["status"] == "found" for wire in wiring["wires"])
    excess = wiring["cost"] / wiring["lower_bound"]
    return [f"{routed:,} of {len(wiring['wires']):,}", f"{excess:.3f}", f"{wiring['crossings']:,}"]


def race_lattices(seed: int) -> str:
    """Gives the growth of the time from the second size to the third."""
    diagrams = [lattice(rows, cols, wires, seed) for rows, cols, wires, _ in SIZES]
    usages = race([command(diagram) for diagram in diagrams])
    for diagram, usage, (*_, wires, most) in zip(diagrams, usages, SIZES, strict=True):
        call = time_of_call(diagram)
        routes, seconds = run_libavoid(diagram, PRICE, PRICE, runs=max(1, min(7, 750 // wires)))
        warm = median(seconds[1:] or seconds)
        print_row(
            str(seed),
            *quality(usage.output),
            f"{most:,}" if seed == SEEDS[0] else "",
            f"{crossings_of(routes):,}",
            f"{milliseconds(usage.cpu)}, {times(seconds[0] / usage.cpu)}",
            f"{milliseconds(call)}, {times(warm / call)}",
        )
    return times(usages[2].cpu / usages[1].cpu)


def race_long_wires() -> None:
    diagram = staggered_diagram()
    columns = "Routed", "Cost over the bound", "Crossings", "Time", "Peak memory"
    print_header(f"Long wires among the boxes of `connectors`, at {BEND_COST} each", *columns)
    [usage] = race([command(diagram, BEND_COST)], rounds=1)
    print_row(*quality(usage.output), milliseconds(usage.cpu), f"{usage.megabytes:.0f} MB")


def run() -> None:
    columns = "Seed", "Routed", "Cost over the bound", "Crossings", "At most", "libavoid-js's"
    print_header(f"Wires, at {PRICE} a bend and a crossing", *columns, "Whole process", "One call")
    growths = [race_lattices(seed) for seed in SEEDS]
    print_note(
        "Each time is followed by how much faster that is than libavoid-js: the whole process than "
        "its first run, and a call from Python than its later ones, if it is quick enough to have "
        "any. Its times leave out starting Node.js and loading WebAssembly. The process for 1,000 "
        f"wires takes {', '.join(growths)} as long as that for 250."
    )
    race_long_wires()
