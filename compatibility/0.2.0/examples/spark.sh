mvn -DskipTests -pl ritz-spark -am package
spark-submit --driver-memory 4g --executor-memory 4g ritz-spark.jar suggest lake/links --top 10 --out lake/next
