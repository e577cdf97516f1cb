"""Prints the accuracy, speed and memory of lm.audio, beside the plain librosa recipe.

Usage: python benchmarks/audio.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import librosa
import numpy as np
import scratch
import soundfile

import liminal_nb as lm

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support import sounds


def plain_recipe(path: Path) -> tuple[np.ndarray, np.ndarray]:
    y, sr = librosa.load(path)
    spectrum = np.abs(librosa.stft(y))
    librosa.feature.rms(y=y)
    librosa.feature.spectral_centroid(S=spectrum)
    librosa.feature.spectral_flatness(S=spectrum)
    librosa.feature.mfcc(y=y, sr=sr, n_mfcc=13)
    librosa.feature.chroma_stft(S=spectrum**2)
    strength = librosa.onset.onset_strength(y=y, sr=sr)
    librosa.onset.onset_detect(onset_envelope=strength)
    librosa.beat.beat_track(onset_envelope=strength)
    pitch, _, _ = librosa.pyin(y, fmin=65, fmax=2093)
    return pitch, librosa.times_like(pitch)


def in_new_process(statement: str, **environment: str) -> tuple[float, float]:
    """Its seconds, and its peak memory in MB."""
    script = f"import liminal_nb as lm; {statement}; print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    start = time.perf_counter()
    kilobytes = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | environment
    )
    return time.perf_counter() - start, int(kilobytes) / 1024


def main() -> None:
    for snr in (30, 15, 5):
        melodies = (sounds.melody(seed, snr=snr) for seed in range(100, 120))
        heard = ((lm.audio.analyze(samples, 44100), truth) for samples, truth in melodies)
        right = [sounds.pitch_accuracy(each.pitch, each.times, truth)[0] for each, truth in heard]
        print(f"Pitch, noise {snr} dB down: mean {np.mean(right):.1%}, worst {min(right):.1%}")

    loops = (
        (*sounds.read(sounds.SAMPLES / f"loop_{name}.flac"), beats)
        for name, beats in sounds.LOOPS.items()
    )
    errors = [
        sounds.tempo_error(
            lm.audio.analyze(np.tile(loop, repeats), rate).tempo, len(loop) / rate, beats
        )
        for loop, rate, beats in loops
        for repeats in (4, 8)
    ]
    print(
        f"Tempo: {sum(each < 0.02 for each in errors)} of {len(errors)} within 2%, worst {max(errors):.2%}"
    )

    with tempfile.TemporaryDirectory() as folder:
        samples, truth = sounds.melody(200, 60)
        minute, hour = sounds.write(Path(folder, "minute.flac"), samples), Path(folder, "hour.flac")
        plain_recipe(sounds.write(Path(folder, "warm.flac"), samples[:99_999]))
        start = time.perf_counter()
        theirs, middle = plain_recipe(minute), time.perf_counter()
        ours = lm.audio.analyze(minute)
        ours.mfcc.sum()
        end = time.perf_counter()
        accuracy = [
            sounds.pitch_accuracy(*each, truth)[0] for each in ((ours.pitch, ours.times), theirs)
        ]
        print(
            f"A minute: {end - middle:.2f} s at {accuracy[0]:.1%}, against {middle - start:.1f} s at "
            f"{accuracy[1]:.1%}: {(middle - start) / (end - middle):.0f}x faster"
        )
        seconds, _ = in_new_process(f"lm.audio.analyze({str(minute)!r})", NUMBA_CACHE_DIR=folder)
        print(f"The first call after an install, with its imports: {seconds:.1f} s")
        with soundfile.SoundFile(hour, "w", 44100, 2) as file:
            for _ in range(60):
                file.write(np.stack([samples, samples], axis=1))
        seconds, megabytes = in_new_process(f"lm.audio.analyze({str(hour)!r})._repr_mimebundle_()")
        print(f"An hour of stereo, analysed and drawn: {seconds:.0f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    scratch.run(main)
