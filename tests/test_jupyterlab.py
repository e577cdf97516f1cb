"""The widget, in real JupyterLab."""

import re
from functools import partial

import nbconvert
import nbformat
import numpy as np
from playwright.sync_api import expect
from support import DOMAINS, GOOD, fenced, p5
from support.fake_model import FakeModel, Stall
from support.lab import LOAD, until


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
        expect(cell.locator(".tok-keyword").first).to_have_text("const")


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
        nbformat.validate(saved)

        notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        notebook.page.reload()
        notebook.wait()
        until(lambda: notebook.picture(1).std() > 20)
        page, _ = nbconvert.HTMLExporter().from_filename(notebook.path)
        assert page.count('src="data:image/jpeg') == 20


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
        until(lambda: notebook.colour(2) == [121, 0, 0])
        expect(notebook.cell(2).locator("iframe")).to_have_attribute(
            "title", re.compile("moving picture in red")
        )
        notebook.cell(2).get_by_role("button", name="Play", exact=True).click()
        until(lambda: notebook.colour(2) == [255, 0, 0])
        notebook.page.emulate_media(reduced_motion="no-preference")
        notebook.start(1)
        expect(notebook.cell(1).get_by_role("alert")).to_contain_text("It flashes 5 times a second")
        expect(notebook.cell(1).get_by_role("button", name="Play the piece")).to_be_visible()
        assert notebook.cell(1).locator("iframe").count() == 0


def test_with_no_widget_state_a_picture_outlives_its_kernel_and_cleared_outputs_leave_nothing(lab):
    with FakeModel() as model:
        model.says(fenced(GOOD))
        setup = f"import os\nos.environ.update(LIMINAL_BASE_URL='{model.url}', LIMINAL_API_KEY='sk-' + 'hush' * 9)"
        with lab.notebook(f"{LOAD}\n{setup}", "%%liminal p5 --model custom:fake\nink") as notebook:
            notebook.run_all()
            still = notebook.cell(1).locator(".jp-RenderedImage img")
            expect(notebook.cell(1).locator("iframe")).to_be_visible()
            expect(still).to_be_hidden()
            until(lambda: notebook.save().metadata.get("widgets"))
            assert "hushhush" in model.requests[0].headers["Authorization"]
            assert "hushhush" not in notebook.path.read_text("utf-8")

            saved = notebook.save()
            saved.metadata.pop("widgets", None)
            nbformat.write(saved, notebook.path)
            notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
            notebook.page.reload()
            notebook.wait()
            expect(still).to_be_visible()

            notebook.run_all()
            expect(notebook.cell(1)).to_contain_text("replayed")
            notebook.command("notebook:clear-all-cell-outputs")
            until(lambda: notebook.save() and notebook.path.stat().st_size < 5000, 10)


def test_what_is_typed_is_taken_literally_and_each_piece_keeps_to_itself(lab):
    def square(colour):
        return f'''%%liminal svg --size 60\n<svg viewBox="0 0 9 9"><linearGradient id="g"><stop stop-color="{colour}"/></linearGradient><rect width="9" height="9" fill="url(#g)"/><circle r="2"/></svg>'''

    cells = [
        square("red"),
        square("blue"),
        "%%liminal glsl --size 60\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(p.x > 5. ? 1 : 0, 0, 0, 0); }",
        "%%liminal p5\nlet keys = {a: 1}.b ?? '';\nfunction setup() { createCanvas(60, 60); circle(9, 9, 9); }\nfunction keyTyped() { window.typed = keys += key; }",
        "x = 'expanded'\n%liminal create p5 --name $x rain",
    ]
    with lab.notebook(LOAD, *cells, height=1400) as notebook:
        notebook.run_all()
        expect(notebook.cell(5)).to_contain_text("not '$x'")
        until(
            lambda: (
                [notebook.colour(each) for each in (1, 2, 3)]
                == [[255, 0, 0], [0, 0, 255], [255, 0, 0]]
            )
        )
        notebook.cell(4).locator(".liminal-stage").click()
        notebook.page.keyboard.type("adad", delay=60)
        notebook.page.keyboard.type("d", delay=60)
        until(lambda: notebook.inside(4).evaluate("window.typed") == "adadd")
        assert notebook.page.evaluate("jupyterapp.shell.currentWidget.model.cells.length") == 6


