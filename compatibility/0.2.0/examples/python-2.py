model = ritz.train(ratings, dislike_below=3)
model = model.update(new_ratings, live=True)
model.suggest(user, top=10)
model = model.refreshed()
