# How `why` shows an author the reading of a line.
verdict: Read as {reading}.
approach: the approach {id}
usual: “{verb}”
idea: an unlisted idea ({skills}, to {manner}) aimed at {target}
nothing: nothing
weigh: a question about how hard it would be, of {deed}
choose: a close call, so the GM would ask about {options}
remark: no action. The GM would say “{text}”
mended: "Spelling: {items}"
unknown: "Unknown words: {items}"
clauses: "Parts: {items}"
deeds: "Deeds: {items}"
named: "Named: {items}"
deed: what to do
aim: what for
request: asked of another
aside: said in passing
unwanted: not wanted
question: a question
scores: How well each approach fits (above 0 is a match)
for: "For: {reasons}."
against: "Against: {reasons}."
advice: To steer a line to an approach, add its verb or noun to that approach's `say`, or to the story's `vocabulary`.
evidence_deed: the same kind of deed
evidence_explained: the same kind of deed
evidence_unexplained: a deed that it does not have
evidence_vague: its skill
evidence_bare: words of its phrases
evidence_withdrawn: said to be unwanted
evidence_skill: its skill
evidence_social: its skill
evidence_words: words of its phrases
evidence_told: words of its hint or success
evidence_phrase: most of a phrase
evidence_elsewhere: another obstacle is named
evidence_means: its tool or helper is named
evidence_no_means: its tool or helper is not named
evidence_other_means: another tool or helper is named
evidence_unmet: its needs are unmet
evidence_hidden: it is hidden
evidence_unwanted: said to be unwanted
evidence_noun: words of its phrases
evidence_other_path: another way over, under, through or around
evidence_clash: a deed that it does not have
evidence_other_skill: another skill
evidence_other_noun: done to something else
evidence_other_object: done to something else
evidence_rival_noun: done to something else
evidence_misused: another skill
evidence_unsaid: done to something else
evidence_other_victim: done to someone else
evidence_errand: the same favour is asked
evidence_other_errand: another favour is asked
evidence_other_place: done somewhere else
evidence_same_deed: the same kind of deed
evidence_other_hearer: meant for someone else
evidence_idle_friend: nothing is asked of its helper
evidence_offered: it has just been offered
evidence_tool: its tool or helper is named
evidence_partner: its tool or helper is named
evidence_rival_named: another approach's thing is named
evidence_repeated: tried last time
evidence_other_friend: meant for someone else
