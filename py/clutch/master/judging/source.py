"""A solution's text, as people paste it. Nothing here parses or runs it."""

import re
import textwrap

from clutch.errors import InputError

MOST_CHARACTERS = 100_000

_FENCE = re.compile(r"^[ \t]*+```.*", re.MULTILINE)
_INVISIBLE = str.maketrans("\xa0", " ", "\ufeff\u200b")
_PYTHON = re.compile(r"^[ \t]*+(?:def \w++ ?\(.*(?::[^;{\n]*|[(,])$|class \w++(?:\(\w*+\))?:)", re.MULTILINE)
_OTHER_LANGUAGES = {
    "C++": r"vector ?<|std::|\bpublic:",
    "C": r"char ?\* ?\*",
    "C#": r"\bFindSecretWord\(string\[",
    "Java": r"String ?\[\]",
    "Rust": r"\bfn \w+\(",
    "Swift": r"\[String\]",
    "Go": r"\bfunc \w+\(",
    "Kotlin": r"\bfun \w+\(",
    "TypeScript": r": string\[\]",
    "JavaScript": r"\bfunction\b|=> ?\{",
    "another language": r"[{;][ \t]*+$|^[ \t]*+end$",
}


def checked_source(text: str) -> str:
    """The text without what a web page or an editor added. Lines keep their numbers."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"That code is over {MOST_CHARACTERS:,} characters. Give just the solution.")
    source = _FENCE.sub("", re.sub(r"\r\n?", "\n", text).translate(_INVISIBLE))
    if not source.strip():
        raise InputError("There is no code to run.")
    if not _PYTHON.search(source):
        for language, sign in _OTHER_LANGUAGES.items():
            if re.search(sign, source, re.MULTILINE):
                raise InputError(f"That looks like {language}. Clutch runs only Python.")
    return textwrap.dedent(source)
