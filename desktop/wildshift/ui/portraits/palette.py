"""The colours of one portrait, by the names that the drawn parts use."""

from zlib import crc32

from PySide6.QtGui import QColor

from wildshift.rules.supers.look import Look

INK, WHITE = QColor("#17131f"), QColor("#fffdf7")
FIXED = {
    "ink": INK,
    "white": WHITE,
    "steel": QColor("#c3ccd8"),
    "iron": QColor("#666c7e"),
    "gold": QColor("#f6c13d"),
    "leather": QColor("#7a4a2c"),
    "bone": QColor("#efe6cd"),
    "glass": QColor("#c8ecf7"),
    "mouth": QColor("#571626"),
    "tongue": QColor("#dc5a63"),
    "fire": QColor("#ff7a1f"),
    "yellow": QColor("#ffe14d"),
}
HERO_SHADOW, VILLAIN_SHADOW = QColor("#cbadc4"), QColor("#b092bd")
"""The one shadow tone, which multiplies whatever colour it falls on."""
LEAST_EMBLEM_CONTRAST = 3
SKY_HUES = {
    25: ((198, 46, 165), (275, 190, 140)),
    70: ((190, 215, 335), (355, 275, 215)),
    190: ((28, 46, 340), (300, 355, 25)),
    250: ((42, 14, 150), (5, 25, 300)),
    310: ((46, 160, 190), (135, 180, 15)),
    360: ((198, 46, 165), (275, 190, 140)),
}
"""For a costume whose hue is below each key: the hues of sky that suit it, by day and by night."""


def palette_of(look: Look) -> dict[str, QColor]:
    main, trim, skin = (QColor(look.option(part).colour) for part in ("main", "trim", "skin"))
    dark, light = sorted((main, trim), key=luminance)
    vivid = max(main, trim, key=lambda colour: colour.hsvSaturationF() * colour.valueF())
    hair = QColor(look.option("hair_colour").colour or vivid)
    glove = trim if luminance(trim) > 0.05 else main  # A black hand would be lost on a dark sky.
    lipstick = QColor("#5c0f3a" if look.is_sinister else "#ad1c3a")
    legible = contrast(main, trim) >= LEAST_EMBLEM_CONTRAST
    return (
        FIXED
        | _backdrop(look, vivid)
        | {
            "main": main,
            "trim": trim,
            "dark": dark,
            "light": light,
            "main-shine": _shine(main),
            "trim-shine": _shine(trim),
            "dark-shine": _shine(dark),
            "glove": glove,
            "glove-shine": _shine(glove),
            "emblem": main if legible else legible_on(trim),
            "skin": skin,
            "skin-shine": mixed(skin, QColor("#fff0dc"), 0.35),
            "lips": mixed(skin, lipstick, 0.75 if luminance(skin) > 0.25 else 0.45),
            "stubble": mixed(skin, mixed(hair, INK, 0.5), 0.28),
            "hair": hair,
            "hair-shine": hair.lighter(150) if 0.04 < luminance(hair) < 0.2 else _shine(hair),
            "iris": QColor("#4d86a8" if luminance(hair) > 0.2 < luminance(skin) else "#6a3d22"),
            "shadow": VILLAIN_SHADOW if look.is_sinister else HERO_SHADOW,
        }
    )


def luminance(colour: QColor) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: QColor, other: QColor) -> float:
    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def legible_on(background: QColor) -> QColor:
    return max(QColor("black"), QColor("white"), key=lambda text: contrast(text, background))


def mixed(colour: QColor, other: QColor, share: float) -> QColor:
    """The colour with a share of the other in it."""
    pairs = (
        (colour.redF(), other.redF()),
        (colour.greenF(), other.greenF()),
        (colour.blueF(), other.blueF()),
    )
    return QColor.fromRgbF(*(own + (added - own) * share for own, added in pairs))


def _shine(colour: QColor) -> QColor:
    """Black shines blue, as it does in comics."""
    if luminance(colour) < 0.04:
        return mixed(colour, QColor("#8fa6f0"), 0.42)
    return mixed(colour, QColor("#fff6dc"), 0.42)


def _backdrop(look: Look, costume: QColor) -> dict[str, QColor]:
    """Daylight for a hero and night for a villain, in the backdrop's hue or against the costume."""
    own = look.option("backdrop").colour
    hue = QColor(own).hue() if own else _hue_against(costume, look)

    def tone(shift: int, saturation: int, value: int) -> QColor:
        """Lighter tones lean toward yellow or cyan, and darker ones away."""
        lightest = 55 if hue < 150 or hue > 290 else 180
        way = (lightest - hue + 180) % 360 - 180
        turn = min(shift, abs(way)) * (1 if way > 0 else -1)
        return QColor.fromHsv((hue + turn) % 360, saturation, value)

    if look.is_sinister:
        tones = tone(-22, 190, 44), tone(-12, 205, 98), tone(0, 210, 190), tone(18, 165, 252)
    else:
        tones = tone(-12, 205, 200), tone(0, 170, 244), tone(10, 110, 255), tone(18, 36, 255)
    named = dict(zip(("sky-dark", "sky", "sky-light", "glow"), tones, strict=True))
    return named | {"energy": tone(38, 150, 255)}


def _hue_against(costume: QColor, look: Look) -> int:
    """One of the hues that set off a costume. Which one depends on the backdrop and the trim."""
    day, night = next(skies for below, skies in SKY_HUES.items() if costume.hue() < below)
    hues = night if look.is_sinister else day
    return hues[crc32(f"{look.backdrop} {look.trim}".encode()) % len(hues)]
