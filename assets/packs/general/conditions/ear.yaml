# Model-written; not reviewed by clinicians.
category: Ear, nose and throat
conditions:
  acute_otitis_media:
    name: Acute otitis media
    synonyms: AOM; Middle ear infection; Acute suppurative otitis media; Acute middle ear infection; Acute bacterial
      otitis media; Acute purulent otitis media; Otitis media acuta
    broader: Otitis media; Ear infection
    icd10: H66.90
    also_coded: H66.0 H66.4 H66.9
    subcategory: Ear
    prevalence: 0.03
    age: 1mo-100y
    peak: 6mo-7y
    female_share: 0.48
    onset: sudden
    duration: 6h-5d
    urgency: routine
    picture: A few days into a cold, a child has earache or tugs the ear, with fever and a bad night. The drum is red
      and bulging; pain eases if it bursts.
    presents: ear_pain fever ear_pulling irritability
    findings:
      always: red_eardrum
      usually: ear_pain fever middle_ear_effusion
      often: recent_viral_illness irritability ear_pulling runny_nose nasal_congestion cough hearing_loss
      sometimes: excessive_crying appetite_loss poor_feeding ear_fullness ear_discharge history_ear_infections daycare
        worse_at_night high_fever insomnia sore_throat severe_pain sudden_onset malaise lethargy low_grade_fever
        unilateral_hearing_loss night_pain sick_contact throbbing_pain common_cold_symptoms ear_infection_reported
        ear_complaint
      occasionally: vomiting eardrum_perforation passive_smoking headache diarrhea tinnitus cervical_lymphadenopathy
        nausea dizziness ear_bleeding chills unsteadiness history_allergic_rhinitis eye_discharge swimming ear_popping
        purulent_nasal_discharge fatigue
      against: tragal_tenderness swollen_ear_canal protruding_ear
    tell_apart:
      otitis_externa: The drum bulges and moving the pinna does not hurt.
      otitis_media_with_effusion: There is pain and fever.
    tests: Otoscopy
    treatment: Pain relief. Amoxicillin under six months, for discharge, both ears under two years, severe illness, or
      no improvement in two to three days.
    drug_classes: paracetamol nsaid penicillin macrolide
    refer: Now for swelling behind the ear, facial weakness or meningism.
    return_if: Swelling behind the ear, drowsiness, or no better in three days.
    complications: mastoiditis tympanic_membrane_perforation otitis_media_with_effusion
    caused_by: common_cold
  otitis_media_with_effusion:
    name: Otitis media with effusion
    synonyms: Glue ear; Serous otitis media; Secretory otitis media; OME; Middle ear effusion; Nonsuppurative otitis
      media; Chronic otitis media with effusion; Chronic serous otitis media; Mucoid otitis media
    broader: Otitis media
    icd10: H65.90
    also_coded: H65
    subcategory: Ear
    prevalence: 0.006
    age: 4mo-100y
    peak: 1y-8y
    female_share: 0.47
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: After colds or ear infections a child turns the television up, seems inattentive or is slow to talk. The
      drums are dull, with no pain or fever.
    presents: hearing_loss ear_fullness speech_delay
    findings:
      always: middle_ear_effusion
      usually: hearing_loss conductive_loss
      often: ear_fullness history_ear_infections recent_viral_illness bilateral_hearing_loss
      sometimes: speech_delay ear_popping nasal_congestion poor_concentration performance_decline snoring
        passive_smoking daycare unilateral_hearing_loss fluctuating_hearing ear_pulling ear_pain mouth_breathing
        history_allergic_rhinitis gradual_hearing_loss irritability cough
      occasionally: tinnitus unsteadiness speech_disturbance runny_nose history_down_syndrome
      against: fever severe_pain ear_discharge
    tell_apart:
      acute_otitis_media: There is no pain or fever.
    tests: Otoscopy; Tympanometry and hearing test
    treatment: Watch for three months, with autoinflation; then tubes or hearing aids.
    refer: If it lasts three months or delays speech; urgently if one-sided in an adult.
    return_if: Pain, fever or discharge.
  eustachian_tube_dysfunction:
    name: Eustachian tube dysfunction
    synonyms: ETD; Blocked eustachian tube; Eustachian tube obstruction; Eustachian catarrh
    icd10: H69.90
    also_coded: H69
    subcategory: Ear
    prevalence: 0.004
    age: 4y-100y
    peak: 15y-70y
    female_share: 0.55
    onset: either
    duration: 3d-3mo
    urgency: self_care
    picture: After a cold, hay fever or a flight, the ear feels full and muffled and pops on swallowing.
    presents: ear_fullness hearing_loss ear_pain
    findings:
      always: ear_fullness
      usually: ear_popping
      often: hearing_loss recent_viral_illness nasal_congestion ear_pain
      sometimes: history_allergic_rhinitis tinnitus fluctuating_hearing conductive_loss runny_nose mild_pain
        unilateral_hearing_loss recurrent_episodes
      occasionally: pressure_change dizziness history_sinusitis history_ear_infections smoker postnasal_drip
      against: fever ear_discharge sensorineural_loss earwax
    tell_apart:
      sudden_sensorineural_hearing_loss: Loss is slight, conductive and changes on swallowing.
    tests: Otoscopy and tuning fork tests; Tympanometry
    treatment: Autoinflation, saline, and treatment of rhinitis.
    drug_classes: inhaled_steroid
    refer: If it lasts three months or stays one-sided.
    return_if: Sudden deafness, vertigo or fever.
  otitis_externa:
    name: Otitis externa
    synonyms: Swimmer's ear; Acute otitis externa; Outer ear infection; External otitis; Acute diffuse otitis externa;
      Ear canal infection; Bacterial otitis externa
    broader: Ear infection
    includes: Otomycosis
    icd10: H60.90 H60.339
    also_coded: H60.3 H60.5 H60.6 H60.9
    subcategory: Ear
    prevalence: 0.007
    age: 6mo-110y
    peak: 6y-70y
    female_share: 0.52
    onset: gradual
    duration: 1d-2w
    urgency: routine
    picture: After swimming or cotton buds one ear itches, then hurts, above all when the pinna is pulled. The canal
      is swollen and wet.
    presents: ear_pain ear_discharge ear_itch
    findings:
      always: ear_pain
      usually: tragal_tenderness swollen_ear_canal
      often: ear_discharge ear_itch swimming ear_fullness hearing_loss ear_redness
      sometimes: ear_instrumentation jaw_pain_on_chewing history_eczema foul_ear_discharge severe_pain ear_swelling
        unilateral_hearing_loss ear_tenderness pain_worse_on_touch ear_pulling progressive_course hot_humid_weather
        ear_infection_reported ear_complaint
      occasionally: fever preauricular_node tinnitus history_diabetes cervical_lymphadenopathy history_psoriasis
        jaw_pain jaw_radiation recent_travel low_grade_fever night_pain history_ear_infections outer_ear_swelling
        outer_ear_redness throbbing_pain
      against: high_fever middle_ear_effusion
    tell_apart:
      acute_otitis_media: The tragus is tender and the canal swollen.
    tests: Otoscopy; Swab if treatment fails
    treatment: Clean the canal and keep it dry. Acetic acid if mild; otherwise ciprofloxacin or aminoglycoside drops,
      with or without steroid. No aminoglycoside if the drum may be perforated.
    drug_classes: paracetamol nsaid
    refer: Urgently for severe pain in diabetes or weak immunity.
    return_if: Spreading redness, fever or facial weakness.
    complications: necrotizing_otitis_externa
  necrotizing_otitis_externa:
    name: Necrotizing otitis externa
    synonyms: Malignant otitis externa; Skull base osteomyelitis; Malignant external otitis; Necrotizing external
      otitis
    broader: Otitis externa
    icd10: H60.20
    subcategory: Ear
    prevalence: 0.00007
    age: 25y-110y
    peak: 62y-95y
    female_share: 0.35
    onset: gradual
    duration: 1w-2mo
    urgency: emergency
    picture: An older person with diabetes has deep ear pain that prevents sleep, with discharge that drops have not
      cleared and granulation in the canal.
    presents: ear_pain ear_discharge
    findings:
      always: ear_pain
      usually: ear_discharge severe_pain history_diabetes ear_canal_granulation esr_high swollen_ear_canal
      often: night_pain no_response_to_antibiotics headache hearing_loss foul_ear_discharge tragal_tenderness
      sometimes: facial_droop fever immunosuppressed jaw_pain bone_destruction_imaging ear_instrumentation
        poor_diabetes_control on_insulin temple_pain jaw_pain_on_chewing progressive_course
      occasionally: trismus hoarseness dysphagia
    tell_apart:
      otitis_externa: Pain is relentless and the patient diabetic or immunosuppressed.
    tests: Swab; ESR, CRP and glucose; CT of the temporal bone
    treatment: Weeks of antipseudomonal antibiotics and glucose control.
    drug_classes: fluoroquinolone cephalosporin
    refer: To ear, nose and throat today.
    return_if: Facial weakness, hoarseness or confusion.
    exclude_by: Specialist microscopy of the canal, with a normal ESR and CT or MRI.
    not_excluded_by: No fever, or a normal white count.
    caused_by: otitis_externa
  mastoiditis:
    name: Acute mastoiditis
    synonyms: Mastoiditis; Acute coalescent mastoiditis
    includes: Mastoid abscess
    icd10: H70.009
    subcategory: Ear
    prevalence: 0.0002
    age: 3mo-90y
    peak: 8mo-10y
    female_share: 0.45
    onset: gradual
    duration: 2d-2w
    urgency: emergency
    picture: After an ear infection a feverish child has a red, tender swelling behind the ear that pushes it forward.
    presents: ear_pain fever mastoid_swelling
    findings:
      usually: ear_pain fever mastoid_tenderness mastoid_swelling mastoid_redness protruding_ear red_eardrum wbc_high
      often: mastoid_pain ear_discharge irritability history_ear_infections hearing_loss recent_infection
      sometimes: headache lethargy no_response_to_antibiotics ear_swelling ear_redness ear_tenderness high_fever
        appetite_loss malaise ear_pulling poor_feeding recent_viral_illness throbbing_pain excessive_crying
      occasionally: vomiting vertigo facial_droop
    tell_apart:
      acute_otitis_media: The bone behind the ear is swollen and tender.
    tests: Blood count, CRP and cultures; Contrast CT for complications
    treatment: Intravenous ceftriaxone, with drainage for an abscess or no response in two days.
    drug_classes: cephalosporin
    refer: To ear, nose and throat now.
    return_if: Drowsiness, headache or facial weakness.
    exclude_by: No swelling or tenderness behind the ear on specialist examination; CT if in doubt.
    not_excluded_by: Recent antibiotics, or no fever.
    complications: bacterial_meningitis brain_abscess cerebral_venous_thrombosis
    caused_by: acute_otitis_media
  cerumen_impaction:
    name: Earwax impaction
    synonyms: Cerumen impaction; Impacted cerumen; Impacted earwax; Ear wax blockage; Ear wax; Impacted wax; Wax
      impaction; Ear wax impaction; Impacted ear wax; Cerumen obturans; Earwax
    icd10: H61.20
    subcategory: Ear
    prevalence: 0.006
    age: 1y-110y
    peak: 20y-95y
    female_share: 0.45
    onset: either
    duration: 2d-2mo
    urgency: self_care
    picture: One ear is blocked and muffled, often after cotton buds or a shower. Wax hides the drum.
    presents: hearing_loss ear_fullness
    findings:
      always: earwax
      usually: hearing_loss ear_fullness
      often: unilateral_hearing_loss ear_instrumentation conductive_loss
      sometimes: tinnitus ear_itch ear_pain gradual_hearing_loss bilateral_hearing_loss recurrent_episodes ear_complaint
      occasionally: dizziness swimming sudden_hearing_loss cough unilateral_tinnitus mild_pain ear_popping
      against: fever vertigo ear_discharge
    tell_apart:
      sudden_sensorineural_hearing_loss: Hearing returns when the wax is out.
    tests: Otoscopy; Recheck hearing after removal
    treatment: Softening drops, then irrigation or suction. No irrigation with a perforation.
    refer: If removal fails or hearing stays poor.
    return_if: Pain, discharge or vertigo.
  tympanic_membrane_perforation:
    name: Tympanic membrane perforation
    synonyms: Perforated eardrum; Ruptured eardrum; Burst eardrum; Eardrum perforation; Perforated tympanic membrane;
      Tympanic membrane rupture; Ruptured tympanic membrane
    includes: Traumatic tympanic membrane perforation
    icd10: H72.90
    subcategory: Ear
    prevalence: 0.0008
    age: 6mo-100y
    peak: 5y-55y
    female_share: 0.45
    onset: sudden
    duration: 1h-2w
    urgency: routine
    picture: A cotton bud, slap or dive causes a sharp pain in the ear, then muffled hearing, ringing and a little
      blood.
    presents: hearing_loss ear_pain ear_discharge
    findings:
      always: eardrum_perforation
      usually: hearing_loss ear_pain sudden_onset
      often: unilateral_hearing_loss tinnitus ear_bleeding ear_discharge conductive_loss
      sometimes: ear_instrumentation pressure_change ear_injury direct_blow ear_fullness sharp_pain ear_popping
        unilateral_tinnitus
      occasionally: vertigo dizziness history_ear_infections noise_exposure swimming head_injury recent_viral_illness
    tell_apart:
      otitis_externa: A hole is seen and the canal is normal.
    tests: Otoscopy; Hearing test
    treatment: Keep dry and avoid ototoxic drops; most heal in two months.
    drug_classes: paracetamol
    refer: If unhealed at six weeks; now for vertigo or facial weakness.
    return_if: Discharge, fever or vertigo.
  cholesteatoma:
    name: Cholesteatoma
    synonyms: Acquired cholesteatoma; Middle ear cholesteatoma; Attic cholesteatoma; Cholesteatomatous chronic otitis
      media; Keratoma of the middle ear
    broader: Chronic otitis media
    icd10: H71.90
    subcategory: Ear
    prevalence: 0.0002
    age: 3y-100y
    peak: 8y-60y
    female_share: 0.42
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: One ear has leaked foul fluid painlessly for months despite drops, and hears less and less. A crust or
      pearly mass sits at the top of the drum.
    presents: ear_discharge hearing_loss
    findings:
      usually: ear_discharge foul_ear_discharge hearing_loss unilateral_hearing_loss attic_crust conductive_loss
      often: history_ear_infections no_response_to_antibiotics eardrum_perforation recurrent_episodes
        gradual_hearing_loss
      sometimes: tinnitus ear_fullness vertigo progressive_course dizziness
      occasionally: ear_pain unsteadiness facial_droop headache ear_bleeding
      against: fever
    tell_apart:
      otitis_externa: Discharge is painless and keeps returning.
    tests: Microscopy of the ear; Audiogram; CT of the temporal bone
    treatment: Keep dry; surgical removal.
    refer: To ear, nose and throat soon.
    return_if: Vertigo, facial weakness, headache or fever.
    complications: mastoiditis brain_abscess
  presbycusis:
    name: Age-related hearing loss
    synonyms: Presbycusis; Presbyacusis; Age-related sensorineural hearing loss; Senile deafness
    broader: Sensorineural hearing loss; Hearing loss; Hearing impairment
    icd10: H91.10 H90.3
    also_coded: H90.5 H91.9
    subcategory: Hearing
    prevalence: 0.003
    age: 45y-110y
    peak: 62y-100y
    female_share: 0.45
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: An older adult has slowly lost hearing in both ears, and struggles to follow talk in a noisy room.
    presents: hearing_loss tinnitus
    findings:
      always: hearing_loss
      usually: bilateral_hearing_loss gradual_hearing_loss speech_in_noise_difficulty sensorineural_loss gradual_onset
      often: tinnitus progressive_course
      sometimes: social_withdrawal noise_exposure family_hearing_loss
      occasionally: history_hypertension history_diabetes low_mood ever_smoked unsteadiness memory_loss ear_fullness
      against: ear_pain vertigo unilateral_hearing_loss ear_discharge
    tell_apart:
      vestibular_schwannoma: Both ears are equally affected.
    tests: Otoscopy; Audiogram
    treatment: Hearing aids and listening strategies.
    refer: To audiology.
    return_if: Sudden or one-sided loss.
  noise_induced_hearing_loss:
    name: Noise-induced hearing loss
    synonyms: Occupational hearing loss; Acoustic trauma; Noise deafness; NIHL; Noise-induced deafness
    broader: Sensorineural hearing loss; Hearing loss; Hearing impairment
    icd10: H83.3X9
    subcategory: Hearing
    prevalence: 0.0008
    age: 12y-100y
    peak: 28y-68y
    female_share: 0.22
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: After years of machinery, gunfire or loud music, both ears ring and miss high sounds.
    presents: hearing_loss tinnitus
    findings:
      always: noise_exposure
      usually: hearing_loss tinnitus bilateral_hearing_loss sensorineural_loss gradual_hearing_loss
      often: speech_in_noise_difficulty gradual_onset progressive_course manual_work
      sometimes: constant_symptoms
      occasionally: phonophobia ear_fullness insomnia unilateral_hearing_loss construction_work smoker
      against: vertigo ear_pain ear_discharge
    tell_apart:
      presbycusis: There is heavy noise exposure and a notch on the audiogram.
    tests: Audiogram
    treatment: Hearing protection, hearing aids and tinnitus advice.
    refer: To audiology and occupational health.
    return_if: Sudden or one-sided loss.
  otosclerosis:
    name: Otosclerosis
    synonyms: Otospongiosis
    broader: Conductive hearing loss; Hearing loss; Hearing impairment
    icd10: H80.90
    subcategory: Hearing
    prevalence: 0.0002
    age: 12y-75y
    peak: 20y-48y
    female_share: 0.66
    onset: gradual
    duration: 6mo-5y
    urgency: routine
    picture: A young adult with a family history slowly goes deaf, more so in pregnancy. The drums are normal and the
      loss is conductive.
    presents: hearing_loss
    findings:
      always: hearing_loss conductive_loss
      usually: gradual_hearing_loss
      often: tinnitus family_hearing_loss bilateral_hearing_loss gradual_onset progressive_course
      sometimes: pregnant unilateral_hearing_loss hears_better_in_noise unilateral_tinnitus
      occasionally: postpartum dizziness ear_fullness
      against: ear_pain ear_discharge middle_ear_effusion
    tell_apart:
      presbycusis: The patient is young and the loss conductive.
    tests: Audiogram and tympanometry
    treatment: Hearing aids or stapes surgery.
    refer: Routinely to ear, nose and throat.
    return_if: Sudden loss or vertigo.
  sudden_sensorineural_hearing_loss:
    name: Sudden sensorineural hearing loss
    synonyms: SSNHL; Sudden deafness; Idiopathic sudden hearing loss; Idiopathic sudden sensorineural hearing loss;
      Sudden hearing loss
    broader: Sensorineural hearing loss; Hearing loss
    icd10: H91.20
    subcategory: Hearing
    prevalence: 0.00025
    age: 10y-100y
    peak: 38y-75y
    female_share: 0.5
    onset: sudden
    duration: 2h-7d
    urgency: urgent
    picture: One ear goes deaf over hours or on waking, with ringing and fullness. The canal and drum are normal.
    presents: hearing_loss
    findings:
      always: hearing_loss sudden_hearing_loss unilateral_hearing_loss sensorineural_loss
      usually: tinnitus sudden_onset
      often: ear_fullness unilateral_tinnitus
      sometimes: vertigo recent_viral_illness dizziness unsteadiness
      occasionally: history_diabetes history_hypertension history_hyperlipidemia nausea ear_popping stress
      against: earwax ear_pain middle_ear_effusion conductive_loss
    tell_apart:
      cerumen_impaction: The canal is clear, and the Weber test goes to the good ear.
    tests: Tuning fork tests; Urgent audiogram; MRI later
    treatment: Oral or intratympanic corticosteroid as early as possible.
    drug_classes: corticosteroid
    refer: To ear, nose and throat within a day.
    return_if: Weakness, double vision or unsteadiness.
    exclude_by: An audiogram with normal bone conduction.
    not_excluded_by: A blocked feeling or a recent cold.
  vestibular_schwannoma:
    name: Vestibular schwannoma
    synonyms: Acoustic neuroma; Acoustic schwannoma; Acoustic neurinoma; Vestibular neurilemmoma; Acoustic
      neurilemmoma; Eighth nerve schwannoma
    broader: Cerebellopontine angle tumor; Schwannoma
    icd10: D33.3
    subcategory: Hearing
    prevalence: 0.0001
    age: 15y-100y
    peak: 42y-75y
    female_share: 0.52
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: Hearing fades in one ear over months, with ringing on that side and slight imbalance.
    presents: hearing_loss tinnitus unsteadiness
    findings:
      always: hearing_loss unilateral_hearing_loss sensorineural_loss
      usually: tinnitus gradual_hearing_loss imaging_brain_mass
      often: unsteadiness dizziness progressive_course unilateral_tinnitus
      sometimes: face_numbness ear_fullness headache vertigo constant_symptoms speech_in_noise_difficulty
      occasionally: cheek_numbness facial_droop sudden_hearing_loss
      against: ear_pain fever
    tell_apart:
      meniere_disease: Loss is steady, without attacks of vertigo.
    tests: Audiogram; MRI of the internal auditory canals
    treatment: Surveillance, radiosurgery or surgery.
    refer: To ear, nose and throat.
    return_if: Facial weakness, headache or falls.
  benign_paroxysmal_positional_vertigo:
    name: Benign paroxysmal positional vertigo
    synonyms: BPPV; Benign positional vertigo; Canalithiasis; Benign positional paroxysmal vertigo; Benign paroxysmal
      positioning vertigo
    broader: Peripheral vertigo; Vertigo; Positional vertigo; Peripheral vestibular disorder
    icd10: H81.10
    also_coded: H81.1
    subcategory: Vertigo
    prevalence: 0.005
    age: 15y-110y
    peak: 45y-88y
    female_share: 0.68
    onset: sudden
    duration: 1min-3mo
    urgency: routine
    picture: The room spins for less than a minute on rolling over in bed, looking up or bending. Between spells the
      patient is well, and hearing is normal.
    presents: vertigo dizziness
    findings:
      always: vertigo positional_vertigo dizziness
      usually: brief_vertigo dix_hallpike_positive recurrent_episodes brief_episodes
      often: nausea recurrent_vertigo nystagmus well_between_episodes sudden_onset
      sometimes: unsteadiness vomiting episodes_lasting_minutes resolved_spontaneously worse_in_morning worse_lying_down
        lightheadedness
      occasionally: head_injury fall history_migraine anxiety sweating history_osteoporosis history_hypertension
        history_diabetes recent_viral_illness
      against: constant_vertigo hearing_loss tinnitus focal_deficit central_nystagmus diplopia dysarthria
        vertigo_for_hours
    tell_apart:
      vestibular_neuritis: Spells last seconds and stop when still.
      orthostatic_hypotension: Turning in bed provokes it.
    tests: Dix-Hallpike test; Neurological examination
    treatment: The Epley maneuver. Avoid vestibular sedatives.
    refer: If maneuvers fail or nystagmus is atypical.
    return_if: Constant vertigo, headache, double vision, slurring or weakness.
  vestibular_neuritis:
    name: Vestibular neuritis
    synonyms: Vestibular neuronitis; Acute unilateral vestibulopathy; Acute vestibular neuritis; Acute peripheral
      vestibulopathy; Acute vestibular neuronitis
    broader: Peripheral vertigo; Vertigo; Acute vestibular syndrome; Peripheral vestibular disorder
    icd10: H81.20
    subcategory: Vertigo
    prevalence: 0.0014
    age: 10y-100y
    peak: 28y-65y
    female_share: 0.52
    onset: sudden
    duration: 6h-10d
    urgency: urgent
    picture: Often after a cold, severe spinning goes on for days with vomiting, worse on moving. The patient can
      stand, and hearing is normal.
    presents: vertigo dizziness
    findings:
      always: vertigo dizziness
      usually: constant_vertigo nausea nystagmus unsteadiness head_impulse_abnormal sudden_onset
      often: vomiting recent_viral_illness positional_vertigo
      sometimes: gait_disturbance constant_symptoms persistent_vomiting sweating pallor
      occasionally: blurred_vision malaise fall fatigue headache anxiety
      against: hearing_loss tinnitus focal_deficit central_nystagmus diplopia dysarthria brief_vertigo
    tell_apart:
      posterior_circulation_stroke: The head impulse is abnormal, nystagmus beats one way and there is no skew.
      labyrinthitis: Hearing is normal.
    tests: HINTS examination by someone trained in it; Gait and hearing; MRI if anything is central
    treatment: Prochlorperazine, meclizine or cyclizine for three days at most, then early movement and vestibular
      exercises.
    drug_classes: antiemetic antihistamine
    refer: Now if unable to stand, or with any central sign or high stroke risk.
    return_if: Headache, deafness, double vision, slurring or weakness.
  labyrinthitis:
    name: Labyrinthitis
    synonyms: Viral labyrinthitis; Acute labyrinthitis; Inner ear infection; Otitis interna; Acute viral labyrinthitis
    broader: Peripheral vertigo; Vertigo; Acute vestibular syndrome; Peripheral vestibular disorder
    icd10: H83.09
    subcategory: Vertigo
    prevalence: 0.001
    age: 5y-100y
    peak: 28y-65y
    female_share: 0.55
    onset: sudden
    duration: 6h-3w
    urgency: urgent
    picture: After a cold or ear infection come days of spinning and vomiting, with ringing and reduced hearing in one
      ear.
    presents: vertigo dizziness hearing_loss
    findings:
      always: vertigo dizziness
      usually: hearing_loss constant_vertigo nausea tinnitus nystagmus unsteadiness
      often: recent_viral_illness vomiting unilateral_hearing_loss sensorineural_loss head_impulse_abnormal sudden_onset
        unilateral_tinnitus
      sometimes: ear_fullness ear_pain fever gait_disturbance ataxia positional_vertigo constant_symptoms
        sudden_hearing_loss
      occasionally: recurrent_vertigo headache history_ear_infections flu_like_illness malaise fatigue sweating
        runny_nose blurred_vision ear_discharge
      against: focal_deficit central_nystagmus
    tell_apart:
      vestibular_neuritis: Hearing is affected.
      meniere_disease: There is one long attack.
    tests: Otoscopy, hearing and HINTS examination; Audiogram; MRI if stroke is possible
    treatment: A short course of antiemetic; a corticosteroid for sudden hearing loss; antibiotics if the middle ear
      is infected.
    drug_classes: antiemetic antihistamine corticosteroid
    refer: Same day, since vertigo with new deafness can be a stroke.
    return_if: Headache, fever, double vision or weakness.
  meniere_disease:
    name: Meniere disease
    synonyms: Ménière's disease; Meniere's syndrome; Endolymphatic hydrops; Idiopathic endolymphatic hydrops
    broader: Peripheral vertigo; Vertigo; Peripheral vestibular disorder
    icd10: H81.09
    subcategory: Vertigo
    prevalence: 0.0006
    age: 15y-95y
    peak: 35y-65y
    female_share: 0.58
    onset: sudden
    duration: 1h-5y
    urgency: routine
    picture: Attacks of spinning last from twenty minutes to hours, with vomiting, and with roaring, fullness and
      muffled hearing in one ear.
    presents: vertigo dizziness
    findings:
      always: vertigo dizziness
      usually: recurrent_vertigo tinnitus hearing_loss ear_fullness nausea recurrent_episodes unilateral_hearing_loss
      often: fluctuating_hearing vomiting sensorineural_loss well_between_episodes unilateral_tinnitus vertigo_for_hours
      sometimes: unsteadiness nystagmus high_salt_diet sudden_onset episodes_lasting_minutes sweating gait_disturbance
        anxiety fatigue stress
      occasionally: fall headache history_migraine family_hearing_loss phonophobia high_caffeine_intake pallor
        positional_vertigo
      against: brief_vertigo focal_deficit fever
    tell_apart:
      vestibular_migraine: Hearing falls in one ear.
      benign_paroxysmal_positional_vertigo: Attacks last hours and come unprovoked.
    tests: Audiogram; MRI for one-sided loss
    treatment: An antiemetic for attacks; less salt and caffeine; betahistine or a diuretic. Advise on driving.
    drug_classes: antiemetic antihistamine diuretic
    refer: To ear, nose and throat.
    return_if: Sudden deafness, falls or neurological symptoms.
  vestibular_migraine:
    name: Vestibular migraine
    synonyms: Migrainous vertigo; Migraine-associated vertigo; Migraine-related vertigo
    broader: Migraine; Vertigo
    icd10: G43.809
    subcategory: Vertigo
    prevalence: 0.001
    age: 6y-85y
    peak: 22y-55y
    female_share: 0.78
    onset: either
    duration: 1h-2y
    urgency: routine
    picture: Someone with migraine has spells of vertigo for minutes to days, with dislike of light, noise and motion,
      with or without headache.
    presents: vertigo dizziness
    findings:
      always: dizziness
      usually: vertigo recurrent_vertigo history_migraine recurrent_episodes nausea
      often: headache photophobia phonophobia motion_sickness unsteadiness well_between_episodes
      sometimes: visual_aura family_migraine vomiting headache_trigger throbbing_headache positional_vertigo
        unilateral_headache stress throbbing_pain episodes_lasting_minutes dark_room_relief vertigo_for_hours
      occasionally: tinnitus ear_fullness rocking_dizziness insomnia fatigue anxiety blurred_vision
      against: hearing_loss focal_deficit fever
    tell_apart:
      meniere_disease: Hearing stays normal and there are migraine features.
    tests: Neurological examination; Audiogram
    treatment: Regular sleep and meals, an antiemetic for attacks, and migraine prevention.
    drug_classes: antiemetic beta_blocker tricyclic
    refer: If unsure or disabling.
    return_if: New deafness, weakness or a different headache.
  ramsay_hunt_syndrome:
    name: Ramsay Hunt syndrome
    synonyms: Herpes zoster oticus; Geniculate herpes; Zoster oticus
    broader: Herpes zoster; Shingles; Facial nerve palsy
    icd10: B02.21
    subcategory: Ear
    prevalence: 0.0001
    age: 8y-110y
    peak: 50y-90y
    female_share: 0.52
    onset: either
    duration: 1d-7d
    urgency: urgent
    picture: Severe earache is followed by weakness of that whole side of the face and blisters in the ear, sometimes
      with deafness or vertigo.
    presents: facial_droop ear_pain
    findings:
      always: facial_droop
      usually: ear_pain ear_vesicles forehead_weakness
      often: hearing_loss taste_change blisters severe_pain ear_rash burning_pain
      sometimes: vertigo tinnitus dry_eyes mouth_blisters history_chickenpox immunosuppressed dizziness painful_rash
        unilateral_hearing_loss phonophobia
      occasionally: nausea fever history_diabetes drooling headache stress
      against: hemiparesis
    tell_apart:
      bell_palsy: There are blisters in the ear or mouth and much pain.
    tests: Otoscopy; Eye closure; Audiogram
    treatment: An antiviral with a corticosteroid within three days; protect the eye.
    drug_classes: antiviral corticosteroid
    refer: To ear, nose and throat within a day.
    return_if: A red or painful eye, or confusion.
  chronic_suppurative_otitis_media:
    name: Chronic suppurative otitis media
    synonyms: CSOM; Chronic purulent otitis media; Chronic mucosal otitis media
    broader: Chronic otitis media; Otitis media; Ear infection
    icd10: H66.3X9
    subcategory: Ear
    prevalence: 0.0006
    age: 6mo-100y
    peak: 2y-55y
    female_share: 0.48
    onset: gradual
    duration: 3w-10y
    urgency: routine
    picture: For weeks or years an ear has run painlessly through a hole in the drum, worse after colds or swimming,
      with dull hearing.
    presents: ear_discharge hearing_loss
    findings:
      always: ear_discharge eardrum_perforation
      usually: hearing_loss foul_ear_discharge conductive_loss
      often: history_ear_infections recurrent_episodes unilateral_hearing_loss
      sometimes: swimming tinnitus ear_fullness recent_viral_illness ear_pain crowded_living no_response_to_antibiotics
      occasionally: immigrant passive_smoking ear_itch
      against: fever severe_pain attic_crust
    tell_apart:
      cholesteatoma: The hole is central, without white debris.
    tests: Otoscopy after cleaning; Swab; Audiogram
    treatment: Keep dry, clean the canal and use quinolone drops; repair later.
    drug_classes: fluoroquinolone
    refer: To ear, nose and throat.
    return_if: Pain, fever, vertigo or facial weakness.
  ear_foreign_body:
    name: Foreign body in the ear
    synonyms: Ear foreign body; Aural foreign body; Ear canal foreign body; Foreign body in the external auditory canal
    broader: Foreign body
    icd10: T16.9XXA
    also_coded: T16
    subcategory: Ear
    prevalence: 0.0006
    age: 9mo-90y
    peak: 2y-9y
    female_share: 0.47
    onset: sudden
    duration: 15min-2w
    urgency: urgent
    picture: A bead, bud tip or insect is in the ear, with pain, blockage or later discharge.
    presents: object_in_nose_or_ear ear_pain
    findings:
      usually: object_in_nose_or_ear
      often: ear_pain ear_fullness foreign_body
      sometimes: hearing_loss ear_discharge ear_pulling ear_bleeding tinnitus ear_instrumentation
      occasionally: ear_itch foul_ear_discharge irritability excessive_crying
      against: fever
    tell_apart:
      otitis_externa: An object is seen.
    tests: Look in both ears and the nose
    treatment: One careful attempt at removal; oil for a live insect. Never irrigate a battery or a seed.
    refer: Now for a battery; otherwise if one attempt fails.
    return_if: Pain, discharge or poor hearing.
  ear_barotrauma:
    name: Ear barotrauma
    synonyms: Otic barotrauma; Barotitis media; Airplane ear; Middle ear barotrauma; Barotitis; Aerotitis media; Otitic
      barotrauma; Aeroplane ear
    broader: Barotrauma
    icd10: T70.0XXA
    subcategory: Ear
    prevalence: 0.08
    age: 1y-95y
    peak: 10y-60y
    female_share: 0.47
    onset: sudden
    duration: 30min-1w
    urgency: self_care
    picture: During descent in a plane or a dive, often with a cold, the ear becomes sharply painful, blocked and
      muffled.
    presents: ear_pain ear_fullness hearing_loss
    requires: pressure_change recent_dive
    findings:
      usually: ear_pain ear_fullness pressure_change
      often: hearing_loss sudden_onset nasal_congestion recent_travel long_journey
      sometimes: recent_dive tinnitus ear_popping recent_viral_illness middle_ear_effusion red_eardrum severe_pain
        sharp_pain unilateral_hearing_loss runny_nose
      occasionally: ear_bleeding vertigo history_allergic_rhinitis dizziness
      against: fever
    tell_apart:
      acute_otitis_media: It began with a change of pressure.
    tests: Otoscopy and tuning fork tests
    treatment: Pain relief, and no diving until it heals.
    drug_classes: paracetamol nsaid
    refer: Now for vertigo or nerve deafness after a dive, which may be decompression sickness; the same day after a
      flight.
    return_if: Vertigo, discharge or lasting deafness.
  primary_tinnitus:
    name: Primary tinnitus
    synonyms: Tinnitus; Idiopathic tinnitus; Subjective tinnitus
    icd10: H93.19
    subcategory: Hearing
    prevalence: 0.001
    age: 12y-105y
    peak: 40y-80y
    female_share: 0.45
    onset: gradual
    duration: 3w-10y
    urgency: routine
    picture: A steady ringing or hiss in both ears is most noticed in quiet and at bedtime, with normal drums and no
      vertigo.
    presents: tinnitus
    findings:
      always: tinnitus
      often: worse_at_night insomnia constant_symptoms
      sometimes: noise_exposure stress anxiety hearing_loss poor_concentration phonophobia worse_with_stress
        unilateral_tinnitus sleep_onset_difficulty
      occasionally: low_mood irritability high_caffeine_intake dizziness
      against: vertigo pulsatile_tinnitus unilateral_hearing_loss ear_pain ear_discharge
    tell_apart:
      vestibular_schwannoma: It is in both ears and hearing is equal.
    tests: Otoscopy and audiogram; Review drugs; MRI if one-sided or pulsatile
    treatment: Explanation, background sound, hearing aids if needed and cognitive behavioral therapy.
    refer: The same day with sudden hearing loss, nerve signs or suicidal thoughts; otherwise if one-sided, pulsatile
      or very distressing.
    return_if: Sudden deafness, vertigo or despair.
  persistent_postural_perceptual_dizziness:
    name: Persistent postural-perceptual dizziness
    synonyms: PPPD; Chronic subjective dizziness; Functional dizziness; Phobic postural vertigo
    icd10: H81.8X9
    subcategory: Vertigo
    prevalence: 0.0004
    age: 14y-90y
    peak: 30y-60y
    female_share: 0.68
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: For months after a bout of vertigo or panic there is daily swaying, worse upright and in shops or crowds,
      with a normal examination.
    presents: dizziness unsteadiness
    findings:
      always: dizziness
      usually: rocking_dizziness unsteadiness
      often: anxiety constant_symptoms
      sometimes: fatigue poor_concentration history_migraine history_anxiety agoraphobic_avoidance vertigo
        lightheadedness positional_vertigo stress fluctuating_course
      occasionally: low_mood nausea panic_attacks head_injury
      against: nystagmus hearing_loss focal_deficit vomiting
    tell_apart:
      benign_paroxysmal_positional_vertigo: It is present most of the day, without spinning.
    tests: Neurological and positional examination; Standing blood pressure
    treatment: Explanation, vestibular rehabilitation and an SSRI. Stop vestibular sedatives.
    drug_classes: ssri
    refer: To a balance clinic.
    return_if: Deafness, falls or new nerve symptoms.
  motion_sickness_syndrome:
    name: Motion sickness
    synonyms: Travel sickness; Kinetosis; Seasickness; Car sickness
    icd10: T75.3XXA
    subcategory: Vertigo
    prevalence: 0.01
    age: 2y-85y
    peak: 4y-40y
    female_share: 0.62
    onset: either
    duration: 15min-10y
    urgency: self_care
    picture: Riding in a car, boat or plane brings on pallor, sweating, dizziness and vomiting, which settle when it
      stops.
    presents: nausea vomiting dizziness
    requires: vehicle_motion motion_sickness
    findings:
      always: nausea
      usually: vehicle_motion dizziness
      often: vomiting pallor sweating motion_sickness recurrent_episodes resolved_spontaneously
      sometimes: headache malaise drooling history_migraine well_between_episodes yawning fatigue
      occasionally: family_migraine vertigo
      against: fever hearing_loss diarrhea
    tell_apart:
      vestibular_neuritis: It comes only with travel.
    tests: None
    treatment: Face forward and watch the horizon; hyoscine or an antihistamine before travel.
    drug_classes: antihistamine anticholinergic
    refer: Not needed.
    return_if: Symptoms away from travel.
  referred_otalgia:
    name: Earache with a normal ear
    synonyms: Referred otalgia; Secondary otalgia; Referred ear pain; Non-specific otalgia
    icd10: H92.09
    also_coded: H92.0
    subcategory: Ear
    prevalence: 0.0012
    age: 6mo-110y
    peak: 3y-60y
    female_share: 0.58
    onset: either
    duration: 6h-4w
    urgency: routine
    picture: An ear hurts, but the canal and drum look normal and hearing is unchanged. The pain may come from the
      teeth, jaw, throat or neck.
    presents: ear_pain
    findings:
      always: ear_pain
      sometimes: sore_throat nasal_congestion jaw_pain
      occasionally: toothache neck_pain headache ear_pulling
      against: red_eardrum ear_discharge swollen_ear_canal middle_ear_effusion fever hearing_loss tragal_tenderness
    tell_apart:
      acute_otitis_media: The eardrum is normal.
    tests: Otoscopy; Teeth, jaw joint, throat and neck
    treatment: Simple pain relief, and treatment of the source.
    drug_classes: paracetamol nsaid
    refer: To ENT if it lasts over three weeks, above all in a smoker or drinker.
    return_if: Discharge, fever, a rash, facial weakness, hoarseness or a neck lump.
