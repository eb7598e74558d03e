# Regular expressions for measurements, matched whatever the case.

# The laboratory's range. `range` is "3.5-5.1", "<14" or ">60".
reference:
  - '[(\[]?\s?(?:ref(?:erence)?\.?(?: ?(?:range|interval|rng))?|normal(?: range)?|nr|nl|n|range)\s?[:=]?\s?(?P<range>${range})(?:\s?${unit}(?=\s?[)\],;]|$))?(?:\s?[)\]])?'
  - '[(\[]\s?(?P<range>${range})(?:\s?${unit})?\s?[)\]]'
  - '[(\[]?\s?(?:uln|upper limit(?: of normal)?|cut-?off|99th (?:per)?centile)\s?[:=]?\s?(?P<range><?\s?${number})(?:\s?${unit}(?=\s?[)\],;]|$))?(?:\s?[)\]])?'

# When a value was taken. A `heading` is a table's, whose values come oldest first.
when:
  - '\(at (?P<heading>[^()]{1,40})\)'
  - '(?P<count>\d{1,3}|${spelt}|an?|a few|several)[\s-]?(?P<unit>(?:minute|min|hour|hr|day|week|wk|month|mth|year|yr)s?|[hdy]|/(?:7|52|12))\s(?:ago|earlier|previously|back)\b'
  - '\((?P<year>19[89]\d|20[0-3]\d)\)'
  - '(?P<clock>\d{1,2}(?-i:h)(?:rs?)?)(?=:? \d)'
  - '(?:at|after) (?P<clock>\d{1,2} ?(?:h|hrs?|hours?))\b(?=(?::| was| is)? \d)'
  - '(?<=\d )at (?P<clock>\d{1,2} ?(?:h|hrs?|hours?))(?=\s?(?:[,;)]|\.(?!\d)|$)| and | then )'
  - '(?:^|(?<=[.;] )|(?<=\n))(?P<clock>(?:[01]\d|2[0-3])[0-5]\d)(?=:? (?:obs|hr|pulse|bp|temp|rr|sats|spo2|gcs)\b)'
  - 'last (?P<unit>night|week|month|year)\b'
  - '(?P<unit>yesterday)\b'
  - '(?:(?:on|from) )?(?:[0-3]?\d[/.-][0-3]?\d[/.-](?P<date>(?:19|20)?\d\d)|(?:19|20)\d\d-[01]\d-[0-3]\d)(?:[ T][0-2]?\d:[0-5]\d(?::[0-5]\d)?(?: ?[ap]m\b)?)?(?![\d/]|\.\d)'
  - '(?:in|from) (?:${month} )?(?P<year>(?:19|20)\d\d)\b(?!\s?(?:to\b|->|→|[\w/]*/))'
  - '(?:(?:on|in|from) (?:[0-3]?\d )?)${month}\b(?: [0-3]?\d\b(?![./]\d))?(?:,? (?P<date>(?:19|20)\d\d))?'
  - '(?:(?:at|@) ?)?(?P<clock>[0-2]?\d:[0-5]\d(?: ?[ap]m\b)?|[01]?\d ?[ap]m\b|(?:(?<=at )|(?<=@))0\d[0-5]\d\b)'

# The patterns above are tried only on a sentence that has one of these.
in_a_reference_or_when: '\d|\(at |\b(?:ago|earlier|previously|back|last|yesterday|${month})\b'

parts:
  number: '\d{1,7}(?:[.,]\d{1,4})?'
  range: '(?:-?${number}\s?(?:[-–]|to)\s?\+?${number}|(?:[<>≤≥]=?|less than|under|up to)\s?${number})'
  unit: '[a-zµμ%/×][\w%/^*µμ³⁹. ]{0,14}?'
  month: '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)'
  s: '\s?[/\\]\s?'

