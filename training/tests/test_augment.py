import random

import pytest
import torch

from referent_training.augment import Augmenter
from referent_training.augment.chinese_names import ChineseNames
from referent_training.augment.dropping import with_subjects_dropped
from referent_training.augment.near_names import with_near_names
from referent_training.augment.people import People
from referent_training.augment.substitutes import Substitutes
from referent_training.augment.typing_habits import respaced
from referent_training.corpus import Document, Labels
from referent_training.loss import crossing, overlapping
from referent_training.spans import LONGEST_MENTION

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


def test_a_span_overlaps_a_marked_one_if_they_share_a_word():
    truth = torch.zeros(6, LONGEST_MENTION)
    truth[2, 1] = 1

    assert overlapping(truth)[:, 0].tolist() == [False, False, True, True, False, False]
    assert overlapping(truth)[0, :3].tolist() == [False, False, True]


def chinese(marked):
    text = document(marked, ["person"] * 3)
    for index, word in enumerate(text.words):
        named = any(first <= index <= last for first, last in text.labels["gum"].entity_of)
        tag = "PN" if word in "他她" else "NR" if named else "VV"
        text.clues[index] = ["shape=h1", f"tag={tag}", "relation=nsubj", "class=PER", "name="]
        text.sentences[index] = text.words[:index].count("。")
    text.labels["gum"].dropped = {}
    return text


MEETING = chinese("王+建+国/0 见 李+芳/1 。 他/0 叫 她/1 小+李/1 。 她/1 笑 了 。")


def test_a_chinese_name_keeps_its_gender_and_its_short_form():
    names = ChineseNames([chinese("赵+志+强/0 他/0 周+梅/1 她/1 吴+刚/2 他/2")])

    found = {tuple(mentions(names.renamed(MEETING, random.Random(n)))) for n in range(20)}

    assert ("赵 志 强", "周 梅", "他", "她", "小 周", "她") in found
    assert all(each[1][0] == each[4][-1] and each[1][-1] == "梅" for each in found)


def test_only_a_pronoun_that_opens_a_sentence_is_dropped_and_its_gap_keeps_its_entity():
    texts = [with_subjects_dropped(MEETING, random.Random(seed)) for seed in range(20)]

    gaps = {(t.words[at], e) for t in texts for at, e in t.labels["gum"].dropped.items()}
    shortest = min(texts, key=lambda text: len(text.words))

    assert gaps == {("叫", 0), ("笑", 1)}
    assert mentions(shortest) == ["王 建 国", "李 芳", "她", "小 李"]


def test_a_substitute_is_of_the_same_kind_and_stands_wherever_its_word_did():
    substitutes = Substitutes([DEAL])

    texts = [substitutes.put_into(DEAL, random.Random(seed)).words for seed in range(40)]

    assert len({words[3] for words in texts}) > 1
    assert all(words[3] == words[11] and words[3].istitle() for words in texts)
