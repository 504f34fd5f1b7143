"""Prints referent/options.py from the command's table of options.

./referent pipe --options | python python/scripts/generate_options.py
"""

import json
import sys
import textwrap
from typing import Any

HEAD = '''"""The keywords of a resolver and of its calls. `None` leaves an option at its default."""

# Made by python/scripts/generate_options.py from OptionTable.java. Do not edit.
# fmt: off
# ruff: noqa: E501

from collections.abc import Sequence
from os import PathLike
from typing import Literal, TypedDict
'''
CLASSES = {
    "ModelOptions": "How each document is resolved.",
    "ResolveOptions": "Which entities are kept, too.",
    "RewriteOptions": "How they are named, too.",
    "ResolverOptions": "What only a whole resolver can be given, too.",
}
CLASS_OF_GROUP = {
    "MODEL": "ModelOptions",
    "ENTITIES": "ResolveOptions",
    "REWRITING": "RewriteOptions",
}
SIMPLE_TYPES = {"string": "str", "boolean": "bool", "integer": "int", "number": "float"}


def annotation(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return "Literal" + json.dumps(schema["enum"])
    if "items" in schema:
        item = annotation(schema["items"])
        return f"{item} | Sequence[{item}]"
    return SIMPLE_TYPES[schema["type"]]


def field(option: dict[str, Any]) -> str:
    schema = option["schema"]
    kind = "str | PathLike[str]" if option["kind"] == "FILE" else annotation(schema)
    return f'{option["name"]}: {kind} | None\n"""{schema["description"]}"""\n'


def class_of(option: dict[str, Any]) -> str:
    return CLASS_OF_GROUP[option["group"]] if option["per_request"] else "ResolverOptions"


def module(table: list[dict[str, Any]]) -> str:
    parts, base = [HEAD], "TypedDict"
    for name, summary in CLASSES.items():
        fields = [field(option) for option in table if class_of(option) == name]
        body = textwrap.indent("\n".join([f'"""{summary}"""\n', *fields]), "    ")
        parts.append(f"class {name}({base}, total=False):\n{body}")
        base = name
    files = [option["name"] for option in table if option["kind"] == "FILE"]
    return "\n\n".join([*parts, f"FILE_OPTIONS = frozenset({json.dumps(files)})\n"])


if __name__ == "__main__":
    print(module(json.load(sys.stdin)), end="")
