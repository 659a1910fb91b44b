"""What the terms mean, for the `help=` of the place where each appears."""

GLOSSARY = {
    "language": "The language of the words that you type. Its triples are scored through English.",
    "preset": "**paper** is Peirsman and Padó's method of 2010, errors included. **tuned** is our "
    "best version of it. Neither uses a dictionary.",
    "triple": "A verb, one of its argument positions, and a noun in that position.",
    "relation": "The noun's position: subj, obj, iobj (dative), a preposition such as *an* or "
    "*con*, or pobj for any preposition.",
    "slot": "One position of one verb, such as the object of *shoot*.",
    "head word": "The main noun of an argument: *deer* in *shot the old deer*.",
    "k": "How many of the verb's nearest English verbs are consulted.",
    "plausibility": "The model's raw score. Under **tuned** it is above 0 for a plausible triple; "
    "under **paper** it is a mean similarity.",
    "expected rating": "The rating that people would likely give, from 1 to 7. Under 4 is "
    "implausible. It is the raw score on a curve fitted to English ratings.",
    "unsure": "The witnesses disagree or know too little, so the rating is no verdict.",
    "witnesses": "Each source of evidence adds to the plausibility or takes from it, and above 0 "
    "is plausible. **Source slot**, **English corpus**: the noun is like those seen there. "
    "**Having been seen**: the corpus has this very triple. **English language model**: it expects "
    "the noun. **Animacy**: people fill this slot. **Valency**: the verb may lack the position. "
    "**Benefit of the doubt**: an attested triple, or a person where people go, is never "
    "implausible.",
    "expected nouns": "An English language model was asked, when this model was built, which nouns "
    "it expects in each English slot. They need never have occurred in the corpus.",
    "thin evidence": "The score rests on little: few nouns in the slot, a rare word or a stand-in.",
    "seen": "How often this very triple occurs in the parsed corpus; in English, its main "
    "translation.",
    "unmapped": "The plausibility without argument mapping.",
    "percentile": "How many of 100 common nouns score lower in the same slot. The reference is "
    "a sample of the 1,000 most frequent nouns, most of which fit badly, so an implausible noun "
    "can rank high.",
    "similarity": "How alike two words' contexts are. Higher is closer.",
    "frequency": "How often the word occurs in its language's corpus, in any form.",
    "mapping": "A position need not survive translation: *teilnehmen an* is the object of "
    "*attend*. Mapping picks the English position in which the nouns seen in the source slot are "
    "most plausible (Eq. 6). Without it, the position stays as it is (Eq. 5).",
    "evidence": "The nouns seen in the slot, each with the part of the score that it accounts for. "
    "Blue ones are English, and the others come from the source language's own slot.",
    "translations": "The nearest English words. Under **tuned** a bar is the word's weight in the "
    "score. Under **paper** it is its similarity, and only the dark one counts.",
    "position share": "The position's share of the verb's arguments in the parsed corpus, pronouns "
    "and names included; for a noun, of its uses as an argument. A parser errs, so a small share "
    "may be its mistakes alone.",
    "logDice": "Seen in this position in the parsed corpus. **logDice** says how typical the pair "
    "is, whatever the size of the corpus: 14 at most, and one less is half as typical.",
    "only predicted": "Frequent words that were never seen in this position and that the model "
    "scores highest. None with an expected rating under 4 is listed.",
    "leaning": "A noun leans to a verb if it was seen with that one alone, or if its logDice there "
    "is higher by 2 or more. Without counts, if it is among the 100 best nouns of that verb alone.",
    "tier": "Very frequent: over 100 per million words. Frequent: over 10. Infrequent: over 1.",
    "collocate": "A word that occurs within three words of this one more often than chance has it.",
    "noun sense": "Senses are found in the corpus, without a dictionary, so one may be missing or "
    "spurious. A triple's slot chooses the one that fits it best. If you choose another, the "
    "evidence of both languages follows it.",
    "cause": "Signals measured on the corpus that often accompany an error. They suggest a cause "
    "and do not prove it: words that are translated right show some of them too.",
    "class method": "**Weighted senses** puts each noun in its likeliest sense and counts it in "
    "one class. The published methods split a noun evenly among its senses. **Resnik** ranks "
    "classes by how much more this verb takes them than other "
    "verbs do. **Clark and Weir** generalise each noun as far as a chi-square test allows. The "
    "others are from Agirre, Aldezabal and Pociello: **w2** counts the verb, **c2** a sense with "
    "its synonyms and hyponyms, **s2** the tokens tagged with a sense; **semf** uses pairs of "
    "domain and semantic file in place of the hierarchy.",
    "sense": "A WordNet synset, shown by its English synonyms and hypernym. It matters for c2c, "
    "s2c, s2semf and, in English, weighted senses; and for finding the verb in another language.",
    "class of a noun": "Type a noun to see which of the listed classes contain one of its senses.",
    "gold classes": "Name an English class by synonyms (*contest, competition*), by sense number "
    "(*game#2*), by its WordNet 3.0 number (*07456188-n*) or, for the semf methods, as a pair "
    "(*sport-event*).",
    "correct": "Listed classes that are gold classes.",
    "acceptable": "Listed classes within two hypernym links above or below a gold class.",
    "missing": "Gold classes for which no listed class is correct or acceptable.",
    "bilingual space": "Words of both languages as vectors over the same dimensions, so that a "
    "word's nearest English neighbour can serve as its translation.",
    "dimension": "A pair of context words taken to translate each other, such as "
    "*heimlich/secretly*.",
    "cognate": "A word spelled alike in both languages. Cognates are the first dimensions.",
    "bootstrap": "Mutual nearest neighbours become the next round's dimensions, until they settle.",
    "round": "Round 0 has only cognates as dimensions. Each round finds pairs of mutual nearest "
    "neighbours, and the more frequent half become the dimensions of the next.",
    "map lines": "Lines join words to their final translations, in every round, so that you can "
    "watch the same pairs approach.",
    "slot map": "Each noun is rated as if it stood in the slot: source nouns with the source verb, "
    "English nouns with the English verb that weighs most for your noun. The map holds the "
    "frequent nouns, and the slot's most typical ones at approximate places.",
    "mutual": "Each of the two words is the other's nearest neighbour (Eq. 4).",
    "hub": "A word that is the nearest neighbour of many words, most of which it does not "
    "translate.",
    "false friend": "A pair spelled alike that means different things, such as *Kind/kind*.",
    "accuracy": "The share of words whose nearest English word is listed in the dictionary.",
    "rho": "Spearman's rank correlation between scores and human ratings: 1 is the same order, 0 "
    "no relation.",
    "coverage": "The share of items that the model can score. The others take the median score.",
    "interval": "The 95% interval: the range that other samples of such items would likely give.",
}

TRANSLATED_RATINGS = (
    "The *translated* sets are English items translated by a language model, with the English "
    "speakers' ratings. They are a proxy that favours transfer through English."
)
