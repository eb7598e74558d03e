# How HPO's terms are read in a note. Model-written; not reviewed by clinicians.

# Words that may stand inside a phrase, or be left out of it.
skipped: of the a an is are was were his her their s both bilaterally very

# Words that two parts of the body can share ("small hands and feet"), or that can share one part ("long thin face").
shapes: small large big tiny short long broad wide narrow thin thick flat prominent sparse brittle tapered tapering

# HPO's wordings that mostly mean something else, or less, in a note, or that are given names. They are not read.
misleading: >-
  into; stare; weakness; fall; cutting; ordering; lining up; mouthing; unresponsive; disoriented; dizziness; dizzy spell; faint; dullness;
  eye drop; tearing; dribbling; corn; oncology; twitching; limp; sweating; urinary tract infection; ductus arteriosus;
  perioral dermatitis; visual aura; rosacea; aspiration; collecting; hoarding; anger; sad; illusions; scar; scarring;
  erythema; staring; shock; spots; stress; noisy breathing; facial droop; large knee; small finger; little finger;
  velvety skin; pain; spinning; Amelia; Alexia

# In a pregnant patient's note, the rest of a sentence is about the fetus after the first of these, and hers again after
# the second. A bare "baby" is not enough: "baby moving well, headache".
of_the_fetus: >-
  anomaly scan shows; anomaly scan showed; anomaly scan found; anatomy scan shows; anatomy scan showed;
  anatomy scan found; morphology scan shows; morphology scan showed; on anomaly scan; on the anomaly scan; on anatomy scan;
  on the anatomy scan; baby has; baby with; baby was found to have; baby is known to have; fetus has; fetus with;
  foetus has; foetus with
of_the_mother: she; her; mother; mum; mom; maternal; patient; pt; c/o; complains; reports; presents; but; now; today

# A denial with one of these before or after the feature holds only for a time, a place or a degree, and so does not
# exclude it. They are regular expressions. "No seizures since birth" has no limit.
limits_before: >-
  further; more; longer; new; recent; current; worsening; left; right; bilateral; severe; marked
limits_after: >-
  since(?! birth); today; tonight; overnight; recently; lately; currently; at present; any ?more;
  this (week|month|year|admission); (for|in|over) (\S+ ){0,3}(days?|weeks?|months?|years?); at rest;
  (while|whilst|when) (on|taking); on (treatment|medication); left; right; elsewhere;
  (on|over) (the|his|her) (face|scalp|trunk|chest|back|abdomen|arms?|legs?|hands?|feet|limbs)

# A term is everyday if one of our findings that implies it has at least this rate, or if it is listed here.
# So are the terms above it. Everyday terms count in the ranking, but never bring the list up unasked.
everyday_rate: 0.002
everyday: >-
  Asthenia; Paresthesia; Ecchymosis; Abscess; Anorexia; Respiratory failure; Respiratory arrest; Bronchitis; Pharyngitis;
  Arthropathy; Esophagitis; Colitis; Carcinoma; Sinus bradycardia; Sinus tachycardia; Right bundle branch block;
  Left bundle branch block; Left axis deviation; Left atrial enlargement; Permanent atrial fibrillation;
  Carotid artery stenosis; Expressive aphasia; Receptive aphasia; Hemiplegia; Paralysis; Syncope; Red urine;
  Dark yellow urine; Elevated hemoglobin A1c; Microcytic anemia; Stage 3 chronic kidney disease; Nephropathy;
  Chronic otitis media; Intervertebral disk degeneration; Erythematous papule; Personality disorder; Binge drinking;
  Ankle swelling; Bursitis; Tendon rupture; Malnutrition; Phlebolith; Pseudophakia; Drusen; Protuberant abdomen;
  Intermittent diarrhea; Coffee ground vomitus; Tube feeding; Granuloma; Difficulty climbing stairs; Tip-toe gait;
  Heat intolerance; Facial edema; Spider hemangioma; Skin-picking; Ankyloglossia; Dental crowding; Hepatic failure;
  Hyperamylasemia; Metabolic alkalosis; Purpura; Spasticity; Brisk reflexes; Recurrent otitis media; Recurrent sinusitis;
  Renal insufficiency; Hypoventilation; Hypopnea; Open comedo; Impaired glucose tolerance; Abnormal temper tantrums;
  Milia; Striae distensae; Skin tags; Sparse scalp hair; Areflexia of lower limbs; Hyperacusis; Anosmia;
  Uveitis; Difficulty running; Clumsiness; Exanthem; Facial erythema; Erythematous macule; Decreased vigilance;
  Small for gestational age; Large for gestational age; Accessory spleen; Hepatic hemangioma; Spina bifida occulta;
  Cavum septum pellucidum; Pineal cyst; Arachnoid cyst; Empty sella turcica; Cervical ribs; Patent foramen ovale;
  Sacral dimple; Reduced eye contact

# These are everyday where the note says that there is just one.
everyday_if_single: >-
  Cafe-au-lait spot; Hypomelanotic macule; Hypopigmented macule; Hyperpigmented macule; Hemangioma; Capillary hemangioma;
  Nevus flammeus; Preauricular skin tag; Preauricular pit; Supernumerary nipple; Lipoma; Neurofibroma

# The term for a measure that is below the 3rd centile or -2 SD, and for one above the 97th or +2 SD.
growth:
  - {measure: ofc; hc; head circumference; head circ; occipitofrontal circumference, low: Microcephaly, high: Macrocephaly}
  - {measure: height; ht; stature, low: Short stature, high: Tall stature}
  - {measure: weight; wt, low: Decreased body weight}
  - {measure: birth weight; birthweight; birth wt, low: Small for gestational age, high: Large for gestational age}
  # These are no measure of the patient's growth.
  - measure: >-
      fundal height; fundal ht; fetal weight; foetal weight; fetal head circumference; fetal hc; parental height;
      midparental height; target height; sitting height; for height
