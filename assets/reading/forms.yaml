# Fixed forms in which record systems print results, and the plain words that each is read as.
# `pattern` ignores case, and <<name>> in it is a pattern of layout.yaml. `write` names its groups; the rest is set aside.
# A form is tried only on a text that, in small letters, has `needs`.

# Temp: [36.8 °C (98.2 °F)-39.2 °C (102.6 °F)] 37.1 °C
a day's lowest and highest, then the latest:
  needs: ':[ \t]+\['
  pattern: '\b(?P<name>temp|pulse|heart rate|resp|spo2):[ \t]+\[(?P<low>[\d.]{1,5}(?: ?(?:°[cf]|%))?)(?: \([^()]{1,12}\))?-(?P<high>[\d.]{1,5}(?: ?(?:°[cf]|%))?)(?: \([^()]{1,12}\))?\] {1,3}(?=\d)'
  write: '{name}: lowest {low}, highest {high}, now '

# BP: (84-132)/(48-80) 118/70
a day's lowest and highest pressures, then the latest:
  needs: '\)/\('
  pattern: '\b(?P<name>n?i?bp):[ \t]+\((?P<s0>\d{2,3})-(?P<s1>\d{2,3})\)/\((?P<d0>\d{2,3})-(?P<d1>\d{2,3})\) {1,3}(?=\d)'
  write: '{name}: lowest {s0}/{d0}, highest {s1}/{d1}, now '

# OBX|1|NM|2823-3^Potassium^LN||6.7|mmol/L|3.5-5.1|HH|||F
an HL7 result:
  needs: 'obx\|'
  pattern: '^obx\|\d*\|(?:nm|sn|st)\|[^|^\n]*\^(?P<name>[^|^\n]+)[^|\n]*\|[^|\n]*\|(?P<comparator>[<>]=?)?\^?(?P<value>[^|\n]+)\|(?P<unit>[^|^\n]*)[^|\n]*\|(?P<range>[^|\n]*)(?:\|(?:n(?=\||$)|(?P<flag>[^|\n]*)))?.*'
  write: "{name}\t{comparator}{value}\t{unit}\t{range}\t{flag}"

# Potassium / Normal range: 3.5 - 5.2 mmol/L / Your value is 6.3
a patient portal's card:
  needs: 'normal range:'
  pattern: '^(?P<name>[a-z][^\n:]{0,40})\n{1,2}normal range: ?(?:below |above )?(?P<range><<range>>|[<>]=? ?[\d.]+)(?P<unit> [^\n]{1,20})?\n{1,2}(?:your )?value(?: is|:)?\s(?P<value><<number>>)'
  write: '{name}: (ref {range}{unit}) {value}'

# Glucose 01 268 High
the code of the laboratory's site:
  needs: '\s0[1-9]\s'
  pattern: '^(?P<name>[a-z][a-z0-9,/()-]*(?: [a-z(][a-z0-9,/()-]*){0,4}) 0[1-9](?=[ \t]+[<>]?[\d.]+[ \t]+(?:(?:high|low|alert)\b|<<unit>>))'
  write: '{name}'

# Haemoglobin estimation (Xa96v) 88 g/L
a Read code:
  needs: '\([x4][\w.]{4}\)'
  pattern: '(?<=[a-z)]) \((?-i:X[A-Za-z0-9]{4}|4[0-9][0-9A-Za-z][0-9A-Za-z.]\.)\)(?= [<>]?\d)'
  write: ''

# eGFR using creatinine (CKD-EPI) per 1.73 square metres 31
the long name of the eGFR:
  needs: '1\.73'
  pattern: '\b(?P<name>e?gfr)[^\n\d]{0,40}(?:per |/ ?)1\.73 ?(?:square met(?:re|er)s?|m\^?[2²])\)?(?=:? [<>]?\d)'
  write: '{name}'

