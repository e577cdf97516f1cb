"""Taste: the critics, the gate, the evaluator's eyes and the board."""

import json

import pytest
from support import DULL, GOOD, case, fenced, p5

import liminal_nb as lm

RINGS = (
    "background(245); noFill(); stroke(20); for (let d = 10; d < 150; d += 9) circle(100, 100, d);"
)
TUNE = 'note("c4 e4 g4 b4 d5 a4 f4 d4").s("triangle")'


def advice(code, domain=None):
    return {each.rule: each.message for each in lm.critique(lm.sketch(code, domain)).findings}


@pytest.mark.parametrize(
    ("rule", "code", "words"),
    [
        ("contrast", p5(RINGS + "background(245, 225);"), "only 0.0"),
        ("harmony", p5("colorMode(HSB); noStroke(); for (let x = 0; x < 200; x += 5) { fill(x * 1.8, 90, 90); rect(x, 0, 5, 200) }"), "four main hues"),
        ("balance", p5("translate(5, 5); scale(0.4);" + RINGS), "toward the top left"),
        ("framing", p5("translate(100, 0);" + RINGS), "off the right edge"),
        ("noise", p5("", RINGS + "loadPixels(); for (let i = 0; i < pixels.length; i++) if (i % 4 < 3) pixels[i] += random(-150, 50); updatePixels();"), "static"),
        ("jitter", p5("background(99); for (let i = 0; i < 300; i++) circle(random(200), random(200), 4);"), "jitters"),
        ("legibility", p5(RINGS + "fill(0); textSize(2); text('tiny words', 80, 190);"), "“tiny words”, at the bottom, is 5 px"),
        ("overflow", p5(RINGS + "fill(0); textSize(50); text('far too wide', 60, 190);"), "of “far too wide” is cut off"),
        ("overflow", '<div style="width:200px;overflow:hidden;font:90px serif;white-space:pre">boxed in here</div>', "cut off"),
        ("loudness", TUNE + ".gain(0.01)", "dBFS"),
        ("clipping", TUNE + ".gain(9)", "the first at 0.0 s"),
        ("gaps", 'note("<c4 ~ ~ ~>").clip(0.1)', "last at 0."),
        ("consonance", 'note("c4 c#4 d4 eb4 e4 f4 f#4 g4 ab4 a4 bb4 b4")', "nearest key"),
    ],
)  # fmt: skip
def test_a_critic_says_what_it_measured_and_where(rule, code, words):
    assert words in advice(code)[rule]


def test_the_undamaged_pieces_get_no_advice_and_ink_on_paper_passes():
    assert advice(p5(RINGS)) == advice(TUNE) == {}
    assert lm.critique(lm.load(case("p5_ink_minimal"))).passes("moderate")


@pytest.mark.parametrize(
    ("brief", "reply", "rule"),
    [
        ("a minimal dot", p5("background(245); fill(0); circle(100, 100, 30);"), "space"),
        ("a soft, misty ring", p5(RINGS + "background(245, 195);"), "contrast"),
        ("nervous specks", p5("background(99); for (let i = 0; i < 300; i++) circle(random(200), random(200), 4);"), "jitter"),
    ],
)  # fmt: skip
def test_a_style_that_the_brief_asks_for_is_no_fault(model, brief, reply, rule):
    model.says(fenced(reply))
    assert rule in advice(reply)
    assert rule not in [
        each.rule for each in lm.create(brief, "p5", max_iterations=1).run.best.critique.findings
    ]


@pytest.mark.parametrize(
    ("brief", "domain", "reply", "words"),
    [
        ("drifting rings", "p5", p5(RINGS), "every frame is the same"),
        ("drifting rings", "p5", p5("translate(min(frameCount, 30) - 30, 0);" + RINGS), "freezes after 0.7 s"),
        ("rings on black", "p5", p5(RINGS), "asks for a dark ground"),
        ("a techno beat", "strudel", 'note("c3").s("sine").slow(8).attack(2).sustain(1)\n', "asks for a beat"),
    ],
)  # fmt: skip
def test_what_the_brief_asks_for_is_measured(model, brief, domain, reply, words):
    model.says(fenced(reply))
    assert words in repr(lm.create(brief, domain, max_iterations=1).run.best.critique)


def test_the_gate_has_presets(model):
    middling = p5(RINGS + "background(245, 190);")
    model.says(fenced(middling))
    outcomes = [
        lm.create("ink", "p5", gate=gate, max_iterations=1).run.outcome
        for gate in ("lenient", "strict")
    ]
    assert outcomes == ["passed", "best"]
    with pytest.raises(lm.InputError, match="Did you mean 'strict'"):
        lm.create("ink", gate="stirct")


