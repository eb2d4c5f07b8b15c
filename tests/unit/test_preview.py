"""The tags that a chat app reads when the page's link is shared."""

import re

import pytest

from tests.shared_data import ROOT
from tools.downloads import BuildError
from tools.site import with_preview_at

PAGE = (ROOT / "index.html").read_text(encoding="utf-8")


def tags_of(page):
    return dict(re.findall(r'<meta \w+="((?:og|twitter):\w+)" content="([^"]+)">', page))


@pytest.mark.parametrize("address", ["https://example.org/clutch", "https://example.org/clutch/"])
def test_the_picture_is_one_of_the_sites_own_at_its_whole_address(address):
    picture = tags_of(with_preview_at(address, PAGE))["og:image"]
    assert picture == "https://example.org/clutch/static/icons/icon-512.png"
    assert (ROOT / picture.removeprefix("https://example.org/clutch/")).exists()


def test_without_an_address_the_preview_has_only_words():
    assert tags_of(with_preview_at("", PAGE)).keys() == {
        "og:type",
        "og:title",
        "og:description",
        "twitter:card",
    }


def test_half_an_address_is_refused():
    with pytest.raises(BuildError, match="must start with https://"):
        with_preview_at("example.org/clutch", PAGE)
