"""Makes a rule fit to keep, since a result asks it again to draw or to explain itself."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, cast

from . import _arrays, _native
from ._errors import InputError
from ._words import RuleOptions


def settled(given: Mapping[str, object]) -> RuleOptions:
    """The rule with its file read, and copies of its lists."""
    rule = cast(dict[str, Any], given)
    if rule.get("via") is not None:
        rule = {**rule, "via": _arrays.pairs(rule["via"], "stop").copy()}
    if rule.get("slope_cost") is not None:
        rule = {**rule, "slope_cost": slope_cost(rule["slope_cost"])}
    for end in ("leave", "arrive"):
        if isinstance(rule.get(end), list | set):
            rule = {**rule, end: tuple(rule[end])}
    return cast(RuleOptions, rule)


def slope_cost(given: object) -> str | tuple[tuple[float, float], ...]:
    if isinstance(given, str) and given.lower() == "tobler":
        return "tobler"
    if isinstance(given, str) and not Path(given).exists():
        message = f"slope_cost must be 'tobler', a table or a file, but there is no file {given!r}"
        raise InputError(message, facts={"option": "slope_cost", "value": given})
    if isinstance(given, str | PathLike):
        return _native.load_slope_table(given)
    rows = list(given.items()) if isinstance(given, Mapping) else given
    table = _arrays.doubles(_arrays.table(cast(Any, rows), "a table of slope costs"))
    if table.shape[1] != 2:
        message = f"a table of slope costs has a grade and a factor in each row, not {table.shape[1]} numbers"
        raise InputError(message, facts={"option": "slope_cost"})
    return tuple(sorted(map(tuple, table.tolist())))
