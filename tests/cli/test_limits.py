"""Each refusal of docs/limits.md fits in a gigabyte of address space.

Sanitizers need far more, so their builds are held only to the message.
"""

import os
import zlib

import pytest
from bad_files import FILES, npy
from png_writer import chunk, png_file
from probes import is_sanitized, refusal, run_capped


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
    """Unpacked, the text would fill the address space, and leave none for the grid."""
    text = chunk(b"zTXt", b"note\0\0" + zlib.compress(b"x" * 7 * 2**20)) * 500
    black = zlib.compress(bytes(16_000 * (1 + 16_000 // 8)))
    (cli.folder / "m.png").write_bytes(png_file((16_000, 16_000), 1, black, False, text))
    assert "256000000 blocked" in run_capped(cli, "info", "m.png").stdout


def test_running_out_of_memory(cli):
    if is_sanitized(cli.path):
        pytest.skip("a sanitizer cannot run under a memory cap")
    write_sparse(cli.folder / "c.npy", npy((20_000, 20_000), "<f4"), 1_600_000_100)
    assert "out of memory for the costs: a block of 1.6 GB" in refusal(
        cli, "info", "--costs", "c.npy"
    )
    field = ["field", "--size", "20000x20000", "--from", "0,0", "--json"]
    assert "out of memory for the field of steps: a block of 3.2 GB" in refusal(cli, *field)


@pytest.mark.parametrize("moves", [4, 8])
def test_short_questions_on_a_huge_grid_fit(cli, moves):
    if is_sanitized(cli.path):
        pytest.skip("a sanitizer cannot run under a memory cap")
    grid = [
        "--size",
        "30000x30000",
        "--zone",
        "circle 9 10 0",
        "--from",
        "9,9",
        "--moves",
        str(moves),
    ]
    assert "cost 4:" in run_capped(cli, "path", *grid, "--to", "9,11", "--to", "29999,29999").stdout
    assert '"reached":4' in run_capped(cli, "field", *grid, "--max-cost", "1", "--json").stdout
