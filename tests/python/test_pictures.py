from xml.etree import ElementTree

import pytest

import gridroute as gr

PNG = b"\x89PNG"


@pytest.fixture
def town(examples):
    return gr.load(examples / "town.txt").with_zones(gr.load_zones(examples / "town_zones.txt"))


def test_pictures_are_those_of_the_command(cli, examples, town, tmp_path):
    town_options = [examples / "town.txt", "--zones", examples / "town_zones.txt"]
    cli("path", *town_options, "--picture", "command.png")
    town.draw(town.path(town.starts, town.goals), tmp_path / "python.png")
    assert (tmp_path / "python.png").read_bytes() == (tmp_path / "command.png").read_bytes()


def test_every_result_draws_itself_in_jupyter(town):
    points = gr.Points([[0, 0], [1, 0], [4, 0]])
    results = [
        town,
        town.path((1, 1), (8, 38)),
        town.path((1, 1), (6, 20)),
        town.paths((1, 1), [(8, 38), (0, 0)]),
        town.paths((1, 1), (6, 20))[0],
        town.draw(town.field((1, 1)), starts=(1, 1)),
        points,
        points.hops(0, 2),
        points.hops(0, 2, reach=1),
    ]
    pictures = [result._repr_png_() for result in results]
    assert all(picture.startswith(PNG) for picture in pictures)
    assert len(set(pictures)) == len(results)


def test_a_failure_is_drawn_with_its_reason(town):
    closed = town.with_clearance(3)
    why = closed.explain((1, 1), (8, 38))
    assert closed.path((1, 1), (8, 38))._repr_png_() == why._repr_png_() == closed.draw(why).png()


def test_a_caption_and_a_list_of_routes(town):
    svg = town.draw([town.path((1, 1), (8, 38))], caption="To the shops").svg()
    assert "To the shops" in "".join(ElementTree.fromstring(svg).itertext())


def test_text():
    grid = gr.Grid(blocked=[[0, 1, 0], [0, 0, 0]])
    assert str(grid.draw(grid.path((0, 0), (0, 2)))).splitlines()[0] == "S#G"


def test_bad_scenes(town, tmp_path):
    with pytest.raises(TypeError, match="and then a file"):
        town.draw("town.png")
    with pytest.raises(gr.InputError, match=r"\.png or \.svg"):
        town.draw(None, tmp_path / "town.jpg")
    with pytest.raises(gr.InputError, match="outside the grid"):
        gr.Grid(shape=(2, 2)).draw(town.path((1, 1), (8, 38))).png()
    with pytest.raises(gr.InputError, match="the field is 10x40"):
        gr.Grid(shape=(2, 2)).draw(town.field((1, 1))).png()
