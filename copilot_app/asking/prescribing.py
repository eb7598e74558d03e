"""Whether a drug is called for here, and whether it is safe."""

from collections.abc import Iterable

from copilot_app.asking.excerpts import quoted, sentences_of
from copilot_app.asking.lexicon import Drug, is_said
from copilot_app.asking.masking import Query, drugs_in
from copilot_app.asking.overview import allergies, still_open
from copilot_app.asking.reply import Part, Text, listed, table
from copilot_app.asking.rules import data
from copilot_app.asking.situation import Situation
from copilot_app.asking.what_if import supposing
from copilot_app.drugs import review_drugs, review_lines
from copilot_app.drugs.medicines import Medicine, current_medicines
from copilot_app.drugs.report import suspect_line
from copilot_app.reasoning.cautions import Cautions, cautions, class_cautions, has_cautions
from kg_builder.packs.types import Condition
from kg_builder.reading.types import Mention, Reading
from kg_builder.vocabulary.types import in_sentence

_NO_DRUG = "These are the patient's own drugs and the usual ones. Name any other to have it checked."
_LOADS = ("anticholinergic", "sedative")
NO_CHECKER = "DxPilot is no interaction checker, and its cautions are not complete. Check the formulary."


def classes_of(now: Situation, drug: Drug) -> list[str]:
    """Amoxicillin is a penicillin and an antibiotic."""
    wider = sorted(now.copilot.vocabulary.ancestors.get(drug.finding, ()))
    return [finding.removeprefix("on_") for finding in (drug.finding, *wider) if finding.startswith("on_")]


def cautions_for(now: Situation, drugs: Iterable[Drug]) -> Cautions:
    classes = tuple(dict.fromkeys(name for drug in drugs for name in classes_of(now, drug)))
    return class_cautions(classes, now.case, now.copilot.safety)


def drug_safety(now: Situation, query: Query) -> list[Part]:
    """ "Can I give it?" and "should I give it?" are hard to tell apart, so each answer has the other's gist."""
    usual = (_outlined(now, words, drug, now.contenders) for words, drug in query.drugs.items())
    return _cautioned(now, query) + [part for own in usual for part in own]


def _cautioned(now: Situation, query: Query) -> list[Part]:
    """Without a named drug, the question is of the patient's own, and of those usual for the leading condition."""
    then, supposed = _with_circumstances(now, query)
    parts = listed("Taken from the question, and not added to the case", now.names(supposed))
    own = {each.label: Drug(each.finding) for each in current_medicines(now.case, now.copilot.vocabulary)}
    if not query.drugs:
        usual = {f"Usual for {in_sentence(c.name)}": cautions(c, then.case, now.copilot.safety) for c in now.problems}
        advice = {name: cautions_for(then, [drug]) for name, drug in own.items()} | usual
        rows = [(name, " ".join(each.apply) or "None applies to what is known.") for name, each in advice.items()]
        parts += [
            *_blamed(now),
            *table("Cautions in this patient", ("Drug", "Caution"), rows),
            Text(_NO_DRUG, minor=True),
        ]
    for words, drug in query.drugs.items():
        parts += _blamed(now, drug) + _safety_of(then, words, drug)
    if query.drugs and now.grave:
        parts.append(Text(f"This is an emergency, and may be {in_sentence(now.grave.name)}."))
    return [*parts, *listed("Allergies", allergies(now)), *listed("The patient's drugs", own), Text(NO_CHECKER)]


def _blamed(now: Situation, drug: Drug | None = None) -> list[Part]:
    """Whether to go on with a drug turns first on whether it may be doing harm now."""
    vocabulary = now.copilot.vocabulary
    suspects = review_drugs(now.case, vocabulary).suspects
    own = [s for s in suspects if not drug or drug.finding in vocabulary.with_ancestors([s.medicine.finding])]
    harms = [suspect_line(suspect, vocabulary) for suspect in own]
    for medicine in current_medicines(now.case, vocabulary):
        if not drug or drug.finding in vocabulary.with_ancestors([medicine.finding]):
            harms += [_known_risk(now, medicine, condition) for condition in now.problems]
    return listed("Already taken, and may be doing harm", map(in_sentence, filter(None, harms)))


def _safety_of(now: Situation, words: str, drug: Drug) -> list[Part]:
    advice, classes = cautions_for(now, [drug]), set(classes_of(now, drug))
    at_stake = {condition.id for condition in now.contenders}
    clashes = now.copilot.graph.pack.treatment_clashes
    warnings = [*advice.apply, *(c.text for c in clashes if classes & {*c.drug_classes} and at_stake & {*c.conditions})]
    warnings = _may_be_bleeding(now, classes) + warnings
    if not warnings and not any(map(has_cautions, classes)):
        return [Text(f"DxPilot has no cautions on {words}, so nothing was checked.")]
    if not warnings:
        found = f"None of DxPilot's cautions on {words} applies to what is known. That does not show it to be safe."
        return [Text(f"{found} {advice.not_checked}")]
    return [*table(f"Take care with {words}", ("In this patient",), zip(warnings)), Text(advice.not_checked)]


def _may_be_bleeding(now: Situation, classes: set[str]) -> list[str]:
    """A class's cautions go by findings, and a hidden bleed is known only as a diagnosis."""
    bleeding = data("names")["bleeding"]
    if not now.has_findings or classes.isdisjoint(bleeding["worsened_by"].split()):
        return []
    suspected = [each for each in now.contenders if each.id in bleeding["conditions"].split()]
    names = [f"{in_sentence(each.name)} ({now.chance(each)})" for each in suspected[:1]]
    return [f"Avoid: it can worsen bleeding, and this may be {name}." for name in names]


