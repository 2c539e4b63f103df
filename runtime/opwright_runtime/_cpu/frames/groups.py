"""The frames and tables of a grouped product. Strides and places count bytes.

The kernel `groups` writes two tables of int64. A *slot* is a run of sorted rows that share a matrix; spare
slots have no rows. A *place* says where a sorted row lies in x and in y.
"""

from typing import NamedTuple

FAILURE_WORDS = 8  # scratch starts with these, and a count for each matrix follows
MATRIX, START, COUNT, SLOT = range(4)
X, Y, PLACE = range(3)


class RowAxis(NamedTuple):
    extent: int
    x: int
    lookup: int
    y: int


class GroupsHeader(NamedTuple):
    slow: RowAxis
    fast: RowAxis
    length: int  # how many matrices there are
    height: int  # the most rows in a slot
    slots: int


class RowsHeader(NamedTuple):
    nbytes: int
    pitch: int  # in the block
