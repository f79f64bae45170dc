"""Runs the benchmarks named, or all of them, and prints their tables in Markdown."""

import sys
from importlib import import_module

from .timing import SCRATCH

BENCHMARKS = ["judge", "hops"]

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()!r}. Choose from: {', '.join(BENCHMARKS)}")
SCRATCH.mkdir(parents=True, exist_ok=True)
for name in sys.argv[1:] or BENCHMARKS:
    import_module(f"bench.{name}").run()
