"""Points, queries and zones as NumPy, pandas, R and contests write them."""

import numpy as np
import pandas as pd
import pytest
from files import silently, told, write

import gridroute as gr

pytestmark = pytest.mark.usefixtures("in_scratch_folder")

POINTS = [[5, 6.5], [7, 8], [1, 2]]
QUERIES = [[1, 2, 3, 4], [0, 8, 4, 0]]
ENDS = ["from_row", "from_col", "to_row", "to_col"]


def r_table(rows, names, separator, corner):
    lines = [separator.join(f'"{name}"' for name in [""] * corner + names)]
    lines += [separator.join([f'"{i + 1}"', *map(str, row)]) for i, row in enumerate(rows)]
    write("\n".join(lines), "t")


def reversed_savetxt(rows, names, delimiter, between):
    np.savetxt("t", np.fliplr(rows), delimiter=delimiter, header=between.join(names[::-1]))


WRITERS = [
    lambda rows, names: pd.DataFrame(rows).to_csv("t"),
    lambda rows, names: pd.DataFrame(rows, columns=names).iloc[:, ::-1].to_csv("t"),
    lambda rows, names: pd.DataFrame(rows, columns=names).assign(tags="a;b|c").to_csv("t"),
    lambda rows, names: r_table(rows, names, ",", corner=True),
    lambda rows, names: r_table(rows, names, " ", corner=False),
    lambda rows, names: r_table(rows, [f"V{i + 1}" for i in range(len(names))], " ", corner=False),
    lambda rows, names: reversed_savetxt(rows, names, ",", ","),
    lambda rows, names: reversed_savetxt(rows, names, " ", ", "),
    lambda rows, names: reversed_savetxt(rows, names, ",", " "),
    lambda rows, names: np.savetxt("t", rows, fmt="%g", header=str(len(rows)), comments=""),
]


@pytest.mark.parametrize("writer", WRITERS)
def test_points_and_queries_share_every_form(writer):
    writer(POINTS, ["x", "y"])
    assert silently(gr.load_points, "t").coordinates.tolist() == POINTS
    writer(QUERIES, ENDS)
    queries = silently(gr.load_queries, "t", gr.Grid(shape=(5, 9)))
    assert np.hstack([queries.starts, queries.goals]).tolist() == QUERIES


def test_a_missing_heading_is_none():
    write(f"{','.join(ENDS)},leave,arrive\n1,2,3,4,NA,W\n1,2,3,4,N,\n")
    queries = silently(gr.load_queries, "map.txt", gr.Grid(shape=(5, 9)))
    assert (queries.leave, queries.arrive) == ([None, "N"], ["W", None])


def test_a_dynamic_scenario_gives_its_patches():
    write("type patch\npatches 1\npatch 0\nheight 1\nwidth 2\nmap\n.@\n", "day.patch")
    header = "version 2\nheight 3\nwidth 5\ncost 1 octile\npatch day.patch\ncommands\n"
    day = write(header + "Q 0 0 0 4 0 4\nP 1 0 3 2\nQ 1 0 0 4 0 4\n", "day.scen")
    queries = gr.load_queries(day, gr.Grid(shape=(3, 5)))
    [(query, corner, walls)] = queries.pastes
    assert (len(queries), query, corner, walls.tolist()) == (2, 1, (2, 3), [[False, True]])


def test_a_point_with_no_position_goes_only_if_no_other_changes_its_name():
    points, (warning,) = told(gr.load_points, write("id,x,y\na,1,2\nb,,4\nc,NA,NA\nd,5,6\n"))
    assert points.ids == ("a", "d")
    assert "map.txt:3: 'b' has no position" in str(warning)
    assert "map.txt:3: x is missing" in str(told(gr.load_points, write("x,y\n1,2\n,4\n"))[1][0])


def test_a_faulty_first_point_is_no_header_and_no_title():
    assert "not '1O'" in str(told(gr.load_points, write("a,b\n1O,5\n2,3\n"), header=True)[1][0])
    assert "x is missing" in str(told(gr.load_points, write("NA,\n2,3\n"))[1][0])
    assert len(silently(gr.load_points, write("Year,2024\nx,y\n2,3\n"))) == 1


