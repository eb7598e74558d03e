# Safety rules, scores and drugs. README.md explains the notation.

safety/red_flags/*.yaml:
  <new red flag>:
    name: <text>
    urgency: immediate|emergency|urgent
    when: [<line>]
    (unless): <line>
    (over_years|under_years|under_days): <number>
    (sex): male|female
    (chronic|foremost): <true or false>
    (suspect): <condition> ...
    (confirms): <condition>
    (do): <action> ...
    (source): <text>

safety/presentations.yaml:
  - name: <text>
    when: [<line>]
    (unless): <line>
    (over_years|under_years|under_days): <number>
    (sex): male|female
    (chronic|foremost): <true or false>
    list: <condition> ...
    (at_least): emergency|urgent
    (do): <action> ...

safety/first_checks.yaml:
  checks:
    - id: <new first check>
      why: <text>
      (text|text_for_the_rest): <text>
      findings: <finding> ...
      (choose): one
      when: [<line>]
      (unless): <line>
      (over_years|under_years|under_days): <number>
      (sex): male|female
      (chronic|foremost): <true or false>
  opening:
    text|why: <text>
    findings|vague|unless: <finding> ...
  moot:
    - findings: <finding> ...
      (when): [<line>]
      (over_years|under_years): <number>
  never_asked|only_after_its_parent: <finding> ...

safety/first_actions.psv:
  id: <new action>
  text: <text>
  (done_if_known): <finding>|<analyte> ...
  (covers): <text>

safety/likely_conditions.psv:
  condition: <condition>
  do: <action> ...
  (hurry): <text>

safety/referrals.psv:
  refer|in_emergency_department: <text>

safety/levels.yaml:
  <text>:
    name|send_to|in_hospital: <text>
    urgency: emergency|urgent|routine|self_care
    (flag): immediate|emergency|urgent
    (or_admission): <number>

safety/acuity.yaml:
  <analyte>:
    (over|under): [<number>]
    (usual_at_age): {<number>: <number>}
    in_words: {<finding>: <number>}

safety/patient.yaml:
  pregnancy:
    ages: [<number>]
    tests|not_with: <finding> ...
  usual_within: {<analyte>: <number>}
  kinds_of_visit: {a planned visit|an emergency visit: <pattern>}
  course: {acutely_worse|unchanged|reviewed|breathing_as_usual|changed: <pattern>}
  usual_with: {<finding>: <finding> ...}
  listed_only_with: {<condition>: <finding> ...}
  no_complaint: <finding> ...
  expected_with: {<finding>: {<analyte>: [<number>]}}
  time_critical|obvious: <condition> ...
  as_the_complaint|plainest_form: {<finding>: <condition>}
  done_if_known: {<finding>|<analyte>: <pattern>}
  emergency_until_normal: {<condition>: <finding>}
  suspicion: {hedge|queried|set_aside|filler|between: <pattern>}
  cancer_referral: {not_for: <text>, not_with: <line>}

safety/cautions.yaml:
  <new class of treatment>:
    - topic: age|allergy|anticoagulant|bleeding|breastfeeding|breathing|clotting|interaction|kidney|liver|pregnancy|other
      text: <text>
      (when|unless): <finding>|may_be_pregnant ...
      (over_years|under_years): <number>
      (drug): <ingredient>

scores.yaml:
  terms: {<new term>: <expression>}
  scores:
    <new score>:
      name|aliases|source: <text>
      offered: <expression>
      (items): {<text>: {<expression>: <number>}}
      (formula): <expression>
      (unit): <text>
      (unit_of): <analyte>
      means: {<expression>: <text>}
      (notes): {<expression>: <text>}
      (in_words): <true or false>

drugs/classes.psv:
  id: <new class of drug>
  (read_as): <finding>
  (anticholinergic|sedative): <number>
  causes: <finding> ...

drugs/ingredients.psv:
  name: <new ingredient>
  (class): <class of drug>
  (anticholinergic|sedative): <number>
  (also_causes): <finding> ...
  (other_names): <text>

drugs/review.yaml:
  notice|lead_ins: <text>
  point_elsewhere|stopped: <finding> ...
  local_forms|absorbed_anyway: [<text>]
  as_effect: {<finding>: <text>}
  recent_days|high_load: <number>
