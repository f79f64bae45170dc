"""A route through a ROS map, with its picture, against the same job in Pillow and SciPy.

For another map: python -m bench.warehouse MAP.yaml MASK.yaml X,Y X,Y [CLEARANCE]
"""

import json
import math
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt
from scipy.sparse.csgraph import dijkstra

from .maps import Cells, steps_between
from .timing import GRIDROUTE, SCRATCH, milliseconds, print_header, print_row, run_once, times

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"


@dataclass(frozen=True)
class Job:
    """The mask has the map's size and frame, and the map has no yaw."""

    map: Path
    mask: Path
    start: str
    goal: str
    clearance: float = 0.22


class RosMap:
    def __init__(self, path: Path) -> None:
        keys = dict(line.split(": ", 1) for line in path.read_text().splitlines() if ": " in line)
        self.resolution = float(keys["resolution"])
        self.origin: list[float] = json.loads(keys["origin"])
        self.grey = np.asarray(Image.open(path.parent / keys["image"]).convert("L"))
        occupancy = 1 - self.grey / 255
        self.free: Cells = occupancy <= float(keys["free_thresh"])
        self.occupied: Cells = occupancy >= float(keys["occupied_thresh"])

    def pixel_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and the row."""
        up = math.floor((y - self.origin[1]) / self.resolution)
        return math.floor((x - self.origin[0]) / self.resolution), len(self.grey) - 1 - up

    def index_at(self, position: str) -> int:
        col, row = self.pixel_at(*map(float, position.split(",")))
        return row * int(self.grey.shape[1]) + col


def run_script(job: Job) -> float:
    """Does the job as a user would script it, and gives the route's length."""
    walls, zones = RosMap(job.map), RosMap(job.mask).occupied
    floor = walls.free & ~zones
    free = distance_transform_edt(floor) > job.clearance / walls.resolution + 1e-9
    start, goal = walls.index_at(job.start), walls.index_at(job.goal)
    lengths, before = dijkstra(
        steps_between(free, moves=8).tocsr(),
        directed=False,
        indices=start,
        return_predecessors=True,
    )
    route = [goal]
    while route[-1] != start:
        route.append(int(before[route[-1]]))

    colours = np.repeat(walls.grey[..., None], 3, axis=2)
    colours[floor & ~free] = (220, 230, 240)
    colours[zones] = (230, 159, 0)
    picture = Image.fromarray(colours)
    line = [divmod(cell, picture.width)[::-1] for cell in route]
    ImageDraw.Draw(picture).line(line, fill=(0, 114, 178), width=2)
    picture.save(SCRATCH / "warehouse-script.png")
    return float(lengths[goal]) * walls.resolution


def compare(job: Job, rounds: int = 15) -> None:
    command: list[str | Path] = [GRIDROUTE, "path", job.map, "--zones", job.mask, "--world"]
    command += ["--clearance", str(job.clearance), "--moves", "8", "--json"]
    command += ["--from", job.start, "--to", job.goal, "--picture", SCRATCH / "warehouse.png"]
    scripted, ours = [], []
    for _ in range(rounds):
        began = time.process_time()
        length = run_script(job)
        scripted.append(time.process_time() - began)
        usage = run_once(command)
        ours.append(usage.cpu)
        if not math.isclose(json.loads(usage.output)["length"], length):
            raise RuntimeError(f"{job.map}: the lengths differ")
    script, cpu = median(scripted), median(ours)
    title = "A route and its picture, in CPU time; the script's start-up is left out"
    print_header(title, "Map", "Length", "Pillow and SciPy", "gridroute", "Faster")
    figures = milliseconds(script), milliseconds(cpu), times(script / cpu)
    print_row(job.map.name, f"{length:.4f} m", *figures)


def write_example_mask() -> Path:
    """The example's zones as a keep-out mask, which both sides read alike."""
    walls = RosMap(EXAMPLES / "warehouse.yaml")
    mask = Image.new("L", (walls.grey.shape[1], walls.grey.shape[0]), 254)
    for feature in json.loads((EXAMPLES / "warehouse_keepout.geojson").read_text())["features"]:
        outline = [walls.pixel_at(x, y) for x, y in feature["geometry"]["coordinates"][0]]
        ImageDraw.Draw(mask).polygon(outline, fill=0)
    mask.save(SCRATCH / "keepout.pgm")
    path = SCRATCH / "keepout.yaml"
    yaml = (EXAMPLES / "warehouse.yaml").read_text()
    path.write_text(yaml.replace("warehouse.png", "keepout.pgm"))
    return path


def run() -> None:
    compare(Job(EXAMPLES / "warehouse.yaml", write_example_mask(), "1.525,2.525", "30.425,9.025"))


if __name__ == "__main__":
    if len(sys.argv) not in (5, 6):
        sys.exit(__doc__)
    SCRATCH.mkdir(parents=True, exist_ok=True)
    map_file, mask_file, start_text, goal_text, *rest = sys.argv[1:]
    compare(Job(Path(map_file), Path(mask_file), start_text, goal_text, *map(float, rest)))
