# Model-written; not reviewed by clinicians.
category: Heart and vessels
conditions:
  pulmonary_stenosis:
    name: Pulmonary stenosis
    synonyms: Pulmonary valve stenosis; Pulmonic stenosis; Pulmonic valve stenosis
    icd10: Q22.1 I37.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.000015
    age: 0d-70y
    peak: 0d-20y
    female_share: 0.52
    onset: gradual
    duration: 1d-10y
    urgency: routine
    picture: A usually well child has an ejection click and murmur at the upper left sternal edge.
    presents: heart_murmur exertional_dyspnea
    findings:
      always: heart_murmur
      usually: ejection_murmur pulmonary_area_murmur echo_abnormal
      often: asymptomatic ecg_right_strain murmur_louder_on_inspiration
      sometimes: exertional_dyspnea fatigue
      occasionally: cyanosis
      against: fixed_split_s2
    tell_apart:
      atrial_septal_defect: There is a click, and the split varies with breathing.
    tests: Echocardiogram; ECG
    treatment: Observe if mild, and balloon the valve if severe.
    refer: To cardiology.
    return_if: Fainting or blueness.
  critical_cyanotic_heart_disease:
    name: Critical cyanotic heart disease
    synonyms: Duct-dependent congenital heart disease
    broader: Congenital heart disease; Cyanotic congenital heart disease
    includes: Pulmonary atresia; Tricuspid atresia; Truncus arteriosus; Total anomalous pulmonary venous return
    icd10: Q24.9 Q22.0 Q22.4 Q20.0
    subcategory: Valves and congenital heart disease
    prevalence: 0.00006
    age: 0d-1y
    peak: 0d-2w
    female_share: 0.45
    onset: either
    duration: 1h-2w
    urgency: emergency
    picture: A newborn is blue despite oxygen, and worsens as the duct closes.
    presents: cyanosis hypoxia
    findings:
      always: hypoxia
      usually: cyanosis duct_dependent_lesion echo_abnormal tachypnea
      often: heart_murmur poor_feeding present_since_birth tires_with_feeds
      sometimes: xray_cardiomegaly hepatomegaly ph_low
      against: fever
    tell_apart:
      transposition_of_great_arteries: The echocardiogram shows an atretic valve or a common trunk.
    tests: Pre- and postductal saturation; Echocardiogram; Blood gas
    treatment: Start prostaglandin without waiting for the echocardiogram.
    refer: Neonatal cardiology now.
    return_if: Blueness or poor feeding.
    exclude_by: An echocardiogram.
    not_excluded_by: No murmur, or a normal antenatal scan.
  hypoplastic_left_heart_syndrome:
    name: Hypoplastic left heart syndrome
    synonyms: Hypoplastic left heart
    broader: Congenital heart disease
    icd10: Q23.4
    subcategory: Valves and congenital heart disease
    prevalence: 0.00002
    age: 0d-2mo
    peak: 1d-10d
    female_share: 0.4
    onset: sudden
    duration: 1h-3d
    urgency: emergency
    picture: A newborn who seemed well turns gray, with weak pulses everywhere, as the duct closes.
    presents: poor_feeding lethargy cyanosis
    findings:
      usually: weak_pulse tachypnea poor_feeding ph_low echo_abnormal slow_capillary_refill
      often: cyanosis lethargy hepatomegaly duct_dependent_lesion hypotension xray_cardiomegaly mottling
      sometimes: oliguria
      against: fever
    tell_apart:
      coarctation_of_aorta: The arm pulses are weak too.
    tests: Echocardiogram; Blood gas and lactate; Cultures
    treatment: Prostaglandin and cautious oxygen, then staged surgery.
    refer: To the emergency department now.
    return_if: Grayness or poor feeding.
    exclude_by: An echocardiogram.
    not_excluded_by: No murmur, or a normal examination at birth.
  ebstein_anomaly:
    name: Ebstein anomaly
    synonyms: Ebstein malformation; Ebstein's anomaly
    broader: Congenital heart disease
    icd10: Q22.5
    subcategory: Valves and congenital heart disease
    prevalence: 0.000003
    age: 0d-65y
    peak: 0d-25y
    female_share: 0.5
    onset: gradual
    duration: 1d-10y
    urgency: urgent
    picture: A huge right atrium and leaking tricuspid valve cause blueness in a baby or palpitations later.
    presents: cyanosis palpitations heart_murmur
    findings:
      always: displaced_tricuspid
      usually: heart_murmur pansystolic_murmur xray_cardiomegaly
      often: cyanosis palpitations exertional_dyspnea
      sometimes: ecg_delta_wave on_lithium hepatomegaly raised_jvp
    tell_apart:
      tricuspid_regurgitation: The valve is set low in the ventricle.
    tests: Echocardiogram; ECG
    treatment: Treat arrhythmia and failure, and repair if symptomatic.
    drug_classes: diuretic
    refer: To congenital cardiology.
    return_if: Fainting or blueness.
  eisenmenger_syndrome:
    name: Eisenmenger syndrome
    synonyms: Eisenmenger complex; Eisenmenger physiology
    icd10: I27.83
    subcategory: Valves and congenital heart disease
    prevalence: 0.0000015
    age: 3y-65y
    peak: 14y-40y
    female_share: 0.58
    onset: gradual
    duration: 6mo-15y
    urgency: urgent
    picture: Someone with an unrepaired heart defect slowly becomes blue, clubbed and breathless.
    presents: exertional_dyspnea cyanosis
    findings:
      usually: cyanosis clubbing exertional_dyspnea history_congenital_heart_disease hypoxia hemoglobin_high
        echo_pulmonary_pressure_high
      often: loud_p2 ecg_right_strain fatigue
      sometimes: hemoptysis syncope raised_jvp history_down_syndrome
    tell_apart:
      pulmonary_hypertension: There is a shunt, with cyanosis and clubbing.
    tests: Echocardiogram; Blood count and iron; Catheterization
    treatment: Pulmonary vasodilators. Avoid pregnancy and dehydration.
    drug_classes: pde5_inhibitor
    refer: To a congenital heart center.
    return_if: Coughing blood, headache or fainting.
  bicuspid_aortic_valve:
    name: Bicuspid aortic valve
    synonyms: Bicuspid aortic valve disease
    broader: Congenital heart disease
    icd10: Q23.81
    subcategory: Valves and congenital heart disease
    prevalence: 0.00002
    age: 0d-75y
    peak: 10y-50y
    female_share: 0.28
    onset: gradual
    duration: 1d-15y
    urgency: routine
    picture: A young person has an ejection click and a soft aortic murmur, often without symptoms.
    presents: heart_murmur
    findings:
      always: two_leaflet_aortic_valve
      usually: heart_murmur ejection_murmur
      often: history_valve_disease asymptomatic
      sometimes: early_diastolic_murmur imaging_aortic_aneurysm exertional_dyspnea echo_aortic_stenosis
        routine_checkup family_aortic_disease
    tell_apart:
      innocent_murmur: There is a click.
    tests: Echocardiogram including the aorta
    treatment: Periodic imaging, pressure control and screening of relatives.
    refer: To cardiology.
    return_if: Chest pain, fainting or fever.
  vascular_ring:
    name: Vascular ring
    synonyms: Congenital vascular ring
    includes: Double aortic arch
    icd10: Q25.45
    subcategory: Valves and congenital heart disease
    prevalence: 0.000006
    age: 0d-10y
    peak: 1mo-1y
    female_share: 0.45
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    emergency_if: respiratory_distress apnea cyanosis
    picture: A baby has noisy breathing in and out and chokes on solids, and is easier with the neck stretched.
    presents: stridor dysphagia
    findings:
      usually: stridor esophageal_indentation
      often: dysphagia wheeze cough_with_eating recurrent_chest_infections present_since_birth
        no_relief_with_bronchodilator
      sometimes: vomiting failure_to_thrive barking_cough
      against: fever
    tell_apart:
      laryngomalacia: The stridor is biphasic, with trouble swallowing.
    tests: CT angiography; Barium swallow; Echocardiogram
    treatment: Surgical division.
    refer: To pediatric cardiac surgery.
    return_if: Blue spells.
  femoral_artery_pseudoaneurysm:
    name: Femoral artery pseudoaneurysm
    synonyms: Femoral pseudoaneurysm; False aneurysm of the femoral artery
    broader: Pseudoaneurysm
    icd10: I72.4
    subcategory: Arteries
    prevalence: 0.000012
    age: 16y-100y
    peak: 55y-82y
    female_share: 0.52
    onset: either
    duration: 6h-3w
    urgency: urgent
    emergency_if: hypotension
    picture: Days after a groin catheter there is a tender, pulsating lump with a bruit.
    presents: groin_lump groin_pain
    findings:
      usually: pulsatile_limb_mass groin_lump groin_pain arterial_puncture groin_swelling
      often: arterial_bruit groin_bruising groin_tenderness on_antiplatelet
      sometimes: on_anticoagulant injecting_drug_use recent_mi
      against: reducible_lump
    tell_apart:
      postoperative_bleeding: The lump pulsates and has a bruit.
    tests: Duplex ultrasound; Blood count
    treatment: Compression or thrombin injection, with surgery if large or infected.
    refer: To vascular surgery the same day.
    return_if: Rapid swelling or a cold foot.
    exclude_by: Duplex ultrasound of the groin.
    not_excluded_by: No bruit.
  carotid_artery_stenosis:
    name: Carotid artery stenosis
    synonyms: Carotid stenosis; Internal carotid artery stenosis; Carotid artery disease
    icd10: I65.29
    subcategory: Arteries
    prevalence: 0.00008
    age: 40y-105y
    peak: 62y-85y
    female_share: 0.4
    onset: gradual
    duration: 1d-5y
    urgency: urgent
    emergency_if: focal_deficit
    picture: An older smoker has a bruit in the neck, or brief blindness in one eye.
    presents: arterial_bruit transient_vision_loss imaging_carotid_stenosis
    findings:
      always: imaging_carotid_stenosis
      usually: history_hypertension
      often: arterial_bruit history_hyperlipidemia ever_smoked asymptomatic history_coronary_disease
      sometimes: transient_vision_loss deficit_resolved history_stroke history_diabetes
    tell_apart:
      transient_ischemic_attack: Imaging shows the narrowing, which may be silent.
    tests: Carotid duplex; CT angiography; Lipids
    treatment: An antiplatelet, a statin and pressure control. Endarterectomy soon after symptoms.
    drug_classes: antiplatelet statin
    refer: To vascular surgery. A stroke or TIA needs emergency care first.
    return_if: Weakness, speech trouble or visual loss.
  papillary_muscle_rupture:
    name: Papillary muscle rupture
    synonyms: Ruptured papillary muscle
    broader: Mechanical complication of myocardial infarction; Acute ischemic mitral regurgitation
    icd10: I23.5 I51.2
    subcategory: Coronary disease
    prevalence: 0.0025
    age: 30y-100y
    peak: 58y-82y
    female_share: 0.4
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: Days after an infarct there is sudden pulmonary edema and shock, with a new murmur at the apex.
    presents: dyspnea
    requires: recent_mi
    findings:
      always: recent_mi dyspnea
      usually: crackles xray_pulmonary_edema hypotension new_murmur sudden_onset tachycardia
      often: pansystolic_murmur post_infarct_rupture_on_echo hypoxia echo_regurgitation
      sometimes: frothy_sputum
    tell_apart:
      ventricular_septal_rupture: The murmur is apical and the lungs flood.
    tests: Emergency echocardiogram
    treatment: Support the circulation, reduce afterload and operate.
    drug_classes: diuretic
    refer: To the emergency department now.
    return_if: Breathlessness.
    exclude_by: An echocardiogram, transesophageal if in doubt.
    not_excluded_by: A soft or absent murmur.
  ventricular_septal_rupture:
    name: Ventricular septal rupture
    synonyms: Post-infarction ventricular septal defect; Interventricular septal rupture
    broader: Mechanical complication of myocardial infarction
    icd10: I23.2
    subcategory: Coronary disease
    prevalence: 0.0025
    age: 30y-100y
    peak: 60y-85y
    female_share: 0.5
    onset: sudden
    duration: 10min-1d
    urgency: emergency
    picture: Days after an infarct there is shock, with a harsh new murmur and thrill at the left sternal edge.
    presents: dyspnea chest_pain
    requires: recent_mi
    findings:
      always: recent_mi
      usually: new_murmur pansystolic_murmur hypotension dyspnea tachycardia raised_jvp
      often: post_infarct_rupture_on_echo chest_pain sudden_onset cold_extremities
      sometimes: crackles
    tell_apart:
      papillary_muscle_rupture: There is a parasternal thrill and a left-to-right shunt.
    tests: Emergency echocardiogram
    treatment: Mechanical support and closure.
    refer: To the emergency department now.
    return_if: Breathlessness.
    exclude_by: An echocardiogram with color Doppler.
    not_excluded_by: A soft murmur in shock.
  ventricular_free_wall_rupture:
    name: Ventricular free wall rupture
    synonyms: Left ventricular free wall rupture
    broader: Mechanical complication of myocardial infarction; Cardiac rupture; Myocardial rupture
    icd10: I23.3
    subcategory: Coronary disease
    prevalence: 0.0025
    age: 30y-100y
    peak: 62y-88y
    female_share: 0.55
    onset: sudden
    duration: 1min-3h
    urgency: emergency
    picture: Within two weeks of an infarct there is sudden pain, tamponade and pulseless collapse.
    presents: chest_pain syncope
    requires: recent_mi
    findings:
      always: recent_mi
      usually: hypotension sudden_onset echo_pericardial_effusion raised_jvp
      often: cardiac_arrest_signs chest_pain muffled_heart_sounds reduced_consciousness
      sometimes: syncope pulsus_paradoxus
      against: new_murmur
    tell_apart:
      ventricular_septal_rupture: There is tamponade and no murmur.
    tests: Bedside echocardiogram
    treatment: Fluids, pericardial drainage as a bridge and immediate surgery.
    refer: To the emergency department now.
    return_if: Collapse.
    exclude_by: No pericardial fluid or clot on an echocardiogram.
    not_excluded_by: A pressure that recovers with fluids.
  left_ventricular_aneurysm:
    name: Left ventricular aneurysm
    synonyms: Ventricular aneurysm; Post-infarction ventricular aneurysm
    icd10: I25.3
    subcategory: Coronary disease
    prevalence: 0.000006
    age: 30y-100y
    peak: 55y-80y
    female_share: 0.32
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: Weeks after a large infarct there is heart failure, and the ST segments have never come down.
    presents: dyspnea
    findings:
      always: history_mi
      usually: ventricular_bulge ecg_q_waves echo_reduced_ef dyspnea
      often: ecg_st_elevation displaced_apex third_heart_sound fatigue
      sometimes: palpitations ecg_wide_tachycardia
      against: troponin_high
    tell_apart:
      myocardial_infarction: The ST elevation is old and troponin is normal.
    tests: Earlier ECGs; Echocardiogram
    treatment: Heart failure treatment, with anticoagulation for thrombus.
    drug_classes: ace_inhibitor beta_blocker anticoagulant
    refer: To cardiology.
    return_if: Palpitations, fainting or stroke symptoms.
  torsades_de_pointes:
    name: Torsades de pointes
    synonyms: Torsade de pointes; Torsades; TdP
    broader: Polymorphic ventricular tachycardia; Ventricular tachycardia
    icd10: I47.21
    subcategory: Heart rhythm
    prevalence: 0.000008
    age: 1y-105y
    peak: 45y-85y
    female_share: 0.68
    onset: sudden
    duration: 1min-2d
    urgency: emergency
    picture: A patient on QT-prolonging drugs, or short of potassium or magnesium, has sudden faints with a twisting
      rhythm.
    presents: syncope palpitations
    findings:
      always: ecg_long_qt
      usually: twisting_qrs ecg_wide_tachycardia syncope
      often: palpitations syncope_without_warning potassium_low magnesium_low new_medication
      sometimes: on_antiarrhythmic on_antipsychotic on_macrolide cardiac_arrest_signs heavy_alcohol_use
    tell_apart:
      ventricular_tachycardia: The complexes vary and the QT is long.
    tests: ECG; Potassium, magnesium and calcium; Drug review
    treatment: Intravenous magnesium, with defibrillation if pulseless or sustained. Stop the cause, correct potassium
      and pace if it recurs. Avoid amiodarone and other drugs that lengthen the QT.
    drug_classes: magnesium
    refer: To the emergency department now.
    return_if: Any faint.
    exclude_by: A recording of another rhythm during the symptoms.
    not_excluded_by: Sinus rhythm between attacks.
  arrhythmogenic_right_ventricular_cardiomyopathy:
    name: Arrhythmogenic right ventricular cardiomyopathy
    synonyms: ARVC; Arrhythmogenic right ventricular dysplasia; ARVD; Arrhythmogenic cardiomyopathy
    broader: Cardiomyopathy
    icd10: I42.8
    subcategory: Heart failure and heart muscle
    prevalence: 0.000004
    age: 10y-70y
    peak: 18y-42y
    female_share: 0.35
    onset: either
    duration: 1min-2y
    urgency: urgent
    emergency_if: syncope ecg_wide_tachycardia
    picture: A young athlete has palpitations or faints on exertion, with inverted T waves in the right chest leads.
    presents: palpitations syncope
    findings:
      usually: palpitations ecg_abnormal epsilon_wave
      often: syncope exertional_syncope ecg_ectopics ecg_wide_tachycardia family_sudden_death athlete echo_abnormal
      against: echo_septal_hypertrophy
    tell_apart:
      hypertrophic_cardiomyopathy: The right ventricle is dilated, and the septum normal.
    tests: ECG; Cardiac MRI; Rhythm monitoring
    treatment: Stop endurance sport, give a beta blocker and consider a defibrillator.
    drug_classes: beta_blocker
    refer: To cardiology urgently.
    return_if: Any faint.
    exclude_by: Cardiology review with cardiac MRI and rhythm monitoring.
    not_excluded_by: A normal echocardiogram.
  cardiogenic_shock:
    name: Cardiogenic shock
    synonyms: Cardiac shock; Pump failure
    broader: Shock
    icd10: R57.0
    subcategory: Heart failure and heart muscle
    prevalence: 0.000015
    age: 16y-105y
    peak: 58y-85y
    female_share: 0.38
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: A failing heart leaves the patient cold, confused and hypotensive, with full neck veins and wet lungs.
    presents: dyspnea hypotension
    findings:
      always: hypotension
      usually: cold_extremities tachycardia dyspnea lactate_high echo_reduced_ef raised_jvp crackles
      often: oliguria confusion troponin_high weak_pulse
      sometimes: recent_mi history_heart_failure mottling chest_pain ecg_st_elevation xray_pulmonary_edema
      against: fever
    tell_apart:
      sepsis: The limbs are cold and the lungs congested.
    tests: ECG; Echocardiogram; Lactate and troponin
    treatment: Open any blocked artery, with norepinephrine, inotropes and mechanical support. Withhold beta blockers,
      and give no fluid bolus if the lungs are wet.
    refer: To the emergency department now.
    return_if: Breathlessness or faintness.
    exclude_by: Good perfusion and a normal lactate, or another cause of shock with a normal echocardiogram.
    not_excluded_by: One normal blood pressure, or clear lungs.
