# How rare diseases are ranked. Chosen on the study cases of `dxpilot-eval rare`, where nearby values do as well.
step_up: 0.8          # a match through a more general term keeps this share for each step up the hierarchy
other_form: 0.25      # and this share if the disease lists only another form of that general term
unexplained: 0.5      # the likelihood ratio of a feature that the disease does not explain at all
size_power: 0.5       # ratios are divided by this power of the disease's number of features
denied: 0.2           # how far a denial is trusted: features come with age, and Orphanet's bands are wide
related: 0.5          # how fast features lose weight as they resemble each other
possible: 0.5         # the share that a feature counts for when it is only suspected

# When the list appears unasked. Chosen on everyday notes and exam cases.
least_unusual: 2           # the unusual features, unexplained by the leading condition, that one disease must match
shown_from: 6.0            # the log-likelihood ratio that these must reach for it
clearly_better_from: 6.0   # from here on, confidence in the leading condition is not good
inborn_codes: [Q, F7]      # ICD-10: the pack's malformations and intellectual disability can be unusual features too

# Where confidence is not good, one unusual feature is enough if the whole case fits the first disease closely.
hallmark_from: 4.0    # the log-likelihood ratio of that feature
close_fit_from: 12.0  # that of the whole case
close_fit_each: 3.0   # and its mean over the features, so that a long note does not reach it by length
far_ahead_by: 5.0     # with this lead over the second disease, the mean is not asked for
telling_from: 3.0     # and this ratio is enough for the one feature

# Where it is good, one such feature is enough if a disease matches all that the leading condition leaves unexplained.
least_unified: 3      # the unexplained features, everyday ones included, that there must be

# A disease whose name adds only these words to a common leader's is a form of it, and shares its features.
form_words: hereditary familial pediatric juvenile young early late adult onset
