"""The iPhone's format for photos, which neither Pillow nor most browsers can decode."""

import re

_HEIC = re.compile(rb"\0...ftyp(?:hei[cmsx]|hev[cmsx]|m[is]f1(?!(?:....){1,8}avi[fs]))", re.DOTALL)


def heic_refusal(start: bytes) -> str | None:
    """What to tell the player if a file is one. Its first 64 bytes are enough."""
    if _HEIC.match(start):
        return "That is a HEIC photo, which cannot be read. Save it as JPEG or PNG, or use a screenshot."
    return None
