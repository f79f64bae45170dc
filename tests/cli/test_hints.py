"""Each hint is typed back as it is printed, and must cure what was told."""

import json
import re
import shlex
import subprocess

import pytest

FILES = {
    "room.txt": "...\n...\n...\n",
    "room.csv": "0,0,0\n0,0,0\n0,0,0\n",
    "ends.txt": "3 4\n1 1\n1 4\n..#.\n#.#.\n#...\n",
    "cases.txt": "1\n2 3\n.#.\n...\n",
    "flags.txt": "2 3\n1 1\n010\n000\n",
    "title.txt": "Level one\n#####\n#S G#\n#####\n",
    "count.txt": "1\n#####\n#S G#\n#####\n",
    "wrong_sizes.txt": "5 7\n.#.\n...\n",
    "binary.txt": "10\n" + "01\n" * 10,
    "spaced.txt": "# # # #\n# S   G\n# # # #\n",
    "narrow.txt": "S #\n# G\n",
    "water.txt": "..~\n...\n",
    "quote.txt": "..'\n...\n",
    "dash.txt": "..-\n...\n",
    "trees.txt": "S.T\nT.G\n",
    "three.txt": "C.C\n..C\n",
    "water.map": "type octile\nheight 1\nwidth 2\nmap\n.~\n",
    "water.csv": "0,W\n0,0\n",
    "occupancy.csv": "0,-1\n100,0\n",
    "pandas.csv": "0,1,2\n5,5,5\n5,5,5\n",
    "labels.csv": ",500,510\n100,2,3\n110,4,5\n",
    "unsorted.csv": ",5,3,9\n1,2,2,2\n",
    "border.csv": ",,\n,2,3\n,4,5\n",
    "gap.csv": "2,3\n,\n4,5\n",
    "blanks.csv": "1,,1\n0,,0\n",
    "miscount.txt": "5\n3 4\n6 8\n",
    "pair.txt": "2 9\n3 4\n6 8\n",
    "names.csv": "east,north\n3,4\n6,8\n",
    "comment.txt": "# lon lat\n3 4 1\n6 8 1\n",
    "digits.txt": "19\n11\n",
    "digits.csv": "19\n11\n",
    "queries.csv": "a,b,c,d\n0,0,1,1\n",
    "two.json": '{"walls": [[0, 1], [0, 0]], "spawns": [[0, 0]]}',
    "stack.tmx": "<map ><layer name='a' width='2' height='1'>"
    "<data encoding='csv'>3,3</data></layer>"
    "<layer name='top one' width='2' height='1'><data encoding='csv'>0,1</data></layer></map>",
    "objects.tmx": "<map ><layer name='top one' width='2' height='1'><data encoding='csv'>0,1"
    "</data></layer><objectgroup><object/></objectgroup></map>",
    "caption.txt": "3x4\nS..#\n.#..\n...G\n",
    "colours.ppm": "P3 2 1 255  40 160 60  20 60 200\n",
}
HINT = re.compile(
    r"--(?:skip|header|separator|format|legend|layer) (?:'(?:[^']|'\\'')*'|[^ ,]+)(?<!\\')"
)


