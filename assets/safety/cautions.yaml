# Model-written; not reviewed by clinicians.
# Cautions by drug class. One applies if the patient has any finding in `when`, is younger than `under_years`, or is
# older than `over_years`, and has no finding in `unless`. One with a `drug` is not for a patient known to take another
# drug of that class.
# The list is not complete, and covers neither doses nor most interactions.
ace_inhibitor:
  - topic: pregnancy
    when: pregnant
    text: "ACE inhibitors and angiotensin blockers: avoid in pregnancy; they harm the fetal kidneys."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "ACE inhibitors and angiotensin blockers: check creatinine and potassium before and after starting; withhold
      in acute kidney injury."
  - topic: age
    over_years: 75
    text: "ACE inhibitors and angiotensin blockers: start low, and watch for postural hypotension."
  - topic: other
    when: potassium_high
    text: "ACE inhibitors and angiotensin blockers: withhold while potassium is high."
  - topic: allergy
    when: allergy_drug
    text: "ACE inhibitors and angiotensin blockers: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: lip_swelling tongue_swelling family_angioedema
    text: "ACE inhibitors and angiotensin blockers: never give an ACE inhibitor after angioedema."
  - topic: other
    when: hypotension dehydration
    text: "ACE inhibitors and angiotensin blockers: withhold in low blood pressure or dehydration."
  - topic: interaction
    when: on_lithium on_nsaid
    text: "ACE inhibitors and angiotensin blockers: they raise lithium levels, and harm the kidneys with an NSAID."
allopurinol:
  - topic: pregnancy
    when: pregnant
    text: "Allopurinol: avoid in pregnancy unless a specialist advises it."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Allopurinol: start low; severe skin reactions are more likely."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Allopurinol: it can increase the effect of warfarin."
  - topic: interaction
    when: on_immunosuppressant
    text: "Allopurinol: with azathioprine or mercaptopurine it can cause marrow failure."
  - topic: allergy
    when: allergy_drug
    text: "Allopurinol: a drug allergy is recorded; check that it is not to this class."
alpha_blocker:
  - topic: pregnancy
    when: pregnant
    text: "Alpha blockers: little is known in pregnancy; seek specialist advice."
  - topic: age
    over_years: 65
    text: "Alpha blockers: postural hypotension and falls are more likely."
  - topic: interaction
    when: on_pde5_inhibitor
    text: "Alpha blockers: blood pressure may fall further with a PDE5 inhibitor."
  - topic: allergy
    when: allergy_drug
    text: "Alpha blockers: a drug allergy is recorded; check that it is not to this class."
aminoglycoside:
  - topic: pregnancy
    when: pregnant
    text: "Aminoglycosides: risk to fetal hearing; keep for serious infection."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Aminoglycosides: they accumulate and harm the kidneys; adjust and measure levels."
  - topic: age
    over_years: 65
    text: "Aminoglycosides: kidney and ear toxicity are more likely; measure levels."
  - topic: age
    under_years: 0.1
    text: "Aminoglycosides: newborns need their own regimen and levels."
  - topic: other
    when: history_myasthenia
    text: "Aminoglycosides: avoid in myasthenia."
  - topic: allergy
    when: allergy_drug
    text: "Aminoglycosides: a drug allergy is recorded; check that it is not to this class."
antacid:
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antacids: magnesium and aluminum accumulate in kidney disease."
  - topic: allergy
    when: allergy_drug
    text: "Antacids: a drug allergy is recorded; check that it is not to this class."
anthelmintic:
  - topic: pregnancy
    when: pregnant
    text: "Anthelmintics: most are avoided in the first trimester."
  - topic: age
    under_years: 2
    text: "Anthelmintics: choice is restricted under two years; seek advice."
  - topic: allergy
    when: allergy_drug
    text: "Anthelmintics: a drug allergy is recorded; check that it is not to this class."
antiarrhythmic:
  - topic: pregnancy
    when: pregnant
    text: "Antiarrhythmics: amiodarone harms the fetal thyroid; seek specialist advice."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antiarrhythmics: sotalol, flecainide and digoxin accumulate."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antiarrhythmics: amiodarone increases the effect of warfarin and some other anticoagulants."
  - topic: age
    over_years: 75
    text: "Antiarrhythmics: bradycardia and toxicity are more likely."
  - topic: other
    when: ecg_long_qt
    text: "Antiarrhythmics: several lengthen the QT interval."
  - topic: allergy
    when: allergy_drug
    text: "Antiarrhythmics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: history_asthma
    text: "Antiarrhythmics: adenosine can cause bronchospasm in asthma."
  - topic: other
    when: ecg_delta_wave
    text: "Antiarrhythmics: avoid adenosine, digoxin and amiodarone in pre-excited atrial fibrillation."
  - topic: other
    when: history_coronary_disease history_heart_failure
    text: "Antiarrhythmics: avoid flecainide and propafenone in a diseased heart."
antibiotic:
  - topic: pregnancy
    when: pregnant
    text: "Antibiotics: avoid tetracyclines and fluoroquinolones, and trimethoprim in the first trimester."
  - topic: allergy
    when: allergy_sulfonamide
    text: "Antibiotics: allergy to trimethoprim or a sulfonamide; avoid trimethoprim and co-trimoxazole."
  - topic: allergy
    when: allergy_macrolide
    text: "Antibiotics: macrolide allergy; avoid erythromycin, clarithromycin and azithromycin."
  - topic: allergy
    when: allergy_cephalosporin
    text: "Antibiotics: cephalosporin allergy; avoid them, and check the reaction before any other beta-lactam."
  - topic: allergy
    when: allergy_drug
    text: "Antibiotics: a drug allergy is recorded; check the drug and the reaction before choosing."
  - topic: allergy
    when: allergy_penicillin
    text: "Antibiotics: penicillin allergy; avoid penicillins, and check the reaction before any other beta-lactam."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antibiotics: many need adjusting to kidney function."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Antibiotics: many increase the effect of warfarin; check the INR."
  - topic: age
    under_years: 12
    text: "Antibiotics: tetracyclines and fluoroquinolones are usually avoided in children."
anticholinergic:
  - topic: pregnancy
    when: pregnant
    text: "Anticholinergics: use in pregnancy only if clearly needed."
  - topic: age
    over_years: 65
    text: "Anticholinergics: they can cause confusion, falls and retention."
  - topic: other
    when: history_dementia history_glaucoma history_bph urinary_retention history_myasthenia
    text: "Anticholinergics: may worsen dementia, angle closure, retention and myasthenia."
  - topic: allergy
    when: allergy_drug
    text: "Anticholinergics: a drug allergy is recorded; check that it is not to this class."
