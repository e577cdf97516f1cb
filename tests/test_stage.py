"""Time, randomness, the sandbox and survival."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import psutil
import pytest
from support import GOOD, p5
from support.lab import until

import liminal_nb as lm

SCATTER = p5("circle(random(200), Math.random() * 200, 20 * noise(millis()) + Date.now() % 7);")


def logs(code, **options):
    capture = lm.sketch(code, "p5").render(**options)
    assert capture.errors == []
    return capture.logs


def test_a_capture_has_the_documented_shape():
    capture = lm.sketch(
        "function setup() { createCanvas(400, 200); background(255, 0, 0) }"
    ).render()
    assert (capture.frames.shape, capture.frames.dtype) == ((6, 256, 512, 3), np.uint8)
    assert (capture.frames == (255, 0, 0)).all()
    assert capture.times[-1] == 119 / 60
    assert (capture.audio.size, capture.audio.dtype) == (0, np.float32)


def test_the_seed_alone_decides_the_frames():
    first, again, other = (lm.sketch(SCATTER, "p5", seed=s).render().frames for s in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_size_fps_and_duration_reach_the_piece():
    code = """function setup() { createCanvas(windowWidth, windowHeight) }
    function draw() { if (millis() > 2890) print(width, height, round(deltaTime)) }"""
    capture = lm.sketch(code, "p5", size="300x100", fps=10, duration=3).render(frames=2)
    assert capture.logs == ["300 100 100"]
    assert capture.frames.shape == (2, 100, 300, 3)


def test_timers_fire_in_order_on_the_virtual_clock():
    top = """const say = (what) => console.log(what, Math.round(performance.now()));
    setTimeout(say, 1000, "late"); setTimeout(say, 10, "soon"); clearTimeout(setTimeout(say, 5));
    setInterval(say, 700, "beat"); (function spin() { setTimeout(spin) })();"""
    assert logs(p5("", top=top)) == ["soon 10", "beat 700", "late 1000", "beat 1400"]


@pytest.mark.parametrize(
    "shape",
    [
        '<rect width="1" height="9"><animate attributeName="x" from="0" to="9" dur="3s"/></rect>',
        "<style>@keyframes go { to { translate: 9px } } rect { animation: go 3s linear }</style>"
        '<rect width="1" height="9"/>',
    ],
)
def test_svg_animations_are_seeked(shape):
    piece = lm.sketch(f'<svg viewBox="0 0 9 9">{shape}</svg>', size=90, fps=2)
    bars = [np.flatnonzero(frame[45, :, 0] < 128)[0] for frame in piece.render(frames=4).frames]
    assert bars == [0, 15, 30, 45]


def test_elements_beside_the_canvas_are_in_the_picture():
    setup = "background(0); createDiv().size(200, 200).style('background', 'lime');"
    frame = lm.sketch(p5("", setup), "p5").render().frames[-1]
    assert frame.shape == (512, 256, 3)
    assert (frame[100, 100].tolist(), frame[400, 100].tolist()) == ([0, 0, 0], [0, 255, 0])


def test_one_piece_leaves_nothing_for_the_next():
    logs(p5("", top="window.left = 1; Array.prototype.left = 1; p5.left = 1;"))
    assert logs(p5("", top="console.log(window.left, [].left, p5.left)")) == [
        "undefined " * 2 + "undefined"
    ]


def test_text_that_looks_like_markup_stays_code():
    assert logs(p5("", top='console.log("</script><!-- \\u2028 é 🎨")')) == [
        "</script><!-- \u2028 é 🎨"
    ]


@pytest.fixture
def listener():
    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            server.visits += 1

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.visits, server.url = 0, f"http://127.0.0.1:{server.server_port}/x"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_piece_reaches_no_network_and_the_address_is_named(listener):
    top = f"""const url = "{listener.url}";
    fetch(url).catch(() => {{}}); new Image().src = url; navigator.sendBeacon(url); open(url);
    document.head.append(Object.assign(document.createElement("script"), {{ src: url }}));"""
    critique = lm.critique(lm.sketch(GOOD + top, "p5"))
    assert critique.works
    assert (critique.findings[0].rule, critique.findings[0].severity) == ("network", "warning")
    assert listener.url in critique.findings[0].message
    assert listener.visits == 0


def test_a_piece_cannot_navigate_away(listener):
    capture = lm.sketch(p5(f"location.href = '{listener.url}';"), "p5").render()
    assert listener.visits == 0
    assert "another page" in capture.errors[0].message


def test_a_finite_loop_may_take_longer_than_an_open_one():
    # The event's time stamp is the one real clock that a piece can read.
    setup = """const now = () => new Event("").timeStamp, start = now();
    for (let i = 0; i < 1000; i++) { while (now() < start + i * 3.4); } print("done");"""
    assert logs(p5("", setup)) == ["done"]


def test_an_endless_loop_cannot_be_caught_and_carried_on():
    errors = lm.sketch(p5("for (;;) { try { for (;;) {} } catch {} }"), "p5").render().errors
    assert [(error.kind, error.line) for error in errors] == [("endless-loop", 4)]


def test_a_hang_costs_one_piece():
    hang = p5("const spin = (n) => n && spin(n - 1) + spin(n - 1); spin(99);")
    assert [finding.rule for finding in lm.critique(lm.sketch(hang, "p5")).findings] == ["hang"]
    assert lm.critique(lm.sketch(GOOD, "p5")).works


def renderers(process):
    children = process.children(recursive=True)
    return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]


def test_a_crash_costs_one_piece():
    lm.sketch(GOOD, "p5").render()
    threading.Timer(1, lambda: [child.kill() for child in renderers(psutil.Process())]).start()
    critique = lm.critique(lm.sketch(p5("for (;;) {}"), "p5"))
    assert [finding.rule for finding in critique.findings] == ["crash"]
    assert lm.critique(lm.sketch(GOOD, "p5")).works


def test_a_browser_that_died_while_idle_is_not_blamed_on_the_next_piece():
    lm.sketch(GOOD, "p5").render()
    for child in psutil.Process().children(recursive=True):
        child.kill()
    assert lm.critique(lm.sketch(GOOD, "p5")).works


@pytest.mark.parametrize("ending", ["exit", "kill"])
def test_no_browser_outlives_its_process(ending):
    script = f"import liminal_nb as lm; lm.sketch({GOOD!r}).render(); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as python:
        python.stdout.readline()
        children = psutil.Process(python.pid).children(recursive=True)
        assert renderers(psutil.Process(python.pid))
        if ending == "kill":
            os.kill(python.pid, signal.SIGKILL)
        python.communicate(b"\n")
    until(lambda: not any(c.is_running() and c.status() != "zombie" for c in children), 10)


def test_threads_each_get_their_own_piece():
    def grey(level):
        return lm.sketch(p5(f"background({level});"), "p5").render().frames.max()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(grey, range(10, 18))) == list(range(10, 18))


def test_without_a_browser_a_piece_is_made_but_not_called_working(start_kernel):
    kernel = start_kernel(LIMINAL_BROWSER="no-such-browser")
    (output,) = kernel.run("%%liminal p5 --name rain\nrain").displays
    assert "unchecked" in output["text/plain"]
    assert "liminal setup" in output["text/plain"]
    assert "application/vnd.jupyter.widget-view+json" in output
    assert kernel.value("rain.run.outcome") == "unchecked"
    assert kernel.collect(kernel.send("lm.critique(rain)")).error.startswith("BrowserError")
