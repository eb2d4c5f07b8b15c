"""The page's door."""

import pytest

from clutch.lexicon import builtin
from tests.unit.positions import asked, game
from tools import messages

BOARD = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]


def fit(rows, pencil=None, variant=(), **request):
    return asked("fit.fit", listing={"game": game(rows, **dict(variant)), "pencil": pencil}, **request)


def test_fit_pages_a_shape_and_keeps_only_the_stars_that_fit():
    result = fit(BOARD, "_ocha", offset="1", limit=2, starred=["mocha", "havoc", "planet"])
    assert (result["count"], result["page"], result["starred"]) == ("136", ["bocha", "docha"], ["mocha"])
    assert [result["keys"].get(letter) for letter in "oasq"] == ["g", "y", "b", None]


def test_counts_beyond_a_javascript_number_stay_exact():
    result = fit([], variant={"length": 11, "alphabet": "äöüß"}, offset=str(30**11 - 1), limit=5)
    assert (result["count"], result["page"]) == (str(30**11), ["z" * 11])


def test_millions_of_shapes_are_counted_and_only_the_first_are_sent():
    result = fit(["atmospheric:" + "y" * 11], variant={"length": 11}, shape_limit=3)
    assert (result["shape_count"], len(result["shapes"])) == (14_684_570, 3)


def test_python_says_when_a_game_is_over():
    def ending(rows, tries):
        result = fit(rows, variant={"tries": tries})
        return result["ending"], result["solved_in"]

    assert [ending(BOARD, 3), ending(BOARD, 4)] == [("lost", None), (None, None)]
    assert ending([*BOARD, "mocha:ggggg"], 4) == ("won", 4)


def test_a_clash_comes_with_the_figures_of_the_rows_above_it():
    result = fit(["slate:bbybb", "chair:bbbbb", "poach:bgyyy"])
    assert result["conflict"]["row"] == 1
    assert result["count"] == fit(["slate:bbybb"])["count"]


def test_remarks_name_the_unlisted_guess_but_no_word_that_fits():
    result = asked("words.remarks", game=game([*BOARD[:2], "qoach:bgyyy"]))
    assert result == {"unlisted": ["qoach"], "foreign": None, "wordless": None, "fixes": []}


def test_an_own_list_that_leaves_no_word_says_that_it_is_in_use():
    played = game(BOARD, answers=["crane"])
    said = [
        asked("words.remarks", game=played)["wordless"],
        asked("words.words", game=played, limit=1)["note"],
        asked("hints.ladder", game=played, revealed=["count"])["offers"][0]["hint"]["text"],
        asked("best.best", game=played)["problem"],
    ]
    assert all("No word in your own list fits" in text for text in said)


def test_allowed_guesses_alone_limit_the_words_and_keep_their_weights():
    allowed = asked("read.list", b"macho nacho zzzzz achoo crane", role="guesses")["list"]
    played = game(BOARD[:2]) | {"variant": {"guesses": allowed}}
    found = asked("words.words", game=played, limit=9)["words"]
    assert {each["word"] for each in found} == {"macho", "nacho", "achoo"}
    assert found[0]["chance"] > found[-1]["chance"]
    assert {each["word"] for each in asked("best.best", game=played)["guesses"]} <= set(allowed["words"])


def test_a_longer_search_is_offered_only_where_there_is_one():
    further = [asked("best.best", game=game(rows))["further"] for rows in ([], ["fuzzy:bbbbb"], BOARD)]
    assert further == [False, True, False]
    assert not asked("best.best", game=game(refused=["crane"]))["further"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"row": []}, 'The game has the unknown key "row"'),
        ({"variant": {"lenght": 6}}, 'unknown key "lenght"'),
        ({"variant": {"length": "6"}}, "length must be a whole number"),
        ({"variant": {"boards": 2}}, "has 2 boards"),
        ({"rows": [{"word": "slate"}]}, "lacks marks"),
        ({"rows": "slate:bbybb"}, "rows must be a list"),
        (game(["slat:bbbbb"]), "4 letters but 5 marks"),
        (
            game(["planet:bbbbbb"]),
            "has 6 letters, but this game's words have 5. To change the game, tap Wordle",
        ),
        (game(["sueño:bbbbb"]), "has Ñ"),
        (game(BOARD, tries=2), "at most 2 rows"),
        (game([], answers=["slate", "planet"]), "not of 5 letters"),
    ],
)
def test_bad_input_is_a_problem_not_an_exception(given, cause):
    assert cause in asked("fit.fit", listing={"game": given})["problem"]


def test_an_unknown_key_at_the_top_is_refused_too():
    assert 'unknown key "rows"' in asked("fit.fit", rows=BOARD)["problem"]


def test_only_handlers_can_be_called():
    with pytest.raises(LookupError):
        asked("positions.position_in")


def test_the_export_is_the_list_on_show_while_a_row_waits_for_its_colours():
    assert len(asked("fit.export", game=game([*BOARD, "mocha:bbbbb"]))["text"].split()) == 136


def test_a_pack_that_is_not_there_is_asked_for(monkeypatch, tmp_path):
    builtin.builtin_lexicon(4), builtin.builtin_lexicon(5)
    monkeypatch.setattr(builtin, "PACKS", tmp_path)
    assert asked("words.words", game=game(length=10, tries=19), limit=1) == {
        "needs": str(tmp_path / "en-10.txt")
    }


def test_the_pages_types_are_those_of_the_handlers():
    assert messages.FILE.read_text(encoding="utf-8") == messages.declarations(), (
        "run build.py regenerate messages"
    )
