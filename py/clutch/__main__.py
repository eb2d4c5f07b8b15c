import sys

from clutch.cli import main

sys.exit(main())
