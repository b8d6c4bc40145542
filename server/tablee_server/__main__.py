import sys

from tablee_server.cli import main

sys.exit(main())
