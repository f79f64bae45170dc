"""Maps as games, contests and data frames write them."""

import numpy as np
import pandas as pd
import pytest
from files import drawing, silently, told, write
from PIL import Image

import gridroute as gr

pytestmark = pytest.mark.usefixtures("in_scratch_folder")


@pytest.mark.parametrize(
    "text",
    [
        "S . #\n# . .\n. # G\n",
        "S . # \r\n# . . \r\n. # G \r\n",
        "  S  .  #\n  #  .  .\n  .  #  G\n",
        "S\t.\t#\n#\t.\t.\n.\t#\tG\n",
        "S,.,#\n#,.,.\n.,#,G\n",
        "S, ., #\n#, ., .\n., #, G\n",
        "S\u00a0.\u00a0#\n#\u00a0.\u00a0.\n.\u00a0#\u00a0G\n",
        "3\nS.#\n#..\n.#G\n",
        "3\n\nS . #\n# . .\n. # G\n\n",
        "3 3\nS . #\n# . .\n. # G\n",
        "S 0 1\n1 0 0\n0 1 G\n",
        "3\nA 0 1\n1 0 0\n0 1 B\n",
        "3 3\nS,0,1\n1,0,0\n0,1,G\n",
        "S,0,#\n#,0,0\n0,#,G\n",
        "S 0 #\n# 0 0\n0 # G\n",
        '["S.#", "#..", ".#G"]',
        '[["S", 0, 1], [true, false, "."], ["0", "#", "G"]]',
        '{"name": "one", "size": [3, 3], "rows": ["S.#", "#..", ".#G"]}',
    ],
)
@pytest.mark.parametrize("name", ["map.txt", "map.csv"])
def test_every_way_of_writing_a_map(text, name):
    grid = silently(gr.load, write(text, name))
    assert drawing(grid) == "..#/#../.#."
    assert (grid.starts.tolist(), grid.goals.tolist()) == ([[0, 0]], [[2, 2]])


@pytest.mark.parametrize(
    ("text", "options", "drawn"),
    [
        ("0,0,0\n#,#,#\n0,0,0\n", {}, ".../###/..."),
        ("#,#,#\n#,0,#\n#,#,#\n", {}, "###/#.#/###"),
        ("X,S,X\n0,0,0\n", {}, "#.#/..."),
        ("S,X,E\n0,1,0\n", {}, ".#./.#."),
        ("X,,X,X\nX,,,X\nX,X,,X\n", {"legend": "nan=free"}, "#.##/#..#/##.#"),
        ("S,,X\n,X,\n,,G\n", {"legend": "nan=free"}, "..#/.#./..."),
        ("True,False\nFalse,False\n", {"legend": {True: "free", "False": "wall"}}, ".#/##"),
        ('["S . .", "# # #"]', {}, ".../###"),
        ("🌲⛰️\n🌲🌲\n", {"legend": {"⛰️": "wall", "other": "free"}}, ".#/.."),
        ("[..]\n[#.]\n", {"walls": "#"}, "..../.#.."),
        ("wwww\nw..w\n....\n", {"walls": "w"}, "####/#..#/...."),
        ("4 3\n   \n * \n*  \n***\n", {}, ".../.#./#../###"),
        ("50,49.5\n0,0\n", {"legend": ["50..=wall", "0..49.999999=free"]}, "#./.."),
        ("0,0,0\n2,2,2\n0,1,0\n", {"walls": "2"}, ".../###/..."),
        ("0 0 0\n2 2 2\n0 1 0\n", {"walls": "2"}, ".../###/..."),
        ("+-+\n|1|\n+-+\n", {"walls": "+-|"}, "###/#.#/###"),
        ("█·█\n···\n", {"walls": "█"}, "#.#/..."),
        ("⬛️⬜️\n⬜️⬜️\n", {"legend": {"⬛": "wall", "⬜": "free"}}, "#./.."),
        (b"\xdb.\xdb\n...\n", {"legend": {".": "free", "other": "wall"}}, "#.#/..."),
        ("3 4\n1 1\n1 4\n..#.\n#.#.\n#...\n", {"skip": 3}, "..#./#.#./#..."),
        ("Level one\n.#\n..\n", {"header": True}, ".#/.."),
        (". .\n# .\n", {"separator": "none"}, ".../#.."),
        ("0:1\n0:0\n", {"separator": ":"}, ".#/.."),
    ],
)
def test_no_separator_and_no_comment_hides_a_wall(text, options, drawn):
    assert drawing(silently(gr.load, write(text), **options)) == drawn


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("19111\n19191\n", ".9.../.9.9."),
        ("2 5\n19111\n19191\n", ".9.../.9.9."),
        ("2\n19111\n19191\n", ".9.../.9.9."),
        ("S9#\n02G\n", ".9#/02."),
        ("2\n1 9 1\n2 3 4\n", ".9./234"),
        ("[[1, 9.5, null], [2, 3, 4]]", ".9.5#/234"),
        ('"","V1","V2"\n"1",2,NA\n"2",3,Inf\n', "2#/3#"),
        ('"V1" "V2"\n"1" 2 NA\n"2" 3 4\n', "2#/34"),
        ("V1 V2\n1 2 NA\n2 3 4\n", "2#/34"),
        ('"";"a";"b"\n"north";2,5;NA\n"south";3;4\n', "2.5#/34"),
        ("place,a,b\nnorth,2,5\nsouth,3,4\n", "25/34"),
        ('"10","20"\n5,6\n7,8\n', "56/78"),
        ('"1" "2"\n"1" 5 6\n"2" 7 8\n', "56/78"),
        ("0 1 2\n0 5 2 3\n1 4 5 6\n", "523/456"),
        ("X\n5,3,2\n4,2,3\n", "532/423"),
        ("# 2 2\n5 3 2\n4 2 3\n", "532/423"),
        ("Cost map\n1 2 3\n2 5 6\n", ".23/256"),
    ],
)
def test_every_way_of_writing_costs(text, drawn):
    assert drawing(silently(gr.load_costs, write(text))) == drawn