# Nitrite Positive (A) Negative
the result that is expected:
  needs: 'negative'
  pattern: '^(?P<result>(?:(?!negative)[a-z, ]){3,30}[ \t]+(?:(?:<<worded_value>>) \((?:a|h|!)\)|negative))[ \t]+negative[ \t]*$'
  write: '{result}'

# Protein, UA 2+
a specimen after the test's name:
  needs: ', ?u[ar]'
  pattern: '^(?P<name>[a-z]+(?: esterase)?), ?(?:ua|urine|ur)\b(?=[ \t:]+(?:<<worded_value>>|[<>]?\d))'
  write: 'Urine {name}'

# Urine nitrite (Qual): Negative
the method after a test's name:
  needs: 'qual|poc|screen\)|, ?u[ar]'
  pattern: '(?<=[a-z])(?:,? \(?(?:qual(?:itative)?|poct?)\)?| \(screen\)|, ?(?:ua|ur))(?=:[ \t]+(?:<<worded_value>>))'
  write: ''

# COPD (CMS/HCC), and not "liver cancer (HCC)"
a billing tag:
  needs: 'hcc\)'
  pattern: '(?<!carcinoma)(?<!cancer)(?<!mass)(?<!lesion)(?<!tumor)(?<!tumour)(?<!cirrhosis) \((?:(?:cms|hhs)[/-])?hcc\)'
  write: ''

# Tobacco smoking status: Never smoker
the label of a smoking status:
  needs: 'smoking status'
  pattern: '\b(?:tobacco(?: use)?[\s:•*-]{1,12})?smoking status(?: nhis)?[ \t:=|-]{1,40}(?=(?:never|former|ex|non)[ -]?smok)'
  write: ''

# Tobacco Use, and under it, Smoking status: Never
the heading over a smoking status:
  needs: 'smoking status'
  pattern: '\btobacco use[\s:•*-]{1,12}(?=smoking status:[ \t]*(?:never|former)\b(?![ -]?smok))'
  write: ''

# L/S BP 142/80 -> 108/64
lying and standing pressures:
  needs: 'l ?[/&] ?s|standing|postural|orthostatic'
  pattern: '\b(?:l ?[/&] ?s|lying(?: ?[/&] ?| and )standing|postural|orthostatic) (?P<name>bp|blood pressure)s?[ :=-]{1,3}(?P<lying>\d{2,3}/\d{2,3})(?: ?(?:-{0,2}>|→|,|to|and|then) ?| )(?P<standing>\d{2,3}/\d{2,3})(?! ?\(?(?:on )?(?:lying|standing|sitting))'
  write: '{name} {lying} lying, {standing} standing'

# NEWS 9 (RR 3, sats 2, HR 2)
the points of a warning score:
  needs: 'ews'
  pattern: '\b(?P<score>(?:[nmp]|meo)?ews ?2?(?: score)?(?: of| is)?[ :=]{1,3}\d{1,2})[ :(,-]{1,3}(?:scoring )?(?:[a-z][a-z2 ]{0,14}[ :=]{1,3}[0-3](?![\w/%]|[.,]\d)(?:[,;] ?| )?){2,8}\)?'
  write: '{score}. '

# Lipase 3x ULN
a multiple of the upper limit:
  needs: 'uln|upper limit'
  pattern: '(?<![\d.<])(?:> ?)?(?:[2-9]|[1-9]\d|1\.[5-9])(?:\.\d)? ?(?:[x×]|times) ?(?:the )?(?:uln|upper limit(?: of normal)?)\b'
  write: 'raised'

# Fever? N  Rigors? N  Confusion? Y
questions and answers on one line:
  needs: '\? {0,2}[yn]'
  pattern: '(?P<answer>\? {0,2}(?:yes|no|y|n))[ \t,;|]+(?=[a-z][^?.\n]{0,40}\? {0,2}(?:yes|no|y|n)\b)'
  write: "{answer}\n"

