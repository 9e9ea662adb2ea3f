"""Runs `faults_apart.py` where it can do no harm: in namespaces with no way out."""

import sys
from pathlib import Path

from tests.rig.isolation import run_apart
from tests.rig.soak import cache_downloads


def test_the_hub_survives_with_no_internet_a_full_disk_and_harmed_processes(tmp_path, request):
    cache_downloads(tmp_path / "first_start")
    tests = Path(__file__).with_name("faults_apart.py")
    command = [sys.executable, "-m", "pytest", "-x", "--tb=short", f"--basetemp={tmp_path / 'apart'}", tests]
    assert run_apart(*command, cwd=request.config.rootpath) == 0
