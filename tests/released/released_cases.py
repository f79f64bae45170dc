"""Small files and questions, with the answers that release 0.1 gives from the command and Python.

The tests of this folder hold the released interface. A later release may add to it, but must pass
them as they are. So they never say that nothing else is there, how a message is worded, or which
of several tied routes comes back.
"""

import json
from math import inf, sqrt

import numpy as np
import pytest
from PIL import Image

PNG = b"\x89PNG"
ROOT_2 = sqrt(2)

# The hook is two rows of three cells, with a wall at 0,1. The only route round it is HOOK_ROUTE.
HOOK = np.array([[False, True, False], [False, False, False]])
HOOK_ROUTE = [[0, 0], [1, 0], [1, 2], [0, 2]]
WORLD_ROUTE = [[10.25, 20.75], [10.25, 20.25], [11.25, 20.25], [11.25, 20.75]]
HOOKS = {
    "text": "hook.txt",
    "movingai": "hook.map",
    "csv": "hook.csv",
    "npy": "hook.npy",
    "png": "hook.png",
    "pgm": "hook.pgm",
    "ros": "hook.yaml",
    "asc": "hook.asc",
}

TRIANGLE = {"type": "Polygon", "coordinates": [[[1, 0], [1.2, 0], [1, 0.2], [1, 0]]]}
TEXTS = {
    "hook.txt": "S#G\n...\n",
    "hook.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
    "hook.csv": "0,1,0\n0,0,0\n",
    "hook.pgm": "P2 3 2 255\n255 0 255 255 255 255\n",
    "hook.yaml": "image: hook.pgm\nresolution: 0.5\norigin: [10, 20, 0]\n"
    "occupied_thresh: 0.65\nfree_thresh: 0.196\n",
    "hook.asc": "ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 0.5\n0 1 0\n0 0 0\n",
    "hook.scen": "version 1\n0 hook.map 3 2 0 0 2 0 4\n",
    "digits.txt": "0 1 0\n0 0 0\n",
    "letters.txt": ".o.\n.#.\n",
    "inverse.txt": "#.#\n###\n",
    "short.txt": "S#G\n..\n",
    "shut.txt": "S.#G\n",
    "ledge.txt": "##.#\n",
    "gap.txt": ".#\n#.\n",
    "grey.pgm": "P2 3 2 255\n255 150 255 255 255 255\n",
    "fog.csv": "0,nan,0\n0,0,0\n",
    "tolls.csv": "1,1,1\n2,2,2\n",
    "marsh.csv": "1,1,9\n1,1,1\n5,9,1\n",
    "zones.txt": "rect 0 1 0 1 gate\n",
    "zones.json": json.dumps(
        {"type": "Feature", "properties": {"name": "pond"}, "geometry": TRIANGLE}
    ),
    "stones.csv": "id,code,x,y\na,P,0,0\nb,Q,3,4\nc,R,9,12\n",
    "fork.csv": "0,0\n4,3\n4,0\n8,0\n",
    "cube.csv": "x,y,z\n0,0,0\n2,3,6\n",
    "globe.csv": "name,lat,lon\nwest,0,10\neast,0,11\n",
}
DEGREE_KM = pytest.approx(111.19508)

# A map, how to read it, the cost from 0,0 to 0,2, and the cells of its largest region.
READINGS = [
    *((file, {"format": name}, 4, 5) for name, file in HOOKS.items()),
    ("digits.txt", {"format": "text"}, inf, 9),
    ("letters.txt", {"walls": "o"}, 4, 5),
    ("inverse.txt", {"invert": True}, 4, 5),
    ("grey.pgm", {}, 2, 6),
    ("grey.pgm", {"threshold": 0.7}, 4, 5),
    ("fog.csv", {}, 4, 5),
    ("fog.csv", {"unknown": "blocked"}, 4, 5),
    ("fog.csv", {"unknown": "free"}, 2, 6),
    ("hook.txt", {"costs": "tolls.csv"}, 7, 5),
]

