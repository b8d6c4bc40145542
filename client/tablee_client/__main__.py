import sys

from tablee_client.cli import main

sys.exit(main())
