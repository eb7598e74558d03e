# The grammar by which the chat cuts a message into statements and questions. What a question means is learnt from
# wordings.yaml. Each value is a regular expression or a list of them, matched without regard to case.

# Each word, and how it is typed in haste.
spelt_out:
  what: wot wat wht waht
  what's: wots wats
  should: shd shud shld shoud shoudl
  could: cld cud coud
  would: wld wud wd
  outpatient: outpt
  ultrasound: u/s
  does: deos
  exacerbation: exac exacerb
lead_in: '(?:(?:ok(?:ay)?(?! (?:to|for)\b)|and|but|so|also|then|well|hmm+|now|thanks|thank you|please|right|just|hypothetically|out of interest|quick question|question)\b[\s,.:-]*)*'
# These ask, with or without a question mark.
asks:
  - 'what(?:''?s| if| about| is| are| was| were| do| does| did| would| should| could| can| causes?| else| next| now| happens| makes| tests?| changes)\b'
  - 'what (?:\S+ ){1,4}(?:should|shall|do|does|can|could|would|am|are) (?:i|we|you|he|she)\b'
  - 'what (?!(?:he|she|they|the|his|her|mum|dad|pt|patient|looks?|looked|seem\w*|appear\w*|sound\w*|started|began|felt|little)\b)\w'
  - 'who (?:else\b|(?:\w+ ){1,2}(?:this|these)\b(?! (?:morning|afternoon|evening|week|month|year)))'
  - '(?:safe|ok|okay|alright) to (?:send|give|discharge|start|use|prescribe)\b(?!.*\b(?:per|says?|said)\b)'
  - '(?:write|draft|calculate|interpret|work out)\b'
  - 'why(?! (?:here|attend|present|seen|referred|admitted))\b'
  - 'how (?:do|does|did|is|are|was|were|to|about|would|should|could|can|come|likely|common|much|many|long|often|sure|urgent|serious|confident|soon|fast|bad|sick|severe|worried|risky|high|low|\w+ly)\b'
  - '(?:where|when|who|how)''?s (?:he|she|it|the|this|that|his|her|best)\b'
  - 'any (?:problems?|issues?|reason|point|role|need|risk|harm|chance|value|benefit) (?:with|in|for|of|to|not|this|it)\b(?!.*\b(?:denied|nil|none|no)\b)'
  - '(?:when|where|who) (?:do|does|did|is|are|to|would|should|could|can|needs?|gets?)\b'
  - 'which (?!.*\b(?:is|was) (?:unclear|unknown|not known)\b)'
  - '(?:is|are|was|were|does|do|did|can|could|should|shall|would|will|might|may|must|am)(?:n''?t)? (?:i|we|you|he|she|they|it|this|that|these|those|there|the|his|her|their|our|any|anything)\b(?!.*:)'
  - '(?:has|have|had)(?:n''?t)? (?:(?:i|we|you|he|she|they|there|anyone|the patient)\b|(?!not\b)(?:[\w''-]+ ){1,4}been (?:excluded|ruled|counted|considered))'
  - '(?:can|could|does|do|would|will|might|should|are) (?!(?:not|no|never|now|also|only|still|just|barely|hardly|\w+ly|be|have|on|like|need|walk|feel|get|see|hear|eat|drink|smoke|take|use|report|admit|complain|say|tell|stand|sit|lie|move|bear|speak|swallow|pass|manage|climb|open|recall|remember|sleep|wake|look|seem|appear|hurt|work|palpate|tolerate|bend|breathe|cough|vomit|faint|start|give|do|go|come|keep|sometimes|often)\b)(?:[\w''-]+ ){2}'
  - 'is (?!on\b|not\b|now\b)(?:[\w''-]+ ){1,4}(?:likely|possible|typical|relevant|related|linked|excluded|significant|worrying|common in|seen in|usual in|consistent with|a (?:feature|sign|symptom|cause|risk|red flag))\b'
  - 'is \d[\d./]*%? (?:too |a bit )?(?:high|low|fast|slow|normal|ok|bad|enough)\b'
  - '(?!.*\b(?:(?:un)?sure|(?:un)?certain|knows?|unknown|idea|unclear|say|recall|remember)\b)(?:[\w/''-]+ ){1,4}(?:when|how (?:often|soon|long(?: for)?))\W*$'
  - '(?:not|just|can''?t be|couldn''?t be) (?:[\w''-]+ ){1,3}(?:is|could|can) (?:it|he|she)\W*$'
  - 'who (?:\w+s|will \w+) (?:her|him|them|it)\b'
  - 'any (?:precautions|advice|thoughts|ideas)\W*$'
  - '(?:first|next|top|main) (?:\w+ )?(?:things?|steps?) to\b'
  - '(?:a )?(?:few|couple of) (?:lines|words|sentences) (?:for|to) (?:the|his|her)\b'
  - &relays '(?:[\w'']+ ){1,3}(?:ask(?:s|ing)|wants? to know|would like to know|wonder(?:s|ing)) (?:if|whether|what|when|how|why)\b(?!.*[,;:])'
  - 'is (?:[\w''-]+ ){1,2}(?:ok|okay|safe|alright|all right) (?:(?:with|given) (?:his|her) (?!\w+ing\b)(?:kidneys?|liver|asthma|allerg\w+|warfarin|egfr|renal)|for (?:him|her))\b'
  - '(?:wondering|curious) (?:if|whether|what|why|how|about)\b'
  - 'if (?:the|there|his|her)\b(?!.*\b(?:he|she|it|gets|becomes|feels|hurts)\b)'
  - '(?:[\w''-]+ ){1,3}(?:causes|differentials?|ddx|work-?up|guidelines?|protocol)\W*$'
  - '(?:tell|show|give|remind|teach|help) (?:me|us)\b'
  - '(?:explain|describe|compare|list|define|summari[sz]e|look up|search|suppose|supposing|assume|assuming|imagine|pretend|let''?s say|say (?:the|he|she|they|there|it))\b'
  - 'i(?: wonder| was wondering|''?m wondering|''?d like to know| want to know| need to know| would like to know)\b'
  - 'anything (?:else|more|(?:i|we|you|u) |to |(?:he|she) takes |(?:on|in) (?:his|her|the) )\b(?!.*\b(?:makes|hurts|comes back|is vomited)\b)'
  - '(?:[\w/''-]+ ){1,4}(?:any (?:good|use|point)|worth (?:it|doing|trying)|worthwhile|or (?:wait|straight to))\b'
  - '(?!(?:no|not|nil|never|denies|he|she|they|worse|better)\b)(?!.*\b(?:(?:un)?sure|(?:un)?certain|knows?|unknown|unclear|recall|remember|whether|either|takes?|took|was|were)\b)(?:[\w/''-]+ ){1,4}(?:(?:before or after|after or before)\b(?! (?:meals?|food|eating|exercise|sex|periods?|\w+ing)\b)|first or\b(?! second)|(?:now|today|tonight) or (?:later|after|once|in the|tomorrow|not)\b|or not\W*$|yes or no\b)'
  - '(?:any |our |local )?(?:guidance|guidelines?|protocols?|policy) (?:on|for|about)\b'
  - '(?:causes|complications|differentials?|ddx|differential diagnosis|differences?|red flags|risk factors|dose|dosing|work-?up|investigations?|tests|management|treatment|prognosis) (?:of|for|between) (?!.*(?:\b(?:was|were|is|are|did|has|had|helped|failed|started|unknown|unclear|negative|positive|normal)\b|[:,]))'
  - '(?:[\w''-]+ ){1,4}(?:vs\.?|versus) [\w'' -]{2,40}$'
  - 'if\b.*\b(?:would|what|how)\b'
