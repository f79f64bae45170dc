import json
import math
import re

import pytest

HOLDS = "x,y\n1,2\n3,4\n3,9\n"


def hops(cli, arguments, points=HOLDS, status=0):
    return cli.json("hops", "-", *arguments.split(), stdin=points, status=status)


def test_a_goal_may_be_a_bound(cli):
    trip = hops(cli, "--from 0,0 --to y>=4 --reach 2 --metric chebyshev")
    assert (trip["status"], trip["hops"], trip["distance"]) == ("found", 2, 4)
    assert trip["stops"] == [None, 0, 1]


def test_the_metric_matters(cli):
    assert hops(cli, "--from 0 --to 1 --reach 3")["hops"] == 1
    assert (
        hops(cli, "--from 0 --to 1 --reach 3 --metric manhattan", status=1)["status"] == "no_route"
    )


def test_the_summary_lists_each_stop_and_leg(cli):
    done = cli("hops", "-", "--from", "1,-1", "--to", 2, "--reach", 5, stdin=HOLDS)
    assert done.stdout.splitlines() == [
        "3 hops, distance 10.8284",
        "0         1,-1",
        "1  row 0  1,2   +3",
        "2  row 1  3,4   +2.8284",
        "3  row 2  3,9   +5",
    ]


def test_ends_repeat(cli):
    trip = hops(cli, "--from 0,-9 --from 0 --to 2 --to 9,9 --to 1 --reach 5")
    assert (trip["stops"], trip["start_index"], trip["goal_index"]) == ([0, 1], 1, 2)


def test_distance_breaks_ties(cli):
    points = "0,0\n8,0\n6,2\n4,0\n"
    trip = hops(cli, "--from 0 --to 1 --reach 7 --minimize hops,distance", points)
    assert (trip["stops"], trip["legs"]) == ([0, 3, 1], [4, 4])


def test_no_route_names_the_gap(cli):
    answer = hops(cli, "--from 0 --to 2 --reach 4", status=1)
    assert (answer["status"], answer["min_reach"], answer["gap"]) == ("no_route", 5, [1, 2])
    assert "no point meets" in hops(cli, "--from 0 --to y>9", status=1)["message"]


def test_no_reach_is_the_least(cli):
    trip = hops(cli, "--from 0 --to 2")
    assert (trip["stops"], trip["min_reach"]) == ([0, 1, 2], 5)


@pytest.mark.parametrize(
    ("points", "printed"),
    [
        ("0,0\n1,1", "1.4143"),
        ("0,0\n1,2", "2.2361"),
        ("0.1,0\n0.4,0", "0.3"),
        ("0,0\n1e-7,1e-7", "1.415e-07"),
        ("0,0\n0.099992,0", "0.1"),
        ("0,0\n1e20,1e20", "1.4142135623730951e+20"),
        ("0,0\n100000000000001,3", None),
        ("lat,lon\n89,0\n89,180", "222.3902"),
    ],
)
def test_the_printed_least_reach_works(cli, points, printed):
    ends = "--from 0 --to 1 --reach"
    answer = hops(cli, f"{ends} 0", points, status=1)
    told = re.search(r"works is ([^ ,]+)", answer["message"])[1]
    assert float(told) == pytest.approx(float(printed or answer["min_reach"]), rel=1e-12)
    for reach in (told, answer["min_reach"]):
        assert hops(cli, f"{ends} {reach}", points)["hops"] == 1


@pytest.mark.parametrize(
    ("enough", "short"),
    [
        ("111.2", "111.1"),
        ("111.2KM", "111.1km"),
        ("1.112e5m", "111100m"),
        ("69.1mi", "69mi"),
        ("60.1nmi", "60nmi"),
    ],
)
def test_reach_units(cli, enough, short):
    points = "lat,lon\n0,179.5\n0,-179.5\n"
    trip = hops(cli, f"--from 0 --to 1 --reach {enough}", points)
    assert trip["distance"] == pytest.approx(111.19508)
    hops(cli, f"--from 0 --to 1 --reach {short}", points, status=1)


