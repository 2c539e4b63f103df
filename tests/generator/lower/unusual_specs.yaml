CrossEntropy: |
  inputs: {x: "T[*B, K]", label: "index[*B]"}
  outputs: {loss: "T[*B]", p: "T[*B, K]"}
  compute: |
    m[b] = max(x[b, k] for k in K)
    z[b] = sum(exp(x[b, k] - m[b]) for k in K)
    loss[b] = log(z[b]) + m[b] - x[b, label[b]]
    p[b, k] = exp(x[b, k] - m[b]) / z[b]
  reference: |
    total = np.logaddexp.reduce(x, -1, keepdims=True)
    (total - np.take_along_axis(x, label[..., None], -1))[..., 0], np.exp(x - total)
  examples: [{x: [[0, 0], [1, 1]], label: [0, 1], loss: [0.693147, 0.693147]}]
Attention: |
  inputs: {q: "T[*B, M, D]", keys: "T[*B, N, D]", v: "T[*B, N, E]"}
  attrs: {causal: {type: bool, default: false}}
  outputs: {y: "T[*B, M, E]"}
  compute: |
    s[b, m, n] = sum(q[b, m, d] * keys[b, n, d] for d in D) / sqrt(D)
    t[b, m, n] = -inf if causal and n > m else s[b, m, n]
    top[b, m] = max(t[b, m, n] for n in N)
    w[b, m, n] = exp(t[b, m, n] - top[b, m])
    y[b, m, e] = sum(w[b, m, n] * v[b, n, e] for n in N) / sum(w[b, m, n] for n in N)
  reference: |
    s = q @ keys.swapaxes(-1, -2) / np.sqrt(q.shape[-1])
    s = np.where(np.tri(*s.shape[-2:], dtype=bool) | (not causal), s, -np.inf)
    np.exp(s - np.logaddexp.reduce(s, -1, keepdims=True)) @ v
Columns: |
  inputs: {x: "T[N, C]"}
  outputs: {y: "T[N, C]", mu: "T[C]"}
  dtypes: {cpu: [float16]}
  compute: |
    mu[c] = mean(x[n, c] for n in N)
    y[n, c] = x[n, c] - mu[c]
  reference: x - x.mean(0), x.mean(0)
Sinkhorn: |
  inputs: {x: {type: "T[M, N]", min: -20, max: 20}}
  outputs: {rows: "T[M, N]", y: "T[M, N]"}
  compute: |
    rows[m, n] = exp(x[m, n]) / sum(exp(x[m, j]) for j in N)
    y[m, n] = rows[m, n] / sum(rows[i, n] for i in M)
  reference: |
    r = np.exp(x - np.logaddexp.reduce(x, 1, keepdims=True))
    r, r / r.sum(0)
Running: |
  inputs: {x: "T[*B, K]"}
  outputs: {y: "T[*B, K]", rank: "int32[*B, K]"}
  compute: |
    y[b, k] = sum(x[b, j] for j in K if j <= k)
    rank[b, k] = sum(x[b, j] < x[b, k] for j in K)
  reference: np.cumsum(x, -1), (x[..., None, :] < x[..., None]).sum(-1)
Trace: |
  inputs: {x: "T[N, N]"}
  outputs: {y: "T[]"}
  dtypes: {cpu: [float32, int32]}
  compute: y = sum(x[n, n] for n in N)
  reference: np.trace(x)
Correlate: |
  inputs: {x: "T[*B, L]", w: "T[K]"}
  outputs: {y: "T[*B, P]"}
  plan: |
    require(0 < K <= L, "w must fit in x")
    P = L - K + 1
  compute: y[b, p] = sum(x[b, p + k] * w[k] for k in K)
  reference: np.lib.stride_tricks.sliding_window_view(x, len(w), -1) @ w
  examples: [{x: [[1, 2, 3]], w: [1, 2], y: [[5, 8]]}]
