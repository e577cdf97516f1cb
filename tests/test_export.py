import re
import wave

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import sync_playwright
from support import BROKEN, GOOD, p5, pitch
from support.lab import pixels, until

import liminal_nb as lm
from liminal_nb.stage import find_browser

# Its red level is 100 times the time.
CLOCK = "void mainImage(out vec4 o, vec2 p) { o = vec4(iTime * 100. / 255., 0, 0, 1); }"
BEEP = 'note("~ a4 ~ ~").s("sine")'

DISCS = {
    "p5": "function setup() { createCanvas(100, 100); pixelDensity(1); noStroke(); fill(0); circle(50, 50, 60) }",
    "p5 2.x": "async function setup() { createCanvas(100, 100); noStroke(); fill(0); circle(50, 50, 60) }",
    "svg": '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="3"/></svg>',
    "kinetic": '<div style="position: fixed; inset: 20%; border-radius: 50%; background: #000"></div>',
    "three": """const renderer = new THREE.WebGLRenderer({ alpha: true }); renderer.setSize(99, 99);
        const disc = new THREE.Mesh(new THREE.CircleGeometry(0.6, 400), new THREE.MeshBasicMaterial());
        renderer.render(disc, new THREE.Camera());""",
}


def decoded(path):
    with av.open(str(path)) as file:
        frames = np.array([frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)])
    with av.open(str(path)) as file:
        blocks = (
            [block.to_ndarray() for block in file.decode(audio=0)] if file.streams.audio else []
        )
    return frames.astype(int), np.concatenate(blocks, axis=1) if blocks else None


@pytest.mark.parametrize("name", DISCS)
def test_a_large_png_is_redrawn_and_transparent(name):
    image = Image.open(lm.sketch(DISCS[name]).save("print.png", size=2500))
    alpha = np.asarray(image)[..., 3]
    assert (image.size, alpha[0, 0], alpha[1250, 1250]) == ((2500, 2500), 0, 255)
    assert (alpha > 127).mean() == pytest.approx(np.pi * 0.09, abs=0.002)
    assert np.count_nonzero(alpha[1250] % 255) <= 4  # An enlarged edge would be dozens wide.


def test_webgl_is_drawn_in_full_past_the_browsers_own_limit():
    image = np.asarray(Image.open(lm.sketch(DISCS["three"]).save("print.png", size=6000)))
    assert np.flatnonzero(image[3000, :, 3])[[0, -1]].tolist() == pytest.approx([1200, 4799], abs=1)


def test_a_large_canvas_is_redrawn_too():
    piece = lm.sketch("function setup() { createCanvas(1000, 100); background(9) }")
    assert Image.open(piece.save("print.png", size=8000)).size == (8000, 800)


def test_a_shader_is_redrawn_in_another_shape():
    code = "void mainImage(out vec4 o, vec2 p) { o = vec4(mod(floor(p.x), 2.)); }"
    image = np.asarray(Image.open(lm.sketch(code).save("wide.PNG", size=(3000, 1000))))
    assert image.shape == (1000, 3000, 3)
    assert image[0, :4, 0].tolist() == [0, 255, 0, 255]


def test_what_cannot_be_redrawn_is_not_enlarged():
    piece = lm.sketch(p5("loadPixels(); pixels[3] = 255; updatePixels();"))
    assert Image.open(piece.save("own.png")).size == (200, 200)
    with pytest.raises(lm.InputError, match="cannot be redrawn at 900 px"):
        piece.save("large.png", size=900)


def test_a_series_is_numbered_and_knows_its_size_on_paper():
    series = lm.sketch("function setup() { createCanvas(60, 80); background(random(255)); }").seeds(
        3
    )
    paths = series.save("prints/tide.png", mm=25.4)
    assert [each.name for each in paths] == ["tide-01.png", "tide-02.png", "tide-03.png"]
    assert len({each.read_bytes() for each in paths}) == 3
    for path in (paths[0], series.save("%02d.jpg", mm=25.4)[0]):
        with Image.open(path) as image:
            assert (image.size, round(image.info["dpi"][0])) == ((225, 300), 300)
    assert b"/MediaBox [ 0 0 54.0 72.0 ]" in series[0].save("a.pdf", mm=25.4).read_bytes()


def test_an_mp3_has_the_note():
    heard = lm.audio.analyze(lm.sketch('note("a4").s("sine")', "strudel").save("a.mp3", duration=2))
    assert np.nanmedian(heard.pitch) == pytest.approx(440, rel=0.02)


def test_a_png_can_be_of_any_moment():
    assert Image.open(lm.sketch(CLOCK).save("a.png", at=1.5)).getpixel((0, 0)) == (150, 0, 0)


def test_a_sequence_is_frame_exact(tmp_path):
    lm.sketch(CLOCK, size=8).save("frames/f####.png", fps=10, duration=0.5)
    files = sorted((tmp_path / "frames").iterdir())
    assert [file.name for file in files] == [f"f000{n}.png" for n in range(5)]
    assert [Image.open(file).getpixel((0, 0))[0] for file in files] == [0, 10, 20, 30, 40]


@pytest.mark.parametrize("name", ["a.mp4", "a.webm"])
def test_a_video_is_frame_exact_with_its_sound_in_step(name):
    piece = lm.compose(lm.sketch(CLOCK, size=(65, 33)), lm.sketch(BEEP))
    frames, audio = decoded(piece.save(name, fps=10, duration=2))
    assert frames.shape == (20, 34, 66, 3)
    assert np.abs(frames[:, 9, 9, 0] - np.arange(0, 200, 10)).max() <= 4
    assert np.argmax(np.abs(audio[0]) > 0.05) / 48000 == pytest.approx(0.5, abs=1 / 60)
    assert audio.shape[1] / 48000 == pytest.approx(2, abs=0.05)


