ritz-bench/run reach DATA --sets cora,yeast
ritz-bench/run explanations MODEL --pairs 10
ritz-bench/run best-links FILE
ritz-bench/run baselines DATA
ritz-bench/run jmh
ritz-bench/run load MODEL
ritz-bench/run changes GRAPH
