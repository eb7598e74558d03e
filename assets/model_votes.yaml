# The weight of a model's choice in each pack's ranking, as docs/figures.md measures it. 0 means no help.
packs:
  ddxplus:
    SmolLM2-360M-Instruct: {weight: 0, cases: 30}
  general:
    SmolLM2-1.7B-Instruct: {weight: 0, cases: 113}
    SmolLM2-360M-Instruct: {weight: 0, cases: 30}
