import random

import pytest

from wildshift.errors import WildshiftError
from wildshift.exchange.text_files import read_text

WESTERN = [
    "AC 5 HD 1",
    "Café Ghoul: AC 7, HD ½\n",
    "Ægir’s hound – AC 7; HD ½; Att 2 × claw (1–4); MV 120’ (40’)",
    "d6\tLoot\n1–2\t½ gp\n3–6\t2d6 × 10 €\n",
    "# coding: cp1252\nGröße Bär: AC 6, HD 4\n",
    "Newt: AC 7, HD 2\n" * 1_000 + "Señor Newt™: AC 6, HD 3\n",
]
OTHER_ALPHABETS = ["Żółw: AC 2, HD 3", "1 Дракон\n2 Ἀθηνᾶ\n", "1. 竜\n2. 鬼\n", "1 🐉\n2 👹\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (path := tmp_path / "saved.txt").write_bytes(data)
        return path

    return save


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-16-le", "utf-16-be", "cp1252"])
def test_western_text_reads_in_every_encoding(saved, encoding):
    for text in WESTERN:
        assert read_text(saved(text.encode(encoding))) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_other_alphabets_read_in_unicode(saved, encoding):
    for text in OTHER_ALPHABETS:
        assert read_text(saved(text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "It is empty"),
        (b"\xef\xbb\xbf\r\n", "It is empty"),
        (b"Newt: AC 7, HD 2, Att 1 bite (1d6)\0\0", "NUL characters"),
        (random.Random(1).randbytes(5_000), "isn't text"),
        (b"%PDF-1.7", "It is a PDF"),
    ],
    ids=["empty", "only a mark", "NUL", "binary", "PDF"],
)
def test_what_is_not_text_is_named(saved, data, cause):
    with pytest.raises(WildshiftError, match=cause):
        read_text(saved(data))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_believed_however_odd_the_text(saved, encoding):
    for text in ("† § ≥\n", "½ ¼ ×2\n", "→ … °\n", "— • |\n", "¼\n"):
        assert read_text(saved(text.encode(encoding))) == text
