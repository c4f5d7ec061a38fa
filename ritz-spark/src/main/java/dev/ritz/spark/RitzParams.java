package dev.ritz.spark;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.param.Params;

/**
 * The parameters that {@link RitzEstimator} and {@link RitzModel} share. Spark finds them by reflection, and compares
 * them by owner and name.
 *
 * @param <T> the stage, which setters return
 */
public interface RitzParams<T> extends Params {
    /** This stage. */
    T self();

    default Param<String> sourceCol() {
        return new Param<>(this, "sourceCol", "column of the links' sources: strings or whole numbers");
    }

    default Param<String> targetCol() {
        return new Param<>(this, "targetCol", "column of the links' targets: strings or whole numbers");
    }

    default Param<String> typeCol() {
        return new Param<>(this, "typeCol", "column of the links' types, or empty for none; found if not set");
    }

    default Param<String> linkType() {
        return new Param<>(this, "linkType", "the one type of link to recommend, or empty for the best of all");
    }

    default Param<String> predictionCol() {
        return new Param<>(this, "predictionCol", "column that transform adds for a pair's score");
    }

    default Param<String> knownCol() {
        return new Param<>(this, "knownCol", "column that transform adds to say that a pair is a link already");
    }

    default Param<String> handleInvalid() {
        return new Param<>(
                this,
                "handleInvalid",
                "what to do with a row that has a null id or an unknown node: error, skip, or keep it without an answer",
                ParamValidators.inArray(new ArrayList<>(List.of("error", "skip", "keep"))));
    }

    default IntParam numPartitions() {
        return new IntParam(
                this,
                "numPartitions",
                "tasks into which scoring and suggesting are cut, or 0 to choose by the cluster and the graph",
                ParamValidators.gtEq(0));
    }

    default DoubleParam minConfidence() {
        return new DoubleParam(
                this, "minConfidence", "suggestions that are less sure are left out", ParamValidators.inRange(0, 1));
    }

    default BooleanParam checkMemory() {
        return new BooleanParam(this, "checkMemory", "whether to refuse a graph that is estimated not to fit");
    }

    default String getSourceCol() {
        return getOrDefault(sourceCol());
    }

    default T setSourceCol(String value) {
        set(sourceCol(), value);
        return self();
    }

    default String getTypeCol() {
        return getOrDefault(typeCol());
    }

    default T setTypeCol(String value) {
        set(typeCol(), value);
        return self();
    }

    default String getLinkType() {
        return getOrDefault(linkType());
    }

    default T setLinkType(String value) {
        set(linkType(), value);
        return self();
    }

    default String getTargetCol() {
        return getOrDefault(targetCol());
    }

    default T setTargetCol(String value) {
        set(targetCol(), value);
        return self();
    }

    default String getPredictionCol() {
        return getOrDefault(predictionCol());
    }

    default T setPredictionCol(String value) {
        set(predictionCol(), value);
        return self();
    }

    default String getKnownCol() {
        return getOrDefault(knownCol());
    }

    default T setKnownCol(String value) {
        set(knownCol(), value);
        return self();
    }

    default String getHandleInvalid() {
        return getOrDefault(handleInvalid());
    }

    default T setHandleInvalid(String value) {
        set(handleInvalid(), value);
        return self();
    }

    default int getNumPartitions() {
        return (Integer) getOrDefault(numPartitions());
    }

    default T setNumPartitions(int value) {
        set(numPartitions(), value);
        return self();
    }

    default double getMinConfidence() {
        return (Double) getOrDefault(minConfidence());
    }

    default T setMinConfidence(double value) {
        set(minConfidence(), value);
        return self();
    }

    default boolean getCheckMemory() {
        return (Boolean) getOrDefault(checkMemory());
    }

    default T setCheckMemory(boolean value) {
        set(checkMemory(), value);
        return self();
    }
}
