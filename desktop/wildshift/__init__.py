"""Wildshift: roll up characters, build encounters, and see the odds under your house rules.

The public interface is the command line, the file formats and the names in `__all__`.
"""

from wildshift.errors import WildshiftError

__version__ = "0.2.0"
__all__ = ["WildshiftError", "__version__"]
