"""Exact routes on grids: the cheapest, the one with the fewest bends, and the fewest hops.

>>> import gridroute as gr
>>> grid = gr.Grid(blocked=[[0, 1, 0], [0, 0, 0]])
>>> grid.path((0, 0), (0, 2)).waypoints.tolist()
[[0, 0], [1, 0], [1, 2], [0, 2]]

Start at `Grid` or `load` for grids, and at `Points` or `load_points` for scattered points.
"""

from . import _native
from ._errors import InputError, InputWarning
from ._files import (
    load,
    load_costs,
    load_elevation,
    load_ends,
    load_legend,
    load_links,
    load_points,
    load_queries,
    load_zones,
    parse_zone,
)
from ._frame import Crs, Frame
from ._grid import Grid
from ._links import Link
from ._live import Follower, LiveGrid
from ._picture import Picture
from ._points import Points
from ._queries import Queries
from ._routes import Explanation, Route, Routes
from ._trees import RouteTree
from ._trips import Bound, Gap, Trip
from ._wiring import Wire, Wiring
from ._words import RuleOptions, Status
from ._zones import Circle, Diamond, Mask, MultiPolygon, Polygon, Rect, Square, Zone

__version__ = _native.version

__all__ = [
    "Bound",
    "Circle",
    "Crs",
    "Diamond",
    "Explanation",
    "Follower",
    "Frame",
    "Gap",
    "Grid",
    "InputError",
    "InputWarning",
    "Link",
    "LiveGrid",
    "Mask",
    "MultiPolygon",
    "Picture",
    "Points",
    "Polygon",
    "Queries",
    "Rect",
    "Route",
    "RouteTree",
    "Routes",
    "RuleOptions",
    "Square",
    "Status",
    "Trip",
    "Wire",
    "Wiring",
    "Zone",
    "load",
    "load_costs",
    "load_elevation",
    "load_ends",
    "load_legend",
    "load_links",
    "load_points",
    "load_queries",
    "load_zones",
    "parse_zone",
]

# Pickles and tracebacks name the classes by this module, so the private ones are free to change.
for _name in __all__:
    if isinstance(_member := globals()[_name], type):
        _member.__module__ = __name__
