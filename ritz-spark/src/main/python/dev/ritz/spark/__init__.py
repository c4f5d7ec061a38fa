"""Ritz's Spark ML stages for PySpark. Pass ritz-spark.jar to both --jars and --py-files.

The package has the name of the Java one, which is how a saved Pipeline finds its Python classes.
"""

from typing import Any

from pyspark.ml.param import Param, Params, TypeConverters
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaEstimator, JavaModel, JavaWrapper
from pyspark.sql import DataFrame

__all__ = ["RitzEstimator", "RitzModel"]


def _param(name: str, converter: Any = TypeConverters.toString) -> Param:
    return Param(Params._dummy(), name, f"see {name} in Ritz's docs/spark.md", converter)


class _RitzParams(Params):
    sourceCol = _param("sourceCol")
    targetCol = _param("targetCol")
    typeCol = _param("typeCol")
    linkType = _param("linkType")
    predictionCol = _param("predictionCol")
    knownCol = _param("knownCol")
    handleInvalid = _param("handleInvalid")
    numPartitions = _param("numPartitions", TypeConverters.toInt)
    minConfidence = _param("minConfidence", TypeConverters.toFloat)
    checkMemory = _param("checkMemory", TypeConverters.toBoolean)

    def setParams(self, **params: Any) -> Any:
        """Sets parameters by name, and returns this stage."""
        return self._set(**params)


class RitzModel(JavaModel, _RitzParams, JavaMLWritable, JavaMLReadable):
    """A trained model with its graph. `transform` scores pairs."""

    sourceIdType = _param("sourceIdType")
    targetIdType = _param("targetIdType")

    @staticmethod
    def loadFile(path: str) -> "RitzModel":
        """Opens a file that `ritz train` or `saveFile` wrote."""
        return RitzModel._from_java(JavaWrapper._new_java_obj("dev.ritz.spark.RitzModel.loadFile", path))

    def saveFile(self, path: str) -> None:
        """Writes a new file that the command line reads."""
        self._call_java("saveFile", path)

    def heldOut(self) -> str:
        """A sentence on how the model did on the links that were held out from its training."""
        return self._call_java("heldOut")

    def recommendForAllNodes(self, k: int) -> DataFrame:
        """The k best new links of every node; with two sides, of every source."""
        return self._ask("recommendForAllNodes", k)

    def recommendForNodes(self, nodes: DataFrame, k: int) -> DataFrame:
        """The same for the distinct nodes in the sourceCol of a table."""
        return self._ask("recommendForNodes", nodes, k)

    def recommendForAllTargets(self, k: int) -> DataFrame:
        """With two sides, the k best new sources of every target."""
        return self._ask("recommendForAllTargets", k)

    def recommendForTargets(self, nodes: DataFrame, k: int) -> DataFrame:
        """The same for the distinct nodes in the targetCol of a table."""
        return self._ask("recommendForTargets", nodes, k)

    def _ask(self, method: str, *arguments: Any) -> DataFrame:
        self._transfer_params_to_java()
        return self._call_java(method, *arguments)


class RitzEstimator(JavaEstimator, _RitzParams, JavaMLWritable, JavaMLReadable):
    """Trains any of Ritz's models on a table of links. It takes its parameters as keywords."""

    weightCol = _param("weightCol")
    timeCol = _param("timeCol")
    directed = _param("directed", TypeConverters.toBoolean)
    bipartite = _param("bipartite", TypeConverters.toBoolean)
    minWeight = _param("minWeight", TypeConverters.toFloat)
    merge = _param("merge")
    nodeTable = _param("nodeTable")
    targetNodeTable = _param("targetNodeTable")
    nodeCol = _param("nodeCol")
    nodeLabelCol = _param("nodeLabelCol")
    modelName = _param("modelName")
    seed = _param("seed", TypeConverters.toInt)
    settings = _param("settings", TypeConverters.toListString)

    def __init__(self, **params: Any) -> None:
        super().__init__()
        self._java_obj = self._new_java_obj("dev.ritz.spark.RitzEstimator", self.uid)
        self._transfer_params_from_java()
        self._set(**params)

    def _create_model(self, java_model: Any) -> RitzModel:
        return RitzModel._from_java(java_model)
