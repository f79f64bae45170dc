"""Times processes and calls side by side, and prints tables."""

import csv
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Generic, TypeVar

SOURCES = Path(__file__).resolve().parent
BUILD = SOURCES.parent / "build"
GRIDROUTE = BUILD / "gridroute"
SCRATCH = BUILD / "bench" / "inputs"

Command = Sequence[str | Path]
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Usage:
    """What a process used and printed."""

    cpu: float
    wall: float
    megabytes: float
    output: str


@dataclass(frozen=True)
class Timed(Generic[Answer]):
    """What a call returned, and its CPU seconds."""

    answer: Answer
    cpu: float


def run_once(command: Command, stdin: Path | None = None, worst_status: int = 1) -> Usage:
    with (stdin or Path(os.devnull)).open("rb") as stream:
        done = subprocess.run(
            [BUILD / "bench" / "stopwatch", *command], stdin=stream, capture_output=True, text=True
        )
    if done.returncode > worst_status:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    cpu, wall, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return Usage(cpu, wall, kilobytes * 1024 / 1e6, done.stdout)


def race(
    commands: Sequence[Command], stdin: Path | None = None, rounds: int = 5, worst_status: int = 1
) -> list[Usage]:
    """Runs the commands in turn, round after round, and gives each one's medians.

    A short command runs up to nine times a round, since its time varies more.
    """
    runs: list[list[Usage]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, usages in zip(commands, runs, strict=True):
            usages.append(run_once(command, stdin, worst_status))
            repeats = min(8, int(0.05 / max(usages[-1].wall, 1e-3)))
            usages.extend(run_once(command, stdin, worst_status) for _ in range(repeats))
    return [
        Usage(
            median(usage.cpu for usage in usages),
            median(usage.wall for usage in usages),
            max(usage.megabytes for usage in usages),
            usages[0].output,
        )
        for usages in runs
    ]


def seconds_of(call: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    began = clock()
    call()
    return clock() - began


def time_call(call: Callable[[], Answer], rounds: int) -> Timed[Answer]:
    seconds: list[float] = []
    while True:
        began = time.process_time()
        answer = call()
        seconds.append(time.process_time() - began)
        # A short call is made more often, since its time varies more.
        if len(seconds) >= rounds and (sum(seconds) > 0.5 or len(seconds) >= 5 * rounds):
            return Timed(answer, median(seconds))
        del answer


def race_calls(calls: Sequence[Callable[[], Answer]], rounds: int = 3) -> list[Timed[Answer]]:
    """Makes each call a few times in a row, and gives its median.

    Taking turns would time a virtual machine fetching back the memory that was freed meanwhile.
    """
    return [time_call(call, rounds) for call in calls]


def column_of(table: str, name: str) -> list[float | None]:
    """A column of the CSV that `batch` prints."""
    return [float(row[name]) if row[name] else None for row in csv.DictReader(table.splitlines())]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.0f} ms" if seconds >= 0.1 else f"{seconds * 1e3:.3g} ms"


def microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:,.0f} µs" if seconds >= 1e-4 else f"{seconds * 1e6:.3g} µs"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 10 else f"{ratio:.1f}×"


def print_header(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print_row(*("---" for _ in columns))


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_note(text: str) -> None:
    """Says under a table what its times include."""
    print(f"\n{text}", flush=True)
