# Ways to ask each kind of question. Model-written. The classifier is fitted from these, so a question that is taken
# wrongly is mended by adding wordings like it. CONDITION, FINDING, TEST, DRUG and SCORE stand for any name of that sort.
# Use them, and never a real name: a word that stands in a question here is no longer taken for a name.
#
# offer     the question on the button, when DxPilot is unsure what was meant
# wordings  with ";" between them. Case and punctuation do not count

likeliest:
  offer: What is the likeliest diagnosis?
  wordings: >-
    what's the most likely diagnosis; what is likeliest; what do you think; what do you think is going on; what's going
    on here; thoughts; any thoughts; any ideas; what do you reckon; ddx; differential; differentials please; give me a
    differential; whats the dx; diagnosis; top 3; top three diagnoses; best guess; what's your best guess; what has she
    got; what does she have; what's wrong with her; what is this; what could this be; what could it be; what are we
    dealing with; leading diagnosis; what's top of your list; what's your working diagnosis; what's your impression;
    where's your money; what would you put your money on; wat is it; whats ur diagnosis; likely cause; most probable
    cause of all this; what ties this together; is there a unifying diagnosis; rank the possibilities; list the
    differentials in order; what am I looking at; what fits best; so what is it then; what's number one; what's second
    on the list; diferential diagnosis; what do you make of this; what do you make of her; your take; what are you
    thinking; what are the possibilities; no idea what this is help; I'm stuck; what's the front runner; bottom line
    what is it; what does this sound like; what's causing all this; could there be two things going on; is it more than
    one problem; what's the source; if you had to pick one; most likely dx; what's the differential now; what does it
    all add up to; why is she so unwell; probable diagnosis; what's the problem list; what's the likeliest cause; what's
    the diagnosis here; which diagnosis is most probable; what would you call this; what should I put down as the
    diagnosis; what's your read on this; what else is in the differential after that; broad differential please; name
    the top few; no clue what this is; not sure what's going on; I don't know what this is; help me with the diagnosis;
    suggest a diagnosis; any suggestions on the cause; what's the most likely thing; what's going on with her; what's
    happening with this lady; what's happening here; impression; your impression please; what's the cause; where's the
    infection; where is it coming from; what's the likely source; where is she bleeding; what's the focus; top
    differentials; top 9 with percentages; ddx list; what's on your list; which is top now; what else is it likely to
    be; what's the main problem; what are you leaning towards; likely dx; what's the answer; what is your best bet; so
    diagnosis; working dx; what's the verdict; what would you diagnose; what does she most likely have; give me your top
    few; what explains all this; any idea what's up with her; what's the bottom line; how do you put this together;
    what's the culprit; run me through the differentials; is there one thing that explains it
certainty:
  offer: How sure are you?
  wordings: >-
    how sure are you; are you sure; how confident are you; how certain is that; confidence; you sure; sure about that;
    really; can I trust this; how reliable is this; how much should I trust that; how solid is the diagnosis; is that
    definite; is the diagnosis certain; could you be wrong; what are the odds you're wrong; what's your confidence
    level; how strong is the evidence; is it a close call; how close is it; is that a guess; are you just guessing; do
    you have enough to go on; is there enough information; how confident r u; how sure r you about that; what's the
    probability; what percentage; how likely is that; is it clear cut; is this a slam dunk; can I hang my hat on that;
    would you bet on it; how far ahead is the top one; how much doubt is there; how uncertain is this; what would make
    you more sure; what would change your mind; how convinced are you; is that nailed on; how sure are you it's
    CONDITION; are you certain about CONDITION; how confident are you in CONDITION; is it definitely CONDITION; how firm
    is that; should I believe you; how acurate is that; how confident; how sure; sure; are you confident about that; how
    much would you trust it; what would shift you; what would clinch it; what would make you think again; how likely are
    you to be right; is that solid; is it a toss up; how firm is the diagnosis; what percent sure; can I be confident;
    is the diagnosis secure; is that enough to diagnose it; does that settle it; doesn't that prove it; is that
    diagnostic; does the TEST confirm it; can I call it CONDITION yet; is this enough to go on
missing:
  offer: What am I missing?
  wordings: >-
    what am I missing; am I missing anything; anything I'm missing; are we missing something; what have I missed; have I
    forgotten anything; what else could it be; anything else it could be; what else should I consider; what must I not
    miss; can't miss diagnoses; cant miss; must not miss list; what can't I afford to miss; anything dangerous; anything
    sinister; anything nasty to exclude; what's the worst it could be; worst case; worst case scenario; what could kill
    her; what's going to kill her tonight; life threatening causes; what do I need to rule out; what should I exclude;
    what needs excluding first; what's still not excluded; what have we ruled out so far; any red flags; red flags; are
    there red flags here; anything worrying; anything I should be worried about; what should I worry about; what would
    bite me; any pitfalls; blind spots; am I anchoring; play devil's advocate; sanity check me; what am i mising; wot am
    i missing; anything else; other possibilities; any alternatives; what else; what else is on the list; anything
    scary; serious causes to think about; could it be something more serious; what would I get sued for missing; am I
    overlooking something; what haven't I thought of; dangerous differentials; any mimics; what are the killers;
    something feels off what else could be going on; any warning signs in this story; don't want to miss anything bad;
    what else should be on my radar; anything serious still on the table; which emergencies are still possible; what
    have I not excluded; is there anything I can't sit on; what could catch me out; is there something bad hiding here;
    what are the big ones to rule out; second opinion please; could I be wrong about this; check I haven't missed
    anything; make sure I'm not missing something; apart from CONDITION what else; if not CONDITION then what; what else
    besides CONDITION; what's the dangerous one here; double check me; anything bad this could be; what haven't we
    excluded yet; what's not been ruled out; which of the bad ones are left; what have we still not covered; what
    remains to be ruled out; what else might it be; what else should be excluded; any dangerous alternatives; what
    mustn't I miss; what's the thing not to miss; anything life threatening; anything I've overlooked; what's the
    nightmare diagnosis; what could I be missing here; what mimics this; mimics to think of; what can look like this;
    anything else going on; could it be anything else; could something else be going on; other differentials; any other
    causes I should think of; what are the red flags in her; anything bad; anything that would kill her; what's the
    worst case here; what else to rule out; what do I need to exclude before she goes; is there anything sinister in
    this; am I being stupid; have I covered everything; what would the coroner ask; anything else to worry about;
    nothing worrying then; what if I'm wrong; could she have taken anything else; what's the immediate threat; what's
    the biggest danger; what else causes this; what else gives this picture
misfit:
  offer: What does not fit?
  wordings: >-
    what doesn't fit; does anything not fit; anything that doesn't fit; what's unexplained; is anything left
    unexplained; what goes against it; what argues against that; anything against; what counts against the diagnosis;
    does it all fit; does that explain everything; anything odd here; anything atypical; what's inconsistent; any loose
    ends; what doesn't add up; what is not accounted for; which findings don't fit; anything that points away from it;
    what's the case against; holes in the diagnosis; what doesnt fit with CONDITION; does CONDITION explain everything;
    what isn't explained by CONDITION; anything unusual for CONDITION; is this typical; is this a typical presentation;
    does the story hang together; any contradictions; what's left over; what sticks out; anything out of keeping; does
    everything fit with that; which bits don't make sense; evidence against your top pick; is anything at odds with it;
    anything CONDITION wouldn't explain; what would be odd for CONDITION; what makes you doubt it; what goes against
    CONDITION; what argues against CONDITION; anything against CONDITION; what counts against CONDITION; what points
    away from CONDITION; why might it not be CONDITION; anything that doesn't fit CONDITION; what's atypical for
    CONDITION; what is not explained by the CONDITION; does CONDITION account for all of it; anything left unexplained
    by that; what's odd about this; any features against; what's unusual here; does anything point elsewhere
why:
  offer: Why do you think that?
  wordings: >-
    why CONDITION; why not CONDITION; ok but why not CONDITION; why; why that; how come; explain; explain why; explain
    your reasoning; show your working; what's your reasoning; justify that; why do you think that; why do you say that;
    talk me through it; what makes you think CONDITION; what makes you say CONDITION; why do you think it's CONDITION;
    why is CONDITION top; why is CONDITION not at the top; why is CONDITION so low; why isn't CONDITION higher; why is
    CONDITION on the list; why isn't CONDITION on the list; could it be CONDITION; could this be CONDITION; could she
    have CONDITION; is it CONDITION; is this CONDITION; is this just CONDITION; CONDITION; what about CONDITION; how
    about CONDITION; how likely is CONDITION; chances of CONDITION; any chance this is CONDITION; odds of CONDITION; is
    CONDITION likely; is CONDITION still possible; should I worry about CONDITION; do I need to think about CONDITION;
    have you considered CONDITION; evidence for CONDITION; what supports CONDITION; what points to CONDITION; what's
    against CONDITION; for and against CONDITION; does this fit CONDITION; does she have CONDITION; is she having a
    CONDITION; thoughts on CONDITION; why don't you; why don't you agree; do you agree; am I right; am I wrong; y not
    CONDITION; my reg thinks CONDITION do you agree; the attending says CONDITION is that right; isn't this CONDITION;
    surely this is CONDITION; where does CONDITION rank; is CONDITION on the cards; convince me it's CONDITION; what's
    that based on; how did you get there; could it still be CONDITION with a normal TEST; can it be CONDITION without
    FINDING; is she too young for CONDITION; probability of CONDITION; is she in CONDITION; risk of CONDITION here; does
    she meet criteria for CONDITION; what's driving the top diagnosis; is CONDITION a possibility; why is that first;
    still CONDITION; is it still likely to be CONDITION; thinking about CONDITION thoughts; worried about CONDITION
    should I be; are we sure it's not CONDITION; shouldn't CONDITION be higher; you haven't mentioned CONDITION; how
    come CONDITION dropped; might this be early CONDITION; does it sound like CONDITION to you; what are the chances
    it's CONDITION; CONDITION possible; any signs of CONDITION; what made you pick that; could the FINDING be CONDITION;
    given the FINDING could this be CONDITION; with FINDING and FINDING is this CONDITION; CONDITION despite the DRUG;
    CONDITION even with a normal TEST; why have you put CONDITION first when she has FINDING; explain the ranking; why
    that order; I'm worried about CONDITION is that silly; can you still get CONDITION on DRUG; FINDING and FINDING so
    why not CONDITION; shouldn't we be thinking about CONDITION given the FINDING; is the FINDING enough to call it
    CONDITION; any reason to think it's CONDITION; not convinced it's CONDITION what do you think; am I right to worry
    about CONDITION; isn't this just her CONDITION; could it just be CONDITION; is it only CONDITION; can't this be
    CONDITION; might it be CONDITION; might she have CONDITION; CONDITION likely; CONDITION maybe; any evidence of
    CONDITION; is there CONDITION as well; is CONDITION part of this; could there be CONDITION underneath; could there
    be an underlying CONDITION; has she got CONDITION; has she had a CONDITION; is she CONDITION; is she going into
    CONDITION; am I missing a CONDITION; am I missing CONDITION here; do you think it's CONDITION; how worried are you
    about CONDITION; what's the chance of CONDITION; where's CONDITION on your list; why no CONDITION; why do you favour
    CONDITION; reasons for CONDITION; does this count as CONDITION; would you call this CONDITION; is this really
    CONDITION; is CONDITION realistic at her age; the nurse thinks it's CONDITION could it be; family are asking about
    CONDITION is that possible; what's the evidence; how did you work that out; reasoning; rationale please; why that
    diagnosis; what's in favour; what supports it; does she meet CONDITION criteria; percent chance it's CONDITION;
    could she have had a CONDITION; can't it just be CONDITION; CONDITION less likely why; CONDITION a concern;
    CONDITION presumably; does she trigger for CONDITION; does she screen positive for CONDITION
