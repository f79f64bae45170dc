"""How soon the command refuses each bad file of the tests, as a whole process."""

import subprocess
import sys

from .timing import (
    GRIDROUTE,
    SCRATCH,
    SOURCES,
    milliseconds,
    print_header,
    print_note,
    print_row,
    race,
)

sys.path.append(str(SOURCES.parent / "tests" / "cli"))
from bad_files import FILES

BAD_INPUT = 2


def measure(name: str, content: bytes, cause: str) -> None:
    path = SCRATCH / name
    path.write_bytes(content)
    done = subprocess.run([GRIDROUTE, "info", path], capture_output=True, text=True)
    if done.returncode != BAD_INPUT or cause not in done.stderr:
        raise RuntimeError(f"{path} is not refused as expected: {done.stderr}")
    (usage,) = race([[GRIDROUTE, "info", path]], worst_status=BAD_INPUT)
    path.unlink()
    figures = f"{len(content):,}", milliseconds(usage.cpu), f"{usage.megabytes:.0f} MB"
    print_row(f"`{name}`", *figures)


def run() -> None:
    print_header("Refusing bad files", "File", "Bytes", "gridroute", "Peak memory")
    for name, make, cause in FILES:
        measure(name, make(), cause)
    print_note("CPU time of `gridroute info` on each file of `tests/cli/bad_files.py`.")
