"""Sliders, edits, history, live data and the gallery, in real JupyterLab."""

from playwright.sync_api import expect
from support import GOOD, fenced, p5
from support.fake_model import FakeModel, Stall
from support.lab import LOAD, until

RED = p5("background(level, 0, 0); circle(9, 9, 9);", top="const level = 50; // 0..255")
MARKUP = "<img src=x onerror=alert(1)>"


def drag(notebook, index, name, value):
    """Moves a control without letting go of it."""
    move = "(input, value) => { input.value = value; input.dispatchEvent(new Event('input')); }"
    notebook.cell(index).get_by_label(name, exact=True).evaluate(move, value)


def type_code(notebook, index, text):
    notebook.cell(index).get_by_role("textbox", name="Code").press("Control+End")
    notebook.page.keyboard.insert_text(text)
    notebook.page.keyboard.press("Shift+Enter")


def test_controls_act_in_every_language_while_the_kernel_is_busy(lab):
    cells = [
        "%%liminal p5\nconst level = 50, // 0..255\n  ink = '#000000';\nsetup = () => createCanvas(60, 60);\nfunction draw() { background(ink); const all = { level }; fill(all.level, 0, blue(color(ink))); circle(30, 30, 50); }",
        "%%liminal glsl --size 60\nconst float level = 50.0; // 0..255\nconst vec3 ink = vec3(0.0, 0.0, 0.0); // colour\nconst int n = 2; // 1..4\nvoid main() { for (int i = 0; i < n; i++) gl_FragColor = vec4(level / 255., gl_FragCoord.x < 9., ink.b, 1); }",
        '%%liminal svg --size 60\n<svg viewBox="0 0 9 9"><style>svg { --level: 50; /* 0..255 */ --ink: #000000; }</style><rect width="9" height="9" style="fill: rgb(from var(--ink) var(--level) 0 b)"/><circle r="2" fill="#fff"/></svg>',
    ]
    with lab.notebook(LOAD, *cells, "import time; time.sleep(600)", height=1700) as notebook:
        for index in range(5):
            notebook.start(index)
        for index in (1, 2, 3):
            notebook.press(index, "Parameters")
            until(lambda index=index: notebook.colour(index) == [50, 0, 0])
            drag(notebook, index, "level", 200)
            drag(notebook, index, "ink", "#000064")
            until(lambda index=index: notebook.colour(index) == [200, 0, 100])
        expect(notebook.cell(4).locator(".jp-InputPrompt")).to_contain_text("*")


def test_a_settled_value_restarts_only_a_piece_that_read_it_in_setup(lab):
    top = "const level = 50; // 0..255\nconst start = 10; // 0..255\nlet kept;"
    code = p5(
        "background(level, kept, 0); circle(9, 9, 9);", "kept = start; window.dice = random();", top
    )
    with lab.notebook(
        LOAD, f"%%liminal p5 --name red\n{code}", "red.params['level'] = 90"
    ) as notebook:
        notebook.start(0)
        notebook.start(1)
        until(lambda: notebook.colour(1) == [50, 10, 0])
        first = notebook.inside(1)
        dice = first.evaluate("dice")
        notebook.press(1, "Parameters")
        notebook.cell(1).get_by_role("slider", name="level").fill("200")
        expect(notebook.cell(1)).to_contain_text("edited by you")
        notebook.start(2)
        expect(notebook.cell(1).get_by_role("slider", name="level")).to_have_value("90")
        until(lambda: notebook.colour(1) == [90, 10, 0])
        assert notebook.inside(1) is first
        notebook.cell(1).get_by_role("slider", name="start").fill("120")
        until(lambda: notebook.colour(1) == [90, 120, 0])
        assert notebook.inside(1).evaluate("dice") == dice


