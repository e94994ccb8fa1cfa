"""Deciding between an approach, one of the usual verbs, an unlisted idea, a question and mere talk."""

from functools import cached_property

from storyrunner.puppy.engine.actions import Go, Take
from storyrunner.puppy.engine.legality import hindrance
from storyrunner.puppy.gm.intents import Act, Choose, Command, Inquire, Intent
from storyrunner.puppy.gm.understanding import ideas, remarks
from storyrunner.puppy.gm.understanding.aims import aim_at, direct_object
from storyrunner.puppy.gm.understanding.antics import antic
from storyrunner.puppy.gm.understanding.clauses import Clause, is_call
from storyrunner.puppy.gm.understanding.gist import Doing
from storyrunner.puppy.gm.understanding.lines import NAMED, Line
from storyrunner.puppy.gm.understanding.matching import Match, matches
from storyrunner.puppy.gm.understanding.questions import question
from storyrunner.puppy.gm.understanding.usual import SENSES, invitation, sense, usual_verb
from storyrunner.puppy.gm.understanding.ways import exit_named, going
from storyrunner.puppy.gm.words import stem

# Scores of approaches. From _DOUBT to _LIKELY the GM asks whether it is meant, and so it does of two within _CLOSE.
_DOUBT, _LIKELY, _FAIR, _CLEAR, _CLOSE = -1.5, 0.75, 1.5, 3.0, 0.5
_MOVING = ("run", "jump", "sneak", "squeeze", "climb", "swim", "hide")
_STRONG = 0.6  # a deed of this weight is more than a way of putting one of the usual verbs


