LinkModel facts = Ritz.train(Networks.read(Path.of("examples/west.csv")), Catalog.named("rules"));
for (Suggestion next : facts.suggest(Query.forNode("RDM").type("flies_daily_to").top(3))) {
    System.out.println(next.source() + " " + next.type() + " " + next.target() + ": " + next.why());
}
double score = facts.score("RDM", "flies_daily_to", "LAX");
