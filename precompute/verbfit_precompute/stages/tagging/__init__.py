"""Lemmas, parts of speech and verb arguments for plain text in a language that has no tagger.

`first_alignment` translates the frequent words, and `projection` gives them the parts of speech of
their translations. `classifier` extends those to every word form. `readings` then settles each
form's lemma and kind, and `triples` guesses subjects and objects from word order.

A form is a word as it is written (sagte), a lemma its dictionary form (sagen), and a kind one of
noun, verb, adjective, name and function word.
"""
