"""Runs every ```console block of the README and the docs, and compares what it prints.

A command follows "$ ", and goes on after a backslash. A line of "..." stands for any lines.
Standard output and standard error count alike. The commands of a page share a folder.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
EXCHANGE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def exchanges(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    assert all(block.startswith("$ ") for block in blocks), page
    return [exchange for block in blocks for exchange in EXCHANGE.findall(block)]


def matches(expected, printed):
    lines = (line.rstrip() for line in expected.splitlines())
    pattern = "".join(
        r"(?:.*\n)*" if line == "..." else re.escape(line) + r" *\n" for line in lines
    )
    return re.fullmatch(pattern, printed) is not None


def test_only_a_line_of_dots_matches_anything():
    assert matches("a\n...\nd\n", "a\nb\nc\nd\n")
    assert not matches("a\n...\nd\n", "a\nb\n")
    assert not matches("a\n....\n", "a\nbcde\n")


PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if exchanges(page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_console_blocks(cli, tmp_path, examples, page):
    for folder in ("build", "docs"):
        (tmp_path / folder).mkdir()
    (tmp_path / "build/gridroute").symlink_to(cli.path)
    (tmp_path / "examples").symlink_to(examples)
    environment = {**os.environ, "PATH": f"{tmp_path / 'build'}{os.pathsep}{os.environ['PATH']}"}
    for command, expected in exchanges(page):
        printed = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert matches(expected, printed), f"$ {command}\n{printed}"
