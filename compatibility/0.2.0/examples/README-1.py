import ritz

model = ritz.train("examples/flights.csv")    # or a DataFrame, or a NetworkX graph
model.suggest("SFO", top=10)                  # a DataFrame
