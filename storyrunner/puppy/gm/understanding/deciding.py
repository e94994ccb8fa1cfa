"""Deciding between an approach, one of the usual verbs, an unlisted idea, a question and mere talk."""

from functools import cached_property

from storyrunner.puppy.gm.intents import Act, Choose, Command, Inquire, Intent
from storyrunner.puppy.gm.pronouns import was_proposed
from storyrunner.puppy.gm.stems import stem, stems
from storyrunner.puppy.gm.understanding import absence, ideas, remarks, speech
from storyrunner.puppy.gm.understanding.aims import aimed_at
from storyrunner.puppy.gm.understanding.antics import antic
from storyrunner.puppy.gm.understanding.clauses import is_call
from storyrunner.puppy.gm.understanding.cures import cure
from storyrunner.puppy.gm.understanding.journeys import journey
from storyrunner.puppy.gm.understanding.lines import Line
from storyrunner.puppy.gm.understanding.matching import CLEAR, CLOSE, DOUBT, FAIR, LIKELY, Match, matches
from storyrunner.puppy.gm.understanding.orders import done_together, is_courtesy, ordered
from storyrunner.puppy.gm.understanding.plain import STRONG, only_keeping, plain_reading, simple_action
from storyrunner.puppy.gm.understanding.questions import question
from storyrunner.puppy.gm.understanding.usual import invitation
from storyrunner.puppy.rules.actions import Take
from storyrunner.puppy.rules.legality import hindrance


