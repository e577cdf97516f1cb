import threading
import wave
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
from PIL import Image
from support import middle, pitch

import liminal_nb as lm

SHOWS_THE_IMAGE = {
    "p5 1.x": "let i; function preload() { i = loadImage('URL') } function setup() { image(i, 0, 0, 100, 100) }",
    "p5 2.x": "async function setup() { image(await loadImage('URL'), 0, 0, 100, 100) }",
    "svg": '<svg viewBox="0 0 1 1"><image href="URL" width="1" height="1"/></svg>',
    "glsl": "// iChannel0: URL\nvoid mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p); }",
    "hydra": "s0.initImage('URL'); src(s0).out()",
    "kinetic": '<img src="URL" style="width: 100vw">',
    "three": """const renderer = new THREE.WebGLRenderer(), scene = new THREE.Scene();
        scene.background = new THREE.TextureLoader().load('URL');
        renderer.setAnimationLoop(() => renderer.render(scene, new THREE.Camera()));""",
}
GREEN = [0, 255, 0]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "assets"
    folder.mkdir()
    Image.new("RGB", (4, 4), "lime").save(folder / "green leaf.png")
    (folder / "secret.txt").write_text("hunter2" * 9)
    return folder


@pytest.mark.parametrize("name", SHOWS_THE_IMAGE)
def test_an_image_comes_from_the_named_folder(name, folder):
    code = SHOWS_THE_IMAGE[name].replace("URL", "assets/green leaf.png")
    capture = lm.sketch(code, assets=folder).render(size=64)
    assert (capture.errors, middle(capture, 0)) == ([], GREEN)


def test_without_a_folder_the_file_and_the_option_are_named(folder):
    finding = lm.critique(lm.sketch(SHOWS_THE_IMAGE["p5 1.x"].replace("URL", "a b.png"))).errors[0]
    assert finding.rule == "missing-file"
    assert "a b.png was not found. Name its folder with assets=" in finding.message


def test_only_mentioned_files_inside_the_folder_reach_the_piece(folder, tmp_path):
    (tmp_path / "outside.txt").write_text("private")
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    (folder / "poem.txt").write_text("public")
    code = """function setup() { for (const name of ["poem.txt", "link.txt", "../outside.txt", "sec" + "ret.txt"])
        fetch(name).then((reply) => reply.text()).then(console.log, () => {}) }"""
    assert lm.sketch(code, assets=folder).render().logs == ["public"]


def test_a_project_of_several_files_runs(folder):
    (folder / "sketch.js").write_text("function setup() {\n background('lime');\n nope() }")
    (folder / "index.html").write_text(
        '<script src="libraries/p5.min.js"></script><script src="./sketch.js"></script>'
    )
    capture = lm.load(folder / "index.html", assets=folder).render()
    assert (middle(capture), capture.errors[0].line) == (GREEN, 3)


def test_a_sample_is_played_by_its_name(folder):
    with wave.open(str(folder / "chime.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(8000) * np.pi / 4) * 20000).astype("<i2").tobytes())
    capture = lm.sketch('s("chime")', assets=folder).render(duration=1)
    assert pitch(capture.audio[0], capture.sample_rate) == pytest.approx(1000, abs=3)


def test_the_network_is_on_only_for_the_piece_that_is_allowed_it(folder):
    visits = []

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

        def log_message(self, *_):
            visits.append(self.path)

    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/green%20leaf.png"
        code = SHOWS_THE_IMAGE["p5 2.x"].replace("URL", url)
        allowed, barred = lm.sketch(code, network=True), lm.sketch(code)
        assert middle(allowed.render()) == GREEN
        visits.clear()
        message = lm.critique(barred).errors[0].message
        assert not lm.critique(lm.compose(allowed, barred)).works
        server.shutdown()
    assert url in message
    assert "network=True" in message
    assert len(visits) <= 1
