"""The int64 records that Python and the native launcher share. Each name is the index of a word."""

# A program's table: this header, then its launches one after another.
ARGUMENTS, LAUNCHES, POOL, NDARRAY, INT, NONE, RELEASES_GIL, SHARED_NANOSECONDS, TIMES = range(9)
DATA_AT, ARENA_AT, SCRATCH_AT, SCRATCH_BYTES = range(9, 13)  # `_AT`: bytes into the workspace
KEPT_BYTES, TABLE_WORDS, HEADER = range(13, 16)  # a workspace of more than KEPT_BYTES is freed after the run

# A launch: this header, a (base, offset) pair for each operand, then the frame.
FUNCTION, UNITS, NANOSECONDS, MOST_PARTS, OPERANDS, LAUNCH_WORDS = range(6)
# Its number for an error, and that of its loop or its own for the time.
LABEL, TIMER, LAUNCH_HEADER = range(6, 9)

# A loop's launches lie between two records with these in place of a function. The first holds the turns in
# UNITS and a move for each of OPERANDS, and the second the words back to the first in UNITS.
LOOP_START, LOOP_END = -1, -2
LOOP_WORDS, COUNTER = NANOSECONDS, MOST_PARTS  # to the launch after the loop; the base that counts the turns
CONTROL, CONTROL_OFFSET = LABEL, TIMER  # the base of its `LoopControl`, or 0
# A move. The first two are bases.
MOVED, SOURCE, SOURCE_OFFSET, STRIDE, FIRST, DIRECTION, PERIOD, MOVE_WORDS = range(8)

# A workspace starts with its size and the addresses that operands are relative to. Those of loops come last.
SIZE, ZERO_BASE, ARENA_BASE, FIRST_ARGUMENT_BASE = range(4)

# The pool. Words that different threads write lie in different pairs of cache lines.
LINE = 16
THREADS, STARTED, TEAM = range(3)  # the first two count the caller
# TEAM is the address of a second pool, whose workers are an OpenMP team's. That has four functions too.
TEAM_SIZE, TEAM_START, TEAM_END, TEAM_MEMBER = range(3, 7)
BUSY, LAST_ASKED = range(LINE, LINE + 2)
FINISHED, FAILED = range(2 * LINE, 2 * LINE + 2)
IDLE_WORKSPACES, MOST_WORKSPACES = 3 * LINE, 4 * LINE
SEATS, MOST_THREADS = IDLE_WORKSPACES + MOST_WORKSPACES, 256
POOL_WORDS = SEATS + MOST_THREADS * LINE

# A thread's seat in the pool. The ticket holds its unclaimed chunks: the first, and the end << 32.
TICKET, JOB_LAUNCH, JOB_DATA, JOB_SCRATCH, JOB_PARTS, JOB_CHUNKS, ASLEEP, LOCK, CALLER_CORE = range(9)
