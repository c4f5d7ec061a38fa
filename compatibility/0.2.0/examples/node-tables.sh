./ritz info examples/flights.csv --nodes examples/airports.csv --label-column name
./ritz suggest examples/flights.csv --nodes examples/airports.csv --column-as city=unused --for RDM
