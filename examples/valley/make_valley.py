"""Makes up the valley of docs/gis.md: land cover in UTM, and heights in degrees."""

from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import NDArray
from pyproj import Transformer
from scipy import ndimage

Numbers = NDArray[np.float64]

UTM, WEST, NORTH = "EPSG:32633", 400_000, 5_206_000
LAKE, MEADOW, FOREST, SCRUB, ROCK = range(1, 6)


def noise(x: Numbers, y: Numbers, seed: int, size: float) -> Numbers:
    """From about −1 to 1, in bumps of this size."""
    knots = np.random.default_rng(seed).uniform(-1, 1, (64, 64))
    return np.asarray(ndimage.map_coordinates(knots, [y / size, x / size], mode="grid-wrap"))


def height_at(x: Numbers, y: Numbers) -> Numbers:
    """In metres from the north-west corner: a ridge with a saddle, and a basin before it."""
    crest = x - 4300 - 500 * np.sin(y / 900)
    saddle = 1 - 0.6 * np.exp(-(((y - 1500) / 600) ** 2))
    ridge = 620 * np.exp(-((crest / 900) ** 2)) * saddle
    basin = 160 * np.exp(-(((x - 2000) / 800) ** 2) - ((y - 3900) / 1000) ** 2)
    hills = sum(size / 14 * noise(x, y, size, size) for size in (1100, 500, 200))
    return np.asarray(900 + ridge - basin + hills)


def centres(transform: rasterio.Affine, rows: int, cols: int) -> tuple[Numbers, Numbers]:
    row, col = np.mgrid[:rows, :cols] + 0.5
    return transform.c + transform.a * col, transform.f + transform.e * row


def save(name: str, values: NDArray[np.integer], transform: rasterio.Affine, crs: str) -> None:
    rows, cols = values.shape
    place = {"height": rows, "width": cols, "transform": transform, "crs": crs}
    kind = {"count": 1, "dtype": values.dtype, "compress": "deflate", "predictor": 2}
    with rasterio.open(Path(__file__).with_name(name), "w", **place, **kind) as raster:
        raster.write(values, 1)


def main() -> None:
    in_utm = rasterio.Affine(30, 0, WEST, 0, -30, NORTH)
    east, north = centres(in_utm, 200, 280)
    x, y = east - WEST, NORTH - north
    heights = height_at(x, y)
    kinds = [heights < 800, heights > 1330, heights > 1150, noise(x, y, 1, 450) > 0]
    cover = np.select(kinds, [LAKE, ROCK, SCRUB, FOREST], MEADOW)
    save("cover.tif", cover.astype(np.uint8), in_utm, UTM)

    in_degrees = rasterio.Affine(1 / 1800, 0, 13.68, 0, -1 / 1800, 47.005)
    to_utm = Transformer.from_crs("EPSG:4326", UTM, always_xy=True)
    east, north = to_utm.transform(*centres(in_degrees, 112, 216))
    heights = height_at(east - WEST, NORTH - north)
    save("heights.tif", heights.round().astype(np.int16), in_degrees, "EPSG:4326")


if __name__ == "__main__":
    main()
