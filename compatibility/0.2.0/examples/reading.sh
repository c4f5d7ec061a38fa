./ritz info examples/flights.csv --weight-column count
./ritz suggest authorship.csv --group-column paper --member-column author
./ritz suggest papers.csv --member-column authors
./ritz info shop.db --query 'select source, target from links'
./ritz train 'jdbc:postgresql://db.example.com/shop?user=ritz' --out shop.ritz --query 'select source, target from links' --nodes-query 'select id, city from people'
