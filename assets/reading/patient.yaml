male: man; male; boy; gentleman; gent; lad; m; mr; sir; chap; bloke; guy; father; grandfather; schoolboy; son; husband; brother; uncle
female: woman; female; girl; lady; f; mrs; miss; madam; madame; mother; grandmother; daughter; wife; sister; aunt; schoolgirl; primigravida; multigravida; primipara; nulligravida
male_pronouns: he; his; him; himself
female_pronouns: she; her; herself
# At the very start of a note, a number after one of these is an age: "farmer 40".
persons: patient; pt; kid; child; toddler; teen; teenager; student; pupil; pensioner; resident; farmer; miner; driver; worker; builder; laborer;
  labourer; teacher; nurse; doctor; soldier; athlete; runner; cyclist; swimmer; player; hairdresser; cleaner; chef; cook; mechanic; plumber;
  electrician; carpenter; painter; roofer; welder; gardener; clerk; secretary; accountant; engineer; manager; housewife; widow; widower;
  traveler; traveller; tourist; smoker; diabetic; asthmatic; primip; multip
infancy: baby; infant; diaper; diapers; nappy; nappies; feed; feeds; feeding; bottle; bottles; formula; breastfed; fontanelle; fontanel; teething; cot; crib
# What a relative who tells the story calls the patient.
offspring: son; daughter
carers_kin: husband; wife; father; mother
# These findings, and their kinds, are left out for any other patient.
only_in:
  mothers: pregnant; multiparous; first_pregnancy; postpartum; history_cesarean; history_preeclampsia; one_sided_pelvic_pain
  children: excessive_crying; evening_crying_bouts; poor_feeding; tires_with_feeds; drawing_up_legs; not_using_arm; gowers_sign
# An age, in years, for a patient who is given none.
ages: {newborn: 0.01, neonate: 0.03, infant: 0.5, toddler: 2, teenager: 15, adolescent: 15, elderly: 80}
decades: {twenties: 25, thirties: 35, forties: 45, fifties: 55, sixties: 65, seventies: 75, eighties: 85, nineties: 92}
# Years into a decade: "in his late 30s".
into_decade: {early: 2, mid: 5, late: 8}
pregnancy: {early: early_pregnancy, late: late_pregnancy, late_from_weeks: 20,
  term: term_pregnancy, term_from_weeks: 37,
  missed_period: missed_period, missed_from_days: 39}

# Regular expressions. ${name} stands for a part, ${spelt} for a number in words, and ${nouns} for a word of either sex,
# ${persons} for any other person, ${others} for a relative or a contact, and ${units} for what makes a number a dose, a time or a count.
parts:
  women: 'mother|mum|mom|mummy|mommy|wife|partner|girlfriend|fianc[eé]e|sister|daughter|granddaughter|niece|aunt|cousin|in.law|friend|colleague|flatmate|roommate|neighbou?r'
  gap: '[\s\-‐‑–]{0,6}'
  count: '(?<![\w./,])(?P<n>\d{1,3}(?:[.,]\d)?|(?:${spelt})(?:[ -](?:${spelt}))?)'
  unit: '(?P<unit>years?|yrs?|y|months?|mos?|mths?|weeks?|wks?|days?|hours?)'
  weeks: '(?<![\w.])(?P<n>\d{1,2})(?:\s?\+\s?(?P<days>[0-6]))?'
