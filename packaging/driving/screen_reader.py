"""What the window shows, read as a screen reader reads it: over AT-SPI, by role and name."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import DBusConnection
from jeepney.wrappers import unwrap_msg

from driving.desktop import PATIENCE

ACCESSIBLE = "org.a11y.atspi.Accessible"
STATES = {"active": 1, "enabled": 8, "focused": 12, "showing": 25}
"""Each one's bit."""
LONG_LISTS = {"list", "table", "tree", "tree table"}


@dataclass(frozen=True)
class Widget:
    role: str
    name: str
    description: str
    states: frozenset[str]
    centre: tuple[int, int]


def showing(bus: DBusConnection) -> list[Widget]:
    """Each window comes before its contents."""
    names = _call(bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames")
    programs = (name for name in names if name.startswith(":") and name != bus.unique_name)
    root = "/org/a11y/atspi/accessible/root"
    return [widget for program in programs for widget in _within(bus, program, root)]


def _within(bus: DBusConnection, program: str, parent: str) -> Iterator[Widget]:
    # An error means that the widget, or the whole app, has gone since it was listed.
    with suppress(DBusErrorResponse):
        for _, path in _call(bus, program, parent, f"{ACCESSIBLE}.GetChildren"):
            if widget := _read(bus, program, path):
                yield widget
                if widget.role not in LONG_LISTS:
                    yield from _within(bus, program, path)


def _read(bus: DBusConnection, program: str, path: str) -> Widget | None:
    def text(name: str) -> str:
        get = "org.freedesktop.DBus.Properties.Get"
        return str(_call(bus, program, path, get, "ss", ACCESSIBLE, name)[1])

    bits = _call(bus, program, path, f"{ACCESSIBLE}.GetState")[0]
    states = frozenset(state for state, bit in STATES.items() if bits >> bit & 1)
    if "showing" not in states:
        return None
    role = _call(bus, program, path, f"{ACCESSIBLE}.GetRoleName")
    x, y, width, height = _call(bus, program, path, "org.a11y.atspi.Component.GetExtents", "u", 0)
    return Widget(
        role, text("Name"), text("Description"), states, (x + width // 2, y + height // 2)
    )


def _call(
    bus: DBusConnection, program: str, path: str, method: str, types: str = "", *values: object
) -> Any:
    interface, _, name = method.rpartition(".")
    message = new_method_call(DBusAddress(path, program, interface), name, types or None, values)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=PATIENCE))[0]
