import json
import random
import subprocess

import pytest
import torch
from safetensors.torch import save_file
from tokenizers import ByteLevelBPETokenizer

from referent_training import modelfile, trainer
from referent_training.__main__ import bundled, main
from referent_training.options import CLONE

WOMEN, MEN = ["Ines", "Clara", "Maria"], ["Tomas", "Peter", "David"]
WORDS = [*WOMEN, *MEN, "met", "She", "They", "thanked", "him", "Rome", "."]
WIDTH = 32


def write_vocabulary(folder, family, words):
    if family == "bert":
        pieces = ["[UNK]", "[CLS]", "[SEP]", *sorted({word.lower() for word in words})]
        (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
        return len(pieces)
    tokenizer = ByteLevelBPETokenizer()
    text = [" " + " ".join(words)]
    tokenizer.train_from_iterator(text, min_frequency=1, special_tokens=["<s>", "</s>", "<unk>"])
    tokenizer.save_model(str(folder))
    return tokenizer.get_vocab_size()


def write_encoder(folder, family, words):
    """An untrained encoder of one layer."""
    folder.mkdir()
    sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_attention_heads": 2}
    config = {"model_type": family, "hidden_act": "gelu", "num_hidden_layers": 1, **sizes}
    torch.manual_seed(1)
    rows = {"word": write_vocabulary(folder, family, words), "position": 512, "token_type": 2}
    weights = {f"embeddings.{n}_embeddings.weight": torch.randn(r, WIDTH) for n, r in rows.items()}
    layer = "encoder.layer.0."
    dense = ["attention.output.dense", "intermediate.dense", "output.dense"]
    for name in [f"attention.self.{part}" for part in ("query", "key", "value")] + dense:
        weights[f"{layer}{name}.weight"] = torch.randn(WIDTH, WIDTH) / WIDTH
        weights[f"{layer}{name}.bias"] = torch.zeros(WIDTH)
    for name in ("embeddings", layer + "attention.output", layer + "output"):
        weights[f"{name}.LayerNorm.weight"] = torch.ones(WIDTH)
        weights[f"{name}.LayerNorm.bias"] = torch.zeros(WIDTH)
    (folder / "config.json").write_text(json.dumps(config))
    save_file(weights, folder / "model.safetensors")


def document(rng):
    names = [rng.choice(WOMEN), rng.choice(MEN)]
    order = rng.sample([0, 1], 2)
    sentences = [[names[order[0]], "met", names[order[1]], "."], ["She", "thanked", "him", "."]]
    if rng.random() < 0.4:
        sentences[1] = ["They", "thanked", "Rome", "."]
        group = {"groups": [{"cluster": 2, "members": [0, 1]}]}
        clusters = [[[0, 0]], [[2, 2]], [[4, 4]]]
        return json.dumps({"sentences": sentences, "clusters": clusters, **group}) + "\n"
    clusters = [[[2 * order.index(i)] * 2, [4 + 2 * i] * 2] for i in (0, 1)]
    return json.dumps({"sentences": sentences, "clusters": clusters}) + "\n"


def entities(model, text):
    command = [CLONE / "referent", "resolve", "--model", model, "--to", "jsonl"]
    result = json.loads(subprocess.check_output(command, input=text, text=True))
    return [
        [mention["text"] for mention in entity["mentions"]] + entity.get("members", [])
        for entity in result["entities"]
    ]


@pytest.fixture
def corpus(tmp_path):
    rng = random.Random(1)
    path = tmp_path / "corpus.jsonl"
    path.write_text("".join(document(rng) for _ in range(20)))
    return [str(path), "--dev", str(path), "--pieces-per-step", "20", "--threads", "1"]


@pytest.mark.parametrize("family", ["bert", "roberta"])
def test_a_run_that_is_cut_off_resumes_and_java_loads_its_model(
    family, corpus, tmp_path, monkeypatch, capsys
):
    write_encoder(tmp_path / family, family, WORDS)
    model = tmp_path / "own.model"
    arguments = [*corpus, "--encoder", str(tmp_path / family), "--steps", "150", "-o", str(model)]
    save = trainer.Trainer._save

    def save_and_stop(self, checkpoint):
        save(self, checkpoint)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer.Trainer, "_save", save_and_stop)
        main(arguments)
    assert main(arguments) == 0

    assert "going on from step 100" in capsys.readouterr().err
    assert entities(model, "Peter met Clara. She thanked him.") == [
        ["Peter", "him"],
        ["Clara", "She"],
    ]
    assert entities(model, "Maria met David. They thanked Rome.") == [
        ["Maria"],
        ["David"],
        ["They", 0, 1],
    ]
    provenance, _ = modelfile.read(model)
    assert "weakest-link=" in provenance.settings["gum: confidence"]


def test_a_student_learns_from_its_teacher_what_no_label_shows(corpus, tmp_path):
    write_encoder(tmp_path / "bert", "bert", WORDS)
    raw, model = tmp_path / "raw.jsonl", tmp_path / "student.model"
    texts = [f"{man} met {woman}. She thanked him." for man in MEN for woman in WOMEN]
    raw.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    wrong = tmp_path / "wrong.jsonl"
    wrong.write_text(json.dumps({"text": texts[0], "clusters": [[[0, 5], [16, 19]]]}))
    student = ["--encoder", str(tmp_path / "bert"), "--steps", "40"]
    small = str(bundled("engines/weights/en-small"))
    teacher = ["--teacher", small, "--scorers-from", small, "--raw", str(raw), "9", ""]

    assert main([str(wrong), *corpus[1:], *student, *teacher, "-o", str(model)]) == 0

    assert entities(model, "Peter met Clara. She thanked him.") == [
        ["Peter", "him"],
        ["Clara", "She"],
    ]


def test_a_faulty_corpus_gets_one_line(corpus, tmp_path, capsys):
    (tmp_path / "corpus.jsonl").write_text("{broken\n")

    assert main([*corpus, "-o", str(tmp_path / "own.model")]) == 1
    assert "corpus.jsonl:1: broken JSON" in capsys.readouterr().err
