Network routes = Networks.read(Path.of("examples/flights.csv"));
LinkModel model = Ritz.train(routes, LlwlcPlus.defaults().withSeed(7));
for (Suggestion next : model.suggest("SFO", 10)) {
    System.out.println(next.target() + " " + next.confidence() + " " + next.why());
}
model.save(Path.of("routes.ritz"));