# BP 120/70 (88-140/50-80)
the latest pressure, then the lowest and highest:
  needs: '\d/\d{2,3}-'
  pattern: '(?<=\d) ?\((?P<s0>\d{2,3})-(?P<s1>\d{2,3})/(?P<d0>\d{2,3})-(?P<d1>\d{2,3})\)'
  write: ', lowest {s0}/{d0}, highest {s1}/{d1}'

# Pulse  Avg: 96  Min: 70  Max: 132
a day's average, lowest and highest:
  needs: 'min:'
  pattern: '\b(?P<name>temp|pulse|resp|spo2) {1,3}avg?: ?[\d.]{1,5}[^:\n]{0,20} min: ?(?P<low>[\d.]{1,5})[^:\n]{0,20} max: ?(?P<high>[\d.]{1,5})'
  write: '{name}: lowest {low}, highest {high}'

# [-] fever [+] cough
a sign in square brackets:
  needs: '\[[-+]\]'
  pattern: '\[(?P<sign>[-+])\]'
  write: '({sign})'

# °fever, 0 cough
a nought for "no":
  needs: '[°º][a-z]{3}|0 [a-z]'
  pattern: '(?:(?<![\w.])(?<!\d )[°º](?!cel|cent|fah)|(?:^|(?<=[a-z][,.;] ))0 (?!hours?\b|hrs?\b|min|days?\b|percent|out\b|mmol|mmhg|pack))(?=[a-z]{3})'
  write: 'no '

# BM 28, where the meter's name shows that it is in mmol/L
a British glucose meter:
  needs: 'bm'
  pattern: '\b(?P<reading>(?-i:BM)[ :=]{1,3}(?:1[5-9]|[2-5]\d))(?= ?(?:[,;)]|\.(?!\d)|$))'
  write: '{reading} mmol/L'

# JVP +5, in centimetres above the sternal angle
the height of the JVP:
  needs: 'jvp:? ?\+'
  pattern: '\b(?P<name>jvp):? ?\+ ?(?:[4-9]|1\d)(?: ?cm)?\b'
  write: '{name} raised'

# D3 post hemicolectomy
the day after an operation:
  needs: 'd\d\d? (?:post|s/p)'
  pattern: '\bd(?P<day>\d\d?) (?P<after>post|s/p)(?= )'
  write: '{day} days {after}'

# Fever:, and under it, no
an answer on the line below its label:
  needs: ':[ \t]*\n[ \t]*[ynd]'
  pattern: '^(?P<label>[a-z][a-z /-]{1,40}:)[ \t]*\n[ \t]*(?P<answer>yes|no|none|nil|never|denies|denied)\.?[ \t]*$'
  write: '{label} {answer}'

# choked her, which is no choking on food
choking by another person:
  needs: 'choked (?:her|him|me)'
  pattern: '\bchoked (?P<whom>her|him|me)\b(?! (?:up|food|drink|way)\b)'
  write: 'strangled {whom}'

# Past Medical History:, and under it, Diagnosis  Date
the column headings of a list of problems:
  needs: '\n[ \t]*diagnosis'
  pattern: '(?P<heading>(?:problem list|medical history):?[ \t]*)\n[ \t]*diagnosis(?:[ \t]+date(?: noted)?)?[ \t]*$'
  write: '{heading}'

# Pain: 7/10, Location: left flank
the site in a pain assessment:
  needs: '(?:location|site):'
  pattern: '(?P<score>\bpain(?: score| scale| level| rating)?[ :=]{1,3}(?:10|[1-9])(?: ?/ ?10)?)[,;.\s]{1,4}(?:pain )?(?:location|site):[ \t]*(?!n/?a\b|no)(?=[a-z])'
  write: '{score}, pain in '

# Surgery within the past 3 months - No
a checklist's item that has a time, and is denied:
  needs: '[-–:] ?no\b'
  pattern: '(?:^|(?<=[;:•] ))(?P<item>[a-z][a-z /-]{1,40} (?:(?:in|within|during) (?:the )?(?:last|past|previous) \w{1,8}(?: (?:hour|day|week|month|year)s?)?|at (?:symptom |stroke )?onset)) ?[-–:] ?no(?=[ \t]*(?:[;.]|$))'
  write: 'no {item}'

