# Ways to write each unit of measures.psv, without spaces and in lower case. "u" stands for the micro sign too.
spellings:
  °C: °c; ºc; c; ℃; celsius; centigrade; degc; degreesc; degreescelsius; cel; oc
  °F: "°f; ºf; f; ℉; fahrenheit; degf; degreesf; degreesfahrenheit; [degf]"
  /min: /min; /minute; bpm; beats; breaths; permin; perminute; /m
  mmHg: mmhg; mm[hg]; mm
  10^9/L: x10^9; x109; ×10^9; ×109; x10⁹; ×10⁹; 10^9; 10*9; x10*9; x10e9; x10^3; ×10^3; x103; x10³; ×10³; 10^3; 10*3; x10(3); x10(9); k/ul; k; /nl; thousand
  /µL: /ul; /mm3; /mm³; /mm^3; /mcl; cells/ul; cells/mm; /cumm; /microl
  µmol/L: umol; micromol; mcmol
  mmol/L: mmol/l; mmol; mm/l; mmol/liter; mmol/litre
  µg/L: ug/l; mcg/l
  µg/dL: ug/dl; mcg/dl
  µg/mL: ug/ml; mcg/ml
  U/L: u/l; iu/l; units/l; iu; [iu]/l
  mU/L: mu/l; miu/l; m[iu]/l
  mU/mL: mu/ml; miu/ml
  µU/mL: uu/ml; uiu/ml
  mm/h: mm/h; mm
  s: s; sec; seconds
  ms: ms; msec
  "%": "%; percent"
  lakh: lakhs; lac; lacs
  cmH2O: cmh2o; cm
  mmH2O: mmh2o; mm
  kg/m2: kg/m
  mL/min: ml/min
  mL/h: ml/hr; ml/hour; mls/h; mls/hr; cc/h; cc/hr
  L/min: l/min; lpm; litres; liters; litre; liter; l
  kg: kgs; kilos; kilograms
  lb: "lbs; pounds; pound; [lb_av]"
  st: stone
  g: grams
  m: metres; meters
  cm: cmh2o; centimetres; centimeters
  ft: "feet; foot; '; ’"
  in: 'inches; "; [in_i]'
  g/dL: gm/dl; g%; gm%; gm; grams
  mg/dL: mg%
  mEq/L: meq
  mOsm/kg: mosm
  /hpf: perhpf; /ul
  points: "{score}"

# What may trail a unit without changing it.
unit_ends: '(?:\s?(?:/|per )\s?(?:[uµμ]l|mcl|l|mm\^?[3³]|cumm|min(?:ute)?|hour|hr|1\.73\s?m\^?[2²]?)(?![a-z])|(?<=[a-z])(?:[2³²]|3\b|r\b))*'

# A larger unit, the smaller one that may follow it, and how many of those make one: "5 ft 6 in".
subunits:
  ft: ['in(?:ch(?:es)?)?\b|"|”|(?=\s?(?:[,;)]|$))', 12]
  lb: ['oz\b|ounces?', 16]
  st: ['lbs?\b|pounds?|(?=\s?(?:[,;)]|$))', 14]

# A number before one of these is a dose, a time or a count, and not an analyte's value.
not_values: mg; mcg; g; ml; l; units; tablets; tabs; day; days; d; week; weeks; wk; wks; month; months; year; years; hour; hours; hr; hrs; h;
  times; x; episodes; nights; kg; lb; lbs; cm; am; pm; yo; y; minutes

# A laboratory that gives one analyte in a unit gives another in the matching one.
goes_with:
  urea: {creatinine: {µmol/L: mmol/L, mg/dL: mg/dL}}
  bilirubin: {creatinine: {µmol/L: µmol/L, mg/dL: mg/dL}}

# Pain scores out of ten.
pain_score: {severe: 7, mild: 3}

# What a dipstick's pads are called, in a sentence about urine.
dipstick:
  urine_leukocytes: leukocytes; leukocyte esterase; leuks; leuk; leu; leucs; WCC; pus cells; WBC; WBCs; white cells; white blood cells; LE
  urine_nitrites: nitrite; nitrites; nit; nits; nitrates
  urine_blood: blood; bld; heme; RBC; RBCs; red cells; red blood cells; erythrocytes
  urine_protein: protein; prot; albumin
  urine_glucose: glucose; glu; gluc; sugar
  urine_ketones: ketones; ket; kets