class Decision:
    def __init__(self, line: Line) -> None:
        self.line, self.gist, self.situation = line, line.gist, line.situation
        self.doing = ideas.main_doing(line)

    @cached_property
    def ranked(self) -> list[Match]:
        return matches(self.line, self.situation.obstacles)

    @property
    def score(self) -> float:
        return self.ranked[0].score if self.ranked else _DOUBT

    def intent(self) -> Intent:
        line, talk = self.line, remarks.table_talk(self.line)
        if talk and self._is_only(talk):
            return remarks.remark(line, talk)
        if invited := invitation(line):
            return self._fetching(invited)
        if (asked := self.gist.having("question")) and not self._is_more_than_a_question():
            return question(line, asked[-1])
        if not self.gist.having("deed", "request"):
            return self._without_deed()
        if absent := remarks.out_of_earshot(line):
            return absent
        plain = self._plain()
        if plain and not (self.ranked and self._outweighs(self.ranked[0], plain)):
            return plain
        return self._aside() or self._listed() or self._behind_complication() or self._unlisted()

    def _fetching(self, invited: Intent) -> Intent:
        """An invitation that no answer meets may be an approach that wins the puppy, or one in the same words."""
        if not isinstance(invited, Inquire) or not invited.target or invited.target.id in self.situation.world.facts:
            return self._approach() if self.score > _CLEAR and self.ranked[0].evidence["errand"] else invited
        for match in self.ranked:
            outcomes = filter(None, (match.approach.success, match.obstacle.success))
            gives = any(invited.target.id in outcome.give for outcome in outcomes)
            if (gives and match.score > _LIKELY) or (match.score > _CLEAR and match.evidence["errand"]):
                return Act(match.attempt)
            if gives and not match.approach.hidden:
                return remarks.how(self.line, match.obstacle)
        return invited

    def _is_only(self, talk: str) -> bool:
        """Whether table talk is all there is to the line, as it is not in "ha, I bite him"."""
        if talk == "fantasy" or not self.gist.having("deed", "request"):
            return True
        later = [clause for clause in self.line.clauses[1:] if clause.role == "deed"]
        goes_on = any(one.clause in later and one.weight >= _STRONG and not one.cue for one in self.gist.doings)
        if talk == "offstage":
            return self.score <= _CLEAR or len(self.line.clauses) == 1
        return self.score <= _CLEAR and (talk in remarks.REFUSED or not goes_on)

    def _is_more_than_a_question(self) -> bool:
        deeds = [one for one in self.gist.having("deed", "request") if not is_call(one)]
        strong = (
            self.doing
            and self.doing.weight >= _STRONG
            and not self.doing.cue
            and (self.doing.clause in deeds or not self.doing.words)
        )
        return bool(deeds and (strong or self.score > _CLEAR))

    def _without_deed(self) -> Intent:
        line = self.line
        if self.gist.having("unwanted"):
            if line.scene.proposal:
                return Command("no")
            # "Don't move" is a deed.
            if self.doing and self.score > _CLEAR and self.ranked[0].evidence["explained"] > 0.9:
                return self._approach()
            return remarks.remark(line, "unwanted")
        if line.clauses and line.clauses[-1].queried:
            return question(line, line.clauses[-1])
        if self.score > _CLEAR and not self.ranked[0].approach.hidden:
            return remarks.listed_or_own(line, self.ranked[0], None)
        return remarks.not_understood(line) if line.unknown else remarks.remark(line, "chatter")

    def _plain(self) -> Intent | None:
        """The line as one of the usual verbs, unless it has a deed in it that needs skill."""
        line, doing = self.line, self.doing
        readings = [
            (one, going(line, one) or usual_verb(line, one) or self._bare_noun(one)) for one in self.gist.having("deed")
        ]
        found = [(clause, intent) for clause, intent in readings if intent]
        if not found:
            return None
        # "Go over and sniff it" is a sniff.
        clause, intent = next((each for each in found if _verb(each[1]) != "enter"), found[0])
        if not doing or doing.weight < 0.5:
            return intent
        opens = doing.clause is clause and doing.words[:1] == clause.words[:1]
        verb, mild = _verb(intent), doing.weight < _STRONG
        if isinstance(intent, Act) and isinstance(intent.action, Take | Go):
            possible = not hindrance(self.situation, intent.action)
            first_step = self.ranked and self.ranked[0].evidence["unmet"] and isinstance(intent.action, Take)
            return intent if possible and (opens or mild or first_step) else None
        if verb in SENSES:
            return (
                intent
                if (opens and len(doing.words) == 1 and doing.deed.id != "gaze") or doing.cue or (mild and not opens)
                else None
            )
        if verb == "ask":
            return intent if line.shows("inquiring") else None
        return intent if opens and doing.weight <= _STRONG and verb != "wait" else None

    def _bare_noun(self, clause: Clause) -> Intent | None:
        """A name alone, or "what about the window?", asks for a look at it."""
        line, words = self.line, clause.words
        if self.gist.doings or len(line.clauses) > 1 or len(words) > 3 or line.unknown or "try" in clause.openings:
            return None
        nouns = [word for word in words if not word.is_a("@determiner", "@possessive")]
        named = nouns and all(line.figures([word]) or word.stem in line.cast.prose for word in nouns[:-1])
        return sense(line, "examine", words) if named and (line.figures(nouns[-1:]) or line.thing(nouns[-1:])) else None

    def _outweighs(self, match: Match, plain: Intent) -> bool:
        """Whether an approach is meant by what could also be one of the usual verbs."""
        evidence, score, verb = match.evidence, match.score, _verb(plain)
        if isinstance(plain, Act) and not hindrance(self.situation, plain.action):
            pointed = match.aim >= NAMED or evidence["phrase"] > 0.9
            return score > _CLEAR and pointed and len(self.gist.terms) > 2 and not evidence["unmet"]
        if verb == "taste":
            return score > 0 and evidence["deed"] > 0.5
        if verb == "talk" and self.doing and self.doing.deed.id == "greet":
            return score > _FAIR and match.aim >= NAMED
        if verb == "talk" or (verb == "ask" and self.line.shows("inquiring")):
            return score > _CLEAR and evidence["deed"] > 0.9 and (verb == "talk" or evidence["phrase"] > 0.6)
        if verb in SENSES:
            goes_on = len(self.gist.having("deed")) > 1 and any(term.instrument for term in self.gist.terms)
            return (score > _CLEAR and evidence["deed"] > 0.7) or (goes_on and score > 0 and evidence["noun"] > 0)
        if isinstance(plain, Inquire) and verb in ("give", "show") and plain.target and plain.target.kind == "thing":
            return score > 0 and (evidence["deed"] > 0.55 or (evidence["means"] > 0 and match.aim >= NAMED))
        return score > (_FAIR if isinstance(plain, Act | Command) else 0.5)

    def _aside(self) -> Intent | None:
        """What has an end of its own, though an approach may be of the same kind."""
        line, doing = self.line, self.doing
        evidence = self.ranked[0].evidence if self.score > _DOUBT else {}
        named = evidence.get("noun") or evidence.get("means")
        if not evidence.get("means") and (tool := ideas.missing_thing(line)):
            return Inquire("exists", words=tool, line=line.text)
        if doing and evidence.get("phrase", 0) < 0.5 and (simple := self._simply(doing)):
            return simple
        if (
            self.score <= (_FAIR if doing else 0)
            and not (evidence.get("means") and doing and not doing.loose)
            and (idle := antic(line, doing))
        ):
            return idle
        if doing and not (named or evidence.get("told", 0) > 0.5):
            idea = ideas.idea(line, doing)
            end = idea.wanted or idea.subject
            told_of = end is not None and (end.kind == "prop" or stem(end.id) in line.cast.prose)
            if self.score <= _FAIR and (supposed := ideas.supposed_thing(line, doing)):
                return Inquire("exists", words=supposed, line=line.text)
            return idea if idea.target is None and (told_of or self.score <= _FAIR) else None
        return None

    def _simply(self, doing: Doing) -> Act | None:
        """Running through an open door is only going, and stealing what lies there is only taking."""
        line = self.line
        action: Go | Take | None = None
        if doing.deed.manner in _MOVING and doing.weight > 0.5 and (way := exit_named(line, doing.clause.words)):
            spelt_out = any(word.text == way.word.casefold() and not word.is_a("@particle") for word in line.words)
            action = Go(way.word) if spelt_out or not self._aimed() else None
        elif doing.deed.manner == "steal" and (things := line.cast.meant(direct_object(line, doing))):
            action = Take(things[0].referent.id) if self.score <= _CLEAR else None
        return Act(action) if action and not hindrance(self.situation, action) else None

    def _listed(self) -> Intent | None:
        line = self.line
        if self.score <= _DOUBT or any("own" in clause.openings for clause in line.clauses):
            return None
        best = self.ranked[0]
        if self.score > (0 if best.approach.hidden or hindrance(self.situation, best.attempt) else _LIKELY):
            return self._approach()
        if best.approach.hidden or hindrance(self.situation, best.attempt):
            return None
        return self._behind_complication() or remarks.listed_or_own(line, best, self.doing)

    def _approach(self) -> Intent:
        best = self.ranked[0]
        undecided = any("or" in clause.openings for clause in self.gist.having("deed"))
        least = _DOUBT if undecided else best.score - _CLOSE
        close = [match for match in self.ranked if match.score > least and not match.approach.hidden]
        possible = [match for match in close if not hindrance(self.situation, match.attempt)]
        if best.approach.hidden:
            return Act(best.attempt)
        if len(possible) < 2:
            return Act([*possible, best][0].attempt)
        options = tuple(remarks.option(match.obstacle, match.approach) for match in possible)
        return Choose(self.line.scene.say("understanding.close_call"), options)

    def _behind_complication(self) -> Act | None:
        """An approach to what must wait, so that the table can say why."""
        if not self.situation.complication:
            return None
        lifeless = [one for one in self.situation.room_obstacles if not self.line.cast.obstacles[one.id].nature]
        best = next((match for match in matches(self.line, lifeless) if not match.approach.hidden), None)
        return Act(best.attempt) if best and best.score > _CLEAR and best.aim > 0.7 else None

    def _unlisted(self) -> Intent:
        line, doing, aimed = self.line, self.doing, self._aimed()
        unspecific = line.shows("somehow") and (not doing or doing.loose or doing.deed.weight < 0.4)
        if doing and not (unspecific and self.situation.obstacles):
            return ideas.idea(line, doing)
        clause = self.gist.having("deed", "request")[0]
        if clause.queried and not self.gist.doings and not line.unknown:
            return question(line, clause)
        if (aimed and self.gist.doings) or (unspecific and self.situation.obstacles):
            return remarks.how(line, self.situation.obstacle(aimed[0]) if aimed else self.situation.obstacles[0])
        if clause.words[0].is_a("use") and (named := line.named("thing", "prop", "puppy")):
            return Choose(line.scene.say("understanding.use_how", thing=named[0].referent.name))
        return remarks.not_understood(line)

    def _aimed(self) -> list[str]:
        """The obstacles that the line is about, the surest first."""
        aims = {one.id: aim_at(self.line, self.line.cast.obstacles[one.id]) for one in self.situation.obstacles}
        return sorted((id for id in aims if aims[id] >= NAMED), key=lambda id: -aims[id])


def _verb(intent: Intent) -> str:
    return intent.verb if isinstance(intent, Inquire) else ""
