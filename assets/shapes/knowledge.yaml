# The vocabulary, the shipped packs and rare diseases. README.md explains the notation.
# A site's packs are read by the same loader, so that checks their values. Here is what a shipped pack must have besides.

vocabulary/findings/*.psv:
  id|name|kind|rate: <text>
  (parents|question|synonyms|patterns): <text>

vocabulary/aliases.psv:
  old: <new alias>
  new: <finding>

vocabulary/related.psv:
  group: <text>
  findings: <finding> ...

unranked_findings.psv:
  findings: <finding> ...
  why: <text>

vocabulary/parts/heads.psv:
  id: <new head>
  name|at site: <text>
  kind: symptom|sign|exposure
  rate: <number>
  site classes: inner|skin|frame|joint ...
  (words): <text>

vocabulary/parts/sites.psv:
  id: <new site>
  name|words: <text>
  class: inner|skin|frame|joint
  (parents): <site> ...
  share: <number>

vocabulary/parts/modifiers.psv:
  id: <new modifier>
  role: quality|factor
  words: <text>

vocabulary/parts/spelling.yaml:
  american: [[<text>]]

packs/*/pack.yaml:
  format: <number>
  notice: <text>
  record_origins: [site|ddxplus|simulated]
  (source): <text>
  (floor): <number>
  (reasoning): {<weight>: <number>}
  (aliases): {<text>: <text>}

packs/general/conditions/*.yaml:
  category: <text>
  conditions:
    <text>:
      urgency|icd10|picture|presents|duration|tests|treatment|refer|return_if: <text>
      tell_apart: <anything>
      (drug_classes): <class of treatment> ...
      <text>: <anything>

packs/general/stories/*.psv:
  condition|story: <text>

packs/general/families.psv:
  id|name|members: <text>

packs/general/confirming_results.psv:
  finding|conditions: <text>

packs/general/normal_results.psv:
  name|needs: <text>
  (unless|excludes|sensitivity): <text>

packs/general/treatment_clashes.psv:
  drug_classes: <class of treatment> ...
  conditions|text: <text>

packs/ddxplus/conditions/*.yaml: <anything>  # written by `dxpilot-eval fit`
packs/ddxplus/questions.psv: <anything>

reasoning.yaml:
  graph:
    against|other_forms_of_listed|other_forms_of_implied|look_alikes|borrowed|misread|presenting|already_known: <number>
    onset: {sudden|gradual: {<finding>: <number>}}
  weights: {<weight>: <number>}
  diagnoses_of_exclusion:
    category: <category>
    alarms: <finding> ...
    alarm_nats|explained_nats|unexplained_nats|most_counted: <number>
  grave_findings:
    findings: <finding> ...
    nats: <number>

rare/diagnosed.psv:
  names|explains: <text>

rare/findings.psv:
  finding: <finding>
  (term): <text>
  relation: same|implies|lumps|includes|none

rare/names.psv:
  disease|names: <text>

rare/signatures.psv:
  disease|names|terms: <text>

rare/wordings.psv:
  term|wordings: <text>

rare/ranking.yaml:
  step_up|other_form|unexplained|size_power|denied|related|possible|least_unusual|shown_from: <number>
  clearly_better_from|hallmark_from|close_fit_from|close_fit_each|far_ahead_by|telling_from|least_unified: <number>
  inborn_codes: [<text>]
  form_words: <text>

rare/reading.yaml:
  skipped|shapes|misleading|of_the_fetus|of_the_mother|limits_before|limits_after|everyday|everyday_if_single: <text>
  everyday_rate: <number>
  growth:
    - {measure: <text>, (low|high): <text>}
