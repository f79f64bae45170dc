"""Builds gridroute's first release, and has it and this one do the same work."""

import json
import math
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gridroute as gr

from . import maps
from .timing import BUILD, SCRATCH, SOURCES, print_note

FIRST_RELEASE = "c4ede54"


@dataclass(frozen=True)
class Done:
    cpu: float
    cost: float
    bytes: int
    prepare: float


def first_release() -> Path:
    """The folder from which it is imported."""
    target = BUILD / "bench" / FIRST_RELEASE
    if not target.exists():
        url = f"git+file://{SOURCES.parent}@{FIRST_RELEASE}"
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*pip, "--target", str(target), url], check=True, capture_output=True)
    return target


@cache
def has_first_release() -> bool:
    try:
        first_release()
    except subprocess.CalledProcessError:
        print_note(f"Commit {FIRST_RELEASE} could not be built, so its figures are left out.")
        return False
    return True


def done_by(
    package: Path, work: str, cells: NDArray[Any], queries: maps.Places, moves: int
) -> Done:
    file = SCRATCH / "work.npz"
    np.savez(file, cells=cells, queries=queries)
    printed = subprocess.check_output(
        [sys.executable, "-m", "bench.shared_work", work, str(file), str(moves)],
        env={**os.environ, "PYTHONPATH": str(package)},
    )
    return Done(**json.loads(printed))


def do_both(work: str, cells: NDArray[Any], queries: maps.Places, moves: int) -> tuple[Done, Done]:
    """By the first release, and by this one."""
    packages = first_release(), Path(gr.__file__).parents[1]
    then, now = (done_by(package, work, cells, queries, moves) for package in packages)
    if not math.isclose(then.cost, now.cost, rel_tol=1e-9):
        raise RuntimeError(f"{work}: the costs differ from the first release's")
    return then, now