weight:
  wordings: >-
    is the FINDING relevant; does the FINDING matter; is FINDING significant; how important is the FINDING; should I
    worry about the FINDING; what about the FINDING; FINDING; does the FINDING fit; how much weight do you give the
    FINDING; is the FINDING a red herring; can I ignore the FINDING; did you take the FINDING into account; have you
    counted the FINDING; does the FINDING count for anything; is the FINDING worrying; where does the FINDING fit in;
    what does the FINDING add; significance of the FINDING; is her FINDING important here; does her history of FINDING
    matter; is the FINDING a concern; does it matter that she has FINDING; does it matter that she has no FINDING; is
    the lack of FINDING reassuring; how does the FINDING affect things; is the FINDING incidental; am I overthinking the
    FINDING; what do you make of the FINDING; is FINDING relevent; does the FINDING point anywhere; is she FINDING; does
    she have FINDING; thoughts on the FINDING; is the FINDING a red flag; does being on DRUG matter; is the FINDING
    meaningful; does the FINDING mean anything; does the FINDING change anything; does being FINDING change things; is
    the FINDING important; how much does the FINDING matter; is the FINDING part of it; does her FINDING make a
    difference; relevance of the FINDING; does the family history matter; does her age matter; is the travel relevant;
    is the FINDING a worry; should the FINDING concern me; is no FINDING reassuring; what's the significance of her
    FINDING; is the FINDING difference important; does the gap between the arms matter; is the asymmetry significant; is
    the FINDING surgical; is her FINDING part of this; is the FINDING from the same thing
compare:
  offer: What tells the leading two apart?
  wordings: >-
    CONDITION or CONDITION; CONDITION vs CONDITION; CONDITION versus CONDITION; CONDITION v CONDITION; is it CONDITION
    or CONDITION; CONDITION CONDITION or CONDITION; which is more likely CONDITION or CONDITION; why CONDITION and not
    CONDITION; why CONDITION rather than CONDITION; why CONDITION over CONDITION; why is CONDITION above CONDITION; how
    do I tell CONDITION from CONDITION; how to tell CONDITION and CONDITION apart; difference between CONDITION and
    CONDITION; what distinguishes CONDITION from CONDITION; compare CONDITION and CONDITION; compare CONDITION with
    CONDITION; how does CONDITION differ from CONDITION; differentiate CONDITION from CONDITION; is this more CONDITION
    or CONDITION; more like CONDITION than CONDITION; torn between CONDITION and CONDITION; can't decide between
    CONDITION and CONDITION; what favours CONDITION over CONDITION; which test separates CONDITION from CONDITION; how
    do I know it's CONDITION not CONDITION; could it be CONDITION instead of CONDITION; how do I tell them apart; what
    separates the top two; what tells the leading two apart; compare the top two; which of the two is it; how do I
    distinguish between them; what would discriminate between those; difference between the first and second; what's the
    best discriminator; how do I tell this from CONDITION; how is that different from CONDITION; what would split them;
    which fits better CONDITION or CONDITION; CONDITION or just CONDITION; is this CONDITION or only CONDITION;
    CONDITION or viral; bacterial or viral; CONDITION or something else; CONDITION rather than CONDITION; how do I
    separate CONDITION and CONDITION; CONDITION vs CONDITION which one; more CONDITION than CONDITION isn't it; which is
    it CONDITION or CONDITION; what makes it CONDITION not CONDITION; central or peripheral; upper or lower; CONDITION
    or just FINDING; FINDING or just CONDITION; CONDITION or something worse; is it CONDITION or something more serious
what_if:
  wordings: >-
    what if the TEST is normal; what if the TEST is raised; what if TEST comes back negative; what if she has FINDING;
    what if she had FINDING; what if there's no FINDING; what if FINDING; and if the TEST is positive; if the TEST is
    negative what then; if TEST is 9 does that change things; suppose she has FINDING; suppose the TEST is 9; supposing
    FINDING; assume the TEST is normal; assuming no FINDING; imagine she was 9; let's say the TEST is high; say she
    develops FINDING; hypothetically if she had FINDING; would FINDING change anything; would a normal TEST change your
    mind; would a raised TEST change things; would it matter if she had FINDING; would it make a difference if she was
    9; how would FINDING change the differential; what would a positive TEST do to the list; what happens if the TEST is
    clear; what changes if FINDING; what if she were 9; what if she was a man; what if it's worse lying down; what if
    it's relieved by rest; what if she was on DRUG; what if it's CONDITION; wat if TEST neg; if she had FINDING would it
    be CONDITION; with a normal TEST is CONDITION still likely; what about if she gets FINDING; pretend the TEST was
    fine; would you think differently if she had FINDING; if FINDING then what; what if the TEST shows FINDING; what if
    the FINDING comes back; what if the FINDING gets worse; what if she spikes a FINDING; what if her TEST drops; what
    if the TEST goes up; and if it's negative; what if she becomes FINDING; if the TEST were 9; what if the repeat TEST
    is 9
rule_out:
  wordings: >-
    how do I rule out CONDITION; rule out CONDITION; r/o CONDITION; how to exclude CONDITION; exclude CONDITION; how can
    I rule CONDITION out; how do I make sure it's not CONDITION; how can I be sure it isn't CONDITION; what rules out
    CONDITION; what excludes CONDITION; can I rule out CONDITION; can we exclude CONDITION; is CONDITION ruled out; has
    CONDITION been excluded; have we ruled out CONDITION; can CONDITION be ruled out with a TEST; does a normal TEST
    rule out CONDITION; does a negative TEST exclude CONDITION; is a TEST enough to exclude CONDITION; is one TEST
    enough; is a normal TEST enough to rule it out; how do I rule out CONDITION and CONDITION; what do I need to exclude
    CONDITION; best test to rule out CONDITION; do I need to rule out CONDITION; how do I rule it out; how do I exclude
    that; can I cross off CONDITION; is CONDITION off the table; can I stop worrying about CONDITION; can I forget about
    CONDITION; what would it take to drop CONDITION; how do i r/o CONDITION; need to exclude CONDITION how; quickest way
    to rule out CONDITION; does no FINDING rule out CONDITION; does that exclude CONDITION; are we safe from CONDITION;
    how do I prove it's not CONDITION; what would reassure me it's not CONDITION; can I put CONDITION to bed; ruleout
    CONDITION; does that rule it out; how would I exclude CONDITION; can I rule CONDITION out; how do I know it's not
    CONDITION; how do I know this isn't CONDITION; how to be sure it's not CONDITION; can I stop worrying; can I relax
    now; does that mean I can stop worrying; is that enough to exclude it; am I reassured by the TEST; can I be
    reassured; does the normal TEST exclude it; does a clear TEST mean it's not CONDITION; is CONDITION excluded; is
    CONDITION excluded now; is CONDITION out; how to r/o CONDITION; what do I need to do to exclude CONDITION; so that
    rules it out; is she in the clear; can the TEST miss it; can a TEST miss CONDITION;
    what would make you suspect CONDITION; what would point towards CONDITION; what would make me worry about CONDITION;
    when would you think of CONDITION; how would CONDITION show itself; what signs would suggest CONDITION
related:
  wordings: >-
    how is CONDITION related to CONDITION; how is CONDITION related to FINDING; how is FINDING related to CONDITION; is
    FINDING related to FINDING; are CONDITION and CONDITION linked; link between CONDITION and CONDITION; connection
    between FINDING and CONDITION; what links CONDITION and FINDING; relationship between CONDITION and FINDING; can
    CONDITION cause FINDING; does CONDITION cause FINDING; can CONDITION lead to CONDITION; could CONDITION explain the
    FINDING; would CONDITION give you FINDING; do you get FINDING with CONDITION; do you see FINDING in CONDITION; is
    FINDING typical of CONDITION; is FINDING common in CONDITION; is FINDING a feature of CONDITION; is FINDING a sign
    of CONDITION; is FINDING a risk factor for CONDITION; is CONDITION a complication of CONDITION; could the FINDING be
    from CONDITION; is the FINDING due to her CONDITION; could the FINDING be because of the CONDITION; does FINDING
    suggest CONDITION; does CONDITION raise the risk of CONDITION; does CONDITION predispose to CONDITION; can CONDITION
    present with FINDING; does FINDING go with CONDITION; has the CONDITION got anything to do with the FINDING; is this
    related to her CONDITION; is it connected to the FINDING; can CONDITION raise the TEST; is FINDING consistent with
    CONDITION; can it cause FINDING; would that explain the FINDING; does FINDING make CONDITION more likely; is the
    CONDITION the cause; is her CONDITION to blame; is the CONDITION behind this; is this because of her CONDITION;
    could her CONDITION have caused this; is the FINDING from the CONDITION; is the FINDING explained by the CONDITION;
    does her CONDITION matter here; is the CONDITION relevant; are the two connected; can you get FINDING with
    CONDITION; would CONDITION do that
