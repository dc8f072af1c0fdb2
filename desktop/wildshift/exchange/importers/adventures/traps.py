"""A room's traps, and the other dangers that its text speaks of."""

import re

from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import MOST_TRAPS
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT
from wildshift.rules.fantasy.saves import Save
from wildshift.rules.traps import ALWAYS, Trap

_FLAGS = re.IGNORECASE
_TRAP = re.compile(
    r"(?<!no )(?<!not )(?<!n't )(?<!n’t )\b(?:(?:booby-?)?trap(?![ -]?door)|pressure plate"
    r"|(?:(?:is|are) (?:also |\w+ and )?|^|locked,? (?:and )?)(?:trapped|rigged)(?! in)"
    r"|trapped(?= (?:door|chest|stair|floor|corridor|hall|passage|lock))"
    r"|trip[- ]?(?:wire|rope)|deadfall|pitfall|cave-in|(?<=of )cave in|scything blades?"
    r"|(?:floor|ceiling|roof|bridge) (?:will |may )?(?:collapses?|gives? way)"
    r"|poison(?:ed|ous)? (?:gas|needle)|(?:hidden|covered|concealed|spiked|camouflaged) pits?)\b",
    _FLAGS,
)
_TRAP_ELSEWHERE = re.compile(r"\bthe (?:[\w-]+ ){1,2}(?:trap|pits?)\b")
_ANOTHER = re.compile(r"\b(?:another|second|third|also)\b", _FLAGS)
_INTRODUCES = re.compile(
    r"(?:\b(?:an?|another|second|third) |^(?!th(?:e|is|at|ese) |its ))(?:[\w-]+ ){0,2}$", _FLAGS
)
_A_THING = re.compile(r"\b(?:the|an?|this|one|each) (?:[\w-]+ ){1,4}$", _FLAGS)
_HAZARD = re.compile(
    r"\b(?:pits?|darts?|needles?|spikes?|gas|acid|collaps\w+|glyphs?|runes?"
    r"|fall(?:s|ing)?(?! as))\b",
    _FLAGS,
)
_AMOUNT = rf"(?:{DICE_IN_TEXT}|(?<![\w-])[0-9]{{1,2}}[-–][0-9]{{1,3}})"
_DAMAGE = re.compile(
    rf"({_AMOUNT}) ?(?:(?:hit )?points? of |hp of )?(?:(?!temporary|permanent|con|str)[a-z]+ )?"
    r"(?:damage|dmg|hp|hit points)\b"
    rf"|\b(?:damage|dmg|dam)[.:,]? (?:of |like )?({_AMOUNT})"
    rf"|\b(?:takes?|taking|suffers?|for|doing|does|do|deals?) ({_AMOUNT})(?=[.,;)]|$)"
    rf"|(?<!s )\(({DICE_IN_TEXT})[),;]|(?:pits|spikes|darts|blades|arrows) \(({DICE_IN_TEXT})[),;]",
    _FLAGS,
)
_SAVE = re.compile(
    r"\b(?:sav(?:e|es|ing throw)\b:? (?:vs?|versus|against|to|for half|or|negates|halves)\b"
    r"|(?:fort|ref|will|dex|con|str|poison|death|breath)\w* save\b)(?:\.(?= [a-zA-Z])|[^.;]){0,40}",
    _FLAGS,
)
_SAVES: dict[Save, str] = {
    "death": "poison|death|fort|doom",
    "wands": "wand|device|ray",
    "paralysis": "paraly|petrif|stone|hold",
    "breath": "breath|blast|dodge|ref",
    "spells": "spell|magic|will",
}
_DEATH = re.compile(
    r"\bor (?:die|be (?:killed|slain)|death)\b|\b(?:automatically|instantly) dies?\b", _FLAGS
)
_BENEFIT = re.compile(
    rf"\b(?:heals?|cures?|restores?|regains?) {_AMOUNT}"
    r"|\b(?:grants?|gives?) (?:a )?\+[0-9] \w+ sav",
    _FLAGS,
)
_FATE = re.compile(
    r"\b(?:(?:risks?|chance|danger)(?: of)? being|(?:anyone|whoever)\b[^.;]{0,60} (?:is|will be)) "
    r"(?:\w+ly )?(?:killed|slain|crushed|drowned|devoured|paraly[sz]ed|poisoned|petrified"
    r"|disintegrated|turned to stone)",
    _FLAGS,
)
_HALF = re.compile(r"\bhal(?:f|ves)\b", _FLAGS)
_CHANCE = re.compile(
    r"\b([1-6])[- ](?:in|on)[- ](?:a )?(?:1?d)?6\b(?![^.]{0,24}\b(?:notic|spot|find|detect))",
    _FLAGS,
)
_EVERYONE = re.compile(
    r"\b(?:everyone|all (?:in|within|present)|fills the room|whole party)\b", _FLAGS
)
_THAC0 = re.compile(r"\bthac[0o]:? ([0-9]{1,2})\b", _FLAGS)
_OTHER_HARM = re.compile(
    r"\bor (?:be|become|fall|lose|flee|turn)\b(?! killed| slain| (?:into|down|in|[0-9]))", _FLAGS
)