def test_names_that_are_not_known_are_told():
    assert "not known" in str(told(gr.load_points, write("# lat_deg lon_deg\n50 2\n"))[1][0])
    for header in "shape,row,col,diameter", "shape,r,cy,cx":
        _, (warning,) = told(gr.load_zones, write(header + "\ncircle,1,5,5\n"))
        assert "is no known column" in str(warning)


def test_a_query_whose_id_begins_with_a_hash_is_not_dropped():
    write(f"id,{','.join(ENDS)}\n#1,1,2,3,4\nb,1,2,3,4\n")
    with pytest.raises(gr.InputError, match="may be a query or a comment"):
        gr.load_queries("map.txt", gr.Grid(shape=(5, 9)))


CIRCLE = gr.parse_zone("circle 5 8 1.5 pond")
RECT = gr.parse_zone("rect 1 2 3 6 shed")


@pytest.mark.parametrize(
    "text",
    [
        "shape,row,col,radius,name\ncircle,5,8,1.5,pond\nrect,1,2,3,6,shed\n",
        "name,radius,type,col,row,col2,row2\npond,1.5,circle,8,5,,\nshed,,rect,2,1,6,3\n",
        ",shape,row,col,radius,width,height,name\n0,circle,5,8,1.5,,,pond\n1,rect,1,2,,5,3,shed\n",
        "Zones\nName;Radius (cells);Row;Column;Top;Left;Bottom;Right\n"
        "pond;1,5;5;8\nshed;;;;1;2;3;6\n",
        '"shape" "radius" "row1" "col1" "row2" "col2" "name"\n'
        '"1" "circle" 1.5 5 8 NA NA "pond"\n"2" "rect" NA 1 2 3 6 "shed"\n',
        "# shape row col radius name\ncircle 5 8 1.5 pond\nrect 1 2 3 6 shed\n",
        ",0,1,2,3,4,5\n0,circle,5,8,1.5,pond,\n1,rect,1,2,3,6,shed\n",
        "shape,row,col,radius,w,h,name\ncircle,5,8,1.5,,,pond\nrect,1,2,,5,3,shed\n",
        "# shape,name,radius,col,row,col2,row2\ncircle,pond,1.5,8,5\nrect,shed,,2,1,6,3\n",
        "2\ncircle 5 8 1.5 pond\nrect 1 2 3 6 shed\n",
    ],
)
def test_zones_are_read_by_name(text):
    assert silently(gr.load_zones, write(text)) == (CIRCLE, RECT)


def test_zones_under_a_comment_of_numpy_and_in_world_units():
    np.savetxt("t", [[1.5, 8, 5]], delimiter=",", header="radius,col,row")
    assert gr.load_zones("t") == (gr.parse_zone("circle 5 8 1.5"),)
    write("height,width,y,x\n4,3,2,1\n")
    assert gr.load_zones("map.txt", world=True) == (gr.parse_zone("rect 1 2 4 6", world=True),)
    write("col1,row1,shape,row2,col2,row3,col3,row4,col4\n1,0,polygon,0,5,5,5,,\n")
    assert gr.load_zones("map.txt") == (gr.parse_zone("polygon 0 1 0 5 5 5"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("circle,,20,4,7\n", "a cell is empty"),
        ("shape,row,col,radius,name\ncircle,,20,4,7\n", "row is missing"),
        ("square;5;1.200;2,5\n", "differ in their decimal mark"),
        ("square;5;1.200;2\n", "may have decimals or thousands"),
        ("shape;radius;row;col\nsquare;2;5;1.200\n", "may have decimals or thousands"),
        ("shape,radius,r,c\ncircle,1,5,8\n", "does not name the numbers of a circle"),
    ],
)
def test_a_zone_is_never_shifted(text, cause):
    with pytest.raises(gr.InputError, match=cause):
        gr.load_zones(write(text))
