"""Fields from one GeoTIFF to another against GRASS's r.cost, and rasters that fill the memory."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from numpy.typing import NDArray

from . import maps
from .timing import GRIDROUTE, SCRATCH, Command, print_header, print_note, print_row, race, times

SIDE, LARGE_SIDE, CELL = 4000, 20_000, 30
CRS, WEST, NORTH = "EPSG:32633", 200_000, 5_600_000
# The rule of r.cost. Its steps are in cells, as ours are without --world.
AS_GRASS = "--corners", "always", "--charge", "mean"


def save(file: Path, tile: NDArray[Any], side: int, cell_height: float = CELL) -> Path:
    """Repeats a square of costs until it has this side."""
    transform = rasterio.Affine(CELL, 0, WEST, 0, -cell_height, NORTH)
    place = {"height": side, "width": side, "transform": transform, "crs": CRS}
    band = np.tile(tile, (1, side // len(tile)))
    with rasterio.open(file, "w", **place, count=1, dtype="float32", tiled=True) as raster:
        for top in range(0, side, len(tile)):
            raster.write(band, 1, window=((top, top + len(tile)), (0, side)))
    return file


def field(costs: Path, moves: int, *more: str | Path) -> Command:
    return [GRIDROUTE, "field", "--costs", costs, "--moves", str(moves), *AS_GRASS, *more]


def r_cost(costs: Path, output: Path, moves: int) -> Command:
    """It links the input in place of copying it, and has the memory to keep all in it."""
    x, y = WEST + CELL * (SIDE // 2 + 0.5), NORTH - CELL * (SIDE // 2 + 0.5)
    steps = [
        f"r.external input={costs} output=costs",
        "g.region raster=costs",
        f"r.cost {'-k' * (moves == 16)} input=costs output=field start_coordinates={x},{y} "
        "memory=4000",
        f"r.out.gdal --overwrite -c input=field output={output} type=Float64",
    ]
    return ["grass", "--tmp-location", costs, "--exec", "sh", "-c", " && ".join(steps)]


def race_grass(tile: NDArray[Any]) -> None:
    costs, ours, theirs = (SCRATCH / f"{name}.tif" for name in ("costs", "ours", "theirs"))
    save(costs, tile, SIDE)
    columns = "Moves", "r.cost", "gridroute", "Faster", "Greatest relative difference"
    print_header(f"GeoTIFF to GeoTIFF, {SIDE}×{SIDE}", *columns)
    for moves in (8, 16):
        own = field(costs, moves, "--from", f"{SIDE // 2},{SIDE // 2}", "-o", ours)
        grass, gridroute = race([r_cost(costs, theirs, moves), own], rounds=1, worst_status=0)
        with rasterio.open(ours) as one, rasterio.open(theirs) as other:
            wanted = other.read(1)
            difference = np.max(abs(one.read(1) - wanted) / np.maximum(wanted, 1))
        if not difference < 1e-9:
            raise RuntimeError(f"r.cost's field with {moves} moves differs by {difference:.0e}")
        seconds = f"{grass.wall:.1f} s", f"{gridroute.wall:.2f} s"
        print_row(str(moves), *seconds, times(grass.wall / gridroute.wall), f"{difference:.0e}")
    print_note("Whole processes, by the clock.")


def measure_large(tile: NDArray[Any]) -> None:
    costs, output = save(SCRATCH / "large.tif", tile, LARGE_SIDE), SCRATCH / "ours.tif"
    x, y = WEST + CELL * LARGE_SIDE // 2, NORTH - CELL * LARGE_SIDE // 2
    start = "--world", "--from", f"{x},{y}"
    route: Command = [GRIDROUTE, "path", "--costs", costs, "--moves", "8", *start, "--json"]
    jobs: dict[str, Command] = {
        "A field with 8 moves, to a GeoTIFF": field(costs, 8, *start, "-o", output),
        "The same with 16 moves": field(costs, 16, *start, "-o", output),
        "A route of 5 km": [*route, "--to", f"{x + 3000},{y + 4000}"],
        "The same with `--max-cost`": [
            *route,
            "--to",
            f"{x + 3000},{y + 4000}",
            "--max-cost",
            "6e4",
        ],
    }
    print_header(f"Float32 costs on {LARGE_SIDE:,}×{LARGE_SIDE:,}", "Work", "Time", "Memory")
    for name, command in jobs.items():
        [used] = race([command], rounds=1, worst_status=0)
        print_row(name, f"{used.wall:.1f} s", f"{used.megabytes:,.0f} MB")
        if "--json" in command and json.loads(used.output)["status"] != "found":
            raise RuntimeError(f"{name}: there is no route")
    print_note("The memory is that of the command alone.")
    costs.unlink()
    output.unlink()


def compare_cells(tile: NDArray[Any]) -> None:
    print_header(f"A field on {SIDE}×{SIDE}, by its cells", "Moves", "Square", "Oblong")
    files = [save(SCRATCH / f"cells_{height}.tif", tile, SIDE, height) for height in (CELL, 40)]
    start = "--world", "--from", f"{WEST + CELL * SIDE // 2},{NORTH - CELL * SIDE // 2}", "--json"
    for moves in (8, 16):
        runs = race([field(file, moves, *start) for file in files], rounds=3, worst_status=0)
        print_row(str(moves), *(f"{used.wall:.2f} s" for used in runs))


def run() -> None:
    tile = maps.smooth_costs(SIDE)
    if shutil.which("grass"):
        race_grass(tile)
    else:
        print_note("GRASS is not installed, so r.cost is left out.")
    compare_cells(tile)
    measure_large(tile)
