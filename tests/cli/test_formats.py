"""Files that NumPy and Pillow write, and files that name one another."""

import itertools

import numpy as np
import pytest
from PIL import Image
from png_writer import png_bytes
from probes import blocked_cells

WALLS = np.random.default_rng(1).random((9, 70)) < 0.4
COSTS = np.random.default_rng(2).integers(1, 16, (9, 70))
ROS = "resolution: 0.5\norigin: [-3, -2, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"


def walls_of(cli, *arguments, shape=WALLS.shape):
    return blocked_cells(cli, shape, *arguments)


def field_of(cli, costs):
    cli("field", "--costs", costs, "--from", "0,0", "-o", "field.npy")
    return np.load(cli.folder / "field.npy")


def plain_field(cli, costs):
    np.savetxt(cli.folder / "plain.csv", costs.astype(float), delimiter=",")
    return field_of(cli, "plain.csv")


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    "kind",
    ["?", "i1", "u1", ">i2", "<u2", "<i4", ">u4", ">i8", "<u8", "<f2", ">f2", "<f4", ">f4", ">f8"],
)
def test_npy_of_every_type(cli, kind, order):
    np.save(cli.folder / "walls.npy", WALLS.astype(kind, order=order))
    assert (walls_of(cli, "walls.npy") == WALLS).all()
    costs = (COSTS / 3 + 1).astype(kind, order=order)
    np.save(cli.folder / "costs.npy", costs)
    assert (field_of(cli, "costs.npy") == plain_field(cli, costs)).all()


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
def test_npy_keeps_its_precision_and_blocks_what_is_not_finite(cli, version):
    for kind, held in ("f2", "float32"), ("f4", "float32"), ("f8", "float64"):
        with (cli.folder / "costs").open("wb") as stream:
            np.lib.format.write_array(stream, np.array([[0, 1e-7, np.nan, np.inf]], kind), version)
        info = cli.json("info", "costs")
        assert (info["free"], info["blocked"], info["costs"]["type"]) == (2, 2, held)
        assert info["costs"]["greatest"] == float(np.array(1e-7, kind))


def test_npy_larger_than_a_piece(cli):
    costs = np.random.default_rng(3).integers(1, 99, (150, 301))
    np.save(cli.folder / "costs.npy", costs)
    assert (field_of(cli, "costs.npy") == plain_field(cli, costs)).all()


@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_npy_integers_keep_their_sign(cli, kind):
    least, most = np.iinfo(kind).min, np.iinfo(kind).max
    np.save(cli.folder / "p.npy", np.array([[least, 0], [most, 0]], kind))
    assert cli.json("info", "p.npy", "--as", "points")["ranges"]["x"] == [float(least), float(most)]


@pytest.mark.parametrize("order", "CF")
def test_npy_points(cli, order):
    np.save(
        cli.folder / "p.npy", np.array([[0, 0, 0], [2, 3, 6], [9, 9, 9], [4, 6, 12]], order=order)
    )
    trip = cli.json("hops", "p.npy", "--from", 0, "--to", 3, "--reach", 7)
    assert (trip["stops"], trip["distance"]) == ([0, 1, 3], 14)


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.array([[{}]]), "pickled"),
        (np.zeros((2, 2), "i4,f4"), "named fields"),
        (np.zeros((2, 2), complex), "'<c16'"),
        (np.zeros((2, 2, 3)), "'(2, 2, 3)'"),
        (np.zeros((0, 2)), "cannot be 0x2"),
        (np.array([[1, -2]], "i1"), "bad.npy: the cost of cell 0,1 is negative: -2"),
    ],
)
def test_npy_refusals(cli, array, cause):
    np.save(cli.folder / "bad.npy", array)
    assert cause in cli.error("info", "--costs", "bad.npy")


