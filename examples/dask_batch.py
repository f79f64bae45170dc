"""Spreads a large batch over a Dask cluster.

Usage: python examples/dask_batch.py [SCHEDULER_ADDRESS]
Without an address it starts a cluster on this machine. Every worker needs gridroute installed.
"""

import sys

import numpy as np
from distributed import Client
from numpy.typing import NDArray

import gridroute as gr

Cells = NDArray[np.int64]


def route_share(grid: gr.Grid, starts: Cells, goals: Cells) -> gr.Routes:
    # Dask already runs a task on each core. The tasks of a worker share its grid and its index.
    grid.prepare(moves=8)
    return grid.paths(starts, goals, moves=8, threads=1)


def spread(
    client: Client, grid: gr.Grid, starts: Cells, goals: Cells, share: int
) -> list[gr.Routes]:
    """The routes in the order asked, `share` at a time. The grid goes to each worker once."""
    everywhere = client.scatter(grid, broadcast=True)
    tasks = [
        client.submit(route_share, everywhere, starts[at : at + share], goals[at : at + share])
        for at in range(0, len(starts), share)
    ]
    return list(client.gather(tasks))


def make_job(side: int, queries: int) -> tuple[gr.Grid, Cells, Cells]:
    """A town of square blocks, and queries between its free cells."""
    random = np.random.default_rng(1)
    blocks = random.random((side // 10, side // 10)) < 0.25
    walls = blocks.repeat(10, axis=0).repeat(10, axis=1)
    starts, goals = random.choice(np.argwhere(~walls), (2, queries))
    return gr.Grid(blocked=walls), starts, goals


def main() -> None:
    grid, starts, goals = make_job(side=500, queries=100_000)
    with Client(*sys.argv[1:2]) as client:
        shares = spread(client, grid, starts, goals, share=5_000)
    costs = np.concatenate([routes.costs for routes in shares])
    found = costs[np.isfinite(costs)]
    print(f"{len(found)} of {len(costs)} queries have a route; the mean cost is {found.mean():.1f}")


if __name__ == "__main__":
    main()
