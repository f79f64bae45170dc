from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _native
from ._errors import InputError
from ._pickles import State, Versioned
from ._picture import Picture
from ._trips import Gap, HopQuestion, Place, Stops, Trip
from ._words import File, Metric, Space

Places = Place | Sequence[Place] | Sequence[float] | NDArray[Any]


class Points(Versioned):
    """Scattered points, indexed once for any reach. Immutable, and serves many threads at once.

    Args:
        coordinates: One point a row, in two or three columns. They are copied.
        ids: A string for each point.
        space: "globe" for latitude and longitude in degrees. By default "plane" for two columns
            and "volume" for three.
    """

    __slots__ = ("__weakref__", "_points")
    _points: _native.Points

    def __init__(
        self,
        coordinates: ArrayLike,
        *,
        ids: Iterable[str] | None = None,
        space: Space | None = None,
    ) -> None:
        array = _arrays.doubles(_arrays.table(coordinates, "coordinates"))
        if space is None:
            space = "plane" if array.shape[1] < 3 else "volume"
        self._points = _native.new_points(array, space, () if ids is None else ids)

    @classmethod
    def _around(cls, native: _native.Points) -> Points:
        points = cls.__new__(cls)
        points._points = native
        return points

    @property
    def space(self) -> Space:
        """Where the points lie: "plane", "volume" or "globe"."""
        return self._points.space()

    @property
    def coordinates(self) -> NDArray[np.float64]:
        """A read-only view of the coordinates."""
        return self._points.coordinates()

    @property
    def ids(self) -> tuple[str, ...]:
        """Each point's id; empty if they have none."""
        return self._points.ids()

    def find(self, id: str) -> int:
        """The row of the one point called `id`. The error for any other lists close matches."""
        return self._points.find(id)

    def hops(
        self,
        start: Places,
        goal: Places,
        *,
        reach: float | None = None,
        metric: Metric | None = None,
        minimize: Literal["hops", "hops,distance"] = "hops",
        timeout: float | None = None,
    ) -> Trip:
        """The fewest hops from a start to a goal.

        Args:
            start: A row, an id, or a tuple for a free position; or a list of these.
            goal: The same, or a bound such as "y>=200" or a `Bound`.
            reach: The longest hop, inclusive; in km on the globe. By default the least that works.
            metric: "euclidean", "chebyshev", "manhattan", or on the globe "great-circle".
            minimize: "hops", or "hops,distance" to break ties by total distance.
            timeout: After so many seconds, give up with the status "timed_out".
        """
        asked = self._question(start, goal, metric)
        facts = self._points.hops(asked.starts, asked.goals, reach, metric, minimize, timeout)
        return Trip(*facts, asked)

    def min_reach(
        self,
        start: Places,
        goal: Places,
        *,
        metric: Metric | None = None,
        timeout: float | None = None,
    ) -> Gap | None:
        """The hop that sets the least reach from start to goal; None if no point meets a bound.

        After `timeout` seconds it raises `TimeoutError`.
        """
        return self._question(start, goal, metric).min_reach(self._points, timeout)

    def draw(
        self,
        result: Trip | Gap | None = None,
        file: File | None = None,
        *,
        caption: str | None = None,
    ) -> Picture:
        """A picture of the points with a trip or a gap, also written to `file`, a .png or .svg."""
        if result is None:
            scene = _native.point_scene(self._points, [], [])
        elif isinstance(result, Stops):
            scene = result._scene(self._points)
        else:
            raise TypeError("draw takes a trip or a gap, and then a file")
        picture = Picture(scene, caption)
        if file is not None:
            picture.save(file)
        return picture

    def save_geojson(self, trip: Trip, file: File) -> None:
        """Writes the trip's line and stops as a feature collection, whole or not at all."""
        _native.save_geojson(self._points, trip, file)

    def _question(self, start: Places, goal: Places, metric: Metric | None) -> HopQuestion:
        return HopQuestion(self._points, self._places(start), self._places(goal), metric)

    def _places(self, given: object) -> list[Place]:
        if isinstance(given, np.ndarray):
            if given.dtype.kind in "iu" and given.shape == self.coordinates.shape[1:]:
                raise InputError(
                    f"the array {given} could be a position or several rows; "
                    "give a tuple for a position, or a list for rows"
                )
            given = given.tolist()
        if not isinstance(given, list | range):
            return [given]  # type: ignore[list-item]
        if any(isinstance(item, float | np.floating) for item in given):
            return [tuple(given)]
        return [tuple(item) if isinstance(item, list | np.ndarray) else item for item in given]

    def __len__(self) -> int:
        return self._points.size()

    def __repr__(self) -> str:
        return f"<Points: {len(self)} {'on' if self.space != 'volume' else 'in'} the {self.space}>"

    def _repr_png_(self) -> bytes:
        return self.draw().png()

    def _save(self) -> State:
        return {"coordinates": self.coordinates, "space": self.space, "ids": self.ids}

    def _restore(self, state: State) -> None:
        coordinates = _arrays.doubles(state["coordinates"])
        self._points = _native.new_points(coordinates, state["space"], state["ids"])
