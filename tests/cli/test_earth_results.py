"""What the command writes for a GIS, opened again with rasterio and pyogrio."""

import subprocess

import numpy as np
import pytest
import rasterio
import shapely
from earth_files import (
    UTM,
    both_helpers,
    centre,
    north_up,
    read_shapes,
    reprojected,
    typed,
    write_raster,
)
from pyproj import CRS

pytestmark = pytest.mark.usefixtures("in_scratch_folder")

# Adding the height of its rows to the southern edge does not give the northern one to the last bit.
PLACES = {UTM: north_up(31.53, 31.525), "EPSG:4326": north_up(0.07, 0.07, -113.2, 0.1)}


def rough(shape, seed=1):
    random = np.random.default_rng(seed)
    return np.where(random.random(shape) < 0.25, np.nan, random.uniform(1, 5, shape))


def open_at_its_corner(shape):
    costs = rough(shape)
    costs[:3] = 1
    return costs


@both_helpers
@pytest.mark.parametrize("crs", PLACES)
def test_a_field_as_a_raster(cli, crs):
    write_raster("costs.tif", open_at_its_corner((300, 20)), PLACES[crs], crs)
    field = "field", "--costs", "costs.tif", "--from", typed(centre(0, 0, PLACES[crs])), "--world"
    cli(
        *field,
        "--moves=8",
        "-o",
        "costs.npy",
        "--directions",
        "ways.npy",
        "--nearest-start",
        "near.tif",
    )
    cli(*field, "--moves=8", "-o", "out.tif", "--directions", "ways.tiff")
    cli(*field, "--moves=8", "-o", "out.asc")
    wanted = np.ma.masked_invalid(np.load("costs.npy"))
    with rasterio.open("out.tif") as tiff, rasterio.open("out.asc", DATATYPE="Float64") as asc:
        assert (tiff.crs, tiff.transform) == (crs, PLACES[crs])
        assert CRS(asc.crs.to_wkt()).equals(crs, ignore_axis_order=True)
        assert asc.transform.almost_equals(PLACES[crs], 1e-8)
        for raster in tiff, asc:
            assert raster.read(1, masked=True).tolist() == wanted.tolist()
    with rasterio.open("ways.tiff") as ways, rasterio.open("near.tif") as near:
        assert (ways.read(1) == np.load("ways.npy")).all()
        assert (near.read(1, masked=True).mask == wanted.mask).all()


def test_a_range_covers_the_whole_raster(cli):
    write_raster("costs.tif", np.ones((900, 700), np.uint8))
    for file in "out.tif", "out.npy":
        cli("field", "--costs", "costs.tif", "--from", "515,300", "--max-cost", 9, "-o", file)
    with rasterio.open("out.tif") as raster:
        assert raster.transform == north_up()
        assert (raster.read(1, masked=True).filled(np.inf) == np.load("out.npy")).all()


@both_helpers
def test_a_raster_is_written_whole_or_not_at_all(cli, tmp_path):
    write_raster("costs.tif", np.ones((300, 300), np.uint8))
    (tmp_path / "out.tif").write_text("earlier")
    command = (
        f"trap '' XFSZ; ulimit -f 100; '{cli.path}' field --costs costs.tif --from 0,0 -o out.tif"
    )
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert done.returncode == 2
    assert "out.tif: cannot be written" in done.stderr
    assert (tmp_path / "out.tif").read_text() == "earlier"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["costs.tif", "out.tif"]


@both_helpers
def test_routes_as_geojson(cli, tmp_path):
    write_raster("costs.tif", open_at_its_corner((12, 12)))
    ends = "--from", typed(centre(0, 0)), "--to", typed(centre(2, 9)), "--world", "--moves", 8
    route = cli.json("path", "--costs", "costs.tif", *ends, "--geojson", "trail.geojson")
    crs, [line], figures = read_shapes("trail.geojson")
    assert crs == "EPSG:4326"
    assert line.equals_exact(reprojected(shapely.LineString(route["waypoints"])), 1e-10)
    for name in "status", "cost", "length", "steps", "bends":
        assert figures[name].tolist() == [route[name]]


def test_a_batch_as_geojson_without_a_frame(cli, tmp_path):
    (tmp_path / "map.txt").write_text("...\n.#.\n")
    queries = "0,0,1,1\n1,0,1,2\n0,1,0,1\n"
    cli(
        "batch",
        "map.txt",
        "--wrap",
        "cols",
        "--queries",
        "-",
        "--geojson",
        "all.json",
        stdin=queries,
    )
    _, lines, figures = read_shapes("all.json")
    assert figures["query"].tolist() == [1, 2]
    assert [line.wkt for line in lines] == [
        "MULTILINESTRING ((0 1, 0 1), (2 1, 2 1))",
        "LINESTRING (1 0, 1 0)",
    ]


def test_a_line_is_cut_at_the_date_line(cli):
    write_raster("sea.tif", np.zeros((1, 4), np.uint8), north_up(1, 1, 178, 1), "EPSG:4326")
    ends = "--lonlat", "--from", "178.5,0.5", "--to", "-178.5,0.5"
    cli("path", "sea.tif", *ends, "--geojson", "line.json")
    wanted = "MULTILINESTRING ((178.5 0.5, 180 0.5), (-180 0.5, -178.5 0.5))"
    assert read_shapes("line.json")[1][0].wkt == wanted


@pytest.mark.parametrize("seed", range(3))
def test_contours_are_valid_and_hold_just_the_cells_within_each_cost(cli, seed):
    costs = rough((40, 50), seed)
    costs[20, 20] = 1
    write_raster("costs.tif", costs)
    rule = "--moves", 8, "--corners", "always", "--from", "20,20"
    cli(
        "field",
        "--costs",
        "costs.tif",
        *rule,
        "-o",
        "f.npy",
        "--contours",
        "0,25,1e3",
        "areas.json",
    )
    crs, areas, figures = read_shapes("areas.json")
    assert (crs, figures["cost"].tolist()) == ("EPSG:4326", [0, 25, 1000])
    centres = reprojected(shapely.points(np.stack(centre(*np.mgrid[:40, :50]), axis=-1)))
    for area, level in zip(areas, figures["cost"], strict=True):
        within = np.load("f.npy") <= level
        assert area.is_valid, shapely.is_valid_reason(area)
        assert (area.contains(centres) == within).all()
        assert all(part.exterior.is_ccw for part in area.geoms)
        assert reprojected(area, "EPSG:4326", UTM).area == pytest.approx(900 * within.sum())


def test_a_contour_round_a_pole(cli):
    write_raster(
        "pole.tif", np.ones((41, 41), np.uint8), north_up(1e5, 1e5, -2e6, 2e6), "EPSG:3031"
    )
    cli("field", "--costs", "pole.tif", "--from", "18,22", "--contours", "12", "cap.json")
    [cap] = read_shapes("cap.json")[1]
    assert cap.is_valid
    assert cap.contains(shapely.Point(0, -89))


def test_outputs_that_cannot_be_are_refused_before_the_work(cli):
    field = "field", "--size", "3x3", "--from", "0,0"
    assert "only GeoJSON is written" in cli.error(*field, "--contours", "1", "areas.gpkg")
    assert "--contours" in cli.error(*field, "--contours", "areas.json", "1,2")
    assert "--contours" in cli.error(*field, "--contours", "1,2")
    assert "--contours" in cli.error(*field, "--contours", "1,2", "--json")
    assert "a file of its own" in cli.error(*field, "--contours", "1", "a.csv", "-o", "a.csv")
