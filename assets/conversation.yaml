# What typed messages mean in the chat. Lists are phrases; the rest are regular expressions, matched whatever the case.

# ---- Answers to the question on screen
answers:
  present: "yes; yeah; yep; yup; y; yea; correct; true; present; positive; pos; +ve; indeed; absolutely; definitely; sure; i do; i have; i did;
    he does; she does; he has; she has; he is; she is; he did; she did; it does; it is; there is; a little; a bit; a lot; a little bit;
    sometimes; occasionally"
  absent: "no; nope; nah; n; none; never; negative; neg; -ve; absent; denies; denied; denies it; denies this; denies that; false; not really;
    not at all; nothing; nil; neither; none of these; none of those; none of them; none of that; none of the above; he does not; she does not;
    he doesn't; she doesn't; he is not; she is not; he isn't; she isn't; he hasn't; she hasn't; it does not; it doesn't; it is not; it isn't;
    i don't think so; i do not think so; not that i know of; not that we know of; not that she knows of; not that he knows of;
    normal; fine; unremarkable; nad; wnl; within normal limits; nothing abnormal; nil acute; nothing acute; all clear; all ok; all good; all stable"
  possible: maybe; perhaps; possibly; probably; i think so; i guess; could be; kind of; sort of; equivocal
  unknown: "unknown; not known; do not know; don't know; dont know; i do not know; i don't know; not sure; i am not sure; i'm not sure; unsure;
    no idea; cannot say; can't say; cannot tell; can't tell; cannot remember; can't remember; skip; pass; idk; dunno; n/a; not available"
# Anywhere in a short reply, this says that it has not been done. That is not known, and never normal.
not_done: '\b(?:yet|pending|await\w*|waiting|ordered|requested|sent|in progress|on (?:its|the) way|to follow|declined|refused|(?:not|never|\w+n''?t)(?: been)? (?:done|checked|tested|asked|measured|taken|performed|examined|back|available|recorded)|will (?:do|check|ask|get|send))\b'
# Words that add nothing to an answer: "they are all normal, thanks".
padding: uh um er erm oh well hmm ah okay ok so all both they they're it's its it is was are were those these completely entirely thanks thank you
  doctor doc sorry came back result test looks still but and no not the a for on been done
# What else denies every option of a question about these findings and their kinds.
normal_for:
  ecg_abnormal: sinus rhythm; normal sinus rhythm; normal sinus; sinus; nsr; sr; no changes; no acute changes; no ischaemic changes; no ischemic changes
  xray_chest_abnormal: clear; lungs clear; clear lung fields
  pregnancy_test_positive: not pregnant
opening_no: '\W*(?:no|nope|nah)\s?(?:,|[-–—]\s)'
# After "no," one of these shows that the "no" answered the question, and that something else follows.
goes_on: '(?:but|just|only|though|although|however|and|also|(?:he|she) also)\b'
# Around a unit that is given alone: "sorry, it's in mmol/L".
before_unit: '\W*(?:(?:sorry|oh|yes|it''?s|that''?s|it|that|the|units?|is|was|are|in|we|use)\b\W*)*'