# Several values in a fixed order. Each group is an analyte.
shorthand:
  - '(?:cbc|fbc)\W{0,3}(?P<wbc>${number})\s?[>\\]\s?(?P<hemoglobin>${number})(?:${s}(?P<hematocrit>${number}))?\s?[</]\s?(?P<platelets>${number})'
  - '(?P<wbc>${number})\s?>\s?(?P<hemoglobin>${number})${s}(?P<hematocrit>${number})\s?<\s?(?P<platelets>${number})'
  - '(?:cbc|fbc)\W{0,3}(?P<wbc>${number})${s}(?P<hemoglobin>${number})${s}(?P<hematocrit>${number})${s}(?P<platelets>${number})'
  - '(?:bmp|chem ?7)\W{0,3}(?P<sodium>1\d\d)${s}(?P<potassium>${number})${s}(?P<chloride>${number})${s}(?P<bicarbonate>${number})${s}(?P<bun>${number})${s}(?P<creatinine>${number})(?:\s?[</]\s?(?P<glucose>${number}))?'
  - 'h\s?(?:/|&|and)\s?h\W{0,3}(?:(?:of|is|was|are|were) )?(?P<hematocrit>[2-5]\d(?:\.\d)?)\s?(?:/|and)\s?(?P<hemoglobin>1?\d(?:\.\d)?)(?!\d)'
  - 'h\s?(?:/|&|and)\s?h\W{0,3}(?:(?:of|is|was|are|were) )?(?P<hemoglobin>${number})\s?(?:/|and)\s?(?P<hematocrit>${number})'
  - '(?<=abg\W)\W{0,2}(?P<ph>[67]\.\d\d?)${s}(?P<pco2>${number})${s}(?P<po2>${number})(?:${s}(?P<bicarbonate>${number}))?'
  - '(?<=vbg\W)\W{0,2}(?P<ph>[67]\.\d\d?)${s}(?P<pco2>${number})'
  - 'tpr\W{0,3}(?P<temperature>${number})\s?[/,-]\s?(?P<pulse>\d{2,3})\s?[/,-]\s?(?P<breathing>\d{1,2})\b'
  - '(?:vs|vitals|vital signs|obs)\W{0,3}(?P<temperature>(?:3[4-9]|4[01]|9[5-9]|10[0-6])\.\d)\s?[/,-]\s?(?P<pulse>\d{2,3})\s?[/,-]\s?(?P<breathing>\d{1,2})(?=\s?[,-]\s?\d{2,3}/\d{2,3})'
  - 'qt${s}qtc[bf]?\W{0,3}\d{3}${s}(?P<qtc>\d{3})(?: ?ms\b)?'
# Parts that add up to a score.
sums:
  gcs: '(?:gcs\W{0,3})?e ?([1-4])\W{0,2}v ?([1-5])\W{0,2}m ?([1-6])\b'

