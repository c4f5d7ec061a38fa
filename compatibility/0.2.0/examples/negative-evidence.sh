./ritz suggest trust.csv --directed
./ritz suggest ratings.csv --dislike-below 3
./ritz suggest screen.csv --link-column binds
./ritz audit examples/flights.csv --model ra --top 5
