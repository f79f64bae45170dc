"""Rasters that know where they lie: reading them, and laying one on another."""

import math
import socket

import numpy as np
import pytest
import rasterio
import shapely
from earth_files import (
    UTM,
    WEST,
    both_helpers,
    centre,
    north_up,
    reprojected,
    typed,
    write_geojson,
    write_raster,
    write_shapes,
)
from pyproj import CRS, Geod
from scipy.io import netcdf_file

pytestmark = pytest.mark.usefixtures("in_scratch_folder")

ASC = "ncols 3\nnrows 3\nxllcorner 10\nyllcorner 59.85\ncellsize 0.1\n1 5 1\n4 -9999 1\n1 1 1\n"
ACROSS = "--from", "10.05,60.1", "--to", "10.25,59.9"


def costs_of(cli, *arguments):
    """Each cell's own cost in a single row, which is what a field adds there."""
    field = cli("field", *arguments, "--from", "0,0", "-o", "-").stdout
    return np.diff([float(number) for number in field.split(",")]).tolist()


@both_helpers
def test_no_data_masks_scale_and_offset_count(cli):
    numbers = np.array([[2, 4, 6, 9]], np.int16)
    write_raster("marked.tif", numbers, nodata=9, scales=(0.5, 10))
    assert costs_of(cli, "--costs", "marked.tif") == [12, 13, math.inf]
    write_raster("masked.tif", numbers, mask=numbers != 6)
    assert cli.json("info", "masked.tif")["blocked"] == 1


def test_cells_need_not_be_square(cli):
    transform = north_up(10, 20)
    write_raster("oblong.tif", np.ones((3, 4), np.uint8), transform)
    ends = "--from", typed(centre(0, 0, transform)), "--to", typed(centre(2, 3, transform))
    route = cli.json("path", "--costs", "oblong.tif", "--world", "--moves", 8, *ends)
    assert route["length"] == pytest.approx(10 + 2 * math.hypot(10, 20))
    in_cells = cli("path", "--costs", "oblong.tif", "--from", "0,0", "--to", "2,3")
    assert "not square, but without --world" in in_cells.stderr


@pytest.mark.parametrize(("size", "error"), [(1 / 3600, 1e-9), (0.04, 1e-9), (1, 1e-6)])
def test_a_step_in_degrees_is_the_geodesic(cli, size, error):
    transform = north_up(size, size, -20, 50)
    write_raster("earth.tif", np.zeros((3, 3), np.uint8), transform, "EPSG:4326")
    start = centre(0, 0, transform)
    for cell in (0, 1), (1, 0), (1, 1), (1, 2), (2, 1):
        goal = centre(*cell, transform)
        ends = "--from", typed(start), "--to", typed(goal)
        route = cli.json("path", "earth.tif", "--world", "--moves", 16, *ends)
        assert route["length"] == pytest.approx(Geod(ellps="WGS84").inv(*start, *goal)[2], error)


@both_helpers
def test_layers_are_resampled_onto_the_map(cli):
    write_raster("map.tif", np.zeros((1, 60), np.uint8))
    lonlat = reprojected(shapely.Point(centre(0, 0)))
    transform = north_up(0.002, 0.002, lonlat.x - 0.0101, lonlat.y + 0.0101)
    rows, cols = np.mgrid[:10, :20]
    write_raster("heights.tif", 100.0 + 7 * cols, transform, "EPSG:4326")
    write_raster("classes.tif", (1 + cols + 20 * rows).astype(np.uint8), transform, "EPSG:4326")
    places = [reprojected(shapely.Point(centre(0, col))) for col in range(60)]
    across = np.array([(place.x - transform.c) / 0.002 for place in places])
    down = np.array([(transform.f - place.y) / 0.002 for place in places])

    wanted = 1 + np.floor(across) + 20 * np.floor(down)
    assert costs_of(cli, "map.tif", "--costs", "classes.tif") == wanted[1:].tolist()
    info = cli.json("info", "map.tif", "--costs", "classes.tif", "--elevation", "heights.tif")
    heights = 100 + 7 * (across[[0, -1]] - 0.5)
    assert list(info["elevation"].values()) == pytest.approx(heights, abs=2e-3)
    assert [(each["what"], each["method"], each["crs"]) for each in info["resampled"]] == [
        ("costs", "nearest", "WGS 84 (EPSG:4326)"),
        ("heights", "bilinear", "WGS 84 (EPSG:4326)"),
    ]


