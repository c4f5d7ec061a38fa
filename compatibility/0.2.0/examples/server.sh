./ritz train examples/flights.csv --model ra --out flights.ritz
./ritz serve flights.ritz
curl 'localhost:8080/v1/suggest?node=SFO&top=3'
curl localhost:8080/v1/score -d '{"pairs": [["SFO", "MSY"], ["ABE", "LAX"]]}'
curl localhost:8080/v1/suggest -d '{"newNode": {"name": "XYZ", "linkedTo": ["SFO", "SEA"]}, "top": 5}'
