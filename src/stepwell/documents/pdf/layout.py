"""Puts the fragments of every page into reading order, as lines."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from stepwell.documents._topics import known_section, likely_section
from stepwell.documents.document import Line
from stepwell.documents.furniture import is_page_number
from stepwell.documents.headings import find_headings
from stepwell.documents.pdf.columns import Block, into_blocks
from stepwell.documents.pdf.fragment import Fragment, Row, flatten, into_rows
from stepwell.documents.pdf.paragraphs import into_lines
from stepwell.documents.pdf.tables import read_marks_table
from stepwell.documents.resume.dates import is_period, is_unfinished, opens_date
from stepwell.documents.resume.vocabulary import table_columns

# Raised, and drawn apart from their numbers.
_ORDINALS = ("st", "nd", "rd", "th")


def lay_out(pages: list[list[Fragment]], warnings: set[str]) -> list[Line]:
    """Adds to `warnings` what it notices about the layout."""
    rows = _stack(_without_furniture([_tidy_rows(page) for page in pages]))
    fragments = flatten(rows)
    if not fragments:
        return []
    sizes: Counter[float] = Counter()
    for fragment in fragments:
        sizes[round(fragment.points, 1)] += len(fragment.text)
    body = sizes.most_common(1)[0][0]
    for fragment in fragments:
        fragment.size = round(fragment.points / body, 2)
    rows = _mark_headings(_with_whole_dates(rows))
    words = set(re.findall(r"[\w-]+", " ".join(f.text for f in fragments).lower()))
    left, right = min(f.start for f in fragments), max(f.right for f in fragments)
    # Where every line is short, the longest is not the margin.
    full = sum(right - f.right < 3 * f.points and not f.is_aside for f in fragments)
    page = Block(rows, left, right if full >= 3 else max(right, left + 400))
    lines: list[Line] = []
    after_heading = False
    for block in into_blocks(page, warnings):
        if table := read_marks_table(block.rows):
            warnings.add("tables")
        found = table or into_lines(block, words)
        found[0].spaced = not after_heading or block.rows[0][0].heading
        after_heading = block.rows[0][0].heading
        lines += found
    return lines


def _tidy_rows(fragments: list[Fragment]) -> list[Row]:
    """Joins what the file drew apart: a marker and its item, or two halves of a phrase."""
    rows = []
    for row in into_rows(fragments):
        tidy: Row = []
        for fragment in row:
            if fragment.bullet and fragment.sign in ("-", "–", "·") and is_period(fragment.text):
                # The second half of a period that wrapped before its dash.
                text = fragment.text if fragment.sign == "·" else f"– {fragment.text}"
                fragment = replace(fragment, text=text, left=fragment.start, marker=None, sign="")
            last = tidy[-1] if tidy else None
            gap = (fragment.start - last.right) / fragment.points if last else 0
            if (
                last
                and fragment.text
                and re.fullmatch(r"|o|\d{1,2}[.)]", last.text)
                and gap < 3
                and not last.is_cell
            ):
                fragment.marker, fragment.sign = (
                    tidy.pop().left,
                    "1" if last.text[1:] else last.sign or last.text,
                )
            elif last and last.text == fragment.text and abs(last.left - fragment.left) < 2:
                last.bold = True
                continue
            elif last and last.text and not (fragment.bullet or last.is_cell) and -0.3 < gap < 0.35:
                last.text = f"{last.text}{' ' * (gap > 0.12)}{fragment.text}".strip()
                last.right, last.last_style = fragment.right, fragment.last_style
                continue
            tidy.append(fragment)
        if kept := [f for f in tidy if re.search(r"[^\W_]|%", f.text) and f.text not in _ORDINALS]:
            rows.append(_unjustified(kept))
    return rows


def _unjustified(row: Row) -> Row:
    """Rejoins a line of a paragraph that was stretched until its words stood apart."""
    joined: Row = []
    start = 0
    while start < len(row):
        end = start + 1
        while end < len(row) and _is_evenly_spaced(row[start : end + 1]):
            end += 1
        run = row[start:end]
        if (
            len(run) > 3
            and sum(bool(re.fullmatch(r"[a-z][a-z -]*[.,]?", f.text)) for f in run)
            >= 0.4 * len(run)
            and not any("@" in f.text for f in run)
        ):
            run[0].text, run[0].right = " ".join(f.text for f in run), run[-1].right
            start = end - 1
        joined.append(run[0])
        start += 1
    return joined


def _is_evenly_spaced(run: Row) -> bool:
    first, last = run[1].left - run[0].right, run[-1].left - run[-2].right
    is_word = run[-1].style == run[0].style and not (run[-1].bullet or run[-1].is_cell)
    return is_word and len(run) < 30 and abs(first - last) < 1.5 and last < 4 * run[0].points


def _without_furniture(pages: list[list[Row]]) -> list[list[Row]]:
    """Drops page numbers, and the repeats of a header or footer."""
    seen: set[tuple[str, int]] = set()
    kept = []
    for rows in pages:
        edges = flatten(rows[:1] + rows[-1:] if len(rows) > 1 else [])
        marks = {f: (f.text, round(f.baseline / 4)) for f in edges if not f.bullet}
        gone = {f for f, mark in marks.items() if is_page_number(f.text) or mark in seen}
        for row, neighbour in ((rows[0], rows[1]), (rows[-1], rows[-2])) if edges else ():
            if abs(row[0].baseline - neighbour[0].baseline) < 1.7 * row[0].points:
                gone -= set(row)
        seen.update(marks.values())
        kept.append([left for row in rows if (left := [f for f in row if f not in gone])])
    return kept


def _stack(pages: list[list[Row]]) -> list[Row]:
    """One tall page, so that a column or a sentence can run over a page break."""
    stacked: list[Row] = []
    for rows in filter(None, pages):
        if stacked:
            shift = stacked[-1][0].baseline + 1.3 * rows[0][0].points - rows[0][0].baseline
            for fragment in flatten(rows):
                fragment.baseline += shift
        stacked += rows
    return stacked


def _with_whole_dates(rows: list[Row]) -> list[Row]:
    """Rejoins a period that a narrow column broke over as many as four rows."""
    for index, row in enumerate(rows):
        for first in row:
            if len(first.text) > 24 or first.is_cell or not opens_date(first.text):
                continue
            parts, whole = [(row, first)], 0
            for below in rows[index + 1 : index + 7]:
                last = parts[-1][1]
                part = next((f for f in below if f.overlaps(first)), None)
                if part and (
                    part.baseline - last.baseline > 1.9 * last.points or len(part.text) > 20
                ):
                    break
                if part:
                    parts.append((below, part))
                    text = " ".join(f.text for _, f in parts)
                    whole = len(parts) if is_period(text) and not is_unfinished(text) else whole
            if whole > 1 and not (is_period(first.text) and whole == 2):
                text = " ".join(f.text for _, f in parts[:whole])
                right = max(f.right for _, f in parts[:whole])
                row[row.index(first)] = replace(first, text=text, right=right)
                for below, part in parts[1:whole]:
                    below.remove(part)
    return list(filter(None, rows))


def _mark_headings(rows: list[Row]) -> list[Row]:
    for above, below in pairwise(rows):
        # In a narrow margin, "Technical skills" takes two lines.
        is_open = above and above[0].text.lower().endswith((" and", " &"))
        if above and not above[0].is_cell and (is_open or len(above) > 1 or len(below) > 1):
            first, second = above[0], below[0]
            joined = f"{first.text} {second.text}"
            close = second.baseline - first.baseline < 1.7 * first.points
            alike = first.style == second.style and first.overlaps(second)
            is_whole = not is_open and known_section(first.text) and known_section(second.text)
            if (
                close
                and alike
                and known_section(joined) not in (None, "languages")
                and not is_whole
            ):
                first.text = joined
                del below[0]
    rows = list(filter(None, rows))
    fragments = flatten(rows)
    for index in find_headings(fragments):
        fragment = fragments[index]
        # The last word of a sentence, such as "experience", may have wrapped to a line of its own.
        if not (fragment.text.islower() and fragment.style == fragments[index - 1].last_style):
            fragment.heading, fragment.marker = True, None
    for row in rows:
        for cell in row if len(row) > 2 or row[-1].is_cell else ():
            cell.heading = cell.heading and not cell.is_cell
        # A label in a table row ("Languages   Python, C") is set like the text beside it.
        for label, value in pairwise(row):
            is_main = known_section(label.text) in ("work", "education", "projects", "skills")
            if label.size <= value.size + 0.02 and not is_main and not value.heading:
                label.heading = label.heading and _is_set_as_heading(label, fragments)
            # So is an employer in capitals, beside its title.
            if label.style == value.style and not (value.heading or likely_section(label.text)):
                label.heading = False
    _unmark_skill_labels(rows)
    for index, row in enumerate(rows):
        if table_columns([fragment.text for fragment in row]):
            # A column's title may wrap, half above the others and half below.
            for fragment in flatten(rows[max(index - 1, 0) : index + 2]):
                if abs(fragment.baseline - row[0].baseline) < fragment.points:
                    fragment.heading = False
    return rows


def _unmark_skill_labels(rows: list[Row]) -> None:
    """A skills heading is never empty: what comes straight under it labels a table's rows."""
    in_table = False
    for above, row in pairwise(rows):
        opens = len(above) == 1 and above[0].heading and known_section(above[0].text) == "skills"
        is_pair = len(row) == 2 and row[0].heading and not row[1].heading
        is_label = is_pair and known_section(row[0].text) in (None, "languages", "skills")
        in_table = (opens or in_table) and is_label
        if in_table:
            row[0].heading = False


def _is_set_as_heading(label: Fragment, fragments: list[Fragment]) -> bool:
    """Whether the main headings are set just as this label is."""
    return any(
        f.heading
        and (f.style, f.text.isupper()) == (label.style, label.text.isupper())
        and known_section(f.text) in ("work", "education", "projects", "skills")
        for f in fragments
    )