anticoagulant:
  - topic: pregnancy
    when: pregnant
    text: "Anticoagulants: use low-molecular-weight heparin, not warfarin or a direct oral anticoagulant; a mechanical
      valve needs specialist advice."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Anticoagulants: low-molecular-weight heparin and direct oral anticoagulants accumulate."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Anticoagulants: one is already taken; check adherence and the last dose before giving another."
  - topic: age
    over_years: 75
    text: "Anticoagulants: bleeding is more likely; check weight and kidney function."
  - topic: bleeding
    when: on_antiplatelet on_nsaid history_peptic_ulcer history_bleeding_disorder platelets_low
      recent_surgery head_injury
    text: "Anticoagulants: the risk of bleeding is raised."
  - topic: bleeding
    when: melena hematemesis heavy_rectal_bleeding operation_site_bleeding
    text: "Anticoagulants: withhold during active bleeding, and ask about reversal."
  - topic: allergy
    when: allergy_drug
    text: "Anticoagulants: a drug allergy is recorded; check that it is not to this class."
  - topic: bleeding
    when: imaging_brain_hemorrhage imaging_subarachnoid_blood imaging_subdural ct_aortic_dissection tearing_pain
      thunderclap_headache
    text: "Anticoagulants: withhold until brain hemorrhage and aortic dissection are excluded."
  - topic: bleeding
    when: history_cirrhosis severe_hypertension rectal_bleeding bleeding_tendency recent_lumbar_puncture
    text: "Anticoagulants: the risk of bleeding is raised."
  - topic: other
    when: prosthetic_valve diastolic_rumble antiphospholipid_antibodies
    text: "Anticoagulants: direct oral anticoagulants are unsuitable with a mechanical valve, rheumatic mitral stenosis
      or antiphospholipid syndrome."
  - topic: other
    when: recent_heparin
    text: "Anticoagulants: if platelets have fallen on heparin, give no heparin of any kind."
  - topic: breastfeeding
    when: breastfeeding
    text: "Anticoagulants: while breastfeeding, prefer low-molecular-weight heparin or warfarin to a direct oral anticoagulant."
anticonvulsant:
  - topic: pregnancy
    when: pregnant
    text: "Anticonvulsants: avoid valproate and topiramate; seek advice, and do not stop treatment or delay control of
      a seizure."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Anticonvulsants: gabapentin, pregabalin and levetiracetam accumulate."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Anticonvulsants: carbamazepine and phenytoin weaken oral anticoagulants."
  - topic: age
    over_years: 65
    text: "Anticonvulsants: sedation, falls and low sodium are more likely."
  - topic: allergy
    when: allergy_drug
    text: "Anticonvulsants: a drug allergy is recorded; check that it is not to this class."
  - topic: liver
    when: history_liver_disease
    text: "Anticonvulsants: avoid valproate in liver disease."
  - topic: interaction
    when: on_estrogen on_progestogen
    text: "Anticonvulsants: carbamazepine, phenytoin and topiramate weaken hormonal contraception, and estrogen lowers
      lamotrigine levels."
antiemetic:
  - topic: pregnancy
    when: pregnant
    text: "Antiemetics: choose one with a safety record in pregnancy, such as an antihistamine."
  - topic: age
    under_years: 20
    text: "Antiemetics: metoclopramide and prochlorperazine cause dystonia more often in the young."
  - topic: age
    over_years: 65
    text: "Antiemetics: sedation, movement disorders and QT prolongation are more likely."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antiemetics: metoclopramide accumulates."
  - topic: other
    when: history_parkinson
    text: "Antiemetics: avoid metoclopramide and prochlorperazine in Parkinson disease."
  - topic: other
    when: ecg_long_qt
    text: "Antiemetics: several lengthen the QT interval."
  - topic: allergy
    when: allergy_drug
    text: "Antiemetics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: obstipation dilated_bowel_loops feculent_vomiting
    text: "Antiemetics: avoid metoclopramide if the bowel may be obstructed."
  - topic: interaction
    when: on_antipsychotic
    text: "Antiemetics: dopamine blockers add to the movement disorders and QT prolongation of an antipsychotic."
antifungal:
  - topic: pregnancy
    when: pregnant
    text: "Antifungals: avoid oral azoles; topical treatment is preferred."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antifungals: fluconazole and terbinafine need adjusting, and amphotericin harms the kidneys."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antifungals: azoles, including miconazole gel, increase the effect of anticoagulants."
  - topic: liver
    when: history_liver_disease
    text: "Antifungals: oral antifungals can injure the liver."
  - topic: allergy
    when: allergy_drug
    text: "Antifungals: a drug allergy is recorded; check that it is not to this class."
antihistamine:
  - topic: pregnancy
    when: pregnant
    text: "Antihistamines: loratadine and cetirizine are preferred."
  - topic: age
    under_years: 6
    text: "Antihistamines: avoid sedating ones for coughs and colds, and promethazine under two years."
  - topic: age
    over_years: 65
    text: "Antihistamines: sedating ones cause confusion, falls and retention."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antihistamines: cetirizine accumulates."
  - topic: allergy
    when: allergy_drug
    text: "Antihistamines: a drug allergy is recorded; check that it is not to this class."
antimalarial:
  - topic: pregnancy
    when: pregnant
    text: "Antimalarials: avoid primaquine, tafenoquine and doxycycline; never delay artesunate in severe malaria."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antimalarials: some need adjusting, and atovaquone-proguanil is avoided in severe impairment."
  - topic: other
    when: history_g6pd_deficiency
    text: "Antimalarials: primaquine and tafenoquine cause hemolysis in G6PD deficiency."
  - topic: allergy
    when: allergy_drug
    text: "Antimalarials: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: ecg_long_qt
    text: "Antimalarials: several lengthen the QT interval."
antiplatelet:
  - topic: pregnancy
    when: pregnant
    text: "Antiplatelets: low-dose aspirin is acceptable; seek advice on others."
  - topic: allergy
    when: allergy_nsaid
    text: "Antiplatelets: aspirin or NSAID allergy; avoid aspirin."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antiplatelets: bleeding is much more likely in combination with an anticoagulant."
  - topic: age
    under_years: 16
    text: "Antiplatelets: avoid aspirin in children (Reye syndrome) unless a specialist directs it, as in Kawasaki
      disease."
  - topic: age
    over_years: 75
    text: "Antiplatelets: bleeding is more likely; consider stomach protection."
  - topic: bleeding
    when: history_peptic_ulcer history_bleeding_disorder platelets_low melena hematemesis
    text: "Antiplatelets: the risk of bleeding is raised."
  - topic: bleeding
    when: imaging_brain_hemorrhage imaging_subarachnoid_blood imaging_subdural ct_aortic_dissection tearing_pain
      thunderclap_headache focal_deficit
    text: "Antiplatelets: exclude brain hemorrhage or aortic dissection first if either is possible."
  - topic: allergy
    when: allergy_drug
    unless: allergy_nsaid
    text: "Antiplatelets: a drug allergy is recorded; check that it is not to this class."
