"""Rhythms, melodies and songs, and what they turn into."""

from itertools import pairwise

import mido
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import liminal_nb as lm
from liminal_nb import music

# G. Toussaint, The Euclidean Algorithm Generates Traditional Musical Rhythms (2005)
TOUSSAINT = """x.x x.x.. x.xx x.x.x x.x.x.. x..x..x. x.x.x.x x.x.x.x.. x..x..x..x. x.xxxx x.xx.xx x.xx.xx.
x.x.x.x.x x.x.x.x.x.. x..x.x..x.x. x..x.x..x.x.. x..x..x..x..x... x.xxxxxx x.xx.x.xx.x. x..x.x.x..x.x.x.
x.xx.x.x.xx.x.x. x..x.x.x.x.x..x.x.x.x.x. x.xx.x.x.x.x.xx.x.x.x.x. x. x.. x... x..x..x..x.."""
CHORDS = music.progression("ii7 V7", "Eb", beats_each=2)
SONG = (
    CHORDS.voiced()
    | CHORDS.bass()
    | music.phrase("G5:1.5 F5:.5 ~ Eb5").swing()
    | music.euclid(3, 8)
).at(100)


def played(phrase):
    return sorted((round(each.start, 2), each.note.midi) for each in phrase.strokes)


@pytest.mark.parametrize("row", TOUSSAINT.split())
def test_euclidean_rhythms_match_toussaints_table(row):
    assert music.euclid(row.count("x"), len(row)) == [int(each == "x") for each in row]


@given(
    st.integers(1, 64).flatmap(lambda n: st.tuples(st.integers(1, n), st.just(n))),
    st.integers(-99, 99),
)
def test_any_euclidean_rhythm_is_as_even_as_can_be(shape, turn):
    pulses, steps = shape
    hits = np.flatnonzero(list(music.euclid(pulses, steps, turn)) * 2)
    assert len(hits) == 2 * pulses
    assert all(np.ptp(hits[k:] - hits[:-k]) <= 1 for k in range(1, pulses + 1))


def test_rotation_swing_and_polyrhythm():
    assert music.euclid(3, 8, 3) == music.rhythm("x..x.x..")
    assert music.euclid(0, 3) == [0, 0, 0]
    assert [round(each.start, 2) for each in music.euclid(4, 4).swing(0.75).phrase().strokes] == [
        0,
        1.5,
        2,
        3.5,
    ]
    assert played(music.polyrhythm(2, 3).phrase()) == [
        (0, 36),
        (0, 37),
        (1.33, 37),
        (2, 36),
        (2.67, 37),
    ]


@pytest.mark.parametrize("order", [1, 2, 3, 4])
def test_a_markov_melody_is_seeded_and_takes_only_steps_that_it_learned(order, tmp_path):
    tune = music.phrase("C D E C D E F G C D E C D E G F E D C D E F E D")
    melody = music.markov(tune.notes, 200, order=order, seed=1)

    def runs(notes):
        return {tuple(notes[i : i + order + 1]) for i in range(len(notes) - order)}

    assert runs(melody.notes) <= runs(tune.notes * 2)
    assert melody != music.markov(tune, 200, order=order, seed=2)
    with_bass = (tune | music.phrase("C2 G2", step=12, part="bass") | music.euclid(5, 8)).save(
        tmp_path / "t.mid"
    )
    assert music.markov(with_bass, 200, order=order, seed=1).notes == melody.notes


def test_a_song_keeps_its_sections_through_midi(tmp_path):
    song = music.song("rondo", A=SONG, B=SONG.transpose("P4"), C=music.scale("Eb"))
    back = music.read_midi(song.save(tmp_path / "song.mid"))
    assert played(back) == played(song)
    assert (back.tempo, back.beats, set(back.parts)) == (
        100,
        20,
        {"chords", "bass", "melody", "drums"},
    )
    assert back.sections == ((0, "A"), (4, "B"), (8, "A"), (12, "C"), (16, "A"))
    assert {each.note.midi for each in song.parts["drums"]} == {36}


def test_midi_as_other_programs_write_it(tmp_path):
    def on(note, time, velocity=64, channel=0):
        return mido.Message("note_on", note=note, velocity=velocity, time=time, channel=channel)

    track = [
        mido.MetaMessage("key_signature", key="Ebm"),
        on(71, 0),
        on(38, 0, channel=9),
        on(71, 96, 0),
        on(63, 0),
        on(50, 96, 0),
    ]
    mido.MidiFile(type=0, ticks_per_beat=96, tracks=[mido.MidiTrack(track)]).save(
        tmp_path / "a.mid"
    )
    strokes = music.read_midi(tmp_path / "a.mid").strokes
    assert [(each.drum or str(each.note), each.start, each.length) for each in strokes] == [
        ("sd", 0, 2),
        ("Cb5", 0, 1),
        ("Eb4", 1, 1),
    ]
    for damaged in (b"", b"not midi at all", (tmp_path / "a.mid").read_bytes()[:-6]):
        (tmp_path / "b.mid").write_bytes(damaged)
        with pytest.raises(lm.InputError, match="not a whole MIDI file"):
            music.read_midi(tmp_path / "b.mid")


@pytest.mark.parametrize("domain", ["strudel", "tone"])
def test_a_phrase_as_code_plays_the_same_notes_and_exports_them(domain):
    piece = lm.sketch(getattr(SONG, f"to_{domain}")())
    assert (piece.domain, lm.critique(piece).findings) == (domain, ())
    back = music.read_midi(piece.save("piece.mid", duration=2 * SONG.seconds))
    assert (back.tempo, played(back)) == (100, played(SONG * 2))
    lengths = [
        sorted(round(each.length, 1) for each in phrase.strokes) for phrase in (back, SONG * 2)
    ]
    assert lengths[0] == lengths[1]


def test_a_piece_with_no_notes_says_so():
    with pytest.raises(lm.ExportError, match="no instrument"):
        lm.sketch("new Tone.Oscillator(220).toDestination().start()", "tone").save(
            "a.mid", duration=0.5
        )


def test_a_phrase_sounds_its_notes():
    tune = music.phrase("A3 C#4 E4 A4", tempo=100)
    heard = lm.audio.analyze(tune.save("tune.wav"))
    assert [music.nearest_note(heard.pitch[30 + 60 * i]) for i in range(4)] == tune.notes
    assert [round(b - a, 1) for a, b in pairwise(heard.onsets)] == [0.6] * 3


def test_music_shows_as_a_picture_with_a_player_and_names_stay_text():
    roll = SONG.as_part("<b>x")._repr_mimebundle_()
    assert roll["image/svg+xml"].count('rx="2"') == len(SONG.strokes)
    assert "<audio" in roll["text/html"]
    assert "<b>" not in roll["image/svg+xml"] + roll["text/html"]
    assert music.euclid(3, 8)._repr_mimebundle_()["image/svg+xml"].count('r="6.5"') == 3
