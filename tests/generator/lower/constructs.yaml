# Equations on the inputs of tests/support/sequence_specs.py.
Decay: y[b, l, d] = x[b, l, d] + (z[b, l, d] * y[b, l - 1, d] if l > 0 else 0)
Backwards: y[b, l, d] = x[b, l, d] + z[b, l, d] * padded(y[b, l + 1, d], w[d, 0])
BackwardsByTest: y[b, l, d] = x[b, l, d] if l == L - 1 else max(y[b, l + 1, d], x[b, l, d])
TwoLags: y[b, l, d] = x[b, l, d] + 0.5 * padded(y[b, l - 1, d], 1) - 0.25 * padded(y[b, l - 2, d], 2)
Echo: y[b, l, d] = x[b, l, d] + 0.5 * padded(y[b, l - k, d], 0)
EitherWay: y[b, l, d] = x[b, l, d] + 0.5 * (padded(y[b, l + 1, d], 0) if flag else padded(y[b, l - 1, d], 0))
AlongRows: y[b, l, d] = x[b, l, d] + padded(y[b, l, d - 1], v[l])
RunningProduct: y[b, l, d] = (1 + x[b, l, d] / 4) * padded(y[b, l - 1, d], 2)
Coupled: |
  p[b, l, d] = padded(p[b, l - 1, d], 1) * 0.9 - 0.1 * padded(q[b, l - 1, d], 0) + x[b, l, d]
  q[b, l, d] = padded(q[b, l - 1, d], 0) * 0.8 + 0.1 * p[b, l, d]
  y[b, l, d] = p[b, l, d] * q[b, l, d]
LastState: |
  h[b, l, d] = tanh(padded(h[b, l - 1, d], 0) + x[b, l, d])
  end[b, d] = padded(h[b, L - 1, d], 5)
StateAtLength: |
  h[b, l, d] = padded(h[b, l - 1, d], 0) + x[b, l, d]
  end[b, d] = h[b, lens[b] - 1, d] if lens[b] > 0 else 0
SumOfStates: |
  h[b, l, d] = 0.5 * padded(h[b, l - 1, d], 0) + x[b, l, d]
  end[b, d] = sum(h[b, l, d] * v[l] for l in L)
Rnn: y[b, l, d] = tanh(x[b, l, d] + sum(padded(y[b, l - 1, d2], 0) * w[d2, d] for d2 in D))
RnnByTest: y[b, l, d] = tanh(x[b, l, d] + (sum(y[b, l - 1, d2] * w[d2, d] for d2 in D) if l > 0 else 0))
BothWays: |
  f[b, l, d] = tanh(x[b, l, d] + sum(padded(f[b, l - 1, d2], 0) * w[d2, d] for d2 in D))
  r[b, l, d] = tanh(f[b, l, d] + sum(padded(r[b, l + 1, d2], 0) * w[d, d2] for d2 in D))
  y[b, l, d] = f[b, l, d] - r[b, l, d]
Viterbi: |
  y[b, l, d] = x[b, l, d] + (max(y[b, l - 1, d2] + w[d2, d] for d2 in D) if l > 0 else 0)
  end[b, d] = sum(argmax(y[b, l, d2] + w[d2, d] for d2 in D) for l in L)
Normalised: |
  raw[b, l, d] = exp(x[b, l, d]) * padded(y[b, l - 1, d], 1) + 0.1
  total[b, l] = sum(raw[b, l, d] for d in D)
  y[b, l, d] = raw[b, l, d] / total[b, l]
LinearAttention: |
  s[b, l, d, d2] = sigmoid(v[l]) * padded(s[b, l - 1, d, d2], 0) + x[b, l, d] * z[b, l, d2]
  y[b, l, d2] = sum(z[b, l, d] * s[b, l, d, d2] for d in D)
DeltaRule: |
  miss[b, l, d2] = z[b, l, d2] - sum(padded(s[b, l - 1, d, d2], 0) * x[b, l, d] for d in D)
  s[b, l, d, d2] = padded(s[b, l - 1, d, d2], 0) + x[b, l, d] * miss[b, l, d2] / D
  y[b, l, d2] = sum(s[b, l, d, d2] for d in D)
