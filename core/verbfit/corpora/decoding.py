"""Bytes as text, in the encoding that the user names or that chardet finds."""

import codecs
from typing import NamedTuple

from verbfit.errors import InputError
from verbfit.languages.tags import base_language

UTF_8 = "utf-8"
# What people's editors and spreadsheets save. Rarer candidates only add wrong guesses.
ENCODINGS = {
    UTF_8: "Unicode",
    "utf-16": "Unicode text",
    "cp1252": "Western, Windows",
    "mac-roman": "Western, Mac",
    "cp1250": "Central European, Windows",
    "iso8859-2": "Central European, ISO",
    "cp1251": "Cyrillic, Windows",
    "koi8-r": "Cyrillic, KOI8",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese",
}
_UNICODE = ("ascii", UTF_8, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
NAME_ENCODING = "Save it as UTF-8, or name its encoding, as in --encoding cp1251."


class Decoded(NamedTuple):
    text: str
    encoding: str


def choose_encoding(
    data: bytes, name: str, encoding: str | None = None, language: str | None = None
) -> str:
    """Python's name for `encoding` or, if none is given, for the likeliest one of the data.

    `data` may be just the opening of a file. ASCII, and UTF-8 with a byte-order mark, are "utf-8".
    """
    if not encoding:
        import chardet

        candidates = (*_UNICODE, *_encodings_of(language))
        found = chardet.detect_all(
            data,
            ignore_threshold=True,
            max_bytes=len(data) + 1,
            include_encodings=candidates,
            compat_names=False,
            prefer_superset=False,
            no_match_encoding=None,
        )
        # One "ñ" fits Windows and Mac equally well. The commoner encoding is listed first.
        best = {each["encoding"] for each in found if each["confidence"] == found[0]["confidence"]}
        encoding = next((name for name in candidates if name in best), None)
        if encoding is None:
            raise InputError(
                f"{name} is not text in a known encoding. If it is a document or an archive, "
                f"export its text. Otherwise: {NAME_ENCODING}"
            )
    try:
        "text".encode(encoding)
    except (LookupError, ValueError) as error:
        raise InputError(
            f'The encoding "{encoding}" is unknown. Use a name such as utf-8, cp1251 or latin2.'
        ) from error
    codec = codecs.lookup(encoding).name
    return UTF_8 if codec in ("ascii", "utf-8-sig") else codec


def _encodings_of(language: str | None) -> list[str]:
    """A few Spanish words fit Polish encodings as well, where "piña" would become "pińa"."""
    from chardet.registry import REGISTRY

    code = language and base_language(language)
    own = [name for name, known in REGISTRY.items() if code in known.languages]
    return [name for name in ENCODINGS if name in own and name not in _UNICODE] or list(ENCODINGS)


def decode(
    data: bytes, name: str, encoding: str | None = None, language: str | None = None
) -> Decoded:
    """The whole text without a byte-order mark, and its encoding. Messages call it `name`."""
    encoding = choose_encoding(data, name, encoding, language)
    try:
        return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding)
    except UnicodeError as error:
        raise undecodable(name, encoding, error) from error


def undecodable(name: str, encoding: str, error: UnicodeError, first_line: int = 1) -> InputError:
    """The message for bytes that do not fit the encoding. They began on `first_line`."""
    before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
    line = first_line + before.count(b"\n")
    return InputError(f"{name}, line {line}: the text is not {encoding}. {NAME_ENCODING}")


def encoding_note(name: str, encoding: str) -> str:
    """What to tell the user about a guessed encoding; empty for UTF-8."""
    if encoding == UTF_8:
        return ""
    script = f" ({ENCODINGS[encoding]})" if encoding in ENCODINGS else ""
    return (
        f"{name} is not UTF-8 and was read as {encoding}{script}. If letters look wrong, name "
        "another encoding, as in --encoding cp1250."
    )