class Decision:
    def __init__(self, line: Line) -> None:
        self.line, self.gist, self.situation = line, line.gist, line.situation
        self.doing = ideas.main_doing(line)

    @cached_property
    def ranked(self) -> list[Match]:
        return matches(self.line, self.situation.obstacles)

    @property
    def score(self) -> float:
        return self.ranked[0].score if self.ranked else DOUBT

    def intent(self) -> Intent:
        line, talk = self.line, remarks.table_talk(self.line)
        if removal := cure(line, self.score if self.situation.held else DOUBT):
            return removal
        if talk and self._is_only(talk):
            return remarks.remark(line, talk)
        if (going_there := journey(line)) and not self._outweighs_going():
            return going_there
        if invited := invitation(line):
            return self._fetching(invited)
        if (asked := self.gist.having("question")) and not self._is_more_than_a_question():
            return question(line, asked[-1])
        if not self.gist.having("deed", "request"):
            return self._without_deed()
        if absent := absence.out_of_earshot(line):
            return absent
        if (
            self.doing
            and not self.doing.words
            and not self._is_of_its_skill()
            and (said := speech.spoken_to(line, self.doing))
        ):
            return said
        opening = line.vocabulary.openings.opening(line.words)
        if self.doing and opening and opening.meaning == "own":
            return ideas.idea(line, self.doing)
        best = next(iter(self.ranked), None)
        if plain := only_keeping(line, best) or plain_reading(line, self.doing, best):
            return plain
        aside = self._recalled() or self._by_companion() or speech.fondness(line, self.doing, best) or self._aside()
        return aside or self._listed() or self._behind_complication() or self._unlisted()

    def _outweighs_going(self) -> bool:
        """To call a friend along is no approach, however well a call suits one."""
        only_calls = any(map(is_call, self.line.clauses)) and not any(one.anothers for one in self.gist.skilled)
        only_calls = only_calls and self.line.shows("trail")
        return not only_calls and self.score > (2 * CLEAR if self.line.words[0].is_a("follow") else CLEAR)

    def _fetching(self, invited: Intent) -> Intent:
        """An invitation that no answer meets may be an approach that wins the puppy, or one in the same words."""
        if isinstance(invited, Inquire) and self.score > 2 * CLEAR:
            return self._approach()
        if not isinstance(invited, Inquire) or not invited.target or invited.target.id in self.situation.world.facts:
            does_more = self.score > CLEAR and (self.ranked[0].evidence["errand"] or self.gist.having("deed")[1:])
            return self._approach() if does_more else invited
        for match in self.ranked:
            outcomes = filter(None, (match.approach.success, match.obstacle.success))
            gives = any(invited.target.id in outcome.give for outcome in outcomes)
            if match.score > CLEAR and (match.evidence["errand"] or (gives and match.evidence["same_deed"] > 0.5)):
                return Act(match.attempt)
            if gives and not match.approach.hidden:
                return remarks.how(self.line, match.obstacle)
        return invited

    def _is_of_its_skill(self) -> bool:
        return self.score > LIKELY and self.ranked[0].evidence["skill"] > 0.9

    def _is_only(self, talk: str) -> bool:
        """Whether table talk is all there is to the line, as it is not in "ha, I bite him"."""
        if talk in ("laughter", "dismay", "thanks") and self.gist.having("question") and "?" in self.line.text:
            return False
        if talk == "fantasy" or not self.gist.having("deed", "request"):
            return True
        later = [clause for clause in self.line.clauses[1:] if clause.role == "deed"]
        goes_on = any(one.clause in later and one.weight >= STRONG and not one.cue for one in self.gist.doings)
        if talk == "offstage":
            return self.score <= CLEAR or len(self.line.clauses) == 1
        return self.score <= CLEAR and (talk in remarks.REFUSED or not goes_on)

    def _is_more_than_a_question(self) -> bool:
        """A greeting before a question is only manners, unless the question is a way of asking for something."""
        said = (one for one in self.gist.having("deed", "request") if not is_call(one))
        said = (one for one in said if not (one.words[0].is_a("my", "your") and len(one.words) < 3))  # your ladyship
        deeds, doing = [one for one in said if not is_courtesy(self.line, one.words)], self.doing
        strong = doing and doing.weight >= STRONG and not doing.cue and (doing.clause in deeds or not doing.words)
        last = self.line.clauses[-1]
        wonders = last.role == "question" and last.words[0].is_a("@asking") and not (doing and not doing.cue)
        return bool(deeds and (strong or (self.score > CLEAR and not wonders)))

    def _without_deed(self) -> Intent:
        line = self.line
        if self.gist.having("unwanted"):
            if line.scene.proposal:
                return Command("no")
            # "Don't move" is a deed.
            if self.doing and self.score > FAIR and self.ranked[0].evidence["explained"] > 0.9:
                return self._approach()
            if not speech.said_to_you(line):
                return remarks.remark(line, "unwanted")
        if line.clauses and line.clauses[-1].queried:
            return question(line, line.clauses[-1])
        if self.doing and self.doing.deed.id == "praise" and self.score > FAIR:
            return self._approach()
        if said := speech.said_to_you(line) or (self._recalled() if line.shows("after_all") else None):
            return said
        if self.score > CLEAR and not self.ranked[0].approach.hidden:
            return remarks.listed_or_own(line, self.ranked, None)
        return remarks.not_understood(line) if line.unknown else remarks.remark(line, "chatter")

    def _by_companion(self) -> Act | None:
        """An approach of the friend's own comes first, and then any that is the very deed."""
        if self.score > 3 * CLEAR or (self.score > LIKELY and self.ranked[0].evidence["errand"] > 0.9):
            return None
        best = done_together(self.line)
        theirs = self.score > LIKELY and self.ranked[0].evidence["means"]
        if best is None or (theirs and not best.evidence["means"]):
            return None
        friend = None if best.evidence["means"] else ordered(self.line)
        return Act(best.attempt, helper=friend.referent.name if friend else "")

    def _aside(self) -> Intent | None:
        """What has an end of its own, though an approach may be of the same kind."""
        line, doing = self.line, self.doing
        evidence = self.ranked[0].evidence if self.score > DOUBT else {}
        named = evidence.get("noun", 0) > 0.4 or evidence.get("means")
        if not evidence.get("means") and (denied := absence.ruled_out(line)):
            return denied
        if doing and evidence.get("phrase", 0) < 0.5 and (simple := simple_action(line, doing, self.score)):
            return simple
        if (
            self.score
            <= (0 if not doing else CLEAR if evidence.get("no_means") or (doing.loose and not aimed_at(line)) else FAIR)
            and not (evidence.get("means") and doing and not doing.loose)
            and (idle := antic(line, doing))
        ):
            return idle
        if doing and not (named or evidence.get("told", 0) > 0.5):
            idea = ideas.idea(line, doing)
            end = idea.wanted or idea.subject
            told_of = end and (end.kind == "prop" or (end.kind == "scenery" and stem(end.id) in line.cast.prose))
            if self.score <= CLEAR and (missing := absence.missing_object(line, doing)):
                return missing
            return (
                speech.unless_only_talk(line, idea) if idea.target is None and (told_of or self.score <= FAIR) else None
            )
        return None

    def _listed(self) -> Intent | None:
        line = self.line
        if not self._is_near():
            return None
        best = self.ranked[0]
        if self.doing and best.obstacle.improvise and absence.only_lacks_advice(self.situation, best.approach):
            return None
        eager = best.approach.hidden or (hindrance(self.situation, best.attempt) and best.evidence["other_skill"] < 0.3)
        if self.score > (0 if eager else LIKELY):
            return self._approach()
        if best.approach.hidden or hindrance(self.situation, best.attempt):
            return None
        return self._behind_complication() or remarks.listed_or_own(line, self.ranked, self.doing)

    def _is_near(self) -> bool:
        """Whether the best approach is worth a question."""
        if not self.ranked:
            return False
        evidence, doing = self.ranked[0].evidence, self.doing
        only_a_noun_differs = evidence["skill"] > 0.9 and evidence["deed"] > 0.6 and evidence["other_noun"]
        plain = doing and doing.weight >= 0.8 and not doing.loose and len(self.line.clauses) == 1
        linked = (
            evidence["deed"] >= 0.45 or evidence["vague"] > 0.3 or any(map(evidence.get, ("noun", "means", "social")))
        )
        return self.score > (2 * DOUBT if only_a_noun_differs else LIKELY if plain and not linked else DOUBT)

    def _approach(self) -> Intent:
        best = self.ranked[0]
        undecided = any("or" in clause.openings for clause in self.gist.having("deed"))
        least = DOUBT if undecided else best.score - CLOSE
        close = [match for match in self.ranked if match.score > least and not match.approach.hidden]
        possible = [match for match in close if not hindrance(self.situation, match.attempt)]
        lying = [one for one in self.line.named("thing") if not hindrance(self.situation, Take(one.referent.id))]
        if lying and best.evidence["unmet"] and not self.gist.doings:
            return Act(Take(lying[0].referent.id))  # "Sausage! Mine!"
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
        return Act(best.attempt) if best and best.score > CLEAR and best.aim > 0.85 else None

    def _recalled(self) -> Act | None:
        """ "The chin thing after all" is a plan that was put before, by a word of its own."""
        said = {term.word.stem for term in self.gist.terms if not term.word.is_a("@preposition", "@particle")}
        earlier = (match for match in self.ranked if not self.doing and was_proposed(self.line.scene, match.attempt))
        telling = said - self.line.cast.nouns
        return next((Act(match.attempt) for match in earlier if telling & {*stems(match.approach.label)}), None)

    def _unlisted(self) -> Intent:
        line, doing, aimed = self.line, self.doing, aimed_at(self.line)
        unspecific = line.shows("somehow") and (not doing or doing.loose or doing.deed.weight < 0.4)
        if doing and (spoken_to := speech.spoken_to(line, doing)):
            return spoken_to
        if doing and not (unspecific and self.situation.obstacles):
            return speech.unless_only_talk(line, ideas.idea(line, doing))
        clause = self.gist.having("deed", "request")[0]
        if (clause.queried or "propose" in clause.openings) and not self.gist.doings and not line.unknown:
            return question(line, clause)
        if (aimed and self.gist.doings) or (unspecific and self.situation.obstacles):
            return remarks.how(line, (aimed or self.situation.obstacles)[0])
        if clause.words[0].is_a("use") and (named := line.named("thing", "prop", "puppy")):
            return Choose(line.scene.say("understanding.use_how", thing=named[0].referent.name))
        return remarks.not_understood(line)
