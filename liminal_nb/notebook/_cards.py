"""Critiques, verdicts, explanations and the guardrails, as HTML for either theme."""

from collections.abc import Iterable
from html import escape

import numpy as np
from PIL import Image

from liminal_nb import critics, guardrails, stage
from liminal_nb.core import Critique, Verdict
from liminal_nb.critics import Evidence
from liminal_nb.studio import Explanation, Lessons

from ._html import COLOURS, LONGEST_CODE, QUIET, WASH, card, div, finding_row, headline


def _image(pixels: np.ndarray, longest: int, alt: str) -> str:
    image = Image.fromarray(pixels)
    image.thumbnail((longest, longest))
    address = stage.still_of(np.asarray(image)).address
    return f'<img src="{address}" alt="{escape(alt)}" style="display:block;width:100%;margin:0;border-radius:4px">'


def _plot(caption: str, body: str, width: str = "1") -> str:
    return div(f"flex:{width} 1 0;min-width:0", body, div(QUIET, escape(caption)))


def _row(plots: Iterable[str]) -> str:
    return div("display:flex;gap:6px;margin-top:10px", *plots)


def _bar(name: str, mark: float) -> str:
    colour = COLOURS["good" if mark >= 0.8 else "warning" if mark >= 0.5 else "error"]
    bar = div(
        f"flex:1;height:6px;border-radius:3px;background:{WASH}",
        div(f"width:{mark:.0%};height:6px;border-radius:3px;background:{colour}"),
    )
    return div(
        "display:flex;align-items:center;gap:8px;font-size:12px",
        div("width:76px", escape(name)),
        bar,
        div(QUIET, f"{mark:.2f}"),
    )


def _pictures(evidence: Evidence) -> str:
    capture, rows = evidence.capture, []
    if evidence.shows:
        picked = (
            sorted({0, len(capture.times) // 2, len(capture.times) - 1}) if evidence.moves else [-1]
        )
        frames = [
            _plot(f"{capture.times[i]:.1f} s", _image(capture.frames[i], 200, "A frame"))
            for i in picked
        ]
        weight = Image.fromarray(
            (255 * evidence.weight / (evidence.weight.max() + 1e-9)).astype(np.uint8)
        )
        glow = np.asarray(
            weight.reduce(max(1, weight.width // 22)).resize(weight.size, Image.Resampling.BICUBIC),
            float,
        )
        heat = (20, 22, 31) + (glow / (glow.max() + 1e-9))[..., None] * (235, 170, 90)
        frames.append(
            _plot("Where the eye goes", _image(heat.astype(np.uint8), 200, "Its visual weight"))
        )
        rows.append(_row([*frames, *[_plot("", "")] * (4 - len(frames))]))
        swatches = (
            div(f"flex:{share**0.7:.3f} 1 0;background:{colour}")
            for colour, share in critics.main_colours(evidence)
        )
        rows.append(
            _row(
                [
                    _plot(
                        "Its colours, by share",
                        div(
                            "display:flex;height:16px;border-radius:4px;overflow:hidden", *swatches
                        ),
                    )
                ]
            )
        )
    if evidence.sounds:
        seconds = capture.audio.shape[1] / capture.sample_rate
        picture = _image(critics.spectrogram(evidence, 690, 130), 690, "A spectrogram")
        rows.append(_row([_plot(f"{seconds:g} s of sound, from 40 Hz to 12 kHz", picture)]))
    return "".join(rows)


def critique_card(critique: Critique, evidence: Evidence | None = None) -> str:
    cleared = [name for name, least in critics.GATES.items() if critique.score >= least]
    gate = (
        f" It clears the {cleared[-1]} gate." if cleared else " It clears no gate." * critique.works
    )
    bars = (_bar(name, mark) for name, mark in critique.marks.items())
    return card(
        headline(COLOURS["good" if critique.works else "error"], f"It {critique.verdict}"),
        div("opacity:.75", escape(critique.description + gate)),
        _pictures(evidence) if evidence else "",
        div(
            "display:grid;grid-template-columns:repeat(auto-fill,minmax(200px,1fr));gap:3px 20px;margin-top:10px",
            *bars,
        ),
        *map(finding_row, critique.findings),
    )


def verdict_card(verdict: Verdict) -> str:
    members = (
        div(
            f"flex:1 1 150px;padding:8px 10px;border-radius:6px;background:{WASH}",
            f'<b>{escape(each.member)}</b> <span style="color:{COLOURS["good" if each.approves else "warning"]}">',
            f"{'approves' if each.approves else 'objects'}</span>",
            div("", escape(each.evidence)),
            div("margin-top:4px;font-style:italic;opacity:.8", escape(each.reply)),
        )
        for each in verdict.stances
    )
    changes = "".join(f"<li>{escape(each.text)}</li>" for each in verdict.changes)
    return card(
        headline(COLOURS["good" if verdict.accepted else "warning"], verdict.decision),
        div("display:flex;flex-wrap:wrap;gap:8px;margin:10px 0", *members),
        f'<ol style="margin:0 0 8px;padding-left:20px">{changes}</ol>' * bool(changes),
        div(QUIET, escape(verdict.basis)),
    )


def _listing(rows: Iterable[tuple[str, str]], width: int) -> str:
    cells = (
        div("font-weight:600", escape(label)) + div("min-width:0;overflow-wrap:anywhere", body)
        for label, body in rows
    )
    return card(
        div(f"display:grid;grid-template-columns:minmax({width}px,auto) 1fr;gap:7px 14px", *cells)
    )


def explanation_card(explanation: Explanation) -> str:
    return _listing(
        (
            (heading, "<br>".join(map(escape, lines)))
            for heading, lines in explanation.sections.items()
        ),
        90,
    )


def code_card(code: str) -> str:
    shown = code if len(code) <= LONGEST_CODE else f"{code[:LONGEST_CODE]}\n…"
    return f'<details class="tex2jax_ignore"><summary>Code</summary><pre>{escape(shown)}</pre></details>'


def lessons_card(lessons: Lessons) -> str:
    rows = [
        (
            str(each.id),
            "<br>".join(map(escape, lessons.words_of(each)))
            + div(QUIET, escape(lessons.record_of(each))),
        )
        for each in lessons
    ]
    return _listing(rows, 16) if rows else card(escape(repr(lessons)))


def guardrail_card(table: guardrails.Table) -> str:
    return _listing(
        (
            (row.id, escape(row.guardrail.sentence) + div(QUIET, escape(row.settings)))
            for row in table
        ),
        30,
    )
