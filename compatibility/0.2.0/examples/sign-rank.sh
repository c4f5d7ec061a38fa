./ritz embed examples/flights.csv --out vectors.json
./ritz embed tu:ENZYMES --min-nodes 41 --model dgae --format table
./ritz suggest examples/flights.csv --model dgae --top 3
ritz-bench/run sign-rank DATA --figures docs/research