# ---- Opinions. The diagnosis follows the frame.
# After these it may be any words that are no symptom.
opinion: '\b(?:(?:i|we)(?:''m| am|''re| are)? (?:still |really |do )?(?:think|thinking|suspect|reckon|believe|feel|guess|bet|sure|worried|concerned)(?: that)? (?:it|this|that)(?:''?s| is| could be| might be| may be| must be)|(?:my|our) (?:\w+ )?(?:diagnosis|dx|impression|guess|hunch|money|bet) is(?: on)?|(?:working|provisional) (?:diagnosis|dx)(?: is| of|:)?|(?:treating|treat|managing) (?:\w+ )?as)\s(?!(?:been|worse|better|getting|on|in|from|about|more|less|only|around|since|\d))'
# After these it must be a condition's name.
opinion_of_condition: '\b(?:(?:i|we)(?:''m| am|''re| are)? (?:still |really |do )?(?:think|thinking|suspect|suspecting|reckon|believe|favou?r|worried about|concerned about|leaning towards?)(?: that)?(?: (?:he|she|they)(?: has|''s got| have| (?:is |''s )?having| (?:may|might|could) have))?|(?:triage|(?:the )?(?:gp|paramedics?|crew|reg|registrar|surgeons?|medics))(?: has| have)? (?:put|thinks?|thought|reckons?|called it|queried)(?: (?:it''?s|it is|it was))?|(?:looks|sounds|seems|feels|smells) like|(?:could|might|may|must|has to) be|(?:this|it)(?:''s| is)(?: (?:just|probably|likely|clearly|definitely))?|probably|likely|presumably|query|(?:treating|treat) (?:\w+ )?for)\s'
# A diagnosis that is followed by this is history.
history: '\W*(?:in (?:19|20)\d\d|\w+ (?:years?|months?) ago|last year|before|previously|in the past|as a child|since|for \w+ years)'
qualifiers: '(?:(?:an?|the|just|probably|maybe|not|more|early|acute|bad|simple|mild|severe)\s+)*'
alternatives: '\s*(?:,|/|\bor\b|\bvs\b\.?|\bversus\b)\s*'
# A message that ends with a question mark is a statement only if it has none of these.
asking: '\b(?:what|why|how|when|where|who|which|if|whether|should|could|would|can|does|do|any|mean|means|cause|causes)\b|^\W*(?:is|are|was|in|for|with|given)\b'
dangling: '\b(?:in|of|for|with|from|to|and|or|after|vs|versus|suggests?|exclude|excludes|rule out|rules out)\W*$'