patterns:
  age:
    - '(?:^\W{0,9}|\bin (?:his|her) )(?:(?P<part>early|mid|late)${gap})?(?P<n>[2-9]0)(?P<decade>[''’]?s)(?=[mf]\b|\W|$)'
    - '(?:${nouns})\W{1,3}(?:(?P<part>early|mid|late)${gap})?(?P<n>[2-9]0)(?P<decade>[''’]?s)(?=[,.]|\swith\b|$)'
    - '(?<![\w./,])(?P<n>\d{1,2})/(?P<unit>7|12|52)${gap}old\b'
    - '(?<![\w./,])(?P<n>\d{1,2})\s?y(?:rs?)?\s?\d{1,2}\s?m(?:o|ths?)?\b(?!\s(?:ago|history))'
    - '(?<![\w./,])(?P<n>\d{1,2})${gap}(?P<unit>[mwdh]|hrs?)${gap}old\b'
    - '${count}${gap}${unit}\.?${gap}(?:old|of\s{1,6}age)\b'
    - '${count}${gap}(?:y\.?/?\s?o\.?|yo(?=[mf]\b))(?![a-eg-ln-z])'
    - '${count}${gap}(?P<unit>m|d|w)/o\b'
    - '(?<!at )(?<!at the )(?<!since )(?<!gestational )(?<!since the )\baged?\s{0,6}[:=]?\s{0,6}(?:is\s)?${count}(?:${gap}${unit}\b)?'
    - '(?:^|(?<=[\s(:]))${count}${gap}(?:${unit}${gap})?,?\s{0,3}/?(?=(?:${nouns}|[mf])\b(?!/))'
    - '\b(?:${nouns}|^\s{0,9}[mf])\s{0,3}[,/(]?\s{0,3}(?:of\s)?(?P<n>\d{1,3})(?:${gap}(?P<unit>years?|yrs?|y)\b|(?=\s{0,3}[,.;)\r\n]|\s{1,3}(?:with|presents|c/o|who|has|had|is|comes)\b|$))(?![.,]\d)'
    - '\b(?:(?:he|she|i|patient|pt|sir|madam)(?:\sis|\sam|[''’]s|[''’]m)|im|hes|shes)\s${count}(?=\s{0,3}(?:[,.;]|and\b|$))(?![.,]\d)'
    - '^\W{0,9}(?P<n>\d{1,2})/(?P<unit>12|52)\s{1,3}(?=(?:old\s)?(?:${nouns}|baby|[mf])\b)'
    - '\b(?:mrs?|ms|miss)\.? (?-i:[A-Z][\w''-]{0,25}(?: [A-Z][\w''-]{1,25})?), (?P<n>[1-9]\d)(?=,\s)'
  # Tried on a consultation's first sentence, when the note gives no age otherwise. With an `infant` group, the note must have a word of `infancy`.
  opening_age:
    - '^\W{0,9}(?:\w{1,12}\s){0,2}?(?:${nouns}|${persons})\s?[,(]?\s?(?:of\s)?(?P<n>\d{1,3})(?:${gap}(?P<unit>years?|yrs?|y)\b(?!\s(?:ago|history|hx))|(?=\s?(?:[,.;)](?!\d)|$)|\s(?:with|who|has|had|was|is|c/o|presents)\b)|(?<=\d\d)(?=\s(?!(?:${units}|mins?|mos?|mths?|pack|pk|a|per|out|degrees|episodes|cigs|cigarettes)\b)[a-z]))'
    - '^\W{0,9}(?:baby|infant|child|boy|girl)\s?[,(]?\s?(?P<n>\d{1,2})${gap}${unit}\b(?!\s(?:ago|history|hx|of))'
    - '^\W{0,9}(?P<n>[1-9]|1[0-2])${gap}${unit}\s(?=(?:well[ -])?(?:baby|infant)\s(?:check|review|visit|exam|with\b))'
    - '^\W{0,9}(?P<n>\d\d)(?:${gap}(?:yrs?|y)\b)?(?=,\s)'
    - '^\W{0,9}(?P<n>\d{1,2})(?:\s?|/(?=12))(?P<unit>mo|mth|(?<=/)12)\b(?!\s(?:ago|history|hx|h/o|of|post|after|pregnant))(?P<infant>)'
    - '^\W{0,9}[mf](?P<n>\d\d)(?=[,.]?\s|$)'
    - '^\W{0,9}(?P<n>\d{1,2})y(?=\s(?!ago|history|hx|h/o|of|post|after|since)[a-z])'
    - '^\W{0,9}(?:\w{1,9}\s){0,3}born\s${count}${gap}${unit}\sago\b'
    - '(?:\bat\s)?${count}${gap}(?P<unit>hours?|days?)\sof\slife\b'
    - '\b(?P<unit>day)\s(?P<n>\d{1,2})\sof\slife\b'
  # The first group is the patient, when a relative tells the story.
  spoken_for:
    - '\W{0,9}my\s{1,3}(?:[\w-]{1,12}\s{1,3}){0,3}?([a-z]+)\b(?=,?\s{1,3}(?:is|has|had|was|woke|fell|got|keeps|says)\b)'
    - '\W{0,9}(?:i\s)?(?:just\s)?found\smy\s([a-z]+)\b'
    - '\W{0,9}(?:my\s)?(son|daughter|uncle|aunt|grand\w{2,8})\s?[,(]?\s?\d{1,3}\b'
  gestation:
    - '${weeks}${gap}(?:weeks?|wks?|w)[''’]?\s{0,6}(?:and \d days\s)?(?:of\s)?(?:pregnan|gestation|ga\b|gravid)\w*'
    - '${weeks}\s?/\s?40\b'
    - '${weeks}${gap}(?:weeks|wks?)\s(?:into|of)\s(?:her|a|the)\s(?:\w{1,12}\s)?pregnancy'
    - '\b(?:gestation(?:al age)?|pregnant|pregnancy|primigravida|g\d\s?p\d\S{0,5}|ega)\W{1,4}(?:(?:woman|female)\s)?(?:(?:at|of|is)\s)?${weeks}${gap}(?:weeks?|wks?|w)\b(?!\sago)'
    - '(?<![\w.])(?P<n>\d)\s{1,3}(?P<months>months?)\s{1,3}pregnant'
    - '(?:(?<=\df)|(?<=\d f)|(?<=female)|(?<=woman)),?\s{1,3}(?:at\s)?${weeks}${gap}(?:weeks|wks?|w)(?=\s{0,3}[,.;])'
    - '(?<![\w.])(?P<n>[1-4]\d)\s?w\s?(?P<days>[0-6])\s?d\b'
    - '(?<![\w.+/-])(?P<n>1[2-9]|[23]\d|4[0-2])\+(?P<days>[0-6])(?![\w.+%/]\d|\d)'
    - '\b(?:primip|multip|primi|(?:first|second|third) (?:baby|pregnancy))\W{1,3}(?:at\s)?(?P<n>[23]\d|4[0-2])${gap}(?:weeks|wks?|w)\b(?!\s(?:ago|old))'
  # The age of a relative who is spoken for: "my mother is 82".
  relatives_age:
    - '(?<=\bis )(?P<n>\d{1,3})\b(?!\s?(?:${unit}|${units})\b)'
  # An age, which stands here as <age>, is somebody else's, or is the patient's of long ago.
  not_the_patients:
    - '\b(?:was|at|since|when)\W{0,3}<age>'
    - '\b(?:${others})\W+(?:[a-z]+\W+)?<age>'
    - '\b(?:his|her|their)\s<age>\W*(?:[a-z]+\W+)?(?:${others}|baby|child|infant|toddler)\b'
    - '\b(?:(?:she|he|who|patient|pt|and|also)\s(?:also\s)?has|mother of|father of|birth to|delivered|lives with|looks after|cares for|caring for|breastfeed\w*|nursing)\s(?:an?|her|his|one)\s<age>'
    - '\bhas\san?\s<age>\W*(?:${others}|baby|child|infant|toddler|at home)\b'
  sex:
    - '\b(?:sex|gender)\s{0,3}[:=]\s{0,3}(male|female|m|f)\b'
    - '^\W{0,9}(?:sorry|correction|actually|oops|typo|i meant)\W{1,3}(?:(?:s?he|it|pt|patient)(?:''s| is) )?(?:a )?(male|female|man|woman|m|f)(?:,? not (?:a )?\w+)?\W*$'
    - '^\W{0,9}(male|female)(?:,? (?:not (?:fe)?male|sorry))?\W*$'
  # The "he" or "she" of such a sentence may be a colleague.
  colleague:
    - '\b(?:(?:spoke|spoken|talked|speaking) (?:to|with)|discussed with|d/w|(?:called|rang|phoned|paged|bleeped) (?:the )?\w+,)'
  # In such a sentence, 20/40 is no length of pregnancy.
  acuity:
    - '\b(?:vision|acuity|va|seeing|sees|o[dsu]|eyes?|corrected|pinhole)\b(?:(?! at )[^.,]){0,25}\b20/40|\b20/40\W{0,3}(?:in|o[dsu]|right|left|bilat\w*|vision|both)\b'
  pregnancy_over:
    - 'born|deliver|birth|miscarr|previous|prior|\bex\b'
  # The words before the weeks of somebody else's pregnancy. "Seen with her sister, 20 weeks pregnant" is the patient's.
  anothers_pregnancy:
    - '(?<!\bby )(?<!\bby her )(?<!with )(?<!with her )(?<!time )(?<!old )(?<!young )(?<!single )(?<!expectant )\b(?:${women})(?:[''’]s|\sis)?(?:\s(?:also|now|currently|about|around|nearly|pregnant|at))*[\s(]{1,3}$'
    - '\b(?:${women}),?\swho(?:[''’]s|\sis)(?:\s(?:also|now|currently|about|around|nearly|pregnant|at))*[\s(]{1,3}$'
  # In capitals these are an artery, a scan and a murmur.
  no_person:
    - '\b(?-i:LAD|MR(?!\.))\b'
  # So are these, where <age> is the number alone.
  owned:
    - '\b(?:bed|bay|cubicle|room|rm|ward|trolley) #?<age> [mf]\b'
    - '\b(?:his|her|their|patient.s)\s(?:${others})\W{1,3}<age>'
    - '\b(?:${others})\W{1,3}<age>\W{1,3}(?:brought|brings|says|reports|states|found|noticed|called|rang)\b'
