"""Answers the library's requests to GDAL and PROJ with rasterio, pyproj and pyogrio.

The program gridroute-geo answers the same ones with the system's GDAL. A wheel has `serve` in its
place. docs/architecture.md lists the requests.
"""

from __future__ import annotations

import io
import json
import math
import os
import struct
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

Fields = dict[str, Any]


class _State(threading.local):
    def __init__(self) -> None:
        # The one that is open.
        self.raster: Any = None
        # Those that a caller has lent, by the name under which the library asks for them.
        self.lent: dict[str, Any] = {}

    def is_lent(self) -> bool:
        return any(self.raster is dataset for dataset in self.lent.values())


state = _State()


def describe_crs(request: Fields, _: memoryview) -> Fields:
    crs = _crs(request["crs"])
    plain = crs.source_crs if crs.is_bound else crs
    known = plain.to_json_dict().get("id", {})
    reply = {
        "wkt": crs.to_wkt(),
        "name": plain.name,
        "authority": known.get("authority", ""),
        "code": str(known.get("code", "")),
        "unit": plain.axis_info[0].unit_name,
        "unit_size": plain.axis_info[0].unit_conversion_factor,
        "is_level": plain.is_geographic or plain.is_projected or plain.is_engineering,
    }
    if request["wants_esri"]:
        reply["esri"] = crs.to_wkt("WKT1_ESRI")
    if plain.is_geographic:
        reply["ellipsoid"] = [plain.ellipsoid.semi_major_metre, plain.ellipsoid.inverse_flattening]
    return reply


def compare_crs(request: Fields, _: memoryview) -> Fields:
    return {"same": _crs(request["crs"]).equals(_crs(request["other"]), ignore_axis_order=True)}


def transform(request: Fields, data: memoryview) -> Fields:
    numbers = np.frombuffer(data).reshape(2, -1)
    numbers[:] = _transformer(request["from"], request["to"]).transform(*numbers.tolist())
    return {}


def list_layers(request: Fields, data: memoryview) -> Fields:
    with _vector_library(request) as pyogrio:
        count = partial(pyogrio.read_info, _file(data), force_feature_count=True)
        layers = [name for name, kind in pyogrio.list_layers(_file(data)) if kind]
        return {"layers": layers, "filled": [name for name in layers if count(name)["features"]]}


def read_features(request: Fields, data: memoryview) -> Fields:
    with _vector_library(request) as pyogrio:
        about = pyogrio.read_info(_file(data), layer=request["layer"])
        if about["driver"] not in request["drivers"]:
            raise ValueError(f"the driver {about['driver']} is not used")
        named = [field for field in about["fields"] if field.lower() == "name"][:1]
        *_, shapes, columns = pyogrio.raw.read(_file(data), layer=request["layer"], columns=named)
        text = io.BytesIO()
        pyogrio.raw.write(text, shapes, columns, named, driver="GeoJSON", geometry_type="Unknown")
    crs = about["crs"] and _crs(about["crs"]).to_wkt()
    return {"crs": crs, "geojson": text.getvalue().decode(errors="replace")}


def open_raster(request: Fields, data: memoryview) -> Fields:
    from rasterio.io import DatasetReader

    close(request, data)
    name = _file(data)
    raster = state.lent.get(name) or DatasetReader(name, driver=request["drivers"])
    state.raster = raster
    bands = [
        {
            "name": raster.descriptions[i] or "",
            "type": "Byte" if kind == "uint8" else kind.capitalize().replace("Uint", "UInt"),
            "no_data": _finite(raster.nodatavals[i]),
            "scale": _finite(raster.scales[i]),
            "offset": _finite(raster.offsets[i]),
            "unit": raster.units[i] or "",
            "has_mask": [flag.name for flag in raster.mask_flag_enums[i]] == ["per_dataset"],
            "is_alpha": raster.colorinterp[i].name == "alpha",
        }
        for i, kind in enumerate(raster.dtypes)
    ]
    parts = raster.tags(ns="SUBDATASETS")
    reply = {
        "rows": raster.height,
        "cols": raster.width,
        "crs": raster.crs.to_wkt(version="WKT2_2019") if raster.crs else None,
        "parts": [value for key, value in parts.items() if key.endswith("_NAME")],
        "tags": raster.tags() | (raster.tags(1) if bands else {}),
        "bands": bands,
    }
    if not raster.transform.is_identity:
        reply["transform"] = [_finite(number) for number in raster.transform.to_gdal()]
    return reply


def read(request: Fields, data: memoryview) -> Fields:
    values, band, window = _values(request, data), request["band"], _window(request)
    state.raster.read(band, window=window, out=values)
    if state.raster.mask_flag_enums[band - 1][0].name != "all_valid":
        values[state.raster.read_masks(band, window=window) == 0] = np.nan
    return {}