causes:
  wordings: >-
    what causes FINDING; causes of FINDING; FINDING causes; what causes CONDITION; causes of CONDITION; differential for
    FINDING; ddx of FINDING; FINDING ddx; FINDING differentials; what else causes FINDING; what can cause FINDING; what
    could explain the FINDING; what's causing the FINDING; what's causing her FINDING; why does she have FINDING; why is
    she FINDING; why the FINDING; why has she got FINDING; where is the FINDING coming from; what's behind the FINDING;
    reasons for FINDING; other causes of FINDING; common causes of FINDING; what gives you FINDING; list the causes of
    FINDING; what's driving the FINDING; aetiology of CONDITION; risk factors for CONDITION; what triggered the
    CONDITION; why did she get CONDITION; what precipitated this; what brings on CONDITION; who gets CONDITION; what
    causes it; what are her risk factors; explain the FINDING; what accounts for the FINDING; what does FINDING suggest;
    what does FINDING mean; causes of a raised TEST; what else puts the TEST up; whats causin the FINDING; what causes
    FINDING and FINDING; differential for FINDING with FINDING; underlying cause of the CONDITION; what brought this on;
    what tipped her over; what's the trigger; any precipitant; why has this happened; what kicked this off; why now;
    what set off the CONDITION; why's she FINDING; why is she so FINDING; why did she FINDING; what else gives FINDING;
    what's making her FINDING; cause of the FINDING; cause for her FINDING; any reason for the FINDING; where's the
    FINDING from; what's the FINDING due to; why has she gone into CONDITION; what caused the CONDITION; what's the
    precipitant; what set it off; why's she got this; what else can do that; why has she decompensated; what's the
    underlying cause; is the CONDITION prerenal; what type of CONDITION is it
about:
  wordings: >-
    tell me about CONDITION; what is CONDITION; what's CONDITION; remind me about CONDITION; describe CONDITION; explain
    CONDITION; define CONDITION; CONDITION overview; quick refresher on CONDITION; teach me about CONDITION; more on
    CONDITION; info on CONDITION; tell me more; tell me more about it; features of CONDITION; symptoms of CONDITION;
    signs of CONDITION; how does CONDITION present; typical presentation of CONDITION; what does CONDITION look like;
    classic findings in CONDITION; what would I expect to see in CONDITION; never heard of CONDITION; what's CONDITION
    again; CONDITION in a nutshell; key facts about CONDITION; rundown on CONDITION; what should I know about CONDITION;
    icd code for CONDITION; what's the icd 9 code; how do I code this; diagnostic criteria for CONDITION; summarise
    CONDITION; tell me abt CONDITION; what are the hallmarks of CONDITION; what is that condition; what is FINDING
outlook:
  offer: What complications should I watch for?
  wordings: >-
    will she be ok; is she going to die; what's her mortality; what complications should I watch for; complications;
    complications of CONDITION; what can go wrong; what could go wrong overnight; what should I watch for; what do I
    need to keep an eye on; what should the nurses look out for; signs of deterioration to look for; how will I know if
    she's getting worse; when should I escalate; when should I worry; what are the risks; what happens if we don't
    treat; could she deteriorate; is she likely to crash; what can CONDITION lead to; what to watch for on the ward;
    escalation triggers; what happens if it's missed; what if we leave it; what's the danger of waiting; what's the risk
    of it getting worse; how likely is she to survive; could she lose her sight; could she lose the leg; could she die;
    will she need surgery later; what complications should I expect; what's the risk if untreated; what should nursing
    staff watch; what would make you worried; what are the signs she's going off; what should trigger a call to me;
    could it get worse; what's her risk of dying; what might happen; any complications to look for; will she end up
    needing it; is she going to be ok
tests:
  offer: Which tests should I order?
  wordings: >-
    TEST worth doing; TEST worth checking; TEST any use; TEST worth a go; which tests; what tests; what tests should I
    order; what investigations; investigations; ix; what ix does she need; what bloods; which bloods should I send;
    bloods; what labs; what labs do you want; labs to order; what should I order; what should I send; what do I request;
    workup; what's the workup; how do I work this up; how should I investigate; what imaging; does she need imaging;
    should I scan her; does she need a scan; which scan; any imaging needed; best test; what's the best next test;
    single most useful test; what would confirm it; how do I confirm the diagnosis; how do I confirm CONDITION; how is
    CONDITION diagnosed; tests for CONDITION; CONDITION workup; workup for CONDITION; what bloods for CONDITION; any
    other tests; anything to add on to the bloods; what tests are outstanding; does she need a TEST; do I need a TEST;
    should I get a TEST; should I order a TEST; should I send a TEST; is a TEST worth doing; worth a TEST; need a TEST;
    is TEST indicated; would a TEST help; any point in a TEST; can I skip the TEST; TEST or TEST; TEST or straight to
    TEST; should I repeat the TEST; when do I repeat the TEST; do we need to TEST her; shall I do a TEST; wat tests;
    which investigatons; first line investigations; bedside tests; does she need any tests at all; can the TEST wait
    until morning; what orders should I put in; TEST yes or no; do I need TEST before TEST; anything else to send off;
    what else should I order; do I need any more tests; what else to request; what do I put on the blood form; should I
    image; what's the gold standard; which test first; does she need bloods; is imaging necessary; can I get away
    without a TEST; how urgently does she need the TEST; TEST now or in the morning; do I add on a TEST; do I need a
    second TEST; should we check TEST; is it ok not to scan; what test would settle it; wondering about a TEST; thinking
    of getting a TEST; considering TEST is that reasonable; would you do a TEST; is a TEST overkill; TEST needed; do I
    need a TEST given the DRUG; does the FINDING need a TEST; does this FINDING need imaging; TEST with or without
    contrast; what do I repeat and when; what should I check before starting DRUG; which test next; next investigation;
    test to do next; first test; TEST today or next week; TEST overnight or on the morning list; TEST now or later;
    inpatient or outpatient TEST; how soon should the TEST be; urgent TEST or routine; TEST tonight; TEST now; TEST
    today; urgent TEST; need TEST; needs TEST; needs a TEST; does she meet criteria for TEST; does she qualify for a
    TEST; is a TEST justified; is a TEST any use here; is there any value in a TEST; do I still need a TEST; does she
    still need a scan; do I bother with a TEST; should I TEST; worth swabbing; should I tap it; do I aspirate; does it
    need a tap; does she need a repeat TEST; when should the TEST be done; when to repeat TEST; TEST first; TEST before
    DRUG; TEST or TEST with her kidneys; TEST or TEST given she's FINDING; which imaging; what scan do I ask for;
    imaging; any imaging; what else to send; what other bloods; any other bloods; anything else to add on; which labs;
    what do I need to send off; what ix; what do I order; how do I prove it; how to confirm; what confirms it; test of
    choice; do I need an SCORE; should I get an SCORE; should I repeat the SCORE; is it worth doing an SCORE; can the
    TEST be done as an outpatient; is TEST safe in her; can she have a TEST; ok to TEST; do I need a TEST before the
    TEST; screen for what; TEST worthwhile; full TEST; TEST necessary; TEST mandatory; TEST or TEST first; TEST enough
    or straight to TEST; how soon TEST; which samples; what samples do I send; TEST the knee or the ankle; TEST which
    side; TEST when; does she need her head scanned; should I scan her belly; do I send a sample; TEST needed or not;
    send a TEST;
    how soon should the TEST be done; how quickly do we need the TEST; is the TEST urgent; how urgent is a TEST; can the
    TEST be routine; ought I to test for CONDITION; do I screen for CONDITION too; should I check for CONDITION as well;
    worth testing for CONDITION; is there a test for CONDITION; is a TEST worth sending; any value in a TEST
result:
  offer: What do the results mean?
  wordings: >-
    what does the TEST mean; what does this result mean; what do the results mean; interpret the TEST; interpret these
    results; interpret the bloods; can you interpret her labs; what do you make of the TEST; what do you make of the
    bloods; is the TEST normal; is that TEST ok; is the TEST significant; is that TEST high; is her TEST too low; should
    I worry about the TEST; how bad is that TEST; why is the TEST high; why is her TEST low; why is the TEST raised; why
    is the TEST up; explain the TEST; what does a TEST of 9 mean; is a TEST of 9 bad; is TEST 9 normal; is 9 high; is
    that high; is that normal; is that significant; is that abnormal; what does that mean; what does that tell us; what
    does the TEST show; what does the TEST tell me; read the TEST for me; thoughts on the TEST; what about the TEST;
    TEST; anything abnormal on the bloods; which results are abnormal; are the labs ok; are her obs ok; are these vitals
    normal for her age; are the vitals concerning; what does a raised TEST mean here; does the TEST matter; significance
    of the TEST; help me with these numbers; what's the TEST; what was her TEST; what was the last TEST; is the TEST
    rising; TEST trend; could the TEST be spurious; TEST interpretation; is the TEST reassuring; go through the results;
    worrying; significant; is that bad; is that a problem; is that concerning; is that dangerous level; what's the
    significance of that; how do I interpret that; is the TEST a concern; how high is too high for TEST; what's the
    normal range for TEST; is the TEST expected for her age; could the TEST be from something else; what do these
    numbers tell you; does the TEST fit; how abnormal is the TEST; is the CONDITION on the bloods real; is the low TEST
    anything to worry about; is the high TEST a problem; what should I make of a TEST like that; is the TEST too high to
    be just CONDITION; what might the TEST show; what would I expect on the TEST; what am I looking for on the TEST;
    remind me of her TEST; why's the TEST up; why's her TEST so high; why's the TEST low; is that TEST worrying; is the
    TEST bad; TEST significant; does the TEST fit with that; go through the bloods; talk me through the results; run
    through her labs; anything in the bloods; what's abnormal; what do the bloods show; what do the obs tell you; is the
    TEST ok for her age; is the TEST real; what does the TEST suggest; how do you read the TEST; comment on the TEST;
    explain her bloods; is the TEST high enough to matter; should the TEST worry me; is the TEST dangerous; what about
    her TEST; and the TEST; does the TEST help; what does the TEST add; is the TEST in keeping; is a normal TEST
    reassuring; how low is that TEST; is the TEST difference significant; is the difference in TEST meaningful; TEST
    pattern; what pattern are the TEST; the TEST bothers me should it; is the TEST enough to explain it; is 9 fast for
    her; is 9 too low for her age
