"""Image files, decoded and scaled as the page's browser would. Pillow does nothing else."""

import io
import math
from contextlib import suppress
from typing import TYPE_CHECKING

from clutch.errors import InputError
from clutch.reading.heic import heic_refusal
from clutch.reading.image.picture import WORKING_PIXELS, check_size

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_IMAGE_BYTES = 256 << 20
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")


def decoded_image(data: bytes, most_pixels: int = WORKING_PIXELS) -> tuple[int, int, bytes]:
    """Width, height and RGBA pixels: upright, on white, and no larger than the reader needs."""
    if refusal := heic_refusal(data):
        raise InputError(refusal)
    try:
        from PIL import Image, ImageOps, UnidentifiedImageError
    except ImportError as error:
        raise InputError('Reading an image needs the image extra: pip install ".[image]".') from error
    if len(data) > MOST_IMAGE_BYTES:
        raise InputError(f"That image file is over {MOST_IMAGE_BYTES >> 20} MB.")
    Image.init()
    try:
        image = Image.open(io.BytesIO(data), formats=[name for name in _FORMATS if name in Image.OPEN])
        check_size(*image.size)
        image.load()
        # A faulty EXIF note must not cost a sound picture. In place, it is turned before most faults.
        with suppress(Exception):
            ImageOps.exif_transpose(image, in_place=True)
        return pixels_of(image, most_pixels)
    except InputError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise InputError("That image is too large; the limit is 50 megapixels.") from error
    except UnidentifiedImageError as error:
        raise InputError(
            "That image is damaged or of a kind that cannot be read. Use PNG or JPEG."
        ) from error
    except Exception as error:  # Pillow's decoders raise many kinds on a broken file.
        raise InputError("That image is damaged or cut short.") from error


def is_reduced(data: bytes) -> bool:
    """Whether a file that can be decoded has many more pixels than the reader first gets."""
    from PIL import Image

    return math.prod(Image.open(io.BytesIO(data)).size) > 2 * WORKING_PIXELS


def pixels_of(image: "Image", most_pixels: int = WORKING_PIXELS) -> tuple[int, int, bytes]:
    from PIL import Image

    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 256)  # Sixteen bits of grey.
    image = image.convert("RGBA")
    scale = math.sqrt(most_pixels / (image.width * image.height))
    if scale < 1:
        size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
        image = image.resize(size, Image.Resampling.BILINEAR)
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return flat.width, flat.height, flat.tobytes()
