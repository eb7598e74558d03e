# The reader's rules. README.md explains the notation.

reading/cues.yaml:
  answers: {present|absent|possible|unknown: <text>}
  no|denies|not|hardly|no_after|normal_after|is_normal|begun_since|no_findings|false_cue|stop|soft_stop|verb: <text>
  state|next_only|heading|possible|possible_after|unreal|topic|sought|modal|unreal_after|fears|unreal_opening: <text>
  test_awaited|past|past_after|past_list|onset|other_visit|last_period|correction|retraction|apology|relative: <text>
  other_person|fetal|acquaintance|family|companion|brought|tells|the_patient|stopped|stopped_list: <text>
  stopped_after|missed_after|missed|allergic|allergic_after|worse|better|not_better|link|factor_adjective|radiates|at: <text>
  locating|upper|lower|central|pronoun|scale|high|low|normal|urine|investigation|shows|examining|system: <text>
  others_value|other_degrees|other_units|less_than|dipstick|csf|other_fluid|mask|hesitation: <text>

reading/context.psv:
  rule: <text>
  cue: <cue> ...
  (opening): <text>
  sets: denied|possible|unreal|past|family|other|stopped|missed|allergic
  direction: <direction>
  (reach): <number>
  (when): <context condition> ...
  (lists): <kind of list>
  (ends at): <terminator> ...

reading/markers.yaml:
  complaint|long_standing|left_over|new|changed|earlier_episode|stayed|at_that_time|this_visit|goes_on_since: <text>
  not_over|stress_test|peak_effort|long_ago|known_illness|kin_has|established|goes_on|undergone|gives_to|tackles: <text>
  kept_in_check|resolved|no_longer|recurred|as_needed|wanted|given|on_the_spot|simile|opinion|risks|discussed: <text>
  negative_assay|this_attack|warning_signs|outcome|advised: <text>
  internal|technical|procedural|empty_answer|works|lives|strength|palpating|empty_it|organ|result|normal_test: <text>

reading/by_context.psv: {words: <text>, after: <finding>|<@site>; ..., means: <finding>}
reading/by_note.psv: {finding: <finding>, words: <text>, with: <finding>; ..., (means): <finding>}
reading/by_section.psv: {words: <text>, list: past|family|drugs|allergies, means: <finding>}
reading/denied.psv: {phrases: <text>, denies: <finding>; ...}
reading/normal.psv: {phrases: <text>, denies: <finding>; ...}
reading/lone_denials.psv: {words: <text>, denies: <finding>}
reading/lone_words.psv: {words: <text>, means: <finding>}
reading/shorthand.psv: {short|long: <text>, (near|before|after): <text>}
reading/traits.psv: {trait: <new trait>, findings: <finding> ..., meaning: <text>}
reading/word_classes.psv: {class: <new word class>, words: <text>}

reading/events.psv:
  finding: <finding>|*
  event: allergic|complaint|contact|denied|missed|past|stopped
  becomes: <finding>
  (keeps): "yes"

reading/body.yaml:
  regions: [[<site>|left|right|central|upper|lower ...]]
  local_heads|borrowing_heads|sharing_heads|unsharing_heads|seen_inside: <head> ...
  shared_qualities|infinitive_factors|painful_qualities: <modifier> ...
  out_of_ten|needs_site|not_symptoms|never_symptoms|looks|not_site_before|not_sites|sparing|also_paired: <text>
  unsited_within|never_at: {<text>: <site> ...}
  not_borrowed: {<head>: <site> ...}
  no_trigger_after: {<text>: <text>}
  bare_heads: {<head>: <finding> ...}
  paired: <site> ...
  whole_side|not_at: {<finding>: <site> ...}
  extents: {<site>: <site>}

reading/forms.yaml:
  <text>: {needs|pattern: <pattern>, write: <text>}

reading/layout.yaml:
  garbled|flags: {<text>: <text>}
  columns:
    name|value|unit|range|low|high|flag|time|comment|unwanted|posture|present|absent|unknown|drugs|allergies: <text>
  list_columns|in_litres|heading_endings|line_goes_on|line_may_go_on|line_goes_back|people: <text>
  occasions: [<text>]
  patterns:
    number|worded_value|range|range_label|unit|no_value|date|clock|short_date|short_clock|counted_time: <pattern>
    specimen_caption|empty_box|ticked_box|tick|mail_field|mail_subject|mail_mark: <pattern>
  boilerplate: {<text>: [<pattern>]}

