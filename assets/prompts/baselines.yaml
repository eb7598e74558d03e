# The prompt of the baselines that `dxpilot-eval ddxplus` compares with. The product does not use it.
system: "You are a clinician. Name the patient's diagnosis. It is one of: {conditions}."
ask: "Which diagnosis is likeliest?"
answer: "Diagnosis: "