# ---- Change
# Said beside a finding, this makes it the present state: "no wheeze now".
now: '\b(?:now|no longer|any ?more|no more|no further|currently|since then|on (?:review|reassessment|recheck)|(?:after|post|following) (?:the |a |\w+ )?(?:\w*(?:treatment|fluids?|bolus|nebs?|nebuli[sz]ers?|analgesia|oxygen)|salbutamol|albuterol|paracetamol|acetaminophen|morphine|gtn|adrenaline|epinephrine|naloxone))\b'
# "Hypotensive on arrival" is over if a normal value follows that is said to be later.
at_first: '\b(?:initially|at first|(?:on|at) (?:arrival|admission|presentation|triage|scene))\b'
since_then: '\b(?:now|today|currently|repeat|latest|improved|recovered|responded|(?:after|post|following) [\w. ]{0,20}(?:fluids?|bolus|saline|resus\w*|treatment|transfusion))\b'
correction: '^\W*(?:no,? )?(?:correction|actually|sorry|apologies|i meant?|my mistake|scratch that|to correct|in fact|i was wrong|oops|typo|make that)\b'
sides: {left: '\b(?:left|lt|lif|llq|luq|(?-i:L))\b', right: '\b(?:right|rt|rif|rlq|ruq|(?-i:R))\b'}
other_side: '^(?=.*\b(?:sorry|oops|actually|meant)\b)\W*(?:(?:sorry|no|oops|actually|i meant|it.s|the)\W+)*(?:other|opposite) (?:side|leg|arm|eye|ear|knee|hip|foot|hand|one)(?:\W+sorry)?\W*$'
# A whole message that puts a finding in the past: "the rash was last year".
was_long_ago: '^\W*(?:the|that|his|her) (?:\w+ ){1,3}(?:was|were) (?:\w+ ){0,3}(?:ago|last year|in \d{4})\W*$'
# A number in place of another, and in place of the last value.
number_for_number: '(?<![\w./])(?P<meant>\d[\d./]*),? (?:not|rather than|instead of) (?P<wrong>\d+(?:[./]\d+)?)(?:\W+sorry)?\W*$'
number_alone: '^\s*(?:\*|(?:sorry|typo|oops|correction|i meant|make that)\W+|(?=[\d./]+\*))\s?(?P<meant>\d+(?:[./]\d+)?)[\s*.]*$'
# A whole message that disowns a test's last value and gives the true one: "that pulse was a guess, I counted 130".
disowned_value: '^\W*(?:(?:sorry|oops|actually|no)\W+)*(?:(?:that|the|his|her) )?(?P<name>[a-z][a-z0-9 ]{0,20}?)(?: (?:of )?[\d./]+%?)? (?:was|is) [^,.;]{0,20}\b(?:wrong|guess|estimate|error|mistake|typo|old|last (?:week|month|year)|bed \d+|another patient|someone else)\b[^,.;]{0,15}[,.;] (?:but )?(?:today[''’]?s|today|hers|his|it|the (?:real|actual|correct|true) \w+|i (?:counted|got|get|make it|measured))(?:[''’]s| is| was)?(?: actually)? (?P<meant>\d+(?:[./]\d+)?)%?[\s.!]*$'
# This takes back the last value of the test that it names.
takes_back: '^\W*(?:sorry\W+)?(?:please )?(?:ignore|disregard|scratch|forget|delete) (?:that|the|this|his|her) (?:last )?(?P<name>[a-z][a-z0-9 -]{0,24}?)(?: result| value| reading)?(?=\s?[,.;!]| -|\s*$)'
# A whole message that says when, or whose, the last results were.
results_were: '^\W*(?:(?:sorry|oops|actually|no)\W+)*(?:those|these|that|the) (?:(?P<vitals>obs|observations|vitals)|bloods|blood tests|labs|results?|values|numbers) (?:were|was|are|is) (?:actually )?(?:(?P<old>old(?: ones)?|(?:from )?(?:last (?:year|month|admission)|(?:\w+ ){0,2}(?:months?|years?) ago|(?:in )?(?:19|20)\d\d))|(?:for |from |on )?(?:the wrong|another|a different) (?:patient|pt)(?:''?s)?|(?:someone|somebody) else''?s)(?:\W+sorry)?\W*$'
# A value that goes back to the last test, whatever was said between.
repeated: '^\W*(?:the )?(?:repeat|rpt|recheck)(?:ed)?(?: is| was| now)?[ :=]{1,3}\d'
# A test that is awaited, and a whole message that gives its result.
awaited: '(?:^|[,.;] |\band )(?:the |her |his )?(?P<name>[a-z][a-z0-9-]*(?: [a-z0-9-]+){0,2}?) (?:is |has been |still )?(?:not back|not done yet|pending|awaited|sent|requested|ordered)\b'
its_result: '^\W*(?:(?:it|that|result)(?:[''’]?s| is| was| has)?(?: (?:come|came))?(?: back)?|(?:came|come) back|back)(?: now)?(?: as| at)?\W{1,3}(?:(?P<high>positive|pos|\+ve|raised|high|elevated)|(?P<normal>negative|neg|-ve|normal)|(?P<value>[<>]?\d[^\n]{0,20}?))[\s.!]*$'
# This opens a message about a symptom that had gone.
came_back: '^\W*(?:(?:and|but|now|oh)\W+)*(?:it|(?:the |his |her )?pain)(?:[''’]?s| is| has)? (?:(?:come |came )?back|returned|recurred|started again)(?: again| now)?(?=\s?[,.;!]| and| but| worse|\s*$)'
# This opens a message about the one symptom that the message before denied.
has_it_now: '^\W*(?:(?:and|but|oh|update)\W+)*(?:now (?:s?he |pt |patient )?(?:has|has got) (?:one|it|some)|(?:(?:s?he|pt|patient) )?(?:now (?:has|has got) (?:one|it|some)|(?:has|has got) (?:one|it|some) now|does now))(?=\s?[,.;!]| -| and | but |\s*$)'
# What follows this is what was wrong.
instead_of: '\b(?:not|rather than|instead of)\s'

# ---- Whose file it is. The group is the value.
identifiers:
  record number: '\b(?:mrn|nhs (?:no|number)|hospital (?:no|number)|patient id|medical record (?:no|number))\W{1,4}([a-z]{0,3}\d[\d -]{2,14}\d)'
  date of birth: '\b(?:dob|d\.o\.b|date of birth)\W{1,4}(\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4})'
  name: '(?m:^)[ \t]*(?:patient(?:''s)? name|patient|name|re)[ \t]*:[ \t]*(?:(?:mrs?|ms|miss)\.? )?((?-i:[A-Z])[\w''-]+,? (?-i:[A-Z])[\w''-]+)'
