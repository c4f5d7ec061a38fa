Split split = SuppliedSplit.read(Path.of("supplied"), Networks.read(Path.of("graph.csv")), Progress.SILENT).split();
Comparison table = Evaluation.of(List.of(Contender.of("variant", Catalog.named("ra")))).run(split.forTuning(), Job.onAllCores());
Result variant = table.result("variant");
Sample recall = variant.test("recall@10");
assertThat(recall.mean()).isPositive();
