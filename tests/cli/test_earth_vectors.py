"""Zones and ends in any projection."""

import shutil

import numpy as np
import pytest
import shapely
from earth_files import (
    UTM,
    block,
    both_helpers,
    centre,
    north_up,
    reprojected,
    typed,
    write_geojson,
    write_raster,
    write_shapes,
)
from scipy import ndimage

pytestmark = pytest.mark.usefixtures("in_scratch_folder", "meadow")

PARK = block((2, 3), (4, 6))


@pytest.fixture
def meadow(tmp_path):
    """So large that its longitudes and latitudes are columns and rows of it too."""
    write_raster(tmp_path / "map.tif", np.zeros((60, 60), np.uint8))


def lonlat(row, col):
    return typed(reprojected(shapely.Point(centre(row, col))).coords[0])


def info_with(cli, *arguments):
    return cli.json("info", "map.tif", "--as", "map", "--zones", *arguments)


@both_helpers
@pytest.mark.parametrize("file", ["park.gpkg", "park.shp", "park.kml"])
def test_zones_are_reprojected(cli, file):
    crs, driver = ("EPSG:4326", "KML") if file.endswith("kml") else ("EPSG:3035", None)
    write_shapes(file, [reprojected(PARK, target=crs)], crs, ["Šumava"], driver=driver)
    info = info_with(cli, file)
    assert (info["blocked"], info["zones"][0]["name"], info["warnings"]) == (12, "Šumava", [])


@pytest.mark.parametrize("units", [(), ("--world",)])
def test_geojson_is_in_longitude_and_latitude_unless_it_falls_on_the_map(cli, tmp_path, units):
    named = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3035"}}
    for file in (
        write_geojson(tmp_path / "lonlat.geojson", reprojected(PARK)),
        write_geojson(tmp_path / "own.geojson", PARK),
        write_geojson(tmp_path / "named.json", reprojected(PARK, target="EPSG:3035"), crs=named),
    ):
        info = info_with(cli, file, *units)
        assert (info["blocked"], info["warnings"]) == (12, [])
        ends = "--from", typed(centre(3, 0)), "--to", typed(centre(3, 4)), "--world"
        assert cli.json("path", "map.tif", "--penalty", f"3 {file}", *ends)["cost"] == 180 + 60


def test_a_long_edge_bends_with_the_projection(cli, tmp_path):
    write_raster("map.tif", np.zeros((300, 1), np.uint8), north_up(100, 100, 499_950, 5_220_000))
    write_geojson(tmp_path / "south.geojson", shapely.box(12, 40, 18, 47))
    parallel = reprojected(shapely.Point(15, 47), "EPSG:4326", UTM).y
    assert info_with(cli, "south.geojson")["free"] == (5_220_000 - parallel) // 100


def box_with_short_edges(*bounds):
    return shapely.box(*bounds).segmentize((bounds[2] - bounds[0]) / 50)


WORLD = north_up(5, 5, -180, 90), (36, 72), "EPSG:4326"
PACIFIC = north_up(5e5, 5e5, -2e7, 5e6), (20, 80), "EPSG:3832"
ANTARCTIC = north_up(1e5, 1e5, -2e6, 2e6), (40, 40), "EPSG:3031"


@pytest.mark.parametrize(
    ("place", "shape", "crs"),
    [
        ((north_up(), (9, 9), UTM), shapely.box(-180, -90, 180, 90), "EPSG:4326"),
        ((north_up(), (9, 9), UTM), box_with_short_edges(-175, -30, -150, 30), "EPSG:4326"),
        (PACIFIC, shapely.box(-60, -20, 0, 30), "EPSG:4326"),
        (ANTARCTIC, shapely.box(-180, -90, 180, -80), "EPSG:4326"),
        (ANTARCTIC, shapely.box(-180, 60, 180, 90), "EPSG:4326"),
        (WORLD, shapely.Point(0, 0).buffer(2e6), "EPSG:3031"),
        (WORLD, shapely.box(2e6, -3e6, 5e6, 0), "EPSG:3832"),
        (WORLD, shapely.box(-1.9e7, 0, 1.9e7, 5e6), "EPSG:3857"),
        (
            (north_up(2, 2, 0, 70), (15, 180), "EPSG:4326"),
            shapely.box(0, 0, 7e5, 1e6),
            "EPSG:27700",
        ),
    ],
)
def test_zones_across_the_tears_of_a_projection(cli, place, shape, crs):
    transform, size, own = place
    write_raster("earth.tif", np.zeros(size, np.uint8), transform, own)
    write_shapes("zone.gpkg", [shape], crs)
    centres = shapely.points(np.stack(centre(*np.indices(size), transform), axis=-1))
    inside = shape.contains(reprojected(centres, own, crs))
    # A cell may be overlapped though its centre is outside, if a neighbour's is inside.
    near = ndimage.maximum_filter(inside, 3, mode=["constant", "wrap"])
    assert (
        inside.sum()
        <= cli.json("info", "earth.tif", "--zones", "zone.gpkg")["blocked"]
        <= near.sum()
    )