def warp(request: Fields, data: memoryview) -> Fields:
    from rasterio.enums import Resampling
    from rasterio.vrt import WarpedVRT

    values = _values(request, data)
    with WarpedVRT(
        state.raster,
        src_crs=request["from"],
        **_place(request),
        dtype=values.dtype.name,
        nodata=np.nan,
        resampling=Resampling[request["method"]],
        tolerance=request["tolerance"],
        **request["options"],
    ) as warped:
        warped.read(request["band"], out=values)
    return {}


def create(request: Fields, data: memoryview) -> Fields:
    from rasterio.io import DatasetWriter

    close(request, data)
    state.raster = DatasetWriter(
        _file(data),
        "w",
        driver="GTiff",
        **_place(request),
        count=1,
        dtype=request["type"].lower(),
        nodata=np.nan if request["no_data"] is None else request["no_data"],
        **request["options"],
    )
    return {}


def write(request: Fields, data: memoryview) -> Fields:
    state.raster.write(_values(request, data), 1, window=_window(request))
    return {}


def close(_request: Fields, _data: memoryview) -> Fields:
    raster = None if state.is_lent() else state.raster
    state.raster = None
    if raster is not None:
        raster.close()
    return {}


VERBS: dict[str, Callable[[Fields, memoryview], Fields]] = {
    "describe_crs": describe_crs,
    "compare_crs": compare_crs,
    "transform": transform,
    "list_layers": list_layers,
    "read_features": read_features,
    "open": open_raster,
    "read": read,
    "warp": warp,
    "create": create,
    "write": write,
    "close": close,
}


def answer(text: str | bytes, data: memoryview) -> str:
    """The reply to a request. `data` begins with what was sent, and has room for what is wanted."""
    request = json.loads(text)
    try:
        import rasterio

        # A dataset that the caller has opened may lie wherever the caller likes.
        settings = {} if state.is_lent() else request["settings"]
        with rasterio.Env(**settings), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            reply = VERBS[request["do"]](request, data)
    except ImportError as error:
        reply = {"missing": f"that needs {error.name}; pip install 'gridroute[geo]'"}
    except Exception as error:
        reply = {"error": str(error.__cause__ or error)}
    return json.dumps(reply)


def serve() -> None:
    """Answers on standard input and output, as src/geo/wire.hpp says."""
    if len(sys.argv) > 1 or sys.stdin.isatty():
        sys.exit("gridroute-geo works for gridroute, which starts it by itself")
    os.environ.setdefault("GDAL_CACHEMAX", "128")
    head = struct.Struct("=3Q")
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(2, 1)
        while len(sizes := sys.stdin.buffer.read(head.size)) == head.size:
            length, sent, wanted = head.unpack(sizes)
            text = sys.stdin.buffer.read(length)
            data = bytearray(sys.stdin.buffer.read(sent) if sent else wanted)
            reply = answer(text, memoryview(data)).encode()
            replies.writelines([struct.pack("=Q", len(reply)), reply, data if wanted else b""])
            replies.flush()


@lru_cache(maxsize=64)
def _crs(definition: str) -> Any:  # noqa: ANN401
    import pyproj

    return pyproj.CRS(definition)


@lru_cache(maxsize=64)
def _transformer(source: str, target: str) -> Any:  # noqa: ANN401
    import pyproj

    other = _crs(target) if target else _crs(source).geodetic_crs
    return pyproj.Transformer.from_crs(_crs(source), other, always_xy=True)


@contextmanager
def _vector_library(request: Fields) -> Iterator[Any]:
    """It has a GDAL of its own, and so settings of its own."""
    import pyogrio.raw

    before = {name: pyogrio.get_gdal_config_option(name) for name in request["settings"]}
    pyogrio.set_gdal_config_options(request["settings"])
    try:
        yield pyogrio
    finally:
        pyogrio.set_gdal_config_options(before)


def _file(data: memoryview) -> str:
    return os.fsdecode(bytes(data))


def _finite(number: float | None) -> float | None:
    return number if number is not None and math.isfinite(number) else None


def _values(request: Fields, data: memoryview) -> NDArray[Any]:
    return np.frombuffer(data, request["type"].lower()).reshape(request["rows"], request["cols"])


def _window(request: Fields) -> tuple[tuple[int, int], tuple[int, int]]:
    row, col = request["row"], request["col"]
    return (row, row + request["rows"]), (col, col + request["cols"])


def _place(request: Fields) -> Fields:
    from rasterio import Affine

    return {
        "height": request["rows"],
        "width": request["cols"],
        "crs": request.get("crs"),
        "transform": Affine.from_gdal(*request["transform"]) if "transform" in request else None,
    }
