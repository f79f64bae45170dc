"""The answer of `Grid.wires`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from . import _native
from ._arrays import places
from ._routes import Answer, Question, Route
from ._words import Status


@dataclass(repr=False)
class Wire(Route):
    """What became of a net: a `Route`, which is false if there is none, and a little more.

    Attributes:
        name: The net's, or "".
        lower_bound: The net's cost if it were the only one; infinite if it had no route even then.
        message: Without a route, the reason as one sentence.
        rivals: If other wires are the reason, the indexes of some whose removal would let it
            through.
        contested: A place that it needs of the first of them.
    """

    name: str = ""
    lower_bound: float = math.inf
    message: str = ""
    rivals: tuple[int, ...] = ()
    contested: tuple[float, float] | None = None

    @property
    def start(self) -> tuple[float, float]:
        """The net's first port, in the question's units."""
        return self._port(self._question.starts)

    @property
    def goal(self) -> tuple[float, float]:
        """The net's other port."""
        return self._port(self._question.goals)

    def _port(self, cell: bytes) -> tuple[float, float]:
        [[first, second]] = places(self._question.grid, cell, world=self._question.world).tolist()
        return first, second

    def __repr__(self) -> str:
        route = super().__repr__().removeprefix("<Route ").removesuffix(">")
        name = f"{self.name!r} " if self.name else ""
        return f"<Wire {name}{route}{': ' if self.message else ''}{self.message}>"

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        sums = (self.cost, self.lower_bound) if self else (0.0, 0.0)
        return Wiring(self.status, (self,), 0, *sums, self._question)._scene(grid, starts, goals)


@dataclass(repr=False)
class Wiring(Answer, Sequence[Wire]):
    """A sequence of `Wire`, one for each net in order. It is false unless all of them were found.

    Attributes:
        status: "found" if every net has a wire, "partial" if some have and "no_route" if none has;
            or else "timed_out". The wires never overlap, whichever it is.
        wires: The same wires as a tuple.
        crossings: The number of cells that two wires share.
        cost: The sum of the costs of the wires that were found. Crossings are no part of it.
        lower_bound: The same sum, were each of them alone. No wiring of them costs less.
    """

    status: Status
    wires: tuple[Wire, ...]
    crossings: int
    cost: float
    lower_bound: float
    _question: Question = field(compare=False)

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """A feature for each wire that was found, with its figures, its index and its name."""
        return self._question.features(self.wires)

    def __bool__(self) -> bool:
        return self.status == "found"

    def __len__(self) -> int:
        return len(self.wires)

    @overload
    def __getitem__(self, index: int) -> Wire: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Wire, ...]: ...
    def __getitem__(self, index: int | slice) -> Wire | tuple[Wire, ...]:
        return self.wires[index]

    def __repr__(self) -> str:
        laid = f"{sum(map(bool, self.wires))} of {len(self)} wires"
        sums = f"cost={self.cost:.10g}, lower_bound={self.lower_bound:.10g}"
        return f"<Wiring {self.status}: {laid}, crossings={self.crossings}, {sums}>"

    def _scene(self, grid: _native.Grid, starts: bytes, goals: bytes) -> _native.GridScene:
        scene = _native.grid_scene(grid, [], starts, goals, self._question.rule)
        scene.set_wiring(self)
        return scene
