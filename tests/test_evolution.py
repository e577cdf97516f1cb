"""MAP-Elites, taste, matching, and work on other processes."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType

import av
import numpy as np
import pytest
from distributed import Client, LocalCluster
from support import GOOD, fenced, p5

import liminal_nb as lm

TOP = 'const count = 6; // 1..30\nconst ground = "#203050";\nconst ink = "#e0c080";'
BARS = p5(
    "background(ground); fill(ink); noStroke(); for (let i = 0; i < count; i++) rect(9 + i * 6, 20, 3, 160); noLoop();",
    top=TOP,
)


@pytest.fixture
def bars():
    return lm.sketch(BARS, fps=2)


def archive(evolution):
    return [
        (cell, each.source.code, each.source.seed, each.trial.fitness)
        for cell, each in evolution.search.elites.items()
    ]


def test_each_elite_is_the_best_of_its_cell_and_teaches_by_being_picked(bars):
    evolution = lm.evolve(
        bars,
        renders=31,
        measures=("lightness", lambda capture: capture.frames[-1][..., 0].mean() / 255),
        grid=4,
    )
    search = evolution.search
    assert (search.renders, 3 < len(evolution) <= 16, 0 < evolution.entropy < 1) == (31, True, True)
    for (x, y), elite in search.elites.items():
        rivals = [
            each.trial.fitness
            for each in search.individuals
            if [min(int(4 * at), 3) for at in each.trial.behaviour] == [x, y]
        ]
        assert elite.trial.fitness == max(rivals)
    assert evolution.qd_score == pytest.approx(
        sum(each.trial.score for each in search.elites.values())
    )
    assert lm.critique(evolution.best).score == next(iter(search.elites.values())).trial.score
    assert 1 < len(evolution.novel) < 31

    def lightness(pieces):
        return np.mean([each.render(frames=1, size=16).frames.mean() for each in pieces])

    with pytest.raises(lm.InputError, match="no favourites"):
        evolution.breed()
    evolution.favour(max(evolution, key=lambda each: lightness([each])))
    before = len(search.individuals)
    chosen = evolution.breed(4)
    assert lightness(chosen) > lightness(map(evolution.piece, search.individuals[before:]))


def test_an_interrupted_run_resumes_without_rendering_anything_twice(bars, monkeypatch, tmp_path):
    rendered, render = [], lm.guardrails.review

    def counted(*given):
        if len(rendered) == 7 and not (tmp_path / "stopped").exists():
            (tmp_path / "stopped").touch()
            raise KeyboardInterrupt
        rendered.append(1)
        return render(*given)

    monkeypatch.setattr(lm.guardrails, "review", counted)
    with pytest.raises(KeyboardInterrupt):
        lm.evolve(bars, renders=15)
    resumed = lm.evolve(bars, renders=15)
    assert (archive(lm.evolve(bars, renders=15)), len(rendered)) == (archive(resumed), 15)


def test_toward_a_picture_recovers_a_hidden_setting(bars):
    hidden = lm.sketch(BARS, fps=2)
    hidden.params.update(count=21, ground="#f0e0d0", ink="#902040")
    target = hidden.render().frames[-1]
    found = lm.evolve(bars, toward=target, renders=40).best
    assert found.params["count"] == 21
    assert np.abs(found.render().frames[-1].astype(int) - target).mean() < 2


def test_toward_a_function_raises_it(bars):
    def redness(capture):
        return capture.frames[-1][..., 0].mean()

    assert (
        redness(lm.evolve(bars, toward=redness, renders=21).best.render())
        > redness(bars.render()) + 20
    )


def test_sound_has_its_own_measures_and_commitments_hold():
    assert lm.evolve(lm.create("techno", "strudel", duration=2), renders=3).axes == [
        "brightness",
        "note density",
    ]
    evolution = lm.evolve(lm.create("hills, monochrome", "svg"), renders=8)
    assert all(
        np.ptp(each.render(frames=1, size=16).frames[0], axis=2).mean() < 60 for each in evolution
    )


def test_a_model_crosses_domains_and_elites_become_examples(model):
    model.says(fenced(BARS))
    sketch = lm.create("stripes of paint", "p5", fps=2, max_iterations=1)
    shader = lm.sketch(
        "const float k = 9.0; // 1..40\nvoid main() { gl_FragColor = vec4(sin(gl_FragCoord.x / k)); }",
        fps=2,
    )
    model.says(
        lambda request: fenced(GOOD) if "p5.js" in request["messages"][0]["content"] else "No."
    )
    options = {"renders": 32, "model": "custom:fake", "seed": 1}
    evolution = lm.evolve([sketch, shader], **options)
    assert GOOD in [each.source.code for each in evolution.search.individuals]
    assert any(
        "gl_FragColor = vec4(sin" in model.prompt(each) and "function draw" in model.prompt(each)
        for each in range(len(model.requests))
    )
    calls = len(model.requests)
    assert (archive(lm.evolve([sketch, shader], **options)), len(model.requests)) == (
        archive(evolution),
        calls,
    )
    model.says(fenced(GOOD + "// new\n"))
    assert "an evolved piece" in repr(
        lm.create("painted stripes", "p5", max_iterations=1).explain()
    )


def test_the_composer_brings_in_other_techniques():
    individuals = lm.evolve(lm.create("a pattern", "svg"), renders=21, code=True).search.individuals
    assert len({each.source.code.count("\n") for each in individuals}) > 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measures": ("density", "brightness")}, "no measure of this piece"),
        ({"measures": "density"}, "must be two"),
        ({"toward": lambda capture: np.nan}, "one finite number"),
        ({"executor": 4}, "executor must be"),
    ],
)
def test_what_cannot_be_done_is_refused(bars, options, message):
    with pytest.raises(lm.InputError, match=message):
        lm.evolve(bars, renders=2, **options)


def test_a_dask_cluster_gives_the_same_archive_and_video_and_survives_losing_a_worker(
    bars, monkeypatch, tmp_path
):
    def frames(path):
        with av.open(path) as file:
            return np.array([each.to_ndarray(format="rgb24") for each in file.decode(video=0)])

    def kill_one(event):
        if event.kind == "generation" and event.data["renders"] > 1 and not killed:
            killed.append(
                client.submit(os._exit, 1, workers=[next(iter(client.nthreads()))], pure=False)
            )

    counter, killed = (
        lm.sketch(p5("background(frameCount * 4); circle(random(99), 9, 9);"), fps=30),
        [],
    )
    here = (
        archive(lm.evolve(bars, renders=21)),
        frames(counter.save("here.mp4", duration=2, size=32)),
    )
    monkeypatch.setenv("LIMINAL_HOME", str(tmp_path / "other"))
    # Another test's shell may have emptied the main module, which a new process looks at.
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        workers = set(client.nthreads())
        with lm.listen(kill_one):
            assert (
                archive(lm.evolve(lm.sketch(BARS, fps=2), renders=21, executor=client)) == here[0]
            )
        assert not workers <= set(client.nthreads())
        assert np.array_equal(
            frames(counter.save("there.mp4", duration=2, size=32, executor=client)), here[1]
        )
    with ThreadPoolExecutor(2) as pool:
        assert len({each.check().still for each in counter.seeds(3, executor=pool)}) == 3
