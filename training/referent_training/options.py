"""The command's arguments."""

import argparse
from dataclasses import dataclass
from pathlib import Path

CLONE = Path(__file__).resolve().parents[2]
_EXAMPLE = "example: python -m referent_training train.jsonl --dev dev.jsonl -o own.model"
# The rates that suit a pretrained encoder would undo what a finished model knows.
_RATES_FROM_AN_ENCODER = (2e-4, 8e-4)
_RATES_FROM_A_MODEL = (4e-5, 2e-4)


@dataclass(frozen=True)
class Corpus:
    """A corpus has a dev split, unless it is partly labelled."""

    scheme: str
    train: Path
    dev: Path | None
    share: float
    licence: str
    first: bool = True
    labelled: bool = True


def _positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m referent_training",
        description="Trains a model for Referent's neural engine, by default from the bundled one.",
        epilog=_EXAMPLE,
    )
    add = parser.add_argument
    add("train", type=Path, help="JSON Lines, or any other corpus that referent reads")
    add("--dev", type=Path, required=True, help="the corpus to choose thresholds on")
    add("-o", "--output", type=Path, required=True, help="the model file to write")
    add("--lang", choices=("en", "zh"), default="en")
    add("--scheme", help="what the corpus marks; default: gum, or general for Chinese")
    add("--licence", default="unstated", help="the corpus's licence, for the model to record")
    also = ("SCHEME", "TRAIN", "DEV", "SHARE", "LICENCE")
    add("--also", nargs=5, metavar=also, action="append", default=[], help="one more scheme")
    partial = ("NAME", "TRAIN", "SHARE", "LICENCE")
    add("--partial", nargs=4, metavar=partial, action="append", default=[], help="partial labels")
    add("--more", nargs=5, metavar=also, action="append", default=[], help="more of a scheme")
    add("--singletons-from", metavar="SCHEME", help="the scheme that teaches them to the first")
    add("--types", type=Path, help="a folder of LitBank's .ann files")
    add("--size", choices=("base", "small"), help="the bundled English model; default: base")
    start = parser.add_mutually_exclusive_group().add_argument
    start("--from-model", type=Path, help="a neural model to go on from")
    start("--encoder", type=Path, help="a folder with a BERT or RoBERTa to start afresh from")
    add("--scorers-from", type=Path, help="a neural model whose scorers the encoder starts with")
    add("--teacher", type=Path, help="a neural model to learn from, in place of the labels")
    raw = ("TEXT", "SHARE", "LICENCE")
    add("--raw", nargs=3, metavar=raw, action="append", default=[], help="more for the teacher")
    add("--encoder-licence", default="unstated", help="its name and licence, to record")
    add("--layers", type=_positive, help="how many of the encoder's layers to keep; default: all")
    add("--frozen", type=int, default=0, help="how many of those not to train")
    add("--steps", type=_positive, default=300, help="default: %(default)s")
    add("--pieces-per-step", type=_positive, default=1200, help="default: %(default)s")
    add("--rates", nargs=2, type=float, metavar=("ENCODER", "HEADS"), help="peak learning rates")
    add("--seed", type=int, default=1)
    add("--bfloat16", action="store_true", help="several times faster on a CPU that has it")
    add("--threads", type=_positive, help="default: one for each core")
    add("--referent", default=str(CLONE / "referent"), help="the referent command")
    return parser


def parse(arguments: list[str] | None) -> tuple[argparse.Namespace, list[Corpus]]:
    parser = _parser()
    options = parser.parse_args(arguments)
    options.rates = options.rates or (
        _RATES_FROM_AN_ENCODER if options.encoder else _RATES_FROM_A_MODEL
    )
    scheme = options.scheme or ("gum" if options.lang == "en" else "general")
    corpora = [Corpus(scheme, options.train, options.dev, 1, options.licence)]
    try:
        corpora += [Corpus(n, Path(t), Path(d), float(s), by) for n, t, d, s, by in options.also]
        corpora += [Corpus(n, Path(t), None, float(s), by) for n, t, s, by in options.partial]
        corpora += [
            Corpus(n, Path(t), Path(d), float(s), by, False) for n, t, d, s, by in options.more
        ]
        corpora += [
            Corpus(scheme, Path(t), None, float(s), by, False, False) for t, s, by in options.raw
        ]
    except ValueError:
        parser.error("SHARE is a number: the words read from that corpus for each word of TRAIN")
    if any(corpus.share <= 0 for corpus in corpora):
        parser.error("SHARE must be more than 0")
    schemes = [corpus.scheme for corpus in corpora if corpus.first]
    if len(set(schemes)) < len(schemes):
        parser.error("each corpus needs a name of its own")
    if any(corpus.scheme not in schemes for corpus in corpora):
        parser.error(f"--more needs one of the schemes {', '.join(schemes)}")
    if options.singletons_from not in (None, *schemes[1:]):
        parser.error("--singletons-from needs a scheme of --also")
    for flag in ("layers", "frozen", "scorers_from"):
        if getattr(options, flag) and not options.encoder:
            parser.error(f"--{flag.replace('_', '-')} needs --encoder")
    if options.raw and not options.teacher:
        parser.error("--raw needs --teacher")
    if options.size and (options.encoder or options.from_model):
        parser.error(
            "--size chooses a bundled model, so it conflicts with --encoder and --from-model"
        )
    return options, corpora