reading/sections.yaml:
  sections: {complaint|present|review|past|family|social|drugs|allergies|exam|tests|assessment: <text>}
  keywords: {complaint|present|review|past|family|social|drugs|allergies|exam|tests|assessment|procedure: <pattern>}
  prescription|back_to_today: [<pattern>]
  report|compared|opens_the_visit|after_a_plan: <pattern>
  closing_abbreviations|after_an_abbreviation: <text>
  sbar|soap: {<text>: <text>}
  speakers: {clinician|patient: <text>}
  bare|inner|no_heading_after|no_heading_before|of_a_procedure|of_a_report|spoken_assessment|spoken_breaks: <text>
  bones|sides|clinicians_titles|abbreviations|titles|questions|question_openers: <text>

reading/patient.yaml:
  male|female|male_pronouns|female_pronouns|persons|infancy|offspring|carers_kin: <text>
  only_in: {mothers|children: <finding>; ...}
  ages|decades|into_decade: {<text>: <number>}
  pregnancy:
    early|late|term|missed_period: <finding>
    late_from_weeks|term_from_weeks|missed_from_days: <number>
  parts: {<text>: <pattern>}
  patterns:
    age|opening_age|spoken_for|gestation|relatives_age|not_the_patients|sex|colleague|acuity: [<pattern>]
    pregnancy_over|anothers_pregnancy|no_person|owned: [<pattern>]

reading/poisoning.yaml:
  finding|instead_of: <finding>
  under_years: <number>
  parts: {<text>: <pattern>}
  reached|not_after|not_with: [<pattern>]

reading/time.yaml:
  units|named: {<number>: <text>}
  fractions|numbers: {<text>: <number>}
  before: {for|lasting|never: <text>}
  after: {for|ago|never: <text>}
  this_visit: <pattern>
  starts_illness: <finding>; ...
  hedges|not_months|of_age: <text>
  classes:
    a|the|of|had|half|day|night|today|last|since|for|for_or_last|through|within|spans|starts|introduces: <text>
    history|ago|after|range|per|rate|each|how_often: <text>

reading/words.yaml:
  marks|opposites: [[<text>]]
  articles|skippable|links|never_turned|invariant|short_stems|capitals_only|foreign|spelt_right: <text>
  irregular: {<text>: <text>}
  same: [<text>]

reading/near_matches.yaml:
  accept|suggest|phrases_a_message|longest_message|longest_words: <number>

reading/measures.psv:
  id: <new analyte>
  name: <text>
  (words|units|gross|loinc): <text>
  (in): any|csf|urine|venous
  (traits): exact|habit|in_urinalysis|numeric|pad|partial|shared|sided|supplement|vital ...

reading/measure_names.psv:
  words: <text>
  analyte: <analyte>
  (role): terse|numeric|complaint|peak
  (is): <text>
  (unless): <pattern>

reading/ranges.psv:
  measure: <analyte>
  finding: <finding>
  is: in|>|>=|<
  value: <text>
  (age in years|only): <text>

reading/panels.psv:
  words: <text>
  analytes: <analyte> ...
  (raised): <analyte> ...

reading/measure_patterns.yaml:
  reference|when|shorthand: [<pattern>]
  in_a_reference_or_when|on_air|air_row|before_a_limit|after_a_limit|bare_temperature: <pattern>
  parts: {<text>: <pattern>}
  sums: {<analyte>: <pattern>}
  nameless:
    - {analyte: <analyte>, pattern: <pattern>, (unless|needs): <pattern>}

reading/measure_words.yaml:
  meanings:
    filler|qualifier|join|open|close|negator|but|link|after|change|less|at_most|more|at_least|later|earlier: <text>
    meanwhile|origin|baseline|usual|target|lying|standing|left|right|high|low|normal|moving|high_mark|low_mark: <text>
    abnormal_mark|pad_positive|pad_negative|not_pad|irregular|regular|urine|csf|other_fluid|venous|arterial: <text>
    again|blood|everyday|tested|other_value|DDU: <text>
  doses|names_something_else: <text>
  after_value: {<analyte>: {<text>: [<text>]}}
  differences:
    - {analyte: <analyte>, from: [<text>], to: <text>, falls: <number>, finding: <finding>, (signed): <true or false>}
  standing: {<analyte>: <finding>}
  pairs: {<analyte>: <analyte>}
  scales: {<analyte>: <number>}
  past_from_days: <number>

reading/units.yaml:
  spellings: {<text>: <text>}
  unit_ends: <pattern>
  subunits: {<text>: [<text or number>]}
  not_values: <text>
  goes_with: {<analyte>: {<analyte>: {<text>: <text>}}}
  pain_score: {severe|mild: <number>}
  dipstick: {<finding>: <text>}
