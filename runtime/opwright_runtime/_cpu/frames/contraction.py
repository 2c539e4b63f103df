"""The int64 records that plans and kernels share. Kernels import this as `at`: most names index a word."""

# The arguments of a block's kernel. The first six are addresses; SPARE is its scratch, and HELPER a kernel.
X, W, Y, ADDED, FACTORS, SHIFTS, ROWS, COLUMNS, SPARE, HELPER = range(10)
# Those of a move follow: from, to, and the block's start and length along each axis of the grid.
MOVE, PLACE = 10, 12

# The frame of `product_blocks`: a header, and then the grid's axes.
GRID, GRID_WORDS = 15, 9
MOVES_X, MOVES_W = 1, 2  # bits: the staged blocks that change along an axis

# A finish is a word of these bits, for the steps that follow the sum, and then four numbers.
RESIDUAL, SLOPE, LOW, HIGH, GATE = 1, 2, 4, 8, 16
# Then come the number of affine steps, a bit for each that divides, and the pitch of their tables.
AFFINES, FINISH_WORDS = 5, 8

# The frame of `product_tiles`: how to step, where its five tables start, and these. The tables come last.
TABLE_STARTS, TILE_FINISH, GAIN, AHEAD, TABLES = 7, 12, 20, 21, 25

# The frame of a kernel that walks images: three axes, a finish, and then its own words.
# An axis is five words for `block_axis`; its strides in x, y and the residual; its window's stride and gap.
AXIS_WORDS, STRIDES = 10, 5
IMAGE_FINISH = 3 * AXIS_WORDS
IMAGE_OWN = IMAGE_FINISH + FINISH_WORDS
