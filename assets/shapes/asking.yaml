# Messages, questions, written texts and prompts. README.md explains the notation.

asking/wordings.yaml:
  <new kind of question>:
    wordings: <text>
    (offer): <text>

asking/aftercare.yaml:
  topics:
    <kind of question>:
      name|words: <text>
      (goes_with): [<kind of question>]
      (in_general): <text>
  notes:
    - for: <condition> ...
      (course|treatment_length|monitoring|follow_up|driving|work|flying|pregnancy|diet|contacts): <text>

asking/decisions.yaml:
  groups:
    - (for): <condition> ...
      (when): <finding> ...
      (children): <true or false>
      notes:
        <text>:
          words: <text>
          (shows): <analyte>|<score> ...
          (gives): <class of treatment> ...
          (says): <text>

asking/messages.yaml:
  sets_the_background|before_a_service|leans_on_the_last|asks_effect|asks_of_imaging: <pattern>
  names_imaging|asks_to_explain|to_own_doctor|relays: <pattern>
  spelt_out: {<text>: <text>}
  asks|reports|supposes: [<pattern>]
  lead_in|asks_with_mark|frames|goes_on|tells|to_the_patient|answered|clause_end|turns_to_ask|always_asks: <pattern>
  joins_options|plays_down|puts_off|fears: <pattern>
  is_a_choice|offers_a_choice|declines|only_states|gives_a_reason|refers_back|asks_criteria|and_asks: <pattern>
  asks_level_of_care|may_join_questions|gives|asks_need|asks_of_bloods|asks_return_advice|names_a_condition: <pattern>

asking/names.yaml:
  tests|same_words: [<text>]
  drugs:
    <finding>: <text>
    (on_epinephrine|on_acetylcysteine|on_thiamine|on_tranexamic_acid|on_magnesium): <text>  # the vocabulary lacks these
  topics|recalled|shared_by_drugs|conditions|on_a_gas: {<text>: <text>}
  panels:
    <text>: <analyte> ...
  test_cautions:
    - tests|text: <text>
      when: <finding> ...
  any_cancer|as_a_result|other_scores|everyday_words: <text>
  shown_by: {<condition>: <finding> ...}
  bleeding:
    conditions: <condition> ...
    worsened_by: <class of treatment> ...
  decided_by: {<text>: [<score>]}
  severity_scores: [<score>]
  asked_of: {CONDITION|DRUG|TEST: [<kind of question>]}
  placeholders: {CONDITION|FINDING|TEST|DRUG|SCORE: <text>}
  specialties|systems: {<category>: <text>}

conversation.yaml:
  answers: {present|absent|possible|unknown: <text>}
  padding: <text>
  normal_for: {<finding>: <text>}
  not_done|opening_no|goes_on|before_unit|opinion|opinion_of_condition|history|qualifiers|alternatives: <pattern>
  asking|dangling|now|at_first|since_then|correction|other_side|was_long_ago|number_for_number|number_alone|takes_back|instead_of: <pattern>
  results_were|repeated|awaited|its_result|came_back|has_it_now|disowned_value: <pattern>
  sides: {left|right: <pattern>}
  identifiers: {<text>: <pattern>}

writing/words.yaml:
  person: {adult|child: {male|female|unknown: <text>}}
  reported|durations|mishaps|judgements|crisis_line: [<finding>]
  qualifiers: {table: <text>, openings: [<text>]}
  sided|told_in_person|weekdays: [<text>]
  no_drugs: [<pattern>]
  not_own_drugs: <pattern>
  sides: {left|right|both: <text>}
  not_nouns: <text>
  not_results|bedside: [<analyte>]
  checks: {<finding>: <text>}
  reworded|opposite|plain|named_times|rough_counts: {<text>: <text>}

library/search.yaml:
  stop_words|qualifiers: <text>
  aspects: {<text>: {as|names: <text>, (hints): <text>}}
  two_step: {effect|cause|described|description|placeholder: <pattern>, empty_words: <text>}
  weights: {keywords|meaning|topic|aspect|own: <number>}

prompts/baselines.yaml: {system|ask|answer: <text>}
prompts/distinguish.yaml: {system|user|grammar: <text>}
prompts/library.yaml: {system|passage|question|none: <text>}
prompts/opinion.yaml:
  system: <text>
  case:
    patient|present|possible|absent|candidates|points_to|record|questions|choose|one_letter|explain|means: <text>
    none_of_these: <text>
  answer: {reason|question: <text>}
  frames: {support|contrast|against|unexplained|record|absence: <text>}
  checks: {in_general|this_patient: <text>}

models.yaml:
  <text>:
    title|licence|repository|revision: <text>
    download_mb: <number>
    (gguf): <text>
    files: {<text>: <text>}

model_votes.yaml:
  packs: {<text>: {<text>: {weight|cases: <number>}}}

pages/examples.yaml: {<text>: <text>}
