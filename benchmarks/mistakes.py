"""How often a mistake is told at its line, by its cause, and alone.

usage: python -m benchmarks.mistakes [STORY...] [--most N] [--kind KIND] [--show]
"""

import argparse
import random
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from benchmarks.mutating import Mistake, mistakes
from storyrunner.content.bundled import bundled_stories
from storyrunner.content.documents import read_document
from storyrunner.content.problems import Problem
from storyrunner.puppy.story.loading import read_story

Verdict = Literal["right", "right, with others", "wrong"]
_NEAR = 2  # lines


class Trial(NamedTuple):
    file: Path
    mistake: Mistake
    problems: Sequence[Problem]
    verdict: Verdict

    def __str__(self) -> str:
        head = f"{self.verdict}: {self.mistake.kind} at {self.file.name}:{self.mistake.row + 1} {self.mistake.lines}"
        return "\n    ".join([head, *(f"{p.at.line} {p.code}: {p.message}" for p in self.problems[:4])])


def trials(story: Path, scratch: Path, most: int, only: str = "") -> Iterator[Trial]:
    """At most `most` mistakes of each kind, one at a time, in a copy of the story."""
    copy = scratch / story.name
    shutil.copytree(story, copy) if story.is_dir() else shutil.copyfile(story, copy)
    sound, known = read_document(copy, "story", "story"), set(read_story(copy).problems)
    lines = {file: list(lines) for file, lines in sound.report.lines.items()}
    by_kind = defaultdict(list)
    for file in lines:
        for mistake in mistakes(lines[file], sound.root, file):
            by_kind[mistake.kind].append((file, mistake))
    for kind, found in by_kind.items():
        for file, mistake in random.Random(kind).sample(found, min(most, len(found))) if only in kind else ():
            Path(file).write_text(mistake.made_in(lines[file]), encoding="utf-8")
            problems = [problem for problem in read_story(copy).problems if problem not in known]
            verdict = _verdict(mistake, file, problems)
            # An only child may be indented as it likes: that is no mistake if it reads the same.
            if not problems and (mistake.result == "same" or mistake.names == "indent"):
                verdict = "right" if read_document(copy, "story", "story").data == sound.data else "wrong"
            yield Trial(Path(file), mistake, problems, verdict)
            Path(file).write_text("\n".join(lines[file]), encoding="utf-8")


def _verdict(mistake: Mistake, file: str, problems: Sequence[Problem]) -> Verdict:
    if mistake.result in ("same", "fine"):
        return "wrong" if problems else "right"
    near = [p for p in problems if p.at.file == file and abs(p.at.line - mistake.row - 1) <= _NEAR]
    # A key that slips into the text above it is still valid, so it can only be a warning.
    fitting = (p for p in near if p.severity == mistake.result or p.code == "swallowed-key")
    if not any(mistake.names.lower() in problem.message.lower() for problem in fitting):
        return "wrong"
    # A key that is renamed also leaves whatever named it pointing at nothing.
    return "right" if len(problems) == 1 or mistake.kind == "duplicate key" else "right, with others"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", nargs="*", type=Path, default=list(bundled_stories().values()))
    parser.add_argument("--most", type=int, default=100, help="mistakes of each kind in each story")
    parser.add_argument("--kind", default="", help="only the kinds whose name holds this")
    parser.add_argument("--show", action="store_true", help="print each one that is not simply right")
    arguments = parser.parse_args()
    counts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for story in arguments.stories:
        with tempfile.TemporaryDirectory() as scratch:
            for trial in trials(story, Path(scratch), arguments.most, arguments.kind):
                counts[trial.mistake.kind][trial.verdict] += 1
                if arguments.show and trial.verdict != "right":
                    print(trial)
    print(f"{'kind':28}{'made':>7}{'wrong (target 0)':>18}{'with other problems':>21}")
    for kind, count in [*counts.items(), ("all", sum(counts.values(), Counter[Verdict]()))]:
        print(f"{kind:28}{count.total():>7}{count['wrong']:>18}{count['right, with others']:>21}")


if __name__ == "__main__":
    main()
