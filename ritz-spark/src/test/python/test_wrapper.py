"""Needs PySpark: spark-submit --jars ritz-spark.jar --py-files ritz-spark.jar test_wrapper.py"""

import tempfile
import unittest

from dev.ritz.spark import RitzEstimator, RitzModel
from pyspark.ml import Pipeline, PipelineModel
from pyspark.sql import SparkSession

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 2).getOrCreate()
PATH = spark.sql("select id as u, id + 1 as v from range(3)")


class WrapperTest(unittest.TestCase):
    def test_has_every_parameter_of_the_java_stages(self) -> None:
        estimator = RitzEstimator(sourceCol="u", targetCol="v")
        for stage in (estimator, estimator.fit(PATH)):
            self.assertEqual([p.name for p in stage.params], [p.name() for p in stage._java_obj.params()])

    def test_answers_after_a_pipeline_and_a_model_file_are_saved(self) -> None:
        estimator = RitzEstimator(sourceCol="u", targetCol="v", modelName="cn", seed=2**40, settings=["seed=1"])
        with tempfile.TemporaryDirectory() as folder:
            Pipeline(stages=[estimator]).save(f"{folder}/plan")
            Pipeline.load(f"{folder}/plan").fit(PATH).save(f"{folder}/fitted")
            fitted = PipelineModel.load(f"{folder}/fitted")
            fitted.stages[0].saveFile(f"{folder}/model.ritz")
            from_file = RitzModel.loadFile(f"{folder}/model.ritz").setParams(sourceCol="node")

        self.assertEqual(fitted.transform(spark.sql("select 0 as u, 2 as v")).first().prediction, 1)
        lists = fitted.stages[0].recommendForAllNodes(1).collect()
        self.assertEqual({row.u: row.recommendations[0].v for row in lists}, {0: 2, 1: 3, 2: 0, 3: 1})
        asked = from_file.recommendForNodes(spark.sql("select 3 as node"), 1).first()
        self.assertEqual(asked.recommendations[0].target, "1")


if __name__ == "__main__":
    unittest.main()