# Neither the cough nor the fever has settled, which denies only the settling
two things that are no better:
  needs: 'neither '
  pattern: '\bneither (?P<one>[a-z][a-z'' -]{1,40}) nor (?P<other>[a-z][a-z'' -]{1,40}?) (?:(?:has|have|had|is|are|was|were) )?(?:any )?(?P<better>improv(?:ed|ing)|settl(?:ed|ing)|resolv(?:ed|ing)|respond(?:ed|ing)|better|stopped|gone away)\b'
  write: '{one} and {other} not {better}'

# I could not feel any lumps, which is no numbness
a sign that the examiner did not find:
  needs: '(?:feel|find|palpate|detect|hear) an?y? '
  pattern: '\b(?:could ?n[o''’]t|can(?: ?not|[''’]t)|(?:was |am )?unable to) (?:feel|find|palpate|detect|hear) (?:any|an?) (?=(?:\w+ ){0,2}?(?:mass|lump|(?:lymph )?node|lymphadenopathy|\w+megaly|hernia|murmur|bruit|wheez|crackle|crep))'
  write: 'no '

# on the floor for about 14 hrs
hours on the floor:
  needs: 'floor|ground'
  pattern: '\b(?P<place>on (?:the |her |his )?(?:\w+ )?(?:floor|ground)) (?:for |x ?)?(?:about |approx\.? |approximately |at least |over |[~>] ?)?(?P<time>(?:[2-9]|[1-9]\d) ?(?:h|hrs?|hours))\b(?! (?:ago|later|after|before|earlier|prior))'
  write: '{place} long lie for {time}'

# UO 0.3 ml/kg/hr
a urine output under 0.5 mL/kg/h:
  needs: '/kg/h'
  pattern: '\b(?P<name>uop?|urine output)(?:[ :=]{1,3}| (?:is|was|of|only) )(?:0\.[0-4]\d?|< ?0\.5) ?(?:mls?|cc)/kg/h(?:ou)?r?\b'
  write: '{name} low'

# 2 hours later 58 again
a value that is given by its time alone:
  needs: 'later'
  pattern: '(?:^|(?<=\. ))(?:\d{1,3}|an|one) ?(?:min(?:ute)?s?|h|hrs?|hours?) later,? (?P<value>\d[\d./]*?)(?: again)?(?=\.?[ \t]*$|[.,] )'
  write: 'repeat {value}'

# a needlestick from an HIV positive patient
the infection of a source patient:
  needs: 'from an? '
  pattern: '\bfrom an? (?:known )?(?P<infection>(?:hiv|hbv|hcv|hep(?:atitis)? ?[bc])[ -]?(?:positive|pos|\+ve|\+)) (?:source patient|patient|source|pt|person|man|woman)\b'
  write: 'from someone who is {infection},'

# Dip: nitrites positive, which is no finger joint
a dipstick's label:
  needs: 'dip'
  pattern: '\b(?P<label>dip)(?=[ :-]{1,3}(?:nit|leu[kc]|blood|prot|ket|gluc))'
  write: '{label}stick'

# AVPU (Alert, Voice, Pain, Unresponsive): Alert
the legend of the AVPU scale:
  needs: 'unresponsive'
  pattern: '(?:[ :]{0,2}[(\[])?\b(?:a ?[=:-] ?)?alert[ ,;/|\n]{1,4}(?:(?:c ?[=:-] ?)?(?:new )?confus\w+[ ,;/|\n]{1,4})?(?:v ?[=:-] ?)?(?:respon\w+ to )?(?:voice|verbal)[ ,;/|\n]{1,4}(?:p ?[=:-] ?)?(?:respon\w+ to )?pain[ ,;/|\n]{1,4}(?:or )?(?:u ?[=:-] ?)?unresponsive\b[)\]]?'
  write: ''