antipsychotic:
  - topic: pregnancy
    when: pregnant
    text: "Antipsychotics: seek perinatal advice, and do not stop abruptly."
  - topic: age
    over_years: 65
    text: "Antipsychotics: falls are more likely, and stroke and death in dementia."
  - topic: age
    under_years: 18
    text: "Antipsychotics: start only on specialist advice."
  - topic: other
    when: history_parkinson dream_enactment
    text: "Antipsychotics: severe reactions occur in Parkinson disease and Lewy body dementia."
  - topic: other
    when: ecg_long_qt
    text: "Antipsychotics: they lengthen the QT interval."
  - topic: allergy
    when: allergy_drug
    text: "Antipsychotics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: history_dementia
    text: "Antipsychotics: they raise the risk of stroke and death in dementia."
  - topic: other
    when: lead_pipe_rigidity
    text: "Antipsychotics: withhold if neuroleptic malignant syndrome is possible."
antiretroviral:
  - topic: pregnancy
    when: pregnant
    text: "Antiretrovirals: treat without delay, with a regimen chosen for pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antiretrovirals: tenofovir and lamivudine need review."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antiretrovirals: boosted regimens interact with anticoagulants."
  - topic: allergy
    when: allergy_drug
    text: "Antiretrovirals: a drug allergy is recorded; check that it is not to this class."
antithyroid:
  - topic: pregnancy
    when: pregnant
    text: "Antithyroid drugs: propylthiouracil is preferred in the first trimester; radioiodine must not be given."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Antithyroid drugs: the response to warfarin changes with thyroid state."
  - topic: other
    when: neutrophils_low
    text: "Antithyroid drugs: withhold while neutrophils are low."
  - topic: allergy
    when: allergy_drug
    text: "Antithyroid drugs: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: sore_throat fever mouth_ulcer
    text: "Antithyroid drugs: fever or a sore throat on treatment needs a neutrophil count today."
antituberculous:
  - topic: pregnancy
    when: pregnant
    text: "Antituberculous drugs: first-line drugs are given with pyridoxine; avoid aminoglycosides."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antituberculous drugs: ethambutol and pyrazinamide need adjusting."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antituberculous drugs: rifampicin greatly weakens oral anticoagulants."
  - topic: liver
    when: history_liver_disease
    text: "Antituberculous drugs: liver injury is more likely; monitor closely."
  - topic: interaction
    when: on_estrogen on_progestogen
    text: "Antituberculous drugs: rifampicin makes most hormonal contraception unreliable."
  - topic: allergy
    when: allergy_drug
    text: "Antituberculous drugs: a drug allergy is recorded; check that it is not to this class."
antiviral:
  - topic: pregnancy
    when: pregnant
    text: "Antivirals: acyclovir and oseltamivir may be used; avoid ribavirin and molnupiravir."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Antivirals: many accumulate; adjust, and keep well hydrated on acyclovir."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Antivirals: ritonavir interacts with anticoagulants."
  - topic: allergy
    when: allergy_drug
    text: "Antivirals: a drug allergy is recorded; check that it is not to this class."
  - topic: interaction
    when: on_statin on_immunosuppressant on_antiarrhythmic on_anticonvulsant on_colchicine
    text: "Antivirals: nirmatrelvir with ritonavir has dangerous interactions; check every drug."
benzodiazepine:
  - topic: pregnancy
    when: pregnant
    text: "Benzodiazepines: avoid regular use in pregnancy, but do not withhold for a seizure; eclampsia needs
      magnesium sulfate."
  - topic: age
    over_years: 65
    text: "Benzodiazepines: confusion and falls are more likely."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Benzodiazepines: sedation lasts longer."
  - topic: breathing
    when: on_opioid history_copd history_sleep_apnea history_myasthenia
    text: "Benzodiazepines: breathing may be depressed."
  - topic: liver
    when: history_liver_disease
    text: "Benzodiazepines: they accumulate and can bring on encephalopathy."
  - topic: allergy
    when: allergy_drug
    text: "Benzodiazepines: a drug allergy is recorded; check that it is not to this class."
  - topic: breathing
    when: reduced_consciousness bradypnea smells_of_alcohol
    text: "Benzodiazepines: breathing may be depressed."
  - topic: breathing
    when: hypoxia respiratory_distress wheeze
    text: "Benzodiazepines: avoid in an asthma attack or failing breathing, unless it can be supported."
beta_blocker:
  - topic: pregnancy
    when: pregnant
    text: "Beta blockers: labetalol is preferred; avoid atenolol."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Beta blockers: atenolol and sotalol accumulate."
  - topic: age
    over_years: 75
    text: "Beta blockers: bradycardia and falls are more likely."
  - topic: other
    when: history_asthma
    text: "Beta blockers: they can cause severe bronchospasm in asthma."
  - topic: other
    when: bradycardia ecg_heart_block hypotension
    text: "Beta blockers: withhold in bradycardia, heart block or shock."
  - topic: allergy
    when: allergy_drug
    text: "Beta blockers: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: xray_pulmonary_edema frothy_sputum
    text: "Beta blockers: do not start in acute heart failure."
  - topic: other
    when: cocaine_use metanephrines_high
    text: "Beta blockers: avoid in acute cocaine toxicity, and before alpha blockade in pheochromocytoma."
  - topic: other
    when: ecg_delta_wave
    text: "Beta blockers: avoid in pre-excited atrial fibrillation."
  - topic: interaction
    when: on_calcium_channel_blocker on_digoxin
    text: "Beta blockers: verapamil, diltiazem or digoxin with them can cause heart block."
bisphosphonate:
  - topic: pregnancy
    when: pregnant
    text: "Bisphosphonates: avoid in pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Bisphosphonates: avoid in severe impairment."
  - topic: other
    when: dysphagia calcium_low
    text: "Bisphosphonates: avoid tablets if swallowing is impaired, and correct low calcium first."
  - topic: allergy
    when: allergy_drug
    text: "Bisphosphonates: a drug allergy is recorded; check that it is not to this class."
bronchodilator:
  - topic: pregnancy
    when: pregnant
    text: "Bronchodilators: use as usual; poor control is the greater risk."
  - topic: other
    when: history_arrhythmia potassium_low
    text: "Bronchodilators: high doses quicken the pulse and lower potassium."
  - topic: allergy
    when: allergy_drug
    text: "Bronchodilators: a drug allergy is recorded; check that it is not to this class."
