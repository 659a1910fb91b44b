"""English determiners, pronouns and auxiliaries."""

from verbfit.languages.base import words
from verbfit.languages.function_words import FunctionWords, paradigms

FUNCTION_WORDS = FunctionWords(
    determiners=words(
        "my your his her its our their one's this that these those some any no each every all both "
        "many much several few another one two three four five ten"
    ),
    people=words(
        "i me you he him she her we us who whom someone somebody anyone anybody everyone everybody"
    ),
    person="person",
    pronouns=words(
        "it they them this that these those what which something anything everything nothing "
        "nobody none yours hers ours theirs"
    ),
    placeholders=words("sb sth smb smth"),
    conjunctions=words("and or"),
    after_noun=words("that which who whose whom where"),
    others=words("not never but if because when how very also so yes"),
    loose_particles=words("up down out off away back"),
    auxiliaries=paradigms(
        "be am is are was were been being isn't aren't wasn't weren't",
        "have has had having",
        "do does did",
        "get gets got gotten",
        "can could cannot can't",
        "may might",
        "must",
        "ought",
        "shall should",
        "will would won't",
    ),
    modals=words("can may must ought shall"),
    passive=words("be get"),
    active_form=".{2}ing$|^(gone|come)$",
    reflexive=r"sel(f|ves)\b",
)
