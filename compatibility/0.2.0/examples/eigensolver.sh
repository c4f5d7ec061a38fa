./ritz spectrum laplacian.mtx --constraint-matrix constraints.mtx --count 10 --out pairs.json
ritz-bench/run eigensolver --python python3
./ritz spectrum examples/flights.csv --pair SFO BOI --format json
