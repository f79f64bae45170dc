"""Each refusal of docs/limits.md comes with a gigabyte of address space and a second of CPU time.

Sanitizers need far more of both, so their builds are held only to the message.
"""

import functools
import os
import resource
import struct
import subprocess
import zlib

import pytest
from png_writer import chunk, png_file

ROS = b"resolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
ASC = b"ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n"


def npy(shape, kind="<f8"):
    header = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}}}\n".encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header


def zeros_compressed(megabytes):
    packer = zlib.compressobj()
    first, more = (
        packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + more * (megabytes - 1)


def self_doubling_yaml():
    lines = [b"k%d: &k%d [*k%d, *k%d]\n" % (i + 1, i + 1, i, i) for i in range(99)]
    return b"k0: &k0 [0]\n" + b"".join(lines) + b"image: *k99\n" + ROS


# A file's name, a way to make it, and what its refusal says.
FILES = [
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
    ("self.yaml", lambda: b"image: self.yaml\n" + ROS, "is no PNG, PGM or PBM file"),
    ("folder.yaml", lambda: b"image: .\n" + ROS, "is no file"),
]


@functools.cache
def is_sanitized(program):
    return any(name in program.read_bytes() for name in (b"__asan_init", b"__tsan_init"))


def run_capped(cli, *arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
        resource.setrlimit(resource.RLIMIT_CPU, (1, 1))

    return subprocess.run(
        [cli.path, *arguments],
        capture_output=True,
        text=True,
        cwd=cli.folder,
        timeout=600,
        preexec_fn=None if is_sanitized(cli.path) else cap,
    )


def refusal(cli, *arguments):
    done = run_capped(cli, *arguments)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    return done.stderr


def write_sparse(path, head, size):
    path.write_bytes(head)
    os.truncate(path, size)


@pytest.mark.parametrize(("name", "make", "cause"), FILES, ids=[name for name, *_ in FILES])
def test_a_file_past_a_limit(cli, name, make, cause):
    (cli.folder / name).write_bytes(make())
    message = refusal(cli, "info", name)
    assert message.startswith(f"gridroute: {name}:")
    assert cause in message


def test_a_huge_file_is_not_read(cli):
    write_sparse(cli.folder / "text", b"0,1\n" * 2000, 4_000_000_001)
    assert "past the limit of 4 GB" in refusal(cli, "info", "text")
    write_sparse(cli.folder / "zeros", b"", 3_000_000_000)
    assert "is a binary file" in refusal(cli, "info", "zeros")


def test_compressed_text_in_a_png_is_never_unpacked(cli):
    text = chunk(b"zTXt", b"note\0\0" + zeros_compressed(7)) * 500
    (cli.folder / "m.png").write_bytes(png_file((1, 1), 8, zlib.compress(b"\0\0"), False, text))
    assert "1 blocked" in run_capped(cli, "info", "m.png").stdout


def test_running_out_of_memory(cli):
    if is_sanitized(cli.path):
        pytest.skip("a sanitizer cannot run under a memory cap")
    write_sparse(cli.folder / "c.npy", npy((20_000, 20_000), "<f4"), 1_600_000_100)
    assert "out of memory" in refusal(cli, "info", "--costs", "c.npy")
