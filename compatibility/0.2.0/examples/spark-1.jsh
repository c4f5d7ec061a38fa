RitzModel model = new RitzEstimator()
        .setSourceCol("user").setTargetCol("item").setBipartite(true).setTimeCol("bought")
        .fit(purchases);
model.recommendForAllNodes(10).write().parquet("next");
model.saveFile("shop.ritz");
