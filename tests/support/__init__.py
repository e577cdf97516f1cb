from pathlib import Path

import numpy as np

DATA = Path(__file__).parent.parent / "data"
DOMAINS = [
    "p5",
    "svg",
    "glsl",
    "three",
    "hydra",
    "strudel",
    "tone",
    "revideo",
    "hyperframes",
    "ascii",
    "kinetic",
    "textgen",
]


def case(name):
    return next((DATA / "cases").glob(f"*/{name}.*"))


def p5(draw, setup="", top=""):
    """A sketch whose `draw` body starts on line 4."""
    return f"{top}\nfunction setup() {{ createCanvas(200, 200); {setup} }}\nfunction draw() {{\n{draw}\n}}\n"


def fenced(code):
    return f"Here it is:\n```js\n{code}```\nEnjoy!"


GOOD = case("p5_ink_minimal").read_text()
DULL = p5("background(120); noStroke(); fill(130); circle(100, 100, 20);")
BROKEN = p5("background(0);\nnoSuchThing();")


def middle(capture, frame=-1):
    picture = capture.frames[frame]
    return picture[len(picture) // 2, picture.shape[1] // 2].tolist()


def pitch(samples, rate):
    """The strongest frequency of one channel, in hertz."""
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)