calcium_channel_blocker:
  - topic: pregnancy
    when: pregnant
    text: "Calcium channel blockers: nifedipine is the usual choice."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Calcium channel blockers: verapamil and diltiazem raise the levels of direct oral anticoagulants."
  - topic: age
    under_years: 1
    text: "Calcium channel blockers: avoid verapamil in infants."
  - topic: other
    when: on_beta_blocker history_heart_failure ecg_heart_block
    text: "Calcium channel blockers: avoid verapamil and diltiazem with a beta blocker, heart block or a weak
      ventricle."
  - topic: allergy
    when: allergy_drug
    text: "Calcium channel blockers: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: hypotension bradycardia ecg_delta_wave ecg_wide_tachycardia echo_reduced_ef
    text: "Calcium channel blockers: avoid verapamil and diltiazem in low pressure, a slow pulse, pre-excitation, a
      broad tachycardia or a weak ventricle."
  - topic: other
    when: orthopnea raised_jvp
    text: "Calcium channel blockers: this may be heart failure, which verapamil and diltiazem can worsen."
cephalosporin:
  - topic: allergy
    when: allergy_cephalosporin
    text: "Cephalosporins: cephalosporin allergy; choose another class."
  - topic: allergy
    when: allergy_penicillin
    text: "Cephalosporins: penicillin allergy; check the reaction, and seek advice if it was severe."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Cephalosporins: most need adjusting."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Cephalosporins: some increase the effect of warfarin."
  - topic: age
    under_years: 0.1
    text: "Cephalosporins: avoid ceftriaxone in newborns who are jaundiced, premature or receiving calcium."
  - topic: allergy
    when: allergy_drug
    unless: allergy_cephalosporin allergy_penicillin
    text: "Cephalosporins: a drug allergy is recorded; check that it is not to this class."
chemotherapy:
  - topic: pregnancy
    when: pregnant
    text: "Cancer drugs: many harm the fetus; plan with obstetric and cancer specialists."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Cancer drugs: many need adjusting, and some harm the kidneys."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Cancer drugs: low platelets and interactions raise the risk of bleeding."
  - topic: age
    over_years: 75
    text: "Cancer drugs: assess frailty first."
  - topic: allergy
    when: allergy_drug
    text: "Cancer drugs: a drug allergy is recorded; check that it is not to this class."
  - topic: breastfeeding
    when: breastfeeding
    text: "Cancer drugs: most rule out breastfeeding."
colchicine:
  - topic: pregnancy
    when: pregnant
    text: "Colchicine: use in pregnancy only on specialist advice."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Colchicine: it accumulates; reduce or avoid."
  - topic: age
    over_years: 75
    text: "Colchicine: toxicity is more likely."
  - topic: interaction
    when: on_macrolide on_statin on_antifungal
    text: "Colchicine: macrolides, azoles and statins increase its toxicity."
  - topic: allergy
    when: allergy_drug
    text: "Colchicine: a drug allergy is recorded; check that it is not to this class."
  - topic: liver
    when: history_liver_disease
    text: "Colchicine: it accumulates in liver disease."
corticosteroid:
  - topic: pregnancy
    when: pregnant
    text: "Corticosteroids: give when needed in pregnancy, and watch glucose and blood pressure."
  - topic: age
    under_years: 16
    text: "Corticosteroids: repeated or long courses slow growth."
  - topic: age
    over_years: 65
    text: "Corticosteroids: delirium and bone loss are more likely."
  - topic: bleeding
    when: on_anticoagulant on_nsaid history_peptic_ulcer
    text: "Corticosteroids: gastrointestinal bleeding is more likely."
  - topic: other
    when: history_diabetes
    text: "Corticosteroids: glucose will rise."
  - topic: allergy
    when: allergy_drug
    text: "Corticosteroids: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: history_tuberculosis history_viral_hepatitis immunosuppressed
    text: "Corticosteroids: infection can flare or be masked."
  - topic: other
    when: history_bipolar history_schizophrenia
    text: "Corticosteroids: they can bring on mania or psychosis."
  - topic: other
    when: dendritic_ulcer
    text: "Corticosteroids: eye drops worsen herpes keratitis."
decongestant:
  - topic: pregnancy
    when: pregnant
    text: "Decongestants: avoid oral decongestants in pregnancy."
  - topic: age
    under_years: 6
    text: "Decongestants: avoid under six years."
  - topic: other
    when: history_hypertension history_coronary_disease history_bph
    text: "Decongestants: they can raise blood pressure and cause retention."
  - topic: allergy
    when: allergy_drug
    text: "Decongestants: a drug allergy is recorded; check that it is not to this class."
diuretic:
  - topic: pregnancy
    when: pregnant
    text: "Diuretics: keep for fluid overload; avoid spironolactone."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Diuretics: monitor creatinine and electrolytes; potassium-sparing ones can cause dangerous hyperkalemia."
  - topic: age
    over_years: 75
    text: "Diuretics: low sodium, dehydration and falls are more likely."
  - topic: interaction
    when: on_lithium
    text: "Diuretics: lithium levels rise."
  - topic: allergy
    when: allergy_drug
    text: "Diuretics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: hypotension dehydration sodium_low potassium_low potassium_high
    text: "Diuretics: review first in low pressure, dehydration or abnormal sodium or potassium."
  - topic: other
    when: history_gout
    text: "Diuretics: loop and thiazide diuretics can bring on gout."
dopaminergic:
  - topic: pregnancy
    when: pregnant
    text: "Dopaminergic drugs: seek specialist advice in pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Dopaminergic drugs: pramipexole and amantadine accumulate."
  - topic: age
    over_years: 70
    text: "Dopaminergic drugs: hallucinations and postural hypotension are more likely."
  - topic: allergy
    when: allergy_drug
    text: "Dopaminergic drugs: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: hallucinations history_schizophrenia
    text: "Dopaminergic drugs: they can worsen psychosis."
epinephrine:
  - topic: other
    when: pregnant history_heart_disease
    text: "Epinephrine: in anaphylaxis, neither pregnancy nor heart disease is a reason to withhold it."
  - topic: interaction
    when: on_beta_blocker
    text: "Epinephrine: a beta blocker can blunt it; consider glucagon if shock persists."
