"""A starter bot on the bare protocol. It plays the fewest keys to a match."""

import json
import re
import sys
from collections import deque

LOOK_AHEAD = 7
REACH = 7  # Rows on each side of the pitch line.
COLOURS = {"R": "red", "O": "orange", "G": "green", "B": "blue", "K": "black"}

# A column is its marbles above the line, the one on it, and those below, each from the top down.
Column = tuple[str, str, str]
Board = tuple[tuple[Column, ...], int]


def parse(text: str) -> Board:
    """Reads "RG(B)KO/... 3". A bomb (*) or a refugee (+) matches as its colour does."""
    columns, cursor = re.sub(r"[*+]", "", text).split()
    return tuple(tuple(re.split(r"[()]", column)) for column in columns.split("/")), int(cursor) - 1


def press(board: Board, key: str) -> Board:
    """The board after a key; the same board if the key does nothing."""
    columns, cursor = board
    above, line, below = columns[cursor]
    if key in "LR":
        return columns, min(4, max(0, cursor + (1 if key == "R" else -1)))
    if key == "T":
        return tuple((top, columns[index - 1][1], bottom) for index, (top, _, bottom) in enumerate(columns)), cursor
    if key == "U" and below and len(above) < REACH:
        slid = (above + line, below[0], below[1:])
    elif key == "D" and above and len(below) < REACH:
        slid = (above[:-1], above[-1], line + below)
    else:
        return board
    return columns[:cursor] + (slid,) + columns[cursor + 1 :], cursor


def matched(board: Board) -> list[str]:
    """The colours with three in a row on the pitch line. W is wild."""
    line = "".join(column[1] for column in board[0])
    return [name for colour, name in COLOURS.items() if colour * 3 in line.replace("W", colour)]


def plan(start: Board, tick: int, depth: int) -> dict[str, str]:
    """The place to start tinkering: it takes the first match that it finds."""
    seen, queue = {start}, deque([(start, "")])
    while queue:
        board, keys = queue.popleft()
        if matched(board):
            return {"keys": keys, "note": f"Going for {matched(board)[0]}, after {len(seen)} boards"}
        for key in "UDTLR" if len(keys) < min(LOOK_AHEAD, depth) else "":
            after = press(board, key)
            if after not in seen:
                seen.add(after)
                queue.append((after, keys + key))
    return {"keys": ["T", "UT", "DT", "LT", "RT"][tick % 5], "note": "No match nearby"}


# A question a line on standard input, and an answer a line on standard output, flushed at once.
for text in sys.stdin:
    question = json.loads(text)
    answer = plan(parse(question["board"]), question["tick"], question.get("depth", 15))
    print(json.dumps(answer), flush=True)
