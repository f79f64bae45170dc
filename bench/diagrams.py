"""Diagrams of boxes, and their connectors as libavoid-js routes them."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from . import maps, node
from .timing import SCRATCH

OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


class Box(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int

    def length_of(self, side: str) -> int:
        """From its first cell to its last."""
        return self.right - self.left if side in "NS" else self.bottom - self.top


class Port(NamedTuple):
    box: int
    side: str
    # From the side's top or left end.
    offset: int


Connector = tuple[Port, Port]


class Diagram(NamedTuple):
    name: str
    shape: tuple[int, int]
    boxes: Sequence[Box]
    connectors: Sequence[Connector]

    def cell_of(self, port: Port) -> maps.Cell:
        top, left, bottom, right = self.boxes[port.box]
        if port.side in "NS":
            return top - 1 if port.side == "N" else bottom + 1, left + port.offset
        return top + port.offset, left - 1 if port.side == "W" else right + 1

    def write_map(self) -> Path:
        walls = np.zeros(self.shape, dtype=bool)
        for top, left, bottom, right in self.boxes:
            walls[top : bottom + 1, left : right + 1] = True
        return maps.write_map(self.name, walls)

    def write_queries(self) -> Path:
        lines = ["from_row,from_col,to_row,to_col,leave,arrive"]
        for start, goal in self.connectors:
            cells = *self.cell_of(start), *self.cell_of(goal)
            lines.append(",".join([*map(str, cells), start.side, OPPOSITE[goal.side]]))
        path = SCRATCH / f"{self.name}-{len(self.connectors)}.csv"
        path.write_text("\n".join(lines) + "\n")
        return path


class Avoided(NamedTuple):
    """The corners of libavoid's routes, and the seconds of each of its runs in one process."""

    routes: list[list[tuple[float, float]]]
    seconds: list[float]


def run_libavoid(diagram: Diagram, bend_cost: float, crossing_cost: float, runs: int) -> Avoided:
    path = SCRATCH / "diagram.json"
    prices = {"bendCost": bend_cost, "crossingCost": crossing_cost}
    path.write_text(json.dumps({**diagram._asdict(), **prices, "runs": runs}))
    return Avoided(**node.run_script("avoid_race.mjs", path))
