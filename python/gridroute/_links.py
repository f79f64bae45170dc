from collections.abc import Sequence
from dataclasses import dataclass, field

from ._pickles import Versioned


@dataclass(frozen=True)
class Link(Versioned):
    """A teleporter, a stair or a ladder between two free cells.

    It has no length, is one step and no bend, and clears the heading.

    Attributes:
        a: Where it begins: a row and a column, or with `world=True` an x and a y.
        b: Where it ends.
        cost: All that it costs, whatever the units of the question.
        both_ways: Whether it also leads from `b` to `a`.
    """

    a: Sequence[float]
    b: Sequence[float]
    cost: float
    both_ways: bool = False
    world: bool = field(default=False, kw_only=True)
