import random

import pytest
import torch

from referent_training.augment import Augmenter
from referent_training.augment.near_names import with_near_names
from referent_training.augment.people import People
from referent_training.augment.typing_habits import respaced
from referent_training.corpus import Document, Labels
from referent_training.loss import crossing

GENDERS = {"Ines": "FEMALE", "Tomas": "MALE"}


def document(marked, types):
    """A mention's words are joined by + and followed by / and its entity."""
    words, entity_of = [], {}
    for part in marked.split():
        text, _, entity = part.partition("/")
        if entity:
            entity_of[len(words), len(words) + text.count("+")] = int(entity)
        words += text.split("+")
    clues = [
        [
            "shape=x",
            "tag=NNP" if word[0].isupper() else "tag=NN",
            "relation=dep",
            "class=person",
            f"name={GENDERS.get(word, 'UNKNOWN')}",
        ]
        for word in words
    ]
    size, labels = len(words), {"gum": Labels(entity_of, types)}
    return Document("", words, [True] * size, clues, [0] * size, *[[-1] * size] * 3, labels)


def mentions(text):
    marked = text.labels["gum"].entity_of
    return [" ".join(text.words[first : last + 1]) for first, last in sorted(marked)]


DEAL = document(
    "Norvik+Software/0 sued Talo/1 , and Ines+Varga/2 says it/0 beat Talo/1 and Tomas+Reed/3 .",
    ["organization", "organization", "person", "person"],
)


@pytest.mark.parametrize("seed", range(20))
def test_near_names_share_a_word_but_differ_and_each_entity_keeps_one(seed):
    firm, rival, woman, pronoun, rival_again, man = mentions(
        with_near_names(DEAL, random.Random(seed))
    )

    assert set(firm.split()) & set(rival.split()) or woman.split()[1] == man.split()[1]
    assert len({firm, rival, woman, man}) == 4
    assert (pronoun, rival_again) == ("it", rival)


def test_a_name_with_a_short_form_is_left_alone():
    text = document("Norvik+Software/0 sued Talo/1 , and Norvik/0 won", ["organization"] * 2)

    assert with_near_names(text, random.Random(1)) is text


def test_swapping_genders_keeps_names_and_pronouns_in_agreement():
    text = document("Ines/0 says she/0 saw Tomas/1 and him/1", ["person"] * 2)

    swapped = People([text]).renamed(text, random.Random(1), swap=True)

    assert mentions(swapped) == ["Tomas", "he", "Ines", "her"]


@pytest.mark.parametrize("seed", range(20))
def test_any_variation_keeps_the_columns_aligned(seed):
    varied = Augmenter([DEAL]).vary(DEAL, random.Random(seed))

    columns = (varied.spaced, varied.clues, varied.sentences, varied.speakers, varied.quoted_by)
    assert {len(column) for column in columns} == {len(varied.words)}
    assert mentions(varied)[3] == "it"


def test_bare_tokens_get_the_spaces_of_running_text():
    text = respaced(document("Ines 's van ( red ) did n't start .", []))

    typed = "".join(" " * space + word for word, space in zip(text.words, text.spaced, strict=True))
    assert typed == " Ines's van (red) didn't start."


def test_only_spans_that_cross_a_marked_one_are_known_to_be_no_mention():
    truth = torch.zeros(4, 48)
    truth[1, 1] = 1

    assert crossing(truth)[:, :2].nonzero().tolist() == [[0, 1], [2, 1]]
