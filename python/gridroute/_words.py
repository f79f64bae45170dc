"""The words of options and results, which are those of the command."""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, TypedDict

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
]
Metric = Literal["euclidean", "chebyshev", "manhattan", "great-circle"]
Space = Literal["plane", "volume", "globe"]
Headings = str | Iterable[str | None] | None


class StepOptions(TypedDict, total=False):
    moves: Literal[4, 8]
    corners: Literal["never", "one-side", "always"]
    charge: Literal["entered", "mean"]
    world: bool


class AimOptions(StepOptions, total=False):
    minimize: Literal["cost", "bends", "cost,bends", "bends,cost"]
    bend_cost: float
    nearest: bool


class RuleOptions(AimOptions, total=False):
    """The keywords that state a rule; `Grid.path` says what each means."""

    leave: str | None
    arrive: str | None
