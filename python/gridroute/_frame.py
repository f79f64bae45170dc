from dataclasses import dataclass

from ._pickles import Versioned


@dataclass(frozen=True)
class Frame(Versioned):
    """Where a grid lies in the world. Row 0 has the highest y.

    Attributes:
        origin: The x and y of the outer corner of the bottom left cell.
        resolution: The side of a cell.
        yaw: The turn about the origin, anticlockwise in radians.
        unit: What to print after a length, such as "m".
    """

    origin: tuple[float, float] = (0.0, 0.0)
    resolution: float = 1.0
    yaw: float = 0.0
    unit: str = ""
