# How a pack becomes frequencies.
graph:
  against: 0.25                 # an `against` finding is this much rarer than in other patients
  other_forms_of_listed: 0.3    # of a listed finding's cases, the least share that takes a form not listed
  other_forms_of_implied: 0.05  # the same for a finding that is only implied by listed ones
  look_alikes: 8                # how many of the most similar conditions a condition borrows from
  borrowed: 0.4                 # a symptom or sign that it doesn't list has this share of their frequency
  misread: 0.001                # how often a symptom or sign is reported or read where it is not; added to each rate
  presenting: 0.2               # the frequency of a `presents` finding that has no band
  already_known: 0.3            # the frequency of a `known_as` finding that has no band
  onset:                        # the edges that `onset` stands for; 0 is `against`
    sudden: {sudden_onset: 0.6, gradual_onset: 0}
    gradual: {gradual_onset: 0.6, sudden_onset: 0}

# Thresholds, and the factors for a pack that the fitted ranker doesn't score. A pack's own `reasoning` overrides these.
# Each is explained in copilot_app/reasoning/weights.py.
weights:
  prevalence: 0.5
  age: 1.6
  sex: 1.0
  symptom: 1.0
  sign: 0.9
  test: 0.9
  history: 0.8
  presenting: 1.1
  past: 0.4
  possible: 0.5
  second_parent: 0.5
  related: 0.6
  other_form: 0.3
  absent: 0.9
  routine_negatives: 0.03
  unreported: 0.65
  fullness_slope: 2
  no_usual_complaint: 1
  unexplained_complaint: 1
  time_course: 1.3
  picture_words: 0.25
  picture_meaning: 12
  records: 0.3
  temperature: 1.1
  temperature_growth: 0.1
  doubt: 0.15
  outside_pack: 0.4
  good_probability: 0.65
  good_explained: 0.6
  scope_explained: 0.35
  emergency_share: 0.2
  urgent_share: 0.3
  settled_probability: 0.9

# The conditions of this category say that nothing much is wrong. Each is marked down for today's findings.
diagnoses_of_exclusion:
  category: Non-specific and minor
  alarms: hypothermia tachycardia hypotension severe_hypertension tachypnea bradypnea hypoxia  # and its own `against`
  alarm_nats: 1.5
  explained_nats: 0.7           # a finding with a lower log-likelihood ratio than this is unexplained
  unexplained_nats: 0.6
  most_counted: 3

# A condition that is no emergency in this patient is marked down for each of these findings of today that it does not list.
grave_findings:
  findings: hypotension severe_hypoxia reduced_consciousness focal_deficit penetrating_injury
  nats: 2.0
