"""Slurs and obscenities in a player's own lists."""

import pytest

import clutch
from clutch.wordle.lists import lexicon_of
from clutch.wordle.variant import Variant, WordList
from tests.shared_data import needs_shared, shared_words

ENGLISH = ["bitch", "ditch", "hitch", "pitch", "witch", "whore"]


def shown(*clues, **game):
    return {each.word for each in clutch.words(*clues, **game)}


def test_they_count_as_answers_but_are_neither_shown_nor_suggested():
    found = clutch.words("witch:bgggg", answers=ENGLISH)
    assert {each.word: each.chance for each in found} == dict.fromkeys(["ditch", "hitch", "pitch"], 1 / 4)
    options = clutch.ranked_guesses(answers=ENGLISH, guesses=[*ENGLISH, "dildo"], seconds=1)
    assert {each.word for each in options} <= shown(answers=ENGLISH)


@pytest.mark.parametrize("whole", [False, True])
def test_a_list_of_guesses_alone_suggests_none_but_accepts_them(whole):
    lexicon = lexicon_of(Variant(guesses=WordList((*ENGLISH, "wigga"), whole=whole)))
    assert not {"bitch", "wigga"} & set(lexicon.guesses)
    assert lexicon.is_listed("wigga")


def test_play_finds_them_and_plays_none_while_another_word_fits():
    played = clutch.play(ENGLISH, answers=ENGLISH)
    assert played.lost == []
    assert not {"bitch", "whore"} & {word for game in played.games.values() for word in game[:-1]}
    assert clutch.play([["bitch", "whore"]], boards=2, answers=ENGLISH).lost == []
    assert clutch.play(["whore"], answers=["crane", "slate"], guesses=ENGLISH).lost == []


def test_the_english_ones_are_ordinary_words_in_another_language():
    assert "slut" in shown(answers=["slut", "hund", "katt", "barn", "vatt"])
    spanish = ["negro", "perro", "gatos", "putas", "leche"]
    assert "negro" in shown(answers=spanish)
    assert shown(answers=spanish, language="es") == set(spanish) - {"putas"}


def test_a_dictionary_is_english_however_many_strange_words_it_has():
    familiar = sorted(lexicon_of(Variant()).familiar)
    strange = [start + word[2:] for start in ("qx", "zx", "jx") for word in familiar]
    assert "bitch" not in shown(answers=[*familiar, *strange, "bitch"])


@needs_shared
@pytest.mark.thorough
def test_thorough_play_on_two_lists_still_reaches_the_published_optimum():
    answers, guesses = shared_words("answers_2315"), shared_words("guesses_12972")
    assert clutch.play(answers, answers=answers, guesses=guesses, opener="salet", thorough=True).total == 7920
