"""The commands that are tried on every system. Many need a library that freezing could miss."""

import shutil
from pathlib import Path

from bundle.layout import ROOT
from driving.app import ENCOUNTER, App, expect, text_of
from wildshift import __version__

STAT_BLOCK = "Bog Wight: AC 5, HD 3, hp 14, MV 90', #AT 1, D 1d6, ML 9\n"
LONG_FORECAST = ("forecast", ENCOUNTER, "--fights=300000", "--workers=2", "--seed=1", "--json")


def use_commands(app: App) -> None:
    expect(app.run("--version"), __version__)
    forecast = app.run(*LONG_FORECAST)
    expect(forecast, '"fights": 300000')
    expect(forecast, '"compiled": true')
    expect(app.run("play", ENCOUNTER, "--json"), '"log"')
    _import_each_format(app)
    expect(text_of(export(app, "Bog Wight", "pdf", "wight.pdf")), "Bog Wight")
    portrait = export(app, "Furor", "png", "furor.png")
    expect(portrait.read_bytes()[:4].decode("latin-1"), "PNG")
    note = export(app, "Bog Wight", "obsidian", "wight.md")
    expect(app.run("import", app.sees(note), "--dry-run"), "Bog Wight")
    print("Its commands forecast, imported each format, and exported a PDF, a picture and a note.")


def export(app: App, entry: str, form: str, file_name: str) -> Path:
    path = app.documents / file_name
    app.run("export", entry, "--format", form, "--output", app.sees(path))
    return path


def _import_each_format(app: App) -> None:
    for sample in sorted((ROOT / "packaging/samples").iterdir()):
        copy = Path(shutil.copy(sample, app.documents))
        expect(app.run("import", app.sees(copy), "--dry-run"), "Silt Man")
    notes = app.documents / "notes.txt"
    notes.write_text(STAT_BLOCK, encoding="utf-16")
    added = app.run("import", app.sees(notes), app.sees(app.documents / "silt-man.pdf"))
    expect(added, "Added creature Bog Wight")
    expect(added, "Added creature Silt Man")
