"""JSON schemas in the forms that providers accept."""

from typing import Any

from ._messages import Json

_PLAIN_KEYWORDS = {
    "type", "properties", "required", "items", "enum", "const", "anyOf", "title", "description",
    "default", "additionalProperties",
}  # fmt: skip


def inlined(schema: Json) -> Json:
    """The schema with each `$ref` written out. One that refers to itself is left as it is."""

    def expand(node: Any, open_references: tuple[str, ...]) -> Any:
        if isinstance(node, list):
            return [expand(each, open_references) for each in node]
        if not isinstance(node, dict):
            return node
        rest = {
            k: expand(v, open_references) for k, v in node.items() if k not in ("$ref", "$defs")
        }
        if "$ref" not in node:
            return rest
        name = node["$ref"].rpartition("/")[2]
        if name in open_references:
            raise RecursionError
        return {**expand(schema["$defs"][name], (*open_references, name)), **rest}

    try:
        return dict(expand(schema, ()))
    except RecursionError:
        return schema


def strict(schema: Json) -> Json | None:
    """The schema with every field required and no others allowed, if it can be put that way."""
    is_object = schema.get("type") == "object"
    typed = schema.keys() & {"type", "anyOf", "enum", "const"}
    if not typed or schema.keys() - _PLAIN_KEYWORDS or (is_object and "properties" not in schema):
        return None
    result = {name: value for name, value in schema.items() if name != "default"}
    parts: list[Json | None] = []
    if is_object:
        fields = {name: strict(each) for name, each in schema["properties"].items()}
        result |= {"properties": fields, "required": list(fields), "additionalProperties": False}
        parts += fields.values()
    if "items" in schema:
        result["items"] = strict(schema["items"])
        parts.append(result["items"])
    if "anyOf" in schema:
        result["anyOf"] = [strict(each) for each in schema["anyOf"]]
        parts += result["anyOf"]
    return None if None in parts else result
