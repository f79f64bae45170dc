"""How long after its timeout a long call ends, by the wall clock."""

import contextlib
import time
from collections.abc import Callable

import numpy as np

import gridroute as gr

from . import maps
from .families import pillars
from .timing import milliseconds, print_header, print_note, print_row

# A job makes its input anew, so that each call builds its own indexes, and gives the call.
Job = Callable[[], Callable[[float], object]]
SHARES = 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9
LONGEST = 3.0


def on(grid: gr.Grid, method: str, *ends: object, **rule: object) -> Job:
    def job() -> Callable[[float], object]:
        fresh = grid.with_cells() if max(grid.shape) < 10**6 else grid.with_zones([])
        return lambda timeout: getattr(fresh, method)(*ends, timeout=timeout, **rule)

    return job


def jobs() -> dict[str, Job]:
    random = np.random.default_rng(maps.SEED)
    rough_walls = maps.noise(6000)
    rough, across = gr.Grid(blocked=rough_walls), maps.far_corners(rough_walls)
    costs, corners = gr.Grid(costs=maps.smooth_costs(5000)), ((0, 0), (4999, 4999))
    posts = gr.Grid(blocked=pillars(10**8))
    bars = [gr.Rect(0, 10_000, 9990, 10_000), gr.Rect(10_010, 10_000, 20_000, 10_000)]
    gate = gr.Grid(shape=(20_000, 20_000)).with_zones(bars).with_clearance(30)
    centres = random.integers(10**6, 10**9 - 10**6, (100_000, 2)).tolist()
    vast = gr.Grid(shape=(10**9, 10**9)).with_zones(
        gr.Diamond(row, col, 10**6) for row, col in centres
    )
    points = gr.Points(random.random((4_000_000, 2)))
    trip = (0.0, 0.0), (1.0, 1.0)
    return {
        "A route among noise": on(rough, "path", *across, moves=8),
        "A route among pillars": on(posts, "path", (0, 0), (9999, 0), moves=8),
        "A route among costs": on(costs, "path", *corners, moves=8),
        "The same with a bend cost": on(costs, "path", *corners, moves=8, bend_cost=1),
        "The same for cost,bends": on(costs, "path", *corners, minimize="cost,bends"),
        "A batch on two threads": on(costs, "paths", corners, corners[::-1], moves=8, threads=2),
        "A field of steps": on(posts, "field", (0, 0)),
        "A field of costs": on(costs, "field", (0, 0)),
        "A flow": on(costs, "flow", (0, 0), moves=8, return_nearest=True),
        "A corridor with a bend cost": on(costs, "corridor", *corners, bend_cost=1),
        "A matrix on two threads": on(costs, "matrix", corners, moves=8, threads=2),
        "Landmarks among costs": on(costs, "prepare", moves=8),
        "The index of corners": on(gr.Grid(blocked=maps.obstacles(8000)), "prepare", moves=8),
        "Explaining a clearance": on(gate, "explain", (0, 0), (19_999, 19_999)),
        "A vast grid": on(vast, "path", (0, 0), (10**9 - 1, 10**9 - 1)),
        "Hops": lambda: lambda limit: points.hops(*trip, minimize="hops,distance", timeout=limit),
    }


def seconds(job: Job, timeout: float) -> float:
    call = job()
    began = time.perf_counter()
    with contextlib.suppress(TimeoutError):
        call(timeout)
    return time.perf_counter() - began


def run() -> None:
    print_header("Stopping", "Call", "Stopped within", "Latest end after the timeout")
    for name, job in jobs().items():
        whole = min(seconds(job, LONGEST), LONGEST)
        late = max(seconds(job, share * whole) - share * whole for share in SHARES)
        print_row(name, milliseconds(whole), milliseconds(late))
    print_note(f"Each call is stopped at {len(SHARES)} moments of its first {LONGEST:g} seconds.")
