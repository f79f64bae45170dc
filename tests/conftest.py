import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
COMMAND = ROOT / os.environ.get("GRIDROUTE", "build/gridroute")

# The Python package of the same build, for this process and for those that it starts.
PACKAGE_PATH = str(COMMAND.parent / "python")
sys.path.insert(0, PACKAGE_PATH)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [PACKAGE_PATH, os.getenv("PYTHONPATH")]))


class Command:
    """Runs the built command in a scratch folder."""

    def __init__(self, folder):
        self.path = COMMAND
        self.folder = folder

    def __call__(self, *arguments, stdin="", status=0):
        done = subprocess.run(
            [self.path, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            timeout=600,
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def error(self, *arguments, **options):
        """The one line that bad input gets."""
        done = self(*arguments, status=2, **options)
        assert done.stdout == ""
        assert done.stderr.count("\n") == 1
        return done.stderr


@pytest.fixture
def cli(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def data():
    """The folder of outside data, which is no part of the project."""
    if "GRIDROUTE_DATA" not in os.environ:
        pytest.skip("GRIDROUTE_DATA is not set")
    return Path(os.environ["GRIDROUTE_DATA"])


@pytest.fixture
def room(tmp_path):
    """A ROS map of 4 by 6 half-metre cells from -2,-1, with a wall down column 3 to row 2."""
    (tmp_path / "room.pgm").write_text("P2 6 4 255\n" + "254 254 254 0 254 254\n" * 3 + "254 " * 6)
    (tmp_path / "room.yaml").write_text(
        "image: room.pgm\nresolution: 0.5\norigin: [-2, -1, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    return "room.yaml"


@pytest.fixture
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["GDAL", "rasterio"])
def each_helper(request, tmp_path_factory, monkeypatch):
    """The command with the program of its own build, and then with the one that a wheel has."""
    if request.param == "rasterio":
        source = str(ROOT / "python/gridroute/_gdal.py")
        helper = tmp_path_factory.mktemp("helper") / "gridroute-geo"
        helper.write_text(
            f"#!{sys.executable}\nimport runpy\nrunpy.run_path({source!r})['serve']()\n"
        )
        helper.chmod(0o755)
        monkeypatch.setenv("GRIDROUTE_GEO", str(helper))
