"""What the frames of a line, or of a story's phrase, come down to: their deeds, and the words that matter."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from storyrunner.puppy.gm.frames import Frame
from storyrunner.puppy.gm.reading.lexicon import Lexicon, tuning
from storyrunner.puppy.gm.reading.tokens import has, is_content
from storyrunner.puppy.gm.things import is_noun
from storyrunner.puppy.gm.words import root, singular


class Deed(NamedTuple):
    verb: str
    sure: float
    frame: Frame


class Gist:
    def __init__(self, lexicon: Lexicon, frames: Sequence[Frame]) -> None:
        self.lexicon, self.frames = lexicon, frames
        self.wanted = [frame for frame in frames if not frame.negated]
        self.signs = frozenset(sign for frame in self.wanted for sign in frame.signs)

    @cached_property
    def deeds(self) -> list[Deed]:
        """One for each class of verb, the weightiest first. Getting there counts for less than what is done then."""
        verbs, found = self.lexicon.verbs, list(self._deeds())
        crux = [one.frame for one in found if not verbs[one.verb].passing and self.force(one) >= tuning().strong_deed]
        best: dict[str, Deed] = {}
        for deed in found:
            readies = deed.frame.usual in ("enter", "wear") and deed.frame is not self.wanted[-1]
            if (readies or verbs[deed.verb].passing) and any(frame is not deed.frame for frame in crux):
                deed = deed._replace(sure=deed.sure * tuning().passing_deed)
            if deed.sure > best.setdefault(deed.verb, deed).sure:
                best[deed.verb] = deed
        return sorted(best.values(), key=lambda deed: -self.force(deed))

    def force(self, deed: Deed) -> float:
        verb = self.lexicon.verbs[deed.verb]
        return float(deed.sure * verb.weight * (1 if verb.manner else tuning().unskilled_deed))

    def _deeds(self) -> Iterator[Deed]:
        for frame in self.wanted:
            tried = "trying" in self.signs and frame.mood in ("ask", "remark")  # "Would it bend? I'll try."
            share = tuning().deed_in["wondered" if tried else role(frame)]
            yield from (Deed(verb, sure * share, frame) for verb, sure in frame.senses.items())
            pleads = frame.mood == "do" and "pleading" in frame.signs
            if frame.who or frame.mood in ("say", "order") or pleads or frame.signs & {"reported", "praising"}:
                for sign, (verb, sure) in tuning().speech.items():
                    if sign in frame.signs or sign == frame.mood:
                        yield Deed(verb, sure, frame)

    @cached_property
    def errands(self) -> set[str]:
        """What someone else is asked to do."""
        asked = (frame for frame in self.wanted if frame.mood == "order" and frame.who)
        return {verb for frame in asked for verb in frame.senses if self.lexicon.verbs[verb].manner}

    @cached_property
    def terms(self) -> dict[str, float]:
        """The words that matter, less the verbs, each with its weight."""
        terms: dict[str, float] = {}
        for frame in self.wanted:
            share = tuning().term_in[frame.mood]
            own = {word for noun in frame.nouns if noun.marker in ("my", "") for word in noun.words}
            for word in frame.words:
                if is_content(word) and word != frame.said:
                    slight = word.is_a("@particle", "@part", "@honorific") or (word.is_a("@body") and word in own)
                    for form in dict.fromkeys((singular(word.text), *filter(is_noun, (str(word), root(word.text))))):
                        terms[form] = max(terms.get(form, 0), share * (tuning().slight_term if slight else 1))
            pairs = (pair for pair in pairwise(frame.words) if all(map(is_content, pair)))
            compounds = filter(is_noun, (one.text + singular(other.text) for one, other in pairs))
            terms |= dict.fromkeys((*(frame.who.words if frame.who else ()), *compounds), share)
        return terms

    @cached_property
    def paths(self) -> set[str]:
        ways = (way for frame in self.wanted for way in (*frame.particles, *(one.relation for one in frame.places)))
        return {tuning().paths[way] for way in ways if way in tuning().paths}


def role(frame: Frame) -> str:
    """Its mood, more finely: a deed may be asked of another, wondered about, or hoped for from someone else."""
    if frame.mood == "order" and frame.who:
        return "errand"
    if "muse" in frame.signs or (frame.mood == "say" and "because" in frame.signs):
        return "muse"
    gerund = frame.words[0].is_a("@ing")
    if frame.mood in ("ask", "remark") and frame.asks in ("", "whether") and "modal" in frame.signs:
        possible = frame.mood == "ask" or (has(frame.words, "@able") and not frame.words[0].is_a("@male", "@female"))
        return "wondered" if possible and not gerund else frame.mood
    alone = not frame.signs & {"self", "propose", "try", "by", "weigh", "comma"}
    if frame.mood == "do" and gerund and alone and getattr(frame.words[-1], "stop", "") == ",":
        return "aim"  # "Taking a breath, I..."
    return "remark" if frame.mood == "aim" and not frame.said else frame.mood
