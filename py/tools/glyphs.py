"""Regenerates the screenshot reader's letter templates: `python3 build.py regenerate glyphs`.

The game's own typeface is not free, so the templates are its nearest open relative, the fallbacks that
phones and older versions of the game use, and the kinds of type that other games use. Needs Pillow.
"""

import io
import re
import unicodedata
import zlib
from collections.abc import Iterator
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from clutch.letters import A_TO_Z, capitals
from clutch.reading.image.tiles.glyphs import ASPECT_UNIT, SHAPES, TEMPLATES_FILE, extent, frame_of, shape_in
from tools.downloads import ROOT, NpmPackage, npm_files

FOLDER = ROOT / "py" / "clutch" / "reading" / "image" / "tiles"
WEIGHTS = {
    NpmPackage(
        "@fontsource/libre-franklin",
        "5.3.0",
        "sha512-owd+HDvD4hnGHG1jO3rHtg0BiNT0DJbZMaSqJ7g4r0646G5Q91MjTFWxZbpwg8njLu4BSH3EBqwkVSMLud6brg==",
    ): (500, 700, 800),
    NpmPackage(
        "@fontsource/arimo",
        "5.3.0",
        "sha512-nhxZ2sTVZYX8DJBgLuyX360B5vE4mxqpmjlKTRfucIqfcWRVx9vOYzWBc1IgEX0ist48VMC10PRKbFyH+4QFvQ==",
    ): (400, 700),
    NpmPackage(
        "@fontsource/roboto",
        "5.3.0",
        "sha512-BapRJOWYP+LZ21zp+wBQjfpPYKRoxc4LspJ/RLuI+HSMBD5u/X4O+ESDrSvEqDSy0rAl7GwBJ+09mdc16cVQ1Q==",
    ): (500, 700),
    NpmPackage(
        "@fontsource/inter",
        "5.3.1",
        "sha512-RaUCOltVCcHt10SO6RK5+93r+TfQkvgqZNetztdxEfEwb/+nLNGrDryDKg3giaDv5w5b9jL3WGFh4PIBUHhRHw==",
    ): (700,),
    NpmPackage(
        "@fontsource/clear-sans",
        "5.3.0",
        "sha512-Inidff2bPsaCvivrwWCgl9gprudAfwf+shjnGXTX3nNiAZw5mPfExqE1NtX2FxRneiSzumAATHLo66My9zubeA==",
    ): (700,),
    NpmPackage(
        "@fontsource/archivo",
        "5.3.0",
        "sha512-5DIMgPVJRi62OqdOVoogCFxP73EkNM/E0YVTSDIQlDEJfDbxqZduwM/YoNZwC9Sx1CDgpKinqf8ckRY1QNIecw==",
    ): (600, 800),
    NpmPackage(
        "@fontsource/dejavu-sans",
        "5.3.0",
        "sha512-F/tV+7S31Mo8jtGUhj857XfUzcDCl9JJC8bzMtZ0wcTuOm89dG4FPjAOHOesMfmoChYVQ3eg5fHafdhxFrQIxQ==",
    ): (400, 700),
    NpmPackage(
        "@fontsource/exo-2",
        "5.3.0",
        "sha512-jVI6qXPPuV1Fne7m2Hpyc9rTt4O7ZIo+wsUZZzAW+u/iHem4CyWXXCGUoSw3utZUW82/bsGVQO9yO+hDsjZH8A==",
    ): (500,),
    NpmPackage(
        "@fontsource/mitr",
        "5.3.0",
        "sha512-94SSDRpCqQppyPist8DRrF02iu0ri9i0SJ8X7WtKvUpV8d2aSLBhZdT6i9YIoEgbGzZED88YiJ2ph1RrlhOavQ==",
    ): (500,),
    NpmPackage(
        "@fontsource/open-sans",
        "5.3.0",
        "sha512-V1bdMlGNyZrJwzrdusshMOw2YR0aqYDL7kOo9dkxUEKl8dFv66A9HLckOOXl572sG/7ohhDQrCrTFGSn9LZcSw==",
    ): (600,),
    NpmPackage(
        "@fontsource/montserrat",
        "5.3.0",
        "sha512-iQPDtZOnmM5ih4JBGaMSXisRap0ixb9bAUw2hDtY7EjVfaqiiNlKtVuJl9XclxUwtwMMHNcWXfQR6zI9x05+Tg==",
    ): (700,),
    NpmPackage(
        "@fontsource/roboto-slab",
        "5.3.0",
        "sha512-nrl4sOt5OIoMV3VecGVOnNAADU/8vz6+CLtLr4cCAf106hVtSLCTObPN8Z2KdZ03U01UDvgIp3hsu2TX3jen6w==",
    ): (600,),
    NpmPackage(
        "@fontsource/roboto-mono",
        "5.3.0",
        "sha512-yhwplHMHW9dCk+1pZuERfcJe+K3rosGVZEoK0XktkxRSqQ9qsipSwwiuW2/8Qmtp9lzu3Ixa/ie4BMH3i8CkZQ==",
    ): (500,),
    NpmPackage(
        "@fontsource/oswald",
        "5.3.0",
        "sha512-16r2aHActe0pH+9FLdk/74/YxXM7HpGak05kAzx3RvSToiJwGvyhv6GvckPz+YuZmvL1nxWbEop2jAXRcXYPRg==",
    ): (500,),
    NpmPackage(
        "@fontsource/tinos",
        "5.3.0",
        "sha512-VVDyyZdbcsLKxo/W7rClAvacD/7DsGc7J5xzzp51Tndib8kDkEe/0bqbb3Xb3iH6+IUjt07aRsvtQ9MGeGGi4w==",
    ): (700,),
}
_SHARED_LICENCE = re.compile(r"-+\nSIL OPEN FONT LICENSE Version| *Apache License\n *Version 2")
_IN_LATIN_FILES = A_TO_Z + "çæøœþð"
_IN_NO_TYPEFACE = "\u0530"
_BOLD = 700
_CANVAS, _SIZE = 200, 120
_LEVEL = 36
"""Eight shades match as well as 256, and compress far better."""
_files = cache(npm_files)


