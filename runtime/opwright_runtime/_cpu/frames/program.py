"""The int64 records that Python and the native launcher share. Each name is the index of a word."""

# A program's table: this header, then its launches one after another.
ARGUMENTS, LAUNCHES, POOL, NDARRAY, NONE, RELEASES_GIL, SHARED_NANOSECONDS, TIMES = range(8)
DATA_AT, ARENA_AT, SCRATCH_AT, SCRATCH_BYTES = range(8, 12)  # `_AT`: bytes into the workspace
KEPT_BYTES, HEADER = range(12, 14)  # a larger workspace is freed after the run

# A launch: this header, a (base, offset) pair for each operand, then the frame.
FUNCTION, UNITS, NANOSECONDS, MOST_PARTS, OPERANDS, LAUNCH_WORDS, LAUNCH_HEADER = range(7)

# A workspace starts with its size and the addresses that operands are relative to.
SIZE, ZERO_BASE, ARENA_BASE, FIRST_ARGUMENT_BASE = range(4)

# The pool. Words that different threads write lie in different pairs of cache lines.
LINE = 16
THREADS, STARTED = range(2)  # both count the caller
BUSY, LAST_ASKED = range(LINE, LINE + 2)
FINISHED, FAILED = range(2 * LINE, 2 * LINE + 2)
IDLE_WORKSPACES, MOST_WORKSPACES = 3 * LINE, 4 * LINE
SEATS, MOST_THREADS = IDLE_WORKSPACES + MOST_WORKSPACES, 256
POOL_WORDS = SEATS + MOST_THREADS * LINE

# A thread's seat in the pool. The ticket holds its unclaimed chunks: the first, and the end << 32.
TICKET, JOB_LAUNCH, JOB_DATA, JOB_SCRATCH, JOB_PARTS, JOB_CHUNKS, ASLEEP, LOCK, CALLER_CORE = range(9)
