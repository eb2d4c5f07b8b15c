"""Whatever the player pasted, dropped or picked."""

from clutch.api.protocol import Json
from clutch.budget import Stream
from clutch.reading.plain import decoded
from clutch.reading.text import read_text, read_word_list
from clutch.reading.tidy import for_the_master, tidied
from clutch.wordle.rules import parse_word


def text(request: Json) -> Stream[Json]:
    given = decoded(bytes(request["bytes"])) if "bytes" in request else request["text"]
    expect = request.get("expect", "anything")
    if expect == "list":
        yield {"words": list(dict.fromkeys(map(parse_word, read_word_list(given))))}
        return
    reading = read_text(given, 0 if request.get("zeroBased") else 1, prefer_list=expect == "master")
    yield (for_the_master if expect == "master" else tidied)(reading).as_json()


def image(request: Json) -> Stream[Json]:
    from clutch.lexicon.builtin import builtin_lexicon
    from clutch.reading.screenshot import read_screenshot

    yield None
    lexicon = builtin_lexicon()
    reading = yield from read_screenshot(
        request["width"], request["height"], bytes(request["bytes"]), lexicon
    )
    yield reading.as_json()


HANDLERS = {"text": text, "image": image}
