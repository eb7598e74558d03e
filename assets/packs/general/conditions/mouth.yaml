# Model-written; not reviewed by clinicians.
category: Mouth and teeth
conditions:
  dental_caries:
    name: Dental caries with pulpitis
    synonyms: Dental caries; Tooth decay; Pulpitis; Dental cavity; Dental decay; Carious tooth; Acute pulpitis
    includes: Irreversible pulpitis; Reversible pulpitis
    icd10: K02.9 K04.01
    subcategory: Teeth and gums
    prevalence: 0.003
    age: 2y-105y
    peak: 6y-60y
    female_share: 0.5
    onset: gradual
    duration: 2d-2mo
    urgency: routine
    picture: A tooth twinges with cold or sweet things, and later aches on its own. There is no swelling or fever.
    presents: toothache
    findings:
      always: toothache
      usually: tooth_sensitivity poor_dentition
      sometimes: tooth_pain_on_biting night_pain halitosis throbbing_pain jaw_pain sharp_pain worse_after_eating
        tooth_tenderness mouth_complaint
      occasionally: headache ear_pain bad_taste smoker dry_mouth poor_diet face_pain
      against: fever face_swelling
    tell_apart:
      dental_abscess: There is no swelling or fever.
    tests: Dental examination and X-ray
    treatment: Pain relief and dental treatment. Antibiotics do not help.
    drug_classes: nsaid paracetamol
    refer: To a dentist.
    return_if: Swelling or fever.
    complications: dental_abscess
  dental_abscess:
    name: Dental abscess
    synonyms: Periapical abscess; Tooth abscess; Dentoalveolar abscess; Apical abscess; Odontogenic abscess; Abscessed
      tooth; Acute apical abscess
    broader: Dental infection; Odontogenic infection
    includes: Periodontal abscess
    icd10: K04.7
    subcategory: Teeth and gums
    prevalence: 0.0025
    age: 3y-105y
    peak: 18y-62y
    female_share: 0.48
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    emergency_if: trismus drooling floor_of_mouth_swelling
    picture: One tooth throbs constantly and is too tender to bite on, with a swollen gum or cheek and a bad taste.
    presents: toothache face_swelling
    findings:
      always: toothache
      usually: tooth_pain_on_biting throbbing_pain poor_dentition gum_swelling severe_pain
      often: face_swelling jaw_pain tooth_sensitivity bad_taste tooth_tenderness imaging_fluid_collection
      sometimes: fever halitosis cervical_lymphadenopathy ear_pain trismus face_pain cheek_swelling gum_pain gum_redness
        night_pain constant_pain insomnia gum_lump malaise smoker ear_radiation jaw_swelling submandibular_swelling
        tender_lymphadenopathy worse_at_night mouth_complaint
      occasionally: headache loose_teeth history_diabetes recent_dental_procedure chills
    tell_apart:
      acute_sinusitis: One tooth is tender to tap.
    tests: Dental X-ray; Check the floor of the mouth and airway
    treatment: Dental drainage and pain relief. Amoxicillin, or metronidazole if allergic, only for spread or fever.
    drug_classes: nsaid paracetamol penicillin metronidazole
    refer: To a dentist within a day; now for neck or eye swelling or trismus.
    return_if: Trouble swallowing or breathing.
    complications: ludwig_angina
    caused_by: dental_caries
  ludwig_angina:
    name: Ludwig angina
    synonyms: Submandibular space infection; Angina Ludovici; Submandibular cellulitis; Submandibular space cellulitis
    broader: Deep neck infection; Deep neck space infection
    icd10: K12.2
    subcategory: Teeth and gums
    prevalence: 0.00004
    age: 5y-100y
    peak: 22y-65y
    female_share: 0.36
    onset: either
    duration: 12h-5d
    urgency: emergency
    picture: After a lower molar infection the area under the jaw swells hard on both sides, lifting the tongue, with
      drooling and a thick voice.
    presents: neck_swelling dysphagia submandibular_swelling
    findings:
      usually: submandibular_swelling floor_of_mouth_swelling neck_swelling fever dysphagia toothache odynophagia
      often: drooling trismus muffled_voice poor_dentition neck_pain ill_appearance tongue_swelling wbc_high
      sometimes: stridor dyspnea recent_dental_work history_diabetes imaging_fluid_collection
    tell_apart:
      peritonsillar_abscess: The floor of the mouth is raised.
    tests: Airway assessment; Contrast CT once safe
    treatment: Sit upright, get senior airway help, give intravenous antibiotics and drain.
    drug_classes: penicillin metronidazole
    refer: By emergency ambulance now.
    return_if: Any trouble breathing.
    exclude_by: A soft floor of mouth, and contrast CT if in doubt.
    not_excluded_by: No stridor yet.
    complications: sepsis
    caused_by: dental_abscess
  periodontal_disease:
    name: Gingivitis and periodontitis
    synonyms: Gingivitis; Periodontitis; Gum disease; Periodontal disease; Chronic periodontitis; Pyorrhea
    icd10: K05.10 K05.30
    subcategory: Teeth and gums
    prevalence: 0.0012
    age: 8y-105y
    peak: 28y-78y
    female_share: 0.47
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: The gums are red and bleed on brushing, with bad breath; later they recede and teeth loosen.
    presents: bleeding_gums halitosis
    findings:
      always: bleeding_gums
      usually: gum_swelling gum_redness
      often: halitosis poor_dentition loose_teeth
      sometimes: smoker gum_pain history_diabetes bad_taste
      occasionally: tooth_sensitivity pregnant tooth_pain_on_biting
      against: fever petechiae easy_bruising
    tell_apart:
      scurvy: Bleeding is confined to the gums.
    tests: Dental examination; Blood count if bleeding elsewhere
    treatment: Brushing, interdental cleaning, scaling and no smoking.
    refer: To a dentist.
    return_if: Swelling, fever or bruising.
  dry_socket:
    name: Dry socket
    synonyms: Alveolar osteitis; Fibrinolytic alveolitis; Localized osteitis
    icd10: M27.3
    subcategory: Teeth and gums
    prevalence: 0.0003
    age: 12y-95y
    peak: 18y-50y
    female_share: 0.58
    onset: either
    duration: 1d-7d
    urgency: urgent
    picture: A few days after an extraction the socket aches severely, up to the ear, with a foul taste.
    presents: toothache jaw_pain
    findings:
      always: recent_tooth_extraction
      usually: severe_pain empty_socket jaw_pain
      often: bad_taste halitosis toothache ear_radiation smoker throbbing_pain
      sometimes: on_estrogen biphasic_course ear_pain gum_pain
      occasionally: insomnia headache
      against: fever
    tell_apart:
      dental_abscess: There is no pus or fever.
    tests: Look at the socket
    treatment: Irrigation, a dressing and pain relief.
    drug_classes: nsaid paracetamol
    refer: To the dentist within a day.
    return_if: Fever or swelling.
  teething:
    name: Teething
    synonyms: Teething syndrome; Tooth eruption
    icd10: K00.7
    subcategory: Teeth and gums
    prevalence: 0.003
    age: 3mo-3y
    peak: 5mo-2y
    female_share: 0.5
    onset: gradual
    duration: 1d-8d
    urgency: self_care
    picture: A well baby drools, chews everything and is fretful, with a swollen spot on the gum.
    presents: irritability drooling erupting_tooth
    findings:
      usually: erupting_tooth drooling irritability
      often: gum_swelling
      sometimes: ear_pulling insomnia appetite_loss excessive_crying flushing cheek_redness gum_redness poor_feeding
        wakes_from_sleep
      occasionally: low_grade_fever
      against: high_fever lethargy vomiting ill_appearance
    tell_apart:
      acute_otitis_media: There is no true fever and the drums are normal.
    tests: Temperature; look for another cause if there is fever
    treatment: A cool teething ring and comfort. No numbing gels.
    drug_classes: paracetamol
    refer: Not needed.
    return_if: Fever, drowsiness or poor feeding.
  aphthous_ulcers:
    name: Aphthous ulcers
    synonyms: Recurrent aphthous stomatitis; Canker sores; Aphthous stomatitis; Aphthae; Aphthous ulceration; Recurrent
      oral ulceration; Recurrent aphthous ulcers
    broader: Mouth ulcers; Oral ulcers; Stomatitis
    icd10: K12.0
    subcategory: Lining of the mouth
    prevalence: 0.002
    age: 3y-90y
    peak: 10y-42y
    female_share: 0.56
    onset: either
    duration: 2d-5y
    urgency: self_care
    picture: A few small round painful ulcers with a red rim come inside the lips or cheeks, heal in ten days and
      return.
    presents: mouth_ulcer mouth_pain
    findings:
      always: mouth_ulcer
      usually: mouth_pain recurrent_mouth_ulcers
      often: recurrent_episodes
      sometimes: stress tongue_ulcer lip_ulcer lip_pain tongue_pain mouth_redness worse_with_stress burning_pain
        spicy_food_trigger worse_after_eating mouth_complaint
      occasionally: reduced_intake history_anemia history_celiac history_ibd
      against: fever genital_ulcer nonhealing_mouth_ulcer weight_loss
    tell_apart:
      herpetic_gingivostomatitis: There is no fever and the gums are spared.
    tests: Blood count, ferritin, B12, folate and celiac serology if frequent
    treatment: A numbing rinse and topical steroid.
    drug_classes: topical_steroid
    refer: For any ulcer lasting three weeks.
    return_if: Genital ulcers, red eyes or diarrhea.
  herpetic_gingivostomatitis:
    name: Herpetic gingivostomatitis
    synonyms: Primary herpetic gingivostomatitis; Herpes stomatitis; Herpetic stomatitis; Acute herpetic
      gingivostomatitis; HSV gingivostomatitis
    broader: Herpes simplex infection; Gingivostomatitis; Stomatitis
    icd10: B00.2
    subcategory: Lining of the mouth
    prevalence: 0.0015
    age: 4mo-45y
    peak: 1y-6y
    female_share: 0.5
    onset: sudden
    duration: 2d-8d
    urgency: routine
    picture: A feverish toddler drools and will not drink, with swollen bleeding gums and many ulcers at the front of
      the mouth and on the lips.
    presents: mouth_ulcer fever mouth_pain
    findings:
      always: mouth_ulcer
      usually: fever mouth_pain gum_swelling mouth_blisters reduced_intake irritability
      often: drooling bleeding_gums lip_blisters cervical_lymphadenopathy halitosis high_fever gum_redness tongue_ulcer
        lip_ulcer poor_feeding malaise
      sometimes: dehydration sick_contact sore_throat odynophagia lip_swelling gum_pain daycare
      against: hand_foot_blisters
    tell_apart:
      herpangina: Gums and lips are involved.
    tests: Assess hydration; Swab PCR if unsure
    treatment: Pain relief and fluids; aciclovir if early or severe.
    drug_classes: paracetamol antiviral
    refer: For dehydration, eczema, eye involvement or weak immunity.
    return_if: Not drinking, a red eye or drowsiness.
  oral_candidiasis:
    name: Oral candidiasis
    synonyms: Oral thrush; Oropharyngeal candidiasis; Oral candidosis; Pseudomembranous candidiasis; Oral moniliasis;
      Candidal stomatitis
    broader: Candidiasis; Fungal infection; Thrush
    icd10: B37.0
    subcategory: Lining of the mouth
    prevalence: 0.0015
    age: 0d-110y
    peak: 0d-95y
    female_share: 0.52
    onset: gradual
    duration: 2d-3w
    urgency: routine
    picture: Creamy patches on the tongue and cheeks wipe off to leave red skin, in a baby or after antibiotics,
      inhaled steroid or dentures.
    presents: oral_white_patches mouth_pain
    findings:
      always: oral_white_patches
      usually: plaques_wipe_off
      often: mouth_pain
      sometimes: on_inhaled_steroid on_antibiotic dentures history_diabetes immunosuppressed taste_change
        angular_cheilitis dry_mouth poor_feeding tongue_pain mouth_redness burning_pain on_corticosteroid history_asthma
        history_copd tongue_redness smoker
      occasionally: dysphagia mouth_ulcer history_hiv sore_throat irritability odynophagia on_chemotherapy
        diaper_area_rash
      against: fever
    tell_apart:
      oral_cancer: The patches wipe off.
    tests: Glucose and HIV test if unexplained in an adult
    treatment: A topical antifungal, or fluconazole if extensive. Rinse after inhalers and clean dentures.
    drug_classes: antifungal
    refer: If persistent or swallowing hurts.
    return_if: Painful swallowing.
  oral_cancer:
    name: Oral cancer
    synonyms: Oral squamous cell carcinoma; Mouth cancer; Tongue cancer; Oral cavity cancer; Oral carcinoma; Squamous
      cell carcinoma of the oral cavity; Cancer of the mouth
    broader: Head and neck cancer
    includes: Squamous cell carcinoma of the tongue; Lip cancer
    icd10: C06.9 C02.9
    subcategory: Lining of the mouth
    prevalence: 0.0002
    age: 25y-110y
    peak: 52y-85y
    female_share: 0.33
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A smoker or betel chewer has a firm ulcer or red and white patch on the side of the tongue or floor of
      the mouth that has not healed in three weeks.
    presents: mouth_ulcer mouth_lump oral_white_patches
    findings:
      usually: nonhealing_mouth_ulcer mouth_ulcer ever_smoked
      often: mouth_lump tongue_ulcer heavy_alcohol_use mouth_pain oral_white_patches cervical_lymphadenopathy smoker
        non_healing_sore heavy_smoking
      sometimes: weight_loss neck_lump ear_pain dysphagia loose_teeth chewing_tobacco tongue_pain tongue_lump
        hard_neck_lump bleeding_lesion ear_radiation odynophagia progressive_course
      occasionally: submandibular_swelling halitosis trismus dysarthria ridged_tongue_edge
      against: fever plaques_wipe_off
    tell_apart:
      aphthous_ulcers: It is single, firm and does not heal.
    tests: Biopsy
    treatment: Surgery, with radiotherapy by stage.
    refer: On the suspected cancer pathway.
    return_if: Bleeding or trouble swallowing.
    exclude_by: Complete healing within three weeks, or a benign biopsy.
    not_excluded_by: No pain, never having smoked or a rubbing denture.
  temporomandibular_disorder:
    name: Temporomandibular disorder
    synonyms: TMJ dysfunction; Temporomandibular joint disorder; TMJ disorder; TMD; TMJ syndrome; Temporomandibular
      joint dysfunction; Temporomandibular joint syndrome; TMJD; Costen syndrome
    icd10: M26.609
    subcategory: Jaw and salivary glands
    prevalence: 0.002
    age: 10y-90y
    peak: 18y-48y
    female_share: 0.75
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: The jaw aches in front of the ear, clicks and is worse on chewing, in someone who clenches. The ear is
      normal.
    presents: jaw_pain ear_pain
    findings:
      always: jaw_pain
      usually: jaw_pain_on_chewing jaw_clicking jaw_tenderness
      often: bruxism ear_pain headache stress
      sometimes: trismus face_pain worse_in_morning temple_pain jaw_stiffness dull_pain anxiety neck_pain
      occasionally: tinnitus ear_fullness malocclusion ear_radiation insomnia toothache
      against: fever red_eardrum esr_high
    tell_apart:
      giant_cell_arteritis: The patient is young and the joint clicks.
    tests: Examine joint, ears and teeth; ESR if over fifty
    treatment: Soft diet, jaw exercises, an NSAID and a bite guard.
    drug_classes: nsaid
    refer: If locked or lasting.
    return_if: Swelling or visual change.
  sialolithiasis:
    name: Salivary stone
    synonyms: Sialolithiasis; Salivary duct stone; Salivary calculus; Salivary gland stone; Salivary calculi; Sialolith
    includes: Submandibular stone
    icd10: K11.5
    subcategory: Jaw and salivary glands
    prevalence: 0.0003
    age: 10y-95y
    peak: 30y-62y
    female_share: 0.42
    onset: either
    duration: 2d-6mo
    urgency: routine
    picture: A gland under the jaw swells and aches at each meal, then goes down.
    presents: mealtime_gland_swelling submandibular_swelling
    findings:
      usually: mealtime_gland_swelling submandibular_swelling recurrent_episodes
      often: jaw_pain worse_after_eating jaw_swelling
      sometimes: parotid_swelling dry_mouth mouth_lump neck_swelling neck_lump intermittent_pain well_between_episodes
        resolved_spontaneously
      occasionally: low_fluid_intake bad_taste on_diuretic history_gout smoker
      against: fever
    tell_apart:
      sialadenitis: There is no fever or pus.
    tests: Feel the duct; Ultrasound
    treatment: Fluids, massage and sour sweets.
    drug_classes: nsaid
    refer: If it persists.
    return_if: Fever or redness.
    complications: sialadenitis
  sialadenitis:
    name: Bacterial sialadenitis
    synonyms: Sialadenitis; Suppurative parotitis; Acute bacterial parotitis; Acute sialadenitis; Acute suppurative
      sialadenitis; Bacterial parotitis; Acute suppurative parotitis
    broader: Parotitis; Salivary gland infection
    icd10: K11.21
    subcategory: Jaw and salivary glands
    prevalence: 0.0002
    age: 0d-110y
    peak: 55y-95y
    female_share: 0.5
    onset: either
    duration: 1d-7d
    urgency: urgent
    picture: A dry, frail patient has one hot tender swelling in front of the ear, with pus from the duct.
    presents: parotid_swelling face_swelling
    findings:
      usually: parotid_swelling parotid_pain parotid_tenderness fever salivary_duct_pus
      often: face_swelling dehydration dry_mouth wbc_high face_redness
      sometimes: trismus recent_surgery submandibular_swelling bad_taste jaw_pain jaw_swelling ear_pain low_fluid_intake
        on_diuretic on_anticholinergic history_diabetes chills malaise cheek_swelling jaw_pain_on_chewing
      occasionally: care_home_resident poor_dentition ear_swelling jaw_redness mealtime_gland_swelling
    tell_apart:
      mumps: One side is affected, with pus.
    tests: Culture of pus; Ultrasound for abscess
    treatment: Fluids, massage and an antistaphylococcal antibiotic.
    drug_classes: penicillin paracetamol
    refer: Admit if frail, septic or not improving.
    return_if: Spreading swelling or facial weakness.
  pericoronitis:
    name: Pericoronitis
    synonyms: Wisdom tooth infection; Acute pericoronitis; Operculitis
    broader: Dental infection; Odontogenic infection
    icd10: K05.20
    subcategory: Teeth and gums
    prevalence: 0.0008
    age: 14y-50y
    peak: 17y-28y
    female_share: 0.53
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: The gum over a half-erupted lower wisdom tooth is swollen and sore, with a bad taste and a stiff jaw.
    presents: toothache gum_pain jaw_pain
    findings:
      usually: erupting_tooth gum_swelling gum_pain toothache
      often: bad_taste halitosis trismus jaw_pain
      sometimes: face_swelling ear_pain cervical_lymphadenopathy fever recurrent_episodes gum_redness gum_tenderness
        tooth_pain_on_biting tender_lymphadenopathy ear_radiation
      occasionally: odynophagia sore_throat
    tell_apart:
      dental_abscess: The gum flap, not the tooth, is tender.
    tests: Dental examination; Check the airway and floor of the mouth
    treatment: Salt rinses, irrigation and pain relief; antibiotics for fever or spread.
    drug_classes: nsaid paracetamol metronidazole
    refer: To a dentist within a day or two.
    return_if: Neck swelling or trouble swallowing.
  angular_stomatitis:
    name: Angular cheilitis
    synonyms: Angular stomatitis; Perleche; Angular cheilosis
    broader: Cheilitis
    icd10: K13.0
    subcategory: Lining of the mouth
    prevalence: 0.0005
    age: 1y-110y
    peak: 40y-95y
    female_share: 0.55
    onset: gradual
    duration: 5d-6mo
    urgency: self_care
    picture: The corners of the mouth are cracked, red and sore, often with dentures or lip licking.
    presents: angular_cheilitis lip_pain
    findings:
      always: angular_cheilitis
      often: lip_pain lip_redness
      sometimes: dentures weeping_rash dry_mouth history_diabetes ferritin_low recurrent_episodes burning_pain
        cracked_skin
      occasionally: history_anemia drooling glossitis oral_white_patches poor_diet on_retinoid
      against: fever blisters
    tell_apart:
      herpes_labialis: Both corners are split, without blisters.
    tests: Blood count, ferritin, B12 and glucose if it persists
    treatment: A barrier ointment and antifungal cream; check denture fit.
    drug_classes: antifungal
    refer: If one-sided and not healing.
    return_if: A lump or an ulcer that persists.
  parotid_tumor:
    name: Parotid tumor
    synonyms: Parotid neoplasm; Parotid gland tumor; Tumor of the parotid gland
    broader: Salivary gland tumor; Salivary gland neoplasm
    includes: Pleomorphic adenoma; Warthin tumor; Parotid carcinoma
    icd10: D11.0 C07
    subcategory: Jaw and salivary glands
    prevalence: 0.0001
    age: 12y-100y
    peak: 35y-75y
    female_share: 0.55
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A firm painless lump in front of or below one ear has grown slowly for months.
    presents: parotid_lump face_lump parotid_swelling neck_lump
    findings:
      usually: parotid_lump slow_growing_lesion gradual_onset
      often: parotid_swelling face_lump jaw_lump
      sometimes: smoker neck_lump hard_neck_lump ever_smoked
      occasionally: facial_droop outer_ear_lump ear_pain neck_irradiation
      against: fever mealtime_gland_swelling
    tell_apart:
      sialolithiasis: It does not change with meals.
    tests: Facial nerve examination; Ultrasound with needle sample
    treatment: Surgical removal.
    refer: On the suspected cancer pathway.
    return_if: Pain, fast growth or facial weakness.
    exclude_by: No mass on ultrasound or MRI. Only histology shows that a mass is benign.
    not_excluded_by: Slow growth, no pain, a normal facial nerve or one benign needle sample.
  dental_injury:
    name: Traumatic dental injury
    synonyms: Dental trauma; Tooth injury
    includes: Tooth fracture; Tooth avulsion; Tooth luxation
    icd10: S02.5XXA S03.2XXA
    subcategory: Teeth and gums
    prevalence: 0.0004
    age: 9mo-100y
    peak: 2y-30y
    female_share: 0.35
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: After a fall or a blow to the mouth, a front tooth is chipped, loose, out of line or missing, often with a
      cut lip and bleeding gum.
    presents: tooth_broken_by_injury tooth_injury mouth_injury toothache
    findings:
      usually: tooth_broken_by_injury injury
      often: toothache tooth_injury mouth_injury fall direct_blow loose_teeth bleeding_gums lip_swelling
      sometimes: tooth_sensitivity tooth_pain_on_biting lip_injury face_injury sports_activity malocclusion skin_break
        mouth_bleeding
      occasionally: head_injury road_accident
      against: fever
    tell_apart:
      mandibular_fracture: The jaw opens freely and the back teeth meet as before.
    tests: Account for every tooth and fragment; Check the bite and for head injury; Dental X-ray; Chest X-ray if a
      missing tooth may have been inhaled
    treatment: Hold a knocked-out permanent tooth by the crown and replant it at once, or keep it in milk. It then needs
      a splint and an antibiotic. Never replant a baby tooth. Analgesia, soft diet and tetanus cover.
    drug_classes: paracetamol nsaid antibiotic
    refer: To a dentist now for a knocked-out or displaced permanent tooth, otherwise within a day or two.
    return_if: Swelling, fever, darkening of the tooth, or cough with a fragment missing.
    complications: dental_abscess
  mandibular_fracture:
    name: Mandibular fracture
    synonyms: Fracture of the mandible; Broken lower jaw
    broader: Jaw fracture; Facial fracture
    icd10: S02.609A
    subcategory: Jaw and salivary glands
    prevalence: 0.0015
    age: 2y-105y
    peak: 16y-45y
    female_share: 0.2
    onset: sudden
    duration: 15min-4d
    urgency: urgent
    emergency_if: stridor dyspnea drooling floor_of_mouth_swelling malocclusion
    picture: After a punch or a fall on the chin, the jaw is painful and swollen, opens poorly and the teeth no longer
      meet. The lower lip may be numb.
    presents: jaw_pain jaw_injury malocclusion
    requires: jaw_injury face_injury direct_blow fall road_accident head_injury
    findings:
      always: jaw_pain xray_fracture
      usually: jaw_injury jaw_swelling jaw_tenderness malocclusion trismus jaw_pain_on_chewing
      often: direct_blow face_swelling bleeding_gums face_injury
      sometimes: lip_numbness jaw_numbness loose_teeth drooling jaw_bruising fall ear_pain alcohol_use broken_bone
        assault
      occasionally: road_accident sports_activity tooth_broken_by_injury ear_bleeding floor_of_mouth_swelling
      against: fever
    tell_apart:
      contusion: The bite has changed, or the lower lip is numb.
    tests: Airway, head and neck assessment; Panoramic X-ray or CT of the face
    treatment: Protect the airway, give analgesia and nothing to chew. Antibiotics and tetanus cover if it is open,
      including into the mouth. Fixation if displaced.
    drug_classes: paracetamol opioid antibiotic
    refer: To the emergency department and a maxillofacial surgeon now.
    return_if: Trouble breathing or swallowing, fever or growing swelling.
    exclude_by: A normal CT of the whole mandible, including both condyles.
    not_excluded_by: Normal plain X-rays, little swelling or being able to talk.
  jaw_dislocation:
    name: Jaw dislocation
    synonyms: Temporomandibular joint dislocation; Mandibular dislocation
    icd10: S03.00XA
    subcategory: Jaw and salivary glands
    prevalence: 0.00005
    age: 10y-105y
    peak: 20y-85y
    female_share: 0.58
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: During a wide yawn or dental work the jaw sticks open. The patient drools, speaks poorly and has pain in
      front of the ears.
    presents: jaw_stuck_open jaw_pain
    findings:
      always: jaw_stuck_open
      usually: jaw_pain sudden_onset
      often: drooling yawning malocclusion speech_disturbance jaw_clicking
      sometimes: ear_pain recurrent_episodes jaw_deformity
      occasionally: joint_hypermobility recent_dental_procedure jaw_injury seizure vomiting
      against: fever
    tell_apart:
      acute_dystonia: It began with wide opening, and the neck, tongue and eyes are unaffected.
      temporomandibular_disorder: The mouth cannot be closed at all.
    tests: Examination; Imaging first if there was a blow
    treatment: Manual reduction with analgesia, then a soft diet and no wide opening.
    refer: To the emergency department if it cannot be reduced at once.
    return_if: It recurs, or the bite stays wrong.
    exclude_by: The mouth closes fully and the teeth meet as before. Imaging if in doubt.
    not_excluded_by: No injury, little pain, or a mouth that is only partly open, as when one side is out.
  dental_pain:
    name: Toothache without abscess
    synonyms: Dental pain; Odontalgia; Dentalgia; Odontogenic pain
    broader: Toothache
    includes: Cracked tooth syndrome; Lost filling; Dentine hypersensitivity
    icd10: K08.89
    also_coded: K08.8 K08.9 K03.81
    subcategory: Teeth and gums
    prevalence: 0.003
    age: 3y-105y
    peak: 18y-55y
    female_share: 0.52
    onset: either
    duration: 6h-4w
    urgency: routine
    picture: A tooth aches, often one that is broken or has lost a filling, and the pain spreads to the jaw or ear.
      There is no swelling or fever, and the mouth opens fully.
    presents: toothache jaw_pain
    findings:
      always: toothache
      often: poor_dentition tooth_pain_on_biting
      sometimes: jaw_pain tooth_sensitivity face_pain gum_pain throbbing_pain smoker mouth_complaint
      occasionally: ear_pain headache
      against: fever face_swelling trismus floor_of_mouth_swelling exertional_chest_pain
    tell_apart:
      dental_abscess: There is no swelling, pus or fever.
      dental_caries: No cavity has been found yet.
    tests: Inspection and tapping of the teeth; Dental X-ray
    treatment: An anti-inflammatory with paracetamol, or a dental block. Antibiotics do not help without infection.
    drug_classes: nsaid paracetamol
    refer: To a dentist within days.
    return_if: Swelling of the face or neck, fever, or trouble swallowing or opening the mouth.
