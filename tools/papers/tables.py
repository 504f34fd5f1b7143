"""The tables of docs/papers.md: the papers' own figures, and ours beside them."""

import re
import statistics

from experiments import Experiments, Report

# The first row is the heading, and its first cell names the table in the page.
Table = list[list[str]]

CORPORA = ("gum", "litbank")
SIGNIFICANT = 0.05
GIVEN = "--given-mentions --singletons"
END_TO_END = "--raw --singletons --match aligned"

PAPERS_TABLE_6 = ("75.76", "76.49", "77.07", "77.62", "79.81", "80.43", "80.86", "80.71", "81.79")
PAPERS_TABLE_1 = {"Heuristics": "83.0, 59.3, 69.2", "Parser": "62.7, 28.7, 39.4"}
PAPERS_TABLE_3 = {
    "Gold mentions": "78.0, 88.5, 82.9",
    "Baseline: one cluster": "80.9, 44.1, 57.1",
    "Baseline: noun phrase match": "50.9, 77.2, 61.3",
    "Heuristic mentions": "62.9, 77.1, 69.3",
    "Parser mentions": "42.5, 62.9, 50.7",
}
PAPERS_TABLE_4 = (66.9, 67.4, 67.8, 68.9, 69.0, 66.2, 69.0, 68.2, 69.2, 67.5, 68.4, 67.2, 69.3)


def every_table(runs: Experiments) -> list[Table]:
    return [
        *wang_and_ngai(runs.chinese("test")),
        chinese_readings(runs.chinese("dev")),
        english_tests(runs),
        *feature_study([runs.table_6(corpus)["steps"] for corpus in CORPORA]),
        distances(runs),
    ]


def english_tests(runs: Experiments) -> Table:
    def tested(name: str, flags: str, paper: str, metric: str, *keys: str) -> list[str]:
        ours = (figures(runs.test_scores(corpus, flags)[metric], *keys) for corpus in CORPORA)
        return [name, f"`{flags}`" if flags else "None", paper, *ours]

    def trained(name: str, paper: str, *keys: str) -> list[str]:
        ours = (", ".join(runs.training(corpus)[key] for key in keys) for corpus in CORPORA)
        return [name, "Printed by `train`", paper, *ours]

    prf = ("precision", "recall", "f1")
    return [
        ["Measure", "`FLAGS`", "Paper", "GUM", "LitBank"],
        tested("Table 4: B-cubed P, R, F", GIVEN, "88.3, 74.5, 80.8", "bcub", *prf),
        tested("Table 5: MUC P, R, F", GIVEN, "82.7, 69.9, 75.8", "muc", *prf),
        tested("Table 7: B-cubed P, R, F", END_TO_END, "84.9, 72.5, 78.2", "bcub", *prf),
        tested("Mention F1 by heads", END_TO_END, "90", "mentions", "f1"),
        tested("CoNLL F1, exact match", "", "", "conll", "f1"),
        trained("Anaphoricity accuracy, on dev", "About 82", "dev anaphoricity accuracy"),
        trained("Chosen rounds and threshold", "", "rounds", "threshold"),
    ]


def feature_study(studies: list[list[Report]]) -> tuple[Table, Table]:
    rows = list(zip(*studies, strict=True))
    features = [["Table 6: B-cubed F1", "Paper", "GUM", "LitBank"]]
    for paper, steps in zip(PAPERS_TABLE_6, rows, strict=False):
        features.append([steps[0]["name"], paper, *map(b_cubed, steps)])
    variants = [["The full system", "GUM", "Threshold", "LitBank", "Threshold"]]
    for number, steps in enumerate(rows[len(PAPERS_TABLE_6) - 1 :]):
        cells = (
            cell
            for step in steps
            for cell in (b_cubed(step, starred=number > 0), mean_threshold(step))
        )
        variants.append([steps[0]["name"] if number else "As in Table 6", *cells])
    return features, variants


def distances(runs: Experiments) -> Table:
    studies = {
        "GUM, whole": runs.table_6("gum"),
        "GUM in pieces": runs.table_6_on_pieces("gum"),
        "GUM in pieces; people, places and organizations only": runs.table_6_on_pieces("gum", True),
        "LitBank, whole": runs.table_6("litbank"),
        "LitBank in pieces": runs.table_6_on_pieces("litbank"),
    }
    table = [
        ["Change from adding distances", "Precision", "Recall", "F1"],
        ["The paper", "+0.86", "+2.96", "+2.19"],
    ]
    for name, study in studies.items():
        steps = {step["name"]: step for step in study["steps"]}
        after = steps["+ Distances"]
        before = steps[after["compared_with"]]
        precision, recall, f1 = (
            f"{after['bcub'][key] - before['bcub'][key]:+.2f}"
            for key in ("precision", "recall", "f1")
        )
        table.append([name, precision, recall, f1 + star(after)])
    return table


def wang_and_ngai(study: Report) -> list[Table]:
    def beside(title: str, papers: dict[str, str], rows: list[Report]) -> Table:
        return [[title, "Paper", "Here"]] + [
            [name, paper, figures(row, "recall", "precision", "f1") + star(row)]
            for (name, paper), row in zip(papers.items(), rows, strict=True)
        ]

    return [
        beside("Table 1: mention R, P, F", PAPERS_TABLE_1, study["detectors"]),
        beside("Table 3: MUC R, P, F", PAPERS_TABLE_3, study["systems"]),
        [["Table 4: MUC F without", "Paper", "Here"]]
        + [
            [row["name"], str(paper), figures(row, "f1") + star(row)]
            for paper, row in zip(PAPERS_TABLE_4, study["removals"], strict=True)
        ],
    ]


def chinese_readings(study: Report) -> Table:
    return [["Reading", "MUC R, P, F", "Pronouns that join a noun or name"]] + [
        [
            row["name"],
            figures(row, "recall", "precision", "f1") + star(row),
            row["note"].partition(" pronouns")[0],
        ]
        for row in study["readings"]
    ]


def figures(score: Report, *keys: str) -> str:
    return ", ".join(f"{score[key]:.1f}" for key in keys)


def b_cubed(step: Report, starred: bool = True) -> str:
    return f"{step['bcub']['f1']:.2f}" + (star(step) if starred else "")


def mean_threshold(step: Report) -> str:
    thresholds = re.findall(r"threshold (-?\d+)", step["settings"])
    return f"{statistics.mean(map(int, thresholds)):.1f}"


def star(row: Report) -> str:
    return " *" if row["p_value"] is not None and row["p_value"] < SIGNIFICANT else ""
