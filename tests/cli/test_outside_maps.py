"""Maps that other people made, against answers from SciPy and scikit-image."""

import pytest


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("depot", (179_481, 5_947, 0)),
        ("tb3_sandbox", (7_903, 870, 138_683)),
        ("testmap", (71, 29, 0)),
        ("testmap2", (88, 56, 0)),
    ],
)
def test_cells_of_ros_maps(cli, data, name, counts):
    info = cli.json("info", data / "ros" / f"{name}.yaml")
    assert (info["free"], info["blocked"], info["unknown"]) == counts
    assert ["8894 pixels" in warning for warning in info["warnings"]] == [True] * (name == "depot")


def test_routes_through_the_depot(cli, data):
    def length(*more):
        ends = ["--from", "2.025,7.525", "--to", "28.525,4.525"]
        route = cli.json("path", data / "ros/depot.yaml", "--world", "--moves", 8, *ends, *more)
        return round(route["length"], 4)

    zones = ["--zones", data / "ros/depot_keepout.yaml"]
    assert length() == 27.7426
    assert length(*zones) == 28.0941
    assert length(*zones, "--clearance", 0.22) == 28.2698


def test_the_maze(cli, data):
    route = cli.json("path", data / "rasters/maze_small.png", "--from", "0,2", "--to", "1794,1801")
    assert route["steps"] == 10_031


def test_the_resistance_raster(cli, data):
    path = [
        "path",
        "--costs",
        data / "rasters/resistance_TestArea1.asc",
        "--from",
        "50,50",
        "--to",
        "300,430",
    ]
    assert cli.json(*path)["cost"] == 3830
    route = cli.json(*path, "--moves", 8, "--corners", "always", "--charge", "mean")
    assert round(route["cost"], 4) == 3249.0094
