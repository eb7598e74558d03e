# Model-written; not reviewed by clinicians.
category: Skin
conditions:
  keratoacanthoma:
    name: Keratoacanthoma
    synonyms: Molluscum sebaceum
    broader: Skin tumor
    icd10: L85.8
    subcategory: Skin tumours
    prevalence: rare
    age: 30y-105y
    peak: 55y-85y
    female_share: 0.38
    onset: gradual
    duration: 2w-3mo
    urgency: routine
    picture: A dome with a horny central plug grows within weeks on sun-damaged skin.
    presents: skin_lump
    findings:
      always: skin_lump
      usually: keratin_crater keratotic_nodule rapid_growth
      often: sun_exposure fair_skin
      sometimes: face_lump forearm_lump hand_lump history_skin_cancer outdoor_work immunosuppressed
      against: slow_growing_lesion pearly_nodule
    tell_apart:
      cutaneous_squamous_cell_carcinoma: It is a symmetrical crater that grew in weeks.
    tests: Excision biopsy
    treatment: Excise, since it cannot be told reliably from carcinoma.
    refer: To dermatology urgently.
    return_if: It regrows or bleeds.
  merkel_cell_carcinoma:
    name: Merkel cell carcinoma
    synonyms: Neuroendocrine carcinoma of the skin; Merkel cell cancer
    broader: Skin cancer
    icd10: C4A.9
    subcategory: Skin tumours
    prevalence: 0.000006
    age: 35y-105y
    peak: 65y-92y
    female_share: 0.38
    onset: gradual
    duration: 3w-6mo
    urgency: urgent
    picture: A firm, painless, shiny red-purple nodule grows fast on the head or arm of an older person.
    presents: skin_lump
    findings:
      always: skin_lump
      usually: purple_skin_nodule rapid_growth
      often: sun_exposure fair_skin face_lump
      sometimes: immunosuppressed lymphadenopathy history_skin_cancer
      against: painful_skin_lump central_punctum
    tell_apart:
      basal_cell_carcinoma: It is violet and grows in weeks.
    tests: Biopsy; Node staging
    treatment: Wide excision with sentinel node biopsy and radiotherapy.
    refer: To a skin cancer team urgently.
    return_if: New lumps.
    exclude_by: A biopsy.
    not_excluded_by: A painless lump that looks like a cyst.
  angiosarcoma:
    name: Angiosarcoma
    synonyms: Cutaneous angiosarcoma; Hemangiosarcoma
    broader: Sarcoma
    includes: Lymphangiosarcoma; Stewart-Treves syndrome
    icd10: C49.9
    subcategory: Skin tumours
    prevalence: 0.000003
    age: 25y-105y
    peak: 62y-88y
    female_share: 0.5
    onset: gradual
    duration: 1mo-1y
    urgency: urgent
    picture: A bruise-like patch spreads and forms nodules on an old person's scalp, or on irradiated or swollen skin.
    presents: skin_lump rash
    findings:
      usually: purple_skin_nodule skin_lump progressive_course
      often: history_radiotherapy history_breast_cancer lymph_node_surgery bruising rash
      sometimes: arm_swelling scalp_rash bleeding_lesion non_healing_sore
      against: fever
    tell_apart:
      kaposi_sarcoma: It arises in irradiated, lymphedematous or scalp skin.
    tests: Biopsy; Staging CT
    treatment: Wide excision and radiotherapy.
    refer: To a sarcoma team urgently.
    return_if: Bleeding or breathlessness.
    exclude_by: A deep biopsy.
    not_excluded_by: Looking like a bruise.
  dysplastic_nevus:
    name: Dysplastic nevus
    synonyms: Atypical nevus; Atypical mole; Clark nevus; Atypical melanocytic nevus
    icd10: D22.9
    subcategory: Skin tumours
    prevalence: 0.00015
    age: 10y-90y
    peak: 20y-55y
    female_share: 0.5
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: One of many moles is larger, with a blurred edge and two shades of brown, but is not changing fast.
    presents: pigmented_lesion
    findings:
      always: pigmented_lesion
      usually: irregular_lesion many_moles
      often: fair_skin sun_exposure asymptomatic
      sometimes: back_rash family_skin_cancer changing_mole unchanging_mole
      against: bleeding_lesion non_healing_sore
    tell_apart:
      melanoma: It is stable and resembles the patient's other moles.
    tests: Dermoscopy; Excision if in any doubt
    treatment: Excise if it is changing or cannot be told from melanoma. Sun protection and regular skin checks.
    refer: To dermatology, urgently if it is changing.
    return_if: Any change in size, color or shape.
  sebaceous_hyperplasia:
    name: Sebaceous hyperplasia
    synonyms: Sebaceous gland hyperplasia; Senile sebaceous hyperplasia
    icd10: L73.8
    subcategory: Skin tumours
    prevalence: 0.00008
    age: 25y-100y
    peak: 45y-80y
    female_share: 0.42
    onset: gradual
    duration: 2mo-10y
    urgency: self_care
    picture: Several soft yellow bumps with a central dimple sit on the forehead and cheeks.
    presents: papules
    findings:
      always: papules
      usually: yellow_papules face_rash
      often: umbilicated_papules forehead_rash oily_skin asymptomatic
      sometimes: telangiectasia history_transplant
      against: bleeding_lesion itchy_rash
    tell_apart:
      basal_cell_carcinoma: There are several soft yellow lobules that never bleed.
    tests: Dermoscopy
    treatment: Reassure. Cautery if wanted.
    refer: To dermatology if one is in doubt.
    return_if: One grows or bleeds.
  syringoma:
    name: Syringoma
    synonyms: Syringomas; Eccrine syringoma
    icd10: D23.9
    subcategory: Skin tumours
    prevalence: 0.00003
    age: 10y-80y
    peak: 18y-50y
    female_share: 0.8
    onset: gradual
    duration: 3mo-15y
    urgency: self_care
    picture: Many tiny firm skin-colored bumps lie symmetrically under the eyes.
    presents: papules
    findings:
      always: papules
      usually: skin_colored_papules eyelid_rash face_rash
      often: asymptomatic
      sometimes: cheek_rash mediterranean_or_asian_ancestry slow_growing_lesion
      against: itchy_rash pustules umbilicated_papules
    tell_apart:
      milia: The bumps are skin-colored and have no core.
    tests: Examination; Biopsy if in doubt
    treatment: Reassure. Laser or cautery if wanted.
    refer: To dermatology if wanted.
    return_if: One grows.
  milia:
    name: Milia
    synonyms: Milium; Milk spots; Milium cysts
    icd10: L72.8
    subcategory: Skin tumours
    prevalence: rare
    age: 0d-90y
    peak: 0d-40y
    female_share: 0.55
    onset: gradual
    duration: 1d-1y
    urgency: self_care
    picture: Pinhead pearly white bumps dot the nose, cheeks or eyelids, without redness.
    presents: papules
    findings:
      always: papules
      usually: tiny_white_cysts face_rash
      often: asymptomatic cheek_rash nose_rash
      sometimes: eyelid_rash present_since_birth
      against: red_rash pustules itchy_rash fever
    tell_apart:
      neonatal_acne: There is no redness or pus.
    tests: Examination
    treatment: Leave alone in babies. Extract in adults if wanted.
    refer: None is needed.
    return_if: Redness or blisters.
  dermatosis_papulosa_nigra:
    name: Dermatosis papulosa nigra
    icd10: L82.1
    subcategory: Skin tumours
    prevalence: 0.00004
    age: 12y-100y
    peak: 30y-70y
    female_share: 0.68
    onset: gradual
    duration: 6mo-20y
    urgency: self_care
    picture: A dark-skinned adult slowly gains many small, smooth, dark bumps on the cheeks and neck.
    presents: papules pigmented_lesion
    findings:
      always: papules
      usually: dark_facial_papules face_rash african_ancestry pigmented_lesion
      often: cheek_rash asymptomatic slow_growing_lesion
      sometimes: neck_rash stalked_growth
      against: bleeding_lesion
    tell_apart:
      seborrheic_keratosis: The lesions are tiny, many and on the face.
    tests: Examination
    treatment: Reassure. Light cautery if wanted.
    refer: To dermatology if wanted.
    return_if: One changes.
  xanthelasma:
    name: Xanthelasma
    synonyms: Xanthelasma palpebrarum; Eyelid xanthoma
    broader: Xanthoma
    icd10: H02.60
    subcategory: Skin tumours
    prevalence: 0.00005
    age: 20y-100y
    peak: 40y-70y
    female_share: 0.62
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Soft flat yellow patches grow slowly at the inner ends of the eyelids.
    presents: eyelid_rash eyelid_yellow_plaques
    findings:
      always: xanthomas
      usually: eyelid_yellow_plaques eyelid_rash plaques
      often: cholesterol_high asymptomatic history_hyperlipidemia
      sometimes: family_hyperlipidemia slow_growing_lesion
      against: itchy_rash eye_redness
    tell_apart:
      syringoma: They are flat yellow plaques.
    tests: Lipid profile
    treatment: Treat any raised cholesterol. Remove if wanted.
    drug_classes: statin
    refer: To dermatology if wanted.
    return_if: Chest pain on exertion.
  eruptive_xanthoma:
    name: Eruptive xanthoma
    synonyms: Eruptive xanthomatosis; Xanthoma eruptivum
    broader: Xanthoma
    icd10: E78.3
    subcategory: Skin tumours
    prevalence: 0.000008
    age: 5y-80y
    peak: 25y-55y
    female_share: 0.35
    onset: either
    duration: 1w-3mo
    urgency: urgent
    picture: Crops of yellow bumps erupt on the buttocks and elbows of someone with very high triglycerides.
    presents: papules rash
    findings:
      always: triglycerides_high papules
      usually: yellow_papules extensor_rash rash
      often: xanthomas history_diabetes obesity buttock_rash glucose_high
      sometimes: itchy_rash heavy_alcohol_use history_pancreatitis
    tell_apart:
      molluscum_contagiosum: The bumps are yellow, with milky serum.
    tests: Lipids; Glucose; Lipase if there is pain
    treatment: Lower the triglycerides promptly with a fibrate and a very low-fat diet, to prevent pancreatitis.
      Control diabetes and stop alcohol.
    drug_classes: statin
    refer: To a lipid clinic promptly.
    return_if: Abdominal pain.
  digital_mucous_cyst:
    name: Digital mucous cyst
    synonyms: Digital myxoid cyst; Myxoid pseudocyst; Mucous cyst of the finger
    icd10: M67.449
    subcategory: Skin tumours
    prevalence: 0.00005
    age: 30y-100y
    peak: 50y-78y
    female_share: 0.68
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A shiny bump between the last finger joint and the nail leaks clear jelly and grooves the nail.
    presents: finger_lump
    findings:
      always: finger_lump
      usually: cyst_by_nail
      often: nail_change skin_lump history_osteoarthritis bony_joint_enlargement
      sometimes: transilluminates finger_pain
      against: warty_lesion skin_pus
    tell_apart:
      viral_warts: It is smooth and translucent.
    tests: Transillumination
    treatment: Observe, or drain or excise.
    refer: To hand surgery if troublesome.
    return_if: Redness or a swollen joint.
  nevus_sebaceus:
    name: Nevus sebaceus
    synonyms: Nevus sebaceous; Sebaceous nevus; Nevus sebaceus of Jadassohn
    broader: Birthmark
    icd10: Q82.5
    subcategory: Skin tumours
    prevalence: 0.00002
    age: 0d-50y
    peak: 0d-16y
    female_share: 0.5
    onset: gradual
    duration: 1d-16y
    urgency: routine
    picture: A hairless yellow-orange patch on the scalp has been there since birth and thickens at puberty.
    presents: scalp_rash patchy_hair_loss
    findings:
      usually: hairless_yellow_plaque present_since_birth plaques scalp_rash
      often: patchy_hair_loss asymptomatic warty_lesion well_demarcated_rash
      sometimes: face_rash
      against: itchy_rash scaly_rash
    tell_apart:
      alopecia_areata: The patch is raised, yellow and congenital.
    tests: Examination; Biopsy of any new nodule
    treatment: Observe, or excise later.
    refer: To dermatology.
    return_if: A lump grows within it.
  port_wine_birthmark:
    name: Port-wine birthmark
    synonyms: Port-wine stain; Nevus flammeus; Capillary malformation
    broader: Birthmark
    icd10: Q82.5
    subcategory: Skin tumours
    prevalence: 0.00004
    age: 0d-60y
    peak: 0d-2y
    female_share: 0.5
    onset: gradual
    duration: 1d-15y
    urgency: routine
    picture: A flat, sharply edged red-purple patch is present at birth and grows only with the child.
    presents: port_wine_stain rash
    findings:
      usually: port_wine_stain present_since_birth rash red_rash
      often: face_rash well_demarcated_rash asymptomatic
      sometimes: neck_rash leg_rash
      against: rapid_growth seizure itchy_rash
    tell_apart:
      infantile_hemangioma: It is flat and complete at birth.
    tests: Eye examination and MRI if on the forehead
    treatment: Pulsed dye laser if wanted.
    refer: To dermatology.
    return_if: Seizures or a cloudy eye.
  congenital_dermal_melanocytosis:
    name: Congenital dermal melanocytosis
    synonyms: Mongolian spot; Slate-gray nevus; Mongolian blue spot
    broader: Birthmark
    icd10: Q82.8
    subcategory: Skin tumours
    prevalence: rare
    age: 0d-8y
    peak: 0d-1y
    female_share: 0.5
    onset: gradual
    duration: 1d-2y
    urgency: self_care
    picture: A baby has flat blue-gray patches over the lower back that are not tender and do not change.
    presents: skin_discoloration blue_gray_patch
    findings:
      usually: blue_gray_patch skin_discoloration present_since_birth
      often: asymptomatic buttock_rash back_rash
      sometimes: african_ancestry mediterranean_or_asian_ancestry bruising
      against: tenderness swelling
    tell_apart:
      child_physical_abuse: The patches date from birth and never change color.
    tests: Examination, with a record of the marks
    treatment: Reassure. Most fade in childhood.
    refer: None is needed.
    return_if: New or changing marks.
  accessory_tragus:
    name: Accessory tragus
    synonyms: Accessory tragi; Preauricular tag; Accessory auricle
    icd10: Q17.0
    subcategory: Skin tumours
    prevalence: 0.000025
    age: 0d-40y
    peak: 0d-2y
    female_share: 0.5
    onset: gradual
    duration: 1d-10y
    urgency: routine
    picture: A small skin-colored nub has been in front of the ear since birth.
    presents: skin_lump preauricular_tag
    findings:
      usually: preauricular_tag present_since_birth skin_lump
      often: asymptomatic stalked_growth ear_lump skin_colored_papules
      sometimes: cheek_lump
      occasionally: hearing_loss
      against: painful_skin_lump
    tell_apart:
      skin_tags: It is congenital and may contain cartilage.
    tests: Hearing screen
    treatment: Excise if wanted.
    refer: To pediatric surgery if wanted.
    return_if: Concern about hearing.
  basal_cell_nevus_syndrome:
    name: Basal cell nevus syndrome
    synonyms: Gorlin syndrome; Nevoid basal cell carcinoma syndrome; Gorlin-Goltz syndrome
    icd10: Q87.89
    subcategory: Skin tumours
    prevalence: 0.000002
    age: 3y-70y
    peak: 12y-35y
    female_share: 0.5
    onset: gradual
    duration: 3mo-15y
    urgency: routine
    picture: A young person has several basal cell carcinomas, jaw cysts and pits in the palms.
    presents: skin_lump
    findings:
      usually: jaw_cysts_and_palm_pits pearly_nodule skin_lump
      often: history_skin_cancer family_skin_cancer large_head frontal_bossing papules
      sometimes: jaw_swelling brain_calcifications spinal_curve
    tell_apart:
      basal_cell_carcinoma: The tumors are many and early, with skeletal signs.
    tests: PTCH1 testing; Dental imaging
    treatment: Sun protection, regular skin checks and avoidance of radiotherapy.
    refer: To dermatology and genetics.
    return_if: New lesions or jaw swelling.
  actinic_cheilitis:
    name: Actinic cheilitis
    synonyms: Solar cheilitis; Actinic cheilosis; Farmer's lip
    icd10: L56.8
    subcategory: Skin tumours
    prevalence: 0.00004
    age: 30y-105y
    peak: 55y-85y
    female_share: 0.25
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: An outdoor worker's lower lip is always dry and scaly, and its border has blurred.
    presents: lip_rash
    findings:
      usually: lip_rash sun_exposure scaly_rash
      often: outdoor_work fair_skin cracked_skin rough_sun_spots
      sometimes: ever_smoked oral_white_patches lip_ulcer history_skin_cancer
      against: angular_cheilitis
    tell_apart:
      angular_stomatitis: It affects the lower lip, not the corners.
    tests: Biopsy of any thick or ulcerated area
    treatment: Sun protection, and cryotherapy or a field treatment.
    refer: To dermatology.
    return_if: A lump or ulcer.
  post_inflammatory_hyperpigmentation:
    name: Post-inflammatory hyperpigmentation
    synonyms: Postinflammatory hyperpigmentation; Post-inflammatory pigmentation
    broader: Hyperpigmentation
    icd10: L81.0
    subcategory: Pigment and sweat
    prevalence: 0.0002
    age: 1y-95y
    peak: 14y-50y
    female_share: 0.65
    onset: gradual
    duration: 2w-2y
    urgency: self_care
    picture: Flat brown marks remain exactly where acne, eczema or an injury has healed.
    presents: skin_darkening
    findings:
      always: skin_darkening
      usually: marks_after_rash skin_discoloration
      often: history_acne face_rash asymptomatic
      sometimes: history_eczema african_ancestry sun_exposure
      against: scaly_rash changing_mole
    tell_apart:
      melasma: The marks match earlier lesions.
    tests: Examination
    treatment: Treat the cause and use sunscreen, with azelaic acid or a retinoid.
    drug_classes: retinoid
    refer: To dermatology if it persists.
    return_if: A mark grows or changes.
  idiopathic_guttate_hypomelanosis:
    name: Idiopathic guttate hypomelanosis
    synonyms: Guttate hypomelanosis
    icd10: L81.5
    subcategory: Pigment and sweat
    prevalence: 0.00004
    age: 25y-105y
    peak: 50y-85y
    female_share: 0.6
    onset: gradual
    duration: 6mo-20y
    urgency: self_care
    picture: Small, sharply edged white dots gather on the shins and forearms with age.
    presents: pale_skin_patches
    findings:
      always: pale_skin_patches
      usually: small_white_macules sun_exposure
      often: asymptomatic shin_rash forearm_rash leg_rash
      sometimes: depigmented_patches fair_skin
      against: itchy_rash scaly_rash
    tell_apart:
      vitiligo: The spots stay tiny and never merge.
    tests: Examination
    treatment: Reassure and protect from the sun.
    refer: None is needed.
    return_if: Patches enlarge.
  erythema_ab_igne:
    name: Erythema ab igne
    synonyms: Toasted skin syndrome; Hot water bottle rash
    icd10: L59.0
    subcategory: Pigment and sweat
    prevalence: 0.00002
    age: 8y-105y
    peak: 20y-80y
    female_share: 0.68
    onset: gradual
    duration: 2w-2y
    urgency: self_care
    picture: A net of red-brown marks appears where a heater or hot pad has long rested.
    presents: rash skin_discoloration
    findings:
      usually: netlike_brown_patch local_heat_source skin_discoloration rash
      often: skin_darkening livedo asymptomatic
      sometimes: back_pain thigh_rash back_rash lacy_rash
      against: fever
    tell_apart:
      cutaneous_vasculitis: It is flat and matches a source of heat.
    tests: Examination; Ask why heat is needed
    treatment: Remove the heat.
    refer: To dermatology for any nodule or ulcer.
    return_if: A sore develops in it.
  acanthosis_nigricans_disorder:
    name: Acanthosis nigricans
    synonyms: Benign acanthosis nigricans
    includes: Malignant acanthosis nigricans
    icd10: L83
    subcategory: Pigment and sweat
    prevalence: 0.00008
    age: 5y-90y
    peak: 10y-45y
    female_share: 0.58
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: The back of the neck and the armpits turn dark, thick and velvety in someone overweight.
    presents: acanthosis_nigricans skin_darkening
    findings:
      always: acanthosis_nigricans
      usually: obesity skin_darkening
      often: neck_rash axilla_rash asymptomatic
      sometimes: stalked_growth hba1c_high family_diabetes history_pcos
      against: scaly_rash polydipsia
    tell_apart:
      candidal_intertrigo: It is velvety and brown, not red or moist.
    tests: HbA1c and lipids; Look for cancer if abrupt in a thin adult
    treatment: Weight loss and treatment of insulin resistance.
    drug_classes: metformin
    refer: Urgently, to look for a cancer, if it is abrupt or widespread or comes with weight loss.
    return_if: Weight loss or thirst.
  ichthyosis_vulgaris:
    name: Ichthyosis vulgaris
    synonyms: Common ichthyosis; Autosomal dominant ichthyosis
    broader: Ichthyosis
    icd10: Q80.0
    subcategory: Scaly disorders
    prevalence: 0.00004
    age: 2mo-80y
    peak: 1y-20y
    female_share: 0.5
    onset: gradual
    duration: 3mo-20y
    urgency: routine
    picture: Since early childhood the shins have had fine fish-like scales, worse in winter, with the creases spared.
    presents: dry_skin scaly_rash
    findings:
      always: dry_skin
      usually: fish_scale_skin scaly_rash
      often: present_since_birth leg_rash extensor_rash worse_with_cold history_eczema rough_follicular_bumps
      sometimes: family_eczema itch seasonal_pattern
      against: flexural_rash red_rash
    tell_apart:
      xerosis_cutis: It is lifelong and familial, with lined palms.
    tests: Examination
    treatment: Daily emollients with urea or lactic acid.
    refer: To dermatology if severe.
    return_if: Cracks become infected.
  pityriasis_rubra_pilaris:
    name: Pityriasis rubra pilaris
    synonyms: Devergie disease
    icd10: L44.0
    subcategory: Scaly disorders
    prevalence: 0.000004
    age: 2y-90y
    peak: 45y-70y
    female_share: 0.48
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: An orange-red scaly rash spreads down from the head, leaving islands of normal skin and waxy thick palms.
    presents: rash
    findings:
      always: rash
      usually: islands_of_sparing scaly_rash widespread_rash red_rash
      often: follicular_rash palm_rash sole_rash plaques spreading_rash
      sometimes: erythroderma itchy_rash nail_change
      against: nail_pitting
    tell_apart:
      psoriasis: There are islands of sparing and orange palms.
    tests: Skin biopsy; HIV test
    treatment: Emollients with a retinoid, methotrexate or a biologic.
    drug_classes: retinoid methotrexate
    refer: To dermatology.
    return_if: Shivering or redness all over.
  generalized_pustular_psoriasis:
    name: Generalized pustular psoriasis
    synonyms: Von Zumbusch psoriasis; Acute pustular psoriasis
    broader: Pustular psoriasis
    icd10: L40.1
    subcategory: Scaly disorders
    prevalence: 0.000004
    age: 2y-95y
    peak: 30y-65y
    female_share: 0.58
    onset: sudden
    duration: 1d-2w
    urgency: emergency
    picture: A patient with psoriasis, often after stopping steroids, has fever and tender red skin with waves of
      pustules.
    presents: rash fever
    findings:
      always: pustules rash
      usually: sheets_of_pustules fever widespread_rash painful_rash history_psoriasis
      often: erythroderma wbc_high malaise chills
      sometimes: stopped_corticosteroid calcium_low joint_pain
    tell_apart:
      acute_generalized_exanthematous_pustulosis: There is past psoriasis and no new antibiotic.
    tests: Blood count, calcium and kidney tests; Cultures; Biopsy
    treatment: Admit for fluids, emollients and systemic treatment.
    drug_classes: retinoid immunosuppressant
    refer: To the emergency department now.
    return_if: Fever or new pustules.
  exfoliative_dermatitis:
    name: Exfoliative dermatitis
    synonyms: Erythroderma; Generalized exfoliative dermatitis
    icd10: L26
    subcategory: Scaly disorders
    prevalence: very_rare
    age: 0d-105y
    peak: 45y-85y
    female_share: 0.32
    onset: gradual
    duration: 3d-3mo
    urgency: emergency
    picture: Nearly all the skin is red and shedding, and the patient shivers and swells.
    presents: rash erythroderma
    findings:
      always: erythroderma rash
      usually: scaly_rash skin_peeling widespread_rash itchy_rash
      often: chills lymphadenopathy malaise
      sometimes: history_psoriasis history_eczema new_medication bilateral_leg_swelling tachycardia albumin_low
      against: mucosal_erosions
    tell_apart:
      stevens_johnson_syndrome: The skin scales but does not detach, and the mouth is spared.
    tests: Electrolytes and albumin; Blood film; Skin biopsy
    treatment: Warmth, fluids and emollients. Stop suspect drugs and treat the cause.
    drug_classes: topical_steroid
    refer: Admit now, with dermatology review the same day.
    return_if: Fever or breathlessness.
  lichen_striatus:
    name: Lichen striatus
    synonyms: Blaschko linear acquired inflammatory skin eruption
    icd10: L44.2
    subcategory: Scaly disorders
    prevalence: 0.00003
    age: 4mo-40y
    peak: 2y-12y
    female_share: 0.62
    onset: gradual
    duration: 1w-1y
    urgency: self_care
    picture: A narrow band of small flat bumps runs down one limb of a well child.
    presents: rash papules
    findings:
      always: rash
      usually: linear_rash papules
      often: asymptomatic arm_rash leg_rash
      sometimes: pale_skin_patches itchy_rash scaly_rash nail_change
      against: blisters painful_rash present_since_birth
    tell_apart:
      lichen_planus: It is a single band in a child, with little itch.
    tests: Examination
    treatment: Reassure. It fades within a year or so.
    drug_classes: topical_steroid
    refer: To dermatology if it lasts.
    return_if: It spreads widely.
  morphea:
    name: Morphea
    synonyms: Localized scleroderma; Circumscribed scleroderma
    includes: Linear scleroderma
    icd10: L94.0
    subcategory: Scaly disorders
    prevalence: 0.00002
    age: 2y-90y
    peak: 8y-55y
    female_share: 0.75
    onset: gradual
    duration: 2mo-3y
    urgency: routine
    picture: An oval patch becomes hard, shiny and ivory with a lilac rim, without Raynaud attacks.
    presents: rash skin_induration
    findings:
      usually: hard_shiny_plaque plaques skin_induration rash
      often: skin_tightening trunk_rash skin_darkening
      sometimes: pale_skin_patches linear_rash ana_positive
      against: raynaud_color_change dysphagia
    tell_apart:
      systemic_sclerosis: The fingers and internal organs are spared.
    tests: Skin biopsy
    treatment: A potent topical steroid, with phototherapy or methotrexate if deep or linear.
    drug_classes: topical_steroid methotrexate
    refer: To dermatology.
    return_if: It crosses a joint or the face.
  necrobiosis_lipoidica:
    name: Necrobiosis lipoidica
    synonyms: Necrobiosis lipoidica diabeticorum
    icd10: L92.1
    subcategory: Scaly disorders
    prevalence: 0.000015
    age: 10y-85y
    peak: 22y-55y
    female_share: 0.77
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: Shiny yellow-brown patches with visible vessels spread slowly on the shins, often in diabetes.
    presents: rash
    findings:
      usually: yellow_atrophic_shin_plaque shin_rash plaques rash
      often: history_diabetes telangiectasia thin_skin well_demarcated_rash asymptomatic
      sometimes: leg_ulcer
      against: fever
    tell_apart:
      granuloma_annulare: The center is yellow and thinned.
    tests: HbA1c; Biopsy if in doubt
    treatment: Protect from injury, with a potent steroid on the active rim.
    drug_classes: topical_steroid
    refer: To dermatology.
    return_if: It ulcerates.
  prurigo_nodularis:
    name: Prurigo nodularis
    synonyms: Nodular prurigo; Chronic nodular prurigo
    icd10: L28.1
    subcategory: Eczemas
    prevalence: 0.00005
    age: 12y-100y
    peak: 40y-75y
    female_share: 0.58
    onset: gradual
    duration: 6w-10y
    urgency: routine
    picture: Intensely itchy hard nodules cover the limbs wherever the hands can reach.
    presents: itch rash
    findings:
      always: itch
      usually: itchy_nodules excoriations itchy_rash rash
      often: extensor_rash arm_rash leg_rash skin_darkening lichenification
      sometimes: history_eczema night_itch history_kidney_disease anxiety
      against: burrows
    tell_apart:
      lichen_simplex: There are many separate nodules.
    tests: Blood count, kidney, liver and thyroid tests; HIV test
    treatment: Potent topical steroids, phototherapy or dupilumab.
    drug_classes: topical_steroid antihistamine
    refer: To dermatology.
    return_if: Infection or weight loss.
  chronic_pruritus:
    name: Chronic pruritus
    synonyms: Generalized pruritus; Pruritus of unknown origin; Idiopathic pruritus; Pruritus without rash
    includes: Senile pruritus; Uremic pruritus
    icd10: L29.9
    subcategory: Eczemas
    prevalence: 0.00015
    age: 12y-110y
    peak: 55y-90y
    female_share: 0.55
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: The skin itches all over, with nothing to see but scratch marks.
    presents: itch generalized_itch
    findings:
      always: itch
      usually: generalized_itch
      often: excoriations night_itch
      sometimes: dry_skin insomnia history_kidney_disease stress
      against: hives burrows itchy_contact jaundice weight_loss blisters
    tell_apart:
      scabies: There are no burrows or itchy contacts.
    tests: Blood count and ferritin; Kidney, liver and thyroid tests; Drug review
    treatment: Emollients, cool washing and treatment of any cause.
    drug_classes: antihistamine
    refer: To dermatology if it persists.
    return_if: Weight loss, sweats, lumps or jaundice.
  symptomatic_dermographism:
    name: Symptomatic dermographism
    synonyms: Dermatographism; Dermographism; Dermatographia; Dermatographic urticaria; Urticaria factitia
    broader: Inducible urticaria
    icd10: L50.3
    subcategory: Reactive rashes
    prevalence: 0.00006
    age: 2y-85y
    peak: 15y-40y
    female_share: 0.6
    onset: either
    duration: 2w-5y
    urgency: self_care
    picture: Itchy lines rise within minutes wherever the skin is scratched, and fade within the hour.
    presents: hives itch
    findings:
      always: wheals_on_stroking
      usually: hives itch fleeting_rash recurrent_episodes
      often: itchy_rash well_between_episodes linear_rash
      sometimes: worse_with_heat worse_with_stress
      against: lip_swelling fever
    tell_apart:
      chronic_urticaria: Wheals come only where the skin is rubbed.
    tests: Stroke the skin
    treatment: A non-sedating antihistamine.
    drug_classes: antihistamine
    refer: To dermatology if uncontrolled.
    return_if: Swelling of the lips or throat.
  sweet_syndrome:
    name: Sweet syndrome
    synonyms: Acute febrile neutrophilic dermatosis; Sweet's syndrome
    broader: Neutrophilic dermatosis
    icd10: L98.2
    subcategory: Reactive rashes
    prevalence: 0.000006
    age: 5y-95y
    peak: 30y-65y
    female_share: 0.72
    onset: sudden
    duration: 2d-3w
    urgency: urgent
    picture: Fever comes with an abrupt crop of tender, swollen red plaques on the face, neck and arms.
    presents: rash fever
    findings:
      always: rash
      usually: tender_juicy_plaques painful_rash plaques fever neutrophils_high esr_high
      often: arm_rash recent_infection joint_pain no_response_to_antibiotics
      sometimes: history_blood_cancer history_ibd eye_redness
      against: itchy_rash
    tell_apart:
      cellulitis: There are several plaques, and antibiotics fail.
    tests: Skin biopsy; Blood count and film
    treatment: Systemic steroids once infection is excluded, and a search for a cause such as leukemia.
    drug_classes: corticosteroid
    refer: To dermatology within days.
    return_if: Bruising or persistent fever.
  gianotti_crosti_syndrome:
    name: Gianotti-Crosti syndrome
    synonyms: Papular acrodermatitis of childhood; Infantile papular acrodermatitis
    icd10: L44.4
    subcategory: Reactive rashes
    prevalence: 0.00004
    age: 3mo-14y
    peak: 1y-5y
    female_share: 0.5
    onset: gradual
    duration: 3d-8w
    urgency: self_care
    picture: After a virus a well toddler has uniform bumps on the cheeks, buttocks and limbs, but not the trunk.
    presents: rash papules
    findings:
      always: rash papules
      usually: acral_papules_in_child extensor_rash
      often: buttock_rash cheek_rash recent_viral_illness leg_rash arm_rash
      sometimes: lymphadenopathy itchy_rash recent_vaccination
      against: trunk_rash
    tell_apart:
      viral_exanthem: It spares the trunk and lasts for weeks.
    tests: Examination; Hepatitis B test if at risk
    treatment: Reassure. It clears in one or two months.
    refer: To pediatrics if unwell.
    return_if: Jaundice or fever.
  phytophotodermatitis:
    name: Phytophotodermatitis
    synonyms: Margarita dermatitis; Plant phototoxic dermatitis
    icd10: L56.2
    subcategory: Reactive rashes
    prevalence: 0.000025
    age: 1y-90y
    peak: 10y-55y
    female_share: 0.52
    onset: sudden
    duration: 1d-2w
    urgency: self_care
    picture: Odd streaks and drips burn, blister and turn brown after handling limes or weeds in the sun.
    presents: rash blisters
    findings:
      always: rash
      usually: plant_juice_and_sun sun_exposure skin_darkening
      often: blisters linear_rash hand_rash burning_pain red_rash outdoor_exposure
      against: itchy_rash fever
    tell_apart:
      contact_dermatitis: It burns more than it itches, on sunlit skin only.
    tests: Examination
    treatment: Cool dressings and sun protection.
    drug_classes: topical_steroid
    refer: To dermatology if extensive.
    return_if: Large blisters or infection.
  subacute_cutaneous_lupus_erythematosus:
    name: Subacute cutaneous lupus erythematosus
    synonyms: SCLE; Subacute cutaneous lupus
    broader: Cutaneous lupus erythematosus
    icd10: L93.1
    subcategory: Reactive rashes
    prevalence: very_rare
    age: 12y-90y
    peak: 30y-65y
    female_share: 0.8
    onset: gradual
    duration: 2w-1y
    urgency: routine
    picture: Scaly rings spread over the sunlit chest, back and arms and heal without scars.
    presents: rash
    findings:
      always: rash
      usually: photosensitive_rash annular_rash scaly_rash ro_la_antibodies ana_positive
      often: chest_rash arm_rash plaques
      sometimes: joint_pain new_medication fatigue
      against: skin_scarring skin_fungus_seen
    tell_apart:
      tinea_corporis: It is symmetrical on sunlit skin, with anti-Ro.
    tests: ANA and anti-Ro; Biopsy; Urinalysis; Drug review
    treatment: Sun protection, a topical steroid and hydroxychloroquine.
    drug_classes: topical_steroid antimalarial
    refer: To dermatology.
    return_if: Joint swelling or frothy urine.
  calciphylaxis:
    name: Calciphylaxis
    synonyms: Calcific uremic arteriolopathy
    icd10: E83.59
    subcategory: Reactive rashes
    prevalence: 0.000004
    age: 20y-95y
    peak: 45y-75y
    female_share: 0.68
    onset: gradual
    duration: 1w-3mo
    urgency: urgent
    emergency_if: fever hypotension
    picture: A dialysis patient has agonizing purple patches on the thighs or belly that turn to black ulcers.
    presents: skin_necrosis leg_ulcer
    findings:
      usually: dialysis history_kidney_disease skin_necrosis severe_pain painful_rash
      often: retiform_purpura livedo leg_ulcer phosphate_high pth_high skin_induration obesity
      sometimes: on_anticoagulant history_diabetes
    tell_apart:
      peripheral_arterial_disease: The lesions are on fatty areas and pulses are present.
    tests: Calcium, phosphate and PTH; Biopsy if in doubt
    treatment: Analgesia, wound care and sodium thiosulfate. Stop warfarin and calcium.
    drug_classes: opioid
    refer: To nephrology the same day.
    return_if: Fever.
  warfarin_induced_skin_necrosis:
    name: Warfarin-induced skin necrosis
    synonyms: Warfarin necrosis; Coumarin necrosis; Coumadin skin necrosis
    icd10: T45.515A
    subcategory: Reactive rashes
    prevalence: 0.000002
    age: 16y-95y
    peak: 40y-72y
    female_share: 0.75
    onset: sudden
    duration: 6h-5d
    urgency: emergency
    picture: Days after starting warfarin a painful patch on the breast or thigh turns purple and then black.
    presents: skin_necrosis painful_rash
    findings:
      always: on_anticoagulant
      usually: skin_necrosis painful_rash new_medication
      often: retiform_purpura bullae non_blanching_rash obesity history_vte
      sometimes: history_thrombophilia inr_high
      against: platelets_low
    tell_apart:
      heparin_induced_thrombocytopenia: The platelets are normal, and warfarin is new.
    tests: INR and platelets; Protein C later
    treatment: Stop warfarin, and give vitamin K and protein C. Anticoagulate with another drug, but not with heparin
      until heparin-induced thrombocytopenia is excluded.
    drug_classes: anticoagulant
    refer: To the emergency department now.
    return_if: It spreads.
  pemphigus_foliaceus:
    name: Pemphigus foliaceus
    synonyms: Superficial pemphigus
    icd10: L10.2
    subcategory: Blistering disorders
    prevalence: 0.000003
    age: 10y-95y
    peak: 40y-68y
    female_share: 0.5
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: Crusted, flaky raw patches spread over the scalp, face and upper trunk, and the mouth is spared.
    presents: rash
    findings:
      always: rash
      usually: superficial_crusted_erosions scaly_rash
      often: seborrheic_distribution blisters skin_detachment chest_rash back_rash scalp_rash
      sometimes: painful_rash no_response_to_antibiotics
      against: mucosal_erosions mouth_ulcer
    tell_apart:
      pemphigus_vulgaris: The mouth is spared.
    tests: Biopsy with immunofluorescence; Desmoglein antibodies
    treatment: Steroids, with rituximab if extensive.
    drug_classes: corticosteroid
    refer: To dermatology urgently.
    return_if: Fever or rapid spread.
  linear_iga_bullous_dermatosis:
    name: Linear IgA bullous dermatosis
    synonyms: Linear IgA disease; Chronic bullous disease of childhood
    icd10: L13.8
    subcategory: Blistering disorders
    prevalence: 0.000002
    age: 6mo-95y
    peak: 3y-70y
    female_share: 0.52
    onset: either
    duration: 3d-6mo
    urgency: urgent
    picture: Tense blisters form rings, in a young child or an adult on vancomycin.
    presents: blisters
    findings:
      always: blisters
      usually: string_of_pearls bullae annular_rash
      often: itchy_rash widespread_rash
      sometimes: on_antibiotic new_medication mucosal_erosions groin_rash
      against: fever
    tell_apart:
      bullous_pemphigoid: The blisters form rosettes, with linear IgA.
    tests: Biopsy with immunofluorescence; G6PD
    treatment: Stop any causal drug, and give dapsone after a G6PD test.
    drug_classes: sulfonamide
    refer: To dermatology urgently.
    return_if: Sore eyes or mouth.
  epidermolysis_bullosa:
    name: Epidermolysis bullosa
    synonyms: Inherited epidermolysis bullosa
    includes: Epidermolysis bullosa simplex; Dystrophic epidermolysis bullosa
    icd10: Q81.9
    subcategory: Blistering disorders
    prevalence: 0.000003
    age: 0d-40y
    peak: 0d-3y
    female_share: 0.5
    onset: either
    duration: 1d-10y
    urgency: urgent
    picture: From birth the skin blisters and peels wherever it is rubbed.
    presents: blisters
    findings:
      always: blisters
      usually: blisters_from_friction present_since_birth bullae
      often: hand_rash foot_rash skin_detachment
      sometimes: nail_change mouth_blisters skin_scarring poor_feeding
      against: fever
    tell_apart:
      staphylococcal_scalded_skin_syndrome: The baby is afebrile, and blisters follow handling.
    tests: Biopsy with antigen mapping; Gene testing
    treatment: Gentle handling, lancing of blisters and non-adherent dressings.
    drug_classes: paracetamol
    refer: To a specialist skin center.
    return_if: Fever or poor feeding.
  pemphigoid_gestationis:
    name: Pemphigoid gestationis
    synonyms: Herpes gestationis; Gestational pemphigoid
    icd10: O26.40
    subcategory: Blistering disorders
    prevalence: rare
    age: 14y-50y
    peak: 22y-40y
    female_share: 1
    onset: gradual
    duration: 3d-6w
    urgency: urgent
    picture: In later pregnancy an intensely itchy rash starts at the navel and forms tense blisters.
    presents: itchy_rash blisters
    requires: pregnant postpartum
    findings:
      always: itchy_rash
      usually: blisters abdomen_rash umbilicus_rash late_pregnancy
      often: bullae hives plaques spreading_rash
      sometimes: postpartum annular_rash
      against: fever mucosal_erosions
    tell_apart:
      polymorphic_eruption_of_pregnancy: It involves the navel and blisters.
    tests: Biopsy with immunofluorescence; Fetal growth scans
    treatment: A potent topical or oral steroid.
    drug_classes: topical_steroid corticosteroid antihistamine
    refer: To dermatology and obstetrics within days.
    return_if: Reduced fetal movement.
  neonatal_acne:
    name: Neonatal acne
    synonyms: Neonatal cephalic pustulosis; Baby acne; Acne neonatorum
    icd10: L70.4
    subcategory: Acne and related
    prevalence: 0.0006
    age: 5d-3mo
    peak: 2w-6w
    female_share: 0.4
    onset: gradual
    duration: 2d-4w
    urgency: self_care
    picture: A well baby of about three weeks has red bumps and pustules on the cheeks.
    presents: rash
    findings:
      always: rash
      usually: face_rash cheek_rash papules pustules
      often: forehead_rash red_rash
      sometimes: scalp_rash
      against: fever comedones poor_feeding grouped_vesicles
    tell_apart:
      erythema_toxicum: It starts after the second week and stays on the face.
    tests: Examination
    treatment: Gentle washing. It clears within months.
    refer: None, unless there are blisters or fever or the baby is unwell, which need emergency care.
    return_if: Fever, blisters or poor feeding.
  transient_neonatal_pustular_melanosis:
    name: Transient neonatal pustular melanosis
    synonyms: Neonatal pustular melanosis
    icd10: P83.88
    subcategory: Acne and related
    prevalence: 0.0002
    age: 0d-2mo
    peak: 0d-4d
    female_share: 0.5
    onset: gradual
    duration: 1h-2w
    urgency: self_care
    picture: A well newborn has fragile pustules without redness, which leave brown freckles.
    presents: rash pustules
    findings:
      always: rash
      usually: pustules present_since_birth pustules_leave_dark_spots skin_darkening
      often: african_ancestry pigmented_lesion scaly_rash
      sometimes: forehead_rash back_rash
      against: fever red_rash lethargy
    tell_apart:
      erythema_toxicum: It is present at birth, with no red base.
    tests: Examination; Smear if in doubt
    treatment: Reassure.
    refer: None, unless there are blisters or fever or the baby is unwell, which need emergency care.
    return_if: Fever or poor feeding.
  acne_fulminans:
    name: Acne fulminans
    synonyms: Acute febrile ulcerative acne; Acne maligna
    icd10: L70.8
    subcategory: Acne and related
    prevalence: 0.000003
    age: 11y-30y
    peak: 13y-19y
    female_share: 0.08
    onset: sudden
    duration: 3d-6w
    urgency: urgent
    picture: A teenage boy's acne suddenly ulcerates and crusts, with fever and painful joints.
    presents: rash fever
    findings:
      usually: history_acne painful_rash fever joint_pain rash chest_rash back_rash
      often: ulcer pustules wbc_high on_retinoid bleeding_lesion
      sometimes: bone_pain weight_loss
    tell_apart:
      acne_vulgaris: There are ulcers, fever and joint pain.
    tests: Blood count and CRP; Imaging of painful bones
    treatment: Oral steroids first, then low-dose isotretinoin.
    drug_classes: corticosteroid retinoid
    refer: To dermatology within days.
    return_if: High fever or low mood.
  pseudofolliculitis_barbae:
    name: Pseudofolliculitis barbae
    synonyms: Razor bumps; Shaving bumps
    icd10: L73.1
    subcategory: Acne and related
    prevalence: 0.00008
    age: 14y-70y
    peak: 17y-40y
    female_share: 0.1
    onset: gradual
    duration: 1w-5y
    urgency: self_care
    picture: A man with curly hair has sore bumps in the beard area, where shaved hairs grow back in.
    presents: papules
    findings:
      always: papules
      usually: follicular_rash hot_tub_or_shaving neck_rash
      often: african_ancestry face_rash pustules skin_darkening
      sometimes: itchy_rash
      against: fever comedones
    tell_apart:
      folliculitis: Hairs can be seen curling into the bumps.
    tests: Examination
    treatment: Stop close shaving, and use a topical retinoid or benzoyl peroxide.
    drug_classes: retinoid
    refer: To dermatology if it scars.
    return_if: Spreading redness.
  acne_keloidalis_nuchae:
    name: Acne keloidalis nuchae
    synonyms: Folliculitis keloidalis; Acne keloidalis
    icd10: L73.0
    subcategory: Acne and related
    prevalence: 0.000025
    age: 14y-65y
    peak: 18y-40y
    female_share: 0.05
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Firm itchy bumps on the nape merge into a hairless scar.
    presents: papules scalp_rash
    findings:
      usually: nape_keloid_papules papules neck_rash scalp_rash african_ancestry
      often: overgrown_scar itchy_rash pustules patchy_hair_loss
      sometimes: hot_tub_or_shaving
      against: fever
    tell_apart:
      folliculitis: The bumps are hard and scar.
    tests: Examination
    treatment: Avoid close clipping, with a potent steroid and a tetracycline.
    drug_classes: topical_steroid tetracycline
    refer: To dermatology.
    return_if: Pus or growth.
  traction_alopecia:
    name: Traction alopecia
    synonyms: Traumatic marginal alopecia
    broader: Hair loss
    icd10: L65.8
    subcategory: Nails and hair
    prevalence: 0.00006
    age: 3y-80y
    peak: 12y-50y
    female_share: 0.93
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Hair thins along the temples and hairline after years of tight styles.
    presents: hair_loss
    findings:
      always: hair_loss
      usually: tight_hairstyles
      often: african_ancestry patchy_hair_loss broken_hairs gradual_onset
      sometimes: scalp_tenderness patterned_hair_loss follicular_rash
      against: scaly_rash hair_shedding
    tell_apart:
      alopecia_areata: It follows the lines of tension, with a fringe retained.
    tests: Examination
    treatment: Loosen the hairstyle early. Minoxidil may help.
    refer: To dermatology if it persists.
    return_if: The scalp is smooth or sore.
  cicatricial_alopecia:
    name: Cicatricial alopecia
    synonyms: Scarring alopecia; Primary cicatricial alopecia
    broader: Hair loss
    includes: Lichen planopilaris; Frontal fibrosing alopecia; Central centrifugal cicatricial alopecia
    icd10: L66.9
    subcategory: Nails and hair
    prevalence: 0.00003
    age: 15y-90y
    peak: 38y-70y
    female_share: 0.88
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: Smooth, shiny bald areas without pores spread slowly, with itch or burning at the edge.
    presents: hair_loss
    findings:
      always: hair_loss
      usually: scarring_hair_loss patchy_hair_loss progressive_course
      often: scalp_itch skin_scarring scalp_redness
      sometimes: scalp_tenderness postmenopausal african_ancestry
      against: hair_shedding
    tell_apart:
      alopecia_areata: The follicle openings are gone.
    tests: Dermoscopy; Scalp biopsy
    treatment: Potent or injected steroids, with doxycycline or hydroxychloroquine.
    drug_classes: topical_steroid tetracycline
    refer: To dermatology promptly.
    return_if: It spreads.
  erythrasma:
    name: Erythrasma
    synonyms: Corynebacterium minutissimum infection
    icd10: L08.1
    subcategory: Bacterial skin infections
    prevalence: 0.00004
    age: 12y-100y
    peak: 30y-75y
    female_share: 0.42
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: Flat, finely wrinkled red-brown patches sit in the groin or armpits and barely itch.
    presents: rash
    findings:
      always: rash
      usually: skin_fold_rash coral_red_fluorescence well_demarcated_rash
      often: groin_rash axilla_rash scaly_rash
      sometimes: history_diabetes obesity toe_web_rash
      against: satellite_lesions skin_fungus_seen annular_rash
    tell_apart:
      tinea_cruris: It has no raised edge and glows coral red.
    tests: Wood lamp; Scraping
    treatment: Topical clindamycin or an oral macrolide.
    drug_classes: macrolide
    refer: To dermatology if it persists.
    return_if: It spreads.
  ecthyma_gangrenosum:
    name: Ecthyma gangrenosum
    synonyms: Pseudomonal ecthyma
    icd10: L08.0
    subcategory: Bacterial skin infections
    prevalence: 0.000003
    age: 0d-100y
    peak: 2y-75y
    female_share: 0.48
    onset: sudden
    duration: 12h-5d
    urgency: emergency
    picture: In a febrile neutropenic patient a red spot becomes a blood blister and then a black ulcer.
    presents: skin_necrosis fever
    findings:
      usually: skin_necrosis fever neutrophils_low immunosuppressed blood_culture_positive
      often: on_chemotherapy bullae eschar ulcer history_blood_cancer rapid_progression
      sometimes: hypotension
    tell_apart:
      pyoderma_gangrenosum: The patient is septic and neutropenic.
    tests: Blood cultures; Biopsy with culture; Blood count
    treatment: Intravenous antipseudomonal antibiotics at once.
    drug_classes: antibiotic
    refer: To the emergency department now.
    return_if: New lesions or fever.
    exclude_by: Biopsy and cultures. Do not wait to treat.
    not_excluded_by: Negative blood cultures alone.
  felon:
    name: Felon
    synonyms: Pulp space infection; Finger pulp abscess
    broader: Finger infection
    icd10: L02.519
    subcategory: Bacterial skin infections
    prevalence: 0.00005
    age: 2y-100y
    peak: 18y-65y
    female_share: 0.42
    onset: gradual
    duration: 1d-7d
    urgency: urgent
    picture: Days after a prick the pad of a fingertip is tense, red and throbbing.
    presents: finger_pain finger_swelling
    findings:
      always: finger_pain finger_swelling
      usually: fingertip_pulp_abscess finger_redness throbbing_pain finger_tenderness
      often: puncture_wound severe_pain
      sometimes: fluctuance history_diabetes
      against: grouped_vesicles flexor_sheath_signs
    tell_apart:
      paronychia: The pad is affected, not the nail fold.
    tests: Examination; X-ray if prolonged
    treatment: Drain it and give an antistaphylococcal antibiotic.
    drug_classes: cephalosporin
    refer: Same-day drainage.
    return_if: Pain spreads along the finger.
  acute_lymphangitis:
    name: Acute lymphangitis
    synonyms: Lymphangitis; Bacterial lymphangitis; Ascending lymphangitis
    icd10: L03.91
    subcategory: Bacterial skin infections
    prevalence: 0.00004
    age: 1y-100y
    peak: 10y-65y
    female_share: 0.42
    onset: sudden
    duration: 6h-3d
    urgency: urgent
    emergency_if: hypotension confusion
    picture: A tender red line runs up the limb from a small wound toward swollen nodes.
    presents: red_streaks
    findings:
      always: red_streaks
      usually: skin_break pain
      often: fever tender_lymphadenopathy chills arm_redness
      sometimes: axillary_lymphadenopathy malaise animal_bite puncture_wound
    tell_apart:
      superficial_thrombophlebitis: It runs from a wound to the nodes, with no cord.
    tests: Examination; Cultures if febrile
    treatment: An antistreptococcal antibiotic and elevation.
    drug_classes: cephalosporin
    refer: Same-day review.
    return_if: Fever or spread.
  halo_nevus:
    name: Halo nevus
    synonyms: Sutton nevus; Leukoderma acquisitum centrifugum
    broader: Melanocytic nevus
    icd10: D22.9
    subcategory: Skin tumours
    prevalence: 0.00003
    age: 3y-45y
    peak: 8y-20y
    female_share: 0.5
    onset: gradual
    duration: 1mo-2y
    urgency: self_care
    picture: A regular mole on a young person's back gains an even white ring and then fades.
    presents: pigmented_lesion
    findings:
      always: pigmented_lesion
      usually: white_ring_round_mole
      often: depigmented_patches asymptomatic back_rash pale_skin_patches changing_mole
      sometimes: family_autoimmune
      against: irregular_lesion bleeding_lesion
    tell_apart:
      melanoma: The mole and its ring are symmetrical.
    tests: Dermoscopy; Full skin check in adults
    treatment: Reassure and protect from the sun.
    refer: To dermatology if it is irregular or first appears in an adult.
    return_if: The center changes unevenly.
  blue_nevus:
    name: Blue nevus
    synonyms: Common blue nevus; Dermal melanocytoma
    broader: Melanocytic nevus
    icd10: D22.9
    subcategory: Skin tumours
    prevalence: 0.000025
    age: 3y-85y
    peak: 12y-45y
    female_share: 0.62
    onset: gradual
    duration: 6mo-20y
    urgency: self_care
    picture: A small, even, steel-blue spot on a hand, foot or scalp has not changed for years.
    presents: pigmented_lesion
    findings:
      always: pigmented_lesion
      usually: steel_blue_papule unchanging_mole asymptomatic
      often: papules
      sometimes: hand_rash foot_rash scalp_rash
      against: changing_mole irregular_lesion bleeding_lesion
    tell_apart:
      melanoma: It is uniform and stable.
    tests: Dermoscopy
    treatment: Observe, and excise if new or changing.
    refer: To dermatology if it changes.
    return_if: Any change.
  glomus_tumor:
    name: Glomus tumor
    synonyms: Subungual glomus tumor
    includes: Glomangioma
    icd10: D18.01
    subcategory: Skin tumours
    prevalence: 0.000005
    age: 12y-80y
    peak: 25y-52y
    female_share: 0.72
    onset: gradual
    duration: 3mo-8y
    urgency: routine
    picture: For years one spot under a nail has been agonizing when knocked or cold.
    presents: finger_pain
    findings:
      always: finger_pain
      usually: pinpoint_nail_pain worse_with_cold finger_tenderness pain_worse_on_touch
      often: severe_pain intermittent_pain nail_change
      against: finger_injury skin_pus
    tell_apart:
      subungual_hematoma: There was no injury, and cold provokes it.
    tests: MRI or ultrasound
    treatment: Excision.
    refer: To hand surgery.
    return_if: It recurs.
  xeroderma_pigmentosum:
    name: Xeroderma pigmentosum
    synonyms: XP syndrome
    broader: Genodermatosis
    icd10: Q82.1
    subcategory: Skin tumours
    prevalence: 0.000001
    age: 3mo-35y
    peak: 1y-10y
    female_share: 0.5
    onset: gradual
    duration: 2mo-10y
    urgency: urgent
    picture: A small child burns in minutes, is heavily freckled by two and has skin cancers by ten.
    presents: photosensitive_rash
    findings:
      usually: photosensitive_rash pigmented_lesion sunburn dry_skin
      often: photophobia history_skin_cancer rough_sun_spots related_parents telangiectasia
      sometimes: non_healing_sore hearing_loss
    tell_apart:
      polymorphic_light_eruption: There is early freckling and cancer.
    tests: DNA repair gene panel; Skin and eye checks
    treatment: Total protection from ultraviolet light.
    refer: To a specialist center.
    return_if: Any new lesion.
  hypertrophic_scar:
    name: Hypertrophic scar
    synonyms: Hypertrophic scarring; Raised scar
    broader: Scar
    icd10: L91.0
    subcategory: Skin tumours
    prevalence: rare
    age: 1y-90y
    peak: 10y-50y
    female_share: 0.55
    onset: gradual
    duration: 1mo-2y
    urgency: self_care
    picture: A healed wound has become raised, red and itchy but stays within its own borders.
    presents: skin_scarring
    findings:
      always: skin_scarring
      usually: overgrown_scar
      often: itch recent_surgery redness skin_induration
      sometimes: burn_injury pain
      against: fever skin_pus
    tell_apart:
      keloid_scar: It does not spread beyond the wound, and flattens in time.
    tests: Examination
    treatment: Silicone and massage, with a steroid injection if needed.
    drug_classes: corticosteroid
    refer: To dermatology if it limits movement.
    return_if: It spreads or ulcerates.
  photoaging:
    name: Photoaging
    synonyms: Sun-damaged skin; Dermatoheliosis; Solar elastosis; Chronic actinic damage; Photodamage
    includes: Facial wrinkles
    icd10: L57.8
    subcategory: Skin tumours
    prevalence: 0.0002
    age: 28y-105y
    peak: 50y-82y
    female_share: 0.6
    onset: gradual
    duration: 1y-30y
    urgency: self_care
    picture: Skin long exposed to the sun is wrinkled, leathery and blotchy.
    presents: skin_discoloration wrinkles
    findings:
      usually: sun_exposure wrinkles
      often: skin_discoloration fair_skin telangiectasia asymptomatic pigmented_lesion
      sometimes: outdoor_work ever_smoked rough_sun_spots history_skin_cancer
      against: bleeding_lesion
    tell_apart:
      actinic_keratosis: The change is diffuse, with no rough spots.
    tests: Full skin check
    treatment: Sunscreen and a topical retinoid.
    drug_classes: retinoid
    refer: To dermatology for any suspect lesion.
    return_if: A sore that does not heal.
  pitted_keratolysis:
    name: Pitted keratolysis
    synonyms: Keratolysis sulcata
    icd10: L08.89
    subcategory: Bacterial skin infections
    prevalence: 0.000025
    age: 6y-70y
    peak: 14y-38y
    female_share: 0.2
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: Sweaty, very smelly feet have clusters of shallow pits where they bear weight.
    presents: sole_rash pitted_soles
    findings:
      always: pitted_soles
      usually: sole_rash foot_rash
      often: sweaty_palms sweating
      sometimes: athlete tight_footwear hot_humid_weather
      against: itchy_rash skin_fungus_seen
    tell_apart:
      tinea_pedis: There are pits and odor, with little itch.
    tests: Examination
    treatment: Keep feet dry, with topical clindamycin or benzoyl peroxide.
    drug_classes: antibiotic
    refer: None is needed.
    return_if: Pain or redness.
