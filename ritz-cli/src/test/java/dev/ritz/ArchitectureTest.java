package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.ritz.explain.Explainer;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Question;
import dev.ritz.suggest.Training;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each layer, as a pattern of its packages, may use those before it. */
    private static final List<String> LAYERS = List.of(
            "\\.support",
            "\\.storage",
            "\\.kernel",
            "\\.(nn|features)",
            "\\.graph",
            "\\.spectral",
            "\\.subgraph",
            "\\.(sampling|metrics)",
            "\\.columns",
            "\\.(evidence(\\..+)?|retrieval)",
            "\\.model",
            "\\.model\\..+",
            "\\.catalog",
            "\\.(signrank|expressivity|suggest|evaluate|store(\\..+)?)",
            "\\.(explain|audit)",
            "",
            "\\.io(\\..+)?",
            "\\.web(\\..+)?",
            "\\.(cli|bench)(\\..+)?");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.ritz");

    @Test
    void importsPointOnlyToEarlierLayers() {
        assertThat(CLASSES.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("dev.ritz"))
                .isNotEmpty()
                .filteredOn(use -> layerOf(use.getTargetClass()) > layerOf(use.getOriginClass()))
                .isEmpty();
    }

    @Test
    void frontEndsAskOnlyThroughLinkModel() {
        List<JavaClass> behindIt = Stream.of(Predictor.class, Training.class, Question.class, Explainer.class)
                .map(CLASSES::get)
                .toList();
        assertThat(behindIt.stream().flatMap(type -> type.getDirectDependenciesToSelf().stream()))
                .isNotEmpty()
                .filteredOn(use -> use.getOriginClass().getPackageName().matches("dev\\.ritz\\.(cli|web|io)\\b.*"))
                .isEmpty();
    }

    @Test
    void packagesHaveNoCycles() {
        SlicesRuleDefinition.slices()
                .matching("dev.ritz.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    private static int layerOf(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> type.getPackageName().matches("dev\\.ritz" + LAYERS.get(layer)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getPackageName() + " has no layer"));
    }
}
