"""Error recovery: finds the cause of a syntax error by trying corrections, and parses on with the best one.

The parser only says where it gave up. Each guess is tried on the lines around that place, and the one that leaves
the fewest problems is reported. The file on disk is never changed, and a corrected file is never played.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, takewhile

from storyrunner.content import indent_fixes, syntax_fixes
from storyrunner.content.limits import Effort
from storyrunner.content.nodes import SKIPPED, Node
from storyrunner.content.outline import after, ancestors, before, block_end, indent_of, is_blank, split, window
from storyrunner.content.parsing import Unparsed, parse, parse_purely, parse_quickly
from storyrunner.content.problems import Position, Problem
from storyrunner.content.report import Report, Stop
from storyrunner.content.schema import Schema
from storyrunner.content.syntax_fixes import Fix
from storyrunner.content.validation import validate

_STOPPING = " The rest of this file will be checked once this is corrected."
_LONG_FILE = 500  # lines
# What a line in the wrong place looks like when the file still parses.
_MISPLACED = {"unknown-key", "unknown-skill", "unknown-condition", "wrong-type", "empty-value", "missing-key"}
_MISPLACED |= {"duplicate-key", "bad-id", "missing-space"}
_UNKNOWN_KEYS = {"unknown-key", "unknown-skill", "unknown-condition"}
# How many lines could not be read, and how many problems those above them have.
Score = tuple[int, int]


def _is_misspelling(problem: Problem) -> bool:
    return "Did you mean" in problem.message


class SourceFile:
    """One file, with the guesses that have been taken for it."""

    def __init__(self, file: str, lines: list[str], schema: Schema, effort: Effort) -> None:
        self.file, self.lines, self.schema, self.effort = file, lines, schema, effort
        self.told: list[Problem] = []
        self.passed_over: int | None = None  # the last line left standing, if the last guess was to pass one over
        for fix in syntax_fixes.divider_fixes(lines):
            self._take(fix)

    def parse(self, report: Report) -> Node:
        try:
            while True:
                try:
                    return self._parse(report)
                except Unparsed as error:
                    self._fix_syntax(error)
        finally:
            report.found += self.told

    def _parse(self, report: Report) -> Node:
        try:
            if node := parse_quickly(self.lines, self.file, report):
                return node
        except Unparsed as error:
            if len(self.lines) > _LONG_FILE:
                self._confirm(error)
        return parse_purely(self.lines, self.file, report)

    def _confirm(self, error: Unparsed) -> None:
        """Spare the pure parser a long way to the same error."""
        part = window(self.lines, error.began, error.began)
        try:
            parse_purely([self.lines[index] for index in part], self.file, Report())
        except Stop:
            return  # It will be met again, at its true line.
        except Unparsed as again:
            if part[again.began] == error.began:
                raise Unparsed(part[again.index], again.column, error.began) from None

    def _fix_syntax(self, error: Unparsed) -> None:
        lines = self.lines
        self.effort.rereads -= sum(map(len, lines)) + len(lines) + 20_000
        part = window(lines, error.began, error.began if error.index > error.began + 30 else error.index)
        column = error.column if error.began == error.index else indent_of(lines[error.began])
        resorts = list(syntax_fixes.last_resorts(lines, error.began, column))
        fix, (unread, problems) = self._best(self._syntax_fixes(error), part, (sum(i >= error.began for i in part), 0))
        # Passing over a line hides its problems, so that must do clearly better than a guess.
        fix = self._best(resorts, part, (unread, problems - 1 if fix else 0))[0] or fix
        # A second line in a row that cannot be read means that the first was not understood.
        is_lost = (
            fix in resorts
            and self.passed_over is not None
            and self.passed_over == next(before(lines, error.began), None)
        )
        if is_lost:
            first = self.told.pop()
            raise Stop(first.code, first.at, first.message + _STOPPING)
        if fix is None or self.effort.rereads < 0:
            fix = fix or resorts[0]
            raise Stop(fix.code, Position(self.file, fix.line + 1, fix.column + 1), fix.message + _STOPPING)
        self._take(fix)
        if fix in resorts:
            self.passed_over = next(before(lines, fix.line + 1), None)

    def _syntax_fixes(self, error: Unparsed) -> Iterator[Fix]:
        lines, keys = self.lines, self.schema.all_keys
        above = list(islice(before(lines, error.began), 2))
        over = list(ancestors(lines, above[0], indent_of(lines[above[0]]))) if above else []
        nearest = list(dict.fromkeys([error.began, *above[:1], error.index]))
        yield from indent_fixes.tab_fixes(lines, error.index, keys)
        for index in dict.fromkeys([*nearest, *over[:1]]):
            if SKIPPED not in lines[index] and self._breaks_alone(index):
                yield from syntax_fixes.value_fixes(lines, index, keys)
        keyless = takewhile(lambda index: not split(lines[index]).key, islice(before(lines, error.began), 30))
        for index in dict.fromkeys([*nearest, *above, *keyless]):
            yield from syntax_fixes.key_fixes(lines, index, keys)
        # A first entry that is indented too far sets the depth, and the parser then blames the second.
        parents = islice(ancestors(lines, error.index, indent_of(lines[error.index])), 1)
        eldest = [next(after(lines, parent)) for parent in parents if not is_blank(lines[error.index])]
        yield from indent_fixes.shift_fixes(lines, list(dict.fromkeys([*nearest, *over, *above, *eldest])), keys)
        for index in above[:1]:
            yield from syntax_fixes.text_with_keys_fixes(lines, index, keys)
        for index in nearest:
            yield from syntax_fixes.stray_fixes(lines, index)

    def _breaks_alone(self, index: int) -> bool:
        """Whether this line's value is at fault, with the lines that continue it and no others."""
        line = split(self.lines[index])
        own = [self.lines[index].replace("\t", " ")]
        if line.value[:1] not in ("[", "{"):
            for other in islice(after(self.lines, index), 200):
                if (
                    indent_of(self.lines[other]) <= len(line.lead)
                    or split(self.lines[other]).key in self.schema.all_keys
                ):
                    break
                own.append(self.lines[other])
        self.effort.trials -= sum(map(len, own))
        try:
            return self.effort.trials > 0 and parse(own, self.file, Report()) is None
        except (Unparsed, Stop):
            return True

    def fix_misplaced_lines(self, problems: Iterable[Problem]) -> bool:
        """A wrong indent or a missing space often leaves valid YAML that says something else. True if one was found."""
        taken = len(self.told)
        suspects = (p for p in problems if p.at.file == self.file and p.code in _MISPLACED and not _is_misspelling(p))
        for index in sorted({min(problem.at.line, len(self.lines)) - 1 for problem in suspects})[:200]:
            part = window(self.lines, index, index)
            unread, now = self._score(part, {})
            # A guess that leaves several problems may only have hidden the others.
            if not unread and (fix := self._best(self._placement_fixes(index), part, (0, min(now, 2)))[0]):
                self._take(fix)
        return len(self.told) > taken

    def _placement_fixes(self, index: int) -> Iterator[Fix]:
        lines, keys = self.lines, self.schema.all_keys
        below = list(islice(after(lines, index), 1))
        over = islice(ancestors(lines, index, indent_of(lines[index])), 1)
        suspects = [
            other
            for other in dict.fromkeys([index, *below, *over, *islice(before(lines, index), 1)])
            if self._is_movable(other)
        ]
        return chain(syntax_fixes.key_fixes(lines, index, keys), indent_fixes.shift_fixes(lines, suspects, keys))

    def _is_movable(self, index: int) -> bool:
        """An invented `colour: red` would fit under any table of names, and so be wrongly blamed on its indent."""
        line = split(self.lines[index])
        if line.key in self.schema.all_keys or "-" in line.lead or is_blank(line.value) or line.value[0] == "{":
            return True
        named = re.compile(rf" *{re.escape(line.value[:100])}:")
        return bool(line.key) and any(map(named.match, self.lines[:20_000]))

    def _best(self, fixes: Iterable[Fix], part: Sequence[int], to_beat: Score) -> tuple[Fix | None, Score]:
        best = None
        for fix in fixes if to_beat > (0, 0) else ():
            if self.effort.trials < 0:
                break
            score = self._score(part, fix.edits, fix.line if fix.code == "indent" else None)
            if score < to_beat and not (score[1] and self._moves_a_section(fix)):
                best, to_beat = fix, score
            if to_beat == (0, 0):
                break
        return best, to_beat

    def _moves_a_section(self, fix: Fix) -> bool:
        line = split(self.lines[fix.line])
        return fix.code == "indent" and not line.lead and line.key in self.schema.properties

    def _score(self, part: Sequence[int], edits: Mapping[int, str], moved: int | None = None) -> Score:
        lines = [edits.get(index, self.lines[index]) for index in part]
        end, report = len(lines), Report()
        while end and self.effort.trials >= 0:
            self.effort.trials -= sum(map(len, lines[:end])) + end + 200
            try:
                root = parse(lines[:end], self.file, report)
            except Unparsed as error:
                end = min(error.began, end - 1)
                if edits and part[end] <= min(edits):
                    break
                continue
            except Stop:
                break
            validate(root, self.schema, report)
            # To move a line to where it is an unknown key hides its problems, and corrects nothing.
            unknown = (p.at.line for p in report.found if p.code in _UNKNOWN_KEYS and not _is_misspelling(p))
            if any(part[min(line, end) - 1] == moved for line in unknown):
                break
            unfit = (p.at.line - 1 for p in report.found if p.code == "wrong-type" and p.at.line <= end)
            if moved is not None and any(part[at] < moved <= part[block_end(lines, at) - 1] for at in unfit):
                break  # Nor does moving it inside something that is not read.
            counted = (p for p in report.found if p.severity == "error" and (p.code, p.at) != ("missing-key", root.at))
            return len(lines) - end, sum(problem.code != "unknown-anchor" for problem in counted)
        return len(lines) + 1, 0

    def _take(self, fix: Fix) -> None:
        self.passed_over = None
        for index, line in fix.edits.items():
            self.lines[index] = line
        self.told.append(Problem("error", fix.code, Position(self.file, fix.line + 1, fix.column + 1), fix.message))
