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


@dataclass(frozen=True)
class L1Result:
    """l1-path-finder's lengths, and its seconds by the clock, without starting or reading."""

    lengths: list[float | None]
    prepare: float
    search: float


def npm_install(*more: Path | str) -> None:
    command = ["npm", "install", "--loglevel=error", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run([*command, *more], cwd=HOME, stdout=subprocess.DEVNULL, check=True)


@cache
def install() -> None:
    if not shutil.which("npm"):
        raise SystemExit("This benchmark needs Node.js and npm, which `make bench` installs.")
    HOME.mkdir(parents=True, exist_ok=True)
    for source in (SOURCES / "package.json", *SOURCES.glob("*.mjs")):
        shutil.copy(source, HOME)
    npm_install()


def install_our_package() -> Path:
    """Builds it, and gives its tarball."""
    install()
    subprocess.run(["make", "js"], cwd=BUILD.parent, stdout=subprocess.DEVNULL, check=True)
    [tarball] = (BUILD / "js").glob("*.tgz")
    npm_install("--no-save", tarball)
    return tarball


def run_script(name: str, *files: Path | str, timeout: float | None = None) -> dict[str, Any]:
    """The JSON that the script prints. Raises `TimeoutExpired` after `timeout` seconds."""
    install()
    command: list[str | Path] = ["node", "--max-old-space-size=8000", HOME / name, *files]
    return dict(json.loads(subprocess.check_output(command, timeout=timeout)))


def run_l1(map_file: Path, timeout: float | None = None) -> L1Result:
    """Answers the scenario that lies beside the map."""
    return L1Result(**run_script("l1_race.mjs", map_file, scenario_of(map_file), timeout=timeout))
