"""Code as people really write it."""

import numpy as np
import pytest
from support import middle, p5, pitch

import liminal_nb as lm

RED = [255, 0, 0]
THREE_SCENE = """
const scene = new THREE.Scene(); scene.background = new THREE.Color("red");
const camera = new THREE.PerspectiveCamera();
"""
THREE_RENDER = "renderer.setSize(innerWidth, innerHeight); renderer.render(scene, camera);"

PAINTS_RED = {
    "p5 instance": ("p5", "new p5((p) => { p.setup = () => p.createCanvas(50, 50).parent('holder'); p.draw = () => p.background('red') })"),
    "p5 2.x": ("p5", "async function setup() { createCanvas(50, 50); await null; background('red'); splineProperty('tightness', 0) }"),
    "p5 1.x": ("p5", "function preload() {} function setup() { background('red'); curveTightness(0) }"),
    "p5 by comment": ("p5", "// p5.js 2.x\nfunction setup() { background(p5.VERSION[0] == 2 ? 'red' : 0) }"),
    "p5 webgl": ("p5", "function setup() { createCanvas(50, 50, WEBGL) } function draw() { background(0); noStroke(); fill('red'); box(30) }"),
    "p5 page": ("p5", """<!DOCTYPE html><html><head>
        <script src="https://cdnjs.cloudflare.com/ajax/libs/p5.js/1.9.0/p5.min.js"></script>
        <script src="https://cdnjs.cloudflare.com/ajax/libs/p5.js/1.9.0/addons/p5.sound.min.js"></script>
        </head><body style="margin: 90px"><main></main>
        <script>function setup() { storeItem("c", "red"); createCanvas(50, 50); background(getItem("c")) }</script>"""),
    "three modules": ("three", f"""import * as THREE from "three";
        import {{ OrbitControls as Orbit }}
          from "https://unpkg.com/three@0.160.0/examples/jsm/controls/OrbitControls.js";
        {THREE_SCENE} const renderer = new THREE.WebGLRenderer({{ canvas: document.querySelector("#c") }});
        new Orbit(camera, renderer.domElement); await null; {THREE_RENDER}"""),
    "three global": ("three", f"""{THREE_SCENE} const renderer = new THREE.WebGLRenderer();
        document.getElementById("container").appendChild(renderer.domElement);
        new THREE.OrbitControls(camera, renderer.domElement); new THREE.BoxBufferGeometry(); {THREE_RENDER}"""),
    "hydra": ("hydra", "speed = 2\nsolid(1, () => a.fft[0], 0).out(o1)\nsrc(o1).out()"),
    "motion canvas": ("revideo", "import {makeScene2D} from '@motion-canvas/2d';\nexport default makeScene2D(function* (view) { view.fill('red'); for (;;) yield; });"),
    "shadertoy channels": ("glsl", "void mainImage(out vec4 o, vec2 p) { o = vec4(iChannelResolution[1].x / 256., 0. * texture(iChannel1, p).x, iChannelTime[0] * 0., 0); }"),
}  # fmt: skip


@pytest.mark.parametrize("name", PAINTS_RED)
def test_an_idiom_is_recognised_and_paints(name):
    domain, code = PAINTS_RED[name]
    piece = lm.sketch(code)
    capture = piece.render(size=64)
    assert (piece.domain, capture.errors, middle(capture)) == (domain, [], RED)


COUNTERS = {
    "shadertoy": """// ---- Image ----
        void mainImage(out vec4 o, vec2 p) { o = vec4(texelFetch(iChannel0, ivec2(p), 0).a / MOST, 0, 0, 1); }
        // ---- Buffer A ----
        void mainImage(out vec4 o, vec2 p) { o = texelFetch(iChannel0, ivec2(p), 0) + 1.; }
        // Common
        #define MOST 255.""",
    "self": """#iChannel0 "self"
        void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, vec2(.5)) + vec4(1. / 255., 0, 0, 0); }""",
    "glslCanvas": """uniform sampler2D u_buffer0;
        void main() { gl_FragColor = texture2D(u_buffer0, vec2(.5));
        #ifdef BUFFER_0
        gl_FragColor.r += 1. / 255.;
        #endif
        }""",
    "hydra": "src(o0).add(solid(1 / 255, 0, 0)).out()",
    "three": """const renderer = new THREE.WebGLRenderer(); renderer.setSize(9, 9);
        const material = new THREE.ShaderMaterial({ blending: THREE.AdditiveBlending, depthTest: false,
          vertexShader: "void main() { gl_Position = vec4(position, 1); }",
          fragmentShader: "void main() { gl_FragColor = vec4(1. / 255., 0, 0, 1); }" });
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
        let frame = 0; // It clears at first, and then keeps trails.
        renderer.setAnimationLoop(() => { renderer.autoClear = frame++ < 10; renderer.render(mesh, new THREE.Camera()) });""",
}


@pytest.mark.parametrize("name", COUNTERS)
def test_feedback_sees_every_frame(name):
    capture = lm.sketch(COUNTERS[name], size=16).render(frames=2)
    start = 9 if name == "three" else 0
    assert capture.errors == []
    assert [middle(capture, frame)[0] + start for frame in (0, 1)] == [60, 120]