estrogen:
  - topic: pregnancy
    when: pregnant
    text: "Estrogens: do not start in pregnancy."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Estrogens: avoid after a thrombosis; review why an anticoagulant is taken."
  - topic: age
    over_years: 50
    text: "Estrogens: avoid combined contraception over fifty; for hormone therapy, the skin route has less risk of
      clots."
  - topic: clotting
    when: history_vte history_thrombophilia history_stroke history_coronary_disease aura smoker history_hypertension
      postpartum
    text: "Estrogens: check eligibility, since the risk of clots or stroke is raised."
  - topic: other
    when: history_cancer
    text: "Estrogens: avoid after a hormone-sensitive cancer."
  - topic: allergy
    when: allergy_drug
    text: "Estrogens: a drug allergy is recorded; check that it is not to this class."
  - topic: breastfeeding
    when: breastfeeding
    text: "Estrogens: avoid combined contraception in the first six weeks of breastfeeding."
  - topic: other
    when: history_cirrhosis postmenopausal_bleeding breast_lump
    text: "Estrogens: avoid in severe liver disease; investigate unexplained bleeding or a breast lump first."
  - topic: clotting
    when: obesity immobility recent_surgery history_lupus history_atrial_fibrillation family_vte
    text: "Estrogens: check eligibility, since the risk of clots or stroke is raised."
fluoroquinolone:
  - topic: pregnancy
    when: pregnant
    text: "Fluoroquinolones: avoid in pregnancy if there is an alternative."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Fluoroquinolones: most need adjusting."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Fluoroquinolones: they increase the effect of warfarin."
  - topic: age
    under_years: 18
    text: "Fluoroquinolones: use in children only when nothing else is suitable."
  - topic: age
    over_years: 60
    text: "Fluoroquinolones: tendon rupture and confusion are more likely."
  - topic: other
    when: on_corticosteroid history_epilepsy history_myasthenia history_aortic_aneurysm ecg_long_qt
    text: "Fluoroquinolones: avoid if possible with corticosteroids, epilepsy, myasthenia, an aneurysm or a long QT
      interval."
  - topic: allergy
    when: allergy_drug
    text: "Fluoroquinolones: a drug allergy is recorded; check that it is not to this class."
glp1_agonist:
  - topic: pregnancy
    when: pregnant
    text: "GLP-1 agonists: avoid in pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "GLP-1 agonists: vomiting can worsen kidney function."
  - topic: other
    when: history_pancreatitis
    text: "GLP-1 agonists: use with care after pancreatitis."
  - topic: allergy
    when: allergy_drug
    text: "GLP-1 agonists: a drug allergy is recorded; check that it is not to this class."
immunosuppressant:
  - topic: pregnancy
    when: pregnant
    text: "Immunosuppressants: methotrexate, mycophenolate, leflunomide and cyclophosphamide harm the fetus."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Immunosuppressants: methotrexate accumulates, and calcineurin inhibitors harm the kidneys."
  - topic: age
    over_years: 65
    text: "Immunosuppressants: serious infection is more likely."
  - topic: other
    when: history_tuberculosis history_viral_hepatitis
    text: "Immunosuppressants: tuberculosis and hepatitis B can reactivate."
  - topic: allergy
    when: allergy_drug
    text: "Immunosuppressants: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: fever neutrophils_low
    text: "Immunosuppressants: exclude infection first, and withhold while neutrophils are low."
  - topic: interaction
    when: on_allopurinol
    text: "Immunosuppressants: azathioprine with allopurinol can cause marrow failure."
inhaled_steroid:
  - topic: pregnancy
    when: pregnant
    text: "Inhaled and nasal corticosteroids: continue as usual in pregnancy."
  - topic: age
    under_years: 16
    text: "Inhaled and nasal corticosteroids: use the lowest effective dose, and monitor growth."
  - topic: allergy
    when: allergy_drug
    text: "Inhaled and nasal corticosteroids: a drug allergy is recorded; check that it is not to this class."
insulin:
  - topic: pregnancy
    when: pregnant
    text: "Insulin: needs change quickly in pregnancy and fall after birth."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Insulin: hypoglycemia is more likely."
  - topic: age
    over_years: 75
    text: "Insulin: hypoglycemia is more dangerous; relax the targets."
  - topic: other
    when: potassium_low
    text: "Insulin: it lowers potassium further; replace that first."
  - topic: allergy
    when: allergy_drug
    text: "Insulin: a drug allergy is recorded; check that it is not to this class."
iron:
  - topic: pregnancy
    when: pregnant
    text: "Iron: avoid intravenous iron in the first trimester."
  - topic: age
    under_years: 6
    text: "Iron: overdose is dangerous in children; store it out of reach."
  - topic: other
    when: history_thalassemia ferritin_high
    text: "Iron: confirm deficiency first."
  - topic: allergy
    when: allergy_drug
    text: "Iron: a drug allergy is recorded; check that it is not to this class."
laxative:
  - topic: pregnancy
    when: pregnant
    text: "Laxatives: bulk-forming and osmotic ones are preferred."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Laxatives: avoid magnesium and phosphate preparations."
  - topic: age
    under_years: 1
    text: "Laxatives: seek advice in infants."
  - topic: other
    when: obstipation dilated_bowel_loops
    text: "Laxatives: avoid until obstruction is excluded."
  - topic: allergy
    when: allergy_drug
    text: "Laxatives: a drug allergy is recorded; check that it is not to this class."
lithium:
  - topic: pregnancy
    when: pregnant
    text: "Lithium: risk of heart malformation; seek specialist advice before any change."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Lithium: it accumulates and harms the kidneys."
  - topic: age
    over_years: 65
    text: "Lithium: toxicity occurs at lower levels."
  - topic: interaction
    when: on_nsaid on_diuretic on_raas_blocker
    text: "Lithium: NSAIDs, diuretics and ACE inhibitors raise its level."
  - topic: allergy
    when: allergy_drug
    text: "Lithium: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: dehydration vomiting diarrhea
    text: "Lithium: fluid loss raises its level; check it."
  - topic: breastfeeding
    when: breastfeeding
    text: "Lithium: it passes into milk; seek specialist advice."
macrolide:
  - topic: pregnancy
    when: pregnant
    text: "Macrolides: erythromycin or azithromycin is preferred to clarithromycin."
  - topic: allergy
    when: allergy_macrolide
    text: "Macrolides: macrolide allergy; choose another class."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Macrolides: clarithromycin needs adjusting."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Macrolides: clarithromycin and erythromycin increase the effect of anticoagulants."
  - topic: age
    under_years: 0.12
    text: "Macrolides: watch for pyloric stenosis in the first weeks of life."
  - topic: interaction
    when: on_statin on_colchicine ecg_long_qt
    text: "Macrolides: they interact with statins and colchicine, and lengthen the QT interval."
  - topic: other
    when: history_myasthenia
    text: "Macrolides: they can worsen myasthenia."
  - topic: allergy
    when: allergy_drug
    unless: allergy_macrolide
    text: "Macrolides: a drug allergy is recorded; check that it is not to this class."
