"""The rules of docs/architecture.md that the compiler does not enforce."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = sorted((ROOT / "src").rglob("*.?pp"))
# From the bottom up.
LAYERS = re.findall(r"^namespace (\w+) +\{ using", (ROOT / "src/base/layers.hpp").read_text(), re.M)


def layer_of(file):
    return file.relative_to(ROOT / "src").parts[0]


def test_includes_point_down():
    assert {layer_of(file) for file in SOURCES} == set(LAYERS)
    upward = [
        (str(file), included)
        for file in SOURCES
        for included in re.findall(r'^#include "(?!gridroute/)(\w+)/', file.read_text(), re.M)
        if LAYERS.index(included) > LAYERS.index(layer_of(file))
    ]
    assert upward == []


def test_each_header_opens_its_layer_s_namespace():
    strays = [
        str(file)
        for file in SOURCES
        if file.suffix == ".hpp"
        and not re.search(
            rf"namespace (gridroute::)?{layer_of(file)}\b|struct \w+::Data\b", file.read_text()
        )
    ]
    assert strays == []


def test_no_folder_holds_more_than_16_sources():
    folders = ["src", "cli", "c", "js/native", "python", "tests", "bench", "fuzz"]
    counts = Counter(file.parent for name in folders for file in (ROOT / name).rglob("*.cpp"))
    assert {folder: count for folder, count in counts.items() if count > 16} == {}


def test_the_library_names_no_flag_of_the_command():
    flags = [
        (file.name, text)
        for file in SOURCES
        for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', file.read_text())
        if re.search(r"--[a-z]", text)
    ]
    assert flags == []
