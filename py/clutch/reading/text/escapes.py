"""The backslash escapes of JSON, JavaScript, Python and Markdown."""

import re

_ESCAPE = re.compile(r"\\(?:([fnrt]|x[0-9a-fA-F]{2}|(?:u|U000[01])[0-9a-fA-F]{4})|([^xu]))")


def without_escapes(text: str) -> str:
    """Python warns of an escape that it does not know, so it is given only those that it does.

    A damaged \\x or \\u stays as it is.
    """
    text = _ESCAPE.sub(lambda found: found[2] or found[0].encode().decode("unicode_escape"), text)
    # JSON writes an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
