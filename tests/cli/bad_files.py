"""Files past the limits of docs/limits.md, for test_limits.py and bench/refusals.py."""

import base64
import struct
import zlib
from collections.abc import Callable

from image_writers import bmp_file, flat_jpeg
from png_writer import png_file

ROS = b"resolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
ASC = b"ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n"


def npy(shape: tuple[int, int], kind: str = "<f8") -> bytes:
    header = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}}}\n".encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header


def zeros_compressed(megabytes: int) -> bytes:
    packer = zlib.compressobj()
    first, more = (
        packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + more * (megabytes - 1)


def tmx(side: int, data: bytes) -> bytes:
    layer = b'<layer width="%d" height="%d"><data encoding="base64" compression="zlib">'
    return b"<map >" + layer % (side, side) + data + b"</data></layer></map>"


def self_doubling_yaml() -> bytes:
    lines = [b"k%d: &k%d [*k%d, *k%d]\n" % (i + 1, i + 1, i, i) for i in range(99)]
    return b"k0: &k0 [0]\n" + b"".join(lines) + b"image: *k99\n" + ROS


# The same as FILES, for images that test_images.py also opens through a ROS map.
IMAGES: list[tuple[str, Callable[[], bytes], str]] = [
    ("promise.bmp", lambda: bmp_file((30_000, 30_000), 24, bytes(8)), "too short"),
    ("runs.bmp", lambda: bmp_file((30_000, 30_000), 8, b"\0\1", bytes(8), coding=1), "too short"),
    ("overflow.bmp", lambda: bmp_file((-(2**31), 2**31 - 1), 24, bytes(8)), "past the limit"),
    ("promise.jpg", lambda: flat_jpeg((30_000, 30_000))[:1000], "too short"),
    ("huge.jpg", lambda: flat_jpeg((65_000, 65_000))[:1000], "past the limit"),
    ("progressive.jpg", lambda: flat_jpeg((30_000, 30_000)), "past the limit of 500 MB"),
    ("scans.jpg", lambda: flat_jpeg((8, 8), scans=101), "past the limit of 100 scans"),
]

# A file's name, a way to make it, and what its refusal says.
FILES: list[tuple[str, Callable[[], bytes], str]] = [
    ("promise.map", lambda: b"type octile\nheight 60000\nwidth 60000\nmap\n..\n", "too short"),
    ("overflow.map", lambda: b"type octile\nheight 4294967297\nwidth 2\nmap\n..\n", "each side"),
    ("promise.asc", lambda: ASC % (60_000, 60_000), "too short"),
    ("overflow.asc", lambda: ASC % (10**9, 10**9), "past the limit of 4294967296 cells"),
    ("promise.npy", lambda: npy((60_000, 60_000)) + bytes(8), "the file holds 1"),
    ("overflow.npy", lambda: npy((2**32, 2**32)) + bytes(8), "the file holds 1"),
    ("header.npy", lambda: b"\x93NUMPY\2\0\xff\xff\xff\xff{}", "the header is past the limit"),
    ("promise.pgm", lambda: b"P5 30000 30000 255\n\0", "too short"),
    ("overflow.pgm", lambda: b"P5 4294967296 4294967296 255\n\0", "past the limit"),
    (
        "promise.png",
        lambda: png_file((30_000, 30_000), 16, zlib.compress(b"\0"), True),
        "too short",
    ),
    ("huge.png", lambda: png_file((50_000, 50_000), 1, zeros_compressed(300)), "past the limit"),
    ("endless.png", lambda: png_file((2, 2), 8, zeros_compressed(4000)), "more data than"),
    (
        "vast.txt",
        lambda: b"#" * 70_000 + b"\n" * 70_000 + b"#",
        "past the limit of 4294967296 cells",
    ),
    ("tall.txt", lambda: b".\n" * 20 + b"\n" * 2**26, "past the limit of 67108864 rows"),
    ("tall.csv", lambda: b"0,1\n" * 20 + b"\n" * 2**26, "past the limit of 67108864 rows"),
    ("ragged.csv", lambda: b"2," * 60_000 + b"\n2,2" * 60_000, "this row has 2 cells"),
    ("wide.csv", lambda: b"2," * 1_000_001, "past the limit of 1000000 fields"),
    ("line.csv", lambda: b"x,y\n" + b"1" * 32_000_001, "the line is past the limit of 32 MB"),
    ("many.txt", lambda: b"circle 1 1 1\n" * 1_000_001, "past the limit of 1000000 zones"),
    ("polygon.txt", lambda: b"polygon" + b" 1 2" * 1_000_001, "limit of 1000000 vertices"),
    ("polygon.json", lambda: b'{"coordinates": [[' + b"[1,2]," * 1_000_001, "1000000 vertices"),
    ("deep.json", lambda: b'{"a":' + b"[" * 10**6, "past the limit of 64 levels"),
    ("deep.yaml", lambda: ROS + b"a: " + b"[" * 60_000, "past the limit of 64 levels"),
    ("blocks.yaml", lambda: ROS + b"a:\n" + b"- " * 30_000, "past the limit of 64 levels"),
    ("long.yaml", lambda: ROS + b"#" * 64_000, "past the limit of 64 kB"),
    ("aliases.yaml", self_doubling_yaml, "image must have one value"),
    ("self.yaml", lambda: b"image: self.yaml\n" + ROS, "is no PNG, PGM, BMP or JPEG file"),
    ("folder.yaml", lambda: b"image: .\n" + ROS, "is no file"),
    *IMAGES,
    ("promise.tmx", lambda: tmx(9000, b"eJwDAAAAAAE="), "too short"),
    ("huge.tmx", lambda: tmx(60_000, b"eJwDAAAAAAE="), "past the limit of 100000000 tiles"),
    ("endless.tmx", lambda: tmx(2, base64.b64encode(zeros_compressed(4000))), "too many tiles"),
    (
        "deep.tmx",
        lambda: b"<map >" + b"<group>" * 10**5 + b"</group>" * 10**5 + b"</map>",
        "64 levels",
    ),
    ("layers.tmx", lambda: b"<map >" + b"<imagelayer/>" * 10_001 + b"</map>", "10000 layers"),
    ("rows.json", lambda: b"[" * 10**6 + b"]" * 10**6, "past the limit of 64 levels"),
    ("long.json", lambda: b"[[0]" + b" " * 10**8 + b"]", "past the limit of 100 MB"),
]
