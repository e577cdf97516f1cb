"""Pieces made with no model."""

import io
import re
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import DOMAINS

import liminal_nb as lm
from liminal_nb import brain, domains
from liminal_nb.core import Brief

LEAST = {"p5": 14, "svg": 8, "glsl": 8, "strudel": 6}
TECHNIQUES = [each for domain in DOMAINS for each in brain.techniques(domain)]
by_meaning = pytest.mark.skipif(not brain.can_search_by_meaning(), reason="needs `liminal setup`")


def composed(text, domain="p5", seed=0):
    return brain.compose(Brief(text, domain), Random(seed))


def colours_of(piece):
    return {value for value in piece.params.values() if isinstance(value, str)}


def test_every_domain_has_its_share_of_described_techniques():
    assert all(len(brain.techniques(domain)) >= LEAST.get(domain, 3) for domain in DOMAINS)
    assert all(each.about and len(each.tags) >= 5 for each in TECHNIQUES)


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda each: f"{each.domain}-{each.name}")
def test_each_technique_is_found_works_and_takes_the_named_colour(technique):
    piece = lm.create(f"{technique.tags[0]}, in green", technique.domain, duration=1, size=128)
    assert f"the {technique.name} technique" in piece.run.best.note
    assert (piece.run.calls, piece.run.attempts[0].usable) == (0, True)
    assert not re.search(r"tags:|(//|<!--) \+\w", piece.code)
    if colours_of(piece):
        red, green, blue = np.asarray(Image.open(io.BytesIO(piece.check().still.data))).mean(
            axis=(0, 1)
        )
        assert green > max(red, blue)


@by_meaning
@pytest.mark.parametrize(
    ("brief", "name"),
    [("sparrows and pigeons", "flock"), ("the alps", "ridges"), ("a monsoon", "rain")],
)
def test_techniques_are_found_by_meaning(brief, name):
    run = lm.create(brief, size=64, duration=0.1, max_iterations=1).run
    assert (run.retrieval, name in run.best.note) == ("meaning and words", True)


def test_words_serve_alone_where_the_model_cannot_be_had(monkeypatch, tmp_path):
    monkeypatch.setenv("LIMINAL_EMBEDDINGS", str(tmp_path))
    run = lm.create("a mountain", "svg").run
    assert (run.retrieval, "hills" in run.best.note) == ("words", True)


@pytest.mark.parametrize("domain", ["p5", "svg", "glsl"])
def test_it_is_honest_about_its_reach(domain):
    note = composed("a cat riding a bicycle", domain).note
    assert re.fullmatch(
        r"No technique is close to “cat” or “bicycle”, so this is the .+ instead. A model can make it.",
        note,
    )
    assert "knows “giraffe”" in composed("a giraffe in the mountains", domain).note
    assert "No technique" not in composed("something slow and blue", domain).note


def test_what_a_brief_turns_down_is_left_out():
    for seed in range(8):
        made = composed("a pattern, no tiles, mazes or grain, not too fast", seed=seed)
        assert not re.search("tiles|truchet|grain", made.note)
        assert lm.sketch(made.code, "p5").params["speed"] < 0.8
    frames = (
        lm.create("mountains at sunset, without red or orange", "svg")
        .render(frames=1)
        .frames.astype(int)
    )
    assert np.mean(frames[..., 0] > frames[..., 1:].max(axis=3) + 40) < 0.01
    assert np.ptp(lm.create("mountains, monochrome", "svg").render().frames, axis=3).max() <= 2


def test_a_ground_a_subject_and_a_finish_are_layered():
    assert (
        "the tree technique (starry ground, border finish)"
        in composed("a framed tree on a starry night").note
    )
    assert "(caption finish)" in composed('mountains, with the words "far away"').note
    assert "letters" in composed('"far away"').note


@settings(max_examples=25)
@given(st.text(min_size=1, max_size=60), st.sampled_from(DOMAINS))
def test_any_text_gives_a_program(text, domain):
    assert domains.registry[domain].program(composed(f'{text} "{text}"', domain).code, {})


@pytest.mark.parametrize("domain", ["p5", "svg", "kinetic", "hyperframes", "revideo"])
def test_quoted_words_stay_text(domain):
    piece = lm.create(
        "“</script><b> & {{7*7}} `$x` \\”", domain, size=128, duration=0.5, max_iterations=1
    )
    assert "7*7" in re.sub(r"<b [^>]*>|</b>", "", piece.code)


@pytest.mark.parametrize("domain", ["p5", "svg", "glsl"])
def test_slow_measures_slower_than_fast(domain):
    pieces = (
        lm.create(f"{pace} waves", domain, size=128, duration=0.5) for pace in ("slow", "fast")
    )
    slow, fast = (
        np.abs(np.diff(each.render(frames=10).frames.astype(int), axis=0)).mean() for each in pieces
    )
    assert 0 < 1.3 * slow < fast


def test_a_locked_palette_holds_through_refinement():
    locked = {"#102030", "#008080", "#ff7f50", "#fffff0"}
    piece = lm.create("circles", "svg", palette="#102030, teal, coral, ivory")
    assert colours_of(piece) == colours_of(piece.refine("on black")) == locked
    with pytest.raises(lm.InputError, match="'tael' is not a colour"):
        lm.create("circles", palette=["red", "tael"])


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "cmyk.tiff"])
def test_a_reference_image_gives_its_colours_even_a_small_one(name):
    image = Image.new("RGB", (320, 320), "#14283c")
    image.paste("#f0e6c8", (0, 0, 96, 320))
    image.paste("#dc2828", (160, 160, 208, 208))
    image.convert("CMYK" if "cmyk" in name else "RGB").save(name)
    found = np.array(
        [
            list(bytes.fromhex(each[1:]))
            for each in colours_of(lm.create("tiles", "svg", palette=name))
        ]
    )
    for wanted in ([20, 40, 60], [240, 230, 200], [220, 40, 40]):
        assert np.abs(found - wanted).max(axis=1).min() < 10


def test_a_brief_can_be_built_from_weighted_concepts():
    text = lm.brief({"a city": 1, "the ocean": 3}, contrasts=[("order", "chance")], without=["red"])
    assert text == "the ocean (75%), a city (25%); order set against chance; no red"
    assert "swell" in composed(text).note
    assert "skyline" in composed(lm.brief({"a city": 3, "the ocean": 1})).note


def test_the_loop_moves_parameters_against_what_the_critics_found():
    domain = domains.registry["strudel"]
    code = composed("techno", "strudel").code
    quieter = brain.improve(code, domain, ["clipping"], locked=False)
    assert lm.sketch(quieter).params["volume"] < 0.8 * lm.sketch(code).params["volume"]


def test_a_refinement_moves_only_what_it_names():
    first = lm.create("blue ripples", "glsl", size=64)
    slower = first.refine("slower")
    assert [name for name in first.params if first.params[name] != slower.params[name]] == ["speed"]
    assert (slower.version.parent, slower.seed, slower.canvas) == (
        first.id,
        first.seed,
        first.canvas,
    )
    both = first.refine("slower, warmer")
    assert both.params["speed"] == slower.params["speed"] < first.params["speed"]
    before, after = (each.render(frames=1).frames.mean(axis=(0, 1, 2)) for each in (first, both))
    assert after[0] - after[2] > before[0] - before[2] + 20
    assert first.refine("darker").render(frames=1).frames.mean() < 0.9 * before.mean()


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
