import pandas as pd
import ritz

frame = pd.read_csv("flights.csv")
model = ritz.train(frame, source="origin", target="destination")
model.suggest("SFO", top=10)
model.score([("SFO", "OAK"), ("SFO", "GEG")])
model.explain("SFO", "OAK")
model.save("routes.ritz")
model = ritz.load("routes.ritz")
ritz.evaluate(frame, models=["llwlc-plus", "ra"], seeds=1)
