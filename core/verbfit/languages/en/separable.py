"""Verbs after which on, in or over is nearly always a particle. The list is model-labelled.

"try on a dress" is no trying that happens on a dress, but a parser labels it like "sit on a chair",
so the corpus's counts cannot tell the two apart.
"""

SEPARABLE_VERBS = frozenset(
    f"{verb} {particle}"
    for particle, verbs in (
        ("on", "cheer egg spur strap switch try urge"),
        ("in", "hand pencil phase plug reel rein tuck usher"),
        ("over", "bowl gloss hand think tide win"),
    )
    for verb in verbs.split()
)
