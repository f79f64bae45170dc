"""Grey PNG images in the forms that Pillow does not write."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

# The first row and column of each pass, and its steps down and across.
ADAM7 = [
    (0, 0, 8, 8),
    (0, 4, 8, 8),
    (4, 0, 8, 4),
    (0, 2, 4, 4),
    (2, 0, 4, 2),
    (0, 1, 2, 2),
    (1, 0, 2, 1),
]


def chunk(name: bytes, data: bytes = b"") -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png_file(
    shape: tuple[int, ...],
    depth: int,
    data: bytes,
    interlaced: bool = False,
    before_data: bytes = b"",
) -> bytes:
    header = struct.pack(">IIBBBBB", shape[1], shape[0], depth, 0, 0, 0, interlaced)
    chunks = chunk(b"IHDR", header) + before_data + chunk(b"IDAT", data) + chunk(b"IEND")
    return b"\x89PNG\r\n\x1a\n" + chunks


def png_bytes(
    greys: NDArray[np.int64], depth: int, interlaced: bool = False, clear: int | None = None
) -> bytes:
    data = b""
    for top, left, down, across in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in greys[top::down, left::across]:
            data += b"\0" + np.packbits(row[:, None] >> np.arange(depth)[::-1] & 1).tobytes()
    transparency = b"" if clear is None else chunk(b"tRNS", struct.pack(">H", clear))
    return png_file(greys.shape, depth, zlib.compress(data), interlaced, transparency)
