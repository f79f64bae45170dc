"""Connectors between the ports of boxes, against the plain Dijkstra and libavoid-js."""

from pathlib import Path
from random import Random

import numpy as np

from . import maps
from .diagrams import Box, Diagram, Port, run_libavoid
from .timing import (
    BUILD,
    GRIDROUTE,
    Command,
    Usage,
    column_of,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
    run_once,
    times,
)

SIDE = 3000
BOXES_A_SIDE = 32
CONNECTORS = 100
SAMPLE = 5
BEND_COST = 50


def staggered_boxes(random: Random) -> list[Box]:
    """A box of any size and place in each square of a lattice, so that few edges line up."""
    pitch = SIDE // BOXES_A_SIDE

    def span(square: int) -> tuple[int, int]:
        size = random.randrange(30, 62, 2)
        first = square * pitch + random.randint(4, pitch - size - 5)
        return first, first + size

    spans = ((span(row), span(col)) for row, col in np.ndindex(BOXES_A_SIDE, BOXES_A_SIDE))
    return [Box(top, left, bottom, right) for (top, bottom), (left, right) in spans]


def staggered_diagram() -> Diagram:
    """Its connectors join the middles of random sides of any two boxes."""
    random = Random(maps.SEED)
    boxes = staggered_boxes(random)

    def port_of(box: int) -> Port:
        side = random.choice("NESW")
        return Port(box, side, boxes[box].length_of(side) // 2)

    pairs = (random.sample(range(len(boxes)), 2) for _ in range(CONNECTORS))
    connectors = [(port_of(first), port_of(second)) for first, second in pairs]
    return Diagram("boxes", (SIDE, SIDE), boxes, connectors)


def batch(map_file: Path, queries: Path) -> Command:
    options = f"--bend-cost {BEND_COST} --threads 1".split()
    return [GRIDROUTE, "batch", map_file, "--queries", queries, *options]


def print_side(name: str, usage: Usage, ours: Usage | None = None) -> None:
    costs = column_of(usage.output, "cost")
    figures = f"{np.sum(np.array(costs)):,.0f}", milliseconds(usage.cpu)
    ratio = times(usage.cpu / ours.cpu) if ours else ""
    print_row(str(len(costs)), name, *figures, f"{usage.megabytes:.0f} MB", ratio)


def race_plain(map_file: Path, queries: Path) -> None:
    [ours] = race([batch(map_file, queries)], rounds=3)
    plain = run_once([BUILD / "bench" / "plain_batch", map_file, queries, str(BEND_COST)])
    if column_of(plain.output, "cost") != column_of(ours.output, "cost"):
        raise RuntimeError(f"{queries}: the costs differ")
    print_side("**gridroute**", ours)
    print_side("Plain Dijkstra", plain, ours)


def race_libavoid(diagram: Diagram, ours: Usage) -> None:
    routes, [seconds] = run_libavoid(diagram, BEND_COST, crossing_cost=0, runs=1)
    # Its routes begin and end on the boxes, each a step from where ours do.
    length = sum(abs(np.diff(route, axis=0)).sum() - 2 for route in routes)
    bends = sum(len(route) - 2 for route in routes)
    figures = f"{length + BEND_COST * bends:,.0f}", milliseconds(seconds)
    print_row(str(CONNECTORS), "libavoid-js", *figures, "", times(seconds / ours.cpu))


def run() -> None:
    diagram = staggered_diagram()
    _, _, boxes, connectors = diagram
    map_file = diagram.write_map()
    title = f"Connectors among {len(boxes):,} boxes on {SIDE}×{SIDE}, at {BEND_COST} a bend"
    columns = "Connectors", "Router", "Total cost", "Time", "Peak memory", "gridroute is faster"
    print_header(title, *columns)

    [ours] = race([batch(map_file, diagram.write_queries())], rounds=3)
    print_side("**gridroute**", ours)
    race_libavoid(diagram, ours)
    by_cost = np.argsort(np.array(column_of(ours.output, "cost")))
    sample = [connectors[part[len(part) // 2]] for part in np.array_split(by_cost, SAMPLE)]
    race_plain(map_file, diagram._replace(connectors=sample).write_queries())
    print_note(
        f"The plain Dijkstra is slow, so it gets a sample: the middle one of each of {SAMPLE} "
        "equal groups by cost. Times are whole processes on one thread, but libavoid-js's leaves "
        "out starting Node.js. It also spreads parallel wires apart, which `batch` does not, "
        "and it may turn one step nearer a port, which accounts for a lower total."
    )
