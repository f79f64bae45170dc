"""Maps of the earth, through rasterio, pyproj and anything with __geo_interface__."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pyproj
import pytest
import rasterio
import shapely

import gridroute as gr

WALK = {"slope_cost": "tobler", "max_grade": "25%", "moves": 16, "lonlat": True}
HUT, INN = (13.695, 46.957), (13.785, 46.965)
OBLONG = rasterio.Affine(10, 0, 400_000.1, 0, -20, 5_200_000.7)


@pytest.fixture
def valley(examples):
    return examples / "valley"


@pytest.fixture
def oblong():
    return gr.Grid(costs=np.ones((9, 9)), transform=OBLONG, crs="EPSG:32633")


def test_the_same_as_the_command(cli, valley):
    grid = gr.load(
        valley / "cover.tif",
        legend=gr.load_legend(valley / "friction.csv"),
        elevation=valley / "heights.tif",
    )
    grid = grid.with_zones(gr.load_zones(valley / "reserve.geojson", grid=grid))
    route = grid.path(HUT, INN, **WALK)
    grid.save_geojson(route, cli.folder / "ours.json")
    options = "--slope-cost=tobler", "--max-grade=25%", "--moves=16", "--geojson=theirs.json"
    files = [
        f"--{flag}={valley / name}"
        for flag, name in [
            ("legend-file", "friction.csv"),
            ("elevation", "heights.tif"),
            ("zones", "reserve.geojson"),
        ]
    ]
    ends = "--lonlat", "--from={},{}".format(*HUT), "--to={},{}".format(*INN)
    told = cli.json("path", valley / "cover.tif", *files, *options, *ends)
    assert route.cost == pytest.approx(told["cost"], 1e-6)
    ours, theirs = (
        shapely.from_geojson((cli.folder / f"{n}.json").read_text()) for n in ("ours", "theirs")
    )
    assert ours.equals_exact(theirs, 1e-9)


def test_datasets_stand_for_arrays(valley):
    with (
        rasterio.open(valley / "cover.tif") as cover,
        rasterio.open(valley / "heights.tif") as heights,
    ):
        grid = gr.Grid(costs=cover, elevation=heights)
        assert (grid.crs, grid.transform) == (cover.crs, cover.transform)
        assert (grid.costs == cover.read(1)).all()
        of_array = gr.Grid(costs=cover.read(1), transform=cover.transform, crs=cover.crs)
        for other in (
            of_array.with_elevation(heights),
            of_array.with_elevation(valley / "heights.tif"),
            gr.Grid(costs=cover.read(1), elevation=heights, frame=grid.frame),
            gr.load(cover, legend={"other": "free"}, elevation=heights),
        ):
            assert np.array_equal(other.elevation, grid.elevation, equal_nan=True)
        assert not cover.closed
        with pytest.raises(TypeError, match="say what the dataset is"):
            gr.Grid(cover)


def test_a_dataset_in_memory_keeps_its_mask_and_scale():
    place = {"height": 1, "width": 3, "transform": OBLONG, "crs": "EPSG:32633"}
    with rasterio.MemoryFile() as file:
        with file.open(driver="GTiff", count=1, dtype="int16", nodata=0, **place) as raster:
            raster.write(np.array([[[10, 0, 30]]]))
            raster.scales = [0.1]
        with file.open() as raster:
            assert np.array_equal(gr.Grid(costs=raster).costs, [[1, np.nan, 3]], equal_nan=True)
            assert gr.Grid(elevation=rasterio.band(raster, 1)).elevation[0, 2] == 3
            assert gr.Grid(blocked=raster).blocked().all()


def test_shapes_are_zones_and_routes_are_shapes(oblong):
    x, y = oblong.position_of((4, 4))
    park = shapely.Point(x, y).buffer(14)
    in_lonlat = shapely.transform(park, oblong.to_lonlat)

    class Frame:
        crs = pyproj.CRS("EPSG:4326")

        @property
        def __geo_interface__(self):
            named = {"Name": "park", "area": np.nan}
            feature = {
                "type": "Feature",
                "geometry": in_lonlat.__geo_interface__,
                "properties": named,
            }
            return {"type": "FeatureCollection", "features": [feature]}

    for zones in park, [in_lonlat], park.__geo_interface__, Frame():
        assert oblong.with_zones(zones).blocked().sum() == 9
    assert oblong.with_zones(Frame()).zones[0].name == "park"
    assert oblong.with_penalty(park, 2).costs.sum() == 90
    live = oblong.live()
    live.add_zone(park)
    route = live.path((x - 40, y), (x + 40, y), world=True)
    line = shapely.geometry.shape(route)
    assert line.length == pytest.approx(route.length)
    assert not line.intersects(park)
    routes = live.paths((x - 40, y), [(x, y), (x - 30, y)], world=True).__geo_interface__
    assert [feature["properties"]["query"] for feature in routes["features"]] == [1]


def test_each_question_takes_longitudes_and_latitudes(oblong):
    a, b = oblong.position_of([(0, 0), (3, 4)])
    one, other = oblong.to_lonlat([a, b])
    assert oblong.from_lonlat(one) == pytest.approx(a)
    assert oblong.path(one, one, via=[other], lonlat=True).cost == 200
    assert oblong.paths([one], [other], lonlat=True).costs == [100]
    assert oblong.matrix([one, other], lonlat=True)[0, 1] == 100
    assert oblong.field(one, lonlat=True)[3, 4] == oblong.flow(one, lonlat=True).costs[3, 4] == 100
    assert oblong.reachable(one, max_cost=20, lonlat=True).costs.shape == (2, 3)
    assert oblong.corridor(one, other, lonlat=True).min() == 100
    assert oblong.explain(one, other, lonlat=True).status == "found"
    assert oblong.live().follow(other, lonlat=True).path(one).cost == 100
    with pytest.raises(gr.InputError, match="the longitude comes first"):
        oblong.path(one[::-1], other, lonlat=True)
    with pytest.warns(gr.InputWarning, match="not square, but without world=True"):
        assert oblong.path((0, 0), (3, 4)).cost == 7


@pytest.mark.usefixtures("in_scratch_folder")
def test_fields_as_rasters_and_contours(oblong):
    start = oblong.position_of((4, 4))
    field = oblong.field(start, world=True, max_cost=20)
    for costs in field, oblong.reachable(start, world=True, max_cost=20):
        oblong.save_raster(costs, "field.tif")
        with rasterio.open("field.tif") as raster:
            assert (raster.crs, raster.transform) == ("EPSG:32633", OBLONG)
            assert (raster.read(1, masked=True).filled(np.inf) == field).all()
        near, far = oblong.contours(costs, [10, 20])["features"]
        area = shapely.transform(shapely.geometry.shape(far), oblong.from_lonlat)
        assert (near["properties"], area.area) == ({"cost": 10}, pytest.approx(7 * 200))
    line = shapely.LineString(oblong.position_of([(4, 3), (4, 5)]))
    Path("road.json").write_text(json.dumps(line.__geo_interface__))
    assert gr.load_ends("road.json", oblong).tolist() == [[4, 3], [4, 4], [4, 5]]


def test_a_pickle_keeps_the_place_and_the_shape_of_margins(oblong):
    grid = oblong.with_cells(blocked=[(4, 4)]).with_clearance(20, world=True)
    grid = grid.with_inflation(45, decay=0.1, world=True)
    again = pickle.loads(pickle.dumps(grid))
    assert (again.frame, again.transform) == (grid.frame, OBLONG)
    assert again.blocked().sum() == grid.blocked().sum() == 7
    assert again.costs == pytest.approx(grid.costs)


def test_threads_read_side_by_side(valley):
    files = [valley / "cover.tif", valley / "heights.tif"] * 4
    with ThreadPoolExecutor(4) as pool:
        sums = [grid.costs.sum() for grid in pool.map(gr.load_costs, files)]
    assert sums == sums[:2] * 4


def test_what_cannot_be_placed():
    ones = np.ones((2, 2))
    with pytest.raises(gr.InputError, match="rows run upwards"):
        gr.Grid(costs=ones, transform=rasterio.Affine(1, 0, 0, 0, 1, 0))
    with pytest.raises(gr.InputError, match="cannot be read as a CRS") as caught:
        gr.Grid(costs=ones, transform=OBLONG, crs="nonsense")
    assert caught.value.code == "needs_crs"
    with pytest.raises(TypeError, match="crs= needs transform="):
        gr.Grid(costs=ones, crs=4326)
    with pytest.raises(gr.InputError, match="names no CRS"):
        gr.Grid(costs=ones, transform=OBLONG).to_lonlat((0, 0))


def test_without_rasterio_it_says_what_to_install(valley):
    program = (
        "import sys; sys.modules['rasterio'] = None; import gridroute; gridroute.load(sys.argv[1])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, valley / "cover.tif"], capture_output=True, text=True
    )
    assert "needs rasterio; pip install 'gridroute[geo]'" in done.stderr
