"""Notes, scales, chords and numerals, against music21."""

from itertools import pairwise

import music21
import pytest
from hypothesis import given
from hypothesis import strategies as st

import liminal_nb as lm
from liminal_nb import music

TONICS = [letter + sign for letter in "CDEFGAB" for sign in ("", "#", "b")]
MAJOR_KEYS = "C G D A E B F# C# F Bb Eb Ab Db Gb Cb"
MINOR_KEYS = "A E B F# C# G# D# A# D G C F Bb Eb Ab"


def names(notes):
    return [each.name.replace("-", "b") for each in notes]


def theirs(name):
    return name[0] + name[1:].replace("b", "-")


@pytest.mark.parametrize(
    "mode",
    ["major", "minor", "dorian", "phrygian", "lydian", "mixolydian", "locrian", "harmonic minor", "melodic minor", "whole tone"],
)  # fmt: skip
def test_scales_agree_with_music21_on_every_tonic(mode):
    kind = getattr(music21.scale, f"{mode.title().replace(' ', '')}Scale")
    for tonic in TONICS:
        ours, expected = music.scale(tonic, mode), kind(f"{theirs(tonic)}4").pitches[:-1]
        assert [each.midi for each in ours] == [each.midi for each in expected]
        # music21 respells the whole-tone scale to avoid double sharps. Ours keeps one letter a note.
        if mode != "whole tone":
            assert names(ours) == names(expected)


@pytest.mark.parametrize(
    ("mode", "parent", "step"),
    [
        ("dorian b2", "melodic minor", 1), ("lydian augmented", "melodic minor", 2), ("lydian dominant", "melodic minor", 3),
        ("mixolydian b6", "melodic minor", 4), ("locrian #2", "melodic minor", 5), ("altered", "melodic minor", 6),
        ("ukrainian dorian", "harmonic minor", 3), ("phrygian dominant", "harmonic minor", 4), ("hungarian minor", "double harmonic", 3),
        ("minor pentatonic", "major pentatonic", 4), ("suspended pentatonic", "major pentatonic", 1), ("iwato", "hirajoshi", 1),
    ],
)  # fmt: skip
def test_the_other_modes_are_rotations_of_their_parents(mode, parent, step):
    parent = music.scale("Eb", parent)
    assert music.scale(parent[step], mode) == [parent.up(step + i) for i in range(len(parent))]


def test_there_are_over_25_scales_and_each_rises_within_an_octave():
    assert len(set(music.SCALES.values())) >= 25
    for mode in music.SCALES:
        midi = [each.midi for each in music.scale("C", mode)]
        assert midi == sorted(set(midi))
        assert (midi[0], midi[-1] < 72) == (60, True)


@pytest.mark.parametrize(
    ("text", "name"),
    [("Bb", "Bb major"), ("F♯m", "F# minor"), ("d dorian", "D dorian"), ("Bblues", "B blues"), ("Bb blues", "Bb blues"), ("C:Harmonic_Minor", "C harmonic minor")],
)  # fmt: skip
def test_a_key_can_be_one_text(text, name):
    assert music.scale(text).name == name


@pytest.mark.parametrize(
    "kind",
    ["", "m", "dim", "aug", "+", "6", "m6", "7", "maj7", "M7", "m7", "dim7", "m7b5", "ø7", "mM7", "9", "M9", "m9", "11", "m11", "13", "m13", "M13", "sus2", "sus4", "7sus4", "7b9", "7#9", "7b5", "7#5", "7#11", "add9", "7+"],
)  # fmt: skip
def test_chords_agree_with_music21_on_every_root(kind):
    for root in TONICS:
        expected = music21.harmony.ChordSymbol(theirs(root) + kind).pitches
        assert sorted(names(music.chord(root + kind))) == sorted(names(expected)), root


@pytest.mark.parametrize(
    ("symbols", "notes"),
    [
        ("Bbm7b5 B♭ø Bb-7b5 Bbmin7(b5) Bbmi7-5", "Bb Db Fb Ab"), ("F#maj9/A# F♯Δ9/A♯", "A# C# E# G# F#"),
        ("C7♯9 C7(#9) C7+9", "C E G Bb D#"), ("CΔ CMA7 Cma7 C^7 CMaj7", "C E G B"), ("Cm(maj7) CmM7 C-Δ7 Cminmaj7", "C Eb G B"),
        ("C6/9 C69 C6add9 C6(9)", "C E G A D"), ("Cmadd9 Cm(add9)", "C Eb G D"), ("C5 Cno3 Comit3", "C G"), ("C/F#", "F# C E G"),
        ("Co7 C°7", "C Eb Gb Bbb"), ("C7(b9,#11)", "C E G Bb Db F#"), ("C7alt", "C E Bb Db D# F# Ab"), ("D#", "D# F## A#"),
        ("C9sus C9sus4", "C F G Bb D"), ("Cmaj CM", "C E G"), ("Caug7 C+7 C7aug", "C E G# Bb"), ("CMadd9 Cadd9", "C E G D"),
    ],
)  # fmt: skip
def test_lead_sheet_spellings(symbols, notes):
    for symbol in symbols.split():
        chord = music.chord(symbol)
        assert names(chord) == notes.split(), symbol
        assert list(chord) == sorted(chord)