next:
  offer: What should I ask or examine?
  wordings: >-
    what should I ask next; what should I ask; what else should I ask; what else do I ask her; what questions should I
    ask; any more questions; key questions; what else do you need to know; what do you need from me; what more do you
    want to know; what information is missing; what would help narrow it down; how do I narrow this down; what history
    do I need; anything else in the history; what's missing from my history; gaps in my history; what have I not asked;
    what did I forget to ask; what should I examine; what should I look for on exam; what to examine; what exam should I
    do; which signs should I check; anything specific on examination; focused exam; what should I check at the bedside;
    what should I look for; what signs am I looking for; any special manoeuvres; I'm going back in what do I ask; what
    should I ask the family; what collateral do I need; best question to ask; next question; why do you ask; why are you
    asking that; what shoud i ask; what else should I check; what should I ask about CONDITION; what should I examine
    for CONDITION; should I do a rectal exam; do I need a neuro exam; does she need a pelvic exam; pertinent negatives
    to get; what else do you want; history points to cover; what physical findings would help; should I look at her
    fundi; should I look in her ears; do I need to examine her back; should I check her pulses; should I ask about
    travel; do I need to ask about FINDING; should I check for FINDING; what FINDING red flags should I ask about; what
    red flags do I ask about; which bedside signs help; what should I listen for; what should I feel for; what else do I
    need to find out; what havent we covered in the history; anything I didn't ask; what have I not examined; which
    questions did I skip; what did I not check; anything more I need from the history; what more should I get from the
    history; what else do I need to ask her; anything else to ask; anything else to examine; what else on examination;
    what to look for on examination; exam findings to check; what should I check on exam; what do I ask mum; what
    haven't I asked; what haven't I examined; any other questions for her; what info would help you; what would you want
    to know; do I need to do a PR; should I check her reflexes; which examination matters most; what signs would confirm
    it; things to ask; what to ask
actions:
  offer: What do I do now?
  wordings: >-
    what do I do now; what do I do; what should I do; what now; now what; what next; what's next; next steps; next step;
    what's the next step; what do I do first; first steps; where do I start; immediate management; immediate actions;
    initial management; what's the priority; priorities; what needs doing right now; what would you do; what would you
    do next; what do you suggest; what do you recommend; any advice; what's the plan; plan; how should I proceed; where
    do we go from here; what should I do in the next hour; first 9 minutes; what do I do while I wait; what can I do in
    the meantime; anything to do before the ambulance comes; how do I stabilise her; how do I resuscitate her; tell me
    what to do; help what do I do; wat do i do; wot now; what shud i do next; to do list; jobs list; what needs to
    happen tonight; what's my move; game plan; what do I do about it; what do I do with her; what do I do about the
    FINDING; what do I do about the TEST; walk me through the next steps; what should be done before the senior arrives;
    anything I need to do straight away; how do I approach this; she's crashing what do I do; what else should I be
    doing; what would you do in my shoes; what's the most important thing right now; what should happen next; best next
    step in management; ok so what do I actually do; what are the next three things; what do I need to get done; how do
    I handle this; what first; not sure what to do; I don't know what to do next; advise; please advise; advice please;
    need a plan; what's the bundle; what's the emergency treatment; what's the immediate plan; plan please; what's my
    plan; management plan; what now then; first thing to do; what do I do first here; what needs doing; what should I be
    doing now; what do I do in the first hour; what to do while waiting; what do I do until they arrive; anything else I
    should do; what else needs doing; what do I do overnight; so what do I do; what are my priorities; top priorities;
    sort her out how; resus steps; what would you do now; what to do; what do I need to do before transfer; what about
    now what do I do; anything to do tonight
care:
  offer: How is it treated?
  wordings: >-
    how do I treat this; how do I treat her; how is it treated; treatment; what's the treatment; treatment options;
    management; how do I manage this; how should she be managed; how is CONDITION treated; how do I treat CONDITION;
    treatment for CONDITION; CONDITION treatment; CONDITION management; management of CONDITION; mx of CONDITION; tx;
    rx; what's first line; first line for CONDITION; second line treatment; what do I give; what should I give her; what
    should I prescribe; what do I start; what meds should I start; which drug; which DRUG; what DRUG; what DRUG should I
    use; which DRUG for CONDITION; what DRUG do I give; best DRUG for this; DRUG choice; empirical DRUG; what DRUG she's
    FINDING; what can I give instead; alternative to DRUG; what can I use if she's allergic; what can I give for the
    FINDING; what for the pain; what pain relief; analgesia; what fluids; does she need fluids; how much fluid; should I
    give oxygen; does she need oxygen; does she need a transfusion; does it need treating; do I need to treat; should I
    treat empirically; how do I correct the TEST; how do I bring the TEST down; how do I fix the FINDING; treatmnet for
    this; what do I send her home on; what cover does she need; conservative or operative; how do I reverse the DRUG;
    what's the antidote; definitive treatment; anything over the counter; rate or rhythm control; what's the best
    treatment; what would you prescribe; what do I treat with; what should she be started on; what can I give for
    sickness; something for the FINDING; what's safe to give for pain; what drugs does she need; how aggressive should I
    be with fluids; what if that doesn't work; step up treatment; does it need draining; does she need a splint;
    supportive care only; does she need NIV; should I intubate; should I cardiovert; which DRUG given the FINDING; what
    DRUG with her FINDING; which DRUG with her kidneys; which DRUG is best given her allergy; what can I use in
    CONDITION; what TEST should I aim for; target TEST; what if she doesn't respond to treatment; what do I do if the
    DRUG doesn't work; what's the regimen; what do I write up; treat now or wait for results; should I replace the TEST;
    do I put TEST in the bag; does the TEST need replacing; do I top up her TEST; add TEST to the fluids; should I
    transfuse; give blood or not; does she need units of blood; do I need to give her blood; transfusion threshold; what
    in place of DRUG; what other than DRUG; substitute for DRUG; if not DRUG then which; should she go on BiPAP; how do
    I treat it then; what do you give for CONDITION; how would CONDITION be managed; do I give TEST; should I give TEST;
    do I need to replace the TEST; how do I treat the TEST; do I treat the TEST; do I need to treat the FINDING; what do
    I give for the TEST; what do I give for the FINDING; what TEST am I aiming for; what TEST target; oxygen target;
    fluids; fluids how much; how fast do I give fluids; bolus; fluid restrict; DRUG or fluids first; which first DRUG or
    fluids; reverse; should I reverse it; do I reverse the TEST; does it need reversing; transfuse; iv or oral; oral or
    iv treatment; can she have orals; what cover; what do I treat her with; first line; what's the treatment for this;
    best treatment; how do you treat it; does she need pressors; catheterise; should I catheterise; NG tube; drip and
    suck; does she need a drain; cast or splint; does she need pacing; DCCV or drugs; what analgesia; what can she have
    for pain; what to prescribe; what to give; what should she go home with; what instead; what else can I use; anything
    else I can give; should she be delivered; how aggressively do I fill her; when would you intubate; when would you
    tube her; anything to correct first; what needs correcting before surgery; should I bring the TEST down; do I lower
    the TEST; start treatment before the TEST is back; what do I do to lower it; is there an antidote; any role for
    decontamination; keep her starved; should she be kept fasted; which DRUG is safe with her DRUG; DRUG choice please;
    empiric DRUG choice; something to help her sleep; something for the nausea; something to settle her; should I cover
    for withdrawal; should I be covering for CONDITION; do I need to cover anything else; should I broaden cover; do I
    cover for resistant bugs; oral or intravenous; tablets or a drip; should I load her; do I give a loading dose; does
    she need stomach protection; any prophylaxis with that; what do I give if it happens again; anti D needed; does she
    need blood; do I crossmatch; need to cover for anything unusual; cover for other bugs; is it too late to treat; too
    late for that; is there still time to give it;
    should I treat for CONDITION too; do I need to cover CONDITION
drug_need:
  wordings: >-
    does she need DRUG; do I need to give DRUG; should I give DRUG; should I start DRUG; shall I start DRUG; do we start
    DRUG now; DRUG; DRUG or not; DRUG yes or no; is DRUG indicated; are DRUG needed; any role for DRUG; would DRUG help;
    would you give DRUG; worth trying DRUG; worth giving DRUG; need DRUG; should she be on DRUG; should I add DRUG; do I
    load with DRUG; should I cover with DRUG; can I hold off DRUG; can DRUG wait; when do I start DRUG; start DRUG
    before the TEST; should I give DRUG while waiting for the TEST; should I DRUG her; do I DRUG; is she a candidate for
    DRUG; does she qualify for DRUG; DRUG or DRUG; is DRUG the right choice; is DRUG enough; time for DRUG; should I
    prescribe DRUG; does CONDITION need DRUG; do you give DRUG for CONDITION; iv or oral DRUG; what about DRUG; shud i
    give DRUG; DRUG now; DRUG now or wait; DRUG now or wait for the TEST; start DRUG; give DRUG; DRUG needed; does she
    need DRUG as well; should she have DRUG; should she get DRUG; when should she start DRUG; when to start DRUG; do I
    give DRUG before the TEST; hold off on DRUG; do I wait before giving DRUG; is there any point in DRUG; any benefit
    from DRUG; does she need DRUG cover; do I need DRUG; would you start DRUG; is it too late for DRUG; is she in the
    window for DRUG; empirical DRUG or wait; delayed DRUG; DRUG too; more DRUG; repeat the DRUG; another dose of DRUG;
    load with DRUG; DRUG straight away or wait; DRUG any good; is DRUG any good at this stage; role for DRUG; DRUG
    candidate; is DRUG worthwhile; back to back DRUG; do I wait for the TEST before DRUG; DRUG for the FINDING; DRUG as
    well; is DRUG any use; DRUG any help; too late for DRUG; DRUG too late;
    do I start DRUG meanwhile; should she have DRUG while she waits; DRUG in the interim
drug_safety:
  wordings: >-
    is DRUG safe; is DRUG safe here; is DRUG safe for her; is DRUG ok; DRUG ok; ok to give DRUG; safe to give DRUG; can
    I give DRUG; can she have DRUG; can she take DRUG; can I use DRUG; am I ok to prescribe DRUG; is it safe to start
    DRUG; any reason not to give DRUG; any contraindications to DRUG; is DRUG contraindicated; any problem with DRUG;
    any issues giving DRUG; cautions with DRUG; should I avoid DRUG; is DRUG safe in CONDITION; is DRUG ok when
    breastfeeding; can I give DRUG with her kidneys; is DRUG ok with her allergy; can I give DRUG with CONDITION; is
    DRUG safe in CONDITION; DRUG ok with FINDING; can I give DRUG with DRUG; does DRUG interact with DRUG; does DRUG
    interact with her meds; any interactions; is DRUG ok at her age; is DRUG alright for kids; will DRUG harm her; risks
    of DRUG in this patient; what drugs should I avoid; anything I shouldn't give; what can't she have; any
    contraindications; which meds are unsafe; should I stop the DRUG; should I hold her DRUG; can she continue DRUG; do
    I need to withhold DRUG; can she stay on her DRUG; is it safe to DRUG; happy for me to give DRUG; is DRUG saef;
    which of her meds should I hold; should I stop any of her tablets; are her tablets safe to continue; what do I do
    about her DRUG; can she have contrast; does the DRUG need stopping; does her DRUG need holding; should the DRUG be
    paused; stop DRUG; hold DRUG; continue DRUG; DRUG safe; DRUG contraindicated; can I try DRUG; would DRUG be
    dangerous; is DRUG a bad idea; can I restart the DRUG; is DRUG ok given the FINDING; is DRUG ok with an SCORE that
    low; ok to give DRUG before the TEST; any nephrotoxics to stop; any problem with DRUG given her CONDITION; any issue
    with DRUG and her FINDING; DRUG alright in her; is DRUG fine; DRUG fine; DRUG ok for her; DRUG ok with her DRUG;
    DRUG with her DRUG; DRUG ok in CONDITION; can she still have DRUG; is she allowed DRUG; am I safe to give DRUG; do I
    stop the DRUG; do I hold the DRUG; keep the DRUG going; carry on with DRUG; should she keep taking DRUG; omit DRUG;
    suspend her DRUG; anything I should stop; anything on her drug chart to stop; what do I cross off the drug chart;
    which meds to hold; what should I withhold; meds to stop; which tablets should she stop; what to avoid; any drugs to
    avoid; what about her DRUG; what about her usual meds; is her allergy a problem for DRUG; DRUG despite the allergy;
    would DRUG make it worse; what to do about the DRUG; what shall I do with her DRUG; do I leave her DRUG on the
    chart; DRUG safe with DRUG; is the low TEST a problem with DRUG; is her TEST a problem for DRUG; ok for DRUG;
    must she stop DRUG; does she have to give up DRUG; should she come off DRUG; can she stay on DRUG; do I keep DRUG
    going; how will DRUG affect her TEST; will DRUG worsen her CONDITION
