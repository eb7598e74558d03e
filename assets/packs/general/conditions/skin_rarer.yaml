# Model-written; not reviewed by clinicians.
category: Skin
conditions:
  granuloma_annulare:
    name: Granuloma annulare
    includes: Localized granuloma annulare
    icd10: L92.0
    subcategory: Reactive rashes
    prevalence: 0.0002
    age: 2y-85y
    peak: 5y-50y
    female_share: 0.68
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: A smooth ring of firm, skin-colored or pink bumps slowly widens on the back of a hand or foot. It has no
      scale and hardly itches.
    presents: annular_rash
    findings:
      usually: annular_rash papules
      often: hand_rash foot_rash plaques slow_growing_lesion pink_lesions raised_rash asymptomatic
      sometimes: on_antifungal red_rash elbow_rash ankle_rash skin_lump hand_lump gradual_onset
      occasionally: history_diabetes itchy_rash widespread_rash
      against: scaly_rash fever blisters tick_bite
    tell_apart:
      tinea_corporis: There is no scale, and antifungals do nothing.
    tests: Skin scraping if scaly; Biopsy if unsure; Glucose if widespread
    treatment: Most clear within two years. A potent topical or injected steroid if wanted.
    drug_classes: topical_steroid
    refer: To dermatology if widespread.
    return_if: It spreads widely or ulcerates.
  dermatofibroma:
    name: Dermatofibroma
    synonyms: Benign fibrous histiocytoma; Cutaneous fibrous histiocytoma; Histiocytoma cutis; Sclerosing hemangioma
      of the skin
    icd10: D23.9
    subcategory: Skin tumours
    prevalence: 0.0005
    age: 12y-85y
    peak: 20y-50y
    female_share: 0.7
    onset: gradual
    duration: 2mo-8y
    urgency: routine
    picture: A small, hard, brownish button in the skin of the leg has stayed the same for months or years. It dimples
      when pinched.
    presents: skin_lump pigmented_lesion
    findings:
      usually: skin_lump
      often: leg_lump pigmented_lesion asymptomatic skin_induration unchanging_mole dimpling_papule
      sometimes: insect_bite slow_growing_lesion itch arm_lump pink_lesions
      occasionally: tenderness
      against: changing_mole non_healing_sore central_punctum fluctuance
    tell_apart:
      melanoma: It is stable, firm and symmetric, and dimples.
      epidermoid_cyst: It lies within the skin and has no punctum.
    tests: Pinch test and dermoscopy
    treatment: Reassure. Excise if troublesome or atypical.
    refer: To dermatology if growing or in doubt.
    return_if: It grows, changes color or ulcerates.
  kaposi_sarcoma:
    name: Kaposi sarcoma
    synonyms: Kaposi's sarcoma; KS
    broader: Cancer
    icd10: C46.9
    subcategory: Skin tumours
    prevalence: 0.00002
    age: 16y-100y
    peak: 28y-75y
    female_share: 0.12
    onset: gradual
    duration: 3w-1y
    urgency: urgent
    picture: Painless purple patches and nodules multiply on the legs, face or palate of someone with HIV or a
      transplant, or on the feet of an old Mediterranean man.
    presents: skin_lump dark_rash purple_flat_papules
    findings:
      usually: history_hiv progressive_course plaques purple_skin_nodule
      often: purple_flat_papules dark_rash skin_lump leg_rash sex_between_men immunosuppressed hiv_test_positive
      sometimes: weight_loss lymphadenopathy leg_swelling mouth_lump face_rash non_blanching_rash oral_white_patches
        fatigue
      occasionally: history_transplant mediterranean_or_asian_ancestry bleeding_lesion dyspnea
      against: itchy_rash
    tell_apart:
      lichen_planus: The lesions do not itch, and immunity is impaired.
    tests: Skin biopsy; HIV test and CD4 count; Chest X-ray
    treatment: Antiretroviral therapy or less immunosuppression, with local treatment or chemotherapy by extent.
    drug_classes: antiretroviral chemotherapy
    refer: To HIV and oncology services urgently.
    return_if: Breathlessness, coughing blood or black stools.
    caused_by: advanced_hiv_disease
  mycosis_fungoides:
    name: Mycosis fungoides
    synonyms: Alibert-Bazin syndrome
    broader: Cutaneous lymphoma; Cutaneous T-cell lymphoma; CTCL
    icd10: C84.00
    subcategory: Skin tumours
    prevalence: 0.00002
    age: 18y-100y
    peak: 50y-80y
    female_share: 0.36
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: For years an older adult has fixed, itchy, finely wrinkled patches on the buttocks and other covered skin,
      treated as eczema or psoriasis. Some thicken into plaques and lumps.
    presents: scaly_rash itchy_rash
    findings:
      usually: scaly_rash plaques red_rash itchy_rash progressive_course
      often: buttock_rash trunk_rash on_topical_steroid well_demarcated_rash thigh_rash
      sometimes: skin_lump lymphadenopathy widespread_rash pale_skin_patches annular_rash
      occasionally: erythroderma patchy_hair_loss weight_loss night_sweats
      against: sudden_onset fever
    tell_apart:
      psoriasis: The patches are asymmetric, thin and on covered skin.
      nummular_eczema: The same patches persist for years despite treatment.
    tests: Several skin biopsies off topical steroid; Node examination; Blood count, film and LDH
    treatment: Topical steroids or phototherapy for early disease; radiotherapy or systemic treatment later.
    drug_classes: topical_steroid
    refer: To dermatology.
    return_if: Lumps, ulcers, swollen nodes or redness all over.
  polymorphic_light_eruption:
    name: Polymorphic light eruption
    synonyms: Polymorphous light eruption; PMLE; Sun allergy
    broader: Photodermatosis; Photosensitivity
    icd10: L56.4
    subcategory: Reactive rashes
    prevalence: 0.0005
    age: 4y-75y
    peak: 18y-42y
    female_share: 0.78
    onset: sudden
    duration: 6h-2w
    urgency: self_care
    picture: Hours to days after the first strong sun of the year, itchy bumps break out on the chest and arms, often
      sparing the face. They fade in a week and recur each spring.
    presents: itchy_rash photosensitive_rash
    findings:
      always: photosensitive_rash
      usually: itchy_rash sun_exposure papules red_rash
      often: arm_rash chest_rash seasonal_pattern recurrent_episodes fair_skin
      sometimes: recent_travel neck_rash blisters plaques burning_pain
      occasionally: leg_rash face_rash
      against: fever joint_pain malar_rash mouth_ulcer new_medication
    tell_apart:
      sunburn: The rash is bumpy and itchy.
      systemic_lupus_erythematosus: It clears in days, and the patient is otherwise well.
    tests: Skin examination and drug history; ANA if persistent or with other symptoms
    treatment: Shade, broad-spectrum sunscreen, gradual exposure and a short course of topical steroid.
    drug_classes: topical_steroid antihistamine
    refer: To dermatology if severe.
    return_if: Joint pain, fever or a rash that lasts weeks.
  bowen_disease:
    name: Bowen disease
    synonyms: Bowen's disease; Squamous cell carcinoma in situ; Intraepidermal carcinoma
    broader: Non-melanoma skin cancer
    icd10: D04.9
    subcategory: Skin tumours
    prevalence: 0.0004
    age: 35y-110y
    peak: 62y-90y
    female_share: 0.62
    onset: gradual
    duration: 3mo-5y
    urgency: routine
    picture: An older fair-skinned adult has one sharply edged, red, scaly patch on the lower leg or other sun-exposed
      skin. It widens over years and ignores steroid cream.
    presents: scaly_rash slow_growing_lesion
    findings:
      usually: slow_growing_lesion scaly_rash well_demarcated_rash plaques
      often: red_rash sun_exposure fair_skin leg_rash asymptomatic
      sometimes: non_healing_sore on_topical_steroid rough_sun_spots history_skin_cancer irregular_lesion pink_lesions
        shin_rash
      occasionally: itchy_rash immunosuppressed bleeding_lesion on_antifungal
      against: widespread_rash sudden_onset fever
    tell_apart:
      psoriasis: The patch is solitary and fixed.
      cutaneous_squamous_cell_carcinoma: It is flat, with no nodule or ulcer.
    tests: Dermoscopy; Biopsy
    treatment: Topical fluorouracil, curettage, photodynamic therapy or excision, and sun protection.
    refer: To dermatology.
    return_if: A lump, ulcer or bleeding develops in it.
    complications: cutaneous_squamous_cell_carcinoma
  porphyria_cutanea_tarda:
    name: Porphyria cutanea tarda
    synonyms: PCT; Uroporphyrinogen decarboxylase deficiency
    broader: Porphyria; Cutaneous porphyria
    icd10: E80.1
    subcategory: Blistering disorders
    prevalence: 0.00002
    age: 18y-90y
    peak: 40y-68y
    female_share: 0.4
    onset: gradual
    duration: 3w-2y
    urgency: routine
    picture: A middle-aged drinker, or someone with hepatitis C, has fragile skin and blisters on the backs of the
      hands that heal slowly with scars. Facial hair increases and the urine is dark.
    presents: blisters hand_rash
    findings:
      usually: blisters hand_rash photosensitive_rash ferritin_high
      often: bullae skin_scarring heavy_alcohol_use hirsutism skin_darkening transaminases_high sun_exposure
        hepatitis_c_positive smoker
      sometimes: dark_urine history_viral_hepatitis slow_healing on_estrogen face_rash
      occasionally: history_hiv dialysis
      against: mucosal_erosions fever abdominal_pain
    tell_apart:
      bullous_pemphigoid: Blisters keep to sun-exposed skin, scar and hardly itch.
    tests: Urine and plasma porphyrins; Ferritin and liver tests; Hepatitis C, HIV and hemochromatosis tests
    treatment: Avoid sun, alcohol and estrogen. Venesection or specialist low-dose hydroxychloroquine, and treatment of
      hepatitis C.
    drug_classes: antimalarial
    refer: To dermatology and hepatology.
    return_if: Infected blisters or jaundice.
    caused_by: hepatitis_c hemochromatosis alcohol_use_disorder
  pityriasis_alba:
    name: Pityriasis alba
    synonyms: Pityriasis simplex
    icd10: L30.5
    subcategory: Eczemas
    prevalence: 0.0005
    age: 1y-25y
    peak: 3y-14y
    female_share: 0.48
    onset: gradual
    duration: 3w-1y
    urgency: self_care
    picture: A child with dry skin has a few pale, slightly powdery patches with blurred edges on the cheeks. They show
      more after tanning and hardly itch.
    presents: pale_skin_patches
    findings:
      always: pale_skin_patches
      usually: face_rash
      often: cheek_rash scaly_rash dry_skin history_eczema gradual_onset
      sometimes: sun_exposure upper_arm_rash asymptomatic family_eczema itch
      occasionally: history_asthma history_allergic_rhinitis
      against: depigmented_patches well_demarcated_rash skin_fungus_seen fever
    tell_apart:
      vitiligo: The patches are pale rather than white, with blurred edges and fine scale.
      pityriasis_versicolor: It is on the face of a child, and scrapings are negative.
    tests: None; Wood lamp or skin scraping if in doubt
    treatment: Moisturizer and sunscreen. Color returns over months.
    refer: To dermatology only if the diagnosis is in doubt.
    return_if: The patches turn milk-white, spread or go numb.
  discoid_lupus:
    name: Discoid lupus erythematosus
    synonyms: Discoid lupus; Chronic discoid lupus erythematosus
    broader: Cutaneous lupus erythematosus; Chronic cutaneous lupus erythematosus
    icd10: L93.0
    subcategory: Scaly disorders
    prevalence: 0.00008
    age: 12y-85y
    peak: 22y-55y
    female_share: 0.75
    onset: gradual
    duration: 1mo-5y
    urgency: routine
    picture: Round, red, scaly patches persist on the face, ears or scalp and worsen in the sun. They heal with pale
      scars, dark rims and permanent bald patches.
    presents: face_rash scaly_rash patchy_hair_loss
    findings:
      always: rash
      usually: plaques scaly_rash face_rash red_rash well_demarcated_rash
      often: photosensitive_rash skin_scarring scalp_rash coin_shaped_patches outer_ear_rash pale_skin_patches smoker
      sometimes: patchy_hair_loss skin_darkening itchy_rash african_ancestry ana_positive cheek_rash nose_rash
      occasionally: joint_pain history_lupus mouth_ulcer
      against: fever skin_fungus_seen
    tell_apart:
      psoriasis: The patches are on sun-exposed skin and leave scars.
      systemic_lupus_erythematosus: The patient is otherwise well, with normal blood counts and urine.
    tests: Skin biopsy; ANA, blood count and urinalysis
    treatment: Strict sun protection, stopping smoking and a potent topical steroid. Hydroxychloroquine if widespread.
    drug_classes: topical_steroid antimalarial
    refer: To dermatology soon, to limit scarring.
    return_if: Joint swelling, fever, chest pain or swollen ankles.
  cutaneous_larva_migrans:
    name: Cutaneous larva migrans
    synonyms: Hookworm-related cutaneous larva migrans; Creeping eruption
    icd10: B76.9
    subcategory: Infestations and bites
    prevalence: 0.00005
    age: 1y-85y
    peak: 5y-50y
    female_share: 0.5
    onset: either
    duration: 3d-6w
    urgency: routine
    picture: After walking barefoot or lying on a tropical beach, an intensely itchy, raised, winding red line appears
      on the foot or buttock and advances a little each day.
    presents: itchy_rash creeping_track
    findings:
      always: rash itch
      usually: creeping_track itchy_rash recent_travel red_rash
      often: tropical_travel foot_rash foot_itch raised_rash spreading_rash intensely_itchy_rash
      sometimes: buttock_rash blisters night_itch excoriations sun_exposure burrows
      occasionally: eosinophils_high thigh_rash
      against: fever itchy_contact
    tell_apart:
      scabies: There are one or a few long tracks that move, and contacts do not itch.
      tinea_pedis: It is a winding line without scale.
    tests: None; the appearance is diagnostic
    treatment: Oral ivermectin or albendazole, and an antihistamine for the itch. Seek advice first in pregnancy or for
      a small child.
    drug_classes: anthelmintic antihistamine
    refer: To a travel or skin clinic if it persists after treatment.
    return_if: Pus, spreading redness or fever.
  cherry_angioma:
    name: Cherry angioma
    synonyms: Campbell de Morgan spots; Cherry hemangioma; Senile angioma; Senile hemangioma; Ruby spot
    icd10: D18.01
    subcategory: Skin tumours
    prevalence: 0.0004
    age: 18y-110y
    peak: 35y-80y
    female_share: 0.55
    onset: gradual
    duration: 2mo-15y
    urgency: self_care
    picture: An adult gathers small, smooth, bright red or purple domes on the trunk over years. They cause no symptoms
      unless scratched.
    presents: bright_red_growth papules red_rash
    findings:
      always: rash
      usually: bright_red_growth papules red_rash trunk_rash
      often: asymptomatic chest_rash abdomen_rash gradual_onset
      sometimes: back_rash arm_rash non_blanching_rash slow_growing_lesion
      occasionally: bleeding_lesion pregnant
      against: itchy_rash fever painful_rash
    tell_apart:
      pyogenic_granuloma: There are several, they are stable and they seldom bleed.
    tests: None; dermoscopy if in doubt
    treatment: Reassurance. Cautery or laser if troublesome.
    refer: To dermatology if one grows quickly.
    return_if: One grows, ulcerates or keeps bleeding.
