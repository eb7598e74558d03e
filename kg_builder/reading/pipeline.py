"""The reader's stages, in order. Each clause passes through them all, and then the next clause starts."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kg_builder.reading import poisoning, report, unread
from kg_builder.reading.clause import Clause
from kg_builder.reading.context import assays, assertion, dating, denials, occasions, salience, scope
from kg_builder.reading.context import filters as context_filters
from kg_builder.reading.linking import (
    compose,
    coreference,
    durations,
    factors,
    pattern_words,
    places,
    qualities,
    radiation,
    rereading,
    resolution,
    senses,
    sites,
)
from kg_builder.reading.linking import filters as linking_filters
from kg_builder.reading.matching import ellipsis, given, heads, listed, lookup, patterns, phrases, shared
from kg_builder.reading.measurements import clocks
from kg_builder.reading.measurements import stages as measurements
from kg_builder.reading.note import Note


class Stage(NamedTuple):
    name: str
    run: Callable[[Clause, Note], None]
    assigns: str  # what it fills in for the stages after it; only documentation
    in_assessment: bool = True  # False for a stage that makes evidence, which a note's own assessment never is


class NoteStage(NamedTuple):
    name: str
    run: Callable[[Note], None]
    assigns: str


STAGES = (
    # Matching: which words name what.
    Stage("lexicon", lookup.look_up, "clause.hits"),
    Stage("periods", lookup.mark_periods, "clause.periods"),
    Stage("listed words", listed.add_listed, "clause.hits"),
    Stage("measurements", measurements.find_measurements, "clause.results"),
    Stage("phrases", phrases.find_phrases, "clause.entities, clause.cues"),
    Stage("patterns", patterns.find_patterns, "clause.entities"),
    Stage("heads", heads.find_heads, "clause.entities"),
    Stage("ellipsis", ellipsis.add_elliptic, "clause.entities"),
    Stage("this attack", ellipsis.add_this_attack, "clause.entities"),
    Stage("shared words", shared.add_shared, "clause.entities"),
    Stage("lone quit", ellipsis.add_lone_quit, "clause.entities, entity.event"),
    Stage("lone words", ellipsis.add_lone_word, "clause.entities"),
    Stage("lone denials", ellipsis.add_lone_denials, "clause.entities"),
    Stage("given spans", given.add_given, "clause.entities, note.given"),
    # Context: whether it is there, whose it is, and when.
    Stage("scopes", scope.mark_scopes, "clause.scopes"),
    Stage("assertion", assertion.assert_entities, "entity.status, entity.subject, entity.past, entity.event"),
    Stage("assays", assays.deny_negative_assays, "entity.status"),
    Stage("dating", dating.date_normal_tests, "entity.past"),
    Stage("old tests", dating.date_old_tests, "entity.past"),
    Stage("dated events", dating.date_events, "entity.past"),
    Stage("other occasions", occasions.mark_occasions, "clause.earlier_stay, entity.past"),
    Stage("context filters", context_filters.drop_by_context, "entity.dropped"),
    # Linking: what is said of which symptom.
    Stage("places", places.find_places, "clause.places"),
    Stage("other senses", senses.drop_other_senses, "entity.dropped"),
    Stage("sites", sites.attach_sites, "entity.details"),
    Stage("coreference", coreference.join_earlier, "entity.merged"),
    Stage("radiation", radiation.link_places, "entity.details"),
    Stage("factors", factors.link_factors, "entity.details"),
    Stage("qualities", qualities.link_qualities, "entity.details"),
    Stage("pattern words", pattern_words.link_words, "entity.details"),
    Stage("durations", durations.add_periods, "entity.details, entity.past"),
    Stage("resolution", resolution.mark_resolved, "entity.resolved"),
    Stage("framing", salience.frame_entities, "entity.salience, entity.announced"),
    Stage("memory", coreference.remember, "clause.memory"),
    Stage("linking filters", linking_filters.drop_idle, "entity.dropped"),
    # What the clause adds to the note.
    Stage("entities", report.report_entities, "note.entities, note.working_diagnosis"),
    Stage("last period", report.report_last_period, "note.mentions", in_assessment=False),
    Stage("unnamed denials", denials.report_denials, "note.mentions", in_assessment=False),
    Stage("results", measurements.report_measurements, "note.mentions, note.notices", in_assessment=False),
    Stage("unread", unread.report_unread, "note.read, note.unread", in_assessment=False),
)
_IN_ASSESSMENT = tuple(stage for stage in STAGES if stage.in_assessment)


# These then see the whole note.
NOTE_STAGES = (
    NoteStage("composition", compose.compose_mentions, "entity.mentions"),
    NoteStage("rereading", rereading.reread, "entity.mentions, note.aside"),
    NoteStage("mention filters", compose.filter_mentions, "entity.mentions, note.aside"),
    NoteStage("habits", compose.drop_given_up, "entity.mentions, note.aside"),
    NoteStage("complaint", salience.mark_complaint, "mention.salience, mention.presenting"),
    NoteStage("poisoning", poisoning.add_possible_poisoning, "entity.mentions, note.mentions"),
    NoteStage("what has gone", resolution.add_resolved, "mention.resolved"),
    NoteStage("clock times", clocks.order_by_clock, "measurement.order"),
    NoteStage("measured symptoms", report.join_measured, "entity.mentions, note.mentions"),
)


def run(clauses: Iterable[Clause], note: Note) -> None:
    for clause in clauses:
        for stage in _IN_ASSESSMENT if clause.sentence.section == "assessment" else STAGES:
            stage.run(clause, note)
        note.aside += clause.aside
    for whole in NOTE_STAGES:
        whole.run(note)
