"""The parts that cards are made of. They suit either theme."""

from html import escape

from liminal_nb.core import Finding

COLOURS = {"error": "#d9453d", "warning": "#c77c02", "advice": "#8a8f98", "good": "#2f9e62"}
LONGEST_CODE = 20_000
WASH = "rgba(128,128,128,.11)"
QUIET = "font-size:11px;opacity:.7"


def div(style: str, *parts: str) -> str:
    return f'<div style="{style}">{"".join(parts)}</div>'


def card(*parts: str) -> str:
    # Without tex2jax_ignore, a dollar sign in a message would be typeset as mathematics.
    style = (
        "max-width:720px;padding:14px 16px;border:1px solid "
        "rgba(128,128,128,.25);border-radius:8px;line-height:1.45;font-size:13px"
    )
    return f'<div class="tex2jax_ignore" style="{style}">{"".join(parts)}</div>'


def headline(colour: str, text: str) -> str:
    return div(
        "font-size:15px;font-weight:600", f'<span style="color:{colour}">●</span> {escape(text)}'
    )


def finding_row(finding: Finding) -> str:
    label = " · ".join(filter(None, [finding.guardrail, finding.rule]))
    style = f"border-left:3px solid {COLOURS[finding.severity]};padding:1px 10px;margin-top:8px"
    return div(style, f"<b>{escape(label)}</b> &nbsp;{escape(str(finding))}")
