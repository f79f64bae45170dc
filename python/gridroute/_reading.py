"""The options that say how to read a file, in the forms that the native module takes."""

from collections.abc import Iterable, Mapping
from numbers import Real
from os import fspath
from pathlib import Path
from typing import Any, Literal

from ._errors import InputError
from ._words import File

Format = Literal[
    "text",
    "movingai",
    "csv",
    "json",
    "tiled",
    "npy",
    "png",
    "pgm",
    "bmp",
    "jpeg",
    "ros",
    "asc",
    "geotiff",
    "geopackage",
    "raster",
]
Header = bool | Literal["yes", "no"] | None
Legend = Mapping[Any, str | float] | str | Iterable[str] | None
Layers = str | int | Iterable[str] | None


def layout(
    skip: int | None, header: Header, separator: str | None
) -> tuple[int | None, bool | None, str | None]:
    # To pandas, header=0 means that there is one, so no number is taken.
    if header is None or isinstance(header, bool):
        return skip, header, separator
    if header not in ("yes", "no"):
        raise InputError(
            f'header must be "yes", "no", True or False, not {header!r}', facts={"option": "header"}
        )
    return skip, header == "yes", separator


def texts(given: Layers) -> list[str]:
    return [] if given is None else [str(given)] if isinstance(given, str | int) else list(given)


def entries(legend: Legend) -> list[str]:
    """Each as KEY=MEANING."""
    if legend is not None and hasattr(legend, "items"):
        return [f"{key_text(key)}={meaning}" for key, meaning in legend.items()]
    return texts(legend)


def key_text(key: object) -> str:
    if isinstance(key, str):
        return key
    if isinstance(key, Real):
        return repr(float(key)).removesuffix(".0")
    if isinstance(key, range) and key and key.step == 1:
        return f"{key[0]}..{key[-1]}"
    if isinstance(key, tuple) and len(key) == 3 and all(part in range(256) for part in key):
        return "#" + bytes(map(int, key)).hex()
    raise TypeError(
        f"a key of a legend is text, a number, a range or (red, green, blue), not {key!r}"
    )


def existing(file: File) -> File:
    """Raises the `OSError` that Python's own functions would, such as `FileNotFoundError`."""
    if fspath(file) != "-":
        Path(file).stat()
    return file
