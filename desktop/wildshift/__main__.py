import sys

from wildshift.cli import main

sys.exit(main())
