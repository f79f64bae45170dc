"""Draws the README's chart from the summary table of docs/performance.md.

Usage: python -m bench.chart [PAGE.md CHART.svg]
"""

import re
import sys
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import matplotlib.pyplot as plt

DOCS = Path(__file__).resolve().parent.parent / "docs"
COLUMNS = ["Work", "Against", "Faster"]
# The page shows through, so both colours contrast with white and with near black.
INK = "#767d86"
BLUE = "#2f81d8"


class Bar(NamedTuple):
    work: str
    against: str
    label: str
    ratio: float


def cells_of(line: str) -> list[str]:
    """A table row's texts, without emphasis or the targets of links."""
    plain = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", line).replace("**", "").replace("`", "")
    return [cell.strip().replace("\\*", "*") for cell in plain.strip().strip("|").split("|")]


def read_bars(page: Path) -> list[Bar]:
    rows = [cells_of(line) for line in page.read_text().splitlines()]
    if COLUMNS not in rows:
        sys.exit(f"{page} has no table with the columns {' | '.join(COLUMNS)}")
    bars = []
    for row in takewhile(lambda row: len(row) > 1, rows[rows.index(COLUMNS) + 2 :]):
        figure = re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)×", row[-1])
        if not figure or len(row) != len(COLUMNS):
            sys.exit(f"{page}: '{row[0]}' needs three columns, the last a figure such as 12×")
        bars.append(Bar(row[0], row[1], figure[0], float(figure[1].replace(",", ""))))
    return bars


def draw(bars: list[Bar], file: Path) -> None:
    """Bars grow from 1× on a logarithmic scale, so that a loss points the other way."""
    plt.rcParams.update({"text.color": INK, "axes.labelcolor": INK, "ytick.color": INK})
    plt.rcParams["svg.hashsalt"] = "gridroute"  # The same figures then give the same file.
    figure, axes = plt.subplots(figsize=(5, 0.45 * len(bars) + 0.3))
    places = range(len(bars))
    axes.barh(places, [bar.ratio - 1 for bar in bars], left=1, height=0.6, color=BLUE)
    for place, bar in enumerate(bars):
        axes.text(max(bar.ratio, 1) * 1.06, place, bar.label, va="center", weight="bold")
    axes.axvline(1, color=INK, linewidth=0.8)
    axes.set_xscale("log")
    axes.set_ylim(len(bars) - 0.5, -0.5)
    axes.set_yticks(places, [f"{bar.work}\nagainst {bar.against}" for bar in bars])
    axes.set_xlabel("Times faster, on a logarithmic scale from 1×")
    axes.tick_params(which="both", length=0, labelbottom=False)
    axes.spines[:].set_visible(False)
    metadata = {"Creator": None, "Date": None}
    figure.savefig(file, transparent=True, bbox_inches="tight", metadata=metadata)


if __name__ == "__main__":
    if len(sys.argv) not in (1, 3):
        sys.exit(__doc__)
    page, chart = map(Path, sys.argv[1:] or (DOCS / "performance.md", DOCS / "speed.svg"))
    draw(read_bars(page), chart)
