import re

import pytest

from clutch.errors import InputError
from clutch.lexicon.builtin import hidden_words
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS, terminal_weights


@pytest.mark.parametrize("length", TERMINAL_LENGTHS)
def test_every_length_has_its_words_once_each_and_none_that_is_hidden(length):
    words = list(terminal_weights(length))
    assert len(set(words)) == len(words) > 300
    assert all(map(re.compile(f"[a-z]{{{length}}}").fullmatch, words))
    assert hidden_words().isdisjoint(words)


@pytest.mark.parametrize(
    ("commoner", "rarer"),
    [("books", "abbey"), ("walking", "abdomen"), ("wanted", "abacus"), ("circumstances", "abbreviations")],
)
def test_a_common_inflection_comes_before_a_rarer_word(commoner, rarer):
    words = list(terminal_weights(len(rarer)))
    assert words.index(commoner) < words.index(rarer)


@pytest.mark.parametrize("length", [3, 16])
def test_another_length_is_refused(length):
    with pytest.raises(InputError, match=f"4 to 15 letters, not {length}"):
        list(terminal_weights(length))
