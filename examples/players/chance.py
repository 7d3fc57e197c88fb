#!/usr/bin/env python3
"""A player for any Paddock game, to start your own from.

docs/building/outside-players.md has the protocol.

    paddock-solver tournament carcassonne --players "exec:python3 chance.py,greedy"
"""

import json
import random
import sys


def choose(view, moves):
    """Any legal move, but for `keep`: a maker who keeps the code must answer each guess truly."""
    return random.choice([move for move in moves if move != "keep"])


def answer(message):
    # Without the flush, the line would wait in a buffer until the deadline.
    print(json.dumps(message), flush=True)


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
        answer({"protocol": 1})
    elif message["type"] == "turn":
        answer({"move": choose(message["view"], message["moves"])})
