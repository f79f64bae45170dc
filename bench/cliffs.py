"""Hunts for cliffs: crosses families of maps with questions, at two sizes ten times apart.

A question is flagged if it takes more than twice one pass over its states, or if its time grows
more than twice as fast as that pass does. A new kind of question belongs in QUESTIONS.
"""

import copy
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import gridroute as gr

from .families import FAMILIES
from .maps import MOVES, SEED, Cell, Cells, Moves, Places, largest_region
from .timing import Timed, milliseconds, print_header, print_note, print_row, times

SIZES = 100_000, 1_000_000
# Below this, a time says more about the machine than about the search.
NEGLIGIBLE = 1e-3
DEARER_THAN_ALL = 1e12

Rule = dict[str, Any]


def best_of(call: Callable[[], object]) -> Timed[object]:
    """The least CPU time of a few calls. Any index is built by the first."""
    taken: list[float] = []
    answer = None
    while len(taken) < 3 and sum(taken) < 0.3:
        began = time.process_time()
        answer = call()
        taken.append(time.process_time() - began)
    return Timed(answer, min(taken))


class Scene:
    """A map with its moves, and the ends that the questions take."""

    def __init__(self, walls: Cells, moves: Moves, with_costs: bool) -> None:
        random = np.random.default_rng(SEED)
        self.walls = walls
        self.least_pass = 0.0
        self.steps: Rule = {"moves": moves}
        self.costs = random.integers(1, 10, walls.shape).astype(float) if with_costs else None
        self.grid = gr.Grid(blocked=walls, costs=self.costs)
        cells = largest_region(walls)
        self.scattered = cells[random.integers(len(cells), size=200)]
        self.start = self._nearest(cells, (0.3, 0.05))
        by_cost = self.grid.field(self.start, moves=moves)[tuple(cells.T)].argsort()
        self.near, self.goal = (tuple(cells[by_cost[rank]].tolist()) for rank in (30, -30))
        self.opposite = self._nearest(cells, (0.7, 0.95))

    def _nearest(self, cells: Places, shares: tuple[float, float]) -> Cell:
        row, col = cells[abs(cells - np.multiply(shares, self.walls.shape)).sum(axis=1).argmin()]
        return int(row), int(col)

    def path(
        self,
        start: ArrayLike | None = None,
        goal: ArrayLike | None = None,
        rule: Rule | None = None,
    ) -> gr.Route:
        start = self.start if start is None else start
        goal = self.goal if goal is None else goal
        return self.grid.path(start, goal, **self.steps, **(rule or {}))

    def varied(self, grid: gr.Grid, steps: Rule) -> "Scene":
        """The same ends on another grid or with other steps, and so with passes of its own."""
        scene = copy.copy(self)
        for name in ("sealed", "pass_over_cells", "pass_over_directions"):
            vars(scene).pop(name, None)
        scene.grid, scene.steps = grid, self.steps | steps
        # Its own field may end at once, as from a start in a zone.
        scene.least_pass = self.pass_over_cells
        return scene

    @cached_property
    def sealed(self) -> gr.Grid:
        ring = np.add(self.goal, np.argwhere(np.ones((3, 3))) - 1)
        ring = ring[((ring >= 0) & (ring < self.walls.shape)).all(axis=1)]
        return self.grid.with_cells(blocked=ring, free=[self.goal])

    @cached_property
    def pass_over_cells(self) -> float:
        """Dijkstra's search over every cell, by a tree whose costs might not show its steps.

        An end with a vast initial cost makes it so, and keeps it from the sweeps of blocks.
        """
        ends, initial = [self.start, self.start], [0, 1e30]
        field = best_of(lambda: self.grid.reachable(ends, **self.steps, initial=initial))
        return max(field.cpu, self.least_pass)

    @cached_property
    def pass_over_directions(self) -> float:
        """The search by cell and direction, to a goal that costs more than all else."""
        costs = np.ones(self.walls.shape) if self.costs is None else self.costs.copy()
        costs[self.goal] = DEARER_THAN_ALL
        grid = gr.Grid(blocked=self.walls, costs=costs)
        rule: Rule = {**self.steps, "bend_cost": 1, "facing": "E"}
        return best_of(lambda: grid.path(self.start, self.goal, **rule)).cpu


