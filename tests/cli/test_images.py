"""BMP and JPEG images, and colour and alpha, as a ROS map shows them."""

import io
import struct

import numpy as np
import pytest
from bad_files import IMAGES, ROS
from image_writers import bmp_file
from PIL import Image
from png_writer import chunk
from probes import blocked_cells, refusal

WALLS = np.random.default_rng(1).random((19, 37)) < 0.4
PICTURE = Image.fromarray(np.where(WALLS, 0, 255).astype(np.uint8))
BLACK_WHITE = b"\0\0\0\0\xff\xff\xff\0"


def saved(picture, kind, **options):
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()


def ros_map(cli, image, keys=""):
    (cli.folder / "image").write_bytes(image)
    (cli.folder / "m.yaml").write_bytes(b"image: image\n" + ROS + keys.encode())
    return "m.yaml"


def drawing(cli, image, keys=""):
    """The rows, with a slash between them and ? for unknown."""
    name = ros_map(cli, image, keys)
    info = cli.json("info", name)
    shape = info["rows"], info["cols"]
    walls = blocked_cells(cli, shape, name, "--unknown", "free")
    not_free = blocked_cells(cli, shape, name, "--unknown", "blocked")
    return drawn(np.where(walls, "#", np.where(not_free, "?", ".")))


def drawn(marks):
    return "/".join(map("".join, marks))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [("BMP", mode, {}) for mode in ("1", "L", "P", "RGB", "RGBA")]
    + [
        ("JPEG", mode, {"quality": 95, "progressive": progressive})
        for mode in ("L", "RGB")
        for progressive in (False, True)
    ],
)
def test_what_pillow_writes(cli, kind, mode, options):
    image = saved(PICTURE.convert(mode), kind, **options)
    assert drawing(cli, image) == drawn(np.where(WALLS, "#", "."))


def test_an_exif_orientation_is_not_applied(cli):
    exif = Image.Exif()
    exif[0x112] = 6
    image = saved(PICTURE, "JPEG", quality=95, exif=exif)
    assert drawing(cli, image) == drawn(np.where(WALLS, "#", "."))


def words(*pixels):
    return struct.pack(f"<{len(pixels)}I", *pixels)


BMP_FORMS = {
    "top down": bmp_file((-2, 3), 8, b"\0\1\1\0\1\1\0\0", BLACK_WHITE),
    "last row unpadded": bmp_file((2, 3), 8, b"\1\1\0\0\0\1\1", BLACK_WHITE),
    "4 bits": bmp_file((2, 3), 4, b"\x11\0\0\0\x01\x10\0\0", BLACK_WHITE),
    "oldest header": bmp_file((2, 3), 1, words(0xC0, 0x60), b"\0\0\0\xff\xff\xff", header_size=12),
    "16 bits": bmp_file((2, 3), 16, words(0x7FFF7FFF, 0, 0x7FFF0000, 0x7FFF)),
    "no alphas": bmp_file((2, 3), 32, words(0xFFFFFF, 0xFFFFFF, 0, 0, 0xFFFFFF, 0xFFFFFF)),
    "runs": bmp_file((2, 3), 8, b"\2\1\2\0\0\0" + b"\0\3\0\1\1\0\0\1", BLACK_WHITE, coding=1),
    "runs of 4 bits": bmp_file((2, 3), 4, b"\1\x10\2\x10\0\0\0\3\1\x10\0\1", BLACK_WHITE, coding=2),
} | {
    f"masks, header of {size}": bmp_file(
        (2, 3),
        16,
        words(0xFFFFFFFF, 0, 0xFFFF0000, 0xFFFF),
        coding=3,
        masks=(0xF800, 0x7E0, 0x1F),
        header_size=size,
    )
    for size in (40, 52, 56, 108, 124)
}


@pytest.mark.parametrize("form", BMP_FORMS)
def test_other_forms_of_bmp(cli, form):
    assert drawing(cli, BMP_FORMS[form]) == "#../..#"


def test_a_clear_row_of_a_bmp_stays_clear(cli):
    assert drawing(cli, bmp_file((2, 1), 32, words(0xFFFFFF, 0xFFFFFFFF))) == "./?"


