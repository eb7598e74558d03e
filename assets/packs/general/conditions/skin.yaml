# Model-written; not reviewed by clinicians.
category: Skin
conditions:
  atopic_dermatitis:
    name: Atopic dermatitis
    synonyms: Eczema; Atopic eczema; Eczema flare; Infantile eczema; Childhood eczema; Flexural eczema; Atopic
      dermatitis flare
    broader: Dermatitis
    icd10: L20.9
    subcategory: Eczemas
    prevalence: common
    age: 1mo-110y
    peak: 3mo-30y
    female_share: 0.52
    onset: gradual
    duration: 1w-10y
    urgency: routine
    picture: A child or young adult has dry, very itchy red patches in the elbow and knee creases, or on the cheeks in
      infancy. They flare and settle, and scratching disturbs sleep. Asthma or hay fever often runs in the family.
    presents: rash itch dry_skin
    known_as: history_eczema
    findings:
      always: rash itch
      usually: itchy_rash dry_skin red_rash flexural_rash
      often: scaly_rash excoriations night_itch recurrent_episodes history_eczema arm_rash leg_rash worse_at_night
        redness
      sometimes: lichenification face_rash neck_rash hand_rash weeping_rash cracked_skin history_asthma
        history_allergic_rhinitis family_eczema family_asthma family_allergic_rhinitis insomnia papules elbow_rash
        knee_rash cheek_rash wrist_rash plaques worse_with_cold present_since_birth history_food_allergy atopy
        intensely_itchy_rash maternal_asthma
      occasionally: stress irritability eosinophils_high eyelid_rash trunk_rash blisters skin_darkening
        widespread_rash
      against: fever
    tell_apart:
      psoriasis: Itch dominates, edges are vague and the creases are affected.
      scabies: There are no burrows and nobody else at home itches.
    tests: Clinical diagnosis; Swab if weeping or crusted
    treatment: Generous emollients, soap avoidance and a topical steroid for flares.
    drug_classes: topical_steroid
    refer: To dermatology if uncontrolled; the same day for painful punched-out sores.
    return_if: Fever, pus, or fast-spreading painful blisters.
    complications: impetigo
  contact_dermatitis:
    name: Contact dermatitis
    synonyms: Allergic contact dermatitis; Irritant contact dermatitis; Contact eczema; Poison ivy dermatitis;
      Allergic contact eczema; Dermatitis venenata; Irritant dermatitis
    broader: Dermatitis; Eczema
    includes: Nickel dermatitis; Rhus dermatitis; Contact allergic dermatitis; Contact hypersensitivity dermatitis
    icd10: L25.9 L23.9 L24.9
    also_coded: L23 L24 L25
    subcategory: Eczemas
    prevalence: common
    age: 1mo-110y
    peak: 12y-65y
    female_share: 0.58
    onset: either
    duration: 1d-3mo
    urgency: self_care
    picture: An itchy or burning red rash, sometimes with small blisters, appears where the skin met a new cosmetic,
      metal, plant, glove or cleaning product. It follows the shape of the contact, and the patient is otherwise well.
    presents: rash itch redness
    findings:
      always: rash
      usually: itchy_rash red_rash skin_contact_exposure redness
      often: rash_at_contact_site hand_rash arm_rash itch
      sometimes: blisters scaly_rash dry_skin weeping_rash swelling face_rash neck_rash painful_rash papules
        outdoor_exposure history_eczema well_demarcated_rash excoriations burning_pain hand_foot_blisters hand_itch
        hand_redness finger_rash wrist_rash forearm_rash chemical_exposure better_away_from_work cracked_skin
        intensely_itchy_rash neck_itch face_itch face_redness neck_redness finger_itch skin_irritation
      occasionally: eyelid_swelling leg_rash skin_peeling lichenification plaques recurrent_episodes outer_ear_rash
        outer_ear_itch
      against: fever
    tell_apart:
      atopic_dermatitis: The rash is confined to a site of contact and followed an exposure.
      cellulitis: It itches more than it hurts, and there is no fever.
    tests: Clinical diagnosis; Patch tests if it recurs
    treatment: Remove the cause, use emollients and a topical steroid.
    drug_classes: topical_steroid
    refer: For patch tests if persistent or occupational.
    return_if: Spreading pain, pus, fever or facial swelling.
  seborrheic_dermatitis:
    name: Seborrheic dermatitis
    synonyms: Seborrheic eczema; Dandruff; Cradle cap; Seborrhea; Infantile seborrheic dermatitis
    broader: Dermatitis; Eczema
    icd10: L21.9 L21.0
    subcategory: Eczemas
    prevalence: 0.003
    age: 0d-110y
    peak: 1mo-70y
    female_share: 0.42
    onset: gradual
    duration: 2w-5y
    urgency: self_care
    picture: Greasy yellowish flakes on mildly red skin affect the scalp, eyebrows, sides of the nose and ears. Itch
      is mild, and it comes and goes with stress and cold weather. Babies have thick scalp scale and are untroubled.
    presents: rash dandruff scalp_itch
    findings:
      always: scaly_rash
      usually: dandruff greasy_scale scalp_rash
      often: seborrheic_distribution face_rash red_rash itch scalp_itch recurrent_episodes
      sometimes: oily_skin stress outer_ear_rash chest_rash nose_rash plaques itchy_rash worse_with_cold face_redness
        forehead_rash worse_with_stress seasonal_pattern
      occasionally: history_parkinson history_hiv lid_crusting hair_loss
      against: fever
    tell_apart:
      psoriasis: Scale is thin and greasy, and the elbows, knees and nails are spared.
    tests: Clinical diagnosis; HIV test if severe
    treatment: Antifungal shampoo or cream, with a brief mild steroid; oil and gentle brushing for babies.
    drug_classes: antifungal topical_steroid
    refer: If widespread or unresponsive.
    return_if: It spreads, weeps or does not improve in a month.
  dyshidrotic_eczema:
    name: Dyshidrotic eczema
    synonyms: Pompholyx; Dyshidrosis; Vesicular hand eczema; Dyshidrotic dermatitis; Acute palmoplantar eczema
    broader: Hand eczema; Dermatitis; Eczema
    icd10: L30.1
    subcategory: Eczemas
    prevalence: 0.0005
    age: 5y-90y
    peak: 18y-45y
    female_share: 0.6
    onset: either
    duration: 2d-1y
    urgency: routine
    picture: Crops of tiny, deep, intensely itchy blisters appear on the palms, sides of the fingers or soles. They
      dry, peel and crack over a few weeks, then recur with stress, heat or wet work.
    presents: blisters hand_rash itch
    findings:
      always: blisters itch
      usually: hand_foot_blisters hand_rash itchy_rash
      often: recurrent_episodes skin_peeling palm_rash finger_rash cracked_skin intensely_itchy_rash hand_itch
      sometimes: sole_rash stress history_eczema skin_contact_exposure sweating dry_skin hot_humid_weather
        history_allergic_rhinitis worse_with_stress seasonal_pattern
      against: fever
    tell_apart:
      hand_foot_and_mouth_disease: It recurs and itches, without fever or mouth sores.
    tests: Clinical diagnosis; Scraping if only one hand or foot is affected
    treatment: Potent topical steroid, emollients and hand protection.
    drug_classes: topical_steroid
    refer: If it persists or prevents work.
    return_if: Pus, pain or spreading redness.
  stasis_dermatitis:
    name: Stasis dermatitis
    synonyms: Venous eczema; Varicose eczema; Gravitational eczema; Venous stasis dermatitis; Stasis eczema; Venous
      dermatitis
    broader: Dermatitis; Eczema
    icd10: I87.2
    subcategory: Eczemas
    prevalence: uncommon
    age: 30y-110y
    peak: 60y-95y
    female_share: 0.58
    onset: gradual
    duration: 3w-5y
    urgency: routine
    picture: An older person with long-standing ankle swelling or varicose veins has itchy, scaly, red-brown skin on
      both lower legs. It may weep, but there is no fever and little tenderness.
    presents: leg_rash itch leg_swelling
    findings:
      usually: leg_rash venous_skin_changes leg_swelling itch
      often: scaly_rash shin_rash leg_redness ankle_swelling visible_varicose_veins itchy_rash dry_skin
        bilateral_leg_swelling red_rash gradual_onset
      sometimes: weeping_rash obesity prolonged_standing leg_pain history_vte heavy_legs ankle_rash worse_in_evening
        pitting_edema swelling_better_with_elevation history_heart_failure
      occasionally: leg_ulcer
      against: fever
    tell_apart:
      cellulitis: Both legs are affected, for weeks, and itch without fever.
    tests: Ankle-brachial index before compression
    treatment: Emollients, a topical steroid, elevation and compression.
    drug_classes: topical_steroid
    refer: To a vascular service for an ulcer or failed treatment.
    return_if: One leg becomes hot, painful or more swollen.
    complications: cellulitis
  diaper_dermatitis:
    name: Diaper dermatitis
    synonyms: Diaper rash; Nappy rash; Napkin dermatitis; Irritant diaper dermatitis; Napkin rash; Nappy dermatitis
    broader: Dermatitis
    includes: Candidal diaper dermatitis
    icd10: L22
    subcategory: Eczemas
    prevalence: common
    age: 0d-4y
    peak: 1mo-2y
    female_share: 0.5
    onset: gradual
    duration: 1d-3w
    urgency: self_care
    picture: A well baby has red, sore skin on the buttocks and genitals where the diaper touches, and cries at
      changes.
      It often follows diarrhoea or antibiotics. Red folds with outlying spots suggest added yeast.
    presents: diaper_area_rash rash
    findings:
      always: rash diaper_area_rash
      usually: red_rash
      often: buttock_rash genitals_rash groin_rash irritability redness
      sometimes: diarrhea satellite_lesions on_antibiotic papules skin_fold_rash painful_rash excessive_crying
        buttock_redness
      occasionally: ulcer
      against: fever
    tell_apart:
      atopic_dermatitis: Only skin under the diaper is affected.
    tests: Clinical diagnosis
    treatment: Frequent changes, air and barrier cream; antifungal cream for yeast.
    drug_classes: antifungal
    refer: If it persists despite treatment.
    return_if: Fever, blisters, pus or no improvement in a week.

  psoriasis:
    name: Psoriasis
    synonyms: Plaque psoriasis; Psoriasis vulgaris; Chronic plaque psoriasis; Plaque-type psoriasis
    includes: Scalp psoriasis; Inverse psoriasis; Pustular psoriasis
    icd10: L40.0 L40.9
    subcategory: Scaly disorders
    prevalence: 0.003
    age: 1y-110y
    peak: 15y-65y
    female_share: 0.5
    onset: gradual
    duration: 3w-20y
    urgency: routine
    picture: Sharply bordered, raised red patches with thick silvery scale persist on the elbows, knees, scalp and
      lower back. Itch is mild, nails may be pitted, and relatives are often affected. Stress or a throat infection
      can start a flare.
    presents: rash scaly_rash
    known_as: history_psoriasis
    findings:
      always: rash scaly_rash
      usually: plaques silvery_scale red_rash extensor_rash well_demarcated_rash
      often: itch itchy_rash scalp_rash elbow_rash knee_rash family_psoriasis recurrent_episodes
      sometimes: nail_pitting history_psoriasis back_rash dandruff stress dry_skin cracked_skin bleeding_lesion
        joint_pain leg_rash arm_rash trunk_rash worse_with_stress nail_change lower_back_rash worse_with_cold scalp_itch
        raised_rash forearm_rash
      occasionally: recent_strep_throat on_lithium on_beta_blocker hand_rash buttock_rash painful_rash smoker
      against: fever blisters
    tell_apart:
      atopic_dermatitis: Plaques are thick and sharply edged, on the outer elbows and knees.
    tests: Clinical diagnosis; Screen for arthritis and cardiovascular risk
    treatment: Emollients, and a topical steroid with a vitamin D analogue.
    drug_classes: topical_steroid
    refer: To dermatology if extensive; the same day if pustular or nearly all the skin is red.
    return_if: Swollen joints, fever or rapid spread.
    complications: psoriatic_arthritis
  pityriasis_rosea:
    name: Pityriasis rosea
    synonyms: Pityriasis rosea Gibert
    icd10: L42
    subcategory: Scaly disorders
    prevalence: uncommon
    age: 2y-70y
    peak: 10y-35y
    female_share: 0.58
    onset: gradual
    duration: 4d-8w
    urgency: self_care
    picture: A young person notices one oval scaly patch, then a week or two later many smaller salmon-pink ovals over
      the trunk, lying along the rib lines. Itch is slight, and a mild viral illness may have come first.
    presents: rash
    findings:
      always: rash
      usually: herald_patch christmas_tree_rash trunk_rash scaly_rash red_rash
      often: back_rash chest_rash abdomen_rash itch itchy_rash spreading_rash pink_lesions
      sometimes: recent_viral_illness arm_rash widespread_rash fatigue plaques
      occasionally: headache sore_throat annular_rash
      against: high_fever palm_rash blisters
    tell_apart:
      tinea_corporis: Many small ovals followed a single patch.
    tests: Syphilis serology if sexually active; Scraping if in doubt
    treatment: Reassure that it clears in two or three months; emollient or antihistamine for itch.
    drug_classes: antihistamine
    refer: If pregnant, or lasting over three months.
    return_if: Fever, or spread to the palms and soles.

  lichen_planus:
    name: Lichen planus
    synonyms: Lichen ruber planus; Cutaneous lichen planus
    icd10: L43.9
    subcategory: Scaly disorders
    prevalence: 0.0003
    age: 5y-100y
    peak: 30y-65y
    female_share: 0.55
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: A middle-aged adult develops very itchy, shiny, flat-topped purple bumps on the inner wrists, ankles and
      lower back. Fine white lines cross them, and lacy white streaks may line the cheeks.
    presents: rash itch
    findings:
      always: rash
      usually: purple_flat_papules itchy_rash papules
      often: wrist_rash leg_rash ankle_rash oral_white_patches
      sometimes: mouth_pain plaques nail_change back_rash forearm_rash skin_darkening intensely_itchy_rash dark_rash
        shin_rash raised_rash
      occasionally: history_viral_hepatitis genitals_rash new_medication hair_loss non_blanching_rash scaly_rash
      against: fever
    tell_apart:
      psoriasis: Papules are violet and shiny, with little scale.
    tests: Skin biopsy if in doubt; Hepatitis C serology
    treatment: Potent topical steroid.
    drug_classes: topical_steroid
    refer: For erosive, scalp, nail or widespread disease.
    return_if: Mouth or genital sores, or hair loss.
  acne_vulgaris:
    name: Acne vulgaris
    synonyms: Acne; Common acne; Adolescent acne
    includes: Comedonal acne; Nodulocystic acne; Inflammatory acne
    icd10: L70.0
    also_coded: L70
    subcategory: Acne and related
    prevalence: common
    age: 8y-55y
    peak: 12y-25y
    female_share: 0.53
    onset: gradual
    duration: 1mo-8y
    urgency: routine
    picture: A teenager has oily skin with blackheads, whiteheads and red or pus-filled pimples on the face, chest and
      upper back. Deeper tender lumps may scar. Flares follow periods or stress.
    presents: pustules face_rash rash
    known_as: history_acne
    findings:
      always: rash
      usually: pustules face_rash comedones
      often: papules oily_skin history_acne forehead_rash cheek_rash back_rash red_rash
      sometimes: chest_rash skin_scarring painful_skin_lump stress shoulder_rash jaw_rash nose_rash painful_rash
        skin_lump skin_darkening face_redness
      occasionally: low_mood irregular_periods on_corticosteroid premenstrual_symptoms itch skin_pus anxiety dark_rash
        pigmented_lesion
      against: fever
    tell_apart:
      rosacea: There are blackheads and no flushing.
    tests: Clinical diagnosis; Androgens if periods are irregular or there is hirsutism
    treatment: Benzoyl peroxide with a topical retinoid; add an oral tetracycline if moderate or severe.
    drug_classes: retinoid tetracycline
    refer: For scarring, nodules or marked distress.
    return_if: No better in three months, or scars appear.
  rosacea:
    name: Rosacea
    synonyms: Acne rosacea; Papulopustular rosacea
    includes: Erythematotelangiectatic rosacea; Ocular rosacea; Rhinophyma
    icd10: L71.9
    subcategory: Acne and related
    prevalence: 0.002
    age: 15y-100y
    peak: 30y-60y
    female_share: 0.65
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: A fair-skinned adult flushes with heat, sun, wine or spicy food and has lasting redness of the cheeks and
      nose, with fine visible vessels and small bumps or pustules. The skin stings and the eyes may feel gritty.
    presents: face_redness face_rash flushing
    findings:
      usually: face_redness flushing face_rash
      often: flushing_triggers telangiectasia papules pustules cheek_redness nose_redness red_rash recurrent_episodes
        cheek_rash nose_rash
      sometimes: photosensitive_rash fair_skin painful_rash gritty_eye dry_eyes malar_rash dry_skin stress
        spicy_food_trigger worse_with_alcohol worse_with_heat alcohol_use burning_pain forehead_rash sun_exposure
      occasionally: nose_swelling eye_redness itch skin_pus
      against: comedones fever
    tell_apart:
      systemic_lupus_erythematosus: Pustules and flushing occur without joint or systemic symptoms.
    tests: Clinical diagnosis
    treatment: Avoid triggers, use sunscreen and topical ivermectin, azelaic acid or metronidazole; doxycycline if
      severe.
    drug_classes: metronidazole tetracycline
    refer: For eye pain, nasal thickening or failed treatment.
    return_if: Eye pain or blurred vision.
  hidradenitis_suppurativa:
    name: Hidradenitis suppurativa
    synonyms: Acne inversa; Hidradenitis; Verneuil disease; Suppurative hidradenitis
    icd10: L73.2
    subcategory: Acne and related
    prevalence: 0.0006
    age: 10y-75y
    peak: 18y-45y
    female_share: 0.73
    onset: gradual
    duration: 1mo-15y
    urgency: routine
    picture: A young adult, often a smoker or overweight, keeps getting deep painful lumps in the armpits, groin or
      under the breasts. They burst, drain foul pus and leave tunnels and scars.
    presents: painful_skin_lump axilla_lump groin_lump
    findings:
      always: skin_lump
      usually: painful_skin_lump recurrent_boils recurrent_episodes skin_pus
      often: axilla_lump groin_lump axilla_pain skin_scarring obesity smoker
      sometimes: groin_pain buttock_lump history_acne redness
      occasionally: history_pcos history_ibd
    tell_apart:
      skin_abscess: Lumps recur in several skin folds and scar.
    tests: Clinical diagnosis; Screen for diabetes
    treatment: Antiseptic wash, topical clindamycin or an oral tetracycline; help with smoking and weight.
    drug_classes: tetracycline antibiotic
    refer: To dermatology for tunnels, scars or frequent flares.
    return_if: Fever or spreading redness.

  urticaria:
    name: Urticaria
    synonyms: Hives; Acute urticaria; Nettle rash; Allergic urticaria; Acute allergic urticaria; Urticarial rash; Acute
      hives
    broader: Allergic reaction
    icd10: L50.9 L50.0
    subcategory: Reactive rashes
    prevalence: common
    age: 1mo-110y
    peak: 2y-60y
    female_share: 0.6
    onset: sudden
    duration: 30min-6w
    urgency: self_care
    picture: Raised, very itchy pink welts appear suddenly, change shape and move about, each fading within a day. A
      virus, food or drug may be the trigger. Lips or eyelids can swell, but breathing and blood pressure are normal.
    presents: hives rash itch
    findings:
      always: rash hives itch
      usually: itchy_rash red_rash
      often: fleeting_rash widespread_rash sudden_onset trunk_rash arm_rash leg_rash raised_rash
      sometimes: recurrent_episodes recent_viral_illness new_medication lip_swelling eyelid_swelling
        history_allergic_rhinitis generalized_itch face_rash allergen_exposure onset_soon_after_food
        resolved_spontaneously plaques swelling back_rash intensely_itchy_rash on_antihistamine allergic_reaction
      occasionally: stress insect_sting on_nsaid on_antibiotic history_food_allergy face_swelling worse_with_heat
      against: stridor hypotension scaly_rash blisters dyspnea
    tell_apart:
      anaphylaxis: Airway, breathing and circulation are unaffected.
    tests: None for a single episode; Blood count and CRP if over six weeks
    treatment: Cetirizine, loratadine or fexofenadine, and avoid any trigger.
    drug_classes: antihistamine
    refer: If it lasts over six weeks or welts bruise.
    return_if: Call emergency services for throat swelling, wheeze or faintness.
  erythema_multiforme:
    name: Erythema multiforme
    synonyms: Erythema multiforme minor; Erythema exsudativum multiforme; Erythema polymorphe; Polymorphous erythema
    includes: Erythema multiforme major
    icd10: L51.9
    subcategory: Reactive rashes
    prevalence: 0.0002
    age: 1y-90y
    peak: 10y-40y
    female_share: 0.45
    onset: sudden
    duration: 1d-2w
    urgency: routine
    picture: A week or so after a cold sore or chest infection, fixed round spots with concentric rings and a dusky
      centre appear on the hands, feet and limbs. The mouth may be mildly sore.
    presents: rash
    findings:
      always: rash
      usually: target_lesions red_rash hand_rash
      often: palm_rash arm_rash leg_rash foot_rash lip_blisters recent_infection
      sometimes: itch mouth_ulcer blisters malaise fever painful_rash spreading_rash annular_rash recurrent_episodes
        burning_pain forearm_rash papules
      occasionally: new_medication joint_pain cough erythema_migrans
      against: skin_detachment fleeting_rash
    tell_apart:
      urticaria: Each spot stays for days and has three zones.
    tests: Clinical diagnosis; Herpes or mycoplasma tests as indicated
    treatment: Treat the trigger; topical steroid and mouth care.
    drug_classes: topical_steroid antiviral
    refer: The same day for eye involvement or inability to drink.
    return_if: Skin pain, peeling, or sore eyes.

  erythema_nodosum:
    name: Erythema nodosum
    synonyms: Septal panniculitis
    broader: Panniculitis
    icd10: L52
    subcategory: Reactive rashes
    prevalence: 0.0002
    age: 3y-85y
    peak: 18y-45y
    female_share: 0.8
    onset: either
    duration: 3d-6w
    urgency: routine
    picture: A young woman develops tender, warm red lumps on both shins that fade like bruises and never ulcerate.
      Fever and aching ankles are common. A throat infection, the pill, sarcoidosis or bowel inflammation may lie
      behind
      it.
    presents: tender_shin_nodules painful_skin_lump leg_pain
    findings:
      always: tender_shin_nodules
      usually: painful_skin_lump
      often: joint_pain leg_pain fatigue fever shin_lump redness esr_high crp_high shin_pain tenderness
      sometimes: recent_strep_throat ankle_pain ankle_swelling on_estrogen malaise bruising warmth low_grade_fever
        recent_infection shin_redness
      occasionally: history_ibd pregnant
      against: leg_ulcer
    tell_apart:
      cellulitis: There are several separate lumps on both legs.
    tests: Throat swab and ASO titre; Chest X-ray; Blood count and CRP; Pregnancy test
    treatment: Treat the cause; rest, elevation and an NSAID.
    drug_classes: nsaid
    refer: According to the cause, or if lasting over two months.
    return_if: Cough, diarrhoea, weight loss or ulceration.

  bullous_pemphigoid:
    name: Bullous pemphigoid
    synonyms: Pemphigoid
    broader: Autoimmune blistering disease; Autoimmune bullous disease
    icd10: L12.0
    subcategory: Blistering disorders
    prevalence: 0.0002
    age: 40y-110y
    peak: 70y-100y
    female_share: 0.52
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: After weeks of itch, an elderly person develops large, tense blisters on red or normal skin of the trunk
      and limbs. They do not break easily, and the mouth is usually spared.
    presents: blisters itch rash
    findings:
      always: rash blisters
      usually: bullae itch itchy_rash
      often: red_rash trunk_rash leg_rash arm_rash widespread_rash
      sometimes: hives weeping_rash eosinophils_high history_dementia history_stroke intensely_itchy_rash plaques
        raised_rash thigh_rash abdomen_rash history_diabetes excoriations
      occasionally: mouth_ulcer new_medication history_parkinson
      against: skin_detachment fever
    tell_apart:
      pemphigus_vulgaris: Blisters are tense and itchy, and the mouth is mostly spared.
    tests: Skin biopsy with direct immunofluorescence
    treatment: Very potent topical steroid, with doxycycline or an oral steroid; review drugs.
    drug_classes: topical_steroid corticosteroid tetracycline
    refer: To dermatology within days.
    return_if: Fever, pus or rapidly spreading blisters.

  pemphigus_vulgaris:
    name: Pemphigus vulgaris
    synonyms: Pemphigus
    broader: Autoimmune blistering disease; Autoimmune bullous disease
    icd10: L10.0
    subcategory: Blistering disorders
    prevalence: 0.00003
    age: 15y-100y
    peak: 40y-65y
    female_share: 0.55
    onset: gradual
    duration: 2w-6mo
    urgency: urgent
    picture: A middle-aged adult has painful mouth sores for weeks, then soft blisters on the trunk and scalp that
      burst
      at a touch and leave raw, painful areas. Eating is difficult.
    presents: blisters mouth_ulcer
    findings:
      usually: blisters mouth_ulcer mucosal_erosions bullae painful_rash
      often: skin_detachment mouth_pain mouth_blisters weeping_rash trunk_rash
      sometimes: weight_loss dysphagia scalp_rash history_autoimmune
      against: high_fever
    tell_apart:
      bullous_pemphigoid: Mouth sores came first, and blisters are fragile.
    tests: Skin biopsy with direct immunofluorescence; Desmoglein antibodies
    treatment: Systemic steroid and rituximab under a specialist.
    drug_classes: corticosteroid immunosuppressant
    refer: To dermatology the same day.
    return_if: Fever, or unable to drink.

  impetigo:
    name: Impetigo
    synonyms: Impetigo contagiosa; School sores; Nonbullous impetigo; Non-bullous impetigo; Crusted impetigo
    broader: Bacterial skin infection; Skin infection; Pyoderma
    includes: Bullous impetigo
    icd10: L01.00
    subcategory: Bacterial skin infections
    prevalence: 0.004
    age: 0d-110y
    peak: 2y-10y
    female_share: 0.48
    onset: gradual
    duration: 2d-2w
    urgency: routine
    picture: A well child has red sores around the nose and mouth that blister, ooze and dry into golden crusts. They
      itch a little and spread by touch, often through a nursery or family.
    presents: rash weeping_rash face_rash
    findings:
      always: rash
      usually: honey_crusts weeping_rash face_rash
      often: blisters red_rash spreading_rash itch lip_rash nose_rash ulcer
      sometimes: sick_contact daycare skin_break history_eczema pustules lymphadenopathy arm_rash leg_rash painful_rash
        skin_pus low_grade_fever skin_infection
      occasionally: bullae insect_bite fever mouth_ulcer hand_rash nose_ulcer
      against: high_fever
    tell_apart:
      herpes_labialis: Crusts are golden and spread, with no tingling beforehand.
    tests: Swab if recurrent or unresponsive
    treatment: Topical hydrogen peroxide, mupirocin or fusidic acid; oral flucloxacillin or cefalexin if widespread or
      bullous.
    drug_classes: antibiotic penicillin cephalosporin
    refer: If widespread in a newborn, or recurrent.
    return_if: Fever, spreading redness, dark urine or a puffy face.
  cellulitis:
    name: Cellulitis
    synonyms: Bacterial cellulitis; Acute cellulitis; Skin cellulitis
    broader: Skin and soft tissue infection; Bacterial skin infection; Skin infection; Soft tissue infection
    includes: Lower limb cellulitis; Leg cellulitis; Facial cellulitis
    icd10: L03.90 L03.119
    also_coded: L03.1 L03.2 L03.3 L03.8 L03.9
    subcategory: Bacterial skin infections
    prevalence: common
    age: 0d-110y
    peak: 35y-90y
    female_share: 0.47
    onset: gradual
    duration: 12h-10d
    urgency: urgent
    emergency_if: hypotension confusion pain_out_of_proportion_to_skin
    picture: Over a day or two an area of skin, usually on one lower leg, becomes red, hot, swollen and tender, and
      the redness spreads. There may be fever and a cut, bite or cracked toe web where it began.
    presents: redness swelling leg_pain leg_swelling
    findings:
      always: redness
      usually: swelling warmth pain tenderness spreading_redness
      often: leg_redness leg_swelling leg_pain unilateral_leg_swelling fever skin_break malaise wbc_high crp_high
        progressive_course
      sometimes: chills red_streaks history_diabetes obesity lymphadenopathy skin_induration red_rash arm_redness
        insect_bite fatigue painful_rash shin_redness shin_swelling leg_warmth leg_tenderness foot_swelling foot_redness
        calf_pain limp injury skin_infection skin_discoloration painful_skin_lump
      occasionally: toe_web_rash face_redness well_demarcated_rash blisters skin_pus injecting_drug_use tachycardia
        animal_bite headache nausea rigors hand_swelling pitting_edema ulcer
      against: bilateral_leg_swelling
    tell_apart:
      deep_vein_thrombosis: The skin is hot and red with an advancing edge, often with fever and a wound.
      necrotizing_fasciitis: Pain matches the appearance, and there is no shock or dusky skin.
    tests: Mark the edge; Blood count, CRP and cultures if unwell
    treatment: Flucloxacillin or cefalexin for five to seven days, or clarithromycin or doxycycline if allergic; by vein
      if systemically ill. Cover MRSA if there is pus or known carriage. Elevate, and mark the edge.
    drug_classes: antibiotic penicillin cephalosporin macrolide tetracycline
    refer: To hospital if systemically ill, immunosuppressed or near the eye.
    return_if: Severe pain, rapid spread, or no improvement in two days.
    complications: sepsis skin_abscess
  skin_abscess:
    name: Skin abscess
    synonyms: Cutaneous abscess; Boil; Furuncle; Carbuncle; Furunculosis; Subcutaneous abscess; Soft tissue abscess
    broader: Abscess; Skin and soft tissue infection; Skin infection; Bacterial skin infection
    icd10: L02.91 L02.92
    also_coded: L02
    subcategory: Bacterial skin infections
    prevalence: 0.005
    age: 0d-110y
    peak: 15y-60y
    female_share: 0.45
    onset: gradual
    duration: 2d-2w
    urgency: urgent
    picture: A red, hot, very tender lump grows over several days, softens in the middle and may come to a head and
      drain pus. The neck, armpit, buttock and thigh are usual sites.
    presents: painful_skin_lump lump swelling
    findings:
      always: lump
      usually: painful_skin_lump redness pain tenderness swelling fluctuance imaging_fluid_collection
      often: skin_pus warmth skin_induration progressive_course
      sometimes: fever axilla_lump buttock_lump leg_lump history_diabetes skin_break throbbing_pain pustules
        low_grade_fever axilla_swelling axilla_pain skin_infection
      occasionally: injecting_drug_use hot_tub_or_shaving lymphadenopathy neck_lump groin_lump back_lump malaise
        chills skin_discoloration insect_bite spider_bite
    tell_apart:
      cellulitis: There is a distinct soft collection.
    tests: Ultrasound if in doubt; Culture of pus; Glucose if recurrent
    treatment: Incision and drainage. For surrounding cellulitis or fever, flucloxacillin or cefalexin, or doxycycline
      or co-trimoxazole where MRSA is likely.
    drug_classes: antibiotic penicillin
    refer: To surgery if large, deep, or on the face or hand.
    return_if: Fever, spreading redness or refilling.
  folliculitis:
    name: Folliculitis
    synonyms: Bacterial folliculitis; Hot tub folliculitis; Superficial folliculitis; Staphylococcal folliculitis
    broader: Bacterial skin infection; Skin infection
    includes: Pseudomonas folliculitis
    icd10: L73.9
    subcategory: Bacterial skin infections
    prevalence: 0.002
    age: 1y-100y
    peak: 15y-50y
    female_share: 0.45
    onset: either
    duration: 1d-4w
    urgency: self_care
    picture: Small itchy or tender red bumps and pustules, each centred on a hair, appear on the beard, thighs,
      buttocks
      or trunk after shaving, sweating or a hot tub. The patient feels well.
    presents: rash pustules
    findings:
      always: rash
      usually: pustules follicular_rash papules red_rash
      often: itchy_rash hot_tub_or_shaving
      sometimes: painful_rash leg_rash trunk_rash buttock_rash face_rash back_rash chest_rash thigh_rash tenderness
        scalp_rash
      occasionally: hot_humid_weather history_diabetes painful_skin_lump
      against: high_fever comedones
    tell_apart:
      acne_vulgaris: It came on quickly, without blackheads.
    tests: Swab if persistent
    treatment: Antiseptic wash and a break from shaving; topical antibiotic if needed.
    drug_classes: antibiotic
    refer: If scarring or persistent.
    return_if: A growing painful lump or fever.

  paronychia:
    name: Paronychia
    synonyms: Acute paronychia; Nail fold infection; Perionychia; Acute bacterial paronychia
    broader: Finger infection
    includes: Chronic paronychia
    icd10: L03.019
    subcategory: Nails and hair
    prevalence: 0.002
    age: 0d-110y
    peak: 10y-65y
    female_share: 0.6
    onset: gradual
    duration: 1d-2w
    urgency: routine
    picture: The skin beside a fingernail becomes red, swollen and throbbing over a few days, often after nail biting,
      a hangnail or a manicure. A bead of pus may show under the fold.
    presents: finger_pain nail_fold_inflammation finger_swelling
    findings:
      always: nail_fold_inflammation
      usually: finger_pain redness swelling tenderness
      often: finger_swelling finger_redness nail_pain skin_pus nail_biting
      sometimes: warmth fluctuance skin_break throbbing_pain skin_infection
      occasionally: history_diabetes nail_change toe_pain thumb_pain injury skin_discoloration
      against: high_fever nail_pitting joint_swelling
    tell_apart:
      cellulitis: Inflammation is confined to the nail fold.
    tests: Clinical diagnosis
    treatment: Warm soaks; drain any pus, with an antibiotic if redness spreads.
    drug_classes: antibiotic
    refer: The same day if the finger pad is tense or the finger cannot straighten.
    return_if: Spreading redness or fever.
  ingrown_toenail:
    name: Ingrown toenail
    synonyms: Ingrowing toenail; Onychocryptosis; Unguis incarnatus; Ingrown nail; Ingrown toe nail
    icd10: L60.0
    subcategory: Nails and hair
    prevalence: 0.002
    age: 5y-110y
    peak: 12y-45y
    female_share: 0.42
    onset: gradual
    duration: 3d-3mo
    urgency: routine
    picture: The edge of a big toenail digs into the skin, which is red, swollen and painful in shoes and may ooze.
      Tight footwear or cutting the nail too short often came first.
    presents: toe_pain nail_pain
    findings:
      always: toe_pain
      usually: big_toe_pain nail_digging_in nail_fold_inflammation redness swelling
      often: nail_pain toe_swelling toe_redness tenderness big_toe_swelling big_toe_redness
      sometimes: skin_pus tight_footwear limp sports_activity pain_worse_on_walking
      against: fever
    tell_apart:
      gout: The nail edge is sore and the joint moves freely.
    tests: Clinical diagnosis
    treatment: Soaks, roomy shoes and lifting the nail edge; partial nail removal if it persists.
    refer: To podiatry if recurrent, or promptly with diabetes.
    return_if: Spreading redness or fever.
  onychomycosis:
    name: Onychomycosis
    synonyms: Fungal nail infection; Tinea unguium; Nail fungus; Toenail fungus; Fungal toenail infection;
      Dermatophytic onychomycosis
    broader: Fungal infection
    icd10: B35.1
    subcategory: Nails and hair
    prevalence: 0.002
    age: 5y-110y
    peak: 40y-90y
    female_share: 0.45
    onset: gradual
    duration: 2mo-10y
    urgency: routine
    picture: Over months one or more toenails turn yellow, thick and crumbly, starting at the free edge. They rarely
      hurt. Athlete's foot is often present too.
    presents: nail_change
    findings:
      always: nail_change thick_discolored_nail
      usually: skin_fungus_seen
      often: gradual_onset progressive_course
      sometimes: toe_web_rash shared_wet_areas history_diabetes nail_pitting swimming foot_itch toe_itch
      occasionally: nail_pain history_peripheral_arterial_disease immunosuppressed
      against: fever
    tell_apart:
      psoriasis: Only some toenails are affected, with no plaques elsewhere.
    tests: Nail clippings for microscopy and culture
    treatment: Oral terbinafine once confirmed, or a lacquer if mild; no treatment is also reasonable.
    drug_classes: antifungal
    refer: For a dark streak in the nail, or diabetic foot disease.
    return_if: The toe becomes red or painful.

  alopecia_areata:
    name: Alopecia areata
    synonyms: Spot baldness; Autoimmune alopecia; Patchy alopecia areata
    broader: Alopecia; Hair loss; Non-scarring alopecia
    includes: Alopecia totalis; Alopecia universalis
    icd10: L63.9
    subcategory: Nails and hair
    prevalence: 0.0007
    age: 1y-90y
    peak: 8y-40y
    female_share: 0.5
    onset: either
    duration: 1w-1y
    urgency: routine
    picture: One or more smooth, round bald patches appear on the scalp or beard over a few weeks. The skin is normal,
      without scale or scarring, and short tapering hairs lie at the edge.
    presents: hair_loss
    findings:
      always: hair_loss patchy_hair_loss
      sometimes: stress history_autoimmune family_autoimmune history_thyroid_disease nail_pitting history_eczema
        sudden_onset well_demarcated_rash coin_shaped_patches
      occasionally: recurrent_episodes anxiety
      against: scaly_rash fever
    tell_apart:
      tinea_capitis: The bald skin is smooth and free of scale.
    tests: Clinical diagnosis; Thyroid function if there are symptoms
    treatment: Observation, or a topical or injected steroid.
    drug_classes: topical_steroid
    refer: If extensive or distressing.
    return_if: Rapid spread, or a sore or scarred scalp.
  androgenetic_alopecia:
    name: Androgenetic alopecia
    synonyms: Male pattern baldness; Female pattern hair loss; Androgenic alopecia; Male pattern hair loss; Pattern
      hair loss; Female pattern baldness; Pattern baldness
    broader: Alopecia; Hair loss; Non-scarring alopecia
    icd10: L64.9
    subcategory: Nails and hair
    prevalence: uncommon
    age: 15y-100y
    peak: 22y-65y
    female_share: 0.35
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: Hair thins slowly over years, at the temples and crown in men and along the parting in women. The scalp
      looks healthy, and a parent often had the same.
    presents: hair_loss
    findings:
      always: hair_loss
      usually: patterned_hair_loss gradual_onset family_hair_loss
      often: progressive_course
      occasionally: history_pcos postmenopausal anxiety hair_shedding stress hirsutism
      against: patchy_hair_loss scaly_rash fever
    tell_apart:
      telogen_effluvium: Loss is slow and patterned, without heavy shedding.
    tests: Clinical diagnosis; Ferritin, TSH and androgens in women if atypical
    treatment: Topical minoxidil; finasteride for men.
    refer: For scarring or signs of virilisation.
    return_if: Sudden or patchy loss.

  telogen_effluvium:
    name: Telogen effluvium
    synonyms: Stress-related hair shedding; Postpartum hair loss; Acute telogen effluvium
    broader: Alopecia; Hair loss; Non-scarring alopecia
    icd10: L65.0
    subcategory: Nails and hair
    prevalence: 0.0007
    age: 10y-100y
    peak: 20y-60y
    female_share: 0.85
    onset: either
    duration: 2w-6mo
    urgency: self_care
    picture: About three months after childbirth, illness, surgery, dieting or severe stress, hair comes out in
      handfuls
      from all over the scalp. There are no bald patches and the scalp is healthy.
    presents: hair_loss
    findings:
      always: hair_loss
      usually: hair_shedding
      often: stress
      sometimes: postpartum recent_infection life_event weight_loss ferritin_low anxiety fatigue sudden_onset
      occasionally: recent_surgery new_medication history_covid history_thyroid_disease poor_diet breastfeeding
      against: patchy_hair_loss scaly_rash
    tell_apart:
      alopecia_areata: Shedding is even, without bald patches.
    tests: Blood count; Ferritin; TSH
    treatment: Correct any cause and reassure that hair regrows in months.
    refer: If it lasts over six months.
    return_if: Bald patches or a sore scalp.

  tinea_corporis:
    name: Tinea corporis
    synonyms: Ringworm; Body ringworm; Tinea circinata; Ringworm of the body
    broader: Tinea; Dermatophytosis; Fungal skin infection; Dermatophyte infection; Fungal infection
    icd10: B35.4
    subcategory: Fungal skin infections
    prevalence: 0.003
    age: 3mo-110y
    peak: 3y-50y
    female_share: 0.47
    onset: gradual
    duration: 5d-3mo
    urgency: self_care
    picture: One or a few itchy round patches slowly widen, with a raised scaly red edge and a clearer centre. Pets,
      contact sports or an affected relative are common sources, and steroid cream makes it worse.
    presents: rash itch
    findings:
      always: rash
      usually: annular_rash scaly_rash itchy_rash red_rash skin_fungus_seen
      often: well_demarcated_rash spreading_rash arm_rash
      sometimes: trunk_rash leg_rash animal_contact cat_contact shared_wet_areas plaques hot_humid_weather raised_rash
        gradual_onset coin_shaped_patches abdomen_rash forearm_rash redness
      occasionally: on_topical_steroid sick_contact face_rash neck_rash papules sports_activity
      against: fever
    tell_apart:
      lyme_disease: The ring is scaly, itchy and slow to grow.
    tests: Skin scraping if in doubt
    treatment: Topical terbinafine or an azole.
    drug_classes: antifungal
    refer: If extensive or unresponsive.
    return_if: It spreads to the scalp or persists after a month.
  tinea_cruris:
    name: Tinea cruris
    synonyms: Jock itch; Groin ringworm; Ringworm of the groin; Dhobie itch
    broader: Tinea; Dermatophytosis; Fungal skin infection; Dermatophyte infection; Fungal infection
    icd10: B35.6
    subcategory: Fungal skin infections
    prevalence: uncommon
    age: 10y-100y
    peak: 16y-55y
    female_share: 0.18
    onset: gradual
    duration: 1w-6mo
    urgency: self_care
    picture: A man who sweats or plays sport has an itchy red-brown patch spreading from the groin crease onto the
      inner
      thigh, with a scaly advancing edge. The scrotum is spared.
    presents: groin_rash groin_itch rash
    findings:
      always: rash
      usually: groin_rash itchy_rash red_rash groin_itch scaly_rash skin_fungus_seen
      often: thigh_rash well_demarcated_rash annular_rash
      sometimes: shared_wet_areas sweating sports_activity obesity toe_web_rash hot_humid_weather spreading_rash athlete
        skin_peeling
      against: fever satellite_lesions
    tell_apart:
      candidal_intertrigo: The edge is scaly and the centre clears, without satellite spots.
    tests: Skin scraping if in doubt
    treatment: Topical antifungal; keep dry and treat the feet too.
    drug_classes: antifungal
    refer: If unresponsive.
    return_if: Pain, pus or no better in a month.

  tinea_pedis:
    name: Tinea pedis
    synonyms: Athlete's foot; Foot ringworm; Ringworm of the foot
    broader: Tinea; Dermatophytosis; Fungal skin infection; Dermatophyte infection; Fungal infection
    icd10: B35.3
    subcategory: Fungal skin infections
    prevalence: 0.002
    age: 4y-110y
    peak: 15y-60y
    female_share: 0.33
    onset: gradual
    duration: 1w-1y
    urgency: self_care
    picture: The skin between the outer toes is itchy, white, soggy and cracked, or the sole is dry and scaly. Sweaty
      shoes and shared showers are the usual setting.
    presents: foot_itch foot_rash toe_web_rash
    findings:
      usually: toe_web_rash itch foot_itch scaly_rash foot_rash skin_fungus_seen
      often: skin_peeling cracked_skin shared_wet_areas redness itchy_rash toe_itch
      sometimes: sole_rash thick_discolored_nail sports_activity hand_foot_blisters dry_skin burning_pain sweating
        toe_rash
      occasionally: blisters foot_pain
      against: fever
    tell_apart:
      dyshidrotic_eczema: The toe webs are affected and the hands are spared.
    tests: Skin scraping if in doubt
    treatment: Topical antifungal and dry footwear.
    drug_classes: antifungal
    refer: If unresponsive.
    return_if: A hot, red, swollen foot.
    complications: cellulitis
  tinea_capitis:
    name: Tinea capitis
    synonyms: Scalp ringworm; Ringworm of the scalp
    broader: Tinea; Dermatophytosis; Fungal skin infection; Dermatophyte infection; Fungal infection
    includes: Kerion
    icd10: B35.0
    subcategory: Fungal skin infections
    prevalence: uncommon
    age: 6mo-80y
    peak: 3y-11y
    female_share: 0.42
    onset: gradual
    duration: 1w-4mo
    urgency: routine
    picture: A school-age child has an itchy, scaly patch of scalp where the hair has broken off, leaving black dots.
      Glands at the back of the neck may be up, and a boggy swelling can form.
    presents: hair_loss scalp_rash scalp_itch scaly_rash
    findings:
      usually: patchy_hair_loss scaly_rash scalp_rash skin_fungus_seen
      often: scalp_itch broken_hairs dandruff itchy_rash
      sometimes: posterior_cervical_lymphadenopathy animal_contact sick_contact pustules annular_rash red_rash
        cat_contact lymphadenopathy daycare african_ancestry coin_shaped_patches
      against: high_fever
    tell_apart:
      alopecia_areata: The patch is scaly, with broken hairs.
    tests: Scalp scrapings and hairs for culture
    treatment: An oral antifungal, with antifungal shampoo for the household.
    drug_classes: antifungal
    refer: Promptly for a boggy swelling or scarring.
    return_if: A painful swelling or pus.
  pityriasis_versicolor:
    name: Pityriasis versicolor
    synonyms: Tinea versicolor; Malassezia furfur infection; Tinea flava
    broader: Fungal skin infection; Fungal infection
    icd10: B36.0
    subcategory: Fungal skin infections
    prevalence: uncommon
    age: 5y-80y
    peak: 14y-35y
    female_share: 0.45
    onset: gradual
    duration: 2w-2y
    urgency: self_care
    picture: A young adult notices many pale, pink or tan patches with very fine scale over the chest, back and
      shoulders. They stand out after sun, barely itch, and return in hot, humid weather.
    presents: pale_skin_patches rash
    findings:
      always: rash
      usually: pale_skin_patches scaly_rash skin_fungus_seen
      often: back_rash chest_rash trunk_rash hot_humid_weather
      sometimes: itch shoulder_rash neck_rash sweating sun_exposure recurrent_episodes oily_skin spreading_rash
        dark_rash pink_lesions upper_back_rash seasonal_pattern recent_travel worse_with_heat skin_darkening
      occasionally: pigmented_lesion
      against: fever painful_rash
    tell_apart:
      vitiligo: Patches are finely scaly and only partly pale.
    tests: Skin scraping if in doubt
    treatment: Ketoconazole or selenium sulfide shampoo on the skin; colour takes months to return.
    drug_classes: antifungal
    refer: If extensive and unresponsive.
    return_if: Scale persists after treatment.

  candidal_intertrigo:
    name: Candidal intertrigo
    synonyms: Intertrigo; Cutaneous candidiasis; Skin yeast infection; Candida intertrigo; Intertriginous candidiasis;
      Cutaneous candidosis
    broader: Fungal skin infection; Candidiasis
    icd10: B37.2 L30.4
    subcategory: Fungal skin infections
    prevalence: uncommon
    age: 0d-110y
    peak: 40y-90y
    female_share: 0.62
    onset: gradual
    duration: 3d-3mo
    urgency: routine
    picture: Moist, bright red, sore and itchy skin fills the folds under the breasts, belly or groin, with small spots
      just beyond the edge. Obesity, diabetes and hot weather predispose.
    presents: rash itch
    findings:
      always: rash
      usually: skin_fold_rash red_rash itchy_rash
      often: satellite_lesions obesity groin_rash painful_rash redness
      sometimes: history_diabetes axilla_rash breast_rash weeping_rash hot_humid_weather sweating cracked_skin
        on_antibiotic abdomen_rash heat_exposure burning_pain skin_irritation
      against: fever
    tell_apart:
      tinea_cruris: The depth of the fold is raw, with satellite spots.
    tests: Glucose or HbA1c if recurrent
    treatment: Dry the folds and apply an azole cream.
    drug_classes: antifungal
    refer: If unresponsive.
    return_if: Spreading pain or fever.

  herpes_zoster:
    name: Herpes zoster
    synonyms: Shingles; Zoster; Acute herpes zoster; Varicella-zoster reactivation; Herpes zoster infection;
      Varicella-zoster virus reactivation
    broader: Varicella-zoster infection; Varicella-zoster virus infection
    includes: Thoracic zoster; Disseminated zoster
    icd10: B02.9
    subcategory: Viral skin infections
    prevalence: 0.004
    age: 1y-110y
    peak: 50y-90y
    female_share: 0.57
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: An older adult has burning or tingling pain in a strip on one side of the trunk or face. A few days later
      clusters of blisters on red skin appear in the same band and stop at the midline.
    presents: rash painful_rash blisters pain
    findings:
      always: rash
      usually: dermatomal_rash blisters painful_rash pain burning_pain red_rash
      often: pain_before_rash grouped_vesicles itch numbness history_chickenpox allodynia chest_rash trunk_rash
      sometimes: back_rash chest_pain back_pain malaise fatigue headache face_rash abdomen_rash sharp_pain weeping_rash
        stress fever chest_wall_pain severe_pain shooting_pain papules chest_wall_rash low_grade_fever
        pain_worse_on_touch stabbing_pain
      occasionally: immunosuppressed flank_pain forehead_rash on_corticosteroid abdominal_pain leg_rash arm_rash
        neck_rash flank_rash pustules nausea history_diabetes
      against: widespread_rash
    tell_apart:
      contact_dermatitis: Pain came first, and the rash keeps to one nerve's band.
    tests: Clinical diagnosis; PCR of a blister if atypical
    treatment: Valaciclovir or aciclovir, best within three days of the rash, and pain relief.
    drug_classes: antiviral paracetamol
    refer: The same day if the eye, nose tip or ear is involved, or if immunosuppressed.
    return_if: Eye symptoms, facial weakness, confusion or widespread blisters.
  herpes_labialis:
    name: Herpes labialis
    synonyms: Cold sore; Cold sores; Fever blister; Oral herpes; Orolabial herpes; Herpes simplex labialis; Recurrent
      herpes labialis; Labial herpes
    broader: Herpes simplex infection; Herpes simplex; Herpes simplex virus infection; HSV-1 infection
    icd10: B00.1
    subcategory: Viral skin infections
    prevalence: 0.002
    age: 1y-110y
    peak: 12y-60y
    female_share: 0.58
    onset: sudden
    duration: 12h-10d
    urgency: self_care
    picture: A day of tingling or burning on the lip is followed by a tight cluster of small painful blisters that weep
      and crust. It returns at the same spot with colds, sun or stress.
    presents: lip_blisters blisters lip_pain
    findings:
      always: blisters
      usually: lip_blisters lip_rash
      often: grouped_vesicles pain_before_rash recurrent_episodes lip_pain lip_numbness painful_rash weeping_rash
      sometimes: stress sun_exposure recent_viral_illness itch lip_ulcer lip_swelling burning_pain worse_with_stress
        photosensitive_rash
      occasionally: lymphadenopathy fever
      against: widespread_rash
    tell_apart:
      impetigo: Tingling came first and it recurs at one spot.
    tests: Clinical diagnosis
    treatment: An antiviral at the first tingle if wanted; avoid kissing babies.
    drug_classes: antiviral
    refer: If immunosuppressed, or spreading over eczema.
    return_if: A red, painful eye, or not healed in two weeks.

  viral_warts:
    name: Viral warts
    synonyms: Common wart; Verruca vulgaris; Plantar wart; Verruca; Cutaneous warts; Warts; Verruca plantaris;
      Verrucae; Skin warts
    broader: Human papillomavirus infection
    includes: Flat warts
    icd10: B07.9 B07.0
    subcategory: Viral skin infections
    prevalence: 0.004
    age: 1y-100y
    peak: 6y-30y
    female_share: 0.5
    onset: gradual
    duration: 3w-3y
    urgency: self_care
    picture: A child or young adult has firm, rough, skin-coloured growths on the fingers or soles, dotted with tiny
      black points. They are painless unless walked on.
    presents: warty_lesion lump rash
    findings:
      always: warty_lesion
      often: hand_lump finger_lump papules slow_growing_lesion skin_lump
      sometimes: sole_lump sole_pain foot_pain shared_wet_areas swimming hand_rash finger_rash sole_rash
        hard_skin_on_foot spreading_rash
      occasionally: nail_biting immunosuppressed sick_contact
      against: fever
    tell_apart:
      molluscum_contagiosum: The surface is rough, with no central dimple.
    tests: Clinical diagnosis
    treatment: Wait, or use salicylic acid or freezing.
    refer: If on the face, atypical, or with immunosuppression.
    return_if: It bleeds, changes or grows quickly.

  molluscum_contagiosum:
    name: Molluscum contagiosum
    synonyms: Molluscum; Water warts; Molluscum contagiosum virus infection
    broader: Viral skin infection
    icd10: B08.1
    subcategory: Viral skin infections
    prevalence: 0.002
    age: 6mo-70y
    peak: 2y-14y
    female_share: 0.5
    onset: gradual
    duration: 2w-1y
    urgency: self_care
    picture: A well child has clusters of small, smooth, pearly or skin-coloured domes with a central dimple, on the
      trunk, armpits or limb creases. They spread slowly and hardly itch.
    presents: papules rash
    findings:
      always: rash papules
      usually: umbilicated_papules
      often: trunk_rash spreading_rash arm_rash
      sometimes: itch pearly_nodule history_eczema swimming daycare axilla_rash leg_rash face_rash sick_contact
        skin_lump
      occasionally: genitals_rash history_hiv thigh_rash abdomen_rash sexually_active
      against: fever painful_rash
    tell_apart:
      viral_warts: The bumps are smooth and dimpled.
    tests: Clinical diagnosis; HIV test if extensive in an adult
    treatment: Reassure that it clears within about eighteen months; do not share towels.
    refer: If on the eyelid margin or extensive.
    return_if: Spreading redness or pus.
  scabies:
    name: Scabies
    synonyms: Sarcoptes scabiei infestation; Scabies infestation; Sarcoptic infestation; Scabies infection
    broader: Skin infestation
    includes: Crusted scabies
    icd10: B86
    subcategory: Infestations and bites
    prevalence: 0.002
    age: 1mo-110y
    peak: 2y-85y
    female_share: 0.52
    onset: gradual
    duration: 5d-3mo
    urgency: routine
    picture: Intense itch, worst at night, comes with small bumps and thin burrows in the finger webs, wrists, waist
      and genitals. Others in the home or institution itch too.
    presents: itch rash
    findings:
      always: itch
      usually: rash itchy_rash night_itch papules
      often: finger_web_rash burrows itchy_contact excoriations wrist_rash hand_rash red_rash finger_rash worse_at_night
        intensely_itchy_rash
      sometimes: generalized_itch genitals_rash abdomen_rash axilla_rash crowded_living insomnia sick_contact
        spreading_rash penis_rash arm_rash buttock_rash widespread_rash groin_rash
      occasionally: care_home_resident blisters daycare weeping_rash pustules penis_lump scrotum_lump
      against: fever
    tell_apart:
      atopic_dermatitis: It is new, involves the finger webs and affects contacts.
    tests: Dermoscopy or scraping if in doubt
    treatment: Permethrin over the whole body, repeated in a week, for all contacts at once; wash bedding hot.
    drug_classes: anthelmintic
    refer: For crusted scabies or a baby under two months.
    return_if: New burrows, pus, or itch beyond a month.
    complications: impetigo
  head_lice:
    name: Head lice
    synonyms: Pediculosis capitis; Head lice infestation; Nits; Head louse infestation; Pediculus humanus capitis
      infestation
    broader: Pediculosis; Lice
    icd10: B85.0
    subcategory: Infestations and bites
    prevalence: 0.002
    age: 1y-90y
    peak: 4y-12y
    female_share: 0.68
    onset: gradual
    duration: 3d-2mo
    urgency: self_care
    picture: A schoolchild keeps scratching the scalp, most behind the ears and at the nape. Pale eggs are stuck firmly
      to the hairs, and classmates are affected.
    presents: scalp_itch nits
    findings:
      always: itch
      usually: scalp_itch nits
      often: excoriations itchy_contact
      sometimes: night_itch sick_contact daycare papules neck_itch scalp_rash outer_ear_itch neck_rash
      occasionally: posterior_cervical_lymphadenopathy insomnia
      against: fever
    tell_apart:
      seborrheic_dermatitis: The specks cling to the hair and do not brush off.
    tests: Wet combing to find a live louse
    treatment: Dimeticone, permethrin or wet combing, repeated in a week; check the household.
    refer: Rarely needed.
    return_if: Live lice after treatment, or a weeping scalp.

  insect_bite_reaction:
    name: Insect bite reaction
    synonyms: Insect bite; Insect bites; Insect sting; Papular urticaria; Bedbug bites; Local reaction to insect
      sting; Arthropod bite; Bug bite; Insect bite hypersensitivity; Arthropod bite reaction
    includes: Flea bites; Mosquito bites; Bee sting; Bed bug bites
    icd10: T63.481A W57.XXXA L28.2
    subcategory: Infestations and bites
    prevalence: 0.004
    age: 1mo-110y
    peak: 2y-65y
    female_share: 0.53
    onset: sudden
    duration: 30min-1w
    urgency: self_care
    picture: Itchy red bumps, singly or in lines on exposed skin, appear after time outdoors, near pets or in a strange
      bed. A sting hurts at once and may swell widely for two days. The patient is otherwise well.
    presents: insect_bite itch rash swelling
    findings:
      usually: insect_bite itch redness swelling
      often: itchy_rash papules red_rash outdoor_exposure
      sometimes: insect_sting mosquito_bites leg_rash arm_rash pain warmth excoriations hives ankle_rash recent_travel
        raised_rash intensely_itchy_rash allergic_reaction
      occasionally: blisters animal_contact
      against: fever dyspnea hypotension
    tell_apart:
      cellulitis: It began within hours and itches more than it hurts.
    tests: Clinical diagnosis
    treatment: Remove any sting; cold compress, antihistamine and a mild topical steroid.
    drug_classes: antihistamine topical_steroid
    refer: To an allergist after any systemic reaction.
    return_if: Wheeze, throat swelling or faintness at once; fever or spreading pain later.
    complications: cellulitis

  melanoma:
    name: Melanoma
    synonyms: Malignant melanoma; Cutaneous melanoma; Cutaneous malignant melanoma; Melanoma of the skin
    broader: Skin cancer
    includes: Superficial spreading melanoma; Nodular melanoma; Lentigo maligna melanoma; Acral lentiginous melanoma
    icd10: C43.9
    subcategory: Skin tumours
    prevalence: 0.0005
    age: 12y-110y
    peak: 40y-85y
    female_share: 0.46
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A mole or new dark spot has grown or changed over months. It is asymmetric, with a ragged edge and
      several colours, and may itch or bleed. Fair skin and past sunburn are common.
    presents: pigmented_lesion changing_mole
    findings:
      always: pigmented_lesion
      usually: changing_mole irregular_lesion
      often: sun_exposure fair_skin slow_growing_lesion gradual_onset dark_rash
      sometimes: bleeding_lesion itch back_rash leg_rash many_moles family_skin_cancer history_skin_cancer chest_rash
        arm_rash face_rash skin_lump raised_rash itchy_rash
      occasionally: lymphadenopathy non_healing_sore
      against: fever
    tell_apart:
      seborrheic_keratosis: The lesion is changing and uneven, not waxy or stuck on.
    tests: Dermoscopy; Excision biopsy
    treatment: Complete surgical excision, then staging.
    refer: To a skin cancer clinic within two weeks.
    return_if: Bleeding, new lumps or swollen glands.
    exclude_by: Specialist dermoscopy, or histology of the whole lesion.
    not_excluded_by: Small size, lack of pigment or lack of symptoms.
  basal_cell_carcinoma:
    name: Basal cell carcinoma
    synonyms: BCC; Rodent ulcer; Basal cell cancer; Basal cell epithelioma; Basalioma; Basal cell skin cancer
    broader: Skin cancer; Non-melanoma skin cancer
    includes: Nodular basal cell carcinoma; Superficial basal cell carcinoma
    icd10: C44.91
    also_coded: C44.31 C44.41 C44.51 C44.61 C44.71
    subcategory: Skin tumours
    prevalence: 0.0015
    age: 25y-110y
    peak: 55y-90y
    female_share: 0.43
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: An older, fair-skinned person has a shiny, pearly bump on the nose or face that has grown slowly for
      months. It has fine vessels and a rolled edge, and bleeds and scabs without healing.
    presents: pearly_nodule non_healing_sore lump rash
    findings:
      usually: pearly_nodule slow_growing_lesion sun_exposure
      often: telangiectasia bleeding_lesion non_healing_sore fair_skin face_rash skin_lump face_lump gradual_onset
      sometimes: nose_lump nose_rash history_skin_cancer weeping_rash papules outdoor_work ulcer farm_work cheek_rash
        pink_lesions raised_rash slow_healing
      occasionally: itch
      against: fever lymphadenopathy
    tell_apart:
      cutaneous_squamous_cell_carcinoma: It is pearly and slow, rather than crusted and tender.
    tests: Dermoscopy; Biopsy
    treatment: Excision, or topical treatment if superficial; sun protection.
    refer: To dermatology, sooner if near the eye, nose or ear.
    return_if: Rapid growth or pain.
  cutaneous_squamous_cell_carcinoma:
    name: Cutaneous squamous cell carcinoma
    synonyms: Squamous cell carcinoma of the skin; Squamous cell skin cancer; Cutaneous SCC; cSCC; Skin squamous cell
      carcinoma; Spinocellular carcinoma; Epidermoid carcinoma of the skin
    broader: Skin cancer; Non-melanoma skin cancer; Squamous cell carcinoma
    includes: Bowen disease; Marjolin ulcer
    icd10: C44.92
    also_coded: C44.32 C44.42 C44.52 C44.62 C44.72
    subcategory: Skin tumours
    prevalence: 0.0007
    age: 30y-110y
    peak: 62y-95y
    female_share: 0.35
    onset: gradual
    duration: 1mo-2y
    urgency: routine
    picture: A firm, crusted or ulcerated lump grows over weeks to months on the sun-damaged scalp, ear, lip or hand of
      an older person. It is tender, bleeds and does not heal.
    presents: keratotic_nodule non_healing_sore lump rash
    findings:
      usually: sun_exposure keratotic_nodule
      often: non_healing_sore bleeding_lesion slow_growing_lesion scaly_rash skin_lump fair_skin ulcer
        progressive_course
      sometimes: tenderness history_skin_cancer rough_sun_spots face_rash hand_rash scalp_rash weeping_rash red_rash
        outdoor_work farm_work outer_ear_lump face_lump hand_lump smoker
      occasionally: immunosuppressed lip_ulcer lymphadenopathy history_transplant
      against: fever
    tell_apart:
      actinic_keratosis: It is thick, growing or ulcerated.
    tests: Biopsy; Examine the regional nodes
    treatment: Surgical excision.
    refer: To a skin cancer clinic within two weeks.
    return_if: Rapid growth, numbness or swollen glands.
    exclude_by: A benign biopsy of adequate depth.
    not_excluded_by: No pain, or a shallow biopsy that shows only a keratosis.

  actinic_keratosis:
    name: Actinic keratosis
    synonyms: Solar keratosis; Actinic keratoses; Solar keratoses; Senile keratosis
    broader: Premalignant skin lesion
    icd10: L57.0
    subcategory: Skin tumours
    prevalence: 0.002
    age: 30y-110y
    peak: 58y-90y
    female_share: 0.38
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: An older person with years of sun has small, rough, scaly pink spots on the bald scalp, face or backs of
      the hands. They are easier to feel than to see.
    presents: rough_sun_spots rash
    findings:
      always: rash
      usually: rough_sun_spots scaly_rash sun_exposure
      often: fair_skin face_rash red_rash
      sometimes: scalp_rash hand_rash forearm_rash history_skin_cancer itch sandpaper_rash outdoor_work forehead_rash
        pink_lesions recurrent_episodes outer_ear_rash farm_work skin_discoloration
      occasionally: tenderness immunosuppressed
      against: fever non_healing_sore
    tell_apart:
      cutaneous_squamous_cell_carcinoma: The spots are flat and not tender.
    tests: Clinical diagnosis; Biopsy if thick or tender
    treatment: Freezing or a field cream such as fluorouracil; sun protection.
    refer: If a spot thickens or ulcerates.
    return_if: Growth, pain or bleeding.
    complications: cutaneous_squamous_cell_carcinoma

  seborrheic_keratosis:
    name: Seborrheic keratosis
    synonyms: Seborrheic wart; Basal cell papilloma; Senile wart; Seborrheic keratoses; Verruca seborrheica; Benign
      seborrheic keratosis; Seborrheic verruca
    broader: Benign skin lesion
    icd10: L82.1
    also_coded: L82
    subcategory: Skin tumours
    prevalence: 0.002
    age: 25y-110y
    peak: 50y-90y
    female_share: 0.5
    onset: gradual
    duration: 3mo-15y
    urgency: self_care
    picture: An older adult has one or many tan to dark brown, waxy or warty growths that look stuck onto the trunk or
      face. They enlarge very slowly and may itch or catch on clothes.
    presents: pigmented_lesion stuck_on_lesion rash
    findings:
      usually: stuck_on_lesion pigmented_lesion
      often: warty_lesion slow_growing_lesion well_demarcated_rash back_rash
      sometimes: itch trunk_rash face_rash chest_rash plaques scaly_rash raised_rash skin_lump gradual_onset
        asymptomatic skin_discoloration
      occasionally: bleeding_lesion changing_mole skin_complaint
      against: fever
    tell_apart:
      melanoma: It is waxy and evenly bordered, like the patient's other spots.
    tests: Dermoscopy; Biopsy if in doubt
    treatment: None needed; freezing or curettage if troublesome.
    refer: If the diagnosis is uncertain.
    return_if: Change in colour or shape, or bleeding.

  epidermoid_cyst:
    name: Epidermoid cyst
    synonyms: Sebaceous cyst; Epidermal inclusion cyst; Epidermal cyst; Epidermoid inclusion cyst; Infundibular cyst;
      Keratin cyst; Epithelial inclusion cyst
    broader: Skin cyst; Benign skin lesion
    icd10: L72.0
    also_coded: L72
    subcategory: Skin tumours
    prevalence: 0.002
    age: 8y-100y
    peak: 20y-60y
    female_share: 0.4
    onset: gradual
    duration: 3w-10y
    urgency: self_care
    picture: A firm, round, mobile lump with a central pore has sat in the skin of the back, neck or face for months.
      It
      may release cheesy, smelly material or become inflamed.
    presents: skin_lump lump
    findings:
      always: lump
      usually: skin_lump central_punctum slow_growing_lesion
      sometimes: back_lump neck_lump face_lump scalp_lump painful_skin_lump soft_mobile_lump redness gradual_onset
        tenderness
      occasionally: history_acne skin_pus recurrent_episodes
      against: fever weight_loss
    tell_apart:
      lipoma: It is firm, fixed to the skin and has a pore.
    tests: Clinical diagnosis
    treatment: Leave alone, or excise whole when not inflamed.
    refer: If large, growing or repeatedly infected.
    return_if: It becomes red and painful.
    complications: skin_abscess

  lipoma:
    name: Lipoma
    synonyms: Subcutaneous lipoma; Benign fatty tumor
    broader: Benign soft tissue tumor
    icd10: D17.9
    subcategory: Skin tumours
    prevalence: 0.0015
    age: 10y-100y
    peak: 35y-70y
    female_share: 0.47
    onset: gradual
    duration: 2mo-15y
    urgency: self_care
    picture: A soft, doughy, painless lump under normal skin on the trunk, shoulder or arm has grown very slowly and
      slides under the fingers.
    presents: skin_lump lump
    findings:
      always: lump
      usually: soft_mobile_lump skin_lump slow_growing_lesion
      often: gradual_onset
      sometimes: back_lump arm_lump shoulder_lump neck_lump thigh_lump asymptomatic upper_back_lump
      occasionally: mild_pain
      against: fever redness weight_loss painful_skin_lump central_punctum
    tell_apart:
      epidermoid_cyst: It is soft and deep to the skin, with no pore.
    tests: Ultrasound if over 5 cm, deep or growing
    treatment: None needed; excision if troublesome.
    refer: Promptly if large, hard, painful or growing fast.
    return_if: Growth or pain.

  vitiligo:
    name: Vitiligo
    synonyms: Vitiligo vulgaris; Non-segmental vitiligo
    broader: Leukoderma
    includes: Segmental vitiligo
    icd10: L80
    subcategory: Pigment and sweat
    prevalence: 0.0005
    age: 1y-100y
    peak: 10y-40y
    female_share: 0.5
    onset: gradual
    duration: 1mo-10y
    urgency: routine
    picture: Sharply edged milk-white patches slowly appear on both hands, around the eyes and mouth or on the
      genitals.
      The skin feels normal and neither itches nor flakes. Thyroid disease may coexist.
    presents: depigmented_patches pale_skin_patches
    findings:
      always: pale_skin_patches depigmented_patches
      often: well_demarcated_rash hand_rash face_rash spreading_rash gradual_onset progressive_course
      sometimes: family_autoimmune history_thyroid_disease history_autoimmune knee_rash finger_rash eyelid_rash
        family_thyroid_disease lip_rash
      occasionally: stress history_type_1_diabetes photosensitive_rash
      against: scaly_rash itch fever
    tell_apart:
      pityriasis_versicolor: Patches are fully white and smooth.
    tests: Wood lamp; Thyroid function
    treatment: Sun protection, and a topical steroid or calcineurin inhibitor.
    drug_classes: topical_steroid
    refer: If spreading or distressing.
    return_if: Rapid spread.

  miliaria:
    name: Miliaria
    synonyms: Heat rash; Prickly heat; Miliaria rubra; Sweat rash
    icd10: L74.3 L74.0
    subcategory: Pigment and sweat
    prevalence: 0.0007
    age: 0d-100y
    peak: 0d-40y
    female_share: 0.5
    onset: sudden
    duration: 6h-1w
    urgency: self_care
    picture: In hot, humid weather or under heavy clothes, tiny prickly red bumps or clear blisters appear on the neck,
      trunk and folds. They fade with cooling, and the patient is well.
    presents: rash itch
    findings:
      always: rash
      usually: papules hot_humid_weather red_rash
      often: itchy_rash sweating neck_rash trunk_rash
      sometimes: blisters skin_fold_rash back_rash chest_rash worse_with_heat heat_exposure burning_pain face_rash
      occasionally: tropical_travel
      against: high_fever
    tell_apart:
      folliculitis: The bumps are not centred on hairs and clear with cooling.
    tests: Clinical diagnosis
    treatment: Cool the skin and wear loose cotton.
    refer: Rarely needed.
    return_if: Fever, pus or no better in a few days.

  pressure_ulcer:
    name: Pressure ulcer
    synonyms: Pressure injury; Bedsore; Decubitus ulcer; Pressure sore; Bed sore; Decubitus
    broader: Skin ulcer
    includes: Sacral pressure ulcer
    icd10: L89.90
    subcategory: Wounds
    prevalence: 0.0007
    age: 5y-110y
    peak: 70y-105y
    female_share: 0.53
    onset: gradual
    duration: 3d-4mo
    urgency: urgent
    picture: A frail, bed-bound or wheelchair-bound person has fixed redness or an open sore over the sacrum, heel or
      hip. Incontinence and poor nutrition contribute.
    presents: ulcer pressure_area_sore
    findings:
      always: ulcer
      usually: immobility pressure_area_sore
      often: coccyx_ulcer redness non_healing_sore care_home_resident pain
      sometimes: heel_ulcer buttock_ulcer urinary_incontinence history_dementia history_stroke skin_necrosis skin_pus
        history_diabetes
      occasionally: fever albumin_low
    tell_apart:
      diabetic_foot_ulcer: It lies over a bone that bears weight in bed.
    tests: Stage and measure it; Nutrition screen; Imaging if bone is exposed
    treatment: Relieve pressure, dress the wound and improve nutrition.
    refer: To a wound service; to hospital if infected.
    return_if: Fever, odour or spreading redness.
    complications: osteomyelitis cellulitis
  erysipelas:
    name: Erysipelas
    synonyms: Saint Anthony's fire; St Anthony's fire
    broader: Cellulitis; Skin and soft tissue infection; Bacterial skin infection; Skin infection; Streptococcal
      infection
    includes: Facial erysipelas
    icd10: A46
    subcategory: Bacterial skin infections
    prevalence: 0.0005
    age: 0d-110y
    peak: 45y-90y
    female_share: 0.54
    onset: sudden
    duration: 6h-5d
    urgency: urgent
    picture: Fever and chills come with a shiny, raised, fiery red patch with a sharp edge, on the face or shin.
    presents: redness rash fever swelling
    findings:
      always: redness
      usually: well_demarcated_rash fever swelling warmth pain tenderness
      often: chills red_rash raised_rash spreading_redness leg_redness sudden_onset malaise wbc_high painful_rash
      sometimes: face_redness face_swelling cheek_redness lymphadenopathy skin_break headache high_fever
        history_diabetes burning_pain plaques rigors nausea
      occasionally: blisters red_streaks toe_web_rash vomiting
      against: bilateral_leg_swelling
    tell_apart:
      cellulitis: The edge is raised and sharp, and fever comes early.
    tests: Mark the edge; Blood count, CRP and cultures if unwell
    treatment: A penicillin, with elevation and care of the entry site.
    drug_classes: penicillin cephalosporin macrolide
    refer: To hospital if systemically ill or near the eye.
    return_if: Fast spread, severe pain or dusky skin.
  guttate_psoriasis:
    name: Guttate psoriasis
    synonyms: Acute guttate psoriasis; Psoriasis guttata; Eruptive psoriasis
    broader: Psoriasis
    icd10: L40.4
    subcategory: Scaly disorders
    prevalence: 0.0003
    age: 2y-65y
    peak: 7y-30y
    female_share: 0.52
    onset: sudden
    duration: 4d-2mo
    urgency: routine
    picture: Two or three weeks after a sore throat, many small red scaly drops appear over the trunk and limbs.
    presents: rash
    findings:
      always: rash
      usually: scaly_rash drop_like_spots trunk_rash red_rash papules
      often: recent_strep_throat widespread_rash itch arm_rash leg_rash silvery_scale sudden_onset
      sometimes: family_psoriasis sore_throat plaques
      against: herald_patch high_fever blisters
    tell_apart:
      pityriasis_rosea: There is no herald patch, and the scale covers each spot.
    tests: Throat swab; Syphilis serology if at risk
    treatment: Emollients and a mild topical steroid; light treatment if widespread.
    drug_classes: topical_steroid
    refer: If widespread or lasting.
    return_if: Pustules, fever or nearly all the skin red.
  nummular_eczema:
    name: Nummular eczema
    synonyms: Discoid eczema; Nummular dermatitis; Discoid dermatitis
    broader: Eczema; Dermatitis
    icd10: L30.0
    subcategory: Eczemas
    prevalence: 0.0005
    age: 2y-100y
    peak: 20y-75y
    female_share: 0.45
    onset: gradual
    duration: 2w-2y
    urgency: routine
    picture: Very itchy coin-shaped patches, crusted or scaly right across, lie on dry limbs.
    presents: rash itch
    findings:
      always: rash
      usually: coin_shaped_patches itchy_rash red_rash
      often: scaly_rash leg_rash arm_rash dry_skin well_demarcated_rash weeping_rash plaques
      sometimes: history_eczema worse_with_cold recurrent_episodes intensely_itchy_rash shin_rash forearm_rash
        excoriations
      against: fever skin_fungus_seen
    tell_apart:
      tinea_corporis: The center does not clear.
    tests: Scraping to exclude fungus
    treatment: Emollients and a potent topical steroid.
    drug_classes: topical_steroid
    refer: If it persists.
    return_if: Pus, pain or spreading redness.
  lichen_simplex:
    name: Lichen simplex chronicus
    synonyms: Neurodermatitis; Lichen simplex; Circumscribed neurodermatitis
    broader: Eczema; Dermatitis
    icd10: L28.0
    subcategory: Eczemas
    prevalence: 0.0004
    age: 10y-100y
    peak: 30y-65y
    female_share: 0.6
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: One patch on the nape, ankle or forearm has been scratched for months into thick leathery skin.
    presents: itch rash
    findings:
      always: itch
      usually: lichenification itchy_rash plaques
      often: excoriations night_itch stress scaly_rash
      sometimes: neck_rash ankle_rash skin_darkening anxiety history_eczema well_demarcated_rash worse_with_stress
        worse_in_evening neck_itch dry_skin
      occasionally: scrotum_itch vulval_itch
      against: fever widespread_rash
    tell_apart:
      psoriasis: It is a single patch within reach, without silvery scale.
    tests: Scraping or biopsy if in doubt
    treatment: A potent topical steroid, covering the patch to stop scratching.
    drug_classes: topical_steroid
    refer: If it persists.
    return_if: An ulcer or lump.
  xerosis_cutis:
    name: Xerosis
    synonyms: Xerosis cutis; Dry skin; Winter itch; Xeroderma; Asteatosis; Senile xerosis
    includes: Asteatotic eczema; Eczema craquele
    icd10: L85.3
    subcategory: Eczemas
    prevalence: 0.0012
    age: 5y-110y
    peak: 60y-100y
    female_share: 0.5
    onset: gradual
    duration: 2w-2y
    urgency: self_care
    picture: An older person's shins and arms are dry, finely cracked and itchy, worse in winter and after hot baths.
    presents: itch dry_skin
    findings:
      always: dry_skin
      usually: itch
      often: scaly_rash cracked_skin leg_itch worse_with_cold
      sometimes: excoriations generalized_itch night_itch shin_rash seasonal_pattern back_itch worse_with_heat
      occasionally: on_diuretic history_hypothyroidism
      against: fever jaundice weight_loss blisters
    tell_apart:
      scabies: There are no papules or itchy contacts.
    tests: Blood count, ferritin, kidney, liver and thyroid tests if itch persists
    treatment: Short warm washes, a soap substitute and generous emollient.
    refer: If itch persists.
    return_if: Weight loss, sweats or jaundice.
  perioral_dermatitis:
    name: Perioral dermatitis
    synonyms: Periorificial dermatitis; Peri-oral dermatitis
    broader: Dermatitis
    icd10: L71.0
    subcategory: Acne and related
    prevalence: 0.0005
    age: 2y-70y
    peak: 18y-45y
    female_share: 0.88
    onset: gradual
    duration: 2w-6mo
    urgency: routine
    picture: Small red burning bumps ring the mouth, sparing the lip edge, often after steroid cream.
    presents: face_rash rash
    findings:
      always: rash
      usually: lip_rash papules face_rash red_rash
      often: on_topical_steroid pustules jaw_rash
      sometimes: painful_rash scaly_rash itch skin_contact_exposure on_inhaled_steroid
      against: comedones fever blisters
    tell_apart:
      acne_vulgaris: There are no blackheads.
    tests: Clinical diagnosis
    treatment: Stop steroid and heavy creams; topical metronidazole or an oral tetracycline. No tetracycline in
      pregnancy or young children.
    drug_classes: metronidazole tetracycline
    refer: If it persists.
    return_if: No better in two months.
  keratosis_pilaris:
    name: Keratosis pilaris
    synonyms: Follicular keratosis; Lichen pilaris
    icd10: L85.8
    subcategory: Scaly disorders
    prevalence: 0.0006
    age: 1y-55y
    peak: 4y-25y
    female_share: 0.58
    onset: gradual
    duration: 3mo-15y
    urgency: self_care
    picture: Tiny rough bumps like gooseflesh cover the outer upper arms and thighs, without soreness.
    presents: rash rough_follicular_bumps
    findings:
      always: papules
      usually: rough_follicular_bumps upper_arm_rash
      often: thigh_rash dry_skin follicular_rash arm_rash
      sometimes: history_eczema worse_with_cold cheek_rash itch sandpaper_rash warty_lesion family_eczema
        history_allergic_rhinitis red_rash present_since_birth
      occasionally: buttock_rash
      against: fever painful_rash pustules
    tell_apart:
      folliculitis: The bumps are dry and lasting.
    tests: Clinical diagnosis
    treatment: Emollients with urea or lactic acid.
    refer: Not needed.
    return_if: Pain or pus.
  chronic_urticaria:
    name: Chronic spontaneous urticaria
    synonyms: Chronic urticaria; Chronic idiopathic urticaria; Chronic hives; CSU
    broader: Urticaria; Hives
    includes: Chronic autoimmune urticaria
    icd10: L50.1 L50.8
    subcategory: Reactive rashes
    prevalence: 0.0008
    age: 3y-95y
    peak: 20y-58y
    female_share: 0.7
    onset: either
    duration: 6w-5y
    urgency: routine
    picture: For over six weeks itchy welts have come on most days and faded within a day, with no steady trigger.
    presents: hives rash itch
    findings:
      always: hives itch
      usually: itchy_rash fleeting_rash recurrent_episodes
      often: red_rash raised_rash widespread_rash on_antihistamine
      sometimes: lip_swelling eyelid_swelling stress insomnia night_itch history_thyroid_disease worse_with_heat
        intensely_itchy_rash
      against: fever scaly_rash blisters
    tell_apart:
      urticaria: It has gone on over six weeks.
    tests: Blood count, CRP and TSH
    treatment: A daily non-sedating antihistamine, increased if needed. Avoid NSAIDs.
    drug_classes: antihistamine
    refer: If uncontrolled, or welts bruise.
    return_if: Tongue swelling or trouble breathing.
  melasma:
    name: Melasma
    synonyms: Chloasma; Mask of pregnancy
    broader: Hyperpigmentation
    icd10: L81.1
    subcategory: Pigment and sweat
    prevalence: 0.0005
    age: 15y-70y
    peak: 24y-48y
    female_share: 0.9
    onset: gradual
    duration: 2mo-5y
    urgency: self_care
    picture: Flat, even brown patches spread over both cheeks, the forehead and upper lip with sun, pregnancy or the
      pill.
    presents: brown_face_patches skin_darkening face_rash
    findings:
      always: brown_face_patches
      often: face_rash cheek_rash sun_exposure gradual_onset
      sometimes: pregnant on_estrogen photosensitive_rash forehead_rash pigmented_lesion seasonal_pattern lip_rash
        nose_rash postpartum on_progestogen
      against: itch scaly_rash weight_loss
    tell_apart:
      systemic_lupus_erythematosus: The patches are brown and the patient is well.
    tests: Clinical diagnosis
    treatment: Daily sunscreen, a review of hormones, and azelaic acid.
    refer: If distressing.
    return_if: A single patch that darkens or thickens.
  sunburn:
    name: Sunburn
    synonyms: Solar erythema; Sun burn; Acute sunburn; Solar dermatitis
    broader: Burn
    icd10: L55.9
    subcategory: Reactive rashes
    prevalence: 0.02
    age: 0d-100y
    peak: 5y-45y
    female_share: 0.5
    onset: either
    duration: 3h-4d
    urgency: self_care
    picture: Hours after strong sun the uncovered skin is red, hot and sore, with sharp lines at the clothing.
    presents: redness rash painful_rash
    requires: sun_exposure
    findings:
      always: redness
      usually: sun_exposure pain sunburn
      often: burning_pain warmth painful_rash photosensitive_rash fair_skin red_rash
      sometimes: blisters skin_peeling swelling headache shoulder_redness back_redness face_redness itch shoulder_pain
        back_pain tenderness
      occasionally: chills nausea fever
    tell_apart:
      cellulitis: It matches the skin that was in the sun.
    tests: Temperature and hydration; Review drugs
    treatment: Cool the skin, drink, and use emollient and pain relief.
    drug_classes: nsaid paracetamol
    refer: For wide blistering, or an infant.
    return_if: Fever, confusion or large blisters.
  eczema_herpeticum:
    name: Eczema herpeticum
    synonyms: Kaposi varicelliform eruption
    broader: Herpes simplex infection; Herpes simplex virus infection; Viral skin infection
    icd10: B00.0
    subcategory: Viral skin infections
    prevalence: 0.00015
    age: 1mo-80y
    peak: 6mo-25y
    female_share: 0.48
    onset: sudden
    duration: 1d-7d
    urgency: emergency
    picture: Eczema suddenly turns painful, with crops of identical blisters and punched-out sores, and fever.
    presents: rash blisters fever
    findings:
      always: rash
      usually: history_eczema blisters punched_out_erosions painful_rash fever
      often: face_rash grouped_vesicles weeping_rash spreading_rash malaise lymphadenopathy ulcer rapid_progression
      sometimes: itch neck_rash lip_blisters irritability eyelid_swelling high_fever appetite_loss sick_contact lethargy
    tell_apart:
      impetigo: The sores are uniform, punched out and painful.
    tests: Viral PCR and bacterial swab; Eye examination
    treatment: Systemic aciclovir at once, and antibiotics for added infection.
    drug_classes: antiviral antibiotic
    refer: To hospital now, and to ophthalmology the same day if near the eye.
    return_if: A red eye, drowsiness or poor drinking.
    exclude_by: A negative herpes PCR from a fresh sore. Treat while waiting.
    not_excluded_by: No fever, or a swab that grows staphylococci.
    caused_by: atopic_dermatitis
  staphylococcal_scalded_skin_syndrome:
    name: Staphylococcal scalded skin syndrome
    synonyms: SSSS; Ritter disease; Scalded skin syndrome; Staph scalded skin syndrome
    broader: Bacterial skin infection; Staphylococcal infection
    icd10: L00
    subcategory: Bacterial skin infections
    prevalence: 0.0001
    age: 0d-100y
    peak: 0d-5y
    female_share: 0.48
    onset: sudden
    duration: 12h-4d
    urgency: emergency
    picture: A feverish, miserable young child has tender red skin that wrinkles and peels in the folds and around the
      mouth. The inside of the mouth is spared.
    presents: rash fever skin_peeling blisters
    findings:
      always: rash
      usually: skin_detachment painful_rash fever irritability red_rash
      often: blisters bullae widespread_rash erythroderma skin_fold_rash lip_rash face_redness skin_peeling
      sometimes: poor_feeding weeping_rash dehydration neck_redness axilla_redness excessive_crying malaise
        recent_infection lip_redness
      against: mucosal_erosions mouth_ulcer
    tell_apart:
      stevens_johnson_syndrome: The mucous membranes are spared.
    tests: Swabs of nose and skin; Electrolytes and blood culture
    treatment: Intravenous antistaphylococcal antibiotics, fluids, pain relief and gentle dressings. Avoid NSAIDs and
      steroids.
    drug_classes: penicillin paracetamol
    refer: To hospital now.
    return_if: More peeling, or poor drinking.
    exclude_by: Senior review of skin that is neither tender nor shearing.
    not_excluded_by: A sterile blister swab.
  dermatitis_herpetiformis:
    name: Dermatitis herpetiformis
    synonyms: Duhring disease; Duhring-Brocq disease; Duhring dermatitis
    broader: Autoimmune blistering disease; Autoimmune bullous disease
    icd10: L13.0
    subcategory: Blistering disorders
    prevalence: 0.00005
    age: 5y-90y
    peak: 25y-60y
    female_share: 0.42
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Fiercely itchy little blisters, soon scratched off, keep cropping on both elbows, knees and buttocks.
    presents: rash itch blisters
    findings:
      always: itchy_rash
      usually: blisters extensor_rash elbow_rash excoriations
      often: grouped_vesicles knee_rash buttock_rash papules recurrent_episodes celiac_serology intensely_itchy_rash
        painful_rash
      sometimes: history_celiac diarrhea bloating symptoms_after_gluten weight_loss family_celiac scalp_rash
      against: fever
    tell_apart:
      scabies: It lies on the extensor surfaces and spares contacts.
    tests: Biopsy with immunofluorescence; Celiac serology; G6PD before dapsone
    treatment: A gluten-free diet once tested; dapsone from a specialist.
    drug_classes: sulfonamide
    refer: To dermatology.
    return_if: Fever, sore throat or breathlessness on dapsone.
    caused_by: celiac_disease
  pyoderma_gangrenosum:
    name: Pyoderma gangrenosum
    broader: Skin ulcer; Neutrophilic dermatosis
    icd10: L88
    subcategory: Reactive rashes
    prevalence: 0.00003
    age: 10y-95y
    peak: 30y-70y
    female_share: 0.62
    onset: either
    duration: 5d-3mo
    urgency: urgent
    picture: A pustule on the leg breaks down into a very painful, fast-growing ulcer with a purple overhanging edge,
      often with bowel disease or arthritis.
    presents: ulcer
    findings:
      always: ulcer
      usually: undermined_ulcer leg_ulcer pain progressive_course
      often: history_ibd severe_pain no_response_to_antibiotics pustules non_healing_sore
      sometimes: history_rheumatoid_arthritis skin_break fever joint_pain diarrhea skin_pus
    tell_apart:
      venous_leg_ulcer: It is very painful and grows in days.
    tests: Biopsy and culture; Blood count; Look for bowel disease
    treatment: Steroid or ciclosporin from a specialist. Avoid debridement.
    drug_classes: corticosteroid immunosuppressant
    refer: Urgently to dermatology.
    return_if: Fever or fast spread.
  cutaneous_vasculitis:
    name: Cutaneous small vessel vasculitis
    synonyms: Leukocytoclastic vasculitis; Hypersensitivity vasculitis; Cutaneous leukocytoclastic vasculitis;
      Leucocytoclastic vasculitis; Hypersensitivity angiitis; Allergic vasculitis
    broader: Vasculitis; Cutaneous vasculitis; Small vessel vasculitis
    icd10: M31.0
    subcategory: Reactive rashes
    prevalence: 0.0001
    age: 12y-100y
    peak: 30y-75y
    female_share: 0.53
    onset: either
    duration: 2d-4w
    urgency: urgent
    picture: A week or two after a new drug or an infection, crops of raised purple spots appear on both lower legs of
      a fairly well adult.
    presents: rash
    findings:
      always: rash non_blanching_rash
      usually: palpable_purpura leg_rash
      often: new_medication recent_infection joint_pain shin_rash raised_rash red_rash
      sometimes: itch painful_rash on_antibiotic ankle_swelling low_grade_fever malaise burning_pain ankle_pain
        petechiae
      against: platelets_low hypotension meningism high_fever
    tell_apart:
      iga_vasculitis: The gut and kidneys are spared.
    tests: Vital signs; Platelets, creatinine and urinalysis; Skin biopsy
    treatment: Stop the likely drug, rest and raise the legs.
    drug_classes: antihistamine
    refer: Now if feverish or ill; otherwise promptly to dermatology.
    return_if: Fever, abdominal pain or blood in the urine.
  melanocytic_nevus:
    name: Benign melanocytic nevus
    synonyms: Melanocytic nevus; Benign mole; Common mole; Benign nevus; Melanocytic nevi; Pigmented nevus; Common
      acquired nevus
    broader: Benign skin lesion; Nevus
    includes: Compound nevus; Junctional nevus; Intradermal nevus
    icd10: D22.9
    also_coded: D22
    subcategory: Skin tumours
    prevalence: 0.002
    age: 0d-90y
    peak: 8y-50y
    female_share: 0.55
    onset: gradual
    duration: 6mo-30y
    urgency: self_care
    picture: A small, evenly brown, round mole has looked the same for years.
    presents: pigmented_lesion
    findings:
      always: pigmented_lesion
      usually: unchanging_mole
      often: asymptomatic
      sometimes: many_moles fair_skin well_demarcated_rash present_since_birth raised_rash back_rash face_rash
        trunk_rash sun_exposure skin_lump skin_complaint skin_discoloration
      occasionally: itch
      against: irregular_lesion bleeding_lesion changing_mole
    tell_apart:
      melanoma: It is even, symmetrical and unchanging.
    tests: Dermoscopy; Photograph for comparison
    treatment: None needed; sun protection.
    refer: Within two weeks for any change or doubt.
    return_if: Change in size, shape or color, or bleeding.
  skin_tags:
    name: Skin tags
    synonyms: Acrochordon; Fibroepithelial polyp; Soft fibroma; Fibroma molle
    broader: Benign skin lesion
    icd10: L91.8
    subcategory: Skin tumours
    prevalence: 0.0008
    age: 15y-105y
    peak: 35y-75y
    female_share: 0.52
    onset: gradual
    duration: 2mo-15y
    urgency: self_care
    picture: Small soft flaps of skin hang on stalks at the neck, armpits or groin.
    presents: stalked_growth skin_lump
    findings:
      always: stalked_growth
      often: obesity skin_lump gradual_onset overweight
      sometimes: neck_rash axilla_rash axilla_lump history_diabetes papules neck_lump history_prediabetes asymptomatic
      occasionally: pregnant acanthosis_nigricans bleeding_lesion
      against: fever irregular_lesion
    tell_apart:
      viral_warts: They are soft and stalked.
    tests: Clinical diagnosis
    treatment: None needed; snipping or freezing if they catch.
    refer: If the diagnosis is uncertain.
    return_if: Growth or bleeding.
  corn_or_callus:
    name: Corn or callus
    synonyms: Corn; Callus; Clavus; Corns and calluses; Heloma; Callosity; Tyloma; Plantar callus
    icd10: L84
    subcategory: Scaly disorders
    prevalence: 0.0008
    age: 8y-110y
    peak: 35y-90y
    female_share: 0.62
    onset: gradual
    duration: 3w-3y
    urgency: self_care
    picture: Hard yellow skin over a toe joint or the ball of the foot hurts under direct pressure in shoes.
    presents: hard_skin_on_foot foot_pain
    findings:
      always: hard_skin_on_foot
      usually: foot_pain
      often: pain_worse_on_walking tight_footwear toe_pain gradual_onset
      sometimes: forefoot_pain bunion_deformity prolonged_standing toe_lump sole_pain foot_tenderness toe_deformity
        recurrent_episodes foot_rash plaques
      occasionally: history_diabetes
      against: fever ulcer
    tell_apart:
      viral_warts: Skin lines run through it, without black dots.
    tests: Check sensation and pulses
    treatment: Roomy shoes, padding and paring. No acid plasters in diabetes.
    refer: To podiatry with diabetes or poor circulation.
    return_if: Redness, discharge or an ulcer.
  keloid_scar:
    name: Keloid
    synonyms: Keloid scar; Keloidal scar; Cheloid
    icd10: L91.0
    subcategory: Skin tumours
    prevalence: 0.0003
    age: 5y-75y
    peak: 12y-35y
    female_share: 0.55
    onset: gradual
    duration: 2mo-5y
    urgency: routine
    picture: Months after a piercing or cut, a firm shiny itchy scar has grown beyond the wound.
    presents: overgrown_scar skin_lump
    findings:
      always: overgrown_scar
      often: skin_lump itch slow_growing_lesion progressive_course
      sometimes: african_ancestry outer_ear_lump tenderness skin_break recent_surgery history_acne chest_lump
        shoulder_lump raised_rash skin_induration
      occasionally: pain
      against: fever ulcer
    tell_apart:
      epidermoid_cyst: It grows from a scar.
    tests: Clinical diagnosis
    treatment: Silicone sheets and steroid injections; excision alone often makes it worse.
    drug_classes: topical_steroid
    refer: To dermatology if troublesome.
    return_if: Ulceration or fast growth.
  infantile_hemangioma:
    name: Infantile hemangioma
    synonyms: Strawberry hemangioma; Strawberry nevus; Hemangioma of infancy; Capillary hemangioma of infancy;
      Strawberry birthmark
    broader: Hemangioma; Birthmark
    icd10: D18.01
    subcategory: Skin tumours
    prevalence: 0.002
    age: 0d-3y
    peak: 2w-9mo
    female_share: 0.7
    onset: gradual
    duration: 1w-9mo
    urgency: routine
    picture: A soft bright red raised mark appears in a baby's first weeks and grows for some months.
    presents: bright_red_growth skin_lump rash
    findings:
      always: bright_red_growth
      often: skin_lump progressive_course red_rash face_rash raised_rash
      sometimes: premature_birth present_since_birth scalp_rash trunk_rash soft_mobile_lump well_demarcated_rash
      occasionally: bleeding_lesion ulcer
      against: fever itch
    tell_apart:
      pyogenic_granuloma: It appears in early infancy and seldom bleeds.
    tests: Photographs; Liver ultrasound if there are five or more
    treatment: Most fade unaided; propranolol from a specialist if it threatens function.
    drug_classes: beta_blocker
    refer: Promptly if on the face, large or ulcerated.
    return_if: Ulceration, noisy breathing or a covered eye.
  pyogenic_granuloma:
    name: Pyogenic granuloma
    synonyms: Lobular capillary hemangioma; Granuloma pyogenicum; Granuloma telangiectaticum
    broader: Benign skin lesion
    includes: Granuloma gravidarum
    icd10: L98.0
    subcategory: Skin tumours
    prevalence: 0.0002
    age: 1y-90y
    peak: 5y-45y
    female_share: 0.55
    onset: sudden
    duration: 1w-3mo
    urgency: routine
    picture: A moist red nodule on a finger or lip has grown in weeks after a small injury, and bleeds at a touch.
    presents: bright_red_growth bleeding_lesion skin_lump
    findings:
      usually: bright_red_growth bleeding_lesion skin_lump
      often: progressive_course
      sometimes: skin_break finger_lump lip_lump pregnant stalked_growth painful_skin_lump face_lump hand_lump
        weeping_rash red_rash
      occasionally: on_retinoid ulcer
      against: fever
    tell_apart:
      melanoma: Histology shows only vessels.
    tests: Histology of the removed lesion
    treatment: Curettage or excision.
    refer: Within two weeks in an adult, as melanoma can look the same.
    return_if: Bleeding that does not stop, or regrowth.
  erythema_toxicum:
    name: Erythema toxicum neonatorum
    synonyms: Erythema toxicum; Toxic erythema of the newborn; Neonatal erythema toxicum; Toxic erythema neonatorum
    icd10: P83.1
    subcategory: Reactive rashes
    prevalence: 0.01
    age: 0d-3w
    peak: 1d-7d
    female_share: 0.5
    onset: either
    duration: 6h-7d
    urgency: self_care
    picture: A well newborn has shifting red blotches with tiny pale centers, sparing the palms and soles.
    presents: rash
    findings:
      always: rash
      usually: red_rash
      often: papules pustules trunk_rash face_rash fleeting_rash
      sometimes: widespread_rash back_rash arm_rash leg_rash
      against: fever poor_feeding lethargy blisters palm_rash
    tell_apart:
      impetigo: The baby is well and the spots move.
    tests: Temperature and feeding
    treatment: None; it clears in two weeks.
    refer: Now if unwell or blistered.
    return_if: Fever, blisters or poor feeding.
  herpetic_whitlow:
    name: Herpetic whitlow
    synonyms: Herpes whitlow; Digital herpes simplex; Herpetic paronychia
    broader: Herpes simplex infection; Finger infection
    icd10: B00.89
    subcategory: Viral skin infections
    prevalence: 0.0001
    age: 6mo-80y
    peak: 1y-40y
    female_share: 0.55
    onset: sudden
    duration: 1d-10d
    urgency: routine
    picture: One fingertip burns, swells and grows a cluster of clear blisters.
    presents: finger_pain blisters
    findings:
      usually: finger_pain blisters finger_rash grouped_vesicles
      often: finger_swelling finger_redness burning_pain hand_foot_blisters
      sometimes: healthcare_worker lip_blisters fever lymphadenopathy nail_biting pain_before_rash finger_numbness
        recurrent_episodes axillary_lymphadenopathy throbbing_pain painful_rash
      against: skin_pus
    tell_apart:
      paronychia: There are clear blisters, not pus.
    tests: Viral PCR
    treatment: Cover it and give an antiviral early. Do not incise.
    drug_classes: antiviral
    refer: If immunosuppressed.
    return_if: Spreading redness or a sore eye.
  primary_hyperhidrosis:
    name: Primary hyperhidrosis
    synonyms: Hyperhidrosis; Primary focal hyperhidrosis; Idiopathic hyperhidrosis; Essential hyperhidrosis; Focal
      hyperhidrosis
    includes: Palmar hyperhidrosis; Axillary hyperhidrosis
    icd10: L74.519
    subcategory: Pigment and sweat
    prevalence: 0.0005
    age: 5y-60y
    peak: 13y-32y
    female_share: 0.53
    onset: gradual
    duration: 6mo-15y
    urgency: routine
    picture: Since youth both palms, soles or armpits have dripped by day and stayed dry in sleep.
    presents: sweating
    findings:
      always: sweating
      usually: sweaty_palms
      often: worse_with_stress gradual_onset
      sometimes: anxiety social_anxiety worse_with_heat present_since_birth shared_wet_areas stress
      occasionally: skin_peeling
      against: night_sweats weight_loss fever palpitations
    tell_apart:
      hyperthyroidism: It is local and stops in sleep.
    tests: TSH and glucose if it is general or new
    treatment: Aluminum chloride at night; then iontophoresis or botulinum toxin.
    drug_classes: anticholinergic
    refer: If it limits life.
    return_if: Night sweats or weight loss.
  nonspecific_dermatitis:
    name: Non-specific dermatitis
    synonyms: Nonspecific dermatitis; Unspecified dermatitis; Eczematous dermatitis; Non-specific rash; Nonspecific skin
      eruption
    broader: Dermatitis; Eczema
    icd10: L30.9
    also_coded: L30.8 R21
    subcategory: Eczemas
    prevalence: 0.003
    age: 0d-110y
    peak: 0d-80y
    female_share: 0.55
    onset: either
    duration: 1d-3mo
    urgency: routine
    picture: An itchy red or dry rash with no telling pattern or known contact, in a patient who is otherwise well. It
      fades on pressure and spares the mouth and eyes.
    presents: rash itch
    findings:
      always: rash
      usually: itch
      often: itchy_rash red_rash
      sometimes: dry_skin scaly_rash papules excoriations arm_rash leg_rash trunk_rash skin_irritation skin_complaint
      occasionally: face_rash hand_rash widespread_rash
      against: fever non_blanching_rash mucosal_erosions bullae burrows skin_detachment
    tell_apart:
      contact_dermatitis: No contact matches its outline.
      scabies: There are no burrows, and nobody else itches.
    tests: Examination of all the skin and the mouth; A scraping for fungus if it is scaly; New medicines and products
    treatment: Emollients, a soap substitute and a short course of a topical steroid.
    drug_classes: topical_steroid antihistamine
    refer: To dermatology if it persists.
    return_if: Fever, blisters, skin pain, sores in the mouth or spots that do not fade on pressure.
  solar_lentigo:
    name: Solar lentigo
    synonyms: Solar lentigines; Age spots; Liver spots; Senile lentigo; Sun spots
    icd10: L81.4
    subcategory: Pigment and sweat
    prevalence: 0.0008
    age: 25y-110y
    peak: 50y-90y
    female_share: 0.55
    onset: gradual
    duration: 3mo-20y
    urgency: self_care
    picture: Flat, evenly brown spots gather over years on the face and the backs of the hands.
    presents: pigmented_lesion
    findings:
      always: pigmented_lesion
      often: sun_exposure fair_skin face_rash
      sometimes: hand_rash brown_face_patches unchanging_mole
      against: changing_mole irregular_lesion bleeding_lesion itch
    tell_apart:
      melanoma: The color is even and the spot is not changing.
    tests: Dermoscopy
    treatment: Sun protection. Nothing else is needed.
    refer: To dermatology if one differs from the rest.
    return_if: A spot that grows, darkens unevenly or bleeds.
  wound_infection:
    name: Infected wound
    synonyms: Local skin infection; Infected laceration; Infected abrasion; Infected cut; Traumatic wound infection
    broader: Wound infection; Skin infection
    icd10: L08.9
    also_coded: L08
    subcategory: Bacterial skin infections
    prevalence: 0.04
    age: 0d-110y
    peak: 5y-80y
    female_share: 0.45
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: A few days after a cut or graze it hurts more, reddens at the edges and weeps pus.
    presents: skin_pus redness skin_break
    requires: skin_break
    findings:
      usually: redness pain skin_pus
      often: swelling warmth tenderness
      sometimes: slow_healing history_diabetes puncture_wound skin_infection
      occasionally: fever red_streaks embedded_object skin_discoloration finger_swelling hand_swelling
      against: pain_out_of_proportion_to_skin hypotension recent_surgery
    tell_apart:
      cellulitis: The redness keeps to the edges of the wound.
    tests: Exploration or X-ray for a foreign body; A swab of pus; Glucose
    treatment: Open and clean it, and check tetanus cover. Flucloxacillin or cefalexin if the redness spreads.
    drug_classes: penicillin cephalosporin
    refer: To surgery if it lies over a joint or tendon.
    return_if: Spreading redness, red streaks, fever or severe pain.
