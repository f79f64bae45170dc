"""Runs the benchmarks named, or all of them, and prints their tables in Markdown."""

import sys
from importlib import import_module

from .timing import SCRATCH
from .versions import print_versions

BENCHMARKS = [
    "judge",
    "batches",
    "prepared",
    "long_routes",
    "fields",
    "costs",
    "many_routes",
    "live",
    "earth",
    "any_angle",
    "short_queries",
    "python_peers",
    "javascript",
    "playground",
    "connectors",
    "wires",
    "moves",
    "vast",
    "hops",
    "warehouse",
    "refusals",
    "cliffs",
    "stopping",
]

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {', '.join(BENCHMARKS)}")
SCRATCH.mkdir(parents=True, exist_ok=True)
print_versions()
for name in sys.argv[1:] or BENCHMARKS:
    import_module(f"bench.{name}").run()
