"""The loop, with a scripted model."""

import re
from datetime import date

import pytest
from support import BROKEN, DULL, GOOD, fenced
from support.fake_model import Raw, Stall, chat_stream

import liminal_nb as lm


def test_a_good_first_try_ends_the_run(model):
    model.says(fenced(GOOD))
    piece = lm.create("lines of ink", "p5")
    assert piece.code == GOOD
    run = piece.run
    assert (run.model, run.outcome, run.calls, run.tokens) == ("custom:fake", "passed", 1, 120)
    assert "lines of ink" in model.prompt(0)


def test_the_real_error_and_the_whole_program_go_back(model):
    model.says(fenced(BROKEN), fenced(GOOD))
    assert lm.create("ink", "p5").code == GOOD
    assert BROKEN.strip() in model.prompt(1)
    assert "line 4: ReferenceError: noSuchThing is not defined" in model.prompt(1)


def test_the_best_is_returned_and_not_the_last(model):
    model.says(fenced(DULL), fenced(BROKEN))
    piece = lm.create("ink", "p5", max_iterations=3)
    assert (piece.code.strip(), piece.run.outcome, piece.run.calls) == (DULL.strip(), "best", 3)
    assert "It runs, but it can be better" in model.prompt(1)


def test_the_wrong_colour_does_not_pass(model):
    red, blue = (GOOD.replace("stroke(30)", f"stroke('{name}')") for name in ("red", "blue"))
    model.says(fenced(red), fenced(blue))
    assert lm.create("blue lines", "p5").code == blue
    assert "asks for blue" in model.prompt(1)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (fenced(BROKEN), "noSuchThing is not defined"),
        ("I would rather not.", "held no p5.js program"),
        (chat_stream(f"```js\n{GOOD}", finish="length"), "cut off"),
        (
            lambda asked: fenced(
                asked["messages"][-1]["content"].split("```")[1].partition("\n")[2]
            ),
            "unchanged",
        ),
    ],
)
def test_when_nothing_works_it_says_why_and_composes_nothing(model, reply, cause):
    model.says(reply)
    with pytest.raises(lm.CreationError, match=cause) as failure:
        lm.create("ink", "p5", max_iterations=2)
    assert (failure.value.run.outcome, len(failure.value.run.attempts)) == ("failed", 2)


def test_a_candidate_past_a_limit_costs_only_itself(model):
    model.says('```html\n<div data-composition-id="a" data-width="99999"></div>\n```')
    with pytest.raises(lm.CreationError, match="data-width must be"):
        lm.create("a title", "hyperframes", max_iterations=1)


def test_code_left_in_the_reasoning_is_found(model):
    model.says(chat_stream(fenced(GOOD), field="reasoning_content"))
    assert lm.create("ink", "p5").code == GOOD


def test_a_provider_that_fails_later_loses_nothing_and_does_not_replay(model):
    model.says(fenced(DULL), Raw("no", 400))
    piece = lm.create("ink", "p5")
    assert (piece.code.strip(), piece.run.outcome) == (DULL.strip(), "cut-short")
    model.says(fenced(GOOD))
    assert lm.create("ink", "p5").code == GOOD


def test_a_refinement_starts_from_the_present_code(model):
    piece = lm.sketch(GOOD, "p5")
    piece.edit(GOOD + "// my own note\n")
    model.says(fenced(GOOD.replace("1.2", "2")))
    assert "strokeWeight(2)" in piece.refine("thicker").code
    assert "// my own note" in model.prompt(0)
    assert "thicker" in model.prompt(0)


def test_listeners_hear_the_run(model):
    model.says(fenced(GOOD))
    heard = []
    with lm.listen(heard.append):
        piece = lm.create("ink", "p5")
    lasting = [event for event in heard if not event.passing]
    assert [e.kind for e in lasting] == [
        "attempt",
        "heartbeat",
        "retrieval",
        "model-call",
        "model-reply",
        "render",
        "critique",
        "verify",
        *["milestone"] * 4,
    ]
    assert tuple(lasting) == piece.run.events


