./ritz suggest examples/flights.csv --for SFO
mvn verify
./ritz info links.csv
./ritz suggest links.csv --overall --top 100 --out new.xlsx
./ritz suggest proteins.tsv --nodes annotations.csv --for TP53
./ritz suggest ratings.csv --bipartite --for 42 --target-nodes movies.csv --label-column title
./ritz suggest messages.csv --directed --time-column sent
./ritz suggest papers.csv --member-column authors
./ritz suggest examples/west.csv --for RDM --type flies_daily_to
./ritz suggest ratings.csv --dislike-below 3
./ritz audit links.csv
./ritz evaluate links.csv --model llwlc-plus,buddy,ncn,ra
./ritz train examples/flights.csv --out routes.ritz
./ritz explain routes.ritz SFO OAK
./ritz serve routes.ritz
./ritz serve
