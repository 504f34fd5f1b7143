"""Cases that 0.1.0 got wrong stay mended. REFERENT_SHARED names the folder that has them."""

import json
import os
import runpy
from pathlib import Path

import pytest

# An int8 encoder rounds differently from one processor to another, which can tip a close case.
CLOSE_CASES = 3


def test_the_cases_that_hold_do_not_fall_back(clone, monkeypatch):
    if not os.environ.get("REFERENT_SHARED"):
        pytest.skip("REFERENT_SHARED is not set")
    shared = Path(os.environ["REFERENT_SHARED"]).resolve()
    lines = (shared / "user-cases.jsonl").read_text("utf-8").splitlines()
    listed = Path(__file__).with_name("holding-cases.txt").read_text("utf-8").splitlines()
    cases = [json.loads(lines[int(number) - 1]) for number in listed[1].split()]
    monkeypatch.chdir(clone)

    checked = runpy.run_path(str(shared / "check-cases"))["check"](cases)

    fallen = [(case["text"], faults) for case, faults in checked if faults]
    assert len(fallen) <= CLOSE_CASES, fallen
