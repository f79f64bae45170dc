"""Connectors between the ports of boxes, against the plain Dijkstra and libavoid-js."""

import json
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from . import maps, node
from .timing import (
    BUILD,
    GRIDROUTE,
    SCRATCH,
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
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


class Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def cell_beside(self, side: str) -> maps.Cell:
        row, col = (self.top + self.bottom) // 2, (self.left + self.right) // 2
        return {
            "N": (self.top - 1, col),
            "E": (row, self.right + 1),
            "S": (self.bottom + 1, col),
            "W": (row, self.left - 1),
        }[side]


class Port(NamedTuple):
    box: int
    side: str


Connector = tuple[Port, Port]


def staggered_boxes(random: Random) -> list[Box]:
    """A box of any size and place in each square of a lattice, so that few edges line up."""
    pitch = SIDE // BOXES_A_SIDE

    def span(square: int) -> tuple[int, int]:
        size = random.randrange(30, 62, 2)
        first = square * pitch + random.randint(4, pitch - size - 5)
        return first, first + size

    spans = ((span(row), span(col)) for row, col in np.ndindex(BOXES_A_SIDE, BOXES_A_SIDE))
    return [Box(top, left, bottom, right) for (top, bottom), (left, right) in spans]


def random_connector(random: Random) -> Connector:
    first, second = random.sample(range(BOXES_A_SIDE**2), 2)
    return Port(first, random.choice("NESW")), Port(second, random.choice("NESW"))


def write_boxes(boxes: list[Box]) -> Path:
    walls = np.zeros((SIDE, SIDE), dtype=bool)
    for box in boxes:
        walls[box.top : box.bottom + 1, box.left : box.right + 1] = True
    return maps.write_map("boxes", walls)


def write_queries(boxes: list[Box], connectors: list[Connector]) -> Path:
    lines = ["from_row,from_col,to_row,to_col,leave,arrive"]
    for start, goal in connectors:
        cells = boxes[start.box].cell_beside(start.side) + boxes[goal.box].cell_beside(goal.side)
        lines.append(",".join([*map(str, cells), start.side, OPPOSITE[goal.side]]))
    path = SCRATCH / f"connectors-{len(connectors)}.csv"
    path.write_text("\n".join(lines) + "\n")
    return path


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


def race_libavoid(boxes: list[Box], connectors: list[Connector], ours: Usage) -> None:
    path = SCRATCH / "diagram.json"
    path.write_text(json.dumps({"boxes": boxes, "connectors": connectors, "bendCost": BEND_COST}))
    report = node.run_script("avoid_race.mjs", path)
    # Its routes begin and end on the boxes, each a step from where ours do.
    length = sum(abs(np.diff(route, axis=0)).sum() - 2 for route in report["routes"])
    bends = sum(len(route) - 2 for route in report["routes"])
    figures = f"{length + BEND_COST * bends:,.0f}", milliseconds(report["seconds"])
    print_row(str(CONNECTORS), "libavoid-js", *figures, "", times(report["seconds"] / ours.cpu))


def run() -> None:
    random = Random(maps.SEED)
    boxes = staggered_boxes(random)
    connectors = [random_connector(random) for _ in range(CONNECTORS)]
    map_file = write_boxes(boxes)
    title = f"Connectors among {len(boxes):,} boxes on {SIDE}×{SIDE}, at {BEND_COST} a bend"
    columns = "Connectors", "Router", "Total cost", "Time", "Peak memory", "gridroute is faster"
    print_header(title, *columns)

    [ours] = race([batch(map_file, write_queries(boxes, connectors))], rounds=3)
    print_side("**gridroute**", ours)
    race_libavoid(boxes, connectors, ours)
    by_cost = np.argsort(np.array(column_of(ours.output, "cost")))
    sample = [connectors[part[len(part) // 2]] for part in np.array_split(by_cost, SAMPLE)]
    race_plain(map_file, write_queries(boxes, sample))
    print_note(
        f"The plain Dijkstra is slow, so it gets a sample: the middle one of each of {SAMPLE} "
        "equal groups by cost. Times are whole processes on one thread, but libavoid-js's leaves "
        "out starting Node.js. It also spreads parallel wires apart, which gridroute does not, "
        "and it may turn one step nearer a port, which accounts for a lower total."
    )
