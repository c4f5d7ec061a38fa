Comparison table = Evaluation.of(Catalog.named("ra"), Catalog.named("seal"))
        .withSeeds(0, 5)
        .run(network, Protocol.BUDDY, Job.onAllCores());
double hits = table.result("seal").test("hits@100").mean();