magnesium:
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Magnesium sulfate: it accumulates; watch reflexes, breathing and urine output."
  - topic: other
    when: history_myasthenia
    text: "Magnesium sulfate: avoid in myasthenia."
  - topic: allergy
    when: allergy_drug
    text: "Magnesium sulfate: a drug allergy is recorded; check that it is not to this class."
metformin:
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Metformin: reduce in moderate impairment; stop in severe impairment or acute injury."
  - topic: other
    when: lactate_high dehydration hypotension
    text: "Metformin: withhold in dehydration, shock or acidosis."
  - topic: allergy
    when: allergy_drug
    text: "Metformin: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: recent_contrast history_cirrhosis heavy_alcohol_use
    text: "Metformin: lactic acidosis is more likely after contrast with poor kidneys, in liver failure or with heavy
      drinking."
methotrexate:
  - topic: pregnancy
    when: pregnant
    text: "Methotrexate: it harms the fetus; never give if a continuing pregnancy in the uterus is possible."
  - topic: breastfeeding
    when: breastfeeding
    text: "Methotrexate: avoid while breastfeeding."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Methotrexate: it accumulates; reduce or avoid."
  - topic: liver
    when: history_liver_disease
    text: "Methotrexate: avoid in liver disease."
  - topic: interaction
    when: on_sulfonamide
    text: "Methotrexate: trimethoprim with it can cause marrow failure."
  - topic: allergy
    when: allergy_drug
    text: "Methotrexate: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: neutrophils_low platelets_low fever
    text: "Methotrexate: withhold in infection or with low blood counts."
metronidazole:
  - topic: pregnancy
    when: pregnant
    text: "Metronidazole: it may be used in pregnancy; avoid single high doses."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Metronidazole: it strongly increases the effect of warfarin."
  - topic: liver
    when: history_liver_disease
    text: "Metronidazole: it accumulates in severe liver disease."
  - topic: allergy
    when: allergy_drug
    text: "Metronidazole: a drug allergy is recorded; check that it is not to this class."
nitrate:
  - topic: age
    over_years: 75
    text: "Nitrates: postural hypotension is more likely."
  - topic: other
    when: on_pde5_inhibitor hypotension echo_aortic_stenosis
    text: "Nitrates: avoid with a PDE5 inhibitor, low blood pressure or severe aortic stenosis."
  - topic: allergy
    when: allergy_drug
    text: "Nitrates: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: slow_rising_pulse echo_septal_hypertrophy murmur_louder_on_valsalva
    text: "Nitrates: they can cause collapse when outflow from the heart is obstructed."
nitrofurantoin:
  - topic: pregnancy
    when: pregnant
    text: "Nitrofurantoin: avoid near term."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Nitrofurantoin: it fails and accumulates when filtration is low."
  - topic: age
    under_years: 0.25
    text: "Nitrofurantoin: avoid under three months."
  - topic: other
    when: history_g6pd_deficiency
    text: "Nitrofurantoin: it causes hemolysis in G6PD deficiency."
  - topic: allergy
    when: allergy_drug
    text: "Nitrofurantoin: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: fever flank_pain
    text: "Nitrofurantoin: it does not treat infection of the kidney or prostate."
nsaid:
  - topic: pregnancy
    when: pregnant
    text: "NSAIDs: avoid in pregnancy, above all from twenty weeks."
  - topic: allergy
    when: allergy_nsaid
    text: "NSAIDs: NSAID or aspirin allergy; avoid."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "NSAIDs: avoid; they can worsen kidney function."
  - topic: other
    when: hypotension
    text: "NSAIDs: avoid while the blood pressure is low; they can injure the kidneys."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "NSAIDs: avoid with an anticoagulant, because of bleeding."
  - topic: age
    under_years: 0.25
    text: "NSAIDs: avoid under three months."
  - topic: age
    over_years: 65
    text: "NSAIDs: bleeding and kidney injury are more likely; keep the course short and protect the stomach."
  - topic: bleeding
    when: history_bleeding_disorder platelets_low on_antiplatelet
    text: "NSAIDs: the risk of bleeding is raised."
  - topic: other
    when: history_heart_failure history_cirrhosis dehydration on_lithium
    text: "NSAIDs: avoid in heart failure, cirrhosis or dehydration, and with lithium."
  - topic: other
    when: history_asthma
    text: "NSAIDs: they worsen asthma in some people."
  - topic: bleeding
    when: history_peptic_ulcer melena hematemesis
    text: "NSAIDs: avoid with an ulcer or gastrointestinal bleeding."
  - topic: other
    when: history_coronary_disease history_stroke uncontrolled_hypertension
    text: "NSAIDs: they raise blood pressure and the risk of infarction and stroke."
  - topic: interaction
    when: on_raas_blocker on_diuretic on_methotrexate
    text: "NSAIDs: kidney injury is more likely with an ACE inhibitor or diuretic, and methotrexate accumulates."
  - topic: interaction
    when: on_ssri on_corticosteroid
    text: "NSAIDs: gastrointestinal bleeding is more likely with an SSRI or corticosteroid."
  - topic: other
    when: history_ibd
    text: "NSAIDs: they can make inflammatory bowel disease flare."
  - topic: other
    when: chickenpox_contact lesions_at_different_stages
    text: "NSAIDs: avoid in chickenpox."
  - topic: other
    when: tropical_travel
    text: "NSAIDs: avoid in a feverish traveler until dengue is excluded."
  - topic: allergy
    when: allergy_drug
    unless: allergy_nsaid
    text: "NSAIDs: a drug allergy is recorded; check that it is not to this class."
opioid:
  - topic: pregnancy
    when: pregnant
    text: "Opioids: keep courses short; near birth they depress the baby's breathing."
  - topic: breastfeeding
    when: breastfeeding
    text: "Opioids: avoid codeine and tramadol while breastfeeding."
  - topic: allergy
    when: allergy_opioid
    text: "Opioids: opioid allergy; check the drug and the reaction."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Opioids: morphine and codeine accumulate."
  - topic: age
    under_years: 12
    text: "Opioids: avoid codeine and tramadol in children."
  - topic: age
    over_years: 65
    text: "Opioids: confusion, falls and constipation are more likely."
  - topic: breathing
    when: on_benzodiazepine history_copd history_sleep_apnea reduced_consciousness
    text: "Opioids: breathing may be depressed."
  - topic: interaction
    when: on_ssri serotonergic_combination history_epilepsy
    text: "Opioids: tramadol and pethidine can cause serotonin toxicity and seizures."
  - topic: liver
    when: history_cirrhosis
    text: "Opioids: they accumulate and can bring on encephalopathy."
  - topic: allergy
    when: allergy_drug
    unless: allergy_opioid
    text: "Opioids: a drug allergy is recorded; check that it is not to this class."