drug_causes:
  offer: Could it be the drugs?
  wordings: >-
    could it be the drugs; could this be her meds; could it be her tablets; is it her medication; is this drug induced;
    is it a side effect; could this be a side effect; could it be an adverse drug reaction; drug cause; any drug causes;
    medication related; is this iatrogenic; are her pills to blame; any of her meds causing this; which of her drugs
    could do this; any culprit drugs; culprit meds; could the DRUG be causing this; is it the DRUG; could it be the
    DRUG; is this from the DRUG; can DRUG cause FINDING; does DRUG cause FINDING; could DRUG explain the FINDING; is the
    FINDING from her DRUG; is the FINDING a side effect of DRUG; can DRUG cause CONDITION; is DRUG to blame; side
    effects of DRUG; can DRUG do this; could her tablets cause the FINDING; is her FINDING due to medication; anything
    on her drug chart that would do this; anything on the med list contributing; review her meds; medication review; is
    it polypharmacy; what's her anticholinergic burden; anticholinergic load; sedative load; is she over sedated from
    her meds; could the new tablet be responsible; is it something she's taking; cud it be her meds; did we cause this;
    are her meds making it worse; could DRUG be lowering her TEST; what should I deprescribe; could her meds be behind
    this; is any of this from her medicines; are the tablets causing the FINDING; could the DRUG have caused the
    FINDING; is the DRUG relevant; could this be DRUG toxicity; could it be withdrawal from her tablets; which tablet is
    doing it; drug reaction; is it the new medication; meds review; drug review; med rec; check her meds; look at her
    tablets; are her tablets part of the problem; are the meds contributing; is the DRUG contributing; is her DRUG
    making it worse; does the DRUG matter; has the DRUG done this; did the DRUG cause it; DRUG related; DRUG side
    effect; is it DRUG induced; could her DRUG be the reason; any of her drugs to blame; which of her tablets cause
    FINDING; anticholinergic burden; ACB score; any falls risk drugs; is she toxic on DRUG; could the DRUG be masking
    it; has the DRUG set this off; did the DRUG trigger this; anything she takes that could have caused it; could
    anything she's on do this; is the FINDING just the DRUG; did starting DRUG bring this on; does stopping DRUG explain
    it; is it because she stopped her DRUG; is this from missing her DRUG
dose:
  wordings: >-
    what dose; what's the dose; dose of DRUG; DRUG dose; what dose of DRUG; what is the dose of DRUG for CONDITION; how
    much DRUG; how much DRUG do I give; how much do I give; DRUG dosing; dosage for DRUG; loading dose of DRUG; max dose
    of DRUG; how many mg; mg per kg of DRUG; paediatric dose of DRUG; weight based dose; renal dose of DRUG; do I need
    to adjust the dose; how often can she have DRUG; how long a course of DRUG; what rate do I run the DRUG at; infusion
    rate; DRUG regimen; what strength DRUG; dose for her weight; starting dose; DRUG dose for a child; what dose and for
    how long; how fast can I give DRUG; wat dose DRUG; dose please; what dose of DRUG then; how much of DRUG; how do I
    dose DRUG; how often do I give DRUG; loading doses; doses; DRUG how much; how much DRUG for her weight; what's the
    DRUG dose in CONDITION; do I reduce the DRUG dose; does the DRUG need dose adjusting; how long for; how many days;
    what dose for her kidneys; how many units of DRUG; what rate; DRUG dose and route
library:
  wordings: >-
    what do our guidelines say; what do our guidelines say about CONDITION; what does the guideline say; guideline for
    CONDITION; CONDITION guideline; CONDITION protocol; any guidance on this; is there a protocol for this; what's the
    local policy; trust policy on DRUG; what does NICE say; what does NICE recommend for CONDITION; show me the pathway;
    hospital pathway for CONDITION; look up CONDITION; search the library for FINDING; what's in the formulary; do we
    have a guideline on FINDING; pull up the protocol; find the guidance on DRUG; what's the evidence for DRUG; any
    references; how do I do a lumbar puncture; how do I assess capacity; is this a safeguarding issue; does she need a
    booster; how does DRUG work; what's the target TEST; is it hereditary; what size cannula; does she need a catheter;
    does she need prophylaxis; do I need to think about resus status; ceiling of care; is she fit for surgery; do I need
    consent; what does the trust guideline say; what's the guidance; is there a pathway
disposition:
  offer: Can the patient go home?
  wordings: >-
    can she go home; can I send her home; ok for home; ok to discharge; safe to discharge; safe for discharge; can I
    discharge her; is she safe to go home; fit for discharge; home or admit; admit or discharge; admit; should I admit;
    does she need admitting; does she need admission; does she need to come in; does she need to stay; does she need to
    stay overnight; do I keep her in; in or out; dispo; disposition; what's the dispo; where should she go; ward or
    home; does she need a bed; inpatient or outpatient; can this be managed as an outpatient; can I manage this in the
    community; can she be treated at home; does she need hospital; should I send her to hospital; do I send her to the
    ED; does she need A&E; does she need the ER; does she need ICU; ward or HDU; floor or unit; what level of care; does
    she need a monitored bed; obs or admit; suitable for ambulatory care; she wants to leave is that ok; can she leave;
    good to go; can she go hom; ok to dc; can we d/c; happy for her to go; when can she go home; discharge criteria; can
    I let her go; would you send her home; any reason to keep her; does she need resus; can I just reassure and send
    home; should I send her in; is it reasonable to watch and wait at home; does she need transfer; can she go home and
    come back tomorrow; is it safe to send her home tonight; does she have to be in hospital; is admission necessary;
    can she follow up as an outpatient; is she ok to be discharged; does she need critical care; where does she need to
    be; keep or send; ok to go; is this one for ITU; ITU or ward; does she need PICU; does she need CCU; step down or
    ICU; does she need telemetry; family want to take her home is that ok; she wants to go home is that safe; she wants
    to self discharge; can she go back to the care home; does she need a ward bed; should she be in resus; AMU or home;
    can the GP deal with this; safe to go home with dad; can she go home w her partner; alright to send home with
    family; home with parents ok; is she for HDU; when could she be discharged; what needs to happen before she goes
    home; home; home or not; ok to send home; can she go; does she have to come in; come in or not; clinic or admit;
    admit or clinic follow up; hospital or home; does she need to go in; should she go to hospital; does she need to be
    an inpatient; ward or ITU; ward ok; is the ward safe for her; HDU or ward; needs ITU; where should she be nursed;
    what's the risk if she leaves; she's refusing admission what's the risk; is outpatient ok; can this be done in
    clinic; can I manage her in primary care; can I keep her at home; observe or discharge; SDEC suitable; discharge
    with follow up; is it safe to let her go; can I work her up as an outpatient; outpatient workup ok; can she walk
    out; can I stop her leaving; criteria for going home; does she need admitting because of the FINDING; should she
    come in given her FINDING; does she need admission as she's FINDING; does FINDING mean she has to stay
referral:
  offer: Whom do I refer to?
  wordings: >-
    who do I refer to; whom do I refer to; who should I call; who do I call; who do I bleep; who do I page; who should I
    consult; which specialty; which team; what service; who takes this; who should see her; who needs to know; does she
    need a referral; should I refer; refer; referral needed; do I need to refer her; does she need a specialist; medics
    or surgeons; medicine or surgery; is this surgical; does she need surgery; does she need an operation; does she need
    theatre; should I call the surgeons; do I need a surgical opinion; should I call cardiology; do I need cards; should
    I get neuro involved; does she need gynae; should I speak to ortho; do I involve urology; should ENT see her; does
    psych need to see her; should I ring paeds; do I need a GI consult; should I call my senior; do I wake the
    consultant; should I call the attending; do I need to tell the reg; should I escalate; two week wait; is this a 9ww;
    urgent or routine referral; which clinic; where do I refer; who do i refere to; any consults; who do I admit under;
    who deals with CONDITION; should I activate the cath lab; who to phone; when should I refer; do I call the trauma
    team; who should I speak to; who do I hand this to; which specialist does she need; should I get ICU involved; do I
    need to discuss with anyone; should I call micro; do I need renal; should I call the on call; does this go to
    medicine; does she need a fast track referral; do I need to call poison control; should I consult surgery; do gastro
    need to see her; is this one for neurosurg; ortho or plastics; do the obstetricians need telling; should the
    midwives be told; do haem need to be aware; whose patient is this; who covers this overnight; is it one for the
    vascular team; does she need PCI; does resp need to know; who owns this medics or gynae; do paeds need to hear about
    her; who do I ring; who to call; who do I speak to; who do I talk to; which team takes her; ortho now; surgeons now;
    ENT tonight; call cardiology; need ophthalmology today; do I need urology; gynae or surgeons; medics or surgeons for
    this; cardiothoracics or vascular; gastro or surgeons; does she need the cath lab; straight to theatre; do I need to
    refer; refer or manage myself; does she need secondary care; should neurosurgery know; do I ring the on call
    surgeon; should I tell my consultant; do I need senior help; should anaesthetics come; do I call outreach; does she
    need a rheum opinion; who needs to be involved; how urgently do I refer; routine or urgent referral; does she need
    psych; crisis team; should safeguarding be told; psych before or after; which team first; who admits; reg or
    consultant; do obstetrics need to know; do the surgeons need to know; should I let the medics know; do obs and gynae
    need to see her; does she need eyes to see her; should paeds be told; do ITU need to know about her;
    is this for a specialist or for me; can I look after this in primary care; can I handle this in the practice or
    refer; do I keep this one or refer on; does she need secondary care; does she qualify for an urgent referral; does
    this fulfil the referral criteria; does she need a specialist or can I treat her myself; is this a fast track
    referral