def test_a_worse_revision_loses_to_the_one_before(model):
    paler = [DULL.replace("fill(130)", f"fill({grey})") for grey in (150, 140, 126)]
    model.says(*map(fenced, paler))
    piece = lm.create("a dot", "p5", max_iterations=3)
    assert (piece.code.strip(), piece.run.milestones[-1]) == (paler[0].strip(), "on brief")
    assert "fill(150)" in model.prompt(2)


def test_a_repeated_error_starts_again_from_another_example(model):
    model.says(fenced(BROKEN), fenced("\n" + BROKEN), fenced(GOOD))
    run = lm.create("a flock of birds", "p5").run
    assert [(each.round, each.causes, each.change) for each in run.recoveries] == [
        (2, ("a repeated error",), "technique")
    ]
    assert "Flock" in model.prompt(0)
    assert not re.search("Flock|noSuchThing", model.prompt(2))
    assert run._repr_mimebundle_()["image/png"].startswith("iVBOR")


def test_a_repeated_error_goes_to_another_listed_model(model):
    model.says(fenced(BROKEN), fenced(BROKEN), fenced(GOOD))
    run = lm.create("ink", "p5", model="custom:one, custom:two").run
    assert run.recoveries[0].change == "model"
    assert run.attempts[1].model == run.model != run.best.model


def test_standing_still_goes_back_to_the_best_at_another_temperature(model):
    model.says(fenced(DULL), fenced(DULL + "// the same\n"), fenced(GOOD))
    run = lm.create("ink", "p5").run
    assert run.recoveries[0].causes == ("near-identical frames", "flat scores")
    assert [each.body["temperature"] for each in model.requests] == [0.7, 0.7, 1]
    assert run.attempts[2].parents == (0,)


def test_drifting_from_the_brief_has_it_put_anew(model):
    blue, red = DULL.replace("fill(130)", "fill(90, 120, 170)"), GOOD.replace("(30)", "('red')")
    model.says(fenced(blue), fenced(red), fenced(GOOD.replace("(30)", "('blue')")))
    run = lm.create("blue marks", "p5").run
    assert (run.recoveries[0].causes[0], run.attempts[2].parents) == (
        "falling fidelity to the brief",
        (0,),
    )
    assert "Above all, it must be this: blue marks" in model.prompt(2)
    beats = [each.data["contract"] for each in run.events if each.kind == "heartbeat"]
    assert beats == ["runs", "passes the gate", "passes the gate"]


def test_the_model_is_grounded_once_and_sees_no_other_variable(model, shell):
    shell.user_ns["diary"] = "my private thoughts"
    model.says(fenced(GOOD))
    lm.create("ink", "p5", size="300x200")
    prompt = model.prompt(0)
    assert prompt.count(f"Today is {date.today()}, in the time zone") == 1
    assert re.search(r"It runs on p5 1\.11\.\d+\. The canvas is 300 by 200", prompt)
    assert not re.search("diary|private", prompt)


def test_a_tiny_model_gets_a_fresh_try_and_is_cut_off_when_it_rambles(model):
    model.says(fenced(BROKEN), Stall("```js\n" + "circle(1, 1, 1);\n" * 900), fenced(GOOD))
    run = lm.create("ink", "p5", model="custom:small-1b").run
    assert "noSuchThing" not in model.prompt(1)
    assert ([each.parents for each in run.attempts], run.attempts[1].critique.errors[0].rule) == (
        [()] * 3,
        "cut-off",
    )


def test_a_run_with_no_attempt_can_be_shown(model):
    model.says(Raw("{}", 401))
    with pytest.raises(lm.ModelError) as failure:
        lm.create("ink", "p5")
    assert "attempts: 0" in failure.value.run._repr_mimebundle_()["text/plain"]
