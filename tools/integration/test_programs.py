"""The archive and the examples, as users run them."""

import json
import re
import sys
from pathlib import Path

import pytest

JDKS = sorted({java.resolve().parents[1] for java in Path("/usr/lib/jvm").glob("*/bin/java")})


def test_the_archive_runs_through_a_link(shell, installed):
    script = f"ln -s '{installed}/bin/referent' link && ./link rewrite"

    assert shell(script, "Ines sang. She left.") == "Ines sang. Ines left."
    assert b'lib\\referent.jar" %*\r\n' in (installed / "bin/referent.bat").read_bytes()


@pytest.mark.parametrize("jdk", JDKS, ids=lambda jdk: jdk.name)
def test_each_jdk_runs_quietly_beside_the_default_ones_class_archive(shell, jdk, installed):
    if int(re.search(r'JAVA_VERSION="(\d+)', (jdk / "release").read_text())[1]) < 17:
        pytest.skip("Referent needs Java 17")
    script = f"""
        export REFERENT_JAR=$PWD/referent.jar
        ln -s '{installed}/lib/referent.jar' .
        echo java/lang/Object >classes
        java -Xshare:dump -XX:SharedClassListFile=classes -XX:SharedArchiveFile=referent.jsa >log
        JAVA_HOME='{jdk}' referent rewrite 2>&1
    """

    assert shell(script, "Ines sang. She left.") == "Ines sang. Ines left."


def test_the_archive_completes_flags(shell, installed):
    script = f"""
        set +eu
        source '{installed}/completion/referent.bash'
        COMP_WORDS=(referent rewrite --sty) COMP_CWORD=2 COMP_LINE='referent rewrite --sty'
        _complete_referent
        echo "${{COMPREPLY[@]}}"
    """

    assert shell(script).split() == ["--style"]


def test_plain_java(shell, clone):
    arguments = f"-Dexec.args='{clone}/examples/en.txt'"

    assert "Ada Lovelace: " in shell(f"mvn -B -q -f '{clone}/examples/java' exec:java {arguments}")


def test_spring_boot(shell, clone):
    jar = clone / "examples/spring-boot/target/rewriter.jar"
    output = shell(
        f"LC_ALL=C.UTF-8 java -jar '{jar}' 'Ines sang. She left.' '林小梅到了。她笑了。'"
    )

    assert "Ines sang. Ines left.\n林小梅到了。林小梅笑了。\n" in output


def test_a_script_keeps_the_command_open(shell, snippets):
    (code,) = snippets("docs/cli.md", "python")
    output = shell(f"'{sys.executable}' -", code.replace("./referent", "referent"))

    assert output == "[[[0, 4], [11, 14]]]\n"


def test_rewriting_lets_a_search_find_more(shell, clone, tmp_path):
    text = (
        "Clara Wend opened a bakery in a narrow street behind the old harbour, at the end of a "
        "long and very cold winter in which flour was scarce. She sold the ovens to a rival."
    )
    clusters = [[[0, 10], [text.index("She"), text.index("She") + 3]]]
    (tmp_path / "labelled.jsonl").write_text(json.dumps({"text": text, "clusters": clusters}))

    output = shell(f"'{sys.executable}' '{clone}/examples/python/search_chunks.py' labelled.jsonl")

    assert "before: 1 found (50.0%), 0 wrong\nafter: 2 found (100.0%), 0 wrong" in output
