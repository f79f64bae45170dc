"""The package's own documentation and stubs."""

import ast
import doctest
import inspect
from pathlib import Path

import pytest

import gridroute as gr


def test_the_opening_example():
    assert doctest.testmod(gr) == (0, 3)


@pytest.mark.parametrize("name", [name for name in gr.__all__ if name != "Status"])
def test_all_that_is_public_has_a_docstring(name):
    public = getattr(gr, name)
    assert public.__doc__
    for member_name, member in vars(public).items():
        if not member_name.startswith("_") and (
            inspect.isfunction(member) or isinstance(member, property)
        ):
            assert member.__doc__, member_name


def test_the_stub_names_what_the_native_module_has():
    stub = ast.parse(Path(gr.__file__).resolve().with_name("_native.pyi").read_text())
    declared = {node.name for node in stub.body if hasattr(node, "name")} - {"_Scene"}
    assert declared | {"version"} == {name for name in dir(gr._native) if name[0] != "_"}
