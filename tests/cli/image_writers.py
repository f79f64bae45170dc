"""BMP and JPEG images in the forms that Pillow does not write."""

import struct


def bmp_file(
    shape: tuple[int, int],
    depth: int,
    data: bytes,
    palette: bytes = b"",
    *,
    coding: int = 0,
    masks: tuple[int, ...] = (),
    header_size: int = 40,
) -> bytes:
    """A negative number of rows puts the top row first."""
    rows, cols = shape
    if header_size == 12:
        header = struct.pack("<IHHHH", header_size, cols, rows, 1, depth)
    else:
        header = struct.pack("<IiiHHI20x", header_size, cols, rows, 1, depth, coding)
    header = (header + struct.pack(f"<{len(masks)}I", *masks)).ljust(header_size, b"\0") + palette
    start = 14 + len(header)
    return b"BM" + struct.pack("<I4xI", start + len(data), start) + header + data


def flat_jpeg(shape: tuple[int, int], scans: int = 1) -> bytes:
    """A progressive image whose every scan says that each block's mean is grey 128."""

    def segment(marker: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, marker, 2 + len(body)) + body

    blocks = -(-shape[0] // 8) * -(-shape[1] // 8)
    tables = segment(0xDB, b"\0" + b"\1" * 64) + segment(0xC4, b"\0\1" + bytes(16))
    frame = segment(0xC2, struct.pack(">BHH", 8, *shape) + b"\1\1\x11\0")
    scan = segment(0xDA, b"\1\1\0\0\0\0") + bytes(-(-blocks // 8))
    return b"\xff\xd8" + tables + frame + scan * scans + b"\xff\xd9"
