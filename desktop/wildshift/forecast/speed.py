"""What changes when the kernel isn't compiled: fewer fights, and a line that says why."""

from wildshift.kernel import COMPILED

PLAIN_PYTHON_DIVISOR = 5


def affordable(fights: int) -> int:
    """How many fights to play by default, where the compiled kernel would play `fights`."""
    return fights if COMPILED else fights // PLAIN_PYTHON_DIVISOR


def slow_kernel_note() -> str:
    """Empty if the kernel is compiled."""
    if COMPILED:
        return ""
    return (
        "Fewer fights are played by default, because the fight kernel isn't compiled. "
        "Compiling it needs a C compiler: see Installing in the manual."
    )