@pytest.mark.parametrize(
    ("read", "text", "options", "drawn", "cause"),
    [
        (gr.load, "S.#\n..#\n1 2\n", {"walls": "#"}, "..#/..#", "holds numbers"),
        (gr.load, "2 3\nS.#\n..#\n0 0\n1 1\n", {}, "..#/..#", "holds numbers"),
        (
            gr.load,
            "#######\n# S . #\n# # # #\n#######\n",
            {},
            "####/#..#/####/####",
            "second column",
        ),
        (
            gr.load,
            "sand,rock\ngrass,grass\n",
            {"legend": ["grass=1", "other=wall"]},
            "..",
            "as a header",
        ),
        (gr.load, '{"data": [0, 0, 1, 0, 0, 0], "spawns": [[0, 1]]}', {}, ".#", "'spawns' is read"),
        (gr.load_costs, "x,0,1,2\n0,5,5,5\n1,5,5,5\n", {}, "555/555", "read as labels"),
        (gr.load_costs, "y,a\n2,5\n4,7\n6,5\n", {}, "25/47/65", "counts the rows"),
        (gr.load_costs, "a,b,c\n,2,3\n4,5,6\n", {}, "#23/456", "cell 0,0 is empty"),
        (gr.load_costs, "0110\n0010\n", {}, "0..0/00.0", "only digits are 0 and 1"),
    ],
)
def test_a_doubtful_reading_is_told(read, text, options, drawn, cause):
    grid, (warning,) = told(read, write(text), **options)
    assert drawing(grid) == drawn
    assert cause in str(warning)


def test_an_empty_border_is_kept_under_names_or_on_request():
    assert drawing(told(gr.load_costs, write("a,b\n,2\n,4\n"))[0]) == "#2/#4"
    assert drawing(silently(gr.load_costs, write(",,\n,2,\n,4,\n"), header=False)) == "###/#2#/#4#"


@pytest.mark.parametrize("seed", range(20))
def test_what_pandas_writes_by_default(seed):
    random = np.random.default_rng(seed)
    costs = random.integers(1, 9, random.integers(1, 5, 2)).astype(float)
    costs[random.random(costs.shape) < 0.4] = np.nan
    names = list("abcd")[: costs.shape[1]] if seed % 2 else None
    pd.DataFrame(costs, columns=names).to_csv("costs.csv", sep=",;\t"[seed % 3])
    np.testing.assert_array_equal(silently(gr.load_costs, "costs.csv").costs, costs)


