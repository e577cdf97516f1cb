"""Finds the code in text that people paste and models write."""

import re
import textwrap

from ._domain import Domain

# Models open fences in mid-line and close them right after the code, so Markdown's own rules
# would lose programs. A reply that was cut off never closes its fence.
_FENCE = re.compile(
    r"(?P<bar>`{3,}|^~{3,})[ \t]*+(?P<label>[\w.+#-]*+)[^\n`]*+\n(?P<code>.*?)(?:(?P=bar)|\Z)",
    re.DOTALL | re.MULTILINE,
)
_WHOLE_FENCE = re.compile(r"(`{3,}|~{3,})[^\n`]*\n(.*)\1", re.DOTALL)
_THINKING = re.compile(r"<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL)


def unwrap(text: str) -> str:
    """The same code, however it was saved: without a BOM, CRLF or a fence around it."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    fenced = _WHOLE_FENCE.fullmatch(text.strip())
    return fenced[2] if fenced else text


def extract_code(reply: str, domain: Domain) -> str | None:
    """The program in a model's reply, or None if it holds none for this domain."""
    reply = re.sub(r"\r\n?", "\n", reply)
    for text in (_THINKING.sub("", reply), reply):
        if code := _fenced(text, domain) or _bare(text, domain):
            return domain.as_file(domain.trim(textwrap.dedent(code)).strip("\n").rstrip() + "\n")
    return None


def _fenced(text: str, domain: Domain) -> str | None:
    blocks = [
        (bool(domain.marks.search(code)), block["label"].lower() in domain.languages, code)
        for block in _FENCE.finditer(text)
        if domain.is_answer(code := block["code"], fenced=True)
    ]
    if not blocks:
        return None
    rank = max(block[:2] for block in blocks)
    best = [code for *kind, code in blocks if tuple(kind) == rank]
    # A later block of about the same length is a correction; a short one is a remark.
    longest = max(map(len, best))
    return [code for code in best if len(code) >= 0.7 * longest][-1]


def _bare(text: str, domain: Domain) -> str | None:
    opening = domain.opening.search(text)
    code = text[opening.start() :].partition("```")[0] if opening else ""
    return code if domain.is_answer(code, fenced=False) else None
