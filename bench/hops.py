"""The fewest hops: indexing plus search, against nanoflann and on awkward layouts."""

from dataclasses import dataclass
from statistics import median

from .timing import BUILD, milliseconds, print_header, print_row, run_once, times

PROGRAM = BUILD / "bench" / "hop_race"
MILLION = 1_000_000


@dataclass(frozen=True)
class Job:
    search: str = "hops"
    layout: str = "uniform"
    count: int = MILLION
    reach: float = 2


@dataclass(frozen=True)
class Result:
    hops: int
    seconds: float
    bytes_a_point: float


def measure(*jobs: Job, rounds: int = 5) -> list[Result]:
    """Runs the jobs in turn, round after round. The times leave out making the points."""
    commands = [(str(PROGRAM), j.search, j.layout, str(j.count), str(j.reach)) for j in jobs]
    runs = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [
        Result(
            int(usages[0].output.split()[0]),
            median(float(usage.output.split()[1]) for usage in usages),
            max(usage.megabytes for usage in usages) * 1e6 / job.count,
        )
        for job, usages in zip(jobs, zip(*runs, strict=True), strict=True)
    ]


def race_nanoflann() -> None:
    columns = "Reach", "Hops", "nanoflann", "gridroute", "Faster", "With `hops,distance`"
    print_header("Hops on a million uniform points, one a unit area", *columns)
    for reach in (2, 5):
        jobs = (Job(search, reach=reach) for search in ("nanoflann", "hops", "hops,distance"))
        theirs, ours, shortest = measure(*jobs)
        if not 0 < theirs.hops == ours.hops == shortest.hops:
            raise RuntimeError(f"the hops differ at reach {reach}")
        print_row(
            str(reach),
            str(ours.hops),
            milliseconds(theirs.seconds),
            milliseconds(ours.seconds),
            times(theirs.seconds / ours.seconds),
            milliseconds(shortest.seconds),
        )


def vary_the_job() -> None:
    jobs = {
        "A million uniform points, reach 2": Job(),
        "Twenty times the reach": Job(reach=40),
        "Twenty times the reach, `hops,distance`": Job("hops,distance", reach=40),
        "Ten million points": Job(count=10 * MILLION),
        "With `min_reach`": Job("min_reach"),
        "On one line, with `min_reach`": Job("min_reach", "line"),
        "In one spot and the goal out of reach, with `min_reach`": Job("min_reach", "spot"),
        "Two clusters just out of reach, with `min_reach`": Job("min_reach", "clusters"),
    }
    print_header("Hops as the job changes", "Job", "Hops", "Time", "Of the first", "Bytes a point")
    results = measure(*jobs.values())
    for name, result in zip(jobs, results, strict=True):
        print_row(
            name,
            f"{result.hops:,}" if result.hops >= 0 else "none",
            milliseconds(result.seconds),
            f"{result.seconds / results[0].seconds:.1f}×",
            f"{result.bytes_a_point:.0f}",
        )


def run() -> None:
    if not PROGRAM.exists():
        raise SystemExit("The hops benchmark needs nanoflann: run `make bench ONLY=hops`.")
    race_nanoflann()
    vary_the_job()
