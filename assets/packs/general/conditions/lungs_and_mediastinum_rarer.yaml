# Model-written; not reviewed by clinicians.
category: Lungs
conditions:
  primary_ciliary_dyskinesia:
    name: Primary ciliary dyskinesia
    synonyms: Immotile cilia syndrome
    includes: Kartagener syndrome
    icd10: Q34.8
    subcategory: Airways
    prevalence: 0.000005
    age: 0d-55y
    peak: 2y-28y
    female_share: 0.5
    onset: gradual
    duration: 6mo-25y
    urgency: routine
    picture: A wet cough, blocked nose and ear infections date from birth, and the heart may be on the right.
    presents: chronic_cough recurrent_chest_infections
    findings:
      usually: chronic_cough productive_cough recurrent_chest_infections history_sinusitis chronic_nasal_congestion
      often: situs_inversus ct_bronchiectasis history_ear_infections present_since_birth
      sometimes: infertility clubbing nasal_polyps_seen
      against: sweat_test_positive steatorrhea
    tell_apart:
      cystic_fibrosis: Growth and the sweat test are normal.
    tests: Nasal nitric oxide; Ciliary biopsy and gene panel; CT; Sweat test
    treatment: Daily airway clearance and prompt antibiotics.
    drug_classes: antibiotic
    refer: To a respiratory specialist.
    return_if: More sputum or coughing blood.
  pancoast_tumor:
    name: Pancoast tumor
    synonyms: Superior sulcus tumor; Pancoast syndrome; Apical lung tumor
    broader: Lung cancer
    icd10: C34.10
    subcategory: Lung cancers
    prevalence: 0.000008
    age: 30y-100y
    peak: 52y-78y
    female_share: 0.35
    onset: gradual
    duration: 1mo-9mo
    urgency: urgent
    picture: A smoker has relentless shoulder pain running down the inner arm, a wasted hand and a drooping eyelid.
    presents: shoulder_pain arm_pain
    findings:
      usually: shoulder_pain apical_lung_mass ever_smoked arm_pain
      often: horner_syndrome ulnar_numbness hand_weakness weight_loss ptosis night_pain
      sometimes: muscle_wasting cough hoarseness supraclavicular_lymphadenopathy
    tell_apart:
      cervical_radiculopathy: There is Horner syndrome or weight loss in a smoker.
    tests: Chest CT; MRI of the thoracic inlet; Biopsy
    treatment: Analgesia, then chemoradiotherapy and surgery.
    drug_classes: opioid
    refer: To a lung cancer team urgently.
    return_if: Leg weakness or facial swelling.
    exclude_by: CT of the chest that includes the apices.
    not_excluded_by: A normal X-ray of chest or shoulder.
  thymoma:
    name: Thymoma
    broader: Mediastinal tumor; Thymic tumor; Thymic epithelial tumor; Tumor of the thymus
    icd10: D15.0 C37
    subcategory: Lung cancers
    prevalence: 0.000005
    age: 15y-90y
    peak: 40y-68y
    female_share: 0.5
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: A middle-aged adult has a mass behind the sternum, with cough, chest pressure or myasthenia.
    presents: chest_pain cough anterior_mediastinal_mass
    findings:
      always: anterior_mediastinal_mass
      often: chest_pain cough dyspnea xray_wide_mediastinum fatigable_weakness asymptomatic
      sometimes: ptosis diplopia acetylcholine_antibody svc_signs
      occasionally: reticulocytes_low
      against: lymphadenopathy night_sweats
    tell_apart:
      hodgkin_lymphoma: The patient is older, with no nodes or sweats.
    tests: Contrast CT; Acetylcholine receptor antibodies; AFP and hCG
    treatment: Complete resection.
    refer: To thoracic surgery.
    return_if: Trouble breathing or swallowing.
  benign_lung_nodule:
    name: Benign lung nodule
    synonyms: Benign pulmonary nodule; Benign solitary pulmonary nodule
    broader: Solitary pulmonary nodule; Lung nodule
    includes: Pulmonary hamartoma; Calcified granuloma of the lung
    icd10: D14.30
    subcategory: Lung cancers
    prevalence: 0.00004
    age: 15y-100y
    peak: 40y-72y
    female_share: 0.45
    onset: gradual
    duration: 1d-5y
    urgency: routine
    picture: A small, smooth or calcified spot is found by chance on chest imaging and does not grow.
    presents: small_lung_nodule xray_lung_mass
    findings:
      always: xray_chest_abnormal
      usually: small_lung_nodule asymptomatic xray_lung_mass
      often: abnormal_test_referral
      sometimes: ever_smoked routine_checkup
      against: weight_loss hemoptysis history_cancer xray_hilar_lymphadenopathy
    tell_apart:
      lung_cancer: It is stable, smooth or has benign calcification.
    tests: Earlier images; Thin-section CT
    treatment: Follow-up imaging according to size and risk.
    refer: To a nodule clinic.
    return_if: Coughing blood or weight loss.
  cryptogenic_organizing_pneumonia:
    name: Cryptogenic organizing pneumonia
    synonyms: Organizing pneumonia; Bronchiolitis obliterans organizing pneumonia; BOOP
    broader: Interstitial lung disease
    icd10: J84.116
    subcategory: Interstitial disease
    prevalence: 0.000006
    age: 20y-95y
    peak: 50y-72y
    female_share: 0.5
    onset: gradual
    duration: 3w-3mo
    urgency: urgent
    emergency_if: hypoxia respiratory_distress
    picture: A flu-like pneumonia drags on for weeks despite antibiotics, with shadows that move.
    presents: cough dyspnea
    findings:
      usually: dry_cough cough dyspnea no_response_to_antibiotics xray_consolidation crp_high
      often: migrating_infiltrates fever malaise crackles weight_loss xray_bilateral_infiltrates
      against: clubbing
    tell_apart:
      pneumonia: Antibiotics fail and the shadows migrate.
    tests: CT; Bronchoscopy or biopsy
    treatment: A prolonged steroid course, once infection and cancer are excluded.
    drug_classes: corticosteroid
    refer: To respiratory medicine.
    return_if: More breathlessness.
  eosinophilic_pneumonia:
    name: Eosinophilic pneumonia
    synonyms: Pulmonary eosinophilia; Eosinophilic lung disease
    includes: Chronic eosinophilic pneumonia; Acute eosinophilic pneumonia; Loeffler syndrome
    icd10: J82.81
    subcategory: Interstitial disease
    prevalence: 0.000004
    age: 10y-85y
    peak: 25y-58y
    female_share: 0.62
    onset: gradual
    duration: 3d-4mo
    urgency: urgent
    emergency_if: hypoxia respiratory_distress
    picture: An asthmatic has weeks of cough, fever and breathlessness, with shadows at the lung edges and many
      eosinophils.
    presents: cough dyspnea
    findings:
      usually: eosinophils_high cough dyspnea xray_bilateral_infiltrates
      often: migrating_infiltrates fever history_asthma night_sweats weight_loss wheeze no_response_to_antibiotics
        xray_consolidation
      sometimes: hypoxia
      against: anca_positive
    tell_apart:
      eosinophilic_granulomatosis: Nerves, skin and kidneys are spared.
    tests: Blood count; CT; Lavage; Parasite and drug review
    treatment: Steroids, once parasites are excluded.
    drug_classes: corticosteroid
    refer: To respiratory medicine urgently.
    return_if: More breathlessness.
  drug_induced_pneumonitis:
    name: Drug-induced pneumonitis
    synonyms: Drug-induced interstitial lung disease; Drug-induced lung toxicity
    broader: Interstitial lung disease
    includes: Amiodarone pulmonary toxicity; Bleomycin lung toxicity; Methotrexate pneumonitis
    icd10: J70.4
    subcategory: Interstitial disease
    prevalence: 0.000012
    age: 15y-100y
    peak: 55y-82y
    female_share: 0.45
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    emergency_if: hypoxia respiratory_distress
    picture: Dry cough and breathlessness build up on amiodarone, methotrexate, nitrofurantoin or a cancer drug.
    presents: dyspnea cough
    requires: on_antiarrhythmic on_methotrexate on_nitrofurantoin on_chemotherapy on_checkpoint_inhibitor
    findings:
      always: dyspnea
      usually: dry_cough cough xray_bilateral_infiltrates crackles
      often: hypoxia spirometry_restrictive on_antiarrhythmic
      sometimes: fever on_methotrexate on_nitrofurantoin on_chemotherapy xray_fibrosis
      against: raised_jvp purulent_sputum
    tell_apart:
      heart_failure: The neck veins are flat and diuretics fail.
    tests: CT; Lung function; Tests for infection
    treatment: Stop the drug, with steroids if severe.
    drug_classes: corticosteroid
    refer: To respiratory medicine urgently.
    return_if: More breathlessness.
  lymphangioleiomyomatosis:
    name: Lymphangioleiomyomatosis
    synonyms: Pulmonary lymphangioleiomyomatosis
    broader: Cystic lung disease
    icd10: J84.81
    subcategory: Interstitial disease
    prevalence: 0.000002
    age: 16y-70y
    peak: 25y-45y
    female_share: 1
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: A young woman who never smoked has growing breathlessness and repeated collapsed lungs.
    presents: exertional_dyspnea
    findings:
      always: lung_cysts
      usually: exertional_dyspnea
      often: history_pneumothorax xray_pneumothorax spirometry_obstructive cough
      sometimes: xray_pleural_effusion renal_mass hamartomas_on_imaging hemoptysis
      against: fever
    tell_apart:
      asthma: CT shows cysts.
    tests: High-resolution CT; VEGF-D; Kidney imaging
    treatment: Sirolimus, and avoidance of estrogen.
    drug_classes: immunosuppressant
    refer: To a specialist lung center.
    return_if: Sudden chest pain.