urgency:
  offer: How urgent is this?
  wordings: >-
    how urgent is this; is this urgent; is it an emergency; is this an emergency; why is this an emergency; why urgent;
    why only routine; how sick is she; is she sick; sick or not sick; how unwell is she; is this serious; how serious is
    it; how bad is it; how severe is this; severity; is she stable; is she unstable; is she critical; is this dangerous;
    is it life threatening; should I be worried; how worried should I be; do I need to panic; can it wait; can this wait
    until morning; can it wait till Monday; can she wait; how quickly does she need to be seen; how soon; does she need
    seeing today; same day or routine; how long have I got; is this time critical; do I need to see her now; should I
    call an ambulance; 9 or GP; blue light; does she need an ambulance; triage category; what's the acuity; what
    priority is she; how urgnet; urgency; is she high risk; is she low risk; do I need to act now; why did you flag
    this; why the red flag; how severe is the CONDITION; is she in danger; do I drop everything; how quickly do I need
    to move; how fast does this need sorting; tonight or tomorrow; can it wait for the day team; can this wait a week;
    is she safe to wait; how concerned are you; is this a sick child; should I be scared; is she shut down; is she peri
    arrest; does this need to be dealt with today; is this one I can leave for an hour; should I see her before the
    others; is this going to go off overnight; how unwell does she sound; how bad is the CONDITION; how severe is her
    CONDITION; is it severe; mild moderate or severe; is she shocked; is she haemodynamically stable; is she crashing;
    how sick; how poorly is she; how worried are you; how soon does she need seeing; how quickly; how fast do I need to
    act; can it wait until tomorrow; can she wait for clinic; does it need sorting tonight; is there time; how much time
    do I have; urgent; emergency; is this a blue light job; should I call 9; is she safe in the waiting room; do I need
    to go now; how urgent; hospital now or in the morning; now or tomorrow; casualty now or morning; how risky is she;
    what would make this urgent;
    what grade is this; which severity category is she in; how would you classify the severity; is this one mild
    moderate or severe; what stage is she at
return_advice:
  offer: What return advice do I give?
  wordings: >-
    what return advice do I give; return precautions; safety netting; safety net advice; what safety netting; how should
    I safety net; write safety netting advice; when should she come back; when to return; what should she come back for;
    what do I tell her; what do I tell the patient; what should I tell the parents; what do I say to mum; what do I tell
    the family; discharge advice; discharge instructions; write discharge instructions; advice for home; home care
    advice; what should she look out for at home; what warning signs should I tell her about; red flags to tell the
    patient; worsening advice; patient leaflet; patient information; handout for the patient; explain it in plain
    English for the patient; how do I explain this to her; put it in lay terms; when should she seek help; ED
    precautions; saftey net; self care advice; what advice should I give; after visit summary; what to watch for after
    discharge; counselling points; what should parents look out for; what should mum watch for; what do I tell mum to
    look for; what should she watch for at home; when should they bring her back; advice for the parents; what do I tell
    her husband; what do I tell the daughter; what do I say to the relatives; how do I explain it to the family; patient
    info leaflet please; info sheet for her; leaflet; something for her to take home; safety net; come back advice; what
    to tell her before she goes; explain it for the patient; lifestyle advice; explain it in simple words; how do I put
    it simply for her; explain to her in plain terms;
    how do I tell her gently; how do I put this to the patient; how should I broach it; what do I say to her
    about the diagnosis
changes:
  offer: What has changed?
  wordings: >-
    what has changed; what's changed; what changed; anything changed; has anything changed; does that change anything;
    does this change your mind; did that change the differential; how does that change things; what's different now;
    what's new; any change; update; update me; what moved; did the ranking move; why did it change; why did the
    diagnosis change; why has the top one changed; what did that add; did that make a difference; what difference did
    the TEST make; how did the results change things; does the TEST change anything; is she getting better; is she
    getting worse; better or worse; is she improving; is she deteriorating; is she responding; which way is she heading;
    what's the trend; how are the obs trending; compared with before; what's changed since the start; what changed since
    last time; still the same diagnosis; do you still think the same; is it still CONDITION; has the urgency changed;
    wats changed; where are we now after those results; has your thinking shifted; is the treatment working; does that
    matter; does it change anything; does that change things
summary:
  offer: Summarise the case
  wordings: >-
    summarise; summarize; summary; summary please; summarise the case; summarize this patient; sum up; sum it up for me;
    recap; quick recap; give me a recap; one liner; give me a one liner; in a nutshell; tldr; the short version; brief
    summary; case summary; what do we know so far; what have we got so far; where are we; where are we up to; remind me
    about this patient; who is this again; catch me up; run me through the case; overview; key points; key findings;
    list the findings; what are the positives; positives and negatives; problem representation; what have I told you;
    what did you pick up; what did you understand from the note; did you get all that; anything you didn't understand;
    sumarise; story so far; what meds is she on; what is she taking; list her medications; any allergies; is she
    allergic to anything; what's her past history; how old is she; how long has she had it; is she on DRUG; pull it all
    together; give me the headlines; two line summary; what's the story; run that by me again; read it back; what do you
    have down for her; what's on her drug list; what are her comorbidities; how long has she had the FINDING; when did
    the FINDING start; remind me what I said about the FINDING; go over it again; what's the gist; did I mention her
    allergies; what did I tell you about her drugs; what were her obs; has she got any allergies; allergies; what's she
    allergic to; what's she on; what tablets is she on; is she on any DRUG; what are her obs; obs again; remind me of
    her vitals; what's her background; PMH again; one line summary; one line for the boss; summary for the consultant;
    sum her up; 9 line summary; brief recap please; what did I say her meds were; what does she take; which medicines is
    she on; what does she normally take
handover:
  offer: Write a handover
  wordings: >-
    write a handover; handover; handover please; SBAR; give me an SBAR; sbar for the med reg; write an SBAR for the
    surgeons; draft a handover for the night team; hand over to the day team; handoff; write a handoff; sign out;
    signout note; write my sign out; I-PASS; ISBAR; help me hand this over; how do I present this to my consultant;
    present this to the attending; what do I say to the registrar; what do I say on the phone; script for the phone
    call; how do I sell this to the medics; what do I tell the surgeon; something to read out at handover; handover
    note; nursing handover; can you do an sbar; need a handover for ICU; handvoer; make me a quick handover; ward round
    presentation; transfer summary; what should I tell the night doctor; brief for the paramedics; help me call the
    consult; sbar pls; handover for nights; give me a handover for the day team; sbar for ICU; sbar to the surgeons;
    what do I say to the med reg; how do I refer this on the phone; what do I tell ITU; phone script; handover blurb;
    hand her over; phone spiel; spiel for the reg; pitch for the consultant; what's my opening line on the phone; how do
    I put this to the specialist
letter:
  offer: Write a referral letter
  wordings: >-
    write a referral letter; referral letter; referral letter please; draft a referral; write the referral; can you
    write a referral to cardiology; letter to the specialist; draft a letter; clinic letter; write a consult request;
    consult note for surgery; write to the hospital; admission letter; letter for A&E; letter to take with her; do me a
    referral; two week wait letter; referal letter; compose a referral to neurology; word a referral for me; text for
    the referral form; I need a letter for the clinic; generate a referral; type up a referral; put together a letter;
    draft the referral to gynae; dear doctor letter; write the radiology request; letter pls; help me write the
    referral; letter to gastro; refer to resp in writing; draft something for the rheum clinic; write to haem; referral
    to derm please; letter for the endo team; write me a referral to the surgical reg; referral to the medics please; do
    a referral letter; letter to cardiology; write a letter for ED; draft a 9ww; can you word the referral;
    a paragraph for the surgical reg; something in writing for the on call team; jot down a note to the medical
    registrar; a short note for the admitting team
discharge_letter:
  wordings: >-
    write a letter to the GP; GP letter; letter for the PCP; discharge letter; write a discharge summary; discharge
    summary please; do the discharge paperwork; d/c summary; draft the discharge note; note for her own doctor; write to
    her family doctor; let the GP know in writing; letter back to the practice; can you do the GP letter; TTO letter;
    summary for primary care; a few lines for her GP; dc letter pls; put together a discharge letter; discharge summary;
    do the d/c letter; GP summary; write to the GP; EDL please
plan:
  offer: Write an assessment and plan
  wordings: >-
    write an assessment and plan; assessment and plan; A&P; a/p; write my A&P; write the plan; write up a plan; draft a
    plan; impression and plan; write an impression and plan; write my note; write the note; write this up; write it up
    for the chart; chart note; draft a note; something to paste in the notes; text for the record; document this;
    documentation please; write my MDM; medical decision making; MDM please; SOAP note; write a SOAP note; clerking
    summary; write up the clerking; progress note; admission note; ED note; what should I document; what do I write in
    the notes; can you do my notes; assesment and plan; problem list with plan for the chart; generate a note; note for
    the EHR; document this for me; draft A&P; write it up; note please; write the entry; do the notes; write up my
    assessment; put that in a note; something for the notes; chart it
score:
  offer: Which scores apply?
  wordings: >-
    SCORE; SCORE score; what's the SCORE; what's her SCORE; what is her SCORE score; calculate SCORE; calculate the
    SCORE score; work out her SCORE; do a SCORE; can you do a SCORE; run SCORE; SCORE please; score her on SCORE; what
    does she score on SCORE; is she SCORE negative; is she SCORE positive; does she meet SCORE; can I SCORE her out;
    does SCORE apply; interpret this SCORE; interpret the SCORE; what does the SCORE show; what does the SCORE mean;
    read this SCORE; thoughts on the SCORE; is the SCORE raised; is there an SCORE; SCORE and SCORE; SCORE for
    CONDITION; what's missing for the SCORE; break down the SCORE; how did you get that SCORE; calc SCORE; whats the
    SCORE now; which scores apply; any scores; is there a score for this; what score should I use; risk score; risk
    stratify her; any decision rules; severity score; what does she score; run the scores; any useful calculators; is it
    compensated; is it metabolic or respiratory; what kind of disturbance is this; is there a clinical prediction rule;
    check her SCORE; need a SCORE; acute or chronic on the SCORE; is the retention acute or chronic; acute on chronic or
    not; is that chronic or new; is it a mixed picture; is she compensating; type 9 or type 9 failure; SCORE and what
    does it mean; what's her SCORE come to; SCORE now; SCORE for her; what does her SCORE mean for her; does she score
    on SCORE; how high is her SCORE; SCORE result; can you score her; is there a rule I can use; what stage is it; do
    the SCORE
