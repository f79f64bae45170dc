"""A robot crosses a warehouse. Each tick it senses what is near, edits its map and replans."""

from pathlib import Path

import numpy as np

import gridroute as gr

SENSOR_RANGE = 40
CELLS_A_TICK = 5

floor_plan = gr.load(Path(__file__).with_name("warehouse.yaml"))
known = floor_plan.with_clearance(0.3, world=True).with_inflation(1, world=True).live()
start, goal = known.cell_at([(2, 2.5), (30, 16)])
follower = known.follow(goal, moves=8)

# The real floor has a pallet that the plan does not show, half way along the planned route.
route = follower.path(start)
row, col = route.cells()[route.steps // 2]
real = floor_plan.blocked()
real[row - 10 : row + 10, col - 10 : col + 10] = True
print(f"The plan has {route.steps} steps")

steps = 0
while route.steps > 0:
    stride = min(CELLS_A_TICK, route.steps)
    position = route.cells()[stride]
    steps += stride
    top, left = np.maximum(position - SENSOR_RANGE, 0)
    bottom, right = position + SENSOR_RANGE
    known.paste((top, left), blocked=real[top:bottom, left:right])
    route = follower.path(position)

print(f"Arrived after {steps} steps" if route else known.explain(position, goal, moves=8))
