"""Conversations, chats and repairs, as HTML."""

from html import escape

from liminal_nb import agent
from liminal_nb.conversation import Message, Transcript
from liminal_nb.core import Still
from liminal_nb.studio import Chat

from ._html import COLOURS, LONGEST_CODE, QUIET, WASH, card, div, finding_row, headline
from ._thumbnails import small


def _code(text: str) -> str:
    tints = (
        {"+": "rgba(47,158,98,.16)", "-": "rgba(217,69,61,.14)"} if text.startswith("--- ") else {}
    )
    rows = (
        div(f"background:{tints.get(line[:1], 'none')};padding:0 8px", escape(line) or " ")
        for line in text[:LONGEST_CODE].splitlines()
        if not (tints and line.startswith(("--- a/", "@@ ")))
        for line in [line.removeprefix("+++ b/")]
    )
    style = f"font:12px/1.5 monospace;white-space:pre-wrap;background:{WASH};border-radius:5px;padding:6px 0;margin-top:8px"
    return div(style, *rows) if text else ""


def _beside(still: Still | None, side: int, *parts: str) -> str:
    picture = (
        f'<img src="{small(still).address}" alt="" width="{side}" style="margin:0;border-radius:5px">'
        if still
        else ""
    )
    return div(
        "display:flex;gap:14px;align-items:flex-start", div("flex:1;min-width:0", *parts), picture
    )


def repair_card(repair: agent.Repair) -> str:
    colour = COLOURS["error" if not repair.passed else "warning" if repair.problem else "good"]
    said = (
        div("white-space:pre-wrap;margin-top:6px", escape(each))
        for each in (repair.answer, repair.problem)
        if each
    )
    faults = map(finding_row, repair.before.errors[:1] * repair.passed)
    kept = (
        div(
            f"{QUIET};margin-top:8px",
            f"The old files are in the store, in backups/{repair.backup.folder.name}",
        )
        if repair.backup
        else ""
    )
    return card(
        _beside(repair.still, 120, headline(colour, repair.headline), *faults, *said),
        _code(repair.diff * repair.passed),
        kept,
    )


def chat_card(chat: Chat) -> str:
    rows = []
    for turn in chat.turns:
        check = turn.piece and turn.piece.store.check(turn.piece.version)
        words = div(
            f"white-space:pre-wrap;font-weight:{600 if turn.speaker == 'you' else 400};margin:5px 0",
            escape(turn.text),
        )
        rows.append(_beside(check.still if check else None, 96, words, _code(turn.listing)))
    return card(*rows)


def transcript_card(transcript: Transcript) -> str:
    return f'<div class="tex2jax_ignore" style="max-width:46em">{"".join(map(_turn, transcript))}</div>'


def _turn(message: Message) -> str:
    calls = [f"{call.name}({call.arguments})" for call in message.calls if message.role != "tool"]
    text = escape("\n".join(filter(None, [message.content, *calls])))
    images = "".join(
        f'<br><img src="{each.address}" alt="" width="160">' for each in message.images
    )
    colour = "#3b82d6" if message.role == "assistant" else COLOURS["advice"]
    return (
        f'<div style="border-left:3px solid {colour};padding:2px 10px;margin:8px 0">'
        f'<div style="font-size:11px;opacity:.65">{escape(message.model or message.role)}</div>'
        f'<div style="white-space:pre-wrap;overflow-wrap:anywhere">{text}</div>{images}</div>'
    )
