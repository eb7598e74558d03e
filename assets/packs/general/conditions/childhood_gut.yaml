# Model-written; not reviewed by clinicians.
category: Gut and liver
conditions:
  pyloric_stenosis:
    name: Pyloric stenosis
    synonyms: Hypertrophic pyloric stenosis; Infantile hypertrophic pyloric stenosis; Infantile pyloric stenosis;
      Congenital hypertrophic pyloric stenosis; Congenital pyloric stenosis; IHPS
    broader: Gastric outlet obstruction
    icd10: Q40.0
    subcategory: Children's gut
    prevalence: 0.002
    age: 7d-5mo
    peak: 2w-8w
    female_share: 0.2
    onset: gradual
    duration: 1d-3w
    urgency: emergency
    picture: A baby of three to six weeks, often a first-born boy, vomits milk ever more forcefully after each feed and
      at once wants more. The vomit is never green. Weight stalls and wet diapers become fewer.
    presents: vomiting
    findings:
      always: vomiting
      usually: projectile_vomiting vomiting_after_eating hungry_after_vomiting
      often: olive_mass weight_loss dehydration oliguria chloride_low bicarbonate_high progressive_course
        failure_to_thrive cows_milk_formula
      sometimes: constipation potassium_low irritability lethargy fewer_wet_diapers increased_appetite
        excessive_crying persistent_vomiting spitting_up sunken_eyes retching
      occasionally: jaundice on_macrolide first_pregnancy
      against: bilious_vomiting fever diarrhea
    tell_apart:
      infant_reflux: Vomiting is forceful and weight falls.
    tests: Ultrasound of the pylorus; Electrolytes and blood gas
    treatment: Correct fluids and alkalosis, then pyloromyotomy.
    refer: To pediatric surgery now.
    return_if: Vomiting persists or diapers stay dry.
    exclude_by: Ultrasound, repeated if vomiting goes on.
    not_excluded_by: No palpable mass, or normal electrolytes.
  intussusception:
    name: Intussusception
    synonyms: Ileocolic intussusception; Intestinal intussusception; Intestinal invagination
    broader: Bowel obstruction; Intestinal obstruction
    icd10: K56.1
    subcategory: Children's gut
    prevalence: 0.0008
    age: 1mo-12y
    peak: 4mo-3y
    female_share: 0.37
    onset: sudden
    duration: 2h-3d
    urgency: emergency
    picture: A well infant suddenly screams, goes pale and draws up the legs for a few minutes, again and again, and is
      quiet or floppy between. Vomiting follows, and later a stool of blood and mucus like red jelly.
    presents: abdominal_pain vomiting irritability drawing_up_legs rectal_bleeding lethargy excessive_crying
    findings:
      always: bowel_target_sign
      usually: abdominal_pain abdominal_cramps vomiting drawing_up_legs irritability
      often: lethargy rectal_bleeding currant_jelly_stool sausage_mass pallor sudden_onset poor_feeding
        recurrent_episodes excessive_crying intermittent_pain
      sometimes: bilious_vomiting recent_viral_illness abdominal_distension mucus_in_stool abdominal_tenderness
        severe_abdominal_pain well_between_episodes abdominal_mass dilated_bowel_loops
      occasionally: fever diarrhea dehydration runny_nose floppy_infant recent_gut_infection
    tell_apart:
      viral_gastroenteritis: Pain comes in sharp bouts with pallor and lethargy.
    tests: Ultrasound of the abdomen
    treatment: Fluids, then air or contrast enema; surgery if that fails.
    drug_classes: opioid
    refer: To pediatric surgery now.
    return_if: Bouts of pain return.
    exclude_by: Ultrasound.
    not_excluded_by: A well look between bouts, or no blood in the stool.
  midgut_volvulus:
    name: Malrotation with volvulus
    synonyms: Midgut volvulus; Intestinal malrotation; Malrotation with midgut volvulus; Intestinal malrotation with
      volvulus; Malrotation; Volvulus neonatorum
    broader: Volvulus; Bowel obstruction; Intestinal obstruction
    icd10: Q43.3 K56.2
    subcategory: Children's gut
    prevalence: 0.0004
    age: 0d-16y
    peak: 0d-2mo
    female_share: 0.4
    onset: sudden
    duration: 1h-2d
    urgency: emergency
    picture: A previously well newborn suddenly vomits green fluid and refuses feeds. The belly may look normal at
      first, then swells and becomes tender, with blood in the stool and collapse within hours.
    presents: vomiting bilious_vomiting
    findings:
      always: vomiting
      usually: bilious_vomiting poor_feeding coffee_bean_sign
      often: irritability abdominal_distension abdominal_pain sudden_onset tachycardia
      sometimes: rectal_bleeding lethargy abdominal_tenderness pallor drawing_up_legs lactate_high excessive_crying
        dilated_bowel_loops
      occasionally: hypotension
    tell_apart:
      pyloric_stenosis: The vomit is green.
    tests: Urgent upper gastrointestinal contrast study; Blood gas and glucose
    treatment: Nasogastric tube, fluids and emergency surgery.
    drug_classes: antibiotic
    refer: To pediatric surgery now.
    return_if: Any green vomit.
    exclude_by: An upper gastrointestinal contrast study.
    not_excluded_by: A soft abdomen or a normal X-ray.
  hirschsprung_disease:
    name: Hirschsprung disease
    synonyms: Hirschsprung's disease; Congenital megacolon; Congenital aganglionic megacolon; Aganglionic megacolon;
      Colonic aganglionosis; Congenital intestinal aganglionosis; Intestinal aganglionosis; Aganglionosis
    icd10: Q43.1
    subcategory: Children's gut
    prevalence: 0.0002
    age: 0d-12y
    peak: 0d-1y
    female_share: 0.22
    onset: gradual
    duration: 1d-2y
    urgency: urgent
    picture: A baby who passed the first stool late has been constipated from birth, with a swollen belly, poor feeding
      and slow weight gain. There may be green vomit, and a rectal examination releases an explosive stool.
    presents: constipation abdominal_distension vomiting bilious_vomiting delayed_meconium
    findings:
      usually: constipation delayed_meconium abdominal_distension
      often: vomiting poor_feeding failure_to_thrive dilated_bowel_loops bilious_vomiting present_since_birth
      sometimes: irritability fecal_loading obstipation on_laxative
      occasionally: fever diarrhea history_down_syndrome narrow_stools foul_stool abdominal_pain
      against: stool_withholding
    tell_apart:
      functional_constipation: It dates from birth, with distension and poor growth.
    tests: Contrast enema; Rectal suction biopsy
    treatment: Rectal washouts, then surgery.
    refer: To pediatric surgery.
    return_if: Fever, foul diarrhea or green vomit.
  infantile_colic:
    name: Infantile colic
    synonyms: Infant colic; Baby colic; Colic
    icd10: R10.83
    subcategory: Children's gut
    prevalence: 0.03
    age: 7d-6mo
    peak: 2w-4mo
    female_share: 0.5
    onset: gradual
    duration: 3d-3mo
    urgency: self_care
    picture: A thriving baby of a few weeks cries inconsolably for hours, mostly in the evening, with a red face,
      clenched fists and legs drawn up. Between bouts the baby feeds, grows and behaves normally, with no fever or
      vomiting.
    presents: irritability evening_crying_bouts excessive_crying
    findings:
      always: irritability
      usually: evening_crying_bouts excessive_crying
      often: drawing_up_legs flatulence recurrent_episodes well_between_episodes worse_in_evening cows_milk_formula
      sometimes: back_arching_with_feeds flushing abdominal_pain abdominal_cramps
      occasionally: spitting_up abdominal_distension high_pitched_cry insomnia
      against: fever vomiting lethargy rectal_bleeding failure_to_thrive poor_feeding
    tell_apart:
      intussusception: The pattern repeats daily in a thriving baby.
    tests: Full examination and weight
    treatment: Reassure and support the parents; soothing routines; never shake the baby.
    refer: If growth falters or parents cannot cope.
    return_if: Fever, green vomit, blood in stool or poor feeding.
  infant_reflux:
    name: Infant reflux
    synonyms: Infantile gastroesophageal reflux; Physiologic reflux of infancy; Posseting; Gastroesophageal reflux in
      infancy; Physiological gastroesophageal reflux; Infant regurgitation
    broader: Gastroesophageal reflux; GERD; Gastroesophageal reflux disease
    icd10: K21.9 P78.83
    subcategory: Children's gut
    prevalence: 0.025
    age: 3d-2y
    peak: 2w-8mo
    female_share: 0.48
    onset: gradual
    duration: 1w-8mo
    urgency: self_care
    picture: A baby brings up small amounts of milk without effort after most feeds, more when laid flat, but is
      content
      and gaining weight. Some fuss and arch the back during feeds. It fades by the first birthday.
    presents: spitting_up vomiting regurgitation
    findings:
      usually: spitting_up regurgitation
      often: vomiting vomiting_after_eating irritability cows_milk_formula
      sometimes: back_arching_with_feeds hiccups cough poor_feeding worse_lying_down excessive_crying
        worse_after_eating belching
      occasionally: failure_to_thrive premature_birth choking_episode wakes_from_sleep
      against: fever bilious_vomiting projectile_vomiting dehydration lethargy
    tell_apart:
      pyloric_stenosis: It is effortless and weight rises.
    tests: Weight and feeding history
    treatment: Smaller, more frequent or thickened feeds; keep sleeping on the back.
    drug_classes: antacid
    refer: If growth falters.
    return_if: Forceful or green vomit, blood, or poor weight gain.
  cows_milk_protein_allergy:
    name: Cow's milk protein allergy
    synonyms: Cow's milk allergy; CMPA; Milk protein intolerance; Allergic proctocolitis; Food protein-induced allergic
      proctocolitis; Cow's milk protein intolerance; Milk protein allergy; Milk allergy
    broader: Food allergy
    icd10: K52.29
    subcategory: Children's gut
    prevalence: 0.006
    age: 3d-3y
    peak: 2w-9mo
    female_share: 0.47
    onset: gradual
    duration: 4d-4mo
    urgency: routine
    picture: Within weeks of starting formula, an infant has loose stools with flecks of blood and mucus, brings up
      feeds and is unsettled. Eczema is common, and allergies run in the family. It clears when cow's milk is removed.
    presents: diarrhea rectal_bleeding vomiting irritability
    findings:
      usually: cows_milk_formula
      often: diarrhea rectal_bleeding mucus_in_stool irritability vomiting history_eczema
      sometimes: spitting_up failure_to_thrive rash symptoms_after_dairy poor_feeding family_eczema excessive_crying
        itchy_rash face_rash flatulence bloody_diarrhea vomiting_after_eating family_asthma dry_skin drawing_up_legs
      occasionally: constipation hives back_arching_with_feeds diaper_area_rash wheeze bloating
      against: fever bilious_vomiting
    tell_apart:
      infant_reflux: There is also blood in the stool, diarrhea or eczema.
    tests: Weight; Elimination for two to four weeks, then reintroduction
    treatment: Extensively hydrolyzed formula, or a dairy-free diet for a nursing mother.
    refer: If growth falters or reactions are immediate.
    return_if: Swelling, wheeze, floppiness or more blood.
  mesenteric_adenitis:
    name: Mesenteric adenitis
    synonyms: Mesenteric lymphadenitis; Acute mesenteric lymphadenitis; Acute mesenteric adenitis; Nonspecific
      mesenteric lymphadenitis
    icd10: I88.0
    subcategory: Children's gut
    prevalence: 0.0015
    age: 1y-30y
    peak: 4y-14y
    female_share: 0.48
    onset: gradual
    duration: 12h-10d
    urgency: urgent
    picture: During or just after a cold or sore throat, a child has fever and central or right lower abdominal pain
      that comes and goes. Tenderness is mild and shifts, without guarding, and the child still eats a little.
    presents: abdominal_pain
    findings:
      always: abdominal_pain
      usually: abdominal_tenderness
      often: recent_viral_illness fever rlq_pain periumbilical_pain nausea sore_throat intermittent_pain
      sometimes: lymphadenopathy runny_nose vomiting diarrhea appetite_loss cough rlq_tenderness
        cervical_lymphadenopathy abdominal_cramps malaise low_grade_fever recurrent_episodes
      occasionally: headache
      against: peritonism inflamed_appendix_on_imaging
    tell_apart:
      appendicitis: Tenderness shifts, without guarding, after a viral illness.
    tests: Repeat examination; Urinalysis; Ultrasound if appendicitis is possible
    treatment: Fluids, simple analgesia and review within a day.
    drug_classes: paracetamol nsaid
    refer: If appendicitis cannot be excluded.
    return_if: Pain worsens or settles on the right.
  meckel_diverticulum:
    name: Meckel diverticulum
    synonyms: Meckel's diverticulum; Bleeding Meckel diverticulum; Meckel's diverticular bleeding
    includes: Meckel diverticulitis
    icd10: Q43.0
    subcategory: Children's gut
    prevalence: 0.00008
    age: 1mo-60y
    peak: 6mo-8y
    female_share: 0.3
    onset: sudden
    duration: 1h-2w
    urgency: emergency
    picture: A toddler who seems well passes a large amount of dark red or maroon blood without pain, diarrhea or hard
      stools. The abdomen is soft and there is no anal tear, but the child may be pale.
    presents: rectal_bleeding
    findings:
      usually: rectal_bleeding painless_rectal_bleeding
      often: heavy_rectal_bleeding hemoglobin_low pallor
      sometimes: melena abdominal_pain tachycardia fatigue recurrent_episodes sudden_onset
      occasionally: vomiting currant_jelly_stool lightheadedness periumbilical_pain lethargy
      against: fever painful_defecation
    tell_apart:
      intussusception: The bleeding is painless.
    tests: Blood count and crossmatch; Technetium pertechnetate scan
    treatment: Resuscitate, then resect.
    refer: To pediatric surgery now.
    return_if: More bleeding or pallor.
    exclude_by: Stable observations and hemoglobin, with another source found or a negative scan and laparoscopy.
    not_excluded_by: Bleeding that stops, or one negative scan.
  neonatal_jaundice:
    name: Neonatal jaundice
    synonyms: Physiological jaundice of the newborn; Neonatal hyperbilirubinemia; Physiologic jaundice; Newborn
      jaundice; Physiological neonatal jaundice; Jaundice of the newborn; Icterus neonatorum; Physiological jaundice;
      Unconjugated neonatal hyperbilirubinemia
    includes: Breast milk jaundice; Breastfeeding jaundice
    icd10: P59.9
    subcategory: Children's gut
    prevalence: 0.05
    age: 0d-3mo
    peak: 2d-3w
    female_share: 0.45
    onset: gradual
    duration: 12h-4w
    urgency: urgent
    picture: On the second to fourth day a newborn's face and then body turn yellow. The baby is alert and feeding,
      with yellow stools and pale urine. It peaks before a week, and lasts longer in breastfed babies.
    presents: jaundice
    findings:
      always: jaundice bilirubin_high
      often: breastfeeding
      sometimes: poor_feeding premature_birth lethargy
      occasionally: weight_loss bruising fewer_wet_diapers coombs_positive mediterranean_or_asian_ancestry
      against: fever pale_stools dark_urine hepatomegaly
    tell_apart:
      biliary_atresia: Stools are pigmented and bilirubin is unconjugated.
    tests: Bilirubin against age in hours; Blood group and Coombs test; Split bilirubin after two weeks
    treatment: Support feeding; phototherapy above the threshold.
    refer: Now if it began in the first day; otherwise measure the same day.
    return_if: Sleepy, feeding poorly, pale stools or deeper yellow.
    exclude_by: A measured bilirubin below the treatment line for the age in hours.
    not_excluded_by: Judging the color by eye, above all in dark skin.
  biliary_atresia:
    name: Biliary atresia
    synonyms: Extrahepatic biliary atresia; Congenital biliary atresia
    broader: Neonatal cholestasis
    icd10: Q44.2
    subcategory: Children's gut
    prevalence: 0.0002
    age: 3d-6mo
    peak: 2w-3mo
    female_share: 0.56
    onset: gradual
    duration: 1w-3mo
    urgency: urgent
    picture: A baby is still yellow after two weeks of age and slowly getting more so, with chalky pale stools and
      urine that stains the diaper. Feeding is good at first. The liver is enlarged and firm.
    presents: jaundice pale_stools
    findings:
      always: jaundice bilirubin_high
      usually: pale_stools dark_urine ggt_high
      often: hepatomegaly alp_high transaminases_high
      sometimes: failure_to_thrive splenomegaly progressive_course
      occasionally: bruising abdominal_distension irritability itch
      against: fever
    tell_apart:
      neonatal_jaundice: Stools are pale and bilirubin is conjugated.
    tests: Split bilirubin and INR; Ultrasound
    treatment: Vitamin K and early portoenterostomy.
    refer: To a pediatric liver unit the same day. It is not excluded by a thriving baby or a normal ultrasound.
    return_if: Bleeding or fever.
    exclude_by: A normal conjugated bilirubin.
    not_excluded_by: A thriving baby or a normal ultrasound.
  functional_abdominal_pain:
    name: Functional abdominal pain of childhood
    synonyms: Functional abdominal pain; Recurrent abdominal pain of childhood; Functional abdominal pain syndrome;
      Functional abdominal pain disorder
    broader: Functional bowel disorder; Functional gastrointestinal disorder
    icd10: R10.84
    subcategory: Children's gut
    prevalence: 0.004
    age: 3y-18y
    peak: 5y-14y
    female_share: 0.58
    onset: gradual
    duration: 1mo-3y
    urgency: routine
    picture: A thriving schoolchild has months of on-and-off pain around the navel, often on school mornings or with
      worry. It does not wake them, stools are normal and the examination finds nothing.
    presents: abdominal_pain
    findings:
      always: abdominal_pain
      usually: recurrent_abdominal_pain periumbilical_pain intermittent_pain
      often: stress well_between_episodes
      sometimes: anxiety headache nausea worse_with_stress worse_in_morning dull_pain recurrent_episodes
        abdominal_cramps excessive_worry
      occasionally: pallor fatigue history_anxiety appetite_loss bloating family_migraine dizziness
      against: fever weight_loss rectal_bleeding night_abdominal_pain diarrhea vomiting peritonism rlq_tenderness
    tell_apart:
      functional_constipation: Stools are soft and regular.
    tests: Growth chart; Urinalysis; Blood count, CRP and celiac serology
    treatment: Explain that the pain is real but harmless, keep up school and address worries.
    refer: For poor growth, bleeding, night pain or much missed school.
    return_if: Fever, vomiting or pain that moves from the navel.
  necrotizing_enterocolitis:
    name: Necrotizing enterocolitis
    synonyms: NEC; Neonatal necrotizing enterocolitis
    icd10: P77.9
    subcategory: Children's gut
    prevalence: 0.0003
    age: 0d-4mo
    peak: 4d-6w
    female_share: 0.45
    onset: either
    duration: 3h-3d
    urgency: emergency
    picture: A premature baby stops tolerating feeds, with a swollen, tender belly, green vomit and blood in the stool,
      and becomes limp with pauses in breathing.
    presents: abdominal_distension poor_feeding vomiting rectal_bleeding
    findings:
      usually: premature_birth abdominal_distension poor_feeding pneumatosis
      often: rectal_bleeding bilious_vomiting lethargy abdominal_tenderness cows_milk_formula platelets_low
        dilated_bowel_loops
      sometimes: apnea hypothermia bradycardia abdomen_redness hypotension fever
    tell_apart:
      midgut_volvulus: The baby is premature, with gas in the bowel wall.
    tests: Abdominal X-ray; Blood count, gas and cultures
    treatment: Stop feeds, drain the stomach and give fluids and antibiotics; surgery for perforation.
    drug_classes: antibiotic
    refer: To neonatal intensive care now.
    return_if: Green vomit or a swollen belly.
    exclude_by: Serial examinations and X-rays.
    not_excluded_by: One normal X-ray.
  abdominal_migraine:
    name: Abdominal migraine
    icd10: G43.D0
    subcategory: Children's gut
    prevalence: 0.0004
    age: 2y-40y
    peak: 4y-12y
    female_share: 0.58
    onset: either
    duration: 2mo-4y
    urgency: routine
    picture: Every few weeks a child has hours or a day or two of bad pain around the navel, goes pale, feels sick and
      lies down. Between attacks the child is entirely well. Migraine runs in the family.
    presents: abdominal_pain
    findings:
      always: abdominal_pain recurrent_episodes
      usually: periumbilical_pain recurrent_abdominal_pain well_between_episodes pallor nausea appetite_loss
        intermittent_pain
      often: family_migraine vomiting dull_pain severe_abdominal_pain lethargy
      sometimes: headache photophobia phonophobia stress history_migraine diffuse_abdominal_pain
      against: fever weight_loss diarrhea rectal_bleeding pain_related_to_defecation peritonism bilious_vomiting
    tell_apart:
      functional_abdominal_pain: Distinct, disabling attacks with pallor and nausea, weeks apart.
      cyclic_vomiting_syndrome: Pain is the main complaint, and vomiting is slight or absent.
    tests: Growth chart; Urinalysis; Blood count, CRP and celiac serology; Ultrasound during an attack if in doubt
    treatment: Regular sleep and meals, and avoiding triggers. Rest and early simple analgesia in an attack.
    drug_classes: nsaid paracetamol
    refer: To a pediatrician if attacks are frequent or the diagnosis is unsure.
    return_if: Green vomit, fever, blood in the stool, weight loss or symptoms between attacks.
