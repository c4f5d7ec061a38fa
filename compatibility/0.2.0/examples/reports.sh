./ritz suggest examples/flights.csv --model ra --overall --top 100 --report routes.html
./ritz evaluate examples/flights.csv --model cn,ra,ppr --seeds 5 --report models.html
