"""Signs that text read as Windows-1252 was saved in another old encoding. Nothing in the bytes says which."""

import re

_UPPER, _LOWER = "À-ÖØ-ÞŠŽŒŸ", "ß-öø-ÿšžœ"
_LETTER, _SMALL = f"[A-Za-z{_UPPER}{_LOWER}]", f"[a-z{_LOWER}]"
# Three unlike accented letters, as a word begins in another script. Icelandic has such words, with its own letters.
_FOREIGN = r"(?![À-ÿ]*[ðþÐÞ])([À-ÖØ-öø-ÿ])(?!\1)([À-ÖØ-öø-ÿ])(?!\1|\2)[À-ÖØ-öø-ÿ]"
# No Western language is written so.
_SURE = re.compile(
    "|".join(
        (
            "[\xc0-\xff]{5}",  # a word in another script
            f"(?<!{_LETTER}){_FOREIGN}[À-ÖØ-öø-ÿ]+(?!{_LETTER})",
            f"{_LETTER}{{2}}[³¹¯¾¼±¶¥£§ˆ‡‰ƒ]{_SMALL}|{_LETTER}[³¹¯¾¼±¶¥£§ˆ‡‰ƒ]{_SMALL}{{2}}",  # a sign for a letter
            f"{_LETTER}[ŸŽŠ]{_SMALL}|{_SMALL}{{2}}[ŸŽŠ]",  # the Mac's ü, é and ä
            f"{_LETTER}Õ(?:s|t|m|d|ll|re|ve)\\b",  # its apostrophe
            f"Ò{_LETTER}[^\\nÒÓ]{{0,300}}[a-z.,!?]Ó(?!{_LETTER})",  # and its quotation marks
        )
    )
)
# A careless typist might, once.
_ODD = re.compile(f"{_SMALL}[¿¡‚„†]{_SMALL}|{_SMALL}{{3}}[{_UPPER}]|^[³¹¯£]{_SMALL}{{2}}|^Ð$|^{_FOREIGN}$")
_ALPHABETS = [
    set(letters)
    for letters in (
        "àâæçéèêëîïôœùûüÿ",  # French, and Dutch with the next
        "áéíóúàèìòùäëïöüîç",  # Italian, Gaelic, Catalan
        "áéíóúüñ",
        "áâãàçéêíóôõúü",
        "äöüßé",
        "åæøäöéèóòôü",  # Scandinavian
        "áéíóúýþðæöø",  # Icelandic, Faroese
        "äöõüšž",  # Estonian, Finnish
        "áéíóúýšžäô",  # the Czech and Slovak names that Windows-1252 can spell
    )
]


def garbled_at(text: str) -> int | None:
    """Where the first sign is. Doubtful ones count only if there are several, and not among many sound words."""
    if sure := _SURE.search(text):
        return sure.start()
    words = {word[0]: word.start() for word in reversed(list(re.finditer(r"[A-Za-z\x80-\uffff]+", text)))}
    accented = {word: at for word, at in words.items() if not word.isascii()}
    closes_quotes = "‚" in text  # German closes with the mark that English opens with
    odd = {
        at
        for word, at in accented.items()
        if _ODD.search(word) or (not closes_quotes and word[-1] == "‘" and word[0].isupper() and word[:-1].isalpha())
    }
    mixed = {at for word, at in accented.items() if not _in_one_alphabet(word) and at not in odd}
    doubt = len(odd) + len(mixed) / 2
    return min(odd | mixed) if doubt >= max(2, len(accented) / 10) else None


def _in_one_alphabet(word: str) -> bool:
    letters = set(re.findall(f"[{_LOWER}]", word.lower()))
    return any(letters <= alphabet for alphabet in _ALPHABETS)
