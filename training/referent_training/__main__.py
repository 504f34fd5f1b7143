"""Reads the corpora, trains, tunes on dev and writes the model."""

import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from . import distillation, modelfile, nibbles, starts, stored, supervision
from .corpus import Document, Referent, TrainingError, marks_singletons, merge_same_texts
from .members import MemberScorer
from .modelfile import Provenance
from .network import Network, Scheme
from .options import CLONE, Corpus, parse
from .pretrained import Pretrained
from .sampler import Source
from .stored import Decision, Stored
from .subjects import SubjectScorer
from .trainer import Course, Settings, Trainer
from .tuning import tune

_LANGUAGES = {"en": "languages/english", "zh": "languages/chinese"}
# In log odds, for Java's `EntityFit`. All but the first were chosen on dev. That one costs 0.1
# there, and lets a first name outweigh a bare surname in a short text.
_ENTITY_FIT = "agreement=2, disagreement=-1.2, same-name=1, named=0.3, pronouns-only=-0.4"


def bundled(module: str) -> Path:
    return next((CLONE / module / "src/main/resources").rglob("*.model"))


def train(options: Namespace, corpora: list[Corpus]) -> None:
    referent = Referent([options.referent], options.lang, options.types)
    # Dev is read now too, so that a fault in it is found before the training.
    for corpus in corpora:
        if corpus.dev:
            referent.read(corpus.dev, corpus.scheme)
    texts = _read(referent, corpora)
    torch.manual_seed(options.seed)
    network, origin = _start(options, corpora, texts)
    if options.teacher:
        provenance, teacher = stored.read(options.teacher)
        course = _imitation(teacher.network, network)
        origin += [f"teacher: {each}" for each in provenance.corpora]
    else:
        course = _supervision(network, texts)
    # The pieces are never trained, so the layers can learn from them as they will be stored.
    table = network.encoder.pieces.weight
    table.copy_(nibbles.unpack(*nibbles.pack(table)))
    merged = zip(merge_same_texts(texts), corpora, strict=True)
    sources = [Source(documents, corpus.share) for documents, corpus in merged if documents]
    encoder_rate, head_rate = options.rates
    settings = Settings(
        options.steps,
        options.pieces_per_step,
        encoder_rate,
        head_rate,
        options.seed,
        options.bfloat16,
    )
    checkpoint = options.output.with_name(options.output.name + ".checkpoint")
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    trainer = Trainer(network, sources, settings)
    if checkpoint.exists():
        trainer.resume(checkpoint)
    trainer.train(course, checkpoint)
    export(options, corpora, network, origin)
    checkpoint.unlink()


def _supervision(network: Network, texts: list[list[Document]]) -> Course:
    labels = [own for documents in texts for text in documents for own in text.labels.values()]
    if any(own.members for own in labels):
        network.members = network.members or MemberScorer()
    if any(own.dropped for own in labels):
        network.subjects = network.subjects or SubjectScorer()
    return supervision.losses


def _imitation(model: Network, student: Network) -> Course:
    teacher = starts.from_network(model, student.schemes).requires_grad_(False)
    if teacher.schemes != student.schemes:
        raise TrainingError("the teacher knows other types of entity than its student")
    student.members = student.members or teacher.members
    return partial(distillation.losses, teacher)


def _read(referent: Referent, corpora: list[Corpus]) -> list[list[Document]]:
    texts, with_singletons = [], set()
    for corpus in corpora:
        noisy = corpus.first and bool(corpus.dev)
        documents = referent.read(
            corpus.train, corpus.scheme, noisy=noisy, unlabelled=not corpus.labelled
        )
        if marks_singletons(documents, corpus.scheme):
            with_singletons.add(corpus.scheme)
        elif corpus.scheme in with_singletons:
            for document in documents:
                document.labels[corpus.scheme].every_mention = False
        texts.append(documents)
    return texts