ROGUE = "@.~+\n#T~>\n"
MONSTERS = {"@": "start", ">": "goal", "~": 5, "+": 2, "T": "wall"}


def test_a_legend_of_characters():
    grid = silently(gr.load, write(ROGUE), legend=MONSTERS)
    assert drawing(grid) == "..52/##5."
    assert grid.path(grid.starts, grid.goals).cost == 9
    assert (
        drawing(gr.load(write(" ab\n.Z\n"), legend=["space=wall", "a..z=3", "other=free"]))
        == "#33/..#"
    )


def test_a_single_key_beats_a_range_and_a_later_entry_an_earlier_one():
    legend = ["4=free", "2..6=wall", "5..=7", "..-1=unknown", "0.1=3"]
    write("2,4,5,9\n-3,0,0.1,nan\n", "map.csv")
    assert drawing(silently(gr.load, "map.csv", legend=legend)) == "#.77/#.3#"
    assert drawing(gr.load("map.csv", legend=legend, unknown="free")) == "#.77/..3."
    assert drawing(gr.load("map.csv", legend={"other": "free"})) == "..../...#"
    assert drawing(gr.load("map.csv", legend={np.nan: 2, "other": "free"})) == "..../...2"


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("kind", ["i1", "i4", "f4", "f8"])
def test_a_legend_of_an_occupancy_array(kind, order):
    np.save("map.npy", np.array([[0, -1, 100], [30, 0, 70]], kind, order=order))
    legend = {-1: "unknown", range(1, 65): 4, range(65, 101): "wall"}
    assert drawing(silently(gr.load, "map.npy", legend=legend, unknown="free")) == "..#/4.#"


def test_a_legend_matches_what_float32_made_of_a_number():
    np.save("map.npy", np.array([[0.1, 0.2, 0.3]], "f4"))
    assert drawing(silently(gr.load, "map.npy", legend=["0.1=2", "0.2..0.3=3"])) == "233"


def test_a_legend_over_costs_keeps_the_others():
    header = "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 30\n"
    grid = silently(gr.load_costs, write(header + "11 4 -9999\n"), legend={11: "wall"})
    assert (drawing(grid), grid.frame.resolution) == ("#4#", 30)
    assert drawing(gr.load_costs("map.txt", legend={-9999: 7})) == "1147"


def test_a_legend_of_words():
    legend = {"grass": 2, "water": "wall", "other": "free"}
    assert drawing(silently(gr.load, write("road,grass\nwater,sand\n"), legend=legend)) == ".2/#."


def test_a_legend_of_a_moving_ai_map():
    write("type octile\nheight 1\nwidth 4\nmap\n.SW@\n")
    assert drawing(silently(gr.load, "map.txt", legend={"S": 3, "W": 9})) == ".39#"


@pytest.mark.parametrize("name", ["map.png", "map.bmp", "map.ppm"])
def test_a_legend_of_colours(name):
    pixels = [[(40, 160, 60), (20, 60, 200), (0, 0, 0), (255, 255, 255), (90, 90, 90)]]
    Image.fromarray(np.array(pixels, "u1")).save(name)
    legend = {"#28A03C": 2, (20, 60, 200): 9, 90: 4}
    assert drawing(silently(gr.load, name, legend=legend)) == "29#.4"
    write(
        f"image: {name}\nresolution: 2\norigin: [0,0,0]\noccupied_thresh: 0.65\nfree_thresh: 0.196"
    )
    grid = silently(gr.load, "map.txt", legend=legend)
    assert (drawing(grid), grid.frame.resolution) == ("29#.4", 2)


def test_a_jpeg_is_a_map():
    Image.fromarray(np.array([[0, 255]], "u1").repeat(8, 1)).save("map.jpg")
    assert drawing(silently(gr.load, "map.jpg")) == "#" * 8 + "." * 8


