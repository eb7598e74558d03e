# How words are normalised before they are looked up. The vocabulary and the note pass through the same steps.

# What a mark stands for, by what is around it (`@` is the mark). The first row that fits is used; with none, it is left out.
marks:
  - ["=|\t", '@', ":"]
  - ["?", '(?<![^\W_])@[^\W\d_]|(?:^|[,: ])@', "(?)"]
  - ["+", '(?<![^\W_])@[^\W\d_]', "(+)"]
  - ["+", '[\w ]@ *(?:[,.;)\r\n]|$)|\d@|[^\W\d_]@(?: ?[:=]| \d)', "++"]
  - ["+", '@', and]
  - ["—", '(?<![^\W_])@[^\W\d_]|(?:[^\W\d_]| )@ *(?:[,.;)\r\n]|$)|\w@\w', ","]
  - ["-−–", '(?<![^\W_])@[^\W\d_]|(?:[^\W\d_]| )@ *(?:[,.;)\r\n]|$)', "(-)"]
  - ["-−–", '\d@\d', to]
  - ["-−–—", '\s@\s', ":"]
  - ["#", '@(?! ?[\d#:])', "#"]

# Left out of every phrase: "blood in his urine" is "blood in urine".
articles: a an the his her my their your its our

# May stand inside a phrase: "chest X-ray was also normal".
skippable: >-
  very really all quite some any bit slightly mildly markedly severely somewhat rather too so much also still been
  being is was are were of in : own completely totally extremely significantly noticeably
  moderately minimally fairly relatively generally grossly diffusely chronically notably clearly obviously actually
  apparently now again mild moderate severe slight marked significant minimal noted

# Join a phrase that is turned round: "dark urine" is also "urine looks dark".
links: >-
  is was are were been be became become becomes looks look looked appears appear appeared feels feel felt seems
  turned getting got gets remains remained seem seemed : of in

# A phrase with one of these is not turned round.
never_turned: clear nursing can cannot has have had was got and with for not

# These end like an inflection, or would lose their meaning with the ending.
invariant: limits isolating debilitated rigor rigors depressing stooling shrugging banged clearing clears downs sobs sobbed sobbing bloods handed bases glands episodes balls one morning evening nothing something anything everything during spring string herpes diabetes scabies rabies
  measles mumps shingles rickets hives piles aids menses feces stools ascites series species news lens always perhaps
  tired winded shocked drained puffed weed speed bleed feed need seed indeed hundred red bed shed spotted spotting
  nursing hearing building setting fitting meaning pressing training rested crushing shooting pointing
  discharged gas has was his this does goes yes as is us its lying dying are were more here there where none some
  lunging triggering tightenings gnawing shakes blocked booked lasting collapsed stroking wasted wasting pounding stones tearing

# Short words that lose their "e" before an ending.
short_stems: eye use age

irregular: {feet: foot, teeth: tooth, calves: calf, testes: testis, stools: stool, felt: feel, woke: wake, woken: wake,
  awoke: awaken, bled: bleed, took: take, taken: take, gave: give, given: give, went: go, goes: go, gone: go,
  came: come, began: begin, begun: begin, threw: throw, thrown: throw, ate: eat, eaten: eat, drank: drink, slept: sleep,
  stood: stand, sat: sit, bent: bend, ran: run, swam: swim, flew: fly, bitten: bite, stung: sting, kept: keep,
  got: get, gotten: get, became: become, lies: lie, lying: lie, laying: lie, stones: stone, sinuses: sinus,
  viruses: virus, children: child, nuclei: nucleus, conjunctivae: conjunctiva, sclerae: sclera, axillae: axilla}

# Words that stand for one another inside a phrase. The first of each line names the set.
same:
  - abdomen abdominal belly tummy
  - vagina vaginal
  - rectum rectal
  - anus anal
  - nose nasal
  - face facial
  - testicle testicular testis
  - scrotum scrotal
  - penis penile
  - urethra urethral
  - pelvis pelvic
  - uterus uterine
  - tonsil tonsillar
  - conjunctiva conjunctival
  - cornea corneal
  - retina retinal
  - sclera scleral
  - muscle muscular
  - vision eyesight
  - reduced decreased diminished lessened reduction decrease
  - raised elevated
  - difficulty trouble problem troubles difficulties problems
  - enlarged enlargement
  - swelling swollen
  - distended distension distention
  - inflamed inflammation
  - frequent frequently
  - excessive excessively excess
  - persistent persistently
  - recent recently
  - stool poo poop feces
  - urine pee wee
  - urinate urination micturition peeing voiding
  - diaper nappy nappies
  - mother mom mum
  - father dad
  - xray radiograph radiography
  - ecg ekg electrocardiogram electrocardiography
  - ultrasound ultrasonography sonography
  - medication medicine meds
  - dilated dilatation dilation
  - impaired impairment
  - disc disk
  - surgery operation
  - obstruction obstructed
  - occlusion occluded
  - perforation perforated
  - hypertrophy hypertrophied hypertrophic
  - atrophy atrophied atrophic
  - discoloration discolored
  - extremity limb
  - ambulate ambulation

# Abbreviations that are also ordinary words: read only when written in capitals.
capitals_only: apd scd pad aids mmm doe ana si arb gad pem all fit cat pet sad art mr ms as is it or at us am me he be

# Words of other languages that English notes don't use.
foreign: le la les des du une est et avec depuis pas pour dans il elle ans douleur jours el los las del una con por que
  desde sin tiene hace años dolor días y en der das und ist mit seit nicht keine kein eine ein hat jahre tagen im
  di che non della da anni giorni com não uma há dias anos dor het een van niet sinds och är med ve bir ile jest się

# Medical words that no finding has, and that are no misspelling of one that does.
spelt_right: methylene chromic abruptio cardia focality insufflation laparoscope lingula parenchyma parieto perioperative radialis renally soleus
  conus ileum ilium malleus incus uveal ureteral vesical peroneal plantaris gracilis talus navicular cuboid ulnaris hamate lunate
  perineural periosteal pleura fundus antrum stroma serosa stoma sulcus gyrus vermis falx lamina foramen pedicle panty
# A misspelling is never corrected across one of these pairs of beginnings.
opposites: [[hypo, hyper], [brady, tachy], [micro, macro], [ab, ad], [intra, inter], [anti, ante], [dys, a], [poly, olig]]
