"""History, variations, seeds and linked widgets."""

import ipywidgets
import pytest
from support import BROKEN, GOOD, fenced, p5

import liminal_nb as lm

RED = p5("background(level, 0, 0); circle(9, 9, 9);", top="const level = 50; // 0..255")


def test_history_has_attempts_and_versions_and_can_be_branched_from(model):
    model.says(fenced(BROKEN), fenced(RED))
    piece = lm.create("a dot", "p5", max_iterations=2)
    piece.params["level"] = 90
    piece.reseed(7)
    history = piece.history()
    assert history.labels == ["attempt 1", "a dot", "level 90", "seed 7"]
    assert history.diff(1, 2).splitlines()[1:3] == [
        "-const level = 50; // 0..255",
        "+const level = 90; // 0..255",
    ]
    piece.go_to(history[0])
    piece.edit(piece.code.replace("noSuchThing()", "point(1, 1)"))
    assert (piece.version.parent, len(piece.history())) == (history[0].id, 5)


@pytest.mark.parametrize("domain", ["p5", "svg", "glsl", "strudel"])
def test_variations_work_differ_and_come_back_the_same(domain):
    piece = lm.create("monochrome waves", domain)
    variations = piece.vary(3)
    checks = [each.check() for each in (piece, *variations)]
    assert all(each.critique.works for each in checks)
    assert len({each.still for each in checks}) == 4
    variations.picked = variations[2]
    if domain == "svg":
        assert piece.vary(3).picked.id == variations[2].id
    assert len(piece.history()) == len(piece.run.attempts)


def test_a_seed_sheet_keeps_the_code():
    sheet = lm.sketch(GOOD).seeds(3)
    assert ({each.code for each in sheet}, len({each.check().still for each in sheet})) == (
        {GOOD},
        3,
    )


def test_what_has_nothing_to_vary_needs_a_model(model):
    piece = lm.sketch(plain := p5("circle(99, 99, 50);"))
    with pytest.raises(lm.InputError, match="every seed looks the same"):
        piece.seeds()
    with pytest.raises(lm.InputError, match="name a model"):
        piece.vary(model="none")
    model.says(fenced(plain.replace("50", "60")))
    assert "60" in piece.vary(2)[1].code
    calls = len(model.requests)
    piece.vary(2)
    assert len(model.requests) == calls


def test_a_linked_slider_goes_both_ways_and_a_drag_is_one_version():
    piece, slider = lm.sketch(RED), ipywidgets.IntSlider(max=300)
    untie = piece.link(level=slider)
    assert slider.value == 50
    for value in (60, 70, 300):
        slider.value = value
    assert (piece.params["level"], piece.history().labels) == (255, ["your code", "level 255"])
    piece.params["level"] = 5
    assert slider.value == 5
    untie()
    slider.value = 9
    assert piece.params["level"] == 5