def test_an_error_in_a_later_pass_has_its_own_line():
    (error,) = lm.sketch(COUNTERS["shadertoy"].replace("+ 1.", "+ nope")).render().errors
    assert error.line == 4


PLAYS_A440 = {
    "tone click": "document.getElementById('play').addEventListener('click', async () => { await Tone.start(); new Tone.Synth().toDestination().triggerAttack('A4') })",
    "tone page": "<button onclick='Tone.Transport.stop()'>Stop</button><button onclick='go()'>Play</button><script src='https://unpkg.com/tone'></script><script>function go() { new Tone.Oscillator(440).toDestination().start() }</script>",
    "tone import": "import * as Tone from 'tone';\nconst synth = new Tone.Synth().chain(new Tone.Reverb(0.5), Tone.Destination);\nsetInterval(() => synth.triggerAttackRelease(440, 0.2), 250)",
    "strudel repl": '$: note("a4").s("sine").gain(slider(0.5, 0, 1))._pianoroll()._scope()\n_$: note("c5").gain(2)',
    "strudel piano": 'note("a4*4").piano()',
    "strudel soundfont": 'note("a4").s("gm_flute")',
    "p5.sound 1.x": p5("circle(9, 9, 9);", "new p5.Oscillator(440).start();"),
    "p5.sound 2.x": "// p5@2.0\n" + p5("circle(9, 9, 9);", "new p5.Oscillator(440).start();"),
    "p5 with web audio": p5("", "const c = new AudioContext(), o = c.createOscillator(); o.connect(c.destination); o.start();"),
}  # fmt: skip


@pytest.mark.parametrize("name", PLAYS_A440)
def test_an_idiom_sounds(name):
    capture = lm.sketch(PLAYS_A440[name]).render(duration=2)
    assert capture.errors == []
    assert np.abs(capture.audio).max() > 0.02
    assert pitch(capture.audio[0], capture.sample_rate) == pytest.approx(440, abs=5)


def test_a_sketch_sees_its_own_sound():
    setup = "level = new p5.Amplitude(); setTimeout(() => new p5.Oscillator().start(), 1000);"
    capture = lm.sketch(p5("background(level.getLevel() > 0.1 ? 255 : 0);", setup)).render(
        duration=2
    )
    assert (middle(capture, 0), middle(capture)) == ([0] * 3, [255] * 3)


@pytest.mark.parametrize("bank", ["", '.bank("RolandTR909")'])
def test_every_drum_hit_sounds_on_time_and_offline(bank):
    code = f"samples('github:tidalcycles/dirt-samples')\ns(\"bd sd hh cp\"){bank}"
    capture = lm.sketch(code).render(duration=2)
    beats = np.abs(capture.audio[0]).reshape(4, -1)
    assert (beats[:, :1000].max(axis=1) > 0.05).all()
    assert (beats[:, -1000:].max(axis=1) < 0.02).all()


@pytest.mark.parametrize(
    ("code", "rule", "words", "line"),
    [
        ('s("bd")\n  .nope(2)', "runtime-error", "nope", 2),
        ('\ns("bd kazoo")', "runtime-error", "kazoo not found", 2),
        ('\ns("bd [sd")', "syntax-error", "parse error", 2),
        ('s("bd").gain(0)', "silent", "none reaches the output", None),
        ("new Tone.Synth().toDestination()", "silent", "No note is played", None),
        ("osc().color(() => nope).out()", "runtime-error", "nope", 1),
        ("import {nope} from '@revideo/core';\nnope()", "runtime-error", "has no nope", 2),
        ("import { Nope } from 'three'; new THREE.Scene()", "runtime-error", "has no Nope", 1),
    ],
)
def test_faults_that_libraries_swallow_are_reported(code, rule, words, line):
    finding = lm.critique(lm.sketch(code)).errors[0]
    assert (finding.rule, finding.line) == (rule, line)
    assert words in finding.message


def test_clipping_is_heard():
    critique = lm.critique(lm.sketch('note("c2").s("square").gain(30)'))
    assert [finding.rule for finding in critique.findings] == ["clipping"]


@pytest.mark.parametrize(
    ("make", "candidates"),
    [
        (lambda: lm.sketch('osc().out()\ns("bd")'), "hydra, strudel"),
        (lambda: lm.create("a 3d poem"), "three or textgen"),
    ],
)
def test_when_the_domain_is_unclear_the_candidates_are_named(make, candidates):
    with pytest.raises(lm.InputError, match=candidates):
        make()


def test_a_revideo_slide_leaves_no_gap_at_any_size():
    code = """import {makeScene2D} from '@revideo/2d';
    import {makeProject, slideTransition, waitFor} from '@revideo/core';
    const first = makeScene2D('a', function* (view) { view.fill('red'); yield* waitFor(0.1) });
    const second = makeScene2D('b', function* (view) { view.fill('blue'); yield* slideTransition() });
    export default makeProject({scenes: [first, second]});"""
    frames = lm.sketch(code).render(size=192).frames
    assert frames[..., 1].max() < 100
    assert frames[3, ..., 0].max() == frames[3, ..., 2].max() == 255
