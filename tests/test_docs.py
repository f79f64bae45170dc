"""Runs every ```console block of the README and the docs, and compares what it prints.

A command follows "$ ", and goes on after a backslash. A line of "..." stands for any lines.
Standard output and standard error count alike. The commands of a page share a folder.

A page's ```pycon blocks run as one doctest. tests/consumer builds the programs of docs/cpp.md and
docs/c.md, and tests/js runs the JavaScript.
"""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PYTHON_BLOCK = re.compile(r"(?<=^```pycon\n)(.*?)^```$", re.MULTILINE | re.DOTALL)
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


def python_session(page):
    """The page with all but its ```pycon blocks blanked, so that line numbers hold."""
    pieces = PYTHON_BLOCK.split(page.read_text(encoding="utf-8"))
    pieces[::2] = ["\n" * prose.count("\n") for prose in pieces[::2]]
    return "".join(pieces)


def pages_with(find):
    pages = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if find(page)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(exchanges)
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


@pages_with(lambda page: python_session(page).strip())
def test_python_blocks(tmp_path, monkeypatch, examples, page):
    (tmp_path / "examples").symlink_to(examples)
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest(python_session(page), {}, page.name, str(page), 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert outcome.attempted > 0
    assert outcome.failed == 0


@pytest.mark.parametrize(
    ("page", "programs"),
    [
        ("cpp.md", ["routes.cpp", "moves.cpp", "live.cpp", "files.cpp"]),
        ("c.md", ["c/route.c", "c/from_csharp.cs"]),
    ],
)
def test_the_compiled_blocks_are_the_programs_that_are_tested(page, programs):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    shown = re.findall(r"^```(?:c|cpp|csharp|text)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    sources = [ROOT / "tests/consumer" / program for program in programs]
    files = [file for source in sources for file in (source, source.with_suffix(".txt"))]
    assert shown == [file.read_text() for file in files]


def anchors_of(page):
    text = re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    text = re.sub(
        r"^```.*?^```$|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.M | re.S
    )
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text)


@pages_with(links_of)
def test_links_lead_somewhere(page):
    for file, anchor in links_of(page):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"
