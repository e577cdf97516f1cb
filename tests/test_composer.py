"""Pieces made with no model."""

import numpy as np
import pytest

import liminal_nb as lm

BRIEFS = {
    "p5": {"particles": "drift", "ocean waves": "swell", "a flower": "bloom", "bauhaus": "tiles"},
    "svg": {"mountains": "hills", "a mosaic": "tiles", "a mandala": "rosette"},
    "glsl": {"smoke": "marble", "a desert": "dunes", "a pond": "ripples"},
}


@pytest.mark.parametrize(
    ("domain", "subject"), [(domain, subject) for domain in BRIEFS for subject in BRIEFS[domain]]
)
def test_each_technique_is_found_passes_the_gate_and_takes_the_named_colour(domain, subject):
    piece = lm.create(f"{subject} in green", domain)
    assert (piece.run.model, piece.run.calls, piece.run.outcome) == (None, 0, "passed")
    assert BRIEFS[domain][subject] in piece.run.best.note
    assert "tags:" not in piece.code
    red, green, blue = piece.render(frames=1, duration=1).frames.mean(axis=(0, 1, 2))
    assert green > max(red, blue)


def test_it_says_when_it_has_nothing_close():
    assert "No technique is close" in lm.create("a cat riding a bicycle", "svg").run.best.note


def test_what_a_brief_turns_down_is_left_out():
    piece = lm.create("mountains, no mosaic or tiles, monochrome", "svg")
    assert "hills" in piece.run.best.note
    assert np.ptp(piece.render().frames, axis=3).max() <= 2


def test_a_refinement_moves_only_what_it_names():
    first = lm.create("blue ripples", "glsl", size=64)
    slower = first.refine("slower")
    assert [name for name in first.params if first.params[name] != slower.params[name]] == ["speed"]
    assert slower.params["speed"] < first.params["speed"]
    assert (slower.version.parent, slower.seed, slower.canvas) == (
        first.id,
        first.seed,
        first.canvas,
    )


def test_a_refinement_beyond_its_reach_is_refused():
    with pytest.raises(lm.InputError, match="Pick a model"):
        lm.create("hills", "svg").refine("add a lighthouse")


@pytest.mark.parametrize(("brief", "domain"), [("a smoke shader", "glsl"), ("a mosaic", "p5")])
def test_the_brief_can_name_the_domain(brief, domain):
    assert lm.create(brief, size=64).domain == domain


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"brief": " "}, "empty"),
        ({"brief": "x" * 30_000}, "20,000"),
        ({"domain": "gsl"}, "Did you mean 'glsl'"),
        ({"seed": -1}, "seed must be"),
        ({"size": "big"}, "800x450"),
        ({"size": 100_000}, "8,192"),
        ({"fps": 0}, "fps must be"),
        ({"duration": float("inf")}, "duration must be"),
        ({"max_iterations": 0}, "max_iterations must be"),
        ({"model": "gpt"}, "provider:model"),
        ({"model": "olama:x"}, "Did you mean 'ollama'"),
    ],
)
def test_bad_arguments_name_the_remedy(arguments, words):
    with pytest.raises(lm.InputError, match=words):
        lm.create(**{"brief": "rain", **arguments})
