"""The machine and the peers that the figures come from."""

import json
import os
import platform
import re
import subprocess
from importlib.metadata import version
from pathlib import Path

from .timing import BUILD, SOURCES, print_header, print_row


def first_match(pattern: str, file: Path) -> str | None:
    found = re.search(pattern, file.read_text(), re.MULTILINE) if file.exists() else None
    return found[1] if found else None


def first_line(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True).stdout.partition("\n")[0]
    except FileNotFoundError:
        return ""


def print_versions() -> None:
    processor = first_match(r"^model name\s*: (.*)", Path("/proc/cpuinfo")) or platform.machine()
    compiler = first_match(r"^CMAKE_CXX_COMPILER:\w+=(.*)", BUILD / "CMakeCache.txt") or "c++"
    from_pypi = re.findall(r"^(.+)==", (SOURCES / "requirements.txt").read_text(), re.MULTILINE)
    versions = {
        "Processor": f"{processor}, {os.cpu_count()} cores",
        "Compiler": first_line(compiler, "--version"),
        "Python": platform.python_version(),
        **{name: version(name) for name in from_pypi},
        "Node.js": first_line("node", "--version"),
        **json.loads((SOURCES / "package.json").read_text())["dependencies"],
        "GRASS": first_line("dpkg-query", "-Wf", "${Version}", "grass-core"),
        "nanoflann": first_line("dpkg-query", "-Wf", "${Version}", "libnanoflann-dev"),
    }
    print_header("Measured with", "Part", "Version")
    for name, text in versions.items():
        print_row(name, text or "unknown")
