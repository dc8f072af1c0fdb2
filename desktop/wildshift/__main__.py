import sys

from wildshift.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # In the frozen app, a forecast's workers start as this same program.
    sys.exit(main())