def test_weights_can_be_fitted_to_a_taste():
    faint = [lm.sketch(p5(RINGS + f"background(245, {veil});")) for veil in (205, 220)]
    shifted = [lm.sketch(p5(f"translate({x}, 0);" + RINGS)) for x in (35, 45)]
    assert lm.critique(faint[0]).score < lm.critique(shifted[0]).score
    fit = lm.calibrate(zip([*faint, *shifted], [5, 5, 1, 1], strict=True))
    assert (fit.before, fit.after) == (0, 1)
    assert faint[0].check().critique.score > shifted[0].check().critique.score
    lm.calibrate(None)
    assert faint[0].check().critique.score < shifted[0].check().critique.score


def looks(*met):
    return json.dumps(
        {
            "answers": [
                {"number": n, "met": each, "remark": "It is a dog."}
                for n, each in enumerate(met, 1)
            ]
        }
    )


def images_in(request):
    parts = [
        part
        for each in request.body["messages"]
        if isinstance(each["content"], list)
        for part in each["content"]
    ]
    return sum(part["type"] == "image_url" for part in parts), " ".join(
        part.get("text", "") for part in parts
    )


def test_an_evaluator_with_vision_sees_timed_frames_and_the_loop_acts_on_it(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_VISION_MODELS", "custom:fake")
    model.says(
        fenced(p5("translate(frameCount / 30, 0);" + RINGS)),
        looks(False, True, True),
        fenced(GOOD),
        looks(True, True, True),
    )
    piece = lm.create("a cat, in ink", "p5")
    count, words = images_in(model.requests[1])
    assert (count, "1. It is true to “a cat”" in words, "the frame at 0.3 s" in words) == (
        3,
        True,
        True,
    )
    assert "Not met: It is true to “a cat”. It is a dog." in model.prompt(2)
    assert piece.code == GOOD


def test_an_evaluator_sees_a_spectrogram_once_and_can_be_kept_out(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_VISION_MODELS", "custom:fake")
    model.says(looks(False))
    piece = lm.sketch(TUNE)
    assert "subject" not in lm.critique(piece, model="none").marks
    assert lm.critique(piece).marks["subject"] == lm.critique(piece).marks["subject"] == 0.2
    assert (len(model.requests), "spectrogram" in images_in(model.requests[0])[1]) == (1, True)


def test_with_no_model_the_board_weighs_the_marks_and_says_so():
    verdict = lm.board(lm.sketch(DULL))
    minimalist, expressionist, technician = verdict.stances
    assert (verdict.accepted, verdict.changes[0].rule, "No model was used" in verdict.basis) == (
        False,
        "contrast",
        True,
    )
    assert (expressionist.change.rule, "contrast 0." in expressionist.evidence) == (
        "contrast",
        True,
    )
    sparse = lm.board(lm.sketch(p5("background(245); fill(0); circle(100, 100, 24);")))
    assert [each.approves for each in sparse.stances][:2] == [True, False]
    assert "Against the Expressionist" in sparse.stances[0].reply
    assert (minimalist.member, technician.member, lm.board(lm.sketch(GOOD)).accepted) == (
        "Minimalist",
        "Technician",
        True,
    )


def test_with_a_model_the_board_is_three_branches_and_the_loop_acts_on_its_verdict(
    model, monkeypatch
):
    monkeypatch.setenv("LIMINAL_EVALUATOR_MODEL", "custom:judge")
    drafts = iter([p5(RINGS), GOOD])

    def reply(asked):
        said = [each["content"] for each in asked["messages"]]
        if asked["model"] == "fake":
            return fenced(next(drafts))
        member, approves = said[-1].split()[3].strip("."), len(model.requests) > 7
        if "Answer the other two" not in said[-1]:
            return json.dumps(
                {
                    "approves": approves,
                    "evidence": f"{member} saw it.",
                    "change": f"{member}'s wish",
                }
            )
        assert all(
            f"{name} saw it" in "".join(said)
            for name in ("Minimalist", "Expressionist", "Technician")
        )
        return json.dumps({"reply": "Agreed.", "approves": approves, "backs": "Technician"})

    model.says(reply)
    piece = lm.create("ink", "p5")
    first = piece.run.attempts[0].verdict
    assert (first.accepted, first.changes[0].text, first.basis) == (
        False,
        "Technician's wish",
        "custom:judge spoke for each member.",
    )
    assert "- Technician's wish\n- Minimalist's wish" in model.prompt(7)
    assert (piece.code, piece.run.calls) == (GOOD, 14)


def test_cards_have_plots_and_keep_text_as_text():
    piece = lm.sketch(p5(RINGS + "fill(0); textSize(50); text('<b>far too wide', 60, 190);"))
    card = lm.critique(piece)._repr_mimebundle_()["text/html"]
    assert (card.count("<img"), "&lt;b&gt;far" in card, "<b>far" in card) == (2, True, False)
    assert "<b>far" not in lm.board(piece)._repr_mimebundle_()["text/html"]
    assert lm.critique(piece).description.startswith("A light still picture in greys")