# A map or marsh.csv's costs, a rule that a field takes too, a goal, and its cost from 0,0.
STEP_RULES = [
    ("marsh.csv", {}, (1, 1), 2),
    ("marsh.csv", {"moves": 4}, (1, 1), 2),
    ("marsh.csv", {"moves": 8}, (1, 1), ROOT_2),
    ("hook.txt", {"moves": 8}, (1, 1), 2),
    ("hook.txt", {"moves": 8, "corners": "never"}, (1, 1), 2),
    ("hook.txt", {"moves": 8, "corners": "one-side"}, (1, 1), ROOT_2),
    ("gap.txt", {"moves": 8, "corners": "one-side"}, (1, 1), inf),
    ("gap.txt", {"moves": 8, "corners": "always"}, (1, 1), ROOT_2),
    ("marsh.csv", {}, (0, 2), 10),
    ("marsh.csv", {"charge": "entered"}, (0, 2), 10),
    ("marsh.csv", {"charge": "mean"}, (0, 2), 6),
]

NEIGHBOURS = {
    "N": (0, 1), "NE": (0, 2), "E": (1, 2), "SE": (2, 2),
    "S": (2, 1), "SW": (2, 0), "W": (1, 0), "NW": (0, 0),
}  # fmt: skip

# A map or marsh.csv's costs, a rule, the ends, and what every best route has.
ROUTE_RULES = [
    ("marsh.csv", {"minimize": "cost"}, (0, 0), (2, 2), {"cost": 4}),
    ("marsh.csv", {"minimize": "bends"}, (0, 0), (2, 2), {"bends": 1}),
    ("marsh.csv", {"minimize": "cost,bends"}, (0, 0), (2, 2), {"cost": 4, "bends": 2}),
    ("marsh.csv", {"minimize": "bends,cost"}, (0, 0), (2, 2), {"cost": 12, "bends": 1}),
    ("marsh.csv", {"bend_cost": 10}, (0, 0), (2, 2), {"cost": 22, "length": 4}),
    ("marsh.csv", {"leave": "S"}, (0, 0), (0, 2), {"cost": 12}),
    ("marsh.csv", {"arrive": "E"}, (0, 0), (2, 2), {"cost": 12}),
    ("shut.txt", {"nearest": True}, (0, 0), (0, 3), {"status": "partial", "steps": 1}),
    *(
        (
            "marsh.csv",
            {"moves": 8, "minimize": "bends", "leave": way, "arrive": way},
            (1, 1),
            goal,
            {"steps": 1},
        )
        for way, goal in NEIGHBOURS.items()
    ),
]

# Points, a rule, the ends, and the number of hops and their total length.
HOP_RULES = [
    ("stones.csv", {}, "a", "c", 2, 15),
    ("stones.csv", {"reach": 15}, "a", "c", 1, 15),
    ("stones.csv", {"metric": "euclidean"}, "a", "b", 1, 5),
    ("stones.csv", {"metric": "chebyshev"}, "a", "b", 1, 4),
    ("stones.csv", {"metric": "manhattan"}, "a", "b", 1, 7),
    ("stones.csv", {"reach": 10, "minimize": "hops"}, "a", "c", 2, 15),
    ("stones.csv", {}, (0, -2), (3, 6), 3, 9),
    ("stones.csv", {}, "a", "y>=4", 1, 5),
    ("stones.csv", {}, "a", "y>4", 2, 15),
    ("stones.csv", {}, "c", "x=3", 1, 10),
    ("stones.csv", {}, "c", "x<=3", 1, 10),
    ("stones.csv", {}, "c", "x<3", 2, 15),
    ("fork.csv", {"reach": 5, "minimize": "hops,distance"}, 0, 3, 2, 8),
    ("cube.csv", {}, 0, (2, 3, 6), 1, 7),
    ("cube.csv", {}, 0, "z>1", 1, 7),
    ("globe.csv", {}, "west", "lon>10", 1, DEGREE_KM),
    ("globe.csv", {"metric": "great-circle", "reach": 112}, "west", (0, 11), 1, DEGREE_KM),
]


def write_files(folder):
    for name, text in TEXTS.items():
        (folder / name).write_text(text)
    np.save(folder / "hook.npy", HOOK)
    Image.fromarray(~HOOK).save(folder / "hook.png")


def assert_has(found, /, **wanted):
    """`found`, a JSON object or a Python one, has these values, and perhaps others."""
    read = found.get if isinstance(found, dict) else lambda name: getattr(found, name)
    values = {name: read(name) for name in wanted}
    plain = {k: v.tolist() if isinstance(v, np.ndarray) else v for k, v in values.items()}
    assert plain == wanted, f"{plain} is not {wanted}"
