package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.io.Networks;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.spectral.Eigenpairs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "spectrum",
        customSynopsis = {
            "ritz spectrum GRAPH --pair A B [OPTIONS]",
            "   or: ritz spectrum MATRIX [--constraint-matrix C] --count K [OPTIONS]"
        },
        description = "Show a pair's basis, or the smallest eigenpairs of a symmetric matrix under constraints.")
final class SpectrumCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "GRAPH|MATRIX", description = "A graph, or a matrix in MatrixMarket or .npy.")
    private String source;

    @Option(names = "--pair", arity = "2", paramLabel = "NODE", description = "The two nodes whose basis is shown.")
    private @Nullable List<String> pair;

    @Mixin
    private BasisOptions basis;

    @Mixin
    private MatrixProblem matrix;

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all that is random (default: 0).")
    private long seed;

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions running;

    @Override
    public Integer call() {
        Progress progress = running.job().progress();
        if (pair != null) {
            showPair(pair, progress);
            return ExitCode.OK;
        }
        if (!matrix.hasCount()) {
            throw new BadInputException("Give --pair A B for the basis of a pair, or --count K for a matrix.");
        }
        return solveMatrix(progress);
    }

    private void showPair(List<String> names, Progress progress) {
        refuse("a pair", "matrix");
        if (names.size() != 2) {
            throw new BadInputException("spectrum shows one pair at a time; give --pair once.");
        }
        Llwlc model = basis.model(seed);
        Network network = running.host().seen(Networks.read(source, input.toReadOptions(progress)));
        PairSpectrum spectrum = PairSpectrum.of(network, names.get(0), names.get(1), model);
        output.write(spectrum.rows(), spectrum);
    }

    private int solveMatrix(Progress progress) {
        refuse("a matrix", "basis");
        refuse("a matrix", "input");
        Eigenpairs pairs = matrix.solve(Path.of(source), seed, progress);
        output.write(MatrixProblem.rows(pairs), MatrixProblem.document(pairs));
        if (pairs.converged()) {
            return ExitCode.OK;
        }
        Main.terminal(command)
                .tell(String.format(
                        Locale.ROOT,
                        "The eigenpairs have not converged after %,d products (largest residual %.1e); raise"
                                + " --max-products or --tolerance, or try --projector qr.",
                        pairs.products(),
                        Arrays.stream(pairs.residuals()).max().orElseThrow()));
        return ExitCode.SOFTWARE;
    }

    private void refuse(String form, String mixin) {
        UnusedOptions.refuseMixin(command, mixin, name -> name + " does not apply to the spectrum of " + form + ".");
    }
}
