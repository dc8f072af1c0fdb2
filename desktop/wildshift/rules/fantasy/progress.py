"""Monsters' attack bonus, saves and XP by Hit Dice."""

from wildshift.rules.game_numbers import MonsterProgress as MonsterProgress
