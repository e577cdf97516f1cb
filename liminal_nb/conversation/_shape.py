"""The shape that a structured reply must have."""

import json
import re
from typing import Any

from pydantic import PydanticUserError, TypeAdapter, ValidationError, create_model

from liminal_nb.core import InputError


class Shape:
    def __init__(self, kind: Any) -> None:
        try:
            self._adapter = TypeAdapter(kind)
            # Providers want an object at the top, so anything else goes in one.
            self._wrapped = "properties" not in self._adapter.json_schema()
            self._outer = (
                TypeAdapter(create_model("Reply", value=kind)) if self._wrapped else self._adapter
            )
            self.schema: dict[str, Any] = self._outer.json_schema()
        except (PydanticUserError, TypeError) as error:
            raise InputError(
                f"{kind!r} cannot be a reply's schema. Use a type such as bool, a Literal, a "
                "dataclass or a pydantic model."
            ) from error

    @property
    def instruction(self) -> str:
        # Small models copy a schema back unless they are shown the outline of an answer last.
        outline = ", ".join(f'"{name}": ...' for name in self.schema["properties"])
        return f"Your answer must fit this schema: {json.dumps(self.schema)}\nAnswer with only {{{outline}}}"

    def read(self, text: str) -> Any:
        """The value in a reply. Raises ValueError with words that a model can act on."""
        text = re.sub(r"<think>.*?</think>", "", text, flags=re.DOTALL).strip()
        braced = text[text.find("{") : text.rfind("}") + 1] or text
        try:
            value: Any = self._outer.validate_json(braced)
        except ValidationError as error:
            problems = (
                f"{'.'.join(map(str, each['loc'])) or 'reply'}: {each['msg']}"
                for each in error.errors()
            )
            complaint = "; ".join(problems)
        else:
            return value.value if self._wrapped else value
        try:
            return self._adapter.validate_json(text)  # a bare `true` is as good
        except ValidationError:
            raise ValueError(complaint) from None