Shift: |
  inputs: {x: "T[L]"}
  attrs: {by: {type: int, default: 1, min: 0}}
  outputs: {y: "T[P]"}
  plan: P = max(L - 1, 0)
  compute: y[p] = x[p + by] - x[p]
  reference: x[by:][:len(x) - 1] - x[:-1]
  examples: [{x: [1, 2, 4], y: [1, 2]}]
Stencil: |
  inputs: {x: "T[H, W]"}
  outputs: {y: "T[H, W]"}
  compute: |
    y[h, w] = padded(x[h - 1, w], 1) + x[border(h + 1, H, "wrap"), w] + x[h, border(w - 2, W, "reflect")] + (x[h, w + 1] if w + 1 < W else 0)
  reference: |
    above, right = np.pad(x, [(1, 0), (0, 0)], constant_values=1)[:-1], np.pad(x, [(0, 0), (0, 1)])[:, 1:]
    above + np.roll(x, -1, 0) + np.pad(x, [(0, 0), (2 * bool(x.size), 0)], "reflect")[:, :x.shape[1]] + right if x.size else x
Rotary: |
  inputs: {x: "T[*B, 2*H]", angle: "T[H]"}
  outputs: {y: "T[*B, 2*H]"}
  compute: y[b, i, h] = x[b, i, h] * cos(angle[h]) + (2 * i - 1) * x[b, 1 - i, h] * sin(angle[h])
  reference: |
    low, high = np.split(x, 2, -1)
    turned = (low + 1j * high) * np.exp(1j * angle)
    np.concatenate([turned.real, turned.imag], -1)
Histogram: |
  inputs: {w: "T[I]", at: "index[I]"}
  attrs: {bins: {type: int, min: 1, max: 100}}
  outputs: {total: "T[K]", share: "T[K]"}
  dtypes: {cpu: [float16]}
  plan: K = bins
  compute: |
    total[k] = sum(w[i] for i in I if at[i] == k)
    share[k] = total[K - 1 - k] / I
  reference: |
    sums = np.bincount(at, w, bins)
    sums, sums[::-1] / len(w)
  examples: [{w: [1, 2, 4], at: [0, 2, 0], bins: 3, total: [5, 0, 2]}]
Maybe: |
  inputs: {x: "T[K]"}
  attrs: {at: {type: int, default: null, min: 0}}
  outputs: {y: "T[K]"}
  compute: y[k] = x[k] if at is None else x[k] - x[at]
  reference: x - (0 if at is None else x[at])
  examples: [{x: [1, 2], at: 1, y: [-1, 0]}]
AwkwardNames: |
  inputs: {data: T, exp: T, type: T, X: T}
  attrs: {real: {type: float, default: 2}, lo: {type: int, default: 1}, self: {type: bool, default: true}}
  outputs: {kernel: T}
  compute: |
    nest = data * real + lo
    outer = nest if self else exp
    kernel = max(outer, type) + X
  reference: np.maximum(data * real + lo if self else exp + 0 * data, type) + X + 0 * exp
Integers: |
  inputs: {a: T, b: T}
  outputs: {y: T, big: bool, half: float32}
  dtypes: {cpu: [int8, uint32]}
  compute: |
    y = (a * b + 3) % 7 if b else 1
    big = a > 200 or a < -100
    half = a / 2
  reference: |
    a, b = np.broadcast_arrays(a, b)
    np.where(b != 0, (a * b + 3) % 7, 1), (a > 200) | (a < -100), a * 0.5
AtPeak: |
  inputs: {x: "T[*B, K]", other: "T[*B, K]"}
  outputs: {y: "T[*B]"}
  dtypes: {cpu: [float32, qint8]}
  compute: y[b] = other[b, argmax(x[b, k] for k in K)]
  reference: np.take_along_axis(other, x.argmax(-1)[..., None], -1)[..., 0]