paracetamol:
  - topic: age
    under_years: 0.25
    text: "Paracetamol (acetaminophen): under three months, find the cause of a fever before treating it."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Paracetamol (acetaminophen): regular use can raise the INR on warfarin."
  - topic: liver
    when: history_liver_disease heavy_alcohol_use underweight
    text: "Paracetamol (acetaminophen): lower the daily maximum."
  - topic: allergy
    when: allergy_drug
    text: "Paracetamol (acetaminophen): a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: overdose
    text: "Paracetamol (acetaminophen): give none after an overdose until a level is known."
  - topic: other
    when: on_paracetamol
    text: "Paracetamol (acetaminophen): some is already taken; add up all products first."
pde5_inhibitor:
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "PDE5 inhibitors: start low in severe impairment."
  - topic: interaction
    when: on_nitrate
    text: "PDE5 inhibitors: never with a nitrate."
  - topic: other
    when: recent_mi hypotension on_alpha_blocker
    text: "PDE5 inhibitors: blood pressure may fall dangerously."
  - topic: allergy
    when: allergy_drug
    text: "PDE5 inhibitors: a drug allergy is recorded; check that it is not to this class."
penicillin:
  - topic: allergy
    when: allergy_penicillin
    text: "Penicillins: penicillin allergy; choose another class."
  - topic: allergy
    when: allergy_cephalosporin
    text: "Penicillins: cephalosporin allergy; check the reaction first."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Penicillins: high doses need adjusting."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Penicillins: the INR can change on warfarin."
  - topic: allergy
    when: allergy_drug
    unless: allergy_penicillin allergy_cephalosporin
    text: "Penicillins: a drug allergy is recorded; check that it is not to this class."
  - topic: interaction
    when: on_methotrexate
    text: "Penicillins: they can raise methotrexate levels."
  - topic: other
    when: monospot_positive atypical_lymphocytes
    text: "Penicillins: amoxicillin often causes a rash in mononucleosis."
ppi:
  - topic: pregnancy
    when: pregnant
    text: "Proton pump inhibitors: omeprazole has the longest safety record."
  - topic: age
    over_years: 75
    text: "Proton pump inhibitors: long use raises the risk of fractures, low magnesium and C. difficile."
  - topic: interaction
    when: on_antiplatelet
    text: "Proton pump inhibitors: omeprazole and esomeprazole weaken clopidogrel."
  - topic: allergy
    when: allergy_drug
    text: "Proton pump inhibitors: a drug allergy is recorded; check that it is not to this class."
progestogen:
  - topic: pregnancy
    when: pregnant
    text: "Progestogens: do not start in pregnancy, except progesterone on obstetric advice."
  - topic: other
    when: history_vte history_cancer history_cirrhosis
    text: "Progestogens: check eligibility after thrombosis or breast cancer, and in severe liver disease."
  - topic: allergy
    when: allergy_drug
    text: "Progestogens: a drug allergy is recorded; check that it is not to this class."
retinoid:
  - topic: pregnancy
    when: pregnant
    text: "Retinoids: they cause severe birth defects; avoid in pregnancy, on the skin too."
  - topic: liver
    when: history_liver_disease
    text: "Retinoids: avoid oral retinoids in liver disease."
  - topic: interaction
    when: on_tetracycline
    text: "Retinoids: with a tetracycline they can raise intracranial pressure."
  - topic: allergy
    when: allergy_drug
    text: "Retinoids: a drug allergy is recorded; check that it is not to this class."
  - topic: breastfeeding
    when: breastfeeding
    text: "Retinoids: avoid oral retinoids while breastfeeding."
sglt2_inhibitor:
  - topic: pregnancy
    when: pregnant
    text: "SGLT2 inhibitors: avoid in pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "SGLT2 inhibitors: check filtration before starting, and pause in acute illness."
  - topic: age
    over_years: 75
    text: "SGLT2 inhibitors: dehydration is more likely."
  - topic: other
    when: history_type_1_diabetes ketones_high
    text: "SGLT2 inhibitors: they can cause ketoacidosis."
  - topic: allergy
    when: allergy_drug
    text: "SGLT2 inhibitors: a drug allergy is recorded; check that it is not to this class."
ssri:
  - topic: pregnancy
    when: pregnant
    text: "SSRIs and SNRIs: weigh benefit and risk, and do not stop abruptly; sertraline is often chosen."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "SSRIs and SNRIs: bleeding is more likely."
  - topic: age
    under_years: 25
    text: "SSRIs and SNRIs: suicidal thoughts can increase at first; review early, and seek specialist advice under
      eighteen."
  - topic: age
    over_years: 65
    text: "SSRIs and SNRIs: low sodium and falls are more likely."
  - topic: other
    when: history_bipolar elevated_mood
    text: "SSRIs and SNRIs: they can bring on mania."
  - topic: allergy
    when: allergy_drug
    text: "SSRIs and SNRIs: a drug allergy is recorded; check that it is not to this class."
  - topic: interaction
    when: serotonergic_combination on_opioid on_lithium on_tricyclic
    text: "SSRIs and SNRIs: other serotonergic drugs add a risk of serotonin toxicity; never give with an MAOI."
  - topic: other
    when: ecg_long_qt
    text: "SSRIs and SNRIs: citalopram and escitalopram lengthen the QT interval."
  - topic: bleeding
    when: on_nsaid on_antiplatelet history_peptic_ulcer
    text: "SSRIs and SNRIs: bleeding is more likely."
statin:
  - topic: pregnancy
    when: pregnant
    text: "Statins: usually stopped in pregnancy."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Statins: muscle toxicity is more likely."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Statins: some raise the INR on warfarin."
  - topic: interaction
    when: on_macrolide on_antifungal
    text: "Statins: macrolides and azoles raise the risk of muscle injury."
  - topic: allergy
    when: allergy_drug
    text: "Statins: a drug allergy is recorded; check that it is not to this class."
  - topic: liver
    when: history_cirrhosis transaminases_very_high
    text: "Statins: avoid in acute liver injury or decompensated cirrhosis."
stimulant:
  - topic: pregnancy
    when: pregnant
    text: "Stimulants: seek specialist advice; avoid modafinil."
  - topic: age
    under_years: 6
    text: "Stimulants: use under six years only on specialist advice."
  - topic: other
    when: history_heart_disease history_hypertension family_sudden_death
    text: "Stimulants: assess the heart first."
  - topic: allergy
    when: allergy_drug
    text: "Stimulants: a drug allergy is recorded; check that it is not to this class."
