from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _ids, _native
from ._array_likes import as_array
from ._errors import InputError
from ._pickles import State, Versioned
from ._picture import Picture
from ._trips import Gap, HopQuestion, Place, Stops, Trip
from ._words import File, Metric, Space

Places = Place | Sequence[Place] | Sequence[float] | NDArray[Any]
Result = TypeVar("Result", Trip, Gap)


class Points(Versioned):
    """Scattered points, indexed once for any reach. Immutable, and serves many threads at once.

    Args:
        coordinates: One point a row, in two or three columns. They are copied.
        ids: A string for each point, or an integer for each.
        space: "globe" for latitude and longitude in degrees. By default "plane" for two columns
            and "volume" for three.
    """

    __slots__ = ("__weakref__", "_has_integer_ids", "_points")
    _points: _native.Points
    _has_integer_ids: bool

    def __init__(
        self,
        coordinates: ArrayLike,
        *,
        ids: Iterable[str] | Iterable[int] | None = None,
        space: Space | None = None,
    ) -> None:
        array = _arrays.coordinates(coordinates)
        if space is None:
            space = "plane" if array.shape[1] < 3 else "volume"
        self._build(array, space, () if ids is None else ids)

    def _build(self, array: NDArray[np.float64], space: Space, ids: Iterable[_ids.Id]) -> None:
        texts, self._has_integer_ids = _ids.as_text(ids)
        self._points = _native.new_points(array, space, texts)

    @classmethod
    def _around(cls, native: _native.Points) -> Points:
        points = cls.__new__(cls)
        points._points, points._has_integer_ids = native, False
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
    def ids(self) -> tuple[Any, ...]:
        """Each point's id, a string or an integer as given; empty if they have none."""
        texts = self._points.ids()
        return tuple(map(int, texts)) if self._has_integer_ids else texts

    def find(self, id: str | int) -> int:
        """The row of the one point called `id`. The error for any other lists close matches."""
        if self._has_integer_ids and _ids.is_integer(id):
            id = str(int(id))
        return self._points.find(cast(str, id))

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
            start: A row, an id, or a tuple for a free position; or a list of these. Among integer
                ids an integer is an id, but is refused if it is also another point's row; an id's
                digits as a string always serve.
            goal: The same, or a bound such as "y>=200" or a `Bound`.
            reach: The longest hop, inclusive; in km on the globe. By default the least that works.
            metric: "euclidean", "chebyshev", "manhattan", or on the globe "great-circle".
            minimize: "hops", or "hops,distance" to break ties by total distance.
            timeout: After so many seconds, give up with the status "timed_out".
        """
        asked = self._question(start, goal, metric)
        facts = self._points.hops(asked.starts, asked.goals, reach, metric, minimize, timeout)
        return self._labelled(Trip(*facts, asked))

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
        gap = self._question(start, goal, metric).min_reach(self._points, timeout)
        return None if gap is None else self._labelled(gap)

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
        return HopQuestion(self._points, self._ends(start), self._ends(goal), metric)

    def _labelled(self, result: Result) -> Result:
        if self._has_integer_ids:
            result._stops = _ids.with_integer_labels(result._stops)
        return result

    def _ends(self, given: object) -> list[Place]:
        places = self._places(given)
        if not self._has_integer_ids:
            return places
        return [_ids.end_among_integers(self._points, place) for place in places]

    def _places(self, given: object) -> list[Place]:
        if hasattr(given, "__array__") and not isinstance(given, np.generic):
            array = as_array(given)
            if np.ma.is_masked(array):
                raise InputError("an end is missing, or a coordinate of one")
            if array.dtype.kind in "iu" and array.shape == self.coordinates.shape[1:]:
                several = "ids" if self._has_integer_ids else "rows"
                raise InputError(
                    f"the array {array} could be a position or several {several}; "
                    f"give a tuple for a position, or a list for {several}"
                )
            # Objects stay as they are, since integers among them would turn into floats.
            holds_objects = getattr(given, "dtype", None) == np.dtype(object)
            given = (np.asarray(given) if holds_objects else array).tolist()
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
        self._build(_arrays.doubles(state["coordinates"]), state["space"], state["ids"])