Calls = Callable[[Scene], list[Callable[[], object]]]


@dataclass(frozen=True)
class Question:
    """`calls` gives the variants of which the slowest counts, in the scene that `vary` makes."""

    name: str
    calls: Calls
    by_direction: bool = False
    stretches: int = 1
    vary: Callable[[Scene], Scene] = lambda scene: scene
    moves: tuple[Moves, ...] = MOVES


def routes(*rules: Rule) -> Calls:
    def calls(scene: Scene) -> list[Callable[[], object]]:
        goals = scene.goal, scene.opposite
        return [partial(scene.path, goal=goal, rule=rule) for rule in rules for goal in goals]

    return calls


def one(ask: Callable[[Scene], object]) -> Calls:
    return lambda scene: [lambda: ask(scene)]


def sealed(rule: Rule) -> Calls:
    return one(lambda it: it.sealed.path(it.start, it.goal, **it.steps, **rule))


def batch(pairs: Callable[[Scene], tuple[ArrayLike, ArrayLike]], bend_cost: float = 0) -> Calls:
    return one(lambda it: it.grid.paths(*pairs(it), threads=1, bend_cost=bend_cost, **it.steps))


def through_stops(rule: Rule) -> Calls:
    return one(lambda it: it.path(rule={"via": it.scattered[:3], **rule}))


def far_near_and_sealed(scene: Scene) -> list[Callable[[], object]]:
    return [*routes({})(scene), partial(scene.path, goal=scene.near), *sealed({})(scene)]


def stepping(**steps: object) -> Callable[[Scene], Scene]:
    return lambda scene: scene.varied(scene.grid, steps)


def on(make: Callable[[Scene], gr.Grid], **steps: object) -> Callable[[Scene], Scene]:
    return lambda scene: scene.varied(make(scene), steps)


def linked(scene: Scene) -> gr.Grid:
    ends = scene.scattered.reshape(-1, 2, 2).tolist()
    return scene.grid.with_links(gr.Link(a, b, 10) for a, b in ends if a != b)


def one_way(scene: Scene) -> gr.Grid:
    """One cell in fifty cannot be left northwards."""
    ledges = np.random.default_rng(SEED).random(scene.walls.shape) < 0.02
    return scene.grid.with_exits(np.where(ledges, 0xFE, 0xFF))


def hilly(scene: Scene) -> gr.Grid:
    rows, cols = np.indices(scene.walls.shape)
    return scene.grid.with_elevation(4 * (np.sin(rows / 17) + np.sin(cols / 23)))


def fenced(scene: Scene) -> gr.Grid:
    return scene.grid.with_zones([gr.Square(row, col, 2) for row, col in (scene.start, scene.goal)])


