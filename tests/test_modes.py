"""Swarms and collaborations, with a scripted model."""

import json
import re
import threading
from collections import Counter

import pytest
from support import BROKEN, DULL, GOOD, fenced
from support.fake_model import Raw

import liminal_nb as lm

NAMES = [each.name for each in lm.PERSONAS]
GREYS = dict(zip(NAMES, (90, 10, 50, 130, 110), strict=True))
"""Darker ink scores higher, so Nova's is best and Rex's next."""


def text_of(request):
    return "\n".join(str(message["content"]) for message in request["messages"])


def members(greys=GREYS, later=0):
    """Each signs its work. In later rounds its ink is `later` levels paler."""
    turns = Counter()

    def answer(request):
        name = re.search(r"Your name is (\w+)", text_of(request))[1]
        turns[name] += 1
        if greys[name] is None:
            return fenced(BROKEN)
        ink = greys[name] + later * (turns[name] > 1)
        return fenced(
            GOOD.replace("stroke(30)", f"stroke({ink})") + f"// by {name} {turns[name]}\n"
        )

    return answer


def given_in_round_two(model):
    prompts = (text_of(each.body) for each in model.requests[5:10])
    return {
        re.search(r"Your name is (\w+)", each)[1]: re.findall(r"// by (\w+) 1", each)
        for each in prompts
    }


@pytest.mark.parametrize(
    ("strategy", "given"),
    [
        ("competitive", lambda place: ["Nova"]),
        ("hybrid", lambda place: ["Nova", "Rex"]),
        ("ring", lambda place: [NAMES[place - 1]]),
        (
            "mesh",
            lambda place: [
                NAMES[place],
                *(each for each in ["Sam", "Max", "Kai", "Rex", "Nova"] if each != NAMES[place]),
            ],
        ),
    ],
)
def test_each_strategy_hands_on_the_right_code(model, strategy, given):
    model.says(members())
    run = lm.create("ink", "p5", mode="swarm", strategy=strategy).run
    assert given_in_round_two(model) == {name: given(place) for place, name in enumerate(NAMES)}
    assert [
        [run.attempts[each].persona for each in attempt.parents] for attempt in run.attempts[5:]
    ] == [given(place) for place in range(5)]
    assert (run.calls, run.outcome, run.best.persona, run.strategy) == (
        10,
        "passed",
        "Nova",
        strategy,
    )


def test_all_five_write_at_once(model):
    together, answer = threading.Barrier(5, timeout=20), members()
    model.says(lambda request: (together.wait(), answer(request))[1])
    assert len(lm.create("ink", "p5", mode="swarm", max_iterations=1).run.attempts) == 5


def test_a_worse_round_loses_to_the_winner_before_it(model):
    model.says(members(later=90))
    assert lm.create("ink", "p5", strategy="competitive").code.endswith("// by Nova 1\n")


def test_the_vote_does_not_depend_on_who_stands_where(model):
    winners = set()
    for order in (lm.PERSONAS, lm.PERSONAS[::-1]):
        model.says(members())
        winners.add(lm.create("ink", "p5", personas=order, max_iterations=1).code)
    assert len(winners) == 1


def test_an_evaluator_votes_on_evidence_without_names_or_code(model, monkeypatch):
    monkeypatch.setenv("LIMINAL_EVALUATOR_MODEL", "custom:judge")
    write, ballots = members(), []

    def answer(request):
        if request["model"] == "fake":
            return write(request)
        if "best piece" not in (text := text_of(request)):
            return json.dumps(
                {"approves": True, "evidence": "", "change": "", "reply": "", "backs": "Technician"}
            )
        ballots.append(text)
        contrasts = re.findall(r"contrast (\d\.\d+)", text)
        return json.dumps({"value": 1 + contrasts.index(min(contrasts))})

    model.says(answer)
    best = lm.create("ink", "p5", mode="swarm", gate="lenient", max_iterations=1).run.best
    assert (best.persona, best.votes, len(ballots)) == ("Sam", 5, 5)
    assert not re.search(f"{'|'.join(NAMES)}|stroke", "".join(ballots))


