"""Spark with real executor processes, on loopback."""

import json
import os
import shutil
import sys
from pathlib import Path

import pyspark
import pytest
from pyspark.errors import IllegalArgumentException
from pyspark.sql import DataFrame, SparkSession, functions

import referent.spark

CLUSTER = "local-cluster[2,1,1024]"
DOCUMENTS = [
    {"doc_key": "a", "text": "🙂 Ines Varga met Tomas. She thanked him."},
    {"doc_key": "b", "text": "林小梅到了。她放下了她的包。"},
    {"doc_key": "c", "sentences": [["The", "pump", "failed", "."], ["It", "leaks", "."]]},
    {"doc_key": "d", "text": "Ines sang. She left.", "chunks": [[11, 20]]},
    {"doc_key": "e", "text": "Ada sang.", "known_entities": [{"id": "q1", "name": "Ada"}]},
    {"doc_key": "pairs", "text": "Ada sang.", "mentions": [[0, 3]]},
    {"doc_key": "objects", "text": "Ada sang.", "mentions": [{"start": 0, "end": 3}]},
]
LINES = "".join(json.dumps(document) + "\n" for document in DOCUMENTS)
FAULTY_LINES = '{"doc_key": "f"}\n\n{broken\n{"doc_key": "g", "text": "Hi", "protected": 7}\n'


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
    (tmp_path / "in.jsonl").write_text(LINES + FAULTY_LINES)
    earlier = set(home.glob("work/*"))
    shell(
        f"spark-submit --master '{CLUSTER}' --conf spark.ui.enabled=false '{jar}'"
        " rewrite in.jsonl out --singletons --partitions=6"
    )
    rows = spark.read.parquet(str(tmp_path / "out")).collect()
    written = {row.doc_key: row.asDict(recursive=True) for row in rows}

    for line in shell("referent rewrite --from jsonl --singletons", LINES).splitlines():
        expected = json.loads(line)
        for typed_by_spark in ("known_entities", "mentions"):
            expected.pop(typed_by_spark, None)
        # A column is there even where JSON leaves the field out.
        expected["entities"] = [{"members": None} | each for each in expected["entities"]]
        assert {field: written[expected["doc_key"]][field] for field in expected} == expected
        assert written[expected["doc_key"]]["error"] is None
    assert "'text'" in written["f"]["error"]
    assert "'protected'" in written["g"]["error"]
    assert "broken JSON" in written[None]["error"]
    assert written[None]["_broken_line"] == "{broken"
    assert len(rows) == len(DOCUMENTS) + 3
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
    assert [row.name for row in names["table"].collect()] == ["Ines"]
    assert "NoneType" in spark.sql("SELECT referent_resolve(NULL).error").first()[0]


def test_the_jars_sql_functions(spark):
    spark._jvm.dev.referent.spark.ReferentSpark.register(spark._jsparkSession, {})
    query = (
        "SELECT referent_rewrite('Ines sang. She left.').rewritten, referent_resolve(NULL).error"
    )
    rewritten, error = spark.sql(query).first()

    assert rewritten == "Ines sang. Ines left."
    assert "'text'" in error


def test_the_python_functions_give_what_the_jar_gives(spark, tmp_path):
    (tmp_path / "in.jsonl").write_text("".join(LINES.splitlines(keepends=True)[:5]))
    documents = spark.read.json(str(tmp_path / "in.jsonl"))
    options = {"engine": "pairwise", "singletons": True}
    result = referent.spark.rewrite(functions.struct("*"), **options)
    ours = documents.select(result.alias("result")).select("result.*").drop("rewritten_messages")
    from_jar = spark._jvm.dev.referent.spark.ReferentSpark.rewrite(documents._jdf, options)
    jars = DataFrame(from_jar, spark).drop(*documents.columns)

    assert ours.schema == jars.schema
    assert ours.collect() == jars.collect()


def test_the_python_functions_take_chats_and_bytes_and_check_their_options(spark):
    chat = "array(named_struct('role', 'user', 'content', 'Ines sang. She left.'))"
    documents = spark.sql(f"SELECT named_struct('messages', {chat}) AS chat, X'FF' AS bytes")
    columns = (referent.spark.rewrite(name, engine="pairwise") for name in documents.columns)
    good, bad = documents.select(*columns).first()

    assert good.rewritten_messages[0].content == "Ines sang. Ines left."
    assert "UTF-8" in bad.error
    with pytest.raises(referent.OptionError, match="unknown engine"):
        referent.spark.resolve("text", engine="x")


