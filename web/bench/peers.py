"""Times batch variational EM in scikit-learn or gensim, on the documents that the lab trains on."""

import json
import sys
import time

NOT_INSTALLED = 3
ROUNDS = 10  # of the E step in each document, as in the lab

library, path, settings = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
topics, alpha, eta, passes, seed = (settings[key] for key in ("topics", "alpha", "eta", "iterations", "seed"))
try:
    import numpy as np
    from scipy.sparse import csr_matrix

    if library == "gensim":
        from gensim.models import LdaModel
    else:
        from sklearn.decomposition import LatentDirichletAllocation
except ImportError:
    sys.exit(NOT_INSTALLED)

with open(path) as lines:
    bags = [[tuple(map(int, pair.split(":"))) for pair in line.split()[1:]] for line in lines]
vocab = 1 + max(word for bag in bags for word, _ in bag)
stride = max(10, -(-len(bags) // 200))
training = [bag for d, bag in enumerate(bags) if d % stride != stride - 1]
held_out = [[word for word, count in bag for _ in range(count)][:200] for bag in bags[stride - 1 :: stride]]


def fit_gensim():
    model = LdaModel(
        id2word={v: str(v) for v in range(vocab)}, num_topics=topics, alpha=alpha, eta=eta, iterations=ROUNDS,
        gamma_threshold=0, update_every=0, decay=0, eval_every=None, chunksize=len(training), random_state=seed,
    )
    began = time.perf_counter()
    model.update(training, passes=passes)
    return time.perf_counter() - began, model.get_topics()


def fit_scikit_learn():
    rows, words, counts = zip(*((d, word, count) for d, bag in enumerate(training) for word, count in bag))
    table = csr_matrix((counts, (rows, words)), shape=(len(training), vocab), dtype=float)
    model = LatentDirichletAllocation(
        topics, doc_topic_prior=alpha, topic_word_prior=eta, max_doc_update_iter=ROUNDS, mean_change_tol=0, random_state=seed,
    )

    def seconds(count):
        began = time.perf_counter()
        model.set_params(max_iter=count).fit(table)
        return time.perf_counter() - began

    overhead = seconds(0)  # It ends every fit by scoring it.
    return seconds(passes) - overhead, model.components_ / model.components_.sum(axis=1, keepdims=True)


def perplexity(beta):
    """Document completion, by the lab's rule: even tokens fit θ, and odd ones are scored."""
    logs = []
    for doc in held_out:
        theta, fitted = np.full(topics, 1 / topics), beta[:, doc[::2]]
        for _ in range(200):
            theta = (alpha + theta * (fitted @ (1 / (theta @ fitted)))) / (topics * alpha + fitted.shape[1])
        logs.extend(np.log(theta @ beta[:, doc[1::2]]))
    return float(np.exp(-np.mean(logs)))


elapsed, beta = fit_gensim() if library == "gensim" else fit_scikit_learn()
print(json.dumps({"seconds": elapsed, "perplexity": perplexity(beta)}))