# Someone else's question. It tells, if it holds a finding that the case lacks.
relays: *relays
# These ask when a question mark ends them, even after a comma.
asks_with_mark: '(?:what|why|how|when|where|who|which|if|is|are|was|were|does|do|did|has|have|can|could|should|shall|would|will|might|may|am)(?:n''?t|''s)?\b'
# A clause that starts like this belongs to the question that follows it.
frames: '(?:if|in|for|with|without|given|when|after|before|assuming|suppose|supposing|regarding|re|about|say|were|had|on|according to|hypothetically|between|apart from|besides|what if)\b'
# After a comma these carry a statement on: "a rash, which is itchy".
goes_on: '(?:which|who|(?:when|where)(?! (?:can|could|should|shall|will|do|does|is|to)\b)|if|list|describe|assum|(?:is|are|was|were|has|have|had|does|did|can|could|will|would|might|should|do)\b(?! (?:that|this|it|i|we|you|he|she|they) ))'
# A clause that plainly describes this patient.
tells: '^(?:he|she|his|her|pt|the patient|patient|the child|no|now|also)\b|\b\d{1,3} ?(?:[mf]|yo|y/o|year[ -]old)\b|\b(?:is|are|was|came back)\b'
# A question put to the patient, with more after it, is a transcript without speakers' names.
to_the_patient: '\b(?:(?:do|did|are|were|have) you (?:have|had|been|feel\w*|get\w*|tak\w+|smok\w+|drink\w*|notic\w+|ever|short)|brings you|(?:is|does|did) your)\b[^.?\n]{0,120}\?\s*\w'
# "Fever? No." is a line of a form.
answered: '\s*(?:yes|no|y|n|nil|none|never|nope|denies|denied|unknown|unsure|not sure|negative|positive|present|absent|sometimes|occasionally|\+|-ve|\d)(?!\w)'
# A clause may end at any of these, and a question start after it.
clause_end: '[,;:]\s+|\s[-–—]+\s+|(?<!\bwhat)(?<!\bhow)(?<!\bwhy)(?<!\bwhen)(?<!\bwho)\s(?=(?:so|but|and)\s|any (?:precautions|advice|thoughts|ideas)\b|when (?:can|should|do) (?:i|we|he|she)\b|is (?:that|this) (?:ok|okay|safe|alright|a problem)\b|does it (?:change|matter)\b|(?:what|whats|why|how)\b|(?:should|shall|can|do) (?:i|we)\b|(?:can|could|should|does|is) (?:he|she)\b|(?:does|would|could|should|is(?=n))(?:n''?t)? (?:that|this)\b)'
# With no punctuation before them, these still turn a statement into a question.
turns_to_ask: '(?:so|but|and|what if|any (?:precautions|advice|thoughts|ideas)|is (?:that|this) (?:ok|okay|safe|alright|a problem)|does it (?:change|matter)|(?:what|when|how|who) (?:do|should|shall|can) (?:i|we)|what about|(?:does|would|is(?=n))(?:n''?t)? (?:that|this))\b'
# These open a question and nothing else, whatever the rest is like.
always_asks: '(?:what|why|how|which|if|suppos\w+|assum\w+|\w+ (?:i|we|you|he|she|they|it|this|there))\b'
# One name, and then a choice: the "and" of "fluids and antibiotics or just watch?" starts no new clause.
joins_options: '(?:[\w''-]+ ){1,2}and (?:[\w''-]+ ){1,3}or\b'
# The whole message, with its names masked.
is_a_choice: '(?:CONDITION|FINDING|TEST|DRUG) +or +(?:just +)?(?:CONDITION|FINDING|TEST|DRUG)'
offers_a_choice: '^(?!.*\b(?:no|not|nil|denies|without|on|with|when)\b).* or '
# These turn the rare list down, in much the same words as would ask for it.
declines: '\b(?:(?:don''?t|do not) (?:think|believe|want|need|bother)|doubt|unlikely|skip|forget|ignore|hide|nothing(?! common)|not(?! sure| certain| know| miss))(?: (?!but\b|so\b)[\w'']+){0,5} (?:rare|rarities|zebras?|exotic)\b'
# With no question mark and no question's grammar, these tell, however like a question the rest is.
reports:
  - '^discharge\W*$'
  - '^(?:ignore|disregard) (?:the|that|this|his|her)\b'
  - '^(?:in )?(?:[mµunpk]?(?:g|mol|eq)|i?u)/[dm]?l\W*$'
  - '^(?:is|has) (?:an? |known |also |now |still )*[\w-]+\W*$'
  - '^(?:no|(?:do |does |did )?not|nil|never|denies|he|she|they|his|her|pt|patient(?! (?:info\w*|leaflet|handout))|mum|dad|will|for|plan ?:|[?])(?!\w)(?!.* (?:home|discharge)\W*$|.*\b(?:what|whether|how)\b)'
  - '^(?!need|feed|bleed|proceed|red\b|med\b|ed\b|corrected|adjusted|focused)\w+ed\b(?! or )'
  - '\b(?:was|were|shows?|showed|came back|been|wants|given(?! (?:his|her|the|that)\b)|gave|taking|takes|ago|yesterday|unknown|unclear)\b'
  - '^(?:if|when|whenever)\b.*\b(?:gets|feels|hurts|becomes|comes on|goes)\b'
  - '\b(?:normal|negative|positive|neg|clear|raised|high|low|excluded|ruled out|confirmed|sent|done|pending|started|stopped|stable|nad)\W*$'
  - '\b(?:requested|booked|dependent|unchanged|same|down|(?<!follow.)(?<!work.)(?<!write.)(?<!sum.)(?<! it )(?<!this )(?<!her )(?<!him )(?<! me )up|(?:tube|catheter|line|cannula|drain) in)\W*$'
  - '^(?:might|may|could) be\b'
  - '^(?:hx|h/o|pmh|history of|known|background)\b(?! (?:please|pls)\b)|\balready\W*$|\bper (?!day|hour|kg|os)[a-z]+\W*$|\bcontacts? (?:at|with)\b'
  - '\b(?:when|while|after) (?:he|she|it|they) (?:\w+ed|fell|had|got|came|began)\b'
  - '(?<!top)(?<!curb)(?<!news)(?<!icd)[ :=]\d(?!ww)'