def test_a_wrong_option_fails_on_the_driver(spark):
    with pytest.raises(IllegalArgumentException, match="unknown engine"):
        spark._jvm.dev.referent.spark.ReferentSpark.register(spark._jsparkSession, {"engine": "x"})


def resolve(spark, documents, **options):
    in_java = spark._jvm.dev.referent.spark.ReferentSpark
    return DataFrame(in_java.resolve(documents._jdf, {"engine": "pairwise"} | options), spark)


def test_options_keep_their_python_types(spark):
    documents = spark.sql("SELECT 'Ines bought a pump.' AS text")
    options = {"threshold": 0.8, "singletons": True, "type": ["person", "place"], "scheme": None}

    assert resolve(spark, documents, **options).first().predicted_clusters == [[[0, 4]]]


def test_a_model_by_its_absolute_path(spark, clone):
    (model,) = clone.glob("engines/pairwise/src/main/resources/**/zh-wang-ngai.model")
    documents = spark.sql("SELECT 'Ines sang.' AS text")

    assert resolve(spark, documents, model=str(model)).first().lang == "zh"


def test_a_names_file_sent_with_the_job(spark, tmp_path):
    (tmp_path / "names.txt").write_text("Ines Varga|Ines\n")
    spark.sparkContext.addFile(str(tmp_path / "names.txt"))
    documents = spark.sql("SELECT 'Ines sang. She left.' AS text")

    assert resolve(spark, documents, names="names.txt").first().entities[0].name == "Ines Varga"


def test_binary_text_is_utf8(spark):
    documents = spark.sql(
        "SELECT * FROM VALUES (CAST('Inés sang. She left.' AS BINARY)), (X'FF') AS t(text)"
    )
    good, bad = resolve(spark, documents).collect()

    assert good.predicted_clusters == [[[0, 4], [11, 14]]]
    assert "UTF-8" in bad.error


def test_no_column_is_lost_to_a_result(spark):
    documents = spark.sql(
        "SELECT 'Hi' AS text, 1 AS Lang, 2 AS ENTITIES, 3 AS error, 4 AS input_error, 5 AS `a.b`"
    )
    once = resolve(spark, documents)
    kept = {"input_Lang": 1, "input_ENTITIES": 2, "input_input_error": 3, "input_error": 4}

    assert once.first().asDict().items() >= (kept | {"a.b": 5, "lang": "en"}).items()
    assert resolve(spark, once).columns == once.columns


def test_both_forms_of_mention_as_spark_reads_them(spark, tmp_path):
    forms = [[[0, 3]], [{"start": 0, "end": 3, "kind": "name"}]]
    lines = [json.dumps({"text": "Ada sang.", "mentions": form}) for form in forms]
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    documents = spark.read.json(str(tmp_path / "in.jsonl"))
    rows = resolve(spark, documents, given_mentions=True, singletons=True).collect()

    assert [row.predicted_clusters for row in rows] == [[[[0, 3]]]] * 2


def test_results_link_as_the_command_links_them(shell, spark, tmp_path):
    texts = ["🙂 Norvik Corporation makes pumps in Oslo.", "Norvik sold pumps. It grew."]
    lines = "".join(json.dumps({"doc_key": text, "text": text}) + "\n" for text in texts)
    (tmp_path / "in.jsonl").write_text(lines)
    results = resolve(spark, spark.read.json(str(tmp_path / "in.jsonl")), singletons=True)
    table = spark._jvm.dev.referent.spark.ReferentSpark.link(results._jdf, {})
    rows = DataFrame(table, spark).collect()

    expected = shell("referent link in.jsonl --engine pairwise").splitlines()
    assert [row.asDict(recursive=True) for row in rows] == [json.loads(line) for line in expected]

    with_a_null = results.select("doc_key", "text").union(spark.sql("SELECT 'none', NULL"))
    with pytest.warns(referent.ReferentWarning, match="^none: "):
        assert referent.spark.link(with_a_null, engine="pairwise").collect() == rows