def test_one_members_failure_costs_only_its_own_piece(model):
    write = members({**GREYS, "Kai": None})
    model.says(lambda request: Raw("no", 400) if "is Nova" in text_of(request) else write(request))
    run = lm.create("ink", "p5", mode="swarm", max_iterations=1).run
    assert ([each.persona for each in run.attempts], run.best.persona) == (
        ["Kai", "Rex", "Sam", "Max"],
        "Rex",
    )


def test_a_winner_that_fails_the_closer_look_gives_way(model):
    write = members()
    late = "\nsetTimeout(() => null.x, 2200);\n```"
    model.says(
        lambda request: (
            write(request).replace("\n```\n", late)
            if "is Nova" in text_of(request)
            else write(request)
        )
    )
    run = lm.create("ink", "p5", mode="swarm", max_iterations=1).run
    assert (run.best.persona, run.attempts[1].critique.errors[0].rule) == ("Rex", "runtime-error")


def test_a_swarm_stops_at_its_budget_with_the_best_so_far_and_replays(model):
    lm.guardrails.configure("M5", calls=7)
    model.says(members(later=90))
    piece = lm.create("ink", "p5", strategy="ring")
    assert (piece.run.calls, len(piece.run.attempts), piece.run.best.persona) == (7, 7, "Nova")
    assert "budget of 7 calls" in piece.run.problem
    assert lm.create("ink", "p5", strategy="ring").replayed


def test_personas_can_be_replaced_and_are_part_of_what_was_asked(model, shell):
    model.says(members({"Ola": 60, "Pim": 20}))
    shell.user_ns["pair"] = [
        lm.Persona("Ola", "You weave."),
        lm.Persona("Pim", "You carve.", cares="contrast"),
    ]
    shell.run_cell_magic("liminal", "p5 --personas pair --name woven --max-iterations 1", "ink")
    assert shell.user_ns["woven"].run.best.persona == "Pim"
    assert "You weave." in model.prompt(0) + model.prompt(1)
    other = [lm.Persona("Ola", "You knit."), shell.user_ns["pair"][1]]
    assert not lm.create("ink", "p5", personas=other, max_iterations=1).replayed


@pytest.mark.parametrize("strategy", ["hybrid", "mesh"])
def test_with_no_model_each_persona_bends_the_composer_within_the_brief(strategy):
    piece = lm.create("blue particles", "p5", strategy=strategy)
    first = {each.persona: lm.sketch(each.code).params for each in piece.run.attempts[:5]}
    assert first["Max"]["count"] < first["Kai"]["count"] < first["Nova"]["count"]
    assert len({each.code for each in piece.run.attempts}) == 10
    assert (piece.run.calls, piece.run.milestones[-1]) == (0, "passes the gate")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"strategy": "rings"}, "Did you mean 'ring'"),
        ({"mode": "single", "strategy": "ring"}, "Only a swarm"),
        ({"personas": ["Kai", "Rex"]}, "lm.Persona"),
        ({"personas": lm.PERSONAS[:1] * 2}, "same name"),
        ({"personas": []}, "from 2 to 16"),
        ({"mode": "collab"}, "two models"),
    ],
)
def test_what_cannot_be_done_is_refused(options, message):
    with pytest.raises(lm.InputError, match=message):
        lm.create("ink", "p5", **options)


def collab(model, *replies):
    model.says(*replies)
    piece = lm.create("ink", "p5", mode="collab", model="custom:fast,custom:strong")
    return piece, [each.body["model"] for each in model.requests]


def opinion(approves, change=""):
    return json.dumps({"approves": approves, "evidence": "So it is.", "change": change})


def test_the_strong_model_reviews_a_good_draft(model):
    thick = GOOD.replace("1.2", "1.1")
    piece, asked = collab(
        model, fenced(GOOD), opinion(False, "Thin the lines."), fenced(thick), opinion(True)
    )
    assert (piece.code, asked) == (thick, ["fast", "strong", "fast", "strong"])
    assert GOOD.strip() in model.prompt(1)
    assert "Thin the lines." in model.prompt(2)


def test_the_strong_model_takes_over_the_best_draft(model):
    piece, asked = collab(model, fenced(DULL), fenced(DULL.replace("20)", "21)")), fenced(GOOD))
    assert (piece.code, piece.run.best.model, asked) == (
        GOOD,
        "custom:strong",
        ["fast", "fast", "strong"],
    )
    assert "circle(100, 100, 2" in model.prompt(2)
    assert "handover" in [each.kind for each in piece.run.events]
