"""Writes a file, and shows the grid that is read from it."""

import json
import warnings
from pathlib import Path

import gridroute as gr

# Its x runs from 100 to 104, and its y from 200 to 204.
RASTER = "ncols 4\nnrows 4\nxllcorner 100\nyllcorner 200\ncellsize 1\n" + "0 0 0 0\n" * 4


def square_json(x, y):
    ring = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]]
    return json.dumps({"type": "Polygon", "coordinates": [ring]})


def write(content, name="map.txt"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def drawing(grid):
    """The rows with a slash between them: # for a blocked cell, a dot for a cost of 1."""

    def mark(row, col):
        cost = 1 if grid.costs is None else grid.costs[row, col]
        return "#" if blocked[row, col] else "." if cost == 1 else f"{cost:g}"

    blocked = grid.blocked()
    rows, cols = grid.shape
    return "/".join("".join(mark(row, col) for col in range(cols)) for row in range(rows))


def told(read, *arguments, **options):
    """The result or None, and the warnings or the error."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            return read(*arguments, **options), [warning.message for warning in caught]
        except gr.InputError as error:
            return None, [error]


def silently(read, *arguments, **options):
    result, messages = told(read, *arguments, **options)
    assert messages == [], messages
    return result