@pytest.mark.parametrize(
    "text",
    [
        "#,wall\n#00ff00,2.5\n3..7,free\n",
        "Terrain\n\n# a note\nsymbol;effect\n#;wall\n#00ff00;2,5\n3..7;free\n",
        "# wall\n#00ff00 2.5\n3..7 free\n",
        "#=wall\n#00ff00=2.5\n3..7 = free\n",
        "name,cost,value\nrock,wall,#\nlawn,2.5,#00ff00\npaths,free,3..7\n",
        ",0,1\n0,#,wall\n1,#00ff00,2.5\n2,3..7,free\n",
    ],
)
def test_every_way_of_writing_a_legend(text):
    assert gr.load_legend(write(text)) == {"#": "wall", "#00ff00": "2.5", "3..7": "free"}


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("..", {"legend": "3-7=wall"}, "a range such as 3..7"),
        ("..", {"legend": "7..3=wall"}, "a range such as 3..7"),
        ("..", {"legend": "#00ff0=wall"}, "is no colour"),
        ("..", {"legend": "~=lava"}, "'lava' is no meaning"),
        ("..", {"legend": "~=-2"}, "a cost of 0 or more"),
        ("..", {"legend": "wall"}, "write KEY=MEANING"),
        ("..", {"legend": "#00ff00=wall"}, "the cells here are single characters"),
        ("..", {"layer": "a"}, "is for Tiled maps, JSON and"),
        ("..", {"skip": 4}, "has 1 line, so 4 cannot be skipped"),
        ("title\n.?\n..\n", {"skip": 1}, "map.txt:2: column 2 holds '?'"),
        ("0,12\n2,0\n", {"walls": "2"}, "names single characters"),
        ("0,1\n#N/A,0\n", {"legend": "other=free"}, "holds '#N/A'"),
        ("[[0, 1], [0]]", {}, "row 1 has 1 cell, but row 0 has 2"),
        ("[[0, 1],\n [0 0]]", {}, "map.txt:2: this is no valid JSON"),
        ("a,b,c\n-,2,3\n4,5,6\n", {}, "cell 0,0 holds '-'"),
        ("S#G\n~#.\n", {"legend": ["~=3", "water=3"]}, "has the key 'water'"),
        ("[[1, NaN]]", {}, "write null for no data"),
        ("0,1\n", {"header": 0}, "header must be"),
        ("[0, 1]", {}, "row 0 is no list"),
        ("<svg><g></g></svg>", {}, "is XML of 'svg', and no Tiled map"),
        ("5\n0 1 0\n0 0 0\n", {}, "a count of 5 rows, but there are 2"),
    ],
)
def test_a_fault_is_named(text, options, cause):
    result, (error,) = told(gr.load, write(text), **options)
    assert result is None
    assert cause in str(error)


@pytest.mark.parametrize(
    "first", ["water,wal", "#=wall # rock", "# = blocked", "#: wall", "~=water"]
)
def test_no_faulty_line_of_a_legend_passes_for_a_header_or_a_comment(first):
    with pytest.raises(gr.InputError, match=r"map\.txt:1: "):
        gr.load_legend(write(first + "\nother,free\n"))


def test_the_index_of_a_series_is_the_keys_of_a_legend():
    for name in None, "cost":
        pd.Series({11: 5, 21: 2}, name=name).to_csv("legend.csv")
        assert gr.load_legend("legend.csv") == {"11": "5", "21": "2"}


def test_costs_come_from_one_place():
    with pytest.raises(gr.InputError, match="has costs already"):
        gr.load(write("~."), legend={"~": 2}, costs=write("3,3", "costs.csv"))


def test_walls_drawn_among_costs_stay_walls_beside_a_map():
    assert drawing(gr.load(write("#.."), costs=write("3,X,3", "costs.csv"))) == "##3"


def test_the_costs_beside_a_map_have_options_of_their_own():
    files = {"file": write("...\n"), "costs": write("0,1,2\n5,6,7\n", "costs.csv")}
    assert drawing(silently(gr.load, **files, costs_header="yes")) == "567"
    write("...\n...\n")
    assert 'costs_header="no"' in str(told(gr.load, **files)[1][0])
