"""Briefs for the audio domains, and live sets."""

import numpy as np
import pytest
from support import fenced, middle

import liminal_nb as lm
from liminal_nb import music


def notes_of(piece):
    score = piece.render(duration=5, frames=1, size=16).score
    return (
        score.tempo,
        [each for each in score.notes if not each.drum],
        [each for each in score.notes if each.drum],
    )


@pytest.mark.parametrize(
    ("domain", "brief", "key", "tempo"),
    [
        ("strudel", "lo-fi in D dorian at 84 bpm", "D dorian", 84), ("tone", "a lullaby in D dorian at 84 bpm", "D dorian", 84),
        ("strudel", "techno, F# minor, 200bpm", "F# minor", 200), ("tone", "arpeggios in Bb, tempo 97", "Bb major", 97),
        ("strudel", "A major storm in e flat minor pentatonic, 61.5 BPM", "Eb minor pentatonic", 61.5), ("strudel", "house in Am at 120 bpm", "A minor", 120),
    ],
)  # fmt: skip
def test_the_key_and_tempo_of_a_brief_are_true_of_the_result(domain, brief, key, tempo):
    piece = lm.create(brief, domain)
    played_tempo, notes, _ = notes_of(piece)
    key = music.scale(key)
    assert played_tempo == pytest.approx(tempo)
    assert all(round(each.midi) in key for each in notes)
    assert key.tonic.midi % 12 in {
        round(each.midi) % 12 for each in notes if each.start < 0.5 and each.midi < 48
    }
    assert piece.run.outcome == "passed"


def test_parts_come_and_go_and_the_key_changes_with_no_model():
    piece = lm.create("ambient with drums, in C major", "strudel")
    assert "ambient" in piece.run.best.note
    assert notes_of(piece)[2]
    tempo, notes, drums = notes_of(piece.refine("no drums, in F# minor at 90 bpm"))
    assert (tempo, drums) == (90, [])
    assert all(round(each.midi) in music.scale("F#m") for each in notes)
    assert not notes_of(lm.create("techno without drums", "tone"))[2]


def test_a_refinement_adds_a_part_in_the_pieces_key():
    piece = lm.create("techno in F minor", "strudel")
    more = piece.refine("add a pad")
    assert ("// Chords:" in piece.code, "// Chords:" in more.code) == (False, True)
    notes = [each.midi for each in more.render().score.notes if not each.drum]
    assert len(notes) > sum(not each.drum for each in piece.render().score.notes)
    assert all(round(each) in lm.music.scale("F minor") for each in notes)


def test_a_model_is_given_the_notes_and_held_to_them(model):
    model.says(
        fenced('setcpm(21); $: note("d4 f#4 a4 c#5")\n'),
        fenced('setcpm(30); $: note("d4 f4 a4 b4")\n'),
        fenced('setcpm(21); $: note("d4 f4 a4 b4")\n'),
    )
    piece = lm.create("a tune in D dorian at 84 bpm", "strudel")
    assert "D dorian: D E F G A B C" in model.prompt(0)
    assert "(C#, F#) are not in D dorian" in model.prompt(1)
    assert "It plays at 120 bpm" in model.prompt(2)
    assert piece.code.strip() == 'setcpm(21); $: note("d4 f4 a4 b4")'


def test_live_mode_makes_music_and_visuals_from_one_brief():
    piece = lm.create("green techno in A minor at 128 bpm", mode="live", size=(96, 54), duration=2)
    capture = piece.render()
    red, green, blue = capture.frames.mean(axis=(0, 1, 2))
    assert (piece.run.outcome, capture.score.tempo, green > max(red, blue)) == (
        "passed",
        pytest.approx(128),
        True,
    )
    assert np.abs(capture.audio).max() > 0.1
    with pytest.raises(lm.InputError, match="Strudel and Hydra"):
        lm.create("rain", "p5", mode="live")


def test_a_live_sets_visuals_hear_the_music_and_share_its_clock():
    code = 'await initHydra()\nsetcpm(60)\n$: note("~ a1").s("sine").sustain(1)\nsolid(() => audio.bass, H("<0 1>"), [0, 0, 1, 1]).out()'
    capture = lm.sketch(code, size=16, duration=2).render(frames=4)
    levels = np.array([middle(capture, frame) for frame in range(4)]) > 128
    assert levels.tolist() == [[0, 0, 0], [1, 0, 1], [0, 1, 0], [1, 1, 1]]


def test_music_that_is_too_long_is_refused_before_a_model_is_paid(model):
    with pytest.raises(lm.InputError, match="1800"):
        lm.create("techno", "strudel", duration=2000)
    assert not model.requests
