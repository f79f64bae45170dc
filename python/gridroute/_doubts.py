"""Warnings about doubtful arguments. Each points at the caller of the public method."""

import math
import warnings
from collections.abc import Mapping
from typing import Any

from . import _native
from ._arrays import CELL_BYTES, unpacked
from ._errors import InputWarning
from ._routes import Question

# Past the function here and the method of `Grid`.
CALLER = 3
# No ground is so steep, so such a grade is most likely a percentage.
STEEPEST_LIKELY = 5


def check_rule(rule: Mapping[str, Any], grid: _native.Grid) -> None:
    """For a rule that is settled, and has been accepted."""
    if not rule.get("world") and grid.distorts():
        warnings.warn(_native.units_warning(grid), stacklevel=CALLER)
    corners = rule.get("corners", "never")
    if corners != "never" and rule.get("moves", 4) == 4:
        message = f"corners='{corners}' has no effect without moves=8"
        doubt = InputWarning(message, code="no_effect", facts={"option": "corners"})
        warnings.warn(doubt, stacklevel=CALLER)
    if rule.get("smooth") and rule.get("charge") == "entered":
        message = "charge has no effect with smooth=True, whose cost is taken along the line"
        doubt = InputWarning(message, code="no_effect", facts={"option": "charge"})
        warnings.warn(doubt, stacklevel=CALLER)
    if rule.get("no_crossings") and rule.get("crossing_cost"):
        message = "crossing_cost has no effect with no_crossings=True"
        doubt = InputWarning(message, code="no_effect", facts={"option": "crossing_cost"})
        warnings.warn(doubt, stacklevel=CALLER)
    for option in ("max_grade", "slope_cost"):
        given = rule.get(option)
        if given is None or isinstance(given, str):
            continue
        grades = [abs(row[0]) for row in given] if option == "slope_cost" else [given]
        if STEEPEST_LIKELY <= (least := min(filter(None, grades), default=0)) < math.inf:
            message = (
                f"in {option}, a grade of {least:g} is {least:.0%}; {least:g}% is {least / 100:g}"
            )
            doubt = InputWarning(message, code="doubtful_reading", facts={"option": option})
            warnings.warn(doubt, stacklevel=CALLER)


def check_opened(grid: _native.Grid, opened: bytes) -> None:
    """Tells of the first of these cells that a zone or the clearance still blocks."""
    if not opened or not (grid.zone_count() or grid.clearance()):
        return
    grid = grid if _native.body_of(grid) == (1, 1) else _native.with_body(grid, (1, 1))
    [shut] = grid.blocked(opened).nonzero()
    if len(shut) == 0:
        return
    index = int(shut[0])
    cell = opened[index * CELL_BYTES : (index + 1) * CELL_BYTES]
    row, col = unpacked(cell)[0].tolist()
    facts: dict[str, object] = {"cell": (row, col), "index": index}
    if zones := Question(grid, cell, cell, {}).explain().blocking_zones:
        facts["zone"] = zones[0]
        name = grid.zone_name(zones[0])
        cause = f"inside zone {zones[0]}" + (f" ({name!r})" if name else "")
    else:
        facts["option"] = "clearance"
        cause = "within the clearance of an obstacle"
    message = f"the cell {row},{col} stays blocked: it is {cause}"
    if len(shut) > 1:
        message += f"; in all, {len(shut)} of the cells given as free stay blocked"
    warnings.warn(InputWarning(message, code="no_effect", facts=facts), stacklevel=CALLER)