QUESTIONS = [
    Question("one route", routes({})),
    Question("a short route", one(lambda it: it.path(goal=it.near, rule={"bend_cost": 1}))),
    Question("a short field", one(lambda it: it.grid.field(it.start, **it.steps, max_cost=10))),
    Question("two goals", one(lambda it: it.path(goal=[it.goal, it.opposite]))),
    Question("200 starts", one(lambda it: it.path(start=it.scattered))),
    Question(
        "3 starts, 2 goals", one(lambda it: it.path(it.scattered[:3], [it.goal, it.opposite]))
    ),
    Question("a heading", routes(*({"arrive": way} for way in "NESW"))),
    Question(
        "two headings",
        routes(*({"leave": a, "arrive": b} for a, b in zip("WNES", "WNSE", strict=True))),
    ),
    Question("a sealed goal", sealed({})),
    Question("a sealed goal, bends", sealed({"bend_cost": 1, "leave": "E"})),
    Question("a sealed goal, nearest", sealed({"nearest": True})),
    Question(
        "why it is sealed",
        one(lambda it: it.sealed.explain(it.start, it.goal, **it.steps, leave="E")),
    ),
    Question("cost,bends", routes({"minimize": "cost,bends"})),
    Question("a batch from one start", batch(lambda it: (it.start, it.scattered))),
    Question("a batch to one goal", batch(lambda it: (it.scattered, it.goal))),
    Question("bends", routes({"minimize": "bends"}), by_direction=True),
    Question("bends,cost", routes({"minimize": "bends,cost"}), by_direction=True),
    Question(
        "bends, headings",
        routes({"minimize": "bends", "leave": "E", "arrive": "S"}),
        by_direction=True,
    ),
    Question("a bend cost", routes({"bend_cost": 2}), by_direction=True),
    Question(
        "a bend cost, headings",
        routes({"bend_cost": 2, "leave": "E", "arrive": "S"}),
        by_direction=True,
    ),
    Question(
        "a batch with a bend cost",
        batch(lambda it: (it.start, it.scattered), bend_cost=2),
        by_direction=True,
    ),
    Question("a diagonal", far_near_and_sealed, vary=stepping(diagonal=1), moves=(8,)),
    Question("16 moves", far_near_and_sealed, vary=stepping(moves=16), moves=(8,)),
    Question("hexagons", far_near_and_sealed, vary=stepping(moves="hex"), moves=(4,)),
    Question("a wrap", far_near_and_sealed, vary=on(lambda it: it.grid.with_wrap("both"))),
    Question("a body", far_near_and_sealed, vary=on(lambda it: it.grid.with_body((2, 2)))),
    Question("100 links", far_near_and_sealed, vary=on(linked)),
    Question("one-way cells", far_near_and_sealed, vary=on(one_way)),
    Question("a greatest grade", far_near_and_sealed, vary=on(hilly, max_grade=0.22)),
    Question("a slope cost", far_near_and_sealed, vary=on(hilly, slope_cost="tobler")),
    Question("a greatest cost", routes({"max_cost": 100}, {"max_cost": DEARER_THAN_ALL})),
    Question("a tolerance", sealed({"nearest": True, "tolerance": 3})),
    Question("an escape", routes({"escape": 20}), vary=on(fenced)),
    Question("a choice of headings", routes({"leave": "N,W", "arrive": "E,S"})),
    Question("three stops", through_stops({}), stretches=4),
    Question(
        "three stops, a bend cost", through_stops({"bend_cost": 2}), by_direction=True, stretches=4
    ),
    Question("facing, a bend cost", routes({"facing": "W", "bend_cost": 2}), by_direction=True),
]


def allowance(question: Question, scene: Scene, answer: object) -> float:
    """A pass over the states for each stretch, and a cell's share of one a step of a batch."""
    steps = int(answer.steps.sum()) if isinstance(answer, gr.Routes) else 0
    one_pass = scene.pass_over_directions if question.by_direction else scene.pass_over_cells
    return question.stretches * one_pass + scene.pass_over_cells * steps / scene.walls.size


def flag_for(question: Question, small: Scene, large: Scene) -> tuple[str, ...] | None:
    """The figures of the slowest variant that is flagged."""
    flags = []
    for small_call, large_call in zip(question.calls(small), question.calls(large), strict=True):
        before, after = best_of(small_call), best_of(large_call)
        allowed = allowance(question, large, after.answer)
        work = max(allowed / allowance(question, small, before.answer), SIZES[1] / SIZES[0])
        # A question that has a route at only one size is not the same question.
        alike = getattr(before.answer, "status", None) == getattr(after.answer, "status", None)
        growth = after.cpu / max(before.cpu, NEGLIGIBLE) / work if alike else 1
        if after.cpu > 2 * allowed + NEGLIGIBLE or growth > 2:
            flags.append((after.cpu, after.cpu / allowed, growth))
    if not flags:
        return None
    taken, passes, growth = max(flags)
    return milliseconds(taken), times(passes), times(growth)


def run() -> None:
    print_header(
        "Cliffs", "Map", "Moves", "Question", "Time", "Of one pass", "Growth, of the pass's"
    )
    asked = flagged = 0
    for (family, make), with_costs, moves in product(FAMILIES.items(), (False, True), MOVES):
        scenes = [Scene(make(cells), moves, with_costs) for cells in SIZES]
        for question in QUESTIONS:
            if moves not in question.moves:
                continue
            asked += 1
            if figures := flag_for(question, *map(question.vary, scenes)):
                flagged += 1
                print_row(family + ", costs" * with_costs, str(moves), question.name, *figures)
    print_note(f"{flagged} of {asked} questions are flagged. Times are for {SIZES[1]:,} cells.")
