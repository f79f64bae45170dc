"""Writes small rasters and vector files, and reads them again, with rasterio and pyogrio."""

import json
import warnings

import numpy as np
import pyogrio.raw
import pytest
import rasterio
import shapely
from pyproj import Transformer

UTM = "EPSG:32633"
WEST, NORTH = 400_000.1, 5_200_000.7

both_helpers = pytest.mark.usefixtures("each_helper")


def north_up(width=30.0, height=30.0, west=WEST, north=NORTH):
    return rasterio.Affine(width, 0, west, 0, -height, north)


def write_raster(file, values, transform=None, crs=UTM, mask=None, scales=None, **profile):
    bands = np.asarray(values).reshape(-1, *np.shape(values)[-2:])
    count, rows, cols = bands.shape
    place = {"height": rows, "width": cols, "transform": transform or north_up(), "crs": crs}
    profile = {"driver": "GTiff", **profile}
    with rasterio.open(file, "w", **place, count=count, dtype=bands.dtype, **profile) as raster:
        raster.write(bands)
        if mask is not None:
            raster.write_mask(mask)
        if scales is not None:
            raster.scales, raster.offsets = [scales[0]] * count, [scales[1]] * count
    return file


def write_shapes(file, shapes, crs=UTM, names=None, **options):
    columns = {} if names is None else {"NAME": np.array(names, object)}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        pyogrio.raw.write(
            str(file),
            shapely.to_wkb(shapes),
            list(columns.values()),
            list(columns),
            crs=crs,
            geometry_type=shapes[0].geom_type,
            **options,
        )
    return file


def read_shapes(file):
    """The CRS, the shapes, and the columns by their names."""
    about, _, shapes, columns = pyogrio.raw.read(str(file))
    return about["crs"], shapely.from_wkb(shapes), dict(zip(about["fields"], columns, strict=True))


def write_geojson(file, shape, **members):
    file.write_text(json.dumps({**shape.__geo_interface__, **members}))
    return file


def reprojected(shape, source=UTM, target="EPSG:4326"):
    move = Transformer.from_crs(source, target, always_xy=True).transform
    return shapely.transform(shape, lambda points: np.column_stack(move(*points.T.tolist())))


def centre(row, col, transform=None):
    a, b, c, d, e, f = (transform or north_up())[:6]
    return c + a * (col + 0.5) + b * (row + 0.5), f + d * (col + 0.5) + e * (row + 0.5)


def block(first, last):
    """A box that overlaps the cells from one to another, and no more."""
    (x1, y1), (x2, y2) = centre(*first), centre(*last)
    return shapely.box(x1 - 5, y2 - 5, x2 + 5, y1 + 5)


def typed(pair):
    return f"{pair[0]!r},{pair[1]!r}"
