"""Headroom's `compress` on one tool result, as its own MCP server calls it: `version`, `reduce-json` or `time PASSES`."""

import json
import os
import sys
import time
from importlib.metadata import version

# Read when Headroom is imported: no telemetry, no download, and nothing stored on disk.
os.environ.update(HEADROOM_OFFLINE="1", HEADROOM_TELEMETRY="off", HEADROOM_CCR_BACKEND="memory")

# The name only chooses how tokens are counted. For this one Headroom estimates them; for most it fetches a vocabulary.
MODEL = "gemini-2.5-pro"


def view(text):
    from headroom import compress

    result = compress([{"role": "tool", "content": text}], model=MODEL, kompress_model="disabled")
    # On a fault it returns the original and counts nothing, which would be scored as a choice.
    if text and not result.tokens_before:
        sys.exit("Headroom met a fault")
    return result.messages[0]["content"]


if sys.argv[1] == "version":
    print(version("headroom-ai"))
elif sys.argv[1] == "reduce-json":
    print(json.dumps({"inlineText": view(json.load(sys.stdin.buffer)["combinedText"])}))
else:
    inputs = json.load(sys.stdin.buffer)
    for number in range(int(sys.argv[2])):
        # It caches results by their text, so no two passes may have the same.
        texts = [each["combinedText"] + "\n" * number for each in inputs]
        start = time.perf_counter()
        for text in texts:
            view(text)
        print(time.perf_counter() - start)
