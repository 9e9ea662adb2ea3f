import sys

from lares.runtime.trouble import Trouble

match sys.argv[1:]:
    # As a warden starts a service. Without the other commands loaded, each is 4 MB smaller.
    case ["run", name] if name.isalpha():
        from lares.cli.launch import become

        try:
            become(name)
        except Trouble as trouble:
            sys.exit(f"lares: {trouble}")
    case _:
        from lares.cli.main import main

        main()
