# Records, the EHR and de-identification. README.md explains the notation.

records/fhir.yaml:
  interpretations|units|report_names: {<text>: <text>}
  names: {<text>: <text>}
  critical|urine_qualifiers|report_sections|spoilt_specimen|ambiguous_labels|own_codes: [<text>]
  unread_sections|handouts|complaints|symptoms|goal_words: [<text>]
  label_qualifiers|form_words|no_results|read_kinds: [<text>]
  pregnancy_problems|pregnancy_losses|births|last_period|negative_history: [<text or number>]
  scans|alarming_questions|alarming_answers|immunity_tests: <pattern>
  assays: {<text>: <pattern>}
  verdicts: {positive|negative|unclear: [<text>]}
  conversions: {<text>: {<text>: {times: <number>, unit: <text>}}}
  point_words: {normal|no_result: [<text>]}
  sections: {History: <anything>, <text>: [<text>]}
  statuses|coma_parts|drug_levels|treatments|qualifiers|row_names|set_aside_kinds: {<text>: [<text or number>]}
  answers: {<text>: {<text>: [<text or number>]}}
  days_in: {<text>: <number>}
  visit_diagnoses:
    standing|weeks|pregnancy|complication|loss|birth: {codes|names: <pattern>}
    not_pregnant|pregnancy_words: <pattern>
  baselines: [<analyte>]

records/values.psv: {kind: blank|sex|answer, meaning|spellings: <text>}
records/icd10_blocks.psv: {level: block|chapter, first|last|title: <text>}
records/icd10_who.psv: {who|icd10|what: <text>}
records/subtype_codes.psv: {name|icd10: <text>}
records/snomed_icd10.psv: {snomed|icd10: <text>}
records/snomed_names.psv: {snomed|name: <text>}
records/columns.psv: <anything>  # its patterns hold the sign that parts cells
records/not_diagnoses.psv: <anything>  # likewise

ehr.yaml:
  parts:
    <text>:
      name|query: <text>
      (of_encounter|since|recent): <text>
      (categories|optional_categories): [<text>]
      (optional): <true or false>
  scopes: <text>

openapi.yaml: <anything>  # OpenAPI has a schema of its own

deidentification/clinical.yaml: {<text>: <text>}

deidentification/cues.yaml:
  grammar|titles|weak_titles|credentials|name_labels|people|relatives|personal_verbs|auxiliaries|short_names: <text>
  particles|eponym_heads|bare_eponyms|results|eponym_links|eponym_phrases|eponym_owners|drug_cues|dose_units: <text>
  clinical_endings|facilities|facility_words|services|saints|streets|areas|place_openers|place_links|locatives: <text>
  care_verbs|dwelling_verbs|employers|states|places|lettered|modals: <text>

deidentification/patterns.yaml:
  parts: {<text>: <pattern>}
  rules:
    - kind: AGE|DATE|EMAIL|ID|PHONE|PLACE|URL
      rule: <text>
      pattern: <pattern>

ddxplus/conditions.psv:
  ddxplus|id|name|category|subcategory|icd10: <text>
  urgency: emergency|urgent|routine|self_care
  (synonyms|exclude_by): <text>

ddxplus/evidences.psv:
  evidence: <new evidence>
  answer: yes/no|one|any|site
  (after): <evidence>
  (findings): <finding> ...
  (question|topic): <text>

ddxplus/sites.psv: {values: <text>, (site): <site>, (pain): <finding>}
ddxplus/values.psv: {evidence: <evidence>, values: <text>, (finding): <finding>}
