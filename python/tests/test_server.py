import pickle
import socket
import subprocess
import sys

import pytest

from referent import DocumentError, OptionError, ReferentError, Resolver

TEXTS = [
    "🙂 Norvik Corporation makes pumps in Oslo.",
    "Last year, Norvik Corp. sold pumps. It grew.",
]
TOKEN = "open-sesame"


@pytest.fixture(scope="module")
def url():
    flags = ["--port=0", "--engine=pairwise", "--max-chars=2000", f"--token={TOKEN}"]
    program = [sys.executable, "-m", "referent", "serve", *flags]
    with subprocess.Popen(program, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stderr if "listening on" in line).split()[-1]
        finally:
            process.terminate()


@pytest.fixture
def remote(url, monkeypatch, tmp_path):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    return Resolver(url=url + "/", token=TOKEN, style="annotate")


def test_a_server_answers_as_the_child_process_does_and_needs_no_java(resolver, remote):
    local = list(resolver.rewrite_all(TEXTS * 10, style="annotate"))

    assert list(remote.rewrite_all(TEXTS * 10)) == local
    assert remote.resolve(TEXTS[0], singletons=True) == resolver.resolve(TEXTS[0], singletons=True)
    assert remote.render(TEXTS[1], to="conll") == resolver.render(TEXTS[1], to="conll")
    earlier = resolver.link({"a": TEXTS[0]})
    assert remote.link(TEXTS[1:], extend=earlier) == resolver.link(TEXTS[1:], extend=earlier)


def test_a_bad_document_fails_alone(remote):
    results = list(remote.resolve_all([{"text": 1}, "x" * 2001, "Hi"], errors="return"))

    assert [type(result) for result in results[:2]] == [DocumentError] * 2
    assert (results[0].cause, results[2].text) == ("'text' must be a string", "Hi")


def test_wrong_settings_fail_at_once(url):
    with pytest.raises(ReferentError, match="token"):
        Resolver(url=url)
    with pytest.raises(OptionError, match="unknown engine"):
        Resolver(url=url, token=TOKEN, engine="x")
    with pytest.raises(OptionError, match="only the server can set max_chars"):
        Resolver(url=url, token=TOKEN, max_chars=5)
    with pytest.raises(OptionError, match="http://"):
        Resolver(url=url.removeprefix("http://"))


def test_a_stopped_server():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ReferentError, match=r"no answer from http.*refused"):
            Resolver(url=f"http://127.0.0.1:{unheard.getsockname()[1]}")


def test_a_copy_keeps_the_token_and_does_not_show_it(remote):
    copy = pickle.loads(pickle.dumps(remote))
    remote.close()

    assert copy.resolve("Hi").text == "Hi"
    assert TOKEN not in repr(copy)
    with pytest.raises(ReferentError, match="closed"):
        remote.resolve("Hi")