@pytest.mark.parametrize(
    ("mode", "name"),
    [*itertools.product(["1", "L", "RGB"], ["m.png", "m.pnm"]), ("LA", "m.png"), ("RGBA", "m.png")],
)
def test_images(cli, mode, name):
    Image.fromarray(~WALLS).convert(mode).save(cli.folder / name)
    assert (walls_of(cli, name) == WALLS).all()
    assert (walls_of(cli, name, "--invert") != WALLS).all()


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("depth", [1, 2, 4, 8, 16])
def test_png_of_every_depth(cli, depth, interlaced):
    half = 2 ** (depth - 1)
    (cli.folder / "m.png").write_bytes(png_bytes(half - WALLS, depth, interlaced))
    assert (walls_of(cli, "m.png") == WALLS).all()
    costs = COSTS * 4001 % 2**depth
    (cli.folder / "c.png").write_bytes(png_bytes(costs, depth, interlaced))
    assert (field_of(cli, "c.png") == plain_field(cli, costs)).all()


def test_a_palette_may_begin_with_white_and_hold_clear_black(cli):
    image = Image.fromarray(np.array([[0, 1, 2, 3]], "u1"))
    image.putpalette([255, 255, 255, 0, 0, 0, 0, 0, 0, 255, 0, 0])
    image.save(cli.folder / "m.png", transparency=2)
    assert walls_of(cli, "m.png", shape=(1, 4)).tolist() == [[0, 1, 0, 1]]
    assert "must be grey" in cli.error("info", "--costs", "m.png")


def test_alpha_lies_over_white_in_an_image_and_is_unknown_in_a_ros_map(cli):
    pixels = np.array([[[0, 255], [0, 128], [0, 127], [255, 254], [255, 255]]], "u1")
    Image.fromarray(pixels).save(cli.folder / "m.png")
    (cli.folder / "m.yaml").write_text("image: m.png\n" + ROS)
    assert walls_of(cli, "m.png", shape=(1, 5)).tolist() == [[1, 1, 0, 0, 0]]
    assert walls_of(cli, "m.yaml", shape=(1, 5)).tolist() == [[1, 1, 1, 1, 0]]
    assert walls_of(cli, "m.yaml", "--unknown", "free", shape=(1, 5)).tolist() == [[1, 0, 0, 0, 0]]


@pytest.mark.parametrize("depth", [2, 8, 16])
def test_a_clear_grey_is_no_cost(cli, depth):
    (cli.folder / "c.png").write_bytes(png_bytes(np.array([[1, 2, 3]]), depth, clear=3))
    info = cli.json("info", "--costs", "c.png")
    assert (info["blocked"], info["costs"]["greatest"]) == (1, 2)


def test_a_ros_image_is_found_from_its_yaml(cli):
    folder = cli.folder / "창고 지도"
    folder.mkdir()
    Image.fromarray(~WALLS).save(folder / "1층 도면.png")
    (folder / "a.yaml").write_text("image: 1층 도면.png\n" + ROS, encoding="utf-16")
    (folder / "b.yaml").write_text("image: C:\\maps\\1층 도면.png\n" + ROS, encoding="utf-8")
    assert (walls_of(cli, folder / "a.yaml") == WALLS).all()
    assert "so the image is" in cli.json("info", folder / "b.yaml")["warnings"][0]


def test_costs_lend_a_map_their_frame_and_must_fit_it(cli):
    asc = "ncols 3\nnrows 1\nxllcorner -90\nyllcorner 0\ncellsize 30\n1 2 4\n"
    (cli.folder / "c.asc").write_text(asc)
    ends = ["--costs", "c.asc", "--world", "--from", "-80,1", "--to", "-1,1"]
    assert cli.json("path", "-", *ends, stdin="...\n")["cost"] == 180
    assert "c.asc: the costs are 1x3 cells, but the map is 1x2" in cli.error(
        "path", "-", *ends, stdin="..\n"
    )
    (cli.folder / "m.asc").write_text(asc.replace("-90", "0").replace("1 2 4", "0 0 0"))
    assert "is not the map's" in cli.json("info", "m.asc", "--costs", "c.asc")["warnings"][0]


def test_standard_input_is_read_once(cli):
    assert "was read already" in cli.error("info", "-", "--costs", "-", stdin="0,1\n")


def test_zones_in_the_wrong_units_get_a_warning(cli, examples):
    zones = ["--zones", examples / "warehouse_keepout.geojson"]
    assert "add --world" in cli("info", examples / "warehouse.yaml", *zones).stderr
    assert cli("info", examples / "warehouse.yaml", *zones, "--world").stderr == ""
    assert "none of its zones" in cli("info", "--size", "1x1", *zones).stderr