@both_helpers
@pytest.mark.parametrize("ways", ["mark", "mask", "alpha", "mark mask", "mark alpha"])
def test_each_way_to_say_no_data_makes_a_wall(cli, ways):
    write_raster("map.tif", np.zeros((2, 10), np.uint8))
    gaps = {way: np.arange(4)[None] == 1 + place for place, way in enumerate(ways.split())}
    numbers = np.full((1, 4), 5, np.float32)
    for way, gap in gaps.items():
        numbers[gap] = 9 if way == "mark" else 0
    bands = [numbers, np.float32(255) * ~gaps["alpha"]] if "alpha" in gaps else numbers
    mask = ~gaps["mask"] if "mask" in gaps else None
    extra = {"nodata": 9} if "mark" in gaps else {}
    write_raster("layer.tif", bands, north_up(60, 60), mask=mask, alpha="yes", **extra)
    assert cli.json("info", "layer.tif")["blocked"] == len(gaps)
    info = cli.json("info", "map.tif", "--elevation", "layer.tif")
    if ways == "mark mask":
        assert "resampled by the number alone" in info["warnings"][0]
        return
    assert info["blocked"] == info["resampled"][0]["empty_cells"] == 4 + 4 * len(gaps)
    assert info["elevation"] == {"lowest": 5, "highest": 5}


@both_helpers
def test_heights_are_converted_to_the_unit_of_lengths(cli):
    with rasterio.open(write_raster("feet.tif", np.array([[0, 100.0]])), "r+") as raster:
        raster.units = ["ft"]
    info = cli.json("info", "feet.tif", "--as", "elevation")
    assert info["elevation"]["highest"] == pytest.approx(30.48)
    assert "its heights are in 'ft', and are converted" in info["warnings"][0]


@both_helpers
def test_a_netcdf_file_of_several_variables_in_degrees(cli, tmp_path):
    with netcdf_file("weather.nc", "w") as file:
        for axis, values, units in (
            ("time", [0, 1], "days"),
            ("lat", [60, 59], "degrees_north"),
            ("lon", [9, 10, 11], "degrees_east"),
        ):
            file.createDimension(axis, len(values))
            variable = file.createVariable(axis, "d", [axis])
            variable[:], variable.units = values, units
        for name in "rain", "wind":
            file.createVariable(name, "f", ["time", "lat", "lon"])[:] = [[[len(name)]], [[7]]]
    assert (
        "confirm that with --layer 'wind:1'" in cli("info", "weather.nc", "--layer", "wind").stderr
    )
    info = cli.json("info", "weather.nc", "--layer", "wind:2")
    assert (info["costs"]["least"], info["frame"]["crs"]) == (7, "WGS 84 (EPSG:4326)")
    (tmp_path / "rain.vrt").write_text(mosaic_of('NETCDF:"weather.nc":rain'))
    assert costs_of(cli, "--costs", "rain.vrt") == [4, 4]


def test_a_larger_layer_on_the_same_cells_is_only_cut(cli):
    write_raster("map.tif", np.zeros((1, 3), np.uint8))
    write_raster("costs.tif", np.arange(6.0)[None], north_up(west=WEST - 60))
    assert costs_of(cli, "map.tif", "--costs", "costs.tif") == [3, 4]
    assert "resampled" not in cli.json("info", "map.tif", "--costs", "costs.tif")


def test_a_missing_crs_is_an_error_that_says_what_to_pass(cli):
    ones = np.ones((2, 2), np.float32)
    write_raster("bare.tif", ones, crs=None)
    write_raster("coarse.tif", ones, north_up(45, 45))
    write_raster("coarse_bare.tif", ones, north_up(45, 45), crs=None)
    write_raster("elsewhere.tif", ones, crs="EPSG:32610")
    write_raster("mars.tif", ones, north_up(1, 1, 5, 5), "IAU_2015:49900")
    question = "path", "--from", "0,0", "--to", "0,1", "--costs"
    for arguments, words in {
        ("bare.tif", "--lonlat"): "names no CRS, which --lonlat needs; name it, as in --crs",
        ("bare.tif", "--elevation", "coarse.tif"): "the map names no CRS; name it, as in --crs",
        ("coarse.tif", "--elevation", "bare.tif"): "(EPSG:32633), say so with --crs",
        ("coarse.tif", "--crs", "EPSG:4326"): "names its own CRS, WGS 84 / UTM zone 33N",
        ("coarse.tif", "--elevation", "elsewhere.tif"): "has no heights anywhere on the map",
        ("coarse.tif", "--elevation", "mars.tif"): "cannot be resampled onto the map",
        ("bare.tif", "--crs", "EPSG:4326"): "which is no latitude",
        ("bare.tif", "--crs", "5703"): "it has no x and y",
        ("bare.tif", "--crs", "nonsense"): "'nonsense' cannot be read as a CRS",
    }.items():
        assert words in cli.error(*question, *arguments)
    assert cli.json(*question, "bare.tif", "--elevation", "coarse.tif", "--crs", UTM)["cost"] == 1
    assert cli.json(*question, "bare.tif", "--elevation", "coarse_bare.tif")["cost"] == 1


