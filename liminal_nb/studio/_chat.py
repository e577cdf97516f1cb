"""A chat's turns, and where each sentence goes. The panel and the terminal only show it."""

from collections.abc import Callable

from liminal_nb import agent, conversation, guardrails, models
from liminal_nb.core import Confirm, Interrupted, LiminalError, Live, ask_the_user, limits, unknown

from ._background import Background
from ._chat_actions import Actions
from ._interview import Interview
from ._judging import a_piece
from ._piece import Piece
from ._turn import Turn

_COMMAND_FOR = {"question": "ask", "code": "run"}


class Chat(Live):
    def __init__(self, actions: Actions, *, interview: bool) -> None:
        self.turns: list[Turn] = []
        self.observers: list[Callable[[], None]] = []
        """Called after each turn."""
        self.actions, self._interviews = actions, interview
        self._expects: Callable[[str], Turn] | None = None
        """What takes the next sentence, after a question."""

    @property
    def piece(self) -> Piece | None:
        """The one that "it" means."""
        return self.actions.piece

    @piece.setter
    def piece(self, piece: Piece) -> None:
        self.actions.take(piece)
        self._tell()

    def say(self, text: str, *, confirm: Confirm = ask_the_user) -> Turn:
        """Gives Liminal's reply. The text must be the user's own, as it can set preferences."""
        text = limits.text("The message", text, limits.CODE_CHARACTERS).strip()
        self._add(Turn("you", guardrails.without_keys(text)))
        self.actions.confirm = confirm
        try:
            return self._add(self._reply(text))
        except (LiminalError, OSError) as error:
            return self._add(Turn("liminal", str(error), is_problem=True))
        except KeyboardInterrupt as stop:
            best = stop.piece if isinstance(stop, Interrupted) else None
            self._add(
                self.actions.present(best, "Stopped. This is the best so far.")
                if best
                else Turn("liminal", "Stopped.")
            )
            raise

    def _reply(self, text: str) -> Turn:
        expects, self._expects = self._expects, None
        if expects and text.lower().rstrip(".!") in ("cancel", "stop", "undo", "never mind"):
            return Turn("liminal", "Let us leave that.")
        if expects and not text.startswith("/"):
            return expects(text)
        intent = agent.intent_of(text, has_piece=bool(self.piece), model=self.actions.model)
        if intent.kind == "unsure":
            return self._ask_which(intent)
        if intent.kind == "chatter":
            hint = (
                "Say what to change, or describe another."
                if self.piece
                else "Describe a piece, and I will make it."
            )
            return Turn("liminal", f"{hint} /help lists the rest.")
        return (
            self._do(intent.command, intent.text)
            if intent.command
            else self._follow(intent.kind, intent.text)
        )

    def _follow(self, kind: str, text: str) -> Turn:
        if kind == "make" and self._interviews:
            return self._do("interview", text)
        return self._do(_COMMAND_FOR.get(kind, kind), text)

    def _do(self, command: str, text: str) -> Turn:
        if command == "interview":
            return self._interview(Interview({"subject": text} if text else {}))
        if command == "forget":
            return Turn(
                "liminal",
                "Take one back with /undo and its number.",
                listing=repr(agent.preferences()),
            )
        if command == "quit":
            return Turn("liminal", "Your pieces are in the gallery.")
        commands = self.actions.commands()
        if (command := "provider" if command == "model" else command) not in commands:
            raise unknown("command", f"/{command}", [f"/{each}" for each in commands])
        return commands[command](text)

    def _ask_which(self, intent: agent.Intent) -> Turn:
        kinds = {agent.MEANINGS[each]: each for each in intent.choices}

        def hear(answer: str) -> Turn:
            for number, (meaning, kind) in enumerate(kinds.items(), 1):
                if answer.lower().rstrip(".") in (str(number), meaning.lower(), kind):
                    return self._follow(kind, intent.text)
            return self._reply(answer)

        self._expects = hear
        return Turn(
            "liminal", "I am not sure what you would like. Which is it?", choices=tuple(kinds)
        )

    def _interview(self, interview: Interview) -> Turn:
        def hear(answer: str) -> Turn:
            picked = answer.isdecimal() and 1 <= int(answer) <= len(choices)
            interview.hear(choices[int(answer) - 1] if picked else answer)
            return self._interview(interview)

        if not (asked := interview.question):
            return self.actions.make(interview.brief, **interview.options)
        (question, choices), self._expects = asked, hear
        return Turn("liminal", question, choices=choices)

    def _add(self, turn: Turn) -> Turn:
        self.turns.append(turn)
        self._tell()
        return turn

    def _tell(self) -> None:
        for observer in list(self.observers):
            observer()

    def __repr__(self) -> str:
        return "\n".join(f"{each.speaker}: {each!r}" for each in self.turns) or "<Chat>"


def chat(
    piece: Piece | None = None,
    *,
    model: str | None = None,
    interview: bool = False,
    search: agent.Search | str | None = None,
) -> Chat:
    """A panel to talk in, with the present piece beside it. With `interview`, it asks about a brief first.

    >>> talk = chat()
    >>> talk.say("a calming blue particle system").piece.domain
    'p5'
    """
    models.listed(model)
    actions = Actions(model, conversation.as_tool(search).function if search else None)
    if piece is not None:
        actions.take(a_piece(piece, "chat"))
    Background(lambda: agent.intent_of("hello"))  # The router learns while the user types.
    return Chat(actions, interview=interview)
