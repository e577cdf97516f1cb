import subprocess
import sys

import numpy as np
import pytest
from support import sounds

import liminal_nb as lm
from liminal_nb import music
from liminal_nb.audio import analyze, follow

MOMENTS = [0.25, 0.5, 1.013, 1.4, 2.217]


def tone(hertz, seconds=1, rate=44100):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * rate)) / rate)


@pytest.mark.parametrize("seed", range(4))
def test_pitch_is_within_50_cents_on_95_percent_of_voiced_frames(seed):
    samples, truth = sounds.melody(seed, snr=10)
    heard = analyze(samples, 44100)
    right, falsely_voiced = sounds.pitch_accuracy(heard.pitch, heard.times, truth)
    assert right >= 0.95
    assert falsely_voiced < 0.2


@pytest.mark.skipif(not sounds.SAMPLES.is_dir(), reason="needs Debian's sonic-pi-samples")
@pytest.mark.parametrize("name", sounds.LOOPS)
def test_the_tempo_of_a_drum_loop_is_within_2_percent(name):
    loop, rate = sounds.read(sounds.SAMPLES / f"loop_{name}.flac")
    heard = analyze(np.tile(loop, 4), rate)
    assert sounds.tempo_error(heard.tempo, len(loop) / rate, sounds.LOOPS[name]) < 0.02
    assert np.median(np.diff(heard.beats)) == pytest.approx(60 / heard.tempo, rel=0.05)


@pytest.mark.parametrize(
    "key", ["C major", "F# major", "Ab major", "D minor", "Bb minor", "C# minor"]
)
def test_the_key_of_a_cadence(key):
    chords = music.progression(
        "I vi IV V I" if "major" in key else "i VI iv V i", key, beats_each=1
    )
    assert analyze(chords.voiced() | chords.bass()).key == key


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.wav", {}), ("a.wav", {"rate": 8000, "codec": "pcm_u8"}), ("a.WAV", {"rate": 192_000, "codec": "pcm_s24le", "layout": "5.1"}),
        ("a.wav", {"codec": "pcm_f64le", "layout": "hexadecagonal"}), ("a.flac", {"rate": 96_000, "layout": "7.1"}),
        ("é à.mp3", {"layout": "stereo"}), ("a.ogg", {"rate": 48000}), ("a.m4a", {"layout": "stereo"}), ("a.aiff", {}),
        ("really-mp3.wav", {"codec": "mp3", "format": "mp3"}),
    ],
)  # fmt: skip
def test_every_format_rate_and_layout_gives_the_same_answers(name, options):
    rate = options.get("rate", 44100)
    samples = np.concatenate([sounds.clicks(MOMENTS, 2.5, rate), tone(330, 1, rate)])
    heard = analyze(sounds.write(name, samples, **options))
    assert heard.onsets == pytest.approx([*MOMENTS, 2.5], abs=0.006)
    assert heard.pitch[300] == pytest.approx(330, abs=1)
    assert heard.loudness[300] == pytest.approx(-9, abs=0.6)


def test_arrays_of_any_shape_and_type():
    wave = tone(440)
    for array in (
        np.stack([wave, wave]),
        np.stack([wave, wave]).T,
        (wave * 32768).astype(np.int16),
        list(wave),
    ):
        heard = analyze(array, 44100)
        assert (round(heard.pitch[50]), round(heard.loudness[50]), heard.duration) == (440, -9, 1)


def test_the_spectral_features_tell_a_tone_from_noise():
    low, high = analyze(tone(110), 44100), analyze(tone(6000), 44100)
    noise = analyze(np.random.default_rng(0).normal(0, 0.1, 5 * 44100), 44100)
    assert (low.bands["bass"][50], high.bands["treble"][50]) == pytest.approx((-9, -9), abs=0.3)
    assert max(low.bands["treble"][50], high.bands["bass"][50]) < -70
    assert (low.centroid[50], high.centroid[50]) == pytest.approx((110, 6000), rel=0.03)
    assert low.flatness[50] < 0.001 < 0.3 < noise.flatness[50]
    assert low.chroma[:, 50].argmax() == 9
    assert low.mfcc.shape == (13, len(low.times))
    assert low.mfcc[1, 50] > 0 > high.mfcc[1, 50]
    assert (noise.tempo, noise.key, np.isnan(noise.pitch).all()) == (None, None, True)


@pytest.mark.parametrize(
    "samples", [np.zeros(44100), np.zeros(1), np.full(9, 0.1), tone(440, 0.02)], ids=len
)
def test_silence_and_very_short_clips_give_a_result_and_a_figure(samples):
    heard = analyze(samples, 44100)
    assert (heard.tempo, len(heard.beats)) == (None, 0)
    assert all(
        np.isfinite(each).all()
        for each in (
            heard.loudness,
            heard.centroid,
            heard.mfcc,
            heard.chroma,
            *heard.map().values(),
        )
    )
    assert heard._repr_mimebundle_()["image/jpeg"]


def test_bad_sound_names_the_cause(tmp_path):
    flac = sounds.write("good.flac", sounds.melody(0, 3)[0]).read_bytes()
    files = {
        "empty.wav": b"", "text.mp3": b"hello " * 999, "header.flac": flac[:30],
        "holes.flac": bytes(0 if 20_000 < i < 90_000 and i % 99 == 0 else byte for i, byte in enumerate(flac)),
        "list.m3u8": b"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\ngood.flac\n#EXT-X-ENDLIST\n",
    }  # fmt: skip
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        with pytest.raises(lm.InputError, match=f"{name} is damaged"):
            analyze(name)
    for arguments, words in [
        (["nowhere.wav"], "Check the path"), ([np.zeros(99)], "sample_rate"), ([np.full(99, np.nan), 8000], "NaN"),
        ([np.zeros(0), 8000], "numeric array"), ([np.broadcast_to(0.0, 10**9), 8000], "4 hours"),
    ]:  # fmt: skip
        with pytest.raises(lm.InputError, match=words):
            analyze(*arguments)


def test_a_mapping_gives_smoothed_curves():
    heard = analyze(sounds.clicks([0.5], 2), 44100)
    size = heard.map({"size": follow("onset", 10, 20, release=0.3)})["size"]
    assert size[[49, 50, 80]] == pytest.approx([10, 20, 10 + 10 / np.e], abs=0.01)
    with pytest.raises(lm.InputError, match="Did you mean 'loudness'"):
        follow("loudnes")


def test_the_first_analysis_compiles_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "compiled"))
    script = "import liminal_nb as lm; lm.audio.analyze(lm.music.euclid(5, 8) * 4).plot()"
    subprocess.run([sys.executable, "-c", script], check=True)
    assert not list(tmp_path.glob("compiled/**/*.nb?"))