# troponin negative at 0 and 3 hours
two troponins, with the times after the result:
  needs: 'trop|tn[it]'
  pattern: '\b(?P<name>(?:hs-?)?(?:trop(?:onin)?s?(?: [it])?|c?tn[it])):? (?:(?:was|were|both) ){0,2}(?P<result>negative|neg|normal|undetectable) (?:at |on )?(?:0 ?(?:h|hrs?|hours?)?|baseline|arrival|presentation)(?: and | ?[&/,+] ?)(?:at )?(?:[1-9]|12) ?(?:h|hrs?|hours?)\b'
  write: '{name} {result}, second troponin negative'

# 0h and 3h troponins negative
two troponins, with the times before the result:
  needs: 'trop'
  pattern: '\b(?:(?P<first>trop(?:onin)?s?) (?:at )?)?0 ?(?:h|hrs?|hours?)?(?: and | ?[&/,+] ?)(?:[1-9]|12)[ -]?(?:h|hrs?|hours?)(?(first)| trop(?:onin)?s?):? (?:(?:was|were|both) ){0,2}(?P<result>negative|neg|normal|undetectable)\b'
  write: 'troponin {result}, second troponin negative'

# abdomen no longer soft
an abdomen that has stopped being soft:
  needs: 'no longer soft'
  pattern: '\b(?P<site>abdo(?:men)?|abd|belly|tummy):? (?:(?:is|feels|now) ){0,2}no longer soft\b'
  write: 'possible rigid abdomen'

# Seizures are worse with fever, which does not say that there is one now. "Now worse with fever" does
a fever that is named as a trigger:
  needs: 'wors\w+ (?:with|during) '
  pattern: '(?<!now )(?<!getting )(?<!got )(?<!gotten )(?<!became )(?<!become )(?<!today )(?<!much )(?<!feels )(?<!feeling )\b(?P<worse>worse|worsens?) (?:with|during) (?:a |any )?(?P<fever>fevers?)(?=[ \t]*(?:[.;)]|$)|,? or | and (?:illness|infection|heat|stress|exercise))'
  write: '{worse}, possible {fever}'

# tongue piercing, which is no piercing pain
a pierced part of the body:
  needs: 'piercing'
  pattern: '\b(?P<site>tongue|lip|nose|eyebrow|cheek|nipple|navel|belly button|genital) (?P<piercing>piercing)s?\b(?! (?:pain|ache|sensation))'
  write: 'body {piercing} of the {site}'

# Suicide risk: HIGH, which is no mere name of a form
a high risk of suicide, as a field:
  needs: 'suicide'
  pattern: '\b(?:suicide risk(?: level| assessment)?|risk of suicide) ?[:=-] ?(?P<level>high|imminent)\b'
  write: '{level} risk of suicide'

# *** ACUTE MI ***
the verdict that an ECG machine prints:
  needs: 'acute mi'
  pattern: '^[ \t*>]*(?P<verdict>(?-i:ACUTE MI))(?=[ \t*<]*$)'
  write: 'ECG: {verdict}'

# shocked on arrival, where nothing speaks of a defibrillator
shock that is told by its time:
  needs: '\A(?![\s\S]*(?:\bvf\b|\bvt\b|arrest|defib|icd|rosc|cpr|cardiover))[\s\S]*shocked (?:on|at) '
  pattern: '\bshocked(?= (?:on|at) (?:arrival|admission|presentation|triage))'
  write: 'in shock'

# p24 antigen, which is no pulse of 24
the p24 antigen:
  needs: 'p24'
  pattern: '\bp24(?=[ -]?(?:antigen|ag)\b)|(?<=hiv )p24\b'
  write: ''

# numb around the bottom, and not "around the bottom of the foot"
a lay word for the buttocks:
  needs: 'round \w+ bottom'
  pattern: '\b(?P<around>a?round (?:the|her|his|my)) bottom(?=[ \t]*(?:[,.;]|$)| (?:and|since|for)\b)'
  write: '{around} backside'
