./ritz suggest examples/flights.csv --for SFO
./ritz suggest examples/flights.csv --overall --top 100 --out new-routes.xlsx
./ritz train examples/flights.csv --nodes examples/airports.csv --keep-column state --out routes.ritz
./ritz suggest routes.ritz --for SFO --where state=TX
./ritz similar routes.ritz --for SFO --top 3
./ritz vectors routes.ritz --dim 16 --out routes.parquet