def _start(
    options: Namespace, corpora: list[Corpus], texts: list[list[Document]]
) -> tuple[Network, list[str]]:
    """The network, and what it has learned from so far."""
    every_text = [text for documents in texts for text in documents if text.words]
    schemes = []
    for corpus in (each for each in corpora if each.first):
        labels = [text.labels[corpus.scheme] for text in every_text if corpus.scheme in text.labels]
        types = {each for own in labels for each in own.types if each}
        schemes.append(Scheme(corpus.scheme, sorted(types), partial=not corpus.dev))
    if options.singletons_from:
        lender = [scheme.name for scheme in schemes].index(options.singletons_from)
        schemes[0] = replace(schemes[0], singletons_from=lender)
    if options.encoder:
        pretrained = Pretrained.read(options.encoder, options.lang, options.layers, options.frozen)
        network = starts.from_encoder(pretrained, schemes, every_text)
        origin = [f"pretrained encoder ({options.encoder_licence})"]
        if not options.scorers_from:
            return network, origin
        provenance, donor = stored.read(options.scorers_from)
        network = starts.with_scorers(network, donor.network, every_text, options.seed)
        return network, origin + [f"scorers: {each}" for each in provenance.corpora]
    module = f"en-{options.size or 'base'}" if options.lang == "en" else options.lang
    path = options.from_model or bundled(f"engines/weights/{module}")
    provenance, earlier = stored.read(path)
    if provenance.language != options.lang:
        raise TrainingError(f"{path}: the model is for --lang {provenance.language}")
    return starts.from_network(earlier.network, schemes), provenance.corpora


def export(options: Namespace, corpora: list[Corpus], network: Network, origin: list[str]) -> None:
    devs: dict[str, list[Path]] = {}
    for corpus in corpora:
        if corpus.dev:
            devs.setdefault(corpus.scheme, []).append(corpus.dev)
    _, analysis = modelfile.read(bundled(_LANGUAGES[options.lang]))
    model = Stored(network, analysis, dict.fromkeys(devs, (Decision(), Decision())))
    shape = network.encoder.shape
    settings = {
        "seed": str(options.seed),
        "steps": f"{options.steps} of {options.pieces_per_step} pieces",
        "rates": ", ".join(map(str, options.rates)),
        "layers": f"{shape.layers}, the first {shape.frozen} frozen",
        "entity fit": _ENTITY_FIT,
    }
    sources = [f"{'/'.join(each.train.resolve().parts[-2:])} ({each.licence})" for each in corpora]
    provenance = Provenance(
        stored.ENGINE,
        options.lang,
        ", ".join(devs),
        "default",
        [],
        list(dict.fromkeys(origin + sources)),
        settings,
    )
    untuned = options.output.with_name(options.output.name + ".untuned")
    modelfile.write(untuned, provenance, model.payload())
    referent = Referent([options.referent], options.lang)
    for scheme, own in devs.items():
        found = tune(referent, untuned, scheme, own, given=False)
        given = tune(referent, untuned, scheme, own[:1], given=True)
        model.decisions[scheme] = (found.decision, given.decision)
        settings[f"{scheme}: dev CoNLL F1"] = f"{found.conll:.2f}, given mentions {given.conll:.2f}"
        settings[f"{scheme}: threshold"] = (
            f"{found.decision.threshold:.2f}, given mentions {given.decision.threshold:.2f}"
        )
    modelfile.write(untuned, provenance, model.payload())
    for scheme, own in devs.items():
        referent.run("calibrate", str(untuned), *map(str, own), "--scheme", scheme)
    untuned.replace(options.output)
    print("\n".join(f"{name}: {value}" for name, value in settings.items()))


def main(arguments: list[str] | None = None) -> int:
    options, corpora = parse(arguments)
    # Tiny gradients would otherwise slow a CPU severalfold.
    torch.set_flush_denormal(True)
    if options.threads:
        torch.set_num_threads(options.threads)
    try:
        train(options, corpora)
    except (TrainingError, OSError) as error:
        print(f"referent_training: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
