"""The artist's firm constraints, and refinements that keep to what was asked."""

import pytest
from support import GOOD, fenced

import liminal_nb as lm

COLOURED = GOOD.replace("beginShape", "stroke(random(['red', 'green', 'blue'])); beginShape")
WORDY = (
    GOOD
    + "const plain = draw; draw = () => { plain(); fill(0); textSize(30); text('hello', 50, 50); };\n"
)
THICK = GOOD.replace("1.2", "2")
TUNE = 'setcpm(30); $: note("{}").s("piano")\n'


@pytest.mark.parametrize(
    ("brief", "domain", "breaks", "keeps", "commitment"),
    [
        ("lines, monochrome", "p5", COLOURED, GOOD, "monochrome"),
        ("ink, no text", "p5", WORDY, GOOD, "no text"),
        ("ink, under 30 lines", "p5", GOOD + "// more\n" * 20, GOOD, "at most 29 lines of code"),
        (
            "ink, without red",
            "p5",
            THICK.replace("stroke(30)", "stroke('#d81e1e')"),
            THICK.replace("stroke(30)", "stroke('darkorange')"),
            "no red",
        ),
        (
            "a tune in D minor",
            "strudel",
            TUNE.format("d4 f#4 a4 b4"),
            TUNE.format("d4 f4 a4 c#5 d4 e4 f4 g4"),
            "in D minor",
        ),
    ],
)
def test_a_piece_that_breaks_one_is_refused(model, brief, domain, breaks, keeps, commitment):
    model.says(fenced(breaks), fenced(keeps))
    piece = lm.create(brief, domain, max_iterations=2)
    assert (piece.code, piece.run.commitments) == (keeps, (commitment,))
    assert f"It breaks a commitment: {commitment}." in model.prompt(1)
    model.says(fenced(breaks))
    with pytest.raises(lm.CreationError, match=commitment):
        lm.create(brief, domain, max_iterations=1)


@pytest.mark.parametrize(
    ("briefs", "standing"),
    [
        (["silver fish in black ink"], ()),
        (["less red, 40 lines of rain"], ()),
        (["no red circles"], ()),
        (["black and white with red and blue"], ()),
        (
            ["rain, no flashing or text, no more than 90 lines"],
            ("at most 90 lines of code", "no text"),
        ),
        (["monochrome rain, no text", "warmer", "slower"], ("monochrome", "no text")),
        (["monochrome rain, no text", "in colour"], ("no text",)),
        (["monochrome rain, no text", "add a title"], ("monochrome",)),
        (["rain, no green", "more green"], ()),
    ],
)
def test_which_stand_after_refinements(model, briefs, standing):
    model.says(*(fenced(f"{GOOD}// {number}\n") for number in range(len(briefs))))
    piece = lm.create(briefs[0], "p5", max_iterations=1)
    for text in briefs[1:]:
        piece = piece.refine(text, max_iterations=1)
    assert piece.run.commitments == standing


def test_a_refinement_is_held_to_an_earlier_one_unless_the_artist_broke_it_by_hand(model):
    model.says(fenced(GOOD), fenced(COLOURED), fenced(THICK))
    piece = lm.create("monochrome lines", "p5")
    assert piece.refine("thicker").code == THICK
    piece.edit(COLOURED)
    model.says(fenced(COLOURED.replace("1.2", "2")))
    assert piece.refine("thicker", max_iterations=1).run.commitments == ()


@pytest.mark.parametrize("domain", ["p5", "svg", "glsl"])
def test_the_composer_keeps_them(domain):
    piece = lm.create("a landscape, monochrome, no text, under 45 lines", domain)
    assert len(piece.code.splitlines()) < 45
    assert len(piece.run.commitments) == 3


def test_a_refinement_that_rewrites_the_piece_or_drops_a_hand_edit_is_sent_back(model):
    model.says(fenced(GOOD))
    piece = lm.create("ink", "p5")
    mine = "const signedBy = 'the artist';\n"
    piece.edit(GOOD + mine)
    other = "setup = () => { createCanvas(99, 99); for (const n of Array(99).keys()) square(n % 10 * 10, n, 7); };\n"
    model.says(fenced(other), fenced(THICK), fenced(THICK + mine))
    refined = piece.refine("thicker")
    assert refined.code == THICK + mine
    assert "of the piece is left" in repr(refined.run.attempts[0].critique)
    assert "own line is gone" in repr(refined.run.attempts[1].critique)
