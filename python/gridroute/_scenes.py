"""Turns what `Grid.draw` is given into a scene."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _native
from ._routes import Answer, Route
from ._trees import RouteTree
from ._words import RuleOptions

Field = NDArray[np.float64]
# What is drawn as a heat map: a field, one with its nearest starts, or a tree.
Heat = Field | tuple[Field, NDArray[np.int32]] | RouteTree


def is_heat(result: object) -> bool:
    parts = result if isinstance(result, tuple) and len(result) == 2 else [result]
    return all(isinstance(part, np.ndarray) for part in parts)


def scene_of(
    grid: _native.Grid, result: object, starts: bytes, goals: bytes, rule: RuleOptions
) -> _native.GridScene:
    if isinstance(result, Answer | RouteTree):
        return result._scene(grid, starts, goals)
    if is_heat(result):
        scene = _native.grid_scene(grid, [], starts, goals, rule)
        add_heat(scene, result)
        return scene
    items = list(result) if isinstance(result, Iterable) else [] if result is None else [result]
    routes = [item for item in items if isinstance(item, Route)]
    if len(routes) < len(items):
        raise TypeError("draw takes a route, routes, an explanation or a field, and then a file")
    return _native.grid_scene(
        grid, routes, starts, goals, routes[0]._question.rule if routes else rule
    )


def add_heat(scene: _native.GridScene, heat: object) -> None:
    if isinstance(heat, RouteTree):
        scene.set_tree(heat._tree)
    elif isinstance(heat, np.ndarray):
        scene.set_field(_arrays.doubles(_arrays.table(heat, "a field")))
    elif isinstance(heat, tuple) and is_heat(heat):
        add_heat(scene, heat[0])
        nearest = _arrays.table(heat[1], "the nearest starts")
        scene.set_nearest(np.ascontiguousarray(nearest, np.int32))
    else:
        raise TypeError(f"over takes a field or a RouteTree, not {type(heat).__name__}")
