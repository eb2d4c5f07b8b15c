"""Sorts WordNet's senses into the kinds of `clutch.lexicon.meanings`."""

from tools.dictionary.wordnet import Synset, WordNet

USUAL_KINDS = {"noun": "noun", "verb": "action", "adj": "describing", "adv": "adverb"}
PLAIN_KINDS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
"""For a word that its own kind would give away, as "a describing word" would WORDLESS."""

_BY_TOPIC = {
    "animal": (5,),
    "plant": (20,),
    "food": (13,),
    "person": (18,),
    "body": (8,),
    "object": (6,),
    "place": (15,),
    "nature": (17, 19),
    "material": (27,),
    "feeling": (12,),
    "time": (28,),
    "amount": (23,),
    "group": (14,),
    "language": (10,),
    "action": (4,),
    "event": (11, 22),
    "idea": (7, 9, 16, 26),
}
_BY_ANCESTOR = {
    "body": {("body_part", 8), ("body_covering", 8)},
    "material": {("fabric", 6), ("building_material", 6), ("animal_material", 27)},
    "clothing": {("clothing", 6), ("footwear", 6), ("jewelry", 6)},
    "place": {(each, 6) for each in ("building", "housing", "area", "establishment", "way", "workplace")},
    "object": {("award", 10), ("coin", 21)},
    "colour": {("color", 7)},
    "sound": {("sound", 11), ("music", 10), ("sound", 7), ("utterance", 10)},
    "sport": {("sport", 4), ("game", 4)},
    "action": {("dance", 10), ("gesture", 10), ("facial_expression", 10)},
    "noun": {("signal", 10), ("visual_communication", 10), ("show", 10), ("indication", 10)},
    "feeling": {("feeling", 3), ("emotional_state", 26)},
    "animal": {("animal", 3)},
    "person": {("person", 3)},
    "drink": {("beverage", 13)},
    "food": {("food", 3), ("food", 13)},
}
"""By the first lemma and the topic of a broader synset. These cut across the topics, and come first."""
_KIND_OF_TOPIC = {topic: kind for kind, topics in _BY_TOPIC.items() for topic in topics}
_FRAMES_WITHOUT_A_DOER = frozenset((1, 3, 4, 5, 10, 11, 12, 23, 34, 35))
_ANIMAL, _STATIVE = 5, 42


def kind_of(synset: Synset, wordnet: WordNet) -> str:
    if synset.part == "verb" and synset.frames <= _FRAMES_WITHOUT_A_DOER:
        return "verb" if synset.topic == _STATIVE else "event"
    if synset.part != "noun":
        return USUAL_KINDS[synset.part]
    ancestors = {(broader.lemmas[0], broader.topic) for broader in wordnet.ancestors(synset)}
    for kind, roots in _BY_ANCESTOR.items():
        if roots & ancestors:
            return kind
    # The topic also holds what animals have, such as a plume or a cocoon.
    return "nature" if synset.topic == _ANIMAL else _KIND_OF_TOPIC.get(synset.topic, "noun")
