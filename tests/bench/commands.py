"""How many commands are understood with no LLM, and how many cause a wrong action."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from tests.bench import commands_ohf, commands_own, commands_rules, commands_states


def table(title, verdicts, verbose):
    print(f"\n## {title}\n\n| Set | Cases | Right | Wrong actions | Doing nothing |\n|---|---|---|---|---|")
    sets, misses = defaultdict(Counter), []
    for name, right, wrong, idle, note in verdicts:
        sets[name].update(cases=1, right=right, wrong=wrong, idle=idle)
        if wrong or (verbose and not right):
            misses.append(f"{'WRONG' if wrong else 'missed'} {name}: {note}")
    for name, n in sets.items():
        share = f"{n['right']} ({n['right'] / n['cases']:.1%})"
        print(f"| {name} | {n['cases']} | {share} | {n['wrong']} | {n['idle']} |")
    print("", *misses, sep="\n")
    return sets


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that holds commands/cases.jsonl")
    parser.add_argument("--misses", action="store_true", help="list every miss")
    parser.add_argument("--no-ohf", action="store_true", help="leave out the coverage of OHF's sentences")
    args = parser.parse_args()
    sets = table("Our own sentences (model-labelled)", commands_own.verdicts(), args.misses)
    sets |= table("Rules (model-labelled)", commands_rules.verdicts(), args.misses)
    if args.data:
        folder = args.data / "commands" if (args.data / "commands").is_dir() else args.data
        if not (folder / "cases.jsonl").is_file():
            parser.error(f"There is no cases.jsonl in {folder}.")
        sets |= table("By resulting states", commands_states.verdicts(folder), args.misses)
        if not args.no_ohf:
            commands_ohf.report(folder / "ohf", args.misses)
    mini = sets.get("assist-mini")
    if any(n["wrong"] for n in sets.values()) or (mini and mini["right"] < 0.95 * mini["cases"]):
        raise SystemExit("Below the bar: 95% of assist-mini, and no wrong action in any set.")


if __name__ == "__main__":
    main()