def test_thirty_shaders_and_thirty_runs_of_one_never_go_blank(lab):
    cells = [
        f"%%liminal glsl --size 96\nvoid main() {{ gl_FragColor = vec4(0, {100 + n}. / 255., gl_FragCoord.x < 9., 1); }}"
        for n in range(30)
    ]
    with lab.notebook(LOAD, *cells) as notebook:
        notebook.run_all()
        for index in (*range(1, 31, 4), 30, 1):
            notebook.show(index)
            until(lambda index=index: notebook.colour(index) == [0, 99 + index, 0])
        for _ in range(30):
            notebook.start(2)
            expect(notebook.cell(2).locator("iframe")).to_be_attached()
        until(
            lambda: (
                [notebook.show(each) and notebook.colour(each) for each in (1, 2)]
                == [[0, 100, 0], [0, 101, 0]]
            )
        )


COUNTS = p5("window.drawn = frameCount; background(frameCount % 2 * 9); circle(9, 9, 9);")


def advances(notebook, index):
    frame = notebook.inside(index)
    before = frame.evaluate("window.drawn")
    notebook.page.wait_for_timeout(250)
    return frame.evaluate("window.drawn") != before


def test_a_piece_rests_out_of_view_and_runs_again_in_each_windowing_mode(lab):
    with lab.notebook(LOAD, f"%%liminal p5\n{COUNTS}", *["#\n" * 30] * 12) as notebook:
        notebook.run_all()
        for mode in ("none", "defer", "full", "contentVisibility"):
            notebook.page.evaluate(
                """(windowingMode) => {
                    const { content } = jupyterapp.shell.currentWidget;
                    content.notebookConfig = { ...content.notebookConfig, windowingMode };
                }""",
                mode,
            )
            notebook.show(13)
            if mode == "none":
                notebook.show(1)
                until(lambda: advances(notebook, 1))
                notebook.show(13)
                until(lambda: not advances(notebook, 1))
            notebook.page.wait_for_timeout(300)
            notebook.show(1)
            until(lambda: advances(notebook, 1))


def test_an_endless_loop_leaves_the_other_pieces_running(lab):
    with lab.notebook(
        LOAD, f"%%liminal p5\n{COUNTS}", f"%%liminal p5\n{p5('while (true) {}')}", height=1500
    ) as notebook:
        notebook.run_all()
        expect(notebook.cell(2).get_by_role("alert")).to_contain_text("still running")
        assert advances(notebook, 1)
        notebook.press(2, "Play the piece")
        notebook.inside(2)
        until(lambda: advances(notebook, 1))


def test_sound_waits_for_a_click_and_stops_for_one_control_or_when_its_output_goes(lab):
    beat = '%%liminal strudel\n$: s("bd sd")'
    with lab.notebook(
        LOAD, beat, beat, '%%liminal strudel\ns("bd").noSuchMethod()', height=1500
    ) as notebook:
        notebook.run_all()
        expect(notebook.cell(3).get_by_role("alert")).to_contain_text(
            "noSuchMethod is not a function"
        )
        frames = notebook.page.locator(".liminal-stage iframe")
        expect(frames).to_have_count(0)

        def states():
            return [
                notebook.inside(each).evaluate("strudel.getAudioContext().state") for each in (1, 2)
            ]

        for index in (1, 2):
            notebook.press(index, "Play the piece")
        until(lambda: states() == ["running"] * 2)
        notebook.press(1, "Silence every piece")
        until(lambda: states() == ["suspended"] * 2)
        for end in ("run-cell", "clear-cell-output", "delete-cell"):
            notebook.start(2)
            notebook.press(2, "Play the piece")
            expect(frames).to_have_count(2)
            notebook.command(f"notebook:{end}")
            expect(frames).to_have_count(1)
