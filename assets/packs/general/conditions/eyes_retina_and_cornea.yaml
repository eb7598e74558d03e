# Model-written; not reviewed by clinicians.
category: Eyes
conditions:
  hypertensive_retinopathy:
    name: Hypertensive retinopathy
    synonyms: Hypertensive retinal disease
    icd10: H35.039
    subcategory: Retina
    prevalence: 0.00005
    age: 20y-105y
    peak: 48y-80y
    female_share: 0.48
    onset: gradual
    duration: 1w-10y
    urgency: routine
    emergency_if: papilledema
    picture: Long-standing high pressure has narrowed and nicked the retinal vessels, usually without symptoms.
    presents: blurred_vision retinal_vessel_changes
    findings:
      always: history_hypertension
      usually: retinal_vessel_changes high_blood_pressure
      often: asymptomatic uncontrolled_hypertension
      sometimes: retinal_hemorrhages blurred_vision headache
      against: papilledema eye_pain
    tell_apart:
      diabetic_retinopathy: The arterioles are narrowed, without microaneurysms.
    tests: Blood pressure; Dilated fundoscopy; Creatinine and urinalysis
    treatment: Control the blood pressure.
    drug_classes: ace_inhibitor calcium_channel_blocker
    refer: Emergency care if the discs are swollen.
    return_if: Sudden visual loss or severe headache.
  cystoid_macular_edema:
    name: Cystoid macular edema
    broader: Macular edema
    includes: Irvine-Gass syndrome
    icd10: H35.359
    subcategory: Retina
    prevalence: 0.00004
    age: 15y-105y
    peak: 55y-85y
    female_share: 0.52
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: Central vision blurs painlessly, weeks after eye surgery or with retinal vascular disease.
    presents: blurred_vision
    findings:
      always: macular_fluid
      usually: blurred_vision
      often: central_vision_loss distorted_vision recent_eye_surgery history_cataract_surgery
      sometimes: history_diabetes history_retinopathy
      against: eye_pain eye_redness drusen
    tell_apart:
      macular_degeneration: There are cysts in the retina and no drusen.
    tests: Optical coherence tomography
    treatment: Anti-inflammatory drops or injections according to cause.
    drug_classes: nsaid topical_steroid
    refer: To ophthalmology within two weeks.
    return_if: Pain or sudden loss.
  epiretinal_membrane:
    name: Epiretinal membrane
    synonyms: Macular pucker; Cellophane maculopathy; Preretinal fibrosis
    icd10: H35.379
    subcategory: Retina
    prevalence: 0.00005
    age: 35y-105y
    peak: 62y-85y
    female_share: 0.55
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: Straight lines slowly become wavy in one eye of an older person.
    presents: distorted_vision blurred_vision
    findings:
      usually: macular_traction distorted_vision blurred_vision gradual_onset
      often: gradual_vision_loss
      sometimes: central_vision_loss floaters history_cataract_surgery asymptomatic
      against: eye_pain drusen
    tell_apart:
      macular_degeneration: There is a sheen with wrinkling, without drusen or blood.
    tests: Optical coherence tomography; Amsler grid
    treatment: Observe, or peel the membrane if it troubles.
    refer: To ophthalmology.
    return_if: Sudden worsening.
  posterior_uveitis:
    name: Posterior uveitis
    synonyms: Chorioretinitis; Retinochoroiditis
    broader: Uveitis
    includes: Ocular toxoplasmosis; Cytomegalovirus retinitis
    icd10: H30.90
    subcategory: Retina
    prevalence: 0.000012
    age: 2y-90y
    peak: 18y-55y
    female_share: 0.5
    onset: gradual
    duration: 3d-2mo
    urgency: urgent
    picture: Floaters and blur develop in a white, painless eye, with pale patches on the retina.
    presents: floaters blurred_vision
    findings:
      usually: floaters blurred_vision chorioretinitis vitreous_cells dilated_retina_abnormal
      often: vision_loss
      sometimes: history_hiv immunosuppressed retinal_hemorrhages visual_field_loss photophobia cat_contact
      against: severe_eye_pain
    tell_apart:
      posterior_vitreous_detachment: There are cells and retinal lesions.
    tests: Dilated examination; HIV, syphilis, toxoplasma and tuberculosis tests
    treatment: Treat the infection before any steroid.
    drug_classes: antiviral corticosteroid
    refer: To ophthalmology the same day.
    return_if: A shadow or loss of vision.
  fuchs_endothelial_dystrophy:
    name: Fuchs endothelial dystrophy
    synonyms: Fuchs corneal dystrophy; Fuchs dystrophy; Fuchs endothelial corneal dystrophy
    broader: Corneal dystrophy
    icd10: H18.519
    subcategory: Gradual loss of vision
    prevalence: 0.00004
    age: 35y-105y
    peak: 55y-85y
    female_share: 0.72
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: Vision is misty on waking and clears through the day, with glare.
    presents: blurred_vision
    findings:
      always: corneal_guttae
      usually: blurred_vision worse_in_morning gradual_onset
      often: glare halos hazy_cornea
      sometimes: eye_pain history_cataract_surgery
      against: eye_discharge eye_pressure_high
    tell_apart:
      cataract: The blur is worst in the morning, with guttae.
    tests: Slit lamp; Pachymetry
    treatment: Hypertonic saline, then endothelial keratoplasty.
    refer: To ophthalmology.
    return_if: Sudden eye pain.
  amblyopia:
    name: Amblyopia
    synonyms: Lazy eye; Functional amblyopia
    icd10: H53.009
    subcategory: Gradual loss of vision
    prevalence: 0.00015
    age: 6mo-40y
    peak: 3y-8y
    female_share: 0.5
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: One of a child's eyes sees poorly even with glasses, though it looks healthy.
    presents: one_lazy_eye blurred_vision
    findings:
      usually: one_lazy_eye
      often: blurred_vision strabismus asymptomatic history_hyperopia routine_checkup
      sometimes: ptosis
      against: white_pupil eye_pain afferent_pupil_defect
    tell_apart:
      refractive_error: Glasses do not restore the acuity.
    tests: Acuity in each eye; Cycloplegic refraction; Fundoscopy
    treatment: Exclude cataract and retinoblastoma by the red reflex. Glasses, then patching of the better eye.
    refer: To pediatric ophthalmology.
    return_if: A white pupil.
  primary_congenital_glaucoma:
    name: Primary congenital glaucoma
    synonyms: Congenital glaucoma; Infantile glaucoma; Buphthalmos
    icd10: Q15.0
    subcategory: Glaucoma
    prevalence: 0.000008
    age: 0d-4y
    peak: 0d-1y
    female_share: 0.38
    onset: gradual
    duration: 3d-4mo
    urgency: urgent
    picture: A baby has large, cloudy, watering eyes and shuns the light.
    presents: watery_eyes photophobia
    findings:
      usually: watery_eyes photophobia large_cloudy_eye hazy_cornea eye_pressure_high
      often: disc_cupping irritability
      sometimes: eye_redness related_parents
      against: sticky_eye
    tell_apart:
      nasolacrimal_duct_obstruction: There is photophobia and a large cornea.
    tests: Eye pressure and corneal diameter
    treatment: Angle surgery.
    refer: To pediatric ophthalmology within a day.
    return_if: More clouding.
    exclude_by: Measurement of eye pressure and corneal size by an ophthalmologist.
    not_excluded_by: An eye that is not red.
