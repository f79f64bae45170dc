"""Units cross a town while its gates open and shut. Each frame edits the map, and all replan."""

from pathlib import Path

import numpy as np

import gridroute as gr

town = gr.load(Path(__file__).with_name("town.txt")).live()
town.prepare(moves=8)
town.add_zone(gr.Rect(1, 20, 8, 20, "city wall"))
gates = [gr.Rect(0, 20, 0, 20, "north gate"), gr.Rect(9, 20, 9, 20, "south gate")]
shut = town.add_zone(gates[0])

units = np.array([(row, 0) for row in range(10)])
goal = (5, 39)
frame = 0
while len(units) > 0:
    frame += 1
    if frame % 30 == 0:
        town.remove_zone(shut)
        shut = town.add_zone(gates[frame // 30 % 2])
    # A unit that has no route, such as one in a gate that shuts, waits where it is.
    for unit, route in zip(units, town.paths(units, goal, moves=8), strict=True):
        if route:
            unit[:] = route.cells()[1]
    units = units[(units != goal).any(axis=1)]
    # Feet turn the ground to mud, so those who come later spread out.
    town.set(costs=(units, 1.5))

print(f"All have arrived after {frame} frames")
