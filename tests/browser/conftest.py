import pytest
from playwright.sync_api import sync_playwright

from tests.browser.host import Host
from tests.browser.player import Player
from tools.browser import PHONE, launch_options


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    browser = chromium.launch(**launch_options())
    yield browser
    browser.close()


@pytest.fixture
def host(dist):
    with Host(dist) as host:
        yield host


@pytest.fixture
def new_player(browser, host):
    """Makes players, each on a phone of their own unless given a `context`.

    Whatever a test does, no player may meet an uncaught error or be sent to another site.
    """
    players = []

    def new_player(context=None, **options):
        permissions = ["clipboard-read", "clipboard-write"]
        context = context or browser.new_context(**PHONE | {"permissions": permissions} | options)
        players.append(Player(context.new_page(), host.url))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    origin = host.url.removesuffix(host.prefix)
    assert [error for player in players for error in player.errors] == []
    web = [url for player in players for url in player.requests if url.startswith(("http", "ws"))]
    assert [url for url in web if not url.startswith(origin)] == []


@pytest.fixture
def player(new_player):
    return new_player()
