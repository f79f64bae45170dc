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
    rows = list(given.items()) if isinstance(given, Mapping) else in_order_of_names(given)
    table = _arrays.doubles(_arrays.table(cast(Any, rows), "a table of slope costs"))
    if table.shape[1] != 2:
        message = (
            "a table of slope costs has a grade and a factor in each row, "
            f"not {table.shape[1]} numbers"
        )
        raise InputError(message, facts={"option": "slope_cost"})
    return tuple(sorted(map(tuple, table.tolist())))


def in_order_of_names(table: object) -> object:
    """A data frame's names say which column is which, and may speak of other units."""
    names = [name for name in getattr(table, "columns", ()) if isinstance(name, str)]
    if not names:
        return table
    by_key = {name.lower().replace("slope", "grade"): name for name in names}
    if not {"grade", "factor"} <= by_key.keys():
        message = (
            "a table of slope costs needs the columns 'grade', as a fraction such as 0.25, "
            f"and 'factor', but it has {', '.join(map(repr, names))}"
        )
        raise InputError(message, facts={"option": "slope_cost"})
    return cast(Any, table)[[by_key["grade"], by_key["factor"]]]
