# Model-written; not reviewed by clinicians.
category: Hormones and metabolism
conditions:
  phenylketonuria:
    name: Phenylketonuria
    synonyms: PKU; Phenylalanine hydroxylase deficiency
    broader: Inborn error of metabolism
    icd10: E70.0
    subcategory: Metabolism and nutrition
    prevalence: 0.000004
    age: 1w-20y
    peak: 3mo-4y
    female_share: 0.5
    onset: gradual
    duration: 1mo-4y
    urgency: urgent
    picture: An unscreened, fair child with eczema and a musty smell falls behind and has seizures.
    presents: developmental_delay seizure
    findings:
      always: developmental_delay
      usually: musty_odor fair_skin
      often: history_eczema seizure microcephaly learning_difficulty
      sometimes: vomiting hyperactivity immigrant related_parents
    tell_apart:
      congenital_hypothyroidism: There is a musty odor with pale skin and hair.
    tests: Plasma phenylalanine
    treatment: A lifelong low-phenylalanine diet.
    refer: To metabolic medicine urgently.
    return_if: Seizures.
  maple_syrup_urine_disease:
    name: Maple syrup urine disease
    synonyms: MSUD; Branched-chain ketoaciduria
    broader: Inborn error of metabolism
    icd10: E71.0
    subcategory: Metabolism and nutrition
    prevalence: 0.000003
    age: 1d-5y
    peak: 3d-2w
    female_share: 0.5
    onset: either
    duration: 12h-1w
    urgency: emergency
    picture: In the first week a baby stops feeding, becomes drowsy and stiff, and smells of burnt sugar.
    presents: poor_feeding lethargy
    findings:
      usually: maple_syrup_odor poor_feeding lethargy urine_ketones
      often: vomiting floppy_infant seizure irritability
      sometimes: rigidity glucose_low anion_gap_high related_parents
      against: fever
    tell_apart:
      neonatal_sepsis: The urine smells sweet and leucine is high.
    tests: Plasma amino acids; Ketones, gas and ammonia
    treatment: Stop protein and give glucose, with dialysis if severe.
    refer: To the emergency department now.
    return_if: Vomiting or drowsiness.
    exclude_by: Normal plasma amino acids.
    not_excluded_by: No odor, or a normal ammonia.
  classic_galactosemia:
    name: Classic galactosemia
    synonyms: Galactosemia; Galactose-1-phosphate uridyltransferase deficiency
    broader: Inborn error of metabolism
    icd10: E74.21
    subcategory: Metabolism and nutrition
    prevalence: 0.000006
    age: 1d-1y
    peak: 3d-4w
    female_share: 0.5
    onset: gradual
    duration: 1d-4w
    urgency: emergency
    picture: Days after milk feeds begin a baby vomits and is jaundiced, with a big liver and cataracts.
    presents: jaundice vomiting poor_feeding
    findings:
      usually: jaundice vomiting hepatomegaly poor_feeding reducing_substances failure_to_thrive
      often: lens_opacity lethargy transaminases_high glucose_low
      sometimes: diarrhea blood_culture_positive inr_high
    tell_apart:
      neonatal_jaundice: The baby is ill, with a big liver.
    tests: GALT activity; Liver tests and clotting; Blood culture
    treatment: Stop breast and cow's milk, use soy formula and treat sepsis.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: Fever or drowsiness.
    exclude_by: Normal GALT activity before any transfusion.
    not_excluded_by: No reducing substances in the urine.
  hereditary_fructose_intolerance:
    name: Hereditary fructose intolerance
    synonyms: Aldolase B deficiency; Fructosemia
    broader: Inborn error of metabolism
    icd10: E74.12
    subcategory: Metabolism and nutrition
    prevalence: 0.000003
    age: 2mo-20y
    peak: 4mo-18mo
    female_share: 0.5
    onset: either
    duration: 1d-6mo
    urgency: urgent
    emergency_if: glucose_low seizure
    picture: A baby who thrived on milk vomits and becomes sweaty and drowsy once fruit is added.
    presents: vomiting lethargy
    findings:
      usually: after_fructose vomiting glucose_low hepatomegaly reducing_substances
      often: lethargy failure_to_thrive jaundice sweating transaminases_high
      sometimes: seizure phosphate_low
    tell_apart:
      classic_galactosemia: It starts at weaning.
    tests: ALDOB testing; Glucose and liver tests
    treatment: Avoid fructose, sucrose and sorbitol.
    refer: To metabolic medicine.
    return_if: Drowsiness or jaundice.
  von_gierke_disease:
    name: Von Gierke disease
    synonyms: Glycogen storage disease type I; Glycogen storage disease type 1; Glucose-6-phosphatase deficiency
    broader: Glycogen storage disease
    icd10: E74.01
    subcategory: Metabolism and nutrition
    prevalence: 0.000003
    age: 0d-15y
    peak: 3mo-2y
    female_share: 0.5
    onset: either
    duration: 1d-1y
    urgency: urgent
    emergency_if: glucose_low seizure
    picture: A round-cheeked baby with a huge liver has low glucose and acidosis after a few hours without food.
    presents: seizure abdominal_distension lethargy
    findings:
      always: hepatomegaly glucose_low
      usually: lactate_high triglycerides_high urate_high abdominal_distension
      often: doll_face failure_to_thrive seizure lethargy short_stature
      sometimes: sweating xanthomas
      against: splenomegaly
    tell_apart:
      mcad_deficiency: The liver is very large, and lactate, urate and lipids are high.
    tests: Fasting glucose, lactate, urate and lipids; Gene testing
    treatment: Frequent feeds and cornstarch, with glucose when ill.
    refer: To metabolic medicine urgently.
    return_if: Vomiting or missed feeds.
  pompe_disease:
    name: Pompe disease
    synonyms: Acid maltase deficiency; Glycogen storage disease type II; Acid alpha-glucosidase deficiency; Glycogen
      storage disease type 2
    broader: Glycogen storage disease
    icd10: E74.02
    subcategory: Metabolism and nutrition
    prevalence: 0.000003
    age: 0d-65y
    peak: 1mo-9mo
    female_share: 0.5
    onset: gradual
    duration: 2w-2y
    urgency: urgent
    picture: A very floppy baby has a large tongue and a huge heart.
    presents: floppy_infant weakness poor_feeding
    findings:
      usually: floppy_infant weakness xray_cardiomegaly ck_high poor_feeding
      often: coarse_features hepatomegaly respiratory_distress failure_to_thrive ecg_lvh developmental_delay
      sometimes: proximal_weakness
      against: glucose_low
    tell_apart:
      spinal_muscular_atrophy: The heart is enlarged.
    tests: Acid alpha-glucosidase activity; CK; Echocardiogram
    treatment: Enzyme replacement and breathing support.
    refer: To metabolic medicine urgently.
    return_if: Labored breathing.
  mcardle_disease:
    name: McArdle disease
    synonyms: Glycogen storage disease type V; Myophosphorylase deficiency; Glycogen storage disease type 5
    broader: Glycogen storage disease
    icd10: E74.04
    subcategory: Metabolism and nutrition
    prevalence: 0.000002
    age: 5y-65y
    peak: 12y-30y
    female_share: 0.45
    onset: either
    duration: 1d-20y
    urgency: routine
    picture: Brief hard exercise has always caused cramps and sometimes dark urine, and a short rest brings a second
      wind.
    presents: muscle_cramps myalgia
    findings:
      usually: muscle_cramps myalgia worse_with_exertion ck_high reduced_exercise_tolerance recurrent_episodes
      often: second_wind dark_urine present_since_birth fatigue
      sometimes: weakness urine_blood
    tell_apart:
      rhabdomyolysis: It is lifelong, and lactate does not rise with exercise.
    tests: CK; Forearm exercise test; PYGM testing
    treatment: Gentle warm-up, sugar before exercise and no maximal effort.
    refer: To a neuromuscular clinic.
    return_if: Dark urine.
  mcad_deficiency:
    name: Medium-chain acyl-CoA dehydrogenase deficiency
    synonyms: MCAD deficiency; MCADD
    broader: Fatty acid oxidation disorder
    icd10: E71.311
    subcategory: Metabolism and nutrition
    prevalence: 0.000005
    age: 0d-15y
    peak: 3mo-3y
    female_share: 0.5
    onset: sudden
    duration: 2h-3d
    urgency: emergency
    picture: After a fast during a minor illness a toddler is drowsy or fitting, with low glucose and no ketones.
    presents: lethargy vomiting seizure
    findings:
      always: glucose_low
      usually: hypoketotic lethargy vomiting reduced_intake
      often: hepatomegaly recent_viral_illness ammonia_high transaminases_high seizure
      sometimes: family_sudden_death reduced_consciousness
      against: urine_ketones
    tell_apart:
      reye_syndrome: It follows fasting, without aspirin.
    tests: Glucose and ketones; Acylcarnitines; Ammonia
    treatment: Intravenous glucose at once, and avoidance of fasting.
    refer: To the emergency department now.
    return_if: Vomiting or poor intake.
    exclude_by: Normal acylcarnitines during the illness.
    not_excluded_by: Some ketones in the urine.
  ornithine_transcarbamylase_deficiency:
    name: Ornithine transcarbamylase deficiency
    synonyms: OTC deficiency; Ornithine carbamoyltransferase deficiency
    broader: Urea cycle disorder
    icd10: E72.4
    subcategory: Metabolism and nutrition
    prevalence: 0.000004
    age: 1d-50y
    peak: 1d-5y
    female_share: 0.3
    onset: either
    duration: 6h-1w
    urgency: emergency
    picture: A newborn boy, or a child after a protein load, vomits, breathes fast and sinks into coma with a very
      high ammonia.
    presents: lethargy vomiting
    findings:
      always: ammonia_high
      usually: lethargy vomiting orotic_acid_high poor_feeding
      often: tachypnea urea_low ph_high seizure reduced_consciousness
      sometimes: confusion floppy_infant irritability obtundation
      against: glucose_low anion_gap_high
    tell_apart:
      neonatal_sepsis: Ammonia is very high, with alkalosis.
    tests: Ammonia; Blood gas; Plasma amino acids and urine orotic acid
    treatment: Stop protein, give glucose and nitrogen scavengers, and dialyze if severe.
    refer: To the emergency department now.
    return_if: Vomiting or confusion.
    exclude_by: A normal ammonia during symptoms.
    not_excluded_by: Normal liver tests or a normal newborn screen.
  gaucher_disease:
    name: Gaucher disease
    synonyms: Glucocerebrosidase deficiency; Glucosylceramidase deficiency
    broader: Lysosomal storage disease
    icd10: E75.22
    subcategory: Metabolism and nutrition
    prevalence: 0.000003
    age: 3mo-75y
    peak: 5y-40y
    female_share: 0.5
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A very large spleen comes with bone pain, bruising and tiredness.
    presents: splenomegaly bone_pain fatigue
    findings:
      always: splenomegaly
      usually: hepatomegaly platelets_low hemoglobin_low storage_cells fatigue
      often: bone_pain easy_bruising ashkenazi_ancestry abdominal_distension
      sometimes: femoral_head_abnormal pancytopenia short_stature
      against: fever
    tell_apart:
      chronic_myeloid_leukemia: The white count is not raised, and the bones are affected.
    tests: Glucocerebrosidase activity; Bone MRI
    treatment: Enzyme replacement.
    refer: To metabolic medicine.
    return_if: Severe bone or abdominal pain.
  fabry_disease:
    name: Fabry disease
    synonyms: Anderson-Fabry disease; Alpha-galactosidase A deficiency
    broader: Lysosomal storage disease
    icd10: E75.21
    subcategory: Metabolism and nutrition
    prevalence: 0.000002
    age: 4y-70y
    peak: 8y-35y
    female_share: 0.25
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: A boy has burning hands and feet in the heat, sweats little and has dark red spots round the groin.
    presents: burning_pain foot_pain
    findings:
      usually: burning_pain foot_pain angiokeratomas
      often: hand_pain reduced_sweating heat_intolerance urine_protein recurrent_episodes
      sometimes: creatinine_high ecg_lvh abdominal_pain family_kidney_disease history_stroke
    tell_apart:
      peripheral_neuropathy: It starts in youth, with angiokeratomas and proteinuria.
    tests: Alpha-galactosidase activity; Gene testing; Urine protein; Echocardiogram
    treatment: Enzyme replacement and treatment of nerve pain.
    drug_classes: anticonvulsant
    refer: To metabolic medicine.
    return_if: Stroke symptoms or palpitations.
  hurler_syndrome:
    name: Hurler syndrome
    synonyms: Mucopolysaccharidosis type I; Alpha-L-iduronidase deficiency; Hurler disease
    broader: Lysosomal storage disease; Mucopolysaccharidosis
    icd10: E76.01
    subcategory: Metabolism and nutrition
    prevalence: 0.000002
    age: 2mo-20y
    peak: 6mo-3y
    female_share: 0.5
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: A toddler's face coarsens, with stiff joints, a big liver, hernias and slowing development.
    presents: developmental_delay coarse_features
    findings:
      usually: coarse_features developmental_delay hepatomegaly splenomegaly
      often: hazy_cornea joint_stiffness short_stature large_head history_ear_infections history_hernia
      sometimes: hearing_loss heart_murmur snoring spinal_curve
    tell_apart:
      congenital_hypothyroidism: The liver and spleen are large and the bones abnormal.
    tests: Urine glycosaminoglycans; Enzyme assays; Skeletal survey
    treatment: Enzyme replacement or early stem cell transplant.
    refer: To metabolic medicine.
    return_if: Breathing trouble or weakness.
  lesch_nyhan_syndrome:
    name: Lesch-Nyhan syndrome
    synonyms: HGPRT deficiency; Hypoxanthine-guanine phosphoribosyltransferase deficiency
    broader: Inborn error of metabolism
    icd10: E79.1
    subcategory: Metabolism and nutrition
    prevalence: 0.000001
    age: 2mo-25y
    peak: 6mo-6y
    female_share: 0
    onset: gradual
    duration: 3mo-6y
    urgency: routine
    picture: A boy with delay and writhing movements bites his own lips and fingers, and has high urate.
    presents: developmental_delay self_biting
    findings:
      always: urate_high developmental_delay
      usually: self_biting
      often: dystonic_posturing chorea spasticity self_harm floppy_infant
      sometimes: aggression history_kidney_stones tophi mcv_high
    tell_apart:
      cerebral_palsy: There is self-injury and high urate.
    tests: Urate; HPRT activity
    treatment: Allopurinol, fluids and protection from injury.
    drug_classes: allopurinol
    refer: To metabolic medicine.
    return_if: Blood in the urine.
  alkaptonuria:
    name: Alkaptonuria
    synonyms: Ochronosis; Homogentisate oxidase deficiency
    broader: Inborn error of metabolism
    icd10: E70.29
    subcategory: Metabolism and nutrition
    prevalence: 0.000001
    age: 0d-85y
    peak: 30y-60y
    female_share: 0.45
    onset: gradual
    duration: 6mo-30y
    urgency: routine
    picture: Urine darkens on standing, and in mid-life the ears and sclerae turn blue-black and the spine stiffens.
    presents: joint_pain back_pain dark_urine
    findings:
      usually: urine_blackens dark_urine back_pain joint_pain
      often: skin_darkening reduced_spinal_mobility imaging_disc_degeneration xray_osteoarthritis
      sometimes: history_kidney_stones ejection_murmur
    tell_apart:
      axial_spondyloarthritis: The discs calcify and cartilage is pigmented.
    tests: Urine homogentisic acid; Spine X-ray
    treatment: Nitisinone and joint care.
    drug_classes: paracetamol
    refer: To metabolic medicine.
    return_if: Breathlessness or tendon pain.
  beriberi:
    name: Beriberi
    broader: Vitamin deficiency; Thiamine deficiency; Vitamin B1 deficiency
    includes: Wet beriberi; Dry beriberi
    icd10: E51.11 E51.12
    subcategory: Metabolism and nutrition
    prevalence: 0.000005
    age: 1mo-95y
    peak: 30y-70y
    female_share: 0.4
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    emergency_if: dyspnea confusion hypotension
    picture: A poorly fed person has numb, weak legs, or warm, swollen heart failure.
    presents: numbness bilateral_leg_swelling dyspnea
    findings:
      usually: poor_diet stocking_numbness numbness hyporeflexia
      often: heavy_alcohol_use bilateral_leg_weakness bilateral_leg_swelling tachycardia dyspnea muscle_wasting
      sometimes: lactate_high xray_cardiomegaly collapsing_pulse history_gastric_surgery
    tell_apart:
      peripheral_neuropathy: There is malnutrition, with high-output failure.
    tests: Thiamine level; Lactate; Echocardiogram
    treatment: Parenteral thiamine at once, before or with any glucose. Never delay glucose in hypoglycemia.
    refer: Same-day care for heart failure or confusion.
    return_if: Breathlessness or confusion.
  vitamin_a_deficiency:
    name: Vitamin A deficiency
    synonyms: Hypovitaminosis A; Retinol deficiency
    broader: Vitamin deficiency
    includes: Xerophthalmia
    icd10: E50.9
    subcategory: Metabolism and nutrition
    prevalence: 0.000004
    age: 6mo-95y
    peak: 1y-60y
    female_share: 0.5
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: A malnourished or malabsorbing patient cannot see at dusk and has dry eyes and rough skin.
    presents: night_vision_loss dry_eyes
    findings:
      usually: night_vision_loss dry_eyes
      often: bitot_spots dry_skin poor_diet rough_follicular_bumps
      sometimes: steatorrhea history_gastric_surgery history_cystic_fibrosis recurrent_infections hazy_cornea
    tell_apart:
      retinitis_pigmentosa: The eyes are dry and there is a nutritional cause.
    tests: Serum retinol; Eye examination
    treatment: Replace vitamin A and treat the cause. High doses harm the fetus, so take advice in pregnancy.
    refer: To ophthalmology, at once if the cornea is cloudy.
    return_if: Eye pain or clouding.
  zinc_deficiency:
    name: Zinc deficiency
    synonyms: Hypozincemia
    includes: Acrodermatitis enteropathica
    icd10: E60 E83.2
    subcategory: Metabolism and nutrition
    prevalence: 0.000008
    age: 1mo-95y
    peak: 2mo-3y
    female_share: 0.5
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: After weaning, or on tube feeds, there is a sharp-edged crusted rash round the mouth, anus and hands,
      with diarrhea and hair loss.
    presents: rash diarrhea
    findings:
      always: rash
      usually: periorificial_rash
      often: diarrhea hair_loss diaper_area_rash scaly_rash face_rash well_demarcated_rash alp_low failure_to_thrive
      sometimes: irritability taste_change slow_healing history_ibd
    tell_apart:
      diaper_dermatitis: The face and hands are involved, and creams fail.
    tests: Plasma zinc; Alkaline phosphatase
    treatment: Oral zinc.
    refer: To dermatology or pediatrics.
    return_if: No improvement within two weeks.
  hypophosphatemic_rickets:
    name: Hypophosphatemic rickets
    synonyms: X-linked hypophosphatemia; Vitamin D-resistant rickets; X-linked hypophosphatemic rickets
    broader: Rickets
    icd10: E83.31
    subcategory: Metabolism and nutrition
    prevalence: 0.000004
    age: 6mo-50y
    peak: 1y-6y
    female_share: 0.6
    onset: gradual
    duration: 3mo-6y
    urgency: routine
    picture: A short toddler's legs bow despite vitamin D, with low phosphate and normal calcium.
    presents: bowed_legs short_stature
    findings:
      always: phosphate_low
      usually: bowed_legs short_stature alp_high
      often: gait_disturbance bone_pain bone_deformity
      sometimes: frontal_bossing poor_dentition
      against: calcium_low vitamin_d_low
    tell_apart:
      rickets: Vitamin D and calcium are normal and phosphate is lost in the urine.
    tests: Phosphate, calcium, PTH and vitamin D; Urine phosphate; PHEX testing
    treatment: Burosumab, or phosphate with calcitriol.
    refer: To pediatric endocrinology.
    return_if: Dental abscess or limb pain.
  hypoparathyroidism:
    name: Hypoparathyroidism
    synonyms: Parathyroid insufficiency; Primary hypoparathyroidism
    broader: Hypocalcemia
    includes: Postsurgical hypoparathyroidism; Autoimmune hypoparathyroidism
    icd10: E20.9 E89.2
    subcategory: Calcium and bone
    prevalence: 0.00002
    age: 0d-100y
    peak: 25y-70y
    female_share: 0.72
    onset: either
    duration: 6h-2y
    urgency: urgent
    emergency_if: tetany seizure stridor ecg_long_qt
    picture: After neck surgery there are tingling lips and hand spasms, with low calcium, high phosphate and low PTH.
    presents: numbness muscle_cramps tetany
    findings:
      always: calcium_low pth_low
      usually: phosphate_high numbness history_thyroid_surgery
      often: tetany muscle_cramps lip_numbness recent_surgery
      sometimes: ecg_long_qt seizure fatigue
      occasionally: brain_calcifications
      against: pth_high
    tell_apart:
      hypocalcemia: PTH is low and phosphate is high.
    tests: Calcium, phosphate, magnesium and PTH; ECG
    treatment: Calcium and calcitriol, intravenously for tetany.
    refer: To endocrinology, or emergency care for tetany.
    return_if: Spasms, noisy breathing or a seizure.
  pseudohypoparathyroidism:
    name: Pseudohypoparathyroidism
    synonyms: PTH resistance
    includes: Albright hereditary osteodystrophy
    icd10: E20.1
    subcategory: Calcium and bone
    prevalence: 0.000002
    age: 0d-50y
    peak: 3y-18y
    female_share: 0.6
    onset: gradual
    duration: 1w-10y
    urgency: routine
    emergency_if: tetany seizure stridor
    picture: A short, round-faced child with short knuckles has low calcium despite a high PTH.
    presents: muscle_cramps short_stature seizure
    findings:
      always: pth_high
      usually: calcium_low phosphate_high short_metacarpals short_stature
      often: obesity moon_face learning_difficulty tetany muscle_cramps
      sometimes: seizure tsh_high brain_calcifications
      against: creatinine_high
    tell_apart:
      hypoparathyroidism: PTH is high.
    tests: Calcium, phosphate, PTH and TSH; GNAS testing
    treatment: Calcium and calcitriol.
    refer: To endocrinology.
    return_if: Spasms or seizures.
  secondary_hyperparathyroidism:
    name: Secondary hyperparathyroidism
    synonyms: Renal hyperparathyroidism
    broader: Hyperparathyroidism
    includes: Renal osteodystrophy
    icd10: N25.81
    subcategory: Calcium and bone
    prevalence: 0.00003
    age: 2y-100y
    peak: 40y-80y
    female_share: 0.5
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: A patient with kidney failure has bone pain and itch, with high PTH and phosphate and a low or normal
      calcium.
    presents: bone_pain
    findings:
      always: pth_high
      usually: history_kidney_disease creatinine_high phosphate_high alp_high
      often: bone_pain calcium_low dialysis vitamin_d_low
      sometimes: generalized_itch proximal_weakness recent_fracture
      against: calcium_high
    tell_apart:
      primary_hyperparathyroidism: Calcium is not high, and the kidneys have failed.
    tests: Calcium, phosphate, PTH and vitamin D
    treatment: Phosphate binders, active vitamin D and a calcimimetic.
    refer: To nephrology.
    return_if: A fracture or painful skin ulcers.
  familial_hypocalciuric_hypercalcemia:
    name: Familial hypocalciuric hypercalcemia
    synonyms: FHH; Familial benign hypercalcemia
    icd10: E83.52
    subcategory: Calcium and bone
    prevalence: 0.000004
    age: 0d-90y
    peak: 15y-50y
    female_share: 0.5
    onset: gradual
    duration: 1w-20y
    urgency: routine
    picture: A well person has mildly high calcium, as do relatives, with very little in the urine.
    presents: calcium_high abnormal_test_referral
    findings:
      always: calcium_high urine_calcium_low
      usually: asymptomatic
      often: abnormal_test_referral routine_checkup
      sometimes: pth_high magnesium_high
      against: history_kidney_stones bone_pain pth_low
    tell_apart:
      primary_hyperparathyroidism: Urine calcium is low.
    tests: Calcium to creatinine clearance ratio; CASR testing
    treatment: Reassure, and avoid parathyroid surgery.
    refer: To endocrinology.
    return_if: Thirst or abdominal pain.
  painless_thyroiditis:
    name: Painless thyroiditis
    synonyms: Silent thyroiditis; Subacute lymphocytic thyroiditis; Painless sporadic thyroiditis
    broader: Thyroiditis
    icd10: E06.2
    subcategory: Thyroid
    prevalence: 0.000025
    age: 12y-85y
    peak: 28y-55y
    female_share: 0.7
    onset: gradual
    duration: 1w-3mo
    urgency: routine
    picture: A few weeks of mild overactivity come with a small painless goiter and a low uptake.
    presents: palpitations weight_loss
    findings:
      always: tsh_low
      usually: free_t4_high thyroid_uptake_low palpitations
      often: goiter thyroid_antibodies heat_intolerance weight_loss tremor anxiety tachycardia
      occasionally: on_lithium
      against: proptosis thyroid_tenderness postpartum esr_high
    tell_apart:
      graves_disease: Uptake is low and the eyes are normal.
    tests: Thyroid tests with receptor antibodies; Uptake scan
    treatment: A beta blocker, and repeat tests for a hypothyroid phase.
    drug_classes: beta_blocker
    refer: To endocrinology if it persists.
    return_if: A racing pulse or marked tiredness.
  exogenous_thyrotoxicosis:
    name: Exogenous thyrotoxicosis
    synonyms: Factitious thyrotoxicosis; Thyrotoxicosis factitia; Exogenous hyperthyroidism; Factitious
      hyperthyroidism
    includes: Levothyroxine over-replacement
    icd10: E05.40
    subcategory: Thyroid
    prevalence: 0.00002
    age: 12y-100y
    peak: 20y-70y
    female_share: 0.82
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: There is overactivity with a small, impalpable gland, in someone with access to thyroid hormone.
    presents: palpitations weight_loss
    findings:
      always: tsh_low
      usually: free_t4_high thyroglobulin_low thyroid_uptake_low weight_loss palpitations
      often: on_thyroxine tremor tachycardia heat_intolerance
      sometimes: liver_toxic_supplement weight_loss_pills healthcare_worker insomnia
      against: goiter proptosis
    tell_apart:
      painless_thyroiditis: Thyroglobulin is low and there is no goiter.
    tests: Thyroid tests; Thyroglobulin; Uptake scan
    treatment: Stop or reduce the hormone, with a beta blocker if needed.
    drug_classes: beta_blocker
    refer: To endocrinology.
    return_if: Chest pain or an irregular pulse.
  multiple_endocrine_neoplasia_type_1:
    name: Multiple endocrine neoplasia type 1
    synonyms: MEN1; MEN 1; Wermer syndrome; MEN type 1; Multiple endocrine neoplasia type I
    broader: Multiple endocrine neoplasia
    icd10: E31.21
    subcategory: Adrenal and pituitary
    prevalence: 0.000003
    age: 8y-80y
    peak: 20y-50y
    female_share: 0.53
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: High calcium comes with stubborn ulcers or low glucose and a pituitary tumor, often in a family.
    presents: abdominal_pain calcium_high galactorrhea
    findings:
      always: calcium_high
      usually: pth_high family_endocrine_tumors
      often: history_kidney_stones history_peptic_ulcer pituitary_mass_imaging prolactin_high pancreatic_mass
        abdominal_pain
      sometimes: galactorrhea missed_period diarrhea glucose_low headache
    tell_apart:
      primary_hyperparathyroidism: The pancreas or pituitary is also involved.
    tests: Calcium, PTH, prolactin and gastrin; MRI; MEN1 testing
    treatment: Treat each tumor and screen relatives.
    drug_classes: ppi
    refer: To endocrinology.
    return_if: Black stools, faints or loss of vision.
  multiple_endocrine_neoplasia_type_2a:
    name: Multiple endocrine neoplasia type 2A
    synonyms: MEN2A; MEN 2A; Sipple syndrome; Multiple endocrine neoplasia 2A; Multiple endocrine neoplasia type IIA;
      Multiple endocrine neoplasia IIA
    broader: Multiple endocrine neoplasia; Multiple endocrine neoplasia type 2
    icd10: E31.22
    subcategory: Adrenal and pituitary
    prevalence: 0.000003
    age: 2y-75y
    peak: 12y-45y
    female_share: 0.5
    onset: gradual
    duration: 1mo-5y
    urgency: urgent
    picture: A young person with a thyroid lump has spells of headache and sweating, with high calcium.
    presents: thyroid_nodule adrenergic_spells neck_lump
    findings:
      usually: calcitonin_high thyroid_nodule family_endocrine_tumors
      often: metanephrines_high high_blood_pressure adrenergic_spells neck_lump adrenal_mass_imaging headache
        palpitations
      sometimes: calcium_high pth_high diarrhea sweating
      against: mucosal_neuromas
    tell_apart:
      pheochromocytoma: There is also medullary thyroid cancer.
    tests: Calcitonin; Metanephrines; Calcium; RET testing
    treatment: Remove any pheochromocytoma first, then the thyroid. Screen relatives.
    drug_classes: alpha_blocker
    refer: To endocrinology urgently.
    return_if: Severe headache or chest pain.
  autoimmune_polyglandular_syndrome:
    name: Autoimmune polyglandular syndrome
    synonyms: Autoimmune polyendocrine syndrome; Polyglandular autoimmune syndrome
    includes: Autoimmune polyendocrine syndrome type 2; Schmidt syndrome; Autoimmune polyendocrine syndrome type 1
    icd10: E31.0
    subcategory: Adrenal and pituitary
    prevalence: 0.000003
    age: 2y-75y
    peak: 15y-50y
    female_share: 0.72
    onset: gradual
    duration: 2mo-3y
    urgency: urgent
    emergency_if: hypotension glucose_low confusion
    picture: Adrenal failure develops in someone with autoimmune thyroid disease or type 1 diabetes.
    presents: fatigue weight_loss
    findings:
      usually: cortisol_low fatigue skin_darkening thyroid_antibodies
      often: history_type_1_diabetes history_hypothyroidism tsh_high weight_loss sodium_low hypotension
      sometimes: depigmented_patches potassium_high glucose_low recurrent_thrush calcium_low family_autoimmune
    tell_apart:
      adrenal_insufficiency: Two or more glands have failed.
    tests: Morning cortisol and ACTH; TSH; Glucose, calcium and B12
    treatment: Replace steroid before thyroxine.
    drug_classes: corticosteroid thyroxine
    refer: To endocrinology urgently.
    return_if: Vomiting or collapse.
  sheehan_syndrome:
    name: Sheehan syndrome
    synonyms: Postpartum pituitary necrosis; Postpartum hypopituitarism
    broader: Hypopituitarism
    icd10: E23.0
    subcategory: Adrenal and pituitary
    prevalence: 0.000005
    age: 15y-65y
    peak: 22y-42y
    female_share: 1
    onset: gradual
    duration: 1w-10y
    urgency: urgent
    emergency_if: hypotension glucose_low confusion
    picture: After a birth with heavy bleeding the milk never comes, periods do not return and she is cold and
      exhausted.
    presents: fatigue missed_period failure_to_lactate
    findings:
      usually: past_obstetric_hemorrhage failure_to_lactate missed_period fatigue free_t4_low cortisol_low
      often: birth_in_past_year cold_intolerance reduced_body_hair hypotension
      sometimes: sodium_low low_libido pallor
      against: skin_darkening tsh_high
    tell_apart:
      postpartum_thyroiditis: Lactation failed after a hemorrhage, and TSH is not raised.
    tests: Cortisol, free T4, prolactin and gonadotropins; Pituitary MRI
    treatment: Hydrocortisone first, then thyroxine and estrogen.
    drug_classes: corticosteroid thyroxine estrogen
    refer: To endocrinology urgently.
    return_if: Vomiting or collapse.
  craniopharyngioma:
    name: Craniopharyngioma
    synonyms: Rathke pouch tumor
    broader: Brain tumor
    includes: Adamantinomatous craniopharyngioma
    icd10: D44.4
    subcategory: Adrenal and pituitary
    prevalence: 0.000005
    age: 1y-80y
    peak: 5y-15y
    female_share: 0.5
    onset: gradual
    duration: 2mo-3y
    urgency: urgent
    emergency_if: reduced_consciousness papilledema hypotension
    picture: A child who has stopped growing has headaches, bumps into things and is very thirsty.
    presents: headache short_stature visual_field_loss
    findings:
      always: imaging_brain_mass
      usually: calcified_suprasellar_mass pituitary_mass_imaging headache
      often: bitemporal_field_loss visual_field_loss short_stature vomiting delayed_puberty
      sometimes: polyuria polydipsia papilledema weight_gain blurred_vision
    tell_apart:
      nonfunctioning_pituitary_adenoma: The mass is cystic and calcified, often in a child.
    tests: MRI and CT; Visual fields; Pituitary hormones
    treatment: Replace hormones, then surgery.
    drug_classes: corticosteroid
    refer: To neurosurgery urgently.
    return_if: Drowsiness or worse vision.
  nonfunctioning_pituitary_adenoma:
    name: Nonfunctioning pituitary adenoma
    synonyms: Non-secreting pituitary adenoma; Nonfunctioning pituitary macroadenoma
    broader: Pituitary adenoma; Pituitary macroadenoma; Pituitary tumor
    includes: Null cell adenoma
    icd10: D35.2
    subcategory: Adrenal and pituitary
    prevalence: 0.000015
    age: 16y-95y
    peak: 40y-75y
    female_share: 0.45
    onset: gradual
    duration: 2mo-4y
    urgency: urgent
    emergency_if: thunderclap_headache hypotension
    picture: An adult slowly loses side vision, with dull headache, tiredness and low libido.
    presents: visual_field_loss headache
    findings:
      always: pituitary_mass_imaging
      usually: visual_field_loss
      often: bitemporal_field_loss headache fatigue low_libido blurred_vision
      sometimes: testosterone_low prolactin_high missed_period free_t4_low
      against: enlarging_hands_feet galactorrhea
    tell_apart:
      prolactinoma: Prolactin is normal or only mildly raised.
    tests: Pituitary MRI; Visual fields; Pituitary hormones
    treatment: Transsphenoidal surgery if vision is threatened, and hormone replacement.
    refer: To endocrinology and neurosurgery.
    return_if: Sudden headache or loss of vision.
  vipoma:
    name: VIPoma
    synonyms: Verner-Morrison syndrome; WDHA syndrome; Pancreatic cholera; Vasoactive intestinal peptide-secreting
      tumor
    broader: Pancreatic neuroendocrine tumor
    icd10: C25.4
    subcategory: Adrenal and pituitary
    prevalence: 0.0000015
    age: 2y-90y
    peak: 30y-65y
    female_share: 0.55
    onset: gradual
    duration: 1mo-3y
    urgency: urgent
    picture: Liters of watery stool continue despite fasting, with low potassium and flushing.
    presents: diarrhea
    findings:
      always: diarrhea watery_diarrhea
      usually: chronic_diarrhea secretory_diarrhea potassium_low dehydration pancreatic_mass
      often: weight_loss weakness flushing muscle_cramps bicarbonate_low
      sometimes: calcium_high glucose_high
      against: bloody_diarrhea wheeze
    tell_apart:
      carcinoid_syndrome: The volume is huge, with low potassium and no wheeze.
    tests: Electrolytes; Plasma VIP; Pancreatic imaging
    treatment: Replace fluid and potassium, give octreotide and resect.
    refer: To endocrinology urgently.
    return_if: Faintness or weakness.
  glucagonoma:
    name: Glucagonoma
    synonyms: Glucagonoma syndrome; Alpha cell tumor
    broader: Pancreatic neuroendocrine tumor
    icd10: C25.4
    subcategory: Adrenal and pituitary
    prevalence: 0.000001
    age: 20y-90y
    peak: 45y-70y
    female_share: 0.53
    onset: gradual
    duration: 3mo-4y
    urgency: urgent
    picture: A spreading, crusting rash of the groin and face comes with new diabetes and weight loss.
    presents: rash weight_loss
    findings:
      usually: migratory_necrolytic_rash rash weight_loss glucose_high pancreatic_mass
      often: new_onset_diabetes glossitis hemoglobin_low skin_fold_rash angular_cheilitis
      sometimes: diarrhea history_vte low_mood
    tell_apart:
      zinc_deficiency: There is diabetes and a pancreatic mass.
    tests: Plasma glucagon; Pancreatic imaging
    treatment: Octreotide, nutrition, clot prevention and resection.
    drug_classes: anticoagulant
    refer: To endocrinology urgently.
    return_if: Leg swelling or breathlessness.
  kallmann_syndrome:
    name: Kallmann syndrome
    synonyms: Hypogonadotropic hypogonadism with anosmia; Olfactogenital dysplasia
    broader: Hypogonadotropic hypogonadism
    icd10: E23.0
    subcategory: Growth and sex hormones
    prevalence: 0.000005
    age: 10y-45y
    peak: 14y-22y
    female_share: 0.2
    onset: gradual
    duration: 1y-10y
    urgency: routine
    picture: A teenager of normal height has not entered puberty and has never been able to smell.
    presents: delayed_puberty primary_amenorrhea
    findings:
      always: delayed_puberty
      usually: smell_loss small_testes testosterone_low reduced_body_hair
      often: empty_scrotum
      sometimes: primary_amenorrhea infertility cleft_palate low_libido
      against: fsh_high
    tell_apart:
      constitutional_growth_delay: Smell is absent and height is normal.
    tests: LH, FSH and sex steroids; MRI of the olfactory bulbs
    treatment: Sex steroids, and gonadotropins for fertility.
    refer: To endocrinology.
    return_if: Headache or visual change.
  androgen_insensitivity_syndrome:
    name: Androgen insensitivity syndrome
    synonyms: Testicular feminization; Morris syndrome
    broader: Disorder of sex development
    includes: Complete androgen insensitivity syndrome
    icd10: E34.50
    subcategory: Growth and sex hormones
    prevalence: 0.000006
    age: 0d-40y
    peak: 14y-20y
    female_share: 1
    onset: gradual
    duration: 6mo-6y
    urgency: routine
    picture: A girl with normal breasts has no periods, almost no pubic hair and no uterus.
    presents: primary_amenorrhea
    findings:
      always: primary_amenorrhea absent_uterus xy_karyotype
      usually: reduced_body_hair
      sometimes: groin_lump history_hernia tall_thin_build dyspareunia infertility
      against: hirsutism pelvic_pain
    tell_apart:
      mullerian_agenesis: Pubic hair is scant and the karyotype is XY.
    tests: Pelvic ultrasound; Karyotype; Testosterone
    treatment: Counseling, with gonadectomy considered after puberty and then estrogen.
    drug_classes: estrogen
    refer: To a specialist team.
    return_if: A groin or abdominal lump.
  mullerian_agenesis:
    name: Müllerian agenesis
    synonyms: Mayer-Rokitansky-Küster-Hauser syndrome; MRKH syndrome; Mullerian aplasia; Vaginal agenesis
    icd10: Q51.0
    subcategory: Growth and sex hormones
    prevalence: 0.000012
    age: 10y-40y
    peak: 14y-20y
    female_share: 1
    onset: gradual
    duration: 6mo-6y
    urgency: routine
    picture: A girl with normal breasts and pubic hair has no periods and no uterus.
    presents: primary_amenorrhea
    findings:
      always: primary_amenorrhea absent_uterus
      sometimes: dyspareunia penetration_difficulty infertility spinal_curve
      occasionally: pelvic_pain hearing_loss
      against: xy_karyotype reduced_body_hair fsh_high bulging_hymen
    tell_apart:
      androgen_insensitivity_syndrome: Pubic hair and ovaries are normal.
    tests: Pelvic and renal imaging; Karyotype
    treatment: Counseling and vaginal dilation when wanted.
    refer: To adolescent gynecology.
    return_if: Cyclical pelvic pain.
  mccune_albright_syndrome:
    name: McCune-Albright syndrome
    synonyms: Albright syndrome
    icd10: Q78.1
    subcategory: Growth and sex hormones
    prevalence: 0.000002
    age: 0d-25y
    peak: 1y-9y
    female_share: 0.8
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: A little girl has vaginal bleeding, large jagged brown patches and bones that bend or break.
    presents: early_puberty_signs vaginal_bleeding
    findings:
      usually: cafe_au_lait_patches early_puberty_signs fibrous_dysplasia
      often: vaginal_bleeding repeated_fractures bone_pain bone_deformity imaging_ovarian_cyst
      sometimes: limp tsh_low alp_high
    tell_apart:
      precocious_puberty: There are skin patches and bone lesions, with low gonadotropins.
    tests: Estradiol, LH and thyroid tests; Bone imaging
    treatment: An aromatase inhibitor and bone care.
    drug_classes: bisphosphonate
    refer: To pediatric endocrinology.
    return_if: Bone pain or visual change.
  growth_hormone_deficiency:
    name: Growth hormone deficiency
    synonyms: Pituitary dwarfism; Somatotropin deficiency
    icd10: E23.0
    subcategory: Growth and sex hormones
    prevalence: 0.000025
    age: 0d-18y
    peak: 3y-13y
    female_share: 0.38
    onset: gradual
    duration: 6mo-8y
    urgency: routine
    picture: A chubby, young-looking child falls further behind in height each year.
    presents: short_stature
    findings:
      always: short_stature
      usually: slow_growth
      often: overweight delayed_puberty central_obesity
      sometimes: doll_face frontal_bossing glucose_low history_neonatal_jaundice
      occasionally: headache
      against: weight_loss diarrhea
    tell_apart:
      constitutional_growth_delay: The growth rate is slow.
    tests: Growth chart and bone age; IGF-1; TSH and celiac tests; Stimulation test and MRI
    treatment: Growth hormone.
    refer: To pediatric endocrinology.
    return_if: Headache or visual change.
  primary_polydipsia:
    name: Primary polydipsia
    synonyms: Psychogenic polydipsia; Compulsive water drinking
    icd10: R63.1
    subcategory: Fluid and electrolytes
    prevalence: 0.00002
    age: 2y-90y
    peak: 20y-55y
    female_share: 0.55
    onset: gradual
    duration: 1w-3y
    urgency: routine
    emergency_if: seizure confusion
    picture: Someone, often with a psychiatric illness, drinks many liters a day, with dilute urine and a low-normal
      sodium.
    presents: polydipsia polyuria
    findings:
      always: polydipsia polyuria
      usually: dilute_urine
      often: sodium_low history_schizophrenia on_antipsychotic
      sometimes: dry_mouth anxiety confusion headache
      against: sodium_high glucose_high dehydration
    tell_apart:
      diabetes_insipidus: Sodium is low, and urine concentrates when water is withheld.
    tests: Sodium, glucose and calcium; Urine osmolality; Water deprivation test
    treatment: Once diabetes mellitus and insipidus are excluded, reduce intake gradually and review drugs that dry
      the mouth. Correct a low sodium slowly.
    refer: To psychiatry or endocrinology.
    return_if: Confusion or a seizure.
  gitelman_syndrome:
    name: Gitelman syndrome
    synonyms: Familial hypokalemia-hypomagnesemia
    broader: Salt-wasting tubulopathy
    icd10: N25.89
    subcategory: Fluid and electrolytes
    prevalence: 0.000003
    age: 5y-70y
    peak: 12y-35y
    female_share: 0.52
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A young person with normal blood pressure has cramps and salt craving, with low potassium and magnesium.
    presents: muscle_cramps fatigue weakness
    findings:
      always: potassium_low
      usually: magnesium_low bicarbonate_high urine_calcium_low muscle_cramps fatigue
      often: weakness salt_craving polyuria
      sometimes: tetany nocturia
      against: high_blood_pressure on_diuretic vomiting
    tell_apart:
      bartter_syndrome: It presents later, with low magnesium and urine calcium.
    tests: Electrolytes with magnesium; Urine chloride and calcium; Diuretic screen
    treatment: Salt, potassium and magnesium.
    drug_classes: magnesium
    refer: To nephrology.
    return_if: Palpitations or paralysis.
  bartter_syndrome:
    name: Bartter syndrome
    synonyms: Bartter disease
    broader: Salt-wasting tubulopathy
    icd10: E26.81
    subcategory: Fluid and electrolytes
    prevalence: 0.000002
    age: 0d-25y
    peak: 0d-5y
    female_share: 0.5
    onset: gradual
    duration: 1w-4y
    urgency: urgent
    picture: A baby born after polyhydramnios passes much urine and grows poorly, with low potassium and alkalosis.
    presents: polyuria failure_to_thrive
    findings:
      always: potassium_low
      usually: bicarbonate_high polyuria failure_to_thrive chloride_low
      often: polydipsia dehydration uterus_large_for_dates premature_birth vomiting
      sometimes: weakness hearing_loss
      against: high_blood_pressure urine_calcium_low
    tell_apart:
      pyloric_stenosis: Urine output and urine chloride are high.
    tests: Electrolytes; Urine chloride and calcium; Renin and aldosterone
    treatment: Fluids, potassium and indomethacin.
    drug_classes: nsaid
    refer: To pediatric nephrology.
    return_if: Vomiting or drowsiness.
  renal_tubular_acidosis:
    name: Renal tubular acidosis
    includes: Distal renal tubular acidosis; Proximal renal tubular acidosis; Type 4 renal tubular acidosis; Fanconi
      syndrome
    icd10: N25.89
    subcategory: Fluid and electrolytes
    prevalence: 0.000006
    age: 0d-90y
    peak: 1y-55y
    female_share: 0.6
    onset: gradual
    duration: 2w-3y
    urgency: urgent
    picture: Weakness, stones or poor growth come with a normal-gap acidosis and no diarrhea.
    presents: weakness failure_to_thrive
    findings:
      always: bicarbonate_low
      usually: normal_gap_acidosis chloride_high potassium_low ph_low
      often: weakness polyuria history_kidney_stones
      sometimes: failure_to_thrive bone_pain history_autoimmune potassium_high urine_glucose phosphate_low
      against: anion_gap_high diarrhea
    tell_apart:
      hypokalemia: There is a hyperchloremic acidosis with inappropriate urine.
    tests: Electrolytes and gas; Urine pH and anion gap; Kidney ultrasound
    treatment: Correct potassium, then give alkali.
    refer: To nephrology.
    return_if: Paralysis or palpitations.
  hypokalemic_periodic_paralysis:
    name: Hypokalemic periodic paralysis
    synonyms: Familial hypokalemic periodic paralysis
    broader: Periodic paralysis
    includes: Thyrotoxic periodic paralysis
    icd10: G72.3
    subcategory: Fluid and electrolytes
    prevalence: 0.000005
    age: 5y-55y
    peak: 13y-35y
    female_share: 0.15
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: A young man wakes unable to move after exercise or a heavy meal, and recovers within a day.
    presents: weakness
    findings:
      always: weakness potassium_low
      usually: bilateral_leg_weakness hyporeflexia recurrent_episodes proximal_weakness sudden_onset
      often: well_between_episodes strenuous_exercise worse_in_morning ecg_u_waves
      sometimes: tsh_low mediterranean_or_asian_ancestry
      against: numbness sensory_level
    tell_apart:
      guillain_barre_syndrome: Potassium is low and attacks resolve in hours.
    tests: Potassium; Thyroid tests; ECG
    treatment: Small doses of potassium on a monitor, since the level rebounds. Avoid glucose infusions. Propranolol
      only if thyrotoxic.
    drug_classes: beta_blocker
    refer: To the emergency department now.
    return_if: Weakness or palpitations.
    exclude_by: A normal potassium during the weakness.
    not_excluded_by: A normal potassium between attacks.
  multiple_endocrine_neoplasia_type_2b:
    name: Multiple endocrine neoplasia type 2B
    synonyms: MEN2B; MEN 2B; Multiple endocrine neoplasia 2B; Multiple endocrine neoplasia type IIB; Mucosal neuroma
      syndrome
    broader: Multiple endocrine neoplasia; Multiple endocrine neoplasia type 2
    icd10: E31.23
    subcategory: Adrenal and pituitary
    prevalence: 0.000001
    age: 1y-50y
    peak: 6y-25y
    female_share: 0.5
    onset: gradual
    duration: 1mo-5y
    urgency: urgent
    picture: A tall, thin youngster with bumpy lips and tongue has a thyroid lump.
    presents: thyroid_nodule neck_lump mucosal_neuromas
    findings:
      usually: mucosal_neuromas calcitonin_high thyroid_nodule tall_thin_build
      often: long_limbs history_marfan neck_lump constipation metanephrines_high
      sometimes: high_blood_pressure adrenergic_spells joint_hypermobility
      against: calcium_high
    tell_apart:
      multiple_endocrine_neoplasia_type_2a: There are neuromas and a marfanoid build, with normal calcium.
    tests: Calcitonin; Metanephrines; RET testing
    treatment: Exclude pheochromocytoma, then remove the thyroid early.
    drug_classes: alpha_blocker
    refer: To endocrinology urgently.
    return_if: Severe headache or chest pain.
  medullary_thyroid_carcinoma:
    name: Medullary thyroid carcinoma
    synonyms: Medullary thyroid cancer; Medullary carcinoma of the thyroid; C-cell carcinoma
    broader: Thyroid cancer
    icd10: C73
    subcategory: Thyroid
    prevalence: 0.000004
    age: 5y-90y
    peak: 35y-62y
    female_share: 0.58
    onset: gradual
    duration: 1mo-2y
    urgency: urgent
    picture: A firm thyroid lump comes with diarrhea or flushing and a high calcitonin.
    presents: thyroid_nodule neck_lump
    findings:
      always: thyroid_nodule calcitonin_high
      usually: neck_lump
      often: cervical_lymphadenopathy hard_neck_lump
      sometimes: diarrhea flushing family_endocrine_tumors amyloid_on_biopsy hoarseness
      against: tsh_low metanephrines_high
    tell_apart:
      thyroid_cancer: Calcitonin is high.
    tests: Calcitonin and CEA; Needle biopsy; RET testing and metanephrines
    treatment: Total thyroidectomy with node dissection, once pheochromocytoma is excluded.
    refer: To endocrine surgery urgently.
    return_if: Hoarseness or trouble swallowing.
  anaplastic_thyroid_carcinoma:
    name: Anaplastic thyroid carcinoma
    synonyms: Anaplastic thyroid cancer; Undifferentiated thyroid carcinoma
    broader: Thyroid cancer
    icd10: C73
    subcategory: Thyroid
    prevalence: 0.000002
    age: 40y-105y
    peak: 65y-88y
    female_share: 0.65
    onset: gradual
    duration: 2w-3mo
    urgency: urgent
    emergency_if: stridor dyspnea
    picture: A rock-hard mass grows over weeks in an old person's neck, with hoarseness and trouble breathing.
    presents: neck_lump hoarseness
    findings:
      always: neck_lump
      usually: hard_neck_lump rapid_growth thyroid_nodule
      often: hoarseness dysphagia dyspnea goiter cervical_lymphadenopathy weight_loss
      sometimes: stridor neck_pain
      against: calcitonin_high
    tell_apart:
      thyroid_cancer: It grows in weeks and compresses the airway.
    tests: Core biopsy with BRAF; CT; Laryngoscopy
    treatment: Secure the airway and plan urgent combined treatment.
    refer: To a head and neck team today, and at once for stridor or breathlessness.
    return_if: Noisy breathing.
    exclude_by: A core biopsy.
    not_excluded_by: Normal thyroid tests.
  non_thyroidal_illness_syndrome:
    name: Non-thyroidal illness syndrome
    synonyms: Euthyroid sick syndrome; Sick euthyroid syndrome; Low T3 syndrome
    icd10: E07.81
    subcategory: Thyroid
    prevalence: 0.000008
    age: 0d-110y
    peak: 50y-90y
    female_share: 0.5
    onset: gradual
    duration: 2d-6w
    urgency: routine
    picture: A critically ill patient has a low T3 with a normal or low TSH and no thyroid disease.
    presents: t3_low
    findings:
      usually: t3_low recent_hospital_stay
      often: free_t4_low ill_appearance mechanical_ventilation
      sometimes: tsh_low fatigue weight_loss recent_surgery
      against: goiter thyroid_antibodies tsh_high
    tell_apart:
      hypothyroidism: TSH is not raised, and the patient is acutely ill.
    tests: Repeat thyroid tests after recovery
    treatment: Treat the illness, without thyroid hormone.
    refer: To endocrinology if it persists.
    return_if: Cold intolerance or slowing after recovery.
  hunter_syndrome:
    name: Hunter syndrome
    synonyms: Mucopolysaccharidosis type II; Iduronate-2-sulfatase deficiency
    broader: Lysosomal storage disease; Mucopolysaccharidosis
    icd10: E76.1
    subcategory: Metabolism and nutrition
    prevalence: 0.000001
    age: 6mo-25y
    peak: 2y-6y
    female_share: 0
    onset: gradual
    duration: 3mo-4y
    urgency: routine
    picture: A boy with a coarse face, stiff joints and a big liver is hyperactive and deaf, with clear corneas.
    presents: developmental_delay coarse_features
    findings:
      usually: coarse_features hepatomegaly developmental_delay joint_stiffness
      often: splenomegaly aggression hyperactivity hearing_loss large_head short_stature
      sometimes: papules history_hernia
      against: hazy_cornea
    tell_apart:
      hurler_syndrome: The corneas are clear.
    tests: Urine glycosaminoglycans; Enzyme assay
    treatment: Enzyme replacement.
    refer: To metabolic medicine.
    return_if: Breathing trouble.
