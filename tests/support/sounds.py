"""Sounds whose right answers are known."""

from pathlib import Path

import av
import numpy as np

SAMPLES = Path("/usr/share/sonic-pi/samples")
# The beats in each drum loop of Debian's sonic-pi-samples (CC0)
LOOPS = {
    "amen": 4, "amen_full": 16, "breakbeat": 4, "compus": 16, "electric": 4, "garzul": 16, "industrial": 2,
    "mehackit1": 4, "mehackit2": 4, "mika": 16, "perc1": 4, "perc2": 4, "safari": 16, "tabla": 16, "weirdo": 8,
}  # fmt: skip


def melody(seed, seconds=10, rate=44100, snr=15, low=40, high=88):
    """Samples with harmonics, vibrato, rests and noise, and each sample's true pitch or NaN."""
    random = np.random.default_rng(seed)
    strengths = random.uniform(0.3, 1, 10) / np.arange(1, 11) ** random.uniform(0.5, 1.5)
    sounds, truths = [], []
    while sum(map(len, sounds)) < seconds * rate:
        time = np.arange(int(random.uniform(0.2, 0.7) * rate)) / rate
        midi = random.integers(low, high) + 0.15 * np.sin(2 * np.pi * 5.5 * time)
        hertz = 440 * 2 ** ((midi - 69) / 12)
        phase = 2 * np.pi * np.cumsum(hertz) / rate
        wave = sum(
            s * np.sin(k * phase) for k, s in enumerate(strengths, 1) if k * hertz[0] < rate / 2.1
        )
        rest = random.random() < 0.15
        sounds.append(
            wave
            * np.interp(time, [0, 0.01, time[-1] - 0.01, time[-1]], [0, 1, 0.6, 0])
            * (not rest)
        )
        truths.append(hertz * (np.nan if rest else 1))
    sound = np.concatenate(sounds)[: seconds * rate]
    sound += random.normal(0, sound.std() * 10 ** (-snr / 20), len(sound))
    return (0.8 * sound / np.abs(sound).max()).astype(np.float32), np.concatenate(truths)[
        : len(sound)
    ]


def pitch_accuracy(pitch, times, truth, rate=44100):
    """The share of truly voiced frames within 50 cents, and of the others that are called voiced."""
    expected = truth[np.minimum((times * rate).astype(int), len(truth) - 1)]
    voiced = ~np.isnan(expected)
    right = np.abs(1200 * np.log2(pitch[voiced] / expected[voiced])) < 50
    return right.mean(), (~np.isnan(pitch[~voiced])).sum() / max(1, (~voiced).sum())


def clicks(moments, seconds, rate=44100):
    sound, time = np.zeros(int(seconds * rate), np.float32), np.arange(rate // 50) / rate
    for moment in moments:
        sound[round(moment * rate) :][: len(time)] = (
            0.8 * np.sin(2 * np.pi * 1500 * time) * np.exp(-time * 200)
        )
    return sound


def write(path, samples, rate=44100, codec=None, layout="mono", format=None):
    """Encodes mono samples, the same in every channel."""
    usual = {
        ".wav": "pcm_s16le",
        ".flac": "flac",
        ".mp3": "mp3",
        ".ogg": "libopus",
        ".m4a": "aac",
        ".aiff": "pcm_s16be",
    }
    with av.open(str(path), "w", format) as file:
        codec = codec or usual[Path(path).suffix.lower()]
        options = {"reservoir": "0"} if codec == "mp3" else {}
        stream = file.add_stream(codec, rate, options, layout=layout)
        every = np.repeat(samples.astype(np.float32), len(stream.codec_context.layout.channels))
        frame = av.AudioFrame.from_ndarray(every[None], "flt", layout)
        frame.sample_rate, frame.pts = rate, 0
        file.mux(stream.encode(frame))
        file.mux(stream.encode())
    return Path(path)


def read(path):
    """A file's first channel, and its sample rate."""
    with av.open(str(path)) as file:
        floats, stream = av.AudioResampler("fltp"), file.streams.audio[0]
        parts = [
            part.to_ndarray()[0] for frame in file.decode(stream) for part in floats.resample(frame)
        ]
        return np.concatenate(parts), stream.codec_context.rate


def tempo_error(found, loop_seconds, beats):
    """How far a tempo is from the loop's, or from its half or double, as a share."""
    true = 60 * beats / loop_seconds
    return min(abs((found or 0) / (true * factor) - 1) for factor in (0.5, 1, 2))
