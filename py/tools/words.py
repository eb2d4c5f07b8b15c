"""Regenerates the word data in clutch/lexicon from npm's word-list, Debian's scowl package and the clues."""

import re
import zlib
from collections import defaultdict
from pathlib import Path

from clutch.lexicon.builtin import FOLDER, LENGTH_KEPT_WHOLE, data_lines, hidden_words, pack_name
from clutch.lexicon.endings import without_shared_endings
from clutch.lexicon.meanings import CLUES, meanings_in
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS
from clutch.lexicon.weights import LEAST_LIKELY_WEIGHT, weight
from clutch.wordle.variant import LENGTHS
from tools.downloads import NpmPackage, npm_files
from tools.scowl import SCOWL_COPYRIGHT, SCOWL_VERSION, UNRATED, Scowl, read_scowl

WORD_LIST = NpmPackage(
    "word-list",
    "4.1.0",
    "sha512-4vtKyH8lGfaY8DHLTKQDfDxPixdK6BC/2W38TsPE07Wc8uPrMIbEO3quxBFSa2BfsDyG6pW47UEN/9tfYxN6BA==",
)
REJECTED_BY_THE_GAME = frozenset(
    ("anons", "bueno", "cesar", "ciaos", "hafis", "multi", "paleo", "sruti", "vedic", "veter")
)
GAME_LENGTHS = range(4, 9)
GAME_WORDS_PER_LENGTH = 600

_HIGHEST_LEVEL_TAKEN = 70
_LONGEST_WITH_RARITIES = 7
"""Beyond this, the rarest words would more than double a pack, and no game draws on them."""
_HIGHEST_TERMINAL_LEVEL = 50
"""For the lengths that only terminals have, whose words are all ordinary ones."""
_HIGHEST_GAME_LEVEL = 20
_LEVEL_OF_A_CLUED_WORD = 60
"""The last level that is likely: most adults know such a word, but nothing shows that it is common."""


def main() -> None:
    package = npm_files(WORD_LIST)
    listed = frozenset(package["words.txt"].decode().split())
    scowl, clued = read_scowl(), frozenset(meanings_in(CLUES))
    for length in sorted({*LENGTHS, *TERMINAL_LENGTHS}):
        words = words_of_length(length, listed | clued, scowl)
        _write(f"packs/{pack_name(length)}", grouped_by_features(words, listed, scowl, clued))
        print(f"{len(words):,} words of {length} letters")
    _write("game_words.txt", [" ".join(common_words(length, listed, scowl)) for length in GAME_LENGTHS])
    _write("NOTICES.txt", _notices(package["license"].decode()))


def words_of_length(length: int, listed: frozenset[str], scowl: Scowl) -> list[str]:
    words = listed | {word for word in scowl.full_words if scowl.level(word) <= _HIGHEST_LEVEL_TAKEN}
    if length > _LONGEST_WITH_RARITIES:
        highest = _HIGHEST_LEVEL_TAKEN if length in LENGTHS else _HIGHEST_TERMINAL_LEVEL
        words = frozenset(word for word in words if scowl.level(word) <= highest)
    return sorted(filter(re.compile(f"[a-z]{{{length}}}").fullmatch, words - REJECTED_BY_THE_GAME))


def grouped_by_features(
    words: list[str], listed: frozenset[str], scowl: Scowl, clued: frozenset[str]
) -> list[str]:
    """One line for each level and set of traits: `35 past: ached acted ...`. A word with a clue is likely."""
    groups = defaultdict(list)
    for word in words:
        level, found = scowl.level(word), traits(word, listed, scowl)
        if word in clued and weight(level, found) < LEAST_LIKELY_WEIGHT:
            level, found = _LEVEL_OF_A_CLUED_WORD, ()
        groups[level, found].append(word)
    stored = list if len(words[0]) == LENGTH_KEPT_WHOLE else without_shared_endings
    return [
        f"{' '.join([str(level), *found])}: {' '.join(stored(group))}"
        for (level, found), group in sorted(groups.items())
    ]


def traits(word: str, listed: frozenset[str], scowl: Scowl) -> tuple[str, ...]:
    form = inflection(word, listed, scowl)
    found = {
        form: bool(form),
        "variant": scowl.is_variant(word),
        "unlisted": word not in listed,
        "stem": not form and scowl.longer_words(word) >= 2,
    }
    return tuple(trait for trait, holds in found.items() if holds)


def inflection(word: str, listed: frozenset[str], scowl: Scowl) -> str:
    """`plural` (or a verb's -s), `past`, `ongoing`, `comparative`, or nothing.

    The stem must be about as common as the word, so CHAOS is no plural of CHAO, and a word that takes
    an ending itself is a stem, so BONUS and SPEED are not inflections.
    """
    level = scowl.level(word)
    near = max(level, 50) + 10 if level < _HIGHEST_LEVEL_TAKEN else UNRATED

    def exists(stem: str) -> bool:
        return scowl.level(stem) <= near and (stem in listed or scowl.level(stem) < UNRATED)

    def takes(ending: str) -> bool:
        return scowl.level(word + ending) <= min(max(level, 50), 80)

    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1]]
        if word.endswith("es"):
            stems += [word[:-2], re.sub("ies$", "y", word), re.sub("ves$", "f", word)]
        if not word.endswith(("us", "is", "as", "os")):
            return "plural" if any(exists(stem) for stem in stems if stem != word) or level > 60 else ""
        # PLEASES comes from PLEASE, and says nothing of PLEAS.
        is_a_stem = takes("es") and not takes("e")
        return "plural" if exists(stems[0]) and not is_a_stem else ""
    if word.endswith("ed") and (exists(word[:-1]) or exists(word[:-2])) and not takes("s"):
        return "past"
    # In five letters these are mostly words in their own right, and answers: TRIED, BEING, THING.
    if len(word) > 5 and (found := re.fullmatch("(.+)(ed|ing)", word)) and not takes("s"):
        stem = found[1]
        undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
        if any(map(exists, (undoubled, stem, stem + "e", re.sub("i$", "y", stem)))):
            return "past" if found[2] == "ed" else "ongoing"
    if word.endswith("er") and scowl.level(word[:-2] + "est") <= 70 and not takes("s"):
        return "comparative"
    return ""


def common_words(length: int, listed: frozenset[str], scowl: Scowl) -> list[str]:
    """Everyday uninflected words, spread over the alphabet by a hash so that the choice repeats."""
    avoided = hidden_words().union(*map(str.split, data_lines(Path(__file__).with_name("not_for_games.txt"))))
    common = [
        word
        for word in listed - avoided
        if len(word) == length
        and scowl.level(word) <= _HIGHEST_GAME_LEVEL
        and not (scowl.is_variant(word) or inflection(word, listed, scowl) or word.endswith(("ing", "ed")))
    ]
    common.sort(key=lambda word: (scowl.level(word), zlib.crc32(word.encode()), word))
    return sorted(common[:GAME_WORDS_PER_LENGTH])


def _notices(word_list_licence: str) -> list[str]:
    scowl_notice = SCOWL_COPYRIGHT.read_text(encoding="utf-8").partition("README file):")[2]
    return [
        "Clutch's word data is made from the two lists below.\n",
        f"word-list {WORD_LIST.version} (https://github.com/sindresorhus/word-list)",
        "Its words come from https://github.com/atebits/Words.\n",
        word_list_licence,
        f"SCOWL {SCOWL_VERSION} (http://wordlist.sourceforge.net/)",
        "Clutch ships a modified selection of its words, grouped by level.\n",
        scowl_notice.strip(),
    ]


def _write(name: str, lines: list[str]) -> None:
    (FOLDER / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
