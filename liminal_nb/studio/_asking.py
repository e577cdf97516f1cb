import textwrap
from collections.abc import Sequence

from liminal_nb import agent, brain, conversation, domains, models
from liminal_nb.conversation import Message
from liminal_nb.core import limits

_NOTES = 3


def ask(question: str, *, model: str | None = None) -> str:
    """An answer from Liminal's notes on its libraries and on making art, in a model's words if there is one.

    >>> print(ask("how does p5 noise work?"))
    """
    return answer(question, model)


def answer(
    question: str,
    model: str | None,
    earlier: Sequence[Message] = (),
    search: agent.Search | None = None,
) -> str:
    """It looks in Liminal's notes, then in the vault, and then on the web."""
    limits.text("The question", question, limits.BRIEF_CHARACTERS)
    named = [each.name for each in domains.registry if each.called.search(question.lower())]
    notes = (brain.notes_on(question, named) or brain.notes_on(question))[:_NOTES]
    found = {"the vault": "" if notes else "\n\n".join(agent.Vault.here().search(question, 1))}
    if search and not (notes or found["the vault"]):
        found["the web"] = str(search(agent.anchored(question, question)))[:8000]
    found = {source: text for source, text in found.items() if text.strip()}
    if author := models.resolve(model):
        with conversation.thread(model=str(author), role="harness"):
            conversation.append(*earlier)
            for source, text in found.items():
                conversation.data(text, source)
            conversation.user(brain.question_prompt(question, notes))
            return conversation.assistant()
    quoted = [
        f"{each.title} · {each.source}\n{textwrap.fill(each.text, 96, break_on_hyphens=False)}"
        for each in notes[:2]
    ]
    return "\n\n".join(
        [*quoted, *(f"From {source}:\n{text}" for source, text in found.items())]
    ) or (
        "Liminal's notes have nothing on that. A model may know: %liminal model ollama:qwen2.5-coder"
    )
