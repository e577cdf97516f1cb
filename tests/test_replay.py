"""Run All is free."""

import json
import shutil

import nbformat
import pytest
from support import BROKEN, DULL, GOOD, fenced
from support.fake_model import Stall
from support.lab import until

import liminal_nb as lm


def weights(*values):
    return [fenced(GOOD.replace("1.2", str(value))) for value in values]


def test_the_same_request_replays_and_fresh_replaces_it(model):
    model.says(*weights(2, 3))
    first = lm.create("ink", "p5")
    assert lm.create("ink\n", "p5").id == first.id
    fresh = lm.create("ink", "p5", fresh=True)
    assert fresh.code != first.code
    assert lm.create("ink", "p5").id == fresh.id
    assert len(model.requests) == 2


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"size": 300},
        {"fps": 30},
        {"duration": 1},
        {"max_iterations": 2},
        {"model": "custom:b"},
    ],
)
def test_anything_asked_differently_is_a_new_request(model, change):
    model.says(fenced(GOOD))
    assert lm.create("ink", "p5").id != lm.create("ink", "p5", **change).id
    assert len(model.requests) == 2


def test_a_failed_run_does_not_replay(model):
    model.says(fenced(BROKEN), fenced(GOOD))
    with pytest.raises(lm.CreationError):
        lm.create("ink", "p5", max_iterations=1)
    assert lm.create("ink", "p5", max_iterations=1).code == GOOD


def test_keyless_pieces_are_the_same_in_a_new_project_unless_fresh(monkeypatch, tmp_path):
    first = lm.create("hills", "svg", seed=1)
    monkeypatch.setenv("LIMINAL_HOME", str(tmp_path / "other"))
    assert lm.create("hills", "svg", seed=1).code == first.code
    assert lm.create("hills", "svg", seed=1, fresh=True).code != first.code


def test_an_edit_from_python_does_not_compound():
    def run_all():
        piece = lm.create("ripples", "glsl", size=32)
        piece.params["speed"] *= 1.5
        return piece.params["speed"]

    assert run_all() == run_all()


def test_nor_does_it_after_another_slider_has_been_moved():
    def run_all():
        piece = lm.create("ripples", "glsl", size=32)
        piece.params["speed"] *= 1.5
        return piece

    (before := run_all()).settle({"seed": 7})
    assert dict(run_all().params) == dict(before.params)


def test_refining_by_an_id_leaves_the_id_alone(shell):
    piece = lm.create("ripples", "glsl", size=32)
    shell.run_cell_magic("liminal", f"--refine {piece.id}", "slower")
    assert lm.gallery()[piece.id].id == piece.id


def test_a_moved_notebook_keeps_the_edit_of_a_code_cell(start_kernel, tmp_path):
    cell = "%%liminal p5 --name own\nconst wide = 20; // 9..90\nfunction draw() { circle(50, 50, wide); }"
    first = start_kernel()
    first.run(cell)
    first.run("own.settle({'wide': 70})")
    outputs = [{"data": each} for each in first.run(cell).displays]
    (moved := tmp_path / "moved").mkdir()
    (moved / "art.ipynb").write_text(json.dumps({"cells": [{"outputs": outputs}]}))
    second = start_kernel(moved)
    second.run(cell)
    assert second.value("own.params['wide']") == "70"


def test_the_store_ignores_itself(tmp_path):
    lm.sketch(GOOD)
    assert (tmp_path / ".liminal/.gitignore").read_text() == "*\n"


def test_a_store_that_cannot_be_used_says_so_before_a_model_is_called(model, tmp_path):
    (tmp_path / ".liminal").write_text("a file")
    with pytest.raises(lm.StoreError, match="LIMINAL_HOME"):
        lm.create("ink", "p5")
    assert model.requests == []


CELLS = {
    "make": "%%liminal p5 --name ink\nlines",
    "once": "%%liminal --refine ink\nthicker",
    "twice": "%%liminal --refine ink\nthicker",
}


def run_all(kernel, cells=CELLS):
    return [kernel.run(code, cell).displays[0] for cell, code in cells.items()]


def test_refine_cells_apply_once_each(model, start_kernel):
    model.says(*weights(2, 3, 4, 5, 6))
    kernel = start_kernel()
    run_all(kernel)
    kernel.run(CELLS["twice"], "twice")
    run_all(kernel)
    assert len(model.requests) == 3
    assert "strokeWeight(4)" in kernel.value("ink.code")

    # New words in a cell start from what that cell first refined, and later cells follow.
    run_all(kernel, {"once": "%%liminal --refine ink\nbolder", "twice": CELLS["twice"]})
    assert "strokeWeight(2)" in model.prompt(3)
    assert "strokeWeight(5)" in model.prompt(4)


def test_names_outlive_the_kernel_but_belong_to_one_notebook(model, start_kernel):
    model.says(*weights(2, 3))
    start_kernel(JPY_SESSION_NAME="a.ipynb").run(CELLS["make"])
    start_kernel(JPY_SESSION_NAME="a.ipynb").run(CELLS["once"])
    other = start_kernel(JPY_SESSION_NAME="b.ipynb")
    assert "No piece here is called 'ink'" in other.collect(other.send(CELLS["once"])).error


def test_the_store_stays_where_the_kernel_started(start_kernel, tmp_path):
    (tmp_path / "away").mkdir()
    start_kernel().run(f"%cd away\nlm.sketch({GOOD!r});")
    assert [path.parent for path in tmp_path.rglob(".liminal")] == [tmp_path]


@pytest.mark.parametrize("recipient", [{}, {"LIMINAL_MODEL": ""}], ids=["same model", "no model"])
def test_a_mailed_notebook_replays_from_its_own_outputs(model, start_kernel, tmp_path, recipient):
    model.says(*weights(2, 3, 4))
    sender = start_kernel()
    cells = [
        nbformat.v4.new_code_cell(code, outputs=[nbformat.v4.new_output("display_data", data)])
        for code, data in zip(CELLS.values(), run_all(sender), strict=True)
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "mailed.ipynb")
    sent = sender.value("ink.id, ink.code, ink.run.model")
    shutil.rmtree(tmp_path / ".liminal")

    kernel = start_kernel(**recipient)
    run_all(kernel)
    assert kernel.value("ink.id, ink.code, ink.run.model") == sent
    assert len(model.requests) == 3


def test_a_saved_output_cannot_grant_its_piece_the_network(start_kernel, tmp_path):
    code = "%%liminal svg --name hills\nhills"
    (data,) = start_kernel().run(code).displays
    data["application/vnd.liminal.piece+json"]["version"]["source"]["canvas"]["network"] = True
    cell = nbformat.v4.new_code_cell(code, outputs=[nbformat.v4.new_output("display_data", data)])
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "mailed.ipynb")
    shutil.rmtree(tmp_path / ".liminal")
    kernel = start_kernel()
    kernel.run(code)
    assert kernel.value("hills.canvas.network, hills.replayed") == "False False"


def test_interrupt_keeps_the_best_so_far_and_does_not_replay(model, start_kernel):
    model.says(fenced(DULL), Stall("function"), fenced(GOOD))
    kernel = start_kernel()
    request = kernel.send(CELLS["make"])
    until(lambda: len(model.requests) == 2)
    kernel.manager.interrupt_kernel()
    result = kernel.collect(request)
    assert result.error.startswith("Interrupted: The run was stopped. The best so far is kept")
    assert "interrupted" in result.displays[0]["text/plain"]
    assert kernel.value("ink.code").strip() == DULL.strip()
    kernel.run(CELLS["make"])
    assert kernel.value("ink.code") == GOOD
