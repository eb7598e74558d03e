# Model-written; not reviewed by clinicians.
category: Pregnancy and birth
conditions:
  cephalohematoma:
    name: Cephalohematoma
    synonyms: Cephalhematoma; Subperiosteal hematoma of the newborn
    broader: Birth injury
    icd10: P12.0
    subcategory: Newborn
    prevalence: uncommon
    age: 0d-3mo
    peak: 0d-2w
    female_share: 0.4
    onset: gradual
    duration: 3h-4w
    urgency: routine
    emergency_if: crosses_sutures pallor
    picture: A well newborn has a firm swelling over one skull bone that appeared hours after birth.
    presents: scalp_swelling newborn_scalp_swelling
    findings:
      usually: scalp_swelling newborn_scalp_swelling limited_by_sutures
      often: assisted_birth prolonged_labor scalp_hematoma
      sometimes: jaundice fluctuance
      against: crosses_sutures lethargy hypotension
    tell_apart:
      subgaleal_hemorrhage: It stops at the sutures and the baby is well.
    tests: Bilirubin; Head circumference
    treatment: Leave it to resolve over weeks, and watch for jaundice.
    refer: To neonatal care at once if it grows or crosses the sutures, or the baby is pale.
    return_if: Jaundice, pallor, fever or redness.
  subgaleal_hemorrhage:
    name: Subgaleal hemorrhage
    synonyms: Subgaleal hematoma; Subaponeurotic hemorrhage
    broader: Birth injury
    icd10: P12.2
    subcategory: Newborn
    prevalence: rare
    age: 0d-1w
    peak: 0d-2d
    female_share: 0.42
    onset: gradual
    duration: 30min-3d
    urgency: emergency
    picture: After a vacuum birth a boggy swelling spreads over the whole scalp while the baby turns pale.
    presents: scalp_swelling newborn_scalp_swelling
    findings:
      usually: scalp_swelling newborn_scalp_swelling crosses_sutures assisted_birth tachycardia pallor hemoglobin_low
      often: fluctuance lethargy large_head
      sometimes: hypotension floppy_infant
      against: limited_by_sutures
    tell_apart:
      cephalohematoma: It crosses the sutures, grows and causes shock.
    tests: Serial head circumference and hemoglobin; Clotting
    treatment: Restore blood volume and correct clotting.
    refer: Neonatal intensive care now.
    return_if: Pallor or a growing swelling.
    exclude_by: Stable head circumference, pulse and hemoglobin on serial checks.
    not_excluded_by: A normal first hemoglobin.
  neonatal_brachial_plexus_palsy:
    name: Neonatal brachial plexus palsy
    synonyms: Erb palsy; Erb-Duchenne palsy; Obstetric brachial plexus injury
    broader: Birth injury
    includes: Klumpke palsy
    icd10: P14.0
    subcategory: Newborn
    prevalence: 0.0004
    age: 0d-1y
    peak: 0d-4w
    female_share: 0.48
    onset: sudden
    duration: 1h-2mo
    urgency: urgent
    picture: A large newborn whose shoulders stuck holds one arm limp, straight and turned in.
    presents: arm_weakness not_using_arm
    findings:
      always: arm_weakness
      usually: waiters_tip_posture not_using_arm
      often: shoulder_dystocia_at_birth history_large_baby hyporeflexia present_since_birth
      sometimes: assisted_birth prolonged_labor
      occasionally: horner_syndrome
      against: fever
    tell_apart:
      clavicle_fracture: The arm is weak but not painful.
    tests: X-ray of clavicle and humerus
    treatment: Gentle range-of-motion therapy.
    refer: To physiotherapy, and a nerve surgeon if there is no recovery by three months.
    return_if: Fast breathing or no improvement.
  hypoxic_ischemic_encephalopathy_of_the_newborn:
    name: Hypoxic-ischemic encephalopathy of the newborn
    synonyms: Neonatal hypoxic-ischemic encephalopathy
    broader: Neonatal encephalopathy; Perinatal asphyxia; Birth asphyxia
    icd10: P91.60
    subcategory: Newborn
    prevalence: 0.0003
    age: 0d-2w
    peak: 0d-2d
    female_share: 0.45
    onset: sudden
    duration: 10min-3d
    urgency: emergency
    picture: A term baby who needed resuscitation is floppy and drowsy and has seizures on the first day.
    presents: lethargy seizure floppy_infant
    findings:
      usually: low_apgar floppy_infant lethargy poor_feeding ph_low
      often: seizure fetal_distress apnea lactate_high hyporeflexia
      sometimes: meconium_stained_fluid creatinine_high
      against: fever
    tell_apart:
      neonatal_sepsis: It follows a hypoxic birth, with cord acidosis.
    tests: Cord gas; Glucose; EEG; MRI
    treatment: Support breathing and glucose, treat seizures and begin cooling within six hours.
    drug_classes: anticonvulsant
    refer: Neonatal intensive care now.
    return_if: Seizures or poor feeding.
    exclude_by: Normal neurological examinations through the first six hours.
    not_excluded_by: A normal cranial ultrasound.
  intraventricular_hemorrhage_of_the_newborn:
    name: Intraventricular hemorrhage of the newborn
    synonyms: Neonatal intraventricular hemorrhage; Germinal matrix hemorrhage; Periventricular-intraventricular
      hemorrhage
    icd10: P52.3
    subcategory: Newborn
    prevalence: 0.00015
    age: 0d-6w
    peak: 0d-5d
    female_share: 0.43
    onset: sudden
    duration: 1h-5d
    urgency: emergency
    picture: A very premature baby suddenly turns pale and floppy, with pauses in breathing and a full fontanelle.
    presents: lethargy apnea seizure
    findings:
      always: premature_birth
      usually: brain_ventricular_blood lethargy
      often: apnea bulging_fontanelle hemoglobin_low floppy_infant
      sometimes: seizure hypotension bradycardia large_head pallor
    tell_apart:
      neonatal_sepsis: The hemoglobin falls and the head ultrasound shows blood.
    tests: Cranial ultrasound; Blood count and clotting
    treatment: Stabilize breathing and pressure, and watch for hydrocephalus.
    refer: Neonatal intensive care now.
    return_if: A fast-growing head.
    exclude_by: Cranial ultrasound, repeated after the first week.
    not_excluded_by: A soft fontanelle.
  gastroschisis:
    name: Gastroschisis
    synonyms: Laparoschisis
    broader: Abdominal wall defect
    icd10: Q79.3
    subcategory: Newborn
    prevalence: 0.00006
    age: 0d-1w
    peak: 0d-1d
    female_share: 0.5
    onset: sudden
    duration: 1min-1d
    urgency: emergency
    picture: A baby is born with bare bowel protruding to the right of a normal cord.
    presents: abdominal_wall_defect
    findings:
      always: abdominal_wall_defect
      usually: afp_high present_since_birth
      often: premature_birth small_at_birth
      sometimes: hypothermia dehydration oligohydramnios
      against: covering_sac heart_murmur
    tell_apart:
      omphalocele: There is no sac, and the defect is beside the cord.
    tests: Glucose and electrolytes; Check the bowel's perfusion
    treatment: Wrap the bowel in clear film, keep warm, decompress the stomach and give fluids.
    drug_classes: antibiotic
    refer: Neonatal surgery now.
    return_if: Green vomit or distension.
  omphalocele:
    name: Omphalocele
    synonyms: Exomphalos
    broader: Abdominal wall defect
    icd10: Q79.2
    subcategory: Newborn
    prevalence: 0.00004
    age: 0d-1w
    peak: 0d-1d
    female_share: 0.45
    onset: sudden
    duration: 1min-1d
    urgency: emergency
    picture: A baby is born with a midline sac of bowel and liver, from which the cord arises.
    presents: abdominal_wall_defect
    findings:
      always: abdominal_wall_defect
      usually: covering_sac present_since_birth afp_high
      often: umbilicus_lump
      sometimes: heart_murmur uterus_large_for_dates glucose_low premature_birth respiratory_distress
    tell_apart:
      gastroschisis: A membrane covers the organs.
    tests: Echocardiogram; Glucose; Chromosome tests
    treatment: Protect the sac, keep warm and decompress the stomach.
    refer: Neonatal surgery now.
    return_if: The sac tears.
  jejunoileal_atresia:
    name: Jejunoileal atresia
    synonyms: Jejunal atresia; Ileal atresia; Small bowel atresia
    broader: Intestinal atresia
    icd10: Q41.9
    subcategory: Newborn
    prevalence: 0.00005
    age: 0d-2w
    peak: 0d-2d
    female_share: 0.5
    onset: sudden
    duration: 2h-3d
    urgency: emergency
    picture: In the first two days a baby vomits green, swells and passes little meconium.
    presents: vomiting abdominal_distension
    findings:
      always: vomiting dilated_bowel_loops
      usually: bilious_vomiting abdominal_distension
      often: delayed_meconium uterus_large_for_dates poor_feeding
      sometimes: premature_birth jaundice dehydration
      against: history_down_syndrome
    tell_apart:
      duodenal_atresia: The abdomen is distended, with several dilated loops.
    tests: Abdominal X-ray; Contrast study
    treatment: Stop feeds, decompress the stomach and give fluids before repair.
    refer: Neonatal surgery now.
    return_if: Green vomit.
    exclude_by: A contrast study, with surgical review.
    not_excluded_by: Having passed meconium.
  meconium_ileus:
    name: Meconium ileus
    synonyms: Meconium obstruction of the ileum
    broader: Neonatal bowel obstruction
    icd10: E84.11
    subcategory: Newborn
    prevalence: 0.00004
    age: 0d-1w
    peak: 0d-2d
    female_share: 0.48
    onset: sudden
    duration: 3h-3d
    urgency: emergency
    picture: A newborn is distended from birth, vomits bile and passes no meconium. Most have cystic fibrosis.
    presents: abdominal_distension vomiting delayed_meconium
    findings:
      always: delayed_meconium
      usually: abdominal_distension bilious_vomiting vomiting dilated_bowel_loops sweat_test_positive
      often: poor_feeding
      sometimes: family_cystic_fibrosis abdominal_mass uterus_large_for_dates
    tell_apart:
      hirschsprung_disease: The colon is tiny and no stool gushes after rectal examination.
    tests: Abdominal X-ray; Contrast enema; Cystic fibrosis testing
    treatment: Decompress, give fluids and clear with a contrast enema or surgery.
    refer: Neonatal surgery now.
    return_if: Green vomit or distension.
    exclude_by: A contrast enema.
    not_excluded_by: No fluid levels on an X-ray.
  choanal_atresia:
    name: Choanal atresia
    synonyms: Congenital choanal atresia
    icd10: Q30.0
    subcategory: Newborn
    prevalence: 0.000025
    age: 0d-5y
    peak: 0d-2w
    female_share: 0.62
    onset: sudden
    duration: 10min-2w
    urgency: emergency
    picture: A newborn turns blue when feeding or quiet, and pink on crying.
    presents: cyanosis respiratory_distress nasal_congestion
    findings:
      usually: blue_until_crying cyanosis poor_feeding nasal_congestion
      often: respiratory_distress present_since_birth
      sometimes: apnea runny_nose unilateral_nasal_blockage heart_murmur
      against: fever
    tell_apart:
      tetralogy_of_fallot: Crying relieves the cyanosis.
    tests: Pass a fine catheter through each nostril; CT
    treatment: Place an oral airway and feed by tube until repair.
    refer: Neonatal and ENT care now.
    return_if: Blue spells.
    exclude_by: A catheter that passes through each nostril into the throat.
    not_excluded_by: Being pink when crying.
  bronchopulmonary_dysplasia:
    name: Bronchopulmonary dysplasia
    synonyms: Chronic lung disease of prematurity; Neonatal chronic lung disease
    icd10: P27.1
    subcategory: Newborn
    prevalence: 0.00015
    age: 3w-3y
    peak: 4w-9mo
    female_share: 0.42
    onset: gradual
    duration: 4w-1y
    urgency: urgent
    picture: A very premature baby still needs oxygen a month or more after birth.
    presents: tachypnea respiratory_distress hypoxia
    findings:
      always: premature_birth
      usually: oxygen_since_birth tachypnea hypoxia xray_chest_abnormal
      often: respiratory_distress mechanical_ventilation crackles failure_to_thrive xray_hyperinflation
      sometimes: wheeze home_oxygen
      against: fever
    tell_apart:
      neonatal_respiratory_distress_syndrome: The need for oxygen persists past 28 days.
    tests: Oximetry; Chest X-ray; Echocardiogram
    treatment: Oxygen, extra calories and protection against RSV.
    drug_classes: diuretic
    refer: To neonatal or respiratory follow-up.
    return_if: Harder breathing or poor feeding.
  congenital_toxoplasmosis:
    name: Congenital toxoplasmosis
    synonyms: Congenital Toxoplasma infection; Congenital Toxoplasma gondii infection
    broader: Congenital infection; TORCH infection
    icd10: P37.1
    subcategory: Newborn
    prevalence: 0.00002
    age: 0d-2y
    peak: 0d-3mo
    female_share: 0.5
    onset: gradual
    duration: 1d-6mo
    urgency: urgent
    picture: A baby has a large head, scarred retinas and scattered calcium in the brain.
    presents: large_head seizure jaundice
    findings:
      usually: chorioretinitis brain_calcifications
      often: imaging_large_ventricles large_head jaundice hepatomegaly splenomegaly
      sometimes: seizure cat_contact undercooked_food blueberry_muffin_rash small_at_birth
      against: periventricular_calcifications
    tell_apart:
      congenital_cytomegalovirus_infection: There is hydrocephalus, and the calcifications are scattered.
    tests: Toxoplasma IgM, IgA and PCR; Brain imaging; Eye examination
    treatment: Pyrimethamine, sulfadiazine and folinic acid for a year.
    drug_classes: sulfonamide
    refer: To pediatric infectious diseases now.
    return_if: Seizures or a bulging fontanelle.
  congenital_cytomegalovirus_infection:
    name: Congenital cytomegalovirus infection
    synonyms: Congenital CMV infection; Congenital CMV; Cytomegalic inclusion disease
    broader: Congenital infection; TORCH infection
    icd10: P35.1
    subcategory: Newborn
    prevalence: 0.00008
    age: 0d-3y
    peak: 0d-3mo
    female_share: 0.5
    onset: gradual
    duration: 1d-6mo
    urgency: urgent
    picture: A small baby with a small head has petechiae and jaundice and fails the hearing screen.
    presents: hearing_loss jaundice petechiae
    findings:
      often: hearing_loss sensorineural_loss microcephaly periventricular_calcifications petechiae jaundice
        hepatomegaly splenomegaly small_at_birth platelets_low
      sometimes: seizure chorioretinitis blueberry_muffin_rash
    tell_apart:
      congenital_toxoplasmosis: The head is small and the calcifications line the ventricles.
    tests: Urine or saliva PCR within three weeks of birth; Hearing test; Brain imaging
    treatment: Valganciclovir for symptomatic disease, and hearing follow-up.
    drug_classes: antiviral
    refer: To pediatric infectious diseases now.
    return_if: Seizures or bleeding.
  congenital_rubella_syndrome:
    name: Congenital rubella syndrome
    synonyms: Congenital rubella; Congenital rubella infection
    broader: Congenital infection; TORCH infection
    icd10: P35.0
    subcategory: Newborn
    prevalence: 0.000008
    age: 0d-3y
    peak: 0d-4mo
    female_share: 0.5
    onset: gradual
    duration: 1d-1y
    urgency: urgent
    picture: The baby of an unvaccinated mother has cataracts, deafness and a heart murmur.
    presents: hearing_loss white_pupil heart_murmur
    findings:
      usually: hearing_loss heart_murmur
      often: lens_opacity white_pupil machinery_murmur sensorineural_loss small_at_birth blueberry_muffin_rash
        unvaccinated
      sometimes: microcephaly hepatomegaly jaundice immigrant
    tell_apart:
      congenital_cytomegalovirus_infection: There are cataracts and a heart defect.
    tests: Rubella IgM and PCR; Echocardiogram; Eye and hearing tests
    treatment: Isolate, notify and treat each defect.
    refer: To pediatrics now.
    return_if: Breathlessness or poor feeding.
  congenital_syphilis:
    name: Congenital syphilis
    synonyms: Congenital lues; Prenatal syphilis
    broader: Congenital infection; TORCH infection
    icd10: A50.9
    subcategory: Newborn
    prevalence: 0.00002
    age: 0d-16y
    peak: 0d-4mo
    female_share: 0.5
    onset: gradual
    duration: 1d-1y
    urgency: urgent
    picture: A baby born without antenatal care has a constant nasal discharge, peeling palms and soles and a big
      liver.
    presents: rash runny_nose jaundice
    findings:
      always: syphilis_serology
      usually: hepatomegaly
      often: rash palm_rash sole_rash skin_peeling runny_nose late_syphilis_stigmata no_antenatal_care jaundice
        splenomegaly
      sometimes: hemoglobin_low saddle_nose frontal_bossing hearing_loss not_using_arm
    tell_apart:
      congenital_cytomegalovirus_infection: There are snuffles, a rash on palms and soles and bone changes.
    tests: Infant and maternal serology; Spinal fluid; Long-bone X-rays
    treatment: Intravenous penicillin, and treatment of the parents.
    drug_classes: penicillin
    refer: To pediatrics the same day.
    return_if: Fever or poor feeding.
  neonatal_herpes:
    name: Neonatal herpes
    synonyms: Neonatal herpes simplex infection; Neonatal HSV infection; Congenital herpes simplex infection
    broader: Congenital infection; TORCH infection
    icd10: P35.2
    subcategory: Newborn
    prevalence: rare
    age: 0d-8w
    peak: 5d-3w
    female_share: 0.48
    onset: either
    duration: 6h-5d
    urgency: emergency
    picture: In the second week a baby has clustered blisters, or becomes drowsy and has seizures.
    presents: blisters lethargy seizure fever
    findings:
      usually: lethargy poor_feeding
      often: blisters grouped_vesicles fever seizure csf_pleocytosis transaminases_high
      sometimes: hypothermia eye_redness perinatal_infection_risk bulging_fontanelle apnea
    tell_apart:
      neonatal_sepsis: There are vesicles, seizures or hepatitis, with sterile cultures.
    tests: HSV PCR of swabs, blood and spinal fluid; Liver tests
    treatment: Intravenous acyclovir at once, with antibiotics until cultures return.
    drug_classes: antiviral
    refer: To the emergency department now.
    return_if: New blisters or seizures.
    exclude_by: Negative PCR of surfaces, blood and spinal fluid.
    not_excluded_by: The absence of blisters or of maternal herpes.
  neonatal_hypoglycemia:
    name: Neonatal hypoglycemia
    synonyms: Hypoglycemia of the newborn; Newborn hypoglycemia
    broader: Hypoglycemia
    icd10: P70.4
    subcategory: Newborn
    prevalence: 0.0008
    age: 0d-4w
    peak: 0d-2d
    female_share: 0.45
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: In its first hours a large, small or early baby is jittery, sleepy and will not feed.
    presents: tremor lethargy poor_feeding
    findings:
      always: glucose_low
      often: tremor poor_feeding lethargy diabetic_mother
      sometimes: small_at_birth premature_birth floppy_infant hypothermia history_large_baby
      occasionally: seizure apnea
      against: fever
    tell_apart:
      neonatal_sepsis: The signs clear with glucose.
    tests: Bedside and laboratory glucose
    treatment: Feed and give dextrose gel, or intravenous glucose if symptomatic.
    refer: Neonatal care now.
    return_if: Jitteriness or sleepiness.
    exclude_by: Normal glucose values before successive feeds.
    not_excluded_by: The absence of symptoms.
  persistent_pulmonary_hypertension_of_the_newborn:
    name: Persistent pulmonary hypertension of the newborn
    synonyms: PPHN; Persistent fetal circulation
    icd10: P29.30
    subcategory: Newborn
    prevalence: 0.00012
    age: 0d-2w
    peak: 0d-1d
    female_share: 0.42
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: A term baby is far bluer than its X-ray explains, with lower saturation in the feet.
    presents: cyanosis respiratory_distress
    findings:
      always: hypoxia
      usually: cyanosis tachypnea respiratory_distress echo_pulmonary_pressure_high
      often: ductal_saturation_gap meconium_stained_fluid loud_p2
      sometimes: low_apgar heart_murmur hypotension
      against: duct_dependent_lesion
    tell_apart:
      critical_cyanotic_heart_disease: The heart is structurally normal.
    tests: Pre- and postductal saturation; Echocardiogram; Blood gas
    treatment: Oxygen, ventilation and inhaled nitric oxide.
    refer: Neonatal intensive care now.
    return_if: Blueness.
    exclude_by: An echocardiogram.
    not_excluded_by: Equal saturations in hand and foot.
  apnea_of_prematurity:
    name: Apnea of prematurity
    synonyms: Apnea of the preterm infant
    icd10: P28.49
    subcategory: Newborn
    prevalence: 0.0002
    age: 0d-3mo
    peak: 2d-4w
    female_share: 0.48
    onset: either
    duration: 1d-4w
    urgency: emergency
    picture: A premature baby who is otherwise well has pauses in breathing with a slow pulse.
    presents: apnea
    findings:
      always: apnea premature_birth
      usually: bradycardia recurrent_episodes well_between_episodes
      often: hypoxia brief_episodes
      sometimes: cyanosis
      against: fever lethargy bulging_fontanelle
    tell_apart:
      neonatal_sepsis: The baby is well between spells.
    tests: Glucose and blood count; Cultures if new or worse
    treatment: Caffeine, with CPAP if needed, once sepsis, hypoglycemia, seizures and anemia are excluded.
    refer: To neonatal care now.
    return_if: Longer pauses or poor feeding.
  anorectal_malformation:
    name: Anorectal malformation
    synonyms: Imperforate anus; Anal atresia
    icd10: Q42.3
    subcategory: Newborn
    prevalence: 0.00004
    age: 0d-6mo
    peak: 0d-2d
    female_share: 0.44
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A newborn passes no stool, and there is no opening where the anus should be.
    presents: delayed_meconium abdominal_distension
    findings:
      always: absent_anus
      usually: delayed_meconium abdominal_distension
      often: dilated_bowel_loops present_since_birth
      sometimes: vomiting heart_murmur thumb_anomaly hydronephrosis poor_feeding
    tell_apart:
      hirschsprung_disease: The anus is absent or misplaced.
    tests: Examine the perineum; Kidney, spine and heart imaging
    treatment: Stop feeds, decompress and repair or divert.
    refer: Neonatal surgery now.
    return_if: Distension or vomiting.
    exclude_by: An anus of normal size and place on inspection.
    not_excluded_by: Meconium in the diaper, which can come through a fistula.
  beckwith_wiedemann_syndrome:
    name: Beckwith-Wiedemann syndrome
    synonyms: Exomphalos-macroglossia-gigantism syndrome
    broader: Overgrowth syndrome
    icd10: Q87.3
    subcategory: Newborn
    prevalence: 0.000008
    age: 0d-10y
    peak: 0d-1y
    female_share: 0.5
    onset: gradual
    duration: 1h-1y
    urgency: urgent
    picture: A very large newborn has a big tongue, an umbilical defect and low glucose.
    presents: coarse_features glucose_low
    findings:
      usually: coarse_features history_large_baby
      often: one_side_overgrown glucose_low abdominal_wall_defect umbilicus_lump hepatomegaly present_since_birth
      sometimes: uterus_large_for_dates
      occasionally: renal_mass
    tell_apart:
      congenital_hypothyroidism: The baby is large, with asymmetry and low glucose.
    tests: Glucose; 11p15 methylation; Abdominal ultrasound and AFP
    treatment: Treat hypoglycemia and screen for Wilms tumor and hepatoblastoma.
    refer: To genetics.
    return_if: An abdominal lump.
