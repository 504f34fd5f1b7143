"""Results as HTML for a notebook. It has no script or style sheet, which notebooks may strip."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from referent.results import Entity, Resolution, Rewrite
    from referent.table import EntityTable

MOST_CHARACTERS = 20_000
MOST_ROWS = 50
# In degrees of hue, so that entities with neighbouring ids get unlike colours.
GOLDEN_ANGLE = 137.5


def resolution(result: Resolution) -> str:
    marks = [
        (mention.start, mention.end, _mark(entity, mention.probability), _unmark(entity))
        for entity in result.entities
        for mention in entity.mentions
    ]
    entities = [
        (_mark(each) + escape(each.name) + _unmark(each), each.type, str(len(each.mentions)))
        for each in sorted(result.entities, key=lambda entity: -len(entity.mentions))
    ]
    quotations = [
        (
            escape("?" if each.speaker is None else result.entities[each.speaker].name),
            escape(each.text),
        )
        for each in result.quotations
    ]
    return _frame(
        _marked(result.text, marks)
        + _table(("Entity", "Type", "Mentions"), entities)
        + _table(("Speaker", "Quotation"), quotations)
    )


def rewrite(result: Rewrite) -> str:
    entities = result.resolution.entities
    marks = [
        (
            edit.start,
            edit.end,
            '<del style="opacity:.6">',
            f"</del>{_mark(entities[edit.entity], edit.confidence)}"
            f"{escape(edit.replacement)}</mark>",
        )
        for edit in result.edits
    ]
    return _frame(_marked(result.resolution.text, marks))


def table(rows: EntityTable) -> str:
    cells = [
        (
            escape(row.name),
            escape(row.type),
            escape(", ".join(row.aliases)),
            str(len(row.documents)),
        )
        for row in rows
    ]
    return _frame(_table(("Entity", "Type", "Aliases", "Documents"), cells) or "No entities.")


def _frame(content: str) -> str:
    # Without these classes, Jupyter sets whatever stands between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{content}</div>'


def _mark(entity: Entity, probability: float | None = None) -> str:
    title = escape(entity.name) + ("" if probability is None else f", {probability:.0%}")
    colour = f"hsla({entity.id * GOLDEN_ANGLE % 360:.0f},80%,55%,.3)"
    style = f"background:{colour};color:inherit;border-radius:.25em;padding:.1em .15em"
    return f'<mark title="{title}" style="{style}">'


def _unmark(entity: Entity) -> str:
    return f'<sub style="user-select:none">{entity.id}</sub></mark>'


def _marked(text: str, marks: list[tuple[int, int, str, str]]) -> str:
    """A mark is its span and the HTML for each end. One that outlasts its outer mark is cut."""
    shown = min(len(text), MOST_CHARACTERS)
    parts: list[str] = []
    unclosed: list[tuple[int, str]] = []
    at = 0
    in_order = sorted((mark for mark in marks if mark[0] < shown), key=lambda m: (m[0], -m[1]))
    for start, end, opening, closing in [*in_order, (shown, shown, "", "")]:
        while unclosed and unclosed[-1][0] <= start:
            stop, tag = unclosed.pop()
            parts += escape(text[at:stop]), tag
            at = stop
        parts += escape(text[at:start]), opening
        at = start
        unclosed.append((min(end, unclosed[-1][0] if unclosed else shown), closing))
    body = f'<div style="white-space:pre-wrap;line-height:1.9">{"".join(parts)}</div>'
    return body + _rest(len(text) - shown, "characters")


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    if not rows:
        return ""
    lines = [_row("th", headings), *(_row("td", row) for row in rows[:MOST_ROWS])]
    return f"<table>{''.join(lines)}</table>" + _rest(len(rows) - MOST_ROWS, "rows")


def _row(tag: str, cells: Sequence[str]) -> str:
    content = "".join(f'<{tag} style="text-align:left">{cell}</{tag}>' for cell in cells)
    return f"<tr>{content}</tr>"


def _rest(count: int, things: str) -> str:
    return f"<p><i>… and {count:,} more {things}</i></p>" if count > 0 else ""