MaskedMean: |
  inputs: {x: "T[*B, K]", keep: "bool[*B, K]", offset: "T[]?=1"}
  outputs: {y: "T[*B]"}
  compute: y[b] = offset + sum(x[b, k] for k in K if keep[b, k]) / max(sum(keep[b, k] != 0 for k in K), 1)
  reference: (1 if offset is None else offset.item()) + np.where(keep, x, 0).sum(-1) / keep.sum(-1).clip(1)
Rescale: |
  inputs: {x: T, w: "T[K]"}
  outputs: {y: T}
  compute: |
    norm = sqrt(sum(w[k] ** 2 for k in K))
    y = x * norm
  reference: x * np.linalg.norm(w)
Kronecker: |
  inputs: {a: "T[M, N]", b: "T[P, Q]"}
  outputs: {y: "T[M*P, N*Q]"}
  compute: y[m, p, n, q] = a[m, n] * b[p, q]
  reference: np.kron(a, b)
Cosine: |
  inputs: {a: "T[*B, K]", b: "T[*B, K]"}
  outputs: {out: "T[*B, 1]", unit: "T[*B, K]"}
  compute: |
    unit[b, k] = a[b, k] / sqrt(sum(a[b, k] ** 2 for k in K))
    out[b, 0] = sum([unit[b, k] * b[b, k] for k in K]) / sqrt(sum(b[b, k] ** 2 for k in K))
  reference: |
    first, second = (np.linalg.norm(each, axis=-1, keepdims=True) for each in (a, b))
    return (a * b).sum(-1, keepdims=True) / (first * second), a / first
Leaky: |
  inputs: {x: T}
  attrs: {negative_slope: {type: float, default: 0.5}, negate: {type: bool, default: yes}}
  outputs: {y: T}
  same_as: LeakyRelu(Neg(x) if negate else x)
  reference: |
    z = -x if negate else x
    np.where(z > 0, z, z * negative_slope)
  examples: [{x: [2, -2], y: [-1, 2]}]
AsInPython: |
  inputs: {x: "T[*B, K]", other: "T[*B, K]"}
  attrs: {n: {type: int, default: -3, min: -8, max: 8}, gain: {type: float, default: null}}
  outputs: {powers: "T[*B, K]", signs: "T[*B, K]", either: "T[*B, K]", ends: "T[*B]"}
  compute: |
    powers[b, k] = abs(x[b, k]) * 2 ** n + 10 ** -2 + pow(2, 70) / 2 ** 69 + 2 ** -k
    signs[b, k] = (-1) ** k * x[b, k] * (gain or 3)
    either[b, k] = round(x[b, k]) and other[b, k] or 7
    ends[b] = x[b, -1] * other[b, 0]
  reference: |
    k = np.arange(x.shape[-1])
    (np.ldexp(np.abs(x), n) + 2.01 + 0.5 ** k, np.where(k % 2, -x, x) * (gain or 3),
     np.where((np.rint(x) != 0) & (other != 0), other, 7), x[..., -1] * other[..., 0])
IntegerPowers: |
  inputs: {x: T}
  attrs: {n: {type: int, default: 40, min: 0, max: 40}}
  outputs: {y: T, scaled: float32}
  dtypes: {cpu: [int64]}
  compute: |
    y = x * 2 ** n + 1
    scaled = x * 2 ** -n
  reference: (x << n) + 1, x / (1 << n)
SlopeOfElu: |
  inputs: {dy: T, y: T}
  outputs: {dx: T}
  gradient: {of: Elu, inputs: [grad(y), y], outputs: [grad(x)], when: alpha == 1}
  compute: dx = dy if y > 0 else dy * (y + 1)
  reference: dy * np.minimum(y + 1, 1)
Decay: |
  inputs: {x: T, z: T}
  attrs: {beta: {type: float, default: 0.99999, above: 0, below: 1}, step: {type: int, default: 3, min: 1, max: 9}}
  outputs: {y: T, unbiased: T}
  compute: |
    y = x * (1 - beta) * (1 + beta)
    unbiased = x * z / (1 - beta ** step)
  reference: x * (1 - beta * beta), x * z / -np.expm1(step * np.log(beta))
