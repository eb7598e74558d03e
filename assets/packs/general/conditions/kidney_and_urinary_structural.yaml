# Model-written; not reviewed by clinicians.
category: Kidney and urology
conditions:
  membranous_nephropathy:
    name: Membranous nephropathy
    synonyms: Membranous glomerulonephritis; Membranous glomerulopathy
    broader: Nephrotic syndrome
    icd10: N04.20
    subcategory: Glomerular disease
    prevalence: very_rare
    age: 10y-95y
    peak: 40y-68y
    female_share: 0.35
    onset: gradual
    duration: 2w-8mo
    urgency: urgent
    picture: A middle-aged adult slowly swells with heavy proteinuria, and is prone to clots.
    presents: bilateral_leg_swelling frothy_urine
    findings:
      always: urine_protein
      usually: heavy_proteinuria albumin_low bilateral_leg_swelling pla2r_or_spikes cholesterol_high
      often: frothy_urine weight_gain
      sometimes: history_cancer hepatitis_b_antigen flank_pain history_vte on_nsaid
      against: red_cell_casts
    tell_apart:
      minimal_change_disease: It is gradual, in an adult, with PLA2R antibody.
    tests: Urine protein; PLA2R antibody; Hepatitis and cancer screening; Biopsy
    treatment: An ACE inhibitor and diuretic, with rituximab if at high risk.
    drug_classes: ace_inhibitor diuretic immunosuppressant
    refer: To nephrology.
    return_if: Flank pain or breathlessness.
  focal_segmental_glomerulosclerosis:
    name: Focal segmental glomerulosclerosis
    synonyms: FSGS; Focal glomerulosclerosis; Focal segmental glomerular sclerosis
    broader: Nephrotic syndrome
    includes: HIV-associated nephropathy
    icd10: N04.1
    subcategory: Glomerular disease
    prevalence: very_rare
    age: 2y-85y
    peak: 18y-52y
    female_share: 0.4
    onset: gradual
    duration: 2w-8mo
    urgency: urgent
    picture: Heavy proteinuria comes with hypertension and falling kidney function, often with HIV, obesity or African
      ancestry.
    presents: bilateral_leg_swelling frothy_urine
    findings:
      always: urine_protein
      usually: heavy_proteinuria segmental_sclerosis bilateral_leg_swelling albumin_low
      often: high_blood_pressure creatinine_high african_ancestry frothy_urine
      sometimes: history_hiv obesity injecting_drug_use history_sickle_cell
      against: complement_low
    tell_apart:
      minimal_change_disease: There is hypertension and a poor response to steroids.
    tests: Urine protein; HIV test; Biopsy
    treatment: An ACE inhibitor, with immunosuppression only for primary disease.
    drug_classes: ace_inhibitor corticosteroid
    refer: To nephrology.
    return_if: Less urine or breathlessness.
  membranoproliferative_glomerulonephritis:
    name: Membranoproliferative glomerulonephritis
    synonyms: MPGN; Mesangiocapillary glomerulonephritis
    broader: Glomerulonephritis
    includes: C3 glomerulopathy; Dense deposit disease
    icd10: N05.5
    subcategory: Glomerular disease
    prevalence: 0.000003
    age: 4y-85y
    peak: 8y-50y
    female_share: 0.5
    onset: gradual
    duration: 2w-1y
    urgency: urgent
    picture: Blood and heavy protein in the urine come with a complement that stays low.
    presents: bilateral_leg_swelling hematuria
    findings:
      always: urine_protein
      usually: complement_low urine_blood tram_track_glomeruli
      often: heavy_proteinuria high_blood_pressure bilateral_leg_swelling creatinine_high red_cell_casts hematuria
      sometimes: hepatitis_c_positive cryoglobulins
    tell_apart:
      post_streptococcal_glomerulonephritis: Complement is still low after eight weeks.
    tests: Complement; Hepatitis and paraprotein tests; Biopsy
    treatment: Treat the cause, with an ACE inhibitor.
    drug_classes: ace_inhibitor
    refer: To nephrology.
    return_if: Less urine.
  vesicoureteral_reflux:
    name: Vesicoureteral reflux
    synonyms: VUR; Vesicoureteric reflux
    includes: Reflux nephropathy
    icd10: N13.70
    subcategory: Stones and obstruction
    prevalence: 0.00006
    age: 0d-18y
    peak: 1mo-5y
    female_share: 0.7
    onset: either
    duration: 1d-3y
    urgency: routine
    picture: A young child has repeated feverish urine infections, with dilated or scarred kidneys.
    presents: history_uti fever
    findings:
      always: history_uti
      usually: reflux_on_cystogram recurrent_episodes
      often: fever hydronephrosis urine_culture_positive urine_leukocytes
      sometimes: bedwetting constipation high_blood_pressure flank_pain
    tell_apart:
      infant_urinary_tract_infection: Infections recur and the cystogram shows reflux.
    tests: Kidney ultrasound; Voiding cystourethrogram
    treatment: Treat constipation and infections promptly, with prophylaxis or surgery for high grades.
    drug_classes: antibiotic
    refer: To pediatric urology.
    return_if: Any fever.
  posterior_urethral_valves:
    name: Posterior urethral valves
    synonyms: Congenital posterior urethral valve
    icd10: Q64.2
    subcategory: Stones and obstruction
    prevalence: 0.000015
    age: 0d-10y
    peak: 0d-3mo
    female_share: 0
    onset: gradual
    duration: 1d-3mo
    urgency: emergency
    picture: A baby boy dribbles urine, with a full bladder and two swollen kidneys.
    presents: weak_stream palpable_bladder oliguria
    findings:
      usually: hydronephrosis palpable_bladder keyhole_bladder weak_stream
      often: oligohydramnios creatinine_high abdominal_distension oliguria
      sometimes: respiratory_distress failure_to_thrive history_uti
    tell_apart:
      vesicoureteral_reflux: The bladder is thick and the stream poor.
    tests: Ultrasound; Voiding cystourethrogram; Creatinine
    treatment: Catheterize, correct electrolytes and ablate the valves.
    refer: Pediatric urology now.
    return_if: Fever or no urine.
    exclude_by: A voiding cystourethrogram.
    not_excluded_by: Wet diapers or a normal antenatal scan.
  ureteropelvic_junction_obstruction:
    name: Ureteropelvic junction obstruction
    synonyms: Pelviureteric junction obstruction; UPJ obstruction; PUJ obstruction
    broader: Hydronephrosis
    icd10: Q62.11 N13.0
    subcategory: Stones and obstruction
    prevalence: 0.00002
    age: 0d-70y
    peak: 0d-28y
    female_share: 0.35
    onset: either
    duration: 2h-2y
    urgency: routine
    picture: One kidney is swollen without a stone, and the loin aches after drinking a lot.
    presents: flank_pain hydronephrosis
    findings:
      always: hydronephrosis
      usually: flank_pain recurrent_episodes
      often: pain_after_drinking nausea vomiting well_between_episodes
      sometimes: abdominal_mass hematuria history_uti asymptomatic
      against: urinary_stone_on_imaging
    tell_apart:
      kidney_stones: The pelvis is dilated with a normal ureter and no stone.
    tests: Ultrasound; Diuretic renogram
    treatment: Observe, or pyeloplasty for pain or falling function.
    refer: To urology.
    return_if: Fever with flank pain.
  renal_papillary_necrosis:
    name: Renal papillary necrosis
    synonyms: Papillary necrosis; Necrotizing papillitis
    includes: Analgesic nephropathy
    icd10: N17.2
    subcategory: Stones and obstruction
    prevalence: 0.000004
    age: 10y-95y
    peak: 25y-70y
    female_share: 0.58
    onset: sudden
    duration: 3h-2w
    urgency: urgent
    picture: Blood in the urine and loin pain occur with sickle trait, diabetes or years of painkillers.
    presents: hematuria flank_pain
    findings:
      usually: hematuria urine_blood
      often: flank_pain sloughed_papillae on_nsaid frequent_analgesic_use creatinine_high
      sometimes: history_sickle_cell history_diabetes african_ancestry urine_leukocytes fever
      against: urinary_stone_on_imaging red_cell_casts
    tell_apart:
      kidney_stones: There is no stone, and the calyces are clubbed.
    tests: CT urogram; Urine culture; Sickle test
    treatment: Stop NSAIDs, hydrate and relieve any obstruction.
    refer: To urology or nephrology.
    return_if: Fever or less urine.
  neurogenic_bladder:
    name: Neurogenic bladder
    synonyms: Neuropathic bladder; Neurogenic lower urinary tract dysfunction
    icd10: N31.9
    subcategory: Bladder function
    prevalence: 0.00006
    age: 0d-100y
    peak: 25y-75y
    female_share: 0.48
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A patient with cord disease, multiple sclerosis or long diabetes cannot store or empty urine properly.
    presents: urinary_incontinence urinary_retention
    findings:
      usually: urinary_incontinence incomplete_bladder_emptying
      often: history_uti urinary_retention urinary_urgency urinary_catheter bilateral_leg_weakness
      sometimes: history_multiple_sclerosis history_diabetic_complications hydronephrosis constipation history_stroke
        spasticity
      against: enlarged_prostate
    tell_apart:
      overflow_incontinence: There is a neurological cause.
    tests: Residual volume; Kidney ultrasound and creatinine; Urodynamics
    treatment: Intermittent catheterization, with an antimuscarinic for overactivity.
    drug_classes: anticholinergic
    refer: To urology. A new onset with back pain, leg weakness or saddle numbness needs an emergency MRI.
    return_if: Fever, or new leg weakness.
  hypospadias:
    name: Hypospadias
    synonyms: Congenital hypospadias
    icd10: Q54.9
    subcategory: Male genital
    prevalence: 0.00006
    age: 0d-20y
    peak: 0d-1y
    female_share: 0
    onset: gradual
    duration: 1d-3y
    urgency: routine
    picture: A boy's urethra opens on the underside of the penis, with a hooded foreskin.
    presents: ventral_meatus
    findings:
      always: ventral_meatus
      usually: present_since_birth
      often: curved_erection asymptomatic uncircumcised
      sometimes: split_stream empty_scrotum weak_stream
      against: dysuria fever
    tell_apart:
      phimosis: The foreskin is incomplete and the opening is misplaced.
    tests: Examine both testes; Karyotype if either is missing
    treatment: Do not circumcise. Repair in infancy.
    refer: To pediatric urology. The same day if the testes cannot be felt, to exclude adrenal hyperplasia.
    return_if: A poor stream.