sulfonamide:
  - topic: pregnancy
    when: pregnant
    text: "Trimethoprim and sulfonamides: avoid if possible in the first trimester and near term."
  - topic: allergy
    when: allergy_sulfonamide
    text: "Trimethoprim and sulfonamides: an allergy to one is recorded; avoid trimethoprim and co-trimoxazole."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Trimethoprim and sulfonamides: they raise potassium and creatinine; adjust."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Trimethoprim and sulfonamides: they strongly increase the effect of warfarin."
  - topic: age
    under_years: 0.17
    text: "Trimethoprim and sulfonamides: avoid co-trimoxazole in the first weeks of life."
  - topic: interaction
    when: on_methotrexate
    text: "Trimethoprim and sulfonamides: avoid with methotrexate, because of marrow failure."
  - topic: interaction
    when: on_raas_blocker
    text: "Trimethoprim and sulfonamides: potassium can rise dangerously with an ACE inhibitor."
  - topic: other
    when: history_g6pd_deficiency
    text: "Trimethoprim and sulfonamides: sulfonamides can cause hemolysis in G6PD deficiency."
  - topic: allergy
    when: allergy_drug
    unless: allergy_sulfonamide
    text: "Trimethoprim and sulfonamides: a drug allergy is recorded; check that it is not to this class."
tetracycline:
  - topic: pregnancy
    when: pregnant
    text: "Tetracyclines: avoid in pregnancy, unless for a life-threatening rickettsial infection."
  - topic: age
    under_years: 12
    text: "Tetracyclines: usually avoided in young children, but give doxycycline for suspected rickettsial infection
      at any age."
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Tetracyclines: doxycycline is the one to use."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Tetracyclines: they can increase the effect of warfarin."
  - topic: interaction
    when: on_retinoid
    text: "Tetracyclines: with a retinoid they can raise intracranial pressure."
  - topic: allergy
    when: allergy_drug
    text: "Tetracyclines: a drug allergy is recorded; check that it is not to this class."
thrombolytic:
  - topic: pregnancy
    when: pregnant
    text: "Thrombolytics: use only for a threat to life or of disability, with obstetric advice."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Thrombolytics: an anticoagulant may rule them out; check the drug and the last dose."
  - topic: age
    over_years: 75
    text: "Thrombolytics: bleeding in the brain is more likely."
  - topic: bleeding
    when: recent_surgery head_injury history_stroke history_bleeding_disorder platelets_low severe_hypertension melena
      hematemesis
    text: "Thrombolytics: there may be a contraindication; go through the checklist."
  - topic: allergy
    when: allergy_drug
    text: "Thrombolytics: a drug allergy is recorded; check that it is not to this class."
  - topic: bleeding
    when: imaging_brain_hemorrhage imaging_subarachnoid_blood imaging_subdural imaging_brain_mass ct_aortic_dissection
      tearing_pain thunderclap_headache history_brain_aneurysm
    text: "Thrombolytics: never give with a brain hemorrhage or aortic dissection; seek advice for a brain tumor or
      aneurysm."
thyroxine:
  - topic: pregnancy
    when: pregnant
    text: "Levothyroxine: needs rise early in pregnancy; test and adjust promptly."
  - topic: anticoagulant
    when: on_anticoagulant
    drug: warfarin
    text: "Levothyroxine: the effect of warfarin can increase."
  - topic: age
    over_years: 65
    text: "Levothyroxine: start low."
  - topic: other
    when: history_coronary_disease history_adrenal_insufficiency
    text: "Levothyroxine: start low in coronary disease, and treat adrenal failure first."
  - topic: allergy
    when: allergy_drug
    text: "Levothyroxine: a drug allergy is recorded; check that it is not to this class."
topical_steroid:
  - topic: pregnancy
    when: pregnant
    text: "Topical corticosteroids: prefer mild or moderate strengths."
  - topic: age
    under_years: 12
    text: "Topical corticosteroids: use the mildest that works, briefly, above all on the face and in folds."
  - topic: allergy
    when: allergy_drug
    text: "Topical corticosteroids: a drug allergy is recorded; check that it is not to this class."
tranexamic_acid:
  - topic: kidney
    when: history_kidney_disease creatinine_high
    text: "Tranexamic acid: it accumulates; reduce."
  - topic: anticoagulant
    when: on_anticoagulant
    text: "Tranexamic acid: review the anticoagulant and the reason for it first."
  - topic: clotting
    when: history_vte history_thrombophilia on_estrogen
    text: "Tranexamic acid: the risk of clots may be raised."
  - topic: allergy
    when: allergy_drug
    text: "Tranexamic acid: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: hematuria history_epilepsy
    text: "Tranexamic acid: clots can block the urinary tract, and it can cause seizures."
tricyclic:
  - topic: pregnancy
    when: pregnant
    text: "Tricyclics: use the lowest effective dose, after weighing benefit and risk."
  - topic: age
    over_years: 65
    text: "Tricyclics: confusion, falls and retention are more likely."
  - topic: age
    under_years: 18
    text: "Tricyclics: use only on specialist advice."
  - topic: other
    when: suicidal_thoughts history_heart_disease ecg_long_qt
    text: "Tricyclics: they are dangerous in overdose and in heart disease."
  - topic: allergy
    when: allergy_drug
    text: "Tricyclics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: history_glaucoma history_bph history_epilepsy
    text: "Tricyclics: they can cause angle closure, retention and seizures."
  - topic: interaction
    when: on_ssri serotonergic_combination
    text: "Tricyclics: other serotonergic drugs add to their toxicity; never give with an MAOI."
triptan:
  - topic: pregnancy
    when: pregnant
    text: "Triptans: sumatriptan has the longest safety record."
  - topic: age
    over_years: 65
    text: "Triptans: not usually given over sixty-five."
  - topic: other
    when: history_coronary_disease history_stroke history_peripheral_arterial_disease uncontrolled_hypertension
    text: "Triptans: avoid in vascular disease or uncontrolled hypertension."
  - topic: allergy
    when: allergy_drug
    text: "Triptans: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: focal_deficit thunderclap_headache
    text: "Triptans: withhold with weakness or a thunderclap headache."
uterotonic:
  - topic: pregnancy
    when: pregnant
    text: "Uterotonics: they contract the uterus; give only under obstetric direction."
  - topic: other
    when: high_blood_pressure history_hypertension history_preeclampsia
    text: "Uterotonics: avoid ergometrine in hypertension."
  - topic: other
    when: history_asthma
    text: "Uterotonics: avoid carboprost in asthma."
  - topic: allergy
    when: allergy_drug
    text: "Uterotonics: a drug allergy is recorded; check that it is not to this class."
  - topic: other
    when: history_heart_disease
    text: "Uterotonics: avoid ergometrine, and give oxytocin slowly, in heart disease."
