"""Ways to ask the command what it makes of a file."""

import csv
import functools
import resource
import subprocess

import numpy as np


def blocked_cells(cli, shape, *arguments):
    """A cell is blocked if no route leads from it to itself."""
    queries = "".join(f"{row},{col},{row},{col}\n" for row, col in np.ndindex(shape))
    table = cli("batch", *arguments, "--queries", "-", stdin=queries).stdout
    rows = csv.DictReader(table.splitlines())
    return np.reshape([row["status"] != "found" for row in rows], shape)


@functools.cache
def is_sanitized(program):
    return any(name in program.read_bytes() for name in (b"__asan_init", b"__tsan_init"))


def run_capped(cli, *arguments):
    """In a gigabyte of address space, unless a sanitizer needs more."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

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
