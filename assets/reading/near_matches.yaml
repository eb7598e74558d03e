# An unread phrase goes to the embedding model. The figures are cosine similarities: see docs/reading.md.
accept: 0.9
suggest: 0.73
phrases_a_message: 5
longest_message: 600  # characters. In a long note the model costs a quarter of the time, and finds next to nothing
longest_words: 8
