# A small child who reached a medicine or a poison may have swallowed it. Model-written, and not reviewed by clinicians.
finding: overdose
under_years: 8
# "Two tablets missing" is then no missed dose.
instead_of: missed_medication

# Regular expressions. ${name} stands for a part, and ${others} for a relative or a contact. Any drug's name is <drug>.
parts:
  pills: '(?:tablets?|tabs|pills?|capsules?)'
  medicine: '(?:<drug>|(?:${pills}|medicines?|medications?|meds|dosette)\b)'
  poison: '(?:(?:e-?cig\w*|vape|vaping|nicotine) (?:liquid|juice|fluid|refill)|e-liquid|white spirit|turpentine|antifreeze|screenwash|(?:lamp|essential|eucalyptus) oil|paraffin|kerosene|petrol|gasoline|(?:rat|mouse) (?:poison|bait)|slug pellets|weed ?killer|mothballs?|cannabis|edibles)\b'
  swallowed: '(?:ate|eaten|swallowed|ingested|drank|drunk|chewed|sucked)'
  some: '(?:some|several|an?|few|of|up to|about|\d+|one|two|three|four|five|six|ten|unknown|number|amount|handful|half|whole|bottle|packet|strip)'
  word: '(?:(?!(?:and|but|after|before|on|with|then|so|given|since|despite|needing|to)\b)[\w''’-]+ )'

# The group `sign` is what the reading points to.
reached:
  - '\b(?P<sign>got(?:ten)? (?:hold of|into|at)|helped (?:him|her)self to|(?:playing|played) with|(?:found|caught) (?:him |her )?(?:with|holding|chewing|sucking|eating|drinking)(?: on)?) ${word}{0,5}?(?:${medicine}|${poison})'
  - '\b(?P<sign>${swallowed}|took|taken) ${word}{0,4}?(?:${others})(?:[''’]s|s[''’]) ${word}{0,2}?${medicine}'
  - '\b(?P<sign>${swallowed}) ${word}{0,4}?${poison}'
  - '\b(?P<sign>ate|eaten|ingested) (?:${some} ){1,5}${medicine}'
  - '\b(?P<sign>${swallowed}) (?:${some} ){0,3}(?:bottle|packet|strip|handful) of ${medicine}'
  - '\b(?P<sign>accidentally|mistakenly) (?:${swallowed}|took|given) ${word}{0,4}?${medicine}'
  - '\b${pills} (?:(?:are|were|is|was|still|now) ){0,2}(?P<sign>missing|unaccounted for)\b(?! from (?:\w+ )?(?:pharmacy|prescription|delivery|order))'

# The words of the clause before it say that it did not happen, or not to this child.
not_after:
  - '(?:\b(?:no|not|never|nor|denies|denied)|n[''’]t)\b(?: (?:he|she|the|child|any|that|have|has|had|been|ever|way|chance|could|possibly))* $'
  - '\bpreviously $'
  - '\b(?:in case|(?:return|back|call|ring|help) if)\b'
  - '\b(?:brother|sister|sibling|cousin|friend|dog|cat) (?:has |had |was )?$'
# Its sentence says that it is long over.
not_with:
  - '^(?!.*\b(?:today|tonight|yesterday|now|just|again|this (?:morning|afternoon|evening)|last night|hours?|minutes?)\b).*\b(?:last (?:year|month|summer|winter)|(?:months?|years?) ago)\b'
