"""The words of options and results, which are those of the command."""

from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from typing import Literal, TypedDict

from numpy.typing import ArrayLike

File = str | PathLike[str]
Status = Literal["found", "partial", "no_route", "start_blocked", "goal_blocked", "timed_out"]
Cause = Literal[
    "none",
    "end_in_wall",
    "end_in_unknown_space",
    "end_in_zone",
    "end_in_clearance",
    "clearance",
    "headings",
    "zones",
    "unknown_space",
    "walls",
    "end_without_room",
    "max_cost",
    "escape",
    "slope",
    "body",
    "exits",
]
Metric = Literal["euclidean", "chebyshev", "manhattan", "great-circle"]
Space = Literal["plane", "volume", "globe"]
Moves = Literal[4, 8, 16, "hex", "any"]
Hex = Literal["odd-r", "even-r", "odd-q", "even-q"]
Wrap = Literal["none", "rows", "cols", "both"]
Directions = str | Collection[str] | None
Headings = str | Iterable[Directions] | None


class StepOptions(TypedDict, total=False):
    moves: Moves
    corners: Literal["never", "one-side", "always"]
    charge: Literal["entered", "mean"]
    world: bool
    lonlat: bool
    diagonal: float | None
    hex: Hex | None
    max_rise: float | None
    max_drop: float | None
    max_grade: float | str | None
    slope_cost: File | Mapping[float, float] | ArrayLike | None


class AimOptions(StepOptions, total=False):
    minimize: Literal["cost", "bends", "cost,bends", "bends,cost"]
    bend_cost: float
    nearest: bool
    via: ArrayLike | None
    facing: str | None
    max_cost: float | None
    tolerance: float | None
    escape: float | None
    smooth: bool


class RuleOptions(AimOptions, total=False):
    """The keywords that state a rule; `Grid.path` says what each means."""

    leave: Directions
    arrive: Directions
