#!/usr/bin/env python3
"""Measures --luck under eaai rules: the games that it saves, and how often its intervals cover.

    bench/luck.py [PROGRAM]
"""

import json
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "build/upcard"
SAVING = [
    ("simple", "baseline"),
    ("memory", "lurker"),
    ("patient", "eager"),
    ("eager", "baseline"),
    ("lurker", "simple"),
    ("champion", "baseline"),
    ("champion", "eager"),
    ("champion", "champion:version=1"),
]
COVERAGE = [("simple", "baseline"), ("random", "simple"), ("patient", "baseline")]
MATCHES, SHORT = 1000, 20
SEED = 50_000


def first_bot(bots: tuple[str, str], games: int, seed: int, *flags: str) -> Any:
    command = [PROGRAM, "gin", "match", *bots, f"--games={games}", f"--seed={seed}", *flags]
    printed = subprocess.run([*command, "--rules=eaai", "--json"], capture_output=True, check=True)
    return json.loads(printed.stdout)["bots"][0]


def width(figures: Any) -> float:
    return float(figures["ci95"][1] - figures["ci95"][0])


def measure_coverage(bots: tuple[str, str]) -> None:
    def short(seed: int) -> Any:
        return first_bot(bots, SHORT, seed, "--luck", "--threads=1")["adjusted"]

    truth = first_bot(bots, 100_000, SEED)["win_rate"]
    with ThreadPoolExecutor(2) as pool:
        matches = list(pool.map(short, range(SEED + 1, SEED + 1 + MATCHES)))
    rates = [each["win_rate"] for each in matches]
    covered = sum(each["ci95"][0] <= truth <= each["ci95"][1] for each in matches) / MATCHES
    print(
        f"{' v '.join(bots)}: long run {truth:.2%}, mean adjusted {statistics.mean(rates):.2%} "
        f"± {1.96 * statistics.stdev(rates) / MATCHES**0.5:.2%}, covered {covered:.1%}",
        flush=True,
    )


if __name__ == "__main__":
    for pairing in SAVING:
        bot = first_bot(pairing, 2000, SEED - 1, "--luck")
        share = (width(bot["adjusted"]) / width(bot)) ** 2
        print(f"{' v '.join(pairing)}: needs {share:.2f} of the games", flush=True)
    for pairing in COVERAGE:
        measure_coverage(pairing)
