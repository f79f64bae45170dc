"""Maps of the Tiled editor, in each of its formats and encodings."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
from files import drawing, silently, told, write

import gridroute as gr

pytestmark = pytest.mark.usefixtures("in_scratch_folder")

FLIPPED = 0xF000_0000
WALLS = [[0, 7, 0], [FLIPPED | 2, 0, FLIPPED]]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": bytes}


def base64_of(tiles, compression):
    return base64.b64encode(PACKERS[compression](np.array(tiles, "<u4").tobytes())).decode()


def tmx(layers, coding="csv", more=""):
    """`layers` maps a name to rows of tiles, or to chunks of them by their x and y."""

    def content(tiles):
        if coding == "csv":
            return ",\n".join(",".join(map(str, row)) for row in tiles)
        if coding == "plain":
            return "".join(f'<tile gid="{t}"/>' if t else "<tile/>" for row in tiles for t in row)
        return f"\n   {base64_of(tiles, coding)}\n  "

    def size(tiles):
        return f'width="{len(tiles[0])}" height="{len(tiles)}"'

    def layer(name, tiles):
        how = {"csv": 'encoding="csv"', "plain": ""}.get(
            coding, f'encoding="base64" compression="{coding}"'
        )
        if not isinstance(tiles, dict):
            return f'<layer name="{name}" {size(tiles)}><data {how}>{content(tiles)}</data></layer>'
        chunks = (
            f'<chunk x="{x}" y="{y}" {size(t)}>{content(t)}</chunk>' for (x, y), t in tiles.items()
        )
        return f'<layer name="{name}"><data {how}>{"".join(chunks)}</data></layer>'

    body = "".join(layer(*item) for item in layers.items())
    return f'<?xml version="1.0"?>\n<map orientation="orthogonal">{body}{more}</map>'


def tmj(layers, coding="csv", more=()):
    def block(tiles):
        data = np.ravel(tiles).tolist() if coding in ("csv", "plain") else base64_of(tiles, coding)
        return {"width": len(tiles[0]), "height": len(tiles), "data": data}

    def layer(name, tiles):
        made = {"type": "tilelayer", "name": name}
        if coding in PACKERS:
            made |= {"encoding": "base64", "compression": coding}
        if not isinstance(tiles, dict):
            return made | block(tiles)
        return made | {"chunks": [{"x": x, "y": y} | block(t) for (x, y), t in tiles.items()]}

    return json.dumps(
        {"type": "map", "layers": [*(layer(*item) for item in layers.items()), *more]}
    )


both_formats = pytest.mark.parametrize("form", [tmx, tmj])
every_coding = pytest.mark.parametrize("coding", ["csv", "plain", "", "zlib", "gzip"])


@both_formats
@every_coding
def test_an_empty_tile_is_free_and_a_flipped_one_keeps_its_id(form, coding):
    write(form({"walls": WALLS}, coding))
    assert drawing(silently(gr.load, "map.txt")) == ".#./#.."
    assert drawing(silently(gr.load, "map.txt", legend={2: 5, 7: "wall"})) == ".#./5.."


@both_formats
@every_coding
def test_chunks_keep_the_editor_s_numbers_if_they_can(form, coding):
    write(form({"a": {(2, 1): [[1, 0]], (0, 2): [[0, 1]]}}, coding))
    assert drawing(silently(gr.load, "map.txt")) == "..../..#./.#.."
    grid, (warning,) = told(
        gr.load, write(form({"a": {(-2, -1): [[1, 0]], (0, 0): [[0, 1]]}}, coding))
    )
    assert drawing(grid) == "#.../...#"
    assert "cell 0,0 is the editor's tile at x -2, y -1" in str(warning)


@both_formats
def test_a_wall_on_any_layer_blocks_and_otherwise_the_top_tile_decides(form):
    write(form({"ground": [[1, 1, 2]], "walls": [[0, 9, 0]], "roads": [[3, 3, 0]]}))
    legend = {1: 4, 2: 6, 3: 2, 9: "wall"}
    grid, (warning,) = told(gr.load, "map.txt", legend=legend)
    assert drawing(grid) == "2#6"
    assert "'ground', 'walls' and 'roads' are stacked" in str(warning)
    assert drawing(silently(gr.load, "map.txt", layer="walls")) == ".#."
    assert drawing(silently(gr.load, "map.txt", layer=["walls", "ground"], legend=legend)) == "4#6"
    assert "every cell has a tile" in str(told(gr.load, "map.txt", layer="ground")[1][0])


def test_groups_objects_and_offsets():
    inner = '<layer name="b" width="2" height="1"><data encoding="csv">0,1</data></layer>'
    xml = (
        f'<group name="g" offsety="8">{inner}</group><objectgroup name="o"><object/></objectgroup>'
    )
    group = json.loads(tmj({"b": [[0, 1]]})) | {"type": "group", "name": "g", "offsety": 8}
    objects = {"type": "objectgroup", "name": "o", "objects": [{}]}
    for text in tmx({"a": [[1, 0]]}, more=xml), tmj({"a": [[1, 0]]}, more=[group, objects]):
        grid, (offset,) = told(gr.load, write(text), layer="g")
        assert drawing(grid) == ".#"
        assert "'b' is read without its offset" in str(offset)
        assert "the objects of 'o' block nothing" in str(told(gr.load, "map.txt")[1][2])
        assert "no layer of tiles called 'o'; it has 'a' and 'b'" in str(
            told(gr.load, "map.txt", layer="o")[1][0]
        )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tmx({"a": WALLS}, "zstd"), "the compression 'zstd' cannot be read"),
        (tmj({"a": WALLS}, "zstd"), "the compression 'zstd' cannot be read"),
        (tmx({"a": [[0, 1], [0]]}), "the layer 'a': it should hold 4 tiles, but has 3"),
        (tmx({"a": [[0, -1]]}), "'-1' is no tile id"),
        (tmj({"a": [[0, -1]]}), "-1 is no tile id"),
        (tmx({"a": WALLS}, "zlib").replace("eJ", "eK"), "is damaged"),
        (tmx({"a": WALLS}, "").replace("AAAA", "A*AA", 1), "is no base64"),
        (tmx({"a": WALLS})[:-20], "map.txt:3: this is no valid XML"),
        (tmx({"a": WALLS}).replace('width="3"', 'width="x"'), "must be a whole number, not 'x'"),
        (tmx({}), "has no layer of tiles"),
        (tmx({"a": WALLS}).replace("orthogonal", "staggered"), "its tiles are read as squares"),
    ],
)
def test_a_fault_is_named(text, cause):
    assert cause in str(told(gr.load, write(text))[1][0])
