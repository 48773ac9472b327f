#!/bin/sh
# Takes raw.csv through clean, label, translate, rationale and split.
#
#   sh build.sh OUT --model openai:NAME [--base-url URL]
#
# It stops while items wait for a person. Decide them in the sheet that it names, and run it again:
# what a model has already answered comes from the cache.
set -eu
out=${1:?Usage: sh build.sh OUT --model SPEC [--base-url URL]}
shift
raw=$(dirname "$0")/raw.csv

wait_for_people() {
    if [ -e "$1" ]; then
        echo "Stopped until those items are decided." >&2
        exit 3
    fi
}

cog data clean "$raw" --out "$out/clean.jsonl" "$@"
wait_for_people "$out/clean.queue.jsonl"

cog data label "$out/clean.jsonl" --out "$out/labelled.jsonl" "$@"
cog data translate "$out/labelled.jsonl" --out "$out/translated.jsonl" "$@"

# With no model, this pass sends only the suspect translations to a person.
cog data clean "$out/translated.jsonl" --out "$out/pairs.jsonl"
wait_for_people "$out/pairs.queue.jsonl"

cog data rationale "$out/pairs.jsonl" --out "$out/benchmark.jsonl" "$@"
cog data split "$out/benchmark.jsonl" --ratios 4:3:3 --out "$out/split"
cog data profile "$out/split/train.jsonl" "$out/split/validation.jsonl" "$out/split/test.jsonl"
