op: TokenLoss
doc: The cross-entropy of each token's logits, from its features and the vocabulary's.
inputs: {x: "T[N, K]", vocabulary: "T[V, K]", target: "index[N]"}
outputs: {loss: "T[N]"}
dtypes: {cpu: [float32]}
compute: |
  logit[n, v] = sum(x[n, k] * vocabulary[v, k] for k in K)
  top[n] = max(logit[n, v] for v in V)
  loss[n] = top[n] - logit[n, target[n]] + log(sum(exp(logit[n, v] - top[n]) for v in V))
reference: |
  logits = x @ vocabulary.T
  np.logaddexp.reduce(logits - logits[np.arange(len(x)), target, None], -1)
examples:
  - {x: [[1]], vocabulary: [[0], [0]], target: [1], loss: [0.693147]}
