import subprocess
import sys


def test_starting_a_command_loads_no_heavy_library():
    code = (
        "import sys, lares.cli.main; print(*{'numpy', 'pydantic', 'websockets', 'yaml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