def test_an_error_marks_its_line_and_the_last_good_version_plays_on(lab):
    with lab.notebook(LOAD, f"%%liminal p5 --seed 4\n{RED}", height=1500) as notebook:
        notebook.run_all()
        cell = notebook.cell(1)
        until(lambda: notebook.colour(1) == [50, 0, 0])
        notebook.press(1, "Code")
        type_code(notebook, 1, f"throw new Error('{MARKUP}');")
        expect(cell.locator(".liminal-faulty")).to_contain_text("throw new Error")
        expect(cell.get_by_role("alert")).to_contain_text("The last good version plays on")
        assert notebook.colour(1) == [50, 0, 0]

        notebook.press(1, "History")
        cell.get_by_role("button", name="your code").click()
        expect(cell.locator(".liminal-removed")).to_contain_text(MARKUP)
        notebook.press(1, "Go to this version")
        expect(cell.locator(".liminal-verdict")).to_contain_text("Works")
        cell.get_by_role("button", name="an edit").click()
        notebook.press(1, "Branch in a new cell")
        notebook.start(2)
        expect(notebook.cell(2).get_by_role("alert")).to_contain_text(MARKUP)

        notebook.press(1, "Code")
        notebook.press(1, "Put it in a cell")
        expect(cell).to_contain_text("It is in a new cell below")
        assert notebook.save().cells[2].source == f"%%liminal p5 --code --seed 4\n{RED.rstrip()}"
        assert notebook.page.locator("img[src=x]").count() == 0


def test_run_all_twice_after_a_refinement_an_edit_and_a_slider_changes_nothing(lab):
    with FakeModel() as model:
        model.says(fenced(RED), fenced(RED.replace("0, 0)", "0, 80)")))
        pick = f"%env LIMINAL_BASE_URL={model.url}\n%liminal model custom:fake"
        once = "--max-iterations 1"
        cells = (
            f"%%liminal p5 --name a {once}\na dot",
            f"%%liminal --refine a {once}\nbluer",
            "print(a.id, a.params, a.code[-8:])",
        )
        with lab.notebook(f"{LOAD}\n{pick}", *cells, height=1800) as notebook:
            notebook.run_all()
            notebook.press(2, "Code")
            type_code(notebook, 2, "// mine")
            expect(notebook.cell(2)).to_contain_text("edited by you")
            notebook.press(2, "Parameters")
            notebook.cell(2).get_by_role("slider").fill("200")
            notebook.press(2, "Code")
            expect(notebook.cell(2).get_by_role("textbox", name="Code")).to_contain_text(
                "level = 200"
            )
            outputs = []
            for _ in range(2):
                notebook.run_all()
                outputs.append(notebook.save().cells[3].outputs[0].text)
                until(
                    lambda: [notebook.colour(1), notebook.colour(2)] == [[50, 0, 0], [200, 0, 80]]
                )
            assert (outputs[0], len(model.requests)) == (outputs[1], 2)
            assert "// mine" in outputs[0]
            notebook.press(2, "Back to the original")
            until(lambda: notebook.colour(2) == [50, 0, 80])


def test_refining_varying_and_exporting_run_in_the_background_and_can_be_stopped(lab):
    with FakeModel() as model:
        model.says(Stall("so far"), fenced(GOOD.replace("1.2", "2")))
        pick = f"%env LIMINAL_BASE_URL={model.url}\n%liminal model custom:fake"
        with lab.notebook(
            f"{LOAD}\n{pick}",
            f"%%liminal p5 --name ink\n{GOOD}",
            "print(ink.seed, ink.title, ink.save('a.png').exists())",
            height=2000,
        ) as notebook:
            notebook.run_all()
            cell = notebook.cell(1)
            notebook.press(1, "Refine")
            cell.get_by_label("What to change").click()
            notebook.page.keyboard.type("thicker\n", delay=20)
            until(lambda: notebook.page.wait_for_timeout(20) or model.requests)
            notebook.press(1, "Stop")
            expect(cell).to_contain_text("Stopped.")
            until(lambda: model.hung_up)
            notebook.press(1, "Change it")
            expect(cell).to_contain_text("written by custom:fake")

            notebook.press(1, "Other seeds")
            choice = cell.locator(".liminal-grid .liminal-card").nth(4)
            choice.click()
            seed = choice.get_attribute("title")
            expect(cell.locator(".liminal-caption")).to_contain_text(seed)
            notebook.press(1, "Export")
            notebook.press(1, "PNG")
            expect(cell).to_contain_text("Saved as ink.png")
            assert (notebook.path.parent / "ink.png").is_file()
            notebook.run_all()
            expect(notebook.cell(2)).to_contain_text(f"{seed.split()[1]} thicker True")

            notebook.press(1, "Full screen")
            until(lambda: cell.locator("iframe").last.bounding_box()["width"] > 700)


