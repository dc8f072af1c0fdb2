"""What a GM does in the window on Windows, over two visits."""

from driving.app import ENCOUNTER, expect, text_of
from driving.desktop import wait_for
from wine.window import Window


def first_visit(window: Window) -> str:
    """Returns the name of the hero that was rolled."""
    app = window.app
    samples = app.names("hero")
    window.double_click(app.menu_link)
    window.see_title("library – Wildshift")
    window.search_and_open(ENCOUNTER)
    wait_for("the kernel to load", lambda: any(it.has_compiled_kernel for it in app.processes()))

    window.desktop.press("ctrl+shift+e")
    window.see_title("Export")
    pdf = app.home / "from the window.pdf"
    pdf.unlink(missing_ok=True)
    window.desktop.type_over(app.sees(pdf))
    window.desktop.press("Return")
    window.see_title(ENCOUNTER)
    expect(text_of(pdf), ENCOUNTER)
    expect(text_of(pdf), "10,000 fights")
    window.photograph("encounter")
    print(f"The Start menu opened the window, which forecast and exported {ENCOUNTER}.")

    window.desktop.press("ctrl+r")
    (hero,) = wait_for("a new hero in the library", lambda: app.names("hero") - samples)
    window.see_title(hero)
    window.photograph("hero")
    _change_text_size(window, hero)
    window.quit()
    print(f"It rolled {hero}, and quit.")
    return hero


def _change_text_size(window: Window, title: str) -> None:
    """The window grows with its text, through a function that the app finds in Qt by name."""
    usual = window.width()
    window.desktop.press("ctrl+equal")
    wait_for("the window to grow", lambda: window.width() > usual * 1.05)
    window.see_title(title)
    window.photograph("larger text")
    window.desktop.press("ctrl+0")
    wait_for("the window to shrink", lambda: 0 < window.width() < usual * 1.05)
    window.see_title(title)
    print("It made the text larger and smaller, without reopening.")


def double_clicks(window: Window, hero: str) -> None:
    """First with the app closed, and then with its window open."""
    app = window.app
    window.double_click(app.data / "library.wildshift")
    window.see_title(f"{hero} – library")
    (first,) = (each.pid for each in app.processes() if not each.is_worker)
    print(f"A double click on the library reopened it at {hero}.")

    campaign = app.add_earlier_library()
    window.double_click(campaign)
    window.see_title(f"{campaign.stem} – Wildshift")
    wait_for(
        "the first window to be the only one",
        lambda: [each.pid for each in app.processes() if not each.is_worker] == [first],
    )
    window.photograph("earlier library")
    print("A double click on an earlier release's library opened it in the same window.")
