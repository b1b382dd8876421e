"""Runs the benchmarks of docs/performance.md, each against a newly started server."""

import argparse
from importlib import import_module

from tests.benchmarks.server import data_folder, serving

BENCHMARKS = [
    "versus_kubernetes",
    "playground",
    "lessons",
    "figures",
    "next_question",
    "painting",
    "scaling",
    "what_ifs",
    "large_export",
    "limits",
    "sign_in",
    "hall",
    "votes",
    "generated_quiz",
    "hand_in",
    "gradebook",
    "generator",
]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}; all by default")
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {', '.join(unknown)}")
    with data_folder():
        for name in names:
            print(f"\n== {name}", flush=True)
            with serving() as server:
                import_module(f"tests.benchmarks.{name}").run(server)


if __name__ == "__main__":
    main()
