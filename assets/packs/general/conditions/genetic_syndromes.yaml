# Model-written; not reviewed by clinicians.
category: Nerves
conditions:
  down_syndrome:
    name: Down syndrome
    synonyms: Trisomy 21; Down's syndrome
    broader: Chromosomal disorder
    icd10: Q90.9
    subcategory: Development
    prevalence: 0.00006
    age: 0d-60y
    peak: 0d-6mo
    female_share: 0.47
    onset: gradual
    duration: 1h-2y
    urgency: routine
    picture: A floppy newborn has upslanting eyes, a flat profile and a single palmar crease, often with a heart
      defect.
    presents: floppy_infant developmental_delay dysmorphic_face
    findings:
      usually: upslanting_eyes floppy_infant dysmorphic_face developmental_delay
      often: single_palmar_crease heart_murmur poor_feeding short_stature
      sometimes: coarse_features joint_hypermobility hearing_loss
      occasionally: bilious_vomiting
    known_as: history_down_syndrome
    tell_apart:
      congenital_hypothyroidism: The face and hands are typical from birth.
    tests: Karyotype; Echocardiogram; Blood count and TSH; Hearing and eye checks
    treatment: An echocardiogram, blood count and thyroid test in the newborn, then developmental support and
      screening for associated disease.
    refer: To pediatrics and genetics.
    return_if: Breathlessness, green vomit or poor feeding.
  edwards_syndrome:
    name: Edwards syndrome
    synonyms: Trisomy 18
    broader: Chromosomal disorder
    icd10: Q91.3
    subcategory: Development
    prevalence: 0.000015
    age: 0d-2y
    peak: 0d-2w
    female_share: 0.7
    onset: gradual
    duration: 1h-2mo
    urgency: urgent
    picture: A very small newborn has clenched, overlapping fingers, a small jaw and rounded soles.
    presents: dysmorphic_face poor_feeding
    findings:
      usually: overlapping_fingers small_at_birth small_jaw dysmorphic_face heart_murmur poor_feeding
      often: microcephaly uterus_large_for_dates apnea rocker_bottom_feet
      sometimes: abdominal_wall_defect cleft_palate
    tell_apart:
      patau_syndrome: The fingers overlap, and the eyes and lip are formed.
    tests: Karyotype; Echocardiogram
    treatment: Supportive care planned with the family.
    refer: To neonatology and genetics.
    return_if: Pauses in breathing.
  patau_syndrome:
    name: Patau syndrome
    synonyms: Trisomy 13
    broader: Chromosomal disorder
    icd10: Q91.7
    subcategory: Development
    prevalence: 0.000008
    age: 0d-2y
    peak: 0d-2w
    female_share: 0.55
    onset: gradual
    duration: 1h-2mo
    urgency: urgent
    picture: A newborn has a cleft lip, small eyes, extra fingers and a gap in the scalp.
    presents: dysmorphic_face poor_feeding
    findings:
      usually: cleft_palate extra_digits midline_brain_or_eye_defect microcephaly dysmorphic_face heart_murmur
      often: small_at_birth poor_feeding apnea
      sometimes: seizure abdominal_wall_defect overlapping_fingers rocker_bottom_feet
    tell_apart:
      edwards_syndrome: There are midline defects and extra digits.
    tests: Karyotype; Brain and heart ultrasound
    treatment: Supportive care planned with the family.
    refer: To neonatology and genetics.
    return_if: Seizures or pauses in breathing.
  fragile_x_syndrome:
    name: Fragile X syndrome
    synonyms: Martin-Bell syndrome; Fragile X
    broader: Intellectual disability
    icd10: Q99.2
    subcategory: Development
    prevalence: 0.000025
    age: 6mo-50y
    peak: 2y-16y
    female_share: 0.2
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A boy with learning difficulty and autistic traits has a long face, large ears and, after puberty, large
      testes.
    presents: developmental_delay learning_difficulty
    findings:
      usually: developmental_delay learning_difficulty speech_delay long_face_large_ears
      often: hyperactivity poor_social_interaction large_testes joint_hypermobility repetitive_behavior
      sometimes: coarse_features protruding_ear large_head midsystolic_click seizure
    tell_apart:
      autism: There is a typical face and affected men on the mother's side.
    tests: FMR1 repeat testing
    treatment: Educational and speech support, and genetic counseling.
    refer: To developmental pediatrics and genetics.
    return_if: Seizures.
  rett_syndrome:
    name: Rett syndrome
    synonyms: Rett disorder
    icd10: F84.2
    subcategory: Development
    prevalence: very_rare
    age: 5mo-20y
    peak: 1y-4y
    female_share: 0.98
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A girl who developed normally loses her words and the use of her hands, which she wrings constantly.
    presents: loss_of_skills developmental_delay
    findings:
      always: developmental_delay
      usually: loss_of_skills hand_wringing speech_delay microcephaly
      often: gait_disturbance poor_social_interaction seizure ataxia
      sometimes: hyperventilation bruxism spinal_curve
    tell_apart:
      autism: Hand use is lost and head growth slows.
    tests: MECP2 testing; EEG; ECG
    treatment: Therapy, nutrition and seizure control.
    drug_classes: anticonvulsant
    refer: To pediatric neurology.
    return_if: Seizures or choking.
  prader_willi_syndrome:
    name: Prader-Willi syndrome
    synonyms: Prader-Labhart-Willi syndrome
    icd10: Q87.11
    subcategory: Development
    prevalence: very_rare
    age: 0d-40y
    peak: 0d-10y
    female_share: 0.5
    onset: gradual
    duration: 1w-15y
    urgency: routine
    picture: A floppy baby who fed poorly becomes a short child with insatiable hunger and obesity.
    presents: increased_appetite floppy_infant obesity
    findings:
      usually: developmental_delay floppy_infant increased_appetite obesity
      often: short_stature poor_feeding learning_difficulty empty_scrotum small_testes dysmorphic_face
      sometimes: anger strabismus delayed_puberty
    tell_apart:
      obesity_disorder: The child is short, delayed and was floppy as a baby.
    tests: Methylation testing of chromosome 15; Glucose; Sleep study
    treatment: Strict control of food, growth hormone and developmental support.
    refer: To genetics and endocrinology.
    return_if: Snoring with pauses, or abdominal pain.
  angelman_syndrome:
    name: Angelman syndrome
    icd10: Q93.51
    subcategory: Development
    prevalence: 0.000008
    age: 6mo-40y
    peak: 1y-8y
    female_share: 0.5
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A smiling, excitable child has almost no speech, a jerky gait and seizures.
    presents: developmental_delay seizure
    findings:
      always: developmental_delay
      usually: unprovoked_laughter speech_delay ataxia seizure
      often: microcephaly hyperactivity repetitive_behavior insomnia learning_difficulty
      sometimes: fair_skin drooling
    tell_apart:
      rett_syndrome: Skills were never gained, and the child laughs often.
    tests: Methylation and UBE3A testing; EEG
    treatment: Seizure control and communication aids.
    drug_classes: anticonvulsant
    refer: To pediatric neurology.
    return_if: Prolonged seizures.
  digeorge_syndrome:
    name: DiGeorge syndrome
    synonyms: 22q11.2 deletion syndrome; Velocardiofacial syndrome; Thymic aplasia
    broader: Primary immunodeficiency
    icd10: D82.1
    subcategory: Development
    prevalence: 0.000025
    age: 0d-40y
    peak: 0d-2y
    female_share: 0.5
    onset: either
    duration: 1d-5y
    urgency: urgent
    emergency_if: tetany seizure cyanosis
    picture: A baby with a heart defect and cleft palate has seizures from low calcium and repeated infections.
    presents: seizure heart_murmur recurrent_infections
    findings:
      usually: calcium_low heart_murmur dysmorphic_face
      often: absent_thymus pth_low cleft_palate recurrent_infections history_congenital_heart_disease seizure tetany
        small_jaw
      sometimes: cyanosis lymphocytes_low developmental_delay nasal_speech
    tell_apart:
      severe_combined_immunodeficiency: There are heart and palate defects and low calcium.
    tests: Calcium and PTH; Microarray; Lymphocyte subsets; Echocardiogram
    treatment: Correct calcium. Avoid live vaccines and use irradiated blood until immunity is known.
    refer: To genetics, cardiology and immunology.
    return_if: Seizures, fever or blue spells.
  williams_syndrome:
    name: Williams syndrome
    synonyms: Williams-Beuren syndrome
    icd10: Q93.82
    subcategory: Development
    prevalence: 0.000008
    age: 0d-40y
    peak: 6mo-10y
    female_share: 0.5
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A very sociable, talkative child with learning difficulty has an elfin face and a murmur.
    presents: developmental_delay heart_murmur
    findings:
      usually: elfin_face developmental_delay heart_murmur learning_difficulty
      often: ejection_murmur short_stature failure_to_thrive overfriendly_manner
      sometimes: calcium_high high_blood_pressure constipation phonophobia
    tell_apart:
      noonan_syndrome: There is supravalvular aortic stenosis and high calcium.
    tests: Microarray; Echocardiogram; Calcium
    treatment: Cardiac follow-up and educational support.
    refer: To genetics and cardiology.
    return_if: Fainting or chest pain.
  noonan_syndrome:
    name: Noonan syndrome
    icd10: Q87.19
    subcategory: Development
    prevalence: 0.000015
    age: 0d-50y
    peak: 0d-14y
    female_share: 0.45
    onset: gradual
    duration: 1mo-15y
    urgency: routine
    picture: A short child of either sex has a webbed neck, wide-set drooping eyes and pulmonary stenosis.
    presents: short_stature heart_murmur
    findings:
      usually: short_stature dysmorphic_face heart_murmur
      often: webbed_neck chest_wall_deformity ptosis ejection_murmur empty_scrotum
      sometimes: easy_bruising learning_difficulty echo_septal_hypertrophy delayed_puberty
    tell_apart:
      turner_syndrome: The karyotype is normal and the lesion is on the right of the heart.
    tests: Gene panel; Echocardiogram; Clotting
    treatment: Cardiac care and growth follow-up.
    refer: To genetics and cardiology.
    return_if: Fainting or bleeding.
  fetal_alcohol_syndrome:
    name: Fetal alcohol syndrome
    synonyms: Alcohol embryopathy
    broader: Fetal alcohol spectrum disorder; FASD
    icd10: Q86.0
    subcategory: Development
    prevalence: 0.00004
    age: 0d-25y
    peak: 0d-10y
    female_share: 0.48
    onset: gradual
    duration: 1mo-15y
    urgency: routine
    picture: A small child with a small head, smooth philtrum and thin upper lip has learning and behavior problems.
    presents: developmental_delay failure_to_thrive hyperactivity
    findings:
      usually: smooth_philtrum developmental_delay
      often: microcephaly small_at_birth failure_to_thrive hyperactivity learning_difficulty short_stature
        poor_concentration
      sometimes: heart_murmur no_antenatal_care alcohol_use
    tell_apart:
      adhd: There is poor growth and a typical face.
    tests: Pregnancy history; Developmental assessment; Microarray
    treatment: Educational and family support.
    refer: To developmental pediatrics.
    return_if: Concerns about safety.
  tuberous_sclerosis:
    name: Tuberous sclerosis
    synonyms: Tuberous sclerosis complex; Bourneville disease; TSC
    broader: Neurocutaneous syndrome
    icd10: Q85.1
    subcategory: Development
    prevalence: 0.000015
    age: 0d-60y
    peak: 3mo-20y
    female_share: 0.5
    onset: gradual
    duration: 1w-15y
    urgency: routine
    picture: A child with seizures has pale leaf-shaped patches and, later, red bumps beside the nose.
    presents: seizure rash developmental_delay
    findings:
      usually: seizure pale_skin_patches ash_leaf_spots angiofibromas hamartomas_on_imaging
      often: developmental_delay face_rash papules learning_difficulty rash
      sometimes: infantile_spasm_clusters renal_mass poor_social_interaction heart_murmur family_epilepsy
    tell_apart:
      neurofibromatosis_type_1: The patches are pale, not brown.
    tests: Wood lamp examination; Brain and kidney MRI; Echocardiogram; EEG
    treatment: Seizure control and tumor surveillance, with an mTOR inhibitor for growing lesions.
    drug_classes: anticonvulsant
    refer: To neurology and genetics.
    return_if: Headache with vomiting, or blood in the urine.
  sturge_weber_syndrome:
    name: Sturge-Weber syndrome
    synonyms: Encephalotrigeminal angiomatosis
    broader: Neurocutaneous syndrome
    icd10: Q85.89
    subcategory: Development
    prevalence: 0.000004
    age: 0d-40y
    peak: 1mo-6y
    female_share: 0.5
    onset: either
    duration: 1d-5y
    urgency: urgent
    picture: A child with a port-wine stain on the forehead has focal seizures and glaucoma.
    presents: seizure port_wine_stain
    findings:
      always: port_wine_stain
      usually: seizure face_rash present_since_birth
      often: focal_seizure_features hemiparesis developmental_delay eye_pressure_high brain_calcifications
      sometimes: visual_field_loss headache
    tell_apart:
      infantile_hemangioma: The mark is flat, present at birth and does not fade.
    tests: Contrast MRI; Eye pressure; EEG
    treatment: Control seizures and eye pressure, and laser the stain.
    drug_classes: anticonvulsant
    refer: To neurology and ophthalmology.
    return_if: Seizures, weakness or a cloudy eye.
  tay_sachs_disease:
    name: Tay-Sachs disease
    synonyms: Hexosaminidase A deficiency; GM2 gangliosidosis type 1
    broader: Lysosomal storage disease
    icd10: E75.02
    subcategory: Development
    prevalence: 0.000003
    age: 2mo-5y
    peak: 4mo-18mo
    female_share: 0.5
    onset: gradual
    duration: 1mo-1y
    urgency: routine
    picture: From about six months a baby loses skills, startles at every sound and has a red spot in each retina.
    presents: loss_of_skills floppy_infant
    findings:
      always: developmental_delay
      usually: loss_of_skills cherry_red_spot floppy_infant
      often: startles_easily hypervigilance ashkenazi_ancestry hyperreflexia seizure
      sometimes: large_head vision_loss poor_feeding
      against: hepatomegaly splenomegaly
    tell_apart:
      niemann_pick_disease: The liver and spleen are not enlarged.
    tests: Hexosaminidase A activity; Gene testing
    treatment: Supportive care and genetic counseling.
    drug_classes: anticonvulsant
    refer: To metabolic medicine.
    return_if: Seizures or choking.
  niemann_pick_disease:
    name: Niemann-Pick disease
    synonyms: Acid sphingomyelinase deficiency; Sphingomyelin lipidosis
    broader: Lysosomal storage disease
    includes: Niemann-Pick disease type A; Niemann-Pick disease type C
    icd10: E75.249
    subcategory: Development
    prevalence: 0.000002
    age: 1mo-30y
    peak: 3mo-2y
    female_share: 0.5
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A baby with a huge liver and spleen fails to thrive and loses skills.
    presents: loss_of_skills abdominal_distension failure_to_thrive
    findings:
      usually: hepatomegaly splenomegaly loss_of_skills floppy_infant failure_to_thrive storage_cells
      often: cherry_red_spot abdominal_distension poor_feeding hyporeflexia
      sometimes: ashkenazi_ancestry platelets_low
    tell_apart:
      tay_sachs_disease: The liver and spleen are large.
    tests: Sphingomyelinase activity; Gene testing
    treatment: Supportive care and genetic counseling.
    refer: To metabolic medicine.
    return_if: Breathing or feeding trouble.
  spinal_muscular_atrophy:
    name: Spinal muscular atrophy
    includes: Kugelberg-Welander disease; Werdnig-Hoffmann disease; SMA type 1; Infantile spinal muscular atrophy
    icd10: G12.0 G12.9
    subcategory: Development
    prevalence: 0.000015
    age: 0d-30y
    peak: 1mo-18mo
    female_share: 0.5
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    emergency_if: respiratory_distress hypoxia
    picture: An alert baby is floppy and weak, with no reflexes and a flickering tongue.
    presents: floppy_infant weakness
    findings:
      always: weakness
      usually: floppy_infant hyporeflexia proximal_weakness developmental_delay
      often: tongue_fasciculations poor_feeding muscle_wasting progressive_course
      sometimes: respiratory_distress recurrent_chest_infections
      against: hyperreflexia ptosis
    tell_apart:
      botulism: The eyes and face are spared and the onset is slow.
    tests: SMN1 testing; CK
    treatment: Early gene-directed therapy, with breathing and feeding support.
    refer: To pediatric neurology urgently.
    return_if: Labored breathing or choking.
  friedreich_ataxia:
    name: Friedreich ataxia
    synonyms: Friedreich's ataxia; Friedreich disease
    broader: Hereditary ataxia
    icd10: G11.11
    subcategory: Development
    prevalence: 0.000004
    age: 3y-45y
    peak: 8y-20y
    female_share: 0.5
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: A teenager grows steadily clumsier, with absent ankle jerks, high arches, scoliosis and a thick heart.
    presents: unsteadiness gait_disturbance
    findings:
      always: ataxia
      usually: unsteadiness gait_disturbance hyporeflexia proprioception_loss dysarthria progressive_course
      often: high_arches spinal_curve babinski_sign recurrent_falls ecg_lvh
      sometimes: nystagmus echo_septal_hypertrophy glucose_high
    tell_apart:
      charcot_marie_tooth_disease: Speech is slurred and the plantars are extensor.
    tests: Frataxin repeat testing; Echocardiogram; Glucose; Vitamin E
    treatment: Rehabilitation and cardiac follow-up.
    refer: To neurology.
    return_if: Palpitations or breathlessness.
  becker_muscular_dystrophy:
    name: Becker muscular dystrophy
    synonyms: Becker dystrophy
    broader: Muscular dystrophy
    icd10: G71.01
    subcategory: Development
    prevalence: 0.000004
    age: 5y-60y
    peak: 10y-28y
    female_share: 0
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: A teenage boy with bulky calves has cramps and slowly increasing trouble with stairs.
    presents: weakness muscle_cramps
    findings:
      always: ck_high
      usually: proximal_weakness weakness progressive_course
      often: gowers_sign muscle_cramps gait_disturbance
      sometimes: echo_reduced_ef myalgia reduced_exercise_tolerance
      against: numbness
    tell_apart:
      duchenne_muscular_dystrophy: It starts later, and he still walks after sixteen.
    tests: CK; Dystrophin gene testing; Echocardiogram
    treatment: Physiotherapy and cardiac surveillance.
    refer: To neurology.
    return_if: Breathlessness or dark urine.
  chiari_malformation_type_1:
    name: Chiari malformation type 1
    synonyms: Chiari I malformation; Chiari 1 malformation; Arnold-Chiari malformation type 1; Chiari malformation
      type I
    broader: Chiari malformation; Arnold-Chiari malformation
    icd10: G93.5
    subcategory: Development
    prevalence: 0.000025
    age: 3y-70y
    peak: 12y-42y
    female_share: 0.68
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: Coughing or straining brings a brief pain at the back of the head, sometimes with unsteadiness and numb
      hands.
    presents: headache
    findings:
      always: low_cerebellar_tonsils
      usually: headache occiput_pain straining_headache
      often: neck_pain dizziness unsteadiness
      sometimes: hand_numbness nystagmus dissociated_sensory_loss spinal_curve dysphagia ataxia
      against: fever
    tell_apart:
      tension_headache: The pain is occipital and set off by straining.
    tests: MRI of the brain and cervical cord
    treatment: Observe if mild. Decompress for a syrinx or neurological signs.
    drug_classes: paracetamol
    refer: To neurosurgery.
    return_if: Weakness, choking or falls.
  myelomeningocele:
    name: Myelomeningocele
    synonyms: Spina bifida aperta; Open spina bifida; Meningomyelocele
    broader: Spina bifida; Neural tube defect
    icd10: Q05.9
    subcategory: Development
    prevalence: 0.000025
    age: 0d-2y
    peak: 0d-1w
    female_share: 0.53
    onset: sudden
    duration: 1min-1w
    urgency: emergency
    picture: A baby is born with a sac over the lower spine and weak, numb legs.
    presents: open_spinal_defect
    findings:
      always: open_spinal_defect
      usually: bilateral_leg_weakness afp_high present_since_birth
      often: back_lump large_head imaging_large_ventricles foot_deformity reduced_anal_tone
      sometimes: no_antenatal_care urinary_retention low_cerebellar_tonsils
    tell_apart:
      tethered_cord_syndrome: Neural tissue is exposed.
    tests: Head ultrasound; MRI; Kidney ultrasound
    treatment: Nurse prone with a sterile moist dressing, avoid latex and close within days.
    drug_classes: antibiotic
    refer: Neurosurgery now.
    return_if: Fever, a bulging fontanelle or stridor.
  chiari_malformation_type_2:
    name: Chiari malformation type 2
    synonyms: Chiari II malformation; Chiari 2 malformation; Arnold-Chiari malformation type 2; Chiari malformation
      type II
    broader: Chiari malformation; Arnold-Chiari malformation
    icd10: Q07.03
    subcategory: Development
    prevalence: very_rare
    age: 0d-18y
    peak: 0d-1y
    female_share: 0.53
    onset: gradual
    duration: 1d-6mo
    urgency: urgent
    emergency_if: stridor apnea bulging_fontanelle
    picture: A baby with spina bifida develops a large head, stridor, pauses in breathing and poor swallowing.
    presents: large_head stridor apnea
    findings:
      always: open_spinal_defect low_cerebellar_tonsils
      usually: imaging_large_ventricles
      often: large_head bulging_fontanelle poor_feeding bilateral_leg_weakness
      sometimes: stridor apnea dysphagia nystagmus
    tell_apart:
      chiari_malformation_type_1: There is a myelomeningocele, and the vermis and brainstem descend.
    tests: MRI of the brain and spine
    treatment: Shunt the hydrocephalus, and decompress if brainstem signs persist.
    refer: To neurosurgery urgently.
    return_if: Stridor, apnea or vomiting.
  dandy_walker_malformation:
    name: Dandy-Walker malformation
    synonyms: Dandy-Walker syndrome
    icd10: Q03.1
    subcategory: Development
    prevalence: 0.000005
    age: 0d-15y
    peak: 0d-18mo
    female_share: 0.55
    onset: gradual
    duration: 1w-1y
    urgency: urgent
    picture: A baby with slow motor progress has a growing head that bulges at the back.
    presents: large_head developmental_delay
    findings:
      always: posterior_fossa_cyst
      usually: large_head imaging_large_ventricles developmental_delay
      often: bulging_fontanelle floppy_infant ataxia
      sometimes: vomiting irritability nystagmus seizure
    tell_apart:
      hydrocephalus: The vermis is missing and the fourth ventricle is cystic.
    tests: MRI of the brain; Microarray
    treatment: Shunt if pressure is raised, with developmental support.
    refer: To neurosurgery.
    return_if: Vomiting or drowsiness.
  tethered_cord_syndrome:
    name: Tethered cord syndrome
    synonyms: Tethered spinal cord; Tethered cord
    broader: Spinal dysraphism
    icd10: Q06.8
    subcategory: Spinal cord
    prevalence: very_rare
    age: 0d-60y
    peak: 2y-18y
    female_share: 0.55
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: A growing child with a mark over the lower spine develops back pain, foot deformity and wetting.
    presents: back_pain leg_weakness urinary_incontinence
    findings:
      usually: low_conus
      often: sacral_skin_marker back_pain leg_weakness urinary_incontinence gait_disturbance leg_pain high_arches
      sometimes: spinal_curve leg_numbness constipation open_spinal_defect growth_spurt
    tell_apart:
      lumbar_radiculopathy: There is a skin marker, with bladder and foot changes.
    tests: MRI of the spine; Urodynamics
    treatment: Surgical release if it is progressing.
    refer: To neurosurgery.
    return_if: Retention or increasing weakness.
