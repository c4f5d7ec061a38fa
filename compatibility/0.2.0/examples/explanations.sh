./ritz explain examples/flights.csv SFO MSY --report why.html
