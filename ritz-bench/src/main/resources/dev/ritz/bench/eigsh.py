"""SciPy's side of `ritz-bench/run eigensolver`.

Arguments: the side of the grid, the number of eigenpairs, the residual to reach and the largest wanted eigenvalue.
Standard input: the entries of C, one "row column value" a line. Output: one JSON object.
"""

import json
import sys
import time

import numpy as np
import scipy
import scipy.sparse as sp
from scipy.sparse.linalg import LinearOperator, eigsh, splu

side, count, residual, largest = int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]), float(sys.argv[4])
n = side * side
path = sp.csgraph.laplacian(sp.diags([1.0, 1.0], [-1, 1], shape=(side, side)))
L = sp.kronsum(path, path).tocsr()
rows, columns, values = np.loadtxt(sys.stdin, unpack=True, ndmin=2)
C = sp.csc_matrix((values, (rows.astype(int), columns.astype(int))), shape=(n, int(columns.max()) + 1))

wall, cpu = time.perf_counter(), time.process_time()
# A sparse factorisation of C'C is the quickest projector in SciPy. It needs independent columns, as these are.
Ct = C.T.tocsr()
gram = splu((Ct @ C).tocsc())
products = 0


def project(x):
    return x - C @ gram.solve(Ct @ x)


def shifted(x):
    """PLP + 8(I - P), which moves the spurious zeros above the spectrum of a grid."""
    global products
    products += 1
    inside = project(x)
    return project(L @ inside) + 8 * (x - inside)


operator = LinearOperator((n, n), matvec=shifted, dtype=float)
start = np.random.default_rng(0).standard_normal(n)
# ARPACK's tolerance is relative to each eigenvalue, so it is told the largest one, and stops as early as it may.
found, vectors = eigsh(operator, k=count, which="SA", tol=residual / largest, v0=start)
wall, cpu = time.perf_counter() - wall, time.process_time() - cpu

print(
    json.dumps(
        {
            "solver": f"SciPy {scipy.__version__} eigsh",
            "seconds": wall,
            "cpuSeconds": cpu,
            "products": products,
            "residual": np.linalg.norm(project(L @ vectors) - vectors * found, axis=0).max(),
            "violation": np.linalg.norm(Ct @ vectors, axis=0).max(),
            "values": sorted(found),
        }
    )
)
