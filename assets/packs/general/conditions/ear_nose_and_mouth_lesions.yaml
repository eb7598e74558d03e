# Model-written; not reviewed by clinicians.
category: Ear, nose and throat
conditions:
  vestibular_hypofunction:
    name: Vestibular hypofunction
    synonyms: Peripheral vestibular hypofunction; Vestibular weakness; Chronic vestibulopathy
    includes: Bilateral vestibulopathy; Unilateral vestibular hypofunction; Vestibular ototoxicity
    icd10: H83.2X9
    subcategory: Vertigo
    prevalence: 0.00005
    age: 12y-105y
    peak: 50y-82y
    female_share: 0.55
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: There is lasting unsteadiness, worse in the dark or on turning the head, with none when sitting still.
    presents: unsteadiness dizziness
    findings:
      usually: unsteadiness dizziness head_impulse_abnormal gait_disturbance
      often: oscillopsia recurrent_falls
      sometimes: on_aminoglycoside hearing_loss worse_at_night
      against: dix_hallpike_positive central_nystagmus dysarthria
    tell_apart:
      persistent_postural_perceptual_dizziness: The head impulse or caloric test is abnormal.
    tests: Head impulse and caloric tests; Audiometry
    treatment: Vestibular rehabilitation. Stop vestibular sedatives.
    refer: To a balance clinic.
    return_if: Falls or new hearing loss.
  juvenile_nasopharyngeal_angiofibroma:
    name: Juvenile nasopharyngeal angiofibroma
    synonyms: Nasopharyngeal angiofibroma; Juvenile angiofibroma
    icd10: D10.6
    subcategory: Nose and sinuses
    prevalence: 0.000003
    age: 7y-28y
    peak: 12y-19y
    female_share: 0
    onset: gradual
    duration: 2mo-1y
    urgency: urgent
    picture: A teenage boy has one blocked nostril and heavy, repeated nosebleeds.
    presents: epistaxis unilateral_nasal_blockage
    findings:
      usually: epistaxis unilateral_nasal_blockage recurrent_episodes nasopharyngeal_vascular_mass nasal_congestion
      often: progressive_course
      sometimes: face_swelling hearing_loss headache hemoglobin_low
      against: sneezing
    tell_apart:
      nasal_polyps: It is one-sided and bleeds heavily.
    tests: Endoscopy without biopsy; Contrast CT or MRI
    treatment: Embolization and resection. Do not biopsy it in the clinic, since it bleeds heavily.
    refer: ENT urgently.
    return_if: Bleeding that does not stop.