def test_geojson_that_falls_on_the_map_either_way(cli, tmp_path):
    write_raster("pole.tif", np.zeros(ANTARCTIC[1], np.uint8), ANTARCTIC[0], ANTARCTIC[2])
    write_geojson(tmp_path / "cap.geojson", shapely.box(-180, -90, 180, -80))
    info = "info", "pole.tif", "--zones", "cap.geojson"
    assert "as longitudes and latitudes it falls on the map too" in cli(*info, "--world").stderr
    assert cli.json(*info, "--lonlat")["blocked"] == cli.json(*info)["blocked"] > 300


@both_helpers
def test_downloads_as_they_come(cli, tmp_path):
    (tmp_path / "park").mkdir()
    write_shapes("park/park.shp", [PARK])
    assert info_with(cli, shutil.make_archive("park", "zip", "park"))["blocked"] == 12
    lon, lat = lonlat(0, 4).split(",")
    (tmp_path / "hut.gpx").write_text(f'<gpx version="1.1"><wpt lat="{lat}" lon="{lon}"/></gpx>')
    assert cli.json("path", "map.tif", "--from", "0,0", "--to-file", "hut.gpx")["cost"] == 4


@both_helpers
def test_layer_chooses_among_those_of_a_geopackage(cli):
    write_shapes("all.gpkg", [PARK], layer="parks")
    write_shapes("all.gpkg", [shapely.Point(centre(3, 0))], layer="huts")
    assert "choose one with --layer" in cli.error("info", "all.gpkg")
    files = "--zones", "all.gpkg", "--from-file", "all.gpkg", "--layer", "parks", "--layer", "huts"
    assert cli.json("path", "map.tif", *files, "--to", "3,9")["steps"] == 13


def test_a_crs_that_is_missing(cli):
    write_raster("bare.tif", np.zeros((9, 9), np.uint8), crs=None)
    write_shapes("park.gpkg", [PARK])
    write_shapes("bare.shp", [PARK], None)
    write_shapes("bare.gpkg", [PARK], None)
    write_shapes("lost.shp", [reprojected(PARK)], None)
    error = cli.error("info", "bare.tif", "--zones", "park.gpkg")
    assert "park.gpkg: is in WGS 84 / UTM zone 33N (EPSG:32633), but the map names no CRS" in error
    assert "names no CRS, and its numbers" in cli.error("info", "map.tif", "--zones", "lost.shp")
    assert info_with(cli, "bare.shp")["blocked"] == info_with(cli, "bare.gpkg")["blocked"] == 12


def test_ends_in_longitude_and_latitude(cli, tmp_path):
    ends = "--from", lonlat(0, 0), "--via", lonlat(5, 0), "--to", lonlat(0, 2)
    route = cli.json("path", "map.tif", "--lonlat", *ends)
    assert route["length"] == 360
    assert route["waypoints"][-1] == pytest.approx(centre(0, 2))
    swapped = ",".join(reversed(lonlat(0, 0).split(",")))
    error = cli.error("path", "map.tif", "--lonlat", "--from", swapped, "--to", lonlat(0, 0))
    assert error.endswith("the longitude comes first\n")
    for header, flag in ("", "--lonlat"), ("from_lon,from_lat,to_lon,to_lat\n", "--world"):
        (tmp_path / "queries.csv").write_text(f"{header}{lonlat(0, 0)},{lonlat(3, 4)}\n")
        assert cli.json("batch", "map.tif", flag, "--queries", "queries.csv")["length"] == 210
    assert "to_lat need --world" in cli.error("batch", "map.tif", "--queries", "queries.csv")


def test_ends_from_files(cli, tmp_path):
    huts = [shapely.Point(centre(0, 0)), shapely.Point(centre(0, 9))]
    write_shapes("huts.gpkg", [reprojected(hut) for hut in huts], "EPSG:4326")
    write_shapes("park.shp", [PARK])
    write_geojson(
        tmp_path / "road.json", reprojected(shapely.LineString([centre(9, 0), centre(9, 20)]))
    )
    (tmp_path / "lonlat.csv").write_text(f"name,Longitude,Latitude\na,{lonlat(1, 1)}\n")
    (tmp_path / "own.csv").write_text(f"x;y\n{typed(centre(1, 1)).replace(',', ';')}\n")
    (tmp_path / "cells.csv").write_text("1,1\n")
    for file in "lonlat.csv", "own.csv", "cells.csv":
        costs = cli.json("matrix", "map.tif", "--from-file", "huts.gpkg", "--to-file", file)[
            "costs"
        ]
        assert costs == [[2], [9]]
    assert cli.json("path", "map.tif", "--from-file=park.shp", "--to-file=road.json")["cost"] == 5
    write_shapes("far.gpkg", [huts[0], shapely.Point(centre(0, 99))])
    error = cli.error("path", "map.tif", "--from-file", "far.gpkg", "--to", "0,0")
    assert "far.gpkg: feature 1: the position" in error
    assert cli.json("info", "huts.gpkg")["space"] == "globe"


def test_a_real_park_overlaps_the_same_cells_in_either_projection(cli, data):
    cli.folder = data / "terrain"
    for file in "zion.gpkg", "zion_lonlat.geojson":
        assert (
            cli.json("info", "nlcd.tif", "--legend=1..8=free", "--zones", file)["blocked"]
            == 608_156
        )
