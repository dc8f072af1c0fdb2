"""What gets typed."""

MARKUP = "<b>z&#113;z</b>"
MARKUP_AS_HTML = "zqz"
"""What `MARKUP` shows as if anything takes it for HTML."""
MARKUP_AS_SHORTCUT = "z&#"
"""A button, menu or tab whose text has this would swallow the ampersand."""

ODD = (
    *("", " ", "\t\n", "0", "-1", "999999999999999999999", "1e9", "1,000", "0.5", "½", "٣", "²"),
    *("d0", "0d6", "2d", "d6-9", "1001d6", "1000d1000", "4d6kh9", "3d10x0", "((d6)", "7-2", "nan"),
    *("Zoë's 🐉 lair", "مغارة التنين", "\u202eabc", "a\0b", "%s {0} {{x}} \\1", '"; [(*?', "CON"),
    *("two\nlines", "W" * 190, "a long story " * 400),
)
PLAIN = (
    *("1", "2", "3", "6", "12", "20", "3 4", "1d6", "2d4+1", "d20", "50 gp", "Grey Annis"),
    *("goblin", "ogre", "3 orcs", "troll", "sleep", "fire", "potion", "sword", "wand", "a", "e"),
)
STAT_BLOCKS = (
    "Bog imp: AC 6, HD 2, hp 9, #AT 2, D 1d4/1d4 + poison, MV 90', Save F2, ML 8",
    "d4 Smells\n1 Tar\n2 Wet dog\n3-4 1d6 ghouls",
    "1. Porch. 4 goblins with 30 gp.\n\n2. Hall. A pit, 1d6 damage.\n\n3. Den. An ogre.",
)


def any_text(chance, *, importing):
    """An import is given no markup, since it rightly reads HTML."""
    if importing:
        return chance.choice(chance.choice((ODD, STAT_BLOCKS, STAT_BLOCKS)))
    return chance.choice(chance.choice((ODD, ODD, PLAIN, PLAIN, PLAIN, (MARKUP,))))
