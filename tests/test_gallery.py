import re

import pytest
from playwright.sync_api import sync_playwright
from support import GOOD, p5
from support.lab import pixels, until

import liminal_nb as lm
from liminal_nb import brain, commands
from liminal_nb.stage import find_browser

MARKUP = "<img src=x onerror=alert(1)> [a](b)"


@pytest.fixture
def pieces():
    return [
        lm.create(brief, "svg") for brief in ("mountains at dusk", "ocean waves", f"ferns {MARKUP}")
    ]


def test_it_is_a_sequence_of_the_newest_first(pieces):
    gallery, ids = lm.gallery(), [each.id for each in pieces[::-1]]
    own = lm.sketch(GOOD)
    own.edit(GOOD + "// from Python\n")
    assert [each.id for each in gallery] == [own.first_version.id, *ids]
    assert ([each.id for each in gallery[:0:-2]], gallery[-1].id, gallery[9:]) == (
        [ids[2], ids[0]],
        ids[2],
        [],
    )
    assert (len(lm.gallery(domain="svg")), pieces[0] in gallery) == (3, True)
    with pytest.raises(IndexError):
        gallery[4]


def test_search_by_words_and_by_meaning(pieces):
    lm.sketch(f"// A portrait of rain\n{GOOD}")
    assert [each.title for each in lm.gallery("mountain")] == ["mountains at dusk"]
    assert lm.gallery().search('"rain" OR (')[0].domain == "p5"
    assert not lm.gallery("a spreadsheet")
    if brain.can_search_by_meaning():
        assert [lm.gallery("the sea")[0].title for _ in range(2)] == ["ocean waves"] * 2


def test_stars_and_deleting_with_undo(pieces):
    gallery = lm.gallery()
    gallery.star(variation := pieces[0].vary(1)[0])
    assert [each.id for each in gallery.starred] == [variation.id]
    for piece in gallery:
        gallery.delete(piece)
    assert lm.create("ocean waves", "svg").replayed
    assert not lm.gallery()
    assert [lm.gallery().undo().id for _ in range(4)] == [
        *(each.id for each in pieces),
        variation.id,
    ]
    assert len(gallery.starred) == 1
    with pytest.raises(lm.InputError, match="Nothing has been deleted"):
        gallery.undo()


def test_the_site_plays_from_a_disk_and_holds_no_data_or_markup(pieces, tmp_path):
    lm.sketch(
        p5("background(data.word.length); circle(9, 9, 9);"), data={"word": "Zebulon"}
    ).check()
    lm.sketch(p5("background(0, 200, 0); circle(9, 9, 9);"))
    assert commands.main(["gallery", "--site", "site"]) == 0
    assert len(list(tmp_path.glob("site/pieces/*.html"))) == 4
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page(offline=True)
        page.goto((tmp_path / "site/index.html").as_uri())
        assert (page.locator("img").count(), MARKUP in page.inner_text("main")) == (5, True)
        page.get_by_role("link").first.click()
        until(lambda: pixels(page.locator(".liminal-stage"))[99, 99].tolist() == [0, 200, 0])
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(lm.InputError, match="would be lost"):
        lm.gallery().export(tmp_path)


def test_plain_files_load_again_and_keep_the_users_changes(pieces):
    lm.gallery().star(pieces[2])
    (folder,) = lm.gallery(starred=True).write("art")
    assert lm.load(folder / "piece.svg").code == pieces[2].code
    assert not re.search(r"(?<!\\)<img|\[a\]\(b", (folder / "README.md").read_text())
    (folder / "README.md").write_text("my notes")
    lm.gallery().write("art")
    assert (folder / "README.md").read_text() == "my notes"