def test_a_lower_frame_rate_does_not_slow_a_piece_that_counts_frames():
    frames, _ = decoded(lm.sketch(p5("background(frameCount);")).save("a.mp4", fps=20, duration=2))
    assert frames[-1, 0, 0, 0] == pytest.approx(115, abs=3)


def test_a_looping_gif_has_no_jump():
    def jumps(loop):
        with Image.open(lm.sketch(CLOCK, size=8).save("a.gif", duration=2, loop=loop)) as gif:
            assert (gif.n_frames, gif.info["loop"], gif.info["duration"]) == (40, 0, 50)
            reds = [
                frame.convert("RGB").getpixel((0, 0))[0] for frame in ImageSequence.Iterator(gif)
            ]
        return np.abs(np.diff(reds, append=reds[0]))

    assert jumps(loop=False).max() > 180
    assert jumps(loop=True).max() < 20


def test_a_wav_has_the_length_and_the_note():
    with wave.open(str(lm.sketch(BEEP).save("a.wav", duration=12))) as file:
        assert (file.getnchannels(), file.getnframes()) == (2, 12 * file.getframerate())
        samples = np.frombuffer(file.readframes(-1), "<i2")[::2]
    assert pitch(samples, 48000) == pytest.approx(440, abs=2)


def test_a_looping_wav_has_no_click():
    path = lm.sketch("new Tone.Oscillator(100.3).toDestination().start()").save(
        "a.wav", duration=2, loop=True
    )
    with wave.open(str(path)) as file:
        samples = np.frombuffer(file.readframes(96000), "<i2")[::2].astype(int)
    assert abs(samples[0] - samples[-1]) <= np.abs(np.diff(samples)).max() < 1000


def test_a_plotter_svg_is_in_millimetres_with_plain_values():
    script = "<script>document.querySelector('svg').innerHTML += '&lt;line x2=\"9\"/>'</script>"
    code = f'<svg viewBox="0 0 40 20" width="9"><style>svg {{ --ink: #f00 }}</style><path stroke="var(--ink)"/>{script}</svg>'
    text = lm.sketch(code).save("plot.svg", mm=200).read_text()
    assert re.match(r'<svg width="200mm" height="100mm" xmlns=', text)
    assert 'stroke="#f00"' in text
    assert "<line" in text
    assert "script" not in text


def test_source_and_text_come_back_the_same():
    for piece, name in [(lm.sketch(GOOD), "a.js"), (lm.create("a poem of rain"), "a.txt")]:
        assert lm.load(piece.save(name), piece.domain).code == piece.code


def test_an_html_file_plays_offline_and_carries_its_notices(tmp_path):
    code = p5("background(frameCount > 9 ? 'lime' : 0); // </script><h1>no</h1>")
    path = lm.compose(lm.sketch(code), lm.sketch("solid(0, 0, 0, 0).out()"), opacity=0).save(
        tmp_path / "a.html"
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page(offline=True)
        page.goto(path.as_uri())
        until(lambda: pixels(page.locator(".liminal-stage"))[99, 99].tolist() == [0, 255, 0])
        assert page.locator("h1").count() == 0
        notices = page.locator("details").text_content()
    assert "p5 1.11.13 (LGPL-2.1)" in notices
    assert "GNU AFFERO GENERAL PUBLIC LICENSE" in notices


@pytest.mark.parametrize("name", ["a.png", "a.mp4", "a.gif", "a%d.png"])
def test_a_failed_export_leaves_the_old_file_and_nothing_else(name, tmp_path):
    old = tmp_path / "out" / name.replace("%d", "0")
    old.parent.mkdir()
    old.write_text("mine")
    with pytest.raises(lm.ExportError, match="frame 6: line 4"):
        lm.sketch(p5("if (frameCount > 5) nope();")).save(old.with_name(name))
    assert [path.read_text() for path in old.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("code", "name", "offer"),
    [
        (BROKEN, "a.wav", r"\.png, .*\.gif"),
        (BROKEN, "a.svg", r"\.png"),
        (BEEP, "a.mp4", r"\.wav, \.mp3, \.mid"),
    ],
)
def test_a_format_that_a_piece_cannot_give_is_refused_with_those_it_can(code, name, offer):
    with pytest.raises(lm.InputError, match=f"Use one of: .*{offer}"):
        lm.sketch(code).save(name)


def test_progress_is_announced():
    heard = []
    with lm.listen(heard.append):
        lm.sketch(CLOCK, size=8).save("a.mp4", fps=5, duration=1)
    shares = [event.data["done"] / event.data["total"] for event in heard]
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1] == 1


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="Did you mean 'duration'"):
        lm.sketch(CLOCK).save("a.mp4", durration=1)
    with pytest.raises(TypeError, match="Did you mean 'size'"):
        lm.sketch(CLOCK, sise=9)


def test_an_interrupted_export_lets_go_of_the_browser(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    piece = lm.sketch("function draw() { background(frameCount); }")
    for name, options in (("a.gif", {"loop": True}), ("%d.png", {})):
        monkeypatch.setattr(Image.Image, "save", interrupt)
        with pytest.raises(KeyboardInterrupt) as kept:
            piece.save(name, duration=1, **options)
        assert kept.traceback
        assert len(piece.render(frames=1).frames) == 1