def test_an_asc_in_degrees_is_a_plane_until_it_is_said_not_to_be(cli, tmp_path):
    (tmp_path / "map.asc").write_text(ASC)
    (tmp_path / "map.prj").write_text(CRS("EPSG:4326").to_wkt("WKT1_ESRI"))
    plane = cli("path", "--costs", "map.asc", "--world", *ACROSS)
    assert "10.05,59.9" in plane.stdout
    assert "give --lonlat or its CRS" in plane.stderr
    for said in ("--lonlat",), ("--world", "--crs", "EPSG:4326"):
        route = cli.json("path", "--costs", "map.asc", *said, *ACROSS)
        assert route["waypoints"] == [[10.05, 60.1], [10.25, 60.1], [10.25, 59.9]]


def test_the_ascii_rasters_of_gdal_and_grass(cli, tmp_path):
    cells = "1 1 1 1\n1 {0} {0} 1\n1 1 1 1\n"
    (tmp_path / "gdal.asc").write_text(
        "ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ndx 10\ndy 20\n" + cells.format(-9999)
    )
    (tmp_path / "grass.asc").write_text(
        "north: 60\nsouth: 0\neast:40\nwest: 0\nrows: 3\ncols: 4\ntype: int\n" + cells.format("*")
    )
    for file in "gdal.asc", "grass.asc":
        assert (
            cli.json("path", "--costs", file, "--world", "--from=5,30", "--to=35,30")["cost"] == 70
        )
    (tmp_path / "angles.asc").write_text(
        "north: 1:30N\nsouth: 0:30S\neast: 2W\nwest: 4:00:00W\nrows: 1\ncols: 1\nmultiplier: 2\n3\n"
    )
    info = cli.json("info", "angles.asc")
    assert (info["frame"]["origin"], info["costs"]["least"]) == ([-4, -0.5], 6)


@both_helpers
def test_layer_chooses_a_band(cli):
    write_raster(
        "bands.tif", np.arange(1, 7, dtype=np.uint8).reshape(3, 1, 2), photometric="minisblack"
    )
    with rasterio.open("bands.tif", "r+") as raster:
        raster.set_band_description(3, "winter")
    assert "has 3 bands, and the first is read" in cli("info", "bands.tif").stderr
    both = "--costs", "bands.tif", "--elevation", "bands.tif", "--layer", "winter", "--layer", 2
    info = cli.json("info", *both)
    assert (info["costs"]["least"], info["elevation"]["lowest"]) == (5, 3)
    assert "has '1', '2', '3' and 'winter'" in cli.error("info", "bands.tif", "--layer", 4)


@both_helpers
def test_other_formats_and_mosaics(cli, tmp_path):
    numbers = np.array([[1, 2, 3]], np.float32)
    write_raster("map.img", numbers, driver="HFA")
    write_raster("map.gpkg", numbers, driver="GPKG", raster_table="dry")
    write_raster("map.gpkg", 2 * numbers, driver="GPKG", raster_table="wet", append_subdataset=True)
    (tmp_path / "map.vrt").write_text(mosaic_of("map.img"))
    assert costs_of(cli, "--costs", "map.vrt") == [2, 3]
    assert costs_of(cli, "--costs", "map.gpkg", "--layer", "wet") == [4, 6]
    assert "has the layers 'dry' and 'wet'; choose one with --layer" in cli.error(
        "info", "map.gpkg"
    )


