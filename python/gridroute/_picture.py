from os import fspath
from typing import Literal

from . import _native
from ._words import File


class Picture:
    """What `Grid.draw` and `Points.draw` give. Jupyter shows it, and `print` draws it as text."""

    def __init__(
        self, scene: _native.GridScene | _native.PointScene, caption: str | None = None
    ) -> None:
        self._scene = scene
        if caption is not None:
            scene.set_caption(caption)

    def png(self) -> bytes:
        """The bytes of a PNG image with a caption, a legend and a scale."""
        return self._scene.png()

    def svg(self) -> str:
        """The same picture as an SVG document."""
        return self._scene.svg().decode()

    def text(
        self,
        *,
        width: int = 100,
        bends: Literal["corners", "mirrors"] = "corners",
        colour: bool = False,
        legend: bool = False,
    ) -> str:
        """Lines of at most `width` characters for a terminal. A larger scene is scaled down."""
        return self._scene.text(width, bends, colour, legend)

    def save(self, file: File) -> None:
        """Writes a .png or .svg file, whole or not at all."""
        self._scene.save(fspath(file))

    def __str__(self) -> str:
        return self.text().removesuffix("\n")

    def __repr__(self) -> str:
        return "<Picture: print it, or call png, svg or save>"

    def _repr_png_(self) -> bytes:
        return self.png()
