from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._arrays import Array
from ._pickles import Versioned


@dataclass(frozen=True, eq=False)
class Queries(Versioned):
    """The columns of a file of queries, as `Grid.paths` and `Grid.wires` take them.

    Attributes:
        starts: Rows and columns, or with `world=True` the x and y of the cells' centres.
        goals: Likewise.
        leave: Each query's first heading or choice of them, or None.
        arrive: Each query's last heading or choice of them, or None.
        lengths: In a Moving AI scenario, the recorded lengths, which are for `moves=8`.
        pastes: In a dynamic scenario, how the map changes: for each change the index of the first
            query after it, and the corner and the walls that `LiveGrid.paste` takes.
        names: Each query's, if the table has a column `name`.
    """

    starts: Array
    goals: Array
    leave: list[str | None]
    arrive: list[str | None]
    lengths: NDArray[np.float64]
    pastes: tuple[tuple[int, tuple[int, int], NDArray[np.bool_]], ...] = ()
    names: list[str] | None = None

    def __len__(self) -> int:
        return len(self.starts)

    def __repr__(self) -> str:
        return f"<Queries: {len(self)}>"
