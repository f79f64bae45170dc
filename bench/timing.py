"""Times whole processes side by side, and prints tables."""

import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

BUILD = Path(__file__).resolve().parent.parent / "build"
GRIDROUTE = BUILD / "gridroute"
SCRATCH = BUILD / "bench" / "inputs"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    """What a process used and printed."""

    cpu: float
    wall: float
    megabytes: float
    output: str


def run_once(command: Command, stdin: Path | None = None) -> Usage:
    with (stdin or Path(os.devnull)).open("rb") as stream:
        done = subprocess.run(
            [BUILD / "bench" / "stopwatch", *command], stdin=stream, capture_output=True, text=True
        )
    if done.returncode > 1:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    cpu, wall, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return Usage(cpu, wall, kilobytes * 1024 / 1e6, done.stdout)


def race(commands: Sequence[Command], stdin: Path | None = None, rounds: int = 5) -> list[Usage]:
    """Runs the commands in turn, round after round, and gives each one's medians.

    A short command runs up to nine times a round, since its time varies more.
    """
    runs: list[list[Usage]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, usages in zip(commands, runs, strict=True):
            usages.append(run_once(command, stdin))
            repeats = min(8, int(0.05 / max(usages[-1].wall, 1e-3)))
            usages.extend(run_once(command, stdin) for _ in range(repeats))
    return [
        Usage(
            median(usage.cpu for usage in usages),
            median(usage.wall for usage in usages),
            max(usage.megabytes for usage in usages),
            usages[0].output,
        )
        for usages in runs
    ]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.0f} ms" if seconds >= 0.1 else f"{seconds * 1e3:.3g} ms"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.1f}×"


def print_header(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print_row(*("---" for _ in columns))


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)
