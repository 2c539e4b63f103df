op: Fft
doc: >-
  The discrete Fourier transform of complex numbers, which are pairs along the last axis. It takes time in proportion to
  `N` times the sum of the prime factors of `N`.
inputs: {x: "T[*B, N, C]"}
attrs:
  inverse: {type: bool, default: false, doc: "Turn the other way, and divide by `N`."}
outputs: {y: "T[*B, N, C]"}
dtypes:
  cpu: [float16, bfloat16, float32, float64]
  cuda: [float16, bfloat16, float32]
tables: {radix: "int64[S]", left: "int64[S]", turns: "real[N, C, C]"}
plan: |
  require(C == 2, f"x has {C} values along its last axis, but a complex number has 2")
  radix = prime_factors(N)
  left = [prod(radix[stage + 1 :]) for stage in range(len(radix))]
  turns = rotations(N, not inverse)
compute: |  # Stockham's order: after stage s, `left[s]` shorter transforms lie interleaved
  old[s, n, c, b] = padded(state[s - 1, n, c, b], x[b, n, c])
  state[s, n, c, b] = sum(
    old[s, ((n - n % left[s]) * radix[s] + r * left[s]) % N + n % left[s], d, b] * turns[r * (n - n % left[s]) % N, c, d]
    for r in range(radix[s]) for d in C)
  y[b, n, c] = state[-1, n, c, b] / N if inverse else state[-1, n, c, b]
reference: |
  z = (np.fft.ifft if inverse else np.fft.fft)(x[..., 0] + 1j * x[..., 1]) if x.size else x[..., 0]
  np.stack([z.real, z.imag], -1) + 0 * x.sum((-2, -1), keepdims=True)  # a NaN reaches both parts
examples:
  - {x: [[1, 0], [2, 0], [3, 0], [4, 0]], y: [[10, 0], [-2, 2], [-2, 0], [-2, -2]]}
  - {x: [[[6, 12], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]], inverse: true, y: [[[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2]]]}
adapters:
  onnx:
    - name: DFT
      opset: 17-19
      inputs: signal, length?
      defaults: {axis: 1, inverse: 0, onesided: 0}
      call: transformed(signal, scalar(length), axis, inverse, onesided)
    - name: DFT
      opset: 20+
      inputs: signal, length?, axis?
      defaults: {inverse: 0, onesided: 0}
      call: transformed(signal, scalar(length), scalar(axis, -2), inverse, onesided)
    - name: STFT
      inputs: signal, step, window?, length?
      defaults: {onesided: 1}
      # In float64, so that a weak bin keeps its phase. Vocoders divide its two parts, which rounding would make 0 / 0.
      call: |
        taper = None if window is None else Cast(window, to="float64")
        pieces = frames(Cast(signal, to="float64"), scalar(step), taper, scalar(length))
        Cast(transformed(pieces, None, 2, False, onesided), to=signal.dtype)
