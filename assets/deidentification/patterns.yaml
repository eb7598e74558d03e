# Identifiers that have a shape. Model-written. Patterns ignore letter case and white space; <name> stands for a part.
# Where a pattern has a group named `it`, only that group is the identifier.
parts:
  month: (?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)
  day: (?:3[01]|[12]\d|0?[1-9])
  mm: (?:1[0-2]|0?[1-9])
  th: (?:st|nd|rd|th)
  year: (?:(?:19|20)\d\d|['’]\d\d)(?!\d)
  unit: (?![ ]?(?:%|(?:mg|mcg|g|kg|ml|l|mm|cm|mmhg|mmol|units?|iu|cells|copies|times|x|minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|tabs?|tablets?|pain|strength|power|murmur|systolic)\b|/[a-zµμ]))
  old: (?:9\d|1[01]\d|12[0-5]|ninety(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?|(?:one|a)[ ]hundred(?:[ ]and[ ]\w+)?)
  label_end: (?:[ \t]*(?:[:=\#.]|no\b|nr\b|num\b|number\b|id\b|is\b|code\b)){0,4}[ \t]*
  code: (?:[a-z]{1,6}[-_]){0,3}[a-z]{0,8}\d[a-z\d]*(?:[-_/.][a-z\d]+|[ ]\d{2,}\b<unit>){0,8}
  patient_word: (?:patient|pt|hosp|hospital|unit|ur|record|rec|chart|case|casenote|file|folder|clinic|reg|registration|ip|op)\.?[ ]?(?:id|no|nr|num|number|\#)
  group_end: \b<unit>(?![ /-]?(?:y|yo|y/o|yrs?|[mf]|male|female|man|woman)\b|/\d)
  proper: (?-i:[A-Z\d])[\w'’/-]{0,30}+(?!:)
  postcode: \b[a-z]{1,2}\d[a-z\d]?[ ]\d(?!mg|ml|cm|mm|hr|am|pm|st|nd|rd|th|yr|wk|lp|ln)[abd-hjlnp-uw-z]{2}\b
  house: (?:(?:flat|apt|apartment|unit)\.?[ ]\d{1,4}[a-z]?,?[ ])?\d{1,5}[a-z]?\b<unit>(?![ ](?:ft|feet|m|met(?:er|re)s)\b),?[ ]
  titled: (?-i:[A-Z][a-z'’][\w'’-]{0,30}+)
  # These end a street's name too, but alone they prove nothing: "6 minute walk", "2 view chest film".
  weak_street: (?:walk|view|rise|approach|hill|green|croft|end|vale|mount|park|yard|gate|chase|bank|fields?|meadows?|cottages?|path|loop|run)
  street: (?:(?:[a-z'’]{2,20}[ ]){1,2}?<weak_street>\b|<titled>(?:[ ]<titled>){0,3}(?=[,.;)]|[ ]*\r?$|[ ](?:with|in|and|alone|since|near)\b))
rules:
  - {kind: EMAIL, rule: e-mail address, pattern: '(?<![\w.+-])[\w.+''-]{1,64}@[\w-]+(?:\.[\w-]+)+'}
  - kind: URL
    rule: web address
    pattern: \b(?:https?://|ftp://|www\.)[^\s<>"]*[^\s<>".,;)?] | (?<![\w.-])[\w-]{2,63}(?:\.[\w-]{1,63}){0,4}\.(?:com|org|net|edu|gov|nhs\.uk|co\.uk)\b(?:/[^\s<>"]*[\w/])?
  - kind: ID
    rule: network address
    pattern: (?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d) | \b(?:[\da-f]{2}[:-]){5}[\da-f]{2}\b | \b(?:[\da-f]{1,4}:){7}[\da-f]{1,4}\b | \b[\da-f]{4}(?::[\da-f]{1,4}){0,5}::[\da-f:]{1,30}
  - kind: DATE
    rule: date in figures
    pattern: >-
      \b(?:19|20)\d\d([-/.])<mm>\1<day>(?:t\d\d:[\d:.]+(?:z|[+-]\d\d:?\d\d)?)?(?!\d)
      | (?<![\d/])(?<!\d\.)(?:<mm>([-/.])<day>\2|<day>([-/.])<mm>\3)(?:(?:19|20)\d\d|\d\d)(?![\d/]|\.\d)<unit>
      | (?<![\d/.])<mm>[/-](?:19[2-9]|20[0-4])\d\b<unit> | \b(?:19|20)\d\d-(?:0[1-9]|1[0-2])\b
  - kind: DATE
    rule: day and month after a cue
    # "On 3/7" is a date; "for 3/7" and "since 3/7 ago" are durations, and "on 1/2 tablet" is a dose.
    pattern: \b(?:on|since|dated?|dob|until|admitted|discharged|seen)[ :]+(?P<it>(?!1/2\b)(?:<mm>/<day>|<day>/<mm>))\b(?![/.]\d|[ ]ago)<unit>
  - kind: DATE
    rule: date in words
    pattern: >-
      \b<day><th>?(?:[ ]of[ ]|[ ./-]{0,2})(?!may[ ](?!\d)(?:be|have|not|also|need)\b)<month>(?![a-z])(?:\.?,?[ /-]?<year>|[/-]?\d\d\b)?
      | \b<month>\.?[ /-]{0,2}(?:the[ ])?<day><th>?\b(?![/.]\d)<unit>(?:,?[ /-]{0,2}<year>)?
      | \b<month>\.?,?[ /-]{1,2}(?:of[ ])?<year>
  - kind: DATE
    rule: month alone
    pattern: \b(?:in|since|last|this|next|until|during|early|late|mid)[ -](?P<it>january|february|march|april|(?-i:May)|june|july|august|september|october|november|december)\b
  - kind: DATE
    rule: year of birth
    pattern: \b(?:dob|d\.o\.b\.?|born(?:[ ]in)?|(?:date|year)[ ]of[ ]birth)[ :]+(?P<it>(?:19|20)\d\d|\d{6,8})\b
  - kind: AGE
    rule: age over 89
    pattern: (?<![\d./])\b(?P<it><old>(?:\.\d)?)(?=[ -]{0,2}(?:y(?:ea)?rs?\.?[ -]{0,2}(?:old|of[ ]age|male|female|man|woman)|y[./ ]?o[mf]?\b|y\b|yrs?\b|years?[ ]*[,.]|th[ ]birthday))
  - kind: AGE
    rule: age over 89 after a cue
    pattern: \b(?:aged?(?:[ ]of|[ ]is)?|turn(?:ed|s)|s?he[ ]is|patient[ ]is)[ :=]{1,3}(?P<it><old>)\b(?![./]\d|[ ]?(?:%|kg|lb|cm|days|weeks|months))
  - kind: AGE
    rule: age over 89 with sex
    # Only where a note opens, since "101 F" elsewhere is a temperature.
    pattern: (?:^[ ]*|\b(?:a|pt|patient)[ :]+)(?P<it>9\d|10\d)[ ]?(?:[mf]|male|female|man|woman)\b(?![ ](?:fever|temp))
  - kind: AGE
    rule: age over 89 with sex, where it is no temperature or distance
    pattern: (?<![\d./])\b(?P<it>9\d|10\d)(?=(?-i:M)\b|[ ](?:male|female|man|woman)\b|(?<=9[0-4])f\b)
  - kind: AGE
    rule: age over 89 with sex, where a sentence introduces the patient
    pattern: >-
      (?<=[.;!?][ ])(?<!temp\.[ ])(?P<it>9\d)(?=[ ]?f[ ](?:with|w/|who|presents|presenting|presented|c/o|biba|from)(?!\w))
  - {kind: AGE, rule: age over 89 after the sex, pattern: '(?<![\w/°])(?-i:[MF])[ ]?/[ ]?(?P<it>9\d|10\d)\b(?![./]\d)<unit>'}
  - kind: ID
    rule: national insurance or Medicare number
    pattern: >-
      \b[a-z]{2}[ ]?\d\d[ ]?\d\d[ ]?\d\d[ ]?[a-d]\b | \b[1-9][a-z][a-z\d]\d[- ]?[a-z][a-z\d]\d[- ]?[a-z]{2}\d\d\b
  - kind: ID
    rule: social media handle
    # "@home" and "@2L" mean "at".
    pattern: >-
      (?<![\w@])@(?:[a-z]{1,30}_|[a-z]{3,30}(?:\d|\.[a-z]))(?:[\w.]{0,30}\w)?
  - kind: ID
    rule: social media handle after a cue
    pattern: \b(?:as|handle|username|twitter|instagram|tiktok|snapchat|telegram)[ :]+(?P<it>@[a-z]\w{2,30})
  - kind: ID
    rule: number plate
    pattern: \b(?:plate|registration|reg)<label_end>(?P<it>(?-i:[A-Z]{1,3}\d{1,4}[ -]?[A-Z]{3}|[A-Z]{2,3}[ -]\d{3,4}))\b
  - kind: PHONE
    rule: telephone number
    pattern: >-
      (?<![\w.])(?:\+?1[ .-]?)?(?:\(\d{3}\)[ .-]?|\d{3}[.-])\d{3}[ .-]\d{4}(?!\d)(?:[ ]?(?:x|ext\.?)[ ]?\d{1,5})?
      | (?<!\w)\+\d{1,3}(?:[ .-]?\(?\d\)?){7,12} | (?<![\w.])\(?0\d{2,4}\)?[ -]\d{3,4}[ -]?\d{3,4}\b
      | \b\d{3}[ ]\d{3}[ ]\d{4}\b<unit> | (?<![\w.-])\d{3}-(?!\d\d00)\d{4}\b<unit>
  - kind: PHONE
    rule: number after a telephone label
    pattern: \b(?:tel|telephone|phone|ph(?=[:\#][ ]?\d{3})|fax|mobile|pager|bleep|ext|call)<label_end>(?P<it>\(?\d{3}[\d ().-]{0,14}\d)\b<unit>
  - kind: ID
    rule: patient number after a label
    # A deletion finds a patient's consultations by this rule and by "long number". "Pt no T2DM" and "Ur 1200" are none.
    pattern: >-
      \b(?:(?:mrn|patient[ ]?id)<label_end>(?=[\w-]{0,40}\d)
      | (?:urn|uhid|crn|nhi|chi|nhs|pas|h/?n|(?:ur|chart|emr|ehr)(?=[ :\#]{1,3}[a-z]{0,3}\d{5})
      | <patient_word>)(?![a-z])<label_end>(?=(?:[a-z_-]{0,8}\d){3})(?=\d*+<unit>))
      (?P<it>\w[\w-]{3,40})
  - kind: ID
    rule: patient number in groups
    # "RX 440917" and "44 09 17". A deletion goes by this rule too, so an age that follows must stay out of it.
    # "Pt no SOB 120/80" is none.
    pattern: >-
      \b(?!(?:pt|patient)[ ]no[ ][a-z]+[ ]\d{1,5}\b)
      (?:mrn|urn|uhid|crn|nhi|chi|nhs|pas|h/?n|<patient_word>)(?![a-z])(?><label_end>)(?=(?:[a-z /.-]{0,7}\d){5})
      (?P<it>(?!(?:was|of|and|for|dob|tel)\b)[a-z]{1,4}(?:[ /.]|[ ]-[ ])\d{4,12}[a-z]?\b<unit>
      | (?:[a-z]{1,4}(?<!dob)[ -]?)?\d{1,4}(?:(?:[ .-]\d{2,6}){1,4}<group_end>|(?:/\d{2,8}){1,3}\b))
  - kind: ID
    rule: code after a label
    pattern: >-
      \b(?:mrn|ssn|nhs|npi|dea|vin|udi|imei|id|identifier|acct|account|accession|licen[cs]e|certificate|passport|serial|s/n|plate
      |policy|insurance|ins|medicare|medicaid|member|beneficiary|subscriber|claim|social[ ]security|med(?:ical)?[ ]?rec(?:ord)?
      |(?:record|chart|case|plan|group|hospital|unit|patient|encounter|visit|device|reference|ref|registration|study)(?=[ ]?(?:\#|no\b|num)|:[ ]?[a-z-]*\d{4}))
      (?![a-z])<label_end>(?=[\w/. -]{3})(?!\d{1,3}(?:[ -]?(?:y|[mf]\b|d[a ]|w|mo)|[ ,.;][ ]?[a-z]))(?P<it><code>)<unit>
  - kind: ID
    rule: long code
    pattern: >-
      \b\d{3}[- ]\d\d[- ]\d{4}\b | \b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b | \b\d{4}(?:[ -]\d{4}){2,3}\b
      | (?<![\w.,-])\d{3,}(?:-\d{2,}){2,5}\b<unit> | (?:(?<=\#)|(?<=\#[ ]))[a-z]{0,5}-?\d{4,}[\w-]*
      | (?<![\w-])(?!rs\d)(?:[a-z]{1,6}-){0,2}[a-z]{1,6}-?\d{5,}[\w-]* | (?<![\w.])\d{5,20}-?[a-z]{2,4}\d*\b(?<!iu)(?<!mg)(?<!ml)(?<!mcg)(?<!ul)
      | \b(?=(?:[a-z]*\d){5})(?=(?:\d*[a-z]){3})[a-z\d]{11,40}\b(?<!mg)(?<!ml)(?<!units)(?<!mmhg)
  - kind: ID
    rule: long number
    # A count or a level of six figures is nearly always round, or has a unit.
    pattern: (?<![\w.])(?!\d{3,4}000\b)(?:\d{7,}|(?<![a-z][ ])\d{6})\b(?!\.\d)<unit>
  - kind: PLACE
    rule: address after its label
    # It runs for as long as its words have capitals or figures.
    pattern: >-
      (?<!to[ ])\baddr(?:ess)?[ ]?:[ ]*(?P<it><proper>(?:,?[ ](?:(?:of|the|on|upon)[ ]){0,2}<proper>){0,15})(?=[,.;]|[ ]*\r?$|[ ]{2}|[ ]\w+:)
  - kind: PLACE
    rule: house and street where someone lives
    pattern: >-
      \b(?:(?:live[sd]?|living|reside[sd]?|residing|resident|staying)(?:[ ]alone|[ ]with(?:[ ][a-z]{1,15}){1,2})?[ ]at
      | (?:home|address)[ ]is | home[ ]address)[ :]+(?P<it><house><street>)
  - kind: PLACE
    rule: house and street before a postcode
    pattern: (?<![\w./-])<house><titled>(?:,?[ ]<titled>){0,5},?[ ]<postcode>
  - kind: PLACE
    rule: postal code
    pattern: >-
      \b(?:zip|zipcode|postcode|postal|p\.?o\.?[ ]box|apt|apartment|suite)<label_end>(?P<it>\d[\w-]*)
  - kind: PLACE
    rule: postal code by shape
    pattern: \b\d{5}-\d{4}\b | <postcode> | \b[a-z]\d[a-z][ ]\d[a-z]\d\b
  - {kind: PLACE, rule: coordinates, pattern: '-?\b\d{1,2}\.\d{4,},[ ]?-?\d{1,3}\.\d{4,}'}
