"""Rewrites each line of standard input through one open `referent` process."""

import json
import subprocess
import sys


def main(command: str = "referent") -> None:
    arguments = [command, "rewrite", "--from", "jsonl"]
    pipe = subprocess.PIPE
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, encoding="utf-8") as referent:
        assert referent.stdin and referent.stdout
        for line in sys.stdin:
            print(json.dumps({"text": line.rstrip("\n")}), file=referent.stdin, flush=True)
            answer = json.loads(referent.stdout.readline())
            if "error" in answer:
                print(answer["error"], file=sys.stderr)
            else:
                print(answer["rewritten"], flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
