"""No file that a command writes may be one that it reads, or one that it writes twice."""

import json
import shlex
import subprocess

import pytest

FILES = {
    "map.csv": "0,0,0\n0,1,0\n0,0,0\n",
    "numbers.csv": "1,2,3\n4,5,6\n7,8,9\n",
    "zones.txt": "rect 0 2 0 2\n",
    "legend.csv": "1,wall\n",
    "links.csv": "from_row,from_col,to_row,to_col,cost\n0,0,2,0,1\n",
    "slopes.csv": "grade,factor\n-1,2\n1,2\n",
    "ends.csv": "row,col\n0,0\n",
    "pairs.csv": "from_row,from_col,to_row,to_col\n0,0,2,2\n",
    "wiring.json": '{"wires":[]}\n',
    "points.csv": "x,y\n0,0\n3,4\n",
    "yard.map": "type octile\nheight 1\nwidth 3\nmap\n...\n",
    "yard.scen": "version 1\n0\tyard.map\t3\t1\t0\t0\t2\t0\t2\n",
}
PATH = "path map.csv --from 0,0 --to 2,2"
FIELD = "field map.csv --from 0,0"


@pytest.fixture(autouse=True)
def files(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def refusal(cli, line):
    before = contents(cli.folder)
    message = cli.error(*shlex.split(line))
    assert contents(cli.folder) == before
    return message


@pytest.mark.parametrize(
    ("line", "reader"),
    [
        (f"{PATH} --poses map.csv", "MAP"),
        (f"{PATH} --geojson map.csv", "MAP"),
        (f"{FIELD} --directions map.csv", "MAP"),
        ("matrix map.csv --from 0,0 --output map.csv", "MAP"),
        (f"{PATH} --costs numbers.csv --poses numbers.csv", "--costs"),
        (f"{PATH} --elevation numbers.csv --poses numbers.csv", "--elevation"),
        (f"{PATH} --zones zones.txt --poses zones.txt", "--zones"),
        (f"{PATH} --penalty '2 zones.txt' --poses zones.txt", "--penalty"),
        (f"{PATH} --legend-file legend.csv --poses legend.csv", "--legend-file"),
        (f"{PATH} --links links.csv --poses links.csv", "--links"),
        (f"{PATH} --slope-cost slopes.csv --poses slopes.csv", "--slope-cost"),
        (f"{PATH} --from-file ends.csv --poses ends.csv", "--from-file"),
        (f"{PATH} --to-file ends.csv --poses ends.csv", "--to-file"),
        ("batch map.csv --queries pairs.csv --geojson pairs.csv", "--queries"),
        ("wires map.csv --nets pairs.csv --geojson pairs.csv", "--nets"),
        (
            "wires map.csv --nets pairs.csv --previous wiring.json --geojson wiring.json",
            "--previous",
        ),
        ("batch --queries yard.scen --geojson yard.map", "the scenario's map"),
    ],
)
def test_an_input_is_not_overwritten(cli, line, reader):
    *_, writer, file = line.split()
    assert f"{writer} would overwrite {file}, which is read as {reader};" in refusal(cli, line)


def test_contours_spare_the_map(cli):
    assert "--contours would overwrite map.csv" in refusal(cli, f"{FIELD} --contours 2 map.csv")


@pytest.mark.parametrize("name", ["./map.csv", "link.csv"])
def test_another_name_is_the_same_file(cli, tmp_path, name):
    (tmp_path / "link.csv").symlink_to("map.csv")
    error = json.loads(refusal(cli, f"{FIELD} --directions {name} --json-errors"))
    assert (error["code"], error["facts"]) == ("bad_usage", {"option": "directions", "file": name})


def test_a_file_on_standard_input_is_an_input(cli, tmp_path):
    line = [cli.path, "field", "-", "--from", "0,0", "--directions", "map.csv"]
    with (tmp_path / "map.csv").open() as stream:
        done = subprocess.run(line, stdin=stream, capture_output=True, cwd=tmp_path, check=False)
    assert done.returncode == 2
    assert (tmp_path / "map.csv").read_text() == FILES["map.csv"]


@pytest.mark.parametrize(
    "line",
    [
        f"{FIELD} --output map.csv",
        f"{FIELD} --nearest-start map.csv",
        "hops points.csv --from 0 --to 1 --geojson points.csv",
        "path room.png --from 0,0 --to 0,0 --nearest --picture room.png",
    ],
)
def test_an_option_of_the_first_release_still_may_but_warns(cli, tmp_path, line):
    (tmp_path / "room.png").write_bytes(b"P2 1 1 255 255\n")
    *_, writer, file = line.split()
    before = (tmp_path / file).read_bytes()
    done = subprocess.run([cli.path, *line.split()], capture_output=True, cwd=tmp_path, check=True)
    assert done.stderr.decode().count(f"{writer} overwrites {file}, which is read as") == 1
    assert (tmp_path / file).read_bytes() != before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{PATH} --poses out.csv --geojson ./out.csv", "need a file each"),
        (f"{PATH} --picture out.svg --geojson out.svg", "need a file each"),
        (f"{PATH} --poses - --geojson -", "cannot share standard output"),
        (f"{FIELD} -o - --directions /dev/stdout", "cannot share standard output"),
    ],
)
def test_two_outputs_are_not_one_file(cli, line, cause):
    assert cause in refusal(cli, line)


def test_an_earlier_output_is_replaced(cli, tmp_path):
    cli(*FIELD.split(), "-o", "numbers.csv")
    assert (tmp_path / "numbers.csv").read_text() == "0,1,2\n1,inf,3\n2,3,4\n"


def test_a_device_takes_several_outputs(cli):
    cli(*PATH.split(), "--poses", "/dev/null", "--geojson", "/dev/null")
