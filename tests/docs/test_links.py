from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from alcsviz.manual import CONTENTS, DOCS, pages
from alcsviz.manual.page import read_page
from tests.docs.markdown import find
from tests.docs.pictures import FILES

each_page = pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)


def targets(page, xpath):
    """The file and the anchor of each address that is not on the web."""
    addresses = [address for address in map(urlsplit, find(page, xpath)) if not address.scheme]
    return [((page.parent / unquote(a.path)).resolve() if a.path else page, unquote(a.fragment)) for a in addresses]


@each_page
def test_links_lead_to_a_file_and_anchors_to_a_heading(page):
    links = targets(page, "//a/@href")
    assert [path for path, _ in links if not path.exists()] == []
    anchored = [(path, anchor) for path, anchor in links if anchor]
    assert [(p.name, a) for p, a in anchored if a not in {section.anchor for section in read_page(p).sections}] == []


@each_page
def test_pictures_open_and_are_described(page):
    for path, _ in targets(page, "//img/@src"):
        with Image.open(path) as picture:
            picture.verify()
    assert find(page, "//img[not(normalize-space(@alt))]/@src") == []


def test_the_contents_list_every_page():
    assert set(DOCS.rglob("*.md")) - {path for path, _ in targets(CONTENTS, "//a/@href")} == {CONTENTS}


def test_every_picture_is_shown_and_can_be_remade():
    shown = {path for page in pages() for path, _ in targets(page, "//img/@src")}
    assert set((DOCS / "images").iterdir()) == shown == {DOCS / "images" / file for file in FILES}
