import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

from referent import DocumentError


def numbered(number):
    return f"Ines sang {number} songs. She left." + " Rain fell." * (number % 7 * 5)


def test_results_come_in_order(resolver):
    texts = [numbered(number) for number in range(100)]

    assert [result.text for result in resolver.resolve_all(iter(texts))] == texts


def test_an_endless_iterator_is_read_only_a_little_ahead(resolver):
    numbers = itertools.count()
    results = resolver.rewrite_all(map(numbered, numbers))
    first = list(itertools.islice(results, 3))

    assert first[2].text.startswith("Ines sang 2 songs. Ines left.")
    assert next(numbers) < 50
    assert resolver.resolve("Hi").text == "Hi"
    assert next(results).resolution.text == numbered(3)


def test_long_documents_are_read_less_far_ahead(resolver):
    numbers = itertools.count()
    padded = ({"text": "Hi", "number": number, "pad": "x" * 3_000_000} for number in numbers)
    next(resolver.resolve_all(padded))

    assert next(numbers) <= 3


def test_a_bad_document_raises_with_its_index(resolver):
    results = resolver.resolve_all(["Hi", {"text": 1}, "Ho"])

    assert next(results).text == "Hi"
    with pytest.raises(DocumentError, match=r"^document 1: 'text' must be a string$"):
        next(results)


def test_bad_documents_can_be_returned_in_their_place(resolver):
    documents = [float("nan"), "Hi", {}, {"text": "Hi", "options": {"lang": "x"}}, "Ho"]
    results = list(resolver.resolve_all(documents, errors="return"))

    assert [r.index if isinstance(r, DocumentError) else r.text for r in results] == [
        *(0, "Hi", 2, 3, "Ho")
    ]


def test_what_was_read_before_an_iterator_failed_is_not_lost(resolver):
    def texts():
        yield from ("Hi", "Ho")
        raise OSError("the disk is gone")

    seen = []
    with pytest.raises(OSError, match="the disk is gone"):
        for result in resolver.resolve_all(texts()):
            seen.append(result.text)

    assert seen == ["Hi", "Ho"]


def test_an_iterator_may_use_the_resolver_itself(resolver):
    rewritten = (result.text for result in resolver.rewrite_all(["Ines sang. She left."] * 40))

    assert {result.text for result in resolver.resolve_all(rewritten)} == {"Ines sang. Ines left."}


def test_threads_get_their_own_results(resolver):
    def work(first):
        texts = [numbered(first + number) for number in range(5)]
        streamed = list(resolver.resolve_all(texts))
        return [r.text for r in streamed] == texts and streamed == list(
            map(resolver.resolve, texts)
        )

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(work, range(0, 80, 5)))


def test_the_progress_bar(resolver, capsys):
    list(resolver.resolve_all(["Hi", "Ho"]))
    assert capsys.readouterr() == ("", "")

    list(resolver.resolve_all(["Hi", "Ho"], progress=True))
    assert "2 of 2" in capsys.readouterr().err