def _with_circumstances(now: Situation, query: Query) -> tuple[Situation, list[str]]:
    """ "Is it safe in pregnancy?" and "with warfarin?" are answered as if that were so."""
    known_as = [finding for condition in query.conditions for finding in condition.known_as[:1]]
    together = [drug.finding for drug in list(query.drugs.values())[1:] if " or " not in query.text]
    pregnant = ["pregnant"] if "pregnan" in query.text.lower() else []
    named = map(now.copilot.vocabulary.resolve, [*query.findings, *known_as, *together, *pregnant])
    new = [finding for finding in dict.fromkeys(named) if finding and finding not in now.case.status]
    return (supposing(now, Reading(mentions=tuple(map(Mention, new)))) if new else now), new


def drug_need(now: Situation, query: Query) -> list[Part]:
    """Say for which of the conditions in play a drug is usual, and then what stands against it."""
    conditions = query.conditions or now.contenders
    if not query.drugs or not conditions:
        return []
    parts: list[Part] = []
    for words, drug in query.drugs.items():
        if usual := _outlined(now, words, drug, conditions):
            parts += usual
        else:
            names = "; ".join(in_sentence(condition.name) for condition in conditions)
            parts.append(Text(f"The outline of care does not include {words} for: {names}."))
    rows = [(c.name, now.chance(c) if now.has_findings else "", c.treatment) for c in conditions if c.treatment]
    usual_care = table("Usual treatment: model-written outline", ("Condition", "Chance", "Treatment"), rows)
    cautioned = _cautioned(now, query)
    # An allergy must be read before the line that recommends the drug.
    is_warned = now.status("allergy_drug") == "present" and cautions_for(now, query.drugs.values()).apply
    return (cautioned + parts if is_warned else parts + cautioned) + usual_care


def _outlined(now: Situation, words: str, drug: Drug, conditions: list[Condition]) -> list[Part]:
    """Quote the sentences of each outline that name a drug or its class, or else the whole of its treatment."""
    vocabulary, parts = now.copilot.vocabulary, list[Part]()
    kin = {drug.finding, *vocabulary.descendants.get(drug.finding, ())}
    for condition in (each for each in conditions if _is_in_outline(now, words, drug, each)):
        own = [s for s in sentences_of(condition.treatment) if any(d.finding in kin for d in drugs_in(s, vocabulary))]
        named = own or [s for s in sentences_of(condition.treatment) if is_said([words], s)]
        parts.append(
            quoted(now, condition, words if named else "treatment in general", " ".join(named) or condition.treatment)
        )
    return parts


def _is_in_outline(now: Situation, words: str, drug: Drug, condition: Condition) -> bool:
    kinds = now.copilot.vocabulary.descendants.get(drug.finding, ())
    classes = {*classes_of(now, drug), *(finding.removeprefix("on_") for finding in kinds)}
    is_named = drug in drugs_in(condition.treatment, now.copilot.vocabulary) or is_said([words], condition.treatment)
    return is_named or not classes.isdisjoint(condition.drug_classes)


def drugs_behind(now: Situation, finding: str) -> list[Part]:
    """Name the patient's own drugs that can cause a finding."""
    forms = now.copilot.vocabulary.with_ancestors([finding])
    suspects = review_drugs(now.case, now.copilot.vocabulary).suspects
    names = (each.medicine.label for each in suspects if not forms.isdisjoint(each.findings))
    return listed("Of the patient's drugs, these can cause it", names)


def _known_risk(now: Situation, medicine: Medicine, condition: Condition) -> str:
    """A drug whose side effect is a clot on a scan is a cause of embolism, before any scan is done."""
    proves = now.copilot.graph.pack.confirming_results
    if medicine.drug and any(condition.id in proves.get(effect, ()) for effect in medicine.drug.causes):
        return f"{condition.name} ({now.chance(condition)}) is a known risk of {medicine.label}."
    return ""


def _risk_of(now: Situation, medicine: Medicine, condition: Condition) -> str:
    if known := _known_risk(now, medicine, condition):
        return known
    name = f"{condition.name} ({now.chance(condition)})"
    classes = now.copilot.vocabulary.with_ancestors([medicine.finding])
    if is_said([medicine.name], condition.name) or medicine.finding.removeprefix("on_") in condition.drug_classes:
        return ""  # it is what was overdosed, or is the treatment
    if any(edge.frequency and edge.finding in classes for edge in condition.edges):
        return f"{name} is commoner on {medicine.label}, because of the drug or of what it is taken for."
    return ""


def drug_causes(now: Situation, query: Query) -> list[Part]:
    vocabulary = now.copilot.vocabulary
    not_taken = [words for words, drug in query.drugs.items() if now.case.status.get(drug.finding) != "present"]
    review = review_drugs(now.case, vocabulary)
    risks = (_risk_of(now, medicine, condition) for medicine in review.medicines for condition in now.contenders)
    lines = review_lines(review, vocabulary, list(filter(None, risks)))
    asked = [word for word in _LOADS if word in query.text.lower()] + [words.lower() for words in query.drugs]
    lines.sort(key=lambda line: not any(word in line.lower() for word in asked))
    return [
        *listed("Not among the patient's drugs, and so not reviewed", not_taken),
        *map(Text, lines),
        *still_open(now),
    ]
