import pytest

from storyrunner.content.decoding import decode
from storyrunner.content.report import Report, Stop

WESTERN = [
    "Zoë Brontë – “cold” café… €5, £3, ½ a pie, 20°C, 3 m³ of coal, the dogs’ bowl, don´t, Acme™, ‘Rex’",
    "L’été, à côté du cœur, où ça? Créée à L’HAŸ-LES-ROSES. « Déjà ! » Œuf, aiguë, É.-U.",
    "Größe, Füße, Äußeres. „Na“, sagt er, ‚Bello‘ und ‚Hasso‘. §3, Tür",
    "¿Qué? ¡Niño! La Ñ, pingüino, 1º, Mª José, hola¿qué tal?",
    "Ação, órgão, põe, CORAÇÕES, às, é",
    "Perché è così? PERÒ più, col·lecció, Òscar i l’ós",
    "Þú átt það, þýð, æði, óþægð, á í, Tórshavn, føðingardagur",
    "Blåbær på en ø, å, Åsa, smörgås, hääyö, šakki, jäääär, öö, Äää! Õun",
    "Muintir na hÉireann, Tír na nÓg, MacÁdhaimh",
    "Ñøë and Þrçâ are dragons. Škoda, Dušan, Žižek",
]
OTHERS = [
    ("Żółć i mgła. Pies szczeka głośno.", "cp1250"),
    ("Mały pies biegł do domu", "iso8859-2"),
    ("Příliš žlutý kůň běží přes řeku, dveře skřípou a štěně přiběhne", "cp1250"),
    ("Иван", "cp1251"),
    ("Пес и кот дома", "koi8-r"),
    ("Ο σκύλος", "cp1253"),
    ("Zoë Brontë", "mac-roman"),
    ("A café", "mac-roman"),
    ("Die Tür", "mac-roman"),
    ("It’s cold", "mac-roman"),
    ("“Sit,” he says.", "mac-roman"),
    ("Le café est fermé. Un bébé préfère le thé.", "cp850"),
    ("小さな犬です", "shift-jis"),
]


@pytest.mark.parametrize("text", [*WESTERN, " ".join(WESTERN)], ids=lambda text: text[:12])
def test_windows_1252_is_read_in_any_western_language(text):
    assert decode(f"text: {text}".encode("cp1252"), "f", Report()) == [f"text: {text}"]


@pytest.mark.parametrize(("text", "encoding"), OTHERS)
def test_another_old_encoding_is_refused_at_its_line(text, encoding):
    with pytest.raises(Stop) as stop:
        decode(f"format: 1\ntext: {text}\n".encode(encoding), "f", Report())
    assert (stop.value.problem.code, stop.value.problem.at.line) == ("encoding", 2)