def features(cli, points, goal):
    done = cli("hops", "-", "--from", 0, "--to", goal, "--geojson", "-", stdin=points)
    return json.loads(done.stdout)["features"]


def test_geojson_puts_the_longitude_first(cli):
    line, start, goal = features(cli, "lat,lon\n10,20\n11,350\n", 1)
    assert line["geometry"] == {"type": "LineString", "coordinates": [[20, 10], [-10, 11]]}
    assert start["geometry"] == {"type": "Point", "coordinates": [20, 10]}
    assert goal["properties"] == {"stop": 1, "row": 1, "leg": line["properties"]["distance"]}


def test_geojson_is_cut_at_the_date_line(cli):
    line = features(cli, "lat,lon\n45,-120\n45,120\n", 1)[0]["geometry"]
    highest = pytest.approx(math.degrees(math.atan(2)))
    assert line == {
        "type": "MultiLineString",
        "coordinates": [[[-120, 45], [-180, highest]], [[180, highest], [120, 45]]],
    }


@pytest.mark.parametrize(
    ("longitudes", "expected"),
    [
        ([179, -180], [[179, 0], [180, 0]]),
        ([180, -179], [[-180, 0], [-179, 0]]),
        ([179, 180, -179], [[[179, 0], [180, 0]], [[-180, 0], [-179, 0]]]),
    ],
)
def test_geojson_with_a_stop_on_the_date_line(cli, longitudes, expected):
    points = "lat,lon\n" + "".join(f"0,{longitude}\n" for longitude in longitudes)
    assert features(cli, points, len(longitudes) - 1)[0]["geometry"]["coordinates"] == expected


def test_geojson_of_no_hop_has_no_line(cli):
    (stop,) = features(cli, "1,2,3\n", 0)
    assert stop["geometry"] == {"type": "Point", "coordinates": [1, 2, 3]}


@pytest.mark.parametrize(("reach", "status"), [(5, 0), (1, 1)])
def test_a_picture_with_or_without_a_trip(cli, tmp_path, reach, status):
    hops(cli, f"--from 0 --to 2 --reach {reach} --picture trip.svg", status=status)
    assert "<svg" in (tmp_path / "trip.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--from Aston --to Bath --reach 3km", "only latitudes and longitudes have a unit"),
        ("--from Aston --to Bath --reach far", "--reach: 'far' is not a number"),
        ("--from Aston --to Bath --reach -1", "0 or more"),
        ("--from Aston --to Bath --reach nan", "0 or more"),
        ("--from Aston --to Bath --metric great-circle", "needs points with a latitude"),
        ("--from Aston --to Bath --id code", "no column 'code'"),
        ("--from Aston --to Bth", "'Bath'"),
        ("--from Aston --to Ely", "'Ely'"),
        ("--from Aston --to Bath --json --geojson -", "cannot share standard output"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, cause):
    points = "name,x,y\nAston,0,0\nBath,1,1\nEly,2,2\nEly,3,3\n"
    assert cause in cli.error("hops", "-", *arguments.split(), stdin=points)


def test_the_airports(cli, data):
    flight = ["hops", data / "points/airports.csv", "--id", "iata", "--from", "SFO", "--to", "JFK"]
    for reach, count in [(100, 62), (150, 33), (300, 15), (500, 9)]:
        trip = cli.json(*flight, "--reach", f"{reach}km")
        assert (trip["hops"], trip["stops"][0], trip["stops"][-1]) == (count, "SFO", "JFK")
        assert max(trip["legs"]) <= reach
    least = cli.json(*flight, "--reach", "50km", status=1)["min_reach"]
    assert least == pytest.approx(87.9094, abs=5e-5)
    assert max(cli.json(*flight)["legs"]) == least
