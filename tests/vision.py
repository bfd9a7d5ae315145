"""Pictures as they look without colour, or without one kind of cone.

`python tests/vision.py IN.png OUT.png` makes a sheet of the four views.

The three deficiencies are the matrices for severity 1.0 from Machado, Oliveira and Fernandes (2009).
Grey is Rec. 709 luminance. All four act on linear light.
"""

import sys

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

Pixels = NDArray[np.float64]
"""Any shape that ends in red, green and blue, from 0 to 255."""

VIEWS = {
    "greyscale": ((0.2126, 0.7152, 0.0722),) * 3,
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = np.array(((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)))


def _linear(pixels: ArrayLike) -> Pixels:
    share = np.asarray(pixels, dtype=np.float64) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def seen(pixels: ArrayLike, view: str) -> Pixels:
    """A colour or a picture, in one of the `VIEWS`."""
    light = np.clip(_linear(pixels) @ np.array(VIEWS[view]).T, 0, 1)
    return 255 * np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def lab(pixels: ArrayLike) -> Pixels:
    """CIELAB, under D65."""
    xyz = _linear(pixels) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 216 / 24389, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29), -1, 0)
    return np.stack((116 * y - 16, 500 * (x - y), 200 * (y - z)), axis=-1)


def difference(one: ArrayLike, other: ArrayLike, view: str) -> Pixels:
    """How far apart they look, as CIE76 delta E, for each pixel."""
    return np.sqrt(((lab(seen(one, view)) - lab(seen(other, view))) ** 2).sum(axis=-1))


def sheet(picture: Image.Image) -> Image.Image:
    pixels, (width, height) = np.asarray(picture.convert("RGB")), picture.size
    whole = Image.new("RGB", (2 * width, 2 * height))
    for place, view in enumerate(VIEWS):
        part = Image.fromarray(seen(pixels, view).round().astype(np.uint8))
        ImageDraw.Draw(part).text(
            (width / 2, 2), view, "white", anchor="ma", font_size=18, stroke_width=2, stroke_fill="black"
        )
        whole.paste(part, (place % 2 * width, place // 2 * height))
    return whole


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("Usage: python tests/vision.py IN.png OUT.png")
    sheet(Image.open(sys.argv[1])).save(sys.argv[2], compress_level=1)
