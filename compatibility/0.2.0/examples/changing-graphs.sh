./ritz update march.ritz today.csv --out today.ritz
./ritz suggest march.ritz --graph april.csv
./ritz serve march.ritz --live
./ritz suggest messages.csv --time-column sent --repeats
./ritz suggest messages.csv --time-column sent --horizon 30d