@pytest.mark.parametrize(
    ("keys", "mode", "numerals"),
    [
        (MAJOR_KEYS, "major", "I ii iii IV V vi viio I6 I64 ii6 I7 ii7 ii65 IV7 V7 V65 V43 V42 vi7 viiø7 viio7 V9 iv bVI bVII bIII N6 I+ V/V V7/V V65/ii V7/vi V7/IV viio7/V V43/iii V7/V/V"),
        (MINOR_KEYS, "minor", "i iio III iv v V VI VII viio vi i6 i64 i7 iiø7 iiø65 III7 iv7 V7 V9 VI7 VII7 viio7 viio42 N6 V/III V7/iv V7/V viio7/V V65/VI"),
    ],
)  # fmt: skip
def test_numerals_agree_with_music21_in_every_key(keys, mode, numerals):
    for tonic in keys.split():
        key = music21.key.Key(theirs(tonic), mode)
        for numeral in numerals.split():
            expected = music21.roman.RomanNumeral(numeral, key).pitches
            assert names(music.numeral(numeral, f"{tonic} {mode}")) == names(expected), (
                tonic,
                numeral,
            )


def test_a_flat_numeral_counts_from_the_major_scale_in_any_key():
    # music21 flattens the minor key's own degree again, which gives Gb for bVII in A minor.
    roots = [each.root for each in music.progression("i-bVII-bVI-V", "Am")]
    assert names(roots) == ["A", "G", "F", "E"]
    assert names(music.numeral("Idom7", "C")) == ["C", "E", "G", "Bb"]
    assert names(music.numeral("IV", "D dorian")) == ["G", "B", "D"]


@given(st.sampled_from(TONICS), st.sampled_from(TONICS), st.integers(5, 6))
def test_intervals_agree_with_music21_and_undo(low, high, octave):
    low, high = music.note(f"{low}3"), music.note(f"{high}{octave}")
    expected = music21.interval.Interval(
        *(music21.pitch.Pitch(theirs(str(n))) for n in (low, high))
    )
    assert (high - low).name == expected.name
    assert (low + expected.name, high - expected.name) == (high, low)


@given(st.integers(0, 127))
def test_a_midi_number_survives_its_name_and_its_frequency(midi):
    assert music.note(str(music.note(midi, flats=True))).midi == midi
    assert music.nearest_note(music.note(midi).frequency * 1.02).midi == midi


def test_octaves_follow_the_letter():
    assert [music.note(each).midi for each in ("B#3", "Cb4", "A", "Fx2")] == [60, 59, 69, 43]
    assert music.note("A4").frequency == 440


@given(st.sampled_from(TONICS), st.sampled_from(sorted(music.SCALES)), st.floats(12, 115))
def test_quantising_gives_the_scales_nearest_note(tonic, mode, midi):
    scale = music.scale(tonic, mode)
    found = scale.quantize(midi)
    assert found.name in names(scale)
    assert abs(found.midi - midi) == min(abs(scale.up(i).midi - midi) for i in range(-70, 70))


def test_voices_move_by_step_and_keep_each_chords_notes():
    written = music.progression("I vi ii7 V7/V V7 I", "Ab")
    voiced = written.voiced()
    for old, new in zip(written, voiced, strict=True):
        assert (set(names(new)), len(new)) == (set(names(old)), 4)
    moves = [abs(a.midi - b.midi) for x, y in pairwise(voiced) for a, b in zip(x, y, strict=True)]
    assert max(moves) <= 3
    assert sum(moves) <= 20


def test_arpeggios():
    assert names(music.chord("Am").arpeggio("updown", octaves=2).notes) == list("ACEACECAEC")
    assert (
        music.progression("C G7", beats_each=3).arpeggio(step=1).notes
        == music.phrase("C4 E4 G4 G4 B4 D5").notes
    )


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: music.chord("Cmja7"), "Did you mean 'Cmaj7'"), (lambda: music.chord("C7b99/E"), "Did you mean 'C7b9/E'"),
        (lambda: music.chord("H7"), "Start it with a note"), (lambda: music.chord(""), "empty"), (lambda: music.chord("C8"), "not a chord"),
        (lambda: music.scale("C", "dorain"), "Did you mean 'dorian'"), (lambda: music.scale("H"), "not a note"),
        (lambda: music.numeral("V77", "C"), "Did you mean 'V7'"), (lambda: music.progression("I V"), "needs a key"),
        (lambda: music.numeral("I", "C blues"), "seven notes"), (lambda: music.interval("P3"), "not an interval"),
        (lambda: music.note(128), "0 to 127"), (lambda: music.euclid(9, 8), "0 to 8"), (lambda: music.euclid(1, 10**9), "4,096"),
        (lambda: music.phrase("C4:x"), "length"), (lambda: music.markov("C D", order=2), "more than 2 notes"),
        (lambda: music.markov("C D E", order=5), "1 to 4"), (lambda: music.song("AB", A=music.scale("C")), "no section called 'B'"),
        (lambda: music.song("rondeau"), "Did you mean 'rondo'"), (lambda: music.euclid(3, 8).on("kick"), "no drum"),
        (lambda: music.phrase("C") + "D", "not music"), (lambda: music.phrase("C " * 999) * 9999, "1,000,000"),
    ],
)  # fmt: skip
def test_what_cannot_be_read_names_the_remedy(call, words):
    with pytest.raises(lm.InputError, match=words):
        call()
