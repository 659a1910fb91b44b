"""What the lesson says. The equation numbers are those of Peirsman and Padó (2010)."""

from typing import NamedTuple


class Step(NamedTuple):
    short: str
    title: str
    text: str
    # Lines short enough for a phone.
    formula: tuple[str, ...]
    task: str


STEPS = (
    Step(
        "Hunter",
        "Who shoots whom?",
        "Hunters shoot deer, and deer rarely shoot hunters. A verb prefers certain nouns in each "
        "of its positions. We want a number, the *plausibility* Pl, for any predicate *p*, "
        "relation *r* and head word *h*, even one that nobody has written down.",
        (
            r"Pl(\text{shoot}, \text{obj}, \text{deer})",
            r"> Pl(\text{shoot}, \text{subj}, \text{deer})",
        ),
        "Rank the four combinations yourselves. Does the model agree? Try other English words.",
    ),
    Step(
        "English",
        "Plausible means similar to what was seen",
        "A parser lists the nouns seen in each slot of a large English corpus. A new noun is as "
        "plausible as it is similar to them, on average; frequent ones weigh more (Eq. 1). This "
        "needs a good parser and much text, which most languages lack.",
        (
            "Pl(p,r,h) =",
            r"\sum_{h' \in \mathit{Seen}_r(p)} \frac{w(h')\,\mathit{sim}(h,h')}{\sum_{h''} w(h'')}",
        ),
        "Find a noun that was never seen in the slot and still scores high.",
    ),
    Step(
        "Space",
        "One space for two languages",
        "Words that mean the same keep the same company. Words spelled alike in both languages, "
        "the cognates, make the first shared dimensions. A word's translation is its nearest "
        "English neighbour (Eq. 2). No dictionary is used.",
        (r"tr(w) = \operatorname*{argmax}_{v \in \text{English}} \mathit{sim}(w, v)",),
        "With cognates alone, which words come out right? Which only get the topic?",
    ),
    Step(
        "Bootstrap",
        "The space teaches itself",
        "Two words that are each other's nearest neighbour are probably translations (Eq. 4). The "
        "more frequent half of these pairs become the next dimensions, which find better pairs, "
        "and so on until they settle.",
        (r"tr(w) = v \text{ and } tr(v) = w",),
        "Move through the rounds. When does the final translation take the lead? Is it right?",
    ),
    Step(
        "Transfer",
        "Ask English",
        "Translate verb and noun, and let the English model answer (Eq. 3). Verbs are hard to "
        "translate, so consult the *k* nearest and keep the best score (Eq. 5). A wrong verb often "
        "still takes the right kind of noun.",
        ("Pl_s(p,r,h) =", r"\max_{p_t \in tr_k(p)} Pl_t\bigl(p_t, r, tr(h)\bigr)"),
        "Change k. Do more verbs help the plausible noun more than the implausible one?",
    ),
    Step(
        "Mapping",
        "Positions do not always survive",
        "What one verb takes with a preposition or in the dative, its translation may take as an "
        "object. So translate the nouns seen in the source slot, and choose the English position "
        "in which they are most plausible. Positions under 10% of a verb's arguments are too thin "
        "to trust.",
        (
            r"m(p,r,p_t) = \operatorname*{argmax}_{r_t}",
            r"\sum_{h \in \mathit{Seen}_r(p)} Pl_t\bigl(p_t, r_t, tr(h)\bigr)",
        ),
        "Try a dative or a preposition. Where does each English verb put it?",
    ),
    Step(
        "Eq. 6",
        "All together",
        "Eq. 6 is Eq. 5 with the mapped position in place of the original one. It repairs shifted "
        "positions, but it can also move one that was right. The Evaluate page shows what that "
        "does to the agreement with human ratings.",
        (r"Pl_s(p,r,h) = \max_{p_t \in tr_k(p)}", r"Pl_t\bigl(p_t, m(p,r,p_t), tr(h)\bigr)"),
        "Find one triple that mapping rescues, and one that it spoils.",
    ),
    Step(
        "Map",
        "A preference is a region",
        "Similar nouns lie close together, in whichever language. So the nouns that suit a slot "
        "form a region, which reaches beyond the ringed ones that were seen. The English slot "
        "lights up the same region: that is why English can answer for another language.",
        (r"\{\, h : Pl(p,r,h) \text{ is high} \,\}",),
        "Show each language alone. Then try another verb or position: where does the region go?",
    ),
)
