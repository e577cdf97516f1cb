import textwrap

from liminal_nb import brain, conversation, domains, models
from liminal_nb.core import limits

_NOTES = 3


def ask(question: str, *, model: str | None = None) -> str:
    """An answer from Liminal's notes on its libraries and on making art, in a model's words if there is one.

    >>> print(ask("how does p5 noise work?"))
    """
    limits.text("The question", question, limits.BRIEF_CHARACTERS)
    named = [each.name for each in domains.registry if each.called.search(question.lower())]
    notes = (brain.notes_on(question, named) or brain.notes_on(question))[:_NOTES]
    if author := models.resolve(model):
        with conversation.thread(model=str(author), role="harness"):
            conversation.user(brain.question_prompt(question, notes))
            return conversation.assistant()
    if not notes:
        return "Liminal's notes have nothing on that. A model may know: %liminal model ollama:qwen2.5-coder"
    return "\n\n".join(
        f"{each.title} · {each.source}\n{textwrap.fill(each.text, 96, break_on_hyphens=False)}"
        for each in notes[:2]
    )
