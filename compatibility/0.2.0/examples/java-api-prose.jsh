assertThat(NetworkBuilder.undirected().addLink("a", "b").build().graph()).isNotNull();
NetworkBuilder.directed().addLink("a", "b").build();
NetworkBuilder.twoSided().addLink("a", "b").build();

List<String> notes = new ArrayList<>();
Progress progress = new Progress() {
    public Progress.Stage begin(String title, long steps) {
        return done -> {};
    }

    public void note(String sentence) {
        notes.add(sentence);
    }
};
Network twoSides = Networks.read(Path.of("ratings.csv"), ReadOptions.defaults().withBipartite(true).withProgress(progress));
Trainer trainer = Catalog.named("buddy").with(Setting.EPOCHS, 20);
LinkModel buddy = Ritz.train(Networks.read(Path.of("flights.csv")), trainer, new Job(4, progress));
assertThat(Ritz.train(twoSides, Catalog.named("ra")).suggest(Query.forAll().on(Side.TARGET))).isNotEmpty();

Path file = Path.of("buddy.ritz");
buddy.save(file);
assertThat(Ritz.load(file).score("SFO", "OAK")).isEqualTo(buddy.score("SFO", "OAK"));
assertThat(Ritz.loadCopy(file, Job.onAllCores()).score("SFO", "OAK")).isEqualTo(buddy.score("SFO", "OAK"));
assertThat(model.score(List.of(new NodePair("SFO", "OAK")))).containsExactly(model.score("SFO", "OAK"));

assertThat(model.suggest(Query.forAll().overall().top(100).minConfidence(0.5))).allMatch(next -> next.confidence() >= 0.5);
Query query = Query.forAll().among(List.of("OAK")).excluding(List.of(new NodePair("SFO", "OAK")));
assertThat(model.stream(query)).isNotEmpty().allMatch(next -> next.target().equals("OAK"));
assertThat(model.heldOut()).isNotBlank();
assertThat(model.explain("SFO", "OAK")).isNotNull();

Network newer = Networks.read(
        Path.of("flights.csv"),
        ReadOptions.defaults().withNodes(Path.of("airports.csv")).withFeatureEncoding(model.network().encoding()));
assertThat(model.on(newer).suggest("SFO", 3)).hasSize(3);

NewNode airport = NewNode.named("XYZ").linkedTo(List.of("SFO", "LAX"));
assertThat(model.with(airport).suggest("XYZ", 3)).isEqualTo(model.suggest(airport, 3));
Network withMatrix = Networks.read(Path.of("numbered.csv"), ReadOptions.defaults().withNodes(Path.of("features.mtx")));
assertThat(Ritz.train(withMatrix, Catalog.named("gae")).suggest(NewNode.named("new").withFeatures(1, 0, 0), 3)).hasSize(3);

BadInputException unknown = catchThrowableOfType(UnknownNodeException.class, () -> model.suggest("SFOO", 3));
assertThat(((UnknownNodeException) unknown).nearest()).contains("SFO");
Path fullDisk = Path.of("/dev/full");
if (Files.exists(fullDisk)) {
    assertThatThrownBy(() -> model.save(fullDisk)).isInstanceOf(UncheckedIOException.class);
}
