# How HPO's terms are read in a note. Model-written; not reviewed by clinicians.

# Words that may stand inside a phrase, or be left out of it.
skipped: of the a an is are was were his her their s both bilaterally very

# HPO's wordings that mostly mean something else in a note. They are not read.
misleading: ""

# A term is everyday if one of our findings that implies it has at least this rate, or if it is listed here.
# Everyday terms count in the ranking, but never bring the list up unasked.
everyday_rate: 0.002
everyday: ""