def test_rows_may_run_upwards_or_aslant(cli):
    numbers = np.array([[1.0], [2.0]])
    write_raster("upwards.tif", numbers, rasterio.Affine(10, 0, 100, 0, 10, 200))
    done = cli("path", "--costs", "upwards.tif", "--world", "--from", "105,205", "--to", "105,215")
    assert "cost 20" in done.stdout
    assert "turned over" in done.stderr
    turned = rasterio.Affine(6, 16, 100, 8, -12, 200)
    write_raster("turned.tif", numbers, turned)
    ends = "--from", typed(centre(0, 0, turned)), "--to", typed(centre(1, 0, turned))
    assert cli.json("path", "--costs", "turned.tif", "--world", *ends)["cost"] == 40
    write_raster("sheared.tif", numbers, rasterio.Affine(10, 3, 100, 0, -10, 200))
    assert "sheared" in cli.error("info", "sheared.tif")


@both_helpers
def test_units_that_are_no_metres_on_the_ground(cli):
    flat = np.zeros((1, 2), np.float32)
    write_raster("web.tif", flat, north_up(west=0, north=8_400_000), "EPSG:3857")
    assert "lengths are 2 times those on the ground" in cli("info", "web.tif").stderr
    write_raster("feet.tif", flat, north_up(100, 100, 0, 100), "EPSG:2263")
    walk = (
        "--elevation",
        "feet.tif",
        "--slope-cost",
        "tobler",
        "--world",
        "--from=1,1",
        "--to=101,1",
    )
    assert "Route of cost 21.7856 and length 100 ft" in cli("path", *walk).stdout


def mosaic_of(name, tag="SourceFilename"):
    source = f'<SimpleSource><{tag} relativeToVRT="1">{name}</{tag}></SimpleSource>'
    return f"""<VRTDataset rasterXSize="3" rasterYSize="1">
        <VRTRasterBand dataType="Float32" band="1">{source}</VRTRasterBand></VRTDataset>"""


