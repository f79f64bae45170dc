"""The zones of a file are judged as a whole, as the command judges them."""

import pickle
import warnings

import pytest
from files import RASTER, square_json

import gridroute as gr


@pytest.mark.parametrize("world", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "circle 2 2 1\ncircle 50 50 1\n",
        "circle 102 202 1\ncircle 50 50 1\n",
        square_json(1, 1),
        square_json(101, 201),
        square_json(201, 101),
    ],
)
def test_the_same_warning_as_the_command(cli, text, world):
    (cli.folder / "m.asc").write_text(RASTER)
    (cli.folder / "z").write_text(text)
    said = cli("info", "m.asc", "--zones", "z", *["--world"] * world).stderr
    zones = gr.load_zones(cli.folder / "z", world=world)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        gr.load(cli.folder / "m.asc").with_zones(zones)
    expected = said.replace("gridroute: warning: z", "the file of zones")
    assert [str(w.message) for w in caught] == expected.replace(
        "--world", "world=True"
    ).splitlines()
    assert type(pickle.loads(pickle.dumps(zones))) is tuple
