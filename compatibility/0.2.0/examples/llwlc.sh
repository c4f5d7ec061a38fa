./ritz evaluate examples/flights.csv --model llwlc,lanczosnet,seal --protocol seal
ritz-bench/run llwlc 1,2,4,audit DATA --data-sets cora,citeseer,pubmed
ritz-bench/run chance
ritz-bench/run llwlc 3 --degrees 2,4,8 --repeats 8
ritz-bench/run llwlc 5 DATA
