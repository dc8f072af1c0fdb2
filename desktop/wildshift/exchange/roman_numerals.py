"""The Roman numerals up to 99."""

_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
NUMERALS = [tens + units for tens in _TENS for units in _UNITS]
"""Each is at the index of its value."""
