# Model-written; not reviewed by clinicians.
category: Infections
conditions:
  lymphogranuloma_venereum:
    name: Lymphogranuloma venereum
    synonyms: LGV; Nicolas-Favre disease; Lymphogranuloma inguinale
    broader: Sexually transmitted infection
    includes: LGV proctitis
    icd10: A55
    subcategory: Sexually transmitted infections
    prevalence: 0.00004
    age: 15y-75y
    peak: 20y-55y
    female_share: 0.08
    onset: gradual
    duration: 4d-2mo
    urgency: urgent
    picture: Weeks after unprotected sex and a small fleeting sore, the groin nodes become large and painful, or there
      is rectal pain with bloody discharge. Most patients are men who have sex with men.
    presents: inguinal_lymphadenopathy anal_pain anal_discharge groin_lump
    findings:
      always: chlamydia_test_positive
      usually: unprotected_sex sex_between_men
      often: inguinal_lymphadenopathy tender_lymphadenopathy anal_pain anal_discharge tenesmus rectal_bleeding
        new_sexual_partner history_hiv
      sometimes: painless_genital_ulcer fever malaise constipation groin_pain groin_lump history_sti tropical_travel
      occasionally: fluctuance joint_pain
      against: genital_blisters
    tell_apart:
      chancroid: The ulcer is small, painless and usually gone before the nodes swell.
      ulcerative_colitis: There is sexual exposure and a positive rectal chlamydia test.
    tests: Chlamydia nucleic acid test with LGV typing; HIV, syphilis, gonorrhea and hepatitis C tests
    treatment: A prolonged course of doxycycline, aspiration of fluctuant nodes and treatment of partners. A macrolide
      in pregnancy.
    drug_classes: tetracycline macrolide
    refer: To a sexual health clinic.
    return_if: Nodes discharge or symptoms persist.
  pubic_lice:
    name: Pubic lice
    synonyms: Pediculosis pubis; Phthiriasis; Crab lice
    broader: Pediculosis
    icd10: B85.3
    subcategory: Sexually transmitted infections
    prevalence: 0.0001
    age: 13y-80y
    peak: 16y-45y
    female_share: 0.45
    onset: gradual
    duration: 4d-2mo
    urgency: routine
    picture: Weeks after close contact with a new partner, the pubic hair area itches, most at night. Tiny lice, eggs
      on the hairs and dark specks in the underwear are seen.
    presents: genitals_itch groin_itch suprapubic_itch
    findings:
      usually: genitals_itch nits sexually_active
      often: groin_itch night_itch new_sexual_partner excoriations suprapubic_itch worse_at_night
      sometimes: itchy_contact papules vulval_itch axilla_itch unprotected_sex
      occasionally: lid_crusting inguinal_lymphadenopathy history_sti
      against: burrows finger_web_rash vaginal_discharge
    tell_apart:
      scabies: Itch keeps to coarse hair, where lice or eggs are seen.
    tests: Inspection with a lens; Screening for sexually transmitted infections
    treatment: Topical permethrin or malathion, repeated after a week. Wash bedding and treat partners.
    refer: To a sexual health clinic for screening.
    return_if: Live lice after the second treatment.
  neurosyphilis:
    name: Neurosyphilis
    synonyms: Syphilis of the central nervous system
    broader: Syphilis
    includes: Tabes dorsalis; General paresis; Meningovascular syphilis
    icd10: A52.3
    subcategory: Sexually transmitted infections
    prevalence: 0.00002
    age: 18y-95y
    peak: 35y-75y
    female_share: 0.22
    onset: gradual
    duration: 2w-3y
    urgency: urgent
    picture: Years after untreated infection, personality and memory decline, or stabbing leg pains and an unsteady,
      stamping walk appear. Small irregular pupils react to near focus but not to light. Earlier disease affects sight,
      hearing or the meninges.
    presents: memory_loss personality_change unsteadiness headache visual_disturbance
    findings:
      always: syphilis_serology
      usually: csf_pleocytosis csf_protein_high progressive_course
      often: history_sti unprotected_sex memory_loss personality_change unsteadiness
      sometimes: irregular_pupil ataxia proprioception_loss hyporeflexia shooting_pain leg_pain history_hiv
        sex_between_men headache blurred_vision hearing_loss urinary_incontinence confusion
      occasionally: delusions grandiosity tremor dysarthria seizure hemiparesis
      against: high_fever
    tell_apart:
      vitamin_b12_deficiency: Pupils are abnormal and syphilis serology is positive.
      frontotemporal_dementia: Serology is positive and the spinal fluid is inflamed.
    tests: Treponemal and non-treponemal serology; HIV test; Brain imaging and lumbar puncture
    treatment: Intravenous penicillin, with follow-up serology and testing of partners.
    drug_classes: penicillin
    refer: To infectious diseases or neurology; the same day for eye or ear symptoms.
    return_if: Loss of vision or hearing, weakness or a seizure.
    caused_by: primary_syphilis secondary_syphilis
