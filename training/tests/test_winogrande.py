import random
import re

import pytest

from referent_training.augment.people import OCCUPATIONS
from referent_training.winogrande import with_a_pronoun


def converted(text, right, wrong, seed=1):
    def span(word):
        return list(re.search(word, text).span())

    return with_a_pronoun(text, [[span(right), span("_")], [span(wrong)]], random.Random(seed))


def mentions(document):
    return [[document["text"][start:end] for start, end in own] for own in document["clusters"]]


@pytest.mark.parametrize("seed", range(10))
def test_the_pronoun_joins_the_occupation_that_took_the_right_name(seed):
    document = converted("Ines paid Tomas, so _ was richer. Ines left.", "Tomas", "Ines", seed)

    (paid, pronoun), (payer, payer_again) = mentions(document)
    assert document["text"] == f"{payer} paid {paid}, so {pronoun} was richer. {payer_again} left."
    assert pronoun in ("he", "she")
    assert {payer.removeprefix("The "), paid.removeprefix("the ")} < set(OCCUPATIONS)


def test_the_gender_is_drawn_unless_the_sentence_shows_it():
    def pronouns(text):
        return {mentions(converted(text, "Ines", "Eva", seed))[0][1] for seed in range(20)}

    assert pronouns("Ines helped Eva because _ was kind.") == {"he", "she"}
    assert pronouns("Ines lent Eva her car because _ was kind.") == {"she"}


def test_things_and_objects_are_left_out():
    assert converted("The cup hit the vase, so _ broke.", "vase", "cup") is None
    assert converted("Ines met Eva, and we thanked _ warmly.", "Eva", "Ines") is None
