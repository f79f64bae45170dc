"""The ends of trips among points, and the answers to questions about them."""

from __future__ import annotations

import math
import reprlib
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._pickles import State, Versioned
from ._words import Metric

# A row, a label, a position, and the length of the hop that ends there.
Stop = tuple[int | None, int | str | None, tuple[float, ...], float]


@dataclass(frozen=True)
class Bound(Versioned):
    """A goal that is met wherever coordinate `axis` lies from `low` to `high`, inclusive."""

    axis: int
    low: float = -math.inf
    high: float = math.inf


Place = int | str | tuple[float, ...] | Bound


@dataclass
class HopQuestion:
    """What a result needs to draw itself. A pickle leaves the points behind."""

    points: _native.Points | None
    starts: list[Place]
    goals: list[Place]
    metric: Metric | None

    def min_reach(self, points: _native.Points, timeout: float | None = None) -> Gap | None:
        facts = points.min_reach(self.starts, self.goals, self.metric, timeout)
        return None if facts is None else Gap(*facts, self)


class Stops(Versioned):
    """A result that is a list of stops, and draws itself in Jupyter."""

    _stops: tuple[Stop, ...]
    _question: HopQuestion

    @property
    def stops(self) -> list[int | str | None]:
        """Each stop's id, or its row if the points have no ids; None for a free position."""
        return [label for _, label, _, _ in self._stops]

    @property
    def rows(self) -> NDArray[np.int64]:
        """Each stop's row among the points; −1 for a free position."""
        return np.array([-1 if row is None else row for row, _, _, _ in self._stops], np.int64)

    @property
    def positions(self) -> NDArray[np.float64]:
        """Each stop's coordinates."""
        return np.array([position for _, _, position, _ in self._stops], np.float64)

    def _scene(self, points: _native.Points) -> _native.PointScene:
        return _native.point_scene(points, self._question.starts, self._question.goals)

    def _repr_png_(self) -> bytes | None:
        points = self._question.points
        return None if points is None else self._scene(points).png()

    def _save(self) -> State:
        return {**super()._save(), "_question": {**vars(self._question), "points": None}}

    def _restore(self, state: State) -> None:
        super()._restore({**state, "_question": HopQuestion(**state["_question"])})


@dataclass(repr=False)
class Gap(Stops):
    """The hop that sets the least reach. Its two stops come with the start's side first.

    Attributes:
        reach: The least reach that works.
    """

    reach: float
    _stops: tuple[Stop, ...]
    _question: HopQuestion = field(compare=False)

    def __repr__(self) -> str:
        return f"<Gap reach={self.reach:.10g}, stops={self.stops}>"

    def _scene(self, points: _native.Points) -> _native.PointScene:
        scene = super()._scene(points)
        scene.set_gap(self)
        return scene


@dataclass(repr=False)
class Trip(Stops):
    """The fewest hops. It is false if there is no trip; `distance` is then infinite.

    Attributes:
        status: "found", "no_route" or "timed_out".
        hops: The number of hops.
        distance: Their total length; in km on the globe.
        reach: The reach that was asked for, or else the least that works.
        start_index: Which of several starts the trip leaves from.
        goal_index: Which of several goals it leads to.
    """

    status: Literal["found", "no_route", "timed_out"]
    hops: int
    distance: float
    reach: float
    start_index: int
    goal_index: int
    _stops: tuple[Stop, ...]
    _question: HopQuestion = field(compare=False)

    @property
    def legs(self) -> NDArray[np.float64]:
        """The length of each hop."""
        return np.array([leg for _, _, _, leg in self._stops[1:]], np.float64)

    def __bool__(self) -> bool:
        return bool(self._stops)

    def __repr__(self) -> str:
        if not self:
            return f"<Trip {self.status}: reach={self.reach:.10g}>"
        measures = f"hops={self.hops}, distance={self.distance:.10g}"
        return f"<Trip {self.status}: {measures}, stops={reprlib.repr(self.stops)}>"

    def _scene(self, points: _native.Points) -> _native.PointScene:
        scene = super()._scene(points)
        scene.set_trip(self)
        if self.status == "no_route" and (gap := self._question.min_reach(points)):
            scene.set_gap(gap)
        return scene
