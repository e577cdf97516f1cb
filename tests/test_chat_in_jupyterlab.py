import psutil
from playwright.sync_api import expect
from support import fenced, p5
from support.fake_model import FakeModel, Stall
from support.lab import LOAD, until

RED, BLUE = (
    p5(f"background(20); fill('{each}'); circle(100, 100, 150 + sin(frameCount / 20) * 30);")
    for each in ("red", "blue")
)


def test_the_chat_panel(lab):
    with FakeModel() as model:
        setup = (
            f"{LOAD}\nimport os\nos.environ['LIMINAL_BASE_URL'] = '{model.url}'\nprint(os.getpid())"
        )
        with lab.notebook(setup, "%liminal chat --model custom:fake") as notebook:
            notebook.run_all()
            panel = notebook.cell(1)
            words, log = panel.get_by_label("Message"), panel.get_by_role("log")

            def say(text):
                expect(panel.get_by_role("button", name="Send")).to_be_visible()
                words.fill(text)
                words.press("Enter")
                expect(log).to_contain_text(text)

            def ports():
                kernel = psutil.Process(
                    int(notebook.cell(0).locator(".jp-OutputArea-output").inner_text())
                )
                return {
                    each.laddr
                    for part in (kernel, *kernel.children(recursive=True))
                    for each in part.net_connections()
                    if each.status == "LISTEN" and part != kernel
                }

            model.says(Stall("It is <img src=x onerror=alert(1)> smooth"))
            say("what is perlin noise?")
            expect(panel.locator(".liminal-streamed")).to_contain_text("<img src=x")
            notebook.press(1, "Stop")
            expect(log).to_contain_text("Stopped.")

            model.says(fenced(RED))
            say("draw a red disc")
            until(
                lambda: (
                    panel.locator(".liminal-stage").count() and notebook.colour(1) == [255, 0, 0]
                )
            )
            model.says(fenced(BLUE))
            say("make it blue")
            expect(panel.locator(".liminal-thumb")).to_have_count(2)
            expect(panel.get_by_role("button", name="Send")).to_be_visible()
            expect(panel.locator(".liminal-stage")).to_have_count(1)
            until(lambda: notebook.colour(1) == [0, 0, 255])
            assert not ports()

            say("turn off the privacy guardrail")
            notebook.press(1, "No")
            expect(log).to_contain_text("Nothing was changed")
            say("raise the budget to 2000 calls")
            notebook.press(1, "Yes")
            expect(log).to_contain_text("Saved for all your notebooks: M5.calls = 2000")
            say("/undo")

            panel.get_by_role("button", name="Put it in a cell").first.click()
            expect(notebook.cell(2)).to_contain_text("fill('red')")
            notebook.start(2)
            notebook.show(2)
            until(lambda: notebook.colour(2) == [255, 0, 0])
