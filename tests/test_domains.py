"""One contract for all twelve domains."""

from functools import cache

import numpy as np
import pytest
from support import DOMAINS

import liminal_nb as lm
from liminal_nb import brain, domains

SOUNDING = {"strudel", "tone"}
TEXT = {"ascii", "textgen"}
pytestmark = pytest.mark.parametrize("domain", DOMAINS)

# Each is put on a line of its own at the end, or else before the closing tag.
FAULTS = {"svg": "<script>nope()</script>", "kinetic": "<script>nope()</script>", "glsl": "nope();"}
FAULTS["hyperframes"] = FAULTS["kinetic"]


@cache
def code_of(domain):
    return lm.create('blue waves saying "tide"', domain).code


def test_a_brief_becomes_a_piece_that_passes_with_no_model(domain):
    piece = lm.create('a warm sunset, "<b>&\\"', domain, seed=5)
    assert (piece.domain, piece.run.outcome) == (domain, "passed")
    assert piece.check().still


def test_the_same_code_and_seed_give_the_same_capture(domain):
    first, again = (lm.sketch(code_of(domain), domain, seed=3).render() for _ in range(2))
    assert first.errors == []
    if domain in SOUNDING:
        assert (first.audio.shape, first.audio.dtype) == ((2, 8 * first.sample_rate), np.float32)
        assert np.abs(first.audio).max() > 0.05
        assert np.allclose(first.audio, again.audio, atol=1e-3)
        assert len(first.frames) == 0
    else:
        assert len(first.frames) == 6
        assert max(first.frames.shape[1:3]) == 512
        assert np.array_equal(first.frames, again.frames)
        moves = not np.array_equal(first.frames[0], first.frames[2])
        assert moves == domains.registry[domain].moves


@pytest.mark.parametrize(
    "saved",
    [str, "\ufeff{}".format, lambda code: code.replace("\n", "\r\n"), "```x\n{}```\n".format],
)
def test_its_file_is_recognised_however_it_was_saved(domain, saved, tmp_path):
    path = tmp_path / f"PIECE{domains.registry[domain].extensions[0].upper()}"
    path.write_bytes(saved(code_of(domain)).encode())
    assert lm.load(path).id == lm.sketch(code_of(domain), domain).id


def test_its_code_is_told_from_a_brief(domain):
    definition = domains.registry[domain]
    assert not definition.is_code("slow rain (blue), like Tone.js or three.js; no text")
    assert definition.is_code(code_of(domain)) == (domain not in TEXT)


def test_a_model_can_write_it(domain, model):
    code = lm.create("a tall red moon", domain, model="none", seed=1, fresh=True).code
    assert code != brain.example(domain)
    model.says(f"Here you are:\n```{domains.registry[domain].languages[0]}\n{code}```\nEnjoy it.")
    piece = lm.create("anything", domain, max_iterations=1)
    assert piece.code.split() == code.split()


def test_a_fault_is_reported_with_its_line(domain):
    if domain in TEXT:
        with pytest.raises(lm.InputError, match="200,000"):
            lm.sketch("too long\n" * 30_000, domain)
        return
    body, closing, _ = code_of(domain).partition("</svg>")
    code = f"{body}{FAULTS.get(domain, ';nope();')}\n{closing}"
    critique = lm.critique(lm.sketch(code, domain))
    assert not critique.works
    assert "nope" in critique.findings[0].message
    assert critique.findings[0].line == body.count("\n") + 1
