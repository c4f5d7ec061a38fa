./ritz evaluate examples/flights.csv --model cn,ra,ppr --seeds 5
./ritz evaluate examples/flights.csv --model all --protocol ranking --top 10
./ritz evaluate examples/flights.csv --model cn,aa,ra --seeds 10 --out results.tex
./ritz evaluate examples/flights.csv --model katz,ra --vary damping=0.0005,0.005
./ritz split graph.csv --protocol buddy --seeds 3 --out splits
./ritz evaluate graph.csv --split splits --model ra,llwlc-plus --scores 'mine=mine-{seed}.csv'
