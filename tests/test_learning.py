"""What one run teaches the next."""

import contextlib
import json
from collections import Counter
from random import Random

import pytest
from support import BROKEN, GOOD, fenced
from support.fake_model import Raw, chat_stream, sse

import liminal_nb as lm
from liminal_nb import brain

LESSON = json.dumps(
    {
        "lesson": "p5 has no such helper.",
        "root_cause": "It was invented.",
        "fix_pattern": "Define it first.",
    }
)


def test_a_lesson_from_one_run_changes_the_next(model):
    def heeds_advice(request):
        return fenced(GOOD if "no such helper" in request["messages"][0]["content"] else BROKEN)

    model.says(heeds_advice, fenced(GOOD), LESSON, heeds_advice)
    assert len(lm.create("ink", "p5").run.attempts) == 2
    assert "-noSuchThing();" in model.prompt(2)
    piece = lm.create("more ink", "p5")
    assert (piece.run.calls, "lesson 1" in repr(piece.explain())) == (1, True)
    (lesson,) = lm.lessons()
    assert (lesson.root_cause, lesson.failures, lesson.shown, lesson.helped) == (
        "It was invented.",
        1,
        1,
        1,
    )
    assert lm.create("ink", "p5").replayed
    assert not lm.lessons("glsl")


@pytest.mark.parametrize("answer", ["It is hard to say.", Raw("no", 400)])
def test_if_that_call_fails_the_lesson_is_plain_text_and_is_drawn_once(model, answer):
    slip = GOOD.replace("strokeWeight", "strokeWidth")
    model.says(fenced(slip), fenced(GOOD), answer, fenced(slip), fenced(GOOD))
    assert [lm.create(brief, "p5").run.calls for brief in ("ink", "more ink")] == [3, 2]
    (lesson,) = lm.lessons()
    assert (
        "strokeWidth(1.2)" in lesson.lesson,
        "strokeWeight(1.2)" in lesson.lesson,
        lesson.failures,
    ) == (True, True, 2)


def test_with_no_fix_there_is_no_lesson_but_a_rule_that_is_often_broken_is_recalled(model):
    model.says(fenced(BROKEN), fenced("\n\n" + BROKEN.replace("(0)", "(9)")), fenced(GOOD))
    with pytest.raises(lm.CreationError):
        lm.create("ink", "p5", max_iterations=2)
    assert [(each.failures, each.lesson) for each in lm.lessons()] == [(2, "")]
    lm.create("ink", "p5")
    assert "2 programs failed with: ReferenceError: noSuchThing" in model.prompt(2)


@pytest.mark.parametrize(("code", "kept"), [(GOOD, ["p5 has no such helper."]), (BROKEN, [""])])
def test_reasoning_is_mined_if_the_piece_then_renders(model, code, kept):
    thought = sse(
        {
            "choices": [
                {
                    "delta": {
                        "reasoning_content": "Ink. Wait, `blur()` does not exist here. So lines."
                    }
                }
            ]
        }
    )
    model.says(Raw(thought + chat_stream(fenced(code)).body), LESSON)
    with contextlib.suppress(lm.CreationError):
        lm.create("ink", "p5", max_iterations=1)
    assert [each.lesson for each in lm.lessons()] == kept


def test_lessons_show_as_text_and_can_be_forgotten(model, shell, capsys):
    model.says(
        fenced(BROKEN), fenced(GOOD), LESSON.replace("helper.", "helper.<img src=x>"), fenced(GOOD)
    )
    lm.create("ink", "p5")
    assert "helper.&lt;img" in lm.lessons()._repr_mimebundle_()["text/html"]
    with pytest.raises(lm.InputError, match="no lesson 7"):
        shell.run_line_magic("liminal", "lessons --forget 1 7")
    shell.run_line_magic("liminal", "lessons --forget 1")
    assert "Nothing has been learned" in capsys.readouterr().out
    lm.create("more ink", "p5")
    assert "helper" not in model.prompt(3)


def test_runs_go_to_the_listed_model_that_does_well_and_stats_show_it(model):
    model.says(lambda request: fenced(GOOD) if request["model"] == "able" else "No.")
    for number in range(12):
        with contextlib.suppress(lm.CreationError):
            lm.create(f"ink {number}", "p5", model=["custom:weak", "custom:able"], max_iterations=1)
    assert sum(each.body["model"] == "able" for each in model.requests) >= 9
    lm.create("waves", "svg", model="none")
    rows = {
        line.partition("  ")[0]: line.split()[-6:-1] for line in repr(lm.stats()).splitlines()[1:]
    }
    assert rows["p5, custom:able"][1::2] == ["100%", "1.0"]
    assert rows["p5, custom:weak"] == ["0%", "0%", "0.00", "1.0", "120"]
    assert rows["svg, the composer"][-2:] == ["0.0", "0"]
    assert lm.stats()._repr_mimebundle_()["image/png"].startswith("iVBOR")


def test_thompson_sampling_favours_the_winner_and_still_tries_the_unknown():
    record, random = [("a", True)] * 8 + [("a", False)] * 2 + [("b", False)] * 10, Random(1)
    picks = Counter(brain.thompson("abc", record, random) for _ in range(1000))
    assert picks["a"] > picks["c"] > 150 > 5 > picks["b"]
