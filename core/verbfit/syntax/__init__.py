"""The rules that find verbs and their arguments in parsed text, for corpora and sentences."""
