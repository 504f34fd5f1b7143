"""Spark with real executor processes, on loopback."""

import json
import os
import shutil
import sys
from pathlib import Path

import pyspark
import pytest
from pyspark.errors import IllegalArgumentException
from pyspark.sql import SparkSession

CLUSTER = "local-cluster[2,1,1024]"
DOCUMENTS = [
    {"doc_key": "a", "text": "🙂 Ines Varga met Tomas. She thanked him."},
    {"doc_key": "b", "text": "林小梅到了。她放下了她的包。"},
    {"doc_key": "c", "sentences": [["The", "pump", "failed", "."], ["It", "leaks", "."]]},
    {"doc_key": "d", "text": "Ines sang. She left.", "chunks": [[11, 20]]},
    {"doc_key": "e", "text": "Ada sang.", "known_entities": [{"id": "q1", "name": "Ada"}]},
]
LINES = "".join(json.dumps(document) + "\n" for document in DOCUMENTS)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Executors keep their logs under Spark's home."""
    folder = tmp_path_factory.mktemp("spark")
    for part in ("bin", "jars", "python"):
        (folder / part).symlink_to(Path(pyspark.__file__).parent / part)
    (folder / "RELEASE").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_HOME", str(folder))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_SCALA_VERSION", "2.13")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        # Six short-lived JVMs would spend most of their time in the optimising JIT.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
        patch.setenv("PATH", f"{folder / 'bin'}:{os.environ['PATH']}")
        yield folder
    shutil.rmtree(folder / "work", ignore_errors=True)


@pytest.fixture(scope="module")
def jar(clone):
    return clone / "spark/target/referent-spark.jar"


@pytest.fixture(scope="module")
def spark(home, jar):
    settings = {"spark.jars": str(jar), "spark.ui.enabled": "false"}
    with SparkSession.builder.master(CLUSTER).config(map=settings).getOrCreate() as session:
        yield session


def test_the_job_writes_what_the_command_does(home, jar, shell, spark, tmp_path):
    (tmp_path / "in.jsonl").write_text(LINES + '{"doc_key": "f"}\n{broken\n')
    earlier = set(home.glob("work/*"))
    shell(
        f"spark-submit --master '{CLUSTER}' --conf spark.ui.enabled=false '{jar}'"
        " rewrite in.jsonl out --singletons --partitions=6"
    )
    rows = spark.read.parquet(str(tmp_path / "out")).collect()
    written = {row.doc_key: row.asDict(recursive=True) for row in rows}

    for line in shell("referent rewrite --from jsonl --singletons", LINES).splitlines():
        expected = json.loads(line)
        expected.pop("known_entities", None)
        assert {field: written[expected["doc_key"]][field] for field in expected} == expected
        assert written[expected["doc_key"]]["error"] is None
    assert "'text'" in written["f"]["error"]
    assert "broken JSON" in written[None]["error"]
    logs = [
        log.read_text()
        for run in set(home.glob("work/*")) - earlier
        for log in run.glob("*/stderr")
    ]
    assert max(log.count("Finished task") for log in logs) > 2
    assert max(log.count("Opening Referent's models") for log in logs) == 1


def test_the_docs_pyspark_code(spark, snippets):
    (code,) = snippets("docs/scaling.md", "python")
    names = {"spark": spark}
    exec(code, names)

    assert names["rewritten"].first().text == "Ines sang. Ines left."
    assert names["resolved"].first().predicted_clusters == [[[0, 4], [11, 14]]]
    assert "text" in spark.sql("SELECT referent_resolve(NULL).error").first()[0]


def test_a_wrong_option_fails_on_the_driver(spark):
    with pytest.raises(IllegalArgumentException, match="unknown engine"):
        spark._jvm.dev.referent.spark.ReferentSpark.register(spark._jsparkSession, {"engine": "x"})