rare:
  offer: Could this be something rare?
  wordings: >-
    could this be something rare; anything rare; any zebras; zebras; is this a zebra; rare causes; rare diseases to
    consider; what rare conditions fit; could it be a rare disease; something unusual; anything exotic; weird and
    wonderful causes; any weird stuff; think outside the box; long shots; what's the obscure diagnosis; uncommon causes;
    less common possibilities; could it be genetic; is this a syndrome; any genetic syndromes that fit; could this be
    inherited; an inborn error; orphan diseases; small print causes; what would House say; nothing common fits what
    else; any rarities; something rarer; rare differentials; esoteric causes; could it be somthing rare; is there a rare
    condition that explains all of it; unusual diagnoses worth a look; left field ideas; check for rare diseases
similar:
  offer: Have we seen similar cases?
  wordings: >-
    have we seen similar cases; similar cases; any similar patients; show me similar records; have you seen this before;
    seen anything like this; patients like this; what did similar patients have; what did cases like this turn out to
    be; any previous cases like her; comparable cases; past cases; what do our records show; anything like this in our
    records; closest matches in the database; has anyone presented like this before; how did others like her do; find me
    a matching case; similar presentations here; precedent in our hospital; nearest records; simlar cases; cases like
    this one; what happened to patients with the same picture; look for lookalike cases
help:
  wordings: >-
    help; what can you do; what can I ask; what can I ask you; how does this work; how do I use this; who are you; what
    are you; are you an AI; are you a doctor; what questions do you understand; show me the commands; options; what's
    the weather; what time is it; tell me a joke; where's the canteen; who won the football; what's the wifi password;
    are you there; is this thing on; how are you; can you hear me; where does your knowledge come from; what's for lunch
course:
  offer: What is the expected course?
  wordings: >-
    what's the prognosis; prognosis; what's the outlook; how long will it take to get better; how long does it last;
    when should she improve; what's the expected course; will it come back; prognosis of CONDITION; recovery time; will
    it settle on its own; chance of recurrence; any long term effects; how many days until she's well; will she recover;
    will there be lasting damage; how long will it last; how long till it settles; how long before she's better; when
    will it resolve; will it happen again; what to expect over the next few days; will it come back to normal; will her
    FINDING recover; how long before damage is done; which day does it peak; when does it peak; when should it start
    improving; is it salvageable; how long will the FINDING last; when will the FINDING go; will the FINDING get better;
    when should the FINDING come down; is the FINDING permanent; how long does CONDITION last; how long does this go on;
    natural history; usual time course; how quickly should she respond; risk of another one; likely to recur; odds of a
    second one; will it heal; how long to heal; when will she be back to normal; will this clear up; is it reversible;
    how soon will she feel better; how long until the DRUG works; will she get it again; typical duration; is this
    lifelong; how long have we got; how long until she's over it; how long to shake this off; when does the FINDING
    stop; when do they stop coming; could it fall again; can it flare again; might it relapse; will her kidneys be ok;
    will it pass on its own
treatment_length:
  offer: How long is the treatment?
  wordings: >-
    how long do I treat for; how long a course; length of treatment; how many days of DRUG; how long on DRUG; how long
    does she need DRUG; how long does she stay on DRUG; DRUG for how long; DRUG duration; duration of DRUG; when can she
    stop the DRUG; when can she come off DRUG; is the DRUG for life; 9 days or 9; 9 or 9 days of DRUG; how many weeks of
    treatment; when can I switch to oral; when to step down to tablets; when do I stop the infusion; when to wean the
    DRUG; how do I taper; how long will she need DRUG for; how long to continue DRUG; course length; how long is the
    course; when can the drip come down; lifelong treatment or not; how long should she take it
monitoring:
  offer: How long do I observe, and what do I repeat?
  wordings: >-
    how often should we do obs; what monitoring does she need; what should I monitor; how frequently do I repeat the
    bloods; how often should the TEST be checked; when do I recheck; how often do I monitor TEST; what to monitor; what
    needs monitoring overnight; how often obs; how often neuro obs; frequency of observations; when to recheck the
    bloods; when to repeat bloods; should she be observed; how long do I observe her; how long to watch her; how long
    should I keep her in; how many hours of observation; observation period; how long does she need to stay; how long in
    the department; how long do we monitor for; when should I repeat the TEST; when to recheck TEST; when is the next
    TEST due; repeat TEST when; how often TEST; timing of the second TEST; how often do I check her SCORE; when do I
    repeat the SCORE; how long to obs; how long before she can leave; when should I reassess; how long after DRUG do I
    watch her; how long on the monitor; keep her for how long; how long will she be in hospital; expected length of
    stay; TEST timing; timing of TEST; when do I take the TEST; what time is the TEST due; what do I check afterwards;
    which bloods do I repeat; what bloods after treatment; when is she medically cleared; when will she be fit to leave;
    when do I redo the TEST
follow_up:
  offer: What follow-up is needed?
  wordings: >-
    what follow up; does she need follow up; when should I see her again; when to review; follow up plan; when should
    she see her GP; does she need vaccinating; follow up needed; any follow up needed; who should follow her up; when is
    follow up; when do I bring her back; review when; does she need a clinic appointment; how soon in clinic; which
    clinic and when; outpatient follow up; does she need a repeat TEST in a few weeks; follow up TEST needed; repeat
    TEST after treatment; TEST again later; does she need retesting afterwards; test of cure; what should the GP check;
    what does the GP need to do; when do the stitches come out; dressing check when; f/u; what f/u; anything to arrange
    after discharge; do I need to see her again; when should she be rechecked; should she have the jab afterwards; what
    aftercare; who follows her up; who will see her afterwards; who sees her once she's home; who looks after this after
    she leaves; when should the operation be done; when does she get her surgery; who picks this up in the community
driving:
  offer: Can the patient drive?
  wordings: >-
    can she drive; when can she drive again; do I need to inform the DVLA; is she ok to drive; driving advice; driving;
    what about driving; how long off driving; is she allowed to drive; can she drive herself home; any driving
    restrictions; DVLA rules; does she have to tell the DVLA; will she lose her licence; fit to drive; can she still
    drive her bus; what about her HGV licence; when can she get back behind the wheel; what do I tell her about driving;
    safe to drive; can she drive after CONDITION; can she drive on DRUG; how long no driving; can she ride her motorbike
work:
  offer: When can the patient go back to work or school?
  wordings: >-
    when can she go back to work; how long off school; can she exercise; does she need a sick note; can she weight bear;
    when can she play sport; should she stay off school; does she need to be kept off work; when can she go back to
    school; does she need time off; how long off work; how long do I sign her off; fit note for how long; can she work;
    can she go to school tomorrow; ok for nursery; school exclusion; back to work when; return to play; when can she
    train again; can she go to the gym; can she swim; any activity restrictions; should she rest; can she lift; when can
    she run again; what do I tell her about work; work advice; is she fit for work; can she do her job; light duties;
    can she play on saturday; when can she go back; can she sit her exams; is studying ok; can she go to college; is she
    ok for shifts
flying:
  offer: Can the patient fly?
  wordings: >-
    can she fly; can she travel; fit to fly; is she ok to fly; when can she fly; flying advice; can she get on a plane;
    can she still go on holiday; how long before she can fly; is air travel safe; safe to fly on friday; should she
    cancel her trip; can she fly home; what about flying; can she go abroad; can she fly with CONDITION; travel advice;
    ok for a flight next week; can she go to France next month; is her holiday still on; she's due to fly is that ok;
    can she go on her cruise
contacts:
  offer: Is isolation needed, and what of contacts?
  wordings: >-
    is it contagious; does she need isolating; is it notifiable; do contacts need prophylaxis; do I need to tell public
    health; barrier nursing; can she have sex; does her partner need treating; does she need a side room; is she
    infectious; do I need to notify; how long is she contagious; is this catching; can she pass it on; can others catch
    it; do the family need treating; does the household need DRUG; what about her contacts; contact tracing; do we need
    masks; which PPE; infection control; what precautions; droplet or airborne; isolate; side room; can she be around
    the baby; can she visit her grandchildren; is her sister at risk; do staff need prophylaxis; should she self
    isolate; can she go in a bay; who do I notify; will her brother get it; is CONDITION contagious; how does it spread;
    should she keep away from anyone; does she need a cubicle; do I need to report this; is it reportable; where should
    she wait; can she sit in the waiting room; which room should she go in; does it matter for the rest of the family
pregnancy:
  offer: Could it harm an unborn baby?
  wordings: >-
    is the baby at risk; is there a risk to the baby; can she breastfeed; will it harm the baby; is the baby ok; will
    she lose the baby; any risk to the fetus; does the baby need monitoring; will it affect her fertility; can she still
    have children; when can she try for a baby; will she be able to conceive; can she keep breastfeeding; what about the
    baby; could it affect the baby; what about future pregnancies; will she be infertile; when can she try again; could
    it harm an unborn baby
diet:
  offer: Can the patient eat and drink?
  wordings: >-
    can she drink alcohol; can she eat and drink; should she be nil by mouth; keep her NBM; NPO; how long should she
    fast; what diet; should she be NBM; can she eat; dietary advice; any foods to avoid; what can she eat; when can she
    eat; can she have a drink; can she have sips; does she need to be starved; ok to feed her; NBM or not; what should
    she avoid eating; does she need a special diet; can she have breakfast; should she cut out alcohol; feeding advice;
    when can I feed her; what should she stay away from; anything she must avoid; how much should she be drinking
