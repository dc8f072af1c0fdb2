"""The d20 faces on which a spell goes wild or critical."""


def wild_range(wisdom: int, *, highest_level: bool) -> range:
    top = 2 if highest_level else 1
    if wisdom < 9:
        top += (9 - wisdom) // 2
    elif wisdom >= 13:
        top -= 1
    return range(1, top + 1)


def critical_range(wisdom: int) -> range:
    if wisdom >= 13:
        return range(21, 21)
    return range(18 if wisdom < 5 else 19 if wisdom < 9 else 20, 21)
