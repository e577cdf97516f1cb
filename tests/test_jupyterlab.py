"""The widget, in real JupyterLab."""

import re
from functools import partial

import numpy as np
from playwright.sync_api import expect
from support import DOMAINS, GOOD, fenced, p5
from support.fake_model import FakeModel, Stall
from support.lab import until

LOAD = "%load_ext liminal_nb\nimport liminal_nb as lm"
expect.set_options(timeout=30_000)


def colour_of(notebook, index):
    picture = notebook.picture(index)
    return picture[len(picture) // 2, picture.shape[1] // 2].tolist()


def test_a_sentence_becomes_a_live_blue_piece_that_can_be_paused(lab):
    with lab.notebook(LOAD, "%%liminal p5\na calming blue particle system") as notebook:
        notebook.run_all()
        cell = notebook.cell(1)
        expect(cell).to_contain_text("No model was used")
        until(lambda: notebook.picture(1)[..., 2].max() > 200 and notebook.picture(1).mean() < 90)
        red, green, blue = notebook.picture(1).mean(axis=(0, 1))
        assert blue > green > red
        assert not np.array_equal(notebook.picture(1), notebook.picture(1))
        cell.get_by_role("button", name="Pause").click()
        until(lambda: np.array_equal(notebook.picture(1), notebook.picture(1)))
        cell.get_by_role("button", name="Code", exact=True).click()
        assert "function draw()" in cell.get_by_role("textbox", name="Code").input_value()


def test_an_edit_in_the_widget_survives_run_all_with_the_original_a_click_away(lab):
    code = p5("background(level, 0, 0); circle(9, 9, 9);", top="const level = 50; // 0..255")
    with lab.notebook(LOAD, f"%%liminal p5 --name red\n{code}", "red.params['level']") as notebook:
        notebook.run_all()
        cell = notebook.cell(1)
        cell.get_by_role("button", name="Parameters").click()
        cell.get_by_role("slider").fill("200")
        until(lambda: colour_of(notebook, 1) == [200, 0, 0])
        notebook.run_all()
        expect(notebook.cell(2).locator(".jp-OutputArea-output")).to_have_text("200")
        cell.get_by_role("button", name="Back to the original").click()
        until(lambda: colour_of(notebook, 1) == [50, 0, 0])


def test_progress_shows_while_the_model_writes_and_markup_stays_text(lab):
    markup = "<img src=x onerror=alert(1)>"
    with FakeModel() as model:
        model.says(fenced(p5(f"throw new Error('{markup}');")), Stall(f"// {markup} so far"))
        pick = f"%env LIMINAL_BASE_URL={model.url}\n%liminal model custom:fake"
        failing = f"%%liminal p5\n{p5(f'throw new Error({markup!r});')}"
        with lab.notebook(f"{LOAD}\n{pick}", failing, "%%liminal p5\nink") as notebook:
            for index in range(3):
                notebook.start(index)
            progress = notebook.cell(2).locator(".liminal-progress")
            expect(progress).to_contain_text("Attempt 2")
            expect(progress).to_contain_text(f"Error: {markup}")
            expect(notebook.cell(1).locator(".liminal-finding")).to_contain_text(markup)
            assert notebook.page.locator("img[src=x]").count() == 0
            notebook.command("notebook:interrupt-kernel")
            expect(notebook.cell(2)).to_contain_text("Nothing had worked yet")


def test_twenty_pieces_save_small_with_widget_state_and_play_after_a_restart(lab):
    # Noise is the hardest picture to compress.
    noisy = "for (let i = 0; i < 9000; i++) { stroke(random(255), random(255), 0); point(random(width), random(height)) }"
    sketch = GOOD.replace("noFill();", f"{noisy}\nnoFill();")
    cells = [f"%%liminal p5 --seed {seed}\n{sketch}" for seed in range(20)]
    with lab.notebook(LOAD, *cells) as notebook:
        notebook.run_all()
        notebook.run_all()
        saved = until(lambda: (each := notebook.save()).metadata.get("widgets") and each)
        state = saved.metadata.widgets["application/vnd.jupyter.widget-state+json"].state
        assert sum(each.model_name == "AnyModel" for each in state.values()) == 20
        assert all("image/jpeg" in cell.outputs[0].data for cell in saved.cells[1:21])
        assert notebook.path.stat().st_size <= 3_000_000

        notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        notebook.page.reload()
        notebook.wait()
        until(lambda: notebook.picture(1).std() > 20)


def test_every_domain_runs_live(lab):
    cells = [f'%%liminal {domain}\nwaves of "slow tide"' for domain in DOMAINS]
    with lab.notebook(LOAD, *cells) as notebook:
        notebook.run_all()
        for index, domain in enumerate(DOMAINS, 1):
            cell = notebook.show(index)
            if domain in ("strudel", "tone"):
                assert cell.locator("iframe").count() == 0, "sound must wait for a click"
                cell.get_by_role("button", name="Play the piece").click()
            expect(cell.locator("iframe")).to_be_visible()
            until(partial(is_drawn, notebook, index))
            expect(cell.locator(".liminal-finding")).to_have_count(0)
            cell.get_by_role("button", name="Pause").click()


def is_drawn(notebook, index):
    # The upper third, which a silent waveform's flat line does not reach
    picture = notebook.picture(index)[9:, 9:-9]
    return np.ptp(picture[: len(picture) // 3], axis=(0, 1)).max() > 60


def test_flashing_code_waits_for_a_click_and_reduced_motion_is_honoured(lab):
    strobe = p5("background(frameCount % 12 < 6 ? 0 : 255); circle(9, 9, 9);")
    with lab.notebook(
        LOAD, f"%%liminal p5\n{strobe}", f"%%liminal p5\n{p5('background(frameCount, 0, 0);')}"
    ) as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.run_all()
        until(lambda: colour_of(notebook, 2) == [121, 0, 0])
        expect(notebook.cell(2).locator("iframe")).to_have_attribute(
            "title", re.compile("moving picture in red")
        )
        notebook.cell(2).get_by_role("button", name="Play", exact=True).click()
        until(lambda: colour_of(notebook, 2) == [255, 0, 0])
        notebook.page.emulate_media(reduced_motion="no-preference")
        notebook.start(1)
        expect(notebook.cell(1).get_by_role("alert")).to_contain_text("It flashes 5 times a second")
        expect(notebook.cell(1).get_by_role("button", name="Play the piece")).to_be_visible()
        assert notebook.cell(1).locator("iframe").count() == 0
