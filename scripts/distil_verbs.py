"""Writes scenes/gm/verbs.txt from WordNet 3.0: python scripts/distil_verbs.py /usr/share/wordnet

Each line is a verb that the GM's patterns lack, and the nearest one that they have: a synonym, or a wider verb.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from storyrunner.content.data import read_bundled
from storyrunner.puppy.gm.words import is_english, listed

GM = Path(__file__).parent.parent / "scenes" / "gm"
# WordNet's files of verbs for the body, competition, eating, contact, motion, the senses and giving.
DEEDS = {29, 33, 34, 35, 38, 39, 40}
WORDS = {30, 32, 37}  # and for change, speech and feeling, which count in the first sense alone
# A verb with no nearer one is known by the file of its first sense: the body, thought, speech and feeling, or motion.
BY_FILE = {29: "emote", 31: "emote", 32: "emote", 37: "emote", 38: "roam"}
TOO_WIDE = {
    "move", "go", "travel", "get", "take", "use", "hold", "touch", "set", "cover", "turn", "feel", "see", "find", "pay",
    "modify", "supply", "seek", "look", "support", "fill", "acquire",
}  # fmt: skip
SENSES_TRIED, STEPS_UP, OWN_SENSES = 2, 2, 3


class Synset(NamedTuple):
    file: int
    verbs: list[str]
    wider: list[str]


def read(folder: Path) -> tuple[dict[str, Synset], dict[str, list[str]]]:
    """Each synset by its offset, and each verb's offsets, the commonest sense first."""
    synsets, senses = {}, defaultdict[str, list[str]](list)
    for line in (folder / "data.verb").read_text().splitlines():
        if not line.startswith(" "):
            fields = line.partition("|")[0].split()
            wider = [fields[place + 1] for place, field in enumerate(fields) if field == "@"]
            synsets[fields[0]] = Synset(int(fields[1]), fields[4 : 4 + 2 * int(fields[3], 16) : 2], wider)
    for line in (folder / "index.verb").read_text().splitlines():
        if not line.startswith(" "):
            verb, _, count, *rest = line.split()
            senses[verb] = rest[-int(count) :]
    return synsets, senses


def main() -> None:
    synsets, senses = read(Path(sys.argv[1]))
    entries = read_bundled(GM / "verbs", "gm-verbs").values()
    texts = [*(entry["verbs"] for entry in entries), *read_bundled(GM / "patterns", "gm-patterns")["usual"].values()]
    known = {verb for text in texts for pattern in listed(text) if " " not in pattern for verb in pattern.split("|")}
    loose = {pattern for entry in entries for pattern in listed(entry.get("loosely", ""))}

    def nearest(offsets: list[str]) -> Iterator[str]:
        for _ in range(STEPS_UP + 1):
            for offset in offsets:
                alike = (verb for verb in synsets[offset].verbs if verb in known - TOO_WIDE)
                yield from (verb for verb in alike if offset in senses[verb][:OWN_SENSES])
            offsets = [wider for offset in offsets for wider in synsets[offset].wider]

    lines = []
    for verb, offsets in sorted(senses.items()):
        if verb.isalpha() and is_english(verb) and verb not in known | loose:
            files = (DEEDS | WORDS, *[DEEDS] * (SENSES_TRIED - 1))
            tried = [offset for offset, fit in zip(offsets, files, strict=False) if synsets[offset].file in fit]
            found = (like for offset in tried for like in nearest([offset]))
            if like := next(found, BY_FILE.get(synsets[offsets[0]].file)):
                lines.append(f"{verb} {like}\n")
    (GM / "verbs.txt").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