def main() -> None:
    data = b"".join(_template(shape, *face) for shape in SHAPES for face in _faces_with(shape))
    (FOLDER / TEMPLATES_FILE).write_bytes(zlib.compress(data, 9))
    (FOLDER / "NOTICES.txt").write_text("\n".join(_notices()), encoding="utf-8", newline="\n")


def _faces_with(shape: str) -> Iterator[tuple[bytes, bytes]]:
    """The file that has the shape, and the one that has H. Past A to Z and Ç, one weight of each will do."""
    script = unicodedata.name(shape).split()[0].lower()
    subset = "latin-ext" if script == "latin" and shape not in _IN_LATIN_FILES else script
    for package, weights in WEIGHTS.items():
        files, family = _files(package), package.name.rpartition("/")[2]
        nearest_to_bold = min(weights, key=lambda each: abs(each - _BOLD))
        for weight in weights if shape in A_TO_Z + "ç" else [nearest_to_bold]:
            if face := files.get(f"files/{family}-{subset}-{weight}-normal.woff"):
                yield face, files[f"files/{family}-latin-{weight}-normal.woff"]


def _template(shape: str, face: bytes, latin_face: bytes) -> bytes:
    """Measured just as a tile's letter is. Nothing, if the typeface draws its sign for a missing letter."""
    _, top, bottom = _drawn("h", latin_face)
    ink, own_top, _ = _drawn(shape, face)
    frame = frame_of(ink, own_top, bottom - top)
    if frame is None or ink == _drawn(_IN_NO_TYPEFACE, face)[0]:
        return b""
    cells = [_LEVEL * round(value / _LEVEL) for value in shape_in(ink, frame)]
    return bytes([SHAPES.index(shape), round(ASPECT_UNIT * frame.width / frame.height), *cells])


@cache
def _drawn(letter: str, face: bytes) -> tuple[list[bytes], float, float]:
    font = ImageFont.truetype(io.BytesIO(face), _SIZE)
    image = Image.new("L", (_CANVAS, _CANVAS))
    ImageDraw.Draw(image).text((_CANVAS / 2, _CANVAS / 2), capitals(letter), 255, font, anchor="mm")
    pixels = image.tobytes()
    ink = [pixels[start : start + _CANVAS] for start in range(0, len(pixels), _CANVAS)]
    top, bottom = extent(list(map(max, ink))) or (0, 0)
    return ink, top, bottom


def _notices() -> Iterator[str]:
    """Each typeface's own notice, and once each the licences that several of them share."""
    yield f"{TEMPLATES_FILE} holds coarse pictures of the capital letters of these typefaces.\n"
    shared: dict[str, tuple[int, str]] = {}
    for package in WEIGHTS:
        text = npm_files(package)["LICENSE"].decode().replace("\r\n", "\n")
        start = _SHARED_LICENCE.search(text)
        yield f"===== {package.name} {package.version} =====\n"
        yield text[: start.start()] if start else text
        if start:
            licence = text[start.start() :]
            number, _ = shared.setdefault(" ".join(licence.split()), (len(shared) + 1, licence))
            yield f"[Licence {number}, below]\n"
    for number, licence in shared.values():
        yield f"===== Licence {number} =====\n\n{licence}"


if __name__ == "__main__":
    main()
