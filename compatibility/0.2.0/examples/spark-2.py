from dev.ritz.spark import RitzEstimator

model = RitzEstimator(sourceCol="user", targetCol="item", bipartite=True).fit(purchases)
model.setParams(minConfidence=0.1).recommendForAllNodes(10).write.parquet("next")
