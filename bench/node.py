"""Runs the peers from npm, which it installs under build/."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from .maps import scenario_of
from .timing import BUILD, SOURCES

HOME = BUILD / "bench" / "node"
PATIENCE = 60  # seconds


@dataclass(frozen=True)
class L1Result:
    """l1-path-finder's lengths, and its seconds by the clock, without starting or reading."""

    lengths: list[float | None]
    prepare: float
    search: float


@cache
def install() -> None:
    if not shutil.which("npm"):
        raise SystemExit("This benchmark needs Node.js and npm, which `make bench` installs.")
    HOME.mkdir(parents=True, exist_ok=True)
    for source in (SOURCES / "package.json", *SOURCES.glob("*.mjs")):
        shutil.copy(source, HOME)
    command = ["npm", "install", "--loglevel=error", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(command, cwd=HOME, stdout=subprocess.DEVNULL, check=True)


def run_script(name: str, *files: Path) -> dict[str, Any] | None:
    """The JSON that the script prints, or nothing if it outlasts `PATIENCE`."""
    install()
    command: list[str | Path] = ["node", "--max-old-space-size=8000", HOME / name, *files]
    try:
        return dict(json.loads(subprocess.check_output(command, timeout=PATIENCE)))
    except subprocess.TimeoutExpired:
        return None


def run_l1(map_file: Path) -> L1Result | None:
    """Answers the scenario that lies beside the map."""
    report = run_script("l1_race.mjs", map_file, scenario_of(map_file))
    return L1Result(**report) if report else None