@both_helpers
def test_only_local_files_are_opened(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/map.tif"
        service = f"""<GDAL_WMS><Service name="TMS"><ServerUrl>{url}</ServerUrl></Service>
            <DataWindow><TileLevel>1</TileLevel></DataWindow></GDAL_WMS>"""
        write_raster("masked.tif", np.ones((1, 3), np.uint8))
        files = {
            "service.xml": service,
            "masked.tif.msk": service,
            "remote.vrt": mosaic_of(f"/vsicurl/{url}"),
            "lower.vrt": mosaic_of(url, "sourcefilename"),
            "nested.vrt": mosaic_of("remote.vrt"),
            "served.vrt": mosaic_of("service.xml"),
            "zones.dxf": f"""<OGRVRTDataSource><OGRVRTLayer name="a">
                <SrcDataSource>/vsicurl/{url}</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>""",
        }
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        for name in url, f"/vsicurl/{url}", "masked.tif", *(n for n in files if n.endswith(".vrt")):
            assert "local" in cli.error("info", name)
        assert "cannot be read as a raster" in cli.error(
            "info", "service.xml", "--format", "raster"
        )
        assert "local" in cli.error("info", "zones.dxf")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@both_helpers
def test_a_damaged_raster_is_an_error(cli, tmp_path):
    whole = write_raster(tmp_path / "whole.tif", np.ones((100, 100))).read_bytes()
    (tmp_path / "short.tif").write_bytes(whole[:5000])
    (tmp_path / "head.tif").write_bytes(whole[:9])
    assert "short.tif: its cells cannot be read" in cli.error("info", "short.tif")
    assert "head.tif: cannot be read as a raster" in cli.error("info", "head.tif")


def test_a_build_without_gdal_says_what_to_install(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDROUTE_GEO", "missing")
    write_raster("map.tif", np.ones((1, 1)))
    assert "install GDAL (libgdal-dev" in cli.error("info", "map.tif")
    (tmp_path / "map.asc").write_text(ASC)
    (tmp_path / "map.prj").write_text(CRS(UTM).to_wkt("WKT1_ESRI"))
    cli("field", "--costs", "map.asc", "--elevation", "map.asc", "--from", "0,0", "-o", "out.asc")
    named = {"type": "name", "properties": {"name": UTM}}
    write_geojson(tmp_path / "zone.json", shapely.box(10.01, 59.86, 10.02, 59.87), crs=named)
    assert cli.json("info", "map.asc", "--zones", "zone.json", "--world")["blocked"] == 2
    assert (tmp_path / "out.prj").read_text() == (tmp_path / "map.prj").read_text()


def test_a_helper_that_dies_is_an_error(cli, monkeypatch):
    monkeypatch.setenv("GRIDROUTE_GEO", "false")
    write_raster("map.tif", np.ones((1, 1)))
    assert "GDAL has crashed" in cli.error("info", "map.tif")


@pytest.fixture
def vast():
    """100,000 cells a side and no data, but for some costs round row and column 50,000."""
    costs = np.random.default_rng(20).integers(1, 4, (1200, 1200)).astype(np.uint8)
    place = {"height": 100_000, "width": 100_000, "transform": north_up(1, 1), "crs": UTM}
    kind = {"count": 1, "dtype": "uint8", "nodata": 0, "tiled": True, "sparse_ok": True}
    with rasterio.open("vast.tif", "w", **place, **kind) as raster:
        raster.write(costs, 1, window=((49_400, 50_600),) * 2)
    write_raster("part.tif", costs, north_up(1, 1, *centre(49_399.5, 49_399.5, north_up(1, 1))))
    return lambda row, col: typed(centre(50_000 + row, 50_000 + col, north_up(1, 1)))


def test_a_route_with_a_greatest_cost_reads_only_what_it_can_reach(cli, vast):
    assert "in WGS 84 / UTM zone 33N (EPSG:32633) is past the limit" in cli.error(
        "info", "vast.tif"
    )
    far = [float(number) for number in vast(-30_000, 0).split(",")]
    write_shapes("far.gpkg", [shapely.Point(far).buffer(5)])
    wall = f"rect {vast(-300, 20)} {vast(300, 22)}".replace(",", " ")
    question = "--world", "--moves", 8, "--zone", wall, "--clearance", 3, "--from", vast(0, 0)
    question += "--via", vast(-9, 9), "--max-cost", 1000
    wanted = cli.json("path", "--costs", "part.tif", *question, "--to", vast(0, 40))
    assert wanted["length"] > 600
    goals = "--to", vast(40_000, 0), "--to", vast(0, 40)
    done = cli("path", "--costs", "vast.tif", *question, *goals, "--zones", "far.gpkg", "--json")
    assert f'"cost":{wanted["cost"]},' in done.stdout
    assert '"goal_index":1' in done.stdout
    assert done.stderr == ""
    legend = "--legend-file", "-"
    piped = cli.json("path", "vast.tif", *question, *goals, *legend, stdin="1,1\n2,2\n3,3\n")
    assert piped["cost"] == wanted["cost"]
    missed = cli.json("path", "--costs", "vast.tif", *question, *goals[:2], status=1)
    assert (missed["status"], missed["code"]) == ("no_route", "max_cost")


FRICTION = [f"--legend={entry}" for entry in ("1=wall", "2=1", "3=1.2", "4=1.5", "5=1.3")]
FRICTION += ["--legend=6=1.1", "--legend=7=1.2", "--legend=8=2.5"]
THERE = "--elevation=srtm.tif", "--from=-113.2012,37.4304", "--to=-112.9104,37.2004"
BACK = "--elevation=srtm.tif", "--to=-113.2012,37.4304", "--from=-112.9104,37.2004"
COVER = "nlcd.tif", *FRICTION, "--from=310000,4120000", "--to=333000,4140000"


@pytest.mark.parametrize(
    ("question", "cost"),
    [
        (THERE, 38053.0978),
        ((*THERE, "--slope-cost=tobler"), 40910.0360),
        ((*BACK, "--slope-cost=tobler"), 40964.5672),
        ((*THERE, "--slope-cost=tobler", "--max-grade=25%"), 50731.4269),
        ((*THERE, "--slope-cost=tobler", "--max-grade=15%"), 72795.0262),
        ((*THERE, "--slope-cost=tobler", "--max-grade=10%"), None),
        ((*THERE, "--slope-cost=tobler", "--moves=16"), 36518.1779),
        (COVER, 41152.8981),
        ((*COVER, "--zones=zion.gpkg"), 72402.4177),
        ((*COVER, "--zones=zion_lonlat.geojson"), 72402.4177),
    ],
)
def test_real_terrain(cli, data, question, cost):
    cli.folder = data / "terrain"
    rule = ["--world", "--corners=always", "--charge=mean"]
    rule += [] if "--moves=16" in question else ["--moves=8"]
    found = cli.json("path", *question, *rule, status=0 if cost else 1)
    assert found.get("cost") == (cost and pytest.approx(cost, 1e-6))