def run(cli, words):
    done = subprocess.run(
        [cli.path, *words, "--json-errors"], cwd=cli.folder, capture_output=True, encoding="utf-8"
    )
    return done.returncode, [json.loads(line)["message"] for line in done.stderr.splitlines()]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("info ends.txt", "the sizes here do not match"),
        ("info cases.txt", "holds '2'"),
        ("info flags.txt", "the sizes here do not match"),
        ("info title.txt", "holds 'L'"),
        ("info title.txt --walls '#'", "this line is read as cells"),
        ("info count.txt", "this line is read as cells"),
        ("info wrong_sizes.txt", "the sizes here do not match"),
        ("info binary.txt", "if it counts the rows"),
        ("info spaced.txt", "every second column is blank"),
        ("info narrow.txt", "every second column is blank"),
        ("info water.txt", "holds '~'"),
        ("info quote.txt", "which is no map character"),
        ("info dash.txt", "holds '-'"),
        ("info trees.txt", "each G and T is read as a goal"),
        ("info three.txt", "a third C"),
        ("info water.map", "holds '~'"),
        ("info water.csv", "holds 'W'"),
        ("info occupancy.csv", "several numbers"),
        ("info occupancy.csv --legend 100=5", "the legend leaves out -1"),
        ("info --costs pandas.csv", "counts from 0"),
        ("info --costs labels.csv", "are read as labels"),
        ("info --costs unsorted.csv", "cell 0,0 is empty"),
        ("info --costs border.csv", "only empty cells"),
        ("info --costs gap.csv", "only empty cells"),
        ("info blanks.csv", "is read as no data"),
        ("hops miscount.txt --from 0 --to 1", "a count of 5 rows"),
        ("hops pair.txt --from 0 --to 1", "the number of those below it"),
        ("hops names.csv --from 0 --to 1", "must name the columns x and y"),
        ("hops comment.txt --from 0 --to 1", "2 names for 3 columns"),
        ("info --costs digits.txt", "each digit is read as a cell"),
        ("info --costs digits.csv", "one column of numbers"),
        ("batch room.txt --queries queries.csv", "give --header yes"),
        ("batch room.csv --queries queries.csv", "give --header queries=yes"),
        ("info two.json", "'spawns' and 'walls'"),
        ("info objects.tmx", "block nothing"),
        ("info caption.txt", "holds '3'"),
        ("info stack.tmx --layer a", "every cell has a tile"),
        ("info colours.ppm --legend '#28a03c=2'", "leaves out #143cc8"),
    ],
)
def test_following_a_hint_cures_the_problem(cli, line, cause):
    for name, text in FILES.items():
        (cli.folder / name).write_text(text)
    words = shlex.split(line)
    (message,) = run(cli, words)[1]
    assert re.search(cause, message)
    hints = HINT.findall(message)
    assert hints
    for hint in hints:
        assert run(cli, words + shlex.split(hint)) == (0, []), hint


@pytest.mark.parametrize(
    "text",
    [
        '<?xml version="1.0"?>\n<svg></svg>\n',
        "<html><body>Not found</body></html>\n",
        "Dear reader,\nthis is no map at all.\n",
        '{"type": "map", "layers": [], "tilewidth": 16}',
        '{"name": "no zones here"}',
        "circle 1 2\n",
    ],
)
def test_what_no_option_can_cure_gets_no_hint(cli, text):
    assert "--" not in cli.error("info", "-", "--as", "map", stdin=text)


def test_a_file_is_sent_elsewhere_only_if_it_is_read_there(cli):
    for text, flag in ("circle 1 1 1\n", "--zones"), ("19111\n11191\n", "--costs"):
        assert f"as {flag}" in cli.error("info", "-", "--as", "map", stdin=text)
        assert cli("info", "--size", "2x5", flag, "-", stdin=text).stderr == ""
    assert "--costs" in cli("info", "-", "--as", "map", stdin="0,2\n3,0\n").stderr
    assert "--costs" not in cli("info", "-", "--as", "map", stdin="0,-1\n3,0\n").stderr


def test_world_units_are_suggested_only_where_they_would_work(cli, room):
    assert "--world" in cli.error("path", room, "--from", "0.5,0.5", "--to", "0,0")
    assert "--world" not in cli.error("path", room, "--from", "90.5,0.5", "--to", "0,0")
    assert "--world" in cli("info", room, "--zones", "-", stdin="circle -1.5 -0.7 0.1").stderr
    named = "shape,row,col,radius\ncircle,-1.5,-0.7,0.1"
    assert "--world" not in cli("info", room, "--zones", "-", stdin=named).stderr
