# A site, with the position words said of it, is a smaller site. The first row that fits is used.
regions:
  - [abdomen, right lower, rlq]
  - [abdomen, left lower, llq]
  - [abdomen, right upper, ruq]
  - [abdomen, left upper, luq]
  - [abdomen, central upper, epigastrium]
  - [abdomen, central lower, suprapubic]
  - [abdomen, upper, upper_abdomen]
  - [abdomen, lower, lower_abdomen]
  - [abdomen, central, umbilicus]
  - [lower_abdomen, right, rlq]
  - [lower_abdomen, left, llq]
  - [lower_abdomen, central, suprapubic]
  - [upper_abdomen, right, ruq]
  - [upper_abdomen, left, luq]
  - [upper_abdomen, central, epigastrium]
  - [chest, central, central_chest]
  - [back, lower, lower_back]
  - [back, upper, upper_back]
  - [back, central, upper_back]

# Said without a site, these are at the site last spoken of: "Knee pain. No swelling."
local_heads: tenderness swelling redness warmth deformity bruising stiffness

# So are these, unless they are denied.
borrowing_heads: pain lump
# These share the site of the symptom that they are listed with, and those never do.
sharing_heads: pain itch lump
unsharing_heads: injury rash

# Said before a list of symptoms, these are said of them all.
shared_qualities: sudden gradual intermittent progressive
# Only these factors follow a "to": "hurts to walk".
infinitive_factors: touch walking swallowing breathing movement chewing
out_of_ten: / 10; out of 10; out of ten

# These words take the site last spoken of only if it lies within this one.
unsited_within: {edema: limb, effusion: joint}

# A symptom that starts with one of these words is one only at a site.
needs_site: inflammation; effusion; tumor; nodular; bulging; protrusion; knot; boggy; palsy; cannot; fizzy; fizzing; gone; goes; went;
  killing; patches; macular; erosion; erosions; eroded; ulcerative; traumatic; hit; hits; hitting; knocked; kicked; kicking; jammed; blow; blowing

# In the account of a scan or an operation, these are what was seen there.
seen_inside: swelling lump redness ulcer rash bruising deformity stiffness warmth

# Nor is it one at these sites.
never_at:
  warm: limb hand abdomen chest
  edema: abdomen chest sinus
  effusion: chest chest_wall central_chest ear
  effusions: chest chest_wall central_chest ear
  hot: arm
  boggy: nose
  macular: eye
  patches: tonsil throat
  knot: abdomen throat
  protrusion: tongue jaw back lower_back eye
  erosion: joint finger_joint hand tooth
  erosions: joint finger_joint hand tooth

# With no site of its own, a symptom is not taken to be within these sites.
not_borrowed:
  warmth: head throat chest abdomen
  swelling: chest
  itch: head chest abdomen back
  rash: head throat ear eye chest abdomen back

# These hold the word for a symptom, and are none.
not_symptoms: emotional trauma; childhood trauma; psychological trauma; sexual trauma; emotional pain; kidney injury; liver injury;
  lung injury; myocardial injury; hurt himself; hurt herself; hurt myself; hurt others; hurt anyone; hurting himself; hurting herself;
  hurting myself; hurting others; hurting anyone; cerebral edema; macular edema; cord paralysis; speed bump; speed bumps; baby bump;
  nicotine patches; fentanyl patches; lidocaine patches; estrogen patches; red blood; lidoderm patches; red rubber;
  red wine; tumor board; subdural hematoma; epidural hematoma; stiff wire; weak contractions; red brown

# Nor are these, though they are forms of one.
never_symptoms: confusing; pricked; claw
# Before a rash, these say how it looks, and nothing of the part that it is on.
looks: red; reddish; erythematous; inflamed; edematous; swollen

# Before one of these, the name of a site is part of the name of something else.
not_site_before: lobe; lobes; horn; seat; tract; tracts; rhythm; tachycardia; bradycardia; medication; medications; antibiotic; antibiotics; steroids;
  contraceptive; contraceptives; fluids; anesthetic; anesthesia; delivery; adenopathy; lymphadenopathy; pulse; pulses; reflex; reflexes

# The last word of each of these is no site.
not_sites: bull eye; bulls eye; black head; black heads; white heads; to toe; is back; was back; are back; now back; femoral head;
  femoral neck; radial head; humeral head; fibular head; urine dip; pancreatic head; bladder neck; swan neck; medial deltoid; laid back; out back

# The site after one of these is free of the symptom.
sparing: sparing; spares; except; excluding

# After these words, a link does not say what brings a symptom on.
no_trigger_after:
  from: stop; stops; stopped; stopping; prevent; prevents; prevented; preventing; keep; keeps; kept; keeping; refrain
  to: difficult; unable; able; unrelated; inability
  in: fine; ok; okay
  at: fine; ok; okay; improvement
  "on": fine; ok; okay; improvement
  when: fine; ok; okay; improvement
  while: fine; ok; okay; improvement; alleviation
  with: fine; ok; okay; improvement; alleviation; interferes; interfering; interference
  after: improvement

# Said without a site, and with none spoken of, these mean another finding, or nothing.
bare_heads: {weakness: general_weakness, warmth: "", deformity: ""}

# Said in the plural, these sites mean both sides.
paired: eye eyelid ear arm shoulder elbow wrist hand palm leg hip thigh knee calf shin ankle foot heel sole breast cheek temple

# So do these, inside a phrase.
also_paired: joint extremity limb

# Said of a site with no symptom named, these qualities mean pain.
painful_qualities: sharp burning throbbing cramping shooting

# These take two of their parts. With one alone they are only possible.
whole_side: {hemiparesis: arm leg face}

# After "edema to", these sites say how far up the leg it goes.
extents: {knee: leg, thigh: leg, shin: leg, calf: leg, hip: leg}

# These findings are not composed from a symptom that lies only at these sites.
not_at:
  bilateral_leg_swelling: knee hip toe
  unilateral_leg_swelling: knee hip foot ankle
  hemiparesis: hand wrist elbow shoulder foot ankle knee hip face
  hemisensory_loss: hand wrist foot thigh face
  neurogenic_claudication: hip knee ankle foot
  back_pain_on_sitting: hip knee ankle foot
  back_pain_on_coughing: knee ankle foot
  sciatic_pain: knee ankle foot
  neck_pain_to_arm: wrist hand elbow
