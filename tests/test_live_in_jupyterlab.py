"""Recordings, the microphone and live sets, in real JupyterLab."""

import numpy as np
from playwright.sync_api import expect
from support import p5, sounds
from support.lab import FAKE_MICROPHONE, LOAD, pixels, until

import liminal_nb as lm
from liminal_nb.stage import find_browser

RED = p5("background(255 * audio.loudness, 0, 0); circle(9, 9, 9);")


def live_set(note, colour, more=""):
    return f'%%liminal live --name gig --size 200x100\nawait initHydra()\nsetcpm(50)\n$: note("{note}*4"){more}\nsolid({colour}).out()'


def centre(locator):
    picture = pixels(locator)
    return picture[len(picture) // 2, picture.shape[1] // 2].tolist()


def stage_of(page):
    return next(
        frame for frame in page.frames if frame.parent_frame and frame.parent_frame.parent_frame
    )


def test_a_picture_moves_with_its_recording_after_a_click(lab):
    with lab.notebook(LOAD, f"%%liminal p5 --audio swell.wav\n{RED}") as notebook:
        time = np.arange(4 * 44100) / 44100
        sounds.write(notebook.path.parent / "swell.wav", 0.4 * np.sin(2000 * time) * (time > 2))
        notebook.run_all()
        notebook.cell(1).get_by_role("button", name="Play the piece").click()
        stage = notebook.cell(1).locator(".liminal-stage")
        for loud in (False, True, False):
            until(
                lambda loud=loud: centre(stage) == [0, 0, 0] if not loud else centre(stage)[0] > 240
            )


def test_the_microphone_waits_for_a_click_and_the_sketch_never_gets_it(lab):
    with lab.notebook(LOAD, f"%%liminal p5 --audio microphone\n{RED}") as notebook:
        notebook.run_all()
        cell, page = notebook.cell(1), notebook.page
        stage, button = (
            cell.locator(".liminal-stage"),
            cell.get_by_role("button", name="Use the microphone"),
        )
        until(lambda: centre(stage) == [0, 0, 0])
        button.click()
        expect(cell).to_contain_text("Listening")
        until(lambda: centre(stage)[0] > 60)  # Chromium's fake device beeps.
        assert (
            stage_of(page).evaluate(
                "navigator.mediaDevices.getUserMedia({audio: true}).then(() => 'got it', () => 'refused')"
            )
            == "refused"
        )
        cell.get_by_role("button", name="Stop listening").click()
        until(lambda: centre(stage) == [0, 0, 0])


def test_a_refused_microphone_says_what_to_do(lab):
    device, prompt = FAKE_MICROPHONE
    refusing = lab.browser.browser_type.launch(
        executable_path=find_browser(), args=[device, f"{prompt}=deny"]
    )
    page = refusing.new_page()
    page.goto(lm.sketch(RED, audio="microphone").save("piece.html").resolve().as_uri())
    page.get_by_role("button", name="Use the microphone").click()
    expect(page.get_by_role("status")).to_contain_text("Permission was refused. Allow")
    refusing.close()


def test_a_named_set_swaps_on_the_cycle_and_plays_through_errors_until_it_is_cleared(lab):
    with lab.notebook(LOAD, live_set("a3", "1, 0, 0")) as notebook:
        notebook.run_all()
        cell, page = notebook.cell(1), notebook.page
        cell.get_by_role("button", name="Play the piece").click()
        stage = page.locator(".liminal-stage")
        until(lambda: centre(stage) == [255, 0, 0])
        frame = stage_of(page)
        frame.evaluate("""() => {
            const { start } = OscillatorNode.prototype;
            window.heard = [];
            OscillatorNode.prototype.start = function (time) { heard.push([time, Math.round(this.frequency.value)]); start.call(this, time) };
        }""")

        def run(source):
            page.evaluate(
                "(text) => jupyterapp.shell.currentWidget.content.widgets[1].model.sharedModel.setSource(text)",
                source,
            )
            notebook.start(1)

        def plays_on(hertz):
            count = frame.evaluate("heard.length")
            until(lambda: frame.evaluate("heard.length") > count + 6)
            assert frame.evaluate("heard.at(-1)[1]") == hertz

        plays_on(220)
        run(live_set("[a4 e5 e5 e5]/4", "0, 0, 1"))
        until(lambda: centre(stage) == [0, 0, 255])
        assert next(hertz for _, hertz in frame.evaluate("heard") if hertz != 220) == 440, (
            "it starts at a cycle's start"
        )
        run(live_set("a4", "0, 1, 0"))
        until(lambda: centre(stage) == [0, 255, 0])
        run(live_set("a2", "1, 1, 1", ".nonsense()"))
        expect(cell).to_contain_text("The last good version plays on")
        plays_on(440)
        run("%%liminal live --name gig --sise 3\nrain")
        expect(cell).to_contain_text("gig plays on")
        plays_on(440)
        assert centre(stage) == [0, 255, 0]
        gaps = np.diff([time for time, _ in frame.evaluate("heard")])
        assert set(gaps.round(3)) == {0.3}, "no beat was dropped or moved"
        notebook.command("notebook:clear-all-cell-outputs")
        expect(page.locator("iframe[title^='Your sketch']")).to_have_count(0)