def dangers_in(name: str, sentences: list[str], *, has_foes: bool) -> tuple[list[Trap], list[str]]:
    """The room's traps, and the sentences about harm that are no part of them."""
    traps, unplayed = list[Trap](), list[str]()
    for part in _cut_at_each_trap(sentences):
        trap, harms = _danger_in("" if traps else name, part, has_foes=has_foes)
        if trap and len(traps) < MOST_TRAPS:
            traps.append(trap)
        elif trap:
            harms.insert(0, trap.text[:LONGEST_LINE])
        unplayed += harms
    return traps, list(dict.fromkeys(unplayed))


def _cut_at_each_trap(sentences: list[str]) -> list[list[str]]:
    """A further trap starts once the last has done its harm, or where the text says "another"."""
    parts: list[list[str]] = [[]]
    has_a_trap = has_harm = False
    for sentence in sentences:
        sign = _TRAP.search(sentence)
        if sign and has_a_trap and _is_new(sign) and (has_harm or _ANOTHER.search(sentence)):
            parts.append([])
            has_harm = False
        parts[-1].append(sentence)
        has_a_trap = has_a_trap or sign is not None
        has_harm = has_harm or (has_a_trap and _is_harmful(sentence))
    return parts


def _is_new(sign: re.Match[str]) -> bool:
    """As in "a tripwire" and "the chest is trapped", and not in "the trap resets"."""
    before = sign.string[: sign.start()]
    lead_in = _A_THING if "trapped" in sign[0].lower() else _INTRODUCES
    return lead_in.search(before) is not None


def _is_harmful(sentence: str) -> bool:
    sentence = _BENEFIT.sub("", sentence)
    return any(it.search(sentence) for it in (_DAMAGE, _SAVE, _DEATH, _FATE))


def _danger_in(name: str, sentences: list[str], *, has_foes: bool) -> tuple[Trap | None, list[str]]:
    """Harm is played only where the text speaks of a trap, since a cursed ring also "does 1d6"."""
    harmful = dict.fromkeys(filter(_is_harmful, sentences))
    signs = [
        place
        for place, it in enumerate(sentences)
        if _TRAP.search(it if it in harmful else _TRAP_ELSEWHERE.sub("", it))
    ]
    if not signs and not has_foes:
        signs = [n for n, it in enumerate(sentences) if it in harmful and _HAZARD.search(it)]
    if not signs and not _TRAP.search(name):
        return None, [it[:LONGEST_LINE] for it in harmful]
    first = signs[0] if signs else 0
    near = {it for place in signs for it in sentences[max(0, place - 1) : place + 3]}
    own = [it for it in harmful if it in near or (_TRAP.search(name) and not has_foes)]
    told = list(dict.fromkeys([*sentences[first : first + 1], *own]))
    trap, played = _trap(name, told, own)
    return trap, [it[:LONGEST_LINE] for it in harmful if it not in played]


def _trap(room: str, told: list[str], harmful: list[str]) -> tuple[Trap, list[str]]:
    """The trap, and the sentences that it plays."""
    text = " ".join(told)
    signs = (it[0] for it in (*_TRAP.finditer(text), *_HAZARD.finditer(text)))
    kind = next((it for it in signs if "trap" not in it.lower()), "Trap")
    name = room if _TRAP.search(room) else kind.capitalize()
    wordless = Trap(name=name, text=text[:LONGEST_TEXT])
    blow = next((it for it in harmful if _DAMAGE.search(it) or _DEATH.search(it)), None)
    if blow is None:
        return wordless, harmful
    amount = _DAMAGE.search(blow)
    dice = dice_from(next(filter(None, amount.groups()))) if amount else None
    saving = next(
        (
            it
            for it in (blow, *harmful)
            if _SAVE.search(it) and (it is blow or not _DAMAGE.search(it))
        ),
        "",
    )
    chance, thac0 = _CHANCE.search(text), _THAC0.search(text)
    kills = bool(_DEATH.search(blow + saving))
    other_harm = _OTHER_HARM.search(saving)
    try:
        trap = Trap(
            name=name,
            text=wordless.text,
            chance=min(int(chance[1]), ALWAYS) if chance else wordless.chance,
            victims="" if _EVERYONE.search(text) else "1",
            attack=max(-10, 19 - int(thac0[1])) if thac0 else None,
            damage=str(dice) if dice else "",
            kills=kills,
            save=_save(saving) if saving and (kills or not other_harm) else None,
            save_halves=bool(_HALF.search(saving)) and not kills,
            unplayed=saving[:LONGEST_LINE] if other_harm else "",
        )
    except WildshiftError:
        return wordless, harmful
    return trap, [blow, saving]


def _save(sentence: str) -> Save:
    """One that the text doesn't name is against death, as for most traps."""
    found = _SAVE.search(sentence)
    words = found[0].lower() if found else ""
    return next(
        (save for save, names in _SAVES.items() if re.search(rf"\b(?:{names})", words)), "death"
    )
