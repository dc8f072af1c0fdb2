"""Drives the real window at random, off screen and in a scratch folder, and reports any fault.

    python tests/random_driving/drive.py --seed 7 --steps 2000

A seed takes the same steps each time, unless it is `--hasty`.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import sandbox


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--kind", help="keep coming back to entries of this kind, such as fight")
    parser.add_argument("--hasty", action="store_true", help="don't wait for forecasts or saving")
    parser.add_argument("--verbose", action="store_true", help="print every step")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="wildshift-") as folder:
        scratch = Path(folder).resolve()
        with sandbox.confined_to(scratch, options.seed):
            from driver import Driver  # It imports the app, which must find the sandbox in place.

            return Driver(scratch, options).run()


if __name__ == "__main__":
    sys.exit(main())
