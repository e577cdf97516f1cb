import numpy as np
import pytest
from support import BROKEN, middle, p5

import liminal_nb as lm


@pytest.fixture
def red():
    return lm.sketch("solid(1, 0, 0).out()", size=64)


@pytest.fixture
def blue():
    return lm.sketch('<svg viewBox="0 0 2 1"><rect width="2" height="1" fill="blue"/></svg>')


@pytest.mark.parametrize(
    ("options", "colour"),
    [
        ({}, [0, 0, 255]),
        ({"opacity": 0.2}, [204, 0, 51]),
        ({"blend": "screen"}, [255, 0, 255]),
        ({"blend": ["normal", "multiply"]}, [0, 0, 0]),
    ],
)
def test_layers_blend(red, blue, options, colour):
    capture = lm.compose(red, blue, **options).render(frames=1)
    assert np.abs(capture.frames.astype(int) - colour).max() <= 1


def test_a_layer_shows_through_where_it_draws_nothing_and_keeps_moving(red):
    dot = lm.sketch(p5("clear(); noStroke(); fill(0, frameCount, 0); circle(100, 100, 50);"))
    capture = lm.compose([red, dot]).render(frames=2)
    assert capture.frames[-1, 1, 1].tolist() == [255, 0, 0]
    assert [middle(capture, frame) for frame in (0, 1)] == [[0, 60, 0], [0, 120, 0]]


def test_sounds_are_mixed_at_their_volumes():
    low, high = (
        lm.sketch(f"new Tone.Oscillator({hertz}).toDestination().start()") for hertz in (200, 900)
    )
    audio = lm.compose(low, high, volume=[0.5, 0.25]).render(duration=1).audio
    levels = np.abs(np.fft.rfft(audio[0]))
    assert levels[200] / levels[900] == pytest.approx(2, rel=0.05)


def test_it_is_a_piece_like_any_other(red, blue):
    piece = lm.compose(lm.compose(red, blue, opacity=0.5), lm.sketch(p5("circle(99, 99, 20);")))
    assert lm.critique(piece).works
    assert lm.load(piece.save("layers.json"), size=64).id == piece.id
    assert piece.params == {"opacity_1": 1, "opacity_2": 1}
    piece.params["opacity_2"] = 0
    assert middle(piece.render()) == pytest.approx([127, 0, 128], abs=1)


def test_a_layers_fault_names_the_layer(red):
    critique = lm.critique(lm.compose(red, lm.sketch(BROKEN)))
    assert critique.errors[0].message.startswith("Layer 2, line 5: ReferenceError")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"blend": "scren"}, "Did you mean 'screen'"),
        ({"opacity": 2}, "0 to 1"),
        ({"volume": [1]}, "one each"),
    ],
)
def test_bad_options_name_the_remedy(red, blue, options, words):
    with pytest.raises(lm.InputError, match=words):
        lm.compose(red, blue, **options)
