"""The short phrases that could stand for one sense, each with what it costs in quality."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.dictionary.spoilers import SMALL_WORDS, tokens
from tools.dictionary.wordnet import Sense, Synset, WordNet

COMFORTABLE_LENGTH = 56
LONGEST = 90
_MOST_GENERAL_NOUNS = 3

_ASIDE = re.compile(
    r",? (?=(?:especially|usually|typically|often|esp\.|e\.g\.|i\.e\.|such as|for example|particularly"
    r"|sometimes|generally|chiefly|including|so as|in order|as (?:if|in|by|of|from|with|for|when))[ ,])"
    r"|, (?=as )| ?-- ?"
)
_NEW_THOUGHT = re.compile(
    r",? (?=(?:that|which|who|whose|where|when|while|with|without|having|used|consisting|containing|made"
    r"|characterized|marked|native|found|resembling|related|formed|grown|cultivated|worn|widely|bearing"
    r"|(?:in|on|by|to|from|for|through) which|and (?:is|has|used|having|often|usually)|by \w+ing"
    r"|of (?:the )?(?:[A-Z]|genus|family|order|tropical|warm|temperate|(?:north|south|east|west)ern)"
    r")(?:\b|(?<=[A-Z])))"
)
_DETAIL = re.compile(
    r",? (?=(?:in|on|at|for|from|during|under|within|of the|or (?:the|an?)|and \w+ (?:for|to)|and \w+s"
    r"|(?:and )?\w+(?:ed|ing) (?:by|in|on|to|with|for|as|together)) )"
)
_UNFINISHED = re.compile(
    r"\b(such|so|same|too|either|both|between|something|someone|person|way|manner|degree|extent|state|act)$"
    r"|\beither\b|\b(such|so|same|too|between)\b(?!.* (as|that|and|or) )"
    r"|\b(of|as) (an? |the )?(device|substance|structure|number|part|piece|type|kind|form|two \w+)$"
)
_OPEN_CLAUSE = re.compile(r"\b(which|whose|where|when|that|who|from|\w+ing)( \w+){1,2}$")
_FILLER = re.compile(
    r"^any of (?:an? (?:\w+ )?(?:number|group|class|variety) of|several|various|numerous|many) "
)
_LATIN = re.compile(r" (?:of|constituting|belonging to) (?:the )?(?:genus|family|order|class) [A-Z]\w+")
_REWORDED = {
    "`": "'",
    r",? etc\.?": " and so on",
    r"\bused e\.g\.": "used",
    r"\b(an? )?(informal|slang|colloquial|general)( or slang)? (terms?|names?|words?) for ": "",
    r"\bEskimos?\b": "Inuit",
    r"\bgay\b": "cheerful",
}
_JARGON = re.compile(r"\b(genus|genera|subfamily|[A-Z]\w+(?:idae|aceae))\b")
_FACT = re.compile(r"(\w+ly )?(\w+ed|found|grown|native) (in|to|for|as|by) ")
_REMARK = re.compile(
    r"(used|usually|often|especially|sometimes|also|as in|typically|e\.g|i\.e|see|compare|not used|so called"
    r"|and|or|but|some|most|many|found|native|widely|common|formerly|originally|now|has|is|are|it|they|can|may)\b"
)


class Wording(NamedTuple):
    text: str
    cost: float


def wordings(sense: Sense, wordnet: WordNet, is_familiar: Callable[[str], bool]) -> Iterator[Wording]:
    """Pieces of the gloss, then synonyms, then what it is a kind of."""
    synset = sense.synset
    yield from gloss_wordings(synset, wordnet)
    synonyms = [
        lemma
        for lemma in synset.lemmas
        if lemma != sense.lemma and is_familiar(lemma) and wordnet.share_as(lemma, synset.part) >= 0.5
    ][:3]
    for index, synonym in enumerate(synonyms):
        yield Wording(_like(synonym, synset.part), 3.6)
        for other in synonyms[index + 1 :]:
            if synonym[:3] != other[:3]:
                yield Wording(_like(f"{synonym} or {other}", synset.part), 2.8)
    is_satellite = synset.part == "adj" and not any(pointer.symbol == "!" for pointer in synset.pointers)
    for broader in wordnet.linked(synset, "&" if is_satellite else "@")[:1]:
        if broader.topic == _MOST_GENERAL_NOUNS:
            continue
        if synset.part == "noun" and is_familiar(broader.lemmas[0]):
            yield Wording(f"a kind of {broader.lemmas[0]}".replace("_", " "), 3.6)
        for text, cost in gloss_wordings(broader, wordnet):
            yield Wording(text, cost + 4.6)
    if synset.part == "adj":
        near = [similar.lemmas[0] for similar in wordnet.linked(synset, "&")]
        for lemma in filter(is_familiar, near):
            yield Wording(_like(f"much the same as {lemma}", "adj"), 3.8)
        for opposite, _ in wordnet.linked_lemmas(sense, "!"):
            if is_familiar(opposite):
                yield Wording(f"the opposite of {opposite}".replace("_", " "), 2.6)


def gloss_wordings(synset: Synset, wordnet: WordNet) -> Iterator[Wording]:
    pieces = clauses(synset.gloss)
    joined = "; ".join(pieces[:2])
    is_brief = len(joined) <= COMFORTABLE_LENGTH and not _FACT.match(joined) and "acronym" not in joined
    if is_brief and (phrase := _as_phrase(joined, synset.part, wordnet)):
        yield Wording(phrase, _thinness(joined, synset.part) / 2)
    for index, clause in enumerate(pieces):
        # Spelling out LASER gives it away.
        if (index and _REMARK.match(clause)) or "acronym" in clause:
            continue
        # A noun's later clauses are mostly facts about it, not definitions.
        is_fact = not clause.startswith(("a ", "an ", "the ")) if index else _FACT.match(clause)
        lateness = 2.2 if is_fact and synset.part == "noun" else 0.4 * bool(index)
        for text, cost in shortenings(clause, synset.part, wordnet):
            if phrase := _as_phrase(text, synset.part, wordnet):
                yield Wording(phrase, cost + lateness + 1.5 * bool(_JARGON.search(phrase)))


def clauses(gloss: str) -> list[str]:
    """The gloss without its examples, brackets and Latin names, split at its semicolons."""
    text = gloss.partition('"')[0]
    for _ in range(2):
        text = re.sub(r" ?\([^()]*\)", "", text)
    text = _LATIN.sub("", text)
    for old, new in _REWORDED.items():
        text = re.sub(old, new, text)
    return [clause for piece in re.split("[;:]", text) if (clause := " ".join(piece.split()).strip(" ,.-"))]


def shortenings(clause: str, part: str, wordnet: WordNet) -> Iterator[Wording]:
    """The clause, and each beginning of it that is a whole thought."""
    clause = _FILLER.sub("any of various ", clause)
    if clause.split()[-1] not in ("a", "an", "the", "or", "and", "as", "e.g"):
        yield Wording(clause, _thinness(clause, part) / 2)
    for boundary, cost in ((_ASIDE, 0.3), (_NEW_THOUGHT, 0.9), (_DETAIL, 1.2)):
        for cut in boundary.finditer(clause):
            start = clause[: cut.start()]
            words = tokens(start)
            if len(words) < 2 or words[-1] in SMALL_WORDS or _UNFINISHED.search(start):
                continue
            if boundary is _DETAIL and (_telling_words(start) < 3 or _OPEN_CLAUSE.search(start)):
                continue
            if wordnet.share_as(words[-1], "noun") >= 0.3 or (boundary is _ASIDE and part != "noun"):
                yield Wording(start, cost + _thinness(start, part))


def without_spoilt_choices(text: str, is_safe: Callable[[str], bool]) -> str:
    """For TOXIC, "caused by a toxin or poison" becomes "caused by a poison"."""

    def safe_one(pair: re.Match[str]) -> str:
        safe = [word for word in pair.groups() if is_safe(word)]
        alike = pair[1].endswith(("ing", "ed", "ly")) == pair[2].endswith(("ing", "ed", "ly"))
        return safe[0] if len(safe) == 1 and alike and safe[0] not in SMALL_WORDS else pair[0]

    # Only at either end is it clear that the two words stand for each other.
    mended = re.sub(r"(?:^|(?<=^to )|(?<=^a ))(\w+) or (\w+)(?= )", safe_one, text)
    mended = re.sub(r"(?<=\w )(\w+) or (\w+)$", safe_one, mended)
    if mended == text:
        return text
    return re.sub(r"\ba (?=[aeio])", "an ", re.sub(r"\ban (?=[^aeiouh])", "a ", mended))


def length_cost(text: str) -> float:
    return len(text) / 200 + max(len(text) - COMFORTABLE_LENGTH, 0) / 16


def _telling_words(text: str) -> int:
    return len(set(tokens(text)) - SMALL_WORDS - {"various", "numerous", "several"})


def _thinness(text: str, part: str) -> float:
    """A noun needs more said of it: "a garment" is no definition, but "to walk heavily" is."""
    return max(4 - _telling_words(text), 0) ** 2 * (0.45 if part == "noun" else 0.2)


def _like(synonyms: str, part: str) -> str:
    lead = {"noun": "another word for ", "verb": "to "}.get(part, "")
    return lead + synonyms.replace("_", " ")


def _as_phrase(text: str, part: str, wordnet: WordNet) -> str:
    """Led by a small letter, and a verb by "to". Nothing, if it cannot be."""
    if re.search(r"[.()\"!?]", text) or not text[:1].isalpha():
        return ""
    first = tokens(text)[0]
    if text[0].isupper() and part == "noun" and first not in SMALL_WORDS:
        return f"a kind of {text}"
    if part == "noun" and re.match(r"\w+[^s]s (?!of )", text) and wordnet.share_as(first, "verb") > 0.5:
        return f"it {text}"
    text = text[0].lower() + text[1:]
    if part == "verb" and first != "to":
        return f"to {text}" if wordnet.senses(first, "verb") or first.endswith("ly") else ""
    return text
