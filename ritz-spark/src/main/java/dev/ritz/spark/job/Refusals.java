package dev.ritz.spark.job;

import dev.ritz.catalog.Catalog;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Spelling;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;

/** Tells the failures that the caller can mend from the rest. One in a task arrives as the cause of a failed job. */
final class Refusals {
    private Refusals() {}

    static Optional<String> sentenceOf(Throwable failure) {
        List<Throwable> causes = ExceptionUtils.getThrowableList(failure);
        Optional<SparkThrowable> unread = withCondition(causes, "FAILED_READ_FILE");
        if (withCondition(causes, "MALFORMED_").isPresent()) {
            return unread.map(cause -> fileOf(cause) + " has a row with more or fewer cells than its header, or a line"
                    + " break within quotes; mend it, or see --delimiter.");
        }
        if (withCondition(causes, "FAILED_READ_FILE.CANNOT_READ_FILE_FOOTER").isPresent()) {
            return unread.map(cause -> fileOf(cause) + " is not Parquet, or is cut short; for CSV, add --format csv.");
        }
        return causes.stream()
                .filter(BadInputException.class::isInstance)
                .map(cause -> ((BadInputException) cause).sentence().spelled(Refusals::option))
                .findFirst()
                .or(() -> causes.stream()
                        .filter(cause ->
                                cause instanceof IllegalArgumentException || cause instanceof AnalysisException)
                        .findFirst()
                        .map(Throwable::getMessage));
    }

    private static String option(String setting) {
        if (setting.equals("date-format")) {
            return "a table with dates as yyyy-MM-dd, not";
        }
        boolean ofAModel =
                Catalog.all().stream().anyMatch(model -> model.settings().understands(setting));
        return ofAModel
                ? "--set " + setting
                : Spelling.OPTION.of(setting.equals("link-column") ? "weight-column" : setting);
    }

    private static Optional<SparkThrowable> withCondition(List<Throwable> causes, String prefix) {
        return causes.stream()
                .filter(SparkThrowable.class::isInstance)
                .map(SparkThrowable.class::cast)
                .filter(cause -> String.valueOf(cause.getCondition()).startsWith(prefix))
                .findFirst();
    }

    private static String fileOf(SparkThrowable unread) {
        return unread.getMessageParameters().getOrDefault("path", "An input");
    }
}
