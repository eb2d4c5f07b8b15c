import json

import pytest

from clutch.api import answer


def last(kind, **request):
    messages = [json.loads(text) for text in answer(json.dumps({"kind": kind, **request})) if text]
    return messages[-1].get("value", messages[-1])


def test_fit_pages_a_shape_and_keeps_only_the_stars_that_fit():
    rows = ["slate:bbybb", "chair:yyybb", "poach:bgyyy"]
    result = last("fit.fit", rows=rows, shape="_ocha", offset=1, limit=2, starred=["mocha", "havoc"])
    assert (result["count"], result["page"], result["starred"]) == (136, ["bocha", "docha"], ["mocha"])
    assert [result["keys"].get(letter) for letter in "oasq"] == ["g", "y", "b", None]


def test_a_clash_comes_with_the_figures_of_the_rows_above_it():
    result = last("fit.fit", rows=["slate:bbybb", "chair:bbbbb", "poach:bgyyy"])
    assert result["conflict"]["row"] == 1
    assert result["count"] == last("fit.fit", rows=["slate:bbybb"])["count"]


def test_remarks_name_the_unlisted_guess_but_no_word_that_fits():
    result = last("words.remarks", rows=["slate:bbybb", "chair:yyybb", "qoach:bgyyy"])
    assert result == {"unlisted": ["qoach"], "wordless": False, "fixes": []}


def test_bad_input_is_a_problem_not_an_exception():
    assert "4 letters" in last("fit.fit", rows=["slat:bbbbb"])["problem"]


def test_only_handlers_can_be_called():
    with pytest.raises(LookupError):
        last("board.board_of")


def test_the_export_is_the_list_on_show_while_a_row_waits_for_its_colours():
    rows = ["slate:bbybb", "chair:yyybb", "poach:bgyyy", "mocha:bbbbb"]
    assert len(last("fit.export", rows=rows, order="alphabetical")["text"].split()) == 136
