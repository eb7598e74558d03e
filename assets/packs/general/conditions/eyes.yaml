# Model-written; not reviewed by clinicians.
category: Eyes
conditions:
  viral_conjunctivitis:
    name: Viral conjunctivitis
    synonyms: Adenoviral conjunctivitis; Acute viral conjunctivitis; Viral pink eye
    broader: Conjunctivitis; Pink eye; Infective conjunctivitis; Acute conjunctivitis; Infectious conjunctivitis
    includes: Epidemic keratoconjunctivitis; Pharyngoconjunctival fever
    icd10: H10.30 B30.9
    subcategory: Red eye
    prevalence: 0.006
    age: 0y-110y
    peak: 2y-55y
    female_share: 0.52
    onset: gradual
    duration: 12h-2w
    urgency: self_care
    picture: One eye and then the other turns pink, gritty and watery, often with a cold or after contact with someone
      who had the same. The lids may be a little stuck on waking. Vision is normal and there is no real pain.
    presents: eye_redness watery_eyes eye_discharge
    findings:
      always: eye_redness
      usually: watery_eyes gritty_eye
      often: bilateral_red_eyes eye_discharge recent_viral_illness sick_contact runny_nose preauricular_node
      sometimes: unilateral_red_eye sore_throat eye_itch eyelid_swelling cough sticky_eye nasal_congestion chemosis
        eye_pain sudden_onset lymphadenopathy worse_in_morning burning_pain lid_crusting eye_complaint
      occasionally: fever photophobia blurred_vision daycare malaise headache swimming eyelid_redness contact_lens_use
        sneezing fatigue low_grade_fever eye_swelling
      against: vision_loss severe_eye_pain ciliary_flush
    tell_apart:
      bacterial_conjunctivitis: The discharge is watery, with a cold or a node before the ear.
    tests: Visual acuity; Fluorescein if painful
    treatment: Cool compresses, lubricants and hand washing. No contact lenses until it clears.
    refer: To ophthalmology for pain, photophobia or reduced vision.
    return_if: Pain, blurred vision, or no better in two weeks.
  bacterial_conjunctivitis:
    name: Bacterial conjunctivitis
    synonyms: Acute bacterial conjunctivitis; Purulent conjunctivitis; Mucopurulent conjunctivitis; Acute purulent
      conjunctivitis; Bacterial pink eye
    broader: Conjunctivitis; Pink eye; Infective conjunctivitis; Acute conjunctivitis; Infectious conjunctivitis
    includes: Gonococcal conjunctivitis; Chlamydial conjunctivitis
    icd10: H10.9 H10.029
    subcategory: Red eye
    prevalence: 0.005
    age: 0y-110y
    peak: 0y-45y
    female_share: 0.52
    onset: gradual
    duration: 12h-10d
    urgency: routine
    picture: A red, gritty eye makes thick yellow or green discharge all day, and the lids are glued shut in the
      morning. It often spreads to the other eye. Vision is normal once the discharge is blinked away.
    presents: eye_redness eye_discharge
    findings:
      always: eye_redness eye_discharge
      usually: sticky_eye
      often: gritty_eye unilateral_red_eye bilateral_red_eyes lid_crusting worse_in_morning
      sometimes: eyelid_swelling watery_eyes sick_contact daycare eye_itch eye_pain burning_pain blurred_vision
        eye_complaint
      occasionally: contact_lens_use ear_pain runny_nose eyelid_redness recent_viral_illness chemosis sudden_onset
        nasal_congestion eye_swelling cough
      against: vision_loss severe_eye_pain photophobia eye_movement_pain
    tell_apart:
      viral_conjunctivitis: Pus re-forms through the day.
    tests: Visual acuity; Swab if newborn, profuse or persistent
    treatment: Clean the lids. Chloramphenicol, erythromycin or polymyxin-trimethoprim in the eye shortens it. No
      contact lenses.
    drug_classes: antibiotic
    refer: The same day for a newborn, profuse pus, or a lens wearer with pain.
    return_if: Pain, photophobia, reduced vision or swollen lids.
  allergic_conjunctivitis:
    name: Allergic conjunctivitis
    synonyms: Seasonal allergic conjunctivitis; Atopic conjunctivitis; Ocular allergy; Eye allergy; Hay fever
      conjunctivitis; Acute allergic conjunctivitis
    broader: Conjunctivitis
    includes: Perennial allergic conjunctivitis; Vernal keratoconjunctivitis
    icd10: H10.10
    subcategory: Red eye
    prevalence: 0.004
    age: 1y-100y
    peak: 6y-45y
    female_share: 0.52
    onset: either
    duration: 1h-3mo
    urgency: self_care
    picture: Both eyes itch intensely, water and turn pink, with puffy lids, in the pollen season or around animals.
      Sneezing and a runny nose are common, as is a history of hay fever, asthma or eczema. Vision is normal.
    presents: eye_itch eye_redness watery_eyes
    findings:
      always: eye_itch
      usually: eye_redness bilateral_red_eyes watery_eyes
      often: history_allergic_rhinitis sneezing seasonal_symptoms eyelid_swelling runny_nose chemosis
      sometimes: allergen_trigger gritty_eye history_asthma history_eczema nasal_congestion eye_discharge
        recurrent_episodes eyelid_itch itchy_nose_or_throat clear_nasal_discharge sudden_onset cat_contact
        animal_contact family_allergic_rhinitis burning_pain atopy on_antihistamine
      occasionally: blurred_vision photophobia dry_eyes eyelid_redness contact_lens_use outdoor_exposure family_asthma
      against: fever vision_loss severe_eye_pain sticky_eye
    tell_apart:
      viral_conjunctivitis: Itch dominates, in both eyes from the start.
    tests: Visual acuity
    treatment: Avoid the allergen and rubbing. Cool compresses and antihistamine or mast cell stabiliser drops.
    drug_classes: antihistamine
    refer: To ophthalmology if severe or vision is affected.
    return_if: Pain, photophobia or blurred vision.
  dry_eye_disease:
    name: Dry eye disease
    synonyms: Dry eye syndrome; Dry eye; Dry eyes; Keratoconjunctivitis sicca; Dysfunctional tear syndrome; Keratitis
      sicca
    broader: Ocular surface disease
    includes: Evaporative dry eye
    icd10: H04.129
    subcategory: Ocular surface
    prevalence: 0.004
    age: 12y-110y
    peak: 40y-85y
    female_share: 0.68
    onset: gradual
    duration: 2w-5y
    urgency: self_care
    picture: Both eyes feel dry, gritty or burning for months, worse with screens, wind and late in the day. They may
      water. Vision blurs now and then and clears with a blink.
    presents: dry_eyes gritty_eye eye_redness watery_eyes
    findings:
      usually: dry_eyes gritty_eye
      often: prolonged_screen_use blurred_vision gradual_onset eye_fatigue eye_redness
      sometimes: watery_eyes contact_lens_use eye_itch photophobia eye_pain focusing_difficulty postmenopausal
        worse_in_evening recurrent_episodes burning_pain bilateral_red_eyes better_with_rest
      occasionally: on_antihistamine recent_eye_surgery headache history_autoimmune fatigue on_tricyclic on_ssri
        on_anticholinergic on_retinoid on_diuretic history_diabetes history_thyroid_disease glare smoker eye_discharge
      against: sticky_eye vision_loss fever
    tell_apart:
      allergic_conjunctivitis: Burning and grittiness outweigh itch.
    tests: Visual acuity; Tear break-up time; Ask about dry mouth and joints
    treatment: Artificial tears, screen breaks and warm lid compresses.
    refer: To optometry or ophthalmology if it persists.
    return_if: Pain or lasting blurring.
  blepharitis:
    name: Blepharitis
    synonyms: Lid margin disease; Chronic blepharitis; Marginal blepharitis
    broader: Eyelid inflammation
    includes: Seborrheic blepharitis; Meibomian gland dysfunction
    icd10: H01.009
    subcategory: Eyelids
    prevalence: 0.002
    age: 2y-110y
    peak: 30y-85y
    female_share: 0.55
    onset: gradual
    duration: 1w-3y
    urgency: self_care
    picture: The margins of both eyelids are red, itchy and crusted with flakes, worst in the morning, and the eyes
      burn or feel gritty. It comes and goes for months, often with dandruff or rosacea.
    presents: lid_crusting eyelid_redness eyelid_itch gritty_eye
    findings:
      usually: lid_crusting eyelid_redness gritty_eye
      often: eyelid_itch eye_itch eyelid_swelling recurrent_episodes dry_eyes worse_in_morning
      sometimes: eye_redness watery_eyes dandruff sticky_eye eyelid_pain bilateral_red_eyes contact_lens_use
        burning_pain scaly_rash eyelid_rash eye_discharge
      occasionally: photophobia blurred_vision eyelid_lump history_eczema history_acne eye_pain
      against: vision_loss fever
    tell_apart:
      bacterial_conjunctivitis: Long-standing, and centred on the lashes.
    tests: Inspect the lid margins; Visual acuity
    treatment: Daily warm compresses and lid cleaning; antibiotic ointment if that fails.
    drug_classes: antibiotic
    refer: To ophthalmology if one-sided and persistent, or lashes are lost.
    return_if: Pain or reduced vision.
  stye:
    name: Stye
    synonyms: Hordeolum; Sty; External hordeolum; Internal hordeolum; Hordeolum externum; Acute hordeolum
    broader: Eyelid infection
    icd10: H00.019
    subcategory: Eyelids
    prevalence: 0.003
    age: 0y-110y
    peak: 5y-55y
    female_share: 0.55
    onset: gradual
    duration: 12h-7d
    urgency: self_care
    picture: A small, tender, red lump comes up at the edge of one eyelid over a day or two and may point like a
      pimple. The eye itself is white and vision is normal.
    presents: eyelid_lump eyelid_pain eyelid_swelling
    findings:
      usually: eyelid_lump eyelid_pain eyelid_swelling eyelid_redness eyelid_tenderness
      sometimes: watery_eyes gritty_eye pustules eye_pain lid_crusting eyelid_warmth painful_skin_lump eyelid_rash
        papules
      occasionally: eye_discharge eye_redness sudden_onset recurrent_episodes contact_lens_use history_diabetes
        history_acne stress eyelid_itch photophobia
      against: fever vision_loss eye_movement_pain painless_eyelid_lump
    tell_apart:
      chalazion: Acute and tender.
    tests: Inspect and evert the lid
    treatment: Warm compresses several times a day; do not squeeze.
    refer: Only if it persists or spreads.
    return_if: Spreading redness, fever or a change in vision.
  chalazion:
    name: Chalazion
    synonyms: Meibomian cyst; Tarsal cyst; Meibomian gland cyst; Chalazia
    broader: Eyelid cyst
    icd10: H00.19
    subcategory: Eyelids
    prevalence: 0.0015
    age: 1y-110y
    peak: 15y-60y
    female_share: 0.52
    onset: gradual
    duration: 10d-6mo
    urgency: self_care
    picture: A firm, painless, pea-sized lump has sat within one eyelid for weeks, away from the margin. It may have
      begun with a few days of soreness. The eye is normal.
    presents: eyelid_lump eyelid_swelling
    findings:
      always: eyelid_lump
      usually: painless_eyelid_lump
      often: eyelid_swelling gradual_onset
      sometimes: lid_crusting slow_growing_lesion eyelid_pain watery_eyes eyelid_warmth eyelid_redness
      occasionally: blurred_vision eyelid_tenderness recurrent_episodes gritty_eye history_acne dandruff ptosis
        mild_pain
      against: fever
    tell_apart:
      stye: Painless, and lasts for weeks.
    tests: Inspect and evert the lid
    treatment: Warm compresses and massage; curettage if it stays for months.
    refer: To ophthalmology if persistent or recurring at one spot.
    return_if: Spreading redness or loss of lashes.
  subconjunctival_hemorrhage:
    name: Subconjunctival haemorrhage
    synonyms: Subconjunctival hemorrhage; Conjunctival hemorrhage; Subconjunctival bleed; Hyposphagma; Spontaneous
      subconjunctival hemorrhage
    icd10: H11.30
    subcategory: Red eye
    prevalence: 0.0015
    age: 0y-110y
    peak: 35y-90y
    female_share: 0.5
    onset: sudden
    duration: 1h-1w
    urgency: self_care
    picture: A flat, bright red patch appears on the white of one eye, often noticed in the mirror after coughing or
      straining. There is no pain, discharge or change in vision.
    presents: eye_redness
    findings:
      always: eye_redness
      usually: blood_patch_eye unilateral_red_eye
      often: sudden_onset sectoral_redness
      sometimes: cough history_hypertension on_anticoagulant on_antiplatelet heavy_lifting asymptomatic
      occasionally: vomiting sneezing gritty_eye paroxysmal_cough constipation eye_injury history_diabetes
        contact_lens_use high_blood_pressure
      against: eye_pain vision_loss eye_discharge photophobia
    tell_apart:
      episcleritis: Solid blood rather than dilated vessels, with no ache.
    tests: Blood pressure; INR if on warfarin
    treatment: Reassure; it fades in two weeks.
    refer: The same day after significant trauma.
    return_if: Pain, changed vision or bleeding elsewhere.

  corneal_abrasion:
    name: Corneal abrasion
    synonyms: Scratched cornea; Corneal scratch; Corneal epithelial defect; Abrasion of the cornea; Traumatic corneal
      abrasion
    broader: Eye injury; Corneal injury
    icd10: S05.00XA
    subcategory: Eye injury
    prevalence: 0.002
    age: 0y-110y
    peak: 5y-60y
    female_share: 0.4
    onset: sudden
    duration: 15min-3d
    urgency: urgent
    picture: After a poke from a fingernail, twig or contact lens, one eye is at once sharply painful, red and
      streaming. It feels as if something is in it and is hard to open in the light.
    presents: eye_pain gritty_eye eye_injury eye_redness
    findings:
      always: eye_pain fluorescein_uptake
      usually: gritty_eye watery_eyes eye_redness eye_injury photophobia unilateral_red_eye
      often: sudden_onset blurred_vision
      sometimes: contact_lens_use eye_particle_exposure sharp_pain severe_eye_pain eyelid_swelling eye_complaint
      occasionally: headache eyelid_redness outdoor_exposure manual_work sports_activity vision_loss
      against: corneal_infiltrate fever sticky_eye
    tell_apart:
      bacterial_keratitis: Follows a scratch at once, and the cornea is clear.
    tests: Visual acuity; Fluorescein; Evert the upper lid
    treatment: Antibiotic ointment and oral analgesia; antipseudomonal drops for lens wearers. No patch.
    drug_classes: antibiotic nsaid
    refer: To ophthalmology if large, central or unhealed at 48 hours.
    return_if: More pain, a white spot or worse vision.
  corneal_foreign_body:
    name: Corneal foreign body
    synonyms: Foreign body in the eye; Ocular foreign body; Eye foreign body; Conjunctival foreign body; Foreign body
      in the cornea
    broader: Eye injury; Foreign body
    icd10: T15.00XA
    also_coded: T15
    subcategory: Eye injury
    prevalence: 0.0012
    age: 1y-100y
    peak: 16y-60y
    female_share: 0.15
    onset: sudden
    duration: 10min-3d
    urgency: urgent
    picture: Something flew into one eye while grinding, drilling or in the wind. It scratches with each blink and the
      eye is red and watering. A speck is seen on the cornea or under the upper lid.
    presents: gritty_eye eye_pain eye_redness
    findings:
      always: gritty_eye
      usually: eye_particle_exposure eye_pain watery_eyes eye_redness unilateral_red_eye
      often: photophobia sudden_onset fluorescein_uptake manual_work foreign_body
      sometimes: blurred_vision eye_injury sharp_pain construction_work
      occasionally: eyelid_swelling outdoor_work severe_eye_pain
      against: fever irregular_pupil
    tell_apart:
      corneal_abrasion: A particle is still there.
    tests: Visual acuity; Fluorescein and lid eversion; CT if it struck at high speed
    treatment: Remove it under topical anaesthetic, then antibiotic ointment.
    drug_classes: antibiotic
    refer: To ophthalmology if central, deep or leaving rust.
    return_if: More pain or worse vision.

  chemical_eye_injury:
    name: Chemical eye injury
    synonyms: Chemical burn of the eye; Ocular chemical burn; Alkali eye burn; Chemical eye burn; Ocular chemical
      injury
    broader: Eye injury; Chemical burn
    includes: Acid eye burn
    icd10: T26.60XA
    subcategory: Eye injury
    prevalence: 0.0002
    age: 0y-110y
    peak: 16y-60y
    female_share: 0.35
    onset: sudden
    duration: 5min-1d
    urgency: emergency
    picture: A cleaner, cement or other chemical has splashed into the eye, which burns, streams and clamps shut.
      Vision
      is blurred. A white eye with a hazy cornea means a severe burn.
    presents: eye_pain eye_chemical_splash
    requires: eye_chemical_splash
    findings:
      always: eye_chemical_splash eye_pain
      usually: eye_redness watery_eyes blurred_vision sudden_onset fluorescein_uptake
      often: photophobia severe_eye_pain eyelid_swelling gritty_eye burning_pain unilateral_red_eye
      sometimes: hazy_cornea vision_loss chemosis chemical_exposure severe_pain bilateral_red_eyes eyelid_redness
        manual_work
    tell_apart:
      corneal_abrasion: A chemical was involved.
    tests: Irrigate before anything else; Then surface pH and visual acuity
    treatment: Irrigate at once for at least 30 minutes and until the pH is neutral. Sweep out particles.
    drug_classes: antibiotic
    refer: To ophthalmology now, irrigating on the way.
    return_if: More pain or worse vision.
    exclude_by: A neutral pH, normal vision and no staining after irrigation.
    not_excluded_by: A white eye or little pain.

  open_globe_injury:
    name: Open globe injury
    synonyms: Globe rupture; Ruptured globe; Penetrating eye injury; Open globe; Perforating eye injury
    broader: Eye injury; Ocular trauma
    includes: Intraocular foreign body
    icd10: S05.30XA
    subcategory: Eye injury
    prevalence: 0.00006
    age: 0y-110y
    peak: 10y-55y
    female_share: 0.2
    onset: sudden
    duration: 5min-1d
    urgency: emergency
    picture: After a sharp object, a hard blow or hammering metal, one eye is painful and sees poorly. The pupil may be
      peaked, with blood in the front of the eye or all round the white.
    presents: eye_injury eye_pain vision_loss
    requires: eye_injury eye_particle_exposure face_injury
    findings:
      always: eye_injury
      usually: eye_pain vision_loss sudden_onset eye_redness
      often: irregular_pupil hyphema severe_eye_pain blood_patch_eye blurred_vision monocular_vision_loss severe_pain
      sometimes: eye_particle_exposure eyelid_swelling afferent_pupil_defect nausea watery_eyes direct_blow manual_work
        photophobia eyelid_bruising
      occasionally: vomiting fall
    tell_apart:
      corneal_abrasion: Vision is much reduced, or the pupil is misshapen.
    tests: Visual acuity without pressing on the eye; CT of the orbits
    treatment: A rigid shield, antiemetic, systemic antibiotics and tetanus cover. Remove nothing.
    drug_classes: antibiotic antiemetic
    refer: To ophthalmology now, fasting.
    return_if: Any pain or loss of vision in either eye.
    exclude_by: An ophthalmologist's examination.
    not_excluded_by: Good vision or a normal CT.

  photokeratitis:
    name: Photokeratitis
    synonyms: Ultraviolet keratitis; Arc eye; Welder's flash; Snow blindness; UV keratitis; Flash burn of the eye;
      Ultraviolet keratoconjunctivitis
    broader: Keratitis
    icd10: H16.139
    subcategory: Eye injury
    prevalence: 0.0002
    age: 8y-90y
    peak: 18y-55y
    female_share: 0.15
    onset: sudden
    duration: 1h-2d
    urgency: urgent
    picture: Six to twelve hours after welding, a sunbed or bright snow without goggles, both eyes become intensely
      painful, gritty, red and watery, and cannot bear light.
    presents: eye_pain
    requires: ultraviolet_eye_exposure sun_exposure
    findings:
      always: eye_pain
      usually: ultraviolet_eye_exposure photophobia watery_eyes bilateral_red_eyes gritty_eye fluorescein_uptake
      often: blurred_vision severe_eye_pain burning_pain
      sometimes: sun_exposure face_redness severe_pain worse_at_night wakes_from_sleep eyelid_swelling manual_work
        headache
      occasionally: halos high_altitude
    tell_apart:
      corneal_foreign_body: Both eyes, after a delay.
    tests: Visual acuity; Fluorescein and lid eversion
    treatment: Lubricating or antibiotic ointment and oral analgesia; it heals in two days.
    drug_classes: nsaid antibiotic
    refer: To ophthalmology if no better in 48 hours.
    return_if: Worse vision or discharge.

  bacterial_keratitis:
    name: Bacterial keratitis
    synonyms: Corneal ulcer; Microbial keratitis; Infectious keratitis; Contact lens keratitis; Contact lens-related
      keratitis; Bacterial corneal ulcer; Contact lens-associated keratitis
    broader: Keratitis; Corneal infection
    includes: Pseudomonas keratitis
    icd10: H16.009
    subcategory: Red eye
    prevalence: 0.0004
    age: 3y-110y
    peak: 16y-60y
    female_share: 0.55
    onset: gradual
    duration: 6h-1w
    urgency: emergency
    picture: A contact lens wearer, often after sleeping or swimming in the lenses, has one increasingly painful red
      eye
      with dislike of light, discharge and blurred vision. A white spot is visible on the cornea.
    presents: eye_pain eye_redness
    findings:
      always: eye_pain eye_redness fluorescein_uptake
      usually: contact_lens_use unilateral_red_eye photophobia blurred_vision corneal_infiltrate watery_eyes
      often: gritty_eye eye_discharge severe_eye_pain monocular_vision_loss ciliary_flush progressive_course
      sometimes: sticky_eye eyelid_swelling anterior_chamber_cells hazy_cornea eye_injury swimming
      occasionally: headache history_diabetes dry_eyes
    tell_apart:
      bacterial_conjunctivitis: Real pain, photophobia and reduced vision.
    tests: Visual acuity; Slit lamp and fluorescein; Corneal scrape
    treatment: Remove the lenses and start hourly fluoroquinolone drops, such as moxifloxacin. No steroid or patch.
    drug_classes: antibiotic fluoroquinolone
    refer: To ophthalmology now.
    return_if: More pain or worse vision.
    exclude_by: A clear cornea on slit-lamp examination with fluorescein.
    not_excluded_by: Normal acuity.

  herpes_keratitis:
    name: Herpes simplex keratitis
    synonyms: Herpetic keratitis; Herpes keratitis; Dendritic ulcer; Ocular herpes; HSV keratitis; Dendritic keratitis;
      Herpes simplex virus keratitis; Herpetic corneal ulcer
    broader: Keratitis; Viral keratitis; Herpes simplex infection
    icd10: B00.52
    subcategory: Red eye
    prevalence: 0.0002
    age: 1y-110y
    peak: 20y-70y
    female_share: 0.48
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: One eye is red, sore, watery and sensitive to light, with blurred vision. The patient may have had cold
      sores or the same trouble before. Fluorescein shows a branching ulcer.
    presents: eye_pain eye_redness
    findings:
      always: eye_redness
      usually: dendritic_ulcer unilateral_red_eye eye_pain photophobia watery_eyes
      often: blurred_vision gritty_eye recurrent_episodes
      sometimes: lip_blisters ciliary_flush eyelid_rash monocular_vision_loss grouped_vesicles
      occasionally: sun_exposure stress on_corticosteroid immunosuppressed preauricular_node eyelid_swelling
      against: sticky_eye
    tell_apart:
      viral_conjunctivitis: One eye only, with photophobia and a stained cornea.
    tests: Visual acuity; Fluorescein; Corneal sensation
    treatment: A topical or oral antiviral. No steroid drops without an ophthalmologist.
    drug_classes: antiviral
    refer: To ophthalmology the same day.
    return_if: Worse pain or vision.
    exclude_by: A clear cornea on slit-lamp examination with fluorescein.
    not_excluded_by: Little pain, or no history of cold sores.
  anterior_uveitis:
    name: Anterior uveitis
    synonyms: Iritis; Iridocyclitis; Acute anterior uveitis; Acute iritis; Acute iridocyclitis
    broader: Uveitis
    includes: HLA-B27 uveitis; Traumatic iritis
    icd10: H20.00
    also_coded: H20
    subcategory: Red eye
    prevalence: 0.0006
    age: 3y-100y
    peak: 20y-60y
    female_share: 0.5
    onset: gradual
    duration: 12h-2w
    urgency: urgent
    picture: One eye aches deeply, is red around the cornea and cannot bear light. Vision is a little blurred and the
      pupil is small or irregular. There is no discharge. The patient may have inflammatory back pain or bowel
      disease.
    presents: eye_pain eye_redness photophobia
    findings:
      always: eye_redness anterior_chamber_cells
      usually: eye_pain photophobia unilateral_red_eye blurred_vision ciliary_flush
      often: watery_eyes pinpoint_pupils
      sometimes: irregular_pupil history_spondyloarthritis hla_b27 recurrent_episodes monocular_vision_loss floaters
        headache back_pain severe_eye_pain history_autoimmune dull_pain sudden_onset back_stiffness vision_loss
        eye_tenderness
      occasionally: history_ibd history_psoriasis joint_pain eye_movement_pain morning_stiffness
        family_spondyloarthritis history_sarcoidosis eye_injury pain_behind_eye throbbing_pain
      against: sticky_eye eye_itch
    tell_apart:
      angle_closure_glaucoma: The pupil is small and the cornea clear, with no vomiting.
    tests: Visual acuity; Slit lamp; Eye pressure
    treatment: Steroid and dilating drops, started by an ophthalmologist.
    drug_classes: corticosteroid
    refer: To ophthalmology within a day.
    return_if: Worse pain or vision.
  episcleritis:
    name: Episcleritis
    synonyms: Simple episcleritis; Nodular episcleritis
    icd10: H15.109
    subcategory: Red eye
    prevalence: 0.0005
    age: 8y-95y
    peak: 20y-55y
    female_share: 0.65
    onset: either
    duration: 12h-3w
    urgency: self_care
    picture: One part of the white of an eye turns red, with at most a mild ache or grittiness. Vision is normal and
      there is no discharge. It settles in a week or two and may recur.
    presents: eye_redness
    findings:
      always: eye_redness
      usually: sectoral_redness unilateral_red_eye
      often: gritty_eye
      sometimes: watery_eyes eye_pain recurrent_episodes sudden_onset mild_pain resolved_spontaneously
        bilateral_red_eyes
      occasionally: history_rheumatoid_arthritis history_ibd eye_tenderness history_autoimmune
      against: severe_eye_pain vision_loss sticky_eye photophobia
    tell_apart:
      scleritis: Discomfort is mild, and the vessels blanch with phenylephrine.
    tests: Visual acuity
    treatment: Lubricants, and an oral NSAID if sore.
    drug_classes: nsaid
    refer: To ophthalmology if recurrent.
    return_if: Deep pain or changed vision.

  scleritis:
    name: Scleritis
    synonyms: Anterior scleritis
    includes: Posterior scleritis; Necrotizing scleritis
    icd10: H15.009
    subcategory: Red eye
    prevalence: rare
    age: 12y-100y
    peak: 40y-70y
    female_share: 0.65
    onset: gradual
    duration: 2d-6w
    urgency: urgent
    picture: A severe, boring pain in one eye spreads to the brow and jaw and wakes the patient. The white is deep red
      or violet and very tender. Many have rheumatoid arthritis or vasculitis.
    presents: eye_pain eye_redness
    findings:
      always: eye_pain eye_redness
      usually: severe_eye_pain eye_tenderness
      often: unilateral_red_eye worse_at_night eye_movement_pain watery_eyes photophobia history_autoimmune headache
        severe_pain night_pain wakes_from_sleep
      sometimes: history_rheumatoid_arthritis blurred_vision sectoral_redness joint_pain face_pain forehead_radiation
        jaw_radiation pain_behind_eye bilateral_red_eyes dull_pain
      occasionally: vision_loss on_methotrexate
      against: sticky_eye
    tell_apart:
      episcleritis: The pain is severe and the globe tender.
    tests: Visual acuity and slit lamp; CRP, ANCA, rheumatoid factor and urine
    treatment: An oral NSAID or steroid, directed by ophthalmology.
    drug_classes: nsaid corticosteroid
    refer: To ophthalmology the same day.
    return_if: Worse vision.

  angle_closure_glaucoma:
    name: Acute angle-closure glaucoma
    synonyms: Angle-closure glaucoma; Acute glaucoma; Closed-angle glaucoma; Acute closed-angle glaucoma; Narrow-angle
      glaucoma; Acute angle closure; Acute narrow-angle glaucoma; Primary angle-closure glaucoma; Acute primary angle
      closure; Acute congestive glaucoma; Acute angle-closure crisis; AACG
    broader: Glaucoma
    icd10: H40.219
    subcategory: Glaucoma
    prevalence: 0.0004
    age: 25y-110y
    peak: 55y-85y
    female_share: 0.7
    onset: sudden
    duration: 30min-2d
    urgency: emergency
    picture: An older, long-sighted person suddenly has one very painful red eye, with blurred vision, halos round
      lights, headache and vomiting, often in dim light. The cornea is hazy, the pupil fixed and half dilated, and the
      eye hard.
    presents: eye_pain eye_redness headache vision_loss
    findings:
      always: eye_pain eye_pressure_high
      usually: severe_eye_pain eye_redness unilateral_red_eye blurred_vision sudden_onset headache nausea fixed_pupil
        hazy_cornea shallow_anterior_chamber
      often: halos vomiting monocular_vision_loss sudden_vision_loss unilateral_headache pain_behind_eye severe_headache
        severe_pain
      sometimes: history_hyperopia photophobia watery_eyes ciliary_flush dilated_pupils on_anticholinergic
        family_glaucoma forehead_pain sudden_headache
      occasionally: abdominal_pain eye_tenderness history_glaucoma on_antihistamine on_tricyclic on_decongestant
        history_hypertension history_diabetes glare
      against: sticky_eye fever
    tell_apart:
      migraine: The eye is red with a fixed pupil, and vision stays reduced.
    tests: Eye pressure; Visual acuity; Gonioscopy
    treatment: Lie flat. Acetazolamide and pressure-lowering drops, then laser iridotomy.
    drug_classes: diuretic beta_blocker antiemetic
    refer: To ophthalmology now.
    return_if: Pain or halos in either eye.
    exclude_by: A normal eye pressure during symptoms, with open angles.
    not_excluded_by: Normal pressure between attacks.
  open_angle_glaucoma:
    name: Open-angle glaucoma
    synonyms: Primary open-angle glaucoma; Chronic glaucoma; Chronic open-angle glaucoma; POAG; Chronic simple
      glaucoma; Wide-angle glaucoma
    broader: Glaucoma
    includes: Normal-tension glaucoma
    icd10: H40.10X0
    also_coded: H40.0 H40.1 H40.9
    subcategory: Glaucoma
    prevalence: 0.0008
    age: 30y-110y
    peak: 55y-90y
    female_share: 0.5
    onset: gradual
    duration: 6mo-10y
    urgency: routine
    picture: Side vision is lost so slowly and painlessly that it is often found at a routine eye test. Late on, the
      patient bumps into things or misses steps while still reading well. A relative often has it.
    presents: visual_field_loss vision_loss eye_pressure_high
    known_as: history_glaucoma
    findings:
      always: disc_cupping
      usually: visual_field_loss gradual_vision_loss eye_pressure_high gradual_onset
      often: painless_vision_loss family_glaucoma progressive_course
      sometimes: history_myopia history_diabetes history_hypertension blurred_vision glare asymptomatic african_ancestry
      occasionally: on_corticosteroid night_vision_loss fall halos focusing_difficulty
      against: eye_pain eye_redness sudden_onset
    tell_apart:
      macular_degeneration: The edges go first and the centre is spared.
    tests: Eye pressure; Optic disc examination; Visual fields
    treatment: Laser trabeculoplasty or pressure-lowering drops.
    drug_classes: beta_blocker
    refer: To ophthalmology.
    return_if: A painful red eye or sudden loss of vision.
  cataract:
    name: Cataract
    synonyms: Cataracts; Age-related cataract; Senile cataract; Nuclear cataract; Lens opacity; Nuclear sclerosis
    includes: Posterior subcapsular cataract; Cortical cataract
    icd10: H25.9 H26.9
    also_coded: H25 H26.8
    subcategory: Gradual loss of vision
    prevalence: 0.003
    age: 30y-110y
    peak: 62y-95y
    female_share: 0.56
    onset: gradual
    duration: 3mo-6y
    urgency: routine
    picture: Vision has grown cloudy over months or years without pain. Headlights dazzle and have halos, colours look
      dull, and new glasses no longer help. The lens looks hazy and the red reflex is dim.
    presents: blurred_vision vision_loss glare
    findings:
      always: lens_opacity
      usually: blurred_vision gradual_vision_loss glare gradual_onset painless_vision_loss progressive_course
      often: halos focusing_difficulty
      sometimes: color_vision_loss history_diabetes smoker night_vision_loss near_blur distance_blur
        monocular_vision_loss history_hypertension photophobia ever_smoked worse_at_night
      occasionally: on_corticosteroid diplopia sun_exposure fall history_myopia eye_injury on_inhaled_steroid
        alcohol_use
      against: eye_pain eye_redness sudden_onset afferent_pupil_defect
    tell_apart:
      macular_degeneration: General haze and glare, without distortion.
    tests: Visual acuity; Red reflex and dilated examination
    treatment: Lens replacement when it limits daily life. Review driving.
    refer: To ophthalmology routinely.
    return_if: Sudden loss of vision or pain.
  macular_degeneration:
    name: Age-related macular degeneration
    synonyms: Macular degeneration; AMD; ARMD; Wet macular degeneration; Dry macular degeneration; Senile macular
      degeneration; Age-related maculopathy
    broader: Maculopathy
    includes: Neovascular age-related macular degeneration; Geographic atrophy
    icd10: H35.30
    subcategory: Retina
    prevalence: 0.0012
    age: 48y-110y
    peak: 68y-98y
    female_share: 0.6
    onset: gradual
    duration: 3d-5y
    urgency: urgent
    picture: An older person finds reading and recognising faces harder, with a smudge in the centre of vision while
      the edges stay clear. Straight lines that turn wavy over days mean new vessels are leaking. There is no pain.
    presents: vision_loss blurred_vision distorted_vision
    findings:
      usually: central_vision_loss drusen painless_vision_loss blurred_vision
      often: distorted_vision gradual_vision_loss focusing_difficulty gradual_onset progressive_course ever_smoked
      sometimes: smoker ex_smoker monocular_vision_loss glare history_hypertension retinal_hemorrhages near_blur
        color_vision_loss night_vision_loss
      occasionally: sudden_vision_loss heavy_smoking history_hyperlipidemia obesity visual_hallucinations
      against: eye_pain eye_redness
    tell_apart:
      cataract: A central patch or distortion.
    tests: Visual acuity; Amsler grid; Dilated examination and retinal OCT
    treatment: Anti-VEGF injections for the wet form. Stop smoking; supplements and low-vision aids.
    refer: To ophthalmology within a day for new distortion, otherwise routinely.
    return_if: New distortion or a sudden drop in vision.
  diabetic_retinopathy:
    name: Diabetic retinopathy
    synonyms: Diabetic eye disease; Proliferative diabetic retinopathy
    broader: Retinopathy
    includes: Nonproliferative diabetic retinopathy; Diabetic maculopathy; Diabetic macular edema
    icd10: E11.319
    subcategory: Retina
    prevalence: 0.0008
    age: 15y-110y
    peak: 45y-80y
    female_share: 0.47
    onset: gradual
    duration: 2w-3y
    urgency: routine
    picture: Someone with years of poorly controlled diabetes has slowly blurring or patchy vision in both eyes,
      perhaps
      with floaters. There is no pain. The retina shows dots of blood and exudates.
    presents: blurred_vision vision_loss floaters
    requires: history_diabetes hba1c_high
    findings:
      always: history_diabetes retinal_hemorrhages
      usually: blurred_vision hba1c_high
      often: poor_diabetes_control gradual_vision_loss painless_vision_loss history_hypertension on_insulin
      sometimes: floaters central_vision_loss stocking_numbness history_kidney_disease glare fluctuating_course
        history_retinopathy history_hyperlipidemia history_diabetic_complications night_vision_loss focusing_difficulty
        on_metformin foot_numbness retinal_vessel_changes
      occasionally: distorted_vision color_vision_loss
      against: eye_pain eye_redness
    tell_apart:
      cataract: The lens is clear and the retina is not.
    tests: Visual acuity; Dilated examination and OCT; HbA1c and blood pressure
    treatment: Control glucose and blood pressure; laser or injections for advanced disease.
    refer: To ophthalmology, urgently for new vessels.
    return_if: Sudden floaters or loss of vision.
    complications: vitreous_hemorrhage retinal_detachment

  retinal_detachment:
    name: Retinal detachment
    synonyms: Detached retina; Rhegmatogenous retinal detachment; Detachment of the retina; Acute retinal detachment
    includes: Tractional retinal detachment
    icd10: H33.20 H33.009
    also_coded: H33
    subcategory: Retina
    prevalence: 0.0004
    age: 5y-110y
    peak: 45y-78y
    female_share: 0.42
    onset: sudden
    duration: 1h-1w
    urgency: emergency
    picture: Flashes and a shower of new floaters in one eye are followed by a dark curtain that spreads from the side.
      There is no pain. Short sight, cataract surgery or a blow to the eye raises the risk.
    presents: floaters flashes vision_loss curtain_over_vision
    findings:
      always: detached_retina_seen
      usually: floaters flashes curtain_over_vision painless_vision_loss monocular_vision_loss sudden_onset
      often: visual_field_loss history_myopia blurred_vision sudden_vision_loss
      sometimes: recent_eye_surgery eye_injury afferent_pupil_defect distorted_vision progressive_course
      occasionally: history_diabetes history_retinopathy central_vision_loss
      against: eye_pain eye_redness
    tell_apart:
      posterior_vitreous_detachment: A shadow, or reduced vision.
    tests: Visual acuity and fields; Dilated examination; Ultrasound of the eye
    treatment: Urgent surgical repair, before the centre detaches.
    refer: To ophthalmology now.
    return_if: New flashes, floaters or a shadow in either eye.
    exclude_by: A dilated examination of the whole retina.
    not_excluded_by: Normal acuity or normal direct ophthalmoscopy.

  posterior_vitreous_detachment:
    name: Posterior vitreous detachment
    synonyms: PVD of the eye; Vitreous detachment; Posterior vitreous separation
    broader: Vitreous degeneration
    icd10: H43.819
    subcategory: Retina
    prevalence: 0.0008
    age: 25y-110y
    peak: 52y-78y
    female_share: 0.58
    onset: sudden
    duration: 2h-4w
    urgency: urgent
    picture: An older adult suddenly notices a cobweb or ring drifting in one eye, with brief arcs of light at the side
      in the dark. Vision is otherwise normal, with no shadow or pain.
    presents: floaters flashes
    findings:
      always: floaters
      usually: flashes sudden_onset
      sometimes: history_myopia blurred_vision recent_eye_surgery recurrent_episodes worse_at_night
      occasionally: eye_injury history_diabetes glare postmenopausal
      against: curtain_over_vision vision_loss eye_pain detached_retina_seen visual_field_loss eye_redness
    tell_apart:
      retinal_detachment: Acuity and fields are normal; only a dilated examination is sure.
    tests: Visual acuity and fields; Dilated examination
    treatment: None once a tear is excluded.
    refer: For a dilated examination within a day.
    return_if: More floaters or flashes, or a shadow.
    complications: retinal_detachment

  vitreous_hemorrhage:
    name: Vitreous haemorrhage
    synonyms: Vitreous hemorrhage; Vitreous bleed
    icd10: H43.10
    subcategory: Retina
    prevalence: 0.00015
    age: 5y-110y
    peak: 45y-80y
    female_share: 0.45
    onset: sudden
    duration: 1h-1w
    urgency: emergency
    picture: One eye suddenly fills with dark floaters or a red haze and vision drops, without pain. The patient often
      has diabetes. The red reflex is dim and the retina cannot be seen.
    presents: vision_loss floaters
    findings:
      usually: floaters sudden_vision_loss painless_vision_loss monocular_vision_loss blurred_vision sudden_onset
      often: history_diabetes
      sometimes: flashes poor_diabetes_control eye_injury on_anticoagulant retinal_hemorrhages history_hypertension
        history_retinopathy on_insulin on_antiplatelet
      occasionally: curtain_over_vision history_sickle_cell history_myopia
      against: eye_pain eye_redness
    tell_apart:
      retinal_detachment: A general haze rather than a curtain; ultrasound decides.
    tests: Visual acuity and red reflex; Ultrasound of the eye
    treatment: Rest with the head raised; laser or vitrectomy for the cause.
    refer: To ophthalmology today.
    return_if: A shadow or pain.
    exclude_by: A clear view of the whole retina on dilated examination.
    not_excluded_by: Normal direct ophthalmoscopy through a small pupil.
  retinal_artery_occlusion:
    name: Retinal artery occlusion
    synonyms: Central retinal artery occlusion; CRAO; Branch retinal artery occlusion; Retinal arterial occlusion; Eye
      stroke; Retinal artery embolism; Occlusion of the central retinal artery; Central retinal artery obstruction
    broader: Retinal vascular occlusion
    includes: BRAO
    icd10: H34.10
    subcategory: Retina
    prevalence: 0.00015
    age: 20y-110y
    peak: 58y-88y
    female_share: 0.42
    onset: sudden
    duration: 10min-2d
    urgency: emergency
    picture: An older person with vascular risk loses nearly all vision in one eye within seconds, without pain. The
      pupil reacts poorly to light and the retina is pale with a red spot at its centre.
    presents: vision_loss
    findings:
      always: sudden_vision_loss monocular_vision_loss painless_vision_loss
      usually: sudden_onset afferent_pupil_defect cherry_red_spot
      often: history_hypertension history_high_cholesterol ever_smoked
      sometimes: history_atrial_fibrillation smoker history_diabetes history_stroke transient_vision_loss carotid_bruit
        curtain_over_vision history_coronary_disease blurred_vision imaging_carotid_stenosis
      occasionally: visual_field_loss on_antiplatelet on_statin history_valve_disease high_blood_pressure
      against: eye_pain eye_redness floaters flashes
    tell_apart:
      retinal_vein_occlusion: Loss is instant and profound, and the retina is pale.
    tests: Fundi and pupils; ESR and CRP for giant cell arteritis; ECG; Carotid and brain imaging
    treatment: Treat as a stroke. High-dose steroid at once if arteritis is suspected.
    drug_classes: antiplatelet corticosteroid thrombolytic
    refer: By ambulance to a stroke centre now.
    return_if: Any symptom in the other eye, or of stroke.
    exclude_by: An ophthalmologist's examination with retinal imaging.
    not_excluded_by: A normal-looking retina in the first hours.
  retinal_vein_occlusion:
    name: Retinal vein occlusion
    synonyms: Central retinal vein occlusion; CRVO; Branch retinal vein occlusion; Retinal venous occlusion; Retinal
      vein thrombosis; Central retinal vein thrombosis; Central retinal vein obstruction
    broader: Retinal vascular occlusion
    includes: BRVO
    icd10: H34.8192
    subcategory: Retina
    prevalence: 0.0002
    age: 25y-110y
    peak: 55y-88y
    female_share: 0.48
    onset: either
    duration: 3h-3w
    urgency: urgent
    picture: An older person with high blood pressure wakes with painless blurring of one eye, which may worsen over
      days. The retina shows swollen veins and widespread haemorrhages.
    presents: vision_loss blurred_vision
    findings:
      always: retinal_hemorrhages monocular_vision_loss
      usually: painless_vision_loss blurred_vision history_hypertension
      often: sudden_vision_loss sudden_onset papilledema high_blood_pressure
      sometimes: history_diabetes history_glaucoma history_high_cholesterol smoker afferent_pupil_defect
        distorted_vision central_vision_loss visual_field_loss retinal_vessel_changes
      occasionally: floaters overweight on_estrogen
      against: eye_pain eye_redness
    tell_apart:
      retinal_artery_occlusion: Loss is partial, and the retina is full of blood.
    tests: Fundi and eye pressure; Blood pressure, glucose, lipids and blood count
    treatment: Anti-VEGF injections for macular swelling; treat vascular risk.
    refer: To ophthalmology within a day.
    return_if: A painful red eye or worse vision.

  optic_neuritis:
    name: Optic neuritis
    synonyms: Retrobulbar neuritis; Acute optic neuritis; Demyelinating optic neuritis; Retrobulbar optic neuritis;
      Inflammation of the optic nerve
    broader: Optic neuropathy
    includes: Optic papillitis
    icd10: H46.9
    subcategory: Optic nerve
    prevalence: 0.00025
    age: 5y-70y
    peak: 18y-45y
    female_share: 0.73
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: A young adult, usually a woman, loses vision in one eye over a few days, with pain on moving it. Colours,
      above all red, look washed out and there is a central blur. The eye looks normal.
    presents: vision_loss blurred_vision eye_pain
    findings:
      always: vision_loss
      usually: monocular_vision_loss eye_movement_pain eye_pain color_vision_loss blurred_vision afferent_pupil_defect
      often: central_vision_loss pain_behind_eye imaging_demyelination
      sometimes: papilledema uhthoff_phenomenon history_multiple_sclerosis previous_neuro_episode flashes headache
        progressive_course sudden_vision_loss pain_worse_on_movement visual_field_loss worse_with_heat
      occasionally: numbness fatigue recent_viral_illness leg_numbness smoker photophobia
      against: eye_redness eye_discharge
    tell_apart:
      retinal_detachment: Eye movement hurts and colours fade.
    tests: Acuity, colour vision and pupils; Contrast MRI of the brain and orbits
    treatment: High-dose steroid speeds recovery, on specialist advice.
    drug_classes: corticosteroid
    refer: To ophthalmology or neurology the same day.
    return_if: The other eye is affected, or weakness appears.
    caused_by: multiple_sclerosis
  orbital_cellulitis:
    name: Orbital cellulitis
    synonyms: Postseptal cellulitis; Post-septal cellulitis; Cellulitis of the orbit; Retroseptal cellulitis
    broader: Orbital infection
    includes: Orbital abscess
    icd10: H05.019
    subcategory: Orbit
    prevalence: 0.00015
    age: 0y-100y
    peak: 2y-35y
    female_share: 0.4
    onset: gradual
    duration: 12h-1w
    urgency: emergency
    picture: After sinusitis, the lids of one eye become red, hot and swollen, with fever. The eye bulges, hurts to
      move
      and moves poorly, and vision may be double or dim.
    presents: eyelid_swelling eye_pain eye_swelling
    findings:
      usually: eyelid_swelling eyelid_redness fever eye_pain eye_movement_pain wbc_high imaging_sinus_opacity
      often: proptosis ophthalmoplegia eye_redness eye_swelling chemosis headache history_sinusitis nasal_congestion
        recent_viral_illness malaise
      sometimes: diplopia blurred_vision vision_loss purulent_nasal_discharge sinus_pressure afferent_pupil_defect
        high_fever lethargy eyelid_pain eyelid_tenderness pain_behind_eye severe_eye_pain pain_worse_on_movement
        runny_nose imaging_fluid_collection
      occasionally: vomiting toothache eye_discharge color_vision_loss history_diabetes ptosis
    tell_apart:
      preseptal_cellulitis: Painful or limited eye movement, proptosis or reduced vision.
    tests: Acuity, pupils and eye movements; Contrast CT of the orbits and sinuses; Blood cultures
    treatment: Intravenous ceftriaxone, with vancomycin where MRSA is likely and metronidazole for a sinus or dental
      source. Drain any abscess.
    drug_classes: antibiotic cephalosporin metronidazole
    refer: To hospital now.
    return_if: Worse vision, headache or drowsiness.
    exclude_by: Full, painless eye movements with normal vision and no proptosis; CT if the eye cannot be examined.
    not_excluded_by: No fever.
    caused_by: acute_sinusitis

  preseptal_cellulitis:
    name: Preseptal cellulitis
    synonyms: Periorbital cellulitis; Eyelid cellulitis; Pre-septal cellulitis; Peri-orbital cellulitis
    broader: Cellulitis
    icd10: L03.213
    subcategory: Orbit
    prevalence: 0.0006
    age: 0y-100y
    peak: 1y-30y
    female_share: 0.48
    onset: gradual
    duration: 12h-5d
    urgency: urgent
    picture: The lids of one eye are red, warm and swollen after a bite, scratch, stye or cold. When they are opened
      the eye is white, moves freely without pain and sees normally.
    presents: eyelid_swelling eyelid_redness eye_swelling
    findings:
      always: eyelid_swelling
      usually: eyelid_redness eyelid_tenderness
      often: eyelid_pain eyelid_warmth fever eye_swelling
      sometimes: insect_bite skin_break recent_viral_illness runny_nose watery_eyes eye_pain eye_redness face_swelling
        low_grade_fever
      occasionally: eye_discharge history_sinusitis irritability mosquito_bites excoriations eyelid_lump eye_injury
        malaise
      against: eye_movement_pain proptosis ophthalmoplegia vision_loss diplopia
    tell_apart:
      orbital_cellulitis: Vision and eye movements are normal.
    tests: Acuity, pupils and eye movements; CT if in doubt
    treatment: Oral co-amoxiclav, with review in a day.
    drug_classes: antibiotic penicillin
    refer: To hospital if an infant, unwell or the eye cannot be seen.
    return_if: Pain on eye movement, changed vision or spreading swelling.
    complications: orbital_cellulitis
  dacryocystitis:
    name: Dacryocystitis
    synonyms: Acute dacryocystitis; Lacrimal sac infection; Tear sac infection
    icd10: H04.309
    subcategory: Tear ducts
    prevalence: 0.00015
    age: 0y-110y
    peak: 45y-85y
    female_share: 0.7
    onset: gradual
    duration: 1d-2w
    urgency: urgent
    picture: A tender red swelling rises between the inner corner of one eye and the nose. The eye has watered for some
      time, and pressing the swelling brings pus from the tear duct.
    presents: inner_canthus_swelling watery_eyes eyelid_swelling
    findings:
      always: inner_canthus_swelling
      usually: watery_eyes
      often: sticky_eye eye_pain eyelid_redness eyelid_swelling eyelid_pain eyelid_tenderness
      sometimes: fever eye_redness nose_pain nose_redness nose_swelling pain_worse_on_touch recurrent_episodes
        eyelid_warmth
      occasionally: blurred_vision malaise
      against: vision_loss
    tell_apart:
      preseptal_cellulitis: Centred on the tear sac.
    tests: Acuity and eye movements; Culture the pus
    treatment: Oral antibiotics and warm compresses; later surgery to the duct.
    drug_classes: antibiotic penicillin
    refer: To ophthalmology, now for an infant.
    return_if: Fever, spreading redness or changed vision.

  refractive_error:
    name: Refractive error
    synonyms: Ametropia; Error of refraction; Uncorrected refractive error
    includes: Hyperopia; Astigmatism; Hypermetropia; Farsightedness
    icd10: H52.7
    also_coded: H52.0 H52.2
    subcategory: Gradual loss of vision
    prevalence: 0.0008
    age: 3y-100y
    peak: 7y-55y
    female_share: 0.52
    onset: gradual
    duration: 4w-5y
    urgency: routine
    picture: Distant or near things have slowly become blurred. The patient squints, sits close or holds print further
      away, and gets tired eyes or a frontal headache after reading. Vision sharpens through a pinhole.
    presents: blurred_vision focusing_difficulty
    findings:
      usually: blurred_vision focusing_difficulty gradual_onset
      often: headache prolonged_screen_use eye_fatigue
      sometimes: gradual_vision_loss forehead_pain performance_decline history_myopia fatigue near_blur worse_in_evening
        eye_pain distance_blur
      occasionally: diplopia glare family_myopia history_hyperopia
      against: eye_redness sudden_onset visual_field_loss
    tell_apart:
      cataract: A pinhole or lens restores sharp vision.
    tests: Acuity with and without a pinhole; Refraction
    treatment: Glasses or contact lenses.
    refer: To an optometrist.
    return_if: Sudden change, pain or distortion.
  retinoblastoma:
    name: Retinoblastoma
    broader: Eye tumor; Eye cancer
    icd10: C69.20
    subcategory: Retina
    prevalence: 0.00003
    age: 0y-8y
    peak: 0y-3y
    female_share: 0.5
    onset: gradual
    duration: 1w-6mo
    urgency: urgent
    picture: Parents notice a white glow in a young child's pupil, often in flash photographs, or a new squint. The
      child is otherwise well.
    presents: white_pupil strabismus
    findings:
      usually: white_pupil
      sometimes: strabismus vision_loss present_since_birth family_cancer
      occasionally: eye_redness proptosis eye_pain eyelid_swelling nystagmus hyphema eye_pressure_high
    tell_apart:
      refractive_error: The red reflex is white or absent.
    tests: Red reflex; Examination under anaesthesia; Ultrasound and MRI
    treatment: Treatment in a specialist centre, with genetic counselling.
    drug_classes: chemotherapy
    refer: To ophthalmology urgently.
    return_if: A red, painful or bulging eye.
    exclude_by: A dilated examination by an ophthalmologist.
    not_excluded_by: A red reflex seen once through an undilated pupil.
  pterygium:
    name: Pterygium
    synonyms: Surfer's eye; Conjunctival pterygium
    icd10: H11.009
    subcategory: Ocular surface
    prevalence: 0.0004
    age: 15y-100y
    peak: 30y-75y
    female_share: 0.38
    onset: gradual
    duration: 3mo-10y
    urgency: routine
    picture: A fleshy wedge grows slowly from the inner white of the eye onto the cornea in someone who lives
      outdoors.
    presents: conjunctival_growth eye_redness gritty_eye
    findings:
      always: conjunctival_growth
      often: gritty_eye eye_redness sun_exposure outdoor_work gradual_onset
      sometimes: dry_eyes blurred_vision sectoral_redness eye_itch watery_eyes eye_lump slow_growing_lesion
        unilateral_red_eye
      occasionally: farm_work
      against: severe_eye_pain sticky_eye
    tell_apart:
      episcleritis: There is a raised growth, present for months.
    tests: Visual acuity
    treatment: Lubricants and sunglasses; excision if it nears the pupil.
    refer: If growing, atypical or blurring vision.
    return_if: Fast growth or worse vision.
  herpes_zoster_ophthalmicus:
    name: Herpes zoster ophthalmicus
    synonyms: Ophthalmic shingles; Ophthalmic zoster; Zoster ophthalmicus; HZO; Ophthalmic herpes zoster; Ocular
      shingles
    broader: Herpes zoster; Shingles
    icd10: B02.30
    subcategory: Red eye
    prevalence: 0.0003
    age: 10y-110y
    peak: 55y-92y
    female_share: 0.55
    onset: gradual
    duration: 1d-10d
    urgency: urgent
    picture: Burning pain on one side of the forehead is followed by blisters on the brow, lid or nose, with a red
      sore eye.
    presents: rash eye_pain headache eye_redness
    findings:
      always: rash
      usually: forehead_rash blisters painful_rash eyelid_swelling
      often: dermatomal_rash eye_pain eye_redness eyelid_rash pain_before_rash headache burning_pain forehead_pain
        watery_eyes grouped_vesicles unilateral_headache unilateral_red_eye
      sometimes: nose_rash scalp_rash photophobia blurred_vision fever malaise history_chickenpox immunosuppressed
        numbness dendritic_ulcer scalp_pain forehead_numbness sharp_pain shooting_pain fatigue eyelid_redness
        weeping_rash
      occasionally: on_corticosteroid history_diabetes history_cancer stress
      against: widespread_rash trunk_rash
    tell_apart:
      preseptal_cellulitis: There are blisters that stop at the midline.
    tests: Visual acuity and fluorescein; Slit lamp and eye pressure
    treatment: An oral antiviral at once (intravenous if immunosuppressed or the retina is involved), lubricants and
      pain relief. No steroid drops without an ophthalmologist.
    drug_classes: antiviral paracetamol
    refer: To ophthalmology the same day.
    return_if: Worse vision, double vision or confusion.
    exclude_by: Another cause for the rash, or a negative swab PCR. A slit lamp and dilated examination exclude disease
      of the eye itself.
    not_excluded_by: No blisters on the nose, or no rash in the first days of pain.
    complications: postherpetic_neuralgia
  endophthalmitis:
    name: Endophthalmitis
    synonyms: Postoperative endophthalmitis; Acute endophthalmitis; Bacterial endophthalmitis; Infectious
      endophthalmitis
    broader: Eye infection
    includes: Endogenous endophthalmitis
    icd10: H44.009
    subcategory: Red eye
    prevalence: 0.00005
    age: 0y-110y
    peak: 55y-90y
    female_share: 0.52
    onset: either
    duration: 6h-1w
    urgency: emergency
    picture: Days after an eye operation, injection or wound, the eye aches, reddens and loses sight.
    presents: eye_pain vision_loss eye_redness
    findings:
      always: vision_loss
      usually: eye_pain eye_redness recent_eye_surgery anterior_chamber_cells monocular_vision_loss blurred_vision
      often: eyelid_swelling photophobia severe_eye_pain hazy_cornea rapid_progression progressive_course recent_surgery
        unilateral_red_eye
      sometimes: floaters eye_injury eye_discharge history_diabetes sudden_vision_loss chemosis
    tell_apart:
      anterior_uveitis: It follows surgery or a wound, and sight falls fast.
    tests: Visual acuity and slit lamp; Vitreous sample
    treatment: Antibiotics injected into the eye within hours.
    drug_classes: antibiotic
    refer: To ophthalmology now.
    return_if: Any further loss of sight.
    exclude_by: An ophthalmologist's dilated examination.
    not_excluded_by: Little pain, or no fever.
  orbital_fracture:
    name: Orbital floor fracture
    synonyms: Blowout fracture; Orbital blowout fracture; Blow-out fracture; Fracture of the orbital floor
    broader: Orbital fracture; Facial fracture; Fracture
    includes: Trapdoor fracture
    icd10: S02.30XA
    subcategory: Eye injury
    prevalence: 0.002
    age: 3y-105y
    peak: 15y-45y
    female_share: 0.25
    onset: sudden
    duration: 15min-5d
    urgency: urgent
    picture: After a fist or ball to the eye there is a black eye, double vision on looking up and a numb cheek.
    presents: eye_injury diplopia face_injury
    requires: eye_injury face_injury direct_blow head_injury
    findings:
      usually: eye_pain eyelid_swelling eyelid_bruising eye_injury xray_fracture
      often: diplopia cheek_numbness ophthalmoplegia eye_movement_pain direct_blow face_pain
      sometimes: epistaxis blood_patch_eye nausea subcutaneous_emphysema sports_activity lip_numbness blurred_vision
        cheek_swelling face_tenderness broken_bone assault
      occasionally: vomiting fall road_accident headache
    tell_apart:
      contusion: There is double vision or a numb cheek.
    tests: Acuity, pupils and eye movements; CT of the orbits
    treatment: Ice and no nose blowing; surgery for trapped muscle or a sunken eye. A tense, bulging eye with failing
      sight needs immediate canthotomy.
    drug_classes: paracetamol
    refer: The same day; now for a child with vomiting or restricted gaze, or for reduced vision.
    return_if: Worse vision, a bulging eye or fever.
    exclude_by: A normal thin-slice CT of the orbits with full eye movements.
    not_excluded_by: A white, unbruised eye in a child, or a normal X-ray.
  childhood_strabismus:
    name: Strabismus
    synonyms: Squint; Childhood strabismus; Heterotropia; Crossed eyes
    includes: Esotropia; Exotropia
    icd10: H50.9
    subcategory: Gradual loss of vision
    prevalence: 0.0012
    age: 3mo-16y
    peak: 6mo-6y
    female_share: 0.5
    onset: gradual
    duration: 3w-3y
    urgency: routine
    picture: One of a child's eyes turns in or out, more when tired. The pupils look normal.
    presents: strabismus
    findings:
      always: strabismus
      sometimes: focusing_difficulty recurrent_episodes history_hyperopia present_since_birth blurred_vision
        worse_in_evening
      occasionally: diplopia premature_birth headache eye_fatigue developmental_delay
      against: white_pupil vomiting
    tell_apart:
      retinoblastoma: The red reflex is normal.
    tests: Red reflex and cover test; Refraction
    treatment: Glasses and patching; surgery for some.
    refer: To ophthalmology; urgently if sudden or the red reflex is abnormal.
    return_if: A white pupil, headache or vomiting.
  nasolacrimal_duct_obstruction:
    name: Congenital nasolacrimal duct obstruction
    synonyms: Blocked tear duct; Dacryostenosis; Congenital dacryostenosis; Congenital lacrimal duct obstruction
    broader: Nasolacrimal duct obstruction
    icd10: Q10.5
    subcategory: Tear ducts
    prevalence: 0.004
    age: 0d-2y
    peak: 1w-10mo
    female_share: 0.5
    onset: gradual
    duration: 1w-10mo
    urgency: self_care
    picture: A well baby's eye has watered and been sticky since the first weeks, but stays white.
    presents: watery_eyes eye_discharge
    findings:
      always: watery_eyes
      usually: eye_discharge
      often: sticky_eye lid_crusting present_since_birth recurrent_episodes
      sometimes: constant_symptoms worse_in_morning no_response_to_antibiotics
      occasionally: eyelid_redness recent_viral_illness inner_canthus_swelling
      against: eye_redness fever photophobia hazy_cornea
    tell_apart:
      bacterial_conjunctivitis: The eye is white.
    tests: Check the cornea and red reflex
    treatment: Clean the lids and massage the tear sac; most clear by one year.
    refer: If it lasts beyond a year; urgently for a large or cloudy cornea.
    return_if: A red eye, or swelling beside the nose.
  neonatal_conjunctivitis:
    name: Neonatal conjunctivitis
    synonyms: Ophthalmia neonatorum; Conjunctivitis of the newborn
    broader: Conjunctivitis
    includes: Gonococcal ophthalmia neonatorum; Neonatal chlamydial conjunctivitis
    icd10: P39.1
    subcategory: Ocular surface
    prevalence: 0.004
    age: 0d-6w
    peak: 2d-3w
    female_share: 0.5
    onset: either
    duration: 6h-1w
    urgency: emergency
    picture: In the first month a baby's eyes are red, with swollen lids and pus.
    presents: eye_discharge eye_redness
    findings:
      always: eye_discharge
      usually: eye_redness sticky_eye eyelid_swelling
      often: bilateral_red_eyes chemosis eyelid_redness
      sometimes: watery_eyes cough unilateral_red_eye lid_crusting
      occasionally: nasal_congestion irritability premature_birth
    tell_apart:
      nasolacrimal_duct_obstruction: The eye itself is red.
    tests: Gram stain and tests for gonorrhea, chlamydia and herpes; Fluorescein
    treatment: Irrigate, and give systemic treatment for the cause. Treat the parents.
    drug_classes: cephalosporin macrolide
    refer: To pediatrics and ophthalmology now.
    return_if: Fever, poor feeding, cough or a cloudy eye.
    exclude_by: A white eye with a clear cornea, or negative swabs.
    not_excluded_by: Eye prophylaxis at birth.
  presbyopia:
    name: Presbyopia
    synonyms: Age-related long sight
    broader: Refractive error
    icd10: H52.4
    subcategory: Gradual loss of vision
    prevalence: 0.001
    age: 36y-100y
    peak: 42y-58y
    female_share: 0.52
    onset: gradual
    duration: 2mo-4y
    urgency: routine
    picture: In middle age small print blurs and is held further away, while distance sight is fine.
    presents: focusing_difficulty blurred_vision
    findings:
      always: focusing_difficulty
      usually: near_blur blurred_vision gradual_onset
      often: eye_fatigue
      sometimes: headache gradual_vision_loss prolonged_screen_use progressive_course worse_in_evening
      occasionally: history_hyperopia forehead_pain eye_pain
      against: eye_redness sudden_onset distance_blur distorted_vision
    tell_apart:
      cataract: Only near sight is affected.
    tests: Near and distance acuity; Refraction
    treatment: Reading glasses.
    refer: To an optometrist.
    return_if: Sudden change, distortion or pain.
  myopia:
    name: Myopia
    synonyms: Nearsightedness; Short-sightedness; Near-sightedness; Shortsightedness; Short sight
    broader: Refractive error
    icd10: H52.10
    subcategory: Gradual loss of vision
    prevalence: 0.0012
    age: 3y-50y
    peak: 7y-25y
    female_share: 0.52
    onset: gradual
    duration: 1mo-4y
    urgency: routine
    picture: A young person squints at the board or road signs but reads well close up.
    presents: blurred_vision focusing_difficulty
    findings:
      always: distance_blur
      usually: blurred_vision focusing_difficulty gradual_onset
      often: family_myopia
      sometimes: prolonged_screen_use gradual_vision_loss performance_decline progressive_course eye_fatigue headache
      occasionally: glare forehead_pain
      against: eye_redness sudden_onset visual_field_loss near_blur
    tell_apart:
      refractive_error: Only distance sight is blurred.
    tests: Acuity with and without a pinhole; Refraction
    treatment: Glasses or contact lenses, and time outdoors for children.
    refer: To an optometrist.
    return_if: Flashes, floaters or a shadow.
  retinitis_pigmentosa:
    name: Retinitis pigmentosa
    synonyms: Rod-cone dystrophy; Pigmentary retinal dystrophy
    broader: Retinal dystrophy
    icd10: H35.52
    subcategory: Retina
    prevalence: 0.00004
    age: 4y-75y
    peak: 12y-40y
    female_share: 0.47
    onset: gradual
    duration: 6mo-20y
    urgency: routine
    picture: A young person has long seen badly at dusk and now bumps into things as side vision narrows.
    presents: night_vision_loss vision_loss glare
    findings:
      always: glare
      usually: night_vision_loss visual_field_loss gradual_vision_loss progressive_course
      often: gradual_onset painless_vision_loss
      sometimes: hearing_loss photophobia flashes unsteadiness
      occasionally: color_vision_loss history_myopia lens_opacity
      against: eye_pain eye_redness sudden_onset
    tell_apart:
      open_angle_glaucoma: Night blindness comes first, in youth.
    tests: Fields and dilated examination; Electroretinogram; Genetic test
    treatment: Low-vision support, genetic counselling and a review of driving.
    refer: To ophthalmology.
    return_if: A sudden fall in vision.
  eyelid_malposition:
    name: Ectropion or entropion
    synonyms: Ectropion; Entropion
    broader: Eyelid malposition
    icd10: H02.109 H02.009
    also_coded: H02.4 H02.83
    subcategory: Eyelids
    prevalence: 0.0005
    age: 40y-110y
    peak: 68y-100y
    female_share: 0.48
    onset: gradual
    duration: 3w-3y
    urgency: routine
    picture: An older person's lower lid sags outward or rolls in, and the eye waters and feels gritty.
    presents: watery_eyes gritty_eye lid_malposition
    findings:
      always: lid_malposition
      usually: watery_eyes gritty_eye
      often: eye_redness
      sometimes: eye_discharge dry_eyes eyelid_redness eye_pain lid_crusting unilateral_red_eye constant_symptoms
      occasionally: ptosis photophobia blurred_vision facial_droop
      against: vision_loss fever
    tell_apart:
      blepharitis: The lid is out of position.
    tests: Fluorescein
    treatment: Lubricants and taping until lid surgery.
    refer: To ophthalmology, promptly if lashes rub the cornea.
    return_if: Pain or blurred vision.
  posterior_capsule_opacification:
    name: Posterior capsule opacification
    synonyms: Secondary cataract; After-cataract; Posterior capsular opacity; PCO of the lens capsule
    icd10: H26.499
    also_coded: H26.4
    subcategory: Gradual loss of vision
    prevalence: 0.05
    age: 5y-110y
    peak: 60y-90y
    female_share: 0.58
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: Months or years after cataract surgery the sight in that eye slowly mists over again, with glare and no
      pain.
    presents: blurred_vision gradual_vision_loss
    requires: history_cataract_surgery
    findings:
      usually: blurred_vision gradual_vision_loss
      often: glare painless_vision_loss
      sometimes: halos
      against: eye_redness eye_pain sudden_vision_loss flashes
    tell_apart:
      cataract: The lens has already been replaced.
    tests: Visual acuity; Dilated slit-lamp examination
    treatment: Laser capsulotomy.
    refer: To ophthalmology.
    return_if: Sudden loss of sight, flashes, floaters or pain.
