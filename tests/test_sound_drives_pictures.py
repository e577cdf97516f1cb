from pathlib import Path

import av
import numpy as np
import pytest
from support import GOOD, middle, p5, sounds

import liminal_nb as lm
from liminal_nb.audio import follow

CLICKS = [0.3, 0.71, 1.003, 1.58]
LEVEL = {
    "p5": p5("background(level, 0, 0);", top="const level = 9; // 0..255"),
    "glsl": "const float level = 9.0; // 0..255\nvoid main() { gl_FragColor = vec4(level / 255.0, 0, 0, 1); }",
    "hydra": "const level = 9; // 0..255\nsolid(() => level / 255).out()",
    "kinetic": "<style>body { --level: 9; /* 0..255 */ background: rgb(var(--level) 0 0) }</style>",
}
READS = {
    "p5": p5("background(255 * audio.loudness, 0, 0);"),
    "glsl": "uniform float u_audio_mid;\nvoid main() { gl_FragColor = vec4(u_audio_mid, 0, 0, 1); }",
    "hydra": "a.setBins(3); solid(() => a.fft[1]).out()",
    "svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9" style="fill: rgb(calc(255 * var(--audio-loudness)) 0 0)"/></svg>',
}


@pytest.fixture
def swell():
    """Half a second of silence, and then a tone."""
    time = np.arange(44100) / 44100
    return sounds.write("swell.flac", 0.4 * np.sin(2 * np.pi * 600 * time) * (time > 0.55))


def reds(piece):
    capture = piece.render(frames=2, size=32, interact=False)
    assert capture.errors == []
    return [middle(capture, frame)[0] for frame in (0, 1)]


@pytest.mark.parametrize(("fps", "extension"), [(60, "mp4"), (24, "mp4"), (30, "webm")])
def test_flashes_are_within_a_frame_of_their_clicks_in_a_video(fps, extension):
    track = sounds.write("clicks.mp3", sounds.clicks(CLICKS, 2))
    piece = lm.sketch(
        p5("background(audio.flash);"),
        audio=track,
        mapping={"flash": follow("onset", 0, 255, release=0)},
    )
    path = piece.save(f"clip.{extension}", fps=fps, size=32)
    with av.open(str(path)) as file:
        frames = [
            (frame.time, frame.to_ndarray(format="gray").mean()) for frame in file.decode(video=0)
        ]
    samples, rate = sounds.read(path)
    loud = np.flatnonzero(np.abs(samples) > 0.2) / rate
    heard = loud[np.diff(loud, prepend=0) > 0.1]
    assert heard == pytest.approx(CLICKS, abs=0.003)
    assert [time for time, level in frames if level > 128] == pytest.approx(heard, abs=1 / fps)
    assert len(frames) == 2 * fps


@pytest.mark.parametrize("domain", LEVEL)
def test_sound_moves_a_parameter(domain, swell):
    piece = lm.sketch(LEVEL[domain], domain, size=32).react(
        swell, {"level": follow("loudness", 20, 200)}
    )
    assert reds(piece) == pytest.approx([20, 200], abs=8)
    assert piece.code == LEVEL[domain]


@pytest.mark.parametrize("domain", READS)
def test_code_can_read_the_features(domain, swell):
    piece = lm.sketch(READS[domain], domain, size=32, audio=swell)
    assert reds(piece) == pytest.approx([0, 255], abs=10)
    assert dict(piece.mapping) == {}


@pytest.mark.parametrize(
    "code",
    [p5("background(0); noStroke(); fill(100, 0, 0); square(75, 75, 50);"), '<svg viewBox="0 0 8 8"><path d="M0 0h8v8H0"/><path d="M3 3h2v2H3" fill="#640000"/></svg>'],
)  # fmt: skip
def test_any_picture_moves_and_the_mapping_can_be_edited(code, swell):
    piece = lm.sketch(code, audio=swell)
    assert set(piece.mapping) == {"zoom", "hue", "brightness"}
    del piece.mapping["hue"]
    piece.mapping["zoom"] = follow("loudness", 1, 2)
    piece.mapping["brightness"] = follow("loudness", 1, 2)
    quiet, loud = piece.render(frames=2, size=64, interact=False).frames[..., 0]
    assert [(quiet > 50).mean(), (loud > 100).mean()] == pytest.approx([1 / 16, 1 / 4], abs=0.02)
    assert [quiet.max(), loud.max()] == pytest.approx([100, 200], abs=6)


def test_the_stage_follows_the_same_curve_as_python():
    sound = sounds.melody(3, 2)[0], 44100
    mapping = {"level": follow("pitch", attack=0.1, release=0.4)}
    capture = lm.sketch(LEVEL["p5"], audio=sound, mapping=mapping).render(frames=12, size=8)
    curve = 255 * lm.audio.analyze(sound).map(mapping)["level"]
    assert capture.frames[:, 4, 4, 0] == pytest.approx(
        curve[[round(100 * t) for t in capture.times]], abs=10
    )


def test_an_audio_piece_drives_a_picture_alone_or_as_a_layer():
    beat = lm.sketch('setcpm(60); s("~ sine").note("a4").sustain(1)', "strudel", duration=1)
    picture = lm.sketch(READS["p5"])
    for piece in (
        picture.react(beat),
        lm.compose(picture, beat),
        lm.compose(picture.react(beat), size=32),
    ):
        assert reds(piece) == pytest.approx([0, 250], abs=25)
        assert np.abs(piece.render(frames=1, size=8).audio).max() > 0.05


def test_the_critics_judge_the_picture_and_not_the_recording(swell):
    assert lm.critique(lm.sketch(READS["p5"], audio="microphone")).works
    assert lm.critique(lm.sketch(GOOD, audio=(np.zeros(8000), 8000))).findings == ()
    assert lm.critique(lm.sketch(p5("background(0);"), audio=swell)).errors[0].rule == "blank"


def test_a_recording_is_a_brief_that_replays_and_outlives_its_file():
    chords = lm.music.progression("i iv V i", "Em")
    path = (chords.arpeggio() | lm.music.euclid(4, 4) * 4).at(132).save("demo.wav")
    piece = lm.create("demo.wav", "svg", duration=0.5)
    assert "in E minor, at 132 bpm" in piece.run.brief
    assert lm.create(path, "svg", duration=0.5).id == piece.id
    assert lm.create(path, "strudel").render(duration=1).score.tempo == pytest.approx(132)
    Path(path).unlink()
    assert np.abs(piece.render(frames=1).audio).max() > 0.3


def test_the_magic_takes_a_file_or_a_name(shell, swell):
    shell.user_ns["tune"] = lm.music.phrase("C E G")
    for sound in (swell, "tune"):
        shell.run_cell_magic("liminal", f"p5 --name red --audio {sound}", READS["p5"])
        assert reds(shell.user_ns["red"])[1] > 100


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mapping": {"levl": "bass"}}, "Did you mean 'level'"), ({"mapping": {"level": "base"}}, "Did you mean 'bass'"),
        ({"mapping": {"zoom": follow("bass", 0.5, 2)}}, "below 1"), ({"mapping": {"a'); x('": "bass"}}, "cannot be a name"),
        ({"audio": None, "mapping": {}}, "needs sound"), ({"audio": np.zeros(99)}, "sample_rate"), ({"audio": "nothing.wav"}, "Check the path"),
        ({"code": 's("bd")', "domain": "strudel"}, "has none"),
    ],
)  # fmt: skip
def test_bad_options_name_the_remedy(options, words, swell):
    with pytest.raises(lm.InputError, match=words):
        lm.sketch(**{"code": LEVEL["p5"], "audio": swell, **options})