# Values that have no name. Each pattern starts at the number. The sentence must match `needs`, and not `unless`.
nameless:
  - analyte: temperature
    pattern: '\d{2,3}(?:[.,]\d{1,2})?(?=\s?(?:°|º|℃|℉|deg)|(?<=[.,]\d)\s?[cf]\b)'
    unless: '\b(?:slr|straight leg|jv[dp]|bending|lying|held at|head up|irrigat\w+|calorics?|weather|sun|heatwave|outside|outdoors|season|abduct\w+|flex\w+|extension|rotation|angle|angulation|range of motion|leg raise|degrees of|curvature|dorsiflexion)\b'
  - {analyte: systolic, pattern: '(?:[7-9]\d|[12]\d\d)/(?:[3-9]\d|1[0-5]\d)(?![\d/])', unless: '(?:insulin|novolog|novolin|humalog|humulin|mix|rotation|flexion|extension|abduction|bending)\W{1,2}\d'}
  - {analyte: pulse, pattern: '\d{2,3}(?=\s?(?:bpm|beats))', unless: '\b(?:fo?etal|fo?etus|pacing|paced|set at)\b'}
  - {analyte: pulse, pattern: '(?:(?<=\brvr )|(?<=\brvr at )|(?<=\brvr to )|(?<=\brvr \()|(?<=\brvr, rate )|(?<=\brvr rate )|(?<=\baf, rate )|(?<=\baf rate ))[12]\d\d(?![\d/.]\d|\d|\s?m[gcl])'}
  - {analyte: oxygen_flow, pattern: '\d{1,2}(?:\.5)?(?=\s?(?:l|lpm|l/min|lit(?:re|er)s?)\s(?:of |via |by )?(?:o2|oxygen|nrb)\b)', unless: '\b(?:give|if|start|consider|no longer|off|stopped)\b'}
  - {analyte: pulse, pattern: '(?:(?<=\bsr )|(?<=\bnsr )|(?<=\bsr at )|(?<=\bsinus rhythm )|(?<=\bsinus rhythm at ))(?:[4-9]\d|1[0-4]\d)(?=\s?(?:[,.;](?!\d)|$|\n))', needs: '\b(?:ecg|ekg|sinus|nsr|monitor|telemetry)\b'}
  - {analyte: breathing, pattern: '\d{1,2}(?=\s?breaths)'}
  - {analyte: saturation, pattern: '\d{2,3}(?=\s?%\s?(?:on\s)?(?:ra|room air|air|oa|\d{1,2}\s?l)\b)'}
  - {analyte: saturation, pattern: '(?:[6-9]\d|100)(?= on (?:ra|room air|air)\b)', unless: '\b(?:gradient|a-a|pa?o2|pa?co2|gas|[av]bg)\b'}
  - {analyte: oxygen_flow, pattern: '(?:(?<=\bon )|(?<=%\s)|(?<=o2 )|(?<=o2: )|(?<=oxygen: )|(?<=device: )|(?<=therapy: )|(?<=delivery: )|(?<=o2 at ))\d{1,2}(?:\.5)?(?=\s?(?:l|lpm|lit(?:re|er)s?)\b)', needs: '%|\b(?:o2|oxygen|sats?|spo2|nc|nasal|mask|nrb)\b'}
  - {analyte: fio2, pattern: '(?<=\bon )\d\d(?=\s?%\s?(?:o2|oxygen|venturi|fio2))'}
  - {analyte: ph, pattern: '(?<=[av]bg )[67][.,]\d\d?'}
  - {analyte: pain_score, pattern: '(?:10|\d)\s?/\s?10(?![\d/])', needs: 'pain|ache|\bcp\b|severity', unless: '\b(?:on|since) \d\d?/10'}
  - {analyte: burn_area, pattern: '\d{1,2}(?=\s?%\s?(?:tbsa|bsa|(?:total |of )?body surface|burns?\b))'}
  - {analyte: weight, pattern: '(?:^|(?<=[,(.] )|(?<=\()|(?<=\d[mf] ))\d{1,3}(?:\.\d)?(?=\s?kg(?:\s?[,.;)]|$))', unless: 'los[st]|gain|lift|born|birth|down|weight'}
  - {analyte: height, pattern: '\d{1,3}(?:\.\d\d?)?(?=\s?(?:cm|m|inches|ft)\b[^.,]{0,20} tall\b)'}
  - {analyte: pack_years, pattern: '\d{1,3}(?=\+?[\s-]{0,3}(?:pack|pk)[\s/-]{0,3}(?:year|yr))'}
  - analyte: alcohol_a_week
    pattern: '\d{1,3}(?=(?:-\d{1,3})?\+?\s?(?:u|units?|(?:standard |std )?drinks)\s?(?:of alcohol |etoh )?(?:/\s?|a |per |each |every )?(?:week|wk|pw)\w{0,2}\b)'
    unless: &not_alcohol '\b(?:insulin|lantus|heparin|blood|prbc|transfus\w+|epo|vitamin|energy drinks|soft drinks|coffee|soda)\b'
  - analyte: alcohol_a_day
    pattern: '\d{1,2}(?=(?:-\d{1,2})?\+?\s?(?:units? (?:of )?(?:alcohol|etoh)|(?:standard |std )?drinks|beers|pints|cans of (?:beer|lager|cider))\s?(?:/\s?|a |per |each |every )?(?:day|daily|d|night|nightly)\b)'
    unless: *not_alcohol
# After a saturation, this says that no oxygen is given.
on_air: '\s?[(,]?\s?(?:on |in |breathing )?(?:room air|air|ra|r/a|oa|ora)\b\)?'
# So does this row of a chart.
air_row: '(?:o2|oxygen|fio2)(?: (?:device|flow|therapy|delivery))?: ?(?:room air|air|ra|r/a)\b'
# Straight before a value with a comparator, this makes it a limit at which to act: "hold metoprolol for HR <55".
before_a_limit: '(?:\b(?:if|unless)|(?:^\s*|[,:] |\b(?:please|to) )(?:hold|withhold|notify|call|page|bleep|inform|escalate)\b[^.;:]{0,30} (?:for|when)) $'
# After one, this makes it part of the laboratory's comment, if the result itself has been given.
after_a_limit: '\s(?:suggests?|indicates?|excludes?|rules? out|makes|has a|(?:is|are) (?:consistent|suggestive|diagnostic|considered|associated)|may)\b'
# A value in this range is a temperature even with no unit, if nothing before it can be its name.
bare_temperature: '(?:3[5-9]|4[01]|99|10[0-5])[.,]\d'