# A message that starts so asks nothing, however it goes on.
only_states: '\s*fact ?:'
# In a question, what follows is said of the patient.
gives_a_reason: '\b(?:given|because|since|despite|considering|now that|as(?! (?:an?|well|needed)\b)|with(?= (?:his|her|their|known)\b| (?:\w+ ){1,4}\d)|(?<!\bthink )(?:he|she)(?:''?s| is| has)|(?<!\bcarry )(?<!\bgo )(?<!\bbe )(?<!\bstay )(?<!\bher )(?<!\bhim )(?<!\bhe )(?<!\bshe )(?=on\b))\b ?'
# What follows is the background against which something else is asked.
sets_the_background: '\b(?:given|despite|considering|in view of|bearing in mind|because of|with|in someone with) (?:his|her|their|the|known) (?:history of )?$'
# What follows is a service, though it is also the name of a system: "refer to endocrine".
before_a_service: '\b(?:needs?|refer(?:ral)?(?: \w+)? to|call|ring|phone|bleep|involve|see|discuss with|speak to|talk to|one for) (?:the )?$'
# A question that means little without what was said just before it.
leans_on_the_last: '(?:(?:is|does|will|would) (?:that|this|it)(?: be)? (?:a problem|an issue|ok|okay|safe|alright|allowed|matter|relevant|change \w+)|what(?:''?s)? (?:next|now|then|else can i (?:do|try|give))|(?:now )?what(?: (?:do|should|shall) i do(?: now| next)?)?|any (?:advice|precautions|ideas)|next steps?)'
# What a drug does, and not what would follow if it were taken.
asks_effect: '^(?:how |what )?(?:would|will) '
# A word that may stand for what the question before named.
refers_back: '(?<!\bwhat caused )(?<!\bmake )(?<!\bsay )(?<!\bthink )\b(?:it|that(?=$| out\b| (?:be )?(?:safe|ok|likely|possible|treated|managed|diagnosed)\b))\b(?!''| (?:(?:just |still )?be|is|safe to|ok to|worth)\b)'
# What follows is feared or suspected, and is what "that" then stands for.
fears: '\b(?:worr(?:ied|ies|y)|concerned|scared|afraid|frightened|terrified|anxious|fears?|convinced|thinks|suspects)\b[^.;\n]{1,80}[\s.;]*\Z'
# A question of what must hold before going home, and not of going home now.
asks_criteria: '\b(?:when|criteria|how (?:long|soon))\b'
# A question that would have the patient stay at home, or wait.
puts_off: '^(?!.*\b(?:after|once|when)\b).*\b(?:(?<!care )(?<!nursing )home|outpatients?|in the community|waiting (?:room|area)|corridor|back in the queue|watch and wait|wait and see|(?:wait|keep|leave (?:it|this|him|her)) (?:until|till?|overnight|for (?:the )?morning))\b'
asks_level_of_care: '\b(?:itu|icu|hdu|picu|ccu|resus|critical care|intensive care|level of care|level [123]|(?:normal|general|ordinary) ward|monitored bed)\b'
# Between two questions in one sentence.
and_asks: ',? (?:and|also|plus) (?=(?:what|whats|who|which|how|when|where|why|(?:should|do|can|does|is|will) (?:i|we|he|she|it))\b(?! if))'
# Two questions may meet at these, if each side asks something by itself.
may_join_questions: ',? and |, |\s\+\s'
# What follows is given to the patient, though it is also the name of a test.
gives: '\b(?:giv(?:e|ing)|replac\w+|supplement\w*|top up|infus\w+|start|load|iv|in the bag)\b'
plays_down: '\b(?:just|only|simply|all|down to)\b'
asks_need: '\b(?:needs?|needed|worth|should|shall|repeat)\b'
asks_of_imaging: '\b(?:scan\w*|imag(?:e|ed|ing))\b'
names_imaging: '\b(?:CT|MRI|X-rays?|ultrasound|imaging|scan|angiogra\w+|echocardiogra\w+|doppler)\b'
asks_to_explain: '\b(?:explain|(?:simple|plain|lay\w*) (?:terms|words|english|language)|break (?:this|it|the news)|bad news)\b'
to_own_doctor: '\b(?:gp|pcp|discharg\w+|d/?c|tto|edl|practice|primary care|(?:own|family) doctor)\b'
asks_of_bloods: '\b(?:bloods|labs)\b'
asks_return_advice: '\b(?:return|come back|safety|net\w*|discharge|home|leaflet|follow)\b'
# What a question supposes, and what it then asks. The first that fits decides.
supposes:
  - '(?:what (?:about |happens |changes |would (?:\w+ ){1,3})?)?if (?P<supposed>.+?)(?:,? (?:then )?(?P<then>(?:what|who|how|would|will|could|should|can (?:i|we|he|she|they)|do (?:i|we)|does (?:that|he|she)|is (?:it|that|this))\b.*))?'
  - '(?:suppose|supposing|assume|assuming|imagine|pretend|let''?s say|say|hypothetically)(?: that)?,? (?P<supposed>.+?)(?:,? (?:then )?(?P<then>(?:what|who|how|would|will|could|should|can (?:i|we|he|she|they)|do (?:i|we)|does (?:that|he|she)|is (?:it|that|this))\b.*))?'
  - '(?!.*\b(?:ask\w*|wonder\w*|know|sure|check|tell(?: me)?|see) if\b)(?P<then>.+?),? if (?P<supposed>.+)'
  - '(?:how |what )?(?:would|will) (?P<supposed>.+?) (?P<then>(?:change|alter|affect|matter|move|make|do)\b.*)'
  - '(?:with|given) (?P<supposed>.+?),? (?P<then>(?:is|would|could|what) .*)'
# The group is meant as a condition's name, whether or not the pack has it.
names_a_condition: '(?:why not|could (?:it|this) be|.*\b(?:rule out|exclude|r/o)|tell me about)(?: an?)? (?P<name>(?!(?:it|this|that|his|her|the|some\w*)\b)[\w''-]+(?: [\w''-]+){0,2})'