def test_data_updates_a_running_piece_and_stays_out_of_the_notebook(lab):
    code = p5(
        "window.got = [...data.xs].map(String); background(data.xs[0], data.word.length, 0); circle(9, 9, 9);"
    )
    bind = f"{LOAD}\nimport numpy as np\nxs, word = np.array([50, np.nan, np.inf]), 'Zeb' + 'ulon'"
    once = p5("background(first, 0, 0); circle(9, 9, 9);", "first = data.xs[0];", "let first;")
    cells = (
        f"%%liminal p5 --with xs,word --name a\n{code}",
        f"%%liminal p5 --with xs --name b\n{once}",
        "a.data['xs'] = b.data['xs'] = np.array([200])",
    )
    with lab.notebook(bind, *cells, height=1500) as notebook:
        for index in range(3):
            notebook.start(index)
        until(lambda: [notebook.colour(1), notebook.colour(2)] == [[50, 7, 0], [50, 0, 0]])
        frame = notebook.inside(1)
        assert frame.evaluate("got") == ["50", "NaN", "Infinity"]
        notebook.start(3)
        until(lambda: [notebook.colour(1), notebook.colour(2)] == [[200, 7, 0], [200, 0, 0]])
        assert notebook.inside(1) is frame
        until(lambda: notebook.save().metadata.get("widgets"))
        assert not any(
            each in notebook.path.read_text("utf-8") for each in ("Zebulon", "IlplYnVsb24i")
        )


def test_the_gallery_searches_stars_deletes_and_plays(lab):
    make = f"{LOAD}\nfor brief in 'ocean waves', 'mountains {MARKUP}':\n    lm.create(brief, 'svg')\n_ = lm.sketch({RED!r})"
    with lab.notebook(
        make, "lm.gallery()", "len(lm.gallery(starred=True)), len(lm.gallery())", height=1500
    ) as notebook:
        notebook.start(0)
        notebook.start(1)
        cell = notebook.cell(1)
        cards = cell.locator(".liminal-cards li")
        expect(cards.locator("img")).to_have_count(3)
        expect(cards.nth(1)).to_contain_text(MARKUP)
        cards.first.locator(".liminal-card").press("Enter")
        until(lambda: notebook.colour(1) == [50, 0, 0])
        cards.first.get_by_role("button", name="Delete").click()
        expect(cards).to_have_count(2)
        cell.get_by_role("button", name="Bring back").click()
        expect(cards).to_have_count(3)
        cell.get_by_label("Search").click()
        notebook.page.keyboard.type("waves\n", delay=20)
        expect(cards).to_have_count(1)
        notebook.press(1, "Star")
        expect(cell.get_by_role("button", name="Star", exact=True)).to_have_attribute(
            "aria-pressed", "true"
        )
        notebook.start(2)
        expect(notebook.cell(2)).to_contain_text("(1, 3)")
        assert notebook.page.locator("img[src=x]").count() == 0


def test_an_archive_fills_as_it_runs_and_its_starred_pieces_breed(lab):
    evolve = (
        f"{LOAD}\nevolution = lm.evolve(lm.sketch({RED!r}, fps=2), renders=21, grid=4)\nevolution"
    )
    with lab.notebook(evolve, height=1500) as notebook:
        notebook.start(0)
        cell = notebook.cell(0)
        expect(cell.locator("img.widget-image")).to_be_visible()
        expect(cell).to_contain_text("in 21 renders")
        cell.get_by_role("button", name="Star", exact=True).first.click()
        notebook.press(0, "Breed the starred")
        expect(cell).to_contain_text("in 33 renders")
        expect(cell.locator("iframe")).to_be_visible()