def jpeg(**options):
    return saved(PICTURE.convert("RGB"), "JPEG", **options)


def without_last_scan(image):
    return image[: image.rindex(b"\xff\xda")] + b"\xff\xd9"


def png_with_short_palette():
    image = saved(PICTURE.quantize(2), "PNG")
    palette = image[image.index(b"PLTE") - 4 : image.index(b"IDAT") - 4]
    return image.replace(palette, chunk(b"PLTE", bytes(3)))


FAULTS = [
    (png_with_short_palette(), "has colour 1, but the palette ends at 0"),
    (bmp_file((1, 1), 8, b"\2\0\0\0", BLACK_WHITE), "has colour 2, but the palette ends at 1"),
    (bmp_file((1, 1), 8, bytes(4)), "has no palette"),
    (bmp_file((1, 3), 8, b"\2\1\0\1", BLACK_WHITE, coding=1), "leaves some of its pixels out"),
    (bmp_file((1, 3), 8, b"\0\2\1\0\2\1\0\1", BLACK_WHITE, coding=1), "leaves some"),
    (bmp_file((1, 3), 8, b"\5\1\0\1", BLACK_WHITE, coding=1), "longer than its width"),
    (bmp_file((1, 1), 16, bytes(4), coding=3, masks=(5, 2, 8)), "overlap or have gaps"),
    (bmp_file((1, 1), 24, bytes(4), coding=4), "compression 4"),
    (jpeg()[:-200] + b"\xff\xd9", "premature end"),
    (jpeg()[:-2] + bytes(range(99)) + b"\xff\xd9", "extraneous bytes"),
    (without_last_scan(jpeg(progressive=True)), "scans are missing"),
    (jpeg().replace(b"\xff\xc0", b"\xff\xc9", 1), "arithmetic coding"),
    (saved(PICTURE.convert("CMYK"), "JPEG"), "CMYK"),
    (b"BM is how this text begins\n", "is no PNG, PGM, BMP or JPEG file"),
]


@pytest.mark.parametrize(("image", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_no_pixel_is_made_up(cli, image, cause):
    assert cause in cli.error("info", ros_map(cli, image))


@pytest.mark.parametrize(
    "image",
    [saved(PICTURE, "BMP"), BMP_FORMS["runs"], jpeg(), jpeg(progressive=True)],
    ids=["bmp", "runs", "jpeg", "progressive"],
)
def test_a_cut_file_is_an_error(cli, image):
    for size in np.linspace(8, len(image) - 4, 12, dtype=int):
        assert "short" in cli.error("info", ros_map(cli, image[:size]))


@pytest.mark.parametrize(("name", "make", "cause"), IMAGES, ids=[name for name, *_ in IMAGES])
def test_an_image_past_a_limit(cli, name, make, cause):
    assert cause in refusal(cli, "info", ros_map(cli, make())), name


def row_of(*pixels):
    return Image.fromarray(np.array([pixels], np.uint8))


@pytest.mark.parametrize("kind", ["PNG", "BMP"])
def test_a_colour_counts_by_its_luma(cli, kind):
    picture = row_of((220, 20, 60), (0, 255, 0), (255, 255, 0))
    for form in picture, picture.quantize(3):
        assert drawing(cli, saved(form, kind)) == "#?."


def test_raw_mode_ignores_alpha(cli):
    image = saved(row_of((0, 0), (100, 7), (255, 255)), "PNG")
    assert drawing(cli, image, "mode: raw") == ".#?"


def test_alpha_is_warned_of_only_where_ros_1_differs(cli):
    def warnings(*pixels):
        return cli.json("info", ros_map(cli, saved(row_of(*pixels), "PNG")))["warnings"]

    assert warnings((0, 255), (254, 255)) == []
    assert "2 pixels otherwise: it averages alpha" in warnings((205, 255), (0, 0), (0, 255))[0]


def test_a_mask_of_translucent_paint(cli, room):
    mask = ros_map(cli, saved(row_of((0, 0), (0, 128), (255, 255)), "PNG"))
    told = cli("info", room, "--zones", mask).stderr
    assert "blocks nothing: 1 pixel would block, but for being partly transparent" in told