statement:
  wordings: >-
    FINDING; FINDING; FINDING; no FINDING; FINDING and FINDING; FINDING FINDING FINDING; no FINDING or FINDING; denies
    FINDING; she has FINDING; she also has FINDING; now FINDING; also FINDING; FINDING for 9 days; FINDING since
    yesterday; FINDING started this morning; 9 FINDING; 9f FINDING 9h; 9 year old with FINDING; 9m FINDING FINDING; new
    FINDING; mild FINDING; severe FINDING overnight; FINDING getting worse; FINDING has settled; FINDING resolved;
    FINDING worse at night; FINDING on exam; o/e FINDING; exam normal; examination unremarkable; c/o FINDING; reports
    FINDING; a bit of FINDING; some FINDING; FINDING on the left; FINDING when she walks; when she stands up she feels
    FINDING; FINDING after eating; never had FINDING; still FINDING; looks FINDING; looks well; looks unwell; looks
    sick; she is stable; she's getting worse; feels better now; much improved; no change; not improving; deteriorating;
    TEST 9; TEST 9 TEST 9; TEST is 9; TEST normal; TEST negative; TEST positive; TEST raised; TEST is low; TEST came
    back 9; TEST came back normal; TEST shows FINDING; TEST showed CONDITION; TEST FINDING; TEST clear; TEST pending;
    TEST sent; TEST not done; repeat TEST 9; TEST now 9; TEST up to 9; TEST confirms CONDITION; no CONDITION on TEST;
    awaiting TEST; TEST requested; normal TEST; raised TEST; bloods normal; bloods are back; labs unremarkable; bloods
    sent; scan was normal; obs stable; vitals normal; obs are fine; results to follow; imaging negative; SCORE 9; SCORE
    is 9; SCORE score 9; SCORE score of 9; SCORE negative; SCORE normal; SCORE TEST 9 TEST 9; SCORE shows FINDING; on
    DRUG; takes DRUG; she's on DRUG; is on DRUG; DRUG 9 mg daily; DRUG and DRUG; DRUG; DRUG; started DRUG last week;
    stopped DRUG; given DRUG; gave DRUG; DRUG given; I gave her DRUG; I've started DRUG; had DRUG with no effect; DRUG
    helped; no better after DRUG; missed her DRUG; ran out of DRUG; not on DRUG; took 9 DRUG; meds DRUG DRUG; no regular
    meds; no medication; new tablets last week; not taking her tablets; allergic to DRUG; DRUG allergy; no allergies;
    nkda; CONDITION; CONDITION; CONDITION; known CONDITION; history of CONDITION; pmh CONDITION CONDITION; has
    CONDITION; had CONDITION last year; previous CONDITION; no history of CONDITION; mother had CONDITION; family
    history of CONDITION; diagnosed with CONDITION; treated for CONDITION last month; CONDITION ruled out; CONDITION
    excluded; CONDITION confirmed; CONDITION and CONDITION; no past history; I think it's CONDITION; looks like
    CONDITION; probably CONDITION; likely CONDITION; treating as CONDITION; impression CONDITION; working diagnosis
    CONDITION; diagnosis is CONDITION; I suspect CONDITION; not CONDITION; sent in to rule out CONDITION; referred by GP
    with FINDING; referred to surgeons; seen by cardiology; surgeons will review; discussed with the reg; admitted
    yesterday; admitted with CONDITION; discharged last week; was sent home yesterday; came back today; brought in by
    ambulance; plan TEST and DRUG; will admit; for TEST tomorrow; going to theatre; lives alone; lives at home with her
    husband; from a care home; wants to go home; she is worried about CONDITION; she asked for DRUG; would like DRUG;
    works as a builder; drives a lorry; flew back from Spain; recent surgery; had an operation 9 weeks ago; does not
    smoke; drinks 9 units; is 9 weeks FINDING; could be FINDING; might be FINDING; can't walk; can walk 9 metres; cannot
    keep fluids down; can only speak in short sentences; was the driver; is the main carer; does the shopping herself;
    was at home when it began; did have FINDING earlier; has had this before; never had this before; first episode; it
    came on suddenly; it is worse on breathing in; it goes to the back; it comes and goes; worst ever; nothing makes it
    better; hurts to move; woke her from sleep; lasted 9 minutes; not eating; off her food; fell at home; hit her head;
    what she describes is FINDING; how it started is unclear; doesn't know why; no idea what she took; no red flags; no
    risk factors; nothing else; nothing else of note; no other symptoms; nil else; yes; no; nope; yeah; none; not sure;
    don't know; unknown; no idea; not yet; not done; haven't asked; haven't checked; normal; all normal; fine; negative;
    positive; maybe; I think so; I don't think so; a little; skip; yes for 9 days; no never; 9; 9 9; 9 days; mmol; left;
    right side; both; sorry I meant left; actually she is 9; correction TEST 9; scratch that; male; female; ok; thanks;
    thank you; great; got it; hello; abdomen soft; chest clear; neuro intact; heart sounds normal; alert and oriented;
    sinus rhythm; tender over the outer side; rash on both legs; ate out last night; mum says she is not herself;
    vaccines up to date; fluids running; on 9 litres oxygen; pain 9 out of 9; pain is better; period is late; update
    TEST 9; update she now has FINDING; safe at home; FINDING at home; medication changed recently; dose increased last
    week; tablets changed; TEST shows no CONDITION; FINDING not helped by DRUG; needs help with washing; needs DRUG most
    days; any movement hurts; change in FINDING; worried about her FINDING; last meal at 9; seen in clinic last month;
    under cardiology; waiting for surgery; treatment started; surgeons happy; risk factors FINDING FINDING; red flags
    FINDING; FINDING at rest; FINDING on exertion; FINDING radiating to the arm; possible FINDING; sudden onset; gradual
    onset; worse today; better with DRUG; recent CONDITION; poorly controlled CONDITION; CONDITION on DRUG; FINDING but
    no FINDING; no idea when it started; not sure how long; she doesn't know what tablets she takes; thanks very much;
    cheers; that's helpful; never mind; makes sense; agree; FINDING despite DRUG; still FINDING despite DRUG; FINDING
    not responding to DRUG; otherwise fit and well; otherwise healthy CONDITION; usually well apart from CONDITION; fit
    and well CONDITION as a child; tolerating fluids; managing sips; keeping fluids down; taking oral fluids; eating and
    drinking; swallowing ok; passing urine; mobilising independently; safe on the stairs; discharge from the wound; some
    discharge; green discharge; FINDING now; TEST now normal; TEST done; TEST tomorrow; DRUG started; DRUG stopped; DRUG
    held; DRUG given at 9; fluids given; catheter in; catheterised; on oxygen; nil by mouth since midnight; surgeons
    aware; ortho have seen; cardiology reviewing; family aware; daughter at bedside; no problem with DRUG before; no
    issues with FINDING; bloods ok; obs unchanged; scan booked; baby moving well; drives for a living; off school this
    week; reversed with DRUG; transfused 9 units; home oxygen; meds unknown; allergies none; allergies DRUG; PMH nil;
    urgent bloods sent; emergency admission last month; imaging awaited; tap done; that is new; this is her third
    episode; pain that is worse at night; FINDING that is getting worse; says this is the worst ever; worse on walking
    or lying; FINDING with FINDING or FINDING; 9 or 9 days; once or twice; anything she eats comes back; one or two
    drinks; yesterday or the day before; fell or collapsed unwitnessed; emergency surgery last week; emergency delivery;
    urgent admission; elective operation; routine bloods last month; is CONDITION; is FINDING; is a known CONDITION; is
    a FINDING; is now FINDING; is also FINDING; is very FINDING; is allergic to DRUG; has FINDING; has a FINDING; has
    got FINDING; has had FINDING; was FINDING earlier; was on DRUG; does have FINDING; does take DRUG; can't FINDING;
    needs 9 litres; needs 9 litres oxygen; needing more oxygen; needs a frame to walk; needed DRUG overnight; needs
    carers twice a day; lives with her daughter; lives at home; lives in a hostel; at home alone; no one at home;
    manages at home; husband at home; carer for her husband; is a carer; is a nurse; is a bus driver; is a student; taxi
    driver; lorry driver; still driving; drove here; was driving; stopped driving last year; does not drive; happened
    while driving; works in a nursery; works in a kitchen; works nights; off work 9 weeks; off work with FINDING; back
    at work; hurt at work; happened at work; started at school; sent home from school; goes to nursery; missing school;
    plays rugby; injured playing football; goes to the gym; swimming last week; FINDING after exercise; flew home
    yesterday; long flight last week; just back from holiday; recent travel; no travel; flying tomorrow; sick contacts;
    no sick contacts; contact with CONDITION; brother has the same; family all unwell; partner has CONDITION; others at
    school have it; in a side room; isolated; public health informed; breastfeeding; still breastfeeding; trying for a
    baby; has a baby at home; baby is 9 weeks; eating normally; eating less; not drinking; poor diet; vegan diet;
    feeding well; feeding poorly; last ate at 9; kept NBM; drinks alcohol daily; drinking well; missed follow up; lost
    to follow up; follow up booked; clinic next week; on a monitor; observed for 9 hours; obs repeated; finished the
    course; day 9 of DRUG; on DRUG for 9 days; on DRUG long term; DRUG for life; it has come back; happened again;
    FINDING again; FINDING is back; keeps coming back; lasts 9 hours; settled on its own; getting better; fully
    recovered; back to normal; imaging normal; imaging done; imaging shows FINDING; scan negative; scan awaited; scan
    requested; results awaited; results pending; TEST awaited; TEST booked; TEST ordered; TEST taken; TEST unchanged;
    TEST rising; TEST falling; TEST back 9; TEST back normal; TEST back positive; second TEST 9; repeat TEST normal;
    repeat TEST higher; SCORE positive; SCORE low; SCORE high; SCORE now 9; has risk factors; risk factors include
    FINDING; risk factors none; red flags none; red flags absent; nil red flags; I think this is CONDITION; I reckon
    CONDITION; treating for CONDITION; managed as CONDITION; diagnosis CONDITION; final diagnosis CONDITION; CONDITION
    now excluded; CONDITION has been ruled out; CONDITION unlikely; will discharge; will refer; will observe; going
    home; going to the ward; going for TEST; off to theatre; referred to medics; referred to cardiology; medics will
    see; medics have seen; surgeons have seen; gynae aware; would like to go home; wants DRUG; wants to leave; keen to
    go home; worried about FINDING; worried it is CONDITION; tolerating diet; tolerating sips; taking fluids; fluids
    started; fluids up; had 9 litres of fluid; no better after fluids; better after fluids; transfused; intubated;
    cannulated; obs the same; obs improving; no changes; nothing new; nothing more; nothing abnormal; eased by DRUG;
    worse with DRUG; improved with DRUG; settled with DRUG; DRUG DRUG DRUG; DRUG plus DRUG; also DRUG; also takes DRUG;
    tolerated DRUG before; fine with DRUG in the past; plan DRUG; plan admit; not asked; not examined; not sure when;
    unsure how long; agreed; perhaps; possibly; pass; driving when she had FINDING; FINDING while driving; FINDING at
    work; FINDING on the plane; FINDING during sport; FINDING when she eats; 9 days of DRUG so far; had 9 days of DRUG;
    9 doses of DRUG already; outlook poor; poor prognosis; hx of CONDITION but this is different; known CONDITION but
    this FINDING is new; has CONDITION but never like this; not like her usual CONDITION; feels like her usual
    CONDITION; this FINDING is different from usual; unwell contacts at work; timing unclear; onset unknown
