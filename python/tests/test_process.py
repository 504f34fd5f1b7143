"""The life of the child process. Every wait has a limit only so that a fault cannot hang."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil
import pytest

from referent import DocumentError, ReferentError, Resolver

TEXT, REWRITTEN = "Ines sang. She left.", "Ines sang. Ines left."
LONG = "Ines met Tomas at the mill. She thanked him. " * 100_000
# With these, LONG would keep a thread busy for many times our patience.
SLOW = {"engine": "neural", "size": "small"}
PATIENCE = 60


def started(**options):
    before = set(psutil.Process().children())
    resolver = Resolver(engine="pairwise", **options)
    (java,) = set(psutil.Process().children()) - before
    return resolver, java


def assert_ends(process):
    """An orphan stays a zombie where nothing reaps it."""
    with suppress(psutil.NoSuchProcess):
        for _ in range(PATIENCE * 10):
            if process.status() == psutil.STATUS_ZOMBIE:
                return
            with suppress(psutil.TimeoutExpired):
                process.wait(0.1)
        pytest.fail("Java is still running")


@contextmanager
def script(code):
    """Runs it with `resolver` and `LONG`, in a process group of its own as a shell would."""
    head = f"""
        import os, signal, sys
        from referent import Resolver
        # Tests that run in the background inherit an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        resolver = Resolver(engine="pairwise", threads=1)
        LONG = {LONG[:45]!r} * 100_000
    """
    program = [sys.executable, "-u", "-c", textwrap.dedent(head) + textwrap.dedent(code)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(program, **pipes, text=True, start_new_session=True) as python:
        try:
            assert python.stdout.readline() == "ready\n", python.stderr.read()
            children = psutil.Process(python.pid).children()
            (java,) = (child for child in children if child.name() == "java")
            yield python, java
        finally:
            python.kill()


def test_closing_ends_java_and_the_calls_under_way():
    resolver, java = started()

    def long_then_close():
        yield LONG
        resolver.close()

    with pytest.raises(ReferentError, match="closed"):
        list(resolver.resolve_all(long_then_close()))
    assert not java.is_running()
    with pytest.raises(ReferentError, match="closed"):
        resolver.resolve(TEXT)
    resolver.close()


def test_a_forgotten_resolver_ends_java():
    resolver, java = started()
    del resolver
    gc.collect()

    assert_ends(java)


def test_python_exits_quietly_with_work_in_hand():
    code = """
        results = resolver.resolve_all(["Hi", LONG])
        next(results)
        print("ready")
        input()
    """
    with script(code) as (python, java):
        assert python.communicate("\n", PATIENCE) == ("", "")
        assert python.returncode == 0
        assert_ends(java)


def test_a_busy_java_ends_with_a_killed_python_even_if_a_fork_lives_on():
    code = """
        def documents():
            yield LONG
            if os.fork() == 0:
                print("ready")
                sys.stdin.read()
                os._exit(0)
        list(resolver.resolve_all(documents()))
    """
    with script(code) as (python, java):
        python.kill()
        assert_ends(java)


def test_ctrl_c_stops_the_work_and_spares_java():
    code = f"""
        def documents():
            yield LONG
            print("ready")
        try:
            list(resolver.resolve_all(documents(), **{SLOW}))
        except KeyboardInterrupt:
            print(resolver.rewrite({TEXT!r}, **{SLOW}).text)
        input()
    """
    with ThreadPoolExecutor() as pool, script(code) as (python, java):
        os.killpg(python.pid, signal.SIGINT)

        assert pool.submit(python.stdout.readline).result(PATIENCE) == REWRITTEN + "\n"
        assert psutil.Process(python.pid).children() == [java]


def test_an_abandoned_iterator_stops_its_work():
    with ThreadPoolExecutor() as pool, Resolver(engine="pairwise", threads=1) as resolver:
        for _ in resolver.resolve_all(["Hi", {"text": LONG, "options": SLOW}]):
            break

        assert pool.submit(resolver.rewrite, TEXT).result(PATIENCE).text == REWRITTEN


def test_a_stream_loses_nothing_to_a_crash():
    resolver, java = started()

    def texts():
        for number in range(40):
            if number == 20:
                java.kill()
            yield f"{number}. {TEXT}"

    with resolver:
        results = [result.text for result in resolver.rewrite_all(texts())]

    assert results == [f"{number}. {REWRITTEN}" for number in range(40)]


def test_a_document_that_crashes_java_fails_alone(monkeypatch):
    monkeypatch.setenv("JAVA_OPTS", "-Xmx32m -XX:+ExitOnOutOfMemoryError")
    with Resolver(engine="pairwise") as resolver:
        with pytest.raises(DocumentError, match=r"Java ended.*OutOfMemoryError"):
            resolver.resolve("x" * 40_000_000)

        assert resolver.link([]) == ()


def test_a_document_that_is_too_large_for_the_heap_fails_alone(monkeypatch):
    monkeypatch.setenv("JAVA_OPTS", "-Xmx32m")
    resolver, java = started()
    with resolver:
        with pytest.raises(DocumentError, match="out of memory"):
            resolver.resolve("x" * 40_000_000)

        assert resolver.link([]) == ()
        assert java.is_running()


def test_a_fork_starts_its_own_java_and_spares_the_parents():
    code = f"""
        print("ready")
        input()
        if os.fork() == 0:
            with resolver:
                print(resolver.rewrite({TEXT!r}).text)
            sys.exit()
        print(os.wait()[1], resolver.link([]))
        input()
    """
    with script(code) as (python, java):
        print(file=python.stdin, flush=True)

        assert [python.stdout.readline() for _ in range(2)] == [REWRITTEN + "\n", "0 ()\n"]
        assert psutil.Process(python.pid).children() == [java]


def test_a_pickled_copy_starts_one_java_when_threads_first_use_it(resolver):
    before = len(psutil.Process().children())
    with pickle.loads(pickle.dumps(resolver)) as copy, ThreadPoolExecutor(4) as pool:
        assert len(psutil.Process().children()) == before
        assert set(pool.map(copy.rewrite, [TEXT] * 4)) == {resolver.rewrite(TEXT)}
        assert len(psutil.Process().children()) == before + 1


def test_a_missing_java_is_one_sentence(monkeypatch, tmp_path, command):
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(
        ReferentError, match=r"^Referent needs Java 17 or later: install it"
    ) as error:
        Resolver()
    done = command("resolve")
    assert (done.returncode, done.stderr) == (1, f"referent: {error.value}\n")

    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(ReferentError, match=r"JAVA_HOME is .*, which has no bin/java$"):
        Resolver()


def test_a_java_that_cannot_start_says_why(monkeypatch):
    monkeypatch.setenv("JAVA_OPTS", "-XX:+NoSuchFlag")

    with pytest.raises(ReferentError, match=r"Java 17 or later.*could not start.*NoSuchFlag"):
        Resolver()
