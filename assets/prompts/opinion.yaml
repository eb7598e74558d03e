# What the model is told. `system` is the same for every case, so the model keeps it cached.
system: You are an experienced physician. Use only the facts given, and never add a finding.

# The lines of the case. An empty one is left out.
case:
  patient: "Patient: {patient}."
  present: "Has: {findings}."
  possible: "May have: {findings}."
  absent: "Does not have: {findings}."
  candidates: "Candidates: {conditions}."
  points_to: "Typical of {condition}: {findings}."
  record: "{record}: {condition}."
  questions: "Questions: {questions}"
  choose: "Which is the most likely diagnosis?"
  one_letter: "Answer with one letter."
  explain: "Why might this be {condition}? Cite the patient's findings in short sentences, then pick the next question."
  means: "A clinical note says: {phrase}. Which finding does that describe?"
  none_of_these: "None of these"

# The labels of the answer's lines.
answer:
  reason: "Reason: "
  question: "Question: "

# Our own explanation fills these with the strongest facts. With `wording = "framed"` the model chooses the facts.
frames:
  support: "{condition} is supported by {findings}."
  contrast: "Compared with {rival}, it better explains {findings}."
  against: "The absence of {findings} counts against {condition}."
  unexplained: "{condition} does not explain {findings}."
  record: "{record}, with {condition}, shares {findings}."
  absence: "the absence of {finding}"

# A sentence with one of `in_general`, and none of `this_patient`, is checked against the pack and not against the case.
checks:
  in_general: typically typical usually often commonly classically characteristically generally can
  this_patient: patient patient's he she his her they their this here man woman boy girl child has had given reports
