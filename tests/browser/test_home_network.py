"""A game with a friend as it is usually played: over plain HTTP, from an address that is not loopback."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

APART = ["unshare", "--user", "--map-root-user", "--net"]


def test_sharing_playing_checking_the_dice_and_a_restart_between_two_namespaces(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*APART, "true"]).returncode:
        pytest.skip("this system lets no user make a network namespace")
    variables = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    variables |= {"PYTHONPATH": str(Path(__file__).parents[1]), "PATH": f"{os.environ['PATH']}:/usr/sbin"}
    subprocess.check_call([*APART, sys.executable, "-m", "browser.home_network", tmp_path], env=variables)
