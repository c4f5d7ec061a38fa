RitzEstimator estimator = new RitzEstimator().setSourceCol("user").setTargetCol("item").setBipartite(true).setModelName("ra");
RitzModel model = estimator.fit(purchases);
assertThat(model.transform(purchases).columns()).contains("prediction", "known");
assertThat(model.recommendForNodes(purchases.select("user").limit(1), 2).columns()).contains("recommendations");
assertThat(model.recommendForAllTargets(2).count()).isPositive();
assertThat(model.recommendForTargets(purchases.select("item").limit(1), 2).count()).isOne();
model.saveFile("shop.ritz");
assertThat(RitzModel.loadFile("shop.ritz").heldOut()).isEqualTo(model.heldOut());
new Pipeline().setStages(new PipelineStage[] {estimator});

assertThat(List.of(
        "sourceCol", "targetCol", "weightCol", "timeCol", "directed", "bipartite", "minWeight", "nodeTable",
        "targetNodeTable", "nodeCol", "nodeLabelCol", "modelName", "seed", "settings", "predictionCol", "knownCol",
        "minConfidence", "sourceIdType", "targetIdType", "numPartitions", "handleInvalid", "checkMemory"))
    .allMatch(name -> estimator.hasParam(name) || model.hasParam(name));
