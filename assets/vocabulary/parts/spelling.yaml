# Regular expressions that turn British spelling into American, applied in order to a lower-case word.
american:
  - ['ae(?=.)', e]
  - ['oe(?=[a-z]{2}|a$|al$)', e]
  - ['(?<=[a-z]{2})our', or]
  - ['(?<=[a-z]{3}[^auro])is(?=e$|ed$|es$|ing$|ation)', iz]
  - ['(?<=[a-z]{2}[tb])re(?=s?$)', er]
  - ['(?<=[a-z]{2})lys(?=e$|ed$|ing$)', lyz]
  - [sulph, sulf]
  - [leuc(?=o), leuk]
  - [^grey, gray]
  - [^mould, mold]