Diffusion: y[b, l, d] = x[b, l, d] + (padded(y[b, l - 1, d - 1], 0) + padded(y[b, l - 1, d + 1], 0)) / 3
Filter: y[b, l, d] = x[b, l, d] + sum(padded(y[b, l - 1 - j, d], 0) * 0.3 ** (j + 1) for j in range(k))
Triangular: y[b, l, d] = x[b, l, d] - sum(y[b, j, d] * v[j] for j in range(l)) / L
Pointers: y[b, l, d] = x[b, l, d] + (0.5 * y[b, at[l], d] if at[l] < l else 0)
Counter: |
  n[b, l, d] = padded(n[b, l - 1, d], 0) + 1 if x[b, l, d] > 0 else 0
  y[b, l, d] = z[b, l - max(n[b, l, d] - 1, 0), d]
Rotating: |
  pair[b, l, 0, d] = x[b, l, d] + 0.6 * padded(pair[b, l - 1, 0, d], 0) - 0.6 * padded(pair[b, l - 1, 1, d], 0)
  pair[b, l, 1, d] = z[b, l, d] + 0.6 * padded(pair[b, l - 1, 0, d], 0) + 0.6 * padded(pair[b, l - 1, 1, d], 0)
Prefix: y[b, l, d] = sum(x[b, j, d] for j in range(l + 1))
Window: y[b, l, d] = mean(x[b, j, d] for j in range(max(l - k, 0), l + 1))
Ragged: end[b, d] = max(x[b, j, d] for j in range(lens[b]))
RaggedMean: end[b, d] = mean(x[b, j, d] for j in range(lens[b]))
RaggedArgmax: end[b, d] = argmax(x[b, j, d] for j in range(lens[b], L))
RaggedSoftmax: |
  top[b, d] = max(x[b, j, d] for j in range(lens[b]))
  y[b, l, d] = exp(x[b, l, d] - top[b, d]) / sum(exp(x[b, j, d] - top[b, d]) for j in range(lens[b])) if l < lens[b] else 0
Stepped: y[b, l, d] = sum(x[b, j, d] for j in range(l, -1, -2))
Planned: end[b, d] = sum(x[b, j, d] * j for j in range(1, L, k))
Counted: y[b, l, d] = sum(x[b, l, d] ** j for j in range(at[l] % 4))
TwoRanges: y[b, l, d] = sum(x[b, j, i] for j in range(l, min(l + 3, L)) for i in range(d))
Dependent: end[b, d] = sum(x[b, j, d] * v[i] for j in range(lens[b]) for i in range(j))
Banded: y[b, l, d] = sum(x[b, j, d] * v[j] for j in L if abs(j - l) <= k and v[j] > -0.5)
UpToLength: end[b, d] = sum(x[b, j, d] for j in L if j < lens[b])
Scattered: y[b, l, d] = sum((x[b, j, d] for j in L if v[j] > 0 and at[j] - 1 == l), z[b, l, d])
ScatteredRange: y[b, l, d] = last((x[b, j, d] for j in range(lens[b]) if at[j] == l), z[b, l, d])
PaddedLookup: y[b, l, d] = padded(x[b, at[l] - 2, d + k], z[b, l, d])
PaddedSum: y[b, l, d] = sum(padded(x[b, l + j - k, d], 0) * (j + 1) for j in range(3))
Skewed: y[b, l, d] = padded(x[b, l - d, d], -1)
BorderLookup: y[b, l, d] = x[b, border(3 * at[l] - L, L, "reflect"), border(d - l, D, "wrap")]
BorderSum: y[b, l, d] = max(x[b, border(l + j, L, "symmetric"), d] for j in range(-2, 3))
Pieces: |
  pair[b, l, 0, d] = x[b, l, d] + z[b, l, d]
  pair[b, l, 1, d] = sum(pair[b, l, 0, d2] * w[d2, d] for d2 in D)
PiecesOfAnIntermediate: |
  part[b, l, 0, d] = x[b, l, d]
  part[b, l, 1, d] = z[b, l, d]
  y[b, l, d] = part[b, l, at[l] % 2, d]
Angles: y[b, l, d] = atan2(x[b, l, d], z[b, l, d]) + asin(v[l]) * acos(v[l]) - atan(9 * stop_gradient(x[b, l, d]))
Bits: y[b, l, d] = ((at[l] << k) ^ ~d | l >> 1) & 29
Noise: y[b, l, d] = uniform(k + lens[b], l * D + d)
